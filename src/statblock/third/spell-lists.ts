import { ordinal, signed } from "../grammar/measures.ts";
import {
  after,
  ahead,
  scan,
  alt,
  anyWord,
  as,
  before,
  brackets,
  digits,
  find,
  map,
  mark,
  not,
  opening,
  opt,
  parseAll,
  type Parser,
  seq,
} from "../grammar/parser.ts";
import { gapBefore, type Input, isMark, part, sourceOf, textOf, tokenise } from "../grammar/tokens.ts";
import type { IdOf } from "../grammar/vocabulary.ts";
import { PROSE } from "../words/abilities.ts";
import { COMMON, TIME_UNIT } from "../words/common.ts";
import { LONG_PERIOD, POWER } from "../words/powers.ts";
import { CASTING, METAMAGIC } from "../words/spells.ts";
import { casterLevel, howOften } from "./delivery.ts";

/** What heads one part of a list. */
export interface Group {
  /** A spell or power level. */
  level?: number;
  /** Left out, at will. For a level, its slots. */
  uses?: number;
  /** The printed frequency, where it is not by the day. */
  oddPeriod?: string;
  /** It has one use in this time. */
  every?: string;
  /** The spells under this heading share that use. */
  shared?: boolean;
  constant?: boolean;
}

export interface Listed extends Group {
  name: string;
  /** What stands in brackets after it. */
  detail: Input | undefined;
  /** It comes with a metamagic feat. */
  altered: IdOf<typeof METAMAGIC> | undefined;
}

const MOST_SPELLS = 200;
const LONGEST_NAME = 9;

const often: Parser<Group> = (input, at) => {
  const match = seq(howOften, PROSE.per, alt(TIME_UNIT, LONG_PERIOD))(input, at);
  if (!match) return alt(as(CASTING.atWill, {}), as(CASTING.constant, { constant: true }))(input, at);
  const [uses, , unit] = match.value;
  if (uses === 1 && unit !== "day" && unit !== "round")
    return { value: { every: unit.includes(" ") ? unit : `1 ${unit}` }, end: match.end };
  const oddPeriod = unit === "day" ? undefined : textOf(input, at, match.end);
  return { value: unit === "round" ? {} : { uses, ...(oddPeriod && { oddPeriod }) }, end: match.end };
};
const slots = map(brackets, (inside) =>
  parseAll(
    alt(
      often,
      map(digits, (uses): Group => ({ uses })),
    ),
    inside,
  ),
);
const level: Parser<Group> = map(seq(opt(PROSE.level), ordinal, opt(PROSE.level), opt(slots)), ([, value, , per]) =>
  value <= 9 ? { ...per, level: value } : undefined,
);
const heading = map(
  seq(alt(often, level), opt(brackets), opt(mark(":-")), opt(before(POWER.oneOf, opt(mark(":"))))),
  ([group, , , oneOf]): Group | undefined => (!oneOf ? group : group.every ? { ...group, shared: true } : undefined),
);
/** A figure that touches the word before it is a raised one, as in "animate dead4th". */
const head: Parser<Group> = (input, at) =>
  (input.tokens[at - 1]?.kind === "word" && gapBefore(input, at) === "") || after(digits, COMMON.further)(input, at)
    ? undefined
    : heading(input, at);
const itemBreak = mark(",;");
/** French joins the last two with "et", which is also in "création de nourriture et d'eau". */
const frenchBreak = before(COMMON.and, not(COMMON.of));
/** The full stop of "trans. mud to rock" ends nothing. */
const fullStop: Parser<string> = (input, at) =>
  /^\p{Ll}/u.test(sourceOf(input, at + 1, at + 2)) && /\p{Lu}/u.test(input.source) ? undefined : mark(".")(input, at);
const stop = alt(fullStop, CASTING.notes, casterLevel);

function itemOf(words: Input): Omit<Listed, keyof Group> | undefined {
  const start = opening(COMMON.and, words) ? 1 : 0;
  const open = words.tokens.findIndex((token) => isMark(token, "("));
  const named = part(words, start, open < 0 ? undefined : open);
  if (!opening(anyWord, named) || named.tokens.length > LONGEST_NAME) return undefined;
  const lead = METAMAGIC(named, 0);
  const tail = named.tokens.findIndex((_, at) => at > 0 && METAMAGIC(named, at));
  const bare = part(named, lead?.end ?? 0, tail < 0 ? undefined : tail);
  // A raised letter that marks a domain or bonus spell comes out of a paste as a plain one.
  const name = textOf(bare).replace(/(?<=\p{Ll}| [IVX]{1,4}) ?[DBS]$|\d(?:st|nd|rd|th|er?)$/u, "");
  const altered = (lead ?? METAMAGIC(named, tail))?.value;
  return name ? { name, altered, detail: open < 0 ? undefined : brackets(words, open)?.value } : undefined;
}

/** A paragraph may hold several lists, each from the start of a sentence and with its own caster level. */
export function listsIn(text: Input): Input[] {
  const starts = [0, ...scan(after(mark("."), ahead(often)), text).map(({ end }) => end)];
  return text.language === "fr" ? [text] : starts.map((start, index) => part(text, start, starts[index + 1]));
}

/** "At will—a, b (DC 13); 1/day—c" or "1st (4/day)—a". French 3.5 puts each frequency after its spells. */
export function readSpellList(text: Input): { listed: Listed[]; isWhole: boolean; rest: Input } {
  const first = seq(opt(brackets), opt(mark(":.;")), opt(seq(CASTING.concentration, signed)))(text, 0)?.end ?? 0;
  const trails = !head(text, first);
  const listed: Listed[] = [];
  let [group, waiting, start, isWhole] = [undefined as Group | undefined, [] as Input[], first, true];
  const flush = (): void => {
    for (const words of waiting) {
      const item = group && itemOf(words);
      if (item) listed.push({ ...group, ...item });
      else isWhole = false;
    }
    waiting = [];
  };
  for (let at = first; at <= text.tokens.length && listed.length < MOST_SPELLS;) {
    const isLast = at === text.tokens.length || stop(text, at) !== undefined;
    const next = isLast ? undefined : (trails ? often : head)(text, at);
    const gap = next ?? itemBreak(text, at) ?? (trails ? frenchBreak(text, at) : undefined);
    if (!gap && !isLast) {
      at = brackets(text, at)?.end ?? at + 1;
      continue;
    }
    const words = part(text, start, at);
    // A bracket after a trailing frequency is about the spells before it.
    if (at > start && !(trails && parseAll(brackets, words))) waiting.push(words);
    if (next && trails) group = next.value;
    if (next ?? (isLast && !trails)) flush();
    if (next) group = next.value;
    start = gap?.end ?? at;
    if (!gap) break;
    at = start;
  }
  const isSentence = listed.some(({ name }) => find(CASTING.can, tokenise(name, text.language)));
  const isProse =
    isSentence ||
    (trails && (text.language === "en" || !isWhole || find(CASTING.can, part(text, 0, start)) !== undefined));
  return {
    listed: isProse ? [] : listed,
    isWhole: isWhole && waiting.length === 0 && listed.length < MOST_SPELLS,
    rest: part(text, start),
  };
}
