import { distance, integer, signed } from "../grammar/measures.ts";
import {
  after,
  ahead,
  alt,
  anyWord,
  dice,
  digits,
  end,
  many,
  mark,
  not,
  opt,
  type Parser,
  seq,
  soon,
} from "../grammar/parser.ts";
import { gapBefore, type Input, isMark, sourceOf } from "../grammar/tokens.ts";
import type { IdOf } from "../grammar/vocabulary.ts";
import { SAVE } from "../words/abilities.ts";
import { ABILITY, COMMON } from "../words/common.ts";
import { MOVEMENT } from "../words/figures.ts";
import { LABEL, LAYOUT, SECTION } from "../words/labels.ts";
import { SPELL_LIST } from "../words/spells.ts";
import { casterLevel } from "./delivery.ts";
import { taggedHeading } from "./paragraphs.ts";

export type Field = IdOf<typeof LABEL>;

/** Where a line's label stands, in tokens. */
export interface Label {
  field: Field | IdOf<typeof SECTION> | "spellList";
  start: number;
  end: number;
}

const number = alt(digits, dice);
const figure = alt(integer, COMMON.none);
// French "vol" is both Will and a fly speed.
const saves = seq(SAVE, opt(mark(".:")), not(distance), figure, soon(SAVE, 16));
const scores = seq(ABILITY, opt(mark(".:")), opt(figure), soon(ABILITY, 8));
const attack = soon(alt(signed, after(mark("("), number)), 16);

/** How a value begins. A label with no row here may be followed by anything. */
// prettier-ignore
const BEGINS: Partial<Record<Field, Parser<unknown>>> = {
  hitDice: number, hp: digits, initiative: figure, speed: alt(figure, MOVEMENT), ac: after(opt(LABEL), integer),
  baseAttack: figure, grapple: figure, cmb: figure, cmd: figure, melee: attack, ranged: attack, damage: soon(dice, 5),
  space: digits, reach: digits, dr: digits, sr: digits, pr: digits, saves, scores, challenge: figure, xp: digits,
  resist: soon(digits, 8),
};

/** Labels of the later layouts. In 3.5's first, they are words within the lines given here. */
// prettier-ignore
const GIVES_WAY_TO: Partial<Record<Field, Field[]>> = {
  melee: ["attack", "fullAttack"], ranged: ["attack", "fullAttack"], grapple: ["attack", "fullAttack"],
  damage: ["space", "specialAttacks", "qualities", "fullAttack", "melee"], reach: ["specialAttacks", "qualities"],
  attack: ["melee", "ranged", "qualities"], fullAttack: ["melee", "qualities"], hitDice: ["hp"],
  hp: ["specialAttacks", "qualities"], source: ["ac"], xp: ["ac"],
  ...Object.fromEntries(
    ["senses", "aura", "immune", "resist", "weakness", "dr", "sr", "pr"].map((field) => [field, ["specialAttacks", "qualities"]]),
  ),
};
/** These may follow another value with no line break or semicolon. */
const ANYWHERE: Field[] = ["cmb", "cmd", "grapple", "reach", "challenge", "dr", "sr", "xp"];
/** These may come after the paragraphs. */
const LATE: Field[] = ["skills", "feats", "hitDice", "ac", "scores"];

const listHeading = seq(soon(SPELL_LIST, 5), opt(anyWord), opt(anyWord), mark("("), ahead(casterLevel));
const anyLabel = seq(many(anyWord, 3), mark(":"));
const notProse = not(soon(LAYOUT.tells, 12));

function startsLine(input: Input, at: number): boolean {
  return at === 0 || end(input, at) !== undefined || gapBefore(input, at).includes("\n");
}

function isLower(input: Input, at: number): boolean {
  return /^\p{Ll}/u.test(sourceOf(input, at, at + 1));
}

/** Finds each label once: at the start of a line or clause, or before a colon. */
class Finder {
  readonly labels: Label[] = [];
  readonly #seen = new Set<Label["field"]>();
  /** In a text with no capitals, a small letter does not show that a line is wrapped. */
  readonly #hasCapitals: boolean;
  #inProse = false;

  constructor(private readonly input: Input) {
    this.#hasCapitals = /\n\p{Lu}/u.test(input.source);
    let depth = 0;
    for (let at = 0; at < input.tokens.length; at++) {
      const token = input.tokens[at];
      if (isMark(token, "(")) depth++;
      if (isMark(token, ")")) depth = Math.max(0, depth - 1);
      if (token?.kind !== "word") continue;
      const label = this.#labelAt(at, depth > 0);
      if (!label) continue;
      this.labels.push(label);
      this.#seen.add(label.field);
      this.#inProse = label.field === "prose" || (this.#inProse && label.field !== "plain");
      at = label.field === "spellList" ? at : Math.max(at, label.end - 1);
      depth = 0;
    }
  }

