import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { importStatBlock } from "../../src/statblock/index.ts";

const FOLDER = new URL("../../../shared/statblocks/", import.meta.url);

function featureOf(set: string, creature: string, name: string) {
  const rows = readFileSync(new URL(`${set}.jsonl`, FOLDER), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { features } = importStatBlock(rows.find((row) => row.expect.name === creature).text).creature;
  return features.find((each) => each.name === name)!;
}

describe.skipIf(!existsSync(FOLDER))("what rides on a hit", () => {
  test.each([
    ["dnd35-en", "Allip", "Incorporeal touch", ["abilityDrain", "tempHp"]],
    ["dnd35-en", "Devourer", "Claw", ["damage", "negativeLevels"]],
    ["dnd35-en", "Howler", "Quill", ["damage"]],
    ["pf1-en", "Gray Ooze", "Slam", ["damage", "damage", "grab"]],
    // Its one save is against distraction.
    ["pf1-en", "Army Ant Swarm", "Swarm", ["damage", "save"]],
  ])("%s: the %s's %s carries only its own effects", (set, creature, name, kinds) => {
    expect(featureOf(set, creature, name).actions[0]?.effects.map(({ kind }) => kind)).toEqual(kinds);
  });

  test.each([
    ["pf1-en", "Black Pudding", "Constrict", ["bludgeoning", "acid"]],
    ["dnd35-en", "Barbed Devil (Hamatula)", "Impale", ["piercing"]],
  ])("%s: the %s's %s is an action with its printed types of damage", (set, creature, name, types) => {
    expect(featureOf(set, creature, name).actions[0]?.effects).toMatchObject([
      { kind: "constrict", effects: types.map((type) => ({ type })) },
    ]);
  });

  test.each([
    ["pf1-en", "Ancient Silver Dragon", "Cold"],
    ["pf1-en", "Ancient Red Dragon", "Fire"],
  ])("%s: the %s's %s does not pass for its subtype", (set, creature, name) => {
    expect(featureOf(set, creature, name).automated).toBe(false);
  });
});
