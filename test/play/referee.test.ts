import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { faultsOf, playScenario } from "../../src/scenario/play.ts";
import { idOf, lastCard, setOption, settled, stateOf, token, use } from "../support/play.ts";
import { loadDice, openTable, screenshot } from "../support/table.ts";

const PATIENT = { timeout: 20_000 };
const HIT_FOR_17 = [
  [20, 15],
  [6, 4],
  [6, 5],
];

let table, gm, player, fighter, psion, stalker, full;

beforeEach(async () => {
  table = await openTable();
  gm = await table.join("Gamemaster");
  player = await table.join("Player 1");
  [fighter, psion, stalker] = await Promise.all(["Fighter", "Psion", "Moon Stalker"].map((name) => idOf(gm, name)));
  full = (await stateOf(gm, stalker)).hp;
});
afterEach(async () => {
  const problems = await table.problems();
  await table.close();
  expect(problems).toEqual([]);
});

const wounds = async (page = gm) => full - (await stateOf(page, stalker)).hp;
const press = (page, action) => lastCard(page).locator(`[data-card-action="${action}"]`).first().click();
const swing = async (dice = HIT_FOR_17) => {
  await loadDice(gm, dice);
  return use(player, fighter, "greatsword", [stalker]);
};

describe("the GM stays in charge", () => {
  test("an overruled miss becomes a hit, then its amount is set, and an undo takes back only that card", async () => {
    await swing([
      [20, 2],
      [6, 4],
      [6, 5],
    ]);
    expect(await wounds()).toBe(0);
    const card = gm.locator(".arbiter-card").first();
    await card.locator('[data-card-action="overrule"]').click();
    await expect.poll(wounds, PATIENT).toBe(7);
    await expect.poll(() => card.innerText(), PATIENT).toContain("overruled by the GM");
    await swing();
    expect(await wounds()).toBe(14);

    await card.locator('[data-card-action="overruleAmount"]').click();
    await gm.fill('input[name="amount"]', "11");
    await gm.keyboard.press("Enter");
    await expect.poll(wounds, PATIENT).toBe(18);
    await expect.poll(() => card.innerText(), PATIENT).toContain(`${full} → ${full - 11} hp`);
    await card.locator('[data-card-action="undo"]').click();
    await expect.poll(wounds, PATIENT).toBe(7);
    await expect.poll(() => card.innerText(), PATIENT).toContain("Later actions built on this one");
    await screenshot(gm, "card-overruled");
    await card.locator('[data-card-action="apply"]').click();
    await expect.poll(wounds, PATIENT).toBe(18);
  });

  test("a target is added to a card and dropped from it, and the damage stays the one rolled", async () => {
    const hulk = await idOf(gm, "Moss Hulk");
    const hulkFull = (await stateOf(gm, hulk)).hp;
    await loadDice(gm, [
      [6, 3],
      [6, 6],
    ]);
    const improvised = { nature: "su", effects: [{ kind: "damage", amount: "2d6", type: "acid" }] };
    await gm.evaluate((intent) => arbiter.submit(intent), { kind: "use", on: [stalker], improvised });
    await token(gm, "Moss Hulk").click({ button: "right" });
    await press(gm, "addTargets");
    await expect.poll(async () => hulkFull - (await stateOf(gm, hulk)).hp, PATIENT).toBe(9);
    await press(gm, "dropTarget");
    await expect.poll(wounds, PATIENT).toBe(0);
    expect(hulkFull - (await stateOf(gm, hulk)).hp).toBe(9);
  });

  test("asked to, the referee waits for the GM's word", async () => {
    await setOption(gm, "automation", "ask");
    expect((await swing()).status).toBe("proposed");
    expect(await wounds()).toBe(0);
    const card = (await player.evaluate(() => game.messages.contents.at(-1).id)) as string;
    expect((await player.evaluate((card) => arbiter.request({ type: "apply", card }), card)).status).toBe("refused");
    await press(gm, "apply");
    await expect.poll(wounds, PATIENT).toBe(7);
  });

  test("a player's save waits on the card through a restart, and takes a real die", async () => {
    await setOption(gm, "playerSaves", "player");
    await setOption(gm, "typedDice", true);
    const improvised = { nature: "su", save: { type: "will", dc: 15 }, effects: [{ kind: "condition", id: "shaken" }] };
    const reply = await gm.evaluate((intent) => arbiter.submit(intent), {
      kind: "use",
      by: stalker,
      on: [fighter],
      improvised,
    });
    expect(reply.status).toBe("paused");
    await table.restart();
    await screenshot(player, "card-paused");
    await lastCard(player).locator("input").fill("27");
    await press(player, "typed");
    await player.getByText("A d20 cannot show 27.").waitFor();
    await lastCard(player).locator("input").fill("2");
    await press(player, "typed");
    await token(player, "Fighter").locator('[data-status="shaken"]').waitFor();
  });

  test("a bar typed in and a status ticked have their consequences", async () => {
    await token(gm, "Moon Stalker").click();
    await gm.fill('#token-hud [name="bar1"]', "=-3");
    await gm.keyboard.press("Enter");
    await token(player, "Moon Stalker").locator('[data-status="dying"]').waitFor();
    expect((await stateOf(player, stalker)).statuses).toEqual(["dying", "helpless", "unconscious"]);
    await press(gm, "undo");
    await token(player, "Moon Stalker").locator('[data-status="dying"]').waitFor({ state: "detached" });

    const { ac } = await stateOf(gm, stalker);
    const toggle = () =>
      gm.evaluate(
        (id) =>
          fromUuidSync(id)
            .toggleStatusEffect("stunned")
            .then(() => undefined),
        stalker,
      );
    await toggle();
    expect((await stateOf(gm, stalker)).ac).toBeLessThanOrEqual(ac - 2);
    await toggle();
    expect(await stateOf(gm, stalker)).toMatchObject({ ac, statuses: [] });
  });

  test("a GM's own Active Effect counts, and can kill", async () => {
    const addEffect = (key, value) =>
      gm.evaluate(
        async ([id, key, value]) => {
          const changes = [{ key, type: "add", value, phase: "initial" }];
          await fromUuidSync(id).createEmbeddedDocuments("ActiveEffect", [{ name: "Curse", system: { changes } }]);
        },
        [fighter, key, value],
      );
    const { ac } = await stateOf(gm, fighter);
    await addEffect("system.bonuses.ac", 3);
    expect((await stateOf(gm, fighter)).ac).toBe(ac + 3);
    await addEffect("system.abilities.con", -30);
    await token(player, "Fighter").locator('[data-status="dead"]').waitFor();
  });

  test("a card exports a scenario that plays in the core", async () => {
    await swing();
    await swing();
    const download = gm.waitForEvent("download");
    await gm.locator('.arbiter-card [data-card-action="export"]').first().click();
    const scenario = JSON.parse(readFileSync(await (await download).path(), "utf8"));
    expect(scenario.steps[0].expect["Moon Stalker.hp"]).toBe(full - 7);
    expect(faultsOf(await playScenario(scenario))).toEqual([]);
    expect((await gm.evaluate((each) => arbiter.selfTest(each), scenario)).faults).toEqual([]);
  });
});

