import { describe, expect, it } from "vitest";
import { lookUp, mergeLanguage } from "../../../src/build/languages.ts";
import { readManifest } from "../../../src/build/manifest.ts";
import { Shelf } from "../../../src/build/packs/shelf.ts";
import { dnd2024 } from "../../../src/rules/dnd2024/index.ts";
import { type Action, isFollowUp, replacing } from "../../../src/rules/engine/action.ts";
import { describeAction } from "../../../src/rules/engine/describe-action.ts";
import type { Feature } from "../../../src/rules/engine/feature.ts";
import { format } from "../../../src/rules/engine/format.ts";
import type { Phrase } from "../../../src/rules/engine/message.ts";
import type { ItemData } from "../../../src/stored/item.ts";
import { ENTRIES, EQUIPMENT, featureOf, foe, friend, inputOf, mage, MAGIC_ITEMS, SPELLS, Table } from "./table.ts";

const { catalogue } = dnd2024;
const LANGUAGES = ["en", "fr"].map((language) => ({ language, strings: mergeLanguage(".", language) }));
const ANSWERS = ["counter", "succeed", "reroll", "soften"];

function* objectsIn(value: unknown): Generator<Record<string, unknown>> {
  if (typeof value !== "object" || value === null) return;
  yield value as Record<string, unknown>;
  for (const inner of Object.values(value)) yield* objectsIn(inner);
}

