import { addAll } from "../../common/steps.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { addExtraDice, carryOn, cleave, extraDice, planGrip, planLunge, whirlwind } from "./blows.ts";
import { farRange, passDeflection, planFarRange } from "./shots.ts";

/** The pieces of feats that change how a blow or a shot is made. */
export function installFeats({ catalogue, use }: RuleSet): void {
  catalogue.traits.register(extraDice, cleave, farRange);
  catalogue.effects.register(whirlwind);
  addAll(use.plan, { lunge: planLunge, farRange: planFarRange }, "range");
  addStep(use.plan, "grip", planGrip);
  addStep(use.reach, "deflection", passDeflection, "immunity");
  addStep(use.reach, "extraDice", addExtraDice, "fortification");
  addStep(use.landed, "cleave", carryOn);
}
