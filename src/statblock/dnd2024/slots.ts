import * as WORDS from "./words/parts.ts";
import { amount as diceOrCount, count, distance, duration, integer } from "../grammar/measures.ts";
import {
  after,
  ahead,
  alt,
  as,
  before,
  bracketed,
  brackets,
  dice,
  digits,
  listOf,
  longest,
  many,
  map,
  mark,
  not,
  opt,
  parseAll,
  type Parser,
  seq,
} from "../grammar/parser.ts";
import { templates } from "../grammar/template.ts";
import { sourceOf } from "../grammar/tokens.ts";
import { ABILITY, COMMON, CONDITION, DAMAGE_TYPE, LENGTH_UNIT, SIZE } from "../words/common.ts";
import { abilityName, anyWord, ownName } from "./prose.ts";
import { CREATURE_TYPE, HEADER, MOVEMENT, SKILL, SUBTYPE } from "./words/header.ts";
import { TESTS } from "./words/heads.ts";

const { PART, FLAG } = WORDS;

function listed<T>(item: Parser<T>, lead: Parser<unknown> = PART.of): Parser<T[]> {
  return listOf(item, seq(alt(seq(opt(mark(",")), PART.nor), mark(",")), opt(after(not(item), lead))));
}

const ownNoun = alt(before(ownName, not(PART.damage)), after(not(PART.notSelf), before(anyWord, opt(ownName))));
/** A creature with a name of its own takes no article. */
const self = as(alt(seq(PART.the, ownNoun), before(ownName, not(PART.damage))), true);
const ofSelf = as(seq(PART.ofThe, ownNoun), true);

/** "7 (2d6)" is its dice. */
const amount = alt(after(digits, bracketed(dice)), diceOrCount);
export const damageType: Parser<string> = alt(DAMAGE_TYPE, HEADER.poison);

export interface Damage {
  amount: string;
  /** "chosen" where it is left to a choice. */
  type: string | undefined;
}

const damage: Parser<Damage> = alt(
  map(seq(amount, damageType, PART.damage), ([amount, type]) => ({ amount, type })),
  map(seq(amount, PART.damage, opt(PART.of), damageType), ([amount, , , type]) => ({ amount, type })),
  map(seq(amount, PART.damage, PART.chosenType, many(anyWord, 6)), ([amount]) => ({ amount, type: "chosen" })),
);

const decimal = map(seq(digits, opt(after(mark(",."), digits))), ([whole, part = 0]) => Number(`${whole}.${part}`));

/** "20/60 ft." has one unit for both. */
const span: Parser<{ normal: number; long?: number }> = (input, at) => {
  const pair = seq(decimal, mark("/"))(input, at);
  const [figure, long] = [pair && digits(input, pair.end), pair && distance(input, pair.end)];
  if (pair && figure?.value && long)
    return {
      value: { normal: Math.round((long.value * pair.value[0]) / figure.value), long: long.value },
      end: long.end,
    };
  return map(seq(distance, opt(after(mark("/"), distance))), ([normal, long]) => ({ normal, ...(long && { long }) }))(
    input,
    at,
  );
};

/** "20+ feet" is 20 at least. */
const feet = alt(
  distance,
  map(seq(digits, mark("+"), LENGTH_UNIT), ([value, , unit]) => (unit === "foot" ? value : undefined)),
);

export const conditionId: Parser<string> = alt(
  map(CONDITION, (id) => (id === "exhausted" ? "exhaustion" : id)),
  PART.invisible,
);

/** "type:undead", "subtype:elf". */
const kind = after(
  opt(PART.article),
  alt(
    map(CREATURE_TYPE, (id) => `type:${id}`),
    map(SUBTYPE, (id) => `subtype:${id}`),
  ),
);

const thing: Parser<string> = (input, at) => anyWord(input, at) && { value: sourceOf(input, at, at + 1), end: at + 1 };

