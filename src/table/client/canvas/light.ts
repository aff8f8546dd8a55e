import { CONFIG } from "../core/config.ts";
import { refresh } from "../core/session.ts";
import type { AmbientLightDocument, Light } from "../documents/placeables.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";

/** In pixels and degrees. A rotation of 0 points south. */
export interface SourceData extends Light {
  x: number;
  y: number;
  rotation: number;
}

export function sourceDataOf(
  scene: Scene | null,
  light: Light,
  at: { x: number; y: number; rotation?: number },
): SourceData {
  const pixels = scene?.dimensions.distancePixels ?? 1;
  return {
    ...light,
    x: at.x,
    y: at.y,
    rotation: at.rotation ?? 0,
    dim: light.dim * pixels,
    bright: light.bright * pixels,
  };
}

/** A light as it stands on the viewed scene. */
export class AmbientLight {
  constructor(readonly document: AmbientLightDocument) {}

  _getLightSourceData(): SourceData {
    return sourceDataOf(this.document.parent, this.document.config, this.document);
  }

  initializeLightSource(): void {
    refresh();
  }
}

const placeables = new WeakMap<AmbientLightDocument, AmbientLight>();

export function lightPlaceableOf(document: AmbientLightDocument): AmbientLight {
  const light = placeables.get(document) ?? new (CONFIG.AmbientLight.objectClass as typeof AmbientLight)(document);
  placeables.set(document, light);
  return light;
}

/** The lights that are on, of the viewed scene and its tokens. */
export function lightSourcesOf(scene: Scene): (SourceData & { id: string })[] {
  const { darknessLevel } = scene.environment;
  return [...scene.lights, ...scene.tokens]
    .flatMap(({ id, hidden, object }) => (object && !hidden ? [{ ...object._getLightSourceData(), id }] : []))
    .filter(({ dim, bright }) => dim > 0 || bright > 0)
    .filter(({ darkness }) => darknessLevel >= (darkness?.min ?? 0) && darknessLevel <= (darkness?.max ?? 1));
}

export function reaches({ x, y, dim, bright, angle, rotation }: SourceData, token: TokenDocument): boolean {
  const centre = token.getCenterPoint();
  const distance = Math.hypot(centre.x - x, centre.y - y) - token.getSize().width / 2;
  const heading = (Math.atan2(x - centre.x, centre.y - y) * 180) / Math.PI;
  const offAxis = Math.abs(((heading - rotation + 900) % 360) - 180);
  return distance <= 0 || (distance <= Math.max(dim, bright) && offAxis <= (angle || 360) / 2);
}
