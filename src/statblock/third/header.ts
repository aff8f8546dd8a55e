import { type Ability, byAbility, type Size } from "../../rules/engine/creature.ts";
import type { ProfileInput } from "../../rules/engine/feature.ts";
import { toId } from "../../rules/engine/ids.ts";
import { InputError, list, type Message, msg, term } from "../../rules/engine/message.ts";
import { distance, fraction, integer, signed } from "../grammar/measures.ts";
import {
  after,
  alt,
  as,
  before,
  brackets,
  dice,
  digits,
  end,
  find,
  findAll,
  map,
  mark,
  not,
  opening,
  opt,
  type Parser,
  scan,
  seq,
  split,
} from "../grammar/parser.ts";
import { type Input, part, textOf } from "../grammar/tokens.ts";
import type { Printed } from "../printed.ts";
import { SAVE } from "../words/abilities.ts";
import { ABILITY, COMMON } from "../words/common.ts";
import { FIGURE, MOVEMENT } from "../words/figures.ts";
import { KNOWLEDGE, SKILL } from "../words/skills.ts";
import type { Dialect } from "./dialect.ts";
import type { Field } from "./labels.ts";
import type { Fields, Layout } from "./layout.ts";

export type Scores = Record<Ability, number | null>;

export interface Header {
  profile: ProfileInput & {
    type: string;
    subtypes: string[];
    size: Size;
    abilities: Scores;
    hitDice: number;
    reach: number;
  };
  printed: Printed;
}

const MAX_HIT_DICE = 1000;
const EXPECTED: Field[] = ["speed", "baseAttack", "saves", "challenge"];

export function lineName(field: string): Message {
  return term("Import.Line", field);
}

export function badLine(field: string, line: Input | undefined): InputError {
  return new InputError(msg("Import.badLine", { line: lineName(field), text: line ? textOf(line).slice(0, 80) : "" }));
}

function requireLines(fields: Fields): void {
  const given = { hitDice: fields.hitDice ?? fields.hp, ac: fields.ac, abilities: fields.scores };
  const missing = Object.entries(given).flatMap(([field, value]) => (value ? [] : [lineName(field)]));
  if (missing.length === 0) return;
  const key = missing.length === Object.keys(given).length ? "Import.noStatBlock" : "Import.missingLines";
  throw new InputError(msg(key, { lines: list(missing, "and") }));
}

/** "4d8+12", "1/2d8" or "1/4 d8". */
const hitDie = map(seq(opt(before(digits, mark("/"))), dice), ([over, text]) => {
  const [count = 0, sides = 0, bonus = 0] = text.split(/d|(?=[+-])/).map(Number);
  return { count: over === undefined ? count : over / (count || 1), sides, bonus };
});
/** "1,024" is two tokens. */
const large = map(
  seq(
    digits,
    opt(
      after(
        opt(mark(",")),
        map(digits, (value) => (value > 99 ? value : undefined)),
      ),
    ),
  ),
  ([high, low]) => (low === undefined ? high : high * 1000 + low),
);
const hitPoints = alt(
  before(large, FIGURE.hp),
  after(seq(FIGURE.hp, opt(mark(":"))), large),
  after(mark("("), before(large, mark(")"))),
);

function readHitDice({ hitDice, hp }: Fields, warnings: Message[]): { hitDice: number; hp: number } {
  const line = hitDice ?? (hp && split(hp, mark(";"))[0]);
  const rolled = line ? findAll(hitDie, line) : [];
  const stated =
    line && (find(before(digits, FIGURE.hitDice), line) ?? opening(before(digits, not(FIGURE.hp)), hitDice));
  // Digits before the dice are a count too large to be one.
  const count =
    line && find(seq(digits, dice), line) ? 0 : rolled.reduce((total, each) => total + each.count, 0) || stated;
  const printed = opening(large, hp) ?? (line && find(hitPoints, line));
  const average = rolled.reduce((total, each) => total + (each.count * (each.sides + 1)) / 2 + each.bonus, 0);
  const total = printed ?? Math.max(1, Math.floor(average));
  if (!count || count > MAX_HIT_DICE || total < 1 || total > 1e6 || (printed === undefined && rolled.length === 0))
    throw badLine("hitDice", line);
  if (printed === undefined) warnings.push(msg("Import.averageHp", { hp: total }));
  return { hitDice: count, hp: total };
}

function labelled<Id, T>(label: Parser<Id>, value: Parser<T>, line: Input | undefined): Map<Id, T> {
  return new Map((line ? findAll(seq(before(label, opt(mark(".:"))), value), line) : []).reverse());
}

function readScores(line: Input | undefined): Scores {
  const modest = map(digits, (value) => (value < 1000 ? value : undefined));
  const found = labelled(ABILITY, alt(modest, as(alt(COMMON.none, mark(","), end, not(not(ABILITY))), null)), line);
  return byAbility((ability) => {
    const score = found.get(ability);
    if (score === undefined) throw new InputError(msg("Import.noScore", { ability: ability.toUpperCase() }));
    return score;
  });
}

