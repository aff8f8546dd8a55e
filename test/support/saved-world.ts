import path from "node:path";
import { ClassicLevel } from "classic-level";
import { readRecords } from "../../src/cli/packs.ts";

/** The practice table's records, by "DOCUMENT!ID" or "Setting!KEY". */
export type SavedWorld = Record<string, object>;

export async function readWorld(dataDir: string): Promise<SavedWorld> {
  return Object.fromEntries(await readRecords(path.join(dataDir, "world"))) as SavedWorld;
}

export async function writeWorld(dataDir: string, records: SavedWorld): Promise<void> {
  const database = new ClassicLevel<string, object>(path.join(dataDir, "world"), { valueEncoding: "json" });
  await database.batch(Object.entries(records).map(([key, value]) => ({ type: "put", key, value })));
  await database.close();
}
