import { describe, expect, it } from "vitest";
import { DAY } from "../../src/rules/engine/duration.ts";
import type { FeatureInput } from "../../src/rules/engine/feature.ts";
import { english } from "../../src/rules/engine/message.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { itemsOf } from "../packs/support.ts";
import { Arena, person } from "./arena.ts";
import { bestiaryOf } from "./support.ts";

// Each result is worked out from the creature's printed text. Attacks hit, saves fail, and other dice show 2.
const BESTIARIES = { dnd35: bestiaryOf("dnd35").creatures, pf1: bestiaryOf("pf1").creatures };
const BOTH = ["dnd35", "pf1"];
const monster = (game, key, id = "it") => ({ ...BESTIARIES[game].find((each) => each.id === key), id });
const against = (game, key, victim = person(game), ...others) => new Arena(game, monster(game, key), victim, ...others);
const damage = (amount) => ({ kind: "damage", amount, type: "untyped" });
const dcOf = ({ reasons }) => reasons.filter(({ ruling }) => ruling?.key.includes("|saved|")).map((each) => each.against.total);

/** Casts these at will, at caster level 10. */
function caster(game, ...keys) {
  const items = itemsOf(game);
  const spells = keys.map((key) => featureInputOf(items.find(({ type, system }) => type === "spell" && system.key === key)));
  const traits = [{ kind: "spellLike", casterLevel: 10 }];
  return person(game, "priest", {}, spells.map((spell) => ({ ...spell, traits }) as FeatureInput));
}

