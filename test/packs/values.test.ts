import { describe, expect, it } from "vitest";
import { creature, entry, figures, ITEMS, levels, play, pools, total } from "./support.ts";

// The expected values are those that the 3.5 SRD prints.
const dummy = (profile = {}) => creature("target", { hitDice: 1, hitPoints: 200, ...profile });
const member = (classId: string, level: number, abilities = {}, ...references: string[]) =>
  creature(
    "user",
    { abilities, levels: levels(classId, level) },
    entry(`class.${classId}`),
    ...references.map((reference) => entry(reference, { prepared: 1 })),
  );

describe("equipment", () => {
  it.each([
    ["longsword", 15, 4, "1d8", "slashing", 19, 2],
    ["greataxe", 20, 12, "1d12", "slashing", 20, 3],
    ["rapier", 20, 2, "1d6", "piercing", 18, 2],
    ["heavyPick", 8, 6, "1d6", "piercing", 20, 4],
    ["heavyCrossbow", 50, 8, "1d10", "piercing", 19, 2],
    ["dart", 0.5, 0.5, "1d4", "piercing", 20, 2],
  ])("%s", (key, price, weight, amount, type, threat, multiplier) => {
    const { system } = ITEMS.find((item) => item.system.key === key)!;
    expect(system).toMatchObject({
      price,
      weight,
      actions: { n0: { attack: { threat, multiplier }, effects: [{ amount, type }] } },
    });
  });

  it.each([
    ["greatsword", "main", 18, 6 + 6],
    ["longsword", "main", 18, 4 + 4],
    ["longsword", "twoHanded", 18, 4 + 6],
    ["dagger", "thrown", 18, 2 + 4],
    ["longbow", "main", 18, 4],
    ["longbow", "main", 8, 4 - 1],
    ["lightCrossbow", "main", 8, 4],
    ["silveredDagger", "main", 14, 2 + 2 - 1],
  ])("%s (%s) at Strength %i deals %i on middling dice", (key, action, str, damage) => {
    expect(play(member("fighter", 5, { str }, `weapon.${key}`), key, dummy(), { action }).lost).toBe(damage);
  });

  it("full plate and a heavy shield cap Dexterity, slow and hinder", () => {
    const knight = member("fighter", 1, { dex: 16 }, "armor.fullPlate", "armor.heavySteelShield");
    expect(["ac", "touch", "speed", "skill.climb"].map((figure) => total(knight, figure))).toEqual([21, 11, 20, -8]);
  });
});

describe("classes", () => {
  it.each([
    ["fighter", 20, [20, 12, 6, 6]],
    ["rogue", 9, [6, 3, 6, 3]],
    ["monk", 11, [8, 7, 7, 7]],
    ["wizard", 5, [2, 1, 1, 4]],
    ["commoner", 20, [10, 6, 6, 6]],
    ["aristocrat", 4, [3, 1, 1, 4]],
  ])("%s %i has its base attack and saves", (classId, level, expected) => {
    const one = member(classId, level);
    const saves = ["fort", "ref", "will"].map((save) => total(one, `save.${save}`));
    expect([figures(one).baseAttack, ...saves]).toEqual(expected);
  });

  it.each([
    ["wizard", 20, [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]],
    ["sorcerer", 6, [6, 6, 5, 3]],
    ["cleric", 5, [5, 4, 3, 2]],
    ["bard", 4, [3, 2]],
    ["paladin", 3, []],
    ["ranger", 14, [2, 1, 1]],
  ])("%s %i has its slots", (classId, level, expected) => {
    const slots = Object.entries(pools(member(classId, level))).filter(([id]) => id !== "uses:turning");
    expect(slots.map(([, value]) => value)).toEqual(expected);
  });

  it("halves the caster level of a paladin's own spells alone", () => {
    const healed = (classId: string) => {
      const caster = creature(
        "user",
        { abilities: { wis: 16 }, levels: [...levels("paladin", 7), ...levels("cleric", 4)] },
        ...[entry("class.paladin"), entry("class.cleric"), entry("spell.cureLightWounds", { classId, prepared: 1 })],
      );
      return -play(caster, "cureLightWounds", { ...dummy(), tally: { damage: 50 } }).lost;
    };
    // The d8 shows 4.
    expect(["paladin", "cleric"].map(healed)).toEqual([4 + 3, 4 + 4]);
  });

  it("gives features at their levels", () => {
    expect([1, 2].map((level) => total(member("paladin", level, { cha: 16 }), "save.will"))).toEqual([0, 3]);
    expect(["ac", "speed"].map((figure) => total(member("monk", 10, { wis: 16 }), figure))).toEqual([15, 60]);
    expect(total(member("monk", 10, { wis: 16 }, "armor.leatherArmor"), "ac")).toBe(12);
    expect(pools(member("psion", 20)).powerPoints).toBe(343);
    const attacker = { ...member("fighter", 5, {}, "weapon.greatsword"), id: "attacker" };
    const taken = [6, 7, 10, 19].map((level) => play(attacker, "greatsword", member("barbarian", level)).lost);
    expect(taken).toEqual([6, 5, 4, 1]);
  });
});

