import { centreOf, distanceBetween, SQUARE, squaresOf } from "../engine/geometry.ts";
import { barriersAmong, hasLineOfEffect } from "../engine/line-of-effect.ts";
import type { Run } from "../engine/run.ts";
import type { Place, Point, Wall } from "../engine/snapshot.ts";
import { isBlocked } from "../engine/walls.ts";
import { GRAZE, HAIR, isBodyOnLine, type Position } from "./bodies.ts";
import { sideOf } from "./squares.ts";

/** Soft cover comes from creatures. */
export type Cover = "none" | "soft" | "wall" | "total";

function around({ x, y }: Point, by: number): Point[] {
  return [-by, by].flatMap((across) => [-by, by].map((down) => ({ x: x + across, y: y + down })));
}

export function innerCorners(square: Place): Point[] {
  return around(centreOf(square), SQUARE / 2 - HAIR);
}

/** An archer may lean past the end of a wall, but not through one. */
function vantagePoints(walls: readonly Wall[], square: Place): Point[] {
  const centre = centreOf(square);
  return around(centre, SQUARE / 2)
    .flatMap((corner) => around(corner, HAIR))
    .filter((point) => !isBlocked(walls, centre, point, "solid"));
}

/** Whether something that spans these points could stand between two places. */
function isNear(first: Place, second: Place, ends: Point[]): boolean {
  return (["x", "y"] as const).every(
    (axis) =>
      ends.some((end) => end[axis] >= Math.min(first[axis], second[axis]) - GRAZE) &&
      ends.some((end) => end[axis] <= Math.max(first[axis] + sideOf(first), second[axis] + sideOf(second)) + GRAZE),
  );
}

function wallsNear(run: Run, first: Place, second: Place): Wall[] {
  return run.snapshot.scene.walls.filter((wall) => wall.solid && isNear(first, second, [wall.from, wall.to]));
}

function coverBetweenNeighbours(walls: readonly Wall[], attacker: Place, target: Place): Cover {
  const pairs = squaresOf(attacker).flatMap((from) =>
    squaresOf(target).flatMap((to) => (distanceBetween(from, to) <= SQUARE ? [[from, to] as const] : [])),
  );
  const lines = pairs.map(([from, to]) =>
    innerCorners(from).flatMap((a) => innerCorners(to).map((b) => isBlocked(walls, a, b, "solid"))),
  );
  return lines.some((blocked) => !blocked.includes(true)) ? "none" : "wall";
}

/** The least cover that any of the target's squares has from any of the origins. */
function coverFrom(
  origins: Position[],
  target: Place,
  walls: readonly Wall[],
  isScreened: (from: Position, to: Position) => boolean,
): Cover {
  const elevation = target.elevation + sideOf(target) / 2;
  let best: Cover = "wall";
  for (const corners of squaresOf(target).map(innerCorners)) {
    for (const origin of origins) {
      if (corners.some((corner) => isBlocked(walls, origin, corner, "solid"))) continue;
      if (!corners.some(({ x, y }) => isScreened(origin, { x, y, elevation }))) return "none";
      best = "soft";
    }
  }
  return best;
}

/** 35-CBT-COVER. */
export function coverAgainst(run: Run, attackerId: string, targetId: string, melee: boolean): Cover {
  const [attacker, target] = [run.place(attackerId), run.place(targetId)];
  if (!attacker || !target) return "none";
  const walls = wallsNear(run, attacker, target);
  if (!hasLineOfEffect(barriersAmong(walls), attacker, target)) return "total";
  if (melee && distanceBetween(attacker, target) <= SQUARE)
    return walls.length === 0 ? "none" : coverBetweenNeighbours(walls, attacker, target);
  const elevation = attacker.elevation + sideOf(attacker) / 2;
  const origins = squaresOf(attacker).flatMap((square) => vantagePoints(walls, square));
  const raised = origins.map(({ x, y }) => ({ x, y, elevation }));
  return coverFrom(raised, target, walls, (from, to) => isBodyOnLine(run, [attacker, target], from, to));
}

/** What walls alone give against something that bursts from a point. */
export function coverFromPoint(run: Run, origin: Point, targetId: string): Cover {
  const target = run.place(targetId);
  if (!target) return "none";
  const walls = wallsNear(run, { ...target, ...origin }, target);
  return coverFrom([{ ...origin, elevation: 0 }], target, walls, () => false);
}
