import type { Scope } from "../engine/formula.ts";
import type { Trait } from "../engine/pieces.ts";
import { holds } from "../engine/predicate.ts";

const NEEDS_LEVEL = /^@classLevel *[<>]= *\d+$/;

/** A trait as a sheet lists it: not at all before its class level, and from then on without that clause. */
export function ifEarned(trait: Trait, scope: Scope): Trait[] {
  const { when = [] } = trait;
  const levels = when.filter((clause) => NEEDS_LEVEL.test(clause));
  return holds(levels, scope) ? [{ ...trait, when: when.filter((clause) => !levels.includes(clause)) }] : [];
}

/** Whether the class level that a predicate asks for, if any, is reached. */
export function isEarned(when: readonly string[] | undefined, scope: Scope): boolean {
  return holds(
    when?.filter((clause) => NEEDS_LEVEL.test(clause)),
    scope,
  );
}
