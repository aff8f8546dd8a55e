import { describe, expect, it } from "vitest";
import { lookUp, mergeLanguage } from "../../src/build/languages.ts";
import { makeCreature, parseFeature } from "../../src/rules/engine/feature.ts";
import { format } from "../../src/rules/engine/format.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import { enchant } from "../../src/rules/common/enchanting.ts";
import { faultsOf, playScenario } from "../../src/scenario/play.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { faultOf, inEnglish } from "../support/cases.ts";
import { entriesOf, entryOf } from "./entries-of.ts";
import { encounterOf, packsOf } from "./support.ts";

const STRINGS = ["en", "fr"].map((language) => [language, mergeLanguage(".", language)] as const);

/** Plays steps between creatures whose features are entries, or references to them. */
async function play(ruleset: string, creatures: Record<string, { features?: unknown[] } & object>, steps: object[]) {
  const whole = Object.entries(creatures).map(([name, { features = [], ...rest }]) => [
    name,
    { ...rest, features: features.map((each) => (typeof each === "string" ? entryOf(ruleset, each) : each)) },
  ]);
  const result = await playScenario({ ruleset, creatures: Object.fromEntries(whole), steps });
  expect(faultsOf(result).map(inEnglish)).toEqual([]);
}

const hero = (features: unknown[], rest = {}) => ({ side: "friendly", features, ...rest });
const foe = (at: number[], rest = {}) => ({ side: "hostile", at, ...rest });
const act = (feature: string, on: string[], dice: object, expected: object, rest = {}) => ({
  ...{ do: "act", by: "hero", feature, on, dice, expect: expected },
  ...rest,
});

