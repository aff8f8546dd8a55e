import { describe, expect, test } from "vitest";
import { gameOf, hurt } from "./support.ts";

const { hero, other, board, entry } = gameOf("dnd2024");
const [AXE, DAGGER, BOW] = ["weapon.greataxe", "weapon.dagger", "weapon.longbow"];
const YES = { take: ["yes"] };
const trap = (dc: number, type = "dex") => ({ save: { type, dc }, ...hurt(1, "fire") });
const brute = () => other("foe", {}, entry(AXE));

describe("a barbarian", () => {
  test.each([
    [1, 2, 2],
    [9, 4, 3],
    [17, 6, 4],
  ])("of level %i has %i Rages at +%i, and halves a blade", (level, rages, bonus) => {
    const table = board(hero(`barbarian ${level}`, { scores: { str: 16 }, has: [AXE] }), other("foe"));
    table.use("rage");
    table.suffer("user", hurt(9));
    expect([table.use("greataxe").dealt, table.wounds("user"), table.pool("uses:rage")]).toEqual([
      1 + 3 + bonus,
      4,
      rages - 1,
    ]);
    table.rest("short");
    expect(table.pool("uses:rage")).toBe(rages);
  });

  test("in a reckless frenzy has Advantage, 2d6 more once a turn, and an open guard", () => {
    const table = board(
      hero("barbarian 5", { scores: { str: 16 }, picks: { subclass: ["pathOfTheBerserker"] }, has: [AXE] }),
      brute(),
    );
    table.turn("user");
    table.use("rage");
    table.use("recklessAttack");
    const first = table.use("greataxe");
    expect([first.rolled("attack"), first.rolled("damage"), table.use("greataxe").rolled("damage")]).toEqual([
      [20, 20],
      [12, 6, 6],
      [12],
    ]);
    expect(table.use("greataxe", { by: "foe", on: ["user"] }).outcomes[0]?.attackMode).toBe("normal"); // The axe is too heavy for it.
  });

  test("trades that Advantage for a Brutal Strike", () => {
    const table = board(hero("barbarian 9", { scores: { str: 16 }, has: [AXE] }), other("foe"));
    table.use("recklessAttack");
    table.use("brutalStrike", { variant: "hamstring" });
    const { rolled } = table.use("greataxe");
    expect([rolled("attack"), rolled("damage"), table.total("speed", "foe")]).toEqual([[20], [12, 10], 15]);
  });

  test("stays standing at DC 10, then 15", () => {
    const table = board(hero("barbarian 11"));
    table.use("rage");
    const fell = () => table.suffer("user", hurt(table.figures().hp.value, "fire"), { dice: { save: 8 } }).dcs;
    expect([fell(), table.figures().hp.value, fell(), table.figures().hp.value]).toEqual([[10], 22, [15], 0]);
  });
});

describe("a bard", () => {
  test("gives a d8 at level 5 that saves one roll", () => {
    const table = board(hero("bard 5", { scores: { cha: 16 } }), other("ally"));
    table.use("bardicInspiration", { on: ["ally"] });
    const { rolled } = table.suffer("ally", trap(15), { ...YES, dice: { save: 10, bonusDie: 5 } });
    expect([rolled("bonusDie"), table.wounds("ally"), table.runs("bardicInspiration", "ally")]).toEqual([
      [8],
      0,
      false,
    ]);
    expect(table.pool("uses:inspiration")).toBe(2);
    table.rest("short");
    expect(table.pool("uses:inspiration")).toBe(3);
  });

  test("turns a hit on an ally into a miss", () => {
    const table = board(
      hero("bard 3", { picks: { subclass: ["collegeOfLore"] } }),
      other("foe", {}, entry(DAGGER)),
      other("ally"),
    );
    expect(
      table.use("dagger", { by: "foe", on: ["ally"], ...YES, dice: { attack: 10, amount: 3 } }).outcomes[0]?.hit,
    ).toBe(false);
  });
});

