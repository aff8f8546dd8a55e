import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { idOf, lastCard, settled, stateOf, use } from "../support/play.ts";
import { loadDice, openTable } from "../support/table.ts";

const PATIENT = { timeout: 20_000 };
const acid = (amount) => ({ nature: "su", effects: [{ kind: "damage", amount, type: "acid" }] });

let table, gm, player, fighter, stalker, hulk;

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("Gamemaster");
  player = await table.join("Player 1");
  [fighter, stalker, hulk] = await Promise.all(["Fighter", "Moon Stalker", "Moss Hulk"].map((name) => idOf(gm, name)));
});
afterEach(async () => expect(await table.problems()).toEqual([]));
afterAll(() => table.close());

const submit = (page, intent) => page.evaluate((each) => arbiter.submit(each), intent);
const request = (page, wanted) => page.evaluate((each) => arbiter.request(each), wanted);
const hpOf = async (id) => (await stateOf(gm, id)).hp;
const cardOf = (id) => gm.evaluate((id) => game.messages.get(id).card, id);
const intentRequest = (id, intent, sceneId = null) => ({
  ...{ type: "intent", id, intent, sceneId },
  ...{ tokens: [], audience: { whisper: [], blind: false } },
});
const updateToken = (id, changes) =>
  gm.evaluate(async ([id, changes]) => void (await fromUuidSync(id).token.update(changes)), [id, changes]);

/** A card in the player's own name, which says whatever the player likes. */
async function playersCard(_id, extras) {
  const check = { kind: "check", by: fighter, figure: "save.will" };
  const real = await cardOf((await submit(player, check)).card);
  const card = { ...real, resolution: { ...real.resolution, ...extras } };
  const data = { _id, type: "card", content: "<p>Card</p>", system: { card } };
  await player.evaluate(async (each) => void (await ChatMessage.create(each, { keepId: true })), data);
  await gm.waitForFunction((id) => game.messages.has(id), _id);
  return check;
}

test("a follow-up on a player's own card is not played with the GM's rights", async () => {
  const hp = await hpOf(stalker);
  const followUps = [{ kind: "use", on: [stalker], improvised: acid(3) }];
  const check = await playersCard("playersCard00001", { followUps });
  await request(player, intentRequest("playersCard00001", check));
  expect(await hpOf(stalker)).toBe(hp);
});

test("an offer on a player's own card does no more than that player may, though the GM clicks it", async () => {
  const hp = await hpOf(stalker);
  const intent = { kind: "use", on: [stalker], improvised: acid(3) };
  await playersCard("playersCard00002", { offers: [{ to: fighter, label: "Continue", intent }] });
  await gm.locator('[data-message-id="playersCard00002"] [data-card-action="offer"]').click();
  await settled(gm);
  expect(await hpOf(stalker)).toBe(hp);
});

test("a request that names no scene is still judged on its target's", async () => {
  const { x } = await gm.evaluate((id) => fromUuidSync(id).token.toObject(), stalker);
  await updateToken(stalker, { x: x + 500 });
  const feature = await player.evaluate((id) => fromUuidSync(id).items.getName("Greatsword").id, fighter);
  const swing = { kind: "use", by: fighter, on: [stalker], feature };
  const reply = await request(player, intentRequest("noScene000000001", swing));
  await updateToken(stalker, { x });
  expect(reply.status).toBe("refused");
});

test("what a hidden creature does to itself is named on no card that a player reads", async () => {
  const earlier = await submit(gm, { kind: "use", on: [stalker, fighter], improvised: acid(1) });
  await updateToken(stalker, { hidden: true });
  const improvised = { ...acid(1), name: "Secret Rite" };
  await submit(gm, { kind: "use", by: stalker, on: [stalker], improvised });
  await request(gm, { type: "undo", card: earlier.card });
  await updateToken(stalker, { hidden: false });
  const undone = player.locator(`[data-message-id="${earlier.card}"]`);
  await expect.poll(() => undone.innerText(), PATIENT).toContain("Later actions built on this one");
  expect(await player.locator("body").innerText()).not.toContain("Secret Rite");
});

test("redoing a round of the tracker does not pass that round again", async () => {
  const effects = [{ kind: "condition", id: "shaken", duration: "1 round" }];
  await submit(gm, { kind: "use", on: [hulk], improvised: { nature: "ex", effects } });
  await gm.evaluate(async () => void (await game.time.advance(6)));
  await settled(gm);
  const [card, time] = await gm.evaluate(() => [game.messages.contents.at(-1).id, game.time.worldTime]);
  await request(gm, { type: "undo", card });
  expect((await stateOf(gm, hulk)).statuses).toContain("shaken");
  await request(gm, { type: "apply", card });
  expect((await stateOf(gm, hulk)).statuses).not.toContain("shaken");
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(time);
});

test("an actor that has no figures does not stop the others", async () => {
  const hp = await hpOf(stalker);
  await gm.evaluate((id) => void delete fromUuidSync(id).system.figures, hulk);
  const reply = await submit(gm, { kind: "use", on: [stalker], improvised: acid(2) }).catch((error) => error);
  await gm.evaluate((id) => void fromUuidSync(id).reset(), hulk);
  expect([reply.status, await hpOf(stalker)]).toEqual(["applied", hp - 2]);
});

test("a card can be overruled after one of its targets is deleted", async () => {
  const hp = await hpOf(stalker);
  const { card } = await submit(gm, { kind: "use", on: [stalker, hulk], improvised: acid(2) });
  await gm.evaluate(async (id) => void (await fromUuidSync(id).token.delete()), hulk);
  const { key } = (await cardOf(card)).resolution.reasons.find(({ ruling }) => ruling?.value === 2).ruling;
  await request(gm, { type: "overrule", card, decision: { key, value: 5 } });
  expect(await hpOf(stalker)).toBe(hp - 5);
});

test("a player cannot pass the night for everyone in the middle of a fight", async () => {
  await gm.evaluate(async () => void (await game.combats.contents[0].startCombat()));
  const reply = await submit(player, { kind: "rest", on: [fighter], rest: "night" });
  expect(reply.message?.key).toBe("Referee.restInFight");
});

test("with no GM, a player's undo of the GM's card says so and changes nothing", async () => {
  await loadDice(gm, [[20, 15]]);
  const { card } = await use(player, fighter, "greatsword", [stalker]);
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  expect((await request(player, { type: "undo", card })).message?.key).toBe("Referee.needsGm");
  expect(await lastCard(player).getAttribute("data-state")).toBe("applied");
});
