import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { actor, closeWindows, open, textOf } from "../sheets/support.ts";
import { idOf, setOption, token, use } from "../support/play.ts";
import { openTable } from "../support/table.ts";
import * as faults from "./faults.ts";

const { acid, cardOf, change, join, PATIENT, place, quiet, remove, request, SAVE } = faults;
const { shown, submit, swing, tallyOf, tokenOf } = faults;

let table, gm, player, fighter, psion, wizard, stalker, hulk;

beforeAll(async () => {
  table = await openTable();
  [gm, player] = await Promise.all([join(table, "Gamemaster"), join(table, "Player 1")]);
  const names = ["Fighter", "Psion", "Wizard", "Moon Stalker", "Moss Hulk"];
  [fighter, psion, wizard, stalker, hulk] = await Promise.all(names.map((name) => idOf(gm, name)));
  await change(gm, fighter, { "system.hitPoints": 200 });
});
afterEach(async () => {
  await Promise.all([gm, player].map(closeWindows));
  expect(await table.problems()).toEqual([]);
});
afterAll(() => table.close());

let serial = 0;
const nextId = () => `request${String(++serial).padStart(9, "0")}`;
const asIntent = (intent, more = {}) => ({
  ...{ type: "intent", id: nextId(), intent, sceneId: null },
  ...{ tokens: [], audience: { whisper: [], blind: false }, ...more },
});
const everything = () =>
  gm.evaluate(() =>
    JSON.stringify([game.actors, game.scenes, game.messages].map((all) => all.map((each) => each.toObject()))),
  );

/** Straight onto the system's socket, past the checks of the player's own client. Gives the referee's words. */
const emit = (wanted, extras = {}) =>
  player.evaluate(
    ([ticket, request, extras]) =>
      new Promise((resolve) => {
        game.socket.on("system.arbiter", ({ reply, ...packet }) => {
          if (packet.ticket === ticket) resolve(reply.message ? arbiter.say(reply.message) : reply.status);
        });
        game.socket.emit("system.arbiter", { ticket, request: JSON.parse(request), ...extras });
      }),
    [nextId(), JSON.stringify(wanted), extras],
  );

/** All the words of the page, with those of its tooltips and labels, and the values of its bars and inputs. */
const screenOf = (page, selector = "body") =>
  page.evaluate((selector) => {
    const roots = [...document.querySelectorAll(selector)];
    const attributes = roots.flatMap((root) => [...root.querySelectorAll("*")]).flatMap((each) => [...each.attributes]);
    const told = attributes.filter(({ name }) =>
      /^(data-(tooltip|value|max|token-name|name)|aria-label|title|alt|value)/.test(name),
    );
    return [...roots.map((root) => root.textContent), ...told.map(({ value }) => value)].join("\n");
  }, selector);

