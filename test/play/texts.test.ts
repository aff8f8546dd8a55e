import type { Locator, Page } from "playwright-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import { idOf, lastCard, stateOf, token, use } from "../support/play.ts";
import { loadDice, type OpenTable, openTable, screenshot } from "../support/table.ts";

const PATIENT = { timeout: 30_000 };
let table: OpenTable;

beforeEach(async () => void (table = await openTable()));
afterEach(async () => {
  const problems = await table.problems();
  await table.close();
  expect(problems).toEqual([]);
});

const showTab = (page: Page, tab: string) => page.click(`[data-sidebar-tab="${tab}"]`);
const textOf = (locator: Locator) => expect.poll(() => locator.allInnerTexts().then((all) => all.join("\n")), PATIENT);

async function search(page: Page, words: string) {
  await showTab(page, "compendium");
  await page.fill("#compendium input[type=search]", words);
  return page.locator("#compendium li.entry");
}

const openActor = (page: Page, id: string) =>
  page.evaluate((id) => void fromUuidSync(id).sheet.render({ force: true }), id);
const runningOn = (page: Page, id: string) =>
  page.evaluate((id) => fromUuidSync(id).creature.running.map(({ key }) => key.split(":")[0]), id);

test("a reason shows its rule and opens its page, in each reader's language, and a veiled one shows neither", async () => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1", { lang: "fr" })];
  const fighter = await idOf(gm, "Fighter");
  const foe = await gm.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.find((each) => each.actor.type === "npc");
    await actor.update({ "system.traits": { dr: { kind: "damageReduction", amount: 40 } } });
    return actor.uuid;
  });
  const improvised = { attack: { total: 30 }, effects: [{ kind: "damage", amount: 5, type: "slashing" }] };
  await loadDice(gm, [[20, 10]]);
  await gm.evaluate((intent) => arbiter.submit(intent), {
    kind: "use",
    by: fighter,
    on: [foe],
    improvised,
    unrestricted: true,
  });

  const reduced = lastCard(gm).locator('.text[data-tooltip-text^="Damage reduction comes off"]');
  await reduced.hover();
  await textOf(gm.locator("#tooltip:visible")).toContain("down to 0");
  await reduced.locator("a.rule-link").click();
  await textOf(gm.locator(".reader")).toContain("Nothing bypasses DR/—");
  await reduced.hover();
  await screenshot(gm, "texts-card-en");

  const veiled = lastCard(player).locator(".line", { hasText: "réduction des dégâts" });
  await textOf(veiled).not.toBe("");
  expect(await veiled.locator("[data-tooltip-text], a").count()).toBe(0);
  await lastCard(player).locator("a.rule-link").first().click();
  await textOf(player.locator(".reader")).toMatch(
    /Attaques et sauvegardes[^]*un 1 naturel échoue toujours[^]*Arbitrages/,
  );
  expect(await player.locator(".reader").innerText()).not.toContain("natural 1");
  await player.keyboard.press("Escape");

  await textOf(await search(player, "boule de feu")).toContain("Boule de feu");
  await textOf(await search(player, "fireball")).toContain("Boule de feu");
  await (await search(player, "etourdi")).getByRole("button", { name: "Étourdi (Stunned)" }).click();
  await textOf(player.locator(".reader .window-title")).toBe("Étourdi");
  await screenshot(player, "texts-compendium-fr");
  await textOf(await search(gm, "stunned")).toBe("Stunned");
});

test.each([
  ["en", "comes off each attack", "Nothing bypasses", "More fear makes it frightened"],
  ["fr", "se retranche", "Rien ne traverse", "Une peur de plus effraie"],
])("a sheet's defences and conditions show their rule and open its page (%s)", async (lang, tip, page, shaken) => {
  const gm = await table.join("Gamemaster", { lang });
  const stalker = await idOf(gm, "Moon Stalker");
  await gm.evaluate(
    (id) =>
      fromUuidSync(id)
        .toggleStatusEffect("shaken")
        .then(() => undefined),
    stalker,
  );
  await openActor(gm, stalker);
  await gm.locator(".arbiter-npc .pill.warn a").hover();
  await textOf(gm.locator("#tooltip:visible")).toContain(shaken);
  const defence = gm.locator(".arbiter-npc .pill.good a").first();
  await defence.hover();
  await textOf(gm.locator("#tooltip:visible")).toContain(tip);
  await screenshot(gm, `texts-sheet-${lang}`);
  await defence.click();
  await textOf(gm.locator(".reader")).toContain(page);
});

