import { describe, expect, it } from "vitest";
import { importStatBlock } from "../../src/statblock/index.ts";
import { foe, friend, mage, Table } from "../packs/dnd2024/table.ts";
import { rowsOf } from "../statblock/pastes.ts";
import { Lair, monster } from "./lair.ts";

const DAY = 86_400;
const EVASION = { name: "Evasion", type: "ability" as const, traits: [{ kind: "quality", id: "evasion" }] };

function countOn(lair: Table, key: string, id = "mage"): number {
  return lair.world.creatures.get(id)!.running.filter((each) => each.key === key).length;
}

function provocations(lair: Table): number {
  return lair.cards.flatMap(({ followUps = [] }) => followUps).filter(({ kind }) => kind === "opportunity").length;
}

describe("holds", () => {
  it.each([["giantCrab", "claw", 2], ["griffon", "rend", 1], ["aboleth", "tentacle", 3]])("of three that a %s hits with its %s, it holds %i", (key, attack, held) => {
    const lair = new Lair(key, [], { one: friend([1, 1]), two: friend([0, 1]) });
    const ids = ["mage", "one", "two"];
    for (const id of ids) lair.acts(attack, { on: [id] });
    expect(ids.filter((id) => lair.has("grappled", id))).toHaveLength(held);
    expect(lair.lost("two")).toBeGreaterThan(0);
  });

  it("one escape frees a victim that a crocodile has bitten twice", () => {
    const lair = new Lair("crocodile");
    lair.acts("bite");
    lair.acts("bite");
    lair.use("escape", { on: ["mage"] });
    expect(lair.has("grappled", "mage")).toBe(false);
  });

  it("a barbed devil pricks whoever holds it from 10 feet, and no bystander", () => {
    const lair = new Lair("barbedDevil", [], { bugbear: { ...monster("bugbearWarrior", [3, 0]), side: "party" } });
    lair.turns("foe", "bugbear");
    lair.use("grab", { by: "bugbear" });
    lair.turns("foe");
    expect([lair.lost("bugbear"), lair.lost("mage")]).toEqual([2, 0]);
  });

  it("a stalker's Vortex needs a shared space, and stops speech and not hearing", () => {
    const lair = new Lair("invisibleStalker", ["fireBolt"]);
    expect(lair.acts("vortex").status).toBe("refused");
    lair.move("foe", 0, 0);
    lair.acts("vortex");
    expect([lair.lost("mage"), lair.has("silenced", "mage")]).toEqual([5, false]);
    expect(lair.use("fireBolt").refusal?.message.key).toBe("Fifth.Refusal.component");
  });
});

describe("lasting harm", () => {
  it("two blows of a mummy rot 3d6 a day, not 6d6", () => {
    const lair = new Lair("mummy");
    lair.acts("rottingFist");
    lair.acts("rottingFist");
    lair.wait(DAY);
    expect([countOn(lair, "rottingFist"), lair.figures("mage").hp.max]).toEqual([1, 194]);
  });

  it("an infernal wound comes once, bleeds past Temporary Hit Points, and closes for a spell alone", () => {
    const lair = new Lair("beardedDevil", ["cureWounds"], { horned: monster("hornedDevil", [0, 1]) });
    const land = (effect: object) => lair.play({ kind: "use", on: ["mage"], improvised: { nature: "ex", effects: [effect] } });
    lair.acts("infernalGlaive");
    lair.acts("infernalTail", { by: "horned" });
    land({ kind: "tempHp", amount: 10 });
    lair.turns("mage");
    // 1d10 + 3, 1d8 + 6, and the first wound's 1d10.
    expect([lair.lost("mage"), lair.figures("mage").hp.temp]).toEqual([5 + 8 + 2, 10]);
    land({ kind: "heal", amount: 1 });
    expect(countOn(lair, "infernalWound")).toBe(1);
    lair.use("cureWounds", { on: ["mage"] });
    expect(countOn(lair, "infernalWound")).toBe(0);
  });

  it.each([["pseudodragon", "sting", 3600], ["homunculus", "bite", 60]])("damage wakes the victim of a %s, who stays Poisoned", (key, attack, seconds) => {
    const stung = () => {
      const lair = new Lair(key);
      lair.acts(attack);
      return lair;
    };
    const states = (lair: Lair) => [lair.has("poisoned", "mage"), lair.has("unconscious", "mage")];
    const [woken, left] = [stung(), stung()];
    woken.play({ kind: "use", on: ["mage"], improvised: { nature: "ex", effects: [{ kind: "damage", amount: 1 }] } });
    left.wait(seconds - 1);
    expect([states(woken), states(left)]).toEqual([[true, false], [true, true]]);
    left.wait(1);
    expect(states(left)).toEqual([false, false]);
  });

  it("a pseudodragon does not put to sleep what cannot be Poisoned", () => {
    const lair = new Lair("pseudodragon", [{ name: "Proof", type: "ability", traits: [{ kind: "immunity", to: ["poisoned"] }] }]);
    lair.acts("sting");
    expect([lair.lost("mage"), lair.has("prone", "mage")]).toEqual([4, false]);
  });

  it.each([[1, true], [0, false]])("a mouther's bite on one with %i HP kills: %s", (hp, dies) => {
    const lair = new Lair("gibberingMouther");
    lair.setHp("mage", hp);
    lair.acts("bite");
    expect(lair.has("dead", "mage")).toBe(dies);
  });
});

