import { inflictCondition } from "../../common/buffs.ts";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { countSchema, formulaSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { passes } from "../../third/checks.ts";

const RULE = "PSI-PROBE";

/** Another's divination reaches its holder only on a level check. */
export const elusive = defineTrait({
  kind: "elusive",
  rule: RULE,
  fields: { dc: formulaSchema },
  describe: ({ dc }, scope) => msg("Ordeals.elusive", { dc: formulaPhrase(dc, scope) }),
});

export function findElusive({ run, use, targetId }: Strike): boolean {
  const isProbe = use.facts.has("school:divination") || use.feature?.key === "scry";
  if (!isProbe || targetId === use.userId) return true;
  const target = run.figures(targetId);
  const dcs = traitsOf(target, elusive).map(({ trait }) => evaluate(trait.dc, target.scope));
  if (dcs.length === 0) return true;
  const label = msg("Term.manifesterLevel");
  const level = sum([{ label, value: use.variables.casterLevel ?? 0 }]);
  return passes(run, use.userId, level, Math.max(...dcs), label, RULE);
}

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
