import { distance } from "../grammar/measures.ts";
import { after, alt, bracketed, digits, listOf, mark, opt, parseAll, seq, split } from "../grammar/parser.ts";
import { type Input, sourceOf } from "../grammar/tokens.ts";
import { COMMON } from "../words/common.ts";
import { MATERIAL, SENSE } from "../words/defences.ts";
import { type Draft, knack, quality } from "./build/piece.ts";
import type { Lines } from "./header.ts";
import { conditionId, damageType } from "./slots.ts";
import { HEADER } from "./words/header.ts";

/** One entry of a line of defences or senses. */
export interface Quality {
  line: keyof Lines;
  text: string;
  traits: Draft[];
  whole: boolean;
}

const between = alt(seq(opt(mark(",")), COMMON.and), mark(","));
const threat = alt(damageType, conditionId);
/** The 2014 wording: "bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered". */
const mundane = seq(
  listOf(damageType, between),
  HEADER.nonmagical,
  opt(after(HEADER.unlessMadeOf, seq(MATERIAL, opt(HEADER.metal)))),
);
const sense = seq(SENSE, opt(mark(":")), alt(distance, bracketed(distance)));
const passive = seq(HEADER.passive, opt(mark(":")), digits);

function defencesIn(line: keyof Lines, kind: string, input: Input): Quality[] {
  return split(input, mark(";")).flatMap((group): Quality[] => {
    if (kind === "resistance" && parseAll(HEADER.chosenType, group))
      return [{ line, text: sourceOf(group), traits: [knack("resistsAffinity")], whole: true }];
    const [types, , metal] = parseAll(mundane, group) ?? [];
    if (types) {
      const when = ["!magical", "!tag:magic", ...(metal ? [`!tag:${metal[0]}`] : [])];
      return [{ line, text: sourceOf(group), traits: [{ kind, to: types, when }], whole: true }];
    }
    // A proviso that was not understood may reach back over the whole list.
    const items = split(group, between);
    const isHedged =
      items.length > 1 &&
      items.some(
        (each) =>
          (threat(each, 0)?.end ?? Infinity) < each.tokens.length &&
          each.tokens[threat(each, 0)?.end ?? 0]?.kind === "word",
      );
    return (isHedged ? [group] : items).map((each) => {
      const match = threat(each, 0);
      const next = match && each.tokens[match.end];
      // What follows in brackets is an exception to a rule that holds otherwise.
      const holds = match && !isHedged && (!next || next.text === "(");
      return {
        line,
        text: sourceOf(each),
        traits: holds ? [{ kind, to: [match.value] }] : [],
        whole: holds === true && !next,
      };
    });
  });
}

function sensesIn(input: Input): Quality[] {
  return split(input, mark(",;"))
    .filter((each) => parseAll(passive, each) === undefined)
    .map((each) => {
      const match = sense(each, 0);
      const piercing = match && bracketed(HEADER.magicalDarkness)(each, match.end);
      const traits = match ? [{ kind: "sense", sense: match.value[0], feet: match.value[2] }] : [];
      const whole = (piercing ?? match)?.end === each.tokens.length;
      return {
        line: "senses",
        text: sourceOf(each),
        traits: [...traits, ...(piercing ? [quality("devilsSight")] : [])],
        whole,
      };
    });
}

const KINDS = {
  resistances: "resistance",
  vulnerabilities: "vulnerability",
  immunities: "immunity",
  conditionImmunities: "immunity",
} as const;

export function readQualities(lines: Lines): Quality[] {
  const defences = (Object.keys(KINDS) as (keyof typeof KINDS)[]).flatMap((line) =>
    lines[line] ? defencesIn(line, KINDS[line], lines[line]) : [],
  );
  const all = [...defences, ...(lines.senses ? sensesIn(lines.senses) : [])];
  return all
    .filter(({ text }) => !/^\p{Pd}$/u.test(text))
    .map((each) => ({ ...each, text: each.text.replace(/\s+/g, " ") }));
}

/** One trait for each sort of defence that holds without a proviso. */
export function mergedTraits(qualities: readonly Quality[]): Draft[] {
  const merged: Draft[] = [];
  for (const trait of qualities.flatMap(({ traits }) => traits)) {
    const same = merged.find(({ kind, when }) => kind === trait.kind && !when && !trait.when);
    if (same && Array.isArray(same.to)) same.to = [same.to, trait.to].flat();
    else merged.push({ ...trait });
  }
  return merged;
}
