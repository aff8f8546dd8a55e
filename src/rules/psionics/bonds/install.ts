import { addStep } from "../../engine/rule-set.ts";
import type { ThirdRules } from "../../third/edition.ts";
import { drinkBlood, noteBaseDamage, siphonStrength, strengthSiphon, vampiric } from "./draining.ts";
import { psychicStrike, releasePsychicStrike } from "./psychic-strike.ts";
import { paySurcharge, rebound, shatter, surcharge, turnBack } from "./turning-back.ts";

/** Pieces by which one creature draws on another, or turns its powers back. */
export function installBonds({ catalogue, use, edition: { damageSteps, afterDamage } }: ThirdRules): void {
  catalogue.traits.register(psychicStrike, rebound, strengthSiphon, surcharge, vampiric);
  catalogue.effects.register(shatter);

  addStep(use.begin, "surcharge", paySurcharge);
  addStep(use.begin, "rebound", turnBack);
  addStep(use.reach, "psychicStrike", releasePsychicStrike);
  addStep(use.landed, "strengthSiphon", siphonStrength);
  addStep(damageSteps, "baseDamage", noteBaseDamage, "save");
  addStep(afterDamage, "vampiric", drinkBlood);
}
