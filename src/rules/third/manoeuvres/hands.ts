import { PHYSICAL_TYPES } from "../../common/damage-types.ts";
import type { Feature } from "../../engine/feature.ts";
import { msg, type Phrase } from "../../engine/message.ts";
import { Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { planAttack } from "../combat/nested-attack.ts";
import { type Arm, armsInReach } from "../combat/reach.ts";
import { damage } from "../injury/damage.ts";
import { type Damage, rollParts, totalOfParts } from "../injury/damage-parts.ts";
import { chooseOne } from "./contest.ts";
import { ADAMANTINE_HARDNESS, durabilityOf, isOfBody, SUNDER } from "./items.ts";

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

export function canBeKnockedAway({ type, tags }: Feature): boolean {
  return type === "weapon" && !tags.includes("strapped");
}

export function chooseItem({ run, userId }: Use, items: Feature[]): Feature | undefined {
  const isFirst = (item: Feature): boolean => items.find(({ key }) => key === item.key) === item;
  const options = items.map((item) => ({ id: isFirst(item) ? item.key : item.id, label: item.name, item }));
  return chooseOne(run, userId, "item", options)?.item;
}

export function disarmingHands(run: Run, userId: string, targetId: string): Hand[] {
  const hands = handsOf(run, userId, targetId);
  const isNear = run.distance(userId, targetId) <= Math.max(MELEE_REACH, run.creature(userId).profile.reach);
  const hasFist = hands.some(({ arm }) => arm && isOfBody(arm.feature));
  return isNear && !hasFist ? [...hands, { id: "unarmed", label: msg("Manoeuvre.bareHand") }] : hands;
}

export function requireBoth({ run }: Use, targetId: string, items: Feature[], hands: Hand[], rule: string): void {
  const name = { creature: targetId };
  if (items.length === 0) run.refuse(msg("Manoeuvre.holdsNothing", { name }), rule);
  if (hands.length === 0)
    run.refuse(msg(rule === SUNDER ? "Manoeuvre.noSunderWeapon" : "Manoeuvre.noWeapon", { name }), rule);
}

export function blowsOf({ action }: Arm): Damage[] {
  return action.effects
    .filter(damage.is)
    .filter(({ type, nonlethal, when }) => PHYSICAL_TYPES.includes(type) && !nonlethal && !when);
}

/** Rolls a weapon's damage against one of the target's items. */
export function damagePastHardness({ run, use, targetId }: Omit<Strike, "facts">, arm: Arm, item: Feature): number {
  const blow = { run, use: planAttack(run, use.userId, targetId, arm).use, targetId, facts: new Set<string>() };
  const dealt = totalOfParts(rollParts(blow, blowsOf(arm)));
  const own = durabilityOf(run.figures(targetId), item).hardness;
  const hardness = arm.feature.tags.includes("adamantine") && own < ADAMANTINE_HARDNESS ? 0 : own;
  const ruling = run.ruling(targetId, "itemDamage", Math.max(0, dealt - hardness));
  run.note(targetId, msg("Manoeuvre.hardness", { item: item.name, hardness, count: ruling.value }), {
    rule: SUNDER,
    ruling,
  });
  return ruling.value;
}
