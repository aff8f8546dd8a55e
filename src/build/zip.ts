import { readFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { filesIn } from "./files.ts";

/** LevelDB's lock and its dated log, and the build's digests. */
const LEFT_OUT = /\/(LOCK|LOG|LOG\.old)$|\.digest$/;

/** The same files give the same bytes. The date is local time, as a zip stores it, so time zones agree too. */
export function zipFiles(files: Record<string, Uint8Array>): Uint8Array {
  return zipSync(files, { level: 6, mtime: new Date(2000, 0, 1, 12) });
}

export function zipFolder(folder: string): Uint8Array {
  const names = filesIn(folder).filter((name) => !LEFT_OUT.test(name));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(path.join(folder, name))]));
  return zipFiles(files);
}
