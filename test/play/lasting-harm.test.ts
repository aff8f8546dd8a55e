import { afterAll, beforeAll, expect, test } from "vitest";
import { idOf, lastCard, settled, stateOf, token } from "../support/play.ts";
import { loadDice, openTable, screenshot } from "../support/table.ts";

const PATIENT = { timeout: 30_000 };
const TROLL = `Fen Troll
Large Giant
Hit Dice:\t4d8+12 (30 hp)
Initiative:\t+1
Speed:\t30 ft. (6 squares)
Armor Class:\t14 (–1 size, +1 Dex, +4 natural), touch 10, flat-footed 13
Base Attack/Grapple:\t+3/+11
Attack:\tClaw +6 melee (1d6+4)
Full Attack:\t2 claws +6 melee (1d6+4)
Space/Reach:\t10 ft./10 ft.
Special Attacks:\t—
Special Qualities:\tLow-light vision, regeneration 4
Saves:\tFort +7, Ref +2, Will +1
Abilities:\tStr 19, Dex 12, Con 16, Int 6, Wis 10, Cha 6
Challenge Rating:\t3

Regeneration (Ex): Fire deals normal damage to a fen troll.`;

let table;
let gm;

beforeAll(async () => {
  table = await openTable();
});
afterAll(() => table?.close());

const inflict = (on, effect) =>
  gm.evaluate(
    ([on, effect]) => arbiter.submit({ kind: "use", on: [on], improvised: { nature: "su", effects: [effect] } }),
    [on, effect],
  );
const read = (id, path) =>
  gm.evaluate(([id, path]) => foundry.utils.getProperty(fromUuidSync(id).figures, path), [id, path]);
const closeWindows = (page) =>
  page.evaluate(() =>
    Promise.all(
      [...foundry.applications.instances.values()].filter((app) => app.hasFrame).map((app) => app.close()),
    ).then(() => undefined),
  );

test("35-NEG-5, 35-NEG-8, 35-LVL-1: a negative level takes a power, and its save comes a day later", async () => {
  gm ??= await table.join("Gamemaster");
  const player = await table.join("Player 1", { lang: "fr" });
  const psion = await idOf(gm, "Psion");
  const [level, { pp }] = [await read(psion, "level"), await stateOf(gm, psion)];
  for (const page of [gm, player]) await page.click('[data-sidebar-tab="chat"]');
  await inflict(psion, { kind: "negativeLevels", amount: 1, dc: 14 });
  await player.getByRole("button", { name: /Choisir le sort ou la faculté/ }).click();
  await expect.poll(() => lastCard(player).innerText(), PATIENT).toMatch(/points psi/);
  await screenshot(player, "negative-level-pick-fr");
  const options = lastCard(player).locator('[data-card-action="answer"]');
  if (await options.count()) await options.first().click();
  await expect.poll(async () => (await stateOf(gm, psion)).pp, PATIENT).toBeLessThan(pp);

  await gm.click('[data-command="advance-hour"]');
  await settled(gm);
  expect((await stateOf(gm, psion)).statuses).toContain("energyDrained");
  await loadDice(gm, [[20, 2]]);
  await gm.click('[data-command="advance-day"]');
  await expect.poll(() => lastCard(gm).innerText(), PATIENT).toMatch(/against level loss: failure[^]*Loses a level/);
  await settled(gm);
  expect(await read(psion, "level")).toBe(level - 1);
  expect((await stateOf(player, psion)).statuses).not.toContain("energyDrained");

  await token(player, "Psion").dblclick();
  await player.click('[role="tab"][data-tab="levels"]');
  const experience = player.locator('[name="system.tally.xp"]');
  expect(await experience.inputValue()).toBe(String(500 * (level - 1) ** 2));
  await screenshot(player, "level-loss-fr");
  await screenshot(gm, "level-loss-en");
  await experience.fill("12345");
  await experience.press("Enter");
  await expect.poll(() => read(psion, "creature.tally.xp"), PATIENT).toBe(12_345);
  await player.close();
  expect(await table.problems()).toEqual([]);
}, 240_000);

