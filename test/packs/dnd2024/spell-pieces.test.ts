import { describe, expect, it } from "vitest";
import { summonsOf } from "../../../src/rules/common/summon.ts";
import { HOUR } from "../../../src/rules/engine/duration.ts";
import { duel, entry, foe, friend, mage, Table } from "./table.ts";

const AT_MAGE = { by: "foe", on: ["mage"] };
const AT_FRIEND = { by: "foe", on: ["friend"] };

describe("a weapon", () => {
  it("carries a Divine Smite, doubled by a Critical Hit and greater against the undead", () => {
    const table = duel(["mace", "divineSmite"], { foe: foe({ type: "undead" }) });
    table.dice.attack = 20;
    table.answers = ["2"];
    table.use("mace");
    expect([table.lost(), table.left("slot:2")]).toEqual([2 * (6 + 4 * 8), 2]);
  });

  it("burns with a Searing Smite until the target saves", () => {
    const table = duel(["mace", "searingSmite"]);
    table.dice.save = [17, 18];
    table.turns("mage");
    table.use("mace");
    table.turns("foe", "mage", "foe", "mage", "foe");
    expect(table.lost()).toBe(6 + 3 * 6);
  });

  it("adds Hex's die against the hexed alone, and the hex moves once that one is down", () => {
    const table = duel(["mace", "hex"], { second: foe({}, [1, 1]) });
    table.use("hex", { slot: 3 });
    for (const id of ["foe", "second"]) table.use("mace", { on: [id] });
    expect([table.lost(), table.lost("second")]).toEqual([12, 6]);
    expect(table.use("hex", { action: "move", on: ["second"] }).status).toBe("refused");
    table.setHp("foe", 0);
    table.use("hex", { action: "move", on: ["second"] });
    table.wait(7 * HOUR);
    table.use("mace", { on: ["second"] });
    table.wait(HOUR + 6);
    table.use("mace", { on: ["second"] });
    expect(table.lost("second")).toBe(6 + 12 + 6);
  });

  it.each([
    ["shillelagh", {}, 2 * 6 + 4],
    ["magicWeapon", { slot: 3 }, 6 + 2],
    ["magicWeapon", { slot: 6 }, 6 + 3],
    ["divineFavor", {}, 6 + 4],
    ["enlargeReduce", { variant: "enlarge" }, 6 + 4],
    ["enlargeReduce", { variant: "reduce" }, 6 - 4],
    ["conjureMinorElementals", { slot: 5 }, 6 + 3 * 8],
  ])("under %s with %j deals %i", (key, options, lost) => {
    const table = duel(["quarterstaff", key]);
    table.use(key, { on: ["mage"], ...options });
    table.use("quarterstaff");
    expect(table.lost()).toBe(lost);
  });

  it("strikes true with the spellcasting ability, past a resistance, for one action", () => {
    const table = duel(["mace", "trueStrike"], {
      foe: foe({ traits: [{ kind: "resistance", to: ["bludgeoning"] }] } as never),
    });
    table.turns("mage");
    expect(table.use("trueStrike").outcomes[0]?.attackTotal).toBe(15 + 10);
    expect([table.lost(), table.figures("mage").creature.running]).toEqual([6 + 4 + 3 * 6, []]);
  });
});

