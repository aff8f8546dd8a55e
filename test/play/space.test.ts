import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { makeCreature } from "../../src/rules/engine/feature.ts";
import { toActorData } from "../../src/stored/actor.ts";
import { idOf, lastCard, settled, stateOf, token, use } from "../support/play.ts";
import { loadDice, openTable, screenshot } from "../support/table.ts";

const PATIENT = { timeout: 30_000 };
const LONG = 240_000;
let table, gm, player;

beforeAll(async () => {
  table = await openTable();
  [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1", { lang: "fr" })]);
}, LONG);
afterEach(async () => {
  for (const page of [gm, player]) await closeWindows(page);
  expect(await table.problems()).toEqual([]);
}, LONG);
afterAll(() => table.close());

const closeWindows = (page) =>
  page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  });

/** Activates a new scene of 100-pixel squares. Characters belong to the player. Gives the creatures' ids by name. */
async function stage(cast, walls = []) {
  const members = Object.entries(cast).map(([name, { at, features, ...profile }]) => {
    const creature = makeCreature(dnd35.catalogue, {
      id: name,
      name,
      features,
      profile: { hitDice: 5, hitPoints: 40, ...profile },
    });
    return { at, data: toActorData(creature, { ruleset: "dnd35" }) };
  });
  await gm.evaluate(
    async ({ members, walls }) => {
      const owner = { [game.users.getName("Player 1").id]: 3 };
      const actors = await Actor.createDocuments(
        members.map(({ data }) => ({ ...data, ownership: data.type === "character" ? owner : {} })),
      );
      const tokens = members.map(({ at: [x, y], data }, index) => ({
        ...data.prototypeToken,
        ...{ name: data.name, actorId: actors[index].id, x: x * 100, y: y * 100 },
      }));
      const grid = { size: 100, distance: 5, units: "ft" };
      const scene = await Scene.create({
        name: tokens[0].name,
        width: 1800,
        height: 1200,
        padding: 0,
        grid,
        tokens,
        walls,
      });
      await scene.activate();
      await scene.view();
    },
    { members, walls: walls.map((ends) => ({ c: ends.map((squares) => squares * 100) })) },
  );
  const names = Object.keys(cast);
  await token(player, names[0]).waitFor();
  for (const page of [gm, player]) await page.click('[data-sidebar-tab="chat"]');
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await idOf(gm, name)])));
}

/** Moves the mouse to a point of the board, in squares. */
async function pointAt(page, x, y) {
  const spot = await page.evaluate(
    ([x, y]) =>
      new DOMPoint(x * 100, y * 100).matrixTransform(document.querySelector("#board").getScreenCTM()).toJSON(),
    [x, y],
  );
  await page.mouse.move(spot.x, spot.y, { steps: 3 });
}

async function placeAt(page, x, y, picture) {
  await page.waitForSelector("#board[data-placing]");
  await pointAt(page, x, y);
  if (picture) await screenshot(page, picture);
  await page.mouse.down();
  await page.mouse.up();
}

async function drag(page, from, to) {
  await pointAt(page, from[0] + 0.5, from[1] + 0.5);
  await page.mouse.down();
  await pointAt(page, to[0] + 0.5, to[1] + 0.5);
  await page.mouse.up();
}

async function clickAction(page, name, key) {
  await token(page, name).dblclick();
  await page.locator(`[data-action="use"][data-feature-key="${key}"]`).first().click();
}

const hitPoints = (ids) => Promise.all(ids.map(async (id) => (await stateOf(gm, id)).hp));
const cardCount = () => gm.locator(".arbiter-card").count();
const regionCount = (scene) => gm.evaluate((name) => game.scenes.getName(name).regions.size, scene);
const ability = (name, action, traits = []) => ({
  name,
  type: "ability",
  traits,
  actions: [{ nature: "su", ...action }],
});
const has = (id) => ({ kind: "quality", id });

test(
  "35-GAZE-1, 35-GAZE-2: a gaze meets a player at the start of their turn, and asks about their eyes",
  { timeout: LONG },
  async () => {
    const stare = { descriptors: ["gaze"], range: { type: "fixed", feet: 30 }, save: { type: "fort", dc: 15 } };
    const effects = [{ kind: "condition", id: "petrified" }];
    const { Scout } = await stage({
      Gorgon: {
        at: [9, 5],
        features: [ability({ en: "Stone gaze", fr: "Regard de pierre" }, { ...stare, effects }, [{ kind: "gaze" }])],
      },
      Scout: { at: [5, 5], character: true },
    });
    await gm.evaluate(async () => {
      for (const old of game.combats.contents) await old.delete();
      const { id: sceneId, tokens } = canvas.scene;
      const combatants = tokens.contents.map(({ id, actorId }, index) => ({
        sceneId,
        tokenId: id,
        actorId,
        initiative: 20 - index,
      }));
      const combat = await Combat.create({ scene: sceneId, active: true, combatants });
      await combat.startCombat();
      await combat.nextTurn();
    });
    const avert = lastCard(player).locator('[data-card-action="answer"][data-value="eyesAverted"]');
    await avert.waitFor();
    await screenshot(player, "space-gaze-question-fr");
    await loadDice(gm, [
      [100, 80],
      [20, 4],
    ]);
    await avert.click();
    await expect
      .poll(async () => (await stateOf(player, Scout)).statuses, PATIENT)
      .toEqual(expect.arrayContaining(["eyesAverted", "petrified"]));
    await expect
      .poll(() => lastCard(gm).innerText(), PATIENT)
      .toMatch(/50% not to meet the gaze \(eyes averted\): met/);
    await screenshot(gm, "space-gaze-en");
    await gm.evaluate(() => game.combats.contents[0].delete().then(() => undefined));
  },
);

