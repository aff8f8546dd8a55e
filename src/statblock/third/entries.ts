import { toId } from "../../rules/engine/ids.ts";
import {
  after,
  ahead,
  alt,
  anyWord,
  before,
  brackets,
  digits,
  end,
  listOf,
  many,
  map,
  mark,
  not,
  opening,
  opt,
  parseAll,
  type Parser,
  seq,
  split,
} from "../grammar/parser.ts";
import { signed } from "../grammar/measures.ts";
import { type Input, part, textOf } from "../grammar/tokens.ts";
import { resistedEnergies, type Statement, statements, threats } from "../statements.ts";
import { COMMON } from "../words/common.ts";
import { DEFENCE } from "../words/defences.ts";
import { FIGURE } from "../words/figures.ts";
import { SKILL } from "../words/skills.ts";
import type { Field } from "./labels.ts";
import type { Fields } from "./layout.ts";

/** One item of a line such as Special Qualities. */
export interface Entry {
  text: string;
  words: Input;
  /** Undefined unless it is a defence, a sense or a named trait. */
  said: Statement[] | undefined;
  /** It says more than that, as "fast healing 2 (only in water)" does. */
  hasMore: boolean;
  /** The line that it stands on. */
  field: Field;
}

const separator = alt(mark(",;"), end);
const leads = many(alt(mark(",;."), COMMON.and), 3);
const noise = before(alt(COMMON.none, FIGURE.seeText, seq(SKILL, signed)), seq(opt(brackets), end));

/** A reduction whose way past is no material that the rules know. */
const oddReduction = map(
  seq(DEFENCE.reduction, opt(mark(":(")), digits, mark("/"), listOf(anyWord, not(mark(",;()")))),
  ([, , amount, , words]): Statement[] => [
    { is: "damageReduction", amount, ways: [[toId(words.join(" ")).slice(0, 64)]] },
  ],
);
const stated = before(statements, not(anyWord));
const anyStatement = alt(before(statements, ahead(alt(statements, COMMON.and))), stated);
/** A list may have lost its "resistance to". */
const bareResistance = before(resistedEnergies, ahead(separator));

function lengthOfItem(line: Input, start: number): number {
  let at = start;
  while (!separator(line, at)) at = brackets(line, at)?.end ?? at + 1;
  return at;
}

function entriesIn(line: Input, field: Field): Entry[] {
  const entries: Entry[] = [];
  for (let start = leads(line, 0)?.end ?? 0; start < line.tokens.length;) {
    const last = entries.at(-1)?.said?.[0]?.is;
    const goesOn =
      last === "immunity" && COMMON.and(line, start - 1) ? before(threats, ahead(separator)) : anyStatement;
    const known = alt(anyStatement, goesOn, bareResistance)(line, start);
    const odd = known ? undefined : alt(statements, oddReduction)(line, start);
    const isFigure = odd?.value.every((each) => "amount" in each || ("feet" in each && each.feet !== undefined));
    // After a figure, a word begins the next entry, whose comma was lost.
    const read =
      known ??
      (isFigure && line.tokens[(odd?.end ?? 0) - 1]?.kind === "number" && !FIGURE.limited(line, odd?.end ?? 0)
        ? odd
        : undefined);
    const isClean = read && alt(separator, COMMON.and, anyWord)(line, read.end);
    const stop = isClean ? read.end : lengthOfItem(line, start);
    const words = part(line, start, stop);
    const said = known?.value ?? (isFigure ? odd?.value : undefined);
    if (!opening(noise, words)) entries.push({ text: textOf(words), words, said, hasMore: !isClean, field });
    start = leads(line, Math.max(stop, start + 1))?.end ?? Infinity;
  }
  return entries;
}

/** Each item of "Immune fire, poison", read as if the label stood before it. */
function itemsIn(line: Input, field: Field, item: Parser<Statement[]>, label: string): Entry[] {
  const whole = field === "resist" ? parseAll(item, line) : undefined;
  if (whole) return [{ text: `${label} ${textOf(line)}`, words: line, said: whole, hasMore: false, field }];
  return split(line, mark(",;")).map((each) => {
    const words = part(each, after(COMMON.and, not(end))(each, 0)?.end ?? 0);
    const said = parseAll(alt(item, statements), words);
    return { text: `${label} ${textOf(words)}`, words, said, hasMore: false, field };
  });
}

/** The line with its label, which says what its figure is. */
function withLabel(line: Input, labels: readonly Input["tokens"][number][]): Input {
  return { ...line, tokens: [...labels, ...line.tokens] };
}

const LISTS: Field[] = ["specialAttacks", "qualities", "senses", "aura", "defences", "weakness"];

/** Every special attack, quality, defence and sense that the lines name. `labels` are the lines' own labels. */
export function readEntries(fields: Fields, labels: Fields): Entry[] {
  const afterHp = fields.hp ? split(fields.hp, mark(";")).slice(1) : [];
  const listed = (field: Field, item: Parser<Statement[]>): Entry[] => {
    const [line, label] = [fields[field], labels[field]];
    return line && label ? itemsIn(line, field, item, textOf(label).replace(/ ?:$/, "")) : [];
  };
  return [
    ...LISTS.flatMap((field) => (fields[field] ? entriesIn(fields[field], field) : [])),
    ...afterHp.flatMap((line) => entriesIn(line, "hp")),
    ...(["dr", "sr", "pr"] as const).flatMap((field) =>
      fields[field] ? entriesIn(withLabel(fields[field], labels[field]?.tokens ?? []), field) : [],
    ),
    ...listed("immune", before(threats, end)),
    ...listed("resist", resistedEnergies),
  ];
}
