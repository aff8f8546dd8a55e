import * as v from "valibot";
import { type Figures, traitsOf } from "../engine/figures.ts";
import { msg } from "../engine/message.ts";
import { modifier } from "../engine/modifiers.ts";
import { defineTrait } from "../engine/pieces.ts";
import { countSchema, idSchema, textSchema } from "../engine/schema.ts";

/** A spell, slot or power that is out of reach for as long as this holds (35-NEG-4, 35-NEG-8). */
export const forfeit = defineTrait({
  kind: "forfeit",
  fields: {
    name: v.optional(textSchema),
    level: countSchema,
    /** The class that loses a slot of this level. None for a power. */
    classId: v.optional(idSchema),
    /** The id of the prepared spell or the power. */
    feature: v.optional(idSchema),
    points: v.optional(countSchema, 0),
    /** Taken by default: the victim may still choose another. */
    provisional: v.optional(v.boolean()),
  },
  describe: ({ name, level, points }) =>
    msg(`Lasting.forfeit.${name === undefined ? "slot" : points > 0 ? "power" : "spell"}`, {
      name: name ?? "",
      level,
      count: points,
    }),
  grants: ({ points }) => (points > 0 ? [modifier.make({ to: "powerPoints", value: -points })] : []),
});

/** How many of a pool's slots or castings are forfeit. */
export function forfeitedFrom(figures: Figures, poolId: string): number {
  return traitsOf(figures, forfeit).filter(
    ({ trait: { classId, level, feature = "" } }) =>
      classId !== undefined && (poolId === `slot:${classId}:${level}` || poolId === `cast:${feature}`),
  ).length;
}
