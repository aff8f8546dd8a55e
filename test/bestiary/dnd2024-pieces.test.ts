import { describe, expect, it } from "vitest";
import { dnd2024 } from "../../src/rules/dnd2024/index.ts";
import { foe, friend, mage } from "../packs/dnd2024/table.ts";
import { BESTIARY, Lair, monster, untranslated } from "./lair.ts";

const DAY = 86_400;

it("describes every piece of the bestiary in both languages", () => {
  const { traits, effects } = dnd2024.catalogue;
  const phrases = BESTIARY.flatMap(({ features }) => features).flatMap((feature) => [
    ...feature.traits.map((trait) => traits.describe(trait)),
    ...feature.actions.flatMap((action) => action.effects.map((effect) => effects.describe(effect))),
  ]);
  expect([...new Set(untranslated(phrases))]).toEqual([]);
});

describe("ground and water", () => {
  it.each([
    ["whiteDragonWyrmling", "icy", 10],
    ["whiteDragonWyrmling", "difficultTerrain", 20],
    ["ogre", "icy", 20],
    ["ochreJelly", "narrowGap", 10],
    ["ogre", "narrowGap", 20],
    ["specter", "insideObject", 20],
  ])("two squares cost a %s, with %s, %i feet", (key, ground, feet) => {
    const lair = new Lair(key);
    lair.tick(ground);
    lair.turns("foe");
    lair.move("foe", 3, 0);
    expect(lair.moved()).toBe(feet);
  });

  it("a white dragon crosses an Ice Storm at full speed, and climbs ice with no check", () => {
    const lair = new Lair("youngWhiteDragon", ["iceStorm"]);
    lair.use("iceStorm", { at: [6, 0] });
    lair.turns("foe");
    lair.move("foe", 5, 0);
    lair.dice.check = 1;
    expect([lair.moved(), lair.acts("hardGoing").outcomes[0]?.passed]).toEqual([20, true]);
  });

  it("a specter pays double for a wall, and takes 1d10 for ending its turn in an object", () => {
    const lair = new Lair("specter");
    lair.world.scene.walls = [{ from: { x: 10, y: -20 }, to: { x: 10, y: 20 }, solid: true, opaque: true }];
    lair.turns("foe");
    lair.move("foe", 3, 0);
    expect(lair.moved()).toBe(15);
    lair.tick("insideObject");
    lair.turns("mage");
    expect(lair.lost()).toBe(2);
  });

  it("a fire elemental burns a space that it enters once a turn, and water hurts it", () => {
    const lair = new Lair("fireElemental");
    lair.turns("foe");
    for (const x of [0, 1, 0, 1]) lair.move("foe", x, 0);
    expect(lair.lost("mage")).toBe(2);
    lair.tick("underwater");
    lair.move("foe", 4, 0);
    lair.acts("waterSusceptibility", { inputs: { gallons: 2 } });
    expect(lair.lost()).toBe(3 * 2 + 2 * 2);
  });

  it.each([["shieldGuardian", "suffocating"], ["hellHound", "burning"]])("a week passes for a %s that is %s and cannot suffer from it", (key, id) => {
    const lair = new Lair(key);
    lair.tick(id);
    lair.wait(7 * DAY);
    expect([lair.has(id), lair.has("dead"), lair.lost()]).toEqual([true, false, 0]);
  });

  it("a giant octopus lasts an hour out of water", () => {
    const lair = new Lair("giantOctopus");
    lair.tick("underwater");
    lair.untick("underwater");
    lair.wait(3599);
    expect(lair.has("suffocating")).toBe(false);
    lair.wait(1);
    expect(lair.has("suffocating")).toBe(true);
    lair.tick("underwater");
    expect(lair.has("suffocating")).toBe(false);
  });

  it("an aboleth's mucus burns every 10 dry minutes, and bars healing out of water", () => {
    const lair = new Lair("aboleth");
    lair.tick("underwater");
    lair.turns("foe", "mage");
    lair.world.combat = null;
    lair.wait(1500);
    lair.use("moisten");
    lair.wait(500);
    const heal = () => lair.play({ kind: "use", on: ["mage"], improvised: { effects: [{ kind: "heal", amount: 3 }] } });
    heal();
    expect(lair.lost("mage")).toBe(2 * 2);
    lair.tick("underwater", "mage");
    heal();
    lair.wait(1200);
    expect(lair.lost("mage")).toBe(1);
  });
});

