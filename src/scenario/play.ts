import { InputError, type Message, msg } from "../rules/engine/message.ts";
import { Run } from "../rules/engine/run.ts";
import type { Value } from "./expectations.ts";
import { performer } from "./performer.ts";
import { readScenario, type Scenario } from "./read.ts";
import { coreStage, type Stage } from "./stage.ts";

export interface Failure {
  /** From 1. */
  step: number;
  key: string;
  expected: Value;
  actual: Value;
}

export interface Result {
  name: string;
  /** Why it could not be played to its end. */
  error?: Message;
  /** The scenario itself is at fault: nothing was played. */
  unreadable?: boolean;
  steps: { actual: Record<string, Value> }[];
  failures: Failure[];
}

async function playSteps(scenario: Scenario, stage: Stage, result: Result): Promise<void> {
  const perform = performer(scenario, stage);
  for (const [index, step] of scenario.steps.entries()) {
    const actual: Record<string, Value> = Object.fromEntries(step.expect.map(({ key }) => [key, null]));
    result.steps.push({ actual });
    if (result.error) continue;
    try {
      const performed = await perform(step);
      const run = new Run(scenario.rules, stage.snapshot(), { id: "expect" });
      for (const { key, expected, probe } of step.expect) {
        const value =
          (probe.about && stage.shown?.(probe.about)) ?? probe.read({ run, idOf: stage.idOf, step: performed });
        actual[key] = value;
        // A spreadsheet or a YAML writer may quote a number or a truth value.
        if (String(value) !== String(expected).toLowerCase())
          result.failures.push({ step: index + 1, key, expected, actual: value });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      result.error = msg("Scenario.atStep", { number: index + 1, fault: error.reason });
    }
  }
}

/** Of a scenario that is not yet checked. */
export function nameOf(input: unknown): string {
  const { name } = (input ?? {}) as { name?: unknown };
  return typeof name === "string" ? name : "";
}

/** Plays one scenario. Bad input gives a result with an error, never a throw. */
export async function playScenario(
  input: unknown,
  openStage: (scenario: Scenario) => Stage | Promise<Stage> = coreStage,
): Promise<Result> {
  const result: Result = { name: nameOf(input), steps: [], failures: [] };
  let scenario: Scenario;
  try {
    scenario = readScenario(input);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...result, error: error.reason, unreadable: true };
  }
  const stage = await openStage(scenario);
  try {
    await playSteps(scenario, stage, result);
  } finally {
    await stage.close?.();
  }
  return result;
}

export function hasPassed({ error, failures }: Result): boolean {
  return error === undefined && failures.length === 0;
}

/** Its error, or a line for each expectation that failed. */
export function faultsOf({ error, failures }: Result): Message[] {
  const lines = failures.map(({ step, key, expected, actual }) =>
    msg("Scenario.failure", { number: step, key, expected: String(expected), actual: String(actual) }),
  );
  return error ? [...lines, error] : lines;
}
