import type { Size } from "../../rules/engine/creature.ts";
import { toId } from "../../rules/engine/ids.ts";
import { after, alt, brackets, many, map, mark, opening, opt, type Parser, seq, split } from "../grammar/parser.ts";
import {
  gapBefore,
  type Input,
  isMark,
  type Language,
  part,
  sourceOf,
  textOf,
  type Token,
  tokenise,
} from "../grammar/tokens.ts";
import { SIZE } from "../words/common.ts";
import { ALIGNMENT, CREATURE_TYPE, FIGURE, SUBTYPE } from "../words/figures.ts";
import { LAYOUT } from "../words/labels.ts";
import { type Field, findLabels, type Label } from "./labels.ts";
import { type Paragraph, readParagraphs, taggedHeading } from "./paragraphs.ts";

export type Fields = Partial<Record<Field, Input>>;

export interface Kind {
  size: Size;
  type: string;
  subtypes: string[];
  /** The later layouts print it beside the size. */
  alignment: string | undefined;
}

/** A block sorted into its parts. None is understood yet. */
export interface Layout {
  name: string | undefined;
  kind: Kind | undefined;
  fields: Fields;
  /** Each line's label, as printed. */
  labels: Fields;
  paragraphs: Paragraph[];
  /** Everything that is no labelled line. */
  prose: Input;
}

const MOST_NAME_LENGTH = 100;
const NO_VALUE: Label["field"][] = ["plain", "statistics", "tactics", "prose", "spellList"];

const subtypes = map(many(brackets, 1), (all) =>
  all
    .flatMap((inside) => split(inside, mark(",")))
    .map((each) => opening(SUBTYPE, each) ?? toId(textOf(each).toLowerCase()).slice(0, 64))
    .filter(Boolean),
);

/** "NG Medium outsider (native)" or "Extérieur (natif) de taille M, NB". */
const kindLine: Parser<Kind> = alt(
  map(seq(opt(ALIGNMENT), SIZE, opt(FIGURE.sized), CREATURE_TYPE, subtypes), ([alignment, size, , type, all]) => ({
    ...{ size, type, subtypes: all, alignment },
  })),
  map(
    seq(
      CREATURE_TYPE,
      subtypes,
      opt(mark(",")),
      opt(FIGURE.sized),
      SIZE,
      subtypes,
      opt(after(opt(mark(",")), ALIGNMENT)),
    ),
    ([type, first, , , size, second, alignment]) => ({ size, type, subtypes: [...first, ...second], alignment }),
  ),
);

/** A name may end in a size or a type, so one that opens its line or clause comes first. */
function kindIn(top: Input): { start: number; value: Kind } | undefined {
  const opens = (at: number): boolean =>
    at === 0 || isMark(top.tokens[at - 1], ";:") || /[\n\t]/.test(gapBefore(top, at));
  const found = top.tokens.flatMap((_, start) => {
    const value = kindLine(top, start)?.value;
    return value ? [{ start, value }] : [];
  });
  return found.findLast(({ start }) => opens(start)) ?? found.at(-1);
}

function linesIn(input: Input): Input[] {
  const starts = [...input.tokens.keys()].filter((at) => at === 0 || gapBefore(input, at).includes("\n"));
  return starts.map((start, index) => part(input, start, starts[index + 1]));
}

/** The nearest line above the figures that is no sentence, with the line that it wraps from. */
function nameIn(top: Input): string | undefined {
  const lines = linesIn(top)
    .map((line) => part(line, LAYOUT.nameLabel(line, 0)?.end ?? 0))
    .filter((line) => !opening(LAYOUT.typeLabel, line))
    .map((line) => textOf(line).replace(/ ?[:;(–—-]$/, ""))
    .filter(Boolean);
  const index = lines.findLastIndex((line) => line.length <= MOST_NAME_LENGTH && !/\p{L}{4}[.!?]$/u.test(line));
  const [above = "", name] = [lines[index - 1], lines[index]];
  return name && (above.endsWith(",") ? `${above} ${name}` : name);
}

function runsOn(value: Input, depth: number, line: Input): boolean {
  const last = value.tokens.length - 1;
  if (taggedHeading(line, 0)) return false;
  if (last < 0 || depth > 0 || isMark(value.tokens[last], ",;/+") || LAYOUT.joins(value, last)) return true;
  const text = sourceOf(line);
  return /^[\p{Ll}\d(+–−]/u.test(text) && !(text.length > 60 && text.endsWith("."));
}

/** How many tokens are a label's value, and not the prose after it. Between two labels, only a blank line ends one. */
function lengthOf(text: Input, isLast: boolean): number {
  let [length, depth] = [0, 0];
  for (const line of linesIn(text).slice(0, 60)) {
    const adjoins = !isLast && !/\n\s*\n/.test(gapBefore(text, length));
    if (length > 0 && !adjoins && !runsOn(part(text, 0, length), depth, line)) break;
    for (const token of line.tokens) depth += Number(isMark(token, "(")) - Number(isMark(token, ")"));
    length += line.tokens.length;
  }
  return length;
}

function trimmed(value: Input): Input {
  return part(value, 0, value.tokens.findLastIndex((token) => !isMark(token, ",;.")) + 1);
}

/** Sorts a block's cleaned lines into its name, its labelled lines and its paragraphs. */
export function readLayout(lines: readonly string[], language: Language): Layout {
  const source = lines
    .join("\n")
    .replace(/(?<=\p{L}-)\n(?=\p{L})/gu, "")
    .replace(/[,;.]{4,}/g, ".");
  const input = tokenise(source, language);
  const labels = findLabels(input);
  const [fields, printed]: [Fields, Fields] = [{}, {}];
  const passages: Input[] = [];
  const lists: Paragraph[] = [];
  for (const [index, { field, start, end }] of labels.entries()) {
    const next = labels[index + 1];
    const text = part(input, end, next?.start);
    const length = NO_VALUE.includes(field)
      ? 0
      : lengthOf(text, !next || (next.field === "prose" && next.end === next.start));
    if (field === "spellList") lists.push(listIn(text));
    else if (field !== "tactics") passages.push(part(text, length));
    if (NO_VALUE.includes(field)) continue;
    fields[field as Field] ??= trimmed(part(text, 0, length));
    printed[field as Field] ??= part(input, start, end);
  }

  const figures = labels.find(({ field }) => !["challenge", "xp", "source", "alignment"].includes(field));
  const kind = kindIn(part(input, 0, figures?.start));
  const name = nameIn(part(input, 0, Math.min(kind?.start ?? Infinity, labels[0]?.start ?? 0)));
  const paragraphs = [...lists, ...passages.flatMap(readParagraphs)];
  return {
    name,
    kind: kind?.value,
    fields,
    labels: printed,
    paragraphs,
    prose: { ...input, tokens: new Array<Token>().concat(...passages.map(({ tokens }) => tokens)) },
  };
}

function listIn(text: Input): Paragraph {
  const open = text.tokens.findIndex((token) => isMark(token, "("));
  return { name: part(text, 0, open), nature: undefined, text: part(text, open) };
}