describe("spells and powers", () => {
  it.each([
    ["magicMissile", 1, 3],
    ["magicMissile", 7, 12],
    ["magicMissile", 20, 15],
    ["fireball", 7, 21],
    ["fireball", 15, 30],
    ["burningHands", 9, 10],
  ])("%s at level %i deals %i on middling dice", (key, level, damage) => {
    expect(play(member("wizard", level, { int: 18 }, `spell.${key}`), key, dummy()).lost).toBe(damage);
  });

  it("shield stops magic missile", () => {
    const wizard = member("wizard", 3, { int: 18 }, "spell.shield", "spell.magicMissile");
    const shielded = { ...play(wizard, "shield", wizard).user, id: "target" };
    expect([total(shielded, "ac"), play(wizard, "magicMissile", shielded).lost]).toEqual([14, 0]);
  });

  it("cure wounds heals the living and harms the undead", () => {
    const cleric = member("cleric", 9, { wis: 16 }, "spell.cureLightWounds");
    const wounded = play(member("fighter", 5, { str: 18 }, "weapon.greatsword"), "greatsword", dummy()).target;
    expect(play(cleric, "cureLightWounds", wounded).lost).toBe(-9);
    expect(play(cleric, "cureLightWounds", dummy({ type: "undead" }), { action: "undead" }).lost).toBe(9);
  });

  it("a paladin casts at half her level", () => {
    const paladin = member("paladin", 7, { wis: 14 }, "spell.cureLightWounds");
    expect(play(paladin, "cureLightWounds", dummy({ type: "undead" }), { action: "undead" }).lost).toBe(4 + 3);
  });

  it.each([
    ["fire", 12],
    ["cold", 12],
    ["electricity", 9],
    ["sonic", 6],
  ])("a 3-point energy ray of %s deals %i", (variant, damage) => {
    const choices = { variant, augments: { damage: 2 } };
    expect(play(member("psion", 5, { int: 16 }, "power.energyRay"), "energyRay", dummy(), { choices }).lost).toBe(
      damage,
    );
  });

  it.each([
    { save: 1, damage: 3, times: 0, cha: 7, dazed: true },
    { save: 20, damage: 1, times: 0, cha: 9, dazed: false },
    { save: 17, damage: 3, times: 1, cha: 4, dazed: true },
    { save: 18, damage: 3, times: 1, cha: 7, dazed: false },
  ])("ego whip: %o", ({ save, damage, times, cha, dazed }) => {
    const psion = member("psion", 7, { int: 18 }, "power.egoWhip");
    const { target } = play(psion, "egoWhip", dummy(), {
      dice: { save, damage },
      choices: { augments: { damage: times } },
    });
    expect([figures(target).scores.cha, figures(target).conditions.has("dazed")]).toEqual([cha, dazed]);
  });
});
