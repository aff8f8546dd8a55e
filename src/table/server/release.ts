import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { unzipSync } from "fflate";
import * as v from "valibot";
import { asText, messageOf, type Data } from "../common/objects.ts";
import { RELEASE, type Manifest, type PackEntry } from "../common/protocol.ts";
import { EMBEDDED } from "../common/world.ts";
import { TableError } from "./errors.ts";

const MAX_UNZIPPED_BYTES = 512 * 1024 * 1024;
const PACK_KEYS: Record<string, string | undefined> = {
  Actor: "actors",
  Item: "items",
  ActiveEffect: "effects",
  JournalEntry: "journal",
  Scene: "scenes",
  Adventure: "adventures",
};

const MANIFEST = v.looseObject({
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  title: v.string(),
  version: v.string(),
  esmodules: v.optional(v.array(v.string())),
  styles: v.optional(v.array(v.union([v.string(), v.looseObject({ src: v.string() })]))),
  languages: v.optional(v.array(v.looseObject({ lang: v.string(), name: v.string(), path: v.string() }))),
  packs: v.optional(
    v.array(v.looseObject({ name: v.string(), label: v.string(), type: v.string(), path: v.optional(v.string()) })),
  ),
});

export interface Release {
  manifest: Manifest;
  files: Map<string, Uint8Array>;
  /** Each pack's documents, with their children inline. */
  packs: Map<string, Data[]>;
}

export async function openRelease(zipPath: string, language: string | undefined): Promise<Release> {
  const zip = await readFile(zipPath).catch(() => {
    throw new TableError("noSystem", language, { path: zipPath });
  });
  try {
    const files = unzip(zip);
    const manifest = readManifest(files);
    const packs = new Map<string, Data[]>();
    for (const pack of manifest.packs ?? []) packs.set(pack.name, await readPack(pack, files));
    return { manifest, files, packs };
  } catch (error) {
    throw new TableError("badSystem", language, { path: zipPath, reason: messageOf(error) });
  }
}

function unzip(zip: Uint8Array): Map<string, Uint8Array> {
  let total = 0;
  const entries = unzipSync(zip, {
    filter({ name, originalSize }) {
      total += originalSize;
      if (total > MAX_UNZIPPED_BYTES) throw new Error("it holds more than 512 MB");
      return !name.endsWith("/");
    },
  });
  return new Map(Object.entries(entries));
}

function readManifest(files: Map<string, Uint8Array>): Manifest {
  const file = files.get("system.json");
  if (!file) throw new Error("system.json is not at its root");
  const parsed = v.safeParse(MANIFEST, JSON.parse(new TextDecoder().decode(file)));
  if (!parsed.success) throw new Error(`system.json: ${v.summarize(parsed.issues)}`);
  const packs = parsed.output.packs?.map((pack) => ({ ...pack, path: pack.path ?? `packs/${pack.name}` }));
  const manifest: Manifest = { ...parsed.output, packs };
  const named = [
    ...(manifest.esmodules ?? []),
    ...(manifest.styles ?? []).map((style) => (typeof style === "string" ? style : style.src)),
    ...(manifest.languages ?? []).map((language) => language.path),
  ];
  const absent = named.find((name) => !files.has(name));
  if (absent !== undefined) throw new Error(`system.json names ${absent}, which is missing`);
  const [generation = 0, build = 0] = asText(manifest.compatibility?.minimum).split(".").map(Number);
  if (generation > RELEASE.generation || (generation === RELEASE.generation && build > RELEASE.build)) {
    throw new Error(`it needs a version above ${RELEASE.version}`);
  }
  return manifest;
}

/** LevelDB opens only a folder, so the pack passes through a temporary one. */
async function readPack(pack: PackEntry, files: Map<string, Uint8Array>): Promise<Data[]> {
  const prefix = `${pack.path.replace(/\/$/, "")}/`;
  if (!files.has(`${prefix}CURRENT`)) throw new Error(`the pack ${pack.path} is missing`);
  const folder = await mkdtemp(path.join(tmpdir(), "practice-pack-"));
  try {
    for (const [name, bytes] of files)
      if (name.startsWith(prefix)) await writeFile(path.join(folder, path.basename(name)), bytes);
    const database = new ClassicLevel<string, Data>(folder, { valueEncoding: "json", createIfMissing: false });
    const records = new Map(
      await database
        .iterator()
        .all()
        .finally(() => database.close()),
    );
    const key = PACK_KEYS[pack.type];
    if (!key) throw new Error(`the practice table does not model packs of ${pack.type}`);
    return [...records]
      .filter(([name]) => name.startsWith(`!${key}!`))
      .map(([, data]) => withChildren(records, pack.type, key, asText(data._id), data));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function withChildren(records: Map<string, Data>, documentName: string, key: string, ids: string, data: Data): Data {
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    const childIds = data[field];
    if (!Array.isArray(childIds)) continue;
    data[field] = childIds.map((id) => {
      const [childKey, childPath] = [`${key}.${field}`, `${ids}.${asText(id)}`];
      const child = records.get(`!${childKey}!${childPath}`);
      if (!child) throw new Error(`the pack record !${childKey}!${childPath} is missing`);
      return withChildren(records, childName, childKey, childPath, child);
    });
  }
  return data;
}
