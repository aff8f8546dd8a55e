import * as v from "valibot";
import { keptInRun } from "../../engine/run-memory.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { feetSchema, formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { isAlive, restoreHp } from "../injury/hit-points.ts";

/** By use, then by target: hit points taken that have not yet healed anyone. */
const dealtIn = keptInRun(() => new Map<Use, Map<string, number>>());

export function rememberDamage({ run, use, targetId }: Strike, _amount: number, hpBefore: number): void {
  const taken = Math.max(0, hpBefore) - Math.max(0, run.figures(targetId).hp.value);
  const dealt = dealtIn(run);
  dealt.set(use, (dealt.get(use) ?? new Map<string, number>()).set(targetId, taken));
}

export const healFromDamage = defineEffect({
  kind: "healFromDamage",
  order: 15,
  qualities: ["halves"],
  fields: { share: v.optional(feetSchema, 1), limit: v.optional(formulaSchema) },
  describe: ({ share, limit }, scope) =>
    msg(limit === undefined ? "Describe.healFromDamage" : "Describe.healFromDamageUpTo", {
      percent: Math.round(share * 100),
      limit: formulaPhrase(limit ?? 0, scope),
    }),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    const dealt = dealtIn(run).get(use);
    const taken = dealt?.get(targetId) ?? 0;
    dealt?.delete(targetId);
    if (!isAlive(run.figures(use.userId))) return;
    for (const { share, limit } of effects) {
      const most = limit === undefined ? Infinity : evaluate(limit, strikeScope(strike));
      const from = run.figures(use.userId).hp.value;
      const count = restoreHp(run, use.userId, Math.min(most, Math.floor(taken * share)));
      const message = msg("Reason.healed", { count, from, to: from + count });
      if (count > 0) run.note(use.userId, message, { rule: "35-HP-5", secret: { of: use.userId } });
    }
  },
});
