import { expect, test } from "vitest";
import { pf1 } from "../../src/rules/pf1/index.ts";
import { faultsOf, playScenario } from "../../src/scenario/play.ts";
import { readTraitPhrase } from "../../src/statblock/phrases.ts";
import { inEnglish } from "../support/cases.ts";

test.each([
  ["DR 10/cold iron and good", "RD 10/fer froid et Bien"],
  ["DR 5/—", "RD 5/—"],
  ["DR 15/epic", "RD 15/épique"],
  ["SR 18", "RM 18"],
  ["regeneration 5 (fire, acid)", "régénération 5 (feu, acide)"],
  ["fast healing 3", "guérison accélérée 3"],
  ["resist fire 10", "résistance au feu 10"],
  ["immune poison", "immunité au poison"],
  ["immune disease", "immunité aux maladies"],
  ["vulnerable cold", "vulnérabilité au froid"],
  ["vulnerable poison", "vulnérabilité au poison"],
  ["vulnerability to fear and fire", "vulnérabilité à la terreur et au feu"],
  ["Weaknesses vulnerability to fire", "Faiblesses : vulnérabilité au feu"],
  ["Senses scent", "Sens odorat"],
  ["death ward", "protection contre la mort"],
  ["ferocity", "férocité"],
  ["evasion", "esquive totale"],
  ["improved evasion", "esquive extraordinaire"],
  ["incorporeal", "intangible"],
  ["darkvision 60 ft.", "vision dans le noir 18 m"],
  ["low-light vision", "vision nocturne"],
  ["blindsense 30 ft.", "perception aveugle 9 m"],
  ["blindsight 30 ft.", "vision aveugle 9 m"],
  ["tremorsense 60 ft.", "perception des vibrations 18 m"],
  ["truesight 60 ft.", "vision lucide 18 m"],
  ["scent", "odorat"],
  ["Blind-Fight", "Combat en aveugle"],
  ["turn resistance +2", "résistance à la canalisation +2"],
])("%s and %s give the same traits, of kinds that PF1 has", (english, french) => {
  const traits = readTraitPhrase(english, pf1);
  expect(traits?.length).toBeGreaterThan(0);
  expect(pf1.catalogue.traits.parseAll(readTraitPhrase(french, pf1) ?? [])).toEqual(traits);
});

const HARMS = [
  {
    affliction: {
      name: "venom",
      dc: 16,
      every: "1 round",
      times: 6,
      cure: 2,
      effects: [{ abilityDamage: "1d3", ability: "con" }],
    },
  },
  {
    affliction: {
      name: "ague",
      kind: "disease",
      dc: 14,
      onset: "1d3 days",
      every: "1 day",
      cure: 2,
      effects: [{ damage: "1d4" }],
    },
  },
  { negativeLevels: 2, dc: 15 },
  { bonus: 3, to: "str", for: "3 days" },
  { damage: 20, type: "fire" },
];
const FIELDS = ["hp", "maxHp", "str", "mod.con", "negativeLevels", "has.venom", "has.ague", "is.dead"];

test.each([1, 2, 3, 4, 5])(
  "with seed %i, a week in one wait is seven days in seven, and undoing leaves no trace",
  async (seed) => {
    const probe = Object.fromEntries(FIELDS.map((field) => [`hero.${field}`, null]));
    const after = async (...steps: object[]) => {
      const creatures = { hero: { hp: 90, level: 9, abilities: { con: 18 }, traits: ["regeneration 1 (fire)"] } };
      const result = await playScenario({
        ruleset: "pf1",
        seed,
        creatures,
        steps: [...steps, { do: "wait", for: "0 rounds", expect: probe }],
      });
      expect(result.error).toBeUndefined();
      return result.steps.at(-1)!.actual;
    };
    const harm = { do: "apply", on: ["hero"], effects: HARMS };
    const week = { do: "wait", for: "7 days" };
    expect(await after(harm, week)).toEqual(await after(harm, ...Array(7).fill({ do: "wait", for: "1 day" })));
    expect(await after(harm, week, { do: "undo" }, { do: "undo" })).toEqual(await after());
  },
);

test("PF-NRG-2: a weakness to poison costs 4 on each of its saves", async () => {
  const venom = { name: "venom", dc: 12, every: "1 round", cure: 1, effects: [{ damage: 1 }] };
  const result = await playScenario({
    ruleset: "pf1",
    creatures: { hero: { traits: ["vulnerable poison"] } },
    steps: [
      {
        do: "apply",
        on: ["hero"],
        effects: [{ affliction: venom }],
        dice: { "hero.save": 15 },
        expect: { "hero.hp": 49 },
      },
      {
        do: "wait",
        for: "2 rounds",
        dice: { "hero.save": [15, 16] },
        expect: { "hero.hp": 48, "hero.has.venom": false },
      },
    ],
  });
  expect(faultsOf(result).map(inEnglish)).toEqual([]);
});
