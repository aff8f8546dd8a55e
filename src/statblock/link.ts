import type { Feature } from "../rules/engine/feature.ts";
import { english, type Text } from "../rules/engine/message.ts";
import { ruleSetFor } from "../rules/index.ts";
import { gameFor } from "./games.ts";
import type { Imported } from "./imported.ts";
import { fold } from "./text.ts";

/** The types of entry that may stand for a feature that a stat block only names, the likeliest first. */
const STANDS_FOR: Partial<Record<string, string[]>> = {
  spell: ["spell", "power"],
  power: ["power", "spell"],
  feat: ["feat"],
};

function letters(name: string): string {
  return fold(name.normalize("NFKC").replace(/œ/gi, "oe")).replace(/[^a-z\d]/g, "");
}

/** "Dispel Magic, Greater" is printed as "greater dispel magic". */
function spellingsOf(name: Text): string[] {
  const names = typeof name === "string" ? [name] : [name.en, name.fr ?? ""];
  return names
    .flatMap((each) => [each, each.split(", ").reverse().join(" ")])
    .map(letters)
    .filter(Boolean);
}

/** Finds a game's compendium entries by their English or French name, however it is spelled. */
export class EntryIndex<Entry> {
  readonly #entries = new Map<string, Entry>();

  add(type: string, name: Text, entry: Entry): void {
    for (const spelling of spellingsOf(name)) {
      if (!this.#entries.has(`${type}.${spelling}`)) this.#entries.set(`${type}.${spelling}`, entry);
    }
  }

  /** The entry for a feature that is only named. */
  find({ type, name, key, automated }: Feature): Entry | undefined {
    if (type === "feat" && automated) return undefined;
    const spellings = [...spellingsOf(name), letters(key)];
    const references = (STANDS_FOR[type] ?? []).flatMap((each) => spellings.map((spelling) => `${each}.${spelling}`));
    return references.map((reference) => this.#entries.get(reference)).find((entry) => entry !== undefined);
  }
}

/** Gives the spells, powers and feats that a stat block only names what the compendia know of them. */
export function linkEntries(imported: Imported, entryFor: (named: Feature) => Feature | undefined): Imported {
  const { creature, ruleset } = imported;
  const link = gameFor(ruleset)?.reader?.link;
  const automated = new Map<string, boolean>();
  const features = creature.features.map((named) => {
    const entry = entryFor(named);
    if (!entry || !link) return named;
    const linked = link(ruleSetFor(ruleset), creature, named, entry);
    const text = english(named.name);
    automated.set(text, linked.automated && automated.get(text) !== false);
    return linked;
  });
  return {
    ...imported,
    creature: { ...creature, features },
    traits: imported.traits.map((trait) => ({ ...trait, automated: automated.get(trait.text) ?? trait.automated })),
  };
}
