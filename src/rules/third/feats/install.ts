import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { baseWeapon, enchanted, enchantment, planBaseWeapon } from "../../common/enchanting.ts";
import { recallSpell } from "../items/recall.ts";
import { addExtraDice, carryOn, cleave, extraDice, planGrip, whirlwind } from "./blows.ts";
import { farRange, passDeflection, planFarRange } from "./shots.ts";

/** The pieces of feats and of magic items. */
export function installFeats({ catalogue, use }: RuleSet): void {
  catalogue.traits.register(extraDice, cleave, farRange, enchantment, enchanted, baseWeapon);
  catalogue.effects.register(whirlwind, recallSpell);
  addStep(use.plan, "baseWeapon", planBaseWeapon, [...use.plan.keys()][0]);
  addStep(use.plan, "farRange", planFarRange, "range");
  addStep(use.plan, "grip", planGrip);
  addStep(use.reach, "deflection", passDeflection, "immunity");
  addStep(use.reach, "extraDice", addExtraDice, "fortification");
  addStep(use.landed, "cleave", carryOn);
}
