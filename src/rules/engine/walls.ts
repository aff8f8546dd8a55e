import type { Point, Wall } from "./snapshot.ts";

const TOLERANCE = 1e-6;

/** Which side of the line from `a` to `b` a point is on; 0 on the line. */
function sideOf(a: Point, b: Point, point: Point): number {
  const area = (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
  return Math.abs(area) < TOLERANCE ? 0 : Math.sign(area);
}

/** A line that starts on a wall, or runs along one, does not cross it. One that passes through a wall's end does. */
function crosses(a: Point, b: Point, { from, to }: Wall): boolean {
  return sideOf(from, to, a) * sideOf(from, to, b) < 0 && sideOf(a, b, from) * sideOf(a, b, to) <= 0;
}

/** Whether a wall that is solid, or opaque, stands between two points. */
export function isBlocked(walls: readonly Wall[], a: Point, b: Point, by: "solid" | "opaque"): boolean {
  return walls.some((wall) => wall[by] && crosses(a, b, wall));
}
