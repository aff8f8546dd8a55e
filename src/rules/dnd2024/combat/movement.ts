import { poolOf } from "../../common/pools.ts";
import { hasQuality } from "../../common/qualities.ts";
import { enemiesOf } from "../../common/sides.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { stepsAlong } from "../../common/squares.ts";
import { counted } from "../../engine/creature.ts";
import type { Figures, Pool } from "../../engine/figures.ts";
import { distanceBetween, SQUARE } from "../../engine/geometry.ts";
import { type IntentOf, MOVE_MODES } from "../../engine/intent.ts";
import { type Message, msg } from "../../engine/message.ts";
import { figureName } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import type { Place, Point, Zone } from "../../engine/snapshot.ts";
import { isAffected, isInZone, zonesInForce } from "../../engine/zones.ts";
import { bestOfSpeeds, speedOf } from "../creature/speed.ts";
import { causersOf } from "../lasting/running.ts";
import { hinders, phasesThroughWall } from "../monsters/terrain.ts";
import { THIS_TURN } from "./economy.ts";
import { draggedBy } from "./grapple.ts";
import { openingsAlong } from "./opportunity.ts";
import { MOVED, safeSquares } from "./safe-moves.ts";

type MoveMode = (typeof MOVE_MODES)[number];

const DASHES = `${THIS_TURN}dashes`;

function isMetered(run: Run, creatureId: string): boolean {
  return run.turnOf === creatureId;
}

/** Left unsaid, a flier in the air flies, and a creature that cannot walk goes its fastest way. */
function modeFor(run: Run, creatureId: string, stated: MoveMode | undefined): MoveMode {
  if (stated !== undefined && stated !== "land") return stated;
  const figures = run.figures(creatureId);
  const speed = (mode: MoveMode): number => speedOf(figures, mode).total;
  if ((run.place(creatureId)?.elevation ?? 0) > 0 && speed("fly") > 0) return "fly";
  return speed("land") > 0 ? "land" : MOVE_MODES.reduce((best, mode) => (speed(mode) > speed(best) ? mode : best));
}

/** Anyone can climb or swim, on its walking speed. */
function hasOwnSpeed(figures: Figures, mode: MoveMode): boolean {
  return speedOf(figures, mode).total > 0 || (mode !== "climb" && mode !== "swim");
}

/** 24-MOVE-1, 24-ACT-3: what it has covered comes off whichever speed it turns to. */
export function feetLeft(figures: Figures, mode: MoveMode = "land"): number {
  const { total } = speedOf(figures, hasOwnSpeed(figures, mode) ? mode : "land");
  return total * (1 + counted(figures.creature, DASHES)) - Math.max(0, counted(figures.creature, MOVED));
}

export function spendMovement(run: Run, creatureId: string, feet: number, rule: string): void {
  if (!isMetered(run, creatureId)) return;
  const left = Math.max(0, feetLeft(run.figures(creatureId), modeFor(run, creatureId, undefined)));
  if (feet > left) run.refuse(msg("Fifth.Refusal.tooFar", { cost: { feet }, left: { feet: left } }), rule);
  run.count(creatureId, MOVED, feet);
}

export function dash(run: Run, creatureId: string): void {
  if (isMetered(run, creatureId)) run.count(creatureId, DASHES, 1);
}

/** 24-MOVE-2: a zone, another creature's space, or the GM's word. */
function difficultyTest(run: Run, moverId: string, mode: MoveMode): (square: Place) => boolean {
  const figures = run.figures(moverId);
  if (hasQuality(figures, "sureFooted")) return () => false;
  if (figures.creature.running.some(({ zone, conditions }) => zone === undefined && hinders(figures, conditions)))
    return () => true;
  const rough = ({ conditions, affects, by }: Zone): boolean =>
    hinders(figures, conditions) && isAffected(run, affects, by, moverId);
  const foes = enemiesOf(run, moverId);
  const zones = mode === "fly" || (run.zones.length === 0 && foes.length === 0) ? [] : zonesInForce(run).filter(rough);
  const bodies = foes.flatMap((id) => {
    const { creature, conditions, traits } = run.figures(id);
    const isInTheWay = !conditions.has("dead") && !traits.has("swallowed");
    return SIZE_TABLE[creature.profile.size].step > -2 && isInTheWay ? (run.place(id) ?? []) : [];
  });
  return (square) =>
    zones.some((zone) => isInZone(run, zone, square)) || bodies.some((body) => distanceBetween(body, square) === 0);
}

