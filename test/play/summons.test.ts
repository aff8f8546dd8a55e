import { afterAll, beforeAll, expect, test } from "vitest";
import { idOf, settled, use } from "../support/play.ts";
import { openTable } from "../support/table.ts";

const CALL = {
  nature: "ex",
  range: { type: "personal" },
  effects: [{ kind: "summon", creatures: [{ key: "whisperAdder" }] }],
};
const FAMILIAR = { name: "Pet", type: "ability", system: { tags: ["companion"], actions: { a: CALL } } };

let table, gm, player, wizard;

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("Gamemaster");
  player = await table.join("Player 1");
  wizard = await idOf(gm, "Wizard");
  const call = (name, key) => {
    const effects = [{ kind: "summon", creatures: [{ key, count: 2 }], duration: "3 rounds" }];
    return {
      name,
      type: "ability",
      system: { actions: { a: { nature: "su", range: { type: "personal" }, effects } } },
    };
  };
  await gm.evaluate(
    async ([id, items]) => void (await fromUuidSync(id).createEmbeddedDocuments("Item", items)),
    [wizard, [call("Pack", "moonStalker"), call("Nobody", "noSuchBeast"), FAMILIAR]],
  );
});
afterAll(() => table.close());

const summoned = (page) =>
  page.evaluate(() =>
    game.scenes.active.tokens
      .filter((token) => token.getFlag("arbiter", "bond"))
      .map(({ id, actor }) => ({
        owned: actor.isOwner,
        fights: game.combats.contents.some(({ combatants }) => combatants.some(({ tokenId }) => tokenId === id)),
      })),
  );
const BOTH = Array(2).fill({ owned: true, fights: true });

test("summoned creatures stand on free squares, belong to the player, and leave with an undo", async () => {
  const { card } = await use(player, wizard, "pack", []);
  await expect.poll(() => summoned(player)).toEqual(BOTH);
  const squares = await gm.evaluate(() => game.scenes.active.tokens.map(({ x, y }) => `${x},${y}`));
  expect(new Set(squares).size).toBe(squares.length);

  await gm.evaluate((card) => arbiter.request({ type: "undo", card }), card);
  await expect.poll(() => summoned(player)).toEqual([]);
  expect(await gm.evaluate(() => game.combats.contents[0].combatants.size)).toBe(squares.length - 2);
  expect(await table.problems()).toEqual([]);
});

test("they leave when their time is up", async () => {
  await use(player, wizard, "pack", []);
  await gm.evaluate(async () => void (await game.time.advance(12)));
  await settled(gm);
  expect(await summoned(player)).toEqual(BOTH);
  await gm.evaluate(async () => void (await game.time.advance(6)));
  await expect.poll(() => summoned(player)).toEqual([]);
  expect(await table.problems()).toEqual([]);
});

test("the GM is told of a creature that no pack holds", async () => {
  await use(player, wizard, "nobody", []);
  await gm.getByText("The bestiary has no creature “noSuchBeast”").waitFor();
  expect(await summoned(gm)).toEqual([]);
});

test("a companion stays, is its player's, and is the same creature when it is called again", async () => {
  const pets = () =>
    player.evaluate(() =>
      game.scenes.active.tokens
        .filter((token) => token.getFlag("arbiter", "bond"))
        .map(({ id, actor }) => ({ id, name: actor.name, owned: actor.isOwner, damage: actor.creature.tally.damage })),
    );
  await use(player, wizard, "pet", []);
  await expect.poll(pets).toMatchObject([{ name: "Whisper Adder (Wizard)", owned: true }]);
  const [first] = await pets();
  await player.evaluate(
    (id) =>
      game.scenes.active.tokens
        .get(id)
        .actor.modifyTokenAttribute("hp", -3, true)
        .then(() => {}),
    first.id,
  );
  await gm.evaluate(async () => void (await game.time.advance(3600)));
  await use(player, wizard, "pet", []);
  await expect
    .poll(async () => (await pets()).map(({ id, damage }) => [id === first.id, damage]))
    .toEqual([[false, 3]]);
  expect(await table.problems()).toEqual([]);
});
