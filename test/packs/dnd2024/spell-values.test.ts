import { describe, expect, it } from "vitest";
import { DAY } from "../../../src/rules/engine/duration.ts";
import { duel, foe, friend, mage, type Options, Table } from "./table.ts";

// Dice show their highest faces, so each figure is the most that the spell's text allows. The mage's modifier is +4.
const AREA = { at: [1, 0], direction: 0 } satisfies Options;

describe("damage", () => {
  it.each<[string, Options, number, number]>([
    // The spell and its casting, then the damage on a failed save, and on a successful one.
    ["acidSplash", AREA, 4 * 6, 0],
    ["sacredFlame", {}, 4 * 8, 0],
    ["burningHands", { direction: 0, slot: 3 }, 5 * 6, 15],
    ["inflictWounds", { slot: 2 }, 3 * 10, 15],
    ["thunderwave", { direction: 0 }, 2 * 8, 8],
    ["shatter", AREA, 3 * 8, 12],
    ["fireball", AREA, 8 * 6, 24],
    ["fireball", { ...AREA, slot: 7 }, 12 * 6, 36],
    ["lightningBolt", { direction: 0, slot: 4 }, 9 * 6, 27],
    ["blight", {}, 8 * 8, 32],
    ["iceStorm", { ...AREA, slot: 5 }, 3 * 10 + 4 * 6, 27],
    ["vitriolicSphere", { ...AREA, slot: 5 }, 12 * 4, 24],
    ["coneOfCold", { direction: 0 }, 8 * 8, 32],
    ["flameStrike", { ...AREA, slot: 6 }, 6 * 6 + 6 * 6, 36],
    ["circleOfDeath", { ...AREA, slot: 7 }, 10 * 8, 40],
    ["disintegrate", { slot: 7 }, 13 * 6 + 40, 0],
    ["fingerOfDeath", {}, 7 * 8 + 30, 43],
    ["meteorSwarm", {}, 40 * 6, 120],
    ["moonbeam", { ...AREA, slot: 3 }, 3 * 10, 15],
    ["cloudkill", { at: [5, 0] }, 5 * 8, 20],
    ["spiritGuardians", { slot: 4 }, 4 * 8, 16],
  ])("of %s with %j is %i, or %i on a save", (key, options, failed, saved) => {
    const lost = [2, 20].map((save) => {
      const table = duel(key);
      table.dice.save = save;
      table.use(key, options);
      return table.lost();
    });
    expect(lost).toEqual([failed, saved]);
  });

  it.each<[string, Options, number]>([
    ["fireBolt", {}, 4 * 10],
    ["eldritchBlast", {}, 4 * 10],
    ["magicMissile", { slot: 3 }, 5 * 5],
    ["guidingBolt", { slot: 2 }, 5 * 6],
    ["scorchingRay", { slot: 4 }, 5 * 12],
    ["spiritualWeapon", { slot: 4 }, 3 * 8 + 4],
    ["iceKnife", { slot: 2 }, 10 + 3 * 6],
    ["sorcerousBurst", {}, 4 * 8 + 4 * 8],
    ["powerWordKill", {}, 12 * 12],
  ])("of %s with %j is %i", (key, options, lost) => {
    const table = duel(key);
    table.use(key, options);
    expect(table.lost()).toBe(lost);
  });

  it("of a cantrip grows at levels 5, 11 and 17", () => {
    const lost = [4, 5, 10, 11, 16, 17].map((level) => {
      const table = new Table({ mage: mage(["rayOfFrost"], level), foe: foe() });
      table.use("rayOfFrost");
      return table.lost();
    });
    expect(lost).toEqual([8, 16, 16, 24, 24, 32]);
  });

  it("of Acid Arrow comes again after the target's turn, and is halved on a miss", () => {
    const [hit, miss] = [duel("acidArrow"), duel("acidArrow")];
    miss.dice.attack = 1;
    for (const table of [hit, miss]) {
      table.turns("mage");
      table.use("acidArrow", { slot: 3 });
      table.turns("foe", "mage", "foe", "mage");
    }
    expect([hit.lost(), miss.lost()]).toEqual([5 * 4 + 3 * 4, 10]);
  });

  it("of Ice Knife bursts around a target that it misses", () => {
    const table = duel("iceKnife", { foe: foe({}, [4, 0]), near: foe({}, [5, 1]), far: foe({}, [6, 0]) });
    table.dice.attack = 1;
    table.use("iceKnife");
    expect(["foe", "near", "far"].map((id) => table.lost(id))).toEqual([12, 12, 0]);
  });

  it("of Chromatic Orb leaps once for each slot level, on matching dice alone", () => {
    const lost = [
      [5, 5, 1],
      [5, 4, 2],
    ].map((damage) => {
      const table = duel("chromaticOrb", { second: foe({}, [3, 0]), third: foe({}, [5, 0]) });
      table.dice.damage = damage;
      table.use("chromaticOrb");
      return ["foe", "second", "third"].map((id) => table.lost(id));
    });
    expect(lost).toEqual([
      [11, 24, 0],
      [11, 0, 0],
    ]);
  });

  it("of Vampiric Touch heals its caster by half, at the slot that it was cast with", () => {
    const table = duel("vampiricTouch");
    table.setHp("mage", 100);
    table.use("vampiricTouch", { slot: 4 });
    table.use("vampiricTouch", { action: "again" });
    expect([table.lost(), table.lost("mage"), table.left("slot:4")]).toEqual([48, 100 - 24, 2]);
  });

  it("of Harm lowers the maximum on a failed save", () => {
    const table = duel("harm");
    table.use("harm");
    expect(table.figures().hp).toMatchObject({ value: 300 - 84, max: 300 - 84 });
  });

  it("of Delayed Blast Fireball grows by a die a turn", () => {
    const table = duel("delayedBlastFireball", { foe: foe({}, [10, 0]) });
    table.turns("mage");
    table.use("delayedBlastFireball");
    table.turns("foe", "mage", "foe", "mage");
    table.use("delayedBlastFireball", { action: "detonate", at: [10, 0] });
    expect([table.lost(), table.has("concentrating", "mage")]).toEqual([14 * 6, false]);
  });

  it("of Prismatic Spray is two rays on an 8", () => {
    const table = duel("prismaticSpray");
    table.dice.table = [8, 1, 6];
    table.use("prismaticSpray", { direction: 0 });
    expect([table.lost(), table.has("restrained")]).toEqual([72, true]);
  });

  it("of Chain Lightning stays within 30 feet of its first target", () => {
    const table = duel("chainLightning", { far: foe({}, [8, 0]) });
    expect(table.use("chainLightning", { on: ["foe", "far"] }).status).toBe("refused");
  });
});