describe("forms", () => {
  const lycanthropes = BESTIARIES.dnd35.filter(({ name }) => /were.*form$/i.test(english(name)));
  const printed = (arena, id) => {
    const { hp, scores, creature, traits } = arena.figures(id);
    const weapons = creature.features.filter(({ type, active }) => type === "weapon" && active).map(({ key }) => key);
    const totals = ["ac", "touch", "save.fort", "save.ref", "save.will", "grapple", "speed", "initiative"];
    return [hp.max, scores, creature.profile.size, weapons, traits.has("damageReduction"), totals.map((each) => arena.total(id, each))];
  };

  it("gives each form of a lycanthrope the figures of the other two, and its own again", () => {
    expect(lycanthropes).toHaveLength(21);
    for (const own of lycanthropes) {
      const arena = new Arena("dnd35", ...lycanthropes, { ...own, id: "it" });
      const { variants } = own.features.find(({ key }) => key === "alternateForm")!.actions[0]!;
      expect(variants).toHaveLength(3);
      for (const { id } of variants) {
        expect(arena.use("it", "alternateForm", "it", { variant: id }).status).toBe("done");
        expect(printed(arena, "it"), `${own.id} as ${id}`).toEqual(printed(arena, id));
      }
    }
  });

  it("keeps a werewolf's wounds, and gives it the wolf's bite and curse", () => {
    const arena = against("dnd35", "werewolfHumanForm");
    arena.inflict("it", damage(5));
    arena.use("it", "alternateForm", "it", { variant: "werewolfWolfForm" });
    expect([arena.figures("it").hp.value, arena.total("it", "ac"), arena.total("it", "speed")]).toEqual([15, 16, 50]);
    expect(arena.use("it", "longsword").status).toBe("refused");
    expect(dcOf(arena.use("it", "bite"))).toEqual([15]);
    expect([arena.lost(), arena.running().includes("lycanthropy")]).toEqual([2 + 3, true]);
  });

  it.each([
    ["bralani", 100, "whirlwindBlast", "1HolyScimitar", 20],
    ["ghaele", 150, "lightRay", "4HolyGreatsword", 14],
  ])("lets a %s fly and strike only as its form allows", (key, speed, power, weapon, ac) => {
    const arena = against("dnd35", key);
    const sword = arena.figures("it").creature.features.find((each) => each.key.endsWith(weapon.slice(2)))!.key;
    const state = () => [arena.total("it", "speed.fly"), arena.use("it", power).status, arena.use("it", sword).status];
    expect(state()).toEqual([0, "refused", "done"]);
    arena.use("it", "alternateForm", "it", { variant: "other" });
    expect([...state(), arena.total("it", "ac")]).toEqual([speed, "done", "refused", ac]);
    expect([arena.figures("it").scores.str === null, arena.is("incorporeal", "it")]).toEqual([key === "ghaele", key === "ghaele"]);
    arena.use("it", "alternateForm", "it", { variant: "humanoid" });
    expect(state()).toEqual([0, "refused", "done"]);
  });

  it("lets a ghaele's globe fire both rays, for 2d12 each", () => {
    const arena = against("dnd35", "ghaele");
    arena.use("it", "alternateForm", "it", { variant: "other" });
    arena.use("it", "fullAttack", "victim", { action: "use2" });
    expect(arena.lost()).toBe(8);
  });

  it("changes a doppelganger's shape, but not its scores or its hide", () => {
    const arena = against("dnd35", "doppelganger", person("dnd35", "victim", { size: "small", speeds: { land: 20 } }), monster("dnd35", "ogre", "ogre"));
    const [ac, disguise] = [arena.total("it", "ac"), arena.total("it", "skill.disguise")];
    arena.use("it", "changeShape");
    const { creature, scores } = arena.figures("it");
    expect([creature.profile.size, scores.str, arena.total("it", "speed")]).toEqual(["small", 12, 20]);
    expect([arena.total("it", "ac") - ac, arena.total("it", "skill.disguise") - disguise]).toEqual([1, 10]);
    expect(creature.features.map(({ key }) => key)).not.toContain("slam");
    arena.use("it", "changeShape", "it", { action: "resume" });
    expect(arena.total("it", "ac")).toBe(ac);
  });

  it("gives a dragon an animal's scores, no breath, and no Large form", () => {
    expect(against("dnd35", "adultGoldDragon", monster("dnd35", "tiger", "victim")).use("it", "alternateForm").status).toBe("refused");
    const arena = against("dnd35", "adultGoldDragon", monster("dnd35", "wolf", "victim"));
    const { max } = arena.figures("it").hp;
    arena.use("it", "alternateForm");
    const { scores, hp, creature } = arena.figures("it");
    expect([scores.str, hp.max, creature.features.find(({ key }) => key === "breathWeapon")!.actions]).toEqual([13, max, []]);
  });
});

describe("swallowing", () => {
  const dagger = { name: "Dagger", type: "weapon", tags: ["light"], actions: [{ activation: "attack", range: { type: "reach" }, attack: { total: 10 }, effects: [{ kind: "damage", amount: 13, type: "piercing" }] }] };
  function swallowed(key, profile = {}) {
    const arena = against("dnd35", key, person("dnd35", "victim", { hitDice: 20, ...profile }, [dagger as FeatureInput]));
    arena.use("it", "bite");
    const before = arena.lost();
    const { status } = arena.use("it", key === "tendriculos" ? "swallowWholeParalysis" : "swallowWhole");
    return { arena, status, bite: arena.lost() - before };
  }

  it("35-CBT-SWALLOW: a purple worm digests for 2d8+12 and 8 acid until 25 damage cuts a way out", () => {
    const { arena, bite } = swallowed("purpleWorm");
    expect([bite, arena.is("grappling"), arena.is("grappling", "it")]).toEqual([4 + 12, true, false]);
    const before = arena.lost();
    arena.wait(6);
    expect(arena.lost() - before).toBe(4 + 12 + 8);
    arena.use("victim", "cutFree");
    expect(arena.running()).toContain("swallowed");
    arena.use("victim", "cutFree");
    expect([arena.running(), arena.lost("damage", "it")]).toEqual([[], 26]);
  });

  it("lets the victim climb back to the mouth", () => {
    const { arena } = swallowed("tyrannosaurus", { baseAttack: 20 });
    arena.dice = { "victim.grapple": 20 };
    arena.use("victim", "climbOut");
    expect([arena.running(), arena.is("grappling", "it")]).toEqual([["grapplingWith"], true]);
  });

  it("fits a tyrannosaurus with no Large foe, and no third Medium one", () => {
    expect(swallowed("tyrannosaurus", { size: "large" }).status).toBe("refused");
    const arena = against("dnd35", "tyrannosaurus", ...["a", "b", "c"].map((id) => person("dnd35", id)));
    expect(["a", "b", "c"].map((id) => arena.use("it", "bite", id) && arena.use("it", "swallowWhole", id).status)).toEqual(["done", "done", "refused"]);
  });

  it("drains a level each round in a nightcrawler, and paralyses in a tendriculos", () => {
    const { arena } = swallowed("nightcrawler");
    arena.wait(12);
    expect(arena.figures().scope.variable("level")).toBe(18);
    expect(swallowed("tendriculos").arena.is("paralyzed")).toBe(true);
  });
});

