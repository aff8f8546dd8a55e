import { describe, expect, it } from "vitest";
import { faultsOf, playScenario } from "../../src/scenario/play.ts";
import { inEnglish } from "../support/cases.ts";
import { bench, psion } from "./bench.ts";
import { creature, entry } from "./support.ts";

const subject = (profile = {}) => creature("target", { hitDice: 3, hitPoints: 200, ...profile });
const blow = (amount: number, type: string, tags: string[] = []) => ({
  nature: "ex",
  effects: [{ kind: "damage", amount, type, tags }],
});

/** A manifester of level 10 with Intelligence 20 (+5), who knows one power, and an orc with a longsword. */
async function plays(key: string, steps: object[], orc = {}) {
  const creatures = {
    psion: { pp: 99, manifesterLevel: 10, abilities: { int: 20 }, features: [entry(`power.${key}`)] },
    orc: { at: [5, 0], features: [entry("weapon.longsword", { active: true })], ...orc },
  };
  return faultsOf(await playScenario({ creatures, steps })).map(inEnglish);
}
const manifest = (feature: string, more = {}) => ({
  ...{ do: "act", by: "psion", on: ["orc"], feature, dice: { "orc.save": 1 } },
  ...more,
});
const turn = (by: string, dice = {}, expected = {}) => ({ do: "turn", by, dice, expect: expected });

describe("PSI-HOP time hop", () => {
  it("shelters its subject, holds its effects, and ends on a Wisdom check of 15, at −2 if shaken", async () => {
    const steps = [
      { do: "apply", on: ["orc"], effects: [{ condition: "shaken", for: "2 rounds" }] },
      manifest("timeHop"),
      { do: "apply", on: ["orc"], effects: [{ damage: 9, type: "fire" }], expect: { "orc.hp": 50 } },
      { do: "wait", for: "3 rounds", dice: { "orc.check": [16, 16, 17] }, expect: { "orc.has.timeHop": false } },
      { do: "wait", for: "1 round", expect: { "orc.is.shaken": true } },
      { do: "wait", for: "1 round", expect: { "orc.is.shaken": false } },
    ];
    expect(await plays("timeHop", steps)).toEqual([]);
  });

  it("gives the check as the subject's turn ends, and needs 2 more points for a Large one", async () => {
    const steps = [
      turn("psion"),
      manifest("timeHop", { expect: { "orc.has.timeHop": false } }),
      manifest("timeHop", { choices: { augments: { size: 1 } } }),
      turn("orc", {}, { "orc.has.timeHop": true }),
      turn("psion", { "orc.check": 15 }, { "orc.has.timeHop": false }),
    ];
    expect(await plays("timeHop", steps, { size: "large" })).toEqual([]);
  });

  it("lasts the hours chosen for a willing group", () => {
    const table = bench(psion(15, "timeHopMass"), subject());
    table.use("timeHopMass", { inputs: { sooner: 13 } });
    expect(table.lasts("target", "timeHopMass")).toBe(2 * 3600);
  });
});

describe("PSI-URGE", () => {
  it("crisis of breath: DC 18, then 19, and 18 again after a gasp; a failure gives 0 hit points, then −1", async () => {
    const act = { do: "use", by: "orc", on: ["orc"], action: { kind: "ex" } };
    const round = (acts: boolean, save: number, hp: number) => [
      turn("orc"),
      ...(acts ? [act] : []),
      turn("psion", { "orc.save": save }, { "orc.hp": hp }),
    ];
    const steps = [
      ...[turn("psion"), manifest("crisisOfBreath"), ...round(true, 18, 50), ...round(false, 1, 50)],
      ...[...round(true, 18, 50), ...round(true, 18, 0), ...round(false, 20, -1)],
    ];
    expect(await plays("crisisOfBreath", steps)).toEqual([]);
  });

  it("death urge: a longsword's critical of 2d8, with Strength twice, and no other act", async () => {
    const steps = [
      ...[turn("psion"), manifest("deathUrge"), turn("orc", { "orc.damage": 11 }, { "orc.hp": 50 - 11 - 2 * 2 })],
      { do: "act", by: "orc", on: ["psion"], feature: "longsword", expect: { refused: true } },
      ...[turn("psion"), turn("orc", {}, { "orc.hp": 35 })],
    ];
    expect(await plays("deathUrge", steps, { abilities: { str: 14 } })).toEqual([]);
  });
});

it("PSI-ENERGY energy conversion stores what it resists, and a ray spends 3 a level, hit or miss", () => {
  const table = bench(psion(13, "energyConversion"), subject());
  const ray = (variant: string, attack = 19) => {
    table.use("energyConversion", { action: "ray", variant, dice: { attack } });
    return table.damage("target");
  };
  table.use("energyConversion");
  for (const amount of [45, 20]) table.use(blow(amount, "fire"), { by: "target", on: ["user"] });
  table.use(blow(7, "cold"), { by: "target", on: ["user"] });
  expect(table.damage("user")).toBe(15);
  expect([ray("fire"), ray("fire"), ray("fire"), ray("cold", 1), ray("cold")]).toEqual([39, 50, 50, 50, 50]);
  table.use(blow(7, "acid"), { by: "target", on: ["user"] });
  table.wait(3 * 3600, 1);
  table.use("energyConversion");
  expect(ray("acid")).toBe(50);
});

