import { afterAll, expect, test } from "vitest";
import { loadDice, openTable } from "../support/table.ts";

const table = await openTable();
afterAll(() => table.close());

test("each of a crowd of unlinked tokens saves with its own die, and keeps its wound through a restart", async () => {
  const gm = await table.join("Gamemaster");
  const faces = Array.from({ length: 14 }, (_, index) => (index % 3 === 0 ? 20 : 1));
  const on = await gm.evaluate(async (count) => {
    const { id } = await Actor.create({ name: "Extra", type: "npc", system: { hitDice: 1, hitPoints: 30 } });
    const tokens = Array.from({ length: count }, (_, x) => ({ name: "Extra", actorId: id, x: x * 100, y: 0 }));
    return (await canvas.scene.createEmbeddedDocuments("Token", tokens)).map(({ actor }) => actor.uuid);
  }, faces.length);
  await loadDice(
    gm,
    faces.map((face) => [20, face]),
  );
  const shownDice = await gm.evaluate(async (on) => {
    const save = { type: "ref", dc: 15, onSuccess: "half" };
    const improvised = { nature: "ex", save, effects: [{ kind: "damage", amount: 10, type: "fire" }] };
    const { card } = await arbiter.submit({ kind: "use", on, improvised });
    return game.messages.get(card).rolls.map(({ formula }) => formula);
  }, on);
  expect(shownDice).toEqual(["1d20"]);

  const wounds = () => gm.evaluate((on) => on.map((id) => fromUuidSync(id)?.system.tally.damage), on);
  const expected = faces.map((face) => (face === 20 ? 5 : 10));
  expect(await wounds()).toEqual(expected);
  await gm.evaluate((id) => fromUuidSync(id).token.delete().then(Boolean), on[0]);
  await table.restart();
  expect(await wounds()).toEqual([undefined, ...expected.slice(1)]);
  expect(await table.problems()).toEqual([]);
});
