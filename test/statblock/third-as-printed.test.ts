import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { FeatureInput } from "../../src/rules/engine/feature.ts";
import { Arena, person } from "../bestiary/arena.ts";
import { feature, FOLDER, gameOf, pasted } from "./third-blocks.ts";

// Each result is worked out from the printed block. Attack rolls show 15, saves 1 and other dice 2.
const weapon = (key: string, tags: string[]): FeatureInput => ({
  ...{ key, name: key, type: "weapon", tags },
  actions: [
    {
      activation: "attack",
      range: { type: "reach" },
      attack: { bonus: 30 },
      effects: [{ kind: "damage", amount: "1", type: "slashing" }],
    },
  ],
});

function against(set: string, name: string, profile = {}) {
  const victim = person(gameOf(set), "victim", profile, [weapon("claw", ["natural"]), weapon("sword", [])]);
  return new Arena(gameOf(set), pasted(set, name), victim);
}

describe.skipIf(!existsSync(FOLDER))("what a pasted creature does to those near it", () => {
  test.each([
    ["dnd35-en", "Frost Worm", "Cold", 2],
    ["dnd35-en", "Thoqqua", "Heat", 4],
    ["dnd35-fr", "Thoqqua", "Chaleur", 4],
    ["pf1-en", "Yeti", "Cold", 2],
    ["pf1-fr", "Yéti", "Froid", 2],
    ["pf1-en", "Ice Golem", "Cold", 2],
    ["pf1-fr", "Golem de glace", "Froid", 2],
  ])("%s: the %s's %s harms a claw and not a sword", (set, name, ability, harm) => {
    const arena = against(set, name);
    arena.use("victim", "sword", "it");
    expect(arena.lost()).toBe(0);
    arena.use("victim", "claw", "it");
    expect([arena.lost(), feature(pasted(set, name), ability).automated]).toEqual([harm, true]);
  });

  test("a frost worm's bite has its cold once", () => {
    const arena = against("dnd35-en", "Frost Worm");
    arena.use("it", "bite");
    expect(arena.lost()).toBe(4 + 12 + 2);
  });

  test.each([
    ["pf1-en", "Adult Red Dragon", 5, 2],
    ["pf1-en", "Ancient Blue Dragon", 10, 4],
    ["pf1-fr", "Dragon blanc vénérable", 10, 4],
  ])("%s: the %s's aura reaches %i feet", (set, name, feet, harm) => {
    const lostAt = (x: number) => {
      const arena = against(set, name).put("it", 0).put("victim", x);
      arena.turn("victim");
      return arena.lost();
    };
    expect([lostAt(feet), lostAt(feet + 5)]).toEqual([harm, 0]);
  });

  test.each([
    ["pf1-en", "Leech Swarm"],
    ["pf1-fr", "Nuée de sangsue"],
  ])("%s: the %s drains both abilities of the living that start a turn inside it", (set, name) => {
    const lostAt = (x: number, profile = {}) => {
      const arena = against(set, name, profile).put("it", 0).put("victim", x);
      arena.turn("victim");
      return [arena.lost("abilityDamage:str"), arena.lost("abilityDamage:con")];
    };
    expect([lostAt(0), lostAt(5), lostAt(0, { type: "construct" })]).toEqual([
      [2, 2],
      [0, 0],
      [0, 0],
    ]);
  });

  test.each([
    ["dnd35-en", "Bat Swarm", "swarm"],
    ["dnd35-fr", "Nuée de chauves-souris", "nuee"],
  ])("%s: the %s nauseates as a turn starts inside it, and not with its damage", (set, name, attack) => {
    const arena = against(set, name).put("it", 0).put("victim", 0);
    expect(arena.use("it", attack).status).toBe("done");
    expect(arena.is("nauseated")).toBe(false);
    arena.turn("victim");
    expect(arena.is("nauseated")).toBe(true);
  });

  test("a caller in darkness panics an animal that fails its save, until it is 35 feet away", () => {
    const near = (profile: object, save: number) => {
      const arena = against("dnd35-en", "Caller in Darkness", profile).put("it", 0).put("victim", 30);
      arena.dice = { save };
      arena.turn("victim");
      return arena;
    };
    const arena = near({ type: "animal" }, 16);
    expect([arena, near({ type: "animal" }, 17), near({}, 1)].map((each) => each.is("panicked"))).toEqual([
      true,
      false,
      false,
    ]);
    arena.play({ kind: "move", by: "victim", to: { x: 35, y: 0 } });
    expect(arena.is("panicked")).toBe(false);
  });
});

