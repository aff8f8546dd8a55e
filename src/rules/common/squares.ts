import { SQUARE } from "../engine/geometry.ts";
import type { Place, Point } from "../engine/snapshot.ts";

const LONGEST_LEG = 400;

/** A creature smaller than a square has the square to itself. */
export function sideOf({ space }: Place): number {
  return Math.max(SQUARE, space);
}

/** Every position on the way through some waypoints, a square at a time, with both ends. */
export function stepsAlong(waypoints: readonly Point[]): Point[] {
  return waypoints.flatMap((to, index) => {
    const from = waypoints[index - 1];
    if (!from) return [{ x: to.x, y: to.y }];
    const [across, down] = [(to.x - from.x) / SQUARE, (to.y - from.y) / SQUARE];
    const count = Math.min(LONGEST_LEG, Math.round(Math.max(Math.abs(across), Math.abs(down))));
    return Array.from({ length: count }, (_, step) => {
      const share = (step + 1) / count;
      if (share === 1) return { x: to.x, y: to.y };
      return { x: from.x + SQUARE * Math.round(across * share), y: from.y + SQUARE * Math.round(down * share) };
    });
  });
}

/** In feet: every second diagonal counts double. */
export function lengthOf(steps: readonly Point[]): number {
  const diagonals = steps.filter((to, index) => {
    const from = steps[index - 1] ?? to;
    return Math.min(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) > SQUARE / 2;
  });
  return SQUARE * (Math.max(0, steps.length - 1) + Math.floor(diagonals.length / 2));
}
