import { addStep } from "../../engine/rule-set.ts";
import {
  endDependents,
  FEAR_CONTROLS,
  noteAttackOnConfused,
  remindOfFear,
  rollConfusion,
} from "../creature/behaviour.ts";
import { holdsOff, suppress } from "../creature/held-off.ts";
import type { ThirdRules } from "../edition.ts";
import { INFLUENCE_CONTROLS, saveAgain } from "../magic/influence.ts";
import { allowPolymorph, polymorph, recogniseTrueForm, revertOnDeath } from "../magic/polymorph.ts";
import { addControl, planDecision, STATES } from "../../common/procedure.ts";
import { canFly, HAZARD_CONTROLS, isWithoutAir, offerParalysisHazards, suffocate } from "./hazards.ts";
import { allowRaising, markDeathEffect, raise } from "./raise.ts";
import { recover, recoveryControls } from "./recovery.ts";
import { concentrateThroughDamage, recur, recurringDamage } from "./recurring.ts";
import { restore } from "./restore.ts";

/** Harm that outlasts the blow, and what undoes it. */
export function installLastingHarm(rules: ThirdRules): void {
  const { catalogue, use, processes, settle, turnStart, edition } = rules;
  catalogue.traits.register(holdsOff);
  catalogue.effects.register(restore, raise, polymorph, recurringDamage, saveAgain, suppress);
  STATES.set("self:state:flier", canFly).set("self:state:withoutAir", isWithoutAir);
  const controls = [...recoveryControls(edition), ...INFLUENCE_CONTROLS, ...FEAR_CONTROLS, ...HAZARD_CONTROLS];
  for (const control of [recogniseTrueForm, ...controls]) addControl(rules, control);

  addStep(use.plan, "decision", planDecision);
  addStep(use.allow, "polymorph", allowPolymorph, "wielded");
  addStep(use.allow, "raising", allowRaising);
  addStep(use.begin, "recurringDamage", concentrateThroughDamage, "spellFailure");
  addStep(use.reach, "confusion", noteAttackOnConfused, "charm");
  addStep(use.landed, "deathEffect", markDeathEffect);
  addStep(use.finish, "paralysis", offerParalysisHazards);
  turnStart.set("fear", remindOfFear).set("confusion", rollConfusion);
  processes.set("recurringDamage", recur).set("recovery", recover).set("suffocation", suffocate);
  settle.set("form", revertOnDeath).set("dependents", endDependents);
}
