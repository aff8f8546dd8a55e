import { centreOf, distanceBetween, SQUARE, squaresOf } from "../engine/geometry.ts";
import type { Run } from "../engine/run.ts";
import type { Place, Point } from "../engine/snapshot.ts";
import type { Strike } from "../engine/use.ts";
import { isBlocked } from "../engine/walls.ts";

/** One square straight back, along the nearest of the eight directions. */
export function stepAway(from: Place, to: Place): Point {
  const [start, end] = [centreOf(from), centreOf(to)];
  const angle = (Math.round(Math.atan2(end.y - start.y, end.x - start.x) / (Math.PI / 4)) * Math.PI) / 4;
  return { x: SQUARE * Math.round(Math.cos(angle)), y: SQUARE * Math.round(Math.sin(angle)) };
}

export function shifted(place: Place, { x, y }: Point, squares: number): Place {
  return { ...place, x: place.x + x * squares, y: place.y + y * squares };
}

export function feetOf({ x, y }: Point, squares: number, evenDiagonals = false): number {
  return SQUARE * (squares + (x !== 0 && y !== 0 && !evenDiagonals ? Math.floor(squares / 2) : 0));
}

export function hitsWall(run: Run, place: Place, step: Point): boolean {
  const { walls } = run.snapshot.scene;
  return squaresOf(place).some((square) =>
    isBlocked(walls, centreOf(square), centreOf(shifted(square, step, 1)), "solid"),
  );
}

function isOccupied({ run, use, targetId }: Strike, place: Place): boolean {
  return [...run.snapshot.scene.places.keys()].some((id) => {
    const other = id === use.userId || id === targetId || !run.snapshot.creatures.has(id) ? undefined : run.place(id);
    return other !== undefined && distanceBetween(place, other) === 0 && !run.rules.use.isDown(run.figures(id));
  });
}

/** How many squares of a push of `feet` there is room for. */
export function roomFor(strike: Strike, held: Place, step: Point, feet: number): number {
  let squares = 0;
  while (feetOf(step, squares + 1, strike.run.rules.evenDiagonals) <= feet) {
    const here = shifted(held, step, squares);
    if (hitsWall(strike.run, here, step) || isOccupied(strike, shifted(here, step, 1))) break;
    squares++;
  }
  return squares;
}