describe("moments", () => {
  it("a chain devil's gaze lasts one turn, and needs to be seen", () => {
    const lair = new Lair("chainDevil");
    lair.turns("mage");
    expect(lair.has("frightened", "mage")).toBe(true);
    lair.turns("foe");
    expect(lair.has("frightened", "mage")).toBe(false);
    lair.tick("blinded", "mage");
    lair.turns("mage");
    expect(lair.has("frightened", "mage")).toBe(false);
  });

  it("a dead salamander burns nobody", () => {
    const lair = new Lair("salamander");
    lair.turns("foe", "mage");
    lair.hurt(500, "force");
    lair.turns("foe", "mage");
    expect(lair.lost("mage")).toBe(4);
  });

  it("a balor that is slain with no damage explodes once, for 9d6 and 9d6", () => {
    const lair = new Lair("balor");
    lair.play({ kind: "use", by: "mage", on: ["foe"], improvised: { nature: "ex", effects: [{ kind: "death" }] } });
    expect(lair.lost("mage")).toBe(36);
  });

  it("one that a cockatrice bites on its own turn has its next turn before the second save", () => {
    const lair = new Lair("cockatrice");
    lair.turns("mage");
    lair.acts("petrifyingBite");
    lair.turns("foe");
    expect([lair.has("restrained", "mage"), lair.has("petrified", "mage")]).toEqual([true, false]);
    lair.turns("mage", "foe");
    expect(lair.has("petrified", "mage")).toBe(true);
  });

  it("a solar's light strikes where it arrives", () => {
    const lair = new Lair("solar", [], { friend: friend([11, 0]) });
    lair.turns("mage");
    const [offer] = lair.acts("radiantTeleport").offers!;
    lair.move("foe", 10, 0);
    lair.play(offer!.intent);
    expect([lair.lost("mage"), lair.lost("friend")]).toEqual([0, 4]);
  });

  it("a roper reels its catch in before it bites", () => {
    const lair = new Lair("roper", [], { mage: { ...mage([]), at: [7, 0] } });
    lair.turns("foe");
    lair.acts("multiattack");
    // Two bites of 3d8 + 4.
    expect([lair.at("mage"), lair.lost("mage")]).toEqual([[2, 0], 20]);
  });

  it("a gnoll's Rampage may go on to another target", () => {
    const lair = new Lair("gnollWarrior", [], { friend: friend([4, 0]) });
    lair.setHp("mage", 50);
    lair.turns("foe");
    lair.acts("rend");
    lair.move("foe", 3, 0);
    lair.acts("rampage", { action: "strike", on: ["friend"] });
    expect([lair.lost("mage"), lair.lost("friend")]).toEqual([154, 4]);
    expect(lair.acts("rampage", { action: "strike", on: ["friend"] }).status).toBe("refused");
  });

  it("a parry that fails gives a pirate captain no riposte on a later miss", () => {
    const lair = new Lair("pirateCaptain", ["club"]);
    lair.turns("mage");
    lair.world.settings = { ...lair.world.settings, countActions: false };
    lair.dice.attack = [19, 2, 19];
    lair.use("club");
    lair.use("club");
    expect([lair.lost(), lair.lost("mage")]).toEqual([2, 0]);
  });

  it("a doppelganger has Advantage for the whole first round, and no longer", () => {
    const lair = new Lair("doppelganger");
    const mode = () => lair.acts("slam").outcomes[0]?.attackMode;
    lair.acts("slam", { action: "firstRound" });
    lair.turns("foe");
    lair.play({ kind: "turn", by: "mage", elapsed: 0 });
    expect(mode()).toBe("advantage");
    lair.play({ kind: "turn", by: "foe", elapsed: 6 });
    expect(mode()).toBe("normal");
  });

  it("a nightmare crosses with its passengers", () => {
    const lair = new Lair("nightmare", [], { rider: foe({}, [1, 1]) });
    const [offer] = lair.acts("etherealStride", { action: "withOthers", on: ["rider"] }).offers!;
    lair.play(offer!.intent);
    expect([lair.has("ethereal"), lair.has("ethereal", "rider")]).toEqual([true, true]);
  });
});

