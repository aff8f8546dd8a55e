import { addedNames } from "../added-names.ts";
import { type Input, isMark, part, type Token } from "./tokens.ts";

export interface Match<T> {
  value: T;
  /** The index of the first token that was not read. */
  end: number;
}

/** Reads tokens from `at`. No parser repeats without a bound, so reading a text takes linear time. */
export type Parser<T> = (input: Input, at: number) => Match<T> | undefined;

type Values<P extends readonly Parser<unknown>[]> = { [I in keyof P]: P[I] extends Parser<infer T> ? T : never };

const MOST_REPEATS = 40;

export function seq<const P extends readonly Parser<unknown>[]>(...parsers: P): Parser<Values<P>> {
  return (input, at) => {
    let value: unknown[] | undefined;
    let end = at;
    for (const parser of parsers) {
      const match = parser(input, end);
      if (!match) return undefined;
      (value ??= []).push(match.value);
      end = match.end;
    }
    return { value: value as Values<P>, end };
  };
}

/** The first that matches. */
export function alt<const P extends readonly Parser<unknown>[]>(...parsers: P): Parser<Values<P>[number]> {
  return (input, at) => {
    for (const parser of parsers) {
      const match = parser(input, at);
      if (match) return match as Match<Values<P>[number]>;
    }
    return undefined;
  };
}

/** The one that reads furthest; of equals, the first. */
export function longest<T>(...parsers: Parser<T>[]): Parser<T> {
  return (input, at) => {
    let best: Match<T> | undefined;
    for (const parser of parsers) {
      const match = parser(input, at);
      if (match && match.end > (best?.end ?? -1)) best = match;
    }
    return best;
  };
}

export function opt<T>(parser: Parser<T>): Parser<T | undefined> {
  return (input, at) => parser(input, at) ?? { value: undefined, end: at };
}

/** Where `change` gives undefined, there is no match. */
export function map<T, U>(parser: Parser<T>, change: (value: T) => U | undefined): Parser<U> {
  return (input, at) => {
    const match = parser(input, at);
    const value = match && change(match.value);
    return match && value !== undefined ? { value, end: match.end } : undefined;
  };
}

export function as<const T>(parser: Parser<unknown>, value: T): Parser<T> {
  return map(parser, () => value);
}

export function after<T>(lead: Parser<unknown>, parser: Parser<T>): Parser<T> {
  return (input, at) => {
    const match = lead(input, at);
    return match && parser(input, match.end);
  };
}

export function before<T>(parser: Parser<T>, tail: Parser<unknown>): Parser<T> {
  return (input, at) => {
    const match = parser(input, at);
    const rest = match && tail(input, match.end);
    return match && rest && { value: match.value, end: rest.end };
  };
}

/** None or more. */
export function many<T>(parser: Parser<T>, most = MOST_REPEATS): Parser<T[]> {
  return (input, at) => {
    const value: T[] = [];
    let end = at;
    for (let match = parser(input, end); match && match.end > end && value.length < most; match = parser(input, end)) {
      value.push(match.value);
      end = match.end;
    }
    return { value, end };
  };
}

/** One or more. */
export function listOf<T>(item: Parser<T>, separator: Parser<unknown>): Parser<T[]> {
  return map(seq(item, many(after(separator, item))), ([first, others]) => [first, ...others]);
}

/** Matches, reading nothing, where `parser` does not. */
export function not(parser: Parser<unknown>): Parser<true> {
  return (input, at) => (parser(input, at) ? undefined : { value: true, end: at });
}

/** Passes over up to `most` tokens of one sentence to reach `parser`. */
export function soon<T>(parser: Parser<T>, most: number): Parser<T> {
  return (input, at) => {
    for (let next = at; next <= at + most && next < input.tokens.length; next++) {
      const match = parser(input, next);
      if (match || isMark(input.tokens[next], ".")) return match;
    }
    return undefined;
  };
}

function token<T>(kind: Token["kind"], valueOf: (token: Token) => T): Parser<T> {
  return ({ tokens }, at) => {
    const found = tokens[at];
    return found?.kind === kind ? { value: valueOf(found), end: at + 1 } : undefined;
  };
}

export const digits: Parser<number> = token("number", ({ value }) => value);
export const dice: Parser<string> = token("dice", ({ text }) => text);
export const end: Parser<true> = ({ tokens }, at) => (at >= tokens.length ? { value: true, end: at } : undefined);

/** Any one of these marks. */
export function mark(marks: string): Parser<string> {
  return ({ tokens }, at) => (isMark(tokens[at], marks) ? { value: tokens[at]?.text ?? "", end: at + 1 } : undefined);
}

