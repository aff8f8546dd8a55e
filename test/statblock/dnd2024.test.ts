import { describe, expect, it } from "vitest";
import { dnd2024 } from "../../src/rules/dnd2024/index.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { parseFeature } from "../../src/rules/engine/feature.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import { plannerFor } from "../../src/rules/engine/plan-alone.ts";
import { importStatBlock, splitStatBlocks, summarise } from "../../src/statblock/index.ts";
import { EntryIndex, linkEntries } from "../../src/statblock/link.ts";
import { readTraitPhrase } from "../../src/statblock/phrases.ts";
import { ASH_HOUND, CHIEN_DES_CENDRES, FEN_TYRANT, TYRAN_DES_MARAIS } from "./blocks-2024.ts";
import { featureNamed } from "./play.ts";
import { rowsOf } from "./pastes.ts";

const summaryOf = (text: string) => summarise(dnd2024, importStatBlock(text).creature);
const actionOf = (creature: Creature, key: string) => featureNamed(creature, key).actions[0];
const tyrant = importStatBlock(FEN_TYRANT);

describe("a 2024 block", () => {
  it("shows its printed totals", () => {
    expect(summaryOf(FEN_TYRANT)).toEqual({
      ...{ name: "Fen Tyrant", hp: 95, ac: 16, cr: 7, regeneration: 5, darkvision: 90, resist: ["cold", "fire"] },
      abilities: { str: 19, dex: 12, con: 18, int: 8, wis: 14, cha: 15 },
      saves: { str: 7, dex: 1, con: 4, int: -1, wis: 5, cha: 2 },
      attacks: [
        { name: "Claw", bonus: 7, dice: "2d6" },
        { name: "Reed Spear", bonus: 8, dice: "1d8" },
      ],
    });
    const figures = dnd2024.derive(tyrant.creature, defaultSettings(dnd2024));
    const totals = ["initiative", "skill.stealth", "passivePerception", "speed.swim"].map(
      (id) => dnd2024.figure(figures, id).total,
    );
    expect(totals).toEqual([4, 4, 18, 40]);
  });

  it("has totals that move with its scores and with Exhaustion", () => {
    const level = {
      id: "x",
      key: "exhaustion",
      name: "",
      nature: "ex" as const,
      conditions: ["exhaustion"],
      traits: [],
      descriptors: [],
    };
    const worn = { ...tyrant.creature, tally: { "abilityDrain:str": 4, "abilityDrain:dex": 2 }, running: [level] };
    expect(summarise(dnd2024, worn)).toMatchObject({
      ac: 15,
      saves: { str: 3, wis: 3 },
      attacks: [{ bonus: 3 }, { bonus: 4 }],
    });
  });

  it("keeps what it does not understand as text, and says so", () => {
    const manual = tyrant.traits.filter(({ automated }) => !automated);
    expect(manual.map(({ text }) => text)).toEqual(["Marsh Lore", "Fog Cloud", "Fireball", "Water Walk"]);
    expect(featureNamed(tyrant.creature, "marshLore")).toMatchObject({
      automated: false,
      notes: "The tyrant never loses its way among reeds.",
    });
  });

  it.each([
    ["plus 3 (1d6) Poison damage.", "plus 3 (1d6) Poison damage if the moon is full.", ["damage"]],
    ["If the target is a Medium or smaller creature", "If the target is wet", ["damage", "damage"]],
  ])("applies nothing that hangs on a test that it cannot make (%#)", (printed, changed, kinds) => {
    const claw = featureNamed(importStatBlock(FEN_TYRANT.replace(printed, changed)).creature, "claw");
    expect([claw.automated, claw.actions[0]?.effects.map(({ kind }) => kind)]).toEqual([false, kinds]);
  });

  it("carries its languages, and the gear that is no attack", () => {
    const lines =
      "Gear Reed Spears (3), Shield, Torches (4)\nLanguages Giant; understands Common and Elvish but can't speak them; telepathy 30 ft.";
    const { features } = importStatBlock(
      FEN_TYRANT.replace(/^Gear .*\n/m, "").replace(/^Languages .*/m, lines),
    ).creature;
    expect(features.filter(({ type }) => type === "gear").map(({ name, quantity }) => [name, quantity])).toEqual([
      ["Shield", undefined],
      ["Torches", 4],
    ]);
    expect(features.find(({ key }) => key === "languages")?.traits).toMatchObject([
      { name: "Giant", mute: false },
      { name: "Common, Elvish", mute: true },
    ]);
  });

  it("gives the same rules in French", () => {
    const names = ["name", "notes", "key", "id", "feature", "spell", "alignment"];
    const rulesOf = ({ profile, features }: Creature) =>
      JSON.stringify([profile, features], (key, value) => (names.includes(key) ? undefined : value)).replace(
        /feature:\w+/g,
        "",
      );
    expect(rulesOf(importStatBlock(TYRAN_DES_MARAIS).creature)).toBe(rulesOf(tyrant.creature));
  });

  it.each([FEN_TYRANT, TYRAN_DES_MARAIS])(
    "takes its spells from the compendia, at the printed level and DC (%#)",
    (text) => {
      const effects = [{ kind: "damage", amount: "(8+@upcast)d6", type: "fire" }];
      const entry = parseFeature(dnd2024.catalogue, {
        ...{ name: { en: "Fireball", fr: "Boule de feu" }, type: "spell", level: 3 },
        actions: [{ nature: "spell", activation: "action", save: { type: "dex" }, effects }],
      });
      const index = new EntryIndex<typeof entry>();
      index.add("spell", entry.name, entry);
      const { creature } = linkEntries(importStatBlock(text), (named) => index.find(named));
      const spell = creature.features.find(({ name }) => name === entry.name);
      const use = plannerFor(dnd2024, creature)(spell?.id ?? "", "main");
      expect([spell?.automated, use.dc?.total, use.variables.slot, use.costs[0]?.pool.max]).toEqual([true, 14, 4, 1]);
    },
  );

  it("reads the small capitals, the footer and the doubled name of a PDF", () => {
    const pdf = `Fen Tyrant\n${FEN_TYRANT.replace(/\b(Str|Dex|Con|Int|Wis|Cha) (?=\d)/g, (word) => `${word[0]} ${word.slice(1)}`)}`;
    expect(splitStatBlocks(`${ASH_HOUND}\n${pdf}`)).toEqual([ASH_HOUND, pdf]);
    const twoPages = pdf.replace("Bog Breath", "System Reference Document 5.2.1\n258\n$&");
    expect(importStatBlock(twoPages).creature).toEqual(tyrant.creature);
  });
});

