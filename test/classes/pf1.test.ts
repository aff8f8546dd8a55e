import { describe, expect, test } from "vitest";
import { gameOf, hurt, spell, weapon } from "./support.ts";

const { hero, other, board } = gameOf("pf1");
const SWORD = weapon("longsword");
const inflict = (id: string) => ({ effects: [{ kind: "condition", id }] });

describe("rage", () => {
  test("costs a round each round, and tires for twice as long", () => {
    const table = board(hero("barbarian 3", { scores: { con: 14 } }));
    table.turn("user");
    table.use("rage");
    expect([table.pool("uses:rage"), table.total("mod.str")]).toEqual([4 + 2 + 4 - 1, 2]);
    table.turn("user");
    table.turn("user");
    table.end("rage");
    expect(table.pool("uses:rage")).toBe(7);
    table.wait(30);
    expect(table.has("fatigued")).toBe(true);
    table.wait(12);
    expect(table.has("fatigued")).toBe(false);
  });

  test("ends when its rounds run out, or its owner falls", () => {
    const table = board(hero("barbarian"));
    table.use("rage");
    table.wait(24);
    expect([table.runs("rage"), table.has("fatigued")]).toEqual([false, true]);
    table.rest("night");
    table.use("rage");
    table.suffer("user", inflict("unconscious"));
    expect(table.runs("rage")).toBe(false);
  });

  test("renews a power that works once per rage", () => {
    const table = board(hero("barbarian 8", { picks: { ragePower: ["powerfulBlow"] }, has: [SWORD] }), other("foe"));
    expect(table.attempt("powerfulBlow").status).toBe("refused");
    table.use("rage");
    table.use("powerfulBlow");
    expect([table.use("longsword").dealt, table.attempt("powerfulBlow").status]).toEqual([1 + 3, "refused"]);
    table.end("rage");
    table.wait(60);
    table.use("rage");
    table.use("powerfulBlow");
  });
});

test("a bard keeps one performance at a time, round by round", () => {
  const table = board(hero("bard 11", { scores: { cha: 16 } }), other("foe"), other("ally", {}, SWORD));
  table.use("inspireCourage");
  table.wait(12);
  expect([table.use("longsword", { by: "ally" }).dealt, table.pool("uses:performance")]).toEqual([
    1 + 3,
    4 + 3 + 20 - 3,
  ]);
  table.use("inspireGreatness", { on: ["ally"] });
  expect([table.use("longsword", { by: "ally" }).dealt, table.total("save.fort", "ally")]).toEqual([1, 1]);
  table.use("dirgeOfDoom");
  expect([table.has("shaken", "foe"), table.total("save.fort", "ally")]).toEqual([true, 0]);
});

describe("a cleric", () => {
  const cleric = (level: number, ...domains: string[]) =>
    hero(`cleric ${level}`, {
      scores: { cha: 14, wis: 16 },
      picks: { energy: ["positiveEnergy"], domains },
      has: [spell("spark", "cleric", 0)],
    });

  test("channels 3d6 at level 5: the living heal, the undead save for half", () => {
    const table = board(cleric(5), other("foe", { type: "undead" }), other("ally"));
    table.suffer("ally", hurt(30));
    table.use("channelPositiveEnergy", { action: "heal", on: ["ally", "foe"], dice: { damage: 4 } });
    const { dcs } = table.use("channelPositiveEnergy", {
      action: "harm",
      on: ["ally", "foe"],
      dice: { damage: 4, save: 20 },
    });
    expect([table.wounds("ally"), table.wounds("foe"), dcs, table.pool("uses:channel")]).toEqual([18, 6, [14], 3]);
  });

  test("of Sun and Glory channels harder", () => {
    const { dealt, dcs } = board(cleric(5, "sunDomain", "gloryDomain"), other("foe", { type: "undead" })).use(
      "channelPositiveEnergy",
      { action: "harm" },
    );
    expect([dealt, dcs]).toEqual([3 + 5, [16]]);
  });

  test("of Fire hurls 1d6 + half its level, and resists 20 from level 12", () => {
    const table = board(cleric(12, "fireDomain"), other("foe"));
    table.suffer("user", hurt(25, "fire"));
    expect([table.use("fireDomain").dealt, table.wounds("user")]).toEqual([7, 5]);
  });

  test("of Luck lets an ally take the better of two dice", () => {
    const table = board(cleric(1, "luckDomain"), other("foe"), other("ally", {}, SWORD));
    table.use("luckDomain", { on: ["ally"] });
    expect(table.use("longsword", { by: "ally", dice: { attack: [3, 15] } }).totals).toEqual([15]);
  });

  test("of Protection has its aura for a round a level", () => {
    const table = board(cleric(8, "protectionDomain"), other("ally"));
    table.use("auraOfProtection");
    table.wait(42);
    expect(table.total("ac", "ally")).toBe(11);
    table.wait(6);
    expect(table.total("ac", "ally")).toBe(10);
  });

  test("never uses up an orison", () => {
    const table = board(cleric(1), other("foe"));
    expect([1, 2, 3, 4].map(() => table.attempt("spark").status)).toEqual(["done", "done", "done", "done"]);
  });
});

