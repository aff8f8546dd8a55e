import { SQUARE } from "../engine/geometry.ts";
import { type Phrase, term } from "../engine/message.ts";
import type { Run } from "../engine/run.ts";
import type { Place, Point, Wall } from "../engine/snapshot.ts";
import { isBlocked } from "../engine/walls.ts";

/** Keeps a corner off a wall that runs along the creature's square. */
const INSET = 0.05;

/** Clockwise from south, as tokens turn, with the step east and south that each takes. */
export const COMPASS = [
  ["south", 0, 1],
  ["southWest", -1, 1],
  ["west", -1, 0],
  ["northWest", -1, -1],
  ["north", 0, -1],
  ["northEast", 1, -1],
  ["east", 1, 0],
  ["southEast", 1, 1],
] as const;

export function sideOfSpace({ space }: Place): number {
  return Math.max(SQUARE, space);
}

export function middleOf(place: Place): Point {
  return { x: place.x + sideOfSpace(place) / 2, y: place.y + sideOfSpace(place) / 2 };
}

/** The middle of a space and its four corners. */
export function outlookOf(place: Place): Point[] {
  const edges = [INSET, sideOfSpace(place) - INSET];
  return [middleOf(place), ...edges.flatMap((dx) => edges.map((dy) => ({ x: place.x + dx, y: place.y + dy })))];
}

export function hasClearLine(walls: readonly Wall[], from: Point[], to: Point[], by: "solid" | "opaque"): boolean {
  return from.some((start) => to.some((end) => !isBlocked(walls, start, end, by)));
}

/** Whether walls leave no line at all between two creatures. */
export function isWalledOff(run: Run, firstId: string, secondId: string, by: "solid" | "opaque"): boolean {
  const { walls } = run.snapshot.scene;
  const [first, second] = [run.place(firstId), run.place(secondId)];
  return walls.length > 0 && !!first && !!second && !hasClearLine(walls, outlookOf(first), outlookOf(second), by);
}

/** In degrees clockwise from south. */
export function headingOf(from: Point, to: Point): number {
  return ((Math.atan2(from.x - to.x, to.y - from.y) * 180) / Math.PI + 360) % 360;
}

export function directionOf(run: Run, fromId: string, toId: string): Phrase {
  const [from, to] = [run.place(fromId), run.place(toId)];
  if (!from || !to || run.distance(fromId, toId) === 0) return term("Senses.Direction", "here");
  const [name] = COMPASS[Math.round(headingOf(middleOf(from), middleOf(to)) / 45) % COMPASS.length] ?? COMPASS[0];
  return term("Senses.Direction", name);
}