describe("bonds and bellies", () => {
  it("a giant spider's web has AC 10 and 5 HP, and fire frees its victim", () => {
    const lair = new Lair("giantSpider");
    lair.acts("web");
    lair.bring("mage", "web");
    expect([lair.total("web", "ac"), lair.figures("web").hp.max]).toEqual([10, 5]);
    lair.hurt(9, "psychic", "web");
    lair.hurt(2, "fire", "web");
    expect([lair.lost("web"), lair.has("restrained", "mage")]).toEqual([4, true]);
    lair.hurt(1, "slashing", "web");
    expect([lair.has("restrained", "mage"), lair.summoned("mage")]).toEqual([false, []]);
  });

  it("an erinyes has one rope of 90 HP, which a rest makes whole", () => {
    const lair = new Lair("erinyes", [], { friend: friend() });
    lair.acts("entanglingRope");
    lair.bring("mage", "rope");
    lair.hurt(30, "slashing", "rope");
    lair.acts("entanglingRope", { on: ["friend"] });
    lair.bring("friend", "rope");
    expect([lair.lost("mage"), lair.has("restrained", "mage"), lair.figures("rope").hp.max]).toEqual([8, false, 60]);
    lair.hurt(60, "slashing", "rope");
    expect([lair.has("restrained", "friend"), lair.acts("entanglingRope").status]).toEqual([false, "refused"]);
    lair.play({ kind: "rest", on: ["foe"], rest: "short" });
    lair.acts("entanglingRope");
    expect(lair.has("restrained", "mage")).toBe(true);
    lair.acts("entanglingRope", { action: "release" });
    expect(lair.has("restrained", "mage")).toBe(false);
  });

  it("a giant frog cannot bite while full, and spits its prey out after 2d4 on its next turn", () => {
    const lair = new Lair("giantFrog", [], { mage: { ...mage([]), profile: { ...mage([]).profile, size: "small" } }, friend: friend() });
    lair.turns("foe");
    lair.acts("bite");
    lair.turns("mage", "foe");
    lair.acts("swallow");
    lair.turns("mage", "foe");
    expect([lair.lost("mage"), lair.acts("bite", { on: ["friend"] }).refusal?.message.key]).toEqual([4, "Monsters24.occupied"]);
    lair.turns("mage");
    expect([lair.lost("mage"), ...lair.figures("mage").conditions]).toEqual([4 + 4, "prone"]);
  });

  it("a gelatinous cube engulfs and carries those in its way, and burns whoever pulls them out", () => {
    const lair = new Lair("gelatinousCube", [], { foe: monster("gelatinousCube", [2, 0]), mage: { ...mage([]), at: [1, 0] }, friend: friend([0, 1]) });
    lair.turns("foe");
    lair.acts("engulf");
    lair.move("foe", 0, 0);
    expect([lair.lost("mage"), lair.at("mage"), lair.has("suffocating", "mage")]).toEqual([6, [0, 0], true]);
    lair.turns("friend");
    lair.use("relieve", { by: "friend", on: ["mage"] });
    expect([lair.lost("friend"), lair.has("restrained", "mage")]).toEqual([6, false]);
    expect(lair.at("mage")).not.toEqual([0, 0]);
  });

  it.each([[[20, 20], 3, false], [[20, 2], 6, true]])("walking into a cube with %j costs %i", (save, lost, isCaught) => {
    const lair = new Lair("gelatinousCube");
    lair.dice.save = save;
    lair.turns("mage");
    lair.play({ kind: "moved", by: "mage", path: [{ x: 0, y: 0 }, { x: 5, y: 0 }] });
    expect([lair.lost("mage"), lair.has("restrained", "mage")]).toEqual([lost, isCaught]);
  });

  it("a water elemental hurts three and holds two, and what breathes water does not drown", () => {
    const lair = new Lair("waterElemental", [], { mage: { ...mage([]), at: [1, 0] }, frog: monster("giantToad"), merfolk: monster("merfolkSkirmisher"), friend: friend([1, 0]) });
    lair.setHp("merfolk", 99);
    lair.dice.damage = 1;
    const ids = ["mage", "frog", "merfolk", "friend"];
    lair.acts("whelm", { on: ids });
    expect(ids.map((id) => [lair.lost(id), lair.has("grappled", id), lair.has("suffocating", id)])).toEqual([
      [8, true, true], [8, false, false], [8, true, false], [8, false, false],
    ]);
  });

  it("a roc drops its prey from its own height", () => {
    const lair = new Lair("roc");
    lair.turns("foe");
    lair.acts("talons");
    const before = lair.lost("mage");
    lair.acts("swoop");
    for (const id of ["foe", "mage"]) lair.world.scene.places.set(id, { ...lair.world.scene.places.get(id)!, elevation: 60 });
    lair.turns("mage");
    expect([lair.lost("mage") - before, ...lair.figures("mage").conditions]).toEqual([6 * 2, "prone"]);
  });
});

