import { afterDamage } from "../../third/injury/damage.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { destroy, knockBack, rememberDealt, tempHpFromDamage } from "../../third/pieces/aftermath.ts";
import { doom, meetDoom } from "../../third/pieces/doom.ts";
import { feedBack, feedback, giveWounds, takeOn } from "./empathy.ts";
import { endOnAction, endOnAttackByUser, endOnStrike, endOnWound } from "../../third/pieces/endings.ts";
import { interference, manifestThroughInterference } from "./interference.ts";
import {
  hitDiceLimit,
  noteFirstTarget,
  planDcVariable,
  reachWithinHitDice,
  sustain,
  swapPlaces,
} from "../../third/pieces/subjects.ts";
import { chargeWeapon, keen } from "../../third/pieces/weapons.ts";

/** General pieces that the powers' entries are built from. */
export function installPowerPieces({ catalogue, use, processes }: RuleSet): void {
  catalogue.traits.register(feedback, interference, keen);
  catalogue.effects.register(destroy, knockBack, tempHpFromDamage, giveWounds, takeOn);
  catalogue.effects.register(hitDiceLimit, sustain, swapPlaces, chargeWeapon, doom);

  addStep(use.plan, "dcVariable", planDcVariable);
  addStep(use.begin, "interference", manifestThroughInterference, "xp");
  addStep(use.begin, "endOnAction", endOnAction, "disabled");
  addStep(use.reach, "hitDiceLimit", reachWithinHitDice, "immunity");
  addStep(use.reach, "firstTarget", noteFirstTarget);
  addStep(use.landed, "endOnStrike", endOnStrike);
  addStep(use.finish, "endOnAttackByUser", endOnAttackByUser);
  addStep(processes, doom.kind, meetDoom);
  addStep(afterDamage, "dealt", rememberDealt);
  addStep(afterDamage, "feedback", feedBack);
  addStep(afterDamage, "endOnWound", endOnWound);
}
