import { type Figures, type Held, traitsOf } from "../engine/figures.ts";
import type { Scope } from "../engine/formula.ts";
import { term } from "../engine/message.ts";
import { defineTrait } from "../engine/pieces.ts";
import { termSchema } from "../engine/schema.ts";

// prettier-ignore
export const QUALITIES = [
  "track", "strongSmell", "overpoweringSmell", "manifestation", "phasing",
  "evasion", "improvedEvasion", "blindFight", "uncannyDodge", "weaponFinesse", "steadySpeed", "noNaturalHealing",
  "destroyedAtZero", "dexDenied", "halfSpeed", "immobile", "noActions", "moveOnly", "mentalOnly", "noAttacks",
  "singleAction", "gazer", "oblivious", "firmlySet", "pounce", "rake",
  "combatReflexes", "improvedUnarmedStrike", "preciseShot", "powerAttack", "combatExpertise",
  "improvedGrapple", "improvedTrip", "improvedDisarm", "improvedSunder", "improvedBullRush", "swarm", "itemDropped",
  "itemDamaged", "resistanceLowered", "threatensNothing", "noOpportunities", "ferocity", "diehard",
  "improvedOverrun", "improvedFeint", "greaterBullRush", "greaterDisarm", "greaterFeint", "greaterOverrun",
  "greaterSunder", "greaterTrip", "agileManeuvers", "defensiveCombatTraining", "deadlyAim", "selectiveChanneling",
  "negativeEnergyAffinity", "sneaking", "stench",
  "twoWeaponFighting", "improvedTwoWeaponFighting", "greaterTwoWeaponFighting", "doubleSlice", "rapidShot",
  "greatCleave", "deflectArrows", "farShot", "improvedPreciseShot", "greaterGrapple",
  "hover", "doubleSpeed", "noReactions", "noHealing", "neverProvokes", "sureFooted", "ritualAdept", "powerfulBuild",
  "devilsSight", "breathless", "noSpells", "defenceless", "outlined", "fullHealing", "wildShaped", "naturalSpell",
] as const;
export type Quality = (typeof QUALITIES)[number];

/** A rule that a creature has or has not, with no number to it. */
export const quality = defineTrait({
  kind: "quality",
  fields: { id: termSchema("Quality", QUALITIES) },
  describe: ({ id }) => term("Quality", id),
});

export function sourcesOf(figures: Figures, id: Quality, scope?: Scope): Held[] {
  return traitsOf(figures, quality, scope, (trait) => trait.id === id);
}

export function hasQuality(figures: Figures, id: Quality, scope?: Scope): boolean {
  return figures.traits.has(quality.kind) && sourcesOf(figures, id, scope).length > 0;
}
