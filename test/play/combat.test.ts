import { afterEach, beforeEach, expect, test } from "vitest";
import { idOf, lastCard, settled, stateOf, token, use } from "../support/play.ts";
import { loadDice, openTable, screenshot } from "../support/table.ts";

const PATIENT = { timeout: 30_000 };

let table, gm;

beforeEach(async () => {
  table = await openTable();
  gm = await table.join("Gamemaster");
});
afterEach(async () => {
  const problems = await table.problems();
  await table.close();
  expect(problems).toEqual([]);
});

/** Starts a fight among these tokens alone, in this order. */
async function startFight(...names) {
  await gm.evaluate(async (names) => {
    const [combat] = game.combats.contents;
    const indexOf = ({ token }) => names.indexOf(token._source.name);
    const others = combat.combatants.filter((each) => indexOf(each) < 0).map(({ id }) => id);
    await combat.deleteEmbeddedDocuments("Combatant", others);
    for (const each of combat.combatants.contents) await combat.setInitiative(each.id, 20 - 5 * indexOf(each));
  }, names);
  await gm.click('[data-sidebar-tab="combat"]');
  await press(gm, "start-combat");
}

async function press(page, command) {
  const state = () => gm.evaluate(() => `${game.combat.round}.${game.combat.turn}`);
  const before = await state();
  await page.click(`[data-command="${command}"]`);
  await expect.poll(state, PATIENT).not.toBe(before);
  await settled(gm);
}

async function drag(page, name, across, down) {
  const { x, y, width, height } = await token(page, name).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * (across + 0.5), y + height * (down + 0.5), { steps: 4 });
  await page.mouse.up();
}

const squareOf = (name) =>
  gm.evaluate((name) => {
    const { x, y } = canvas.scene.tokens.find((each) => each._source.name === name)._source;
    return [x, y].map((pixels) => pixels / canvas.scene.grid.size);
  }, name);
const cardsOf = (kind) =>
  gm.evaluate((kind) => game.messages.filter(({ card }) => card?.intent.kind === kind).length, kind);

test("35-CBT-AOO, 35-CBT-SNEAK: a rogue provokes while moving to flank, then sneak attacks", async () => {
  const player = await table.join("Player 1", { lang: "fr" });
  const [rogue, stalker, fighter] = await Promise.all(
    ["Wizard", "Moon Stalker", "Fighter"].map((each) => idOf(gm, each)),
  );
  // The wizard takes three levels of rogue from the compendium.
  await gm.evaluate(async (id) => {
    const actor = fromUuidSync(id);
    const classes = await game.packs.get("arbiter.dnd35-classes").getDocuments();
    await actor.createEmbeddedDocuments("Item", [classes.find(({ feature }) => feature.key === "rogue").toObject()]);
    const level = { classId: "rogue", hitPoints: 4 };
    const levels = Object.fromEntries([1, 2, 3].map(() => [foundry.utils.randomID(), level]));
    await actor.update({ system: { levels } });
  }, rogue);
  await startFight("Moon Stalker", "Wizard", "Fighter");
  expect((await stateOf(gm, fighter)).statuses).toEqual(["flatFooted"]);
  expect((await stateOf(gm, stalker)).statuses).toEqual([]);

  // Out of turn, the GM moves a token past the stalker and nobody is asked.
  await drag(gm, "Wizard", 2, 0);
  await settled(gm);
  await drag(gm, "Wizard", -1, 0);
  await press(gm, "next-turn");
  expect(await cardsOf("opportunity")).toBe(0);
  const [{ hp: rogueHp }, { hp: stalkerHp }] = [await stateOf(gm, rogue), await stateOf(gm, stalker)];

  await drag(player, "Magicien", 3, -1);
  await expect.poll(() => cardsOf("opportunity"), PATIENT).toBe(1);
  await expect.poll(() => lastCard(player).innerText(), PATIENT).toContain("quitte une case contrôlée");
  expect(await lastCard(player).locator('[data-card-action="answer"]').count()).toBe(0);

  await gm.reload();
  await gm.waitForSelector("body[data-ready]", { state: "attached" });
  await gm.click('[data-sidebar-tab="chat"]');
  const answer = lastCard(gm).locator('[data-card-action="answer"]').first();
  await answer.waitFor();
  await screenshot(gm, "opportunity-asked");
  await loadDice(gm, [[20, 17]]);
  await answer.click();
  await expect.poll(async () => (await stateOf(gm, rogue)).hp, PATIENT).toBeLessThan(rogueHp);

  await token(
    player,
    await player.evaluate((id) => fromUuidSync(id).token?.name ?? fromUuidSync(id).name, stalker),
  ).click({ button: "right" });
  await token(player, "Magicien").dblclick();
  await settled(gm);
  await loadDice(gm, [
    [20, 18],
    [4, 4],
    [6, 6],
    [6, 6],
  ]);
  await player.locator('[data-action="use"][data-feature-key="dagger"]').first().click();
  // 1d4 − 1, and 2d6, less the stalker's damage reduction of 10.
  await expect.poll(async () => (await stateOf(gm, stalker)).hp, PATIENT).toBe(stalkerHp - 5);
  await expect.poll(() => lastCard(gm).innerText(), PATIENT).toMatch(/Flanked[^]*Sneak attack: flanking/);
  await Promise.all([screenshot(gm, "sneak-attack-en"), screenshot(player, "sneak-attack-fr")]);
});

