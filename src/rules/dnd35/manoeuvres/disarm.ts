import type { Attack } from "../../engine/action.ts";
import type { Feature } from "../../engine/feature.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { modifiersTo, sum, type Term } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import { planUse, type Use, useScope } from "../../engine/use.ts";
import { attackBonus } from "../../third/combat/attack-bonus.ts";
import { type Damage, rollParts, totalOfParts } from "../../third/injury/damage-parts.ts";
import { PHYSICAL_TYPES } from "../../common/damage-types.ts";
import { planAttack } from "../../third/combat/nested-attack.ts";
import { hasQuality } from "../../common/qualities.ts";
import { type Arm, armsInReach, armsOf } from "../../third/combat/reach.ts";
import { stacked } from "../../third/creature/stacking.ts";
import { damage } from "../../third/injury/damage.ts";
import {
  canGoOn,
  chooseOne,
  getsPastGuard,
  type Manoeuvre,
  oppose,
  provokeTarget,
  type Side,
  sizeOf,
  sizeTerm,
} from "../../third/manoeuvres/contest.ts";
import {
  ADAMANTINE_HARDNESS,
  damageItem,
  DISARM,
  drop,
  durabilityOf,
  heldItems,
  isMeleeWeapon,
  isOfBody,
  SUNDER,
} from "../../third/manoeuvres/items.ts";

const BARE: Attack = { ranged: false, touch: false, bonus: 0, threat: 20, multiplier: 2, iterative: false };
const MELEE_REACH = 5;

/** A weapon to attack with; with no `arm`, a bare hand. */
export interface Hand {
  id: string;
  label: Phrase;
  arm?: Arm;
}

/** One for each weapon that reaches the target. */
export function handsOf(run: Run, userId: string, targetId: string, fits: (arm: Arm) => boolean = () => true): Hand[] {
  const arms = armsInReach(run, userId, targetId, MELEE_REACH).filter(fits);
  return arms
    .filter((arm) => arms.find(({ feature }) => feature === arm.feature) === arm)
    .map((arm) => ({ id: planAttack(run, userId, targetId, arm).id, label: arm.feature.name, arm }));
}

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

function canBeKnockedAway({ type, tags }: Feature): boolean {
  return type === "weapon" && !tags.includes("strapped");
}

function chooseItem({ run, userId }: Use, items: Feature[]): Feature | undefined {
  const isFirst = (item: Feature): boolean => items.find(({ key }) => key === item.key) === item;
  const options = items.map((item) => ({ id: isFirst(item) ? item.key : item.id, label: item.name, item }));
  return chooseOne(run, userId, "item", options)?.item;
}

function disarmingHands(run: Run, userId: string, targetId: string): Hand[] {
  const hands = handsOf(run, userId, targetId);
  const isNear = run.distance(userId, targetId) <= Math.max(MELEE_REACH, run.creature(userId).profile.reach);
  const hasFist = hands.some(({ arm }) => arm && isOfBody(arm.feature));
  return isNear && !hasFist ? [...hands, { id: "unarmed", label: msg("Manoeuvre.bareHand") }] : hands;
}

function requireBoth({ run }: Use, targetId: string, items: Feature[], hands: Hand[], rule: string): void {
  const name = { creature: targetId };
  if (items.length === 0) run.refuse(msg("Manoeuvre.holdsNothing", { name }), rule);
  if (hands.length === 0)
    run.refuse(msg(rule === SUNDER ? "Manoeuvre.noSunderWeapon" : "Manoeuvre.noWeapon", { name }), rule);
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

function blowsOf({ action }: Arm): Damage[] {
  return action.effects
    .filter(damage.is)
    .filter(({ type, nonlethal, when }) => PHYSICAL_TYPES.includes(type) && !nonlethal && !when);
}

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
    const blow = { run, use: planAttack(run, use.userId, targetId, arm).use, targetId, facts: new Set<string>() };
    const dealt = totalOfParts(rollParts(blow, blowsOf(arm)));
    const own = durabilityOf(run.figures(targetId), item).hardness;
    const hardness = arm.feature.tags.includes("adamantine") && own < ADAMANTINE_HARDNESS ? 0 : own;
    const ruling = run.ruling(targetId, "itemDamage", Math.max(0, dealt - hardness));
    run.note(targetId, msg("Manoeuvre.hardness", { item: item.name, hardness, count: ruling.value }), {
      rule: SUNDER,
      ruling,
    });
    if (ruling.value > 0) damageItem(run, targetId, item, ruling.value);
  },
};
