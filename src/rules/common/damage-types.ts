import * as v from "valibot";
import { list, msg, type Phrase, term } from "../engine/message.ts";
import { termSchema } from "../engine/schema.ts";

export const PHYSICAL_TYPES: readonly string[] = ["bludgeoning", "piercing", "slashing"];
export const ENERGY_TYPES: readonly string[] = ["acid", "cold", "electricity", "fire", "sonic"];
export const DAMAGE_TYPES: readonly string[] = [...PHYSICAL_TYPES, ...ENERGY_TYPES, "force", "untyped"];
export const ALIGNMENT_TAGS: readonly string[] = ["good", "evil", "lawful", "chaotic"];
// prettier-ignore
export const WEAPON_TAGS: readonly string[] = [
  "magic", "epic", "masterwork", "silver", "coldIron", "adamantine", ...ALIGNMENT_TAGS, "ghostTouch", "precision",
  "privation",
];

export const damageTypeSchema = termSchema("Tag", DAMAGE_TYPES);
export const tagSchema = termSchema("Tag", [...WEAPON_TAGS, ...DAMAGE_TYPES]);

/** Any one of several ways, each of which needs all its tags: [["coldIron", "good"]] is "cold iron and good". */
export const waysSchema = v.array(v.pipe(v.array(tagSchema), v.minLength(1)));
export type Ways = readonly (readonly string[])[];

export function wayMet(ways: Ways, tags: ReadonlySet<string>): readonly string[] | undefined {
  return ways.find((way) => way.every((tag) => tags.has(tag)));
}

export function describeWay(way: readonly string[]): Phrase {
  return list(
    way.map((tag) => term("Tag", tag)),
    "and",
  );
}

export function describeWays(ways: Ways): Phrase {
  return ways.length === 0 ? msg("Describe.nothing") : list(ways.map(describeWay), "or");
}