describe("a player's request", () => {
  test("is refused for a creature that they do not own, whatever it asks and whoever it says it is from", async () => {
    const bite = await gm.evaluate((id) => fromUuidSync(id).items.getName("Bite").id, stalker);
    const sword = await gm.evaluate((id) => fromUuidSync(id).items.getName("Greatsword").uuid, fighter);
    const { card } = await submit(gm, { kind: "use", on: [stalker], improvised: acid(1) });
    const intents = [
      { kind: "use", by: stalker, on: [fighter], feature: bite },
      { kind: "use", on: [fighter], feature: bite },
      { kind: "check", by: stalker, figure: "save.will" },
      { kind: "adjust", by: stalker, pool: "hp", value: 1 },
      { kind: "end", on: [fighter, stalker], name: "prone" },
      { kind: "rest", on: [fighter, stalker], rest: "night" },
      { kind: "give", by: stalker, on: [fighter], coins: { gp: 1 } },
      { kind: "give", on: [fighter], coins: { gp: 1 } },
      { kind: "give", by: psion, on: [psion], goods: [{ item: sword, to: psion, quantity: 1 }] },
      { kind: "award", on: [fighter], foes: [], bonus: 1000 },
      { kind: "partyCheck", on: [stalker], figure: "save.will" },
      { kind: "move", by: fighter, to: { x: 0, y: 0 } },
      { kind: "turn", by: fighter },
      { kind: "fight", on: [stalker], event: "start" },
      { kind: "zone", centre: { x: 0, y: 0 }, radius: 5, conditions: [] },
    ];
    const decision = { key: "any", value: 0 };
    const aboutCard = [
      { type: "undo" },
      { type: "apply" },
      { type: "reroll" },
      { type: "roll" },
      { type: "retarget", on: [] },
      { type: "overrule", decision },
      { type: "answer", decision },
    ];
    const before = await everything();
    for (const wanted of [...intents.map((each) => asIntent(each)), ...aboutCard.map((each) => ({ ...each, card }))])
      expect(await emit(wanted, { userId: "gamemaster000001" }), JSON.stringify(wanted)).toContain("You may not");
    expect(await everything()).toBe(before);
  });

  test("is refused if it carries its own result", async () => {
    const blow = await swing(player, fighter, stalker);
    const bite = await gm.evaluate((id) => fromUuidSync(id).items.getName("Bite").id, stalker);
    const dice = [{ of: stalker, purpose: "attack", sides: 20, face: 20 }];
    const changes = [{ op: "count", creature: stalker, counter: "damage", by: 99 }];
    await setOption(gm, "playerSaves", "player");
    const { card } = await submit(gm, { kind: "use", on: [fighter], improvised: SAVE });
    await setOption(gm, "playerSaves", "automatic");
    const before = await everything();
    for (const [name, value] of Object.entries({ dice, changes, resolution: { changes }, overrules: [] })) {
      expect(await emit(asIntent({ ...blow, [name]: value }))).toContain(`intent.${name}`);
      expect(await emit(asIntent(blow, { [name]: value }))).toContain(name);
    }
    for (const more of [{ improvised: acid(99) }, { unrestricted: true }, { passive: {} }])
      expect(await emit(asIntent({ ...blow, ...more }))).toContain("You may not");
    expect(await emit(asIntent({ ...blow, feature: bite, choices: { lender: stalker } }))).not.toBe("applied");
    expect(await emit({ type: "roll", card, faces: [20] })).toContain("You may not");
    expect(await everything()).toBe(before);
  });

  test("cannot be kept from the GM", async () => {
    const audience = { whisper: ["player0000000001"], blind: false };
    const { card } = await request(player, asIntent(await swing(player, fighter, stalker), { audience }));
    expect(await gm.evaluate((id) => game.messages.get(id).whisper, card)).toContain("gamemaster000002");
  });

  test("is refused past the limits of size and nesting, by its own client and by the referee", async () => {
    const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 0);
    const use = (improvised) => asIntent({ kind: "use", on: [], improvised });
    const before = await everything();
    for (const [improvised, words] of [
      ["x".repeat(1_000_001), "too large: the limit is 1000000 characters"],
      [nested(39), "nested too deeply: the limit is 40 levels"],
      ["x".repeat(990_000), "You may not"],
      [nested(38), "You may not"],
    ]) {
      expect(await emit(use(improvised))).toContain(words);
      const own = await player.evaluate(
        async (text) => arbiter.say((await arbiter.request(JSON.parse(text))).message),
        JSON.stringify(use(improvised)),
      );
      expect(own).toContain(words);
    }
    // The table itself passes on nothing that a client could choke on, and the referee ignores what is no request.
    await player.evaluate((text) => game.socket.emit("system.arbiter", JSON.parse(text)), JSON.stringify(nested(101)));
    await player.evaluate(() =>
      [null, 7, "x", [], { ticket: {}, request: {} }, { claim: 1e99 }].forEach((each) =>
        game.socket.emit("system.arbiter", each),
      ),
    );
    await quiet(player);
    expect(await table.problems()).toEqual([expect.stringContaining("nested more than 100 levels deep")]);
    expect(await everything()).toBe(before);
  });
});

