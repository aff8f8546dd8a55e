import { InputError, msg } from "../rules/engine/message.ts";
import { faultAt } from "../rules/engine/schema.ts";

export const MEGABYTE = 2 ** 20;
const MAX_FILE_MEGABYTES = 64;
/** YAML is far slower to read than JSON. */
export const MAX_YAML_MEGABYTES = 4;
export const MAX_ALIASES = 100_000;
export const MAX_CREATURES = 10_000;
export const MAX_STEPS = 100_000;
export const MAX_EFFECTS = 10_000;
export const MAX_DEPTH = 100;
const MAX_VALUES = 10_000_000;
const MAX_TEXT = 100_000;
const MAX_KEY = 1000;
/** So much of a path finds the place. */
const PATH_SHOWN = 5;

/** Throws an InputError. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_MEGABYTES * MEGABYTE) throw new InputError(msg("Limit.file", { limit: MAX_FILE_MEGABYTES }));
}

/** Refuses what is too large or too deep to be read at all. YAML's aliases can make a small file so, or endless. */
export function checkBulk(scenario: unknown): void {
  const path: string[] = [];
  let count = 0;
  const past = (what: string, limit: number): InputError =>
    faultAt(path.slice(0, PATH_SHOWN), msg(`Limit.${what}`, { limit }));
  function walk(value: unknown): void {
    if (++count > MAX_VALUES) throw past("values", MAX_VALUES);
    if (typeof value === "string" && value.length > MAX_TEXT) throw past("text", MAX_TEXT);
    if (typeof value !== "object" || value === null) return;
    if (path.length >= MAX_DEPTH) throw past("depth", MAX_DEPTH);
    for (const key of Object.keys(value)) {
      if (key.length > MAX_KEY) throw past("key", MAX_KEY);
      path.push(key);
      walk((value as Record<string, unknown>)[key]);
      path.pop();
    }
  }
  walk(scenario);
}
