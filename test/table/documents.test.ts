import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { loadDice, openTable } from "../support/table.ts";
import { buildFixture } from "./fixture.ts";

let fixture, table, gm, second, player;
beforeAll(async () => {
  fixture = await buildFixture();
  table = await openTable(fixture);
  [gm, second, player] = [await table.join("Gamemaster"), await table.join("Second GM"), await table.join("player 1")];
});
afterEach(async () => expect(await table.problems()).toEqual([]));
afterAll(async () => {
  await table?.close();
  fixture.remove();
});

const takeEvents = (page) => page.evaluate(() => events.splice(0));
const seen = (page, read) => expect.poll(() => page.evaluate(read), { timeout: 20_000 });

test("boots in Foundry's order, with migrated and prepared data", async () => {
  for (const page of [gm, second, player])
    expect(await takeEvents(page)).toEqual(["init", "i18nInit", "setup", "canvasReady", "ready"]);
  const ada = await player.evaluate(() => {
    const { system, _source, isOwner } = game.actors.getName("Ada");
    return {
      attack: system.attack,
      stored: "attack" in _source.system,
      isOwner,
      ownsRat: game.actors.getName("Rat").isOwner,
    };
  });
  expect(ada).toEqual({ attack: 6, stored: false, isOwner: true, ownsRat: false });
});

test("pre hooks run on the sender and can cancel; the others run everywhere, with the system's options", async () => {
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      Hooks.on("preUpdateActor", (_actor, changes) => changes.name !== "No" && void events.push("pre"));
      Hooks.once("updateActor", (_actor, changes, options, userId) =>
        events.push([changes.system, options.tiny, userId]),
      );
    });
  }
  await player.evaluate(async () => {
    await game.actors.getName("Ada").update({ name: "No" });
    await game.actors.getName("Ada").update({ "system.hp": { value: "7", max: 10 } }, { tiny: { intent: 4 } });
  });
  const update = [{ hp: { value: 7 } }, { intent: 4 }, "player0000000001"];
  expect(await takeEvents(player)).toEqual(["pre", update]);
  await seen(gm, () => events).toEqual([update]);
});

test("updates merge objects, replace arrays, and honour _del and _replace", async () => {
  await gm.evaluate(async () => {
    const ada = game.actors.getName("Ada");
    await ada.update({ system: { tags: ["a", "b"], pieces: { x: { n: 1 }, y: { n: 2 }, z: { n: 3 } } } });
    await ada.update({ "system.tags": ["c"], "system.pieces": { x: _del, y: _replace({ m: 1 }), z: { m: 2 } } });
    await ada.update({ "system.biography": '<a href=" JavaScript:x()">Hi<script>x()</script></a>' });
  });
  await seen(player, () => game.actors.getName("Ada").toObject().system).toMatchObject({
    tags: ["c"],
    biography: "<a>Hi</a>",
  });
  expect(await player.evaluate(() => game.actors.getName("Ada").system.pieces)).toEqual({
    y: { m: 1 },
    z: { n: 3, m: 2 },
  });
});

test("effects apply in two phases, from items too, and never reach the source", async () => {
  const result = await player.evaluate(async () => {
    const ada = game.actors.getName("Ada");
    await ada.createEmbeddedDocuments("Item", [
      (await fromUuid("Compendium.tiny.gear.Item.sword00000000000")).toObject(),
    ]);
    const changes = [{ key: "system.attack", type: "multiply", value: "10", phase: "final" }];
    const [effect] = await ada.createEmbeddedDocuments("ActiveEffect", [{ name: "Rage", system: { changes } }]);
    ada.reset();
    const raging = ada.system.attack;
    await effect.update({ disabled: true });
    return [raging, ada.system.attack, ada._source.system.might];
  });
  expect(result).toEqual([80, 8, 3]);
});

test("an unlinked token keeps its own changes over its base actor, on any scene", async () => {
  await gm.evaluate(async () => {
    const rat = game.scenes.getName("Attic").tokens.getName("RatC").actor;
    await rat.update({ "system.hp.value": 3 });
    await rat.toggleStatusEffect("prone");
    await rat.items.getName("Teeth").update({ "system.weight": 5 });
    await canvas.scene.tokens.getName("RatB").actor.items.getName("Teeth").delete();
    await game.actors.getName("Rat").update({ "system.might": 9 });
  });
  const read = () =>
    [
      game.actors.getName("Rat"),
      canvas.scene.tokens.getName("RatB").actor,
      game.scenes.getName("Attic").tokens.getName("RatC").actor,
    ].map((rat) => [
      ...[
        rat.system.hp.value,
        rat.system.might,
        [...rat.statuses],
        rat.items.map((item) => item.system.weight),
        fromUuidSync(rat.uuid) === rat,
      ],
    ]);
  const expected = [
    [10, 9, [], [1], true],
    [10, 9, [], [], true],
    [3, 9, ["prone"], [5], true],
  ];
  await seen(player, read).toEqual(expected);
  await gm.evaluate(() => game.settings.set("tiny", "gritty", true));
  await table.restart();
  expect(await player.evaluate(read)).toEqual(expected);
  expect(await player.evaluate(() => game.settings.get("tiny", "gritty"))).toBe(true);
});

