import { ABILITIES, type Ability } from "../engine/creature.ts";

export const SAVES: ReadonlyMap<string, Ability> = new Map(ABILITIES.map((ability) => [ability, ability]));

// prettier-ignore
export const SKILLS: ReadonlyMap<string, Ability> = new Map(Object.entries({
  acrobatics: "dex", animalHandling: "wis", arcana: "int", athletics: "str", deception: "cha", history: "int",
  insight: "wis", intimidation: "cha", investigation: "int", medicine: "wis", nature: "int", perception: "wis",
  performance: "cha", persuasion: "cha", religion: "int", sleightOfHand: "dex", stealth: "dex", survival: "wis",
} as const));

export const SOCIAL_SKILLS = ["deception", "intimidation", "performance", "persuasion", "animalHandling"];

// prettier-ignore
export const TOOLS: ReadonlyMap<string, Ability> = new Map(Object.entries({
  alchemistsSupplies: "int", brewersSupplies: "int", calligraphersSupplies: "dex", carpentersTools: "str",
  cartographersTools: "wis", cobblersTools: "dex", cooksUtensils: "wis", glassblowersTools: "int", jewelersTools: "int",
  leatherworkersTools: "dex", masonsTools: "str", paintersSupplies: "wis", pottersTools: "int", smithsTools: "str",
  tinkersTools: "dex", weaversTools: "dex", woodcarversTools: "dex", disguiseKit: "cha", forgeryKit: "dex",
  gamingSet: "wis", herbalismKit: "int", musicalInstrument: "cha", navigatorsTools: "wis", poisonersKit: "int",
  thievesTools: "dex",
} as const));

// prettier-ignore
export const CREATURE_TYPES = [
  "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid",
  "monstrosity", "ooze", "plant", "undead", "object",
];

// prettier-ignore
export const FIFTH_DAMAGE_TYPES = [
  "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic", "radiant",
  "slashing", "thunder",
];

const OLDER_NAMES: Partial<Record<string, string>> = { electricity: "lightning", sonic: "thunder" };

/** The other games call two of the types otherwise. */
export function damageTypeOf(name: string): string {
  return OLDER_NAMES[name] ?? name;
}