describe("a 2014 block", () => {
  const { creature, traits, ruleset } = importStatBlock(ASH_HOUND);

  it("is wholly read", () => {
    expect([ruleset, traits.filter(({ automated }) => !automated)]).toEqual(["dnd2024", []]);
    expect(summaryOf(ASH_HOUND)).toMatchObject({ hp: 45, ac: 14, cr: 3, saves: { str: 3, dex: 3, con: 5 } });
    expect(creature.profile.traits).toContainEqual({
      ...{ kind: "resistance", to: ["bludgeoning", "piercing", "slashing"] },
      when: ["!magical", "!tag:magic", "!tag:silver"],
    });
  });

  it("has its saves and its Multiattack", () => {
    expect(actionOf(creature, "multiattack")?.routine.map(({ feature }) => feature)).toEqual([
      "bite",
      "claws",
      "claws",
    ]);
    expect(actionOf(creature, "bite")?.effects[1]).toMatchObject({ type: "str", dc: 13, effects: [{ id: "prone" }] });
    expect(actionOf(creature, "claws")?.effects[1]).toMatchObject({
      dc: 12,
      onSuccess: "half",
      effects: [{ amount: "2d6" }],
    });
    expect(actionOf(creature, "cinderBreath")).toMatchObject({
      ...{ area: { shape: "cone", feet: 15 }, rechargeOn: 5, save: { type: "dex", dc: 12, onSuccess: "half" } },
      effects: [{ amount: "6d6", type: "fire" }],
    });
  });

  it("is read in French, with a score to a line", () => {
    expect(summaryOf(CHIEN_DES_CENDRES)).toMatchObject({
      ...{ name: "Chien des cendres", hp: 45, ac: 14, cr: 3, darkvision: 60, abilities: { str: 17, wis: 13, cha: 6 } },
      ...{ saves: { dex: 3, con: 5 }, attacks: [{ bonus: 5, dice: "1d8" }] },
    });
    expect(actionOf(importStatBlock(CHIEN_DES_CENDRES).creature, "morsure")?.effects[1]).toMatchObject({
      effects: [{ id: "prone" }],
    });
  });
});

