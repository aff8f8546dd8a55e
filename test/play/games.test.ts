import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { RULE_SETS } from "../../src/rules/index.ts";
import { actor, item, open, run, violations } from "../sheets/support.ts";
import { openTable, screenshot, untilReady } from "../support/table.ts";

let table;
let gm: Page;
let player: Page;

beforeAll(async () => {
  table = await openTable({ ruleset: null });
  player = await table.join("Player 1", { lang: "fr" });
  gm = await table.join("Gamemaster");
});
afterEach(async () => expect(await table.problems()).toEqual([]));
afterAll(() => table?.close());

const dialog = () => gm.locator(".arbiter-games");
const confirm = () => dialog().getByRole("button", { name: "Start playing" }).click();

async function reloadedBy(click: () => Promise<void>): Promise<void> {
  const reloads = [gm, player].map((page) => page.waitForEvent("load", { timeout: 60_000 }));
  await click();
  await Promise.all(reloads);
  await Promise.all([gm, player].map(untilReady));
}

async function pick(id: string): Promise<void> {
  await gm.click("[data-sidebar-tab=settings]");
  await gm.click('[data-menu="arbiter.game"]');
  await dialog().locator(`[name=game][value=${id}]`).check();
}

test("a new world asks its GM for the game and its options, then opens on the ready encounter", async () => {
  await player.getByText("Le MJ n’a pas encore choisi").waitFor({ state: "attached" });
  expect(await player.locator(".arbiter-games").count()).toBe(0);
  expect(await dialog().locator("[name=game]").count()).toBe(RULE_SETS.length);
  await dialog().getByText("Energy resistance counts by the round").click();
  expect(await violations(gm)).toEqual([]);
  await screenshot(gm, "game-choice-en");
  await reloadedBy(confirm);

  expect(await dialog().count()).toBe(0);
  expect(await player.locator("#introduction li").count()).toBe(3);
  expect(await player.evaluate("canvas.scene.tokens.size")).toBeGreaterThan(1);
  const settings = await player.evaluate(`${actor("Psion")}.figures.settings`);
  expect(settings).toMatchObject({ resistanceByRound: true, negativeLevelsCostHp: false });
}, 120_000);

const others = RULE_SETS.slice(1).map(({ id }) => id);

test.each(others)(
  "changing to %s warns, shows that game alone and destroys nothing",
  async (id) => {
    const rules = RULE_SETS.find((each) => each.id === id)!;
    const psion = await gm.evaluate(`${actor("Psion")}.uuid`);
    const stored = () => gm.evaluate((uuid) => fromUuidSync(uuid).toObject(), psion);
    const hurt = () => run(gm, `fromUuidSync("${psion}").modifyTokenAttribute("hp", -1, true)`);
    await hurt();
    const before = await stored();

    await pick(id);
    await confirm();
    await gm.getByText(/\d+ actors belong to another game/).waitFor();
    await gm.click("dialog [data-action=no]");
    expect(await gm.evaluate("game.settings.get('arbiter', 'ruleset')")).toBe("dnd35");
    await confirm();
    await reloadedBy(() => gm.click("dialog [data-action=yes]"));

    expect(await player.evaluate("Object.keys(CONFIG.statusEffects)")).toEqual([...rules.conditions.keys()]);
    expect(await player.evaluate("canvas.scene.grid.diagonals")).toBe(rules.evenDiagonals ? 0 : 4);
    const packs = await gm.evaluate(() => game.packs.filter((pack) => pack.visible).map((pack) => pack.metadata.name));
    expect(packs.filter((name) => !name.startsWith(`${id}-`))).toEqual([]);
    expect(await gm.locator('[name="arbiter.rule_psionics"]').count()).toBe(0);
    await gm.click("[data-sidebar-tab=items]");
    await gm.click("#items [data-command=create]");
    expect(await gm.locator("dialog option[value=spell]").count()).toBe(1);
    expect(await gm.locator("dialog option[value=power]").count()).toBe(0);
    await gm.keyboard.press("Escape");

    const sheet = await open(gm, actor("Psion"));
    expect(await sheet.locator("[data-line=otherGame]").innerText()).toContain("Psion belongs to 3.5 SRD");
    expect(await sheet.locator("[data-action=toggleMode], .window-content input[name]:enabled").count()).toBe(0);
    expect(await gm.evaluate(`${actor("Psion")}.problems`)).toEqual([]);
    await screenshot(gm, `other-game-${id}`);
    await hurt();
    await run(gm, `arbiter.request({ type: "undo", card: game.messages.contents.at(-1).id })`);
    await run(gm, "game.time.advance(86400)");
    expect(
      await gm.evaluate("game.messages.contents.findLast((each) => each.card.intent.kind === 'adjust').card.state"),
    ).toBe("applied");
    await run(
      gm,
      `Actor.create({ name: "Local", type: "npc" }).then((local) =>
    local.createEmbeddedDocuments("Item", [${item("Psion", "mindThrust")}.toObject()]))`,
    );
    expect(await gm.evaluate("game.actors.getName('Local').toObject()")).toMatchObject({
      system: { ruleset: id },
      items: [],
    });
    await run(gm, "game.actors.getName('Local').delete()");

    await pick("dnd35");
    await reloadedBy(confirm);
    expect(await stored()).toEqual(before);
    await hurt();
    expect((await stored()).system.tally.damage).toBe(before.system.tally.damage + 1);
  },
  180_000,
);
