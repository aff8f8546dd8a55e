import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { idOf, stateOf, use } from "../support/play.ts";
import { openTable } from "../support/table.ts";
import * as faults from "./faults.ts";

const { acid, BLOW, button, cardCount, change, countRequests, cutLine, isDone, PATIENT, place, quiet } = faults;
const { request, send, shown, submit, swing, tallyOf } = faults;

let table, gm, player, fighter, psion, stalker;

// A tab without a board loads sooner, and the referee needs none.
const join = (user) => faults.join(table, user, { canvas: false });
const lastId = (page) => page.evaluate(() => game.messages.contents.at(-1).id);
const effectsOf = (id) => player.evaluate((id) => fromUuidSync(id).effects.map(({ name }) => name), id);
const leave = async (page) => {
  const id = await page.evaluate(() => game.userId);
  await page.close();
  await player.waitForFunction((id) => !game.users.get(id).active, id);
};

beforeAll(async () => {
  table = await openTable({ killable: true });
  [gm, player] = await Promise.all([join("Gamemaster"), join("Player 1")]);
  [fighter, psion, stalker] = await Promise.all(["Fighter", "Psion", "Moon Stalker"].map((name) => idOf(gm, name)));
  for (const id of [fighter, stalker]) await change(gm, id, { "system.hitPoints": 900 });
});
afterEach(async () => expect(await table.problems()).toEqual([]));
afterAll(() => table.close());

describe("the GM leaves in the middle of a commit", () => {
  const sicken = () => ({
    kind: "use",
    on: [stalker, fighter],
    improvised: acid(6, { kind: "condition", id: "sickened" }),
  });
  const both = () =>
    Promise.all([stalker, fighter].map(async (id) => [await tallyOf(player, id), ...(await effectsOf(id))]));
  const LANDED = [
    [6, "Sickened"],
    [6, "Sickened"],
  ];

  async function halfway(writes, work = () => send(gm, sicken())) {
    await quiet(gm);
    const line = await cutLine(gm, writes);
    await work();
    await line.isHolding();
    await player.locator('.arbiter-card[data-state="pending"]').waitFor();
    return { line, card: await lastId(player) };
  }

  async function landsOnceAndUndoes(card) {
    await isDone(player);
    await quiet(player);
    expect(await both()).toEqual(LANDED);
    await request(gm, { type: "undo", card });
    await expect.poll(both, PATIENT).toEqual([[0], [0]]);
  }

  // Its six writes: the card, damage and a condition for each target, and the card again.
  test.each([2, 5])("after write %i, and returns", async (writes) => {
    const { card } = await halfway(writes);
    await leave(gm);
    expect(await both()).toEqual(writes === 2 ? [[6], [0]] : LANDED);
    gm = await join("Gamemaster");
    await landsOnceAndUndoes(card);
  });

  test("and is replaced by a second GM, who is replaced in turn in the middle of the undo", async () => {
    const second = await join("Second GM");
    const { card } = await halfway(4);
    await leave(gm);
    await isDone(player);
    expect(await both()).toEqual(LANDED);

    gm = second;
    const { line } = await halfway(2, () => button(second, card, "undo").click());
    // The first GM takes the seat back while the second is still connected, and stalled.
    gm = await join("Gamemaster");
    await isDone(player);
    await line.mend();
    await quiet(second, player);
    expect(await both()).toEqual([[0], [0]]);
    await leave(second);
  });

  test("and a player plays on for longer than an actor keeps its receipts", async () => {
    const { card } = await halfway(4);
    await leave(gm);
    for (const value of Array.from({ length: 22 }, (_, index) => (index % 2 ? 1 : -1)))
      await submit(player, { kind: "adjust", by: fighter, pool: "hp", value, relative: true });
    gm = await join("Gamemaster");
    await landsOnceAndUndoes(card);
  });

  test("and what follows from the card is still played, once", async () => {
    const second = await join("Second GM");
    await quiet(gm);
    const [cards, time] = [await cardCount(gm), await gm.evaluate(() => game.time.worldTime)];
    const line = await cutLine(gm, 1);
    await send(gm, { kind: "use", by: psion, on: [psion], feature: "brokenNight", choices: { inputs: { hours: 2 } } });
    await line.isHolding();
    await leave(gm);
    gm = second;
    await expect.poll(() => cardCount(player), PATIENT).toBe(cards + 2);
    await isDone(player);
    await quiet(player);
    expect([await cardCount(player), await gm.evaluate(() => game.time.worldTime)]).toEqual([cards + 2, time + 7200]);
  });

  test("and a GM who loses the seat just as a card is posted leaves its writes to the other", async () => {
    const second = gm;
    const line = await cutLine(second, 0);
    const reply = await send(second, sicken());
    await line.isHolding();
    gm = await join("Gamemaster");
    await quiet(gm);
    const writers = await player.evaluateHandle(() => {
      const all = new Set();
      Hooks.on("updateActor", (_actor, _changes, _options, userId) => void all.add(userId));
      return all;
    });
    await line.mend();
    const { card } = await reply();
    await shown(player, card).waitFor();
    await isDone(player);
    expect(await writers.evaluate((all) => [...all])).toEqual(["gamemaster000001"]);
    await leave(second);
    await landsOnceAndUndoes(card);
  });
});