const PLAIN = {
  ...{ n: count, level: count, lair: count, dc: digits, bonus: integer, amount, time: duration },
  ...{
    feet,
    width: distance,
    cost: distance,
    span,
    size: SIZE,
    other: SIZE,
    word: anyWord,
    shape: WORDS.SHAPE,
    edge: WORDS.EDGE,
  },
  ...{ ability: ABILITY, skill: SKILL, movement: MOVEMENT, mode: WORDS.MODE, side: WORDS.SIDE, name: abilityName },
  ...{ type: damageType, types: listed(damageType), damage, damages: listOf(damage, seq(opt(mark(",")), COMMON.plus)) },
  ...{ conditions: listed(conditionId), kinds: listed(kind), rests: listed(WORDS.REST), names: listed(abilityName) },
  ...{ self, ofSelf, selfs: as(alt(seq(self, PART.possessive), ofSelf), true) },
  ...{ it: alt(PART.pronoun, self), ofIt: alt(PART.ofPronoun, ofSelf) },
  ...{
    target: PART.target,
    targets: PART.targets,
    takes: PART.takes,
    hp: PART.hp,
    save: PART.save,
    article: PART.article,
  },
  ...{ ac: digits, immune: listed(damageType), remedy: WORDS.REMEDY, exposed: ahead(PART.exposed), thing },
  // "Grappled by it" is a clause of its own.
  states: before(listed(conditionId), not(PART.by)),
  rolls: listed(WORDS.ROLL, PART.toThe),
  common: listed(WORDS.COMMON_ACTION),
  times: map(WORDS.TIMES, Number),
  ...FLAG,
};

export interface Spell {
  name: string;
  level?: number;
  selfOnly?: boolean;
  lasts?: string;
  /** It is one of two castings. Only the first spell of its list may be both. */
  twice?: boolean;
  /** What stands in its brackets and was not understood. */
  unread?: string;
}

const LONGEST_SPELL = 9;
const spellNote = templates(PLAIN, WORDS.SPELL_NOTE);

/** Any words up to `stop`: only the compendia know which spells there are. */
export function spellUpTo(stop: Parser<unknown>): Parser<Spell> {
  const words = many(after(not(stop), alt(anyWord, mark("/'"))), LONGEST_SPELL);
  return (input, at) => {
    const end = words(input, at)?.end ?? at;
    if (end === at) return undefined;
    const spell = { name: sourceOf(input, at, end).replace(/\s+/g, " ") };
    const inside = brackets(input, end);
    const note = inside && parseAll(spellNote, inside.value);
    if (!inside) return { value: spell, end };
    const said = {
      ...(note?.is === "level" && { level: note.n }),
      ...(note?.is === "self" && { selfOnly: true }),
      ...(note?.is === "lasts" && { lasts: note.time }),
      ...(!note && { unread: sourceOf(inside.value) }),
    };
    // The figures of the casting are not a note on the last spell.
    return !note && /^(?:spell save|dd)/i.test(said.unread ?? "")
      ? { value: spell, end }
      : { value: { ...spell, ...said }, end: inside.end };
  };
}

const spell = spellUpTo(PART.afterSpell);
const either = alt(seq(opt(mark(",")), COMMON.or), mark(","));
const group = templates(PLAIN, WORDS.ATTACKS);
const groups = listOf(group, alt(seq(opt(mark(",")), COMMON.and), mark(",")));
const test = templates(PLAIN, TESTS);

const shapeWord = after(not(alt(PART.afterForm, SIZE)), anyWord);
const noun: Parser<string> = (input, at) => {
  const end = many(shapeWord, 4)(input, at)?.end ?? at;
  return end > at ? { value: sourceOf(input, at, end), end } : undefined;
};

/** What the templates of this game may name. */
export const SLOTS = {
  ...PLAIN,
  spells: listOf(spell, either),
  deeds: listOf(templates({ ...PLAIN, spell }, WORDS.DEED), either),
  forms: listOf(templates({ ...PLAIN, noun, speeds: brackets }, WORDS.FORM), either),
  words: listOf(noun, seq(alt(PART.nor, mark(",")), opt(PART.of))),
  whom: templates(PLAIN, WORDS.WHOM),
  /** "Three attacks: one with its bite and two with its claws" counts them twice. */
  attacks: longest(groups, after(seq(group, mark(":")), groups)),
  tests: listOf(test, seq(COMMON.and, opt(PART.if))),
};
