import type { Place, Point } from "./snapshot.ts";

export const SQUARE = 5;

/** Squares along each axis to feet: every second diagonal counts double. */
function gridFeet(squares: number[]): number {
  const [longest = 0, middle = 0] = squares.sort((a, b) => b - a);
  return SQUARE * (longest + Math.floor(middle / 2));
}

/** From the centre of a space's first square to the centre of its last, along one axis. */
function span(start: number, space: number): [number, number] {
  const side = Math.max(SQUARE, space);
  return [start + SQUARE / 2, start + side - SQUARE / 2];
}

function squaresBetween([firstLow, firstHigh]: [number, number], [secondLow, secondHigh]: [number, number]): number {
  const gap = Math.max(0, secondLow - firstHigh, firstLow - secondHigh);
  // Pixels do not divide evenly into feet.
  return Math.max(0, Math.ceil(gap / SQUARE - 0.01));
}

/** Between the nearest squares of two creatures: neighbours are 5 feet apart. */
export function distanceBetween(a: Place, b: Place, evenDiagonals = false): number {
  const axes = ["x", "y", "elevation"] as const;
  const squares = axes.map((axis) => squaresBetween(span(a[axis], a.space), span(b[axis], b.space)));
  return evenDiagonals ? SQUARE * Math.max(...squares) : gridFeet(squares);
}

/** To a creature's nearest square; from a grid intersection, that is to the square's far corner. */
export function distanceFromPoint(point: Point, place: Place, elevation = place.elevation): number {
  const axes = ["x", "y"] as const;
  const flat = axes.map((axis) => squaresBetween([point[axis], point[axis]], span(place[axis], place.space)));
  return gridFeet([...flat, squaresBetween(span(elevation, SQUARE), span(place.elevation, place.space))]);
}

export function centreOf({ x, y, space }: Place): Point {
  const half = Math.max(SQUARE, space) / 2;
  return { x: x + half, y: y + half };
}

/** The squares that a creature stands in. */
export function squaresOf(place: Place): Place[] {
  const offsets = Array.from({ length: Math.max(1, Math.round(place.space / SQUARE)) }, (_, index) => index * SQUARE);
  return offsets.flatMap((dx) => offsets.map((dy) => ({ ...place, x: place.x + dx, y: place.y + dy, space: SQUARE })));
}
