import { immunity } from "../../common/immunity.ts";
import { type Quality, quality } from "../../common/qualities.ts";
import type { Condition } from "../../engine/conditions.ts";
import { modifier } from "../../engine/modifiers.ts";
import type { Trait } from "../../engine/pieces.ts";
import { damageReduction } from "../injury/damage-reduction.ts";
import { revive } from "../injury/hit-points.ts";

/** The same modifier to several figures. */
export function takes(value: number, figures: string[], ...when: string[]): Trait[] {
  return figures.map((to) => modifier.make({ to, value, ...(when.length > 0 && { when }) }));
}

export function has(id: Quality, ...when: string[]): Trait {
  return quality.make({ id, ...(when.length > 0 && { when }) });
}

/** Initiative is a Dexterity check. */
const D20_ROLLS = ["attack", "save", "skill", "check", "initiative"];
const FEAR = ["fear", "mindAffecting"];
export const POWERLESS = [has("noActions"), has("immobile")];
const OFF_GUARD = [...takes(-2, ["ac"]), has("dexDenied")];

/** What blindness does in both games. */
export const SIGHTLESS = [
  ...takes(-2, ["ac"], "!seesFoe"),
  has("dexDenied", "!seesFoe"),
  ...takes(-4, ["skill"], "ability:str|ability:dex"),
];

/** Those that both games have alike. */
export const SHARED_CONDITIONS: readonly Condition[] = [
  { id: "abilityDamaged", rule: "35-ABIL-1", derived: true },
  { id: "abilityDrained", rule: "35-ABIL-1", derived: true },
  { id: "blownAway", implies: ["prone"], instantaneous: true },
  { id: "checked", traits: [has("immobile")] },
  { id: "confused", stoppedBy: ["mindAffecting", "compulsion"] },
  { id: "cowering", rule: "35-COND-2", stoppedBy: FEAR, traits: [...POWERLESS, ...OFF_GUARD] },
  { id: "dazed", rule: "35-COND-2", traits: POWERLESS },

  { id: "dead", rule: "35-HP-1", instantaneous: true, traits: POWERLESS, ended: revive },
  { id: "deafened", rule: "35-COND-5", traits: takes(-4, ["initiative"]) },

  { id: "dying", rule: "35-HP-1", implies: ["unconscious"], instantaneous: true },
  { id: "energyDrained", rule: "35-NEG-2", derived: true },
  { id: "entangled", rule: "35-COND-7", traits: [...takes(-2, ["attack"]), ...takes(-4, ["dex"]), has("halfSpeed")] },
  {
    id: "exhausted",
    rule: "35-COND-6",
    implies: ["fatigued"],
    replaces: ["fatigued"],
    buildsOn: ["fatigued"],
    stoppedBy: ["fatigue"],
    instantaneous: true,
    traits: [...takes(-6, ["str", "dex"]), has("halfSpeed")],
  },

  { id: "fatigued", rule: "35-COND-6", stoppedBy: ["fatigue"], instantaneous: true, traits: takes(-2, ["str", "dex"]) },
  { id: "flatFooted", rule: "35-COND-4", traits: [has("dexDenied", "!self:quality:uncannyDodge")] },
  { id: "frightened", rule: "35-FEAR-2", implies: ["shaken"], buildsOn: ["shaken"], stoppedBy: FEAR },

  {
    id: "helpless",
    rule: "35-COND-3",
    traits: [has("mentalOnly"), has("immobile"), has("dexDenied"), ...takes(-4, ["ac"], "melee")],
  },

  { id: "invisible", rule: "35-INV-1" },
  { id: "knockedDown", implies: ["prone"], instantaneous: true },
  { id: "nauseated", rule: "35-COND-2", traits: [has("moveOnly")] },
  {
    id: "panicked",
    rule: "35-FEAR-2",
    implies: ["frightened"],
    buildsOn: ["shaken"],
    stoppedBy: FEAR,
    traits: [has("noAttacks")],
  },
  { id: "paralyzed", rule: "35-PARA-1", implies: ["helpless"], stoppedBy: ["paralysis"] },
  { id: "petrified", rule: "35-COND-3", implies: ["unconscious"], stoppedBy: ["petrification"], instantaneous: true },

  {
    id: "prone",
    rule: "35-COND-4",
    instantaneous: true,
    traits: [...takes(-4, ["attack", "ac"], "melee"), ...takes(4, ["ac"], "ranged")],
  },
  { id: "shaken", rule: "35-FEAR-1", stoppedBy: FEAR, traits: takes(-2, D20_ROLLS) },
  { id: "sickened", rule: "35-COND-5", traits: takes(-2, [...D20_ROLLS, "damage"]) },
  { id: "stable", rule: "35-HP-2", instantaneous: true },
  { id: "staggered", rule: "35-HP-4", traits: [has("singleAction")] },
  { id: "stunned", rule: "35-COND-2", stoppedBy: ["stun"], traits: [...POWERLESS, ...OFF_GUARD] },
  { id: "turned", traits: [has("noAttacks")] },
  { id: "unconscious", rule: "35-COND-3", implies: ["helpless"], traits: [has("noActions")] },

  // States that the rules name without listing them as conditions.
  { id: "asleep", implies: ["unconscious"], stoppedBy: ["sleep"] },
  { id: "charmed", rule: "35-CHARM-1", stoppedBy: ["mindAffecting", "charm"] },
  { id: "dominated", rule: "35-CHARM-4", stoppedBy: ["mindAffecting", "compulsion"] },
  { id: "polymorphed", rule: "35-POLY-1", derived: true },
  { id: "ethereal", rule: "35-ETH-1" },
  {
    id: "gaseous",
    rule: "35-GAS-1",
    traits: [damageReduction.make({ amount: 10, bypass: [["magic"]] }), immunity.make({ to: ["inhaled"] })],
  },
  { id: "summoned", rule: "35-AM-4", instantaneous: true },
  { id: "antimagic", rule: "35-AM-1", instantaneous: true },
];

/** Each ladder's rungs add up: shaken twice is frightened (35-FEAR-4), fatigued twice is exhausted (35-COND-6). */
const LADDERS = [
  ["shaken", "frightened", "panicked"],
  ["fatigued", "exhausted"],
];

/** What the stated conditions, repeats included, add up to. */
export function escalations(stated: readonly string[]): string[] {
  if (stated.length === 0) return [];
  return LADDERS.flatMap((ladder) => {
    const height = stated.reduce((total, id) => total + ladder.indexOf(id) + 1, 0);
    return ladder[Math.min(height, ladder.length) - 1] ?? [];
  });
}
