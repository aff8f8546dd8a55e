import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { faultsOf, playScenario } from "../../src/scenario/play.ts";
import { settled } from "../support/play.ts";
import { openTable, screenshot, untilReady } from "../support/table.ts";

const burn = (hp: number) => ({
  do: "apply",
  on: "imp",
  effects: [{ damage: 4, type: "fire" }],
  expect: { "imp.hp": hp },
});
const summon = { kind: "summon", creatures: [{ key: "wolf", count: 1 }], duration: "1 hour" };
const call = {
  key: "call",
  name: "Call",
  type: "ability",
  actions: [{ range: { type: "personal" }, effects: [summon] }],
};
const SCENARIOS = [
  { name: "Right", ruleset: "dnd2024", creatures: { imp: {} }, steps: [burn(46), { do: "wait", for: "3 days" }] },
  { name: "<b>Wrong</b>", ruleset: "pf1", creatures: { imp: {} }, steps: [burn(50)] },
  { name: "No dice", creatures: { imp: {} }, steps: [burn(46), { do: "check", by: "imp", save: "will" }] },
  {
    name: "Summons",
    creatures: { imp: { features: [call] } },
    steps: [{ do: "act", by: "imp", feature: "call", expect: { refused: false } }],
  },
  { creatures: 7 },
];

describe("the self-test", () => {
  let table, gm, before;
  const app = (page = gm) => page.locator("#arbiter-self-test");
  const report = (page = gm) => app(page).locator("textarea").inputValue();
  const expectWorldAsBefore = async () => {
    await settled(gm);
    expect(await table.saved()).toEqual(before);
    expect(await gm.evaluate(() => arbiter.rules().id)).toBe("dnd35");
    expect(await table.problems()).toEqual([]);
  };
  async function open(page = gm) {
    if (await app(page).count()) return;
    await page.locator('[data-sidebar-tab="settings"]').first().click();
    await page.getByRole("button", { name: /Run the self-test|autotest/i }).click();
  }
  async function playFile(scenarios: object[], page = gm) {
    await open(page);
    const file = { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(scenarios)) };
    await app(page).locator("input").setInputFiles(file);
  }
  const midway = () => gm.waitForFunction(() => game.messages.size > 0 && game.scenes.size > 1);
  const long = { creatures: { imp: { hp: 500 } }, steps: Array(40).fill({ ...burn(0), expect: {} }) };

  beforeAll(async () => {
    table = await openTable();
    gm = await table.join("Gamemaster");
    await settled(gm);
    before = await table.saved();
  });
  afterAll(() => table?.close());

  test("reports what fails, and leaves the world as it was", async () => {
    await gm.evaluate(() => void Hooks.on("createActor", ({ name }) => (window.made ??= []).push(name)));
    await playFile(SCENARIOS);
    expect((await report()).split("\n")).toEqual([
      expect.stringMatching(/^Arbiter \d+\.\d+\.\d+ self-test, host version 14\.\d+/),
      "No module is active.",
      "5 of 5 played, 3 failed",
      ...["", "<b>Wrong</b>", "  step 1: imp.hp is 46, expected 50"],
      ...["", "No dice", expect.stringContaining("step 2: the roll “imp.save” is needed")],
      ...["", "Scenario 5", expect.stringContaining("creatures")],
    ]);
    expect(await gm.evaluate(() => window.made)).toContain("Wolf");
    await expectWorldAsBefore();

    await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await app().getByRole("button", { name: "Copy the report" }).click();
    await gm.getByText("The report is copied.").waitFor();
    expect(await gm.evaluate(() => navigator.clipboard.readText())).toBe(await report());
    await screenshot(gm, "self-test-en");
  });

  test("goes on, and cleans up, when the host refuses a write", async () => {
    await gm.evaluate(() => void Hooks.once("preCreateScene", () => false));
    await playFile([SCENARIOS[0], SCENARIOS[0]]);
    await app().getByRole("status").getByText("2 of 2 played, 1 failed").waitFor();
    expect(await report()).toContain("Right\n  it broke off: Error: A module kept");
    await expectWorldAsBefore();
  });

  test("plays the built-in scenarios until it is stopped", async () => {
    await app().getByRole("button", { name: "Play the built-in scenarios" }).click();
    await app()
      .getByText(/^([3-9]|\d\d) of \d{3,} played/)
      .waitFor();
    await app().getByRole("button", { name: "Stop" }).click();
    expect(await report()).toMatch(/\nStopped: \d+ of \d+ played, 0 failed$/);
    await expectWorldAsBefore();
  });

  test("stops when its window is closed", async () => {
    await playFile(Array(100).fill(long));
    await midway();
    await app().locator('[data-action="close"]').click();
    // It takes its turn after the one that is playing.
    await gm.evaluate((each) => arbiter.selfTest(each), SCENARIOS[0]);
    await expectWorldAsBefore();
  });

  test("is cleaned up at the next start if its tab was closed", async () => {
    await playFile([{ ...long, steps: Array(50).fill(long.steps).flat() }]);
    await midway();
    await gm.reload();
    await untilReady(gm);
    await gm.waitForFunction(() => game.scenes.size === 1 && !game.actors.getName("imp"));
    await expectWorldAsBefore();
  });

  test("reports in French", async () => {
    await gm.close();
    const page = await table.join("Gamemaster", { lang: "fr" });
    await playFile(SCENARIOS, page);
    expect(await report(page)).toContain("5 sur 5 joués");
    await screenshot(page, "self-test-fr");
  });
});

