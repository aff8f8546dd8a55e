import type { Light, LightSource } from "../../rules/engine/snapshot.ts";
import { SYSTEM_ID } from "../../stored/format.ts";

export const LIGHTS: readonly Light[] = ["bright", "dim", "dark"];
const DIM_FROM = 0.25;
const DARK_FROM = 0.75;

/** The darkness levels at which a light is on. */
interface Switched {
  darkness?: { min?: number; max?: number } | undefined;
}

export interface LightData extends Switched {
  bright: number;
  dim: number;
  angle: number;
  negative: boolean;
}

function environmentOf(scene: Scene): {
  darknessLevel: number;
  globalLight?: Switched & { enabled?: boolean; bright?: boolean };
} {
  return scene._source.environment;
}

export function isOn(scene: Scene, { darkness }: Switched): boolean {
  const { darknessLevel } = environmentOf(scene);
  return darknessLevel >= (darkness?.min ?? 0) && darknessLevel <= (darkness?.max ?? 1);
}

/** What the scene's own settings say. A new scene, with no darkness and no global light, is bright. */
export function naturalLight(scene: Scene): Light {
  const { darknessLevel, globalLight } = environmentOf(scene);
  const isLit = globalLight?.enabled === true && isOn(scene, globalLight);
  if (darknessLevel <= DIM_FROM || (isLit && globalLight.bright === true)) return "bright";
  return isLit || darknessLevel < DARK_FROM ? "dim" : "dark";
}

/** The GM's word, if there is one. */
export function chosenLight(scene: Scene): Light | undefined {
  return LIGHTS.find((light) => light === scene.getFlag(SYSTEM_ID, "light"));
}

export function glowOf(
  { bright, dim, angle, negative }: LightData,
  feetPerUnit: number,
): Pick<LightSource, "bright" | "dim" | "angle" | "darkness"> {
  // Metres do not divide evenly into feet.
  const feet = (units: number): number => Math.round(units * feetPerUnit * 100) / 100;
  return { bright: feet(bright), dim: feet(Math.max(bright, dim)), angle: angle || 360, darkness: negative };
}
