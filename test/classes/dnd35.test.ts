import { describe, expect, test } from "vitest";
import { gameOf, hurt, spell } from "./support.ts";

const { hero, other, board, entry } = gameOf("dnd35");
const SWORD = "weapon.longsword";
const reduction = (bypass: string[][]) => ({ traits: [{ kind: "damageReduction", amount: 10, bypass }] });

describe("rage", () => {
  test.each([
    [1, 1, 4, 2, 7],
    [11, 3, 6, 3, 8],
    [20, 6, 8, 4, 9],
  ])(
    "at level %i: %i a day, +%i Strength, +%i Will, %i rounds with Constitution 14",
    (level, uses, str, will, rounds) => {
      const table = board(hero(`barbarian ${level}`, { scores: { con: 14 } }));
      const [calm, hp] = [table.total("save.will"), table.figures().hp.max];
      table.use("rage");
      expect([table.pool("uses:rage"), table.total("str"), table.total("save.will") - calm]).toEqual([
        uses - 1,
        10 + str,
        will,
      ]);
      expect([table.figures().hp.max - hp, table.total("ac")]).toEqual([(level * str) / 2, 8]);
      table.wait(6 * (rounds - 1));
      expect(table.runs("rage")).toBe(true);
      table.wait(12);
      expect([table.runs("rage"), table.has("fatigued")]).toEqual([false, level < 17]);
    },
  );

  test("it stops spells, and tires when ended by hand", () => {
    const table = board(
      hero(["barbarian 4", "sorcerer"], { scores: { cha: 12 }, has: ["spell.magicMissile"] }),
      other("foe"),
    );
    table.use("rage");
    expect(table.attempt("magicMissile").status).toBe("refused");
    table.end("rage");
    expect([table.has("fatigued"), table.attempt("rage").status]).toEqual([true, "refused"]);
    table.use("magicMissile");
  });
});

describe("a paladin", () => {
  const paladin = () => hero("paladin 6", { scores: { cha: 16 }, has: [SWORD] });

  test("smites with one attack of a full attack", () => {
    const table = board(paladin(), other("foe", { subtypes: ["evil"] }));
    table.use("smiteEvil");
    const { totals, dealt } = table.use("longsword", { fullAttack: true });
    expect([totals, dealt, table.pool("uses:smite")]).toEqual([[18 + 6 + 3, 18 + 1], 1 + 6 + 1, 1]);
  });

  test("wastes a smite on one who is not evil", () => {
    const table = board(paladin(), other("foe"));
    table.use("smiteEvil");
    expect([table.use("longsword").dealt, table.runs("smiteEvil")]).toEqual([1, false]);
  });

  test("heals level × Charisma a day, in parts", () => {
    const table = board(paladin(), other("ally"));
    table.suffer("ally", hurt(30));
    expect(table.use("layOnHands", { on: ["ally"], inputs: { points: 11 } }).dealt).toBe(-11);
    expect(table.attempt("layOnHands", { on: ["ally"], inputs: { points: 8 } }).status).toBe("refused");
    table.rest("night");
    expect(table.pool("uses:layOnHands")).toBe(18);
  });
});

describe("a monk", () => {
  test.each([
    [1, [-2, -2], [6]],
    [5, [2, 2], [8]],
    [8, [5, 5, 0], [10]],
    [12, [9, 9, 9, 4], [6, 6]],
    [20, [15, 15, 15, 10, 5], [10, 10]],
  ])("of level %i flurries at %j with %j", (level, bonuses, dice) => {
    const { totals, rolled } = board(hero(`monk ${level}`), other("foe")).use("flurryOfBlows");
    expect(totals).toEqual(bonuses.map((bonus) => 18 + bonus));
    expect(rolled("damage")).toEqual(bonuses.flatMap(() => dice));
  });

  test("strikes as magic from level 4", () => {
    const dealt = (level: number) =>
      board(hero(`monk ${level}`), other("foe", reduction([["magic"]]))).use("monkStrike").dealt;
    expect([dealt(3), dealt(4)]).toEqual([0, 1]);
  });

  test("kills later with the quivering palm", () => {
    const table = board(hero("monk 16", { scores: { wis: 16 } }), other("foe"));
    table.use("quiveringPalm");
    table.use("monkStrike");
    expect([table.use("quiveringPalm", { action: "slay" }).dcs, table.has("dead", "foe")]).toEqual([[21], true]);
  });
});

test("courage is +2 at level 8, and outlasts the song by 5 rounds", () => {
  const table = board(hero("bard 8"), other("foe"), other("ally", {}, entry(SWORD)));
  const blow = () => table.use("longsword", { by: "ally" }).dealt;
  table.use("inspireCourage");
  expect([blow(), table.pool("uses:music")]).toEqual([3, 7]);
  table.end("inspireCourage");
  table.wait(24);
  expect(blow()).toBe(3);
  table.wait(12);
  expect(blow()).toBe(1);
});

test("a favored enemy's bonus grows when it is taken again", () => {
  const picks = {
    enemy: ["favoredEnemyType:undead", "favoredHumanoidEnemy:orc"],
    enemyBonus: ["favoredEnemyType:undead"],
  };
  const dealt = (profile: object) =>
    board(hero("ranger 5", { picks, has: [SWORD] }), other("foe", profile)).use("longsword").dealt;
  expect([dealt({ type: "undead" }), dealt({ subtypes: ["orc"] }), dealt({})]).toEqual([5, 3, 1]);
});