/** 24-MOVE-2, 24-MOVE-3, 24-PRONE-3, 24-GRAP-3: each hindrance adds a foot to every foot. */
function costOfPath(run: Run, moverId: string, path: readonly Point[], mode: MoveMode): number {
  const [figures, place] = [run.figures(moverId), run.place(moverId)];
  const isAwkward = !hasOwnSpeed(figures, mode) || (mode === "land" && figures.conditions.has("prone"));
  const rate = 1 + Number(isAwkward) + Number(draggedBy(run, moverId).isHeavy);
  const isDifficult = difficultyTest(run, moverId, mode);
  return path.slice(1).reduce((total, to, leg) => {
    const from = path[leg] ?? to;
    const feet = Math.round(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
    const squares = place ? stepsAlong([from, to]).map((point) => ({ ...place, ...point })) : [];
    const rough = squares
      .slice(1)
      .filter(
        (square, at) => isDifficult(square) || phasesThroughWall(run, moverId, squares[at] ?? square, square),
      ).length;
    return total + feet * rate + Math.min(feet, rough * SQUARE);
  }, 0);
}

/** Why a creature may not take this path, if it may not. */
function objectionTo(run: Run, moverId: string, path: readonly Point[], mode: MoveMode): [Message, string] | undefined {
  const [figures, place, name] = [run.figures(moverId), run.place(moverId), { creature: moverId }];
  const [start] = path;
  const { total, terms } = speedOf(figures, hasOwnSpeed(figures, mode) ? mode : "land");
  if (total === 0)
    return [
      msg("Refusal.cannotMove", { name, cause: terms.at(-1)?.label ?? figureName(`speed.${mode}`) }),
      "24-MOVE-1",
    ];
  for (const id of causersOf(run, moverId, "frightened")) {
    const source = id === undefined ? undefined : run.place(id);
    if (!place || !source || !start || id === undefined) continue;
    const gap = (point: Point): number => distanceBetween({ ...place, ...point }, source, true);
    if (path.some((point) => gap(point) < gap(start)))
      return [msg("Fifth.Refusal.afraid", { name, source: { creature: id } }), "24-FRIGHT-2"];
  }
  const [cost, left] = [costOfPath(run, moverId, path, mode), Math.max(0, feetLeft(figures, mode))];
  if (!isMetered(run, moverId) || cost <= left) return undefined;
  return [msg("Fifth.Refusal.tooFar", { cost: { feet: cost }, left: { feet: left } }), "24-MOVE-1"];
}

export function allowMove(run: Run, moverId: string, intent?: IntentOf<"move">): void {
  const place = run.place(moverId);
  const objection = objectionTo(
    run,
    moverId,
    place && intent ? [place, intent.to] : [],
    modeFor(run, moverId, intent?.mode),
  );
  if (objection) run.refuse(...objection);
}

/** A creature has gone along a path. A token that was dragged against the rules stays there, and the card says why not. */
export function countMove(run: Run, { by, path, undone, mode: stated }: IntentOf<"moved">): void {
  const [mode, [start], end] = [modeFor(run, by, stated), path, path.at(-1)];
  if (!start || !end) return;
  const cost = costOfPath(run, by, undone ? path.toReversed() : path, mode);
  const exposed = stepsAlong(path).slice(safeSquares(run.creature(by)));
  const objection = undone ? undefined : objectionTo(run, by, path, mode);
  if (objection) run.note(by, objection[0], { rule: objection[1], tone: "failure" });
  if (isMetered(run, by))
    run.setCount(by, MOVED, Math.max(0, counted(run.creature(by), MOVED) + (undone ? -cost : cost)));
  for (const id of draggedBy(run, by).victimIds) {
    const place = run.place(id);
    if (place) run.moveTo(id, { x: place.x + end.x - start.x, y: place.y + end.y - start.y });
  }
  const openings = undone || !isMetered(run, by) ? [] : openingsAlong(run, by, exposed);
  if (openings.length > 0) run.followUps.push({ kind: "opportunity", by, openings });
}

export function movementPool(figures: Figures): Pool {
  return poolOf(
    figures,
    MOVED,
    msg("Fifth.Pool.movement"),
    bestOfSpeeds(figures) * (1 + counted(figures.creature, DASHES)),
  );
}
