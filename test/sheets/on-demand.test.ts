import { afterAll, expect, it } from "vitest";
import { CASES } from "../support/cases.ts";
import { openTable } from "../support/table.ts";

const table = await openTable();
const page = await table.join("Gamemaster");
afterAll(() => table.close());

const fetched = () =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /systems\/arbiter\/(?:scripts\/)?(\w+).*\.mjs$/.exec(name)?.[1] ?? []),
  );

it("starts with no tool loaded", async () => {
  expect(await fetched()).toEqual(["arbiter", "start"]);
});

it("keeps the class names that Foundry stores", async () => {
  const names = await page.evaluate(`{
    const [hero, monster] = ["character", "npc"].map((type) => game.actors.find((actor) => actor.type === type));
    [hero, hero.sheet, monster.sheet, hero.items.contents[0].sheet].map((each) => each.constructor.name);
  }`);
  expect(names).toEqual(["ArbiterActor", "CharacterSheet", "NpcSheet", "FeatureSheet"]);
});

it("gives the built-in scenarios at once", async () => {
  const written = CASES.flatMap(({ scenarios }) => scenarios);
  expect(JSON.parse(await page.evaluate("arbiter.builtInScenarios().then(JSON.stringify)"))).toEqual(written);
});

it("says so when a tool cannot be fetched", async () => {
  await page.route("**/scripts/*.mjs", (route) => route.abort());
  await page.locator("[data-arbiter=bestiary]").dispatchEvent("click");
  await page.getByText("Part of Arbiter could not be fetched").waitFor();
  expect((await table.problems()).filter((problem) => !problem.includes("Failed to load"))).toEqual([]);
});