describe("holds on the mind", () => {
  it("drives off whoever an adult bronze dragon's gas meets, for 1d6+6 rounds", () => {
    const arena = against("dnd35", "adultBronzeDragon").put("it", 0).put("victim", 20);
    arena.use("it", "breathWeapon", "victim", { variant: "repulsionBreath" });
    const move = (x) => arena.play({ kind: "move", by: "victim", to: { x, y: 0 } }).status;
    expect([move(10), move(40), arena.use("victim", "totalDefence", "victim").status, arena.is("frightened")]).toEqual(["refused", "done", "refused", false]);
    arena.wait(7 * 6);
    expect(move(10)).toBe("refused");
    arena.wait(6);
    expect(move(10)).toBe("done");
  });

  it("frees an aboleth's slave by a daily save, remove curse, a mile or its death", () => {
    const ways = [
      (arena) => arena.wait(DAY),
      (arena) => arena.use("priest", "removeCurse"),
      (arena) => arena.play({ kind: "move", by: "it", to: { x: 5400, y: 0 } }),
      (arena) => arena.inflict("it", damage(200)),
    ];
    for (const way of ways) {
      const arena = against("dnd35", "aboleth", person("dnd35"), caster("dnd35", "removeCurse")).put("it", 0).put("victim", 10);
      expect(dcOf(arena.use("it", "enslave"))).toEqual([17]);
      arena.wait(DAY);
      expect(arena.is("dominated")).toBe(true);
      arena.dice = { save: 20 };
      way(arena);
      expect(arena.is("dominated")).toBe(false);
    }
  });

  it("gives a taskmaster four subjects, none Huge", () => {
    const ids = ["a", "b", "c", "d", "e"];
    const arena = against("dnd35", "formianTaskmaster", person("dnd35", "victim", { size: "huge" }), ...ids.map((id) => person("dnd35", id)));
    for (const id of ["victim", ...ids]) arena.use("it", "dominateMonster", id);
    expect(["victim", ...ids].map((id) => arena.is("dominated", id))).toEqual([false, true, true, true, true, false]);
  });

  it("shakes a foe for as long as it is within 60 ft. of the tarrasque", () => {
    const arena = against("dnd35", "tarrasque").put("it", 0).put("victim", 30);
    expect(dcOf(arena.use("it", "frightfulPresence"))).toEqual([36]);
    arena.wait(3600);
    expect(arena.is("shaken")).toBe(true);
    arena.play({ kind: "move", by: "victim", to: { x: 70, y: 0 } });
    expect(arena.is("shaken")).toBe(false);
  });

  it.each([["dnd35", 21], ["pf1", 22]])("lets a %s succubus kiss only the willing, the held and the lured", (game, dc) => {
    const arena = against(game, "succubus");
    const level = () => arena.figures().traits.get("negativeLevel")?.length ?? 0;
    arena.use("it", "energyDrain");
    expect(level()).toBe(0);
    expect(dcOf(arena.use("it", "energyDrain", "victim", { action: "lured" }))).toEqual([dc]);
    arena.dice = { save: 20 };
    arena.use("it", "energyDrain");
    arena.use("it", "energyDrain");
    expect(level()).toBe(2);
  });

  it.each([["dnd35", 100, true], ["pf1", 100, false], ["pf1", 30, true]])("in %s, a mummy seen from %i ft. paralyses: %s", (game, feet, does) => {
    const arena = against(game, "mummy").put("it", 0).put("victim", feet);
    arena.turn("victim");
    expect(arena.is("paralyzed")).toBe(does);
    arena.wait(60);
    arena.turn("it");
    expect(arena.is("paralyzed")).toBe(false);
  });

  it("spares from a mummy's despair whoever cannot see it", () => {
    const arena = against("dnd35", "mummy").put("it", 0).put("victim", 10);
    arena.inflict("victim", { kind: "condition", id: "blinded" });
    arena.turn("victim");
    expect(arena.is("paralyzed")).toBe(false);
  });
});

