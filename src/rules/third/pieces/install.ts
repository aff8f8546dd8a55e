import { grantedSpeed } from "../../common/granted-speed.ts";
import { planResizedWeapon, resize } from "../../common/resize.ts";
import { addStep } from "../../engine/rule-set.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { rival } from "../creature/rivals.ts";
import type { ThirdRules } from "../edition.ts";
import { halfDamage, halveParts } from "../injury/half-damage.ts";
import { spendOnRoll } from "../one-roll.ts";
import { addAll } from "../../common/steps.ts";
import { destroy, knockBack, rememberDealt, tempHpFromDamage } from "./aftermath.ts";
import { collapse } from "./collapse.ts";
import { doom, meetDoom } from "./doom.ts";
import { endOnAction, endOnAttackByUser, endOnStrike, endOnWound } from "./endings.ts";
import { fortification, meetFortification } from "./fortification.ts";
import { healFromDamage, rememberDamage } from "./healing.ts";
import { hitPointLimit, reachWithinHitPoints } from "./hit-point-limit.ts";
import { countAsMagic, imbueWeapon, onWeapon } from "./one-weapon.ts";
import { hitDiceLimit, noteFirstTarget, planDcVariable, reachWithinHitDice, sustain, swapPlaces } from "./subjects.ts";
import { teleport } from "./teleport.ts";
import { chargeWeapon, keen } from "./weapons.ts";

function spendOnDamage({ run, use }: Strike): void {
  if (use.action.nature === "weapon") spendOnRoll(run, use.userId, "damageRoll");
}

/** Lets what rides on a weapon read its critical multiplier. */
function planMultiplier({ action, variables }: Use): void {
  if (action.attack && action.nature === "weapon") variables.multiplier = action.attack.multiplier;
}

/** General pieces that spells, powers and abilities are built from. */
export function installPieces({ catalogue, use, processes, edition }: ThirdRules): void {
  const { damageSteps, afterDamage } = edition;
  catalogue.traits.register(fortification, resize, rival, keen, halfDamage, grantedSpeed, onWeapon);
  catalogue.effects.register(destroy, knockBack, tempHpFromDamage, healFromDamage, teleport, collapse, imbueWeapon);
  catalogue.effects.register(hitDiceLimit, hitPointLimit, sustain, swapPlaces, chargeWeapon, doom);

  addStep(use.plan, "resizedWeapon", planResizedWeapon, "range");
  addAll(use.plan, { dcVariable: planDcVariable, multiplier: planMultiplier });
  addStep(use.begin, "endOnAction", endOnAction, "disabled");
  addAll(use.reach, { hitPointLimit: reachWithinHitPoints, hitDiceLimit: reachWithinHitDice }, "immunity");
  addStep(use.reach, "fortification", meetFortification);
  addStep(use.reach, "firstTarget", noteFirstTarget);
  addStep(use.landed, "endOnStrike", endOnStrike);
  addStep(use.finish, "endOnAttackByUser", endOnAttackByUser);
  addStep(processes, doom.kind, meetDoom);
  addStep(damageSteps, "halfDamage", halveParts, "save");
  addStep(damageSteps, "magicWeapon", countAsMagic, "damageReduction");
  addStep(afterDamage, "healFromDamage", rememberDamage, "concentration");
  addAll(afterDamage, { oneRoll: spendOnDamage, dealt: rememberDealt, endOnWound });
}
