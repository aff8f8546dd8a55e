import { forfeit } from "../../common/forfeit.ts";
import { addStep } from "../../engine/rule-set.ts";
import type { ThirdRules } from "../../third/edition.ts";
import { applyVulnerabilities, renewResistance } from "../../third/injury/energy.ts";
import { negativeLevel } from "../../third/injury/negative-levels.ts";
import { addControl, STATES } from "../../common/procedure.ts";
import { addAll } from "../../common/steps.ts";
import { disease, poison, runDisease, runPoison } from "../afflictions.ts";
import { reachIncorporeal } from "../incorporeal.ts";
import { saveAgainstLevelLoss } from "../negative-levels.ts";
import { applyRegeneration, healFast, regenerate } from "../regeneration.ts";
import { regainShedLevels, shedLevel, unshedLevels } from "./level-loss.ts";
import { allowUnforfeited, forfeitByDefault, forfeitMagic, mayChooseForfeit } from "./lost-magic.ts";
import { mayRise, rise, riseAsUndead } from "./rising.ts";

/** Options that follow the English SRD where Arbiter's own reading departs from it. */
const SRD_READINGS = [
  "negativeLevelsCostHp",
  "immunityBringsVulnerability",
  "energyReachesIncorporeal",
  "resistanceByRound",
];

/** Poison, disease, regeneration and lost levels, as 3.5 has them. */
export function installLosses(rules: ThirdRules): void {
  const { catalogue, use, processes, settle, eachTurn, edition } = rules;
  rules.options.push(...SRD_READINGS.map((id) => ({ id, initial: false, upFront: true })));
  catalogue.traits.register(forfeit, negativeLevel);
  catalogue.effects.register(poison, disease);

  STATES.set("self:state:owesMagic", mayChooseForfeit).set("self:state:mayRise", mayRise);
  STATES.set("self:state:unshedLevel", (figures) => unshedLevels(figures).length > 0);
  for (const control of [forfeitMagic, shedLevel, riseAsUndead]) addControl(rules, control);

  addStep(use.allow, "forfeit", allowUnforfeited, "power");
  addStep(use.reach, "incorporeal", reachIncorporeal, "coating");
  addStep(use.landed, "forfeit", forfeitByDefault, "deathEffect");
  addAll(edition.damageSteps, { vulnerability: applyVulnerabilities, regeneration: applyRegeneration });
  addAll(eachTurn, { regeneration: regenerate, fastHealing: healFast }, "dying");
  addStep(eachTurn, "resistance", renewResistance);
  addAll(processes, { poison: runPoison, disease: runDisease, negativeLevels: saveAgainstLevelLoss, rising: rise });
  addStep(settle, "shedLevels", regainShedLevels, "dependents");
}