test.each(["dnd35", "pf1", "dnd2024"])(
  "%s: an overruled card in a fight exports a scenario that holds",
  async (ruleset) => {
    const table = await openTable({ ruleset });
    try {
      const gm = await table.join("Gamemaster");
      const { name, hp } = await gm.evaluate(async () => {
        const sideOf = (side) => game.scenes.active.tokens.filter(({ disposition }) => disposition === side);
        const [[hero], [foe]] = [sideOf(1), sideOf(-1)];
        await arbiter.submit({ kind: "wait", seconds: 3600 });
        await game.combats.contents[0].startCombat();
        await hero.update({ x: foe.x - game.scenes.active.grid.size, y: foe.y }, { arbiter: {} });
        const blow = {
          nature: "su",
          attack: { total: -50 },
          effects: [{ kind: "damage", amount: "2d4+2", type: "force" }],
        };
        CONFIG.Dice.randomUniform = () => 0.5;
        const { card } = await arbiter.submit({
          kind: "use",
          by: hero.actor.uuid,
          on: [foe.actor.uuid],
          improvised: blow,
        });
        const { key } = game.messages
          .get(card)
          .card.resolution.reasons.find(({ ruling }) => ruling?.value === false).ruling;
        const full = foe.actor.system.hp.value;
        await arbiter.request({ type: "overrule", card, decision: { key, value: true } });
        const { value } = foe.actor.system.hp;
        await arbiter.applyDamage([foe.actor.uuid], 1);
        window.exported = card;
        return { name: foe.actor.name, hp: value < full && value };
      });
      const download = gm.waitForEvent("download");
      await gm.locator(`[data-message-id="${await gm.evaluate("exported")}"] [data-card-action="export"]`).click();
      const scenario = JSON.parse(readFileSync(await (await download).path(), "utf8"));
      expect(scenario.steps[0].expect).toMatchObject({ [`${name}.hit`]: true, [`${name}.hp`]: hp });
      expect(faultsOf(await playScenario(scenario))).toEqual([]);
      expect((await gm.evaluate((each) => arbiter.selfTest(each), scenario)).faults).toEqual([]);
      expect(await table.problems()).toEqual([]);
    } finally {
      await table.close();
    }
  },
);
