import { senseRange, SENSES } from "../../common/senses.ts";
import type { Sight } from "../../engine/display.ts";
import type { Figures } from "../../engine/figures.ts";
import { ETHEREAL_SIGHT, isMaterial } from "../perception/ether.ts";
import { isFindable, isPinpointedBy, LOCATING_SENSES, locatingRange, showsOutline } from "../perception/locating.ts";
import { eludesSenses, lowLightFactor } from "../perception/senses.ts";

function range(figures: Figures, id: string): number {
  const locating = LOCATING_SENSES.find((each) => each === id);
  const sense = SENSES.find((each) => each === id);
  if (locating) return locatingRange(figures, locating);
  if (sense) return senseRange(figures, sense);
  // Anyone may have pinpointed a creature, or see its outline.
  return id !== "etherealSight" || figures.conditions.has("ethereal") ? Infinity : -1;
}

function finds(id: string, viewer: Figures, target: Figures, elevations: number[]): boolean {
  const locating = LOCATING_SENSES.find((each) => each === id);
  if (locating) return isFindable(locating, viewer, target, elevations);
  if (id === "blindsight") return !eludesSenses(viewer, target);
  if (id === "located") return isPinpointedBy(target.creature, viewer.creature.id);
  if (viewer.conditions.has("blinded")) return false;
  if (id === "outline") return showsOutline(viewer, target);
  return target.conditions.has("ethereal") && !target.conditions.has("invisible");
}

export const sight: Sight = {
  range,
  finds,
  lightFactor: lowLightFactor,
  fromOtherPlane: (figures) => (isMaterial(figures) ? undefined : ETHEREAL_SIGHT),
};
