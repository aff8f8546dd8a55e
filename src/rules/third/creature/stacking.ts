import type { Figures } from "../../engine/figures.ts";
import type { Scope } from "../../engine/formula.ts";
import { type Breakdown, type Candidate, modifiersTo, stack, sum, type Term } from "../../engine/modifiers.ts";

/** "Worn" is a stat block's armour where it does not say which kind. */
const ADDING_TYPES = new Set(["untyped", "dodge", "circumstance", "racial", "worn"]);

/** 35-STACK-1. */
export function stacked(candidates: readonly Candidate[]): Term[] {
  return stack(candidates, (type) => ADDING_TYPES.has(type));
}

/** Fixed terms, then the creature's modifiers to the figure. */
export function totalOf(figures: Figures, figure: string, base: Term[], scope: Scope = figures.scope): Breakdown {
  return sum([...base, ...stacked(modifiersTo(figures, figure, scope))]);
}
