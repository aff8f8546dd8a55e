import { describe, expect, it } from "vitest";
import { dnd2024 } from "../../src/rules/dnd2024/index.ts";
import { applyToCreature, isCreatureChange } from "../../src/rules/engine/changes.ts";
import { makeCreature } from "../../src/rules/engine/feature.ts";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import { NO_SCENE } from "../../src/rules/engine/snapshot.ts";
import { bestiaryOf } from "./support.ts";

const { creatures } = bestiaryOf("dnd2024");
const settings = { ...defaultSettings(dnd2024), countActions: false };

/** The monster against a Medium character with 300 HP and AC 10. Attack rolls show 15, saves 1 and other dice 2. */
function duel(key: string, profile = {}) {
  const monster = creatures.find(({ id }) => id === key)!;
  const victim = makeCreature(dnd2024.catalogue, { id: "victim", name: "Victim", profile: { character: true, hitPoints: 300, ...profile } });
  let all = [monster, victim];
  let [now, count, turnOf] = [0, 0, null];
  const act = (intent, dice = {}) => {
    const faces = { attack: 15, save: 1, ...dice };
    const source = ({ purpose, dice: sides }) => sides.map((each) => Math.min(each, faces[purpose] ?? 2));
    const combat = turnOf !== null || intent.kind === "turn" ? { turnOf, fighters: null } : null;
    const snapshot = { settings, now, combat, creatures: new Map(all.map((each) => [each.id, each])), scene: NO_SCENE };
    const inputs = { id: `step${count++}`, source, answers: [] };
    let result = resolve(dnd2024, snapshot, intent, inputs);
    // Whatever is asked, the first answer is taken.
    for (; result.question?.type === "choice"; result = resolve(dnd2024, snapshot, intent, inputs))
      inputs.answers.push({ key: result.question.key, value: result.question.options[0].id });
    const changes = result.changes.filter(isCreatureChange);
    all = all.map((each) => changes.filter(({ creature }) => creature === each.id).reduce(applyToCreature, each));
    for (const change of result.changes) if (change.op === "time") now += change.by;
    return result;
  };
  const state = (index: number) => dnd2024.derive(all[index]!, settings);
  const lostBy = (index: number) => state(index).hp.max - state(index).hp.value;
  return {
    act,
    use: (feature: string, dice = {}, more = {}) =>
      act({ kind: "use", by: key, on: ["victim"], feature: monster.features.find((each) => each.key === feature)!.id, ...more }, dice),
    hurt: (amount: number, type: string, dice = {}, more = {}) =>
      act({ kind: "use", by: "victim", on: [key], improvised: { nature: "ex", activation: "free", effects: [{ kind: "damage", amount, type }], ...more } }, dice),
    turn(by: string, dice = {}) {
      act({ kind: "turn", by }, dice);
      turnOf = by;
    },
    lost: () => lostBy(1),
    wounds: () => lostBy(0),
    victim: () => state(1),
    monster: () => state(0),
    conditions: () => [...state(1).conditions].filter((id) => id !== "bloodied").sort(),
  };
}

describe("one use, worked out from the printed text", () => {
  // prettier-ignore
  it.each([
    ["aboleth", "tentacle", 2 * 2 + 5, ["grappled"]],
    ["adultBronzeDragon", "multiattack", 3 * (2 * 2 + 7 + 2), []],
    ["adultBronzeDragon", "lightningBreath", 10 * 2, []],
    ["adultBronzeDragon", "repulsionBreath", 0, ["prone"]],
    ["airElemental", "whirlwind", 4 * 2 + 2, ["prone"]],
    ["assassin", "shortsword", 2 + 4 + 5 * 2, ["poisoned"]],
    ["behir", "constrict", 5 * 2 + 6, ["grappled", "restrained"]],
    ["blinkDog", "bite", 2 + 3, []],
    ["crocodile", "bite", 2 + 2, ["grappled", "restrained"]],
    ["couatl", "bite", 2 + 5, ["poisoned"]],
    ["ghoul", "claw", 2 + 2, ["incapacitated", "paralyzed"]],
    ["goblinWarrior", "scimitar", 2 + 2, []],
    ["homunculus", "bite", 1, ["incapacitated", "poisoned", "prone", "unconscious"]],
    ["lamia", "corruptingTouch", 3 * 2, ["charmed", "cursed", "poisoned"]],
    ["lich", "paralyzingTouch", 3 * 2 + 5, ["incapacitated", "paralyzed"]],
    ["fireElemental", "burn", 2 * 2 + 3, ["burning"]],
    ["rakshasa", "balefulCommand", 8 * 2, ["frightened", "incapacitated"]],
    ["solar", "slayingBow", 4 * 2 + 6 + 8 * 2, []],
    ["stormGiant", "thunderbolt", 2 * 2 + 9, ["blinded", "deafened"]],
    ["sphinxOfLore", "weightOfYears", 0, ["exhaustion"]],
    ["mummy", "multiattack", 2 * (2 + 3 + 3 * 2), ["cursed", "frightened"]],
  ])("%s: %s", (key, feature, lost, conditions) => {
    const fight = duel(key);
    fight.use(feature);
    expect([fight.lost(), fight.conditions()]).toEqual([lost, conditions]);
  });

  // prettier-ignore
  it.each([
    ["aboleth", "tentacle", { size: "huge" }, {}, 9, []],
    ["ghoul", "claw", { type: "undead" }, {}, 4, []],
    ["homunculus", "bite", {}, { save: 9 }, 1, ["poisoned"]],
    ["giantApe", "boulderToss", {}, { save: 20 }, 7, []],
    ["solar", "slayingBow", { hitPoints: 100 }, {}, 100, ["dead"]],
    ["solar", "slayingBow", { hitPoints: 101 }, {}, 30, []],
    ["elephant", "trample", {}, {}, 0, []],
  ])("%s: %s against %j with %j", (key, feature, profile, dice, lost, conditions) => {
    const fight = duel(key, profile);
    fight.use(feature, dice);
    expect([fight.lost(), fight.conditions()]).toEqual([lost, conditions]);
  });
});

