import { describe, expect, test } from "vitest";
import { actor, closeWindows, open, run, tab, textOf, useTable } from "../sheets/support.ts";
import { MIRE_STALKER } from "../statblock/blocks.ts";
import { idOf, use } from "../support/play.ts";
import { screenshot } from "../support/table.ts";
import { acid, change, shown, submit } from "./faults.ts";

const at = useTable();

/** It breaks out of an attribute or a text area, and leaves an element that no sanitiser takes away. */
const MARKUP = `"'></textarea><b class="planted">&amp;</b>`;

describe("markup stays text", () => {
  /** Also in what the tooltips of the page would draw. */
  async function planted(): Promise<string[]> {
    return at.gm.evaluate(() => {
      const tips = [...document.querySelectorAll("[data-tooltip], [data-tooltip-html]")].map(
        ({ dataset }) =>
          Object.assign(document.createElement("template"), { innerHTML: `${dataset.tooltip} ${dataset.tooltipHtml}` })
            .content,
      );
      return [document, ...tips].flatMap((root) =>
        [...root.querySelectorAll(".planted")].map(
          (each) => each.parentElement?.outerHTML.slice(0, 200) ?? "a tooltip",
        ),
      );
    });
  }

  async function isText(window, name: string) {
    await expect
      .poll(
        () =>
          window.evaluate((root) =>
            [root.textContent, ...[...root.querySelectorAll("input, textarea")].map(({ value }) => value)].join(),
          ),
        { message: name, timeout: 20_000 },
      )
      .toContain(MARKUP);
    expect(await planted(), name).toEqual([]);
  }

  test("in every name and note, on sheets, their tooltips, dialogs, cards and the GM's windows", async () => {
    const { gm } = at;
    const [wizard, hulk] = [await idOf(gm, "Wizard"), await idOf(gm, "Moss Hulk")];
    const name = MARKUP;
    const action = {
      ...{ name, ...acid(1, { kind: "condition", id: "shaken", duration: "1 hour" }) },
      ...{
        variants: [
          { id: "a", name },
          { id: "b", name },
        ],
        inputs: [{ id: "c", name }],
      },
    };
    await gm.evaluate(
      async ([ids, name, action]) => {
        for (const actor of ids.map((id) => fromUuidSync(id))) {
          const system = {
            notes: { en: name },
            traits: { ac: { kind: "modifier", to: "ac", value: 1 } },
            actions: { action },
          };
          await actor.updateEmbeddedDocuments(
            "Item",
            actor.items.map(({ id }) => ({ _id: id, name, "system.notes.en": name })),
          );
          await actor.createEmbeddedDocuments("Item", [
            { name, type: "ability", system: { ...system, key: "marked" } },
          ]);
          await actor.createEmbeddedDocuments("ActiveEffect", [{ name, statuses: ["prone"] }]);
          await actor.update({ name, system: { statBlock: name, alignment: name, subtypes: [name] } });
        }
        await game.scenes.active.updateEmbeddedDocuments(
          "Token",
          game.scenes.active.tokens.map(({ id }) => ({ _id: id, name })),
        );
      },
      [[wizard, hulk], name, action],
    );
    const [hero, monster] = [wizard, hulk].map((id) => `fromUuidSync("${id}")`);
    const marked = `${hero}.items.find((each) => each.feature.key === "marked")`;
    const feature = await gm.evaluate(`${marked}.id`);
    const { card } = await submit(gm, { kind: "use", by: wizard, on: [hulk], feature });
    await isText(shown(gm, card), "card");

    for (const editing of [false, true]) {
      const sheet = await open(gm, hero, editing);
      for (const id of await sheet.locator("[role=tab]").evaluateAll((all) => all.map(({ dataset }) => dataset.tab))) {
        await tab(sheet, id);
        await isText(sheet, id);
      }
      for (const each of [monster, marked]) await isText(await open(gm, each, editing), each);
      if (!editing) await screenshot(gm, "markup");
      await closeWindows(gm);
    }

    const opens = async (sheet, selector, window) => {
      await sheet.locator(selector).first().dispatchEvent("click");
      await isText(gm.locator(window).last(), selector);
    };
    const item = await open(gm, marked, true);
    await opens(item, "[data-action=editAction]", ".arbiter-editor");
    await opens(item, "[data-action=deleteAction]", "dialog, .dialog");
    await closeWindows(gm);
    const sheet = await open(gm, hero);
    await tab(sheet, "gear");
    await opens(sheet, "[data-action=give]", ".arbiter-party");
    await closeWindows(gm);
    await opens(gm, "[data-arbiter=party]", ".arbiter-party");
    await opens(gm, ".arbiter-open-running", ".arbiter-running");
    await run(gm, `arbiter.useAction(${hero}, "marked")`);
    await isText(gm.locator(".arbiter-use"), "use");

    // Foundry cleans a notification as HTML, so there the brackets are changed for others.
    await submit(gm, { kind: "use", by: wizard, on: [], feature });
    await textOf(gm.locator(".notification")).toContain('‹b class="planted"›');
  });

  test("in a pasted stat block, in its preview and on the sheet that it makes", async () => {
    const { gm } = at;
    await gm.locator("[data-arbiter=import]").dispatchEvent("click");
    const dialog = gm.locator(".arbiter-import");
    const text = `${MIRE_STALKER.replace("Mire Stalker", `Mire ${MARKUP}`)}\nBog Lore (Ex): It knows ${MARKUP} well.`;
    await dialog.locator("textarea[name=text]").fill(text);
    await textOf(dialog.locator(".preview")).toMatch(/<b class=.planted.>/i);
    expect(await planted()).toEqual([]);
    await dialog.locator("[data-action=import]").click();
    await isText(gm.locator(".arbiter-npc"), "imported");
  });

  test("in the links of a journal, be they sound or broken", async () => {
    const escaped = MARKUP.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    const content = `<p>@Save[will 15]{${escaped}}</p><p>@Damage[${escaped}]</p><p>@Condition[${escaped}]{x}</p>`;
    const journal = { name: "Notes", pages: [{ name: "Page", type: "text", text: { content } }] };
    const window = await open(
      at.gm,
      `game.journal.get("${await at.gm.evaluate(async (data) => (await JournalEntry.create(data)).id, journal)}")`,
    );
    expect(await window.locator(".arbiter-link").allTextContents()).toEqual([
      MARKUP,
      `@Damage[${MARKUP}]`,
      `@Condition[${MARKUP}]{x}`,
    ]);
    expect(await planted()).toEqual([]);
  });
});

