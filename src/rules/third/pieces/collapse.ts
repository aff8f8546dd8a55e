import * as v from "valibot";
import { isAlive, loseHp, startCondition } from "../injury/hit-points.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { integerSchema } from "../../engine/schema.ts";

/** Brings a living target down to so many hit points. It is no damage, so nothing lessens it. */
export const collapse = defineEffect({
  kind: "collapse",
  order: 12,
  qualities: [],
  fields: { hitPoints: integerSchema, stable: v.optional(v.boolean(), false) },
  describe: ({ hitPoints, stable }) =>
    msg(stable ? "Protections.collapseStable" : "Protections.collapse", { hitPoints }),
  land({ run, targetId }, effects) {
    for (const { hitPoints, stable } of effects) {
      const target = run.figures(targetId);
      if (!isAlive(target) || target.hp.value <= hitPoints) continue;
      loseHp(run, targetId, target.hp.value - hitPoints);
      if (stable) startCondition(run, targetId, "stable");
      run.note(targetId, msg("Protections.collapses", { hitPoints }), {
        rule: "35-HP-1",
        secret: { of: targetId, instead: msg("Reason.hurt") },
      });
    }
  },
});