/** The keys that a language lacks, and the lines in which raw data shows. */
function faultsIn(phrases: Phrase[]) {
  const keys = [...objectsIn(phrases)].flatMap(({ key }) => (typeof key === "string" ? [key] : []));
  const faults = LANGUAGES.flatMap(({ language, strings }) => {
    const translate = (key: string) => lookUp(strings, `ARBITER.${key}`);
    const lines = phrases.map((phrase) => format(phrase, { language, metric: false, translate }));
    return [
      ...keys.filter((key) => translate(key) === undefined),
      ...lines.filter((line) => /[@{]|[a-z]:\w|undefined|NaN/.test(line)),
    ];
  });
  return [...new Set(faults)];
}

/** A hurt foe of a kind that the action can affect, and a beast whose form may be taken. */
function tableFor(item: ItemData, { affects = [], lists }: Action) {
  const type = /(?<!!)foe:type:(\w+)/.exec(affects.join())?.[1] ?? "humanoid";
  const size = affects.join().includes("size<=-2") ? "tiny" : "medium";
  const table = new Table({
    mage: mage(
      [inputOf(item), "quarterstaff", "dagger"].filter((each) => each !== item.system.key),
      20,
      lists?.[0]?.list,
    ),
    foe: foe({ type, size }, [1, 0], ["dagger"]),
    friend: friend([0, 1]),
    wolf: { profile: { type: "beast", hitDice: 2, hitPoints: 11, challenge: 0.25 } },
  });
  table.setHp("foe", JSON.stringify(item.system.actions).includes('"revive"') ? 0 : 150);
  table.play({ kind: "adjust", by: "mage", pool: "slot:1", value: 3 });
  return table;
}

function perform(table: Table, { key }: Feature, action: Action, variant = action.variants[0]) {
  const { area } = variant ? replacing(action, variant) : action;
  const aim = area ? { at: [1, 0] as [number, number], direction: 0 } : {};
  if (action.effects.some(({ kind }) => kind === "moveMark")) table.setHp("foe", 0);
  return table.use(key, { action: action.id, variant: variant?.id, ...aim });
}

/** The cards of every action and variant. What a running spell allows is played after that spell. */
function playAll(item: ItemData) {
  const feature = featureOf(item);
  // An answer to a roll or a casting needs one, and the tests of values give it.
  const actions = feature.actions.filter(({ effects }) => !effects.some(({ kind }) => ANSWERS.includes(kind)));
  return actions.flatMap((action) =>
    (action.variants.length > 0 ? action.variants : [undefined]).map((variant) => {
      const parent = isFollowUp(action)
        ? (actions.find(({ id }) => action.id.startsWith(`${id}-`)) ?? actions[0])
        : undefined;
      const table = tableFor(item, parent ?? action);
      if (parent) perform(table, feature, parent, parent.variants.at(-1));
      const before = table.cards.length;
      const card = perform(table, feature, action, variant);
      table.turns("mage", "foe", "mage");
      return { action, card, cards: table.cards.slice(before) };
    }),
  );
}

function check(item: ItemData) {
  const played = playAll(item);
  const cards = played.flatMap((each) => each.cards);
  expect(cards.filter(({ status }) => status !== "done").map(({ refusal }) => JSON.stringify(refusal))).toEqual([]);
  expect(
    faultsIn(cards.flatMap(({ labels, reasons }) => [...labels, ...reasons.map(({ message }) => message)])),
  ).toEqual([]);
  return played;
}

describe("the 2024 spells", () => {
  it("number 339, of which half are automated", () => {
    expect(SPELLS.length).toBe(339);
    expect(SPELLS.filter(({ system }) => system.automated).length).toBeGreaterThanOrEqual(170);
  });

  it.each(SPELLS)("$name is cast, and spends its slot", (item) => {
    const { level = 0 } = featureOf(item);
    for (const { card } of check(item).filter(({ action }) => !isFollowUp(action))) {
      const slots = card.changes.flatMap((change) =>
        change.op === "count" && change.counter.startsWith("slot:") ? [change] : [],
      );
      expect(slots.map(({ counter, by }) => [counter, by])).toEqual(level > 0 ? [[`slot:${level}`, 1]] : []);
    }
  });

  it("have effects wherever they are called automated", () => {
    const isEmpty = ({ effects, variants }: Action) => effects.length + variants.length === 0;
    const empty = SPELLS.map(featureOf).filter(({ automated, actions }) => automated && actions.some(isEmpty));
    expect(empty.map(({ key }) => key)).toEqual([]);
  });
});

describe("the 2024 items", () => {
  const usable = [...EQUIPMENT, ...MAGIC_ITEMS].filter(({ system }) => Object.keys(system.actions).length > 0);

  it.each(usable)("$name is used", (item) => {
    const { tags } = featureOf(item);
    for (const { action, card } of check(item)) {
      const spent = card.changes.flatMap((change) => (change.op === "count" ? [change.counter.split(":")[0]] : []));
      if (!action.effects.some(({ kind }) => kind === "regainSlot")) expect(spent).not.toContain("slot");
      expect(spent.includes("used")).toBe(tags.includes("consumable") && !isFollowUp(action));
    }
  });

  it("name only their own actions among their powers", () => {
    const stray = MAGIC_ITEMS.map(featureOf).filter(({ traits, actions }) =>
      traits.some(
        (trait) => trait.kind === "itemPower" && !actions.some(({ id }) => "action" in trait && id === trait.action),
      ),
    );
    expect(stray.map(({ key }) => key)).toEqual([]);
  });
});

describe("every 2024 spell and item", () => {
  it("has French wherever it has English", () => {
    expect([...objectsIn(ENTRIES)].filter(({ en, fr }) => en && !fr)).toEqual([]);
  });

  it("says what is left to the GM when it is not automated", () => {
    expect(ENTRIES.filter(({ system }) => !system.automated && !system.notes.en).map(({ name }) => name)).toEqual([]);
  });

  it("summons only creatures that the bestiary holds", () => {
    const shelf = new Shelf(".", readManifest(".").packs);
    const summoned = [...objectsIn(ENTRIES)].flatMap(({ kind, creatures }) =>
      kind === "summon" ? (creatures as { key: string }[]) : [],
    );
    expect(summoned.length).toBeGreaterThan(20);
    expect(summoned.filter(({ key }) => shelf.creature("dnd2024", key) === undefined)).toEqual([]);
  });

  it("is described in words of both languages", () => {
    const phrases = ENTRIES.map(featureOf).flatMap(({ traits, actions }) => [
      ...traits.map((trait) => catalogue.traits.describe(trait)),
      ...actions.flatMap((action) => [
        ...describeAction(catalogue, action).map(({ value }) => value),
        ...action.variants.flatMap(({ effects = [] }) => effects.map((effect) => catalogue.effects.describe(effect))),
      ]),
    ]);
    expect(faultsIn(phrases).join("\n")).toBe("");
  });
});
