import type { Parser } from "../grammar/parser.ts";
import { type Input, type Language, tokenise } from "../grammar/tokens.ts";

/** An ability's text, with what it may refer to. */
export interface Prose extends Input {
  /** The stems of the creature's name. */
  ownWords: ReadonlySet<string>;
  /** The names of its abilities, by their first stem, the longest first. */
  names: ReadonlyMap<string, readonly { name: string; stems: string[] }[]>;
}

export function stemsOf(text: string, language: Language): string[] {
  return tokenise(text, language).tokens.map((token) => token.text);
}

export function referencesOf(
  creature: string,
  abilities: readonly string[],
  language: Language,
): Omit<Prose, keyof Input> {
  const all = abilities.map((name) => ({ name, stems: stemsOf(name, language) }));
  const names = new Map<string, typeof all>();
  for (const each of all.sort((a, b) => b.stems.length - a.stems.length)) {
    const [first = ""] = each.stems;
    names.set(first, [...(names.get(first) ?? []), each]);
  }
  return { ownWords: new Set(stemsOf(creature, language)), names };
}

export const abilityName: Parser<string> = (input, at) => {
  const { tokens, names }: Input & Partial<Prose> = input;
  const found = names
    ?.get(tokens[at]?.text ?? "")
    ?.find(({ stems }) => stems.every((stem, index) => tokens[at + index]?.text === stem));
  return found && { value: found.name, end: at + found.stems.length };
};

const LONGEST_NAME = 5;
const LINKS = new Set(["of", "the", "de", "du", "des", "d", "en", "a", "o"]);

/** Words of the creature's own name. A "of" or "de" counts only between two others. */
export const ownName: Parser<true> = (input, at) => {
  const { tokens, ownWords }: Input & Partial<Prose> = input;
  let end = at;
  for (let next = at; next < at + LONGEST_NAME && ownWords?.has(tokens[next]?.text ?? ""); next++) {
    if (!LINKS.has(tokens[next]?.text ?? "")) end = next + 1;
    else if (next === at) break;
  }
  return end > at ? { value: true, end } : undefined;
};

export const anyWord: Parser<true> = ({ tokens }, at) =>
  tokens[at]?.kind === "word" ? { value: true, end: at + 1 } : undefined;