describe("a rogue", () => {
  test("cripples only with a sneak attack", () => {
    const table = board(hero("rogue 10", { picks: { special: ["cripplingStrike"] }, has: [SWORD] }), other("foe"));
    table.use("longsword");
    expect(table.total("str", "foe")).toBe(10);
    table.suffer("foe", { effects: [{ kind: "condition", id: "flatFooted" }] });
    expect([table.use("longsword").dealt, table.total("str", "foe")]).toEqual([6, 8]);
  });

  test("rolls with a felling blow once a day", () => {
    const table = board(hero("rogue 10", { picks: { special: ["defensiveRoll"] } }));
    const { max } = table.figures().hp;
    table.suffer("user", hurt(max - 10));
    const { dcs } = table.suffer("user", { nature: "weapon", ...hurt(12) }, { take: ["roll"], dice: { save: 10 } });
    expect([dcs, table.figures().hp.value, table.pool("uses:defensiveRoll")]).toEqual([[12], 4, 0]);
  });
});

describe("a cleric", () => {
  const cleric = (level: number, domains: string[], ...has: ReturnType<typeof spell>[]) =>
    hero(`cleric ${level}`, { scores: { wis: 11 }, picks: { domains: domains.map((id) => `${id}Domain`) }, has });

  test("keeps the last slot of a level for a domain spell", () => {
    const table = board(cleric(1, ["fire"], spell("own", "cleric", 1), spell("flame", "fireDomain", 1)), other("foe"));
    expect(["own", "own", "flame"].map((key) => table.attempt(key).status)).toEqual(["done", "refused", "done"]);
    table.rest("night");
    expect(["flame", "flame", "own"].map((key) => table.attempt(key).status)).toEqual(["done", "refused", "done"]);
  });

  test("of positive energy cures in place of a prepared spell", () => {
    const picks = { energy: ["positiveEnergy"] };
    const table = board(hero("cleric 2", { scores: { wis: 11 }, picks, has: ["spell.bless"] }), other("ally"));
    table.suffer("ally", hurt(10));
    expect([
      table.use("cureLightWounds", { on: ["ally"], instead: entry("spell.bless").id }).dealt,
      table.attempt("bless", { on: ["ally"] }).status,
    ]).toEqual([-3, "refused"]);
  });

  test("of Fire turns water creatures from a pool of its own", () => {
    const table = board(cleric(3, ["fire"]), other("foe", { hitDice: 2, subtypes: ["water"] }));
    table.use("fireDomain", { action: "turn", dice: { turning: 10 } });
    expect([table.has("turned", "foe"), table.pool("uses:elementTurning"), table.pool("uses:turning")]).toEqual([
      true,
      2,
      3,
    ]);
  });

  test("of the Sun destroys what it would turn", () => {
    const table = board(cleric(3, ["sun"]), other("foe", { hitDice: 3, type: "undead" }));
    table.use("sunDomain", { dice: { turning: 10 } });
    expect([table.has("dead", "foe"), table.pool("uses:turning")]).toEqual([true, 2]);
  });

  test("of Death slays if its dice reach the hit points", () => {
    const dies = (hitPoints: number) => {
      const table = board(cleric(4, ["death"]), other("foe", { hitPoints }));
      table.use("deathDomain", { dice: { table: 3 } });
      return table.has("dead", "foe");
    };
    expect([dies(12), dies(13)]).toEqual([true, false]);
  });

  test("of Luck rerolls one failed save a day", () => {
    const table = board(cleric(1, ["luck"]));
    const trap = () =>
      table.suffer(
        "user",
        { save: { type: "ref", dc: 15 }, ...hurt(1) },
        { take: ["luckDomain"], dice: { save: [2, 16] } },
      );
    trap();
    expect(table.wounds("user")).toBe(0);
    trap();
    expect(table.wounds("user")).toBe(1);
  });
});

test("a specialist has a slot more, and no spell of a prohibited school", () => {
  const picks = { school: ["abjurationSpecialist"], banned: ["evocation", "illusion"] };
  const table = board(hero("wizard 1", { scores: { int: 11 }, picks, has: ["spell.magicMissile"] }), other("foe"));
  expect([table.pool("slot:wizard:0"), table.pool("slot:wizard:1")]).toEqual([3, 2]);
  expect(table.attempt("magicMissile").refusal?.message.key).toBe("Classes.barredSchool");
});

test("a druid takes a Large animal's body from level 8, and is healed", () => {
  const bear = other("bear", { type: "animal", size: "large", hitDice: 6, abilities: { str: 27 } });
  expect(board(hero("druid 7"), bear).attempt("wildShape").status).toBe("refused");
  const table = board(hero("druid 8"), bear);
  table.suffer("user", hurt(20));
  table.use("wildShape");
  expect([table.total("str"), table.wounds("user"), table.pool("uses:wildShape")]).toEqual([27, 12, 2]);
});

test("a companion of a level 6 druid gains 4 Hit Dice, 4 natural armour and 2 Strength and Dexterity", () => {
  const table = board(hero("druid 6"), other("wolf", { hitDice: 2, hitPoints: 9, abilities: { con: 14 } }));
  table.use("animalCompanion", { action: "bond", on: ["wolf"] });
  expect([table.figures("wolf").hp.max, table.total("ac", "wolf"), table.total("str", "wolf")]).toEqual([
    13 + 18 + 8,
    15,
    12,
  ]);
});
