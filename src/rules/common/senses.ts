import * as v from "valibot";
import { type Figures, traitsOf } from "../engine/figures.ts";
import { msg, term } from "../engine/message.ts";
import { defineTrait } from "../engine/pieces.ts";
import { choiceSchema, feetSchema } from "../engine/schema.ts";

// prettier-ignore
export const SENSES = [
  "darkvision", "lowLight", "superiorLowLight", "blindsense", "blindsight", "tremorsense", "scent", "seeInvisibility",
  "truesight",
] as const;
export type Sense = (typeof SENSES)[number];

export const sense = defineTrait({
  kind: "sense",
  fields: {
    sense: choiceSchema("Sense", SENSES),
    /** Without a range it has no limit. */
    feet: v.optional(feetSchema),
    /** Deafness stops it (35-BLIND-2). */
    bySound: v.optional(v.boolean()),
  },
  describe: (trait) => {
    const plain = term("Sense", trait.sense);
    const name = trait.bySound ? msg("Senses.bySound", { name: plain }) : plain;
    return trait.feet === undefined ? name : msg("Describe.sense", { name, range: { feet: trait.feet } });
  },
});

/** In feet; negative if the creature lacks the sense. */
export function senseRange(figures: Figures, wanted: Sense): number {
  let range = -1;
  for (const { trait } of traitsOf(figures, sense, figures.scope, (each) => each.sense === wanted)) {
    if (!trait.bySound || !figures.conditions.has("deafened")) range = Math.max(range, trait.feet ?? Infinity);
  }
  return range;
}
