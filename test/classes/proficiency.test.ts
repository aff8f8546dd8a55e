import { describe, expect, test } from "vitest";
import { makeCreature } from "../../src/rules/engine/feature.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import { planWithoutScene } from "../../src/rules/engine/plan-alone.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { actorsOf, encounterOf } from "../packs/support.ts";
import { gameOf, weapon } from "./support.ts";

describe.each(["dnd35", "pf1"])("%s", (game) => {
  const { rules, entries, entry, hero, other, board } = gameOf(game);

  /** The parts of an attack that come from a lack of proficiency. */
  function penalties(creature, key: string, action?: string): number[] {
    const { id } = creature.features.find((each) => each.key === key);
    const use = planWithoutScene(rules, { creature, settings: defaultSettings(rules) }, id, action ?? "main")!;
    const { terms } = rules.display.attackBonus(use)!;
    return terms.filter(({ label }) => JSON.stringify(label).includes("Proficiency.lacking")).map(({ value }) => value);
  }
  const wielding = (classes: string, key: string, build: object = {}, action?: string) =>
    penalties(hero(classes, { has: [`weapon.${key}`], ...build }), key, action);
  const inKit = (creature): string[] =>
    creature.features
      .filter(({ type }) => type === "weapon")
      .flatMap(({ key, actions }) =>
        actions.filter(({ id, attack }) => attack && penalties(creature, key, id).length > 0).map(() => key),
      );

  test("a wizard attacks at −4 with a greatsword, and the card says why", () => {
    const result = board(hero("wizard 1", { has: ["weapon.greatsword"] }), other("foe")).use("greatsword");
    expect(result.totals).toEqual([18 - 4]);
    expect(JSON.stringify(result.reasons)).toContain("Proficiency.lacking");
  });

  test("armour and shield each cost their check penalty, until a feat lifts it", () => {
    const wearing = (classes: string, ...has: string[]) =>
      penalties(hero(classes, { has: ["weapon.dagger", ...has] }), "dagger");
    expect(wearing("wizard 1", "armor.fullPlate")).toEqual([-6]);
    expect(wearing("wizard 1", "armor.fullPlatePlus1", "armor.heavySteelShield")).toEqual([-5, -2]);
    expect(wearing("wizard 1", "armor.fullPlate", "feat.armorProficiencyHeavy")).toEqual([]);
    expect(wearing("paladin 1", "armor.towerShield")).toEqual([-10]);
    expect(wearing("fighter 1", "armor.towerShield")).toEqual([]);
  });

  test("an elf wizard knows the longbow in every make", () => {
    for (const bow of ["longbow", "compositeLongbow", "longbowPlus1"]) {
      expect([wielding("wizard 1", bow, { race: "elf" }), wielding("wizard 1", bow)]).toEqual([[], [-4]]);
    }
  });

  test("the feat lifts the penalty of its weapon alone", () => {
    const picks = { feat: ["martialWeaponProficiency:greatsword"] };
    const keys = ["greatsword", "frostBrand", "silveredGreatsword", "greataxe"];
    expect(keys.map((key) => wielding("wizard 1", key, { picks }))).toEqual([[], [], [], [-4]]);
  });

  test("familiarity or a second hand makes an exotic weapon martial", () => {
    expect(wielding("fighter 1", "dwarvenWaraxe", { race: "dwarf" })).toEqual([]);
    expect(wielding("wizard 1", "dwarvenWaraxe", { race: "dwarf" })).toEqual([-4]);
    expect(wielding("fighter 1", "bastardSword")).toEqual([-4]);
    expect(wielding("fighter 1", "bastardSword", {}, "twoHanded")).toEqual([]);
  });

  test("a cleric learns a deity's weapon, and a commoner one simple weapon", () => {
    const picks = game === "pf1" ? { favoredWeapon: ["longsword"] } : { domains: ["warDomain:longsword"] };
    expect([wielding("cleric 1", "longsword", { picks }), wielding("cleric 1", "longsword")]).toEqual([[], [-4]]);
    const club = { picks: { weapon: ["club"] } };
    expect([wielding("commoner 1", "club", club), wielding("commoner 1", "dagger", club)]).toEqual([[], [-4]]);
  });

  test("fists, touch attacks and weapons with no category need none", () => {
    expect([wielding("wizard 1", "unarmedStrike"), wielding("wizard 1", "net")]).toEqual([[], []]);
    expect(penalties(hero("wizard 1", { has: [weapon("claw", ["natural"])] }), "claw")).toEqual([]);
  });

  test("a creature with no class is not checked, even with a proficiency feat", () => {
    const has = ["weapon.greatsword", "armor.fullPlate", "feat.shieldProficiency"].map((each) => entry(each));
    expect(penalties(other("ogre", {}, ...has), "greatsword")).toEqual([]);
  });

  test("every class has the trait, and every weapon that it names exists", () => {
    const all = [...entries.values()];
    const held = ({ traits }) => traits.filter(({ kind }) => kind === "proficiency");
    expect(all.filter((each) => each.type === "class" && held(each).length === 0)).toEqual([]);
    const named = all.flatMap(held).flatMap(({ weapons, familiar }) => [...weapons, ...familiar]);
    expect(new Set(named.filter((key) => !entries.has(`weapon.${key}`)))).toEqual(new Set(["simple", "martial"]));
  });

  test("every weapon for sale has a category", () => {
    const loose = [...entries.values()].filter(
      ({ type, tags }) => type === "weapon" && !tags.some((tag) => ["simple", "martial", "exotic"].includes(tag)),
    );
    expect(loose.filter(({ tags }) => !tags.includes("unarmed") && !tags.includes("mindBlade"))).toEqual([]);
  });

  test("no class has a penalty with its starting kit", () => {
    const classes = [...entries.values()].filter(({ advancement }) =>
      JSON.stringify(advancement ?? {}).includes("firstClass"),
    );
    expect(classes.length).toBeGreaterThan(10);
    expect(classes.flatMap(({ key }) => inKit(hero(key, { picks: { equipment: ["a"] } })))).toEqual([]);
  });

  test("no ready-made character has a penalty with their own kit", () => {
    const classed = [...actorsOf(game), ...encounterOf(game).actors]
      .map(({ name, items }) => ({ id: "hero", name, features: items.map(featureInputOf) }))
      .filter(({ features }) => features.some(({ type }) => type === "class"));
    expect(classed.length).toBeGreaterThanOrEqual(8);
    const faults = classed.flatMap((each) => inKit(makeCreature(rules.catalogue, each)).map((key) => [each.name, key]));
    expect(faults).toEqual([]);
  });
});
