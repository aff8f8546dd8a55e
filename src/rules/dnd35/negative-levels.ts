import type { Running } from "../engine/creature.ts";
import { msg } from "../engine/message.ts";
import { Run } from "../engine/run.ts";
import { saveAgainstDrain } from "../third/injury/negative-levels.ts";
import { drainLevel } from "./lasting/level-loss.ts";

/** 35-NEG-5, 35-LVL-1. */
export function saveAgainstLevelLoss(run: Run, creatureId: string, due: Running[]): void {
  saveAgainstDrain(run, creatureId, due, msg("Term.levelLoss"), () => drainLevel(run, creatureId));
}
