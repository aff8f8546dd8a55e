import { describe, expect, test } from "vitest";
import { faultsOf, playScenario } from "../../src/scenario/play.ts";
import { CASES, inEnglish } from "../support/cases.ts";

describe.each(CASES)("$file in the core", ({ scenarios }) => {
  test.each(scenarios)("$name", async (scenario) => {
    const result = await playScenario(scenario);
    expect(faultsOf(result).map(inEnglish)).toEqual([]);
    expect(result.steps.flatMap(({ actual }) => Object.keys(actual)).length).toBeGreaterThan(0);
  });
});
