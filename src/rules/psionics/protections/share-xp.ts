import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { strikeScope } from "../../engine/use.ts";
import { allowSpending, spendXp } from "../experience.ts";

/** The subject's part of a power's XP cost. */
export const shareXp = defineEffect({
  kind: "shareXp",
  order: 20,
  qualities: [],
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Protections.shareXp", { amount: formulaPhrase(amount, scope) }),
  land(strike, effects) {
    for (const { amount } of effects) {
      const cost = Math.max(0, evaluate(amount, strikeScope(strike)));
      allowSpending(strike.run, strike.targetId, cost);
      spendXp(strike.run, strike.targetId, cost);
    }
  },
});