describe("a forged card", () => {
  async function forge(edit, _id = nextId()) {
    const real = await cardOf(gm, (await submit(player, { kind: "check", by: fighter, figure: "save.will" })).card);
    const data = { _id, type: "card", content: "<p>Plain</p>", system: { card: { ...real, ...edit(real) } } };
    await player.evaluate(async (each) => void (await ChatMessage.create(each, { keepId: true })), data);
    await gm.locator(`[data-message-id="${_id}"]`).waitFor();
    return _id;
  }
  const harm = (by) => [{ op: "count", creature: hulk, counter: "damage", by }];

  test("says whose it is, and neither its pending commit nor its undo touches another's creature", async () => {
    const card = await forge(() => ({ applied: harm(-9), commit: { id: "forged", changes: harm(9) } }));
    expect(await shown(gm, card).innerText()).toContain("Written by Player 1, not by the GM.");
    expect((await request(player, { type: "undo", card })).status).toBe("undone");
    expect(await tallyOf(gm, hulk)).toBe(0);
  });

  test("is not accepted with an action that the player may not take, or with a die that cannot be rolled", async () => {
    const inline = await forge(() => ({
      state: "waiting",
      intent: { kind: "use", by: fighter, on: [hulk], improvised: acid(9) },
    }));
    expect((await request(gm, { type: "apply", card: inline })).message.key).toBe("Referee.notAllowed");
    const dice = [{ of: fighter, purpose: "save", sides: 20, face: 99 }];
    const loaded = await forge(({ resolution }) => ({ state: "waiting", resolution: { ...resolution, dice } }));
    expect((await request(gm, { type: "apply", card: loaded })).message.key).toBe("Referee.noSuchCard");
  });

  test("that makes no sense shows as a plain message, and holds up no other card", async () => {
    const { card } = await submit(gm, { kind: "use", on: [hulk], improvised: acid(2) });
    const nonsense = [
      { packedJson: "null" },
      { applied: 7 },
      { cast: null },
      { commit: { changes: "all" } },
      { applied: [{ op: "start", creature: fighter }] },
    ];
    for (const edit of [
      ...nonsense.map((each) => () => each),
      ({ resolution }) => ({ resolution: { ...resolution, title: { list: 1 } } }),
    ])
      expect(await gm.locator(`[data-message-id="${await forge(edit)}"] .message-content`).innerText()).toBe("Plain");
    expect([(await request(gm, { type: "undo", card })).status, await tallyOf(gm, hulk)]).toEqual(["undone", 0]);
  });

  test("does not stand in for a request of the GM's that has its id", async () => {
    const id = await forge(() => ({}));
    await request(gm, asIntent({ kind: "use", on: [hulk], improvised: acid(2) }, { id }));
    expect(await tallyOf(gm, hulk)).toBe(2);
  });
});