describe.each(BOTH)("in %s", (game) => {
  const fist = { name: "Fist", type: "weapon", actions: [{ activation: "attack", attack: { total: 20 }, effects: [damage(1)] }] } as FeatureInput;

  it("a wolverine rages on its turn after a wound, until its foe is dead", () => {
    const arena = against(game, "wolverine", person(game, "victim", {}, [fist]));
    const figures = () => [arena.figures("it").modifiers.str, arena.figures("it").modifiers.con, arena.total("it", "ac")];
    const calm = figures();
    arena.turn("it");
    arena.use("victim", "fist", "it");
    expect(figures()).toEqual(calm);
    arena.turn("it", 6);
    arena.wait(3600);
    expect(figures()).toEqual([calm[0] + 2, calm[1] + 2, calm[2] - 2]);
    arena.inflict("victim", damage(600));
    expect(figures()).toEqual(calm);
  });

  it("a sahuagin is offered its frenzy once it is hurt, once a day", () => {
    const arena = against(game, "sahuagin", person(game, "victim", {}, [fist]));
    expect(arena.use("it", "bloodFrenzy").status).toBe("refused");
    arena.use("victim", "fist", "it");
    arena.play(arena.turn("it").offers[0].intent);
    expect(arena.figures("it").modifiers.str).toBe(3);
    arena.wait(6);
    expect(arena.figures("it").modifiers.str).toBe(game === "pf1" ? 2 : 3);
  });

  it("a shadow kills whoever it leaves with no Strength", () => {
    const arena = against(game, "shadow", person(game, "victim", { abilities: { str: 4 } }));
    const touch = () => arena.use("it", "incorporealTouch") && arena.is("dead");
    expect([touch(), touch()]).toEqual([false, true]);
  });

  it("a dragon turtle's cloud is 50 ft. long, 25 wide and 20 high", () => {
    const spots = { far: [50, 0, 0], beyond: [55, 0, 0], side: [5, 10, 0], aside: [30, 15, 0], high: [30, 0, 15], above: [30, 0, 20] };
    const arena = against(game, "dragonTurtle", ...Object.keys(spots).map((id) => person(game, id))).put("it", 0);
    for (const [id, spot] of Object.entries(spots)) arena.put(id, ...spot);
    arena.use("it", "breathWeapon", "", { aim: { direction: 0 } });
    expect(Object.keys(spots).map((id) => arena.lost("damage", id))).toEqual([24, 0, 24, 0, 24, 0]);
  });

  it("a balor's sword beheads on a confirmed 20, and only those that need a head", () => {
    const dies = (type, attack, answer?) => {
      const arena = against(game, "balor", person(game, "victim", { type }));
      Object.assign(arena, { dice: { attack, confirm: 15 }, answer });
      arena.use("it", arena.figures("it").creature.features.find(({ key }) => /vorpal.*sword$/i.test(key))!.key);
      return arena.is("dead");
    };
    expect([dies("humanoid", 20), dies("humanoid", 19), dies("ooze", 20)]).toEqual([true, false, false]);
    expect([dies("undead", 20, "dies"), dies("undead", 20, "survives")]).toEqual([true, false]);
  });

  it("mummy rot balks healing, and no cure works before the curse is lifted", () => {
    const arena = against(game, "mummy", person(game), caster(game, "cureLightWounds", "removeDisease", "removeCurse"));
    arena.use("it", "slam");
    const cast = (key, face) => Object.assign(arena, { dice: { check: face, dispel: face } }).use("priest", key);
    const wound = arena.lost();
    cast("cureLightWounds", 9);
    expect(arena.lost()).toBe(wound);
    cast("cureLightWounds", 10);
    expect(arena.lost()).toBe(wound - 7);
    cast("removeDisease", 20);
    // DC 20 in 3.5, and the rot's own 16 in PF1.
    cast("removeCurse", game === "pf1" ? 5 : 9);
    expect(arena.running()).toEqual(["mummyRot", "mummyRotCurse"]);
    cast("removeCurse", game === "pf1" ? 6 : 10);
    cast("cureLightWounds", 9);
    expect(arena.lost() === wound - 7).toBe(game === "pf1");
    cast("removeDisease", 20);
    expect(arena.running()).toEqual([]);
  });

  it("no saves cure mummy rot, and its dead are dust", () => {
    const arena = against(game, "mummy");
    arena.use("it", "slam");
    Object.assign(arena, { dice: { save: 20 } }).wait(5 * DAY);
    Object.assign(arena, { dice: {} }).wait(6 * DAY);
    expect(arena.figures().creature.running.find(({ key }) => key === "dead")!.descriptors).toContain("death");
  });

  it("a night hag's fever drains on a second failed save", () => {
    const arena = against(game, "nightHag");
    expect(dcOf(arena.use("it", "bite"))[0]).toBe(game === "pf1" ? 20 : 18);
    arena.wait(game === "pf1" ? DAY : 2 * DAY);
    expect([arena.lost("abilityDamage:con"), arena.lost("abilityDrain:con")]).toEqual(game === "pf1" ? [2, 2] : [4, 1]);
  });

  it("a vargouille's bite does not heal, though other wounds do", () => {
    const arena = against(game, "vargouille", person(game), caster(game, "cureLightWounds", "neutralizePoison"));
    arena.inflict("victim", damage(3));
    expect(dcOf(arena.use("it", "bite"))).toEqual([12]);
    arena.use("priest", "cureLightWounds");
    arena.play({ kind: "rest", on: ["victim"], rest: "night" });
    expect(arena.lost()).toBe(2);
    arena.dice = { check: 10 };
    if (game === "dnd35") arena.use("priest", "neutralizePoison");
    arena.use("priest", "cureLightWounds");
    expect([arena.lost(), arena.running().includes("poisonedWound")]).toEqual([0, false]);
  });

  it("a clay golem's blow heals only by a DC 26 caster level check", () => {
    const arena = against(game, "clayGolem", person(game), caster(game, "cureLightWounds"));
    arena.use("it", "slam");
    const wound = arena.lost();
    arena.play({ kind: "rest", on: ["victim"], rest: "night" });
    const after = (check) => Object.assign(arena, { dice: { check } }).use("priest", "cureLightWounds") && wound - arena.lost();
    expect([after(15), after(16)]).toEqual([0, 7]);
  });

  it("a creature blends into shadow by torchlight, and not by day", () => {
    const torch = { name: "Torch", type: "gear", traits: [{ kind: "light", bright: 20, dim: 40 }] } as FeatureInput;
    const arena = against(game, game === "pf1" ? "shadowDemon" : "shadowMastiff", person(game, "victim", {}, [torch])).put("it", 0).put("victim", 10);
    arena.world.scene.light = "dark";
    expect(arena.sees("victim", "it")).toBe(true);
    arena.use("it", "shadowBlend");
    expect(arena.sees("victim", "it")).toBe(false);
    arena.world.scene.light = "bright";
    arena.turn("victim");
    expect(arena.sees("victim", "it")).toBe(true);
  });
});

