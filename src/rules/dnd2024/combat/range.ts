import { stepsAlong } from "../../common/squares.ts";
import type { Action } from "../../engine/action.ts";
import { nearestCorner, nearestIntersection, onSideOf } from "../../engine/area.ts";
import { describeArea, describeRange } from "../../engine/describe-action.ts";
import type { Figures } from "../../engine/figures.ts";
import { evaluate } from "../../engine/formula.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { MAX_TARGETS } from "../../engine/intent.ts";
import { barriersAmong, isExposedTo } from "../../engine/line-of-effect.ts";
import { msg, term } from "../../engine/message.ts";
import { NOBODY } from "../../engine/run.ts";
import type { Point } from "../../engine/snapshot.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { obstacleTo } from "../creature/senses.ts";

const RULE = "24-ATK-4";

export function reachOf(figures: Figures, { range }: Action): number {
  return Math.max(SQUARE, figures.creature.profile.reach + (range.feet ?? 0));
}

/** 24-AREA-2: a cone is as wide as it is long, a line 5 feet wide, and a cube as wide as it is deep. */
function measured(area: NonNullable<Action["area"]>): NonNullable<Action["area"]> {
  const { shape, feet } = area;
  if (shape === "cone" || shape === "cube") return { width: feet, ...area };
  if (shape === "line") return { width: SQUARE, ...area };
  return shape === "cylinder" ? { height: feet, ...area } : area;
}

export function planRange(use: Use): void {
  const { run, userId, action, labels } = use;
  const { type, feet, long, plus = 0 } = action.range;
  const base = type === "reach" ? reachOf(run.figures(userId), action) : type === "fixed" ? (long ?? feet) : undefined;
  if (base !== undefined) use.range = base + evaluate(plus, useScope(use));
  if (type === "fixed") labels.push(describeRange(action, use.range) ?? "");
  if (!action.area) return;
  use.action = { ...action, area: measured(action.area) };
  labels.push(describeArea(action, useScope(use)) ?? "");
}

/** 24-AREA-1: an origin that is aimed past an obstacle comes down on its near side. */
export function planOrigin(use: Use): void {
  const { run, userId, aim, action } = use;
  const user = run.place(userId);
  const barriers = barriersAmong(run.snapshot.scene.walls);
  if (!user || !aim?.origin || action.range.type === "personal" || barriers.length === 0) return;
  const isReached = (point: Point): boolean => isExposedTo(barriers, onSideOf(user, nearestIntersection(point)), user);
  if (isReached(aim.origin)) return;
  const way = stepsAlong([nearestCorner(user, aim.origin), nearestIntersection(aim.origin)]);
  const origin = way[way.findIndex((point) => !isReached(point)) - 1];
  if (origin) use.aim = { ...aim, origin };
}

export function allowTargets(use: Use): void {
  const { run, userId, targetIds, action, facts } = use;
  // A Multiattack may list whom to turn to next; each of its attacks is checked as it is made.
  if (use.unrestricted || use.area || facts.has("fullAttack")) return;
  const scope = useScope(use);
  const stated = action.maxTargets ?? action.shots;
  const limit =
    stated === undefined ? (action.attack && !action.area ? 1 : Infinity) : Math.max(1, evaluate(stated, scope));
  if (targetIds.length > limit) run.refuse(msg("Refusal.tooManyTargets", { count: limit, chosen: targetIds.length }));
  const size = action.area ? evaluate(action.area.feet, scope) : 0;
  const range = action.range.type === "personal" && action.area ? size : (use.range ?? Infinity) + size;
  for (const targetId of targetIds) {
    const [name, distance] = [{ creature: targetId }, run.distance(userId, targetId)];
    if (distance > range)
      run.refuse(msg("Refusal.outOfRange", { name, distance: { feet: distance }, range: { feet: range } }), RULE);
    const obstacle = action.needsSight ? obstacleTo(run, userId, targetId) : undefined;
    if (obstacle) run.refuse(msg("Fifth.Refusal.unseen", { name, cause: term("Obstacle", obstacle) }), "24-INVIS-2");
  }
}

/** Rays and darts are dealt among the targets in turn. */
export function dealShots(use: Use): boolean {
  const { action, targetIds } = use;
  if (action.shots === undefined || targetIds.length === 0) return true;
  const count = Math.min(MAX_TARGETS, Math.max(1, evaluate(action.shots, useScope(use))));
  use.targetIds = Array.from({ length: count }, (_, index) => targetIds[index % targetIds.length] ?? NOBODY);
  return true;
}
