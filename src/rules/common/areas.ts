import {
  type Area,
  coverageOf,
  directionFor,
  distanceToIntersection,
  isCaught,
  isDirected,
  nearestCorner,
  nearestIntersection,
  onSideOf,
  startOf,
  unitVector,
} from "../engine/area.ts";
import { evaluate } from "../engine/formula.ts";
import { centreOf, distanceBetween, distanceFromPoint, SQUARE } from "../engine/geometry.ts";
import { barriersAmong, hasLineOfEffect, hasLineOfSight, isExposedTo } from "../engine/line-of-effect.ts";
import { msg } from "../engine/message.ts";
import type { Affects, Place, Point } from "../engine/snapshot.ts";
import { type Use, useScope } from "../engine/use.ts";
import { isAffected } from "../engine/zones.ts";
import { onlyOpensZone, zone } from "./auras.ts";

/** A burst around its user needs no placing. */
function surroundsUser({ action }: Pick<Use, "action">): boolean {
  return action.area !== undefined && !isDirected(action.area.shape) && action.range.type === "personal";
}

function placesOf({ run }: Use): [string, Place][] {
  return [...run.snapshot.scene.places].flatMap(([id, place]): [string, Place][] =>
    run.snapshot.creatures.has(id) ? [[id, run.place(id) ?? place]] : [],
  );
}

/** An area is placed on a flat map, so it goes off at the height of the creature nearest to that spot. */
function heightAt(use: Use, origin: Point): number {
  let nearest = { feet: Infinity, elevation: 0 };
  for (const [, place] of placesOf(use)) {
    const feet = distanceFromPoint(origin, place);
    if (feet < nearest.feet) nearest = { feet, elevation: place.elevation };
  }
  return nearest.elevation;
}

function areaOf(use: Use, user: Place): Area | undefined {
  const { aim, action } = use;
  if (!aim || !action.area) return undefined;
  const { shape } = action.area;
  const direction = directionFor(shape, aim.direction ?? 0);
  const area = { shape, direction, feet: evaluate(action.area.feet, useScope(use)), elevation: user.elevation };
  if (surroundsUser(use)) return area;
  const { width, height } = action.area;
  if (width !== undefined && isDirected(shape)) {
    const remote = action.range.type !== "personal";
    const heading = directionFor("line", aim.direction ?? 0);
    const outline = { ...area, direction: heading, width: evaluate(width, useScope(use)), ...(remote && { remote }) };
    const origin = startOf(outline, user, aim.origin);
    const top = height !== undefined && { height: evaluate(height, useScope(use)) };
    return { ...outline, ...top, origin, ...(remote && { elevation: heightAt(use, origin) }) };
  }
  if (isDirected(shape)) {
    const [centre, heading] = [centreOf(user), unitVector(direction)];
    const ahead = { x: centre.x + heading.x * user.space, y: centre.y + heading.y * user.space };
    return { ...area, origin: nearestCorner(user, aim.origin ?? ahead) };
  }
  const origin = nearestIntersection(aim.origin ?? centreOf(user));
  if (height !== undefined) return { ...area, origin, elevation: 0, height: evaluate(height, useScope(use)) };
  return { ...area, origin, elevation: heightAt(use, origin) };
}

function qualitiesOf({ run, action }: Use): (readonly string[])[] {
  return action.effects.map(({ kind }) => run.rules.catalogue.effects.get(kind).qualities);
}

/** Nobody breathes on themselves, or stands in the harm that bursts from them. */
function affectsOf(use: Use, { shape, origin, remote }: Area): Affects {
  const { area, save } = use.action;
  const isHarmful = save?.harmless === false || qualitiesOf(use).some((qualities) => qualities.includes("harmful"));
  return area?.affects ?? ((isDirected(shape) && !remote) || (!origin && isHarmful) ? "others" : "all");
}

function caughtIn(use: Use, area: Area, user: Place): string[] {
  const { run, userId, action, range = Infinity } = use;
  const covers = coverageOf(area, user, barriersAmong(run.snapshot.scene.walls), run.rules.evenDiagonals);
  // PSI-RNG-1: the part beyond range is lost.
  const limit = area.origin && ["burst", "spread", "emanation"].includes(area.shape) ? range : Infinity;
  const inRange = (square: Place): boolean => distanceBetween(user, square) <= limit && covers(square);
  const distanceOf = (place: Place): number =>
    area.origin ? distanceFromPoint(area.origin, place) : distanceBetween(user, place, run.rules.evenDiagonals);
  const affects = affectsOf(use, area);
  const most = action.maxTargets === undefined ? Infinity : Math.max(1, evaluate(action.maxTargets, useScope(use)));
  return placesOf(use)
    .filter(([id, place]) => distanceOf(place) <= area.feet + (area.width ?? 0) && isAffected(run, affects, userId, id))
    .filter(([id, place]) => isCaught(inRange, place, area.elevation) && !run.figures(id).conditions.has("dead"))
    .sort(([, first], [, second]) => distanceOf(first) - distanceOf(second))
    .slice(0, most)
    .map(([id]) => id);
}

/** PSI-AIM-4 to PSI-AIM-6: an aimed area picks its own targets, nearest first. */
export function planArea(use: Use): void {
  const user = use.run.place(use.userId);
  const area = user && areaOf(use, user);
  if (!area) return;
  use.area = area;
  if (use.aim?.picked || use.action.maxTargets === 0) return;
  use.targetIds = onlyOpensZone(use) ? [] : caughtIn(use, area, user);
}

/** PSI-RNG-1, PSI-AIM-7. */
export function allowOrigin({ run, userId, area, range = Infinity }: Use): void {
  const user = run.place(userId);
  if (!user || !area?.origin || (isDirected(area.shape) && !area.remote)) return;
  const distance = distanceToIntersection(user, area.origin);
  if (distance > Math.max(SQUARE, range)) {
    run.refuse(msg("Space.originOutOfRange", { distance: { feet: distance }, range: { feet: range } }), "PSI-RNG-1");
  }
  if (!isExposedTo(barriersAmong(run.snapshot.scene.walls), onSideOf(user, area.origin), user)) {
    run.refuse(msg("Space.originBlocked"), "PSI-AIM-7");
  }
}

/** PSI-AIM-7. A gaze goes where sight does; an area's targets are not reached from its user. */
export function allowLineOfEffect({ run, userId, targetIds, action, facts, unrestricted }: Use): void {
  const { walls } = run.snapshot.scene;
  const user = run.place(userId);
  if (!user || walls.length === 0 || unrestricted || action.area || facts.has("fullAttack")) return;
  if (facts.has("metapsionic:burrowing")) return;
  const barriers = barriersAmong(walls);
  for (const targetId of targetIds) {
    const target = run.place(targetId);
    if (!target) continue;
    if (facts.has("descriptor:gaze") ? hasLineOfSight(walls, user, target) : hasLineOfEffect(barriers, user, target))
      continue;
    run.refuse(msg("Space.noLineOfEffect", { name: { creature: targetId } }), "PSI-AIM-7");
  }
}

export function noteEmptyArea({ run, userId, area, targetIds, action }: Use): void {
  if (area && targetIds.length === 0 && !action.effects.some(zone.is))
    run.note(userId, msg("Space.nobodyCaught"), { rule: "PSI-AIM-4" });
}
