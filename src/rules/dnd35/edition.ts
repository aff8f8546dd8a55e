import { SQUARE } from "../engine/geometry.ts";
import type { Edition, InjuryRules } from "../third/edition.ts";
import { isCast } from "../third/magic/spell-resistance.ts";
import { rollChance } from "../third/tests.ts";
import { CASTING } from "./casting.ts";
import { INBORN } from "./creature-types.ts";
import { payForLife, regainLevels } from "./lasting/level-loss.ts";
import { grappleBonus, GRAPPLING } from "./manoeuvres/grapple.ts";
import { topples } from "./manoeuvres/trip.ts";
import { SCORES } from "./scores.ts";
import { abilityOfSkill, skillTerms } from "./skills.ts";

const DEAD_HP = -10;
const STABILIZE_CHANCE = 10;
const MASSIVE_DAMAGE = 50;

/** 35-HP-1 to 35-HP-3, 35-HP-8, 35-DR-8. */
const INJURY: InjuryRules = {
  deadAt: () => DEAD_HP,
  outlivesWounds: () => false,
  ferocious: [],
  massiveDamage: () => MASSIVE_DAMAGE,
  rally(run, creatureId) {
    const { face, roll } = rollChance(run, creatureId, "stabilize");
    return { passed: face <= STABILIZE_CHANCE, roll };
  },
  rallyNotes: {
    tended: { en: "Each hour it has a 10% chance to wake.", fr: "Chaque heure, il a 10 % de chances de se réveiller." },
    untended: {
      en: "Each hour it has a 10% chance to wake, or else loses 1 hit point.",
      fr: "Chaque heure, il a 10 % de chances de se réveiller, sans quoi il perd 1 point de vie.",
    },
  },
  ignoresReduction: isCast,
  countsAs: (tags) => tags,
  cures: () => true,
  regainLevels,
  payForLife,
};

export const EDITION: Edition = {
  inborn: INBORN,
  scores: SCORES,
  injury: INJURY,
  casting: CASTING,
  grapple: GRAPPLING,
  topples: ({ run, use, targetId }, bonus) => topples(run, use.userId, targetId, bonus),
  confusion: [
    { upTo: 10, deed: "attacksSource" },
    { upTo: 20, deed: "actsNormally" },
    { upTo: 50, deed: "babbles", limit: "noActions" },
    { upTo: 70, deed: "flees", limit: "noAttacks" },
    { upTo: 100, deed: "attacksNearest" },
  ],
  abilityOfSkill,
  skillTerms,
  figures: new Map([["grapple", grappleBonus]]),
  blowLocates: ({ run, use, targetId }) => run.distance(use.userId, targetId) <= SQUARE,
};
