import { inflictCondition } from "../../common/buffs.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { countSchema } from "../../engine/schema.ts";

const RULE = "PSI-PROBE";

/** A mind of at least this Intelligence, and so far above the user's, stuns the user for a round. */
export const overwhelm = defineEffect({
  kind: "overwhelm",
  order: 45,
  qualities: [],
  fields: { least: countSchema, gap: countSchema },
  describe: ({ least, gap }) => msg("Ordeals.overwhelm", { least, gap }),
  land({ run, use, targetId }, effects) {
    const [own, other] = [run.figures(use.userId).scores.int ?? 0, run.figures(targetId).scores.int ?? 0];
    if (!effects.some(({ least, gap }) => other >= Math.max(least, own + gap))) return;
    run.note(use.userId, msg("Ordeals.overwhelmed"), { rule: RULE, tone: "failure" });
    afflict(run, use.userId, use.name, [inflictCondition.make({ id: "stunned", duration: "1 round" })]);
  },
});
