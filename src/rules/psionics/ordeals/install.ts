import { addStep } from "../../engine/rule-set.ts";
import type { ThirdRules } from "../../third/edition.ts";
import { concentrateInForm, distracting, escapeHazard, reachUnlessSpared, spared, wallWalk } from "./body.ts";
import { breathless, gaspForBreath, selfHarm, skipBreath, strikeSelf } from "./compulsions.ts";
import { elusive, findElusive, overwhelm } from "./probing.ts";
import { scatter } from "./scatter.ts";
import { energyStore, loseStoredEnergy, noteUnresisted, releaseEnergy, storeResisted } from "./stored-energy.ts";
import { reachIfPresent, returnOutOfCombat, timeHop, tryToReturn, untouchable } from "./time-hop.ts";

/** The pieces of powers that bend time, breath, the body and stored energy. */
export function installOrdeals({ catalogue, use, eachTurn, turnStart, turnEnd, settle, edition }: ThirdRules): void {
  catalogue.traits.register(untouchable, breathless, selfHarm, energyStore, spared, distracting, elusive);
  catalogue.effects.register(timeHop, releaseEnergy, wallWalk, overwhelm, scatter);

  addStep(use.begin, "skipBreath", skipBreath, "disabled");
  addStep(use.begin, "distracting", concentrateInForm, "spellFailure");
  addStep(use.reach, "untouchable", reachIfPresent, "field");
  addStep(use.reach, "spared", reachUnlessSpared, "immunity");
  addStep(use.reach, "elusive", findElusive, "resistance");
  addStep(edition.damageSteps, "unresisted", noteUnresisted, "resistance");
  addStep(edition.damageSteps, "storeEnergy", storeResisted, "vulnerability");
  addStep(eachTurn, "timeHop", returnOutOfCombat);
  addStep(turnStart, "selfHarm", strikeSelf);
  addStep(turnEnd, "timeHop", tryToReturn);
  addStep(turnEnd, "breath", gaspForBreath);
  addStep(settle, "spared", escapeHazard);
  addStep(settle, "storedEnergy", loseStoredEnergy);
}