  #heading(start: number): Label | undefined {
    const { input } = this;
    const isFresh = !this.#hasCapitals || !isLower(input, start);
    if (this.#seen.has("scores") && taggedHeading(input, start) && !LABEL(input, start))
      return { field: "prose", start, end: start };
    const section = SECTION(input, start);
    if (section && startsLine(input, section.end) && !this.#isLabelAbove(start, section)) {
      if (section.value === "prose" ? this.#seen.has("scores") : isFresh)
        return { field: section.value, start, end: section.end };
    }
    const list = isFresh && this.#seen.has("ac") ? listHeading(input, start) : undefined;
    const isOneLine = list && !sourceOf(input, start, list.end - 1).includes("\n");
    return isOneLine ? { field: "spellList", start, end: start } : undefined;
  }

  /** Some books print Ecology after the special abilities. */
  #resumes(start: number): Label | undefined {
    const section = SECTION(this.input, start);
    const isHeading =
      section?.value === "plain" && startsLine(this.input, section.end) && LABEL(this.input, section.end);
    return isHeading && isHeading.value === "environment" ? { field: "plain", start, end: section.end } : undefined;
  }

  /** French 3.5 has "Attaque" and "Particularités" as labels, which a paste may leave alone on their lines. */
  #isLabelAbove(start: number, section: { end: number }): boolean {
    return this.#seen.has("hitDice") && LABEL(this.input, start)?.end === section.end;
  }

  /** An unknown label just under "Attack", with attacks after it, is "Full Attack" mistyped. */
  #misspelled(start: number): Label | undefined {
    const isDue = this.labels.at(-1)?.field === "attack" && !this.#seen.has("fullAttack");
    const label = isDue ? anyLabel(this.input, start) : undefined;
    if (!label || sourceOf(this.input, start, label.end).includes("\n")) return undefined;
    return attack(this.input, label.end) && { field: "fullAttack", start, end: label.end };
  }

  #labelAt(start: number, bracketed: boolean): Label | undefined {
    const { input } = this;
    const newLine = startsLine(input, start);
    const heading = !newLine ? undefined : this.#inProse ? this.#resumes(start) : this.#heading(start);
    if (heading) return heading;
    const opens = newLine || isMark(input.tokens[start - 1], ";") || gapBefore(input, start).includes("\t");
    const named = LABEL(input, start);
    const bare = !named && opens ? (saves(input, start) ? "saves" : scores(input, start) && "scores") : undefined;
    let field: Field | undefined = named?.value ?? bare;
    if (!field) return newLine ? this.#misspelled(start) : undefined;
    const colon = named && isMark(input.tokens[named.end], ":");
    const label = { start, end: (named?.end ?? start) + (colon ? 1 : 0) };
    const last = this.labels.at(-1)?.field;
    if (field === "attack" && colon && last === "attack") field = "fullAttack";
    if (!this.#isOpen(field, last, newLine) || (this.#inProse && !(opens && colon))) return undefined;

    const begins = BEGINS[field];
    const isWord = this.#hasCapitals && isLower(input, start) && field !== "hp";
    if (bracketed && (isWord || !newLine || field === "hp")) return undefined;
    if (isWord && !(newLine && (colon === true || (begins && !this.#isWrapped(start))))) return undefined;
    // "Skill Focus" may open a wrapped line of feats.
    if (field === "skills" && !colon && /^skill$/i.test(sourceOf(input, start, start + 1))) return undefined;
    if (!opens && !colon && !ANYWHERE.includes(field)) return undefined;
    if (!opens && !colon && field === "challenge" && this.labels.length > 0) return undefined;
    const check = field === "skills" || field === "feats" ? notProse : begins;
    const isSentence = isMark(input.tokens[label.end], ".") && !begins;
    return !isSentence && (!check || check(input, label.end)) ? { field, ...label } : undefined;
  }

  /** A small letter at the start of a line carries on the line above, unless the block's labels have small letters too. */
  #isWrapped(start: number): boolean {
    const { input } = this;
    const last = this.labels.findLast(({ field }) => field !== "hp");
    return isMark(input.tokens[start - 1], ",;(") || (last !== undefined && !isLower(input, last.start));
  }

  #isOpen(field: Field, last: Label["field"] | undefined, newLine: boolean): boolean {
    // Tactics quote other figures, which are not the creature's.
    if (last === "tactics" && !(newLine && field === "scores")) return false;
    if (this.#inProse && !LATE.includes(field)) return false;
    if (this.#seen.has(field)) return field === "possessions" && last === field;
    return !GIVES_WAY_TO[field]?.some((other) => this.#seen.has(other));
  }
}

export function findLabels(input: Input): Label[] {
  return new Finder(input).labels;
}