describe.each(["dnd35", "pf1"])("in %s", (game) => {
  const rules = ruleSetFor(game);
  const own = packsOf(game, "Item")
    .filter(({ name }) => /feats|equipment|items|afflictions|buffs/.test(name))
    .flatMap(({ documents }) => documents)
    .map((item) => parseFeature(rules.catalogue, featureInputOf(item)));
  const feature = (reference: string) => parseFeature(rules.catalogue, entryOf(game, reference));

  it.each(STRINGS)("feats, gear and afflictions are described in words that lang/%s has", (language, strings) => {
    const missing = new Set<string>();
    const translate = (key: string) => lookUp(strings, `ARBITER.${key}`);
    const { traits, effects } = rules.catalogue;
    const phrases = own.flatMap((each) => [
      ...each.traits.map((trait) => traits.describe(trait)),
      ...each.actions.flatMap((action) => action.effects.map((effect) => effects.describe(effect))),
    ]);
    JSON.stringify(phrases, (name, value) => {
      if (name === "key" && translate(value) === undefined) missing.add(value);
      return value;
    });
    expect([...missing]).toEqual([]);
    const lines = phrases.map((phrase) => format(phrase, { language, metric: false, translate }));
    expect(lines.filter((line) => /[@{]|\w:\w/.test(line))).toEqual([]);
  });

  it("every prerequisite names an entry, and every modifier a skill, that the game has", () => {
    const clauses = own.flatMap(({ advancement }) => (advancement?.requires ?? []) as string[]);
    const named = clauses.flatMap((clause) => clause.match(/(?<![@:.\w])(feat|ability)\.\w+/g) ?? []);
    expect(named.length).toBeGreaterThan(40);
    expect(named.filter((reference) => !entriesOf(game).has(reference))).toEqual([]);
    const skills = [...JSON.stringify(own).matchAll(/"to":"skill\.(\w+)"/g)].map(([, skill]) => skill!);
    expect(skills.filter((skill) => !rules.skills.has(skill))).toEqual([]);
  });

  it("Empower Spell raises a fireball by half", () => {
    const fireball = { ...entryOf(game, "spell.fireball"), classId: "own" };
    const casting = {
      kind: "spellcasting",
      classId: "own",
      ability: "cha",
      prepares: false,
      innateLevel: 4,
      slots: [[9, 9, 9, 9, 9, 9]],
    };
    const features = [fireball, "feat.empowerSpell", { name: "Magic", type: "ability", traits: [casting] }];
    const choices = { metamagic: ["empower"] };
    return play(game, { hero: hero(features, { abilities: { cha: 20 } }), orc: foe([60, 0]) }, [
      act(
        "fireball",
        ["orc"],
        { "hero.damage": 12, "orc.save": 1 },
        { "orc.hp": 32, "hero.pool.slot:own:5": 9 },
        { choices },
      ),
    ]);
  });

  it("Whirlwind Attack strikes each foe in reach, and Deflect Arrows turns one shot a round", async () => {
    await play(
      game,
      { hero: hero(["weapon.longsword", "feat.whirlwindAttack"]), a: foe([5, 0]), b: foe([-5, 0]), c: foe([15, 0]) },
      [
        act(
          "whirlwindAttack",
          [],
          { "a.attack": 12, "b.attack": 12, "a.damage": 3, "b.damage": 4 },
          { "a.hp": 47, "b.hp": 46, "c.hp": 50 },
          { choose: ["longsword.main"] },
        ),
      ],
    );
    const dice = { "monk.attack": 15, "monk.damage": 5 };
    await play(
      game,
      { hero: hero(["weapon.longbow", "gear.arrows"]), monk: foe([30, 0], { features: ["feat.deflectArrows"] }) },
      [
        { do: "turn", by: "hero" },
        act("longbow", ["monk"], dice, { "monk.hp": 50 }),
        act("longbow", ["monk"], dice, { "monk.hp": 45 }),
      ],
    );
  });

  it("Far Shot eases the penalty for range", () =>
    play(game, { hero: hero(["weapon.longbow", "gear.arrows", "feat.farShot"]), orc: foe([140, 0], { ac: 30 }) }, [
      act("longbow", ["orc"], { "orc.attack": 10 }, { "orc.attackTotal": game === "pf1" ? 9 : 10 }),
    ]));

  it("an enchanted sword has its name, its price and its abilities", async () => {
    const flaming = enchant(feature("weapon.longsword"), feature("gear.flamingBurstWeapon"));
    const keen = enchant(flaming.feature, feature("gear.keenWeapon"));
    expect([flaming.gold, keen.gold, keen.feature.name]).toEqual([
      18_300,
      14_000,
      { en: "Longsword +1, flaming burst, keen", fr: "Épée longue +1, feu intense, acérée" },
    ]);
    expect(faultOf(() => enchant(keen.feature, feature("gear.keenWeapon")))).toMatch(/already has Keen/);
    expect(faultOf(() => enchant(keen.feature, feature("gear.slickArmor")))).toMatch(/cannot go on/);
    const mighty = ["gear.weaponEnhancement5", "gear.holyWeapon"].reduce(
      (item, each) => enchant(item, feature(each)).feature,
      keen.feature,
    );
    expect(faultOf(() => enchant(mighty, feature("gear.frostWeapon")))).toMatch(/limit of \+10/);
    await play(game, { hero: hero([keen.feature]), orc: foe([5, 0]) }, [
      act(
        "longsword",
        ["orc"],
        { "orc.attack": 17, "orc.confirm": 15, "orc.damage": [8, 3, 7] },
        { "orc.hp": 50 - 10 - 3 - 7 },
      ),
    ]);
  });

  it("fortification turns a critical hit by its chance", () => {
    const chance = game === "pf1" ? 50 : 75;
    const plate = enchant(feature("armor.fullPlate"), feature("gear.moderateFortificationArmor")).feature;
    const dice = { "orc.attack": 20, "orc.confirm": 19, "orc.damage": 4 };
    return play(game, { hero: hero(["weapon.longswordPlus1"]), orc: foe([5, 0], { features: [plate] }) }, [
      act("longswordPlus1", ["orc"], { ...dice, "orc.fortification": chance }, { "orc.critical": false, "orc.hp": 45 }),
      act(
        "longswordPlus1",
        ["orc"],
        { ...dice, "orc.fortification": chance + 1 },
        { "orc.critical": true, "orc.hp": 39 },
      ),
    ]);
  });

  it("a pearl of power gives back a spell that was cast", () => {
    const casting = { kind: "spellcasting", classId: "own", ability: "int", innateLevel: 1, slots: [[0, 1]] };
    const features = [
      { ...entryOf(game, "spell.mageArmor"), prepared: 1 },
      "gear.pearlOfPowerLevel1",
      { name: "Magic", type: "ability", traits: [casting] },
    ];
    return play(game, { hero: hero(features, { abilities: { int: 11 } }) }, [
      act("pearlOfPowerLevel1", [], {}, { refused: true }),
      act("mageArmor", ["hero"], {}, { "hero.pool.slot:own:1": 0 }),
      act("pearlOfPowerLevel1", [], {}, { "hero.pool.slot:own:1": 1 }),
      act("mageArmor", ["hero"], {}, { refused: false }),
    ]);
  });
});

describe("3.5's feats", () => {
  it("Cleave follows a felling blow, and Dodge counts against one foe", async () => {
    const dice = { "a.attack": 12, "a.damage": 6, "b.attack": 12, "b.damage": 4 };
    await play(
      "dnd35",
      { hero: hero(["weapon.longsword", "feat.cleave"]), a: foe([5, 0], { hp: 8 }), b: foe([-5, 0]) },
      [
        act("longsword", ["a"], dice, { "a.hp": 2, "b.hp": 50 }),
        act("longsword", ["a"], dice, { "a.hp": -4, "b.hp": 46 }, { choose: ["b"] }),
      ],
    );
    const blow = (by: string, hit: boolean) => ({
      do: "use",
      by,
      on: ["hero"],
      action: { attack: {} },
      dice: { "hero.attack": 10 },
      expect: { "hero.hit": hit },
    });
    await play("dnd35", { hero: hero(["feat.dodge"]), a: foe([5, 0]), b: foe([-5, 0]) }, [
      act("dodge", ["a"], {}, {}),
      blow("a", false),
      blow("b", true),
    ]);
  });
});

describe("PF1's feats", () => {
  it("Weapon Focus and weapon training count for the encounter's +1 greatsword", () => {
    const { items, system } = encounterOf("pf1").actors.find(({ name }) => name === "Fighter")!;
    const levels = Object.values(system.levels).map(({ classId, hitPoints }) => ({ classId, hitPoints }));
    const stored = { profile: { levels }, features: items.map(featureInputOf), tally: {}, running: [] };
    return play("pf1", { hero: { stored }, orc: foe([5, 0], { ac: 30 }) }, [
      // Base attack 6, then 1 each for a human’s Strength, enhancement, focus and training.
      act("greatswordPlus1", ["orc"], { "orc.attack": 10 }, { "orc.attackTotal": 10 + 6 + 1 + 1 + 1 + 1 }),
    ]);
  });

  it("Cleave carries a hit to a neighbour, and Vital Strike doubles one attack's dice", () => {
    const features = ["weapon.longsword", "feat.cleave", "feat.vitalStrike"];
    const dice = { "a.attack": 12, "a.damage": [6, 5], "b.attack": 12, "b.damage": 4 };
    return play("pf1", { hero: hero(features), a: foe([5, 0]), b: foe([5, 5]) }, [
      act("vitalStrike", [], {}, {}),
      act("longsword", ["a"], dice, { "a.hp": 39 }),
      act("cleave", [], {}, { "hero.ac": 8 }),
      act("longsword", ["a"], dice, { "a.hp": 33, "b.hp": 46 }, { choose: ["b"] }),
    ]);
  });

  it("Critical Focus helps to confirm, Bleeding Critical opens a wound, and Lunge reaches 10 ft", () => {
    const features = ["weapon.longsword", "feat.criticalFocus", "feat.bleedingCritical", "feat.lunge"];
    const dice = { "orc.attack": 19, "orc.confirm": 6, "orc.damage": 6 };
    return play("pf1", { hero: hero(features), orc: foe([10, 0]) }, [
      act("longsword", ["orc"], dice, { refused: true }),
      act("lunge", [], {}, {}),
      act("longsword", ["orc"], dice, { "orc.critical": true, "orc.is.bleed": true }),
    ]);
  });

  it("Improved Iron Will rerolls one Will save a day, and no other", () => {
    const spell = (type: string, faces: number[], saved: boolean, choose: string[] = []) => ({
      ...{ do: "use", by: "orc", on: ["hero"], action: { kind: "su", save: { type, dc: 10 } } },
      ...{ dice: { "hero.save": faces }, choose, expect: { "hero.saved": saved } },
    });
    return play("pf1", { hero: hero(["feat.improvedIronWill"]), orc: foe([5, 0]) }, [
      spell("fort", [2, 15], false),
      spell("will", [2, 15], true, ["improvedIronWill"]),
      spell("will", [2, 15], false),
    ]);
  });

  it("a skill feat doubles at 10 ranks, and a belt counts in the score", () => {
    const { catalogue, derive, figure } = ruleSetFor("pf1");
    const features = ["feat.alertness", "gear.beltOfGiantStrength2"].map((each) => entryOf("pf1", each));
    const at = (perception: number) =>
      derive(makeCreature(catalogue, { id: "a", name: "", profile: { skills: { perception } }, features }), {});
    expect([9, 10].map((ranks) => figure(at(ranks), "skill.perception").total)).toEqual([11, 14]);
    expect(at(0).scores.str).toBe(12);
  });
});

describe("PF1's afflictions", () => {
  const afflictions = packsOf("pf1", "Item").find(({ name }) => name === "pf1-afflictions")!.documents;

  it.each(afflictions)("$name takes hold on a failed save, and a month can pass", async (item) => {
    const feature = featureInputOf(item);
    const result = await playScenario({
      ...{ ruleset: "pf1", seed: 1 },
      creatures: { giver: { features: [feature] }, victim: { hp: 500, saves: { fort: -30, will: -30 } } },
      steps: [
        {
          do: "act",
          by: "giver",
          on: ["victim"],
          feature: item.system.key,
          dice: { "victim.save": 2 },
          expect: { [`victim.has.${item.system.key}`]: true },
        },
        { do: "wait", for: "30 days" },
      ],
    });
    expect(faultsOf(result).map(inEnglish)).toEqual([]);
  });

  it("PF-AFF-8: a dose on a blade goes to the next creature that it wounds", () => {
    const effects = entryOf("pf1", "gear.greenbloodOil").actions![0]!.effects;
    const coat = {
      name: "Coat",
      type: "ability",
      actions: [{ nature: "ex", effects: [{ kind: "imbueWeapon", sort: "made", dose: effects }] }],
    };
    const dice = (name: string) => ({ [`${name}.attack`]: 12, [`${name}.damage`]: 3, [`${name}.save`]: 2 });
    return play("pf1", { hero: hero(["weapon.longsword", coat]), a: foe([5, 0]), b: foe([0, 5]) }, [
      act("coat", ["hero"], {}, {}),
      act("longsword", ["a"], dice("a"), { "a.has.greenbloodOil": true }),
      act("longsword", ["b"], dice("b"), { "b.has.greenbloodOil": false }),
    ]);
  });
});
