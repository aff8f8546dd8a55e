import * as v from "valibot";
import { describeWays, waysSchema } from "../../common/damage-types.ts";
import { counted } from "../../engine/creature.ts";
import { type Figures, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { privation } from "./hit-points.ts";

export const regeneration = defineTrait({
  kind: "regeneration",
  /** `except` is what still deals lethal damage. */
  fields: { amount: formulaSchema, except: v.optional(waysSchema, []) },
  describe: ({ amount, except }, scope) =>
    msg(except.length > 0 ? "Describe.regenerationExcept" : "Describe.regeneration", {
      amount: formulaPhrase(amount, scope),
      except: describeWays(except),
    }),
});

export const fastHealing = defineTrait({
  kind: "fastHealing",
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Describe.fastHealing", { amount: formulaPhrase(amount, scope) }),
});

export function rateOf(figures: Figures, kind: typeof fastHealing): number {
  const held = traitsOf(figures, kind);
  return Math.max(0, ...held.map(({ trait, source }) => evaluate(trait.amount, scopeWithin(figures, source.feature))));
}

/** 35-FH-3, 35-REGEN-3: neither mends what came of hunger, thirst or suffocation. */
export function mendable(figures: Figures, counter: "damage" | "nonlethal"): number {
  return Math.max(0, counted(figures.creature, counter) - privation(figures, counter));
}
