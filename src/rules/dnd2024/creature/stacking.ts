import { type Figures, type Held, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, type Scope } from "../../engine/formula.ts";
import { modifier, stack, type Term } from "../../engine/modifiers.ts";
import type { Trait } from "../../engine/pieces.ts";

/** 24-SPELL-5: the modifiers to any of `names`. All add up, but for copies of one spell or feature. */
export function bonusesTo(figures: Figures, names: readonly string[], scope: Scope = figures.scope): Term[] {
  const candidates = traitsOf(figures, modifier, scope, ({ to }) => names.includes(to)).map(({ trait, source }) => ({
    label: source.name,
    value: evaluate(trait.value, scopeWithin(figures, source.feature, scope)),
    type: "untyped",
    source,
  }));
  return stack(candidates, () => true);
}

/** The traits of one kind, with only the latest of the sources that share a key. */
export function distinct<T extends Trait>(held: readonly Held<T>[]): Held<T>[] {
  return held.filter(
    ({ source }) => held.findLast((other) => other.source.key === source.key)?.source.id === source.id,
  );
}