describe("PSI-BODY", () => {
  const hazard = (feature: string, expected: object) => ({
    ...{ do: "act", by: "psion", on: ["psion"], feature, dice: { "psion.damage": 4 }, expect: expected },
  });

  it("sustenance spares a day's hunger", async () => {
    const steps = [
      ...[manifest("sustenance"), hazard("privation", { "psion.nonlethal": 0, "psion.is.fatigued": false })],
      ...[{ do: "wait", for: "1 day" }, hazard("privation", { "psion.nonlethal": 4 })],
    ];
    expect(await plays("sustenance", steps)).toEqual([]);
  });

  it("adapt body ends drowning", async () => {
    const steps = [
      hazard("withoutAir", { "psion.has.withoutAir": true }),
      manifest("adaptBody", { expect: { "psion.has.withoutAir": false } }),
    ];
    expect(await plays("adaptBody", steps)).toEqual([]);
  });

  it("body equilibrium halves a fall", () => {
    const table = bench(psion(5, "bodyEquilibrium"), subject());
    table.use("bodyEquilibrium");
    table.use(blow(15, "untyped", ["falling"]), { by: "target", on: ["user"] });
    expect(table.damage("user")).toBe(7);
  });

  it.each([
    ["wallWalker", 15],
    ["shadowBody", 30],
  ])("%s climbs at %i feet", (key, feet) => {
    const table = bench(psion(15, key), subject());
    table.use(key);
    expect(table.total("user", "speed.climb")).toBe(feet);
  });

  it("ectoplasmic form flies at 20 feet, and a power of level 1 takes a check of 21", () => {
    const table = bench(psion(5, "ectoplasmicForm", "vigor"), subject());
    table.use("ectoplasmicForm");
    const vigor = (concentration: number) => {
      table.use("vigor", { dice: { concentration } });
      return table.figures("user").hp.temp;
    };
    expect([table.total("user", "speed.fly"), vigor(20)]).toEqual([20, 0]);
    table.use(
      { nature: "ex", effects: [{ kind: "buff", traits: [{ kind: "modifier", to: "con", value: 2 }] }] },
      { by: "target", on: ["user"] },
    );
    expect(vigor(20)).toBe(5);
  });
});

describe("PSI-PROBE", () => {
  const divination = {
    nature: "sp",
    school: "divination",
    casterLevel: 5,
    effects: [{ kind: "condition", id: "dazzled" }],
  };

  it("escape detection takes a level check of 23 at most", () => {
    const table = bench(psion(15, "escapeDetection"), subject());
    table.use("escapeDetection");
    const found = (check: number) => {
      table.use(divination, { by: "target", on: ["user"], dice: { check } });
      return table.has("user", "dazzled");
    };
    expect([found(17), found(18)]).toEqual([false, true]);
  });

  it("sequester hides from every divination", () => {
    const table = bench(psion(13, "sequesterPsionic"), subject());
    table.use("sequesterPsionic");
    table.use(divination);
    expect(table.has("target", "dazzled")).toBe(false);
  });

  it.each([
    [29, false],
    [30, true],
  ])("reading the thoughts of Intelligence %i stuns a reader of 20: %s", (int, stunned) => {
    const table = bench(psion(5, "readThoughts"), subject({ abilities: { int } }));
    table.use("readThoughts");
    expect([table.has("user", "stunned"), table.lasts("user", "concentrating") === undefined]).toEqual([
      stunned,
      stunned,
    ]);
  });
});

it("tornado blast throws its victim 1d4 × 10 feet, and its vortex deals 8d6 once", () => {
  const table = bench(psion(17, "tornadoBlast"), subject());
  table.use("tornadoBlast", { dice: { direction: 3, distance: 2 } });
  expect(table.places.get("target")).toMatchObject({ x: 25, y: 0 });
  const vortex = () => table.use("tornadoBlast", { action: "vortex" }).resolution.status;
  expect([vortex(), vortex(), table.damage("target")]).toEqual(["done", "refused", 17 * 3 + 8 * 3]);
});

it("PSI-DRAIN claws of the vampire heal half a claw's die", () => {
  const table = bench(psion(9, "clawsOfTheBeast", "clawsOfTheVampire"), subject());
  table.use(blow(10, "untyped"), { by: "target", on: ["user"] });
  for (const key of ["clawsOfTheBeast", "clawsOfTheVampire"]) table.use(key);
  table.use("clawsOfTheBeast", { action: "claw", dice: { damage: 4 } });
  expect(table.damage("user")).toBe(8);
});

it.each([
  ["shadowBody", "hide", "user", "skill.hide", 15],
  ["telempathicProjection", "sway", "user", "skill.diplomacy", 4],
  ["controlObject", "lock", "target", "skill.openLock", 4],
])("%s, then %s, gives %s a bonus to %s of %i", (key, action, id, figure, bonus) => {
  const table = bench(psion(15, key), subject());
  table.use(key);
  table.use(key, { action, on: [id] });
  expect(table.total(id, figure)).toBe(bonus);
});

it.each([
  [10, [], 30],
  [40, [], 40],
  [10, ["armor.fullPlate"], 20],
])("PSI-SPEED a climber of %i feet in %j, given 30 feet, climbs at %i", (climb, worn, feet) => {
  const climber = creature(
    "target",
    { hitDice: 3, hitPoints: 20, speeds: { land: 30, climb } },
    ...worn.map((each) => entry(each)),
  );
  const table = bench(psion(1), climber);
  table.use({ nature: "ex", effects: [{ kind: "wallWalk" }] });
  expect(table.total("target", "speed.climb")).toBe(feet);
});
