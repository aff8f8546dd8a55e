import { toId } from "../../rules/engine/ids.ts";
import { findAll } from "../grammar/parser.ts";
import type { Input } from "../grammar/tokens.ts";
import type { IdOf } from "../grammar/vocabulary.ts";
import { WEAPON, WEAPON_TAG } from "../words/weapons.ts";

export type WeaponId = IdOf<typeof WEAPON>;

export interface WeaponFacts {
  id: WeaponId | undefined;
  /** Damage types; the first is the one that the card names. Empty where the name does not say. */
  types: string[];
  /** Its build, material and alignment. */
  tags: string[];
  /** How it adds Strength at range. */
  launch: "thrown" | "bow" | "sling" | "crossbow";
  /** In feet. */
  increment: number | undefined;
  /** It has a property whose effect an attack line does not print. */
  hasUnprinted: boolean;
  beheads: boolean;
}

const TYPES: Record<string, string> = { B: "bludgeoning", P: "piercing", S: "slashing" };
const [NATURAL, LIGHT, POLE] = ["natural finesse", "light finesse", "twoHanded hafted"];
const ALIGNED = ["good", "evil", "lawful", "chaotic"];

// prettier-ignore
const ROWS: Record<WeaponId, [types: string, tags?: string, increment?: number]> = {
  handCrossbow: ["P", "crossbow", 30], heavyCrossbow: ["P", "crossbow", 120], crossbow: ["P", "crossbow", 80],
  compositeLongbow: ["P", "bow", 110], compositeShortbow: ["P", "bow", 70], longbow: ["P", "bow", 100],
  shortbow: ["P", "bow", 60], sling: ["B", "sling", 50], javelin: ["P", "hafted", 30], rock: ["B", "", 120],
  dart: ["P", "", 20], shortspear: ["P", "hafted", 20], shuriken: ["P", "shuriken", 10], trident: ["P", "hafted", 10],
  longspear: ["P", `${POLE} reach`], ranseur: ["P", `${POLE} reach disarm2`], spear: ["P", POLE, 20],
  lance: ["P", "hafted reach"], dagger: ["PS", LIGHT, 10], throwingAxe: ["S", `${LIGHT} hafted`, 10],
  lightHammer: ["B", `${LIGHT} hafted`, 20], shortSword: ["P", LIGHT], rapier: ["P", "finesse"],
  spikes: ["P", `${LIGHT} strapped`], handaxe: ["S", `${LIGHT} hafted`], kukri: ["S", LIGHT],
  sickle: ["S", `${LIGHT} trip`], whip: ["S", "finesse trip disarm2"], sap: ["B", LIGHT],
  nunchaku: ["B", `${LIGHT} disarm2`], unarmed: ["B", `${LIGHT} unarmed`], gauntlet: ["B", `${LIGHT} strapped`],
  chain: ["P", "twoHanded finesse trip disarm2"], halberd: ["SP", `${POLE} trip`], greatsword: ["S", "twoHanded"],
  greataxe: ["S", POLE], glaive: ["S", `${POLE} reach`], guisarme: ["S", `${POLE} reach trip`], greatclub: ["B", POLE],
  heavyFlail: ["B", `${POLE} trip disarm2`], flail: ["B", "hafted trip disarm2"], morningstar: ["BP", "hafted"],
  club: ["B", "hafted", 10], sword: ["S"], axe: ["S", "hafted"], hammer: ["B", "hafted"], shield: ["B", "strapped"],
  pick: ["P", "hafted"], net: ["", "", 10], bite: ["PBS", NATURAL], claw: ["SP", NATURAL], talon: ["SP", NATURAL],
  pincer: ["SP", NATURAL], tailBlade: ["S", NATURAL], gore: ["P", NATURAL], sting: ["P", NATURAL], spine: ["P", NATURAL],
  slam: ["B", NATURAL], tail: ["B", NATURAL], tentacle: ["B", NATURAL], hoof: ["B", NATURAL], wing: ["B", NATURAL],
  swarm: ["PBS", NATURAL], touch: ["", NATURAL], ray: ["", NATURAL], tongue: ["B", NATURAL], strand: ["", NATURAL],
  spit: ["", NATURAL],
};

/** What the rules say of the weapon that these words name. English puts the noun last, and French first. */
export function factsOf(words: Input): WeaponFacts {
  const id = findAll(WEAPON, words).at(words.language === "en" ? -1 : 0);
  const [types = "", build = "", increment] = id ? ROWS[id] : [];
  const named = findAll(WEAPON_TAG, words);
  const tags = [...named.filter((tag) => tag !== "unprinted" && tag !== "vorpal"), ...build.split(" ").filter(Boolean)];
  return {
    ...{ id, tags, increment, types: types.split("").flatMap((letter) => TYPES[letter] ?? []) },
    launch: (["bow", "sling", "crossbow"] as const).find((each) => tags.includes(each)) ?? "thrown",
    beheads: named.includes("vorpal"),
    hasUnprinted: named.includes("unprinted"),
  };
}

export function weaponKey({ name }: { name: string }): string {
  return toId(name).slice(0, 64) || "weapon";
}

/** The alignments that a holy weapon and its kin have by their names. */
export function alignmentsOf({ tags }: WeaponFacts): string[] {
  return tags.filter((tag) => ALIGNED.includes(tag));
}
