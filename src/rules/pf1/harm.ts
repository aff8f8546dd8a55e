import { addControl, STATES } from "../common/procedure.ts";
import { addAll } from "../common/steps.ts";
import { addStep } from "../engine/rule-set.ts";
import type { ThirdRules } from "../third/edition.ts";
import { applyVulnerabilities } from "../third/injury/energy.ts";
import { negativeLevel } from "../third/injury/negative-levels.ts";
import { runAfflictions, settleFestering } from "./affliction-course.ts";
import { affliction } from "./afflictions.ts";
import { bleed, keepBleeding, stanchBleeding, stopBleeding } from "./bleed.ts";
import { cureAffliction, isAfflicted } from "./cures.ts";
import { halveForIncorporeal, noteGhostTouch, reachIncorporeal } from "./incorporeal.ts";
import { overflowNonlethal, reachWithSideEffects } from "./injury.ts";
import { saveAgainstPermanence } from "./negative-levels.ts";
import {
  healFast,
  missRegeneration,
  regenerate,
  resumeLate,
  resumeRegeneration,
  stopRegeneration,
} from "./regeneration.ts";
import { LASTING_BONUS, makePermanent, timeBonuses } from "./scores.ts";
import { channelResistance, deathWard, reachPastDeathWard } from "./wards.ts";

/** Wounds, afflictions and what mends them, as this game has them. */
export function installHarm(rules: ThirdRules): void {
  const { catalogue, use, processes, eachTurn, turnEnd, edition } = rules;
  catalogue.traits.register(negativeLevel, channelResistance, deathWard);
  catalogue.effects.register(affliction, bleed);
  STATES.set("self:state:afflicted", isAfflicted);
  for (const control of [stanchBleeding, cureAffliction]) addControl(rules, control);

  addStep(use.reach, "ghostTouch", noteGhostTouch, "attack");
  addAll(use.reach, { incorporeal: reachIncorporeal, deathWard: reachPastDeathWard }, "coating");
  addStep(use.reach, "sideEffects", reachWithSideEffects);
  addStep(edition.damageSteps, "incorporeal", halveForIncorporeal, "damageReduction");
  addAll(edition.damageSteps, {
    vulnerability: applyVulnerabilities,
    regeneration: stopRegeneration,
    overflow: overflowNonlethal,
  });
  addStep(edition.afterHealing, "bleed", stopBleeding);

  addAll(
    eachTurn,
    { regenerationResumes: resumeLate, regeneration: regenerate, fastHealing: healFast, bleed: keepBleeding },
    "dying",
  );
  addStep(eachTurn, "regenerationStopped", missRegeneration);
  addStep(turnEnd, "regeneration", resumeRegeneration);
  addAll(processes, {
    affliction: runAfflictions,
    negativeLevels: saveAgainstPermanence,
    [LASTING_BONUS]: makePermanent,
  });
  addAll(rules.settle, { festering: settleFestering, lastingBonuses: timeBonuses });
}
