import { hasQuality } from "../../common/qualities.ts";
import { enemiesOf } from "../../common/sides.ts";
import { lengthOf, stepsAlong } from "../../common/squares.ts";
import { refill } from "../../common/uses.ts";
import { isFighting } from "../../engine/clock.ts";
import { counted, SIGNED } from "../../engine/creature.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { stableId } from "../../engine/ids.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { msg } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import type { Point } from "../../engine/snapshot.ts";
import { editionOf } from "../edition.ts";
import { viewOf } from "../perception/senses.ts";
import { hasOpportunity, offerOpportunity, THIS_ROUND } from "./opportunity.ts";

const RULE = "35-CBT-AOO";
const MOVE = `${THIS_ROUND}move:`;
const FEET = `${MOVE}feet`;
/** The way back to where a 5-foot step began, in whole feet. */
const [BACK_X, BACK_Y] = [`${MOVE}backX${SIGNED}`, `${MOVE}backY${SIGNED}`];

export type Opening = IntentOf<"opportunity">["openings"][number];

export function feetMoved(run: Run, creatureId: string): number {
  return Math.max(0, counted(run.creature(creatureId), FEET));
}

function mayStep(run: Run, creatureId: string): boolean {
  const figures = run.figures(creatureId);
  const speeds = Object.keys(figures.creature.profile.speeds).map((mode) => run.rules.figure(figures, `speed.${mode}`));
  return !figures.conditions.has("prone") && speeds.some(({ total }) => total > SQUARE);
}

/** The squares left that may provoke. A second step shows that the first was no 5-foot step, so its square counts too. */
function squaresLeft(run: Run, moverId: string, steps: Point[]): Point[] {
  const [start] = steps;
  const end = steps.at(-1);
  if (!start || !end) return [];
  const mover = run.creature(moverId);
  const back = { x: counted(mover, BACK_X), y: counted(mover, BACK_Y) };
  const isWithdrawing = run.figures(moverId).conditions.has("withdrawing");
  const isStep = feetMoved(run, moverId) === 0 && steps.length === 2 && !isWithdrawing && mayStep(run, moverId);
  run.setCount(moverId, BACK_X, isStep ? Math.round(start.x - end.x) : 0);
  run.setCount(moverId, BACK_Y, isStep ? Math.round(start.y - end.y) : 0);
  const stepped = back.x === 0 && back.y === 0 ? [] : [{ x: start.x + back.x, y: start.y + back.y }];
  return isStep ? [] : [...stepped, ...steps.slice(0, -1)];
}

/** Counts a move along these steps, and finds who may strike at it, and where: each enemy once a round. */
export function openingsAlong(run: Run, moverId: string, steps: Point[]): Opening[] {
  const present = run.place(moverId);
  if (!present || steps.length < 2 || !isFighting(run, moverId)) return [];
  const leavesSafely = feetMoved(run, moverId) === 0 && run.figures(moverId).conditions.has("withdrawing");
  const squares = squaresLeft(run, moverId, steps);
  run.setCount(moverId, FEET, feetMoved(run, moverId) + lengthOf(steps));
  const foes = enemiesOf(run, moverId);
  const openings: Opening[] = [];
  for (const [index, at] of squares.entries()) {
    run.moveTo(moverId, at);
    for (const foe of foes) {
      const passed = `${MOVE}past:${stableId(foe)}`;
      if (counted(run.creature(moverId), passed) > 0 || !hasOpportunity(run, foe, moverId)) continue;
      if (index === 0 && leavesSafely && viewOf(run, moverId, foe).seen) continue;
      run.setCount(moverId, passed, 1);
      openings.push({ foe, at });
    }
  }
  run.moveTo(moverId, { x: present.x, y: present.y });
  return openings;
}

/** Offers each attack at the square where it was provoked. False: the mover was stopped, and is left there. */
export function runGauntlet(run: Run, moverId: string, openings: readonly Opening[]): boolean {
  const present = run.place(moverId);
  if (!present) return true;
  const hindrances = (): boolean[] => {
    const figures = run.figures(moverId);
    const { conditions } = figures;
    return [
      hasQuality(figures, "immobile"),
      conditions.has("prone"),
      conditions.has(editionOf(run.rules).grapple.condition),
    ];
  };
  for (const { foe, at } of openings.filter(({ foe: id }) => run.snapshot.creatures.has(id))) {
    const before = hindrances();
    run.moveTo(moverId, at);
    offerOpportunity(run, foe, moverId, msg("Combat.Cause.moving"), ["movement"]);
    if (!hindrances().some((hindered, index) => hindered && !before[index])) continue;
    run.note(moverId, msg("Combat.stopped"), { rule: RULE, tone: "failure" });
    return false;
  }
  run.moveTo(moverId, { x: present.x, y: present.y });
  return true;
}

/**
 * A creature has gone along a path. Only a move on its own turn counts: any other is forced, or the GM's tidying.
 * The questions come on a card of their own, so that the move is counted even while they wait.
 */
export function countMove(run: Run, { by, path, undone }: IntentOf<"moved">): void {
  if (run.turnOf !== by || run.place(by)?.side === undefined) return;
  const steps = stepsAlong(path);
  if (undone) {
    const feet = feetMoved(run, by) - lengthOf(steps);
    if (feet > 0) run.setCount(by, FEET, feet);
    else refill(run, by, [MOVE]);
    return;
  }
  const openings = openingsAlong(run, by, steps);
  if (openings.length > 0) run.followUps.push({ kind: "opportunity", by, openings });
}

export function takeOpenings(run: Run, { by, openings }: IntentOf<"opportunity">): void {
  runGauntlet(run, by, openings);
  if (run.reasons.length === 0) run.note(by, msg("Combat.tooLate"), { rule: RULE, tone: "aside" });
}
