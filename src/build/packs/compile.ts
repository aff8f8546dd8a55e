import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import type { Pack } from "./documents.ts";

/** Undefined where another program holds the lock. A pack that is damaged is not locked, and is replaced. */
async function countRecords(folder: string): Promise<number | undefined> {
  if (!existsSync(folder)) return 0;
  const database = new ClassicLevel(folder, { createIfMissing: false });
  try {
    await database.open();
    return (await database.keys().all()).length;
  } catch (error) {
    return (error as { cause?: { code?: string } }).cause?.code === "LEVEL_LOCKED" ? undefined : 0;
  } finally {
    await database.close();
  }
}

/** The compiler skips a document without a key in silence, so what it wrote is counted, in a copy. */
async function compile({ name, documents }: Pack, destination: string): Promise<void> {
  const scratch = mkdtempSync(path.join(tmpdir(), "arbiter-pack-"));
  try {
    const texts = documents.map((document) => JSON.stringify(document));
    for (const [index, text] of texts.entries()) {
      writeFileSync(path.join(scratch, `${String(index).padStart(6, "0")}.json`), text);
    }
    rmSync(destination, { recursive: true, force: true });
    await compilePack(scratch, destination);
    cpSync(destination, path.join(scratch, "copy"), { recursive: true });
    const written = await countRecords(path.join(scratch, "copy"));
    const embedded = documents.flatMap(({ _key, items = [], pages = [] }) =>
      _key.startsWith("!actors!") ? items : pages,
    );
    const expected = documents.length + embedded.length;
    if (written !== expected) throw new Error(`The pack ${name} holds ${written ?? 0} records, not ${expected}.`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Compiles the packs whose documents changed since the last build into `folder`. Gives those that were locked. */
export async function compilePacks(packs: readonly Pack[], folder: string): Promise<string[]> {
  const locked: string[] = [];
  for (const pack of packs) {
    const destination = path.join(folder, pack.path);
    const digestFile = `${destination}.digest`;
    const digest = createHash("sha256").update(JSON.stringify(pack.documents)).digest("hex");
    if (existsSync(destination) && existsSync(digestFile) && readFileSync(digestFile, "utf8") === digest) continue;
    if ((await countRecords(destination)) === undefined) {
      locked.push(pack.name);
      continue;
    }
    rmSync(digestFile, { force: true });
    await compile(pack, destination);
    writeFileSync(digestFile, digest);
  }
  return locked;
}
