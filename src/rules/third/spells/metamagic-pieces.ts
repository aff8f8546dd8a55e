import * as v from "valibot";
import type { Feature } from "../../engine/feature.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { choiceSchema, countSchema } from "../../engine/schema.ts";

// prettier-ignore
export const METAMAGIC = [
  "empower", "maximize", "extend", "enlarge", "widen", "quicken", "heighten", "silent", "still",
] as const;
export type MetamagicId = (typeof METAMAGIC)[number];

/** How many levels higher a slot each takes. Heightening takes those that it adds. */
export const ADDED_LEVELS: Record<MetamagicId, number> = {
  ...{ empower: 2, maximize: 3, extend: 1, enlarge: 1, widen: 3 },
  ...{ quicken: 4, heighten: 0, silent: 1, still: 1 },
};

const changeSchema = choiceSchema("Metamagic", METAMAGIC);

/** A metamagic feat or, with `usesPerDay`, a rod: it takes no higher slot, and works on spells of level `upTo` or less. */
export const metamagic = defineTrait({
  kind: "metamagic",
  rule: "35-SPELL-23",
  fields: {
    change: changeSchema,
    /** It is of no use to a caster who does not prepare. */
    preparedOnly: v.optional(v.boolean(), false),
    usesPerDay: v.optional(countSchema),
    upTo: v.optional(countSchema),
  },
  describe({ change, usesPerDay, upTo = 9 }) {
    const name = term("Metamagic", change);
    if (usesPerDay !== undefined) return msg("Spells.rod", { name, usesPerDay, upTo });
    return change === "heighten" ? name : msg("Spells.metamagic", { name, levels: ADDED_LEVELS[change] });
  },
});

/** On a copy of a spell: it is prepared with these feats, and `heighten` levels higher. */
export const withMetamagic = defineTrait({
  kind: "withMetamagic",
  rule: "35-SPELL-23",
  fields: { changes: v.optional(v.array(changeSchema), []), heighten: v.optional(countSchema, 0) },
  describe: ({ changes, heighten }) =>
    list([
      ...changes.map((change) => term("Metamagic", change)),
      ...(heighten > 0 ? [msg("Spells.heightened", { levels: heighten })] : []),
    ]),
});

/** How many levels above its own the slot of a prepared copy is. */
export function levelsAdded({ traits }: Pick<Feature, "traits">): number {
  const { changes = [], heighten = 0 } = traits.find(withMetamagic.is) ?? {};
  return [...new Set(changes)].reduce((total, change) => total + ADDED_LEVELS[change], heighten);
}
