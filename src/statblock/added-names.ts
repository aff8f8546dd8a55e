// The damage types and conditions that modules have registered, for the reader's vocabularies.
import type { Text } from "../rules/engine/message.ts";
import type { Spellings } from "./grammar/vocabulary.ts";

export type NameKind = "damageType" | "condition";

/** Replaced whole at each change, so that what is built from it can tell when it is out of date. */
let added: Record<NameKind, Record<string, Spellings>> = { damageType: {}, condition: {} };

export function addName(kind: NameKind, id: string, name: Text): void {
  const { en, fr = en } = typeof name === "string" ? { en: name } : name;
  // These marks mean a choice in a vocabulary.
  const literal = (words: string): string => words.replace(/[()[\]|]/g, " ");
  added = { ...added, [kind]: { ...added[kind], [id]: [literal(en), literal(fr)] } };
}

export function addedNames(): typeof added {
  return added;
}
