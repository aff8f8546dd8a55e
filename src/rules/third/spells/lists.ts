import { listSchema } from "../../engine/action.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { idSchema } from "../../engine/schema.ts";

/** One more list for a class, as a cleric's domain gives. */
export const spellList = defineTrait({
  kind: "spellList",
  fields: { classId: idSchema, list: listSchema },
  describe: ({ list }) => msg("Spells.list", { list: term("PowerList", list) }),
});

/** The spell's lowest level on the class's own list and those added to it. Nothing if it is on none of them. */
export function listedSpellLevel(figures: Figures, classId: string, feature: Feature): number | undefined {
  const added = traitsOf(figures, spellList).filter(({ trait }) => trait.classId === classId);
  const own = [classId, ...added.map(({ trait }) => trait.list)];
  let lowest: number | undefined;
  for (const { lists = [] } of feature.actions) {
    for (const { list, level } of lists) if (own.includes(list)) lowest = Math.min(level, lowest ?? level);
  }
  return lowest;
}
