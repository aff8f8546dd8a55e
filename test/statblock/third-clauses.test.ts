import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Arena, person } from "../bestiary/arena.ts";
import { feature, FOLDER, gameOf, pasted } from "./third-blocks.ts";

// Each result is worked out from the printed block. Attack rolls show 15, saves 1 and other dice 2.
const against = (set: string, name: string, profile = {}) =>
  new Arena(gameOf(set), pasted(set, name), person(gameOf(set), "victim", profile));
const dcOf = ({ reasons }) =>
  reasons.filter(({ ruling }) => ruling?.key.includes("|saved|")).map((each) => each.against.total);
const effectsOf = (set: string, name: string, weapon: string) => feature(pasted(set, name), weapon).actions[0]!.effects;

describe.skipIf(!existsSync(FOLDER))("what rides on a pasted creature's hit", () => {
  test.each([
    ["Goule", "morsure", "paralyzed", 12],
    ["Blême", "griffe", "paralyzed", 15],
    ["Cockatrice", "morsure", "petrified", 12],
  ])("a French %s's %s afflicts the one that it hits", (name, key, condition, dc) => {
    const arena = against("dnd35-fr", name);
    expect(dcOf(arena.use("it", key))).toContain(dc);
    expect([arena.is(condition), arena.figures("it").traits.has("backlash")]).toEqual([true, false]);
  });

  test.each([
    ["dnd35-en", "Bearded Devil (Barbazu)", "Claw", ["damage"]],
    ["dnd35-en", "Ravid", "Claw", ["damage"]],
    ["pf1-en", "Giant Moray Eel", "Bite", ["damage", "grab"]],
    ["dnd35-fr", "Allip", "Contact intangible", ["abilityDrain"]],
    ["dnd35-fr", "Cthuul", "Pince", ["damage", "grab"]],
    ["dnd35-fr", "Fourmi géante, soldat", "Mandibule", ["damage", "grab"]],
    ["dnd35-fr", "Nuée de guêpes infernales", "Nuée", ["damage", "poison"]],
    ["dnd35-fr", "Kraken", "Bras", ["damage", "grab"]],
    ["pf1-fr", "Attrape-mouches géant", "Morsure", ["damage", "grab"]],
    ["pf1-fr", "Nuée de fourmis soldats", "Nuée", ["damage", "save"]],
  ])("%s: the %s's %s has what a hit alone does", (set, name, weapon, kinds) => {
    expect(effectsOf(set, name, weapon).map(({ kind }) => kind)).toEqual(kinds);
  });

  test.each([
    ["dnd35-fr", "Salamandre commune", "Queue", "large"],
    ["pf1-fr", "Diable barbelé (Hamatula)", "Griffe", "medium"],
    ["dnd35-en", "Elder Tojanida", "Bite", undefined],
  ])("%s: the largest that the %s grabs with its %s is %s", (set, name, weapon, largest) => {
    expect(
      effectsOf(set, name, weapon)
        .filter(({ kind }) => kind === "grab")
        .map((each) => each["largest"]),
    ).toEqual([largest]);
  });

  test.each([
    ["Fire Elemental, Small", 11, 2 + 2 + 2],
    ["Fire Elemental, Large", 17, 6 + 4 + 2],
  ])("a %s sets its foe alight at DC %i", (name, dc, lost) => {
    const arena = against("dnd35-en", name);
    expect([dcOf(arena.use("it", "slam")), arena.lost()]).toEqual([[dc], lost]);
  });

  test.each([
    ["pf1-en", "Tyrannosaurus", "bite"],
    ["pf1-fr", "Tyrannosaure", "morsure"],
  ])("%s: the %s's bite follows its Strength twice over", (set, name, key) => {
    const lostWith = (value: number) => {
      const arena = against(set, name);
      arena.inflict("it", { kind: "buff", traits: [{ kind: "modifier", to: "str", value }] });
      arena.use("it", key);
      return arena.lost();
    };
    expect([lostWith(0), lostWith(4)]).toEqual([8 + 22, 8 + 26]);
  });

  test.each([
    ["dnd35-en", "Shadow", "incorporealTouch"],
    ["pf1-fr", "Ombre", "contactIntangible"],
  ])("%s: a ward against negative energy stops the %s", (set, name, key) => {
    const lostBy = (traits: object[]) => {
      const arena = against(set, name, { traits });
      arena.use("it", key);
      return arena.lost("abilityDamage:str");
    };
    expect([lostBy([]), lostBy([{ kind: "immunity", to: ["negative"] }])]).toEqual([2, 0]);
  });

  test("a French dark naga's sleep is a poison", () => {
    const sleeps = (traits: object[]) => {
      const arena = against("dnd35-fr", "Naga ténébreux", { traits });
      arena.use("it", "dard");
      return arena.is("asleep");
    };
    expect([sleeps([]), sleeps([{ kind: "immunity", to: ["poison"] }])]).toEqual([true, false]);
  });

  test("French afflictions keep their cure and their course", () => {
    expect(effectsOf("pf1-fr", "Vouivre (Wyverne)", "Dard")[1]).toMatchObject({ times: 6, cure: 2 });
    const fever = effectsOf("pf1-fr", "Guenaude noire", "Morsure")[1]!;
    expect([fever["every"], fever["times"], fever["cure"]]).toEqual(["1 day", undefined, 2]);
  });

  test("a stray bracket makes no weapon", () => {
    const weapons = pasted("dnd35-en", "Werewolf Lord, Human Form").features.filter(({ type }) => type === "weapon");
    expect(weapons.map(({ name, actions }) => [name, actions.length])).toEqual([
      ["+2 bastard sword", 1],
      ["Masterwork composite longbow", 1],
    ]);
  });
});