test(
  "35-BREATH-1, 35-EVA-1, 35-EVA-2: one breath over six tokens is one card, undone with one click",
  { timeout: LONG },
  async () => {
    const breath = ability(
      { en: "Fire breath", fr: "Souffle de feu" },
      {
        ...{ descriptors: ["breath", "fire"], area: { shape: "cone", feet: 30 }, recharge: "1d4 rounds" },
        ...{
          save: { type: "ref", dc: 15, onSuccess: "half" },
          effects: [{ kind: "damage", amount: "2d10", type: "fire" }],
        },
      },
    );
    const { Drake, ...others } = await stage({
      Drake: { at: [2, 5], size: "large", type: "dragon", features: [breath] },
      Guard: { at: [4, 5] },
      Rogue: { at: [5, 6], character: true, traits: [has("evasion")] },
      Monk: { at: [6, 4], traits: [has("improvedEvasion")] },
      Imp: { at: [7, 6], traits: [{ kind: "energyResistance", type: "fire", amount: 5 }] },
      Ember: { at: [8, 5], traits: [{ kind: "immunity", to: ["fire"] }] },
      Archer: { at: [9, 6] },
      Bystander: { at: [5, 9] },
    });
    const [ids, cards] = [Object.values(others), await cardCount()];
    await clickAction(gm, "Drake", "fireBreath");
    await loadDice(gm, [
      [20, 3],
      [10, 10],
      [10, 10],
      [20, 18],
      [20, 3],
      [20, 3],
      [20, 3],
      [20, 18],
    ]);
    await placeAt(gm, 8, 6.1, "space-breath-aim-en");
    await expect.poll(() => hitPoints(ids), PATIENT).toEqual([20, 40, 30, 25, 40, 30, 40]);
    await closeWindows(gm);
    expect(await cardCount()).toBe(cards + 1);
    await Promise.all([screenshot(gm, "space-breath-en"), screenshot(player, "space-breath-fr")]);
    expect((await use(gm, Drake, "fireBreath", [others.Guard])).status).toBe("refused");

    await lastCard(gm).locator('[data-card-action="undo"]').click();
    await expect.poll(() => hitPoints(ids), PATIENT).toEqual(ids.map(() => 40));
    await expect.poll(() => gm.evaluate((id) => fromUuidSync(id).effects.size, Drake), PATIENT).toBe(0);
  },
);

test(
  "PSI-AIM-4, PSI-AIM-5: a player places a fireball, and the GM drops one target and adds another",
  { timeout: LONG },
  async () => {
    const { Mage, ...others } = await stage(
      {
        Mage: { at: [2, 5], character: true },
        Orc: { at: [11, 5] },
        Ogre: { at: [12, 6] },
        Cook: { at: [13, 5] },
        Lookout: { at: [6, 9] },
      },
      [[13, 0, 13, 12]],
    );
    await gm.evaluate(async (id) => {
      const fireball = (await game.packs.get("arbiter.dnd35-spells").getDocuments()).find(
        ({ feature }) => feature.key === "fireball",
      );
      const data = fireball.toObject();
      // Made spell-like, it needs no class and no slot.
      for (const action of Object.values(data.system.actions)) action.nature = "sp";
      await fromUuidSync(id).createEmbeddedDocuments("Item", [data]);
    }, Mage);
    const ids = Object.values(others);
    const cast = () => player.evaluate((id) => void arbiter.useAction(fromUuidSync(id), "fireball"), Mage);
    const cards = await cardCount();
    await settled(gm);
    await cast();
    await player.waitForSelector("#board[data-placing]");
    await player.locator("#board").click({ button: "right" });
    await settled(gm);
    expect(await cardCount()).toBe(cards);

    await loadDice(gm, [[20, 1], ...Array(5).fill([6, 2]), [20, 1], [20, 1]]);
    await cast();
    await placeAt(player, 11.1, 5.9, "space-fireball-aim-fr");
    await expect.poll(() => hitPoints(ids), PATIENT).toEqual([30, 30, 40, 40]);
    await lastCard(gm).locator(`[data-card-action="dropTarget"][data-value="${others.Orc}"]`).click();
    await expect.poll(() => hitPoints(ids), PATIENT).toEqual([40, 30, 40, 40]);
    await token(gm, "Cook").click({ button: "right" });
    await lastCard(gm).locator('[data-card-action="addTargets"]').click();
    await expect.poll(() => hitPoints(ids), PATIENT).toEqual([40, 30, 30, 40]);

    const claimed = await player.evaluate(
      async ([by, on]) => {
        const feature = fromUuidSync(by).items.contents[0].id;
        const { card } = await arbiter.submit({
          kind: "use",
          by,
          on,
          feature,
          aim: { origin: { x: 30, y: 0 }, picked: true },
        });
        return card;
      },
      [Mage, [others.Lookout]],
    );
    expect(await gm.evaluate((id) => game.messages.get(id).card.intent.on, claimed)).toEqual([]);

    // With no token to aim from, it takes the player's targets.
    await gm.evaluate(() =>
      canvas.scene.tokens
        .getName("Mage")
        .delete()
        .then(() => undefined),
    );
    await token(player, "Mage").waitFor({ state: "detached" });
    await token(player, "Lookout").click({ button: "right" });
    await loadDice(gm, [[20, 1], ...Array(5).fill([6, 2])]);
    await cast();
    await expect.poll(() => hitPoints(ids), PATIENT).toEqual([40, 30, 30, 30]);
  },
);

