import { enemiesOf } from "../../common/sides.ts";
import { centreOf, distanceBetween, SQUARE, squaresOf } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { Run } from "../../engine/run.ts";
import { settle } from "../../engine/settle.ts";
import type { Place, Point } from "../../engine/snapshot.ts";
import type { Strike } from "../../engine/use.ts";
import { isBlocked } from "../../engine/walls.ts";
import { provoke } from "../combat/opportunity.ts";
import { chooseOne } from "./contest.ts";

export const BULL_RUSH = "35-CBT-BULLRUSH";

/** One square straight back, along the nearest of the eight directions. */
export function stepAway(from: Place, to: Place): Point {
  const [start, end] = [centreOf(from), centreOf(to)];
  const angle = (Math.round(Math.atan2(end.y - start.y, end.x - start.x) / (Math.PI / 4)) * Math.PI) / 4;
  return { x: SQUARE * Math.round(Math.cos(angle)), y: SQUARE * Math.round(Math.sin(angle)) };
}

export function shifted(place: Place, { x, y }: Point, squares: number): Place {
  return { ...place, x: place.x + x * squares, y: place.y + y * squares };
}

export function feetOf({ x, y }: Point, squares: number): number {
  return SQUARE * (squares + (x !== 0 && y !== 0 ? Math.floor(squares / 2) : 0));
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
  while (feetOf(step, squares + 1) <= feet) {
    const here = shifted(held, step, squares);
    if (hitsWall(strike.run, here, step) || isOccupied(strike, shifted(here, step, 1))) break;
    squares++;
  }
  return squares;
}

/** Drives the target back, 5 feet and as much again for each 5 of `margin`, and follows it. */
export function rushBack(strike: Strike, margin: number, provokes: boolean): void {
  const { run, use, targetId } = strike;
  const speed = run.rules.figure(run.figures(use.userId), "speed").total;
  const most = Math.max(SQUARE, Math.min(speed, SQUARE * (1 + Math.floor(margin / 5))));
  const [own, held] = [run.place(use.userId), run.place(targetId)];
  if (!own || !held) {
    run.note(targetId, msg("Manoeuvre.pushedUpTo", { distance: { feet: most } }), { rule: BULL_RUSH });
    return;
  }
  const step = stepAway(own, held);
  const room = roomFor(strike, held, step, most);
  const options = Array.from({ length: room }, (_, index) => feetOf(step, index + 1)).map((feet, index) => ({
    id: String(feet),
    label: { feet },
    squares: index + 1,
  }));
  const { squares = 0 } = chooseOne(run, use.userId, "push", options) ?? {};
  if (squares === room && feetOf(step, room + 1) <= most)
    run.note(targetId, msg("Manoeuvre.blocked"), { rule: BULL_RUSH });
  if (squares === 0) return;
  if (provokes)
    provoke(
      run,
      targetId,
      use.name,
      enemiesOf(run, targetId).filter((id) => id !== use.userId),
    );
  let followed = 0;
  while (followed < squares && !hitsWall(run, shifted(own, step, followed), step)) followed++;
  run.moveTo(targetId, shifted(held, step, squares));
  run.moveTo(use.userId, shifted(own, step, followed));
  run.note(targetId, msg("Manoeuvre.pushed", { distance: { feet: feetOf(step, squares) } }), { rule: BULL_RUSH });
  for (const id of [targetId, use.userId]) settle(run, id);
}