describe("a cleric", () => {
  const life = (level: number) => hero(`cleric ${level}`, { scores: { wis: 16 }, picks: { subclass: ["lifeDomain"] } });

  test("turns and sears the undead at its spell DC", () => {
    const table = board(life(5), other("foe", { type: "undead" }));
    const { dcs, dealt } = table.use("channelDivinity", { action: "turn" });
    expect([dcs, dealt, table.has("incapacitated", "foe"), table.pool("uses:channelDivinity")]).toEqual([
      [14],
      3,
      true,
      1,
    ]);
  });

  test.each([
    [3, 2 + 3 + 3, 0],
    [6, 2 + 3 + 3, 3],
    [17, 16 + 3 + 3, 3],
  ])("of Life and level %i cures %i, and itself %i", (level, cured, own) => {
    const table = board(life(level), other("ally"));
    table.suffer("ally", hurt(50));
    table.suffer("user", hurt(10));
    expect([-table.use("cureWounds", { on: ["ally"] }).dealt, 10 - table.wounds("user")]).toEqual([cured, own]);
  });

  test("preserves life up to half of each maximum", () => {
    const table = board(life(3), other("ally", { hitPoints: 20 }), other("ally2", { hitPoints: 40 }));
    table.suffer("ally", hurt(16));
    table.suffer("ally2", hurt(39));
    table.use("preserveLife", { on: ["ally", "ally2"] });
    expect(["ally", "ally2"].map((id) => table.figures(id).hp.value)).toEqual([10, 10]);
  });
});

test("a druid takes a Beast within its challenge, keeps its mind, and casts nothing", () => {
  const beast = (id: string, challenge: number, speeds: object = { land: 40 }) =>
    other(id, { type: "beast", challenge, speeds: { ...speeds }, abilities: { str: 14, wis: 3 } });
  const druid = hero("druid 4", { scores: { wis: 16 }, has: ["spell.cureWounds"] });
  const table = board(druid, beast("wolf", 0.25), beast("ape", 0.5), beast("bear", 1), beast("owl", 0, { fly: 60 }));
  expect(table.use("wildShape", { take: ["wolf"] }).asked).toEqual(["ape", "wolf"]);
  expect([table.total("str"), table.total("wis"), table.total("speed"), table.figures().hp.temp]).toEqual([
    14, 16, 40, 4,
  ]);
  expect(table.attempt("cureWounds", { on: ["user"] }).status).toBe("refused");
});

describe("a fighter", () => {
  test("of level 11 attacks three times, and three more with Action Surge", () => {
    const table = board(hero("fighter 11", { has: [DAGGER] }), other("foe"));
    const blows = () => [1, 2, 3, 4].filter(() => table.attempt("dagger").status === "done").length;
    table.turn("user");
    expect(blows()).toBe(3);
    table.use("actionSurge");
    expect(blows()).toBe(3);
  });

  test("heals 1d10 + its level, and keeps a Second Wind that does not save a check", () => {
    const table = board(hero("fighter 4"));
    table.suffer("user", hurt(20));
    expect(table.use("secondWind", { on: ["user"], dice: { damage: 7 } }).dealt).toBe(-11);
    const check = (amount: number) =>
      table.play({ kind: "check", by: "user", figure: "check.int", dc: 15 }, { ...YES, dice: { check: 10, amount } });
    check(4);
    expect(table.pool("uses:secondWind")).toBe(2);
    check(5);
    expect(table.pool("uses:secondWind")).toBe(1);
  });

  test("rerolls a save with its level added", () => {
    const table = board(hero("fighter 9"));
    table.suffer("user", trap(15), { ...YES, dice: { save: [2, 6] } });
    expect(table.wounds("user")).toBe(0);
  });

  test("with great weapons counts a 1 as 3, and masters what it chose", () => {
    const picks = { style: ["greatWeaponFighting"], mastery: ["greatsword"] };
    const table = board(
      hero("fighter", { scores: { str: 16 }, picks, has: ["weapon.greatsword", "weapon.longsword"] }),
      other("foe"),
    );
    const deeds = [
      ["greatsword", {}],
      ["greatsword", { dice: { attack: 2 } }],
      ["longsword", {}],
      ["longsword", { action: "twoHanded" }],
    ] as const;
    expect(deeds.map(([key, deed]) => table.use(key, deed).dealt)).toEqual([9, 3, 4, 6]);
  });
});

