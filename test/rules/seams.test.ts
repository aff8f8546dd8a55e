import { expect, test } from "vitest";
import { DAY } from "../../src/rules/engine/duration.ts";
import { scopeWithin } from "../../src/rules/engine/figures.ts";
import { ifEarned } from "../../src/rules/common/earned.ts";
import { creature, entry, figures, levels } from "../packs/support.ts";
import { fight } from "../support/fight.ts";

const showing = (face: number) => ({ source: ({ dice }) => dice.map((sides) => Math.min(sides, face)) });
const ability = (name: string, action: object) => ({ name, type: "ability", actions: [action] });

test("a save against an action that says so protects from that user for a day", async () => {
  const dread = ability("Dread", {
    nature: "ex",
    save: { type: "will", dc: 15 },
    immunity: "24 hours",
    effects: [{ kind: "condition", id: "shaken", duration: "1 round" }],
  });
  const game = fight({ red: { features: [dread] }, blue: { features: [dread] }, hero: {} });
  const frightens = async (by: string, face: number) => {
    await game.play({ kind: "use", by, on: ["hero"], feature: game.featureId(by, "dread") }, showing(face));
    return game.figures("hero").conditions.has("shaken");
  };
  expect([await frightens("red", 20), await frightens("red", 1), await frightens("blue", 1)]).toEqual([
    false,
    false,
    true,
  ]);
  await game.play({ kind: "wait", seconds: DAY });
  expect(await frightens("red", 1)).toBe(true);
});

test.each([
  [[], 50],
  [["unsuppressible"], 40],
])(
  "35-AM-7: a zone with the descriptors %j leaves one who enters it in antimagic with %i hp",
  async (descriptors, hp) => {
    const wall = ability("Wall", {
      nature: "sp",
      descriptors,
      area: { shape: "emanation", feet: 10 },
      effects: [{ kind: "zone", effects: [{ kind: "damage", amount: 10, type: "fire" }] }],
    });
    const game = fight({ mage: { features: [wall] }, orc: { at: [100, 0] } });
    const origin = { x: 50, y: 0 };
    await game.play({ kind: "zone", centre: origin, radius: 20, conditions: ["antimagic"] });
    await game.play(
      { kind: "use", by: "mage", on: [], feature: game.featureId("mage", "wall"), aim: { origin } },
      showing(1),
    );
    const { followUps = [] } = await game.play({ kind: "move", by: "orc", to: origin });
    for (const intent of followUps) await game.play(intent, showing(1));
    expect(game.figures("orc").hp.value).toBe(hp);
  },
);

test("35-ATK-4: a blow that concealment spoils is never called a hit", async () => {
  const game = fight({ orc: {}, hero: { conditions: ["invisible"] } });
  const improvised = { attack: { total: 20 }, effects: [{ kind: "damage", amount: 5, type: "fire" }] };
  const { lines } = await game.play(
    { kind: "use", by: "orc", on: ["hero"], improvised, unrestricted: true },
    showing(10),
  );
  expect(lines).toEqual(["On target, but for the miss chance", expect.stringMatching(/^50% .*: miss$/)]);
});

test.each([
  [6, []],
  [7, [[]]],
])("a barbarian of level %i lists damage reduction with the clauses %j", (level, clauses) => {
  const barbarian = figures(creature("hero", { levels: levels("barbarian", level) }, entry("class.barbarian")));
  const feature = barbarian.creature.features[0]!;
  const listed = feature.traits.flatMap((trait) => ifEarned(trait, scopeWithin(barbarian, feature)));
  expect(listed.filter(({ kind }) => kind === "damageReduction").map(({ when }) => when)).toEqual(clauses);
});
