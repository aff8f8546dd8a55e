import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { lastCard, settled, token, use } from "../support/play.ts";
import { loadDice, type OpenTable, openTable, screenshot } from "../support/table.ts";

const PATIENT = { timeout: 30_000 };
let table: OpenTable;
let gm;

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("Gamemaster");
}, 120_000);
afterEach(async () => expect(await table.problems()).toEqual([]));
afterAll(() => table.close());

/** A new scene with a player's Scout and, 15 feet east, an Orc. Gives their creature ids. */
async function stage(scene: object, scoutToken: object = {}): Promise<[string, string]> {
  const ids = await gm.evaluate(
    async ([sceneData, scoutToken]) => {
      await Actor.deleteDocuments(game.actors.filter(({ name }) => name === "Scout").map(({ id }) => id));
      const system = { hitDice: 2, hitPoints: 90 };
      const scout = await Actor.create({ name: "Scout", type: "character", system, ownership: { default: 3 } });
      const orc = await Actor.create({ name: "Orc", type: "npc", system });
      const gear = await game.packs.get("arbiter.dnd35-equipment").getDocuments();
      const items = gear.filter((item) => ["torch", "longbow", "bullseyeLantern"].includes(item.system.key));
      await scout.createEmbeddedDocuments(
        "Item",
        items.map((item) => ({ ...item.toObject(), system: { ...item.toObject().system, active: true } })),
      );
      const place = async (actor, data) => (await actor.getTokenDocument(data)).toObject();
      const tokens = [await place(scout, { x: 400, y: 500, ...scoutToken }), await place(orc, { x: 700, y: 500 })];
      const made = await Scene.create({ name: "Cave", width: 1600, height: 1100, padding: 0, tokens, ...sceneData });
      await made.activate();
      return ["Scout", "Orc"].map((name) => made.tokens.getName(name).actor.uuid);
    },
    [scene, scoutToken],
  );
  await settled(gm);
  return ids;
}

const moveOrc = (x: number) =>
  gm.evaluate(
    (x) =>
      canvas.scene.tokens
        .getName("Orc")
        .update({ x })
        .then(() => undefined),
    x,
  );
const setTraits = (id: string, traits: object[]) =>
  gm.evaluate(
    ([id, traits]) =>
      fromUuidSync(id)
        .update({ system: { traits: _replace(Object.fromEntries(traits.map((each, index) => [`t${index}`, each]))) } })
        .then(() => undefined),
    [id, traits],
  );
const tick = (id: string, status: string) =>
  gm.evaluate(
    ([id, status]) =>
      fromUuidSync(id)
        .toggleStatusEffect(status)
        .then(() => undefined),
    [id, status],
  );
const shows = (page, count: number) => expect.poll(() => token(page, "Orc").count(), PATIENT).toBe(count);

/** The miss chance that a shot at the Orc would meet. */
async function missChance(scout: string, orc: string): Promise<number> {
  await loadDice(gm, [
    [20, 19],
    [100, 1],
  ]);
  await use(gm, scout, "longbow", [orc]);
  return gm.evaluate(
    () =>
      game.messages.contents.at(-1).card.resolution.reasons.find(({ message }) => message.params?.percent)?.message
        .params.percent ?? 0,
  );
}

test.each(["en", "fr"])(
  "35-ATK-4: a lit torch shows a foe in the dark and changes the miss chance (%s)",
  async (lang) => {
    const [scout, orc] = await stage({ environment: { darknessLevel: 1 } });
    const player = await table.join("Player 1", { lang });
    await token(player, "Scout").waitFor();
    await shows(player, 0);
    expect(await missChance(scout, orc)).toBe(50);
    await expect
      .poll(() => lastCard(player).innerText(), PATIENT)
      .toContain(lang === "en" ? "Neither seen nor located" : "Ni vu ni localisé");

    await token(player, "Scout").dblclick();
    await player.locator('[data-action="use"][data-feature-key="torch"]:visible').first().click();
    await shows(player, 1);
    expect(
      await player.locator("circle.light").evaluateAll((all) => all.map((each) => each.getAttribute("r"))),
    ).toEqual(["800", "400"]);
    await screenshot(player, `senses-sheet-${lang}`);
    await player.keyboard.press("Escape");
    expect(await missChance(scout, orc)).toBe(0);
    await moveOrc(1100);
    expect(await missChance(scout, orc)).toBe(20);
    await screenshot(player, `senses-torch-${lang}`);

    await gm.click('[data-command="advance-hour"]');
    await shows(player, 0);
    expect(await player.locator(".light").count()).toBe(0);
    await player.close();
  },
  180_000,
);

