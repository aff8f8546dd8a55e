import { describe, expect, it } from "vitest";
import { dnd2024 } from "../../../src/rules/dnd2024/index.ts";
import { DAY } from "../../../src/rules/engine/duration.ts";
import { parseFeature } from "../../../src/rules/engine/feature.ts";
import { duel, entry, foe, mage, Table } from "./table.ts";

const FAR = { foe: foe({}, [10, 0]) };

describe("what is worn", () => {
  it.each<[string[], string, number]>([
    [["chainMail", "armor.shield"], "ac", 18],
    [["plateArmor2", "shield1", "ringOfProtection"], "ac", 24],
    [["plateArmor"], "speed", 20],
    [["bracersOfDefense"], "ac", 12],
    [["bracersOfDefense", "leatherArmor"], "ac", 11],
    [["robeOfTheArchmagi"], "ac", 15],
    [["cloakOfProtection", "stoneOfGoodLuckLuckstone"], "save.dex", 2],
    [["beltOfGiantStrengthFire", "gauntletsOfOgrePower"], "str", 25],
    [["orbitingStoneIntellect"], "int", 20],
    [["slippersOfSpiderClimbing"], "speed.climb", 30],
  ])("%j makes %s %i", (has, figure, total) => {
    expect(duel(has).total("mage", figure)).toBe(total);
  });
});

describe("a weapon", () => {
  it.each([
    ["longsword", "twoHanded", "humanoid", 10],
    ["greatsword2", "main", "humanoid", 14],
    ["dragonSlayer", "main", "dragon", 8 + 1 + 18],
    ["dragonSlayer", "main", "humanoid", 8 + 1],
    ["sunBlade", "main", "undead", 8 + 2 + 8],
    ["staffOfStriking", "main", "humanoid", 6 + 3 + 3 * 6],
  ])("%s (%s) deals a %s %i", (key, action, type, lost) => {
    const table = duel(key, { foe: foe({ type }) });
    table.use(key, { action });
    expect(table.lost()).toBe(lost);
  });

  it("counts off its arrows", () => {
    const table = duel(["longbow", "arrows1"], FAR);
    for (let shot = 0; shot < 11; shot++) table.use("longbow");
    expect(table.lost()).toBe(10 * 9);
  });

  it("blazes only once it is lit, and carries a poison for one hit", () => {
    const table = duel(["flameTongue", "serpentVenom"]);
    const hit = () => (table.use("flameTongue"), table.lost());
    const plain = hit();
    table.use("flameTongue", { action: "blaze" });
    table.use("serpentVenom", { action: "coat" });
    expect([plain, hit(), hit()]).toEqual([8, 8 + 20 + 18, 8 + 20 + 18 + 20]);
  });
});

describe("a wand", () => {
  it("casts at its own DC, a level higher for each extra charge", () => {
    const lost = [14, 15].map((save) => {
      const table = duel("wandOfFireballs", FAR);
      table.dice.save = save;
      table.use("wandOfFireballs", { at: [10, 0], inputs: { extra: 2 } });
      expect(table.left("charges:")).toBe(4);
      return table.lost();
    });
    expect(lost).toEqual([60, 30]);
  });

  it.each([
    [2, 4, "done"],
    [1, 4, "refused"],
  ])("with a %i for its last charge regains 1d6 + 1, and is then %i and %s", (lastCharge, left, status) => {
    const table = duel("wandOfMagicMissiles");
    Object.assign(table.dice, { lastCharge, amount: 3 });
    for (let shot = 0; shot < 8; shot++) table.use("wandOfMagicMissiles", { action: "magicMissile" });
    expect(table.lost()).toBe(7 * 15);
    table.wait(DAY);
    expect([table.left("charges:"), table.use("wandOfMagicMissiles").status]).toEqual([left, status]);
  });
});

describe("a scroll", () => {
  it("can be made of any spell, at its level's price, attack bonus and one use", () => {
    const spell = parseFeature(dnd2024.catalogue, entry("acidArrow"));
    const { feature, price } = dnd2024.display.storing(spell)!.make({});
    const table = new Table({ mage: mage([feature as never]), ...FAR });
    const totals = [1, 2].map(() => table.use("scrollOfAcidArrow").outcomes[0]?.attackTotal);
    expect([price, totals, table.left("slot:2")]).toEqual([200, [15 + 5, undefined], 3]);
  });

  it.each([
    ["wizard", 5, 1, 48],
    ["wizard", 4, 9, 48],
    ["wizard", 4, 8, 0],
    ["cleric", 5, 20, 0],
  ])("of Fireball, read by a %s of level %i who rolls %i, deals %i", (classId, level, check, lost) => {
    const table = new Table({ mage: mage(["scrollOfFireball"], level, classId), ...FAR });
    Object.assign(table.dice, { check, save: 14 });
    table.use("scrollOfFireball", { at: [10, 0] });
    expect(table.lost()).toBe(lost);
  });
});

describe("other items", () => {
  it("heal once as a potion, and need no Concentration", () => {
    const table = duel(["potionOfHealingGreater", "potionOfGaseousForm"]);
    table.setHp("mage", 1);
    for (const key of ["potionOfHealingGreater", "potionOfHealingGreater", "potionOfGaseousForm"])
      table.use(key, { on: ["mage"] });
    expect([
      table.figures("mage").hp.value,
      table.total("mage", "speed.fly"),
      table.has("concentrating", "mage"),
    ]).toEqual([21, 10, false]);
  });

  it("turn a failed Dexterity save into a success with a Ring of Evasion", () => {
    const table = duel("fireball", { foe: foe({}, [10, 0], ["ringOfEvasion"]) });
    table.use("fireball", { at: [10, 0] });
    expect([table.lost(), table.left("charges:", "foe")]).toEqual([24, 2]);
  });

  it("give back the best slot up to level 3 with a Pearl of Power", () => {
    const table = duel(["magicMissile", "pearlOfPower"]);
    for (const slot of [1, 3, 4]) table.use("magicMissile", { slot });
    table.use("pearlOfPower");
    expect([1, 3, 4].map((level) => table.left(`slot:${level}`))).toEqual([3, 3, 2]);
  });

  it("poison for days with Pale Tincture, until the seventh save", () => {
    const table = duel("paleTincture");
    table.use("paleTincture");
    table.wait(2 * DAY);
    table.dice.save = 20;
    table.wait(6 * DAY);
    expect([table.lost(), table.has("poisoned")]).toEqual([18, true]);
    table.wait(DAY);
    expect(table.has("poisoned")).toBe(false);
  });

  it("bring on a contagion after its incubation, unless it is cured first", () => {
    const levels = [false, true].map((isCured) => {
      const table = duel(["sewerPlague", "elixirOfHealth"]);
      table.use("sewerPlague");
      table.wait(3 * DAY);
      const early = table.has("exhaustion");
      if (isCured) table.use("elixirOfHealth");
      table.wait(2 * DAY);
      return [early, table.has("exhaustion")];
    });
    expect(levels).toEqual([
      [false, true],
      [false, false],
    ]);
  });
});
