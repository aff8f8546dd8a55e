import { addStep } from "../../engine/rule-set.ts";
import { addAll } from "../../common/steps.ts";
import type { FifthRules } from "../hooks.ts";
import { adjustRoll, adjustsRoll, cancelAdvantage, cancelsAdvantage, refundOnFailure, rollAfresh } from "./d20.ts";
import { damageDice, planBothHands } from "./damage-dice.ts";
import { changeTypes, damageAs, ignoresResistance, resistBlow, unlessIgnored } from "./damage-types.ts";
import {
  endNextSpell,
  hinderSave,
  markHeightened,
  nextSpell,
  planShaping,
  reachUnlessSpared,
  shapesSpell,
  sparesAllies,
  withPotentMisses,
} from "./metamagic.ts";
import { afterRest, escalates, levelTable, planEscalation, rewardRest, shareHealing } from "./recovery.ts";
import { planSlotSpending, recallSlot, regainSlots, slotRecall, spendSlot } from "./slots.ts";
import { addSneakAttack, cunningStrike, landCunningStrikes, sneakAttack } from "./sneak-attack.ts";
import { allowWildShape, wildShape } from "./wild-shape.ts";

/** The pieces of this game's class features, species and feats. They build on those that every game has. */
export function installClasses({ catalogue: { traits, effects }, use, fifth }: FifthRules): void {
  traits.register(adjustsRoll, cancelsAdvantage, damageDice, damageAs, ignoresResistance, sneakAttack, cunningStrike);
  traits.register(slotRecall, shapesSpell, sparesAllies, levelTable, afterRest);
  effects.register(
    rollAfresh,
    refundOnFailure,
    spendSlot,
    regainSlots,
    nextSpell,
    wildShape,
    escalates,
    shareHealing,
    resistBlow,
  );
  addAll(
    use.plan,
    { bothHands: planBothHands, spendSlot: planSlotSpending, escalation: planEscalation, shaping: planShaping },
    "duration",
  );
  addStep(use.allow, "wildShape", allowWildShape);
  addAll(use.reach, { sparesAllies: reachUnlessSpared, heightened: markHeightened }, "attack");
  addStep(use.reach, "sneakAttack", addSneakAttack, "riders");
  addStep(use.landed, "cunningStrike", landCunningStrikes);
  addAll(use.finish, { nextSpell: endNextSpell, slotRecall: recallSlot });
  addAll(fifth.beforeRoll, { heightened: hinderSave, cancelsAdvantage: cancelAdvantage });
  addStep(fifth.afterRoll, "adjustsRoll", adjustRoll, "answers");
  addStep(fifth.beforeDamage, "damageAs", changeTypes, "defences");
  addStep(fifth.afterRest, "features", rewardRest);
  const [attack, defend] = [use.reach.get("attack"), fifth.beforeDamage.get("defences")];
  if (attack) use.reach.set("attack", withPotentMisses(attack));
  if (defend) fifth.beforeDamage.set("defences", unlessIgnored(defend));
}