describe.skipIf(!existsSync(FOLDER))("a pasted creature's abilities", () => {
  test.each([
    ["Juvenile Tojanida", 13],
    ["Adult Tojanida", 15],
    ["Elder Tojanida", 21],
  ])("the %s takes its own DC from its family's list", (name, dc) => {
    expect(dcOf(against("dnd35-en", name).use("it", "inkCloud"))).toEqual([dc]);
  });

  test("what works as dominate person takes only humanoids", () => {
    const takes = (type: string) => {
      const arena = against("dnd35-en", "Aboleth", { type });
      arena.use("it", "enslave");
      return arena.is("dominated");
    };
    expect([takes("humanoid"), takes("giant")]).toEqual([true, false]);
  });

  test.each([
    ["dnd35-en", "greaterInvisibility"],
    ["dnd35-fr", "invisibiliteSupreme"],
  ])("%s: a pixie shows itself and vanishes again", (set, key) => {
    const arena = against(set, "Pixie");
    const seenAfter = (action: string) => {
      arena.use("it", key, "it", { action });
      return arena.sees("victim", "it");
    };
    expect([seenAfter("main"), seenAfter("resume")]).toEqual([true, false]);
  });

  test("a French barbed devil's impaling pierces", () => {
    expect(effectsOf("dnd35-fr", "Diable barbelé (hamatula)", "Empalement")).toMatchObject([
      { effects: [{ type: "piercing" }] },
    ]);
  });

  test("a glance that takes an action is no gaze, and a blast of wind no breath", () => {
    expect(feature(pasted("pf1-fr", "Nymphe"), "Regard étourdissant")).toMatchObject({
      traits: [],
      actions: [{ activation: "standard", maxTargets: 1 }],
    });
    expect(
      feature(pasted("pf1-fr", "Bralani"), "Souffle du tourbillon").actions.map(({ recharge }) => recharge),
    ).toEqual([undefined]);
  });

  test("a French family's list of traits stays whole under its own heading", () => {
    expect(feature(pasted("dnd35-fr", "Archon canin"), "Aura de menace").notes).toContain("+4");
    expect(feature(pasted("dnd35-fr", "Diable osseux (osyluth)"), "Traits des diables")).toMatchObject({
      automated: false,
      notes: expect.stringContaining("10 points"),
    });
  });

  test.each([
    ["dnd35-en", "Bralani", "Whirlwind Blast"],
    ["dnd35-en", "Fire Elemental, Large", "Burn"],
    ["dnd35-fr", "Bralani", "Coup de vent"],
    ["dnd35-fr", "Allip", "Babil"],
    ["dnd35-fr", "Béhir", "Engloutissement"],
    ["pf1-en", "Cloaker", "Nausea"],
    ["pf1-en", "Shadow Demon", "Sunlight Powerlessness"],
    ["pf1-fr", "Guenaude noire", "Maladie : fièvre des démons"],
    ["pf1-fr", "Lézard à collerette géant", "Charge intimidante"],
    ["pf1-fr", "Liche", "Perception de la vie"],
    ["pf1-fr", "Manteleur", "Nausées"],
  ])("%s: the %s's %s says more than is applied", (set, name, ability) => {
    expect(feature(pasted(set, name), ability).automated).toBe(false);
  });

  test("spellcasting that lost a level is not automated", () => {
    expect(pasted("dnd35-fr", "Reine formienne").features.find(({ key }) => key === "innateCasting")?.automated).toBe(
      false,
    );
  });

  test.each([
    [
      "dnd35-fr",
      "Diable cornu (cornugon)",
      "Aura de terreur",
      { traits: [{ kind: "aura", feet: 5, immunity: "1 day" }] },
    ],
    [
      "dnd35-fr",
      "Diable osseux (osyluth)",
      "Vision dans les ténèbres",
      { traits: [{ sense: "darkvision" }, { id: "devilsSight" }] },
    ],
    ["dnd35-fr", "Âme-en-peine", "Aura de mort", { traits: [{ feet: 30, conditions: ["panicked"] }] }],
    ["dnd35-fr", "Babélien", "Charabia", { actions: [{ immunity: "1 day", effects: [{ id: "confused" }] }] }],
    ["dnd35-fr", "Guenaude verte", "Faiblesse", { actions: [{ effects: [{ ability: "str", amount: "2d4" }] }] }],
    ["pf1-fr", "Spectre", "Impuissant sous la lumière du soleil", { traits: [{ level: "powerlessness" }] }],
    ["pf1-fr", "Momie", "Désespoir", { traits: [{ kind: "onSight" }], actions: [{ immunity: "24 hours" }] }],
  ])("%s: the %s's %s is read in full", (set, name, ability, pieces) => {
    expect(feature(pasted(set, name), ability)).toMatchObject({ automated: true, ...pieces });
  });
});
