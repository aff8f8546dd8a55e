import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { MIRE_STALKER } from "../statblock/blocks.ts";
import { idOf, lastCard, stateOf, token, use } from "../support/play.ts";
import { quiet } from "./faults.ts";
import { loadDice, openTable, screenshot } from "../support/table.ts";

const [MACRO] = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
const WITHER = { a: { nature: "su", effects: [{ kind: "wither", percent: 25 }] } };

let table;
let gm: Page;
let player: Page;
let [fighter, wizard] = ["", ""];

beforeAll(async () => {
  table = await openTable({ modules: ["examples/blight"] });
  gm = await table.join("Gamemaster");
  player = await table.join("Player 1", { lang: "fr" });
  [fighter, wizard] = [await idOf(gm, "Fighter"), await idOf(gm, "Wizard")];
});
afterAll(() => table?.close());

const give = (id: string, name: string, system: object) =>
  gm.evaluate(
    ([id, item]) =>
      fromUuidSync(id)
        .createEmbeddedDocuments("Item", [item])
        .then(([made]) => made.id),
    [id, { name, type: "ability", system }],
  );
const undoLast = () => gm.evaluate(() => game.arbiter.undo(game.messages.contents.at(-1).id));
const cardText = (page: Page) => expect.poll(() => lastCard(page).innerText(), { timeout: 30_000 });

