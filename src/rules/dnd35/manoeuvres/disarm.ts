import { hasQuality } from "../../common/qualities.ts";
import type { Attack } from "../../engine/action.ts";
import type { Feature } from "../../engine/feature.ts";
import { msg, term } from "../../engine/message.ts";
import { modifiersTo, sum, type Term } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import { planUse, useScope } from "../../engine/use.ts";
import { attackBonus } from "../../third/combat/attack-bonus.ts";
import { planAttack } from "../../third/combat/nested-attack.ts";
import { type Arm, armsOf } from "../../third/combat/reach.ts";
import { stacked } from "../../third/creature/stacking.ts";
import type { Damage } from "../../third/injury/damage-parts.ts";
import { canGoOn, chooseOne, type Manoeuvre, provokeTarget, sizeOf } from "../../third/manoeuvres/contest.ts";
import {
  blowsOf,
  canBeKnockedAway,
  chooseItem,
  damagePastHardness,
  disarmingHands,
  type Hand,
  handsOf,
  requireBoth,
} from "../../third/manoeuvres/hands.ts";
import { damageItem, DISARM, drop, heldItems, isMeleeWeapon, isOfBody, SUNDER } from "../../third/manoeuvres/items.ts";
import { getsPastGuard, oppose, type Side, sizeTerm } from "./contest.ts";

const BARE: Attack = { ranged: false, touch: false, bonus: 0, threat: 20, multiplier: 2, iterative: false };
function gripTerm(weapon: Feature | undefined): Term {
  if (weapon?.tags.includes("twoHanded")) return { label: term("Tag", "twoHanded"), value: 4 };
  const isLight = !weapon || isOfBody(weapon) || weapon.tags.includes("light");
  return { label: term("Tag", "light"), value: isLight ? -4 : 0 };
}

/** One side of the opposed attack rolls. */
function wielder(run: Run, id: string, foeId: string, arm: Arm | undefined, extra: Term[]): Side {
  const use = arm
    ? planAttack(run, id, foeId, arm).use
    : planUse(run, { kind: "use", by: id, on: [foeId], improvised: { attack: {} } });
  const larger = sizeTerm(Math.max(0, sizeOf(run, id) - sizeOf(run, foeId)));
  return { id, bonus: sum([...attackBonus(use, arm?.action.attack ?? BARE, useScope(use)).terms, larger, ...extra]) };
}

function meleeArmOf(run: Run, ownerId: string, item: Feature): Arm | undefined {
  return armsOf(run.figures(ownerId)).find(({ feature, action }) => feature.id === item.id && !action.attack?.ranged);
}

/** Whether the attacker wins the opposed attack rolls over an item. */
function strikesItem(
  run: Run,
  figure: "disarm" | "sunder",
  [id, foeId]: [string, string],
  arm: Arm | undefined,
  item: Feature,
): boolean {
  const disarming = figure === "disarm";
  const suited = (weapon: Feature | undefined): Term[] => {
    const value = !disarming ? 0 : weapon?.tags.includes("disarm4") ? 4 : weapon?.tags.includes("disarm2") ? 2 : 0;
    return [gripTerm(weapon), { label: weapon?.name ?? "", value }];
  };
  const own = wielder(run, id, foeId, arm, [...suited(arm?.feature), ...stacked(modifiersTo(run.figures(id), figure))]);
  const awkward = { label: msg("Manoeuvre.notMelee"), value: disarming ? -4 : 0 };
  const other = wielder(run, foeId, id, meleeArmOf(run, foeId, item), isMeleeWeapon(item) ? suited(item) : [awkward]);
  return oppose(run, figure, disarming ? DISARM : SUNDER, own, other) !== undefined;
}

export const disarm: Manoeuvre = {
  rule: DISARM,
  allow(use, targetId) {
    const items = heldItems(use.run.figures(targetId)).filter(canBeKnockedAway);
    requireBoth(use, targetId, items, disarmingHands(use.run, use.userId, targetId), DISARM);
  },
  begin: (use, targetId) => getsPastGuard(use, targetId, "improvedDisarm", DISARM),
  land({ run, use, targetId }) {
    const { userId } = use;
    const item = chooseItem(use, heldItems(run.figures(targetId)).filter(canBeKnockedAway));
    const hand = chooseOne(run, userId, "weapon", disarmingHands(run, userId, targetId));
    if (!item || !hand) return;
    const weapon = hand.arm && !isOfBody(hand.arm.feature) ? hand.arm.feature : undefined;
    if (strikesItem(run, "disarm", [userId, targetId], hand.arm, item)) {
      drop(run, targetId, item, DISARM);
      if (!weapon) run.note(userId, msg("Manoeuvre.snatches", { item: item.name }), { rule: DISARM });
      return;
    }
    const exposed = weapon && canBeKnockedAway(weapon) && !hasQuality(run.figures(userId), "improvedDisarm");
    if (!exposed || !isMeleeWeapon(item) || !canGoOn({ run, userId: targetId })) return;
    run.note(targetId, msg("Manoeuvre.counterDisarm"), { rule: DISARM });
    if (strikesItem(run, "disarm", [targetId, userId], meleeArmOf(run, targetId, item), weapon))
      drop(run, userId, weapon, DISARM);
  },
};

function sunderingHands(run: Run, userId: string, targetId: string): Hand[] {
  const cutsOrCrushes = ({ type, tags }: Damage): boolean =>
    [type, ...tags].some((each) => each === "slashing" || each === "bludgeoning");
  return handsOf(run, userId, targetId, (arm) => blowsOf(arm).some(cutsOrCrushes));
}

export const sunder: Manoeuvre = {
  rule: SUNDER,
  allow(use, targetId) {
    requireBoth(
      use,
      targetId,
      heldItems(use.run.figures(targetId)),
      sunderingHands(use.run, use.userId, targetId),
      SUNDER,
    );
  },
  begin(use, targetId) {
    provokeTarget(use, targetId, "improvedSunder");
    return canGoOn(use);
  },
  land({ run, use, targetId }) {
    const item = chooseItem(use, heldItems(run.figures(targetId)));
    const { arm } = chooseOne(run, use.userId, "weapon", sunderingHands(run, use.userId, targetId)) ?? {};
    if (!item || !arm || !strikesItem(run, "sunder", [use.userId, targetId], arm, item)) return;
    const amount = damagePastHardness({ run, use, targetId }, arm, item);
    if (amount > 0) damageItem(run, targetId, item, amount);
  },
};
