import { bestSpeed } from "../../common/granted-speed.ts";
import { hasQuality, type Quality, sourcesOf } from "../../common/qualities.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import type { Figures } from "../../engine/figures.ts";
import type { Scope } from "../../engine/formula.ts";
import { MOVE_MODES } from "../../engine/intent.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { type Breakdown, sum, type Term } from "../../engine/modifiers.ts";
import { weightCarried } from "../../engine/possessions.ts";
import { bodyArmor } from "./armor.ts";
import { exhaustionTerm } from "./exhaustion.ts";
import { bonusesTo } from "./stacking.ts";

const POUNDS_PER_STRENGTH = 15;
const OVERLOADED_SPEED = 5;

/** 24-CARRY-1, in pounds. It can drag, lift or push twice that. */
export function carryingCapacity(figures: Figures): number {
  const step = SIZE_TABLE[figures.creature.profile.size].step + (hasQuality(figures, "powerfulBuild") ? 1 : 0);
  const factor = step <= -2 ? 0.5 : 2 ** Math.min(3, Math.max(0, step));
  return (figures.scores.str ?? 0) * POUNDS_PER_STRENGTH * factor;
}

function loadLimit(figures: Figures): number {
  if (figures.settings.carrying === false) return Infinity;
  const [load, capacity] = [weightCarried(figures.creature), carryingCapacity(figures)];
  return load <= capacity ? Infinity : load <= 2 * capacity ? OVERLOADED_SPEED : 0;
}

/** 24-MOVE-1: a change to Speed changes every speed. Speed 0 cannot be raised. */
export function speedOf(figures: Figures, mode: string, scope: Scope = figures.scope): Breakdown {
  const base = bestSpeed(figures, mode, figures.creature.profile.speeds[mode] ?? 0, scope);
  if (base === 0) return sum([]);
  const heavy = bodyArmor(figures).filter(({ trait }) => (trait.strength ?? 0) > (figures.scores.str ?? 0));
  const terms: Term[] = [
    { label: msg("Term.base"), value: base },
    ...bonusesTo(figures, ["speed", `speed.${mode}`], scope),
    ...heavy.slice(0, 1).map(({ source }) => ({ label: source.name, value: -10 })),
    exhaustionTerm(figures, -5),
  ];
  const change = (label: Phrase | undefined, to: (feet: number) => number): void => {
    const { total } = sum(terms);
    if (label !== undefined) terms.push({ label, value: to(total) - total });
  };
  const sourceOf = (id: Quality): Phrase | undefined => sourcesOf(figures, id, scope)[0]?.source.name;
  change(msg("Fifth.neverBelowZero"), (feet) => Math.max(0, feet));
  change(sourceOf("doubleSpeed"), (feet) => feet * 2);
  change(sourceOf("halfSpeed"), (feet) => Math.floor(feet / 2));
  change(msg("Fifth.overloaded"), (feet) => Math.min(feet, loadLimit(figures)));
  change(sourceOf("immobile"), () => 0);
  return sum(terms);
}

export function bestOfSpeeds(figures: Figures): number {
  return Math.max(...MOVE_MODES.map((mode) => speedOf(figures, mode).total));
}

/** 24-JUMP-1, in feet, after a run of 10 feet. */
export function jumpOf(figures: Figures, kind: "longJump" | "highJump"): Breakdown {
  const feet = kind === "longJump" ? (figures.scores.str ?? 0) : Math.max(0, 3 + figures.modifiers.str);
  return sum([{ label: term("Ability", "str"), value: feet }, ...bonusesTo(figures, [kind])]);
}
