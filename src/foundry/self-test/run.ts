import { InputError, msg } from "../../rules/engine/message.ts";
import { faultsOf, hasPassed, playScenario } from "../../scenario/play.ts";
import { say } from "../i18n.ts";
import { isReferee } from "../platform/game.ts";
import { documentStage } from "./stage.ts";

export interface Verdict {
  name: string;
  passed: boolean;
  faults: string[];
}

/** Plays one scenario on this world's documents, and removes them again. Throws an InputError if not the active GM. */
export async function selfTest(scenario: unknown): Promise<Verdict> {
  if (!isReferee()) throw new InputError(msg("SelfTest.activeGmOnly"));
  const result = await playScenario(scenario, documentStage);
  return { name: result.name, passed: hasPassed(result), faults: faultsOf(result).map((fault) => say(fault)) };
}
