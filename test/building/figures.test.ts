import { describe, expect, test } from "vitest";
import { spent } from "../../src/rules/advancement/points.ts";
import type { Built, Recipe } from "../../src/rules/advancement/recipe.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import { build, figuresIn } from "./support.ts";

// Each figure below is worked out from the games' class tables, for levels 1, 5, 11 and 20, with fixed hit points.
const LEVELS = [1, 5, 11, 20];

const scores = (str, dex, con, int, wis, cha) => ({ str, dex, con, int, wis, cha });
const times = (count: number, pick: string) => Array<string>(count).fill(pick);
/** 3 and 2 at level 5, 5 and 6 at level 11, 12 and 8 at level 20. */
const mixed = (first: string, second: string) =>
  [3, 2, 2, 4, 7, 2].map((run, at) => `${at % 2 ? second : first} ${run}`);

function read(game: string, { creature, open }: Built, name: string) {
  const [rules, figures] = [ruleSetFor(game), figuresIn(game, creature)];
  const pools = rules.pools(figures);
  if (name === "hp") return figures.hp.max;
  if (name === "baseAttack") return figures.baseAttack;
  if (name === "proficiency") return figures.scope.variable("prof");
  if (name === "slots") return pools.filter(({ id }) => id.startsWith("slot:")).map(({ max }) => max);
  if (name === "ranks") return creature.profile.levels.reduce((total, { skills }) => total + spent(skills), 0);
  // What the recipe leaves unchosen is still owed.
  if (name.startsWith("owed.")) {
    const isOwed = (question) => question.kind === "list" && question.options[0]?.entry?.type === name.slice(5);
    return open.filter(isOwed).reduce((total, question) => total + question.count, 0);
  }
  return pools.find(({ id }) => id === name)?.value ?? rules.figure(figures, name).total;
}