describe("corrosion", () => {
  it("a gray ooze ruins a sword in five blows, and Mending undoes fewer", () => {
    const lair = new Lair("grayOoze", ["longsword", "mending"]);
    lair.dice.damage = 1;
    const swing = () => lair.use("longsword").outcomes.find(({ creature }) => creature === "foe")?.attackTotal;
    expect([swing(), swing(), swing()]).toEqual([21, 20, 19]);
    lair.use("mending", { action: "corrosion", on: ["mage"] });
    lair.wait(60);
    expect([1, 2, 3, 4, 5, 6].map(swing)).toEqual([21, 20, 19, 18, 17, undefined]);
  });

  it("a rust monster takes 1 off armor, which is gone at AC 10", () => {
    const lair = new Lair("rustMonster", ["chainShirt"]);
    const acs = [1, 2, 3].map(() => (lair.acts("antennae"), lair.total("mage", "ac")));
    expect([acs, lair.figures("mage").scope.fact("self:armored")]).toEqual([[12, 11, 10], false]);
  });
});

describe("bodies", () => {
  it.each([["guardianNaga", "dispelEvilAndGood"], ["spiritNaga", "wish"]])("a %s is back in 1d6 days, but for %s", (key, spell) => {
    const deadAfter = (days: number, remedy = false) => {
      const lair = new Lair(key, [spell]);
      lair.dice.duration = 3;
      lair.hurt(500, "force");
      if (remedy) lair.use(spell);
      lair.wait(days * DAY);
      return lair.figures().hp.value < lair.figures().hp.max;
    };
    expect([deadAfter(2), deadAfter(3), deadAfter(9, true)]).toEqual([true, false, true]);
  });

  it("a balor explodes, and is reborn elsewhere", () => {
    const lair = new Lair("balor");
    lair.hurt(500, "force");
    expect([lair.lost("mage"), lair.said("reborn")]).toEqual([2 * 9 * 2, true]);
  });

  it.each([["force", 6, 10], ["fire", 4, 30]])("a hydra that takes 30 %s damage in a turn bites %i times", (type, bites, lost) => {
    const lair = new Lair("hydra");
    lair.turns("mage");
    lair.hurt(15, type);
    lair.hurt(15, type);
    lair.turns("foe", "mage", "foe");
    lair.acts("multiattack");
    expect([lair.lost("mage"), lair.lost()]).toEqual([bites * 7, lost]);
  });

  it("a hydra dies with its fifth head, and has an Opportunity Attack for each", () => {
    const lair = new Lair("hydra");
    lair.turns("mage");
    for (let count = 0; count < 6; count++) lair.play({ kind: "opportunity", by: "mage", openings: [{ foe: "foe", at: { x: 0, y: 0 } }] });
    expect(lair.lost("mage")).toBe(5 * 7);
    lair.world.combat = null;
    expect([1, 2, 3, 4, 5].map(() => (lair.hurt(25, "force"), lair.has("dead")))).toEqual([false, false, false, false, true]);
  });

  it("a Bloodied troll loses a limb to 15 Slashing damage, and Exhaustion lasts until it heals", () => {
    const lair = new Lair("troll", [], { friend: friend() });
    lair.turns("mage");
    lair.hurt(40, "force");
    lair.hurt(14, "slashing");
    lair.turns("friend");
    expect(lair.summoned("foe")).toEqual([]);
    lair.hurt(15, "slashing");
    lair.turns("mage");
    expect([lair.summoned("foe"), lair.has("exhaustion")]).toEqual([[{ key: "trollLimb", count: 1 }], true]);
    lair.turns("foe");
    expect(lair.has("exhaustion")).toBe(false);
  });

  it("a black pudding of 68 HP splits when slashed or Bloodied, down to Small", () => {
    const lair = new Lair("blackPudding");
    const state = (id: string) => [lair.figures(id).creature.profile.size, lair.figures(id).hp.value];
    lair.hurt(1, "fire");
    lair.hurt(9, "slashing");
    lair.bring("foe", "twin");
    expect([state("foe"), state("twin")]).toEqual([["medium", 33], ["medium", 33]]);
    lair.hurt(17, "fire");
    lair.hurt(1, "slashing");
    expect([state("foe"), lair.summoned("foe").length]).toEqual([["small", 8], 2]);
  });

  it("a flesh golem goes berserk on a 6, attacks only the nearest, and its creator calms it", () => {
    const lair = new Lair("fleshGolem", [], { friend: friend([3, 0]) });
    lair.hurt(70, "force");
    lair.dice.table = [5, 6];
    lair.turns("foe");
    expect(lair.said("mustAttack")).toBe(false);
    lair.turns("mage", "foe");
    expect(lair.acts("multiattack", { on: ["friend"] }).status).toBe("refused");
    lair.move("friend", 1, 0);
    expect(lair.acts("slam").refusal?.message.key).toBe("Monsters24.mustAttack");
    lair.dice.check = 15;
    lair.acts("berserk");
    expect(lair.acts("slam").status).toBe("done");
  });

  it.each([["vampireSpawn", "dead", false], ["vampire", "paralyzed", true]])("a stake leaves a helpless %s %s", (key, state, needsCoffin) => {
    const lair = new Lair(key, ["dagger"]);
    const stake = () => (lair.use("dagger"), lair.has(state));
    expect(stake()).toBe(false);
    lair.tick("incapacitated");
    expect(stake()).toBe(!needsCoffin);
    lair.tick("inRestingPlace");
    expect(stake()).toBe(true);
  });

  it("a half-dragon's one choice sets its breath, its claw and its Resistance", () => {
    const lair = new Lair("halfDragon", [], { target: { ...foe({ traits: [{ kind: "immunity", to: ["cold"] }] }, [0, 1]), side: "party" } });
    lair.answers = ["cold"];
    lair.hurt(10, "cold");
    lair.hurt(10, "fire");
    lair.acts("claw", { on: ["target"] });
    lair.acts("dragonsBreath", { on: ["mage", "target"] });
    expect([lair.lost(), lair.lost("target"), lair.lost("mage")]).toEqual([15, 6, 16]);
  });

  it("a commoner trains one skill", () => {
    const lair = new Lair("commoner");
    lair.answers = ["nature"];
    lair.acts("training");
    lair.dice.check = [3, 11];
    const card = lair.play({ kind: "check", by: "foe", figure: "skill.nature" });
    expect([card.outcomes[0]?.total, lair.acts("training").status]).toEqual([13, "refused"]);
  });
});

