import { describe, expect, it } from "vitest";
import { DAY } from "../../src/rules/engine/duration.ts";
import type { FeatureInput } from "../../src/rules/engine/feature.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { itemsOf } from "../packs/support.ts";
import { Arena, person } from "./arena.ts";
import { bestiaryOf } from "./support.ts";

// Each result is worked out from the creature's printed text. Attack rolls show 15, saves 1 and other dice 2.
const BESTIARIES = { dnd35: bestiaryOf("dnd35").creatures, pf1: bestiaryOf("pf1").creatures };
const monster = (game, key) => ({ ...BESTIARIES[game].find((each) => each.id === key), id: "it" });
const against = (game, key, victim = person(game)) => new Arena(game, monster(game, key), victim);
const dcOf = ({ reasons }) => reasons.filter(({ ruling }) => ruling?.key.includes("|saved|")).map((each) => each.against.total);

function caster(game, key) {
  const spell = featureInputOf(itemsOf(game).find(({ type, system }) => type === "spell" && system.key === key));
  return person(game, "victim", {}, [{ ...spell, traits: [{ kind: "spellLike", casterLevel: 10 }] } as FeatureInput]);
}

describe("charges", () => {
  it.each([
    // Two claws of 1d4+5, a bite of 1d8+2, and two rakes of 1d4+2.
    ["dnd35", "lion", 14 + 4 + 8],
    // A bite of 1d6+3, two claws of 1d3+3, and two rakes of 1d3+3.
    ["pf1", "leopard", 5 + 10 + 10],
  ])("%s: a %s rakes when it pounces, and not otherwise with no hold", (game, key, lost) => {
    const arena = against(game, key).put("it", 0).put("victim", 20);
    arena.dice = { "it.grapple": 1, "victim.grapple": 20 };
    const apart = against(game, key);
    expect(apart.use("it", "rake").status).toBe("refused");
    arena.use("it", "charge");
    expect(arena.lost()).toBe(lost);
  });

  it("gives a PF1 minotaur's gore +11 on a charge", () => {
    const lostAgainst = (ac: number) => {
      const traits = [{ kind: "modifier", to: "ac", value: ac - 10 }];
      const arena = against("pf1", "minotaur", person("pf1", "victim", { traits })).put("it", 0).put("victim", 30);
      arena.answer = "gore";
      arena.use("it", "charge");
      return arena.lost();
    };
    expect([lostAgainst(26), lostAgainst(27)]).toEqual([10, 0]);
  });
});

describe("sight", () => {
  it.each([
    ["dnd35", "invisibleStalker", false],
    ["dnd35", "phantomFungus", false],
    ["pf1", "invisibleStalker", false],
    ["dnd35", "pixie", true],
  ])("%s: invisibility purge on a %s shows it: %s", (game, key, shown) => {
    const arena = against(game, key, caster(game, "invisibilityPurge")).put("it", 0).put("victim", 10);
    expect(arena.use("victim", "invisibilityPurge").status).toBe("done");
    expect(arena.sees("victim", "it")).toBe(shown);
  });

  it("lets a PF1 pixie show itself and vanish again", () => {
    const arena = against("pf1", "pixie");
    const seenAfter = (action: string) => {
      arena.use("it", "invisibility", "it", { action });
      return arena.sees("victim", "it");
    };
    expect([seenAfter("main"), seenAfter("resume")]).toEqual([true, false]);
  });

  it("shows a phantom fungus a minute after it dies", () => {
    const arena = against("dnd35", "phantomFungus");
    arena.inflict("it", { kind: "damage", amount: "200", type: "untyped" });
    arena.wait(54);
    expect([arena.is("dead", "it"), arena.sees("victim", "it")]).toEqual([true, false]);
    arena.wait(6);
    expect(arena.sees("victim", "it")).toBe(true);
  });

  it.each(["dnd35", "pf1"])("%s: a will-o'-wisp is unseen only from dousing its glow until it attacks", (game) => {
    const arena = against(game, "willOWisp");
    const seen = [arena.sees("victim", "it")];
    arena.use("it", "naturalInvisibility", "it");
    seen.push(arena.sees("victim", "it"));
    arena.use("it", "shock");
    expect([...seen, arena.sees("victim", "it")]).toEqual([true, false, true]);
  });

  it.each([
    ["boneDevilOsyluth", true],
    ["lion", false],
  ])("a %s strikes true in deeper darkness: %s", (key, hits) => {
    const arena = against("dnd35", key, caster("dnd35", "deeperDarkness")).put("it", 0).put("victim", 5);
    arena.use("victim", "deeperDarkness");
    arena.use("it", "claw");
    expect(arena.lost() > 0).toBe(hits);
  });
});