describe("a monk", () => {
  const monk = (level: number, picks = {}) => hero(`monk ${level}`, { scores: { dex: 16, wis: 14 }, picks });

  test.each([
    [2, [6, 6], 40],
    [10, [8, 8, 8], 50],
    [17, [12, 12, 12], 55],
  ])("of level %i flurries with %j and Dexterity, at %i ft", (level, dice, speed) => {
    const table = board(monk(level), other("foe"));
    const { rolled, dealt } = table.use("flurryOfBlows");
    expect([rolled("damage"), dealt, table.pool("uses:focus"), table.total("speed"), table.total("ac")]).toEqual([
      dice,
      4 * dice.length,
      level - 1,
      speed,
      15,
    ]);
  });

  test("stuns once a turn, and topples with each blow of a flurry", () => {
    const table = board(monk(5, { subclass: ["warriorOfTheOpenHand"] }), other("foe"));
    table.turn("user");
    const { asked, dcs } = table.use("flurryOfBlows", { take: ["stunningStrike", "topple"] });
    expect([
      asked.filter((id) => id === "stunningStrike").length,
      dcs[0],
      table.has("stunned", "foe"),
      table.has("prone", "foe"),
    ]).toEqual([1, 13, true, true]);
  });

  test("deflects 1d10 + Dexterity + its level", () => {
    const table = board(monk(3), brute());
    expect(table.use("greataxe", { by: "foe", on: ["user"], ...YES, dice: { damage: 12, amount: 4 } }).dealt).toBe(2);
  });
});

describe("a paladin", () => {
  const paladin = (level: number) => hero(`paladin ${level}`, { scores: { cha: 16 }, has: ["weapon.longsword"] });

  test("smites once with no slot, and then with one", () => {
    const table = board(paladin(2), other("foe"));
    const smite = () => [table.use("longsword", YES).rolled("damage"), table.pool("slot:1")];
    expect([smite(), smite()]).toEqual([
      [[8, 8, 8], 2],
      [[8, 8, 8], 1],
    ]);
  });

  test("has that free smite even if it prepared the spell at level 1", () => {
    const table = board(
      hero("paladin 2", { picks: { spells: ["divineSmite"] }, has: ["weapon.longsword"] }),
      other("foe"),
    );
    expect([table.use("longsword", YES).dealt, table.pool("slot:1")]).toEqual([3, 2]);
  });

  test("heals five a level, and lends its Charisma to saves within 10 ft", () => {
    const table = board(paladin(6), other("ally"));
    table.suffer("ally", hurt(40));
    table.use("layOnHands", { on: ["ally"], inputs: { points: 25 } });
    expect([
      table.wounds("ally"),
      table.pool("uses:layOnHands"),
      table.total("save.dex"),
      table.total("save.dex", "ally"),
    ]).toEqual([15, 5, 3, 3]);
  });
});

test("a ranger marks three foes with no slot at level 5, and slays the wounded", () => {
  const table = board(
    hero("ranger 5", { picks: { subclass: ["hunter"], prey: ["colossusSlayer"] }, has: [BOW] }),
    other("ally"),
    other("ally2"),
    other("foe"),
  );
  for (let cast = 0; cast < 3; cast++) table.use("huntersMark");
  expect([
    table.pool("slot:1"),
    table.use("longbow").rolled("damage").length,
    table.use("longbow").rolled("damage").length,
  ]).toEqual([4, 2, 3]);
});

