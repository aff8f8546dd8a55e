import { existsSync } from "node:fs";
import path from "node:path";
import { type Feature, parseFeature } from "../rules/engine/feature.ts";
import { ruleSetFor } from "../rules/index.ts";
import type { Imported } from "../statblock/imported.ts";
import { EntryIndex, linkEntries } from "../statblock/link.ts";
import { readText } from "../stored/format.ts";
import { featureInputOf, type ItemData } from "../stored/item.ts";
import { BUILT_SYSTEM, readRecords } from "./packs.ts";

const LINKED_PACKS = ["spells", "powers", "feats"];
const indexes = new Map<string, Promise<EntryIndex<() => Feature>>>();

async function indexEntries(ruleset: string): Promise<EntryIndex<() => Feature>> {
  const index = new EntryIndex<() => Feature>();
  const folders = LINKED_PACKS.map((kind) => path.join(BUILT_SYSTEM, "packs", `${ruleset}-${kind}`)).filter(existsSync);
  for (const folder of folders) {
    for (const item of (await readRecords(folder)).values() as Iterable<ItemData>) {
      let feature: Feature | undefined;
      const parsed = (): Feature => (feature ??= parseFeature(ruleSetFor(ruleset).catalogue, featureInputOf(item)));
      index.add(item.type, readText(item.system.label), parsed);
    }
  }
  return index;
}

/** With what the compiled compendia know of the spells, powers and feats that it names. */
export async function withEntries(imported: Imported): Promise<Imported> {
  const { ruleset } = imported;
  if (!indexes.has(ruleset)) indexes.set(ruleset, indexEntries(ruleset));
  const index = await indexes.get(ruleset);
  return linkEntries(imported, (named) => index?.find(named)?.());
}
