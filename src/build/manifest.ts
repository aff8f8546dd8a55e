import path from "node:path";
import { readJson } from "./files.ts";

export interface PackEntry {
  name: string;
  type: "Item" | "Actor" | "Adventure" | "JournalEntry";
  path: string;
  flags: { arbiter: { ruleset: string } };
}

/** The part of system.json that the build reads. */
export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  languages: { lang: string; path: string }[];
  grid: { type: number; distance: number; units: string };
  packs: PackEntry[];
}

/** system.json, with the version of package.json. */
export function readManifest(root: string): Manifest {
  const { version } = readJson(path.join(root, "package.json")) as { version: string };
  return { ...(readJson(path.join(root, "system.json")) as Manifest), version };
}
