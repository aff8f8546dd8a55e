import { addedNames, type NameKind } from "../added-names.ts";
import type { Match, Parser } from "./parser.ts";
import { type Language, tokenise } from "./tokens.ts";

/**
 * How one thing is said in English and in French. "a|b" are alternatives, "(a|b)" a choice within a phrase, and "[a|b]"
 * may be left out. Case, accents, plurals and feminine endings need no alternative; nor does a hyphen that is left out.
 */
export type Spellings = readonly [en: string, fr: string];

interface Branch<Id> {
  id?: Id;
  next: Map<string, Branch<Id>>;
}

const GROUP = /\(([^()[\]]*)\)|\[([^()[\]]*)\]/;

function expand(pattern: string): string[] {
  const group = GROUP.exec(pattern);
  if (!group) return pattern.split("|");
  const [whole, choice, optional = ""] = group;
  const [head, tail] = [pattern.slice(0, group.index), pattern.slice(group.index + whole.length)];
  return (choice ?? `${optional}|`).split("|").flatMap((each) => expand(head + each + tail));
}

/** Splits at the bars that stand outside any group, so that one phrase's groups do not multiply another's. */
function phrasesOf(spellings: string): string[] {
  const phrases = [""];
  let depth = 0;
  for (const character of spellings) {
    depth += Number("([".includes(character)) - Number(")]".includes(character));
    if (character === "|" && depth === 0) phrases.push("");
    else phrases.push(`${phrases.pop() ?? ""}${character}`);
  }
  return phrases.flatMap(expand).flatMap((each) => [each, each.replace(/(?<=\p{L})-(?=\p{L})/gu, "")]);
}

function treeOf<Id extends string>(entries: Record<Id, Spellings>, language: Language): Branch<Id> {
  const root: Branch<Id> = { next: new Map() };
  for (const [id, [en, fr]] of Object.entries<Spellings>(entries)) {
    for (const phrase of new Set(phrasesOf(language === "en" ? en : fr))) {
      let branch = root;
      for (const { text } of tokenise(phrase, language).tokens) {
        const next = branch.next.get(text) ?? { next: new Map() };
        branch.next.set(text, next);
        branch = next;
      }
      if (branch !== root) branch.id ??= id as Id;
    }
  }
  return root;
}

/** Reads the longest of these phrases in the input's language, and gives its id. */
export function vocabulary<Id extends string>(entries: Record<Id, Spellings>): Parser<Id> {
  const trees: Partial<Record<Language, Branch<Id>>> = {};
  return ({ tokens, language }, at) => {
    let branch: Branch<Id> | undefined = (trees[language] ??= treeOf(entries, language));
    let match: Match<Id> | undefined;
    for (let next = at; (branch = branch.next.get(tokens[next]?.text ?? "")); next++) {
      if (branch.id !== undefined) match = { value: branch.id, end: next + 1 };
    }
    return match;
  };
}

/** A vocabulary that modules can add to. Their words never displace its own. */
export function openVocabulary(kind: NameKind, entries: Record<string, Spellings>): Parser<string> {
  let names: ReturnType<typeof addedNames> | undefined;
  let parser: Parser<string> | undefined;
  return (input, at) => {
    if (!parser || names !== addedNames()) {
      names = addedNames();
      parser = vocabulary({ ...entries, ...names[kind], ...entries });
    }
    return parser(input, at);
  };
}

/** A parser for each entry: the words that hold a grammar together. */
export function keywords<Id extends string>(entries: Record<Id, Spellings>): { [K in Id]: Parser<K> } {
  const parsers = Object.entries<Spellings>(entries).map(([id, spellings]) => [id, vocabulary({ [id]: spellings })]);
  return Object.fromEntries(parsers) as { [K in Id]: Parser<K> };
}

export type IdOf<P> = P extends Parser<infer Id> ? Id : never;
