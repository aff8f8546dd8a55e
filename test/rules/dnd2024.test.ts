import { expect, test } from "vitest";
import { dnd2024 } from "../../src/rules/dnd2024/index.ts";
import { slotPools } from "../../src/rules/dnd2024/magic/slots.ts";
import { makeCreature } from "../../src/rules/engine/feature.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import { fight } from "../support/fight.ts";

const IN_2024 = { ruleset: "dnd2024" };
const withTraits = (name, ...traits) => ({ name, type: "ability", traits });
const levelsOf = (classId, count) => Array.from({ length: count }, () => ({ classId, hitPoints: 6 }));

function figuresOf(profile, ...features) {
  return dnd2024.derive(
    makeCreature(dnd2024.catalogue, { id: "a", name: "A", profile, features }),
    defaultSettings(dnd2024),
  );
}

function character(profile, ...features) {
  return {
    stored: {
      profile: { character: true, levels: levelsOf("fighter", 1), ...profile },
      features,
      tally: {},
      running: [],
    },
  };
}

const plate = withTraits("Plate", { kind: "armor", category: "heavy", bonus: 18, strength: 15, noisy: true });
const shield = withTraits("Shield", { kind: "armor", category: "shield", bonus: 2 });

test("24-ARMOR-1: untrained armor hinders Strength and Dexterity and stops spells, and a shield adds nothing", async () => {
  const training = withTraits("Training", { kind: "proficiency", to: ["armor.heavy", "armor.shield"] });
  const table = fight(
    { novice: character({}, plate, shield), knight: character({}, plate, shield, training) },
    IN_2024,
  );
  expect([table.figure("novice", "ac"), table.figure("knight", "ac"), table.figure("knight", "speed")]).toEqual([
    18, 20, 20,
  ]);
  const roll = async (by, figure) =>
    (await table.play({ kind: "check", by, figure }, { dice: { [`${by}.check`]: [15, 5], [`${by}.save`]: [15, 5] } }))
      .outcomes[0].total;
  expect([
    await roll("novice", "save.dex"),
    await roll("novice", "skill.athletics"),
    await roll("novice", "save.wis"),
  ]).toEqual([5, 5, 15]);
  expect([await roll("knight", "save.dex"), await roll("knight", "skill.stealth")]).toEqual([15, 5]);
  const cast = async (by) =>
    (await table.play({ kind: "use", by, on: [by], improvised: { nature: "spell" }, unrestricted: true })).status;
  expect([await cast("novice"), await cast("knight")]).toEqual(["refused", "done"]);
});

test("24-AC-1: of several ways to work out AC only the best counts, and armor shuts them out", () => {
  const abilities = { dex: 16, con: 14, wis: 18 };
  const barbarian = withTraits("Hide", { kind: "acFormula", base: 10, abilities: ["dex", "con"] });
  const monk = withTraits("Calm", { kind: "acFormula", base: 10, abilities: ["dex", "wis"], noShield: true });
  const breastplate = withTraits("Breastplate", { kind: "armor", category: "medium", bonus: 14 });
  const ac = (...features) => dnd2024.figure(figuresOf({ abilities }, ...features), "ac").total;
  expect([ac(), ac(barbarian), ac(barbarian, monk), ac(monk, shield), ac(monk, breastplate)]).toEqual([
    13, 15, 17, 15, 16,
  ]);
});

test.each([
  ["glass", "tiny", false, 13, 2],
  ["wood", "medium", true, 15, 18],
  ["iron", "large", false, 19, 5],
  ["adamantine", "huge", true, 23, 27],
])("24-OBJ-2: an object of %s, size %s, has its table's AC and Hit Points", (substance, size, resilient, ac, hp) => {
  const figures = figuresOf({ type: "object", size, traits: [{ kind: "material", substance, resilient }] });
  expect([dnd2024.figure(figures, "ac").total, figures.hp.value]).toEqual([ac, hp]);
});

test("24-D20-3: a monster's Proficiency Bonus follows its challenge rating", () => {
  const bonus = (challenge) => dnd2024.figure(figuresOf({ hitDice: 20, challenge }), "proficiency").total;
  expect([0, 0.5, 4, 5, 16, 17, 30].map(bonus)).toEqual([2, 2, 2, 3, 5, 6, 9]);
});