describe("a ward", () => {
  it("of Shield turns a hit aside, and stops Magic Missile", () => {
    const [struck, shot] = [
      duel("shield"),
      duel("shield", { foe: { ...mage(["magicMissile"]), at: [1, 0], side: "foes" } }),
    ];
    struck.dice.attack = 12;
    struck.use("club", AT_MAGE);
    shot.use("magicMissile", AT_MAGE);
    expect([struck, shot].map((table) => [table.lost("mage"), table.left("slot:1")])).toEqual([
      [0, 3],
      [0, 3],
    ]);
  });

  it("of Mirror Image loses a double to each hit on a 3 or more, but not to blindsight", () => {
    const bat = foe({ traits: [{ kind: "sense", sense: "blindsight", feet: 10 }] } as never, [1, 1]);
    const table = duel("mirrorImage", { bat });
    table.dice.decoys = [2, 2, 2, 1, 3, 1];
    table.use("mirrorImage");
    const lost = ["foe", "bat", "foe", "foe", "foe", "foe"].map(
      (by) => (table.use("club", { ...AT_MAGE, by }), table.lost("mage")),
    );
    expect(lost).toEqual([4, 8, 8, 8, 8, 12]);
  });

  it("of Sanctuary stops an attacker who fails its save, until its bearer attacks", () => {
    const table = duel("sanctuary");
    table.use("sanctuary", { on: ["friend"] });
    table.use("club", AT_FRIEND);
    expect(table.lost("friend")).toBe(0);
    table.use("club", { by: "friend" });
    table.use("club", AT_FRIEND);
    expect(table.lost("friend")).toBe(4);
  });

  it("of Fire Shield burns whoever hits it", () => {
    const table = duel("fireShield");
    table.use("fireShield");
    table.use("club", AT_MAGE);
    expect(table.lost()).toBe(16);
  });

  it("of Warding Bond halves a blow and shares it, within 60 feet", () => {
    const table = duel("wardingBond");
    table.use("wardingBond", { on: ["friend"] });
    table.use("club", AT_FRIEND);
    table.move("mage", 0, 15);
    table.use("club", AT_FRIEND);
    expect([table.lost("friend"), table.lost("mage")]).toEqual([2 + 4, 2]);
  });

  it("of Death Ward holds once, against damage or a word", () => {
    for (const key of ["fireBolt", "powerWordKill"]) {
      const table = duel(["deathWard", "fireBolt", key]);
      table.setHp("foe", 20);
      table.use("deathWard");
      table.use(key);
      expect(table.figures().hp.value).toBe(key === "fireBolt" ? 1 : 20);
      table.use("fireBolt");
      expect(table.has("dead")).toBe(true);
    }
  });

  it("of Resistance takes a d4 off once a turn", () => {
    const table = duel("resistance", { second: foe({}, [1, 1]) });
    table.use("resistance", { on: ["friend"], variant: "bludgeoning" });
    table.turns("foe");
    for (const by of ["foe", "second"]) table.use("club", { ...AT_FRIEND, by });
    expect(table.lost("friend")).toBe(4);
  });

  it("of Feather Fall takes the harm from a fall", () => {
    const table = duel("featherFall");
    table.use("fall", { by: "friend", inputs: { squares: 6 } });
    expect([table.lost("friend"), table.has("prone", "friend"), table.left("slot:1")]).toEqual([0, false, 3]);
  });

  it("of a Globe of Invulnerability stops spells up to level 5", () => {
    const table = duel("globeOfInvulnerability", { foe: { ...mage(["magicMissile"]), at: [6, 0], side: "foes" } });
    table.use("globeOfInvulnerability");
    const lost = [5, 6].map((slot) => (table.use("magicMissile", { ...AT_MAGE, slot }), table.lost("mage")));
    expect(lost).toEqual([0, 8 * 5]);
  });
});

describe("a zone", () => {
  it("of Moonbeam burns as a turn ends in it, and those that it is moved onto", () => {
    const table = duel("moonbeam", { foe: foe({}, [4, 0]), second: foe({}, [8, 0]) });
    table.turns("mage");
    table.use("moonbeam", { at: [4, 0] });
    table.turns("foe", "mage");
    expect(table.use("moonbeam", { action: "move", at: [20, 0] }).status).toBe("refused");
    table.use("moonbeam", { action: "move", at: [8, 0] });
    table.turns("foe", "mage");
    expect([table.lost(), table.lost("second"), table.left("slot:2")]).toEqual([40, 20, 2]);
    table.use("moonbeam", { action: "move", at: [0, 0] });
    expect(table.lost("mage")).toBe(20);
  });

  it("of Web catches at a turn's start, not as it opens, and lets go with Concentration", () => {
    const table = duel("web", { foe: foe({}, [4, 0]) });
    table.turns("mage");
    table.use("web", { at: [3, 0], direction: 0 });
    expect(table.has("restrained")).toBe(false);
    table.turns("foe");
    expect(table.has("restrained")).toBe(true);
    table.use("stopConcentrating");
    expect([table.has("restrained"), table.world.scene.zones]).toEqual([false, []]);
  });

  it("of Spirit Guardians slows enemies, spares allies, and asks no save of its caster", () => {
    const table = duel("spiritGuardians");
    table.dice.save = 20;
    table.use("spiritGuardians");
    expect([table.total("foe", "speed"), table.total("friend", "speed"), table.lost("friend")]).toEqual([15, 30, 0]);
  });

  it("of Conjure Animals mauls enemies, and steadies its caster alone", () => {
    const table = duel("conjureAnimals");
    table.use("conjureAnimals", { at: [0, 1] });
    const dice = ["mage", "friend"].map((by) => table.play({ kind: "check", by, figure: "save.str" }).dice.length);
    expect([table.lost(), table.lost("friend"), dice]).toEqual([30, 0, [2, 1]]);
  });

  it("of Spike Growth deals 2d4 a square", () => {
    const table = duel("spikeGrowth", { foe: foe({}, [5, 0]) });
    table.use("spikeGrowth", { at: [10, 0] });
    table.move("foe", 8, 0);
    expect(table.lost()).toBe(3 * 8);
  });

  it("of Cloudkill drifts 10 feet away each turn", () => {
    const table = duel("cloudkill");
    table.turns("mage");
    table.use("cloudkill", { at: [10, 0] });
    table.turns("foe", "mage");
    expect(Math.round(table.world.scene.zones[0]!.centre.x)).toBe(60);
  });

  it("of a Guardian of Faith is gone after 60 damage", () => {
    const table = duel("guardianOfFaith", { foe: foe({}, [4, 0]) });
    table.turns("mage");
    table.use("guardianOfFaith", { at: [4, 0] });
    for (let round = 0; round < 5; round++) table.turns("foe", "mage");
    expect([table.lost(), table.world.scene.zones]).toEqual([60, []]);
  });

  it("of Stinking Cloud takes the turn's action", () => {
    const table = duel("stinkingCloud", { foe: foe({}, [8, 0]) });
    table.use("stinkingCloud", { at: [8, 0] });
    table.turns("foe");
    expect(table.use("dodge", { by: "foe" }).status).toBe("refused");
  });

  it("of Darkness gives way to Daylight, unless it is of a higher level", () => {
    const zones = [3, 4].map((slot) => {
      const table = duel(["darkness", "daylight"]);
      table.use("darkness", { at: [8, 0], slot });
      table.use("daylight", { at: [0, 0] });
      return table.world.scene.zones.length;
    });
    expect(zones).toEqual([0, 1]);
  });
});

