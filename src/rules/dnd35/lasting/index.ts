import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { renewResistance } from "../../third/injury/energy.ts";
import { forfeit } from "../../common/forfeit.ts";
import {
  endDependents,
  FEAR_CONTROLS,
  noteAttackOnConfused,
  remindOfFear,
  rollConfusion,
} from "../../third/creature/behaviour.ts";
import { canFly, HAZARD_CONTROLS, isWithoutAir, offerParalysisHazards, suffocate } from "../../third/injury/hazards.ts";
import { holdsOff, suppress } from "../../third/creature/held-off.ts";
import { INFLUENCE_CONTROLS, saveAgain } from "../../third/magic/influence.ts";
import { regainShedLevels, shedLevel, unshedLevels } from "./level-loss.ts";
import { allowUnforfeited, forfeitByDefault, forfeitMagic, mayChooseForfeit } from "./lost-magic.ts";
import { allowPolymorph, polymorph, recogniseTrueForm, revertOnDeath } from "../../third/magic/polymorph.ts";
import { addControl, planDecision, procedure, STATES } from "../../third/procedure.ts";
import { allowRaising, markDeathEffect, raise } from "../../third/injury/raise.ts";
import { recover, RECOVERY_CONTROLS } from "../../third/injury/recovery.ts";
import { concentrateThroughDamage, recur, recurringDamage } from "../../third/injury/recurring.ts";
import { restore } from "../../third/injury/restore.ts";
import { mayRise, rise, riseAsUndead } from "./rising.ts";

/** Options that follow the English SRD where Arbiter's own reading departs from it. */
const SRD_READINGS = [
  "negativeLevelsCostHp",
  "immunityBringsVulnerability",
  "energyReachesIncorporeal",
  "resistanceByRound",
];

/** Harm that outlasts the blow, and what undoes it. */
export function installLastingHarm(rules: RuleSet): void {
  const { catalogue, use, processes, settle, turnStart } = rules;
  rules.options.push(...SRD_READINGS.map((id) => ({ id, initial: false, upFront: true })));
  catalogue.traits.register(forfeit, holdsOff);
  catalogue.effects.register(restore, raise, polymorph, recurringDamage, saveAgain, suppress, procedure);

  STATES.set("self:state:owesMagic", mayChooseForfeit);
  STATES.set("self:state:unshedLevel", (figures) => unshedLevels(figures).length > 0);
  STATES.set("self:state:mayRise", mayRise).set("self:state:flier", canFly).set("self:state:withoutAir", isWithoutAir);
  const singles = [forfeitMagic, shedLevel, riseAsUndead, recogniseTrueForm];
  for (const control of [
    ...singles,
    ...RECOVERY_CONTROLS,
    ...INFLUENCE_CONTROLS,
    ...FEAR_CONTROLS,
    ...HAZARD_CONTROLS,
  ]) {
    addControl(rules, control);
  }

  addStep(use.plan, "decision", planDecision);
  addStep(use.allow, "polymorph", allowPolymorph, "wielded");
  addStep(use.allow, "forfeit", allowUnforfeited, "power");
  addStep(use.allow, "raising", allowRaising);
  addStep(use.begin, "recurringDamage", concentrateThroughDamage, "spellFailure");
  addStep(use.reach, "confusion", noteAttackOnConfused, "charm");
  addStep(use.landed, "forfeit", forfeitByDefault);
  addStep(use.landed, "deathEffect", markDeathEffect);
  addStep(use.finish, "paralysis", offerParalysisHazards);
  addStep(rules.eachTurn, "resistance", renewResistance);
  turnStart.set("fear", remindOfFear).set("confusion", rollConfusion);
  processes.set("recurringDamage", recur).set("recovery", recover).set("suffocation", suffocate).set("rising", rise);
  settle.set("form", revertOnDeath).set("shedLevels", regainShedLevels).set("dependents", endDependents);
}
