import { describe, test } from "vitest";
import { toActorData } from "../../src/stored/actor.ts";
import { actor, eventually, inspect, open, run, tab, useTable } from "../sheets/support.ts";
import { gameOf } from "./support.ts";

const HERO = actor("Brand");

describe.each([
  ["pf1", ["barbarian 4", "paladin 6"], true],
  ["dnd2024", ["barbarian 3", "monk 6"], false],
])("%s", (ruleset, classes, tires) => {
  const at = useTable(ruleset);

  test("a barbarian rages from the sheet, and stops", async () => {
    const built = gameOf(ruleset).hero(classes, { scores: { str: 16, dex: 14, con: 14, wis: 14, cha: 14 } });
    await run(at.gm, `Actor.create(${JSON.stringify(toActorData({ ...built, name: "Brand" }, { ruleset }))})`);
    const sheet = await open(at.gm, HERO);
    const raging = `${HERO}.effects.some((effect) => effect.system.running?.key === "rage")`;
    const toggle = sheet.locator("[data-stance=rage]").first();
    await toggle.click();
    await eventually(at.gm, raging).toBe(true);
    await inspect(at.gm, `classes-${ruleset}`);
    await toggle.click();
    await eventually(at.gm, raging).toBe(false);
    await eventually(at.gm, `${HERO}.statuses.has("fatigued")`).toBe(tires);
    const french = await at.table.join("Second GM", { lang: "fr" });
    await tab(await open(french, HERO), "features");
    await inspect(french, `classes-${ruleset}-features-fr`);
  });
});
