import { afterDamage, damageSteps } from "../../third/injury/damage.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import type { Strike } from "../../engine/use.ts";
import { grantedSpeed } from "../../common/granted-speed.ts";
import { halfDamage, halveParts } from "../../third/injury/half-damage.ts";
import { spendOnRoll } from "../../third/one-roll.ts";
import { collapse } from "../../third/pieces/collapse.ts";
import { hitPointLimit, reachWithinHitPoints } from "../../third/pieces/hit-point-limit.ts";
import { breakLinkOnDeath, linkedFate, noteNonlethal, shareWound } from "./linked-fate.ts";
import { pointSiphon, pointTrap, siphonPoints, springTrap } from "./mind-wards.ts";
import { countAsMagic, imbueWeapon, onWeapon } from "../../third/pieces/one-weapon.ts";
import { shareXp } from "./share-xp.ts";

function spendOnDamage({ run, use }: Strike): void {
  if (use.action.nature === "weapon") spendOnRoll(run, use.userId, "damageRoll");
}

/** The wards, links and weapon blessings that powers are built from. */
export function installProtections({ catalogue, use, settle }: RuleSet): void {
  catalogue.traits.register(halfDamage, grantedSpeed, pointTrap, pointSiphon, linkedFate, onWeapon);
  catalogue.effects.register(collapse, hitPointLimit, imbueWeapon, shareXp);

  addStep(use.reach, "pointTrap", springTrap, "attack");
  addStep(use.reach, "hitPointLimit", reachWithinHitPoints, "immunity");
  addStep(use.finish, "pointSiphon", siphonPoints);
  addStep(damageSteps, "halfDamage", halveParts, "save");
  addStep(damageSteps, "magicWeapon", countAsMagic, "damageReduction");
  addStep(damageSteps, "linkedFate", noteNonlethal);
  addStep(afterDamage, "linkedFate", shareWound);
  addStep(afterDamage, "oneRoll", spendOnDamage);
  addStep(settle, "linkedFate", breakLinkOnDeath);
}