describe.skipIf(!existsSync(FOLDER))("what a pasted ability's words limit", () => {
  test.each([
    ["pf1-en", "Glabrezu", "Rend", 2, "pincer"],
    ["pf1-en", "Girallon", "Rend", 4, "claw"],
    ["pf1-fr", "Troll", "Éventration", 2, "griffe"],
  ])("%s: the %s rends only with the hits that it names", (set, name, ability, hits, key) => {
    expect(feature(pasted(set, name), ability).traits).toMatchObject([{ kind: "rend", hits, feature: key }]);
  });

  test("a giant leech drains Constitution as well as Strength", () => {
    expect(feature(pasted("pf1-en", "Giant Leech"), "Blood Drain").traits).toMatchObject([
      {
        effects: [
          { ability: "str", amount: "1" },
          { ability: "con", amount: "1" },
        ],
      },
    ]);
  });

  test("an electric eel's resistance is not taken for its ability of the same name", () => {
    const { traits } = pasted("pf1-en", "Electric Eel").profile;
    expect(traits).toContainEqual(expect.objectContaining({ kind: "energyResistance", type: "electricity" }));
  });

  test("a yrthak's lance is a ranged touch that deals sonic damage", () => {
    expect(feature(pasted("dnd35-en", "Yrthak"), "Sonic Lance").actions).toMatchObject([
      { attack: { ranged: true, touch: true }, effects: [{ amount: "6d6", type: "sonic" }] },
    ]);
  });

  test("a basidirond's spores are the disease that their line says", () => {
    const { effects } = feature(pasted("pf1-en", "Basidirond"), "Slam").actions[0]!;
    expect(effects.at(-1)).toMatchObject({ kind: "affliction", type: "disease" });
  });

  test.each([
    ["Gibbering Mouther", ["critical", "flanking"]],
    ["Phasm", ["critical", "poison", "sleep", "paralysis", "polymorph", "stun", "flanking"]],
  ])("an amorphous %s has each immunity of its paragraph", (name, to) => {
    expect(feature(pasted("dnd35-en", name), "Amorphous").traits).toMatchObject([{ to }]);
  });

  test("a weasel latches on with no check", () => {
    const arena = against("dnd35-en", "Weasel");
    arena.use("it", "bite");
    expect(arena.is("grappling", "it")).toBe(true);
  });

  test("a spider's web takes its DC by the rule, and not from the check to notice it", () => {
    const [action] = feature(pasted("dnd35-en", "Monstrous Spider, Medium"), "Web").actions;
    expect(action).toMatchObject({ affects: ["@foe.size<=1"], effects: [{ traits: [{ dc: "11+@con" }] }] });
  });

  test.each([
    ["dnd35-en", "Efreeti", "Heat"],
    ["pf1-fr", "Efrit", "Chaleur"],
    ["dnd35-en", "Sahuagin", "Rake"],
    ["dnd35-en", "Cloud Giant", "Rock Throwing"],
    ["dnd35-en", "Owl, Giant", "Superior Low-Light Vision"],
    ["pf1-en", "Will-o'-wisp", "Natural Invisibility"],
    ["pf1-en", "Spectre", "Unnatural Aura"],
    ["pf1-en", "Giant Spider", "Web"],
    ["pf1-en", "Ancient Blue Dragon", "Storm breath"],
  ])("%s: the %s's %s says more than is applied", (set, name, ability) => {
    expect(feature(pasted(set, name), ability).automated).toBe(false);
  });
});
