import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { packed } from "../../src/foundry/data/packed.ts";
import { actor, drop, enter, eventually, item, open, run } from "../sheets/support.ts";
import { isDocumented } from "../support/foundry-api.ts";
import { idOf, settled, token, use } from "../support/play.ts";
import { type OpenTable, openTable } from "../support/table.ts";

// Ways in which Foundry differs from what one would guess. docs/foundry-api.md gives the source of each.

const [HULK, FIGHTER] = [actor("Moss Hulk"), actor("Fighter")];
let table: OpenTable;
let gm, player, hulk: string, fighter: string;

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("Gamemaster");
  player = await table.join("Player 1", { lang: "fr" });
  [hulk, fighter] = [await idOf(gm, "Moss Hulk"), await idOf(gm, "Fighter")];
}, 120_000);
afterEach(async () => {
  for (const page of [gm, player])
    await run(page, "Promise.all([...foundry.applications.instances.values()].map((app) => app.close()))");
  expect(await table.problems()).toEqual([]);
});
afterAll(() => table.close());

test("a picked portrait is saved", async () => {
  const sheet = await open(gm, FIGHTER, true);
  const path = await gm.evaluate(`${HULK}.img`);
  await sheet.locator("[data-action=editImage]").click();
  await enter(gm.locator("[name=path]"), path);
  await eventually(player, `${FIGHTER}.img`).toBe(path);
});

test("the HUD lights a condition that the rules started, and a click ends it", async () => {
  await run(gm, `arbiter.applyCondition(["${hulk}"], "shaken")`);
  await token(gm, "Moss Hulk").click();
  await gm.click("[data-command=statuses]");
  await gm.click('[data-status-id="shaken"][aria-pressed="true"]');
  await eventually(gm, `${HULK}.statuses.has("shaken")`).toBe(false);
});

test("a second copy of a dropped item does not inherit what the first had spent", async () => {
  const sheet = await open(gm, FIGHTER);
  const sunrod = item("Fighter", "sunrod");
  const dropOne = async () => {
    await drop(gm, sheet, "dnd35-equipment", "sunrod");
    await eventually(gm, `${sunrod}?.type`).toBe("gear");
    return gm.evaluate(`${sunrod}.id`);
  };
  const first = await dropOne();
  await run(gm, `${sunrod}.delete()`);
  expect(await dropOne()).not.toBe(first);
});

test("a link in a text works on a sheet that its reader cannot edit, by keyboard too", async () => {
  const data = {
    ...{ name: "Pit", type: "ability", ownership: { default: 2 } },
    system: { description: "<p>@Save[Reflex DC 15]</p>" },
  };
  await run(gm, `Item.create(${JSON.stringify(data)})`);
  await eventually(player, 'game.items.getName("Pit")?.type').toBe("ability");
  await token(player, "Magicien").click();
  const sheet = await open(player, 'game.items.getName("Pit")');
  const count = await gm.evaluate("game.messages.size");
  await sheet.locator(".arbiter-link").press("Enter");
  await eventually(gm, "game.messages.size").toBe(count + 1);
});

test("a player's card is public, whatever mode the referee has chosen, and in character too", async () => {
  await run(gm, 'game.settings.set("core", "messageMode", "blind")');
  await run(player, 'game.settings.set("core", "messageMode", "ic")');
  const { card } = await player.evaluate((by) => arbiter.submit({ kind: "check", by, figure: "save.will" }), fighter);
  const { whisper, blind, rolls } = await gm.evaluate((id) => game.messages.get(id).toObject(), card);
  expect([whisper, blind, rolls.length]).toEqual([[], false, 1]);
  for (const page of [gm, player]) await run(page, 'game.settings.set("core", "messageMode", "public")');
});

test("a thousand dice are rolled, though Foundry takes 999 in a term", async () => {
  const { card } = await gm.evaluate((id) => arbiter.applyHealing([id], "1000d4"), hulk);
  const dice = await gm.evaluate((id) => game.messages.get(id).card.resolution.dice, card);
  expect(dice).toHaveLength(1000);
  expect(new Set(dice.map(({ face }) => face))).toEqual(new Set([1, 2, 3, 4]));
});

test("an unlinked token is drawn again when its senses change, and only then", async () => {
  await gm.evaluate(`{
    window.redraws = 0;
    ${HULK}.token.object.initializeSources = () => window.redraws++;
  }`);
  await run(gm, `arbiter.applyDamage(["${hulk}"], 1)`);
  expect(await gm.evaluate("window.redraws")).toBe(0);
  await run(gm, `${HULK}.update({ "system.traits.ears": { kind: "sense", sense: "blindsight", feet: 30 } })`);
  expect(await gm.evaluate("window.redraws")).toBe(1);
});

test("a token that is prepared twice does not take its creature's light for its own", async () => {
  await run(gm, `${HULK}.update({ "system.traits.glow": { kind: "light", bright: 10, dim: 20 } })`);
  const dims = await gm.evaluate((id) => {
    const { token } = fromUuidSync(id);
    token.prepareData();
    return [token.light.dim, token.ownLight.dim];
  }, hulk);
  expect(dims).toEqual([20, 0]);
});