const RING = {
  name: "Ring",
  type: "gear",
  nature: "su",
  traits: [{ kind: "modifier", to: "ac", value: 2, type: "deflection" }],
};
const acOf = async (id) => (await stateOf(player, id)).ac;

test(
  "35-AM-2, 35-AM-5: a token walks into and out of antimagic, which the GM then moves and deletes",
  { timeout: LONG },
  async () => {
    const { Knight } = await stage({ Knight: { at: [3, 5], character: true, features: [RING] } });
    expect(await player.locator('[data-command="tool-antimagic"]').count()).toBe(0);
    await gm.click('[data-command="tool-antimagic"]');
    await placeAt(gm, 9, 6);
    await player.waitForSelector("g.region:not([data-region-id=preview])");
    await drag(player, [3, 5], [8, 5]);
    await expect.poll(() => stateOf(player, Knight), PATIENT).toMatchObject({ ac: 10, statuses: ["antimagic"] });
    await expect.poll(() => lastCard(player).innerText(), PATIENT).toMatch(/Neutralisé.*Ring/);
    await Promise.all([screenshot(gm, "space-antimagic-en"), screenshot(player, "space-antimagic-fr")]);
    await drag(player, [8, 5], [13, 5]);
    await expect.poll(() => stateOf(player, Knight), PATIENT).toMatchObject({ ac: 12, statuses: [] });

    await gm.evaluate(async () => {
      const [region] = canvas.scene.regions.contents;
      await region.update({ shapes: [{ ...region.toObject().shapes[0], x: 1300 }] });
    });
    await expect.poll(() => acOf(Knight), PATIENT).toBe(10);
    await gm.evaluate(() => canvas.scene.regions.contents[0].delete().then(() => undefined));
    await expect.poll(() => acOf(Knight), PATIENT).toBe(12);
  },
);

test(
  "PSI-DUR-3: zones survive a restart, end on time in a scene that nobody views, and return with an undo",
  { timeout: LONG },
  async () => {
    const zone = { kind: "zone", feet: 10, duration: "1 minute" };
    const { Warden, Squire, Thief } = await stage({
      Warden: {
        at: [4, 5],
        features: [
          ability("Field", {
            range: { type: "personal" },
            effects: [{ ...zone, follows: true, conditions: ["antimagic"] }],
          }),
          ability("Mire", { effects: [{ ...zone, conditions: ["entangled"] }] }),
        ],
      },
      Squire: { at: [5, 5], character: true, features: [RING] },
      Thief: { at: [12, 5] },
    });
    const state = async () => [
      await regionCount("Warden"),
      (await stateOf(gm, Squire)).ac,
      (await stateOf(gm, Thief)).statuses,
    ];
    await use(gm, Warden, "mire", [Thief]);
    await use(gm, Warden, "field", []);
    await table.restart();
    expect(await state()).toEqual([2, 10, ["entangled"]]);
    await screenshot(gm, "space-zones-en");

    await stage({ Traveller: { at: [1, 1] } });
    await gm.evaluate(() => game.time.advance(60).then(() => undefined));
    await expect.poll(state, PATIENT).toEqual([0, 12, []]);
    await lastCard(gm).locator('[data-card-action="undo"]').click();
    await expect.poll(state, PATIENT).toEqual([2, 10, ["entangled"]]);

    await gm.evaluate(() =>
      game.scenes
        .getName("Warden")
        .regions.getName("Field")
        .delete()
        .then(() => undefined),
    );
    await expect.poll(state, PATIENT).toEqual([1, 12, ["entangled"]]);
  },
);
