import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CASES } from "../support/cases.ts";
import { openTable } from "../support/table.ts";

let table;
let gm;

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("Gamemaster", { canvas: false });
});
afterAll(() => table?.close());

const census = () => gm.evaluate(() => [game.actors.size, game.scenes.size, game.messages.size, game.time.worldTime]);

describe.each(CASES)("$file on the table", ({ scenarios }) => {
  test.each(scenarios)("$name", async (scenario) => {
    const before = await census();
    const verdict = await gm.evaluate((each) => arbiter.selfTest(each), scenario);
    expect(verdict).toEqual({ name: scenario.name, passed: true, faults: [] });
    expect(await table.problems()).toEqual([]);
    expect(await census()).toEqual(before);
  });
});

test("a wrong expectation fails on the table too", async () => {
  const steps = [{ do: "apply", on: ["imp"], effects: [{ damage: 4, type: "fire" }], expect: { "imp.hp": 50 } }];
  const verdict = await gm.evaluate((each) => arbiter.selfTest(each), { name: "wrong", creatures: { imp: {} }, steps });
  expect(verdict.faults).toEqual(["step 1: imp.hp is 46, expected 50"]);
});
