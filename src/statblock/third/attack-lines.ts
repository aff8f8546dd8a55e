import { type Message, msg } from "../../rules/engine/message.ts";
import { amount, count, integer, signed } from "../grammar/measures.ts";
import {
  after,
  ahead,
  alt,
  as,
  before,
  brackets,
  dice,
  digits,
  end,
  find,
  findAll,
  many,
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
import { type Input, type Language, part, textOf, without } from "../grammar/tokens.ts";
import { COMMON } from "../words/common.ts";
import { FIGURE } from "../words/figures.ts";
import { ATTACK, WEAPON } from "../words/weapons.ts";
import type { Fields } from "./layout.ts";

/** One entry of an attack line, such as "2 claws +9 melee (2d6+4 plus poison)". */
export interface PrintedAttack {
  text: string;
  words: Input;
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
  parts: Input[];
  threat: number;
  multiplier: number;
  /** A composite bow's. */
  strengthRating: number | undefined;
}

/** Attacks that are made together. */
export type Alternative = PrintedAttack[];

interface Roll {
  bonuses: number[];
  modes: string[];
  hit: Input | undefined;
}

const MAX_COUNT = 50;
const LONGEST_NAME = 30;

const bonuses = map(seq(signed, many(after(mark("/"), integer), 9)), ([first, others]) => [first, ...others]);
const modes = many(alt(ATTACK.melee, ATTACK.ranged, ATTACK.touch), 3);
const between = alt(mark(",;)"), COMMON.and, ATTACK.plus);
const rating = map(brackets, (inside) =>
  find(ATTACK.strength, inside) && !find(dice, inside) ? find(signed, inside) : undefined,
);
const inner = seq(modes, bonuses, modes, alt(mark(",;"), end));

/** French 3.5 puts it all in one bracket: "(+9 corps à corps, 2d6+4)". */
const bracketedRoll: Parser<Roll> = map(brackets, (inside) => {
  const match = inner(inside, 0);
  return (
    match && { bonuses: match.value[1], modes: [...match.value[0], ...match.value[2]], hit: part(inside, match.end) }
  );
});
const hit = after(seq(opt(mark(",")), not(rating), not(bracketedRoll)), brackets);
const lone = ahead(alt(end, seq(between, not(signed))));

const roll: Parser<Roll> = alt(
  map(seq(opt(mark(",")), bonuses, modes, hit), ([, all, how, inside]) => ({ bonuses: all, modes: how, hit: inside })),
  map(seq(opt(mark(",")), bonuses, modes, opt(lone)), ([, all, how, isLast]) =>
    how.length > 0 || isLast ? { bonuses: all, modes: how, hit: undefined } : undefined,
  ),
  bracketedRoll,
  map(hit, (inside) =>
    opening(alt(dice, digits), inside) === undefined ? undefined : { bonuses: [], modes: [], hit: inside },
  ),
);

const threat = map(before(digits, seq(mark("-"), digits)), (from) => (from >= 10 && from <= 20 ? from : undefined));
const times = after(ATTACK.times, digits);
const critical = after(
  seq(opt(mark("/,;")), opt(ATTACK.critical)),
  alt(
    seq(threat, opt(alt(after(opt(mark("/,")), times), after(mark("/"), digits)))),
    seq(as(opt(seq(digits, mark("/"))), 20), times),
  ),
);
const bareMultiplier = after(seq(dice, mark("/")), before(digits, not(mark("-"))));
const partBreak = alt(mark(",;"), COMMON.and, ATTACK.plus, before(mark("+"), ahead(dice)));

function readHit(inside: Input | undefined): Pick<PrintedAttack, "parts" | "threat" | "multiplier"> {
  if (!inside) return { parts: [], threat: 20, multiplier: 2 };
  const found = scan(critical, inside);
  const short = found.length > 0 ? undefined : bareMultiplier(inside, 0);
  const rest = short ? without(inside, { start: 1, end: short.end }) : found.reduceRight(without, inside);
  const [from = 20, multiplier = short?.value ?? 2] = found[0]?.value ?? [];
  return { parts: split(rest, partBreak), threat: from, multiplier: multiplier > 10 ? 2 : Math.max(1, multiplier) };
}

function singular(name: string, language: Language): string {
  if (language === "en")
    return name
      .replace(/hooves$/, "hoof")
      .replace(/knives$/, "knife")
      .replace(/(?<=ch|sh|ss)es$|(?<![su])s$/, "");
  const cut = name.search(/ (?:à|de|en|du) | d['’]|$/);
  return name.slice(0, cut).replace(/(?<!bra|boi|corp|\bo)s\b|(?<=eau)x\b/g, "") + name.slice(cut);
}

function attacksOf(
  named: Input,
  { bonuses: all, modes: how, hit: inside }: Roll,
  ranged: boolean,
  text: string,
  warnings: Message[],
): PrintedAttack[] {
  const [rated] = scan(rating, named);
  const number = alt(dice, count)(named, 0);
  const start = ATTACK.primary(named, number?.end ?? 0)?.end ?? number?.end ?? 0;
  const { parts, ...crit } = readHit(inside);
  const mode = opening(before(ATTACK.touch, end), parts[0]) && parts.shift();
  // Older books name the weapon last: "+5 melee (1d10+3, halberd)".
  const late =
    named.tokens.length === 0 && parts.length > 1 && find(WEAPON, parts.at(-1) ?? named) ? parts.pop() : undefined;
  const words = late ?? part(named, start, rated?.start);
  const touch = how.includes("touch") || mode !== undefined || find(before(ATTACK.touch, end), words) !== undefined;
  const printed = textOf(words).toLowerCase();
  const name = singular(printed, named.language) || (touch ? "touch" : "attack");
  const asked = number?.value ?? 1;
  if (typeof asked === "string" || asked > MAX_COUNT) warnings.push(msg("Import.attackCount", { text }));
  const total = typeof asked === "number" && asked <= MAX_COUNT ? Math.max(1, asked) : 1;
  // "2 short swords +6/+6" lists one attack with each.
  const isEach = total > 1 && all.length === total && all.every((each) => each === all[0]);
  const attack = {
    ...{ text, words, name, touch, parts, ...crit, count: total, strengthRating: rated?.value },
    label: `${total > 1 ? `${total} ` : ""}${printed || name}`,
    bonuses: isEach ? all.slice(0, 1) : all,
    ranged: how.includes("ranged") || (ranged && !how.includes("melee")),
  };
  // "2 daggers (1d6+2, 1d6+1)" gives the main hand's damage, then the others'.
  const [main, others] = parts;
  if (total === 1 || !main || !others || parts.length > 2 || !opening(before(dice, end), others)) return [attack];
  return [
    { ...attack, count: 1, parts: [main] },
    { ...attack, label: "", count: total - 1, parts: [others] },
  ];
}

function readAlternative(line: Input, ranged: boolean, warnings: Message[]): Alternative {
  const attacks: PrintedAttack[] = [];
  const unread = (start: number, stop?: number): void => {
    const rest = part(line, start, stop);
    if (rest.tokens.length > 0 && !opening(before(alt(COMMON.none, FIGURE.seeText), end), rest))
      warnings.push(msg("Import.unreadAttack", { text: textOf(rest).slice(0, 80) }));
  };
  let start = many(between)(line, 0)?.end ?? 0;
  for (let at = start; at < line.tokens.length;) {
    const match = at - start > LONGEST_NAME ? undefined : roll(line, at);
    const gap = match ? undefined : before(mark(",;"), not(signed))(line, at);
    if (!match && !gap) {
      at = brackets(line, at)?.end ?? at + 1;
      continue;
    }
    // A multiplier may have strayed out of its bracket.
    const stray = match && critical(line, match.end);
    if (match) {
      const read = attacksOf(part(line, start, at), match.value, ranged, textOf(line, start, match.end), warnings);
      attacks.push(
        ...read.map((attack) => ({
          ...attack,
          multiplier: Math.min(10, Math.max(1, stray?.value[1] ?? attack.multiplier)),
        })),
      );
    } else unread(start, at);
    at = start = many(between)(line, stray?.end ?? match?.end ?? at)?.end ?? at + 1;
  }
  unread(start);
  return attacks;
}

/** "(+6 corps à corps (1d8+4)" has a bracket where its comma should be. */
function mended(line: Input): Input {
  const surplus = findAll(mark("("), line).length - findAll(mark(")"), line).length;
  const [slip] = surplus > 0 ? scan(seq(mark("("), bonuses, modes, ahead(mark("("))), line) : [];
  const wrong = slip && line.tokens[slip.end];
  return wrong ? { ...line, tokens: line.tokens.with(slip.end, { ...wrong, text: "," }) } : line;
}

/** Older books print damage on a line of its own: "Bite 1d6+2, claw 1d4". */
function withDamageLine(attack: PrintedAttack, line: Input | undefined): PrintedAttack {
  if (!line || attack.parts.length > 0) return attack;
  const entries = split(line, alt(mark(",;"), COMMON.or));
  const weapon = find(WEAPON, attack.words);
  const entry = entries.length === 1 ? entries[0] : entries.find((each) => findAll(WEAPON, each)[0] === weapon);
  const first = entry && scan(alt(signed, amount), entry).find(({ value }) => typeof value === "string");
  return first ? { ...attack, ...readHit(part(entry, first.start)) } : attack;
}

export function readAttackLines(fields: Fields, warnings: Message[]): { single: PrintedAttack[]; full: Alternative[] } {
  const read = (line: Input | undefined, ranged = false): Alternative[] =>
    (line ? split(mended(line), COMMON.or) : [])
      .map((each) => readAlternative(each, ranged, warnings).map((attack) => withDamageLine(attack, fields.damage)))
      .filter((alternative) => alternative.length > 0);
  const single = read(fields.attack);
  const full = [...read(fields.fullAttack), ...read(fields.melee), ...read(fields.ranged, true)];
  if (full.length === 0) return { single: [], full: single };
  // A stray bracket has parted a weapon's name from its roll, and the full attack has that weapon whole.
  const isGarbled = ([first, second]: Alternative): boolean =>
    first?.bonuses.length === 0 &&
    second?.words.tokens.length === 0 &&
    full.flat().some(({ name }) => name === first.name);
  // An entry that lost its damage takes that of its namesake.
  const mend = (attack: PrintedAttack): PrintedAttack => {
    const whole = full.flat().find(({ name, parts }) => name === attack.name && parts.length > 0);
    if (attack.parts.length > 0 || !whole) return attack;
    return { ...attack, parts: whole.parts, threat: whole.threat, multiplier: whole.multiplier };
  };
  return {
    single: single
      .filter((each) => !isGarbled(each))
      .flat()
      .map(mend),
    full,
  };
}
