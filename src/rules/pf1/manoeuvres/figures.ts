import { hasQuality } from "../../common/qualities.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import type { Ability } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import { type Scope, widen } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { abilityTerm, type Breakdown, type Candidate, modifiersTo, sum, type Term } from "../../engine/modifiers.ts";
import { stacked } from "../../third/creature/stacking.ts";
import { improvedGrab } from "../../third/manoeuvres/grab.ts";

/** The figures of both games that also count for one manoeuvre. */
const RESISTED_BY_STABILITY = ["trip", "bullRush"];
const GRAB_BONUS = 4;
const NOT_IN_DEFENCE = new Set(["armor", "shield", "natural", "naturalEnhancement", "worn", "size"]);

function sizeTerm({ creature }: Figures): Term {
  return { label: msg("Term.size"), value: 0 - SIZE_TABLE[creature.profile.size].modifier };
}

function offensiveAbility(figures: Figures): Ability {
  const { scores, modifiers, creature } = figures;
  if (scores.str === null || SIZE_TABLE[creature.profile.size].step <= SIZE_TABLE.tiny.step) return "dex";
  return hasQuality(figures, "agileManeuvers") && modifiers.dex > modifiers.str ? "dex" : "str";
}

function grabs({ creature }: Figures): boolean {
  return creature.features.some(
    ({ active, actions }) => active && actions.some(({ effects }) => effects.some(improvedGrab.is)),
  );
}

/** PF-CMB-1. "cmb", or "cmb.trip" for one manoeuvre. It is an attack roll, so what changes those counts. */
export function manoeuvreBonus(figures: Figures, name: string, outer: Scope, weapon: Candidate[] = []): Breakdown {
  const [, kind] = name.split(".");
  const scope = widen(outer, ["attack", "melee", ...(kind === "grapple" ? ["grappleCheck"] : [])]);
  const candidates = ["attack", name, ...(kind === undefined ? [] : [kind])].flatMap((to) =>
    modifiersTo(figures, to, scope),
  );
  return sum([
    { label: msg("Term.baseAttack"), value: figures.baseAttack },
    abilityTerm(figures, offensiveAbility(figures)),
    sizeTerm(figures),
    { label: msg("Pf1.Term.grab"), value: kind === "grapple" && grabs(figures) ? GRAB_BONUS : 0 },
    ...stacked([...weapon, ...candidates]),
  ]);
}

/** PF-CMB-2. "cmd", or "cmd.trip" against one manoeuvre. */
export function manoeuvreDefence(figures: Figures, name: string, scope: Scope): Breakdown {
  const [, kind = ""] = name.split(".");
  const denied = scope.fact("dexDenied") || hasQuality(figures, "dexDenied", scope);
  const lost = denied && { lost: msg("Stack.dexDenied") };
  const ofArmorClass = modifiersTo(figures, "ac", scope)
    .filter(({ type }) => !NOT_IN_DEFENCE.has(type))
    .map((each) => ({ ...each, ...(each.type === "dodge" && each.value > 0 && lost) }));
  const stability = RESISTED_BY_STABILITY.includes(kind) ? modifiersTo(figures, "stability", scope) : [];
  const isTrained = hasQuality(figures, "defensiveCombatTraining") && figures.level > figures.baseAttack;
  return sum([
    { label: msg("Term.base"), value: 10 },
    isTrained
      ? { label: term("Quality", "defensiveCombatTraining"), value: figures.level }
      : { label: msg("Term.baseAttack"), value: figures.baseAttack },
    abilityTerm(figures, "str"),
    { ...abilityTerm(figures, "dex"), ...(figures.modifiers.dex > 0 && lost) },
    sizeTerm(figures),
    ...stacked([...ofArmorClass, ...modifiersTo(figures, name, scope), ...stability]),
  ]);
}