describe("magic against magic", () => {
  const rival = { ...mage(["fireball", "stoneskin", "mageArmor"]), at: [6, 0] as [number, number], side: "foes" };

  it("Counterspell wastes the spell but not its slot", () => {
    const table = duel("counterspell", { foe: rival });
    table.use("fireball", { by: "foe", at: [0, 0] });
    expect([table.lost("mage"), table.left("slot:3", "foe"), table.left("slot:3")]).toEqual([0, 3, 2]);
  });

  it.each([
    [3, 9, ["stoneskin", "concentrating"]],
    [3, 10, []],
    [4, 1, []],
  ])("Dispel Magic from slot %i with a roll of %i leaves %j", (slot, check, left) => {
    const table = duel("dispelMagic", { foe: rival });
    for (const key of ["mageArmor", "stoneskin"]) table.use(key, { by: "foe" });
    table.dice.check = check;
    table.use("dispelMagic", { slot });
    expect(table.figures().creature.running.map(({ key }) => key)).toEqual(left);
  });

  it("Remove Curse lifts a curse that no Concentration keeps", () => {
    const table = duel(["bestowCurse", "removeCurse"]);
    table.use("bestowCurse", { slot: 9 });
    table.wait(100 * HOUR);
    expect([table.figures().creature.running.length, table.has("concentrating", "mage")]).toEqual([1, false]);
    table.use("removeCurse");
    expect(table.figures().creature.running).toEqual([]);
  });
});

describe("a change of state", () => {
  const beast = (challenge: number) => ({
    profile: {
      type: "beast",
      size: "large" as const,
      challenge,
      hitDice: 1,
      hitPoints: 30,
      abilities: { str: 20 },
      speeds: { land: 50 },
    },
    has: [{ ...entry("mace"), key: "bite", tags: ["natural"] }],
  });

  it("by Polymorph lasts for as long as the beast's Hit Points, and needs a beast that is weak enough", () => {
    const table = new Table({ mage: mage(["polymorph", "fireBolt"]), foe: foe({ challenge: 2 }), bear: beast(2) });
    table.use("polymorph");
    table.use("bite", AT_MAGE);
    expect([table.total("foe", "speed"), table.figures().hp.temp, table.lost("mage")]).toEqual([50, 30, 6 + 5]);
    table.use("fireBolt");
    expect([table.total("foe", "speed"), table.lost()]).toEqual([30, 10]);
    const strong = new Table({ mage: mage(["polymorph"]), foe: foe({ challenge: 2 }), bear: beast(3) });
    expect(strong.use("polymorph").status).toBe("refused");
  });

  it("by Banishment puts its target out of reach", () => {
    const table = duel(["banishment", "magicMissile"]);
    for (const key of ["banishment", "magicMissile"]) table.use(key);
    expect([table.lost(), table.has("incapacitated")]).toEqual([0, true]);
  });

  it("by Slow leaves an action or a Bonus Action, and may spoil a spell", () => {
    const table = duel("slow", { foe: { ...mage(["fireBolt", "mistyStep"]), at: [3, 0], side: "foes" } });
    table.use("slow", { at: [2, 0], direction: 0 });
    table.dice.spellFailure = 25;
    table.turns("foe");
    table.use("fireBolt", AT_MAGE);
    expect([table.lost("mage"), table.total("foe", "ac"), table.use("mistyStep", { by: "foe" }).status]).toEqual([
      0,
      8,
      "refused",
    ]);
  });

  it("by Invisibility ends with an attack, and Faerie Fire undoes it", () => {
    const table = duel(["invisibility"], { second: { ...mage(["faerieFire"]), at: [0, 5] }, friend: friend([1, 1]) });
    table.use("invisibility");
    expect(table.use("club", { by: "friend" }).outcomes[0]?.attackMode).toBe("disadvantage");
    table.use("faerieFire", { by: "second", on: ["foe"] });
    expect(table.use("club", { by: "friend" }).outcomes[0]?.attackMode).toBe("advantage");
    table.use("club", AT_MAGE);
    expect(table.has("invisible")).toBe(false);
  });

  it("by Misty Step goes 30 feet at most", () => {
    const table = duel("mistyStep");
    expect([7, 6].map((east) => table.use("mistyStep", { inputs: { east } }).status)).toEqual(["refused", "done"]);
    expect(table.world.scene.places.get("mage")?.x).toBe(30);
  });
});

