import { type Builder, inBothLanguages, referenceOf } from "../../rules/advancement/builder.ts";
import type { Feature } from "../../rules/engine/feature.ts";
import { scheduleFor } from "../../rules/schedules.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { world } from "../platform/game.ts";
import { rules } from "../rules.ts";

interface ItemPack {
  documentName: string;
  visible: boolean;
  metadata: { packageName: string; name: string };
  getDocuments: () => Promise<Item.Implementation[]>;
}

/** The builder, with the item behind each of its entries. */
export interface Library extends Builder {
  itemOf: (entry: Pick<Feature, "type" | "key">) => Item.Implementation | undefined;
}

let strings: Promise<object[]> | undefined;
const shipped = new Map<string, Promise<Item.Implementation[]>>();

/** Foundry loads one language, and a name that is made here is stored in both. */
function loadStrings(): Promise<object[]> {
  const load = async (language: string): Promise<object> =>
    (await (await fetch(`systems/${SYSTEM_ID}/lang/${language}.json`)).json()) as object;
  return (strings ??= Promise.all(["en", "fr"].map(load)));
}

/** Arbiter's own packs never change, so they are read once. */
function documentsOf(pack: ItemPack): Promise<Item.Implementation[]> {
  const { packageName, name } = pack.metadata;
  if (packageName !== SYSTEM_ID) return pack.getDocuments();
  if (!name.startsWith(`${rules().id}-`)) return Promise.resolve([]);
  const documents = shipped.get(name) ?? pack.getDocuments();
  shipped.set(name, documents);
  return documents;
}

/** Of entries with one key, a module's takes the place of Arbiter's, the world's of both, and `dropped` of all. */
export async function loadLibrary(dropped?: Item.Implementation): Promise<Library> {
  const isOwn = ({ metadata }: ItemPack): number => Number(metadata.packageName === SYSTEM_ID);
  const packs = (world().packs.contents as unknown as ItemPack[])
    .filter(({ documentName, visible }) => documentName === "Item" && visible)
    .sort((a, b) => isOwn(b) - isOwn(a));
  const [[en, fr], packed] = await Promise.all([loadStrings(), Promise.all(packs.map(documentsOf))]);
  const usable = [...packed.flat(), ...world().items.filter(({ visible }) => visible), ...(dropped ? [dropped] : [])]
    // A module's own type of item has no feature.
    .filter((item) => "feature" in item.system && item.model.inPlay && !item.problem);
  const items = new Map(usable.map((item) => [referenceOf(item.feature), item]));
  return {
    rules: rules(),
    schedule: scheduleFor(rules().id),
    entries: new Map([...items].map(([reference, { feature }]) => [reference, feature])),
    itemOf: (entry) => items.get(referenceOf(entry)),
    textOf: inBothLanguages((language, key) => {
      const text: unknown = foundry.utils.getProperty((language === "en" ? en : fr) ?? {}, `ARBITER.${key}`);
      return typeof text === "string" ? text : undefined;
    }),
  };
}
