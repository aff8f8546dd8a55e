import { InputError, msg } from "../../rules/engine/message.ts";
import { faultsOf, hasPassed, nameOf, playScenario } from "../../scenario/play.ts";
import { say } from "../i18n.ts";
import { refuseNewerWorld } from "../data/migration.ts";
import { isReferee } from "../platform/game.ts";
import { documentStage } from "./stage.ts";

export interface Verdict {
  name: string;
  passed: boolean;
  faults: string[];
}

let latest: Promise<unknown> = Promise.resolve();

async function verdictOn(scenario: unknown): Promise<Verdict> {
  try {
    const result = await playScenario(scenario, documentStage);
    return { name: result.name, passed: hasPassed(result), faults: faultsOf(result).map((fault) => say(fault)) };
  } catch (error) {
    // That the host does not work as expected is the very thing that the report is for.
    console.warn("Arbiter |", error);
    const detail = error instanceof InputError ? error.reason : String(error);
    return { name: nameOf(scenario), passed: false, faults: [say(msg("SelfTest.broke", { detail }))] };
  }
}

/** Plays one scenario on this world's documents, and removes them again. Throws an InputError if not the active GM. */
export async function selfTest(scenario: unknown): Promise<Verdict> {
  if (!isReferee()) throw new InputError(msg("SelfTest.activeGmOnly"));
  refuseNewerWorld();
  // One at a time: each puts its own rules in play.
  return (latest = latest.then(() => verdictOn(scenario))) as Promise<Verdict>;
}