describe("over several steps", () => {
  it("a troll regenerates, even at 0 HP, unless fire has burnt it", () => {
    const fight = duel("troll");
    fight.hurt(200, "slashing");
    fight.turn("troll");
    expect(fight.monster().hp.value).toBe(15);
    fight.turn("victim");
    fight.hurt(15, "fire");
    expect(fight.monster().conditions.has("dead")).toBe(false);
    fight.turn("troll");
    expect(fight.monster().conditions.has("dead")).toBe(true);
  });

  it.each([["slashing", 20, 1], ["slashing", 16, 0], ["radiant", 20, 0]])("a zombie felled by 15 %s damage, with a %i, has %i HP", (type, save, hp) => {
    const fight = duel("zombie");
    fight.hurt(15, type, { save });
    expect(fight.monster().hp.value).toBe(hp);
  });

  it("an iron golem is healed by fire", () => {
    const fight = duel("ironGolem");
    fight.hurt(30, "force");
    fight.hurt(12, "fire");
    expect(fight.wounds()).toBe(18);
  });

  it("an ice mephit bursts as it dies", () => {
    const fight = duel("iceMephit");
    fight.hurt(50, "slashing");
    expect(fight.lost()).toBe(4);
  });

  it("a basilisk petrifies on a second failure, and not on a success", () => {
    const after = (save: number) => {
      const fight = duel("basilisk");
      fight.use("petrifyingGaze");
      expect(fight.conditions()).toEqual(["restrained"]);
      fight.turn("victim");
      fight.turn("basilisk", { save });
      return fight.conditions();
    };
    expect([after(1), after(20)]).toEqual([["incapacitated", "petrified"], []]);
  });

  it("a breath waits for its recharge", () => {
    const fight = duel("adultRedDragon");
    const breathes = (recharge: number) => {
      fight.turn("victim");
      fight.turn("adultRedDragon", { recharge });
      return fight.use("fireBreath").status;
    };
    expect([breathes(1), breathes(4), breathes(5)]).toEqual(["done", "refused", "done"]);
  });

  it("an aboleth turns three failed saves into successes", () => {
    const fight = duel("aboleth");
    for (let count = 0; count < 4; count++) fight.hurt(10, "fire", {}, { save: { type: "dex", dc: 20 } });
    expect(fight.wounds()).toBe(10);
  });

  it("a vampire's bite drains the necrotic damage alone, and feeds it", () => {
    const fight = duel("vampire");
    fight.hurt(20, "fire");
    fight.use("graveStrike");
    fight.use("bite");
    expect([fight.victim().hp.max, fight.wounds()]).toEqual([300 - 6, 20 - 6]);
  });

  it("a purple worm digests what it has swallowed, and brings it up when hurt from within", () => {
    const fight = duel("purpleWorm");
    fight.use("bite");
    fight.use("swallow");
    expect(fight.conditions()).toEqual(["blinded", "restrained", "totalCover"]);
    fight.turn("purpleWorm");
    expect(fight.lost()).toBe(15 + 10);
    fight.turn("victim");
    fight.hurt(30, "force");
    fight.turn("purpleWorm");
    expect([fight.conditions(), fight.lost()]).toEqual([["prone"], 25]);
  });

  it("a knight parries a blow that hits by 1", () => {
    const fight = duel("knight");
    fight.hurt(10, "slashing", { attack: 19 }, { attack: { total: 0 } });
    expect(fight.wounds()).toBe(0);
  });

  it("a werebear bites only once it has changed shape", () => {
    const fight = duel("werebear");
    expect(fight.use("bite").status).toBe("refused");
    fight.use("shapeShift", {}, { choices: { variant: "bear" } });
    fight.use("bite");
    expect([fight.monster().creature.profile.size, fight.lost(), fight.use("handaxe").status]).toEqual(["large", 8, "refused"]);
  });

  it("an elk's charge counts on its own turn of a fight", () => {
    const fight = duel("elk");
    fight.use("ram");
    expect([fight.lost(), fight.conditions()]).toEqual([5, []]);
    fight.turn("elk");
    fight.use("ram");
    expect([fight.lost(), fight.conditions()]).toEqual([5 + 7, ["prone"]]);
  });

  it("a swarm of rats bites for less once Bloodied", () => {
    const fight = duel("swarmOfRats");
    fight.use("bites");
    fight.hurt(8, "fire");
    fight.use("bites");
    expect(fight.lost()).toBe(4 + 2);
  });

  it("a mage's Fireball is of level 4, twice a day", () => {
    const fight = duel("mage");
    expect([1, 2, 3].map(() => fight.use("fireball").status)).toEqual(["done", "done", "refused"]);
    expect(fight.lost()).toBe(2 * 9 * 2);
  });

  it("a rakshasa's curse takes away the good of a rest", () => {
    const fight = duel("rakshasa");
    fight.use("cursedTouch");
    fight.act({ kind: "rest", on: ["victim"], rest: "long" });
    expect(fight.lost()).toBe(9 + 6);
  });
});
