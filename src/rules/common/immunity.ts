import * as v from "valibot";
import { type Figures, traitsOf } from "../engine/figures.ts";
import { list, msg, type Phrase, term } from "../engine/message.ts";
import { defineTrait } from "../engine/pieces.ts";
import type { Run } from "../engine/run.ts";
import { termSchema } from "../engine/schema.ts";
import { defenceScope, type Strike } from "../engine/use.ts";
import { DAMAGE_TYPES } from "./damage-types.ts";

// prettier-ignore
export const IMMUNITIES: readonly string[] = [
  ...DAMAGE_TYPES, "poison", "disease", "mindAffecting", "fear", "charm", "compulsion", "sleep", "paralysis", "stun",
  "petrification", "polymorph", "death", "fatigue", "nonlethal", "critical", "energyDrain", "abilityDrain",
  "abilityDamage", "physicalAbilityDamage", "fortitude", "massiveDamage", "inhaled", "gaze", "magic", "psionics",
  "weapons", "flanking",
];

export function immunityName(id: string): Phrase {
  return term(DAMAGE_TYPES.includes(id) ? "Tag" : "Immunity", id);
}

export const immunity = defineTrait({
  kind: "immunity",
  /** Damage types, descriptors, schools or condition ids work too. */
  fields: { to: v.pipe(v.array(termSchema("Immunity", IMMUNITIES)), v.minLength(1)) },
  describe: ({ to }) => msg("Describe.immunity", { to: list(to.map(immunityName)) }),
});

/** The first of `threats` that the creature is immune to. */
export function immuneTo(figures: Figures, threats: readonly string[], scope = figures.scope): string | undefined {
  if (threats.length === 0) return undefined;
  const held = traitsOf(figures, immunity, scope);
  return threats.find((threat) => held.some(({ trait }) => trait.to.includes(threat)));
}

export function noteImmunity(run: Run, creatureId: string, threat: string, rule: string): void {
  const secret = { of: creatureId, instead: msg("Reason.unaffected") };
  run.note(creatureId, msg("Reason.immune", { to: immunityName(threat) }), { rule, secret, tone: "failure" });
}

/** Whether the strike's target is immune to any of `threats`. If so, the card says it. */
export function shrugsOff(strike: Strike, threats: readonly string[], rule: string): boolean {
  const { run, targetId } = strike;
  const threat = immuneTo(run.figures(targetId), threats, defenceScope(strike));
  if (threat !== undefined) noteImmunity(run, targetId, threat, rule);
  return threat !== undefined;
}