test("the API has these members, and the manual names each", async () => {
  const members = await gm.evaluate(() => Object.keys(game.arbiter).sort());
  expect({ members, fields: await gm.evaluate(() => Object.keys(game.arbiter.fields).sort()) }).toMatchSnapshot();
  const manual = readFileSync("docs/api.md", "utf8");
  expect(members.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});

test("the example module adds an effect, a damage type and a condition, which a player reads in French", async () => {
  await give(wizard, "Wither", { actions: WITHER });
  await use(player, wizard, "wither", [fighter]);
  expect(await stateOf(gm, fighter)).toMatchObject({ hp: 45, statuses: ["withered"] });
  await cardText(player).toMatch(/15 \(flétrissure\)[^]*Flétri/);
  expect(await player.evaluate("CONFIG.statusEffects.withered.name")).toBe("Flétri");
  await undoLast();
  expect(await stateOf(gm, fighter)).toMatchObject({ hp: 60, statuses: [] });
});

test("its phrase gives an imported creature its trait, and its hook then spares it, with a reason", async () => {
  const text = MIRE_STALKER.replace(/(Special Qualities:\s*)/, "$1Blight ward +2, ");
  const warded = await gm.evaluate(async (text) => (await game.arbiter.importStatBlock(text))[0].uuid, text);
  const wards = await gm.evaluate((id) => game.arbiter.traitsOf(fromUuidSync(id).figures, "blightWard"), warded);
  expect(wards).toEqual([{ kind: "blightWard", bonus: 2 }]);
  const before = await stateOf(gm, warded);
  await use(gm, wizard, "wither", [warded]);
  await cardText(gm).toContain("Blight ward: the step “wither” is passed over.");
  expect(await stateOf(gm, warded)).toEqual(before);
});

test("a hook adjusts an attack or refuses it, and one that throws changes nothing", async () => {
  await gm.evaluate(() => {
    globalThis.hook = Hooks.on("arbiter.beforeStep", (event) => {
      if (event.step !== "attack" || event.stage !== "reach") return;
      event.grant("Lucky charm", "user", [{ kind: "modifier", to: "attack", value: 30 }]);
      throw new Error("a careless module");
    });
  });
  const stalker = await idOf(gm, "Moon Stalker");
  await loadDice(gm, [[20, 2]]);
  await use(gm, fighter, "silveredGreatsword", [stalker]);
  await cardText(gm).toMatch(/Lucky charm: \+30[^]*Hit/);
  expect((await table.problems()).every((problem) => problem.includes("a careless module"))).toBe(true);
  await undoLast();
  await gm.evaluate(() => {
    Hooks.off("arbiter.beforeStep", globalThis.hook);
    globalThis.hook = Hooks.on("arbiter.afterStep", (event) => event.stage === "allow" && event.stop("Truce"));
  });
  const reply = await use(player, fighter, "greatsword", [stalker]);
  expect(await gm.evaluate((message) => game.arbiter.say(message), reply.message)).toBe("Truce stops it.");
  await gm.evaluate(() => Hooks.off("arbiter.afterStep", globalThis.hook));
});

test("an effect that throws is taken back, and the rest of the action lands", async () => {
  await gm.evaluate(() =>
    game.arbiter.registerEffect({
      kind: "faulty",
      name: "Faulty",
      order: 1,
      land({ land }) {
        land([{ kind: "condition", id: "prone" }]);
        throw new Error("a broken module");
      },
    }),
  );
  await give(wizard, "Zap", {
    actions: { a: { nature: "su", effects: [{ kind: "faulty" }, { kind: "damage", amount: 4, type: "fire" }] } },
  });
  await use(gm, wizard, "zap", [fighter]);
  expect(await stateOf(gm, fighter)).toMatchObject({ hp: 56, statuses: [] });
  await cardText(gm).toContain("A module’s rule (Faulty) failed and was left out.");
  expect(await table.problems()).toEqual([expect.stringContaining("a broken module")]);
  await undoLast();
});

test("conditions and healing are applied by the GM alone", async () => {
  const apply = (page: Page) =>
    page.evaluate((id) => game.arbiter.applyCondition([fromUuidSync(id)], "shaken", { duration: "1 round" }), fighter);
  expect((await apply(player)).status).toBe("refused");
  await apply(gm);
  await gm.evaluate((id) => game.arbiter.applyDamage([id], 9).then(() => game.arbiter.applyHealing([id], 4)), fighter);
  expect(await stateOf(gm, fighter)).toMatchObject({ hp: 55, statuses: ["shaken"] });
  await player.evaluate((id) => game.arbiter.removeCondition([id], "shaken"), fighter);
  expect((await stateOf(gm, fighter)).statuses).toEqual([]);
});

test("links in a text roll a save for the reader, and land damage for the GM", async () => {
  const content = "<p>@Save[Reflex DC 15] or @Damage[6 fire] and @Condition[prone]{fall}. @Save[luck 3]</p>";
  await gm.evaluate((content) => ChatMessage.create({ content }).then(() => undefined), content);
  const links = (page: Page) => page.locator(".arbiter-link");
  await expect
    .poll(() => links(player).allInnerTexts())
    .toEqual(["Jet de Réflexes, DD 15", "6 (feu)", "fall", "@Save[luck 3]"]);
  expect(await links(gm).last().getAttribute("title")).toBe("“luck” is not one of: Fortitude, Reflex, Will.");
  await screenshot(player, "links-fr");
  await token(player, "Magicien").click();
  await links(player).first().click();
  await cardText(gm).toContain("Reflex save");
  await token(gm, "Wizard").click();
  await links(gm).nth(1).click();
  await expect.poll(async () => (await stateOf(gm, wizard)).hp, { timeout: 30_000 }).toBe(36 - 6);
});

test("a link acts once for a double click or a held key", async () => {
  const link = gm.locator(".arbiter-link").nth(1);
  const hp = async () => (await stateOf(gm, wizard)).hp;
  const before = await hp();
  await link.dblclick();
  for (const key of ["Enter", "Space"]) {
    await link.focus();
    for (let held = 0; held < 3; held++) await gm.keyboard.down(key);
    await gm.keyboard.up(key);
  }
  await quiet(gm);
  expect(await hp()).toBe(before - 3 * 6);
});

test("a link in either language is understood by readers of both", async () => {
  const content = "<p>@Save[fortitude 15] @Save[vigueur 15] @Check[strength 12] @Damage[3 feu]</p>";
  const id = await gm.evaluate((content) => ChatMessage.create({ content }).then(({ id }) => id), content);
  const links = (page: Page) => page.locator(`[data-message-id="${id}"] a.arbiter-link`).allInnerTexts();
  await expect
    .poll(() => links(gm))
    .toEqual(["Fortitude save, DC 15", "Fortitude save, DC 15", expect.stringMatching(/^Str/), "3 fire"]);
  await expect
    .poll(() => links(player))
    .toEqual(["Jet de Vigueur, DD 15", "Jet de Vigueur, DD 15", expect.stringMatching(/For/), "3 (feu)"]);
});

test("an author's slips are named, and change nothing", async () => {
  const said = await gm.evaluate(async (id) => {
    const { applyDamage, importStatBlock, registerEffect, say, useAction, undo } = game.arbiter;
    const thrown = async (work) =>
      Promise.resolve()
        .then(work)
        .catch(({ message }) => message);
    const single = await applyDamage(fromUuidSync(id), 1);
    await undo(single.card);
    return [
      single.status,
      say((await applyDamage([id], 1, { type: "frie" })).message),
      say((await useAction(id, "juggle")).message),
      await thrown(() => registerEffect({ kind: "idle", name: "Idle" })),
      await thrown(() => importStatBlock("hello")),
    ];
  }, fighter);
  expect(said).toEqual([
    "applied",
    expect.stringMatching(/frie.*fire/),
    "Fighter has no such action.",
    expect.stringMatching(/^land\b[^{]+$/),
    expect.stringMatching(/^[^{]*stat block/),
  ]);
});

test("the manual's macro runs, and a hook can stop an intent", async () => {
  await token(gm, "Fighter").click();
  await token(gm, "Moon Stalker").click({ button: "right" });
  await gm.evaluate(`(async () => { ${MACRO} })()`);
  const latest = () =>
    gm.evaluate(() =>
      game.messages.contents.slice(-2).map(({ card }) => [game.arbiter.say(card.resolution.title), card.state]),
    );
  expect(await latest()).toEqual([
    ["Greatsword", "applied"],
    ["Trap", "undone"],
  ]);
  await gm.evaluate(() => void Hooks.on("arbiter.preIntent", () => false));
  expect(await gm.evaluate((id) => game.arbiter.applyDamage([id], 1), fighter)).toEqual({
    status: "refused",
    message: { key: "Module.cancelled" },
  });
});

test("without its module, an item keeps its data and says why it does nothing", async () => {
  await table.restart({ modules: [] });
  const kept = await gm.evaluate((id) => {
    const actor = fromUuidSync(id);
    return [
      actor.items.getName("Wither")._source.system.actions,
      actor.problems.map((each) => game.arbiter.say(each))[0],
    ];
  }, wizard);
  expect(kept).toEqual([WITHER, expect.stringContaining("no kind of piece called “wither”")]);
  expect(await table.problems()).toEqual([]);
});
