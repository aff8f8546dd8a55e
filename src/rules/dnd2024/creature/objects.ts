import * as v from "valibot";
import { immunity } from "../../common/immunity.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { ABILITIES } from "../../engine/creature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import type { Term } from "../../engine/modifiers.ts";
import { defineTrait, type Trait } from "../../engine/pieces.ts";
import { choiceSchema } from "../../engine/schema.ts";
import { failsSaves } from "../rolls/traits.ts";

const SUBSTANCES = { cloth: 11, glass: 13, wood: 15, stone: 17, iron: 19, mithral: 21, adamantine: 23 };
/** Fragile, then resilient, from Tiny. Anything larger is broken a Large section at a time. */
const HIT_POINTS = [
  [2, 5],
  [3, 10],
  [4, 18],
  [5, 27],
] as const;

/** What an object is made of, which gives its AC and, with its size, its Hit Points. */
export const material = defineTrait({
  kind: "material",
  rule: "24-OBJ-2",
  fields: {
    substance: choiceSchema("Substance", Object.keys(SUBSTANCES) as (keyof typeof SUBSTANCES)[]),
    resilient: v.optional(v.boolean(), true),
  },
  describe: ({ substance, resilient }) =>
    msg(resilient ? "Fifth.Describe.resilient" : "Fifth.Describe.fragile", { name: term("Substance", substance) }),
});

/** 24-OBJ-1. */
export const OBJECT_TRAITS: Trait[] = [
  immunity.make({ to: ["poison", "psychic"] }),
  failsSaves.make({ abilities: [...ABILITIES] }),
];

export function isObject({ creature }: Pick<Figures, "creature">): boolean {
  return creature.profile.type === "object";
}

export function objectArmor(figures: Figures): Term[] | undefined {
  const [held] = traitsOf(figures, material);
  return held && [{ label: term("Substance", held.trait.substance), value: SUBSTANCES[held.trait.substance] }];
}

/** Nothing for an object whose Hit Points are written in. */
export function objectHitPoints(figures: Figures): number | undefined {
  const [held] = traitsOf(figures, material);
  const { size, hitPoints } = figures.creature.profile;
  if (!held || hitPoints > 0) return undefined;
  const row = Math.min(HIT_POINTS.length - 1, Math.max(0, SIZE_TABLE[size].step + 2));
  return HIT_POINTS[row]?.[held.trait.resilient ? 1 : 0];
}
