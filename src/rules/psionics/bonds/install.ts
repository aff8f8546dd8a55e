import { afterDamage, damageSteps } from "../../third/injury/damage.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import type { Use } from "../../engine/use.ts";
import { drinkBlood, noteBaseDamage, siphonStrength, strengthSiphon, vampiric } from "./draining.ts";
import { psychicStrike, releasePsychicStrike } from "./psychic-strike.ts";
import { painBearer, passPainOn, sharePain } from "./shared-pain.ts";
import { paySurcharge, rebound, shatter, surcharge, turnBack } from "./turning-back.ts";

/** Lets what rides on a weapon read its critical multiplier. */
function planMultiplier({ action, variables }: Use): void {
  if (action.attack && action.nature === "weapon") variables.multiplier = action.attack.multiplier;
}

/** Pieces by which one creature draws on another, or turns its powers back. */
export function installBonds({ catalogue, use }: RuleSet): void {
  catalogue.traits.register(painBearer, psychicStrike, rebound, strengthSiphon, surcharge, vampiric);
  catalogue.effects.register(sharePain, shatter);

  addStep(use.plan, "multiplier", planMultiplier);
  addStep(use.begin, "surcharge", paySurcharge);
  addStep(use.begin, "rebound", turnBack);
  addStep(use.reach, "psychicStrike", releasePsychicStrike);
  addStep(use.landed, "strengthSiphon", siphonStrength);
  addStep(damageSteps, "baseDamage", noteBaseDamage, "save");
  addStep(damageSteps, "sharedPain", passPainOn);
  addStep(afterDamage, "vampiric", drinkBlood);
}
