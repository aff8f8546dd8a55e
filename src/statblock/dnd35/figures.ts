import { abilityOfSkill } from "../../rules/dnd35/skills.ts";
import { ABILITIES, type Ability, byAbility, SIZES } from "../../rules/engine/creature.ts";
import type { ProfileInput } from "../../rules/engine/feature.ts";
import { toId } from "../../rules/engine/ids.ts";
import { InputError, list, type Message, msg, term } from "../../rules/engine/message.ts";
import type { Printed } from "../printed.ts";
import { entriesOf, numberIn, splitOutside } from "../text.ts";
import type { Field, Fields, Layout } from "./layout.ts";

export type Scores = Record<Ability, number | null>;

export interface Header {
  profile: ProfileInput & { type: string; subtypes: string[]; abilities: Scores; hitDice: number; reach: number };
  printed: Printed;
}

const MAX_HIT_DICE = 1000;
const OLDER_TYPES: Record<string, string> = { beast: "magicalBeast", shapechanger: "aberration" };

function lineName(field: string): Message {
  return term("Import.Line", field);
}

function requireLines(fields: Fields): void {
  const given = { hitDice: fields.hitDice ?? fields.hp, ac: fields.ac, abilities: fields.abilities };
  const missing = Object.entries(given).flatMap(([field, value]) => (value ? [] : [lineName(field)]));
  if (missing.length === 0) return;
  const key = missing.length === Object.keys(given).length ? "Import.noStatBlock" : "Import.missingLines";
  throw new InputError(msg(key, { lines: list(missing, "and") }));
}

function fractionOf(text: string): number {
  const [over = 0, under = 1] = text.split("/").map(Number);
  return under === 0 ? 0 : over / under;
}

function readHitDice({ hitDice = "", hp }: Fields, warnings: Message[]): { hitDice: number; hp: number } {
  const line = `${hitDice} ${hp ?? ""}`;
  const dice = [...line.matchAll(/(?<![\d/])(\d+(?:\/\d+)?) ?d(\d+)/gi)].map(([, count = "", sides]) => ({
    count: fractionOf(count),
    sides: Number(sides),
  }));
  const count =
    dice.reduce((total, each) => total + each.count, 0) ||
    numberIn(line, /\b(\d+) ?hd/i) ||
    numberIn(hitDice, /^(\d+)/);
  const printed =
    numberIn(hp, /^(\d[\d,]*)/) ?? numberIn(line, /(?:\(|[;,] )(?:hp:? )?(\d[\d,]*) ?(?:hp|hit points|\))/i);
  const bonuses = [...line.matchAll(/[+-]\d+(?![\d/]* ?d\d)/gi)].reduce((total, [each]) => total + Number(each), 0);
  const average = Math.floor(dice.reduce((total, each) => total + (each.count * (each.sides + 1)) / 2, bonuses));
  const total = printed ?? Math.max(1, average);
  if (!count || count > MAX_HIT_DICE || total < 1 || total > 1e6 || (printed === undefined && dice.length === 0)) {
    throw new InputError(msg("Import.badLine", { line: lineName("hitDice"), text: line.trim().slice(0, 80) }));
  }
  if (printed === undefined) warnings.push(msg("Import.averageHp", { hp: total }));
  return { hitDice: count, hp: total };
}

function readScores(line: string): Scores {
  return byAbility((ability) => {
    const score = new RegExp(`\\b${ability}[a-z]{0,9}[.:]? ?(\\d{1,3}(?!\\d)|-(?!\\d)|ø|none|n/a|(?=,))`, "i").exec(
      line,
    )?.[1];
    if (score === undefined) throw new InputError(msg("Import.noScore", { ability: ability.toUpperCase() }));
    return /\d/.test(score) ? Number(score) : null;
  });
}

function readSaves(line: string | undefined, warnings: Message[]): Record<string, number> {
  const saves: Record<string, number> = {};
  for (const save of ["fort", "ref", "will"]) {
    const bonus = numberIn(line, new RegExp(`\\b${save}[a-z]{0,5}[.:]? ?([+-]?\\d{1,3})(?!\\d)`, "i"));
    if (bonus !== undefined) saves[save] = bonus;
    else if (line) warnings.push(msg("Import.noLine", { line: lineName(save) }));
  }
  return saves;
}