it.each([
  ["Damage Resistances fire", "Résistances : feu", { kind: "resistance", to: ["fire"] }],
  ["resistance to all damage", "résistance à tous les dégâts", { kind: "resistance", to: ["all"] }],
  ["Condition Immunities poisoned", "immunité contre l'état Empoisonné", { kind: "immunity", to: ["poisoned"] }],
])("reads %s and %s", (english, french, trait) => {
  expect([english, french].map((text) => readTraitPhrase(text, dnd2024))).toMatchObject([[trait], [trait]]);
});

it("reads a typed regeneration", () => {
  expect(readTraitPhrase("régénération 5 (feu)", dnd2024)).toMatchObject([
    { kind: "regeneration", amount: 5, stoppedBy: ["fire"] },
  ]);
});

const ATTACK = /(?:Attack Roll|corps à corps|distance)\s?: ([+−-]\d+)[^:]*?(?:Hit|Touché)\s?:\s(?:\d+\s\((\d+d\d+))?/gi;

describe.each(["dnd2024-en", "dnd2024-fr"])("the set %s", (set) => {
  const rows = rowsOf(set);

  it.skipIf(rows.length === 0)("gives every expected value, and the printed attacks", () => {
    for (const { id, text, expect: wanted } of rows) {
      const { attacks, ...summary } = summaryOf(text);
      const printed = [...text.matchAll(ATTACK)].map(([, bonus = "", dice = null]) => [
        Number(bonus.replace("−", "-")),
        dice,
      ]);
      expect(summary, id).toMatchObject(wanted);
      expect(
        attacks.map(({ bonus, dice }) => [bonus, dice]),
        id,
      ).toEqual(printed);
    }
  });
});

// prettier-ignore
it.skipIf(rowsOf("dnd2024-fr").length === 0).each([
  ["Giant Spider", "Araignée géante", "breakable"], ["Black Pudding", "Pouding noir", "split"], ["Black Pudding", "Pouding noir", "corrode"],
  ["Gray Ooze", "Vase grise", "corrosive"], ["Rust Monster", "Oxydeur", "corrode"], ["Clay Golem", "Golem d’argile", "berserk"],
  ["Giant Frog", "Grenouille géante", "afterwards"], ["Giant Toad", "Crapaud géant", "occupies"], ["Aboleth", "Aboleth", "drying"],
  ["Wraith", "Âme-en-peine", "phasing"], ["Adult White Dragon", "Dragon blanc adulte", "iceWalk"], ["Half-Dragon", "Demi-dragon", "affinity"],
  ["Guardian Naga", "Naga gardien", "returns"], ["Spirit Naga", "Naga corrupteur", "returns"], ["Goblin Boss", "Chef gobelin", "standIn"],
  ["Roc", "Rukh", "letFall"], ["Sprite", "Esprit follet", "learn"], ["Vrock", "Vrock", "endedBy"], ["Shadow", "Ombre", "quickAction"],
  ["Weretiger", "Tigre-garou", "sequel"], ["Tarrasque", "Tarasque", "reflectsSpells"], ["Rakshasa", "Rakshasa", "undetectable"],
])("the %s and the French %s have the same ability with %s", (english, french, piece) => {
  const rulesIn = (set: string, name: string) => {
    const { features } = importStatBlock(rowsOf(set).find((row) => row.expect.name === name)!.text).creature;
    const names = ["name", "notes", "key", "id", "feature", "shape"];
    const found = features.filter((each) => JSON.stringify(each).includes(`"${piece}"`));
    return found.map((each) => JSON.stringify(each, (key, value) => (names.includes(key) ? undefined : Array.isArray(value) && typeof value[0] === "string" ? value.toSorted() : value)).replace(/running:\w+/g, ""));
  };
  const rules = rulesIn("dnd2024-en", english);
  expect(rules).toEqual([expect.stringContaining('"automated":true')]);
  expect(rulesIn("dnd2024-fr", french)).toEqual(rules);
});
