import { centreOf, SQUARE, squaresOf } from "./geometry.ts";
import type { Place, Point, Wall } from "./snapshot.ts";
import { isBlocked } from "./walls.ts";

/** How far a square's corners are drawn in, so that a wall along its edge is outside it. Uneven, to stay off diagonals. */
const INSET = { x: 0.11, y: 0.07 };
/** Past this radius a spread is not traced round corners. */
const MAX_SPREAD = 300;

/** PSI-AIM-7: the walls that stop an effect. */
export function barriersAmong(walls: readonly Wall[]): Wall[] {
  return walls.filter(({ solid, holed }) => solid && !holed);
}

/** A space's centre, and those of its corners that no wall cuts off from it. */
function exposedPoints(barriers: readonly Wall[], place: Place): Point[] {
  const side = Math.max(SQUARE, place.space);
  const middle = centreOf(place);
  const centre = { x: middle.x + INSET.x, y: middle.y + INSET.y };
  const corners = [INSET.x, side - INSET.x].flatMap((dx) =>
    [INSET.y, side - INSET.y].map((dy) => ({ x: place.x + dx, y: place.y + dy })),
  );
  return [centre, ...corners.filter((corner) => !isBlocked(barriers, centre, corner, "solid"))];
}

/** Whether a space has less than total cover from a point. */
export function isExposedTo(barriers: readonly Wall[], point: Point, place: Place): boolean {
  if (barriers.length === 0) return true;
  return exposedPoints(barriers, place).some((target) => !isBlocked(barriers, point, target, "solid"));
}

export function hasLineOfEffect(barriers: readonly Wall[], from: Place, to: Place): boolean {
  if (barriers.length === 0) return true;
  return exposedPoints(barriers, from).some((point) => isExposedTo(barriers, point, to));
}

export function hasLineOfSight(walls: readonly Wall[], from: Place, to: Place): boolean {
  const screens = walls.filter(({ opaque }) => opaque).map((wall) => ({ ...wall, solid: true }));
  return hasLineOfEffect(screens, from, to);
}

const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x !== 0 || y !== 0);

function keyOf({ x, y }: Point): string {
  return `${Math.floor(x / SQUARE)},${Math.floor(y / SQUARE)}`;
}

function comesNear({ from, to }: Wall, point: Point, feet: number): boolean {
  return (["x", "y"] as const).every(
    (axis) =>
      Math.min(from[axis], to[axis]) <= point[axis] + feet && Math.max(from[axis], to[axis]) >= point[axis] - feet,
  );
}

/**
 * PSI-AIM-5: whether a spread reaches a space, counting squares round the walls. A straight step costs 2 and a diagonal
 * 3, so half the cost, rounded down, is the grid's count. No diagonal cuts a wall's end.
 */
export function spreadFrom(barriers: readonly Wall[], origin: Point, radius: number): (place: Place) => boolean {
  const walls = barriers.filter((wall) => comesNear(wall, origin, radius + SQUARE));
  const shifted = ({ x, y }: Point): Point => ({ x: x + INSET.x, y: y + INSET.y });
  const flood = (): Set<string> => {
    const budget = 2 * Math.floor(Math.min(radius, MAX_SPREAD) / SQUARE) + 1;
    const snapped = (feet: number): number => Math.round(feet / SQUARE) * SQUARE;
    const first = STEPS.filter(({ x, y }) => x !== 0 && y !== 0)
      .map(({ x, y }) => ({ x: snapped(origin.x) + (x * SQUARE) / 2, y: snapped(origin.y) + (y * SQUARE) / 2 }))
      .filter((centre) => !isBlocked(walls, origin, shifted(centre), "solid"));
    const byCost: (Point[] | undefined)[] = [[], [], [], first];
    const reached = new Set<string>();
    for (let cost = 0; cost <= budget; cost++) {
      for (const from of byCost[cost] ?? []) {
        if (reached.has(keyOf(from))) continue;
        reached.add(keyOf(from));
        const near = walls.filter((wall) => comesNear(wall, from, 2 * SQUARE));
        for (const { x, y } of STEPS) {
          const to = { x: from.x + x * SQUARE, y: from.y + y * SQUARE };
          if (isBlocked(near, from, to, "solid") || isBlocked(near, shifted(from), shifted(to), "solid")) continue;
          (byCost[cost + (x !== 0 && y !== 0 ? 3 : 2)] ??= []).push(to);
        }
      }
    }
    return reached;
  };
  let filled: Set<string> | undefined;
  return (place) =>
    isExposedTo(walls, origin, place) ||
    squaresOf(place).some((square) => (filled ??= flood()).has(keyOf(centreOf(square))));
}