describe("a damaged stored item", () => {
  const modifier = (value) => ({ traits: { a: { kind: "modifier", to: "ac", value } } });
  const effects = (...all) => ({ actions: { a: { effects: all } } });
  const DAMAGE = {
    unknownTrait: { traits: { a: { kind: "nonsense" } } },
    brokenFormula: modifier("1d"),
    unknownVariable: modifier("@nowhere"),
    listAsValue: modifier([1]),
    numberAsTrait: { traits: { a: 5 } },
    nullAsTrait: { traits: { a: null } },
    textAsTraits: { traits: "abc" },
    textAsEffects: { actions: { a: { effects: "x" } } },
    unknownEffect: effects({ kind: "nonsense" }),
    nullAsEffect: effects(null),
    variableInAction: effects({ kind: "damage", amount: "@nowhere", type: "acid" }),
    numberAsActions: { actions: 7 },
    objectAsTags: { tags: { a: {} } },
    wordAsQuantity: { quantity: "many" },
    textAsLabel: { label: "x" },
    unknownNature: { nature: "weird" },
    spacedKey: { key: "a b" },
    diceInFigure: { traits: { a: { kind: "modifier", to: "hp", value: "1d6" } } },
  };

  /** Past the client's checks, as another program or an older version might have stored them. */
  const store = (owner: string) =>
    at.gm.evaluate(
      async ([owner, damage]) => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
          const message = JSON.parse(text);
          for (const entry of message.operations?.[0].entries ?? [])
            Object.assign(entry.system ?? {}, damage[entry.name]);
          send.call(this, JSON.stringify(message));
        };
        await fromUuidSync(owner).createEmbeddedDocuments(
          "Item",
          Object.keys(damage).map((name) => ({ name, type: "weapon" })),
        );
        WebSocket.prototype.send = send;
      },
      [owner, DAMAGE],
    );

  test.each(["Fighter", "Moon Stalker"])(
    "of %s is named on the sheet and kept, and its owner plays on",
    async (name) => {
      const { gm, table } = at;
      const id = await gm.evaluate(`${actor(name)}.uuid`);
      await store(id);
      // The host loads these two. The first has too many dice only at its owner's level.
      const tooMany = "(@level*900)d6";
      await gm.evaluate(
        async ([id, system]) => {
          await fromUuidSync(id).createEmbeddedDocuments("Item", [{ name: "Avalanche", type: "ability", system }]);
          const effect = { name: "Mangled", type: "running", system: { running: { traits: "abc", ends: 3 } } };
          await fromUuidSync(id).createEmbeddedDocuments("ActiveEffect", [effect]);
        },
        [id, { ...effects({ kind: "damage", amount: tooMany, type: "acid" }), advancement: { steps: "all" } }],
      );
      const stored = () =>
        gm.evaluate(
          ([id, names]) => fromUuidSync(id)._source.items.filter((each) => names.includes(each.name)),
          [id, Object.keys(DAMAGE)],
        );
      const before = await stored();
      expect(before).toMatchObject(Object.values(DAMAGE).map((system) => ({ system })));

      const sheet = await open(gm, actor(name));
      const faults = (await sheet.locator(".fault").allTextContents()).join("\n");
      await sheet.locator(".fault").last().scrollIntoViewIfNeeded();
      await screenshot(gm, `damaged-${name.split(" ")[0].toLowerCase()}`);
      expect([...Object.keys(DAMAGE), "Mangled"].filter((each) => !faults.includes(each))).toEqual([]);
      for (const editing of [false, true]) {
        await open(gm, actor(name), editing);
        for (const each of await sheet
          .locator("[role=tab]")
          .evaluateAll((all) => all.map(({ dataset }) => dataset.tab)))
          await tab(sheet, each);
        await run(
          gm,
          `Promise.all(${actor(name)}.items.filter((each) => each.problem).map(async ({ sheet }) => (await sheet.render({ force: true, editing: ${editing} })).close()))`,
        );
      }
      expect((await submit(gm, { kind: "use", on: [id], improvised: acid(2) })).status).toBe("applied");
      expect((await use(gm, id, "avalanche", [id])).message.key).toBe("Error.tooManyDice");
      await change(gm, id, { "system.abilities.str": 12 });
      expect(await stored()).toEqual(before);
      await closeWindows(gm);
      await run(gm, `arbiter.submit({ kind: "settle", on: [] })`);
      // The host reports the items that it cannot load at all, each time that it tries.
      expect((await table.problems()).filter((each) => !each.includes("Invalid Item"))).toEqual([]);
    },
  );
});