describe("moves", () => {
  it("a blink dog's teleport provokes nothing, and its walk afterwards does", () => {
    const lair = new Lair("blinkDog", [], { friend: friend([5, 0]) });
    lair.turns("foe");
    lair.acts("teleport");
    lair.move("foe", 4, 0);
    expect(provocations(lair)).toBe(0);
    lair.move("foe", 2, 0);
    expect(provocations(lair)).toBe(1);
  });

  it("a hastened clay golem has disengaged for its whole turn", () => {
    const lair = new Lair("clayGolem", [], { friend: friend([8, 1]) });
    lair.turns("foe");
    lair.acts("hasten");
    lair.move("foe", 11, 0);
    expect(provocations(lair)).toBe(0);
  });

  it("a sahuagin's charge adds 40 feet of swimming and none of walking", () => {
    const lair = new Lair("sahuaginWarrior");
    lair.turns("foe");
    lair.acts("aquaticCharge");
    expect([lair.total("foe", "speed.swim"), lair.total("foe", "speed.land"), lair.said("towardEnemy")]).toEqual([80, 30, true]);
  });

  it.each([[false, 0], [true, 1]])("a hippogriff leaves a foe's reach; Prone: %s, it provokes %i", (isProne, count) => {
    const lair = new Lair("hippogriff");
    if (isProne) lair.tick("prone");
    lair.turns("foe");
    lair.move("foe", 3, 0);
    expect(provocations(lair)).toBe(count);
  });
});

describe("saves and choices", () => {
  it.each([[2, 3], [20, 0]])("with Evasion and a %i, a bulette's 3d12 costs %i", (save, lost) => {
    const lair = new Lair("bulette", [EVASION]);
    lair.dice.save = save;
    const [offer] = lair.acts("deadlyLeap").offers!;
    lair.move("foe", 0, 0);
    lair.play(offer!.intent);
    expect(lair.lost("mage")).toBe(lost);
  });

  it("a guardian naga may spit in place of both bites, and casts with its hands bound", () => {
    const lair = new Lair("guardianNaga");
    lair.acts("multiattack", { action: "option3" });
    expect(lair.lost("mage")).toBe(2 * 14);
    lair.tick("handsBound");
    expect(lair.acts("cureWounds").status).not.toBe("refused");
  });

  it("a sphinx's Multiattack says that its Roar is the GM's to apply", () => {
    const lair = new Lair("sphinxOfValor");
    lair.acts("multiattack");
    expect(lair.said("usesByHand")).toBe(true);
  });

  it("a frost giant's War Cry is lost on one that neither sees nor hears", () => {
    const temp = (ills: string[]) => {
      const lair = new Lair("frostGiant");
      for (const id of ills) lair.tick(id, "mage");
      lair.acts("warCry");
      return lair.figures("mage").hp.temp;
    };
    expect([["blinded"], ["deafened"], ["blinded", "deafened"]].map(temp)).toEqual([9, 9, 0]);
  });

  it.each([["giantApe", "boulderToss", 6, false], ["adultBronzeDragon", "thunderclap", 6, true], ["adultBronzeDragon", "thunderclap", 17, false]])(
    "a Blinded %s aims its %s %i squares off: %s",
    (key, power, x, isAllowed) => {
      const lair = new Lair(key);
      lair.tick("blinded");
      expect(lair.acts(power, { at: [x, 0] }).status !== "refused").toBe(isAllowed);
    },
  );

  it("a unicorn blesses another and not itself", () => {
    const lair = new Lair("unicorn");
    expect(["foe", "mage"].map((id) => lair.acts("unicornsBlessing", { on: [id] }).status === "refused")).toEqual([true, false]);
  });

  it("a Paralyzed rakshasa still saves against a Fireball", () => {
    const lair = new Lair("rakshasa", ["fireball"]);
    lair.tick("paralyzed");
    lair.use("fireball", { at: [5, 0] });
    expect(lair.lost()).toBe(8);
  });
});

const FRENCH = rowsOf("dnd2024-fr");

describe.skipIf(FRENCH.length === 0)("in French", () => {
  function pasted(name: string, key: string) {
    const { text } = FRENCH.find(({ expect: each }) => each.name === name)!;
    return importStatBlock(text).creature.features.find((each) => each.key.startsWith(key))!;
  }

  it("a rakshasa's curse is one effect, so that lifting it gives back the rests", () => {
    expect(pasted("Rakshasa", "contactMaudit").actions[0]!.effects.slice(2)).toMatchObject([
      { id: "cursed", traits: [{ id: "noShortRest" }, { id: "noLongRest" }] },
    ]);
  });

  it.each([
    ["Glabrezu", "pince", '"gripLimit","most":2'],
    ["Kraken", "tentacule", '"gripLimit","most":10'],
    ["Diable cornu", "queue", "!foe:running:infernalWound"],
    ["Homoncule", "morsure", '"lastsWhile","id":"poisoned"'],
    ["Solar", "teleportation", '"id":"arrive"'],
    ["Diable des chaînes", "regard", "seenByFoe"],
    ["Combattant sahuagin", "charge", '"mode":"swim","toward":true'],
  ])("%s: %s has %s", (name, key, piece) => {
    const feature = pasted(name, key);
    expect(feature.automated).toBe(true);
    expect(JSON.stringify(feature.actions)).toContain(piece);
  });
});
