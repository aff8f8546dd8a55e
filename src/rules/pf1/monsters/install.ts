import { addControl } from "../../common/procedure.ts";
import { addAll } from "../../common/steps.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { closeGullet } from "../manoeuvres/grapple.ts";
import { burn, countRendingHits, forgetRends, putOutFlames, rend, retaliate, retaliation } from "./blows.ts";
import { attach, harmTheHeld, whileHolding } from "./holding.ts";
import { blindBySun, breakSnare, snare, sunWeakness } from "./snares.ts";

/** The universal monster rules that take more than the shared pieces. */
export function installMonsterRules(rules: RuleSet): void {
  const { catalogue, use, turnEnd } = rules;
  catalogue.traits.register(whileHolding, retaliation, rend, sunWeakness);
  catalogue.effects.register(attach, burn, snare);
  for (const control of [putOutFlames, breakSnare]) addControl(rules, control);
  addStep(use.begin, "rend", forgetRends);
  addAll(use.landed, { rend: countRendingHits, retaliation: retaliate, sun: blindBySun });
  addStep(turnEnd, "whileHolding", harmTheHeld);
  addStep(rules.settle, "gullet", closeGullet);
}
