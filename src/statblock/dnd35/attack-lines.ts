import { type Message, msg } from "../../rules/engine/message.ts";
import { masked, numberIn, splitOutside } from "../text.ts";
import type { Fields } from "./layout.ts";

/** One entry of an attack line, such as "2 claws +9 melee (2d6+4 plus poison)". */
export interface PrintedAttack {
  text: string;
  /** In lower case and in the singular. */
  name: string;
  /** With the count, as printed. */
  label: string;
  count: number;
  /** Empty where it hits with no roll, as a swarm does. */
  bonuses: number[];
  ranged: boolean;
  touch: boolean;
  /** What a hit does, part by part: "2d6+4", "poison". */
  parts: string[];
  threat: number;
  multiplier: number;
  /** A composite bow's. */
  strengthRating: number | undefined;
}

/** Attacks that are made together. */
export type Alternative = PrintedAttack[];

const MAX_COUNT = 50;
const MAX_ENTRY_LENGTH = 300;
const RATING = / ?[([]\+(\d{1,2}) str[a-z ]{0,12}[)\]]/;
const BONUSES = /([+-]\d{1,3}(?: ?\/ ?[+-]?\d{1,3}){0,9}) ?(?=melee|ranged|touch|\(|$)/;
const CRITICAL = /[/,;] ?(?:crit(?:ical)? )?(?:(1\d|20)(?:-20)?(?:[/ ]?x ?(\d)|\/(\d))?|x? ?(\d))(?![\dd])/;
const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export function withDigits(text: string): string {
  return text.replace(/\b[a-z]{3,5}\b/g, (word) => String(NUMBER_WORDS.indexOf(word) + 1 || word));
}

export function singular(name: string): string {
  return name
    .replace(/hooves$/, "hoof")
    .replace(/knives$/, "knife")
    .replace(/(?<=ch|sh|ss)es$|(?<![su])s$/, "");
}

function readDamage(text: string): Pick<PrintedAttack, "parts" | "threat" | "multiplier"> {
  const [, threat = 20, ...multipliers] = CRITICAL.exec(text) ?? [];
  const parts = text
    .replace(CRITICAL, "")
    .replace(/(?<=\d) (?=[+-]\d)/g, "")
    .replace(/\+(?=\d{1,3}d\d)/g, " plus ")
    .split(/\bplus\b|\band\b|[,;]/)
    .map((part) => part.trim())
    .filter(Boolean);
  return { parts, threat: Number(threat), multiplier: Math.max(1, Number(multipliers.find(Boolean) ?? 2)) };
}

function readEntry(text: string, ranged: boolean, warnings: Message[]): PrintedAttack[] {
  const lower = text.toLowerCase().replace(/\.$/, "");
  const words = lower.replace(RATING, "").replace(/\)(\/x\d)/, "$1)");
  const outside = masked(words);
  const rolled = BONUSES.exec(outside);
  const open = outside.indexOf("(", rolled?.index ?? 0);
  const label = words.slice(0, rolled?.index ?? Math.max(0, open)).trim();
  const inside = open < 0 ? "" : words.slice(open + 1, `${outside})`.indexOf(")", open));
  if (text.length > MAX_ENTRY_LENGTH || (!rolled && !(label && /^\d/.test(inside)))) {
    if (!/^(?:-|none|see text)?$/.test(words)) warnings.push(msg("Import.unreadAttack", { text: text.slice(0, 80) }));
    return [];
  }
  const [, times = "1", rest = ""] =
    /^(?:(\d{1,3}(?:d\d{1,2})?) )?(.*)$/.exec(label.replace(/^[a-z]+(?= )/, withDigits)) ?? [];
  if (times.includes("d") || Number(times) > MAX_COUNT) warnings.push(msg("Import.attackCount", { text }));
  const count = Number(times) <= MAX_COUNT ? Math.max(1, Number(times)) : 1;
  const mode = outside.slice(rolled?.index ?? 0);
  const name = singular(rest.replace(/^primary /, "")) || (mode.includes("touch") ? "touch" : "attack");
  const common = {
    text,
    name,
    bonuses: rolled?.[1]?.split("/").map((bonus) => Number(bonus) + 0) ?? [],
    ranged: mode.includes("ranged") || (ranged && !mode.includes("melee")),
    touch: mode.includes("touch") || /\btouch$/.test(name),
    strengthRating: numberIn(lower, RATING),
  };
  // "2 daggers (1d6+2, 1d6+1)" gives the main hand's damage, then the others'.
  const [main = "", others] = count > 1 ? inside.split(/, ?(?=\d{1,2}d\d{1,2}(?:[+/-]|$))/) : [inside];
  if (others === undefined) return [{ ...common, label: label || name, count, ...readDamage(main) }];
  return [
    { ...common, label, count: 1, ...readDamage(main) },
    { ...common, label: "", count: count - 1, ...readDamage(others) },
  ];
}

function readLine(line: string | undefined, ranged: boolean, warnings: Message[]): Alternative[] {
  const tidy = (line ?? "").replace(/, ?\(/g, " (");
  return splitOutside(tidy, /[,;]? ?\bor\b/gi)
    .map((each) =>
      splitOutside(each, /[,;]|\b(?:and|plus)\b|&/gi).flatMap((entry) => readEntry(entry, ranged, warnings)),
    )
    .filter((alternative) => alternative.length > 0);
}

/** Older books print damage on a line of its own: "Bite 1d6+2, claw 1d4". */
function withDamageLine(attack: PrintedAttack, line: string): PrintedAttack {
  const entries = splitOutside(line.toLowerCase(), /[,;]|\bor\b/g);
  const entry = entries.find((each) => each.includes(attack.name)) ?? (entries.length === 1 ? entries[0] : undefined);
  const damage = /(?<![+\d])\d.*/.exec(entry ?? "")?.[0];
  return damage && attack.parts.length === 0 ? { ...attack, ...readDamage(damage) } : attack;
}

export function readAttackLines(fields: Fields, warnings: Message[]): { single: PrintedAttack[]; full: Alternative[] } {
  const read = (line: string | undefined, ranged = false): Alternative[] =>
    readLine(line, ranged, warnings).map((each) => each.map((attack) => withDamageLine(attack, fields.damage ?? "")));
  const single = read(fields.attack);
  const full = [...read(fields.fullAttack), ...read(fields.melee), ...read(fields.ranged, true)];
  if (full.length === 0) return { single: [], full: single };
  // An entry that lost its damage takes that of its namesake.
  const mend = (attack: PrintedAttack): PrintedAttack => {
    const whole = full.flat().find(({ name, parts }) => name === attack.name && parts.length > 0);
    if (attack.parts.length > 0 || !whole) return attack;
    return { ...attack, parts: whole.parts, threat: whole.threat, multiplier: whole.multiplier };
  };
  return { single: single.flat().map(mend), full };
}
