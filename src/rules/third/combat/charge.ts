import { centreOf, distanceBetween, SQUARE, squaresOf } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import type { Place, Point } from "../../engine/snapshot.ts";
import type { Strike } from "../../engine/use.ts";
import { isBlocked } from "../../engine/walls.ts";
import { reconcileZones } from "../../engine/zones.ts";
import { isBodyOnLine } from "../../common/bodies.ts";
import { innerCorners } from "../../common/cover.ts";
import { feetMoved, openingsAlong, runGauntlet } from "./movement.ts";
import { chooseAttack, planAttack, usableAttacks, woundWith } from "./nested-attack.ts";
import { pounce } from "./pounce.ts";
import { hasQuality } from "../../common/qualities.ts";
import { type Arm, armsInReach, armsOf } from "./reach.ts";
import { viewOf } from "../perception/senses.ts";
import { sideOf, stepsAlong } from "../../common/squares.ts";
import { takeStance } from "./stances.ts";

const RULE = "35-CBT-CHARGE";
const SHORTEST = 10;
/** In squares. */
const WIDEST_SEARCH = 12;

function reaches(run: Run, userId: string, targetId: string, { action }: Arm): boolean {
  return armsInReach(run, userId, targetId, SQUARE).some((arm) => arm.action === action);
}

function isClear(run: Run, from: Place, to: Place): boolean {
  const { walls, places } = run.snapshot.scene;
  const isTaken = [...places.keys()].some((id) => {
    const other = run.place(id);
    if (!other || other === from || distanceBetween(other, to) > 0) return false;
    return !["dead", "helpless"].some((condition) => run.figures(id).conditions.has(condition));
  });
  const elevation = from.elevation + SQUARE / 2;
  const isOpen = (start: Point): boolean => {
    const end = { x: start.x + to.x - from.x, y: start.y + to.y - from.y };
    return (
      !isBlocked(walls, start, end, "solid") &&
      !isBodyOnLine(run, [from, to], { ...start, elevation }, { ...end, elevation })
    );
  };
  return (
    !isTaken &&
    squaresOf(from)
      .flatMap((square) => [centreOf(square), ...innerCorners(square)])
      .every(isOpen)
  );
}

/** The nearest spaces from which the weapon reaches, the straightest first. */
function nearestSpaces(run: Run, userId: string, targetId: string, arm: Arm, from: Place, target: Place): Place[] {
  const range = planAttack(run, userId, targetId, arm).use.range ?? SQUARE;
  const radius = Math.min(WIDEST_SEARCH, Math.ceil((range + sideOf(from) + sideOf(target)) / SQUARE));
  const offsets = Array.from({ length: 2 * radius + 1 }, (_, index) => (index - radius) * SQUARE);
  const aligned = (axis: "x" | "y"): number => from[axis] + SQUARE * Math.round((target[axis] - from[axis]) / SQUARE);
  const spaces = offsets
    .flatMap((x) => offsets.map((y) => ({ ...from, x: aligned("x") + x, y: aligned("y") + y })))
    .filter((space) => {
      run.moveTo(userId, space);
      return distanceBetween(space, target) > 0 && reaches(run, userId, targetId, arm);
    });
  run.moveTo(userId, from);
  const least = Math.min(...spaces.map((space) => feetBetween(from, space)));
  const straight = ({ x, y }: Point): number => Math.hypot(x - from.x, y - from.y);
  return spaces.filter((space) => feetBetween(from, space) === least).sort((a, b) => straight(a) - straight(b));
}

function feetBetween(from: Place, to: Place): number {
  return distanceBetween({ ...from, space: SQUARE }, { ...to, space: SQUARE });
}

function allowDistance(run: Run, userId: string, feet: number): void {
  const figures = run.figures(userId);
  const speeds = Object.keys(figures.creature.profile.speeds).map((mode) => run.rules.figure(figures, `speed.${mode}`));
  const most = Math.max(0, ...speeds.map(({ total }) => total)) * (hasQuality(figures, "singleAction") ? 1 : 2);
  if (feet >= SHORTEST && feet <= most) return;
  const params = { distance: { feet }, least: { feet: SHORTEST }, most: { feet: most } };
  run.refuse(msg("Combat.chargeDistance", params), RULE);
}

/** The way to the target. It is empty if the token has been moved there already. */
function wayTo(run: Run, userId: string, targetId: string, arm: Arm): Point[] {
  const [from, target] = [run.place(userId), run.place(targetId)];
  if (!from || !target) return [];
  if (reaches(run, userId, targetId, arm)) {
    allowDistance(run, userId, feetMoved(run, userId));
    return [];
  }
  const spaces = nearestSpaces(run, userId, targetId, arm, from, target);
  const start = run.place(userId) ?? from;
  const to = spaces.find((space) => isClear(run, start, space));
  if (!to) return run.refuse(msg("Combat.chargeBlocked", { name: { creature: targetId } }), RULE);
  allowDistance(run, userId, feetMoved(run, userId) + feetBetween(from, to));
  return stepsAlong([from, to]);
}

function chooseArm(run: Run, userId: string, targetId: string): Arm {
  const arms = armsOf(run.figures(userId)).filter(({ action }) => !action.attack?.ranged);
  const attacks = arms.map((arm) => planAttack(run, userId, targetId, arm));
  const chosen = chooseAttack(attacks, "charge", msg("Combat.askCharge", { name: { creature: userId } }));
  return (chosen && arms[attacks.indexOf(chosen)]) ?? run.refuse(msg("Combat.noMeleeWeapon"), RULE);
}

function chargeAt({ run, use: { userId }, targetId }: Strike): void {
  const name = { creature: targetId };
  if (!viewOf(run, userId, targetId).seen) run.refuse(msg("Combat.chargeUnseen", { name }), RULE);
  run.rules.allowMove(run, userId);
  const arm = chooseArm(run, userId, targetId);
  const way = wayTo(run, userId, targetId, arm);
  takeStance(run, userId, "charging");
  const openings = openingsAlong(run, userId, way);
  const end = way.at(-1);
  if (end) run.moveTo(userId, end);
  if (!runGauntlet(run, userId, openings)) return;
  reconcileZones(run, userId);
  const [attack] = usableAttacks(run, userId, targetId, [arm]);
  if (!attack) {
    run.note(userId, msg("Combat.actionLost"), { rule: RULE, tone: "failure" });
    return;
  }
  run.note(targetId, msg("Combat.chargesWith", { weapon: attack.use.name }), { rule: RULE, tone: "aside" });
  woundWith(attack, ["charge"]);
  pounce(run, userId, targetId, arm);
}

/** 35-CBT-CHARGE: it moves its user in a straight line to the target, and makes one melee attack. */
export const charge = defineEffect({
  kind: "charge",
  order: 10,
  qualities: [],
  fields: {},
  describe: () => msg("Combat.charge"),
  land: chargeAt,
});
