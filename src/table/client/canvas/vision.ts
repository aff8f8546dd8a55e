import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { guarded } from "../core/problems.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { lightSourcesOf, reaches, type SourceData } from "./light.ts";

/** Below this darkness level the table takes the whole scene as lit. */
const NIGHT = 0.75;

function isLit(scene: Scene, lights: SourceData[], token: TokenDocument): boolean {
  const { darknessLevel, globalLight } = scene.environment;
  const { min = 0, max = 1 } = globalLight?.darkness ?? {};
  const shining = lights.filter((source) => reaches(source, token));
  if (shining.some(({ negative }) => negative)) return false;
  const isGlobal = globalLight?.enabled === true && darknessLevel >= min && darknessLevel <= max;
  return darknessLevel < NIGHT || isGlobal || shining.length > 0;
}

/** Between the tokens' edges, as if they were round, in the scene's units. Tokens that touch are half a square apart. */
function rangeBetween(scene: Scene, viewer: TokenDocument, target: TokenDocument): number {
  const [from, to] = [viewer.getCenterPoint(), target.getCenterPoint()];
  const radii = (viewer.getSize().width + target.getSize().width - scene.grid.size) / 2;
  return (Math.hypot(to.x - from.x, to.y - from.y) - radii) / scene.dimensions.distancePixels;
}

function canDetect(id: string, viewer: TokenDocument, target: TokenDocument, isInLight: () => boolean): boolean {
  const added = CONFIG.Canvas.detectionModes[id];
  if (added) {
    let found = false;
    guarded(`the detection mode "${id}"`, () => (found = added._canDetect({ object: viewer.object }, target.object)));
    return found;
  }
  const { BLIND, INVISIBLE, FLY, HOVER } = CONFIG.specialStatusEffects;
  const [sighted, invisible] = [!viewer.hasStatusEffect(BLIND), target.hasStatusEffect(INVISIBLE)];
  const core: Partial<Record<string, () => boolean>> = {
    lightPerception: () => sighted && !invisible && isInLight(),
    basicSight: () => sighted && !invisible,
    seeInvisibility: () => sighted && invisible,
    senseInvisibility: () => invisible,
    feelTremor: () => !target.hasStatusEffect(FLY) && !target.hasStatusEffect(HOVER),
    seeAll: () => sighted,
    senseAll: () => true,
  };
  return core[id]?.() ?? false;
}

/** A player is shown the tokens that some detection mode of a token of theirs finds. Walls hide nothing here. */
export function visibleTokens(scene: Scene): TokenDocument[] {
  if (game.user.isGM) return scene.tokens.contents;
  const shown = scene.tokens.filter((token) => !token.hidden);
  const viewers = shown.filter((token) => token.isOwner && token.sight.enabled);
  if (!scene.tokenVision || viewers.length === 0) return shown;
  const lights = lightSourcesOf(scene);
  const detects = (viewer: TokenDocument, target: TokenDocument): boolean =>
    Object.entries(viewer.detectionModes).some(
      ([id, { enabled, range }]) =>
        enabled &&
        range !== 0 &&
        rangeBetween(scene, viewer, target) <= (range ?? Infinity) &&
        canDetect(id, viewer, target, () => isLit(scene, lights, target)),
    );
  return shown.filter((token) => viewers.includes(token) || viewers.some((viewer) => detects(viewer, token)));
}
