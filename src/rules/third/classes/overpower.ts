import { formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { effectListSchema, formulaSchema } from "../../engine/schema.ts";
import { rolledAmount } from "../../common/buffs.ts";
import { describeAll } from "../../common/classes/fixed.ts";

/** Its effects land if a roll reaches the target's hit points. */
export const overpower = defineEffect({
  kind: "overpower",
  order: 50,
  qualities: ["harmful"],
  fields: { amount: formulaSchema, effects: effectListSchema },
  describe: ({ amount, effects }, scope, catalogue) =>
    msg("Classes.overpower", {
      amount: formulaPhrase(amount, scope),
      what: describeAll(catalogue, [], effects, scope),
    }),
  land(strike, all) {
    const { run, targetId } = strike;
    for (const effect of all) {
      const count = rolledAmount(strike, effect, effect.amount, "damage");
      const isEnough = count >= run.figures(targetId).hp.value;
      run.note(targetId, msg(isEnough ? "Classes.overpowers" : "Classes.withstands", { count }));
      if (isEnough) landEffects(strike, effect.effects);
    }
  },
});
