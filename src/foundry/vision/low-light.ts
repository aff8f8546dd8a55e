import { SYSTEM_ID } from "../../stored/format.ts";
import { isCreature, world } from "../platform/game.ts";
import { rules } from "../rules.ts";

interface SourceData {
  dim?: number;
  bright?: number;
}

declare class Shining {
  document: { light?: { negative: boolean }; config?: { negative: boolean } };
  _getLightSourceData(): SourceData;
  initializeLightSource(): void;
}

let isDrawn = false;
let drawnFactor = 1;

/** That of the weakest eyes among the tokens that this user looks through. */
function viewersFactor(): number {
  const { controlled = [], placeables = [] } = canvas?.tokens ?? {};
  const tokens = controlled.length > 0 || world().user.isGM ? controlled : placeables.filter(({ isOwner }) => isOwner);
  const factors = tokens.flatMap(({ actor }) =>
    actor && isCreature(actor) ? [rules().display.sight.lightFactor(actor.figures)] : [],
  );
  return factors.length > 0 ? Math.min(...factors) : 1;
}

function widened(Base: typeof Shining): typeof Shining {
  return class extends Base {
    override _getLightSourceData(): SourceData {
      const data = super._getLightSourceData();
      if ((this.document.light ?? this.document.config)?.negative) return data;
      for (const radius of ["dim", "bright"] as const) if (data[radius] !== undefined) data[radius] *= drawnFactor;
      return data;
    }
  };
}

/** Draws the lights again if the viewer's eyes have changed. */
export function refreshLowLight(): void {
  const scene = canvas?.scene;
  if (!isDrawn || !scene || viewersFactor() === drawnFactor) return;
  drawnFactor = viewersFactor();
  for (const { object } of [...scene.lights, ...scene.tokens]) (object as Shining | null)?.initializeLightSource();
}

/** Display only, and off by default: it overrides a method that is unconfirmed after Foundry 12. */
export function registerLowLight(): void {
  const label = "ARBITER.Setting.lowLightDisplay";
  world().settings.register(SYSTEM_ID, "lowLightDisplay", {
    ...{ name: `${label}.name`, hint: `${label}.hint`, scope: "world", config: true },
    ...{ type: Boolean, default: false, requiresReload: true },
  });
  isDrawn = world().settings.get(SYSTEM_ID, "lowLightDisplay");
  if (!isDrawn) return;
  for (const config of [CONFIG.Token, CONFIG.AmbientLight] as unknown as { objectClass: typeof Shining }[]) {
    config.objectClass = widened(config.objectClass);
  }
  Hooks.on("controlToken", refreshLowLight);
  Hooks.on("canvasReady", refreshLowLight);
}