test("the socket reaches everyone else, with the true sender", async () => {
  for (const page of [gm, second, player]) await takeEvents(page);
  await player.evaluate(() => game.socket.emit("system.tiny", { userId: "gamemaster000001" }));
  for (const page of [gm, second])
    await seen(page, () => events).toEqual([{ payload: { userId: "gamemaster000001" }, senderId: "player0000000001" }]);
  expect(await takeEvents(player)).toEqual([]);
});

test("a batch is not rolled back when a later write is refused", async () => {
  const outcome = await player.evaluate(async () => {
    const write = (name) => ({
      action: "update",
      documentName: "Actor",
      updates: [{ _id: game.actors.getName(name).id, "system.mood": "cross" }],
    });
    const error = await foundry.documents.modifyBatch([write("Ada"), write("Rat")]).catch(({ message }) => message);
    return [error, ...["Ada", "Rat"].map((name) => game.actors.getName(name).system.mood)];
  });
  expect(outcome).toEqual([expect.stringMatching(/lacks permission/), "cross", "calm"]);
});

test("turn events run in order on the active GM only, and the last player can end the round", async () => {
  for (const page of [gm, second]) await takeEvents(page);
  await loadDice(second, [
    [20, 1],
    [20, 20],
    [20, 10],
  ]);
  const order = await second.evaluate(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const tokens = ["Ada", "RatA", "RatB"].map((name) => canvas.scene.tokens.getName(name));
    await combat.createEmbeddedDocuments(
      "Combatant",
      tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id })),
    );
    await combat.rollAll();
    await combat.startCombat();
    return combat.turns.map(({ name, initiative }) => `${name} ${initiative}`);
  });
  expect(order).toEqual(["RatA 29", "RatB 19", "Ada 5"]);
  await seen(player, () => game.combat?.round).toBe(1);
  await expect(player.evaluate(() => game.combat.nextTurn())).rejects.toThrow(/lacks permission/);
  await second.evaluate(async () => void (await game.combat.update({ turn: 2 })));
  await seen(player, () => game.combat.turn).toBe(2);
  await player.evaluate(async () => void (await game.combat.nextTurn()));
  await seen(gm, () => events).toEqual([
    "start RatA 1 at 0",
    "end RatA 1",
    "start RatB 1 skipped at 0",
    "end RatB 1 skipped",
    "start Ada 1 at 0",
    "end Ada 1",
    "start RatA 2 at 6",
  ]);
  expect(await takeEvents(second)).toEqual([]);

  await gm.evaluate(() => game.combat.setInitiative(game.combat.turns[2].id, 40));
  await seen(player, () => [game.combat.turn, game.combat.combatant.name]).toEqual([1, "RatA"]);
});

test("is loud where Foundry is quiet", async () => {
  const cases = [
    [() => game.actors.getName("Ada").update({ "system.luck": 1 }), /Dropped key: .*system\.luck/],
    [() => game.actors.getName("Ada").update({ "system.hp.max": -4 }), /Clamped value: .*hp\.max/],
    [() => game.actors.getName("Ada").update({ "system.mood": "sad" }), /sad is not a valid choice/],
    [() => game.actors.getName("Ada").update({ "system.pieces.-=y": null }), /version 13 form/],
    [() => game.actors.getName("Ada").update({ name: "A" }, { quiet: true }), /option "quiet"/],
    [() => canvas.scene.tokens.getName("RatA").actor.update({ "system.pieces.bite": _del }), /may not last/],
    [() => Actor.create({ name: "X", type: "villain" }), /villain is not a valid choice/],
    [() => foundry.utils.duplicate({}), /foundry\.utils\.duplicate is not modelled/],
    [() => Hooks.on("renderChatMessage", () => 0), /hook "renderChatMessage"/],
    [() => Hooks.on("tiny.x", () => null.x) && Hooks.callAll("tiny.x"), /Error in the hook tiny\.x/],
    [() => game.i18n.localize("TINY.Absent"), /Missing translation/],
    [() => new Roll("2d6x"), /formula "2d6x"/],
    [() => practiceTable.validatePacks(), /Invalid document Compendium\.tiny\.broken.*weight/],
  ];
  for (const [action, problem] of cases) {
    await gm.evaluate(`Promise.try(${action}).then(() => 0, () => 0)`);
    expect(await table.problems()).toEqual([expect.stringMatching(problem)]);
  }
});

test("a tab can run without a canvas, and call the system's own hooks", async () => {
  const page = await table.join("Player 2", { canvas: false });
  expect(await takeEvents(page)).toEqual(["init", "i18nInit", "setup", "ready"]);
  const state = await page.evaluate(() => {
    Hooks.on("TINY.veto", () => false);
    return [canvas.ready, game.scenes.active.tokens.getName("RatA").object, Hooks.call("TINY.veto")];
  });
  expect(state).toEqual([false, null, false]);
  await page.close();
});

test("the second GM takes over when the first leaves", async () => {
  expect(await second.evaluate(() => game.user.isActiveGM)).toBe(false);
  await gm.close();
  await seen(second, () => game.user.isActiveGM).toBe(true);
  await second.close();
  await seen(player, () => game.users.activeGM).toBe(null);
});