describe("a rogue", () => {
  const rogue = (level: number) => hero(`rogue ${level}`, { scores: { dex: 16 }, has: [DAGGER, "weapon.mace"] });

  test("24-SNEAK-1: sneaks with a Finesse weapon and an ally's help, once a turn", () => {
    expect(board(rogue(3), other("foe")).use("dagger").rolled("damage")).toEqual([4]);
    const table = board(rogue(3), other("foe"), other("ally"));
    expect(table.use("mace").rolled("damage")).toEqual([6]);
    table.turn("ally");
    expect([1, 2].map(() => table.use("dagger").rolled("damage"))).toEqual([[4, 6, 6], [4]]);
  });

  test.each([
    [5, 2, false],
    [11, 4, true],
  ])("of level %i keeps %i dice after its Cunning Strikes", (level, dice, both) => {
    const table = board(rogue(level), other("foe"), other("ally"));
    const { rolled } = table.use("dagger", { take: ["poison", "trip"] });
    expect([rolled("damage").length - 1, table.has("poisoned", "foe"), table.has("prone", "foe")]).toEqual([
      dice,
      true,
      both,
    ]);
  });

  test("halves a blow, and never rolls under 10 at what it knows", () => {
    const table = board(hero("rogue 7", { picks: { skills: ["stealth"], expertise: ["stealth"] } }), brute());
    expect(table.use("greataxe", { by: "foe", on: ["user"], ...YES, dice: { damage: 11 } }).dealt).toBe(5);
    const total = (figure: string) =>
      table.play({ kind: "check", by: "user", figure }, { dice: { check: 2 } }).outcomes[0]?.total;
    expect([total("skill.stealth"), total("skill.arcana")]).toEqual([16, 2]);
  });
});

describe("a sorcerer", () => {
  const sorcerer = (...metamagic: string[]) =>
    hero("sorcerer 5", {
      scores: { cha: 16 },
      picks: { metamagic },
      has: ["spell.fireball", "spell.fireBolt", "spell.charmPerson"],
    });

  test("turns 5 points into a level 3 slot, and a slot into its level in points", () => {
    const table = board(sorcerer(), other("foe"));
    expect(table.attempt("fontOfMagic", { action: "slot", inputs: { level: 3 } }).status).toBe("refused");
    table.use("fireball");
    table.use("fontOfMagic", { action: "slot", inputs: { level: 3 } });
    table.use("fontOfMagic", { action: "points", inputs: { level: 2 } });
    expect(["slot:3", "slot:2", "uses:sorcery"].map((id) => table.pool(id))).toEqual([2, 2, 2]);
  });

  test("quickens one spell", () => {
    const table = board(sorcerer("quickenedSpell"), other("foe"));
    table.turn("user");
    table.use("quickenedSpell");
    expect([1, 2, 3].map(() => table.attempt("fireBolt").status)).toEqual(["done", "done", "refused"]);
  });

  test("spares an ally, and heightens against the first target", () => {
    const table = board(sorcerer("carefulSpell", "heightenedSpell"), other("foe"), other("ally"), other("foe2"));
    table.use("carefulSpell");
    table.use("heightenedSpell");
    const { rolled } = table.use("fireball", { on: ["foe", "ally", "foe2"] });
    expect([rolled("save").length, table.wounds("ally"), table.wounds("foe2")]).toEqual([3, 0, 8]);
  });

  test("twins a charm, and transmutes fire", () => {
    const table = board(
      sorcerer("twinnedSpell", "transmutedSpell"),
      other("foe", { traits: [{ kind: "immunity", to: ["fire"] }] }),
      other("foe2"),
    );
    expect(table.attempt("charmPerson", { on: ["foe", "foe2"] }).status).toBe("refused");
    table.use("twinnedSpell");
    table.use("charmPerson", { on: ["foe", "foe2"] });
    table.use("transmutedSpell", { variant: "cold" });
    expect(table.use("fireball").dealt).toBe(8);
  });
});

describe("a warlock", () => {
  const warlock = (level: number, invocations: string[], ...has: string[]) =>
    hero(`warlock ${level}`, { scores: { cha: 16 }, picks: { invocations, cantrips: ["eldritchBlast"] }, has });

  test("adds its Charisma to each beam, and wears shadows at will", () => {
    const table = board(warlock(5, ["armorOfShadows", "agonizingBlast:eldritchBlast"]), other("foe"));
    table.use("mageArmor", { on: ["user"] });
    expect([table.use("eldritchBlast").dealt, table.total("ac"), table.pool("slot:pact")]).toEqual([8, 13, 2]);
  });

  test("smites with a pact slot, and gets one back by Magical Cunning", () => {
    const table = board(
      warlock(5, ["pactOfTheBlade", "eldritchMind", "devilsSight", "eldritchSmite"], "weapon.longsword"),
      other("foe"),
    );
    expect([table.use("longsword", YES).dealt, table.has("prone", "foe"), table.pool("slot:pact")]).toEqual([
      1 + 3 + 4,
      true,
      1,
    ]);
    table.use("magicalCunning");
    expect(table.pool("slot:pact")).toBe(2);
  });
});

