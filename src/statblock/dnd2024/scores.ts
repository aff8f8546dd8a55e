import { ABILITIES, type Ability, modifierOf } from "../../rules/engine/creature.ts";
import { integer, signed } from "../grammar/measures.ts";
import {
  after,
  alt,
  bracketed,
  digits,
  find,
  many,
  map,
  mark,
  opt,
  type Parser,
  scan,
  seq,
} from "../grammar/parser.ts";
import type { Input } from "../grammar/tokens.ts";
import { anyWord } from "./prose.ts";
import { SCORE } from "./words/header.ts";

export interface Score {
  score: number;
  save: number | undefined;
}

const HIGHEST = 40;

function six<T>(parser: Parser<T>): Parser<T[]> {
  return map(many(parser, ABILITIES.length), (all) => (all.length === ABILITIES.length ? all : undefined));
}

/** The six names, then a row of scores, and perhaps rows of modifiers and saves. */
const rows = seq(
  six(SCORE),
  after(opt(anyWord), six(seq(digits, opt(bracketed(integer))))),
  opt(after(seq(opt(anyWord), six(integer), opt(anyWord)), six(integer))),
);

/** "Str 21 +5 +5", or "Str 21 (+5)". */
const run = seq(SCORE, opt(mark(":")), digits, opt(alt(bracketed(integer), signed)), opt(integer));

/** Those that are printed. A table that has slipped may name an ability twice: the fuller mention is taken. */
export function readScores(header: Input): Partial<Record<Ability, Score>> {
  const table = find(rows, header);
  if (table) {
    const [names, scores, saves] = table;
    return Object.fromEntries(names.map((name, index) => [name, { score: scores[index]?.[0], save: saves?.[index] }]));
  }
  const found: Partial<Record<Ability, Score>> = {};
  for (const [ability, , score, modifier, save] of scan(run, header).map(({ value }) => value)) {
    if (score > HIGHEST || found[ability]?.save !== undefined) continue;
    const fits = modifier === modifierOf(score);
    if (fits || !found[ability]) found[ability] = { score, save: modifier === undefined ? undefined : save };
  }
  return found;
}
