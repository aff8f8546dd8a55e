import { senseRange } from "../../common/senses.ts";
import { distanceToIntersection } from "../../engine/area.ts";
import { msg, term } from "../../engine/message.ts";
import type { Use } from "../../engine/use.ts";
import { hasKnack } from "./knacks.ts";

/** 24-BLIND-1: a Blinded creature sees a point only by Blindsight. */
function isBlindTo({ run, userId, area }: Use): boolean {
  const [figures, place] = [run.figures(userId), run.place(userId)];
  if (!figures.conditions.has("blinded")) return false;
  const feet = place && area?.origin ? distanceToIntersection(place, area.origin) : 0;
  return senseRange(figures, "blindsight") < Math.max(1, feet);
}

/** What a feature's own knacks ask of where it is aimed. */
export function allowAim(use: Use): void {
  const { run, userId, feature, targetIds, name } = use;
  if (!feature?.traits.length) return;
  if (hasKnack(feature, "notOnSelf") && targetIds.includes(userId))
    run.refuse(msg("Fifth.because", { what: term("Knack", "notOnSelf"), source: name }));
  if (hasKnack(feature, "aimsBySight") && isBlindTo(use))
    run.refuse(msg("Fifth.because", { what: term("Knack", "aimsBySight"), source: name }), "24-BLIND-1");
}