describe("a player's request is on its way", () => {
  async function blowWith(interruption) {
    const [cards, damage] = [await cardCount(player), await tallyOf(player, stalker)];
    const reply = await interruption(async () => send(player, await swing(player, fighter, stalker)));
    const { status } = await reply();
    await quiet(player);
    return [status, (await cardCount(player)) - cards, (await tallyOf(player, stalker)) - damage];
  }
  const gmLeavesAfter = (writes) => async (strike) => {
    await quiet(gm);
    const line = await cutLine(gm, writes);
    const reply = await strike();
    await line.isHolding();
    await leave(gm);
    return reply;
  };

  test.each([0, 2])("and the GM leaves after %i writes: the next GM answers it", async (writes) => {
    const second = await join("Second GM");
    expect(await blowWith(gmLeavesAfter(writes))).toEqual(["applied", 1, BLOW]);
    gm = await join("Gamemaster");
    await leave(second);
  });

  test("and the GM has two tabs: one plays it, and the other takes over when that one closes", async () => {
    const newer = await join("Gamemaster");
    await quiet(newer, player);
    const heard = await countRequests(gm);
    const written = await gm.evaluateHandle(() => {
      const all = [];
      Hooks.on("preCreateChatMessage", ({ id }) => void all.push(id));
      return all;
    });
    expect(await blowWith((strike) => strike())).toEqual(["applied", 1, BLOW]);
    await heard(3);
    expect(await written.jsonValue()).toEqual([]);
    await newer.close();
    expect(await blowWith((strike) => strike())).toEqual(["applied", 1, BLOW]);
  });

  test("and the last GM leaves: it waits on a card, and lands once though the GM who accepts it leaves too", async () => {
    expect(await blowWith(gmLeavesAfter(0))).toEqual(["waiting", 1, 0]);
    const [card, cards, damage] = [await lastId(player), await cardCount(player), await tallyOf(player, stalker)];
    expect(await shown(player, card).innerText()).toContain("Written by Player 1, not by the GM.");
    gm = await join("Gamemaster");
    await quiet(gm);
    const line = await cutLine(gm, 1);
    await button(gm, card, "apply").click();
    await line.isHolding();
    await leave(gm);
    gm = await join("Gamemaster");
    await isDone(player);
    expect([await cardCount(player), await tallyOf(player, stalker)]).toEqual([cards, damage + BLOW]);
  });
});

describe("with no GM", () => {
  test("turns that the players pass are all played when a GM comes", async () => {
    const fighters = [fighter, psion, await idOf(gm, "Wizard"), stalker];
    await gm.evaluate(async (ids) => {
      const [combat] = game.combats.contents;
      const order = combat.combatants.map(({ id, actor }) => ({
        _id: id,
        initiative: 20 - ((ids.indexOf(actor.uuid) + 10) % 10),
      }));
      await combat.updateEmbeddedDocuments("Combatant", order);
      await combat.startCombat();
    }, fighters);
    const flatFooted = () =>
      Promise.all(fighters.map(async (id) => (await stateOf(player, id)).statuses.includes("flatFooted")));
    await expect.poll(flatFooted, PATIENT).toEqual([false, true, true, true]);
    await gm.waitForFunction(() => game.combats.contents[0].getFlag("arbiter", "last"));
    await leave(gm);
    for (let turn = 0; turn < 2; turn++)
      await player.evaluate(async () => void (await game.combats.contents[0].nextTurn()));
    gm = await join("Gamemaster");
    await expect.poll(flatFooted, PATIENT).toEqual([false, false, false, true]);
    await gm.evaluate(async () => void (await game.combats.contents[0].delete()));
    await quiet(gm);
  });

  test("a player who leaves in the middle of their own card finishes it on returning", async () => {
    await leave(gm);
    const { pp } = await stateOf(player, psion);
    const line = await cutLine(player, 2);
    void use(player, psion, "inertialArmor", [psion]).catch(() => "the tab is closed");
    await line.isHolding();
    await player.waitForFunction(([id, pp]) => fromUuidSync(id).system.pp.value < pp, [psion, pp]);
    await player.close();
    player = await join("Player 1");
    await isDone(player);
    expect([(await stateOf(player, psion)).pp, await effectsOf(psion)]).toEqual([pp - 1, ["Inertial Armor"]]);
    gm = await join("Gamemaster");
  });
});

test("the server is killed while it writes a batch: after the restart every target has had it once", async () => {
  const hulks = await place(gm, "Moss Hulk", 15);
  await quiet(gm, player);
  const cards = await cardCount(gm);
  // However late the kill comes, the last target's writes have not been sent.
  await cutLine(gm, 1 + 2 * (hulks.length - 1));
  await send(gm, { kind: "use", on: hulks, improvised: acid(5, { kind: "condition", id: "prone" }) });
  await player.waitForFunction((id) => fromUuidSync(id).creature.tally.damage, hulks[0]);
  const card = await lastId(player);
  await table.restart();
  await isDone(player);
  const all = () => Promise.all(hulks.map(async (id) => [await tallyOf(player, id), ...(await effectsOf(id))]));
  expect([await cardCount(player), await all()]).toEqual([cards + 1, hulks.map(() => [5, "Prone"])]);
  await request(gm, { type: "undo", card });
  await expect.poll(all, PATIENT).toEqual(hulks.map(() => [0]));
});
