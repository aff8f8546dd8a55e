import path from "node:path";
import { ClassicLevel } from "classic-level";
import { readRecords } from "../../src/cli/packs.ts";
import type { Data } from "../../src/table/common/objects.ts";
import { withTokens } from "../../src/table/server/scene-records.ts";

/** The practice table's records, by "DOCUMENT!ID" or "Setting!KEY". A scene holds its tokens. */
export type SavedWorld = Record<string, object>;

export async function readWorld(dataDir: string): Promise<SavedWorld> {
  const records = (await readRecords(path.join(dataDir, "world"))) as Map<string, Data>;
  const whole = [...records].flatMap(([key, data]) => {
    const [kind, id] = key.split("!");
    return kind === "Token" ? [] : [[key, kind === "Scene" ? withTokens(id, data, records) : data]];
  });
  return Object.fromEntries(whole);
}

export async function writeWorld(dataDir: string, records: SavedWorld): Promise<void> {
  const database = new ClassicLevel<string, object>(path.join(dataDir, "world"), { valueEncoding: "json" });
  await database.batch(Object.entries(records).map(([key, value]) => ({ type: "put", key, value })));
  await database.close();
}
