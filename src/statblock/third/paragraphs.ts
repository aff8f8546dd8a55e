import type { Nature } from "../../rules/engine/pieces.ts";
import { after, alt, bracketed, brackets, before, mark, opt, type Parser, seq, split } from "../grammar/parser.ts";
import { gapBefore, type Input, isMark, part, sourceOf } from "../grammar/tokens.ts";
import { statements } from "../statements.ts";
import { ABILITY_KIND } from "../words/abilities.ts";
import { FIGURE } from "../words/figures.ts";
import { CASTING } from "../words/spells.ts";
import { COMMON, NATURE } from "../words/common.ts";

export interface Paragraph {
  name: Input;
  nature: Nature | undefined;
  text: Input;
  /** Later paragraphs of the same name. */
  more?: Input[];
}

/** `length` is the name's, in tokens. */
interface Heading {
  length: number;
  nature?: Nature;
}

const LONGEST_NAME = 9;
const LONGEST_FRENCH_NAME = 7;
const tag = before(bracketed(before(NATURE, opt(after(COMMON.or, NATURE)))), opt(mark(":.")));

/** Offers each end of a name that stays on one line, until `close` takes one. */
function named<T>(most: number, close: Parser<T>): Parser<{ length: number; closing: T }> {
  return (input, at) => {
    if (input.tokens[at]?.kind !== "word") return undefined;
    for (let next = at + 1; next <= at + most && next < input.tokens.length; next++) {
      const match = close(input, next);
      if (match) return { value: { length: next - at, closing: match.value }, end: match.end };
      if (isMark(input.tokens[next], ".;()") || gapBefore(input, next).includes("\n")) return undefined;
    }
    return undefined;
  };
}

const tagged = named(LONGEST_NAME, tag);
const beforeColon = named(LONGEST_NAME, seq(opt(brackets), mark(":")));
const beforeStop = named(LONGEST_FRENCH_NAME, seq(opt(brackets), mark(".")));

/** "Poison (Ex):". */
export const taggedHeading: Parser<Heading> = (input, at) => {
  const match = tagged(input, at);
  return match && { value: { length: match.value.length, nature: match.value.closing }, end: match.end };
};

function isCapital(input: Input, at: number): boolean {
  return /^\p{Lu}/u.test(sourceOf(input, at, at + 1));
}

/** An immunity on a line of its own, among a family's traits, is no heading for the next line. */
function isListItem(input: Input, start: number, end: number): boolean {
  const isAlone =
    isMark(input.tokens[end - 1], ".") && end < input.tokens.length && gapBefore(input, end).includes("\n");
  const said = isAlone ? statements(input, start) : undefined;
  return said?.end === end - 1 && said.value.every(({ is }) => is === "immunity");
}

/** "Spells:", the French "Sorts.", or a well-known name that runs straight into its first sentence. */
const plainHeading: Parser<Heading> = (input, at) => {
  const marked = (input.language === "fr" ? beforeStop(input, at) : undefined) ?? beforeColon(input, at);
  if (marked && isListItem(input, at, marked.end)) return undefined;
  if (marked && marked.end < input.tokens.length) {
    const { length } = marked.value;
    // A bracket after the name is part of the text.
    return { value: { length }, end: marked.end === at + length + 1 ? marked.end : at + length };
  }
  const known = alt(ABILITY_KIND, CASTING.spells)(input, at);
  const runsIn = known && /^\p{Lu}(?:\p{Ll}| \p{Ll})/u.test(sourceOf(input, known.end, known.end + 2));
  return runsIn ? { value: { length: known.end - at }, end: known.end } : undefined;
};

function headingAt(input: Input, at: number, hasCapitals: boolean): ReturnType<Parser<Heading>> {
  const isBulleted = isMark(input.tokens[at - 1], "•-");
  const first = isBulleted ? at - 1 : at;
  const newLine = first === 0 || gapBefore(input, first).includes("\n");
  const closed = first === 0 || isMark(input.tokens[first - 1], '.?:)”"»');
  if (!newLine && !isMark(input.tokens[at - 1], ".")) return undefined;
  if (hasCapitals && !isCapital(input, at)) return undefined;
  return (
    taggedHeading(input, at) ??
    ((newLine && closed) || before(FIGURE.noAbility, mark(":"))(input, at) ? plainHeading(input, at) : undefined)
  );
}

/** The paragraphs that have a heading. Lines with none go with the paragraph above. */
export function readParagraphs(prose: Input): Paragraph[] {
  const hasCapitals = /\p{Lu}/u.test(sourceOf(prose));
  const found: (Heading & { start: number; end: number })[] = [];
  for (let at = 0; at < prose.tokens.length; at++) {
    const heading = prose.tokens[at]?.kind === "word" ? headingAt(prose, at, hasCapitals) : undefined;
    if (!heading) continue;
    found.push({ ...heading.value, start: at, end: heading.end });
    at = heading.end;
  }
  return found.map(({ start, length, end, nature }, index) => {
    const text = part(prose, end, found[index + 1]?.start);
    return {
      name: part(prose, start, start + length),
      nature,
      text: isMark(text.tokens.at(-1), "•-") ? part(text, 0, -1) : text,
    };
  });
}

export function sentencesOf(input: Input): Input[] {
  return split(input, mark("."));
}