describe("an action", () => {
  it("shakes a sleeper awake", () => {
    const table = duel("hypnoticPattern");
    table.use("hypnoticPattern");
    expect(table.has("incapacitated")).toBe(true);
    table.use("relieve", { by: "friend" });
    expect([table.has("incapacitated"), table.has("concentrating", "mage")]).toEqual([false, false]);
  });

  it("finds the way out of a Maze on a 20", () => {
    const table = duel("maze");
    table.dice.check = [19, 20];
    table.use("maze");
    const kept = [1, 2].map(() => (table.use("struggle", { by: "foe" }), table.has("concentrating", "mage")));
    expect(kept).toEqual([true, false]);
  });

  it.each([
    [["fireBolt", "fireBolt"], 1],
    [["fireBolt", "mace", "mace"], 2],
    [["mace", "mace", "mace", "mace"], 3],
    [["dash", "fireBolt"], 2],
  ])("from Haste, with two attacks: of %j, %i can be taken", (keys, count) => {
    const twice = { name: "Extra Attack", type: "ability" as const, traits: [{ kind: "extraAttack", count: 2 }] };
    const table = new Table({ mage: mage(["haste", "fireBolt", "mace", twice]), foe: foe() });
    table.use("haste", { on: ["mage"] });
    table.turns("mage");
    expect(keys.filter((key) => table.use(key).status === "done").length).toBe(count);
  });
});

describe("another plane", () => {
  it.each([
    ["fiend", 60, 0],
    ["fiend", 54, 15],
    ["giant", 60, 15],
  ])("keeps a %s that is banished for %i seconds so that it takes %i", (type, seconds, lost) => {
    const table = duel(["banishment", "magicMissile"], { foe: foe({ type }) });
    table.use("banishment");
    table.wait(seconds);
    table.use("stopConcentrating");
    table.use("magicMissile");
    expect(table.lost()).toBe(lost);
  });

  it("sends a draconic spirit with the slot's figures and its summoner's attack and DC", () => {
    const table = duel("summonDragon");
    table.use("summonDragon", { slot: 6, variant: "cold" });
    const [summons] = table.figures("mage").creature.running.flatMap((running) => summonsOf(running) ?? []);
    const { profile, features } = JSON.parse(summons!.written!);
    const fight = new Table({ dragon: { profile, has: features, at: [0, 0] }, foe: foe({}, [3, 0]) });
    fight.world.scene.places.get("dragon")!.space = 10;
    fight.dice.save = 17;
    fight.turns("dragon");
    const totals = [1, 2, 3, 4].map(() => fight.use("rend", { by: "dragon" }).outcomes[0]?.attackTotal);
    fight.use("breath", { by: "dragon" });
    expect([fight.total("dragon", "ac"), fight.total("dragon", "hp"), totals]).toEqual([
      20,
      60,
      [25, 25, 25, undefined],
    ]);
    expect(fight.lost()).toBe(3 * (6 + 4 + 6) + 12);
  });

  it("lends Animate Objects no more bodies than the spellcasting modifier", () => {
    const table = duel("animateObjects");
    const statuses = [
      { medium: 2, huge: 1 },
      { medium: 2, large: 1 },
    ].map((inputs) => table.use("animateObjects", { inputs }).status);
    expect(statuses).toEqual(["refused", "done"]);
    expect(table.figures("mage").creature.running.flatMap((running) => summonsOf(running)?.count ?? [])).toEqual([
      2, 1,
    ]);
  });
});
