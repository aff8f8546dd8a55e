import { describe, expect, it } from "vitest";
import { type Actor, caster, type Deed, type Game, GAMES, spell, table } from "./support.ts";
import { resistancesOf } from "../../src/rules/third/magic/spell-resistance.ts";

// Every figure is worked out from the spell's text. Dice show half their sides: d4 2, d6 3, d8 4, d10 5.

function cast(game: Game, key: string, level: number, target: Actor = {}, deed: Deed = {}) {
  const board = table(game, { user: caster(game, level, [key]), target });
  const result = board.use(key, deed);
  expect(result.status).toBe("done");
  return { ...board, ...result };
}

const of = <T>(game: Game, value: T | [T, T]) => (Array.isArray(value) ? value[GAMES.indexOf(game)] : value);
const [UNDEAD, EVIL] = [{ type: "undead", abilities: { con: null } }, { alignment: "Always chaotic evil" }];
const SAVED = { dice: { save: 20 } };

describe.each(GAMES)("%s", (game) => {
  it.each<[string, string, number, Deed]>([
    ["touchOfFatigue", "fatigued", 6 * 6, {}],
    ["rayOfExhaustion", "exhausted", 6 * 60, {}],
    ["rayOfExhaustion", "fatigued", 6 * 60, SAVED],
  ])("%s leaves its target %s for %i seconds at level 6", (key, condition, seconds, deed) => {
    const { wait, has } = cast(game, key, 6, {}, deed);
    wait(seconds - 6);
    expect(has(condition)).toBe(true);
    wait(12);
    expect(has(condition)).toBe(false);
  });

  it.each<[string, number, number | [number, number], Actor?, Deed?]>([
    ["burningHands", 3, 3 * 2],
    ["fireball", 14, 10 * 3],
    ["fireball", 7, Math.floor((7 * 3) / 2), {}, SAVED],
    ["magicMissile", 7, 4 * (2 + 1)],
    ["scorchingRay", 7, 2 * 4 * 3],
    ["flameStrike", 9, 9 * 3],
    ["flameStrike", 10, (10 * 3) / 2, { traits: [{ kind: "immunity", to: ["fire"] }] }],
    ["iceStorm", 7, 3 * 3 + 2 * 3],
    ["flamingSphere", 3, [2 * 3, 3 * 3]],
    ["searingLight", 7, 3 * 4],
    ["searingLight", 7, 7 * 3, UNDEAD],
    ["holySmite", 9, 4 * 4, EVIL],
    ["holySmite", 9, (4 * 4) / 2],
    ["holySmite", 9, 9 * 3, { type: "outsider", subtypes: ["evil"] }],
    ["holySmite", 9, 0, { alignment: "LG" }],
    ["disintegrate", 11, 22 * 3],
    ["disintegrate", 11, 5 * 3, {}, SAVED],
    ["harm", 17, 150],
    ["harm", 11, 29, { hitPoints: 30 }],
    ["horridWilting", 15, 15 * 4, { type: "plant" }],
    ["shout", 7, 5 * 3],
    ["massInflictLightWounds", 30, 4 + 25],
    ["fingerOfDeath", 13, 3 * 3 + 13, {}, SAVED],
    ["callLightning", 5, 3 * 5, {}, { variant: "stormySky" }],
    ["spiritualWeapon", 9, 4 + 3],
    ["polarRay", 15, 15 * 3],
    ["vampiricTouch", 9, 4 * 3],
    ["sunburst", 15, 15 * 3, UNDEAD],
  ])("%s at level %i deals %j", (key, level, damage, target, deed) => {
    expect(cast(game, key, level, target, deed).damage()).toBe(of(game, damage));
  });

  it.each<[string, number, string, number | [number, number], string?]>([
    ["barkskin", 9, "ac", 10 + 4],
    ["shieldOfFaith", 12, "ac", 10 + 4],
    ["massBullsStrength", 11, "check.str", 2],
    ["haste", 5, "speed", 60],
    ["slow", 5, "save.ref", -1],
    ["enlargePerson", 1, "ac", 10 - 1 - 1],
    ["greaterHeroism", 11, "save.will", 4],
    ["fly", 5, "speed.fly", 60],
    ["rayOfEnfeeblement", 6, "check.str", -(3 + 3) / 2],
    ["touchOfIdiocy", 3, "save.will", [-2, -1]],
    ["bestowCurse", 7, "save.fort", -4],
    ["feeblemind", 9, "check.int", [-5, -4]],
    ["magicVestment", 12, "ac", 10 + 3],
    ["righteousMight", 9, "check.str", [4, 2], "user"],
    ["transformation", 11, "save.fort", 5 + 2, "user"],
    ["ironBody", 15, "speed", 15, "user"],
  ])("%s at level %i makes %s %j", (key, level, figure, total, id) => {
    expect(cast(game, key, level).total(figure, id)).toBe(of(game, total));
  });

  it.each<[string, number, string, number | [number, number], Actor?, Deed?]>([
    ["holdPerson", 5, "paralyzed", 5 * 6],
    ["sleep", 2, "asleep", 2 * 60, { hitDice: 4 }],
    ["fear", 8, "panicked", 8 * 6],
    ["fear", 8, "shaken", 6, {}, SAVED],
    ["charmMonster", 7, "charmed", 7 * 86_400],
    ["colorSpray", 1, "stunned", (2 * 2 + 2 + 1) * 6, { hitDice: 2 }],
    ["colorSpray", 1, "blinded", 2 * 6, { hitDice: 4 }],
    ["glitterdust", 3, "blinded", 3 * 6],
  ])("%s at level %i leaves it %s for %j seconds", (key, level, condition, seconds, target, deed) => {
    const { running } = cast(game, key, level, target, deed);
    expect(running().find(({ conditions }) => conditions.includes(condition))?.ends?.at).toBe(of(game, seconds));
  });

  it("keeps within Hit Dice and hit points", () => {
    expect(cast(game, "sleep", 9, { hitDice: 5 }).has("asleep")).toBe(false);
    expect(cast(game, "holdPerson", 9, { type: "animal" }).has("paralyzed")).toBe(false);
    expect([8, 9].map((hitDice) => cast(game, "circleOfDeath", 11, { hitDice }).has("dead"))).toEqual([true, false]);
    expect([100, 101].map((hitPoints) => cast(game, "powerWordKill", 17, { hitPoints }).has("dead"))).toEqual([
      true,
      false,
    ]);
    const word = (hitDice: number) =>
      ["deafened", "blinded", "paralyzed"].map((id) => cast(game, "holyWord", 13, { hitDice }).has(id));
    expect([14, 13, 12, 8].map((hitDice) => word(hitDice).filter(Boolean).length)).toEqual([0, 1, 2, 3]);
    expect(cast(game, "holyWord", 13, { hitDice: 3 }).has("dead")).toBe(true);
  });

  it("gives the range and the DC of its level", () => {
    const { plan, dc } = cast(game, "fireball", 6);
    expect([plan.range, dc]).toEqual([400 + 6 * 40, 10 + 3 + 5]);
  });

  it("heals 10 a level with heal, and ends blindness", () => {
    const board = table(game, { user: caster(game, 11, ["heal", "harm", "blindnessDeafness"]), target: {} });
    for (const key of ["harm", "harm", "blindnessDeafness", "heal"]) board.use(key);
    expect([board.damage(), board.has("blinded")]).toEqual([110, false]);
  });

  it("ends a ray of enfeeblement on time", () => {
    const board = cast(game, "rayOfEnfeeblement", 2);
    board.wait(121);
    expect(board.total("check.str")).toBe(0);
  });

  it("takes no more with vampiric touch than would kill", () => {
    expect(cast(game, "vampiricTouch", 20, { hitPoints: 5 }).figures("user").hp.temp).toBe(5 + 10);
  });

  it("weakens chain lightning after its first target", () => {
    const board = table(game, { user: caster(game, 12, ["chainLightning"]), target: {}, other: { saves: { ref: 0 } } });
    board.use("chainLightning", { on: ["target", "other"], dice: { save: 19 } });
    // DC 21. 3.5 halves the damage of an arc; Pathfinder takes 2 off its DC.
    expect([board.damage(), board.damage("other"), board.has("dead")]).toEqual([36, 18, false]);
  });

  it("blesses allies and hinders foes with prayer", () => {
    const board = table(game, { user: caster(game, 5, ["prayer"]), ally: {}, target: {} });
    board.use("prayer", { on: [], aim: {} });
    expect(["user", "ally", "target"].map((id) => board.total("save.fort", id))).toEqual([1, 1, -1]);
  });

  it("heats metal for 1d4, three times 2d4, and 1d4", () => {
    const board = cast(game, "heatMetal", 3);
    board.wait(60);
    expect(board.damage()).toBe(2 + 3 * 4 + 2);
  });

  it("summons 1d3 of the list below, with a template", () => {
    const board = table(game, { user: caster(game, 5, ["summonMonsterIi"], { alignment: "NG" }) });
    board.use("summonMonsterIi", { variant: "level1" });
    const memo = { summon: game === "pf1" ? "direRat" : "dog", count: 2, template: "celestial" };
    expect(board.running("user")).toMatchObject([{ memo, ends: { at: 5 * 6 } }]);
  });

  it("gives a celestial creature its defences", () => {
    const board = table(game, { user: {}, target: { hitDice: 8, challenge: 5, features: [spell(game, "celestial")] } });
    board.use({ nature: "su", effects: [{ kind: "damage", amount: 25, type: "cold" }] });
    expect([board.damage(), resistancesOf(board.figures("target"))[0]?.amount]).toEqual([
      15,
      game === "pf1" ? 6 + 5 : 8 + 5,
    ]);
  });

  it("gives a disease with one save", () => {
    const board = cast(game, "contagion", 7, {}, { variant: "redAche" });
    board.wait(6);
    expect(board.tally("abilityDamage:str", "target")).toBe(3);
  });
});

