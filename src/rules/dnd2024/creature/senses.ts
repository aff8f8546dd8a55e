import { lightOn } from "../../common/light.ts";
import { hasQuality } from "../../common/qualities.ts";
import { type Sense, senseRange } from "../../common/senses.ts";
import { isWalledOff } from "../../common/sight-lines.ts";
import { stepsAlong } from "../../common/squares.ts";
import type { Figures } from "../../engine/figures.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { askedOnce } from "../../engine/run-memory.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import type { Light } from "../../engine/snapshot.ts";
import { isInZone } from "../../engine/zones.ts";
import { knackOf } from "../monsters/knacks.ts";

/** Why a creature cannot see another. */
export type Obstacle = "blinded" | "unconscious" | "wall" | "dark" | "obscured" | "invisible" | "ethereal";

/** "Within" includes the limit. */
function has(figures: Figures, wanted: Sense, distance: number): boolean {
  return senseRange(figures, wanted) >= distance;
}

export function isOnOtherPlane(first: Figures, second: Figures): boolean {
  return first.conditions.has("ethereal") !== second.conditions.has("ethereal");
}

/** Whether either creature, or a square between them, is in a zone that gives this condition. */
function isVeiledBy(run: Run, viewerId: string, targetId: string, veil: string): boolean {
  if ([viewerId, targetId].some((id) => run.figures(id).conditions.has(veil))) return true;
  const zones = run.zones.filter(({ conditions, elsewhere }) => elsewhere === undefined && conditions.includes(veil));
  const [from, to] = [run.place(viewerId), run.place(targetId)];
  if (zones.length === 0 || !from || !to) return false;
  const between = stepsAlong([from, to]).slice(1, -1);
  return between.some((point) => zones.some((zone) => isInZone(run, zone, { ...from, ...point, space: SQUARE })));
}

/** 24-LIGHT-1, 24-LIGHT-2, 24-SENSE-1, 24-SENSE-3: the light on the target, as these eyes make it. */
export function lightFor(run: Run, viewerId: string, targetId: string): Light {
  const viewer = run.figures(viewerId);
  const distance = run.distance(viewerId, targetId);
  const piercing = hasQuality(viewer, "devilsSight") && has(viewer, "darkvision", distance);
  if (piercing || has(viewer, "truesight", distance)) return "bright";
  if (isVeiledBy(run, viewerId, targetId, "magicalDarkness")) return "dark";
  const actual = lightOn(run, targetId, 1);
  if (!has(viewer, "darkvision", distance)) return actual;
  return actual === "dark" ? "dim" : "bright";
}

/** What keeps one creature from seeing another, if anything does. 24-SENSE-4: Tremorsense is not sight. */
export const obstacleTo = askedOnce((run, viewerId, targetId): Obstacle | undefined => {
  if (viewerId === targetId || viewerId === NOBODY || targetId === NOBODY) return undefined;
  const [viewer, target] = [run.figures(viewerId), run.figures(targetId)];
  const distance = run.distance(viewerId, targetId);
  const seesTrue = has(viewer, "truesight", distance);
  const isBeyond =
    isOnOtherPlane(viewer, target) && target.conditions.has("ethereal") && !knackOf(target, "seenAcrossPlanes");
  if (viewer.conditions.has("unconscious") || viewer.conditions.has("dead")) return "unconscious";
  const isCovered = target.conditions.has("totalCover");
  // 24-SENSE-2.
  if (has(viewer, "blindsight", distance) && !isBeyond && !isCovered && !isWalledOff(run, viewerId, targetId, "solid"))
    return undefined;
  if (viewer.conditions.has("blinded")) return "blinded";
  if (isCovered || isWalledOff(run, viewerId, targetId, "opaque")) return "wall";
  if (isVeiledBy(run, viewerId, targetId, "heavilyObscured")) return "obscured";
  if (lightFor(run, viewerId, targetId) === "dark") return "dark";
  if (seesTrue || has(viewer, "seeInvisibility", distance)) return undefined;
  if (isBeyond) return "ethereal";
  return target.conditions.has("invisible") && !hasQuality(target, "outlined") ? "invisible" : undefined;
});

export function sees(run: Run, viewerId: string, targetId: string): boolean {
  return obstacleTo(run, viewerId, targetId) === undefined;
}

/** 24-SENSE-4: what is in the air shares no surface. */
export function locates(run: Run, viewerId: string, targetId: string): boolean {
  if (sees(run, viewerId, targetId)) return true;
  const [viewer, target] = [run.figures(viewerId), run.figures(targetId)];
  const isGrounded = [viewerId, targetId].every((id) => (run.place(id)?.elevation ?? 0) <= 0);
  return isGrounded && !isOnOtherPlane(viewer, target) && has(viewer, "tremorsense", run.distance(viewerId, targetId));
}
