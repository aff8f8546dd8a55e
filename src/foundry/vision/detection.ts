import { ArbiterToken } from "../documents/token.ts";
import { isCreature } from "../platform/game.ts";
import { rules } from "../rules.ts";

interface Shown {
  document?: unknown;
}

interface Mode {
  label: string;
  walls: boolean;
  /** Its name in the rules, where that is not its id. */
  sense?: string;
}

/** Foundry's own tremorsense would feel ghosts and statues, so it is replaced under its id. */
const MODES: Record<string, Mode> = {
  blindsight: { label: "Sense.blindsight", walls: true },
  blindsense: { label: "Sense.blindsense", walls: true },
  scent: { label: "Sense.scent", walls: true },
  feelTremor: { label: "Sense.tremorsense", walls: false, sense: "tremorsense" },
  etherealSight: { label: "Senses.Mode.etherealSight", walls: true },
  located: { label: "Senses.Mode.located", walls: false },
  outline: { label: "Senses.Mode.outline", walls: true },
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
      if (!viewer?.actor || !target?.actor || !isCreature(viewer.actor) || !isCreature(target.actor)) return false;
      const elevations = [viewer.elevation, target.elevation];
      const id = this.id ?? "";
      return rules().display.sight.finds(
        MODES[id]?.sense ?? id,
        viewer.actor.figures,
        target.actor.figures,
        elevations,
      );
    }
  }

  Object.assign(CreatureSense, { getDetectionFilter });
  for (const [id, { label, walls }] of Object.entries(MODES)) {
    const type = DetectionMode.DETECTION_TYPES.OTHER;
    const mode = new CreatureSense({ id, label: `ARBITER.${label}`, type, walls, angle: false });
    Object.assign(CONFIG.Canvas.detectionModes, { [id]: mode });
  }
}
