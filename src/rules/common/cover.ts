import { centreOf, distanceBetween, SQUARE, squaresOf } from "../engine/geometry.ts";
import { barriersAmong, hasLineOfEffect } from "../engine/line-of-effect.ts";
import type { Run } from "../engine/run.ts";
import type { Place, Point, Wall } from "../engine/snapshot.ts";
import { isBlocked } from "../engine/walls.ts";
import { sideOf } from "./squares.ts";

/** Soft cover comes from creatures. */
export type Cover = "none" | "soft" | "wall" | "total";

/** In feet. Walls lie along grid lines, so a corner is tried a hair to each side of its line. */
const HAIR = 0.05;
/** A line that only grazes a creature's space does not pass through it. */
const GRAZE = 3 * HAIR;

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

type Position = Point & { elevation: number };

export function passesThrough(from: Position, to: Position, body: Place): boolean {
  let [enters, leaves] = [0, 1];
  for (const axis of ["x", "y", "elevation"] as const) {
    const [low, high] = [body[axis] + GRAZE - from[axis], body[axis] + sideOf(body) - GRAZE - from[axis]];
    const run = to[axis] - from[axis];
    if (run === 0 && (low > 0 || high < 0)) return false;
    if (run === 0) continue;
    enters = Math.max(enters, Math.min(low / run, high / run));
    leaves = Math.min(leaves, Math.max(low / run, high / run));
  }
  return enters < leaves;
}

const OUT_OF_THE_WAY = ["dead", "helpless", "unconscious", "ethereal", "incorporeal", "gaseous"];

/** The creatures that could be in the way between two places, and share neither. */
export function bodiesBetween(run: Run, first: Place, second: Place): Place[] {
  return [...run.snapshot.scene.places.keys()].flatMap((id) => {
    const place = run.place(id);
    if (!place || place.space < SQUARE - HAIR || !run.snapshot.creatures.has(id)) return [];
    if (!isNear(first, second, [place, { x: place.x + place.space, y: place.y + place.space }])) return [];
    if (distanceBetween(first, place) === 0 || distanceBetween(second, place) === 0) return [];
    return OUT_OF_THE_WAY.some((condition) => run.figures(id).conditions.has(condition)) ? [] : [place];
  });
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
function coverFrom(origins: Position[], target: Place, walls: readonly Wall[], bodies: Place[]): Cover {
  const elevation = target.elevation + sideOf(target) / 2;
  let best: Cover = "wall";
  for (const corners of squaresOf(target).map(innerCorners)) {
    for (const origin of origins) {
      if (corners.some((corner) => isBlocked(walls, origin, corner, "solid"))) continue;
      if (!bodies.some((body) => corners.some((corner) => passesThrough(origin, { ...corner, elevation }, body))))
        return "none";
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
  const raised = origins.map((origin) => ({ ...origin, elevation }));
  return coverFrom(raised, target, walls, bodiesBetween(run, attacker, target));
}

/** What walls alone give against something that bursts from a point. */
export function coverFromPoint(run: Run, origin: Point, targetId: string): Cover {
  const target = run.place(targetId);
  if (!target) return "none";
  const walls = wallsNear(run, { ...target, ...origin }, target);
  return coverFrom([{ ...origin, elevation: 0 }], target, walls, []);
}
