import * as v from "valibot";
import { diceOf, evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { NOBODY } from "../../engine/run.ts";
import { effectListSchema, formulaSchema, textSchema } from "../../engine/schema.ts";
import { rollEffect, strikeScope } from "../../engine/use.ts";
import { describeEffects } from "./held-effects.ts";

/** Only the GM reads it. */
const GM_ONLY = { secret: { of: NOBODY } };

/** One roll that its effects read as @roll: a table, or damage that is dealt in shares. */
export const roll = defineEffect({
  kind: "roll",
  order: 10,
  qualities: ["halves", "damaging"],
  fields: {
    amount: formulaSchema,
    /** It picks an outcome: each target has a roll of its own, and no feat changes it. */
    table: v.optional(v.boolean(), false),
    secret: v.optional(v.boolean(), false),
    effects: effectListSchema,
  },
  describe: ({ amount, effects }, scope, catalogue) =>
    msg("Spells.roll", {
      amount: formulaPhrase(amount, scope),
      effects: describeEffects(effects, undefined, catalogue),
    }),
  land(strike, rolls) {
    const { run, use, targetId } = strike;
    for (const effect of rolls) {
      const scope = strikeScope(strike);
      const sides = diceOf(effect.amount, scope);
      const faces = effect.table
        ? run.roll(targetId, "table", sides)
        : rollEffect(strike, effect, effect.amount, "damage");
      const total = evaluate(effect.amount, scope, faces);
      const ruling = run.ruling(targetId, "roll", total);
      const dice = sides.map((each, index) => ({ sides: each, face: faces[index] ?? 1 }));
      run.note(targetId, msg("Spells.rolled", { formula: formulaPhrase(effect.amount, scope) }), {
        ...{ ruling, roll: { by: use.userId, dice, terms: [], total } },
        ...(effect.secret && GM_ONLY),
      });
      const { roll: outer = 0 } = use.variables;
      use.variables.roll = ruling.value;
      landEffects(strike, effect.effects);
      use.variables.roll = outer;
    }
  },
});

/** A line on the card, for an outcome that only the table can play out. */
export const tell = defineEffect({
  kind: "tell",
  order: 80,
  qualities: [],
  fields: { text: textSchema, secret: v.optional(v.boolean(), false) },
  describe: ({ text }) => text,
  land({ run, targetId }, effects) {
    for (const { text, secret } of effects)
      run.note(targetId, msg("Reason.plain", { name: text }), secret ? GM_ONLY : {});
  },
});
