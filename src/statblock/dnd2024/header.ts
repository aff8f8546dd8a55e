import { ABILITIES, type Ability, byAbility } from "../../rules/engine/creature.ts";
import { InputError, list, type Message, msg, term } from "../../rules/engine/message.ts";
import { distance, fraction, integer } from "../grammar/measures.ts";
import {
  after,
  alt,
  bracketed,
  brackets,
  dice,
  digits,
  find,
  listOf,
  mark,
  opt,
  parseAll,
  type Parser,
  seq,
  split,
} from "../grammar/parser.ts";
import { type Input, isMark, type Language, part, sourceOf, tokenise } from "../grammar/tokens.ts";
import { COMMON } from "../words/common.ts";
import { type Kind, readKind } from "./kind.ts";
import { readScores } from "./scores.ts";
import { HEADER, LABEL, MOVEMENT, SCORE, SKILL } from "./words/header.ts";

type Label = typeof LABEL extends Parser<infer Id> ? Id : never;
export type Lines = Partial<Record<Label, Input>>;

/** The figures above a creature's traits, as they are printed. */
export interface Header extends Kind {
  name: string | undefined;
  ac: number;
  hp: number;
  hitDice: number | undefined;
  initiative: number | undefined;
  speeds: Record<string, number>;
  hovers: boolean;
  abilities: Record<Ability, number>;
  saves: Record<string, number>;
  skills: Record<string, number>;
  challenge: number | undefined;
  telepathy: number | undefined;
  lines: Lines;
}

const colon = opt(mark(":"));
const armorClass = seq(LABEL, colon, digits);
const comma = mark(",;");

/** The index of the line that gives the Armor Class, or -1. */
export function firstFigure(lines: readonly string[], language: Language): number {
  return lines.findIndex((line, index) => {
    const input = tokenise(`${line.slice(0, 30)} ${lines[index + 1]?.slice(0, 4) ?? ""}`, language);
    return armorClass(input, 0)?.value[0] === "ac";
  });
}

/** A label counts once, and outside brackets. Its line runs to the next label, or to the ability scores. */
function linesIn(input: Input): Lines {
  const lines: Lines = {};
  let open: { label: Label; from: number } | undefined;
  const close = (to: number): void => {
    if (open) lines[open.label] = part(input, open.from, to);
    open = undefined;
  };
  for (let [at, depth] = [0, 0]; at < input.tokens.length; at++) {
    const token = input.tokens[at];
    if (input.source[(token?.from ?? 0) - 1] === "\n" && LABEL(input, at)) depth = 0;
    depth = Math.max(0, depth + Number(isMark(token, "(")) - Number(isMark(token, ")")));
    const match = depth === 0 ? seq(LABEL, colon)(input, at) : undefined;
    const [label] = match?.value ?? [];
    if (match && label && !(label in lines) && label !== open?.label) {
      close(at);
      open = { label, from: match.end };
      at = match.end - 1;
    } else if (depth === 0 && open?.label !== "saves" && scoresBegin(input, at)) close(at);
  }
  close(input.tokens.length);
  return lines;
}

const scoresBegin = alt(HEADER.columns, seq(SCORE, alt(SCORE, seq(colon, digits))));
const speed = seq(after(opt(LABEL), opt(listOf(MOVEMENT, COMMON.or))), distance, opt(brackets));

export function readSpeeds(line: Input | undefined, warnings: Message[]): Pick<Header, "speeds" | "hovers"> {
  const speeds: Record<string, number> = line ? { land: 0 } : { land: 30 };
  let hovers = false;
  for (const [index, each] of (line ? split(line, comma) : []).entries()) {
    const [modes = ["land"], feet, note] = parseAll(speed, each) ?? [];
    const [mode = "land"] = modes;
    const hovering = note !== undefined && parseAll(HEADER.hover, note) !== undefined;
    hovers ||= hovering;
    // A later speed with a proviso is that of another shape.
    if (feet !== undefined && (index === 0 || !note || hovering || modes.length > 1)) speeds[mode] = feet;
    if (feet === undefined || modes.length > 1 || (note && !hovering))
      warnings.push(msg("Import.partlyRead", { line: term("Import.Line", "speed"), text: sourceOf(each) }));
  }
  return { speeds, hovers };
}