test("35-REGEN-1 to 3: a pasted troll regenerates in the tracker, lends its form, and dies only to fire", async () => {
  gm ??= await table.join("Gamemaster");
  await gm.click('[data-sidebar-tab="actors"]');
  await gm.click('[data-arbiter="import"]');
  await gm.fill('textarea[name="text"]', TROLL);
  await gm.locator('[data-action="import"]:enabled').click();
  await gm.locator(".arbiter-npc").waitFor();
  await closeWindows(gm);
  const beside = await token(gm, "Fighter").boundingBox();
  await gm.locator('#actors [data-name="Fen Troll"]').hover();
  await gm.mouse.down();
  await gm.mouse.move(beside.x + beside.width / 2, beside.y + beside.height * 2, { steps: 5 });
  await gm.mouse.up();
  await token(gm, "Fen Troll").waitFor();
  const [troll, fighter] = [await idOf(gm, "Fen Troll"), await idOf(gm, "Fighter")];
  await gm.evaluate(async (troll) => {
    const { token } = fromUuidSync(troll);
    const [combat] = game.combats.contents;
    await combat.deleteEmbeddedDocuments(
      "Combatant",
      combat.combatants.map(({ id }) => id),
    );
    await combat.createEmbeddedDocuments("Combatant", [
      { tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId, initiative: 10 },
    ]);
  }, troll);
  await gm.click('[data-sidebar-tab="combat"]');
  await gm.click('[data-command="start-combat"]');
  await gm.waitForFunction(() => game.combat?.flags.arbiter?.last);

  // Steel that would kill anything else only knocks it out, and it gets up again.
  await inflict(troll, { kind: "damage", amount: 41, type: "slashing" });
  expect(await stateOf(gm, troll)).toMatchObject({ hp: 30, statuses: expect.arrayContaining(["unconscious"]) });
  for (const left of [37, 33, 29]) {
    await gm.click('[data-command="next-turn"]');
    await expect.poll(() => read(troll, "hp.nonlethal"), PATIENT).toBe(left);
    await settled(gm);
  }
  expect((await stateOf(gm, troll)).statuses).not.toContain("unconscious");

  await inflict(troll, { kind: "damage", amount: 20, type: "fire" });
  await gm.click('[data-command="next-turn"]');
  await expect.poll(() => read(troll, "hp.nonlethal"), PATIENT).toBe(25);
  expect((await stateOf(gm, troll)).hp).toBe(10);
  await inflict(troll, { kind: "damage", amount: 20, type: "fire" });
  await gm.click('[data-command="next-turn"]');
  await settled(gm);
  expect(await stateOf(gm, troll)).toMatchObject({ hp: -10, statuses: ["dead"] });
  await gm.click('[data-sidebar-tab="chat"]');
  await screenshot(gm, "troll-en");

  // 35-POLY-1, on documents: the form's claws are on the sheet until the card is undone.
  const before = await stateOf(gm, fighter);
  await inflict(fighter, { kind: "polymorph", duration: "1 minute" });
  await lastCard(gm).getByRole("button", { name: "Fen Troll" }).click();
  await lastCard(gm)
    .getByRole("button", { name: /it melds/ })
    .click();
  await expect.poll(() => stateOf(gm, fighter), PATIENT).toMatchObject({ hp: before.hp, ac: 14, scores: { str: 19 } });
  const width = () => gm.evaluate((id) => fromUuidSync(id).getActiveTokens(false, true)[0].width, fighter);
  await expect.poll(width, PATIENT).toBe(2);
  await token(gm, "Fighter").dblclick();
  const claw = gm.locator('[data-action="use"][data-feature-key="claw"]');
  await claw.waitFor();
  await screenshot(gm, "polymorph-en");
  await lastCard(gm).locator('[data-card-action="undo"]').click();
  await expect.poll(() => stateOf(gm, fighter), PATIENT).toEqual(before);
  await claw.waitFor({ state: "detached" });
  await expect.poll(width, PATIENT).toBe(1);
  expect(await table.problems()).toEqual([]);
}, 240_000);