test("an affliction dropped on a token exposes it, and one dropped on a weapon coats it", async () => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1", { lang: "fr" })];
  const fighter = await idOf(gm, "Fighter");
  const { scores } = await stateOf(gm, fighter);
  await loadDice(gm, [[20, 1]]);
  await (await search(gm, "arsenic")).dragTo(token(gm, "Fighter"));
  await expect.poll(async () => (await stateOf(player, fighter)).scores.con, PATIENT).toBe(scores.con - 1);
  await textOf(lastCard(gm).locator("h3")).toBe("Arsenic");

  await (await search(player, "arsenic")).dragTo(token(player, "Guerrier"));
  await textOf(player.locator("body")).toContain("Seul le MJ peut exposer");

  const weapon = await gm.evaluate((id) => {
    const item = fromUuidSync(id).items.find(({ type, feature }) => type === "weapon" && feature.active);
    return { id: item.id, key: item.feature.key, uuid: item.uuid };
  }, fighter);
  await openActor(player, fighter);
  await (await search(player, "guêpe")).dragTo(player.locator(`[data-item-id="${weapon.id}"]:visible`).first());
  await expect.poll(() => runningOn(gm, fighter), PATIENT).toEqual(["arsenic", "coating"]);
  await screenshot(player, "afflictions-coated-fr");

  await openActor(gm, weapon.uuid);
  await (await search(gm, "filth")).dragTo(gm.locator(".arbiter-item"));
  await textOf(gm.locator(".arbiter-item")).toContain("Filth Fever");

  const foe = await gm.evaluate(async (id) => {
    const { x, y } = game.scenes.active.tokens.find((each) => each.actor.uuid === id);
    const cleric = game.scenes.active.tokens.find((each) => each.actor.type === "character" && each.actor.uuid !== id);
    await cleric.update({ x: x + 100, y });
    return cleric.actor.uuid;
  }, fighter);
  // The attack hits, and every later die shows 1.
  await gm.evaluate(() => {
    const first = [0.3];
    CONFIG.Dice.randomUniform = () => first.shift() ?? 0.999;
  });
  await use(gm, fighter, weapon.key, [foe], { attackBonus: 20 });
  await expect
    .poll(() => runningOn(gm, foe), PATIENT)
    .toEqual(expect.arrayContaining(["giantWaspPoison", "filthFever"]));
  expect(await runningOn(gm, fighter)).toEqual(["arsenic"]);
  await showTab(gm, "chat");
  await screenshot(gm, "afflictions-hit-en");
  await lastCard(gm).locator('[data-card-action="undo"]').click();
  await expect.poll(() => runningOn(gm, fighter), PATIENT).toContain("coating");
  await expect.poll(() => runningOn(gm, foe), PATIENT).toEqual([]);
});

test.each([
  ["en", "Second save, Fortitude DC 13", "1 round", "Nothing is due"],
  ["fr", "Second jet, Vigueur DD 13", "1 round", "Rien n’est à venir"],
])("the GM's panel lists what is due, follows the clock and ends an effect (%s)", async (lang, save, round, empty) => {
  const [gm, player] = [await table.join("Gamemaster", { lang }), await table.join("Player 1")];
  await showTab(player, "combat");
  expect(await player.locator(".arbiter-open-running").count()).toBe(0);
  await showTab(gm, "combat");
  await gm.click(".arbiter-open-running");
  const panel = gm.locator(".arbiter-running");
  await textOf(panel).toContain(empty);

  const fighter = await idOf(gm, "Fighter");
  const loss = [{ kind: "abilityDamage", ability: "con", amount: "1d4" }];
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.999));
  for (const effect of [
    { kind: "disease", name: "<i>Ague</i>", dc: 12, incubation: "1d3 days", effects: loss },
    { kind: "poison", name: "Hemlock", dc: 13, initial: [], secondary: loss },
    { kind: "condition", id: "shaken", duration: "3 rounds" },
  ]) {
    await gm.evaluate((intent) => arbiter.submit(intent), {
      kind: "use",
      on: [fighter],
      improvised: { nature: "ex", effects: [effect] },
    });
  }
  const rows = panel.locator("tbody tr");
  await textOf(rows).toMatch(new RegExp(`^3\\srounds[^]*${save}[^]*1d3[^]*<i>Ague</i>`));
  await gm.evaluate(() => game.time.advance(12).then(() => undefined));
  await textOf(rows.first().locator(".left")).toMatch(new RegExp(`^${round.replace(" ", "\\s")}$`));

  await gm.click('[data-command="roll-all"]');
  await gm.click('[data-command="start-combat"]');
  const improvised = { name: "Breath", nature: "su", recharge: "2 rounds", effects: [{ kind: "heal", amount: 1 }] };
  await expect.poll(() => gm.evaluate(() => game.combat.started), PATIENT).toBe(true);
  const acting = await gm.evaluate(() => ({ id: game.combat.combatant.actor.uuid, name: game.combat.combatant.name }));
  await gm.evaluate((intent) => arbiter.submit(intent), { kind: "use", by: fighter, on: [fighter], improvised });
  await textOf(rows.filter({ hasText: "Breath" }).locator(".left small")).toContain(acting.name);
  await screenshot(gm, `running-${lang}`);
  expect(await gm.locator(".agenda").evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);

  await rows.filter({ hasText: "Hemlock" }).getByRole("button").click();
  await textOf(rows).not.toContain("Hemlock");
  expect(await runningOn(gm, fighter)).not.toContain("hemlock");

  await showTab(gm, "settings");
  await gm.getByRole("button", { name: /Open the panel|Ouvrir le panneau/ }).click();
  await textOf(rows).toContain("Ague");
  expect(await panel.count()).toBe(1);
});
