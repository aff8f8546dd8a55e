import { remembered } from "../../rules/engine/memo.ts";

export type Language = "en" | "fr";
export const LANGUAGES: readonly Language[] = ["en", "fr"];

export interface Token {
  kind: "word" | "number" | "dice" | "mark";
  /** A word's stem, a mark, or dice as a formula. */
  text: string;
  value: number;
  /** Its place in the source. */
  from: number;
  to: number;
}

/** What a parser reads. */
export interface Input {
  source: string;
  tokens: readonly Token[];
  language: Language;
}

const DASH = "\\p{Pd}−";
const TOKEN = new RegExp(
  [
    `(\\d{1,3} ?d\\d{1,3}(?: ?[+${DASH}] ?\\d{1,3}(?! ?d\\d|\\d))?)`,
    // A comma or a space inside a number is a decimal or a thousands mark only where a unit follows.
    "(\\d{1,3}(?:[,. ]\\d{3})(?=\\W?(?:f|m|pied))|\\d{1,4}[.,]\\d\\d?(?=\\W?(?:f[teo]|m\\b|m[eè]t|c\\b|case))|\\d{1,9})",
    // The full stop of an abbreviation ends no sentence.
    "(ft|vs|lbs?|elect|fort|ref|vig|approx)\\.",
    "([\\p{L}\\p{M}]{1,40})",
    // A hyphen or an apostrophe within a word only parts it.
    `(?<=[\\p{L}\\d])[${DASH}_]{1,2}(?=\\p{L})|(?<=\\p{L})['’‘ʼ\`]|[*†‡\\p{Cf}]`,
    "(\\S)",
  ].join("|"),
  "giu",
);
const MARKS: Record<string, string> = { "’": "'", "′": "'", "[": "(", "]": ")", "⁄": "/", "!": "." };
const ANY_DASH = new RegExp(`[${DASH}]`, "gu");

/** Lower case, with no accent, plural or feminine ending: "Paralysées" and "paralysé" have one stem. */
export const stemOf = remembered((word) =>
  word
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace("œ", "oe")
    .replace(/(?<=...)[sx]$/, "")
    .replace(/(?<=....)e{1,2}$/, ""),
);

const markOf = remembered((mark) => MARKS[mark] ?? mark.replace(ANY_DASH, "-"));

function numberOf(digits: string): number {
  if (digits.length < 3) return Number(digits);
  return Number(digits.replace(/[,. ](?=\d{3}$)/, "").replace(",", "."));
}

export function tokenise(source: string, language: Language): Input {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source)) {
    const { 1: dice, 2: digits, 3: short, 4: word = short, 5: mark, index: from } = match;
    const to = TOKEN.lastIndex;
    if (word) tokens.push({ kind: "word", text: stemOf(word), value: 0, from, to });
    else if (digits) tokens.push({ kind: "number", text: digits, value: numberOf(digits), from, to });
    else if (mark === "×") tokens.push({ kind: "word", text: "x", value: 0, from, to });
    else if (mark) tokens.push({ kind: "mark", text: markOf(mark), value: 0, from, to });
    else if (dice) {
      const text = dice.toLowerCase().replaceAll(" ", "").replace(ANY_DASH, "-");
      tokens.push({ kind: "dice", text, value: 0, from, to });
    }
  }
  return { source, tokens, language };
}

/** The source of the tokens from `start` up to `end`. */
export function sourceOf({ source, tokens }: Input, start = 0, end = tokens.length): string {
  return end > start ? source.slice(tokens[start]?.from, tokens[end - 1]?.to) : "";
}

export function part(input: Input, start: number, end?: number): Input {
  return { source: input.source, tokens: input.tokens.slice(start, end), language: input.language };
}

export function isMark(token: Token | undefined, marks: string): boolean {
  return token?.kind === "mark" && marks.includes(token.text);
}

/** The source of the tokens on one line. */
export function textOf(input: Input, start?: number, end?: number): string {
  return sourceOf(input, start, end).replace(/\s+/g, " ");
}

/** What stands between a token and the one before it. */
export function gapBefore({ source, tokens }: Input, at: number): string {
  return source.slice(tokens[at - 1]?.to ?? 0, tokens[at]?.from);
}

/** The input without the tokens from `start` up to `end`. */
export function without(input: Input, { start, end }: { start: number; end: number }): Input {
  return { ...input, tokens: input.tokens.toSpliced(start, end - start) };
}
