import { fold } from "../../statblock/text.ts";
import type { BestiaryFlags, StoredCreature } from "../../stored/actor.ts";
import { readText } from "../../stored/format.ts";
import { packsOf } from "../compendia.ts";
import { say } from "../i18n.ts";
import { world } from "../platform/game.ts";
import { rules } from "../rules.ts";
import { asFraction } from "../sheets/numbers.ts";
import { joined, nameOf, sentence } from "../sheets/words.ts";

const FIELDS = ["label", "challenge", "creatureType", "size", "speeds", "traits"] as const;

interface Listed {
  uuid: string;
  img: string;
  system: Pick<StoredCreature, (typeof FIELDS)[number]>;
  flags?: { arbiter?: BestiaryFlags };
}

export interface Monster {
  uuid: string;
  img: string;
  name: string;
  subtitle: string;
  challenge: number;
  type: string;
  /** Its names in both languages, folded. */
  words: string;
  /** Each with the folded words by which it is found. */
  abilities: { label: string; words: string }[];
}

export interface Filter {
  name: string;
  ability: string;
  type: string;
  lowest: number;
  highest: number;
}

export function ratingOf(challenge: number): string {
  return asFraction(challenge) ?? String(challenge);
}

function monsterOf({ uuid, img, system, flags }: Listed): Monster {
  const { traits } = rules().catalogue;
  const features = (flags?.arbiter?.abilities ?? []).map((name) => ({
    label: say(readText(name)),
    words: fold(`${name.en} ${name.fr}`),
  }));
  const others = [
    ...Object.values(system.traits).map((trait) => sentence(traits.describe(traits.parse(trait)))),
    ...Object.keys(system.speeds)
      .filter((mode) => mode !== "land")
      .map((mode) => nameOf("Sheet.Speed", mode)),
  ];
  return {
    ...{ uuid, img, name: say(readText(system.label)), challenge: system.challenge ?? 0, type: system.creatureType },
    subtitle: joined([nameOf("CreatureType", system.creatureType), nameOf("Size", system.size)]),
    words: fold(`${system.label.en} ${system.label.fr}`),
    abilities: [...features, ...others.map((label) => ({ label, words: fold(label) }))],
  };
}

/** Every creature with a challenge rating in this game's compendia, by name. */
export async function listMonsters(): Promise<Monster[]> {
  const fields = [...FIELDS.map((field) => `system.${field}`), "flags.arbiter.abilities"];
  const indexes = await Promise.all(packsOf<Listed>("Actor").map((pack) => pack.getIndex({ fields })));
  const { lang } = world().i18n;
  return indexes
    .flatMap((index) => [...index])
    .filter(({ system }) => system.challenge !== null)
    .map(monsterOf)
    .sort((a, b) => a.name.localeCompare(b.name, lang));
}

function hasWords(words: string, query: string): boolean {
  return fold(query.normalize("NFC"))
    .split(/\s+/)
    .every((word) => words.includes(word));
}

/** Those that pass, each with the abilities that were asked for. */
export function filtered(monsters: readonly Monster[], filter: Filter): (Monster & { found: string[] })[] {
  const asked = filter.ability.trim() !== "";
  return monsters
    .filter(({ type }) => filter.type === "" || type === filter.type)
    .filter(({ challenge }) => challenge >= filter.lowest && challenge <= filter.highest)
    .filter(({ words }) => hasWords(words, filter.name))
    .map((monster) => {
      const found = asked ? monster.abilities.filter(({ words }) => hasWords(words, filter.ability)) : [];
      return { ...monster, found: [...new Set(found.map(({ label }) => label))] };
    })
    .filter(({ found }) => !asked || found.length > 0);
}