test("24-SPELL-1: the levels of several casters add up to one row of slots, and pact slots stay apart", () => {
  const caster = (classId, progression) =>
    withTraits(classId, { kind: "spellcasting", classId, ability: "cha", progression });
  const levels = [...levelsOf("paladin", 5), ...levelsOf("sorcerer", 2), ...levelsOf("warlock", 3)];
  const figures = figuresOf(
    { levels },
    caster("paladin", "half"),
    caster("sorcerer", "full"),
    caster("warlock", "pact"),
  );
  expect(slotPools(figures).map(({ id, level, max }) => [id, level, max])).toEqual([
    ["slot:1", 1, 4],
    ["slot:2", 2, 3],
    ["slot:3", 3, 2],
    ["slot:pact", 2, 2],
  ]);
});

test("24-ADV-2: the card names every source of Advantage and Disadvantage, and keeps the die that lost", async () => {
  const table = fight(
    { hero: { conditions: ["poisoned"] }, orc: { conditions: ["prone", "blinded"], at: [5, 0] } },
    IN_2024,
  );
  const blow = {
    kind: "use",
    by: "hero",
    on: ["orc"],
    improvised: { attack: { total: 0 } },
    unrestricted: true,
  } as const;
  expect((await table.play(blow, { dice: { "orc.attack": 12 } })).lines[0]).toBe(
    "Advantage (Prone (target), unseen by the target (Blinded)) and Disadvantage (Poisoned) cancel out.",
  );
  await table.play({ kind: "end", on: ["hero"], name: "poisoned" });
  const { reasons } = await table.play(blow, { dice: { "orc.attack": [4, 12] } });
  expect(reasons[1].roll?.dice).toEqual([
    { sides: 20, face: 4, dropped: true },
    { sides: 20, face: 12 },
  ]);
});

test("a smite joins the blow: a Critical Hit doubles it, and the target saves for Concentration once", async () => {
  const smite = {
    ...{ name: "Smite", type: "spell", level: 1, prepared: 1 },
    actions: [
      {
        nature: "spell",
        activation: "bonus",
        trigger: { on: "hits" },
        effects: [{ kind: "damage", amount: "(2+@upcast)d8", type: "radiant" }],
      },
    ],
  };
  const casting = withTraits("Casting", {
    kind: "spellcasting",
    classId: "own",
    ability: "cha",
    progression: "full",
    innateLevel: 3,
  });
  const table = fight(
    { hero: { features: [casting, smite] }, lich: { hp: 100, conditions: ["concentrating"] } },
    IN_2024,
  );
  const blow = { kind: "use", by: "hero", on: ["lich"], feature: "unarmedStrike" } as const;
  const dice = { "lich.attack": 20, "lich.damage": 48, "lich.concentration": 20 };
  const { question } = await table.play(blow, { dice });
  expect(question).toMatchObject({ to: "hero", options: [{ id: "1" }, { id: "2" }, { id: "no" }] });
  const { lines } = await table.play(blow, { dice, answers: [{ key: question.key, value: "2" }] });
  expect(table.figures("lich").hp.value).toBe(100 - 1 - 48);
  expect(lines.filter((line) => line.startsWith("Concentration"))).toEqual(["Concentration save: failure"]);
});

test("a token dragged past its Speed stays where it was put, and the card says so", async () => {
  const table = fight({ hero: { at: [40, 0] } }, IN_2024);
  const path = [
    { x: 0, y: 0 },
    { x: 40, y: 0 },
  ];
  const { status, lines } = await table.play(
    { kind: "moved", by: "hero", path },
    { combat: { turnOf: "hero", fighters: null } },
  );
  expect([status, lines]).toEqual(["done", ["That takes 40 ft of movement; 30 ft is left."]]);
});

test.each([
  ["failed", "dead"],
  ["passed", "stable"],
])("24-DEATH-3: a third %s death save that is ticked by hand leaves the character %s", async (box, condition) => {
  const { stored } = character({});
  const table = fight({ hero: { stored: { ...stored, tally: { damage: 6, [`deathSaves:${box}`]: 3 } } } }, IN_2024);
  await table.play({ kind: "settle", on: ["hero"] });
  expect([...table.figures("hero").conditions]).toContain(condition);
});