describe("magic", () => {
  it("a hag casts each coven spell once, with two sisters within 30 feet", () => {
    const lair = new Lair("seaHag", [], { green: monster("greenHag", [2, 0]), night: monster("nightHag", [8, 0]) });
    const cast = () => lair.acts("covenLocateObject").status;
    expect(cast()).toBe("refused");
    lair.move("night", 7, 0);
    expect([cast(), cast()]).toEqual(["done", "refused"]);
  });

  it("a drider's three spells have one Recharge", () => {
    const lair = new Lair("drider");
    const web = () => lair.acts("magicOfTheSpiderQueenWeb", { at: [8, 8] }).status;
    lair.acts("magicOfTheSpiderQueen", { at: [9, 9] });
    expect(web()).toBe("refused");
    lair.dice.recharge = [4, 5];
    lair.turns("foe");
    expect(web()).toBe("refused");
    lair.turns("mage", "foe");
    expect(web()).toBe("done");
  });

  it.each([
    [["", "", ""], ["done", "done", "refused"], 2 * 10 * 2],
    [["HoldMonster", "HoldMonster", ""], ["done", "refused", "done"], 10 * 2],
  ])("a pit fiend casts %j in one action", (spells, statuses, lost) => {
    const lair = new Lair("pitFiend");
    lair.turns("foe");
    expect([spells.map((each) => lair.acts(`hellfireSpellcasting${each}`).status), lair.lost("mage")]).toEqual([statuses, lost]);
  });

  it.each([["dim", true], ["bright", false]])("a cloaker's images in %s light: %s", (light, last) => {
    const lair = new Lair("cloaker");
    lair.world.scene.light = light;
    lair.turns("foe");
    lair.acts("phantasms");
    lair.turns("mage");
    expect(lair.figures().traits.has("decoys")).toBe(last);
  });

  it("an ethereal ghost is seen, and out of reach", () => {
    const lair = new Lair("ghost", ["magicMissile"]);
    lair.acts("etherealness");
    expect([lair.has("ethereal"), lair.use("magicMissile").status, lair.lost()]).toEqual([true, "done", 0]);
  });

  it("a vampire's thrall accepts its bite and stays Charmed, until it is struck", () => {
    const lair = new Lair("vampire");
    lair.acts("bite");
    lair.acts("charm");
    lair.acts("bite");
    expect([200 - lair.figures("mage").hp.value, lair.has("charmed", "mage")]).toEqual([6 + 6, true]);
    lair.acts("graveStrike");
    expect(lair.has("charmed", "mage")).toBe(false);
  });

  it.each([["sphinxOfLore", false, "disadvantage"], ["rakshasa", true, undefined]])("a %s keeps its thoughts", (key, hidesType, mode) => {
    const lair = new Lair(key, ["detectThoughts", "detectEvilAndGood"]);
    lair.use("detectEvilAndGood");
    expect(lair.said("veiled")).toBe(hidesType);
    lair.use("detectThoughts");
    lair.answers = ["refuse"];
    expect(lair.use("detectThoughts", { action: "probe" }).dice).toEqual([]);
    lair.dice.check = [18, 4];
    expect(lair.play({ kind: "check", by: "mage", figure: "skill.insight" }).outcomes[0]?.total).toBe(mode ? 4 : 18);
  });

  it.each([[5, 0], [6, 9]])("on a %i, a tarrasque turns %i damage of three darts on their caster", (face, lost) => {
    const lair = new Lair("tarrasque", ["magicMissile"]);
    lair.dice.table = [face, 1, 1];
    lair.use("magicMissile");
    expect([lair.lost(), lair.lost("mage")]).toEqual([0, lost]);
  });

  it("a basilisk that faces a mirror saves too", () => {
    const lair = new Lair("basilisk");
    lair.tick("facingMirror");
    lair.acts("petrifyingGaze");
    expect([lair.has("restrained"), lair.has("restrained", "mage")]).toEqual([true, true]);
  });

  it("a sprite reads a fiend with no save, and an aboleth the Humanoid that it fells", () => {
    const sprite = new Lair("sprite", [], { imp: monster("imp", [0, 0]) });
    sprite.dice.save = 20;
    sprite.acts("heartSight");
    expect(sprite.said("learnt")).toBe(false);
    sprite.acts("heartSight", { on: ["imp"] });
    expect(JSON.stringify(sprite.cards.at(-1))).toContain("Lawful Evil");
    const aboleth = new Lair("aboleth");
    aboleth.acts("tentacle");
    aboleth.acts("consumeMemories");
    expect([aboleth.lost("mage"), aboleth.said("learnt")]).toEqual([9 + 6, false]);
    aboleth.setHp("mage", 6);
    aboleth.acts("consumeMemories");
    expect(aboleth.said("learnt")).toBe(true);
  });

  it("holy water washes off a vrock's spores", () => {
    const lair = new Lair("vrock", [], { friend: friend([0, 1], ["holyWater"]) });
    lair.acts("spores");
    expect(lair.has("poisoned", "mage")).toBe(true);
    lair.use("holyWater", { by: "friend", on: ["mage"] });
    expect(lair.has("poisoned", "mage")).toBe(false);
  });

  it("a nightmare's rider resists fire until they part", () => {
    const lair = new Lair("nightmare");
    lair.acts("conferFireResistance");
    lair.hurt(10, "fire", "mage");
    lair.move("foe", 5, 0);
    lair.hurt(10, "fire", "mage");
    expect(lair.lost("mage")).toBe(5 + 10);
  });
});

