import { distanceBetween, SQUARE } from "./geometry.ts";
import { barriersAmong, hasLineOfEffect } from "./line-of-effect.ts";
import type { Place, Point, Wall } from "./snapshot.ts";

/** In squares. */
const SEARCH_RADIUS = 12;

function overlap(a: Place, b: Place): boolean {
  const reach = ({ space }: Place): number => Math.max(SQUARE, space);
  return (["x", "y"] as const).every(
    (axis) => a[axis] < b[axis] + reach(b) - 0.1 && b[axis] < a[axis] + reach(a) - 0.1,
  );
}

export interface Ground {
  taken: readonly Place[];
  walls: readonly Wall[];
  /** The board's far corner. */
  edge: Point;
}

/** Places for newcomers, as near to `beside` as free squares allow and on its side of any wall. The rest share its own. */
export function freePlaces({ taken, walls, edge }: Ground, beside: Place, space: number, count: number): Place[] {
  const offsets = Array.from({ length: 2 * SEARCH_RADIUS + 1 }, (_, index) => (index - SEARCH_RADIUS) * SQUARE);
  const away = (place: Place): number =>
    distanceBetween(place, beside) * 1000 + Math.hypot(place.x - beside.x, place.y - beside.y);
  const candidates = offsets
    .flatMap((dy) => offsets.map((dx) => ({ ...beside, x: beside.x + dx, y: beside.y + dy, space })))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x + space <= edge.x && y + space <= edge.y)
    .sort((a, b) => away(a) - away(b));
  const [barriers, found] = [barriersAmong(walls), [] as Place[]];
  for (const place of candidates) {
    if (found.length === count) break;
    const isFree = ![...taken, ...found].some((other) => overlap(place, other));
    if (isFree && hasLineOfEffect(barriers, beside, place)) found.push(place);
  }
  return Array.from({ length: count }, (_, index) => found[index] ?? { ...beside, space });
}