describe("the referee", () => {
  test("refuses what a player may not do, an action with no target and one with too few points", async () => {
    const refusal = async (intent) =>
      player.evaluate(async (each) => arbiter.say((await arbiter.submit(each)).message), intent);
    const slay = { nature: "su", effects: [{ kind: "death" }] };
    expect(await refusal({ kind: "use", by: fighter, on: [stalker], improvised: slay })).toContain("You may not");
    expect(await refusal({ kind: "adjust", by: stalker, pool: "hp", value: 0 })).toContain("You may not");
    expect(await refusal({ kind: "wait", seconds: 600 })).toContain("You may not");
    expect(await refusal({ kind: "use", by: fighter, on: "all" })).toContain("intent.on");

    await use(player, fighter, "greatsword", []);
    await player.getByText("Greatsword needs a target.").waitFor();
    await player.evaluate((by) => arbiter.submit({ kind: "adjust", by, pool: "powerPoints", value: 2 }), psion);
    await use(player, psion, "egoWhip", [stalker]);
    await player.getByText("Power points: 3 needed, 2 left.").waitFor();
    expect([await wounds(), (await stateOf(gm, psion)).pp, await gm.evaluate(() => game.messages.size)]).toEqual([
      0, 2, 1,
    ]);
  });

  test("plays an intent that is sent twice once", async () => {
    await loadDice(gm, HIT_FOR_17);
    await player.evaluate(
      ([by, on]) => {
        const intent = { kind: "use", by, on: [on], feature: fromUuidSync(by).items.getName("Greatsword").id };
        const audience = { whisper: [], blind: false };
        const request = {
          type: "intent",
          id: "twice00000000001",
          intent,
          sceneId: canvas.scene.id,
          tokens: [],
          audience,
        };
        return Promise.all([arbiter.request(request), arbiter.request(request)]);
      },
      [fighter, stalker],
    );
    expect([await wounds(), await gm.evaluate(() => game.messages.size)]).toEqual([7, 1]);
  });

  test("with no GM, a player spends their own points, and the rest waits until a GM accepts the rolls", async () => {
    const { pp } = await stateOf(gm, psion);
    await gm.close();
    await player.waitForFunction(() => !game.users.activeGM);
    await loadDice(player, [
      [20, 1],
      [10, 8],
    ]);
    expect((await use(player, psion, "mindThrust", [stalker])).status).toBe("waiting");
    expect([await wounds(player), (await stateOf(player, psion)).pp]).toEqual([0, pp - 1]);

    gm = await table.join("Gamemaster");
    await settled(gm);
    expect(await wounds()).toBe(0);
    await press(gm, "apply");
    await expect.poll(wounds, PATIENT).toBe(8);
    expect((await stateOf(gm, psion)).pp).toBe(pp - 1);
    await expect.poll(() => gm.evaluate(() => game.messages.map(({ author }) => author.isGM)), PATIENT).toEqual([true]);
  });

  test("shows a name as text, and keeps a hidden creature off a player's card", async () => {
    const name = '<img src=x class="planted">';
    await gm.evaluate(
      ([id, name]) =>
        fromUuidSync(id)
          .token.update({ name })
          .then(() => undefined),
      [stalker, name],
    );
    await swing();
    await expect.poll(() => lastCard(player).innerText(), PATIENT).toContain(name);
    expect(await player.locator(".planted").count()).toBe(0);

    await gm.evaluate(
      (id) =>
        fromUuidSync(id)
          .token.update({ hidden: true, name: "Lurker" })
          .then(() => undefined),
      stalker,
    );
    const improvised = { nature: "su", effects: [{ kind: "damage", amount: 2, type: "acid" }] };
    await gm.evaluate((intent) => arbiter.submit(intent), {
      kind: "use",
      by: stalker,
      on: [fighter, stalker],
      improvised,
    });
    await expect.poll(() => lastCard(player).innerText(), PATIENT).toContain("Takes 2 damage");
    expect(await player.locator("[data-message-id]").last().innerText()).not.toContain("Lurker");
    expect(await lastCard(gm).innerText()).toContain("Lurker");
  });
});