describe("lasting harm", () => {
  it("burns a magmin's victim for 1d4+2 rounds after its last hit, once a round", () => {
    const arena = against("dnd35", "magmin");
    expect(dcOf(arena.use("it", "burningTouch"))).toEqual([12]);
    arena.wait(12);
    expect(arena.lost()).toBe(2 + 2 + 2 * 2);
    arena.dice = { save: 20 };
    arena.use("it", "burningTouch");
    arena.wait(60);
    expect(arena.lost()).toBe(8 + 2 + 4 * 2);
  });

  it("deals a fire elemental's fire to a claw that strikes it, then sets it alight", () => {
    const arena = new Arena("dnd35", monster("dnd35", "fireElementalLarge"), { ...monster("dnd35", "direBear"), id: "victim" });
    arena.use("victim", "bite", "it");
    expect(arena.lost()).toBe(4 + 2);
  });

  it.each([
    ["dnd35", 16, 4 + 4 + 4],
    ["pf1", 17, 6 + 6 + 4],
  ])("%s: a bearded devil's beard infects at DC %i", (game, dc, lost) => {
    const arena = against(game, "beardedDevilBarbazu");
    const { id } = monster(game, "beardedDevilBarbazu").features.find(({ key }) => key === "fullAttack").actions.at(-1);
    expect([dcOf(arena.use("it", "fullAttack", "victim", { action: id })), arena.lost()]).toEqual([[dc], lost]);
  });

  it("ends a drow noble's bleeding touch after its one round", () => {
    const arena = against("pf1", "drowNoble");
    arena.use("it", "bleedingTouch");
    arena.wait(60);
    expect(arena.lost()).toBe(2);
  });
});

describe("what a save does not decide", () => {
  it.each([
    ["dnd35", "barbedDevilHamatula", "claw"],
    ["dnd35", "nightwalker", "evilGaze"],
    ["dnd35", "shadowMastiff", "bay"],
    ["pf1", "yethHound", "bay"],
  ])("%s: a %s's %s spares for a day one that failed its save", (game, key, ability) => {
    const arena = against(game, key);
    const isAfraid = () => {
      arena.use("it", ability);
      const afraid = arena.is("panicked") || arena.is("paralyzed");
      arena.wait(600);
      return afraid;
    };
    expect([isAfraid(), isAfraid()]).toEqual([true, false]);
    arena.wait(DAY);
    expect(isAfraid()).toBe(true);
  });

  it("does not paralyse with fear one that is immune to fear", () => {
    const isHeld = (to: string) => {
      const arena = against("dnd35", "mummy", person("dnd35", "victim", { traits: [{ kind: "immunity", to: [to] }] }));
      arena.use("it", "despair");
      return arena.is("paralyzed");
    };
    expect([isHeld("fear"), isHeld("poison")]).toEqual([false, true]);
  });

  it("makes one that is already afraid cower at a yeth hound's bite", () => {
    const arena = against("pf1", "yethHound", person("pf1", "victim", { alignment: "NG" }));
    arena.inflict("victim", { kind: "condition", id: "shaken" });
    arena.use("it", "bite");
    expect(arena.is("cowering")).toBe(true);
  });
});

describe("what an ability is limited to", () => {
  it.each([
    ["gore", 2 + 4],
    ["hoof", 0],
  ])("only a unicorn's horn is good-aligned: its %s deals %i past DR 10/good", (weapon, lost) => {
    const traits = [{ kind: "damageReduction", amount: 10, bypass: [["good"]] }];
    const arena = against("pf1", "unicorn", person("pf1", "victim", { traits }));
    arena.use("it", weapon);
    expect(arena.lost()).toBe(lost);
  });

  it("passes a marilith's own weapons as cold iron, and not its tail", () => {
    const lostTo = (weapon: string) => {
      const traits = [{ kind: "damageReduction", amount: 30, bypass: [["coldIron"]] }, { kind: "immunity", to: ["grappling"] }];
      const arena = against("pf1", "marilith", person("pf1", "victim", { traits }));
      arena.use("it", weapon);
      return arena.lost();
    };
    expect([lostTo("1Longsword"), lostTo("tailSlap")]).toEqual([4 + 8, 0]);
  });

  it("knocks out the victim of a PF1 marilith's coils", () => {
    const arena = against("pf1", "marilith");
    expect(dcOf(arena.use("it", "tailSlap"))).toEqual([25]);
    expect(arena.is("unconscious")).toBe(true);
  });

  it("does not roll a crocodile's victim as it seizes it", () => {
    const arena = against("pf1", "crocodile");
    arena.use("it", "bite");
    expect([arena.is("grappled"), arena.is("prone"), arena.lost()]).toEqual([true, false, 2 + 4]);
  });
});