describe("moves and reactions", () => {
  it("a nalfeshnee's horror ends behind a wall, and it pursues", () => {
    const lair = new Lair("nalfeshnee");
    lair.acts("horrorNimbus");
    lair.answers = ["no"];
    lair.move("mage", 0, 12);
    lair.turns("mage", "foe");
    expect(lair.has("frightened", "mage")).toBe(true);
    lair.world.scene.walls = [{ from: { x: -99, y: 30 }, to: { x: 99, y: 30 }, solid: true, opaque: true }];
    lair.turns("mage", "foe");
    expect(lair.has("frightened", "mage")).toBe(false);
    lair.world.scene.walls = [];
    lair.move("mage", 0, 14);
    expect(lair.at("foe")).toEqual([0, 13]);
  });

  it.each([[2, 6, true], [20, 3, false]])("a bulette lands 15 feet away, on one who rolls %i", (save, lost, isProne) => {
const lair = new Lair("bulette", [], { foe: monster("bulette", [3, 0]), friend: friend([0, 1]) });
lair.world.scene.places.set("foe", { x: 15, y: -5, space: 10, elevation: 0, side: "foes" });
lair.dice.save = save;
lair.turns("foe");
const { offers } = lair.acts("deadlyLeap");
lair.move("foe", 0, -1);
lair.play(offers![0]!.intent);
expect([lair.lost("mage"), lair.has("prone", "mage"), lair.lost("friend")]).toEqual([lost, isProne, 0]);
expect(lair.at("mage").join() === "0,0").toBe(isProne);
});

it("a centaur tramples the Medium creature in its way, and not the Huge one", () => {
const lair = new Lair("centaurTrooper", [], { foe: monster("centaurTrooper", [0, 2]), mage: { ...mage([]), at: [1, 2] }, giant: foe({ size: "huge" }, [2, 2]) });
lair.turns("foe");
lair.acts("tramplingCharge");
lair.move("foe", 4, 2);
expect([lair.lost("mage"), lair.has("prone", "mage"), lair.lost("giant")]).toEqual([2 + 4, true, 0]);
});

it("a tarrasque's shock wave comes where its move ends", () => {
const lair = new Lair("tarrasque", ["detectMagic"], { foe: monster("tarrasque", [20, 0]) });
lair.use("detectMagic");
const { offers } = lair.acts("worldShakingMovement");
lair.move("foe", 12, 0);
expect(lair.has("concentrating", "mage")).toBe(true);
lair.play(offers![0]!.intent);
expect([lair.has("concentrating", "mage"), lair.has("prone", "mage")]).toEqual([false, true]);
});

it("a goblin boss puts an ally in its place", () => {
    const lair = new Lair("goblinBoss", ["longsword"], { minion: monster("goblinWarrior", [2, 0]) });
    lair.use("longsword");
    expect([lair.lost(), lair.lost("minion"), lair.at("foe"), lair.at("minion")]).toEqual([0, 2, [2, 0], [1, 0]]);
  });

  it.each([[16, 8], [17, 0]])("a stone giant that is shot for %i turns %i on the archer", (amount, lost) => {
    const lair = new Lair("stoneGiant");
    lair.dice.amount = 10;
    lair.hurt(amount, "piercing", "foe", { attack: { ranged: true, total: 20 } });
    lair.acts("deflectMissile", { action: "redirect" });
    expect([lair.lost(), lair.lost("mage")]).toEqual([amount - 16, lost]);
    expect(lair.acts("deflectMissile", { action: "redirect" }).status).toBe("refused");
  });

  it("a mummy lord blinds those beside where it arrives", () => {
    const lair = new Lair("mummyLord", [], { friend: friend([9, 0]) });
    const { offers } = lair.hurt(10, "force", "foe", { attack: { total: 3 } });
    lair.move("foe", 8, 0);
    lair.play(offers![0]!.intent);
    expect([lair.lost(), lair.has("blinded", "mage"), lair.has("blinded", "friend")]).toEqual([0, false, true]);
  });

  it("a balor sends a demon 60 feet", () => {
    const lair = new Lair("balor", [], { vrock: monster("vrock", [2, 0]) });
    const send = (east: number) => lair.acts("teleport", { action: "demon", on: ["vrock"], inputs: { east } }).status;
    expect([send(13), send(12), lair.at("vrock")]).toEqual(["refused", "done", [14, 0]]);
  });

  it.each([["dim", "turn:bonus"], ["bright", "turn:actions"]])("in %s light, a shadow's Hide counts in %s", (light, counter) => {
    const lair = new Lair("shadow");
    lair.world.scene.light = light;
    lair.tick("threeQuartersCover");
    lair.turns("foe");
    lair.acts("hide");
    expect(lair.figures().creature.tally).toEqual({ [counter]: 1 });
  });

  it("a weretiger hides at the end of its Prowl, and keeps its action", () => {
    const lair = new Lair("weretiger");
    lair.acts("shapeShift", { variant: "tiger" });
    lair.tick("threeQuartersCover");
    lair.turns("foe");
    lair.play(lair.acts("prowl").offers![0]!.intent);
    expect([lair.has("hidden"), lair.acts("bite").status]).toEqual([true, "done"]);
  });

  it.each([[{ climb: 20 }, true], [{ fly: 20 }, false]])("a swarm of insects with %j needs no check: %s", (speeds, passed) => {
    const swarm = monster("swarmOfInsects");
    const lair = new Lair("swarmOfInsects", [], { foe: { ...swarm, profile: { ...swarm.profile, speeds } } });
    lair.dice.check = 1;
    expect(lair.acts("hardGoing").outcomes[0]?.passed).toBe(passed);
  });
});