describe("3.5's other creatures", () => {
  it("shows a hellcat only in the dark, to 30 ft. or 60 with low-light vision", () => {
    const seen = (light, feet, traits = []) => {
      const arena = against("dnd35", "hellcatBezekira", person("dnd35", "victim", { traits })).put("it", 0).put("victim", feet);
      arena.world.scene.light = light;
      return arena.sees("victim", "it");
    };
    const elf = [{ kind: "sense", sense: "lowLight" }];
    expect([seen("bright", 10), seen("dark", 30), seen("dark", 35), seen("dark", 60, elf), seen("dark", 65, elf)]).toEqual([false, true, false, true, false]);
  });

  it("kills a giant bee that stings, and brings a filcher back after a round", () => {
    const bee = against("dnd35", "giantBee");
    bee.use("it", "sting");
    expect([bee.is("dead", "it"), bee.lost("abilityDamage:con")]).toEqual([true, 2]);
    const filcher = against("dnd35", "etherealFilcher");
    filcher.use("it", "etherealJaunt");
    expect(filcher.is("ethereal", "it")).toBe(true);
    filcher.wait(6);
    expect(filcher.is("ethereal", "it")).toBe(false);
  });

  it("lets a pixie show itself and vanish again", () => {
    const arena = against("dnd35", "pixie");
    const seen = (action) => arena.use("it", "greaterInvisibility", "it", { action }) && arena.sees("victim", "it");
    expect([seen("main"), seen("resume")]).toEqual([true, false]);
  });

  it("lets an imp commune once a week, and a janni stay ethereal for an hour", () => {
    const imp = against("dnd35", "imp");
    const communes = (days) => imp.wait(days * DAY) && imp.use("it", "commune").status;
    expect([communes(1), communes(6), communes(1)]).toEqual(["done", "refused", "done"]);
    const janni = against("dnd35", "janni");
    janni.use("it", "etherealJaunt");
    expect([3599, 1].map((seconds) => janni.wait(seconds) && janni.is("ethereal", "it"))).toEqual([true, false]);
  });

  it("gives a titan the powers of its alignment", () => {
    const titan = monster("dnd35", "titan");
    const casts = (alignment) => ["holySmite", "unholyBlight"].map((key) => new Arena("dnd35", { ...titan, profile: { ...titan.profile, alignment } }, person("dnd35")).use("it", key).status);
    expect([casts("CG"), casts("CE")]).toEqual([["done", "refused"], ["refused", "done"]]);
  });

  it("keeps the printed DC of a psychic crush", () => {
    expect(dcOf(against("dnd35", "callerInDarkness").use("it", "psychicCrush"))).toEqual([13]);
  });
});