test("35-DARK-1, 35-AM-2: vision and detection modes follow the creature, and the GM's own are kept", async () => {
  const own = { sight: { enabled: true, range: 10 }, detectionModes: { blindsense: { enabled: true, range: 2 } } };
  const [scout, orc] = await stage({ environment: { darknessLevel: 1 } }, own);
  const player = await table.join("Player 1");
  const vision = () =>
    player.evaluate(() => {
      const { sight, detectionModes, _source } = canvas.scene.tokens.getName("Scout");
      const ranges = Object.fromEntries(Object.entries(detectionModes).map(([id, { range }]) => [id, range]));
      return { range: sight.range, mode: sight.visionMode, stored: _source.sight.range, ...ranges };
    });
  await shows(player, 0);
  await setTraits(orc, [{ kind: "light", dim: 5 }]);
  await shows(player, 1);
  await setTraits(orc, []);
  await shows(player, 0);
  await setTraits(scout, [
    { kind: "sense", sense: "darkvision", feet: 60 },
    { kind: "sense", sense: "blindsense", feet: 30 },
  ]);
  await shows(player, 1);
  expect(await vision()).toMatchObject({ range: 60, mode: "darkvision", stored: 10, basicSight: 60, blindsense: 2 });

  await tick(orc, "invisible");
  await shows(player, 0);
  await setTraits(scout, [{ kind: "sense", sense: "tremorsense", feet: 30 }]);
  await shows(player, 1);
  expect(await vision()).toMatchObject({ range: 10, mode: "basic", feelTremor: 30 });
  await tick(orc, "invisible");
  await tick(orc, "ethereal");
  await setTraits(scout, [
    { kind: "sense", sense: "tremorsense", feet: 30 },
    { kind: "sense", sense: "darkvision", feet: 60 },
  ]);
  await expect.poll(async () => (await vision()).range, PATIENT).toBe(60);
  await shows(player, 0);
  await setTraits(scout, [{ kind: "sense", sense: "truesight", feet: 120, nature: "spell" }]);
  await shows(player, 1);
  await tick(scout, "antimagic");
  await shows(player, 0);
  expect(await vision()).not.toHaveProperty("seeAll");
  await player.close();
}, 180_000);

test("35-INV-5, 35-INV-7: a miss gives nothing away, and a located foe appears until it moves", async () => {
  const [scout, orc] = await stage({});
  const player = await table.join("Player 1", { lang: "fr" });
  await shows(player, 1);
  await tick(orc, "invisible");
  await shows(player, 0);
  const cards: string[] = [];
  for (const east of [2, 3]) {
    await loadDice(gm, [[20, 2]]);
    await use(player, scout, "attackSquare", [], { inputs: { east } });
    await expect
      .poll(
        () =>
          lastCard(player)
            .getAttribute("class")
            .then(() => player.evaluate(() => game.messages.contents.at(-1).card.intent.choices?.inputs.east)),
        PATIENT,
      )
      .toBe(east);
    await expect.poll(() => lastCard(player).innerText(), PATIENT).toContain("ne rencontre rien");
    cards.push(await lastCard(player).innerText());
  }
  expect(cards[1]).toBe(cards[0]);
  expect(await lastCard(gm).innerText()).toContain("Orc");

  await gm.evaluate(
    (id) =>
      fromUuidSync(id)
        .update({ system: { skills: { listen: 5 } } })
        .then(() => undefined),
    scout,
  );
  await loadDice(gm, [[20, 18]]);
  await use(player, scout, "listenUnseen", []);
  await shows(player, 1);
  await expect.poll(() => lastCard(player).innerText(), PATIENT).toContain("Localise quelque chose à l’est");
  await screenshot(player, "senses-listen-fr");
  await screenshot(gm, "senses-listen-gm");
  await moveOrc(800);
  await shows(player, 0);
  await player.close();
}, 180_000);

test("35-LOW-1, 35-LOW-2: the scene's own light counts, the GM can overrule it, and wider radii can be drawn", async () => {
  const [scout, orc] = await stage({}, { rotation: 270 });
  const update = (data: object) => gm.evaluate((data) => canvas.scene.update(data).then(() => undefined), data);
  expect(await missChance(scout, orc)).toBe(0);
  await update({ environment: { darknessLevel: 0.5 } });
  expect(await missChance(scout, orc)).toBe(20);
  await update({ environment: { darknessLevel: 1, globalLight: { enabled: true, bright: true } } });
  expect(await missChance(scout, orc)).toBe(0);

  await gm.click('[data-sidebar-tab="settings"]');
  await gm.click('[data-key="arbiter.sceneLight"] button');
  await gm.selectOption(`#arbiter-scene-light select[name="${await gm.evaluate(() => canvas.scene.id)}"]`, "dark");
  await expect.poll(() => gm.evaluate(() => canvas.scene.getFlag("arbiter", "light")), PATIENT).toBe("dark");
  await screenshot(gm, "senses-scene-light");
  expect(await missChance(scout, orc)).toBe(50);
  await use(gm, scout, "bullseyeLantern", []);
  expect(await missChance(scout, orc)).toBe(0);
  await use(gm, scout, "bullseyeLantern", []);
  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Scout")
      .update({ light: { dim: 10, bright: 5 } })
      .then(() => undefined),
  );
  expect(await missChance(scout, orc)).toBe(50);
  await setTraits(scout, [{ kind: "sense", sense: "lowLight" }]);
  expect(await missChance(scout, orc)).toBe(20);

  await gm.evaluate(() => game.settings.set("arbiter", "lowLightDisplay", true).then(() => undefined));
  const player = await table.join("Player 1");
  const drawn = (page) => page.locator("circle.light").first().getAttribute("r");
  await expect.poll(() => drawn(player), PATIENT).toBe("400");
  await setTraits(scout, []);
  await expect.poll(() => drawn(player), PATIENT).toBe("200");
}, 180_000);
