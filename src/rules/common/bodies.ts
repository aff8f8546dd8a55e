import { distanceBetween, SQUARE } from "../engine/geometry.ts";
import { keptInRun } from "../engine/run-memory.ts";
import type { Run } from "../engine/run.ts";
import type { Place, Point } from "../engine/snapshot.ts";
import { sideOf } from "./squares.ts";

export type Position = Point & { elevation: number };

/** In feet. Walls lie along grid lines, so a corner is tried a hair to each side of its line. */
export const HAIR = 0.05;
/** A line that only grazes a creature's space does not pass through it. */
export const GRAZE = 3 * HAIR;
const OUT_OF_THE_WAY = ["dead", "helpless", "unconscious", "ethereal", "incorporeal", "gaseous"];
/** The side of a patch of the board, in feet. A wider creature is looked at on every line. */
const PATCH = 2 * SQUARE;
const WIDEST_FILED = 4 * PATCH;

/** How far along a line it enters a space on one axis, as a share of its length. A line that is level on that axis is in or out all the way. */
function entryAt(from: number, to: number, start: number, side: number): number {
  const low = start + GRAZE - from;
  const high = start + side - GRAZE - from;
  if (from === to) return low > 0 || high < 0 ? Infinity : 0;
  return (to > from ? low : high) / (to - from);
}

function firstEntry(from: Position, to: Position, body: Place): number {
  const side = sideOf(body);
  return Math.max(
    0,
    entryAt(from.x, to.x, body.x, side),
    entryAt(from.y, to.y, body.y, side),
    entryAt(from.elevation, to.elevation, body.elevation, side),
  );
}

/** It does if it enters before it leaves, and it leaves where the line back enters. */
function passesThrough(from: Position, to: Position, body: Place): boolean {
  return firstEntry(from, to, body) + firstEntry(to, from, body) < 1;
}

/** Patches far apart may share a number, which only adds creatures to look at. */
function patchAt(x: number, y: number): number {
  return (Math.floor(x / PATCH) << 15) ^ Math.floor(y / PATCH);
}

/** Who stood in or beside each patch when the run began, so that a spell on a crowd need not try every pair. */
const crowdIn = keptInRun(({ snapshot }) => {
  const crowd = { patches: new Map<number, Set<string>>(), wide: new Array<string>() };
  for (const [id, place] of snapshot.scene.places) {
    const side = sideOf(place);
    if (side > WIDEST_FILED) crowd.wide.push(id);
    const offsets =
      side > WIDEST_FILED
        ? []
        : Array.from({ length: Math.ceil(side / SQUARE) + 2 }, (_, index) => (index - 0.5) * SQUARE);
    for (const patch of offsets.flatMap((dx) => offsets.map((dy) => patchAt(place.x + dx, place.y + dy))))
      crowd.patches.set(patch, (crowd.patches.get(patch) ?? new Set<string>()).add(id));
  }
  return crowd;
});

/** Whether a creature that shares neither place stands on a line between them. */
export function isBodyOnLine(run: Run, ends: readonly Place[], from: Position, to: Position): boolean {
  const blocks = (id: string): boolean => {
    const body = run.place(id);
    if (!body || body.space < SQUARE - HAIR || !run.snapshot.creatures.has(id) || !passesThrough(from, to, body))
      return false;
    if (ends.some((end) => distanceBetween(end, body) === 0)) return false;
    return !OUT_OF_THE_WAY.some((condition) => run.figures(id).conditions.has(condition));
  };
  const { places } = run.snapshot.scene;
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SQUARE) + 1;
  if (run.hasMoves() || steps >= places.size) return [...places.keys()].some(blocks);
  const { patches, wide } = crowdIn(run);
  for (let step = 0; step <= steps; step++) {
    const patch = patchAt(from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps);
    for (const id of patches.get(patch) ?? []) if (blocks(id)) return true;
  }
  return wide.some(blocks);
}
