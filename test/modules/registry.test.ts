import { describe, expect, test } from "vitest";
import {
  defaultSettings,
  fields,
  importStatBlock,
  makeCreature,
  NO_SCENE,
  registryFor,
  resolve,
  RULE_SETS,
  ruleSetFor,
} from "../../src/modules/core.ts";
import { readTraitPhrase } from "../../src/statblock/phrases.ts";
import { MIRE_STALKER } from "../statblock/blocks.ts";

const MOTH = `Ash Moth
Medium Beast, Unaligned
AC 12 Initiative +2 (12)
HP 11 (2d8 + 2)
Speed 40 ft.
Str 14 +2 +2 Dex 15 +2 +2 Con 12 +1 +1
Int 3 -4 -4 Wis 12 +1 +1 Cha 6 -2 -2
Senses Darkvision 60 ft.; Passive Perception 11
Languages None
CR 1/4 (XP 50; PB +2)
Traits
Dusty. It sheds dust.
Actions
Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage.`;

// Read first, so that the reader has seen these words before they mean anything.
const before = importStatBlock(MOTH.replace("Senses", "Immunities Blight\nSenses"));

for (const rules of RULE_SETS) {
  const registry = registryFor(rules, (error) => expect.fail(String(error)));
  registry.registerDamageType({ id: "blight", name: { en: "blight", fr: "flétrissure" } });
  registry.registerCondition({ id: "withered", name: "Withered" });
  registry.registerTrait({ kind: "ward", name: "Ward", fields: { bonus: fields.integer } });
  registry.registerPhrase({ wording: "blight ward #", traits: (bonus) => [{ kind: "ward", bonus }] });
}

const traitsIn = ({ creature }) => [...creature.profile.traits, ...creature.features.flatMap(({ traits }) => traits)];
const like = (trait: object) => expect.objectContaining(trait);

describe("the reader knows what a module has registered", () => {
  test("in a 2024 block's defences", () => {
    expect(JSON.stringify(traitsIn(before))).not.toContain("blight");
    const read = importStatBlock(MOTH.replace("Senses", "Resistances Blight\nImmunities Fire; Withered\nSenses"));
    expect(traitsIn(read)).toContainEqual(like({ kind: "resistance", to: ["blight"] }));
    expect(traitsIn(read)).toContainEqual(like({ kind: "immunity", to: ["fire", "withered"] }));
  });

  test("in a 3.5 block's qualities", () => {
    const read = importStatBlock(MIRE_STALKER.replace(/(Special Qualities:\s*)/, "$1resistance to blight 5, "));
    expect(traitsIn(read)).toContainEqual(like({ kind: "energyResistance", type: "blight", amount: 5 }));
  });

  test.each(RULE_SETS.map(({ id }) => id))("in a trait typed in %s, in either language", (id) => {
    for (const phrase of ["immunity to blight", "immunité contre la flétrissure"])
      expect(readTraitPhrase(phrase, { id })).toEqual([like({ kind: "immunity", to: ["blight"] })]);
  });

  test.each(["Blight Ward +2", "Blight Ward 2", "Blight Ward (+2)"])("in the 2024 trait %s", (title) => {
    const read = importStatBlock(MOTH.replace("\nActions", `\n${title}. It is warded.\nActions`));
    expect(traitsIn(read)).toContainEqual({ kind: "ward", bonus: 2 });
    expect(read.creature.features.find(({ key }) => key === "dusty")?.notes).toBe("It sheds dust.");
  });
});

test("a 2024 attack may have a bonus in its name", () => {
  const { creature } = importStatBlock(
    `${MOTH}\nLongsword +1. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Slashing damage.`,
  );
  expect(creature.features.filter(({ type }) => type === "weapon").map(({ name }) => name)).toEqual([
    "Bite",
    "Longsword +1",
  ]);
});

test("a listener cannot change an item's rules by writing to them", () => {
  const rules = ruleSetFor("dnd35");
  const features = [{ id: "club", name: "Club", type: "weapon", actions: [{ attack: { bonus: 1 } }] }];
  const ogre = makeCreature(rules.catalogue, {
    id: "ogre",
    name: "Ogre",
    profile: { hitDice: 1, hitPoints: 9 },
    features,
  });
  const snapshot = {
    settings: defaultSettings(rules),
    now: 0,
    combat: null,
    creatures: new Map([["ogre", ogre]]),
    scene: NO_SCENE,
  };
  const written = new Set();
  const listener = (_, { action, feature }) =>
    [action, feature.actions[0]].forEach(({ attack }) => written.add(Reflect.set(attack, "bonus", 9)));
  const intent = { kind: "use", by: "ogre", on: ["ogre"], feature: "club" };
  resolve(rules, snapshot, intent, { id: "1", source: ({ dice }) => dice.map(() => 1), listener });
  expect([...written, ogre.features[0].actions[0].attack.bonus]).toEqual([false, 1]);
});

test("an error is worded for whoever sees it thrown", () => {
  expect(() =>
    registryFor(ruleSetFor("pf1"), () => undefined).registerCondition({ id: "prone", name: "Prone" }),
  ).toThrow("“prone” is already registered.");
});
