import { registerDetectionModes } from "./detection.ts";
import { registerLightWindow } from "./light-window.ts";
import { registerLowLight } from "./low-light.ts";

export function registerVision(): void {
  registerDetectionModes();
  registerLowLight();
  registerLightWindow();
}
