import { InputError, msg } from "../../rules/engine/message.ts";
import { scenariosIn } from "../../scenario/file.ts";
import { faultsOf, hasPassed, playScenario } from "../../scenario/play.ts";
import { say } from "../i18n.ts";
import { isReferee } from "../platform/game.ts";
import { documentStage } from "./stage.ts";

const FILES = import.meta.glob<string>("../../../test/cases/*", { eager: true, query: "?raw", import: "default" });

export interface Verdict {
  name: string;
  passed: boolean;
  faults: string[];
}

export function builtInScenarios(): unknown[] {
  return Object.values(FILES).flatMap(scenariosIn);
}

/** Plays one scenario on this world's documents, and removes them again. Throws an InputError if not the active GM. */
export async function selfTest(scenario: unknown): Promise<Verdict> {
  if (!isReferee()) throw new InputError(msg("SelfTest.activeGmOnly"));
  const result = await playScenario(scenario, documentStage);
  return { name: result.name, passed: hasPassed(result), faults: faultsOf(result).map((fault) => say(fault)) };
}
