import { addStep } from "../../engine/rule-set.ts";
import type { ThirdRules } from "../../third/edition.ts";
import { concentrateInForm, distracting, wallWalk } from "./body.ts";
import { breathless, gaspForBreath, selfHarm, skipBreath, strikeSelf } from "./compulsions.ts";
import { overwhelm } from "./probing.ts";
import { scatter } from "./scatter.ts";
import { energyStore, loseStoredEnergy, noteUnresisted, releaseEnergy, storeResisted } from "./stored-energy.ts";
import { returnOutOfCombat, timeHop, tryToReturn } from "./time-hop.ts";

/** The pieces of powers that bend time, breath, the body and stored energy. */
export function installOrdeals({ catalogue, use, eachTurn, turnStart, turnEnd, settle, edition }: ThirdRules): void {
  catalogue.traits.register(breathless, selfHarm, energyStore, distracting);
  catalogue.effects.register(timeHop, releaseEnergy, wallWalk, overwhelm, scatter);

  addStep(use.begin, "skipBreath", skipBreath, "disabled");
  addStep(use.begin, "distracting", concentrateInForm, "spellFailure");
  addStep(edition.damageSteps, "unresisted", noteUnresisted, "resistance");
  addStep(edition.damageSteps, "storeEnergy", storeResisted, "vulnerability");
  addStep(eachTurn, "timeHop", returnOutOfCombat);
  addStep(turnStart, "selfHarm", strikeSelf);
  addStep(turnEnd, "timeHop", tryToReturn);
  addStep(turnEnd, "breath", gaspForBreath);
  addStep(settle, "storedEnergy", loseStoredEnergy);
}