export function bracketed<T>(parser: Parser<T>): Parser<T> {
  return after(mark("("), before(parser, mark(")")));
}

export function maybeBracketed<T>(parser: Parser<T>): Parser<T> {
  return alt(parser, bracketed(parser));
}

const LONGEST_BRACKET = 120;

/** Whatever stands in brackets. One that is never closed runs to the end. */
export const brackets: Parser<Input> = (input, at) => {
  const { tokens } = input;
  if (!isMark(tokens[at], "(")) return undefined;
  let depth = 0;
  for (let next = at; next < at + LONGEST_BRACKET; next++) {
    if (isMark(tokens[next], "(")) depth++;
    if (next >= tokens.length || (isMark(tokens[next], ")") && --depth === 0))
      return { value: part(input, at + 1, next), end: Math.min(tokens.length, next + 1) };
  }
  return undefined;
};

/** What `parser` makes of the whole input, if it reads all of it. */
export function parseAll<T>(parser: Parser<T>, input: Input): T | undefined {
  const match = parser(input, 0);
  return match?.end === input.tokens.length ? match.value : undefined;
}

/** Every match in the input, from left to right and none within another. */
export function scan<T>(parser: Parser<T>, input: Input): (Match<T> & { start: number })[] {
  const found: (Match<T> & { start: number })[] = [];
  for (let start = 0; start < input.tokens.length;) {
    const match = parser(input, start);
    if (match) found.push({ value: match.value, end: match.end, start });
    start = Math.max(start + 1, match?.end ?? 0);
  }
  return found;
}

export function find<T>(parser: Parser<T>, input: Input): T | undefined {
  for (let start = 0; start < input.tokens.length; start++) {
    const match = parser(input, start);
    if (match) return match.value;
  }
  return undefined;
}

/** The parts between the separators that stand outside brackets. Empty ones are left out. */
export function split(input: Input, separator: Parser<unknown>): Input[] {
  const parts: Input[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at < input.tokens.length; at++) {
    if (isMark(input.tokens[at], "(")) depth++;
    else if (isMark(input.tokens[at], ")")) depth = Math.max(0, depth - 1);
    const match = depth === 0 ? separator(input, at) : undefined;
    if (!match) continue;
    parts.push(part(input, start, at));
    start = match.end;
    at = Math.max(at, start - 1);
  }
  return [...parts, part(input, start)].filter(({ tokens }) => tokens.length > 0);
}

export const anyWord: Parser<string> = token("word", ({ text }) => text);

/** Matches, reading nothing, where `parser` does. */
export function ahead<T>(parser: Parser<T>): Parser<T> {
  return (input, at) => {
    const match = parser(input, at);
    return match && { value: match.value, end: at };
  };
}

/** Every value that `scan` finds. */
export function findAll<T>(parser: Parser<T>, input: Input): T[] {
  return scan(parser, input).map(({ value }) => value);
}

/** What `parser` makes of the start of the input. */
export function opening<T>(parser: Parser<T>, input: Input | undefined): T | undefined {
  return input && parser(input, 0)?.value;
}

const MOST_FIRST_WORDS = 20_000;

/** Whether `parser` matches this token alone, or looks past it. If neither, it never matches there. */
function mayBegin(parser: Parser<unknown>, input: Input, first: Token): boolean {
  let looksOn = false;
  const get = (): undefined => void (looksOn = true);
  const tokens = Object.defineProperty([first], 1, { get });
  return parser({ ...input, tokens }, 0) !== undefined || looksOn;
}

/** `longest` for many parsers that are tried at every word of a text: it remembers which of them each word can begin. */
export function longestByFirstWord<T>(...parsers: Parser<T>[]): Parser<T> {
  const known = { en: new Map<string, Parser<T>>(), fr: new Map<string, Parser<T>>() };
  const all = longest(...parsers);
  let names = addedNames();
  return (input, at) => {
    if (names !== addedNames()) {
      names = addedNames();
      for (const each of Object.values(known)) each.clear();
    }
    const [first, byWord] = [input.tokens[at], known[input.language]];
    if (!first || first.kind === "number" || first.kind === "dice") return all(input, at);
    let parser = byWord.get(first.text);
    if (!parser) {
      if (byWord.size >= MOST_FIRST_WORDS) byWord.clear();
      byWord.set(first.text, (parser = longest(...parsers.filter((each) => mayBegin(each, input, first)))));
    }
    return parser(input, at);
  };
}
