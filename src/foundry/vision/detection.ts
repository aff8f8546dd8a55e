import type { Figures } from "../../rules/engine/figures.ts";
import { isFindable, isPinpointedBy, showsOutline } from "../../rules/third/perception/locating.ts";
import { eludesSenses } from "../../rules/third/perception/senses.ts";
import { ArbiterToken } from "../documents/token.ts";

type Test = (viewer: Figures, target: Figures, elevations: number[]) => boolean;

interface Shown {
  document?: unknown;
}

interface Mode {
  label: string;
  walls: boolean;
  finds: Test;
}

/** Foundry's own tremorsense would feel ghosts and statues, so it is replaced under its id. */
const MODES: Record<string, Mode> = {
  blindsight: { label: "Sense.blindsight", walls: true, finds: (viewer, target) => !eludesSenses(viewer, target) },
  blindsense: { label: "Sense.blindsense", walls: true, finds: (...pair) => isFindable("blindsense", ...pair) },
  scent: { label: "Sense.scent", walls: true, finds: (...pair) => isFindable("scent", ...pair) },
  feelTremor: { label: "Sense.tremorsense", walls: false, finds: (...pair) => isFindable("tremorsense", ...pair) },
  etherealSight: {
    label: "Senses.Mode.etherealSight",
    walls: true,
    finds: (viewer, { conditions }) =>
      !viewer.conditions.has("blinded") && conditions.has("ethereal") && !conditions.has("invisible"),
  },
  located: {
    label: "Senses.Mode.located",
    walls: false,
    finds: (viewer, target) => isPinpointedBy(target.creature, viewer.creature.id),
  },
  outline: {
    label: "Senses.Mode.outline",
    walls: true,
    finds: (viewer, target) => !viewer.conditions.has("blinded") && showsOutline(viewer, target),
  },
};

function tokenOf(shown: Shown | null | undefined): TokenDocument.Implementation | undefined {
  return shown?.document instanceof ArbiterToken ? shown.document : undefined;
}

let outlineFilter: unknown;

function getDetectionFilter(): unknown {
  const { OutlineOverlayFilter } = foundry.canvas.rendering.filters;
  return (outlineFilter ??= OutlineOverlayFilter.create({ outlineColor: [1, 1, 1, 1], knockout: true, wave: true }));
}

export function registerDetectionModes(): void {
  const { DetectionMode } = foundry.canvas.perception;

  /** A sense that finds creatures, and shows them as outlines. */
  class CreatureSense extends DetectionMode {
    override _canDetect(source: { object: unknown }, shown: unknown): boolean {
      const [viewer, target] = [tokenOf(source.object as Shown), tokenOf(shown as Shown)];
      if (!viewer?.actor || !target?.actor) return false;
      const elevations = [viewer.elevation, target.elevation];
      return MODES[this.id ?? ""]?.finds(viewer.actor.figures, target.actor.figures, elevations) ?? false;
    }
  }

  Object.assign(CreatureSense, { getDetectionFilter });
  for (const [id, { label, walls }] of Object.entries(MODES)) {
    const type = DetectionMode.DETECTION_TYPES.OTHER;
    const mode = new CreatureSense({ id, label: `ARBITER.${label}`, type, walls, angle: false });
    Object.assign(CONFIG.Canvas.detectionModes, { [id]: mode });
  }
}
