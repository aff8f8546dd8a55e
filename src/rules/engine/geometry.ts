import type { Place, Point } from "./snapshot.ts";

export const SQUARE = 5;

/** Squares along each axis to feet: every second diagonal counts double. */
function gridFeet(x: number, y: number, z: number): number {
  const longest = Math.max(x, y, z);
  const middle = x + y + z - longest - Math.min(x, y, z);
  return SQUARE * (longest + Math.floor(middle / 2));
}

/** Along one axis, between the centres of the nearest squares of two spaces. */
function squaresBetween(first: number, firstSpace: number, second: number, secondSpace: number): number {
  const gap = Math.max(
    0,
    second - first - Math.max(0, firstSpace - SQUARE),
    first - second - Math.max(0, secondSpace - SQUARE),
  );
  // Pixels do not divide evenly into feet.
  return Math.max(0, Math.ceil(gap / SQUARE - 0.01));
}

/** Between the nearest squares of two creatures: neighbours are 5 feet apart. */
export function distanceBetween(a: Place, b: Place, evenDiagonals = false): number {
  const x = squaresBetween(a.x, a.space, b.x, b.space);
  const y = squaresBetween(a.y, a.space, b.y, b.space);
  const z = squaresBetween(a.elevation, a.space, b.elevation, b.space);
  return evenDiagonals ? SQUARE * Math.max(x, y, z) : gridFeet(x, y, z);
}

/** To a creature's nearest square; from a grid intersection, that is to the square's far corner. */
export function distanceFromPoint({ x, y }: Point, place: Place, elevation = place.elevation): number {
  return distanceBetween({ x: x - SQUARE / 2, y: y - SQUARE / 2, space: SQUARE, elevation }, place);
}

export function centreOf({ x, y, space }: Place): Point {
  const half = Math.max(SQUARE, space) / 2;
  return { x: x + half, y: y + half };
}

/** The squares that a creature stands in. */
export function squaresOf(place: Place): Place[] {
  if (place.space === SQUARE) return [place];
  const offsets = Array.from({ length: Math.max(1, Math.round(place.space / SQUARE)) }, (_, index) => index * SQUARE);
  return offsets.flatMap((dx) => offsets.map((dy) => ({ ...place, x: place.x + dx, y: place.y + dy, space: SQUARE })));
}