test("a druid's Large animal has +4 Strength, −2 Dexterity and +4 natural armour", () => {
  const table = board(
    hero("druid 6"),
    other("bear", { type: "animal", size: "large", hitDice: 9, abilities: { str: 27 } }),
  );
  table.use("wildShape");
  expect([table.total("mod.str"), table.total("ac"), table.pool("uses:wildShape")]).toEqual([2, 10 - 1 - 1 + 4, 1]);
});

describe("a fighter", () => {
  test("of level 13 has +3, +2 and +1 with its groups, and the best where two overlap", () => {
    const picks = { firstGroup: ["heavyBlades"], secondGroup: ["lightBlades"], thirdGroup: ["thrownWeapons"] };
    const arms = ["longsword", "dagger", "club", "flail"];
    const table = board(hero("fighter 13", { picks, has: arms.map((key) => weapon(key)) }), other("foe"));
    expect(arms.map((key) => table.use(key).dealt - 1)).toEqual([3, 2, 1, 0]);
  });

  test("of level 7 moves freely in plate, with 2 more Dexterity and 2 less penalty", () => {
    const plate = {
      name: "Plate",
      type: "armor" as const,
      traits: [{ kind: "armor", category: "heavy", bonus: 9, maxDex: 1, checkPenalty: 6 }],
    };
    const table = board(hero("fighter 7", { scores: { dex: 18 }, has: [plate] }));
    expect(["ac", "speed", "skill.climb"].map((figure) => table.total(figure))).toEqual([22, 30, -4]);
  });
});

describe("a monk", () => {
  test.each([
    [1, 0, [-1, -1]],
    [8, 0, [6, 6, 1, 1]],
    [8, 1, [6, 6, 6, 1, 1]],
    [20, 0, [18, 18, 13, 13, 8, 8, 3]],
  ])("of level %i who spends %i ki flurries at %j", (level, ki, bonuses) => {
    const { totals } = board(hero(`monk ${level}`), other("foe")).use("flurryOfBlows", { inputs: { ki } });
    expect(totals).toEqual(bonuses.map((bonus) => 18 + bonus));
  });

  test("strikes as magic only with ki left", () => {
    const table = board(
      hero("monk 4"),
      other("foe", { traits: [{ kind: "damageReduction", amount: 5, bypass: [["magic"]] }] }),
    );
    expect(table.use("monkStrike").dealt).toBe(1);
    table.use("kiPool");
    table.use("kiPool");
    expect(table.use("monkStrike").dealt).toBe(0);
  });

  test("stuns at DC 10 + half its level + Wisdom", () => {
    const table = board(hero("monk 5", { scores: { wis: 16 } }), other("foe"));
    table.use("monkStunningFist");
    expect([table.use("monkStrike").dcs, table.has("stunned", "foe"), table.pool("uses:stunningFist")]).toEqual([
      [15],
      true,
      4,
    ]);
  });
});

