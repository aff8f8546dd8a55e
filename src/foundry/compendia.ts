import { stableId } from "../rules/engine/ids.ts";
import { SYSTEM_ID } from "../stored/format.ts";
import { world } from "./platform/game.ts";
import { rules } from "./rules.ts";

export interface Pack<Entry = { _id: string; uuid: string; name: string }> {
  metadata: { name: string; packageName: string };
  documentName: string;
  index: { has: (id: string) => boolean };
  getIndex: (options: { fields: string[] }) => Promise<Iterable<Entry>>;
  getDocument: (id: string) => Promise<unknown>;
}

/** Arbiter's packs of one kind of document, for this world's game. */
export function packsOf<Entry>(documentName: "Actor" | "Item"): Pack<Entry>[] {
  return (world().packs.contents as unknown as Pack<Entry>[]).filter(
    (pack) =>
      pack.documentName === documentName &&
      pack.metadata.packageName === SYSTEM_ID &&
      pack.metadata.name.startsWith(`${rules().id}-`),
  );
}

function find(documentName: "Actor" | "Item", id: string): Promise<unknown> | undefined {
  return packsOf(documentName)
    .find(({ index }) => index.has(id))
    ?.getDocument(id);
}

export async function findItem(type: string, key: string): Promise<Item.Implementation | undefined> {
  return ((await find("Item", stableId(`${type}:${key}`))) ?? undefined) as Item.Implementation | undefined;
}

export async function findCreature(key: string): Promise<Actor.Implementation | undefined> {
  return ((await find("Actor", stableId(`creature:${key}`))) ?? undefined) as Actor.Implementation | undefined;
}