// prettier-ignore
const CHARACTERS: [game: string, title: string, recipe: Recipe, expected: Record<string, unknown[]>][] = [
  ["dnd35", "dwarf fighter",
    { race: "dwarf", scores: scores(15, 13, 14, 10, 12, 8), classes: ["fighter 20"], skills: ["climb", "jump"], picks: { increase: times(5, "str") } },
    {
      hp: [13, 49, 103, 184], baseAttack: [1, 5, 11, 20], str: [15, 16, 17, 20], speed: [20, 20, 20, 20],
      "save.fort": [5, 7, 10, 15], "save.ref": [1, 2, 4, 7], "save.will": [1, 2, 4, 7],
      "skill.climb": [6, 11, 17, 28], "owed.feat": [2, 5, 10, 18],
    }],
  ["dnd35", "elf wizard",
    { race: "elf", scores: scores(8, 14, 13, 15, 12, 10), classes: ["wizard 20"], skills: ["spellcraft"], picks: { increase: times(5, "int") } },
    {
      hp: [4, 16, 34, 61], baseAttack: [0, 2, 5, 10], "skill.spellcraft": [6, 11, 17, 28],
      "save.fort": [0, 1, 3, 6], "save.ref": [3, 4, 6, 9], "save.will": [3, 5, 8, 13], "owed.feat": [1, 3, 6, 11],
      slots: [[3, 2], [4, 4, 3, 2], [4, 5, 5, 5, 3, 2, 1], [4, 6, 5, 5, 5, 5, 4, 4, 4, 4]],
    }],
  ["dnd35", "human psion",
    { race: "human", scores: scores(8, 13, 14, 15, 12, 10), classes: ["psion 20"], picks: { increase: times(5, "int") } },
    {
      hp: [6, 26, 56, 101], baseAttack: [0, 2, 5, 10], "save.will": [3, 5, 8, 13],
      powerPoints: [2 + 1, 25 + 7, 106 + 16, 343 + 50], "owed.power": [3, 11, 22, 36], "owed.feat": [3, 5, 8, 13],
    }],
  ["dnd35", "halfling rogue and fighter",
    { race: "halfling", scores: scores(12, 15, 14, 13, 10, 8), classes: mixed("rogue", "fighter"), skills: ["hide", "moveSilently"], picks: { increase: times(5, "dex") } },
    {
      hp: [8, 36, 80, 138], baseAttack: [0, 4, 9, 17], ac: [14, 15, 15, 17],
      "save.fort": [3, 7, 9, 13], "save.ref": [6, 8, 11, 17], "save.will": [1, 2, 4, 7],
      // A fighter's three points buy one rank of Hide and half a rank of Move Silently.
      "skill.hide": [11, 16, 22, 33], "skill.moveSilently": [9, 13, 18, 30], "owed.feat": [1, 4, 8, 12],
    }],
  ["pf1", "human fighter",
    { race: "human", scores: scores(15, 13, 14, 10, 12, 8), classes: ["fighter 20"], skills: ["climb", "swim", "ride", "perception"], picks: { increase: times(6, "str") } },
    {
      hp: [13, 49, 103, 184], baseAttack: [1, 5, 11, 20], cmd: [15, 20, 26, 37],
      "save.fort": [4, 6, 9, 14], "save.ref": [1, 2, 4, 7], "save.will": [1, 2, 4, 7],
      "skill.climb": [7, 12, 18, 29], ranks: [3, 15, 33, 60], "owed.feat": [3, 7, 13, 22],
    }],
  ["pf1", "elf wizard",
    {
      race: "elf", scores: scores(8, 14, 12, 15, 13, 10), classes: ["wizard 20"], picks: { increase: times(5, "int") },
      skills: ["spellcraft", "appraise", "fly", "linguistics", "perception", "stealth", "heal", "ride", "swim"],
    },
    {
      hp: [7, 27, 57, 102], baseAttack: [0, 2, 5, 10], "skill.spellcraft": [7, 12, 18, 29], ranks: [5, 30, 66, 160],
      "save.fort": [0, 1, 3, 6], "save.ref": [3, 4, 6, 9], "save.will": [3, 5, 8, 13], "owed.feat": [1, 4, 8, 14],
      slots: [[3, 2], [4, 4, 3, 2], [4, 5, 5, 5, 4, 2, 1], [4, 6, 6, 5, 5, 5, 5, 4, 4, 4]],
    }],
  ["pf1", "dwarf cleric and rogue",
    { race: "dwarf", scores: scores(13, 14, 12, 10, 15, 8), classes: mixed("cleric", "rogue"), skills: ["stealth"], picks: { increase: times(5, "wis") } },
    {
      hp: [11, 41, 85, 155], baseAttack: [0, 3, 7, 15], "skill.stealth": [3, 10, 16, 25],
      "save.fort": [4, 5, 8, 12], "save.ref": [2, 6, 8, 12], "save.will": [5, 7, 10, 16],
      slots: [[3, 3], [4, 4, 3], [4, 5, 4, 3], [4, 7, 7, 6, 5, 5, 4]],
    }],
  ["dnd2024", "dwarf fighter",
    {
      race: "dwarf", background: "soldier", scores: scores(15, 13, 14, 10, 12, 8), classes: ["fighter 20"],
      picks: { feat: times(4, "abilityScoreImprovement"), increase: ["str", "str", "con", "str", "con", "str", "str", ...times(4, "con")] },
    },
    {
      hp: [13, 54, 125, 244], proficiency: [2, 3, 4, 6], "skill.athletics": [5, 7, 9, 11],
      "save.str": [5, 7, 9, 11], "save.con": [4, 6, 8, 11], "save.dex": [1, 1, 1, 1], "owed.feat": [1, 1, 1, 4],
    }],
  ["dnd2024", "orc wizard",
    {
      race: "orc", background: "sage", scores: scores(8, 14, 13, 15, 12, 10), classes: ["wizard 20"],
      picks: { feat: times(2, "abilityScoreImprovement"), increase: ["int", "int", "con", "int", "int", "int", "dex"] },
    },
    {
      hp: [8, 32, 68, 122], proficiency: [2, 3, 4, 6], "skill.arcana": [5, 7, 9, 11],
      "save.int": [5, 7, 9, 11], "save.wis": [3, 4, 5, 7], "save.con": [2, 2, 2, 2],
      slots: [[2], [4, 3, 2], [4, 3, 3, 3, 2, 1], [4, 3, 3, 3, 3, 2, 2, 1, 1]],
    }],
  ["dnd2024", "halfling paladin and sorcerer",
    { race: "halfling", background: "acolyte", scores: scores(15, 10, 13, 8, 12, 14), classes: mixed("paladin", "sorcerer"), picks: { increase: ["cha", "cha", "wis"] } },
    {
      hp: [11, 35, 69, 128], proficiency: [2, 3, 4, 6], "skill.insight": [3, 4, 5, 7],
      // The second class brings no saves. From paladin level 6, the aura adds Charisma.
      "save.cha": [5, 6, 7, 12], "save.con": [1, 1, 1, 4],
      slots: [[2], [4, 3], [4, 3, 3, 3, 1], [4, 3, 3, 3, 2, 1, 1]],
    }],
];

describe.each(CHARACTERS)("%s: a %s", (game, _title, recipe, expected) => {
  test.each(LEVELS)("at level %i", (level) => {
    const built = build(game, { ...recipe, level });
    const row = (value: (name: string) => unknown) =>
      Object.fromEntries(Object.keys(expected).map((name) => [name, value(name)]));
    expect(row((name) => read(game, built, name))).toEqual(row((name) => expected[name][LEVELS.indexOf(level)]));
  });
});

test("2024: a second class asks for the key scores of both", () => {
  const second = (str: number, cha: number) => () =>
    build("dnd2024", { race: "orc", scores: scores(str, 10, 10, 10, 10, cha), classes: ["barbarian", "bard"] });
  expect(second(13, 13)).not.toThrow();
  expect(second(12, 13)).toThrow(/Ability.str/);
  expect(second(13, 12)).toThrow(/Ability.cha/);
});

test("2024: a class does not offer a skill that the background gave", () => {
  const recipe = { race: "orc", background: "soldier", scores: scores(15, 10, 10, 10, 10, 10), classes: ["fighter"] };
  expect(() => build("dnd2024", { ...recipe, picks: { skills: ["athletics", "history"] } })).toThrow(/Fault.owned/);
});

test("3.5: a feat that can be taken again adds up", () => {
  const recipe = { race: "human", scores: scores(10, 10, 10, 10, 10, 10), classes: ["fighter 3"] };
  const { creature } = build("dnd35", { ...recipe, picks: { feat: times(2, "toughness") } });
  expect(figuresIn("dnd35", creature).hp.max).toBe(10 + 6 + 6 + 3 + 3);
});
