import { mkdir } from "node:fs/promises";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { asData, getProperty, messageOf, type Data } from "../common/objects.ts";
import { World, type Write } from "../common/world.ts";
import { TableError } from "./errors.ts";
import { sceneRecords, withTokens } from "./scene-records.ts";
import { newWorld, type Start } from "./new-world.ts";
import type { Release } from "./release.ts";

const SYSTEM_KEY = "System!id";

/** The world in memory and on disk. Memory changes only after the disk has. */
export class Store {
  readonly world = new World();
  readonly settings: Data = {};

  private constructor(private readonly database: ClassicLevel<string, Data>) {}

  static async open(dataDir: string, release: Release, language: string | undefined, start: Start): Promise<Store> {
    const store = new Store(await openDatabase(dataDir, language));
    try {
      const system = (await store.database.get(SYSTEM_KEY))?.value;
      if (system === undefined) await store.create(release, start);
      else if (system === release.manifest.id) await store.load();
      else throw new TableError("otherSystem", language, { path: dataDir, system });
    } catch (error) {
      await store.close();
      throw error instanceof TableError
        ? error
        : new TableError("unwritable", language, { path: dataDir, reason: messageOf(error) });
    }
    return store;
  }

  private async create(release: Release, start: Start): Promise<void> {
    // In one write, so that a table that is stopped just then leaves no half-made world.
    const settings = Object.entries(start.settings ?? {}).map(([key, value]) => [`Setting!${key}`, value] as const);
    await this.write(newWorld(release, start), { ...Object.fromEntries(settings), [SYSTEM_KEY]: release.manifest.id });
    Object.assign(this.settings, start.settings);
  }

  private async load(): Promise<void> {
    const records = new Map(await this.database.iterator().all());
    for (const [key, data] of records) {
      const cut = key.indexOf("!");
      const [kind, id] = [key.slice(0, cut), key.slice(cut + 1)];
      if (kind === "Setting") this.settings[id] = data.value;
      // A scene that holds its tokens itself is split into records.
      else if (kind === "Scene" && !data.tokenIds) await this.write([{ documentName: kind, id, data }]);
      else if (kind === "Scene") this.world.collection(kind).set(id, withTokens(id, data, records));
      else if (kind !== "Token" && key !== SYSTEM_KEY) this.world.collection(kind).set(id, asData(data));
    }
  }

  async write(writes: Write[], records: Data = {}): Promise<void> {
    const batch = this.database.batch();
    for (const { documentName, id, data } of writes) {
      const before = this.world.collection(documentName).get(id);
      const changed =
        documentName === "Scene" ? sceneRecords(id, before, data) : new Map([[`${documentName}!${id}`, data]]);
      for (const [key, value] of changed) {
        if (value) batch.put(key, value);
        else batch.del(key);
      }
    }
    for (const [key, value] of Object.entries(records)) batch.put(key, { value });
    await batch.write();
    this.world.commit(writes);
  }

  async setSetting(key: string, value: unknown): Promise<void> {
    await this.write([], { [`Setting!${key}`]: value });
    this.settings[key] = value;
  }

  close(): Promise<void> {
    return this.database.close();
  }
}

async function openDatabase(dataDir: string, language: string | undefined): Promise<ClassicLevel<string, Data>> {
  try {
    await mkdir(dataDir, { recursive: true });
    const database = new ClassicLevel<string, Data>(path.resolve(dataDir, "world"), { valueEncoding: "json" });
    await database.open();
    return database;
  } catch (error) {
    if (getProperty(error, "cause.code") === "LEVEL_LOCKED")
      throw new TableError("locked", language, { path: dataDir });
    throw new TableError("unwritable", language, {
      path: dataDir,
      reason: messageOf(getProperty(error, "cause") ?? error),
    });
  }
}