describe("a player's screen", () => {
  test("shows no monster's hit points, DR, SR, resistance or AC, on a card, a bar, the tracker or a sheet", async () => {
    const traits = {
      dr: { kind: "damageReduction", amount: 613, bypass: [["silver"]] },
      sr: { kind: "spellResistance", amount: 727 },
      fire: { kind: "energyResistance", type: "fire", amount: 839 },
      hide: { kind: "modifier", to: "ac", value: -541, type: "luck" },
    };
    await change(gm, stalker, { system: { hitPoints: 49_000, traits }, ownership: { default: 1 } });
    const SECRETS = [/\b49\d\d\d\b/, /\b613\b/, /\b727\b/, /\b839\b/, /−5[234]\d\b/];
    await submit(player, await swing(player, fighter, stalker));
    await use(player, wizard, "magicMissile", [stalker]);
    const effects = [
      { kind: "damage", amount: 9, type: "fire" },
      { kind: "damage", amount: 9, type: "acid" },
      { kind: "heal", amount: 2 },
      { kind: "tempHp", amount: 3 },
    ];
    await submit(gm, { kind: "use", on: [stalker], improvised: { nature: "su", effects } });
    const { card } = await submit(gm, { kind: "adjust", by: stalker, pool: "hp", value: -4, relative: true });
    await quiet(player);
    await shown(gm, card).waitFor();
    await shown(player, (await submit(player, { kind: "check", by: fighter, figure: "save.will" })).card).waitFor();
    await token(player, "Moon Stalker").hover();
    await open(player, actor("Moon Stalker"));
    await open(player, `${actor("Moon Stalker")}.items.getName("Bite")`);
    const [gms, players] = [await screenOf(gm), await screenOf(player)];
    expect(SECRETS.filter((secret) => !secret.test(gms))).toEqual([]);
    expect(SECRETS.filter((secret) => secret.test(players))).toEqual([]);
  });

  test("shows no hidden token, though it is in the fight, in the way of a spell, and named in a refusal", async () => {
    const [lurker] = await place(gm, "Moss Hulk", 1, { x: 5, y: 7, name: "Lurker" });
    await gm.evaluate(async (id) => {
      const { id: tokenId, actorId, parent } = fromUuidSync(id);
      await game.combats.contents[0].createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: parent.id }]);
    }, tokenOf(lurker));
    await expect.poll(() => screenOf(player, "[data-combatant-id]"), PATIENT).toContain("Lurker");
    await change(gm, tokenOf(lurker), { hidden: true });
    const burst = {
      nature: "su",
      area: { shape: "burst", feet: 10 },
      range: { type: "personal" },
      effects: acid(1).effects,
    };
    const feature = await gm.evaluate(
      async ([id, burst]) =>
        (
          await fromUuidSync(id).createEmbeddedDocuments("Item", [
            { name: "Nova", type: "ability", system: { actions: { burst } } },
          ])
        )[0].id,
      [wizard, burst],
    );
    await quiet(player);
    const { card } = await submit(player, { kind: "use", by: wizard, on: [], feature, aim: {} });
    expect(await tallyOf(gm, lurker)).toBe(1);
    await shown(player, card).waitFor();
    const secret = await submit(gm, { kind: "check", by: lurker, figure: "skill.hide" });
    await player.evaluate(
      async ([id, feature]) => void (await arbiter.useAction(id, feature, undefined, { configure: true })),
      [wizard, feature],
    );
    await change(gm, tokenOf(lurker), { x: 900 });
    await quiet(player);
    await change(gm, tokenOf(lurker), { x: 500 });
    await quiet(player);
    await textOf(player.locator(".arbiter-use")).toContain("Psion");
    expect(await screenOf(player, `.arbiter-use, [data-message-id="${card}"]`)).not.toMatch(/Lurker|unseen/);
    await change(gm, tokenOf(lurker), { x: 1200 });
    expect((await submit(player, await swing(player, fighter, lurker))).status).toBe("refused");
    await player.locator(".notification", { hasText: "Someone unseen" }).waitFor();
    expect(await screenOf(player)).not.toContain("Lurker");
    expect(await player.evaluate((id) => game.messages.get(id).visible, secret.card)).toBe(false);
    expect(await screenOf(gm, "[data-combatant-id]")).toContain("Lurker");
    await remove(gm, tokenOf(lurker));
  });

  test("shows nothing of a blind roll, even their own", async () => {
    await player.selectOption('[name="messageMode"]', "blind");
    await player.waitForFunction(() => game.settings.get("core", "messageMode") === "blind");
    const { card } = await submit(player, { kind: "check", by: fighter, figure: "save.will", bonus: 4000 });
    await player.selectOption('[name="messageMode"]', "public");
    await player.locator(`[data-message-id="${card}"]`).waitFor();
    await textOf(shown(gm, card)).toMatch(/40\d\d/);
    expect(await screenOf(player, `[data-message-id="${card}"]`)).not.toMatch(/40\d\d|Will/);
  });
});

test("in a game that has no borrowed powers, a player cannot name a lender to use a monster's action", async () => {
  const other = await openTable({ ruleset: "pf1" });
  onTestFinished(() => other.close());
  const page = await other.join("Player 1", { canvas: false });
  const [by, lender] = [await idOf(page, "Fighter"), await idOf(page, "Mire Brute")];
  const feature = await page.evaluate((id) => fromUuidSync(id).items.find(({ type }) => type === "weapon").id, lender);
  const reply = await submit(page, { kind: "use", by, on: [lender], feature, choices: { lender } });
  expect(reply.message?.key).toBe("Referee.notAllowed");
});
