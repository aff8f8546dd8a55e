import { describe, expect, test } from "vitest";
import { ammunitionOf } from "../../src/rules/common/supplies.ts";
import { quantityLeft, weightCarried } from "../../src/rules/engine/possessions.ts";
import { planUse } from "../../src/rules/engine/use.ts";
import { fight } from "../support/fight.ts";

const weapon = (name, tags, more = {}, attack = {}) => ({
  ...{ name, type: "weapon", tags, ...more },
  actions: [
    {
      activation: "attack",
      range: attack.ranged ? { type: "fixed", feet: 500 } : { type: "reach" },
      attack: { iterative: true, ...attack },
      effects: [{ kind: "damage", amount: 5, type: "slashing", strength: attack.ranged ? 0 : 1 }],
    },
  ],
});
const feat = (...ids) => ({ name: ids.join(), type: "feat", traits: ids.map((id) => ({ kind: "quality", id })) });
const [SWORD, DAGGER, AXE] = [weapon("Sword", []), weapon("Dagger", ["light"]), weapon("Axe", [])];
const BOW = weapon("Bow", ["bow"], {}, { ranged: true });
const arrows = (name, quantity, more = {}) => ({
  ...{ name, type: "gear", quantity, weight: 0.15, ...more },
  traits: [{ kind: "ammunition", launcher: "bow" }],
});