describe("a wizard", () => {
  const evoker = (level: number) =>
    hero(`wizard ${level}`, {
      scores: { int: 16 },
      picks: { subclass: ["evoker"] },
      has: ["spell.fireball", "spell.fireBolt", "spell.magicMissile"],
    });

  test("prepares 9 spells at level 5, and recovers three levels of slots", () => {
    const table = board(evoker(5), other("foe"));
    for (const slot of [1, 2, 2]) table.use("magicMissile", { slot });
    table.use("arcaneRecovery", { take: ["slot:2", "slot:1"] });
    expect([table.total("preparedSpells"), table.pool("slot:1"), table.pool("slot:2")]).toEqual([9, 4, 2]);
  });

  test("deals half with a cantrip that misses, sculpts and empowers", () => {
    const table = board(evoker(10), other("foe"), other("ally"));
    expect(table.use("fireBolt", { dice: { attack: 1, damage: 5 } }).dealt).toBe(6);
    expect([table.use("fireball", { on: ["foe", "ally"] }).dealt, table.wounds("ally")]).toEqual([11, 0]);
  });

  test("overchannels freely once, then for 2d12 a level", () => {
    const table = board(evoker(14), other("foe"));
    const overchannel = () => table.use("overchannel", { on: ["user"], inputs: { level: 3 } }).dealt;
    expect([overchannel(), table.use("fireball").dealt, overchannel()]).toEqual([0, 48 + 3, 6]);
  });
});

describe("origins and feats", () => {
  test("a dragonborn breathes 2d10 at level 5, as often as its Proficiency Bonus", () => {
    const table = board(
      hero("fighter 5", { scores: { con: 14 }, race: "dragonborn", picks: { ancestry: ["draconicAncestryFire"] } }),
      other("foe"),
    );
    const { rolled, dcs } = table.use("draconicAncestryFire");
    expect([rolled("damage"), dcs]).toEqual([[10, 10], [13]]);
    expect([1, 2, 3].map(() => table.attempt("draconicAncestryFire").status)).toEqual(["done", "done", "refused"]);
  });

  test("a dwarf has a Hit Point more a level, an orc stays up once, a halfling rerolls a 1", () => {
    const of = (race: string) => board(hero("fighter 3", { race }));
    expect(of("dwarf").figures().hp.max).toBe(10 + 6 + 6 + 3);
    const orc = of("orc");
    orc.suffer("user", hurt(25), YES);
    const halfling = of("halfling");
    halfling.suffer("user", trap(15), { dice: { save: [1, 15] } });
    expect([orc.figures().hp.value, halfling.wounds("user")]).toEqual([1, 0]);
  });

  test("a human wakes inspired", () => {
    const table = board(hero("fighter", { race: "human" }));
    table.rest("long");
    expect(table.has("inspired")).toBe(true);
  });

  test("a tiefling casts its legacy with the ability that it chose, once with no slot", () => {
    const table = board(
      hero("fighter 3", { scores: { wis: 16 }, race: "tiefling", picks: { legacy: ["abyssalLegacy:wis"] } }),
      other("ally"),
      other("ally2"),
      other("foe"),
    );
    expect([table.use("rayOfSickness").totals, table.attempt("rayOfSickness").status]).toEqual([
      [18 + 2 + 3],
      "refused",
    ]);
  });

  test("a soldier has its scores, skills and the better of two damage rolls", () => {
    const table = board(
      hero("fighter", { background: "soldier", picks: { increase: ["str", "str", "con"] }, has: ["weapon.mace"] }),
      other("foe"),
    );
    expect([table.total("skill.athletics"), table.use("mace", { dice: { damageAgain: 5 } }).dealt]).toEqual([3, 6]);
  });

  test("a sage casts a wizard's spell", () => {
    const picks = { magicInitiate: ["magicInitiate:wizard:int"], initiateSpell: ["magicMissile"] };
    const table = board(hero("fighter", { background: "sage", picks }), other("foe"));
    expect([table.use("magicMissile").dealt, table.attempt("magicMissile").status]).toEqual([6, "refused"]);
  });
});