describe("a paladin", () => {
  const paladin = (level: number, mercy: string[] = []) =>
    hero(`paladin ${level}`, { scores: { cha: 16 }, picks: { mercy }, has: [SWORD] });

  test("smites one foe through its damage reduction, twice as hard at first if it is undead", () => {
    const evil = { type: "undead", subtypes: ["evil"], traits: [{ kind: "damageReduction", amount: 5 }] };
    const table = board(paladin(4), other("foe", evil, SWORD), other("foe2", evil));
    table.use("smiteEvil");
    const first = table.use("longsword");
    expect([first.totals, first.dealt, table.use("longsword").dealt]).toEqual([[18 + 4 + 3], 9, 5]);
    expect(table.use("longsword", { on: ["foe2"] }).dealt).toBe(0);
    expect(table.use("longsword", { by: "foe", on: ["user"], dice: { attack: 12 } }).dealt).toBe(0);
  });

  test("lays on hands with its mercies, and channels for two uses", () => {
    const table = board(paladin(6, ["mercyShaken"]), other("ally"));
    for (const harm of [hurt(20), inflict("shaken"), inflict("sickened")]) table.suffer("ally", harm);
    expect(table.use("layOnHands", { on: ["ally"] }).rolled("damage")).toEqual([6, 6, 6]);
    table.use("channelPositiveEnergy", { on: ["ally"] });
    expect([table.has("shaken", "ally"), table.has("sickened", "ally"), table.pool("uses:layOnHands")]).toEqual([
      false,
      true,
      3,
    ]);
  });

  test("casts at its level − 3", () => {
    const bolt = spell("bolt", "paladin", 1, { effects: [{ kind: "damage", amount: "@casterLevel", type: "fire" }] });
    expect(board(hero("paladin 7", { scores: { cha: 12 }, has: [bolt] }), other("foe")).use("bolt").dealt).toBe(4);
  });
});

test("a ranger's terrain counts while it is on, and its quarry's threats are confirmed", () => {
  const picks = { terrain: ["favoredTerrainForest"], terrainBonus: ["favoredTerrainForest"] };
  const table = board(hero("ranger 11", { picks, has: [SWORD] }), other("foe"));
  expect(table.total("initiative")).toBe(0);
  table.use("favoredTerrainForest");
  table.use("quarry");
  const { totals, dealt } = table.use("longsword", { dice: { attack: 20 } });
  expect([table.total("initiative"), totals, dealt]).toEqual([4, [20 + 11 + 2], 2]);
});

test("a rogue's sneak attack bleeds a point a die", () => {
  const table = board(hero("rogue 5", { picks: { talent: ["bleedingAttack"] }, has: [SWORD] }), other("foe"));
  table.suffer("foe", inflict("flatFooted"));
  expect(table.use("longsword").dealt).toBe(4);
  table.turn("foe");
  expect(table.wounds("foe")).toBe(7);
});

describe("arcane casters", () => {
  const blast = (list: string, school: string) =>
    spell(school, list, 1, {
      school,
      descriptors: ["fire"],
      effects: [{ kind: "damage", amount: "3d6", type: "fire" }],
    });

  test("a red dragon's heir adds 1 a die to fire spells, and breathes a d6 a level", () => {
    const picks = { bloodline: ["redDragonBloodline"] };
    const table = board(
      hero("sorcerer 9", { scores: { cha: 18 }, picks, has: [blast("sorcerer", "evocation")] }),
      other("foe"),
    );
    const { dealt, dcs } = table.use("redDragonBloodline");
    expect([table.use("evocation").dealt, dealt, dcs, table.total("ac")]).toEqual([6, 9, [18], 12]);
  });

  test("an evoker adds half its level, and pays two slots for an opposed school", () => {
    const picks = { school: ["evocationSchool"], opposed: ["necromancy", "illusion"], bond: ["bondedObject"] };
    const has = [blast("wizard", "evocation"), blast("wizard", "necromancy")];
    const table = board(hero("wizard 4", { scores: { int: 11 }, picks, has }), other("foe"));
    expect([table.use("evocation").dealt, table.use("necromancy").dealt, table.pool("slot:wizard:1")]).toEqual([
      5, 3, 1,
    ]);
    table.use("bondedObject");
    table.use("evocation");
    expect([table.pool("slot:wizard:1"), table.runs("bondedObject")]).toEqual([1, false]);
  });
});

test("a monk loses its AC bonus under a medium load", () => {
  const ac = (weight: number) =>
    board(hero("monk 4", { scores: { wis: 16 }, has: [{ name: "Sack", type: "gear", weight }] })).total("ac");
  expect([ac(33), ac(34)]).toEqual([14, 10]);
});

test("an evil cleric's channelling harms the living, and a healer's cures are half as strong again", () => {
  const picks = { energy: ["negativeEnergy"], domains: ["healingDomain"] };
  const table = board(hero("cleric 6", { scores: { wis: 12 }, picks, has: ["spell.cureLightWounds"] }), other("foe"));
  expect(table.use("channelNegativeEnergy", { action: "harm", dice: { damage: 6 } }).dealt).toBe(18);
  expect(table.use("cureLightWounds", { dice: { damage: 3 } }).dealt).toBe(-12);
});
