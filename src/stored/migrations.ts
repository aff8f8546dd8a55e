import { FORMAT } from "./format.ts";

/** A zone is a flag of a Region, and the clock a setting. They have the stamp of the world. */
export type StoredKind = "Actor" | "Item" | "ActiveEffect" | "ChatMessage" | "zone" | "clock";
type Source = Record<string, unknown>;

/**
 * Brings a document's `system` to format `to` from the one before. It runs at each load until the world is saved, and on
 * partial updates, so it converts only the keys that are there and does nothing the second time.
 */
export interface Migration {
  to: number;
  kind: StoredKind;
  convert: (source: Source) => void;
}

/** In order. Format 1 is the first. */
const MIGRATIONS: readonly Migration[] = [];

function formatOf(source: object): number | undefined {
  return "format" in source && typeof source.format === "number" ? source.format : undefined;
}

export function isNewer(source: object): boolean {
  return (formatOf(source) ?? FORMAT) > FORMAT;
}

export function isOlder(source: object): boolean {
  return (formatOf(source) ?? FORMAT) < FORMAT;
}

/** For what has no stamp of its own, such as what a token changes of its actor. Undefined if nothing changes. */
export function migratedCopy(kind: StoredKind, source: object, format: number): Source | undefined {
  const before = JSON.stringify(source);
  const copy = JSON.parse(before) as Source;
  for (const step of MIGRATIONS) if (step.kind === kind && step.to > format) step.convert(copy);
  return JSON.stringify(copy) === before ? undefined : copy;
}

/** Converts in place. The stamp stays, so that the runner knows what is still to be saved. */
export function migrate(kind: StoredKind, source: Source, migrations = MIGRATIONS): Source {
  const from = formatOf(source) ?? Infinity;
  for (const step of migrations) if (step.kind === kind && step.to > from) step.convert(source);
  return source;
}
