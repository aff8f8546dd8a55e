import { isWalledOff } from "../../common/sight-lines.ts";
import type { Creature } from "../../engine/creature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import type { Place } from "../../engine/snapshot.ts";
import { editionOf } from "../edition.ts";
import { detourOf, outline, paceOf } from "./bearing.ts";
import { sharePlane } from "./ether.ts";
import { isObliviousOf } from "./oblivion.ts";
import { senseRange } from "../../common/senses.ts";
import { eludesSenses, viewOf } from "./senses.ts";

/** The senses that give a creature's square without showing it. */
export const LOCATING_SENSES = ["blindsense", "tremorsense", "scent"] as const;
export type LocatingSense = (typeof LOCATING_SENSES)[number];
export type Means = LocatingSense | "sight" | "outline" | "grapple" | "pinpointed";

const MARK = "located:";

/** In feet; negative without the sense. Scent notices from further, but locates only next to it (35-SCENT-2). */
export function locatingRange(figures: Figures, sense: LocatingSense): number {
  return Math.min(senseRange(figures, sense), sense === "scent" ? SQUARE : Infinity);
}

/** Whether a sense can find such a creature at all, range and walls aside (35-INV-9, 35-TREM-1, 35-INC-7). */
export function isFindable(sense: LocatingSense, viewer: Figures, target: Figures, elevations: number[]): boolean {
  if (eludesSenses(viewer, target)) return false;
  if (sense === "blindsense") return true;
  if (target.conditions.has("incorporeal")) return false;
  if (sense === "scent") return true;
  const grounded = elevations.every((elevation) => elevation <= 0) && !target.conditions.has("gaseous");
  return grounded && !["still", "inert"].includes(paceOf(target));
}

function senses(run: Run, viewerId: string, targetId: string, sense: LocatingSense): boolean {
  const [viewer, target] = [run.figures(viewerId), run.figures(targetId)];
  const further = sense === "tremorsense" ? Math.max(detourOf(viewer), detourOf(target)) : 0;
  const elevations = [viewerId, targetId].map((id) => run.place(id)?.elevation ?? 0);
  if (locatingRange(viewer, sense) < run.distance(viewerId, targetId) + further) return false;
  if (!isFindable(sense, viewer, target, elevations)) return false;
  return sense === "tremorsense" || !isWalledOff(run, viewerId, targetId, "solid");
}

/** The mark names the square, so it counts for nothing once the creature has left. */
function markAt({ x, y, elevation }: Place): string {
  return MARK + [x, y, elevation].map(Math.round).join(":");
}

export function isPinpointedBy({ running }: Creature, viewerId: string): boolean {
  return running.some(({ key, by }) => by === viewerId && key.startsWith(MARK));
}

export function showsOutline(viewer: Figures, target: Figures): boolean {
  return sharePlane(viewer, target) && traitsOf(target, outline).some(({ trait }) => trait.located);
}

/** How the viewer knows which square the target is in, if it does. */
export function meansOfLocating(run: Run, viewerId: string, targetId: string): Means | undefined {
  const view = viewOf(run, viewerId, targetId);
  if (view.seen) return "sight";
  const [viewer, target, place] = [run.figures(viewerId), run.figures(targetId), run.place(targetId)];
  if (isObliviousOf(viewer, target)) return undefined;
  const sense = LOCATING_SENSES.find((each) => senses(run, viewerId, targetId, each));
  if (sense) return sense;
  if (view.cause === "invisible" && showsOutline(viewer, target)) return "outline";
  const locked = [viewer, target].every(({ conditions }) => conditions.has(editionOf(run.rules).grapple.condition));
  if (locked && run.distance(viewerId, targetId) <= SQUARE) return "grapple";
  const marked = place && target.creature.running.some(({ key, by }) => by === viewerId && key === markAt(place));
  return marked ? "pinpointed" : undefined;
}

/** The viewer knows the target's square until the target moves. False if it knew already. */
export function pinpoint(run: Run, viewerId: string, targetId: string): boolean {
  const place = run.place(targetId);
  if (!place || !run.place(viewerId) || meansOfLocating(run, viewerId, targetId)) return false;
  const name = msg("Senses.locatedBy", { name: run.creature(viewerId).name });
  run.start(targetId, { key: markAt(place), name, by: viewerId, discreet: true });
  return true;
}

/** 35-INV-6: a mark ends when its bearer moves, or comes into sight. */
export function dropStaleMarks(run: Run, creatureId: string): void {
  const place = run.place(creatureId);
  if (!place) return;
  for (const running of run.creature(creatureId).running) {
    const { key, by = "" } = running;
    if (!key.startsWith(MARK)) continue;
    const stays = key === markAt(place) && run.snapshot.creatures.has(by);
    // A mark outlasts a change in its viewer alone, and an undo must give back that very state.
    if (!stays || (!run.inputs.isRebase && viewOf(run, by, creatureId).seen)) run.end(creatureId, running);
  }
}
