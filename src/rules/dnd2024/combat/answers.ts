import * as v from "valibot";
import { rolledAmount } from "../../common/buffs.ts";
import { formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { amountOf, scale } from "../harm/defences.ts";
import { rollAgain } from "../rolls/d20.ts";
import { type Occasion, occasionOf } from "./triggers.ts";

/** An effect that changes what set its action off. Used by itself, it has nothing to change. */
export function answering<F>(
  change: (occasion: Occasion, effect: F, strike: Strike) => void,
): (strike: Strike, effects: F[]) => void {
  return (strike, effects) => {
    const occasion = occasionOf(strike.use);
    if (!occasion) return strike.run.refuse(msg("Fifth.Refusal.onlyWhenOffered", { name: strike.use.name }));
    for (const effect of effects) change(occasion, effect, strike);
  };
}

const ANSWER = { order: 20, qualities: [] };

/** Takes something off the damage that is about to be taken, or halves it. */
export const soften = defineEffect({
  ...ANSWER,
  kind: "soften",
  fields: { amount: v.optional(formulaSchema, 0), halve: v.optional(v.boolean(), false) },
  describe: ({ amount, halve }, scope) =>
    halve ? msg("Fifth.halfDamage") : msg("Fifth.Describe.soften", { amount: formulaPhrase(amount, scope) }),
  land: answering(({ run, blow, subjectId }, effect, strike) => {
    if (!blow) return;
    const from = amountOf(blow);
    let off = rolledAmount(strike, effect, effect.amount, "amount");
    for (const [type, amount] of blow.parts) {
      blow.parts.set(type, Math.max(0, amount - off));
      off = Math.max(0, off - amount);
    }
    if (effect.halve) scale(blow, 0.5);
    if (amountOf(blow) === 0) strike.use.facts.add("noneLeft");
    run.note(subjectId, msg("Fifth.softened", { from, to: amountOf(blow) }), { rule: "24-DMG-5", tone: "success" });
  }),
});

/** It is left with these Hit Points, in place of 0. */
export const endure = defineEffect({
  ...ANSWER,
  kind: "endure",
  fields: { hp: v.optional(formulaSchema, 1) },
  describe: ({ hp }, scope) => msg("Fifth.Describe.endure", { amount: formulaPhrase(hp, scope) }),
  land: answering((occasion, effect, strike) => {
    occasion.endures = Math.max(1, rolledAmount(strike, effect, effect.hp, "amount"));
  }),
});

export const succeed = defineEffect({
  ...ANSWER,
  kind: "succeed",
  fields: {},
  describe: () => msg("Fifth.Describe.succeed"),
  land: answering((occasion) => {
    occasion.granted = true;
    if (occasion.test) occasion.test.granted = true;
  }),
});

export const addToRoll = defineEffect({
  ...ANSWER,
  kind: "addToRoll",
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Fifth.Describe.addToRoll", { amount: formulaPhrase(amount, scope) }),
  land: answering(({ test }, effect, strike) => {
    test?.terms.push({ label: strike.use.name, value: rolledAmount(strike, effect, effect.amount, "amount") });
  }),
});

export const reroll = defineEffect({
  ...ANSWER,
  kind: "reroll",
  fields: {},
  describe: () => msg("Fifth.Describe.reroll"),
  land: answering(({ test }) => test && rollAgain(test)),
});

export const counter = defineEffect({
  ...ANSWER,
  kind: "counter",
  fields: {},
  describe: () => msg("Fifth.Describe.counter"),
  land: answering((occasion) => {
    occasion.countered = true;
  }),
});