test("35-CBT-AOO, 35-CBT-CHARGE: a step and a teleport are free, a charge moves the token, and the fight's end clears up", async () => {
  const [fighter, hulk, stalker] = await Promise.all(
    ["Fighter", "Moss Hulk", "Moon Stalker"].map((each) => idOf(gm, each)),
  );
  await startFight("Moon Stalker", "Fighter", "Moss Hulk");
  await press(gm, "next-turn");
  const [x, y] = await squareOf("Fighter");
  await token(gm, "Fighter").click();
  await gm.keyboard.press("ArrowDown");
  await expect.poll(() => squareOf("Fighter"), PATIENT).toEqual([x, y + 1]);
  await gm.click('[data-command="teleport"]');
  await gm.locator('[data-command="teleport"][aria-pressed="true"]').waitFor();
  await drag(gm, "Fighter", -1, 2);
  await expect.poll(() => squareOf("Fighter"), PATIENT).toEqual([x - 1, y + 3]);
  await settled(gm);
  expect(await cardsOf("opportunity")).toBe(0);

  await gm.click('[data-sidebar-tab="chat"]');
  await use(gm, fighter, "charge", [hulk]);
  await loadDice(gm, [[20, 1]]);
  await lastCard(gm).locator('[data-card-action="answer"][data-value="greatsword"]').click();
  await expect.poll(() => squareOf("Fighter"), PATIENT).toEqual([x + 2, y + 3]);
  expect((await stateOf(gm, fighter)).statuses).toEqual(["charging"]);
  await screenshot(gm, "charge");

  await gm.evaluate(() => game.combat.delete().then(() => undefined));
  await settled(gm);
  for (const id of [fighter, hulk, stalker]) expect((await stateOf(gm, id)).statuses).toEqual([]);
});

test("35-CBT-DELAY, 35-CBT-READY: with two GMs, stepping back and forth fires nothing twice", async () => {
  const second = await table.join("Second GM");
  await second.click('[data-sidebar-tab="combat"]');
  const fighter = await idOf(gm, "Fighter");
  // Fast healing counts the fighter's turns.
  const effects = [
    { kind: "damage", amount: 20, type: "force" },
    { kind: "buff", traits: [{ kind: "fastHealing", amount: 1 }] },
  ];
  await gm.evaluate((intent) => arbiter.submit(intent), { kind: "use", on: [fighter], improvised: { effects } });
  const { hp } = await stateOf(gm, fighter);
  const turnsHad = async () => (await stateOf(gm, fighter)).hp - hp;
  const order = () =>
    gm.evaluate(() =>
      game.combat.turns.map(({ name }) => (name === game.combat.combatant.name ? `[${name}]` : name)).join(" "),
    );
  const rock = async () => {
    await press(second, "previous-turn");
    await press(gm, "next-turn");
  };

  await startFight("Fighter", "Psion", "Wizard");
  await use(gm, fighter, "delay", []);
  await press(second, "next-turn");
  await rock();
  await gm.click('[data-sidebar-tab="chat"]');
  await gm.locator('[data-card-action="offer"]').last().click();
  await expect.poll(order, PATIENT).toBe("[Psion] Fighter Wizard");
  await screenshot(gm, "delay");
  await gm.click('[data-sidebar-tab="combat"]');
  await press(gm, "next-turn");
  await rock();
  expect([await order(), await turnsHad()]).toEqual(["Psion [Fighter] Wizard", 1]);

  // An action readied in round 1 and taken early in round 2 takes the place of that round's turn.
  await use(gm, fighter, "ready", []);
  await press(second, "next-turn");
  await press(gm, "next-turn");
  await rock();
  await use(gm, fighter, "totalDefence", []);
  await expect.poll(order, PATIENT).toBe("Fighter [Psion] Wizard");
  await press(gm, "next-turn");
  await rock();
  expect(await turnsHad()).toBe(2);
  await press(second, "next-turn");
  await rock();
  expect([await order(), await turnsHad(), await cardsOf("fight")]).toEqual(["[Fighter] Psion Wizard", 3, 1]);
});