describe.each(["dnd35", "pf1"])("%s", (ruleset) => {
  function table(features, hero = {}, at = [5, 0]) {
    const abilities = { str: 18, dex: 10 };
    const scene = fight(
      { hero: { baseAttack: 11, abilities, features, ...hero }, foe: { hp: 500, ac: 1, at } },
      { ruleset },
    );
    const intent = (key, choices = {}) => ({
      kind: "use",
      by: "hero",
      on: ["foe"],
      feature: scene.featureId("hero", key),
      choices,
    });
    const feature = (key) => scene.figures("hero").creature.features.find((each) => each.key === key);
    return {
      ...scene,
      plan: (key, choices = {}) => planUse(scene.run(), intent(key, choices)),
      use: (key, choices = {}) => scene.play(intent(key, choices), { dice: { "foe.attack": Array(9).fill(10) } }),
      dealt: () => 500 - scene.figures("foe").hp.value,
      left: (key) => quantityLeft(scene.figures("hero").creature, feature(key)),
    };
  }

  test.each([
    ["axe", [], [[9, 4, -1], [5]]],
    ["dagger", [], [[11, 6, 1], [7]]],
    ["axe", ["twoWeaponFighting"], [[11, 6, 1], [11]]],
    [
      "dagger",
      ["twoWeaponFighting", "improvedTwoWeaponFighting", "greaterTwoWeaponFighting"],
      [
        [13, 8, 3],
        [13, 8, 3],
      ],
    ],
  ])("a sword with %s and %j attacks at %j, and the card rolls what the sheet shows", async (other, feats, hands) => {
    const scene = table([SWORD, DAGGER, AXE, ...feats.map((id) => feat(id))]);
    const choices = { offHand: scene.featureId("hero", other) };
    expect(scene.rules.display.blows(scene.plan("sword", choices))).toEqual(hands);
    const { reasons } = await scene.use("sword", choices);
    const rolled = reasons.filter(({ roll }) => roll?.dice[0]?.sides === 20).map(({ roll }) => roll.total - 10);
    expect(rolled).toEqual(hands.flat());
    expect(scene.dealt()).toBe(hands[0].length * 9 + hands[1].length * 7);
  });

  test("Double Slice gives the off hand all of Strength", async () => {
    const scene = table([SWORD, DAGGER, feat("twoWeaponFighting", "doubleSlice")]);
    await scene.use("sword", { offHand: scene.featureId("hero", "dagger") });
    expect(scene.dealt()).toBe(4 * 9);
  });

  test("a two-handed or stowed weapon is no second weapon; a double weapon and a pair are their own", () => {
    const [maul, staff] = [weapon("Maul", ["twoHanded"]), weapon("Staff", ["twoHanded", "double"])];
    const scene = table([
      weapon("Sword", [], { quantity: 2 }),
      maul,
      staff,
      { ...AXE, active: false },
      feat("twoWeaponFighting"),
    ]);
    const pairings = (key) =>
      scene.rules.display.volleys(scene.plan(key)).flatMap(({ choices }) => choices.offHand ?? []);
    expect(pairings("sword")).toEqual([scene.featureId("hero", "sword")]);
    expect(pairings("staff")).toEqual([scene.featureId("hero", "staff")]);
    expect(pairings("maul")).toEqual([]);
    expect(() => scene.rules.display.blows(scene.plan("sword", { offHand: scene.featureId("hero", "maul") }))).toThrow(
      /noOffHand/,
    );
  });

  test("Rapid Shot adds a shot and takes 2 from each; every shot takes an arrow, the special ones first", async () => {
    const scene = table(
      [BOW, arrows("Arrows", 3), arrows("Magic", 1, { enhancement: 2 }), feat("rapidShot")],
      {},
      [30, 0],
    );
    const { undo } = await scene.use("bow", { options: ["rapidShot"] });
    expect([scene.left("magic"), scene.left("arrows"), scene.dealt()]).toEqual([0, 0, 4 * 5 + 2]);
    expect(ammunitionOf(scene.plan("bow"))).toBeUndefined();
    expect(scene.rules.display.blows(scene.plan("bow", { options: ["rapidShot"] }))).toEqual([[9, 9, 4, -1]]);
    expect((await scene.use("bow")).refusal.message.key).toBe("Gear.noAmmunition");
    await undo();
    expect([scene.left("magic"), scene.left("arrows")]).toEqual([1, 3]);
  });

  test("a full attack stops when the quiver is empty", async () => {
    const scene = table([BOW, arrows("Arrows", 2)], {}, [30, 0]);
    await scene.use("bow", { fullAttack: true });
    expect([scene.left("arrows"), scene.dealt()]).toEqual([0, 10]);
  });

  test("a consumable is used up, and then weighs nothing", async () => {
    const actions = [{ nature: "ex", effects: [{ kind: "damage", amount: 3, type: "acid" }] }];
    const scene = table([{ name: "Flask", type: "gear", tags: ["consumable"], quantity: 1, weight: 1, actions }]);
    expect(weightCarried(scene.figures("hero").creature)).toBe(1);
    await scene.use("flask");
    expect([(await scene.use("flask")).status, scene.dealt(), weightCarried(scene.figures("hero").creature)]).toEqual([
      "refused",
      3,
      0,
    ]);
  });

  test("situational bonuses count in damage and in checks", async () => {
    const scene = table([SWORD]);
    await scene.use("sword", { damageBonus: 3 });
    const check = await scene.play(
      { kind: "check", by: "hero", figure: "check.str", bonus: -2 },
      { dice: { "hero.check": 10 } },
    );
    expect([scene.dealt(), check.outcomes[0].total]).toEqual([12, 12]);
  });

  test.each([
    [10, "medium", [33, 66, 100]],
    [13, "medium", [50, 100, 150]],
    [18, "small", [75, 150, 225]],
    [20, "medium", [133, 266, 400]],
    [29, "large", [932, 1866, 2800]],
  ])("Strength %i, %s, carries %j", (str, size, limits) => {
    const scene = table([], { abilities: { str }, size });
    expect(scene.rules.display.load(scene.figures("hero")).limits.map(({ pounds }) => pounds)).toEqual(limits);
  });

  test.each([
    [33, true, [4, -1, 30]],
    [34, true, [3, -3, 20]],
    [67, true, [1, -6, 20]],
    [101, true, [0, -6, 5]],
    [101, false, [4, -1, 30]],
  ])("with %i lb (a character: %s), Dexterity to AC, Climb and speed are %j", (weight, character, wanted) => {
    const traits = [{ kind: "armor", category: "light", bonus: 0, checkPenalty: 1 }];
    const scene = table([{ name: "Pack", type: "armor", weight, traits }], {
      abilities: { str: 10, dex: 18 },
      character,
    });
    const dex = scene.rules.figure(scene.figures("hero"), "ac").terms.find(({ label }) => label.key === "Ability.dex");
    expect([dex?.value ?? 0, scene.figure("hero", "skill.climb"), scene.figure("hero", "speed")]).toEqual(wanted);
  });
});
