import { describe, expect, test } from "vitest";
import { exportScenario } from "../../src/scenario/export.ts";
import { scenariosIn } from "../../src/scenario/file.ts";
import { faultsOf, playScenario } from "../../src/scenario/play.ts";
import { copyWorld } from "../../src/rules/engine/changes.ts";
import { faultOf, inEnglish } from "../support/cases.ts";
import { fight } from "../support/fight.ts";

const faults = async (scenario) => faultsOf(await playScenario(scenario)).map(inEnglish);
const blow = {
  do: "use",
  by: "a",
  on: ["b"],
  action: { attack: { bonus: 5 }, effects: [{ damage: "2d6", type: "fire" }] },
};
const scenario = (step, creature = {}) => ({ creatures: { a: {}, b: creature }, steps: [step] });

describe("a broken scenario names its cause", () => {
  test.each([
    [scenario({ do: "dance" }), 'steps.0.do: "dance" is not one of'],
    [scenario({ ...blow, on: ["c"] }), "steps.0: there is no creature called “c”"],
    [scenario({ ...blow, dcie: {} }), "steps.0.dcie: there is no such field"],
    [scenario({ do: "apply", on: ["b"], effects: [{ damage: "2d" }] }), "steps.0.effects.0.damage: the formula “2d”"],
    [scenario({ do: "apply", on: ["b"], effects: [{ condition: "sad" }] }), "no condition called “sad”"],
    [scenario({ do: "apply", on: ["b"], effects: [{ damage: 2, type: "fier" }] }), '"fier" is not one of'],
    [scenario({ do: "wait", for: "soon" }), "“soon” is no duration"],
    [scenario({ do: "wait", for: "9999 weeks" }), "at most 3650 days"],
    [scenario({ do: "undo", expect: { "b.mood": 1 } }), "“b.mood” is nothing that can be expected"],
    [scenario({ do: "undo" }, { traits: ["DR lots"] }), "creatures.b.traits: the trait “DR lots” cannot be read"],
    [scenario({ do: "undo" }, { hp: 9, maxHp: 5 }), "9 is more than maxHp, 5"],
    [scenario(blow), "step 1: the roll “b.attack” is needed"],
    [scenario({ ...blow, dice: { "b.attack": 15, "b.damage": 13 } }), "“b.damage” cannot be 13: its dice give 2 to 12"],
    [{ ruleset: "gurps" }, "the rule set “gurps” is not available"],
  ])("%#: %2$s", async (broken, cause) => {
    expect((await faults(broken)).join()).toContain(cause);
  });

  test.each([
    ['{"name": "x",\n "steps": [}', "line 2"],
    ["creatures:\n  a: {}\n\tb: {}", "line 3 is indented with a tab"],
    ["just words", "no scenario"],
    ["", "no scenario"],
  ])("the file %j", (text, cause) => {
    expect(faultOf(() => scenariosIn(text))).toContain(cause);
  });
});

test("other spellings, case and line endings give the same result", async () => {
  const text = [
    "\uFEFFruleset: DnD35",
    "creatures:",
    "  Mr. A: { abilities: { Strength: '14' } }",
    "  b: { hp: '30', traits: dr 5/Cold Iron, conditions: Flat-Footed, saves: { Fortitude: +2 } }",
    "steps:",
    "  - { do: Use, by: Mr. A, on: b, dice: { b.Attack: 15 }, expect: { b.HP: 22, b.is.flat footed: true, Mr. A.str: 14 },",
    "      action: { kind: Weapon, attack: { bonus: +5 }, effects: [{ damage: 8, type: Slashing, tags: [cold iron, +1] }] } }",
  ].join("\r\n");
  const result = await playScenario(scenariosIn(text)[0]);
  expect(faultsOf(result).map(inEnglish)).toEqual([]);
  expect(result.steps[0].actual["b.HP"]).toBe(22);
});

test.each([
  ["a code fence", "```yaml\nname: x\nsteps: []\n```\n"],
  ["no-break spaces", "name:\u00A0x\nsteps:\u00A0[]"],
  ["a comment line in JSON", '// From a chat\n{"name": "x", "steps": []}'],
])("a file with %s is read", (_, text) => {
  expect(scenariosIn(text)).toEqual([{ name: "x", steps: [] }]);
});

test("a seed rolls what is not given, the same way each time", async () => {
  const seeded = (seed) =>
    playScenario({ ...scenario({ ...blow, dice: { "b.attack": 15 }, expect: { "b.hp": null } }), seed });
  const hp = async (seed) => (await seeded(seed)).steps[0].actual["b.hp"];
  expect(await hp(7)).toBe(await hp(7));
  expect(new Set(await Promise.all([1, 2, 3, 4, 5, 6].map(hp))).size).toBeGreaterThan(2);
});

test("an exported ruling plays again, and fails once its expectation is changed", async () => {
  const claw = {
    name: "Claw",
    type: "weapon",
    actions: [{ attack: {}, effects: [{ kind: "damage", amount: "2d6", type: "slashing" }] }],
  };
  const world = fight({
    "Actor.a": { features: [claw] },
    "Actor.b": { hp: 20, traits: ["DR 2/—"], conditions: ["prone"] },
  });
  const intent = { kind: "use", by: "Actor.a", on: ["Actor.b"], feature: world.featureId("Actor.a", "claw") } as const;
  const before = copyWorld(world.snapshot());
  const resolution = await world.play(intent, { dice: { "Actor.b.attack": 7, "Actor.b.damage": 9 } });
  const ruling = { name: "Claw", before, creatureIds: ["Actor.a", "Actor.b"], intent, answers: [], resolution };
  const exported = JSON.parse(exportScenario(world.rules, ruling));
  expect(exported.steps[0].expect).toMatchObject({ "Actor b.hp": 13, "Actor b.hit": true });
  expect(await faults(exported)).toEqual([]);
  exported.steps[0].expect["Actor b.hp"] = 11;
  expect(await faults(exported)).toEqual(["step 1: Actor b.hp is 13, expected 11"]);
});

describe("a name or a keyword in another form", () => {
  const hit = (name: string, verb = "apply") => ({
    do: verb,
    on: [name],
    effects: [{ damage: 3 }],
    expect: { [`${name}.hp`]: 7 },
  });

  test.each(["ZOÉ", " Zoé ", "Zoe\u0301", "Ｚｏé", "Zoé."])("%j finds Zoé", async (name) => {
    expect(await faults({ creatures: { Zoé: { hp: 10 } }, steps: [hit(name)] })).toEqual([]);
  });

  test.each(["ａｐｐｌｙ", "Apply."])("%j is a step", async (verb) => {
    expect(await faults({ creatures: { a: { hp: 10 } }, steps: [hit("a", verb)] })).toEqual([]);
  });

  test("is not guessed between two creatures", async () => {
    const creatures = { orc: { hp: 20 }, Orc: { hp: 10 } };
    expect(await faults({ creatures, steps: [hit("Orc")] })).toEqual([]);
    expect((await faults({ creatures, steps: [hit("ORC")] })).join()).toContain("no creature called “ORC”");
  });
});