describe("PF1's other creatures", () => {
  function stone() {
    const arena = against("pf1", "cockatrice", person("pf1", "victim", { abilities: { dex: 5 } }));
    arena.inflict("victim", { kind: "abilityDamage", ability: "dex", amount: 1 });
    expect([1, 2].map(() => arena.use("it", "bite") && arena.is("petrified"))).toEqual([false, true]);
    return arena;
  }

  it("frees a cockatrice's victim by one of three daily saves, with 1 Dexterity", () => {
    const [lucky, unlucky] = [stone(), stone()];
    lucky.wait(2 * DAY);
    unlucky.wait(3 * DAY);
    for (const arena of [lucky, unlucky]) Object.assign(arena, { dice: { save: 20 } }).wait(DAY);
    expect([lucky.is("petrified"), lucky.lost("abilityDamage:dex"), unlucky.is("petrified")]).toEqual([false, 4, true]);
  });

  it("gives back only the cockatrice's share of Dexterity when magic restores the victim, and spares its kind", () => {
    const arena = stone();
    arena.inflict("victim", { kind: "lift", conditions: ["petrified"] });
    expect(arena.lost("abilityDamage:dex")).toBe(1);
    const kin = against("pf1", "cockatrice", monster("pf1", "cockatrice", "victim"));
    kin.use("it", "bite");
    expect([kin.lost() > 0, kin.lost("abilityDamage:dex")]).toEqual([true, 0]);
  });

  it("makes a gorgon's second breath permanent", () => {
    const after = (breaths) => {
      const arena = against("pf1", "gorgon");
      for (let count = 0; count < breaths; count++) {
        arena.use("it", "breathWeapon");
        arena.wait(18);
      }
      Object.assign(arena, { dice: { save: 20 } }).wait(12);
      return arena.is("petrified");
    };
    expect([after(1), after(2)]).toEqual([false, true]);
  });

  it("burns again a round after a crag linnorm's magma, and burns whoever walks into it", () => {
    const arena = against("pf1", "cragLinnorm", person("pf1"), person("pf1", "walker")).put("it", 0).put("victim", 40).put("walker", 60, 20);
    expect(dcOf(arena.use("it", "breathWeapon", "", { aim: { direction: 0 } }))).toEqual([24]);
    expect(arena.lost()).toBe(30);
    arena.play({ kind: "move", by: "walker", to: { x: 60, y: 0 } });
    arena.wait(18);
    expect([arena.lost(), arena.lost("damage", "walker"), arena.world.scene.zones]).toEqual([30 + 12, 12, []]);
  });

  it("gives an iron cobra three doses until it is refilled", () => {
    const ids = ["a", "b", "c", "d", "e"];
    const arena = against("pf1", "ironCobra", ...ids.map((id) => person("pf1", id)));
    for (const id of ids.slice(0, 4)) arena.use("it", "bite", id);
    expect(ids.map((id) => arena.lost("abilityDamage:con", id))).toEqual([2, 2, 2, 0, 0]);
    arena.use("it", "poison");
    arena.wait(30);
    arena.use("it", "bite", "e");
    expect(arena.lost("abilityDamage:con", "e")).toBe(2);
  });

  it("exposes a stirge's victim to fever on 10 or less, on the first drain alone", () => {
    const catches = (...rolls) => {
      const arena = against("pf1", "stirge");
      arena.turn("it");
      arena.use("it", "touch");
      for (const table of rolls) Object.assign(arena, { dice: { table } }).turn("it", 6);
      return arena.running().includes("filthFever");
    };
    expect([catches(10), catches(11, 1)]).toEqual([true, false]);
  });

  it("heals a will-o'-wisp 5 within 15 ft. of the frightened", () => {
    const healed = (feet, id) => {
      const arena = against("pf1", "willOWisp").put("it", 0).put("victim", feet);
      arena.play({ kind: "adjust", by: "it", pool: "hp", value: -10, relative: true });
      arena.inflict("victim", { kind: "condition", id });
      arena.turn("it");
      return 10 - arena.lost("damage", "it");
    };
    expect([healed(15, "frightened"), healed(20, "frightened"), healed(15, "sickened")]).toEqual([5, 0, 0]);
  });

  it("weakens by 2 with a green hag's claw, and by 2d4 with her touch", () => {
    const arena = against("pf1", "greenHag");
    expect(["claw", "weakness"].map((key) => [dcOf(arena.use("it", key)), arena.lost("abilityDamage:str")])).toEqual([[[16], 2], [[16], 6]]);
  });

  it("gives a sphinx one symbol a week among five", () => {
    const arena = against("pf1", "sphinxGynosphinx");
    expect(["symbolOfFear", "symbolOfPain"].map((key) => arena.use("it", key).status)).toEqual(["done", "refused"]);
  });
});
