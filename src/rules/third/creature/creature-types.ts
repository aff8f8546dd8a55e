import { immunity } from "../../common/immunity.ts";
import { quality } from "../../common/qualities.ts";
import { hasCondition } from "../../engine/conditions.ts";
import type { Profile } from "../../engine/creature.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { modifier } from "../../engine/modifiers.ts";
import type { Trait } from "../../engine/pieces.ts";
import type { Inborn } from "../edition.ts";
import { energyResistance, vulnerability } from "../injury/energy.ts";

export const NO_NERVES = ["poison", "sleep", "paralysis", "stun"];
// prettier-ignore
const UNLIVING = [
  ...NO_NERVES, "mindAffecting", "disease", "death", "fatigue", "nonlethal", "energyDrain", "abilityDrain", "fortitude",
  "massiveDamage", "bleed",
];
const DESTROYED_AT_ZERO = quality.make({ id: "destroyedAtZero" });
const NO_NATURAL_HEALING = quality.make({ id: "noNaturalHealing" });

/** 35-TYPE-1 to 35-TYPE-3. Senses come from a creature's own traits. */
export const TYPES: [id: string, traits: Trait[]][] = [
  [
    "construct",
    [immunity.make({ to: [...UNLIVING, "abilityDamage", "necromancy"] }), DESTROYED_AT_ZERO, NO_NATURAL_HEALING],
  ],
  ["undead", [immunity.make({ to: [...UNLIVING, "physicalAbilityDamage"] }), DESTROYED_AT_ZERO]],
  ["dragon", [immunity.make({ to: ["sleep", "paralysis"] })]],
  ["elemental", [immunity.make({ to: [...NO_NERVES, "critical", "flanking", "bleed"] })]],
  ["ooze", [immunity.make({ to: [...NO_NERVES, "critical", "polymorph", "gaze", "illusion", "flanking"] })]],
  ["plant", [immunity.make({ to: [...NO_NERVES, "polymorph", "mindAffecting"] })]],
];

const AGAINST_POISON = modifier.make({ to: "save", value: 4, type: "racial", when: ["descriptor:poison"] });

export const SUBTYPES: [id: string, traits: Trait[]][] = [
  ["fire", [immunity.make({ to: ["fire"] }), vulnerability.make({ type: "cold" })]],
  ["cold", [immunity.make({ to: ["cold"] }), vulnerability.make({ type: "fire" })]],
  ["incorporeal", [hasCondition.make({ id: "incorporeal" })]],
  [
    "swarm",
    [
      immunity.make({ to: ["critical", "prone", "grappling", "pinned", "bullRush", "flanking"] }),
      quality.make({ id: "swarm" }),
      DESTROYED_AT_ZERO,
    ],
  ],
  [
    "angel",
    [
      immunity.make({ to: ["acid", "cold", "petrification"] }),
      ...["electricity", "fire"].map((type) => energyResistance.make({ type, amount: 10 })),
      AGAINST_POISON,
    ],
  ],
  ["archon", [immunity.make({ to: ["electricity", "petrification"] }), AGAINST_POISON]],
];

const MINDLESS = [immunity.make({ to: ["mindAffecting"] })];

/** What a creature has for being what it is. */
export function inbornTraits(
  { byType, bySubtype }: Inborn,
  { type, subtypes, abilities }: Profile,
): { id: string; name: Phrase; traits: Trait[] }[] {
  const mindless = type === "undead" ? [...MINDLESS, NO_NATURAL_HEALING] : MINDLESS;
  return [
    { id: `type:${type}`, name: term("CreatureType", type), traits: byType.get(type) ?? [] },
    ...subtypes.map((id) => ({ id: `subtype:${id}`, name: term("Subtype", id), traits: bySubtype.get(id) ?? [] })),
    { id: "mindless", name: msg("Term.mindless"), traits: abilities.int === null ? mindless : [] },
  ];
}
