import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { actor, drop, eventually, item, run, textOf, useTable, violations } from "../sheets/support.ts";
import { lastCard, setOption, token } from "../support/play.ts";
import { loadDice, screenshot } from "../support/table.ts";

const at = useTable();
let player: Page;
beforeAll(async () => {
  player = await at.table.join("Player 1", { lang: "fr" });
});

const HEROES = ["Fighter", "Psion", "Wizard"];
const tallies = (counter: string) => `[${HEROES.map((name) => `${actor(name)}.creature.tally["${counter}"] ?? 0`)}]`;
const undo = (page: Page) => lastCard(page).locator("[data-card-action=undo]").click();

async function openParty() {
  await at.gm.click("[data-sidebar-tab=actors]");
  await at.gm.locator("[data-arbiter=party]").click();
  await at.gm.click("[data-sidebar-tab=chat]");
  return at.gm.locator("#arbiter-party");
}

test("the party rolls on one card, which players see only if it is open", async () => {
  const { gm } = at;
  const party = await openParty();
  await party.locator("[name=figure]").selectOption("save.will");
  await party.locator("[name=dc]").fill("15");
  await loadDice(
    gm,
    [1, 20, 20].map((face) => [20, face]),
  );
  await party.locator("[data-part=check]").click();
  await textOf(lastCard(player)).toContain("2 sur 3 réussissent");
  expect(await violations(gm)).toEqual([]);

  await party.locator("[name=figure]").selectOption("skill.spot");
  await party.locator("[name=secret]").check();
  await party.locator("[data-part=check]").click();
  await textOf(lastCard(gm)).toContain("Spot");
  await eventually(player, "game.messages.contents.at(-1).card.intent.secret").toBe(true);
  await textOf(player.locator(".arbiter-card")).not.toContain("Détection");
  await textOf(lastCard(player)).toContain("2 sur 3");
});

test("an open request waits for the players, where they roll their own saves", async () => {
  const { gm } = at;
  await setOption(gm, "playerSaves", "player");
  const party = await openParty();
  await party.locator("[data-part=check]").click();
  const card = "game.messages.contents.at(-1).card";
  for (const rolled of [0, 1, 2]) {
    await eventually(player, `[${card}.state, ${card}.resolution.dice.length]`).toEqual(["paused", rolled]);
    await lastCard(player).locator("[data-card-action=roll]").click();
  }
  await eventually(gm, `${card}.state`).toBe("applied");
  expect(await gm.evaluate("game.messages.contents.at(-1).whisper")).toEqual([]);
  await setOption(gm, "playerSaves", "automatic");
});

test("the fallen are worth experience, which an undo takes back", async () => {
  const { gm } = at;
  const party = await openParty();
  const before: number[] = await gm.evaluate(tallies("xp"));
  await run(gm, `arbiter.submit({ kind: "adjust", by: ${actor("Moon Stalker")}.uuid, pool: "hp", value: -20 })`);
  await party.locator("[name=foe]:checked").waitFor();
  await screenshot(gm, "party");
  await party.locator("[data-part=award]").click();
  // CR 5 is worth 1,050 at level 7, which takes 21,000.
  await eventually(gm, tallies("xp")).toEqual(before.map((xp) => (xp || 21_000) + 350));
  await undo(gm);
  await eventually(gm, tallies("xp")).toEqual(before);
});

test("loot is shared out and taken back", async () => {
  const { gm } = at;
  const party = await openParty();
  const before: number[] = await gm.evaluate(tallies("coins:gp"));
  await party.locator("[name=gp]").fill("1 000");
  await drop(gm, party, "dnd35-equipment", "greataxe");
  await party.locator("li", { hasText: "Greataxe" }).locator("select").selectOption({ label: "Psion" });
  await party.locator("[data-part=loot]").click();
  await eventually(gm, tallies("coins:gp")).toEqual([334, 333, 333].map((share, index) => before[index] + share));
  await eventually(player, `${item("Psion", "greataxe")}?.feature.active`).toBe(false);
  await undo(gm);
  await eventually(gm, tallies("coins:gp")).toEqual(before);
  await eventually(gm, `${item("Psion", "greataxe")}?.id`).toBeUndefined();
});

test("the party rests together", async () => {
  const { gm } = at;
  await run(
    gm,
    `arbiter.submit({ kind: "adjust", by: ${actor("Psion")}.uuid, pool: "hp", value: -9, relative: true })`,
  );
  await (await openParty()).locator("[data-rest=night]").click();
  await eventually(gm, tallies("damage")).toEqual([0, 2, 0]);
});

const give = (fields: string) =>
  player.evaluate(`arbiter.submit({ kind: "give", on: [${actor("Wizard")}.uuid], ${fields} })`);

test("a player passes part of a stack and some coins, and cannot take back what has been spent", async () => {
  const { gm } = at;
  const fighter = actor("Fighter");
  await run(gm, `${fighter}.update({ "system.tally.coins:sp": 30 })`);
  const chalk = `{ name: "Chalk", type: "gear", system: { quantity: 5 } }`;
  await run(gm, `${fighter}.createEmbeddedDocuments("Item", [${chalk}])`);
  const held = `[${["Fighter", "Wizard"].map((name) => `${item(name, "chalk")}?.feature.quantity`)}]`;
  await eventually(player, held).toEqual([5, undefined]);

  const drag = `{ type: "Item", uuid: ${item("Fighter", "chalk")}.uuid }`;
  const dataTransfer = await player.evaluateHandle(
    `{ const transfer = new DataTransfer(); transfer.setData("text/plain", JSON.stringify(${drag})); transfer }`,
  );
  const { x, y } = (await token(player, "Magicien").boundingBox())!;
  await token(player, "Magicien").dispatchEvent("drop", { dataTransfer, clientX: x + 9, clientY: y + 9 });
  const window = player.locator(".arbiter-party");
  await window.locator("[name=quantity]").fill("2");
  await window.locator("[name=sp]").fill("12");
  await screenshot(player, "give-fr");
  await window.locator("[data-action=send]").click();
  await eventually(gm, held).toEqual([3, 2]);
  await eventually(gm, tallies("coins:sp")).toEqual([18, 0, 12]);

  await run(gm, `${actor("Wizard")}.update({ "system.tally.coins:sp": 5 })`);
  await undo(player);
  await player.getByText("il en faut 12, il en reste 5").waitFor();
  await run(gm, `${actor("Wizard")}.update({ "system.tally.coins:sp": 12 })`);
  await undo(player);
  await eventually(gm, held).toEqual([5, undefined]);
  await eventually(gm, tallies("coins:sp")).toEqual([30, 0, 0]);
});

test("a player gives only what is theirs", async () => {
  const by = `by: ${actor("Fighter")}.uuid`;
  const claws = `${actor("Moss Hulk")}.items.contents[0].uuid`;
  for (const [fields, key] of [
    ["coins: { gp: 5 }", "Referee.notAllowed"],
    [`${by}, coins: { pp: 5000 }`, "Party.tooFew"],
    [`${by}, goods: [{ item: ${claws}, to: ${actor("Wizard")}.uuid, quantity: 1 }]`, "Referee.notAllowed"],
  ]) {
    expect(await give(fields)).toMatchObject({ status: "refused", message: { key } });
  }
});
