import { expect, test } from "vitest";
import { parseFeature } from "../../src/rules/engine/feature.ts";
import { widen } from "../../src/rules/engine/formula.ts";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import { creature, entry, play } from "../packs/support.ts";
import { build, figuresIn } from "./support.ts";

const SCORES = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
const fighter = (game: string, race: string, scores = {}) =>
  build(game, { race, scores: { ...SCORES, ...scores }, classes: ["fighter"] }).creature;

// A fighter of level 1 with 10 in every score: Fortitude +2, and nothing else.
// prettier-ignore
test.each([
  ["dnd35", "dwarf", "save.fort", [], 3], ["dnd35", "dwarf", "save.will", ["kind:spell"], 2],
  ["dnd35", "dwarf", "ac", ["foe:type:giant"], 14], ["dnd35", "dwarf", "speed", [], 20],
  ["dnd35", "elf", "save.will", ["school:enchantment"], 2], ["dnd35", "elf", "skill.search", [], 2],
  ["dnd35", "gnome", "skill.hide", [], 4], ["dnd35", "gnome", "ac", [], 11],
  ["dnd35", "halfElf", "skill.diplomacy", [], 2], ["dnd35", "halfOrc", "str", [], 12],
  ["dnd35", "halfling", "save.will", ["descriptor:fear"], 3], ["dnd35", "halfling", "grapple", [], 1 - 1 - 4],
  ["dnd35", "dromiteFire", "ac", [], 14], ["dnd35", "duergar", "speed", [], 20],
  ["pf1", "dwarf", "cmd.trip", [], 15], ["pf1", "dwarf", "ac", ["foe:subtype:giant"], 14],
  ["pf1", "elf", "skill.perception", [], 2], ["pf1", "gnome", "cmd", [], 11 - 1 - 1],
  ["pf1", "halfOrc", "skill.intimidate", [], 2], ["pf1", "halfling", "save.will", ["descriptor:fear"], 3],
  ["pf1", "halfling", "skill.stealth", [], 5],
])("%s %s: %s %j is %i", (game, race, figure, facts, expected) => {
  const figures = figuresIn(game, fighter(game, race));
  expect(ruleSetFor(game).figure(figures, figure, widen(figures.scope, facts)).total).toBe(expected);
});

test.each([
  ["halfling", [6]],
  ["human", [8]],
  ["halfGiant", [6, 6]],
])("a %s's longsword rolls %j", (race, dice) => {
  const hero = fighter("dnd35", race);
  const armed = { ...hero, features: [...hero.features, parseFeature(dnd35.catalogue, entry("weapon.longsword"))] };
  const { resolution } = play(armed, "longsword", creature("foe", { hitDice: 4, hitPoints: 30 }), {
    dice: { attack: 15 },
  });
  expect(resolution.dice.map(({ sides }) => sides).filter((sides) => sides !== 20)).toEqual(dice);
});

test.each([
  ["dnd35", 9, false],
  ["dnd35", 10, true],
  ["pf1", 8, false],
  ["pf1", 9, true],
])("%s: a gnome who put %i in Charisma has its magic: %s", (game, cha, has) => {
  expect(fighter(game, "gnome", { cha }).features.some(({ key }) => key === "gnomeMagic")).toBe(has);
});

test("a race's key ability counts towards the power points in hand", () => {
  const scores = { ...SCORES, cha: 14 };
  const { creature } = build("dnd35", { race: "dromiteCold", scores, classes: ["wilder 2"] });
  const points = dnd35.pools(figuresIn("dnd35", creature)).find(({ id }) => id === "powerPoints");
  expect(points).toMatchObject({ value: 6 + 3 + 1, max: 10 });
});