describe("a save", () => {
  it("against Blight always fails for a plant, and against Shatter is at Disadvantage for a construct", () => {
    const [plant, construct] = [
      duel("blight", { foe: foe({ type: "plant" }) }),
      duel("shatter", { foe: foe({ type: "construct" }, [5, 0]) }),
    ];
    plant.dice.save = 20;
    construct.dice.save = [20, 2];
    plant.use("blight");
    construct.use("shatter", { at: [5, 0] });
    expect([plant.lost(), construct.lost()]).toEqual([64, 24]);
  });

  it("against Charm Person has Advantage in a fight, and harm ends the charm", () => {
    const table = duel(["charmPerson", "fireBolt"]);
    table.dice.save = [2, 2, 20];
    table.use("charmPerson");
    expect(table.has("charmed")).toBe(true);
    table.use("fireBolt");
    table.turns("mage");
    table.use("charmPerson");
    expect(table.has("charmed")).toBe(false);
  });

  it("against Hold Person is at DC 18, and is repeated", () => {
    const table = duel("holdPerson", { ogre: foe({ type: "giant" }, [2, 0]) });
    table.dice.save = [17, 17, 18];
    table.turns("mage");
    table.use("holdPerson", { on: ["foe", "ogre"], slot: 3 });
    table.turns("foe", "mage");
    expect([table.has("paralyzed"), table.has("paralyzed", "ogre")]).toEqual([true, false]);
    table.turns("foe", "mage");
    expect([table.has("paralyzed"), table.has("concentrating", "mage")]).toEqual([false, false]);
  });

  it("against Sleep fails twice before the target is Unconscious, and never for the sleepless", () => {
    const golem = foe({ traits: [{ kind: "immunity", to: ["exhaustion"] }] } as never, [2, 0]);
    const table = duel("sleep", { golem });
    table.turns("mage");
    table.use("sleep", { at: [2, 0] });
    expect([table.has("incapacitated"), table.has("unconscious"), table.has("incapacitated", "golem")]).toEqual([
      true,
      false,
      false,
    ]);
    table.turns("foe", "friend");
    expect(table.has("unconscious")).toBe(true);
    table.use("club", { by: "friend" });
    expect(table.has("unconscious")).toBe(false);
  });

  it("against Flesh to Stone petrifies at the third failure after the first", () => {
    const table = duel("fleshToStone");
    table.dice.save = [2, 2, 20, 2, 20, 2];
    table.turns("mage");
    table.use("fleshToStone");
    const states = Array.from({ length: 5 }, () => (table.turns("foe", "mage"), table.has("petrified")));
    expect(states).toEqual([false, false, false, false, true]);
  });
});

