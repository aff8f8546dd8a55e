import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";

const CACHE = path.resolve("node_modules", ".cache", "arbiter-yaml");

/** Parsing is most of a build's time, so the result is kept by the text's digest. */
export function parseYaml(text: string): unknown {
  const file = path.join(CACHE, `${createHash("sha256").update(text).digest("hex")}.json`);
  if (!existsSync(file)) {
    // An entry may repeat an earlier one through an anchor, and sources are the project's own: no limit on aliases.
    const json = JSON.stringify(parse(text, { merge: true, maxAliasCount: -1 }));
    mkdirSync(CACHE, { recursive: true });
    // Renamed into place, so that a build running beside this one never reads half of it.
    writeFileSync(`${file}.${process.pid}`, json);
    renameSync(`${file}.${process.pid}`, file);
  }
  return JSON.parse(readFileSync(file, "utf8"));
}
