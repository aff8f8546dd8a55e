import type { Action } from "../../engine/action.ts";
import type { Feature } from "../../engine/feature.ts";
import type { Figures } from "../../engine/figures.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import type { Use } from "../../engine/use.ts";
import { coverAgainst } from "../../common/cover.ts";
import { hasQuality, type Quality } from "../../common/qualities.ts";
import { sideOf } from "../../common/squares.ts";

/** One way of attacking with one weapon. */
export interface Arm {
  feature: Feature;
  action: Action;
}

/** In feet. It strikes what is farther than `beyond` and no farther than `upTo`. */
interface Reach {
  beyond: number;
  upTo: number;
}

/** A weapon tagged "reach" doubles its wielder's reach and gives up the nearer half. */
function reachOf({ creature }: Figures, feature: Feature | undefined, { range }: Action): Reach {
  const natural = creature.profile.reach;
  const { feet = 0 } = range;
  if (range.type === "fixed") return { beyond: -1, upTo: feet };
  if (!feature?.tags.includes("reach")) return { beyond: -1, upTo: natural + feet };
  return { beyond: natural, upTo: natural + Math.max(natural, feet) };
}

/** 35-CBT-REACH: for reach, the second diagonal is 10 feet away, not 15. */
function reachNeeded(run: Run, attackerId: string, targetId: string): number {
  const [attacker, target] = [run.place(attackerId), run.place(targetId)];
  const distance = run.distance(attackerId, targetId);
  if (!attacker || !target || distance !== 3 * SQUARE) return distance;
  const withinTwoSquares = (["x", "y", "elevation"] as const).every(
    (axis) =>
      Math.max(target[axis] - attacker[axis] - sideOf(attacker), attacker[axis] - target[axis] - sideOf(target)) <
      1.5 * SQUARE,
  );
  return withinTwoSquares ? 2 * SQUARE : distance;
}

export function planReach(use: Use): void {
  if (use.action.range.type !== "reach" || !use.feature?.tags.includes("reach")) return;
  use.range = Math.max(use.range ?? 0, reachOf(use.run.figures(use.userId), use.feature, use.action).upTo);
}

export function allowReach({ run, userId, targetIds, feature, action, name, range, unrestricted, facts }: Use): void {
  if (action.range.type !== "reach" || action.area || range === undefined) return;
  if (unrestricted || facts.has("fullAttack")) return;
  const { beyond } = reachOf(run.figures(userId), feature, action);
  for (const targetId of targetIds.filter((id) => run.place(id) && run.place(userId))) {
    const feet = reachNeeded(run, userId, targetId);
    const params = { name: { creature: targetId }, distance: { feet }, range: { feet: range } };
    if (feet > range) run.refuse(msg("Refusal.outOfRange", params), "35-CBT-REACH");
    if (feet <= beyond) run.refuse(msg("Combat.tooClose", { ...params, weapon: name }), "35-CBT-REACH");
  }
}

/** The attacks of the weapons that a creature has in hand, natural ones included. */
export function armsOf({ creature }: Figures): Arm[] {
  return creature.features
    .filter(({ type, active }) => type === "weapon" && active)
    .filter(({ id }) => !creature.running.some(({ withholds }) => withholds === id))
    .flatMap((feature) => feature.actions.filter(({ attack }) => attack).map((action) => ({ feature, action })));
}

export function isUnarmed(figures: Figures, feature: Feature | undefined): boolean {
  return feature?.tags.includes("unarmed") === true && !hasQuality(figures, "improvedUnarmedStrike");
}

/** The melee attacks that reach the target from where the two stand. */
export function armsInReach(run: Run, attackerId: string, targetId: string, leastReach = 0): Arm[] {
  const attacker = run.figures(attackerId);
  const feet = reachNeeded(run, attackerId, targetId);
  return armsOf(attacker).filter(({ feature, action }) => {
    const { beyond, upTo } = reachOf(attacker, feature, action);
    return !action.attack?.ranged && feet > beyond && feet <= Math.max(leastReach, upTo);
  });
}

const CANNOT_STRIKE: Quality[] = ["noActions", "moveOnly", "mentalOnly", "noAttacks", "threatensNothing"];

/** The attacks with which one creature threatens another. */
export function threateningArms(run: Run, attackerId: string, targetId: string): Arm[] {
  if (attackerId === targetId || !run.place(attackerId) || !run.place(targetId)) return [];
  const attacker = run.figures(attackerId);
  const arms = armsInReach(run, attackerId, targetId).filter(
    ({ feature }) => !isUnarmed(attacker, feature) && !feature.tags.includes("noThreat"),
  );
  const { conditions } = attacker;
  if (arms.length === 0 || CANNOT_STRIKE.some((id) => hasQuality(attacker, id))) return [];
  if (conditions.has("gaseous")) return [];
  if (conditions.has("ethereal") !== run.figures(targetId).conditions.has("ethereal")) return [];
  return coverAgainst(run, attackerId, targetId, true) === "total" ? [] : arms;
}