describe("healing", () => {
  it.each<[string, Options, number]>([
    ["cureWounds", { slot: 2 }, 4 * 8 + 4],
    ["healingWord", { slot: 3 }, 6 * 4 + 4],
    ["massHealingWord", { slot: 4 }, 3 * 4 + 4],
    ["massCureWounds", { at: [0, 2] }, 5 * 8 + 4],
    ["prayerOfHealing", {}, 2 * 8],
    ["heal", { slot: 8 }, 90],
    ["regenerate", {}, 4 * 8 + 15],
    ["powerWordHeal", {}, 299],
  ])("by %s with %j is %i", (key, options, healed) => {
    const table = duel(key);
    table.setHp("friend", 1);
    table.use(key, { on: ["friend"], ...options });
    expect(table.figures("friend").hp.value).toBe(1 + healed);
  });

  it("is the most that it can be under Beacon of Hope", () => {
    const table = duel(["beaconOfHope", "cureWounds"]);
    table.setHp("friend", 1);
    table.dice.damage = 1;
    for (const key of ["beaconOfHope", "cureWounds"]) table.use(key, { on: ["friend"] });
    expect(table.figures("friend").hp.value).toBe(21);
  });

  it("by Mass Heal runs out at 700", () => {
    const ids = ["friend", "second", "third"];
    const table = duel("massHeal", { second: friend([0, 2]), third: friend([0, 3]) });
    for (const id of ids) table.setHp(id, 1);
    table.use("massHeal", { on: ids });
    expect(ids.map((id) => table.figures(id).hp.value)).toEqual([300, 300, 103]);
  });

  it("by Goodberry is ten berries", () => {
    const table = duel("goodberry");
    table.setHp("friend", 1);
    table.use("goodberry");
    for (let berry = 0; berry < 12; berry++) table.use("goodberry", { action: "berry", on: ["friend"] });
    expect(table.figures("friend").hp.value).toBe(11);
  });

  it.each([
    [30, 5 * DAY, false],
    [30, 10 * DAY + 24, false],
    [30, 10 * DAY + 36, true],
    [66, 6, true],
  ])(
    "by Revivify, with Gentle Repose %i seconds after death and %i more, leaves it dead: %s",
    (before, after, isDead) => {
      const table = duel(["revivify", "gentleRepose"]);
      table.setHp("foe", 0);
      table.wait(before);
      table.use("gentleRepose");
      table.wait(after);
      table.use("revivify");
      expect(table.has("dead")).toBe(isDead);
    },
  );

  it("by Revivify is too late after a minute, and Raise Dead leaves a penalty that rest wears off", () => {
    const table = duel(["revivify", "raiseDead"]);
    table.setHp("foe", 0);
    table.wait(66);
    table.use("revivify");
    expect(table.has("dead")).toBe(true);
    table.use("raiseDead");
    expect([table.figures().hp.value, table.total("foe", "save.wis")]).toEqual([1, -4]);
    table.play({ kind: "rest", on: ["foe"], rest: "long" });
    expect(table.total("foe", "save.wis")).toBe(-3);
  });
});

describe("a boon", () => {
  it.each<[string, Options, string, number]>([
    ["mageArmor", {}, "ac", 13],
    ["shieldOfFaith", {}, "ac", 12],
    ["barkskin", {}, "ac", 17],
    ["haste", {}, "speed", 60],
    ["longstrider", {}, "speed", 40],
    ["fly", {}, "speed.fly", 60],
    ["spiderClimb", {}, "speed.climb", 30],
    ["aid", { slot: 4 }, "hp", 315],
    ["heroesFeast", {}, "hp", 320],
    ["passWithoutTrace", {}, "skill.stealth", 10],
    ["wardingBond", {}, "save.dex", 1],
  ])("of %s with %j makes %s %i", (key, options, figure, total) => {
    const table = duel(key);
    table.use(key, { on: ["friend"], ...options });
    expect(table.total("friend", figure)).toBe(total);
  });

  it("of Bless adds a d4 to three creatures' saves, and a fourth takes a higher slot", () => {
    const table = duel("bless", { second: friend([0, 2]) });
    const on = ["mage", "friend", "second", "foe"];
    expect([table.use("bless", { on }).status, table.use("bless", { on, slot: 2 }).status]).toEqual([
      "refused",
      "done",
    ]);
    expect(table.play({ kind: "check", by: "friend", figure: "save.wis" }).outcomes[0]?.total).toBe(2 + 4);
  });

  it("of Haste leaves its target unable to act until its next turn ends", () => {
    const table = duel("haste");
    table.turns("mage");
    table.use("haste", { on: ["friend"] });
    table.use("stopConcentrating");
    table.turns("friend");
    expect([table.has("incapacitated", "friend"), table.total("friend", "speed")]).toEqual([true, 0]);
    table.turns("foe");
    expect([table.has("incapacitated", "friend"), table.total("friend", "speed")]).toEqual([false, 30]);
  });

  it("of False Life and Heroism is Temporary Hit Points", () => {
    const table = duel(["falseLife", "heroism"]);
    table.use("falseLife", { slot: 3 });
    table.use("heroism", { on: ["friend"] });
    table.turns("friend");
    expect(["mage", "friend"].map((id) => table.figures(id).hp.temp)).toEqual([8 + 4 + 10, 4]);
  });
});
