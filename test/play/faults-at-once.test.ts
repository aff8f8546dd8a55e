import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { actor, closeWindows, open, target } from "../sheets/support.ts";
import { idOf, setOption, stateOf } from "../support/play.ts";
import { openTable } from "../support/table.ts";
import * as faults from "./faults.ts";

const { acid, BLOW, button, cardCount, cardOf, change, countRequests, cutLine, join, place, quiet } = faults;
const { remove, request, SAVE, send, shown, submit, swing, tallyOf, tokenOf } = faults;

let table, gm, second, player, other, fighter, psion, wizard, stalker;

beforeAll(async () => {
  table = await openTable();
  gm = await join(table, "Gamemaster");
  second = await join(table, "Second GM", { canvas: false });
  player = await join(table, "Player 1");
  other = await join(table, "Player 2", { canvas: false });
  const names = ["Fighter", "Psion", "Wizard", "Moon Stalker"];
  [fighter, psion, wizard, stalker] = await Promise.all(names.map((name) => idOf(gm, name)));
  for (const id of [fighter, stalker]) await change(gm, id, { "system.hitPoints": 900 });
  await setOption(gm, "playerSaves", "player");
});
afterEach(async () => {
  await closeWindows(player);
  expect(await table.problems()).toEqual([]);
});
afterAll(() => table.close());

/** The cards that `work` makes, and the damage that it does to a creature. */
async function effectOf(work, on = stalker) {
  const [cards, damage] = [await cardCount(gm), await tallyOf(gm, on)];
  await work();
  await quiet(player, other, second, gm);
  return { cards: (await cardCount(gm)) - cards, damage: (await tallyOf(other, on)) - damage };
}

/** The referee's line is held until all the requests have reached it. */
async function atOnce(...acts) {
  const [heard, line] = [await countRequests(gm), await cutLine(gm, 0)];
  for (const act of acts) await act();
  await heard(acts.length);
  await line.mend();
}

