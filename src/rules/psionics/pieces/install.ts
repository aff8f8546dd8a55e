import { addStep } from "../../engine/rule-set.ts";
import type { ThirdRules } from "../../third/edition.ts";
import { feedBack, feedback, giveWounds, takeOn } from "./empathy.ts";
import { interference, manifestThroughInterference } from "./interference.ts";

/** The pieces of the powers' entries that only psionics has. */
export function installPowerPieces({ catalogue, use, edition }: ThirdRules): void {
  catalogue.traits.register(feedback, interference);
  catalogue.effects.register(giveWounds, takeOn);

  addStep(use.begin, "interference", manifestThroughInterference, "xp");
  addStep(edition.afterDamage, "feedback", feedBack, "endOnWound");
}
