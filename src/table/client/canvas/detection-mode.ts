import { checkOptions, lacks, notModelled } from "../core/problems.ts";

/** What a system extends to add a sense. The table tests range and `_canDetect`, not walls or angle. */
export class DetectionMode {
  declare id: string;
  static DETECTION_TYPES = { SIGHT: 0, SOUND: 1, MOVE: 2, OTHER: 3 };

  constructor(data: { id: string }) {
    checkOptions("a detection mode", data, ["id", "label", "type", "walls", "angle", "tokenConfig"]);
    Object.assign(this, data);
  }

  _canDetect(visionSource: { object: unknown }, target: unknown): boolean;
  _canDetect(): boolean {
    return notModelled("DetectionMode#_canDetect");
  }
}

lacks(DetectionMode, ["testVisibility", "_testPoint", "_testLOS", "_testRange"]);
