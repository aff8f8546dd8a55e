import { afterAll, expect, test } from "vitest";
import { loadDice, openTable } from "../support/table.ts";
import { PATIENT, shown, submit, tallyOf } from "./faults.ts";

const table = await openTable();
afterAll(() => table.close());

function muster(gm, count: number): Promise<string[]> {
  return gm.evaluate(async (count) => {
    const { id } = await Actor.create({ name: "Extra", type: "npc", system: { hitDice: 1, hitPoints: 30 } });
    const tokens = Array.from({ length: count }, (_, x) => ({ name: "Extra", actorId: id, x: x * 100, y: 0 }));
    return (await canvas.scene.createEmbeddedDocuments("Token", tokens)).map(({ actor }) => actor.uuid);
  }, count);
}

test("each of a crowd of unlinked tokens saves with its own die, and keeps its wound through a restart", async () => {
  const gm = await table.join("Gamemaster");
  const faces = Array.from({ length: 14 }, (_, index) => (index % 3 === 0 ? 20 : 1));
  const on = await muster(gm, faces.length);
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
  await gm.close();
});

test("a crowd's card gives each target one row, which unfolds to its reasons and can be overruled", async () => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1", { lang: "fr" })];
  const on = await muster(gm, 80);
  await gm.evaluate((id) => fromUuidSync(id).token.update({ hidden: true }).then(Boolean), on[0]);
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.26));
  const save = { type: "ref", dc: 18, onSuccess: "half" };
  const improvised = { nature: "ex", save, effects: [{ kind: "damage", amount: "2d6", type: "fire" }] };
  const { card } = await submit(gm, { kind: "use", on, improvised });
  const last = (page) => shown(page, card).locator(`section[data-creature="${on.at(-1)}"]`);
  const words = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();
  const settled = (page) => shown(page, card).getAttribute("data-state");
  for (const page of [gm, player]) await expect.poll(() => settled(page), PATIENT).toBe("applied");

  expect(await words(last(gm))).toBe("15 Extra Reflex save: failure Takes 10 damage: 30 → 20 hp.");
  expect(await words(shown(gm, card).locator(".tally"))).toMatch(
    /80 targets 10 Damage: 2d6 fire 80 × Reflex save: failure$/,
  );
  expect(await words(shown(player, card).locator(".tally"))).toMatch(/79 cibles 10 .* 79 × /);
  await last(player).locator("summary").click();
  await expect.poll(() => last(player).locator(".line").count(), PATIENT).toBe(3);
  expect(await words(last(player))).not.toMatch(/30|20/);
  await player.screenshot({ path: "test/screenshots/crowd-fr.png" });

  await last(gm).locator("summary").click();
  await last(gm).locator('[data-card-action="overrule"]').click();
  await expect.poll(() => words(last(gm)), PATIENT).toMatch(/overruled by the GM.*Takes 5 damage/);
  await expect.poll(() => tallyOf(gm, on.at(-1)), PATIENT).toBe(5);
  await gm.screenshot({ path: "test/screenshots/crowd-en.png" });

  await table.restart();
  await shown(gm, card).locator('[data-card-action="undo"]').click();
  await expect.poll(() => Promise.all([on[0], on.at(-1)].map((id) => tallyOf(gm, id))), PATIENT).toEqual([0, 0]);
  expect(await table.problems()).toEqual([]);
});

test("rows tell every condition, keep saves apart from spell resistance, and the tally counts both", async () => {
  const gm = await table.join("Gamemaster");
  const on = await muster(gm, 12);
  await gm.evaluate(async (on) => {
    CONFIG.Dice.randomUniform = () => 0.26;
    for (const [id, amount] of [
      [on[0], 40],
      [on[1], 2],
    ])
      await fromUuidSync(id).update({ "system.traits.sr": { kind: "spellResistance", amount } });
  }, on);
  const effects = [{ kind: "condition", id: "paralyzed", duration: "1 round" }];
  const improvised = { nature: "spell", casterLevel: 5, resistible: true, save: { type: "will", dc: 18 }, effects };
  const { card } = await submit(gm, { kind: "use", on, improvised });
  const words = async (selector) => (await shown(gm, card).locator(selector).innerText()).replace(/\s+/g, " ").trim();
  await expect.poll(() => shown(gm, card).getAttribute("data-state"), PATIENT).toBe("applied");
  expect(await words(`[data-creature="${on[0]}"]`)).toMatch(/^Extra Spell resistance.*not overcome/);
  expect(await words(`[data-creature="${on[1]}"]`)).toMatch(/^15 Extra Will save: failure Paraly.*Helpless/);
  expect(await words(".tally")).toMatch(/12 targets 11 × Will save: failure 1 × Spell .* 1 × Spell /);
  await gm.screenshot({ path: "test/screenshots/crowd-resisted-en.png" });
});
