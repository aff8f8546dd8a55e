import { ruleSetFor } from "../../rules/index.ts";
import type { BestiaryFlags } from "../../stored/actor.ts";
import type { Manifest, PackEntry } from "../manifest.ts";
import { toAdventure } from "./encounter.ts";
import { type CreatureData, Library } from "./entries.ts";
import { readRulebook } from "./rulebooks.ts";
import { Shelf } from "./shelf.ts";
import { readEntries } from "./sources.ts";
import { toJournal } from "./topics.ts";

/** A document as the pack compiler takes it. */
export interface PackDocument {
  _id: string;
  _key: string;
  items?: object[];
  pages?: object[];
}

export interface Pack extends PackEntry {
  documents: PackDocument[];
}

function readPack(root: string, pack: PackEntry, library: Library, manifest: Manifest): PackDocument[] {
  // Stamped with the oldest Foundry that we run on: a later one is refused there, an earlier one is migrated.
  const { id: systemId, version: systemVersion, compatibility } = manifest;
  const _stats = { coreVersion: compatibility.minimum, systemId, systemVersion, lastModifiedBy: null };
  const stamp = <T extends object>(data: T): T => ({ ...data, _stats });
  const stampOwned = <T extends object>(data: T): T => stamp({ ...data, effects: [] });
  const stampActor = (actor: CreatureData): CreatureData =>
    stampOwned({ ...actor, items: actor.items.map(stampOwned) });

  if (pack.type === "JournalEntry") {
    return readRulebook(root, manifest, pack.flags.arbiter.ruleset).map((topic) => {
      const journal = stamp(toJournal(topic));
      const pages = journal.pages.map((page) => stamp({ ...page, _key: `!journal.pages!${journal._id}.${page._id}` }));
      return { ...journal, pages, _key: `!journal!${journal._id}` };
    });
  }
  return readEntries(root, pack.path, (entry): PackDocument => {
    if (pack.type === "Item") {
      const item = stampOwned(library.addItem(entry));
      return { ...item, _key: `!items!${item._id}` };
    }
    if (pack.type === "Actor") {
      const actor = stampActor(library.addCreature(entry));
      const items = actor.items.map((item) => ({ ...item, _key: `!actors.items!${actor._id}.${item._id}` }));
      const arbiter: BestiaryFlags = { abilities: items.map(({ system }) => system.label) };
      const prototypeToken = { ...actor.prototypeToken, sight: { enabled: true } };
      return { ...actor, ...{ flags: { arbiter }, prototypeToken }, items, _key: `!actors!${actor._id}` };
    }
    const { actors, scenes, combats, ...adventure } = toAdventure(entry, library, manifest);
    const content = { actors: actors.map(stampActor), scenes: scenes.map(stamp), combats: combats.map(stamp) };
    return stamp({ ...adventure, ...content, _key: `!adventures!${adventure._id}` });
  });
}

/** The documents of the manifest's packs, or of some, from the YAML files at the same path in the checkout. */
export function readPacks(root: string, manifest: Manifest, wanted: readonly PackEntry[] = manifest.packs): Pack[] {
  const shelf = new Shelf(root, manifest.packs);
  return wanted.map((pack) => {
    const library = new Library(ruleSetFor(pack.flags.arbiter.ruleset), shelf);
    return { ...pack, documents: readPack(root, pack, library, manifest) };
  });
}