test("coins and traits taken from an unlinked token stay away, though its actor has them", async () => {
  const base = `${HULK}.token.baseActor`;
  const resistance = (type: string) => ({ kind: "energyResistance", type, amount: 5 });
  const system = { tally: { "coins:gp": 7 }, traits: { first: resistance("cold"), second: resistance("sonic") } };
  await run(gm, `${base}.update(${JSON.stringify({ system })})`);
  const sheet = await open(gm, HULK, true);
  const resisted = `${HULK}.figures.traits.get("energyResistance").map(({ trait }) => trait.type + trait.amount)`;
  await enter(sheet.locator('[name="coins.gp"]'), "0");
  await eventually(gm, `${HULK}.creature.tally["coins:gp"]`).toBe(0);
  await sheet.locator('[data-key="first"] [data-action=deleteTrait]').click();
  await gm.click("[data-action=yes]");
  await eventually(gm, resisted).toEqual(["sonic5"]);
  await sheet.locator('[data-key="second"] [data-action=editTrait]').click();
  await enter(gm.locator('.arbiter-editor [name="amount"]'), "10");
  await eventually(gm, resisted).toEqual(["sonic10"]);
  expect(await gm.evaluate(`${HULK}.problems`)).toEqual([]);
});

test("a move by the rules is not stopped by Foundry's walls, and an aura is on its token's level", async () => {
  await run(gm, 'canvas.scene.createEmbeddedDocuments("Level", [{ _id: "upperLevel000000" }], { keepId: true })');
  await run(gm, `${HULK}.token.update({ level: "upperLevel000000" })`);
  const aura = { kind: "aura", feet: 10, conditions: ["sickened"] };
  await run(gm, `${HULK}.update({ "system.traits.reek": ${JSON.stringify(aura)} })`);
  await settled(gm);
  const levels = "canvas.scene.regions.contents[0]?.toObject().levels";
  await eventually(gm, levels).toEqual(["upperLevel000000"]);
  await gm.evaluate('void Hooks.once("updateToken", (_token, _changes, options) => (window.moved = options))');
  await run(gm, `arbiter.submit({ kind: "move", by: "${fighter}", to: { x: 5, y: 5 } })`);
  expect(await gm.evaluate("window.moved.constrainOptions")).toEqual({ ignoreWalls: true, ignoreCost: true });
});

test("a French user reads the scene's name in French, and a compendium in French order", async () => {
  const { en, fr } = await gm.evaluate("canvas.scene.flags.arbiter.label");
  expect([await gm.evaluate("canvas.scene.name"), await player.evaluate("canvas.scene.name")]).toEqual([en, fr]);
  await player.click('[data-sidebar-tab="compendium"]');
  await player.click('[data-pack="arbiter.dnd35-races"] button');
  await player.locator('[data-name^="Nain"]').waitFor();
  const names = await player
    .locator("#compendium [data-name]")
    .evaluateAll((rows) => rows.map((row) => row.dataset.name));
  expect(names).toEqual(names.toSorted((a, b) => a.localeCompare(b, "fr")));
});

test("an unsaved actor has no UUID, and is prepared all the same", async () => {
  const copy = `${FIGHTER}.clone()`;
  expect(await gm.evaluate(`[${copy}.uuid, ${copy}.system.hp.max]`)).toEqual([
    null,
    await gm.evaluate(`${FIGHTER}.system.hp.max`),
  ]);
});

test("a power remembers its augments, whose keys have dots, and a card holds what is nested too deep", async () => {
  const psion = await idOf(gm, "Psion");
  const { card } = await use(gm, psion, "inertialArmor", [], { augments: { bonus: 1 } });
  const upkeeps = await gm.evaluate(
    ([id, card]) => [
      fromUuidSync(id).creature.running[0].upkeep,
      game.messages.get(card).card.applied.at(-1).running.upkeep,
    ],
    [psion, card],
  );
  expect(upkeeps.map(({ variables }) => variables["augment.bonus"])).toEqual([1, 1]);

  const nested = (depth: number) => (depth === 0 ? "Deep" : { list: [nested(depth - 1)] });
  const data = { type: "card", system: { card: packed({ title: nested(20) }) } };
  const stored = await gm.evaluate(async (data) => (await ChatMessage.create(data)).system.card, data);
  expect(stored).toEqual({ title: nested(20) });
});

test("docs/foundry-api.md names every hook that the system listens to", async () => {
  await run(gm, `arbiter.useAction("${await idOf(gm, "Psion")}", "inertialArmor")`);
  const hooks: string[] = await gm.evaluate("Object.keys(Hooks.events)");
  expect(hooks).toContain("targetToken");
  expect(hooks.filter((hook) => !hook.startsWith("arbiter.") && !isDocumented(hook))).toEqual([]);
});

test("a player who is last in the order ends the round, and the rules' clock follows", async () => {
  const initiatives = `game.combat.combatants.map(({ id, actor }) => ({ _id: id, initiative: actor.uuid === "${fighter}" ? 1 : 10 }))`;
  await run(gm, `game.combat.updateEmbeddedDocuments("Combatant", ${initiatives})`);
  await run(gm, "game.combat.update({ round: 1, turn: game.combat.turns.length - 1 })");
  await settled(gm);
  await eventually(player, "game.combat.combatant?.actor.uuid").toBe(fighter);
  const now = 'game.settings.get("arbiter", "clock").now';
  const before = await gm.evaluate(now);
  await run(player, "game.combat.nextTurn()");
  await eventually(gm, `[game.combat.round, ${now}]`).toEqual([2, before + 6]);
});