describe("what Pathfinder changed", () => {
  it.each<[string, number, number]>([
    ["fingerOfDeath", 13, 130],
    ["slayLiving", 9, 12 * 3 + 9],
    ["destruction", 14, 140],
    ["wailOfTheBanshee", 17, 170],
    ["implosion", 18, 180],
  ])("%s at level %i deals %i where 3.5 kills", (key, level, damage) => {
    expect([cast("dnd35", key, level).has("dead"), cast("pf1", key, level).damage()]).toEqual([true, damage]);
  });

  it("divine power gives a base attack in 3.5, and luck in Pathfinder", () => {
    const [old, revised] = GAMES.map((game) => cast(game, "divinePower", 9).figures("user"));
    expect([old!.baseAttack, old!.scores.str, revised!.baseAttack, revised!.hp.temp]).toEqual([9, 16, 0, 9]);
  });

  it("dispel magic ends one spell, not all", () => {
    const left = GAMES.map((game) => {
      const board = table(game, {
        user: caster(game, 9, ["dispelMagic"]),
        target: caster(game, 5, ["blur", "shield"]),
      });
      for (const key of ["blur", "shield"]) board.use(key, { by: "target" });
      board.use("dispelMagic", { dice: { dispel: 20 } });
      return board.running().length;
    });
    expect(left).toEqual([0, 1]);
  });

  it("a cantrip is never used up, but must be prepared", () => {
    const user = caster("pf1", 1, ["acidSplash", "rayOfFrost"]);
    user.features = user.features!.map((each, index) => ({ ...each, prepared: 1 - index }));
    const board = table("pf1", { user, target: {} });
    expect(["acidSplash", "acidSplash", "rayOfFrost"].map((key) => board.use(key).status)).toEqual([
      "done",
      "done",
      "refused",
    ]);
  });

  it("beast shape gives a form's body, and only the abilities that its level allows", () => {
    const effects = [{ kind: "damage", amount: "1d8", type: "piercing", strength: 1 }, { kind: "grab" }];
    const bite = {
      name: "Bite",
      type: "weapon" as const,
      tags: ["natural"],
      actions: [{ range: { type: "reach" as const }, attack: { total: 30 }, effects }],
    };
    const gear = (type: "gear" | "armor", bonus: string) => ({
      name: type,
      type,
      traits: [{ kind: "modifier", to: "ac", value: 1, type: bonus }],
    });
    const shaped = (key: string, size: Actor["size"]) => {
      const traits = [
        { kind: "quality", id: "pounce" },
        { kind: "sense", sense: "darkvision", feet: 120 },
      ];
      const model = {
        type: "animal",
        size,
        abilities: { str: 30 },
        speeds: { land: 40, fly: 80 },
        traits,
        features: [bite],
        at: 9,
      };
      const board = table("pf1", {
        user: caster("pf1", 7, [key, "shield"], { features: [gear("gear", "deflection"), gear("armor", "armor")] }),
        model,
      });
      const { status } = board.use(key);
      const { creature, modifiers, scope } = board.figures("user");
      const kinds = creature.features.find((each) => each.key === "bite")?.actions[0]!.effects.map(({ kind }) => kind);
      const [ac, fly] = [board.total("ac", "user"), board.total("speed.fly", "user")];
      return {
        status,
        str: modifiers.str,
        ac,
        fly,
        kinds,
        pounces: scope.fact("self:quality:pounce"),
        casts: board.use("shield").status === "done",
      };
    };
    expect(shaped("beastShapeI", "medium")).toEqual({
      status: "done",
      str: 1,
      ac: 10 + 2 + 1,
      fly: 30,
      kinds: ["damage"],
      pounces: false,
      casts: false,
    });
    expect(shaped("beastShapeI", "large").status).toBe("refused");
    expect(shaped("beastShapeIi", "large")).toMatchObject({
      str: 2,
      ac: 10 - 1 - 1 + 4 + 1,
      fly: 60,
      kinds: ["damage", "grab"],
      pounces: true,
    });
  });

  it("breath of life brings back one who has just died, if it heals enough", () => {
    const after = (hitPoints: number, seconds: number) => {
      const board = table("pf1", {
        user: caster("pf1", 9, ["breathOfLife", "fingerOfDeath", "fireball"]),
        target: { hitPoints },
      });
      board.use({ nature: "su", effects: [{ kind: "damage", amount: 100, type: "fire" }] });
      board.wait(seconds);
      board.use("breathOfLife");
      return board.has("dead") ? "dead" : board.figures("target").hp.value;
    };
    // It heals 5 × 4 + 9, and the negative level takes 5.
    expect([after(85, 6), after(55, 6), after(85, 12)]).toEqual([-15 + 29 - 5, "dead", "dead"]);
  });
});
