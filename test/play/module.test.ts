import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { idOf, stateOf, use } from "../support/play.ts";
import { openTable } from "../support/table.ts";

const [MACRO, MODULE] = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

test("the manual's module adds a kind of effect, and an item that uses it keeps its data without the module", async () => {
  const table = await openTable();
  try {
    const gm = await table.join("Gamemaster");
    const [fighter, wizard] = [await idOf(gm, "Fighter"), await idOf(gm, "Wizard")];
    await gm.evaluate(`${MODULE}; void Hooks.callAll("arbiter.init", arbiter)`);
    const actions = { a: { nature: "su", effects: [{ kind: "wither", percent: 25 }] } };
    const item = { name: "Wither", type: "ability", system: { actions } };
    await gm.evaluate(
      ([id, item]) =>
        fromUuidSync(id)
          .createEmbeddedDocuments("Item", [item])
          .then(() => undefined),
      [wizard, item],
    );
    await use(gm, wizard, "wither", [fighter]);
    expect((await stateOf(gm, fighter)).hp).toBe(45);

    await table.restart();
    const kept = await gm.evaluate((id) => {
      const actor = fromUuidSync(id);
      return [actor.items.getName("Wither")._source.system.actions, actor.problems.map((each) => arbiter.say(each))];
    }, wizard);
    expect(kept).toEqual([actions, [expect.stringContaining("no kind of piece called “wither”")]]);
    expect(await table.problems()).toEqual([]);
  } finally {
    await table.close();
  }
});

test("the manual's macro runs, and a hook can stop an intent", async () => {
  const table = await openTable();
  try {
    const gm = await table.join("Gamemaster");
    await gm.click('[data-token-name="Fighter"]');
    await gm.click('[data-token-name="Moon Stalker"]', { button: "right" });
    const titles = () => gm.evaluate(() => game.messages.map(({ card }) => arbiter.say(card.resolution.title)));
    await gm.evaluate(`(async () => { ${MACRO} })()`);
    expect(await titles()).toEqual(["Greatsword", "Trap"]);
    await gm.evaluate(() => void Hooks.on("arbiter.preIntent", (intent) => intent.improvised === undefined));
    await gm.evaluate(`(async () => { ${MACRO} })()`);
    expect(await titles()).toEqual(["Greatsword", "Trap", "Greatsword"]);
  } finally {
    await table.close();
  }
});
