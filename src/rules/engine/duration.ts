import { checkFormula, evaluate, type Formula, formulaPhrase, isRandom, type Scope, simplify } from "./formula.ts";
import { InputError, msg, type Phrase } from "./message.ts";

export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;

/** A formula and a unit: "3 rounds", "1d4 hours", "10*@casterLevel minutes". */
export type Duration = string;

/** A point in game time, in seconds. */
export interface Moment {
  at: number;
  /** In combat it comes at the start of this creature's turn, not with the round. */
  turnOf?: string;
  /** Dice that may put it off. They are rolled at `at`, the earliest that it can come, so nobody knows sooner. */
  unrolled?: { formula: Formula; unit: number; from: number };
}

const UNITS: [spelling: RegExp, name: string, seconds: number][] = [
  [/^(s|secs?|seconde?s?)$/, "second", 1],
  [/^(rds?|rounds?)$/, "round", ROUND],
  [/^(mins?|mn|minutes?)$/, "minute", MINUTE],
  [/^(h|hrs?|hours?|heures?)$/, "hour", HOUR],
  [/^(j|days?|jours?)$/, "day", DAY],
  [/^(weeks?|semaines?)$/, "week", 7 * DAY],
];

export function parseDuration(duration: Duration): { formula: Formula; unit: number; unitName: string } {
  const [, formula, word = ""] = /^(.*?[\d)\s])\s*([a-z]+)\.?$/i.exec(duration.trim()) ?? [];
  const found = UNITS.find(([spelling]) => spelling.test(word.toLowerCase()));
  if (!formula || !found) throw new InputError(msg("Error.duration", { duration }));
  checkFormula(formula);
  return { formula: formula.trim(), unitName: found[1], unit: found[2] };
}

/** The moment that lies `duration` after `now`, which is during the turn of `turnOf`, if anyone's. */
export function momentAfter(duration: Duration, scope: Scope, now: number, turnOf: string | null): Moment {
  const { formula, unit } = parseDuration(duration);
  return {
    at: now + Math.max(0, evaluate(formula, scope)) * unit,
    ...(turnOf !== null && { turnOf }),
    ...(isRandom(formula) && { unrolled: { formula: simplify(formula, scope), unit, from: now } }),
  };
}

export function describeDuration(duration: Duration, scope?: Scope): Phrase {
  const { formula, unitName } = parseDuration(duration);
  const count = /^\d+$/.test(String(formula)) ? Number(formula) : formulaPhrase(formula, scope);
  return msg(`Unit.${unitName}`, { count });
}