/** The second click of a double click, once the first has had all its effect. */
async function slowDoubleClick(page, locator) {
  await locator.click();
  await quiet(page);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

describe("a double click", () => {
  const greatsword = async () => {
    await target(player, "Moon Stalker");
    return (await open(player, actor("Fighter"))).locator("[data-action=use][data-feature-key=greatsword]");
  };

  test("on a sheet's action acts once, fast or slow, and a later click acts again", async () => {
    const row = await greatsword();
    expect(await effectOf(() => row.dblclick())).toEqual({ cards: 1, damage: BLOW });
    expect(await effectOf(() => slowDoubleClick(player, row))).toEqual({ cards: 1, damage: BLOW });
  });

  test("or a held key, or an impatient click before any answer, acts once", async () => {
    const row = await greatsword();
    const impatiently = async () => {
      const line = await cutLine(gm, 0);
      await row.click();
      await line.isHolding();
      await row.click();
      await line.mend();
    };
    expect(await effectOf(impatiently)).toEqual({ cards: 1, damage: BLOW });
    const holding = async () => {
      await row.focus();
      await player.keyboard.down("Enter");
      await quiet(player);
      await player.keyboard.down("Enter");
      await player.keyboard.up("Enter");
    };
    expect(await effectOf(holding)).toEqual({ cards: 1, damage: BLOW });
  });

  test("on undo does not press the redo that takes its place, nor the reverse", async () => {
    const { card } = await submit(gm, { kind: "use", on: [stalker], improvised: acid(5) });
    expect(await effectOf(() => slowDoubleClick(gm, button(gm, card, "undo")))).toEqual({ cards: 0, damage: -5 });
    expect(await effectOf(() => slowDoubleClick(gm, button(gm, card, "apply")))).toEqual({ cards: 0, damage: 5 });
    expect(await effectOf(() => button(gm, card, "undo").dblclick())).toEqual({ cards: 0, damage: -5 });
  });

  test("on an overrule does not turn it back", async () => {
    const { card } = await submit(player, await swing(player, fighter, stalker));
    expect(await effectOf(() => slowDoubleClick(gm, button(gm, card, "overrule")))).toEqual({
      cards: 0,
      damage: -BLOW,
    });
  });
});

describe("at the same moment", () => {
  test("two players and a second GM hit one target, and every blow lands", async () => {
    const blow = await swing(player, fighter, stalker);
    const acts = [player, other].map((page) => () => send(page, blow));
    const burn = () => send(second, { kind: "use", on: [stalker], improvised: acid(3) });
    expect(await effectOf(() => atOnce(...acts, burn))).toEqual({ cards: 3, damage: 2 * BLOW + 3 });
  });

  test("two players spend the same last points, and only one gets them", async () => {
    await submit(gm, { kind: "adjust", by: psion, pool: "powerPoints", value: 1 });
    const feature = await gm.evaluate((id) => fromUuidSync(id).items.getName("Mind Thrust").id, psion);
    const acts = [player, other].map((page) => () => send(page, { kind: "use", by: psion, on: [stalker], feature }));
    expect((await effectOf(() => atOnce(...acts))).cards).toBe(1);
    expect((await stateOf(gm, psion)).pp).toBe(0);
  });

  test("a player and a GM undo one card, which comes back once", async () => {
    await submit(gm, { kind: "use", on: [stalker], improvised: acid(20) });
    const { card } = await submit(player, await swing(player, fighter, stalker));
    const acts = [player, second].map((page) => () => button(page, card, "undo").click());
    expect(await effectOf(() => atOnce(...acts))).toEqual({ cards: 0, damage: -BLOW });
  });

  test("two people roll one save, and the second does not roll the next", async () => {
    const { card } = await submit(gm, { kind: "use", on: [fighter, wizard], improvised: SAVE });
    await effectOf(() => atOnce(...[player, second].map((page) => () => button(page, card, "roll").click())));
    expect(await cardOf(gm, card)).toMatchObject({ state: "paused", resolution: { question: { of: wizard } } });
  });

  test("an overrule that comes just after an undo does not bring the card back", async () => {
    const { card } = await submit(player, await swing(player, fighter, stalker));
    const { key } = (await cardOf(gm, card)).resolution.reasons.find(({ ruling }) => ruling?.value === true).ruling;
    await request(player, { type: "undo", card });
    const late = await request(second, { type: "overrule", card, decision: { key, value: true } });
    expect([late.message?.key, (await cardOf(gm, card)).state]).toEqual(["Referee.cardChanged", "undone"]);
  });

  test("two owners take one offer, which is played once", async () => {
    const { card } = await submit(gm, { kind: "check", by: wizard, figure: "save.will" });
    const offers = [{ to: fighter, label: "Strike", intent: await swing(gm, fighter, stalker) }];
    await change(gm, `ChatMessage.${card}`, { "system.card.resolution.offers": offers });
    const acts = [player, other].map((page) => () => button(page, card, "offer").click());
    expect(await effectOf(() => atOnce(...acts))).toEqual({ cards: 1, damage: BLOW });
  });
});

describe("deleted while its card is open", () => {
  const refusal = async (wanted) =>
    gm.evaluate(async (each) => arbiter.say((await arbiter.request(each)).message), wanted);
  /** A creature of its own, whose curse waits for the Fighter's save. */
  async function hexer(name) {
    const { actorId, feature } = await gm.evaluate(
      async ([name, action]) => {
        const actor = await Actor.create({ name, type: "npc", system: { hitDice: 1, hitPoints: 50 } });
        const hex = { name: "Hex", type: "ability", system: { actions: { a: action } } };
        const [item] = await actor.createEmbeddedDocuments("Item", [hex]);
        return { actorId: actor.uuid, feature: item.id };
      },
      [name, { ...SAVE, range: { type: "unlimited" } }],
    );
    const [by] = await place(gm, name, 1, { x: 6, y: 5 });
    const hex = async (on) => (await submit(gm, { kind: "use", by, on, feature })).card;
    return { by, hex, ids: { token: tokenOf(by), item: `${by}.Item.${feature}`, actor: actorId } };
  }

  test.each(["token", "item", "actor"])(
    "the user's %s: the done card undoes, the paused one says why not",
    async (what) => {
      const { hex, ids } = await hexer(`Hexer of the ${what}`);
      const done = await hex([fighter]);
      await request(player, { type: "roll", card: done });
      const paused = await hex([fighter]);
      await remove(gm, ids[what]);

      const said = `${what === "item" ? "Hex" : `Hexer of the ${what}`} has been deleted`;
      const answering = async () => {
        await button(player, paused, "roll").click();
        await player.locator(".notification", { hasText: said }).waitFor();
        await button(gm, paused, "undo").click();
      };
      expect(await effectOf(answering, fighter)).toEqual({ cards: 0, damage: 0 });
      expect((await cardOf(gm, paused)).state).toBe("undone");
      expect(await effectOf(() => button(gm, done, "undo").click(), fighter)).toEqual({ cards: 0, damage: -3 });
      expect(await refusal({ type: "apply", card: done })).toContain(said);
    },
  );

  test.each(["token", "actor"])("a target's %s: the card goes on for the others", async (what) => {
    const { by: victim, ids } = await hexer(`Victim of the ${what}`);
    const curse = async () => (await submit(gm, { kind: "use", on: [victim, fighter], improvised: SAVE })).card;
    const [done, paused] = [await curse(), await curse()];
    await request(player, { type: "roll", card: done });
    await remove(gm, ids[what]);
    expect(await effectOf(() => button(player, paused, "roll").click(), fighter)).toEqual({ cards: 0, damage: 3 });
    expect(await shown(player, done).innerText()).toContain(`Victim of the ${what}`);
    expect(await effectOf(() => button(gm, done, "undo").click(), fighter)).toEqual({ cards: 0, damage: -3 });
  });

  test("a token, between the card and its writes: the other targets still get theirs", async () => {
    const [doomed] = await place(gm, "Moon Stalker", 1);
    await quiet(gm);
    const burning = async () => {
      const line = await cutLine(gm, 1);
      const reply = await send(gm, { kind: "use", on: [doomed, stalker], improvised: acid(4) });
      await line.isHolding();
      await remove(second, tokenOf(doomed));
      await line.mend();
      expect((await reply()).status).toBe("applied");
    };
    expect(await effectOf(burning)).toEqual({ cards: 1, damage: 4 });
  });

  test("the card itself, before its writes: they land, and the card stays deleted", async () => {
    const burning = async () => {
      const line = await cutLine(gm, 1);
      const reply = await send(gm, { kind: "use", on: [stalker], improvised: acid(4) });
      await line.isHolding();
      await remove(second, await gm.evaluate(() => game.messages.contents.at(-1).uuid));
      await line.mend();
      await reply();
    };
    expect(await effectOf(burning)).toEqual({ cards: 0, damage: 4 });
  });
});

test("a card that cannot be written holds up no other, and is finished when someone asks about it", async () => {
  const mend = await gm.evaluateHandle((id) => {
    const actor = fromUuidSync(id);
    actor._preUpdate = () => Promise.reject(new Error("A module is in the way."));
    return () => delete actor._preUpdate;
  }, fighter);
  const before = await tallyOf(gm, fighter);
  await expect(submit(gm, { kind: "use", on: [fighter], improvised: acid(7) })).rejects.toThrow("in the way");
  const card = await gm.evaluate(() => game.messages.contents.at(-1).id);
  const burning = () => submit(gm, { kind: "use", on: [stalker], improvised: acid(2) });
  expect(await effectOf(burning)).toEqual({ cards: 1, damage: 2 });
  expect(await table.problems()).toEqual([expect.stringContaining("in the way")]);
  await mend.evaluate((go) => go());
  await request(gm, { type: "apply", card });
  expect(await tallyOf(gm, fighter)).toBe(before + 7);
});

describe("unlinked tokens of one actor", () => {
  const baseOf = (id) => id.replace(/.*\.Actor\./, "Actor.");

  test("each has its own wounds and conditions, and the actor has none", async () => {
    const [one, two, three] = await place(gm, "Moss Hulk", 3);
    const states = () =>
      Promise.all(
        [one, two, three, baseOf(one)].map(async (id) => [await tallyOf(gm, id), ...(await stateOf(gm, id)).statuses]),
      );
    const { card } = await submit(gm, {
      kind: "use",
      on: [one, two],
      improvised: acid(4, { kind: "condition", id: "prone" }),
    });
    await submit(gm, { kind: "use", on: [two], improvised: acid(1) });
    expect(await states()).toEqual([[4, "prone"], [5, "prone"], [0], [0]]);
    await request(gm, { type: "undo", card });
    expect(await states()).toEqual([[0], [1], [0], [0]]);
    for (const id of [one, two, three]) await remove(gm, tokenOf(id));
  });

  test("an effect that they inherit from the actor ends once on each, and an undo brings it back once", async () => {
    const adder = await idOf(gm, "Whisper Adder");
    const all = [baseOf(adder), adder];
    const effects = [{ kind: "condition", id: "prone", duration: "1 minute" }];
    await submit(gm, { kind: "use", on: [all[0]], improvised: { nature: "ex", effects } });
    const counts = () => gm.evaluate((ids) => ids.map((id) => fromUuidSync(id).effects.size), all);
    expect(await counts()).toEqual([1, 1]);
    const { card } = await submit(gm, { kind: "wait", seconds: 120 });
    expect(await counts()).toEqual([0, 0]);
    await request(gm, { type: "undo", card });
    expect(await counts()).toEqual([1, 1]);
  });
});

test("an area spell on 40 tokens is one card, and one request with at most one write per actor and kind", async () => {
  await Promise.all([second, other].map((page) => page.close()));
  await gm.evaluate(
    async () => void (await Actor.create({ name: "Rat", type: "npc", system: { hitDice: 1, hitPoints: 12 } })),
  );
  const rats = await place(gm, "Rat", 40, { x: 15, y: 5, across: 4 }).then(async (ids) => {
    const heap = ids.map((id, index) => ({ _id: id.split(".")[3], x: 900 + 100 * (index % 2), y: 600 }));
    await gm.evaluate(async (each) => void (await game.scenes.active.updateEmbeddedDocuments("Token", each)), heap);
    return ids;
  });
  // Half of them die, which is an effect, and half are left dying, which only has an icon.
  for (const id of rats.slice(20)) await change(gm, id, { "system.hitPoints": 30 });
  await quiet(gm, player);
  const requests = await gm.evaluateHandle(() => {
    const [{ send }, all] = [WebSocket.prototype, []];
    WebSocket.prototype.send = function (text) {
      const { kind, operations } = JSON.parse(text);
      if (kind !== "emit") all.push(operations?.map((each) => `${each.documentName} in ${each.parentUuid}`) ?? [kind]);
      send.call(this, text);
    };
    return all;
  });
  const feature = await player.evaluate((id) => fromUuidSync(id).items.getName("Fireball").id, wizard);
  const cards = await cardCount(gm);
  await setOption(gm, "playerSaves", "automatic");
  await requests.evaluate((all) => void all.splice(0));
  const { card } = await submit(player, {
    kind: "use",
    by: wizard,
    on: [],
    feature,
    aim: { origin: { x: 55, y: 30 } },
  });
  await shown(player, card).waitFor();
  await quiet(gm);

  const [first, batch, last, ...more] = await requests.jsonValue();
  expect([first, last, more, await cardCount(gm)]).toEqual([
    ["ChatMessage in null"],
    ["ChatMessage in null"],
    [],
    cards + 1,
  ]);
  expect(batch).toEqual([...new Set(batch)]);
  expect(batch).toEqual(
    expect.arrayContaining(rats.flatMap((id) => [`Actor in ${tokenOf(id)}`, `ActiveEffect in ${id}`])),
  );
  for (const [index, id] of rats.entries())
    expect((await stateOf(gm, id)).statuses).toContain(index < 20 ? "dead" : "dying");
});