describe("DCs", () => {
  it.each([
    ["greaterStoneGolem", "slow", 10 + 21],
    ["abyssalGreaterBasilisk", "petrifyingGaze", 10 + 9 + 2],
  ])("a %s's %s follows its own Hit Dice, not its lesser kin's paragraph", (key, ability, dc) => {
    expect(dcOf(against("dnd35", key).use("it", ability))).toEqual([dc]);
  });

  it("keeps a drow's poison at DC 13 whatever its Constitution", () => {
    const arena = against("pf1", "drow");
    arena.inflict("it", { kind: "buff", traits: [{ kind: "modifier", to: "con", value: 4 }] });
    expect(dcOf(arena.use("it", "handCrossbow"))).toEqual([13]);
  });

  it("stops a supernatural disease in antimagic, and not the bite's poison", () => {
    const arena = against("dnd35", "pitFiend");
    arena.inflict("victim", { kind: "condition", id: "antimagic" });
    expect([dcOf(arena.use("it", "bite")), dcOf(against("dnd35", "pitFiend").use("it", "bite"))]).toEqual([[27], [27, 27]]);
  });
});

describe("whom an ability spares", () => {
  it.each([
    ["dnd35", "spiritNaga", "charmingGaze", "charmed", "giant"],
    ["pf1", "spiritNaga", "charmingGaze", "charmed", "animal"],
    ["dnd35", "adultSilverDragon", "frightfulPresence", "shaken", "dragon"],
  ])("%s: a %s's %s leaves a humanoid %s, and no %s", (game, key, ability, condition, spared) => {
    const takes = (type: string) => {
      const arena = against(game, key, person(game, "victim", { type }));
      arena.use("it", ability);
      return arena.is(condition);
    };
    expect([takes("humanoid"), takes(spared)]).toEqual([true, false]);
  });

  it("lets a yeth hound's bite shake only the good, with one save", () => {
    const savesOf = (alignment: string) => dcOf(against("pf1", "yethHound", person("pf1", "victim", { alignment })).use("it", "bite"));
    expect([savesOf("lawful good"), savesOf("chaotic evil")]).toEqual([[14], []]);
  });

  it("lets a ravid's lash hurt only the undead, once", () => {
    const lostBy = (type: string) => {
      const arena = against("dnd35", "ravid", person("dnd35", "victim", { type }));
      arena.use("it", "tailSlap");
      return arena.lost();
    };
    expect([lostBy("humanoid"), lostBy("undead")]).toEqual([3, 3 + 4]);
  });

  it.each(["dnd35", "pf1"])("%s: a save against a cloaker's nausea spares from the next", (game) => {
    const arena = against(game, "cloaker");
    arena.dice = { save: 20 };
    expect([dcOf(arena.use("it", "nausea")), dcOf(arena.use("it", "nausea"))]).toEqual([[15], []]);
  });
});

describe("limits and DCs", () => {
  it.each([
    ["adultTojanida", "inkCloud", 15],
    ["elderTojanida", "inkCloud", 21],
    ["nightmare", "smoke", 16],
    // 10, half of 15 Hit Dice, and 7 for Constitution.
    ["nightmareCauchemar", "smoke", 24],
  ])("a %s's %s has DC %i", (key, ability, dc) => {
    expect(dcOf(against("dnd35", key).use("it", ability))).toEqual([dc]);
  });

  it("moves a DC that a note gives with the score that it is based on", () => {
    const arena = against("pf1", "marid");
    const before = dcOf(arena.use("it", "watersFury"));
    arena.inflict("it", { kind: "buff", traits: [{ kind: "modifier", to: "con", value: 4 }] });
    expect([before, dcOf(arena.use("it", "watersFury"))]).toEqual([[20], [22]]);
  });

  it.each([
    ["dnd35", "iceMephit", "summonMephit"],
    ["pf1", "marilith", "summon"],
  ])("%s: a summoned %s cannot summon", (game, key, ability) => {
    const [free, called] = [against(game, key), against(game, key)];
    called.inflict("it", { kind: "condition", id: "summoned" });
    expect([free, called].map((arena) => arena.use("it", ability, "it").status)).toEqual(["done", "refused"]);
  });

  it("limits a dragon's other forms to the Hit Dice of its caster level", () => {
    const takes = (hitDice: number) => {
      const arena = against("dnd35", "juvenileBronzeDragon", person("dnd35", "victim", { hitDice }));
      arena.answer = "victim";
      arena.use("it", "alternateForm", "it");
      return arena.is("polymorphed", "it");
    };
    expect([takes(4), takes(5)]).toEqual([true, false]);
  });

  it("sweeps a half-circle with a dragon's tail", () => {
    const places = { north: [5, -25], south: [5, 20], east: [30, 0], beyond: [40, 0], behind: [-10, 0] };
    const dragon = monster("dnd35", "oldGoldDragon");
    const halflings = Object.keys(places).map((id) => person("dnd35", id, { size: "small" }));
    const arena = new Arena("dnd35", { ...dragon, id: "it" }, ...halflings).put("it", 0);
    for (const [id, [x, y]] of Object.entries(places)) arena.put(id, x, y);
    arena.use("it", "tailSweep", undefined, { aim: { origin: { x: 5, y: 0 }, direction: 0 } });
    expect(Object.keys(places).filter((id) => arena.lost("damage", id) > 0)).toEqual(["north", "south", "east"]);
    expect(dragon.features.find(({ key }) => key === "tailSweep")!.automated).toBe(true);
  });
});
