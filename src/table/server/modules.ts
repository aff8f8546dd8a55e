import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import * as v from "valibot";
import { messageOf } from "../common/objects.ts";
import { TableError } from "./errors.ts";

const NOT_MODELLED = ["scripts", "styles", "languages", "packs"];
const MANIFEST = v.looseObject({ id: v.pipe(v.string(), v.regex(/^[\w-]+$/)), esmodules: v.array(v.string()) });

export interface AddOn {
  /** By address. */
  files: Map<string, Uint8Array>;
  /** The addresses of its entry points. */
  scripts: string[];
}

/** A module's folder. The table loads its code, after the system's, and nothing else of it. */
export async function openModule(folder: string, language: string | undefined): Promise<AddOn> {
  try {
    const parsed = v.safeParse(MANIFEST, JSON.parse(await readFile(path.join(folder, "module.json"), "utf8")));
    if (!parsed.success) throw new Error(`module.json: ${v.summarize(parsed.issues)}`);
    const manifest = parsed.output;
    const unknown = NOT_MODELLED.find((field) => field in manifest);
    if (unknown) throw new Error(`the practice table does not model a module's ${unknown}`);
    const addressOf = (file: string): string =>
      `/modules/${manifest.id}/${path.normalize(file).replaceAll(path.sep, "/")}`;
    const files = new Map<string, Uint8Array>();
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
      const file = path.relative(folder, path.join(entry.parentPath, entry.name));
      const isServed =
        entry.isFile() && !file.split(path.sep).some((part) => part.startsWith(".") || part === "node_modules");
      if (isServed) files.set(addressOf(file), await readFile(path.join(folder, file)));
    }
    const absent = manifest.esmodules.find((file) => !files.has(addressOf(file)));
    if (absent !== undefined) throw new Error(`module.json names ${absent}, which is missing`);
    return { files, scripts: manifest.esmodules.map(addressOf) };
  } catch (error) {
    throw new TableError("badModule", language, { path: folder, reason: messageOf(error) });
  }
}