function readSaves(line: Input | undefined, warnings: Message[]): Record<string, number> {
  const found = labelled(SAVE, integer, line);
  for (const save of ["fort", "ref", "will"] as const)
    if (line && !found.has(save)) warnings.push(msg("Import.noLine", { line: lineName(save) }));
  return Object.fromEntries([...found].sort());
}

/** What follows the word "base" is the speed without armour. */
function readSpeeds(line: Input): Record<string, number> {
  const speeds: Record<string, number> = {};
  const worn = part(line, 0, scan(FIGURE.base, line)[0]?.start);
  const speed = seq(opt(before(MOVEMENT, opt(mark(".:")))), alt(distance, digits));
  for (const entry of split(worn, mark(",;"))) {
    for (const [mode = "land", feet] of findAll(alt(speed, as(brackets, [])), entry))
      if (feet !== undefined) speeds[mode] ??= feet;
  }
  return { land: 0, ...speeds };
}

const skillBonus = seq(SKILL, opt(brackets), opt(mark(",")), integer);

function skillsIn(
  [skill, subjects]: readonly [string, Input | undefined, ...unknown[]],
  { skillNames }: Dialect,
): string[] {
  const id = skillNames[skill] ?? skill;
  if (id === "knowledge")
    return (subjects ? findAll(KNOWLEDGE, subjects) : []).map((field) => skillNames[id + field] ?? id + field);
  if (!subjects || !["craft", "perform", "profession"].includes(id)) return [id];
  return find(FIGURE.any, subjects)
    ? []
    : split(subjects, mark(",")).map((each) => toId(`${id} ${textOf(each).toLowerCase()}`).slice(0, 64));
}

function readSkills({ skills: line, senses }: Fields, dialect: Dialect, warnings: Message[]): Record<string, number> {
  const skills: Record<string, number> = {};
  const unread: string[] = [];
  for (const entry of [senses, line].flatMap((each) => (each ? split(each, mark(",;")) : []))) {
    const found = findAll(alt(skillBonus, as(brackets, false)), entry).filter((each) => each !== false);
    const read = found.flatMap((each) => skillsIn(each, dialect).map((id) => [id, each[3]] as const));
    for (const [id, bonus] of read) if (dialect.abilityOfSkill(id)) skills[id] = bonus;
    const isListed = line?.tokens.some((token) => token === entry.tokens[0]) === true && !opening(COMMON.none, entry);
    if (isListed && !read.some(([id]) => dialect.abilityOfSkill(id))) unread.push(textOf(entry));
  }
  if (unread.length > 0) warnings.push(msg("Import.unreadSkills", { skills: list(unread) }));
  return skills;
}

function readReach({ reach, space }: Fields): number {
  const bare = as(
    before(
      map(digits, (value) => (value === 0 ? value : undefined)),
      not(mark(".,/")),
    ),
    0,
  );
  const second = space && find(after(seq(alt(distance, mark(")")), mark("/")), alt(distance, bare)), space);
  return opening(alt(distance, bare), reach) ?? second ?? 5;
}

/** "1/3", "0.5" or "7". */
const rating = alt(
  map(seq(digits, mark(".,"), digits), ([whole, , tenths]) => (whole === 0 ? Number(`0.${tenths}`) : undefined)),
  fraction,
);

/** The profile and the printed totals, but for Armor Class. Throws an InputError where the block has too little. */
export function readHeader({ fields, kind }: Layout, dialect: Dialect, warnings: Message[]): Header {
  requireLines(fields);
  for (const field of EXPECTED) if (!fields[field]) warnings.push(msg("Import.noLine", { line: lineName(field) }));
  if (!kind) warnings.push(msg("Import.noType"));
  const { size = "medium", type = "humanoid", subtypes = [] } = kind ?? {};
  const { hitDice, hp } = readHitDice(fields, warnings);
  return {
    profile: {
      ...{ size, type, subtypes, hitDice, abilities: readScores(fields.scores), reach: readReach(fields) },
      baseAttack: opening(integer, fields.baseAttack) ?? 0,
      ...(fields.speed && { speeds: readSpeeds(fields.speed) }),
      challenge: opening(rating, fields.challenge) ?? null,
    },
    printed: {
      hp,
      initiative: opening(integer, fields.initiative),
      grapple: opening(integer, fields.grapple) ?? opening(after(seq(integer, mark("/")), signed), fields.baseAttack),
      cmb: opening(integer, fields.cmb),
      cmd: opening(integer, fields.cmd),
      saves: readSaves(fields.saves, warnings),
      skills: readSkills(fields, dialect, warnings),
    },
  };
}
