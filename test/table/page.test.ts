import axe from "axe-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { loadDice, openTable, screenshot } from "../support/table.ts";
import { buildFixture } from "./fixture.ts";

let fixture, table, gm, player;
beforeAll(async () => {
  fixture = await buildFixture();
  table = await openTable(fixture);
  [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1", { lang: "fr" })];
});
afterEach(async () => expect(await table.problems()).toEqual([]));
afterAll(async () => {
  await table?.close();
  fixture.remove();
});

const PATIENCE = { timeout: 20_000 };
const token = (page, name) => page.locator(`[data-token-name="${name}"]`);
const command = (page, name) => page.locator(`[data-command="${name}"]:visible`).click();
const tab = (page, name) => page.click(`[data-sidebar-tab="${name}"]`);
const seen = (page, read) => expect.poll(() => page.evaluate(read), PATIENCE);

test("each user sees their language, and only what is theirs to see", async () => {
  expect(await gm.innerText("#introduction")).toBe("Hit a rat.");
  expect(await player.innerText("#introduction")).toBe("Frappez un rat.");
  expect([await token(gm, "Lurker").count(), await token(player, "Lurker").count()]).toEqual([1, 0]);
  expect([await gm.locator("[data-bar]").count(), await player.locator("[data-bar]").count()]).toEqual([4, 1]);
  expect(await gm.evaluate(() => getComputedStyle(document.querySelector("button")).borderRadius)).toBe("5px");
});

test("tokens are dragged, moved by key, targeted, hurt and given statuses", async () => {
  const { x, y, width } = await token(player, "Ada").locator(".square").boundingBox();
  await player.mouse.move(x + width / 2, y + width / 2);
  await player.mouse.down();
  await player.mouse.move(x + width * 2.6, y + width * 1.4, { steps: 3 });
  await player.mouse.up();
  await seen(player, () => canvas.tokens.controlled.map(({ x, y }) => [x, y])).toEqual([[400, 400]]);
  await player.keyboard.press("ArrowUp");
  await seen(gm, () => canvas.scene.tokens.getName("Ada").y).toBe(300);

  await token(player, "RatA").click({ button: "right" });
  await token(gm, "RatA").locator('[data-target-by="Player 1"]').waitFor();
  await token(gm, "RatA").click();
  await gm.fill('#token-hud [name="bar1"]', "-4");
  await gm.keyboard.press("Enter");
  await token(gm, "RatA").locator('[data-bar="bar1"][data-value="6"]').waitFor();
  await command(gm, "statuses");
  await gm.click('[data-status-id="prone"]');
  await token(player, "RatA").locator('[data-status="prone"]').waitFor();
  expect(await token(player, "RatB").locator("[data-status]").count()).toBe(0);
});

test("a sheet submits its form, keeps the focus and its tab, takes drops, and follows other users", async () => {
  await token(player, "Ada").dblclick();
  await player.getByLabel("Puissance").fill("5");
  await player.keyboard.press("Enter");
  await expect.poll(() => player.innerText(".sheet output"), PATIENCE).toBe("10");
  expect(
    await player.evaluate(() => [document.activeElement.name, game.actors.getName("Ada")._source.system.might]),
  ).toEqual(["system.might", 5]);

  await player.click('.sheet nav [data-tab="gear"]');
  await tab(player, "compendium");
  await player.fill('#compendium [name="search"]', "EPEE");
  await player.locator('#compendium [data-name="Épée"]').dragTo(player.locator(".sheet .window-content"));
  await player.locator(".sheet [data-item-id]").waitFor();
  await gm.evaluate(async () => void (await game.actors.getName("Ada").update({ name: "<b>Ada</b>" })));
  await expect.poll(() => player.innerText(".sheet .window-title"), PATIENCE).toContain("<b>Ada</b>");
  await screenshot(player, "table-player-fr");
  await player.keyboard.press("Escape");
  await player.locator(".sheet").waitFor({ state: "detached" });
});

test("selects, the editor, actions and tooltips work; a sheet that is only observed is read-only", async () => {
  await gm.evaluate(async () => {
    await game.actors.getName("Rat").update({ ownership: { default: 2 }, "system.hp.value": 1 });
    await game.actors.getName("Rat").sheet.render({ force: true });
  });
  await gm.selectOption('.sheet [name="system.mood"]', "cross");
  await seen(gm, () => game.actors.getName("Rat").system.mood).toBe("cross");
  await gm.locator('.sheet option[value="cross"][selected]').waitFor({ state: "attached" });
  await gm.fill(".sheet textarea", "<p>Small</p>");
  await gm.keyboard.press("Tab");
  await gm.locator('.sheet prose-mirror[value="<p>Small</p>"]').waitFor();
  await gm.click('.sheet [data-action="rest"]');
  await seen(player, () => game.actors.getName("Rat").toObject().system).toMatchObject({
    biography: "<p>Small</p>",
    hp: { value: 10 },
  });
  await gm.hover(".sheet output");
  expect(await gm.locator("#tooltip:visible").innerText()).toBe("<b>Twice</b> might");
  await gm.keyboard.press("Escape");

  await token(player, "RatB").dblclick();
  expect(await player.isDisabled('.sheet [name="system.might"]')).toBe(true);
  await player.keyboard.press("Escape");
});

test("a world setting is offered to the GM alone, and reaches everyone", async () => {
  await tab(gm, "settings");
  await gm.getByLabel("Gritty").check();
  await seen(player, () => game.settings.get("tiny", "gritty")).toBe(true);
  expect(await player.getByLabel("Gritty").count()).toBe(0);
  await tab(gm, "chat");
});

test("chat keeps text as text, and hides a blind roll from its author", async () => {
  const say = async (text) => {
    await player.fill('#chat [name="message"]', text);
    await player.keyboard.press("Enter");
    await expect.poll(() => player.inputValue('#chat [name="message"]'), PATIENCE).toBe("");
  };
  await tab(player, "chat");
  await say("<i>hi</i>");
  await player.selectOption('[name="messageMode"]', "blind");
  await seen(player, () => game.settings.get("core", "messageMode")).toBe("blind");
  await loadDice(player, [
    [6, 6],
    [6, 1],
  ]);
  await say("/r 2d6 - 2");
  expect(await gm.locator(".dice-total").innerText()).toBe("5");
  expect(await player.locator(".dice-total").innerText()).toBe("?");
  expect(await gm.locator(".message-content").first().innerText()).toBe("<i>hi</i>");
  await screenshot(gm, "table-gm");
});

test("a region is placed with a click, or cancelled", async () => {
  const begin = () =>
    gm.evaluate(() => {
      const data = { name: "Breath", shapes: [{ type: "cone", x: 0, y: 0, radius: 300, angle: 90, rotation: 0 }] };
      void canvas.regions
        .placeRegion(data, { create: false })
        .then((region) => (globalThis.placed = region?.shapes[0] ?? null));
    });
  await begin();
  await gm.keyboard.press("Escape");
  await seen(gm, () => globalThis.placed).toBe(null);
  await begin();
  await gm.keyboard.press("r");
  await token(gm, "RatB").locator(".square").click({ force: true });
  await seen(gm, () => globalThis.placed).toMatchObject({ x: 850, y: 350, rotation: 15 });
});

test("the GM creates an actor, places it, runs a combat and moves the clock", async () => {
  await tab(gm, "actors");
  await gm.getByRole("button", { name: "Tiny" }).waitFor();
  await command(gm, "create");
  await gm.fill('dialog [name="name"]', "Bo");
  await gm.keyboard.press("Enter");
  await gm.click('.sheet [data-action="close"]');
  await gm.click('#actors [data-name="Bo"] [data-command="place"]');
  await token(player, "Bo").waitFor();

  await tab(gm, "combat");
  await command(gm, "add-all");
  await gm.locator(".combatant").nth(4).waitFor();
  await command(gm, "roll-all");
  await command(gm, "start-combat");
  await command(gm, "next-round");
  await command(gm, "advance-minute");
  await expect.poll(() => player.innerText("[data-clock]"), PATIENCE).toBe("Jour 1, 00:01:06");
  expect(await player.locator(".combatant").count()).toBe(4);
  await screenshot(gm, "table-combat");
  await command(gm, "end-combat");
  await gm.click('dialog [data-action="yes"]');
  await seen(player, () => game.combats.size).toBe(0);
});

test("a journal's links open their documents", async () => {
  await tab(gm, "journal");
  await command(gm, "open");
  await gm.click(".reader .content-link");
  await gm.locator(".sheet output").waitFor();
  expect(await gm.locator(".application").count()).toBe(2);
  await gm.evaluate(() =>
    Promise.all([...foundry.applications.instances.values()].map((app) => app.close())).then(() => 0),
  );
});

test("every sidebar tab, and the join page, pass the accessibility checks", async () => {
  const violations = async () => {
    await gm.evaluate(axe.source);
    return gm.evaluate(async () =>
      (await globalThis.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    );
  };
  for (const name of ["chat", "combat", "actors", "items", "journal", "compendium", "settings"]) {
    await tab(gm, name);
    expect(await violations()).toEqual([]);
  }
  await gm.goto(`${table.url}/?lang=fr`);
  await gm.locator('[data-user="Player 2"]').waitFor();
  expect(await violations()).toEqual([]);
  await screenshot(gm, "table-join");
});