/** What follows a semicolon is the speed without armour, or of another build. */
function readSpeeds(line: string): Record<string, number> {
  const speeds: Record<string, number> = {};
  for (const entry of splitOutside(line.split(/\bbase\b/i)[0] ?? "", /[,;]/g)) {
    const [, mode = "land", feet] = /^(?:(fly|swim|burrow|climb)[a-z ]{0,9})?(\d{1,4})\b/i.exec(entry) ?? [];
    if (feet) speeds[mode.toLowerCase()] ??= Number(feet);
  }
  return { land: 0, ...speeds };
}

function readSkills(line: string | undefined, warnings: Message[]): Record<string, number> {
  const skills: Record<string, number> = {};
  const unread: string[] = [];
  for (const entry of entriesOf(line).flatMap((each) => splitOutside(each, /(?<=\d) (?=[A-Z])/g))) {
    const [, name = "", field = "", bonus] =
      /^([a-z ]{3,30}?) ?(?:\(([^()]{1,60})\))? ?([+-]?\d{1,3})\b/i.exec(entry) ?? [];
    const family = toId(name);
    if (!bonus || !abilityOfSkill(family) || /\bor\b/i.test(name) || /\bany\b/i.test(field)) {
      unread.push(entry);
      continue;
    }
    const hasFields = /^(?:knowledge|craft|perform|profession)$/.test(family);
    for (const each of hasFields ? field.split(",") : [""]) {
      const subject = each.replace(/\bthe\b|\band (?:engineering|royalty)/gi, "");
      skills[toId(`${name} ${subject}`).slice(0, 64)] = Number(bonus) + 0;
    }
  }
  if (unread.length > 0) warnings.push(msg("Import.unreadSkills", { skills: list(unread) }));
  return skills;
}

function readKind({ kind }: Layout, warnings: Message[]): Pick<Header["profile"], "size" | "type" | "subtypes"> {
  if (!kind) warnings.push(msg("Import.noType"));
  const [, size = "medium", type = "humanoid", subtypes = ""] = kind ?? [];
  const id = toId(type.toLowerCase());
  return {
    size: SIZES.find((each) => each === size.toLowerCase()) ?? "medium",
    type: OLDER_TYPES[id] ?? id,
    subtypes: subtypes
      .split(",")
      .map((each) => toId(each.toLowerCase()).slice(0, 64))
      .filter(Boolean),
  };
}

const EXPECTED: Field[] = ["speed", "baseAttack", "saves", "challenge"];

/** The profile and the printed totals, but for Armor Class. Throws an InputError where the block has too little. */
export function readHeader(layout: Layout, warnings: Message[]): Header {
  const { fields, prose } = layout;
  requireLines(fields);
  for (const field of EXPECTED) if (!fields[field]) warnings.push(msg("Import.noLine", { line: lineName(field) }));
  const { hitDice, hp } = readHitDice(fields, warnings);
  const challenge = /^\d{1,3}(?: ?\/ ?\d{1,2}|\.\d{1,4})?/.exec(fields.challenge ?? "")?.[0];
  return {
    profile: {
      ...readKind(layout, warnings),
      abilities: readScores(fields.abilities ?? ""),
      hitDice,
      baseAttack: numberIn(fields.baseAttack, /^([+-]?\d{1,3})/) ?? 0,
      ...(fields.speed && { speeds: readSpeeds(fields.speed) }),
      reach: numberIn(fields.reach, /^(\d{1,3})/) ?? numberIn(fields.space, /[^\d] ?\/ ?(\d{1,3})/) ?? 5,
      challenge: challenge === undefined ? null : fractionOf(challenge),
    },
    printed: {
      hp,
      initiative: numberIn(fields.initiative, /^([+-]?\d{1,3})/),
      grapple: numberIn(fields.grapple, /^([+-]?\d{1,3})/) ?? numberIn(fields.baseAttack, /\/ ?([+-]?\d{1,3})/),
      powerPoints: numberIn(prose, /^power points(?:\/day| per day)?:? (\d{1,4})\b/im),
      saves: readSaves(fields.saves, warnings),
      skills: readSkills(fields.skills, warnings),
    },
  };
}

export function abilityNamed(word: string): Ability | undefined {
  return ABILITIES.find((ability) => word.startsWith(ability));
}
