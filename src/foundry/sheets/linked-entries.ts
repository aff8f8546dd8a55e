import type { Feature } from "../../rules/engine/feature.ts";
import type { Imported } from "../../statblock/imported.ts";
import { EntryIndex, linkEntries } from "../../statblock/link.ts";
import { readText, type StoredText } from "../../stored/format.ts";
import { packsOf } from "../compendia.ts";

type Loader = () => Promise<unknown>;

interface Listed {
  _id: string;
  type: string;
  system: { label: StoredText };
}

let known: Promise<EntryIndex<Loader>> | undefined;

async function indexEntries(): Promise<EntryIndex<Loader>> {
  const index = new EntryIndex<Loader>();
  for (const pack of packsOf<Listed>("Item")) {
    for (const { _id, type, system } of await pack.getIndex({ fields: ["system.label"] }))
      index.add(type, readText(system.label), () => pack.getDocument(_id));
  }
  return index;
}

/** With what this world's compendia know of the spells, powers and feats that it names. */
export async function withEntries(imported: Imported): Promise<Imported> {
  const index = await (known ??= indexEntries());
  const found = imported.creature.features.map(async (named): Promise<[Feature, Feature | undefined]> => {
    const item = (await index.find(named)?.()) as Item.Implementation | null | undefined;
    return [named, item?.feature];
  });
  const entries = new Map(await Promise.all(found));
  return linkEntries(imported, (named) => entries.get(named));
}
