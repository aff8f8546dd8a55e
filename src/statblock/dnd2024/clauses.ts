import { after, listOf, many, mark, opt, type Parser, seq } from "../grammar/parser.ts";
import { type Said, templates } from "../grammar/template.ts";
import { isMark, part, sourceOf } from "../grammar/tokens.ts";
import type { Prose } from "./prose.ts";
import { SLOTS, type Spell, spellUpTo } from "./slots.ts";
import { DEEDS, TRAITS } from "./words/deeds.ts";
import { EFFECTS, ENDS, LASTING } from "./words/effects.ts";
import { HABITS, SPELL_WAYS, WAYS } from "./words/habits.ts";
import { HEADS, LABELS, TARGETS } from "./words/heads.ts";
import { FLAG, PART } from "./words/parts.ts";
import { ASIDES, FATES } from "./words/victims.ts";

const TABLE = {
  ...LABELS,
  ...HEADS,
  ...ENDS,
  ...TRAITS,
  ...DEEDS,
  ...TARGETS,
  ...LASTING,
  ...EFFECTS,
  ...HABITS,
  ...WAYS,
  ...SPELL_WAYS,
  ...FATES,
  ...ASIDES,
};

/** What a few words of an ability say, in no language. */
export type Clause =
  | Exclude<Said<typeof SLOTS, typeof TABLE>, { is: "attack" }>
  | { is: "attack"; bonus: number; melee: boolean; ranged: boolean }
  | { is: "spells"; spells: Spell[] }
  | { is: "covenSpells"; spells: Spell[] };
export type ClauseOf<Id extends Clause["is"]> = Extract<Clause, { is: Id }>;
export type Test = ClauseOf<"if">["tests"][number];

export interface Sentence {
  text: string;
  clauses: Clause[];
  /** False where only its first clauses, or none, were understood. */
  whole: boolean;
}

const anyClause = templates(SLOTS, TABLE);
const label = templates(SLOTS, LABELS);
const joiners = many(PART.joiner, 3);
const spellList = seq(listOf(spellUpTo(label), mark(",")), opt(mark(",")));
const covenList = after(mark(":"), SLOTS.spells);
const LONGEST_SENTENCE = 60;

function says(parser: Parser<unknown>, input: Prose, from: number, to: number): boolean {
  return input.tokens.slice(from, to).some((_, index) => parser(input, from + index));
}

function readSentence(input: Prose): Sentence {
  const clauses: Clause[] = [];
  let at = 0;
  while (at < input.tokens.length && clauses.length < LONGEST_SENTENCE) {
    let match = anyClause(input, at);
    const joined = joiners(input, at)?.end ?? at;
    for (let next = at + 1; !match && next <= joined; next++) match = anyClause(input, next);
    if (!match) {
      if (joined === input.tokens.length) at = joined;
      else if (PART.proviso(input, joined) && clauses.length > 1) clauses.pop();
      break;
    }
    const { value, end } = match;
    if (value.is === "attack")
      clauses.push({ ...value, melee: says(FLAG.close, input, at, end), ranged: says(FLAG.ranged, input, at, end) });
    else clauses.push(value);
    const list = ["atWill", "daily", "slots"].includes(value.is) ? spellList(input, end) : undefined;
    if (list) clauses.push({ is: "spells", spells: list.value[0] });
    const shared = clauses[0]?.is === "coven" ? covenList(input, end) : undefined;
    if (shared) clauses.push({ is: "covenSpells", spells: shared.value });
    at = (list ?? shared)?.end ?? end;
  }
  return { text: sourceOf(input), clauses, whole: at >= input.tokens.length };
}

/** A sentence ends at a full stop, and before a label such as "Hit:", which may follow the stop of "ft.". */
export function readSentences(prose: Prose): Sentence[] {
  const { tokens } = prose;
  const sentences: Sentence[] = [];
  let [start, depth] = [0, 0];
  const close = (end: number): void => {
    if (end > start) sentences.push(readSentence({ ...prose, ...part(prose, start, end) }));
  };
  for (let at = 0; at < tokens.length; at++) {
    if (isMark(tokens[at], "(")) depth++;
    else if (isMark(tokens[at], ")")) depth = Math.max(0, depth - 1);
    if (depth > 0) continue;
    const opened = label(prose, at);
    if (!opened && !isMark(tokens[at], ".")) continue;
    close(at);
    start = opened ? at : at + 1;
    if (opened) at = opened.end - 1;
  }
  close(tokens.length);
  return sentences;
}