function bonusesIn(name: Parser<string>, line: Input | undefined, warnings: Message[]): Record<string, number> {
  const read = (line ? split(line, comma) : []).map((each) => ({ each, match: seq(name, colon, integer)(each, 0) }));
  for (const { each, match } of read) {
    if (match?.end !== each.tokens.length) warnings.push(msg("Import.notUnderstood", { text: sourceOf(each) }));
  }
  return Object.fromEntries(read.flatMap(({ match }) => (match ? [[match.value[0], match.value[2]]] : [])));
}

const LINES_OF_KIND = 4;

/** The kind is the nearest above the figures, and the name is the nearest line above that which is no sentence. */
function readTop(above: readonly string[], language: Language): { name: string | undefined; kind: Kind | undefined } {
  const lines = above.filter(Boolean).slice(-20);
  const kinds = lines.map((_, index) =>
    index < lines.length - LINES_OF_KIND ? undefined : readKind(lines.slice(index).join("\n"), language),
  );
  let index = kinds.findLastIndex(Boolean);
  // "Medium or" may have been wrapped away from "Small Humanoid".
  if (kinds[index - 1]?.alignment === kinds[index]?.alignment && index > 0) index--;
  const name = lines
    .slice(0, index < 0 ? undefined : index)
    .findLast((line) => line.length <= 100 && !/[.!?:]$/.test(line));
  return { name, kind: kinds[index] };
}

/** `first` is the line of the Armor Class. Throws an InputError. */
export function readHeader(header: readonly string[], first: number, language: Language, warnings: Message[]): Header {
  const input = tokenise(header.slice(Math.max(0, first)).join("\n"), language);
  const lines = linesIn(input);
  const valueOf = <T>(label: Label, parser: Parser<T>): T | undefined => lines[label] && parser(lines[label], 0)?.value;
  const [ac, hp] = [valueOf("ac", digits), valueOf("hp", digits)];
  const scores = readScores(input);
  const absent = ABILITIES.filter((ability) => !scores[ability]);
  const missing = Object.entries({ ac, hp, abilities: absent.length < ABILITIES.length || undefined })
    .filter(([, value]) => value === undefined)
    .map(([line]) => term("Import.Line", line));
  if (missing.length === 3) throw new InputError(msg("Import.noStatBlock", { lines: list(missing) }));
  if (ac === undefined || hp === undefined || missing.length > 0)
    throw new InputError(msg("Import.missingLines", { lines: list(missing) }));
  if (absent[0]) throw new InputError(msg("Import.noScore", { ability: term("Ability", absent[0]) }));
  if (hp < 1 || (lines.hp && /^\d+[,.]\d/.test(sourceOf(lines.hp))))
    throw new InputError(msg("Import.badLine", { line: term("Import.Line", "hp"), text: sourceOf(lines.hp ?? input) }));

  const { name, kind } = readTop(header.slice(0, first), language);
  const challenge = valueOf("challenge", fraction);
  if (!name) warnings.push(msg("Import.noName"));
  if (!kind) warnings.push(msg("Import.noType"));
  if (!lines.speed) warnings.push(msg("Import.noLine", { line: term("Import.Line", "speed") }));
  if (challenge === undefined) warnings.push(msg("Import.noLine", { line: term("Import.Line", "challenge") }));
  const hitDice = valueOf("hp", after(digits, bracketed(dice)));
  const printedSaves = ABILITIES.flatMap((ability) => {
    const save = scores[ability]?.save;
    return save === undefined ? [] : [[ability, save] as const];
  });
  return {
    ...(kind ?? { size: "medium", type: "humanoid", subtypes: [], alignment: "" }),
    ...{ name, ac, hp, challenge, lines, ...readSpeeds(lines.speed, warnings) },
    hitDice: hitDice === undefined ? undefined : parseInt(hitDice),
    initiative: valueOf("initiative", integer),
    abilities: byAbility((ability) => scores[ability]?.score ?? 10),
    saves: { ...Object.fromEntries(printedSaves), ...bonusesIn(SCORE, lines.saves, warnings) },
    skills: bonusesIn(SKILL, lines.skills, warnings),
    telepathy: lines.languages && find(after(HEADER.telepathy, distance), lines.languages),
  };
}
