import { describe, expect, it } from "vitest";
import { type Actor, blast, blow, caster, type Game, GAMES, table } from "./support.ts";

const SWORD = {
  ...{ name: "Sword", type: "weapon" as const },
  actions: [
    {
      range: { type: "reach" as const },
      attack: { iterative: true },
      effects: [{ kind: "damage", amount: 10, type: "slashing" }],
    },
  ],
};
const FOE = { by: "target", on: ["user"] };
const SELF = { on: ["user"] };
const at = (square: number) => ({ on: [], aim: { origin: { x: 5 * square, y: 0 } } });

function duel(game: Game, level: number, keys: string[], target: Actor = {}, user: Actor = {}) {
  return table(game, { user: caster(game, level, keys, user), target });
}

describe.each(GAMES)("%s", (game) => {
  it("35-SPELL-1: wards count what they stop", () => {
    const board = duel(game, 3, ["protectionFromEnergy", "stoneskin"]);
    board.use("protectionFromEnergy", { variant: "fire" });
    for (const type of ["fire", "cold", "fire"]) board.use(blast(20, type));
    expect([board.damage(), board.running()]).toEqual([20 + 40 - 36, []]);
    board.use("stoneskin");
    for (let count = 0; count < 4; count++) board.use(blow(12));
    expect(board.damage()).toBe(24 + 48 - 30);
  });

  it("35-SPELL-2: doubles draw blows until they are gone", () => {
    const board = duel(game, 3, ["mirrorImage"]);
    board.use("mirrorImage");
    for (let count = 0; count < 4; count++) board.use(blow(5), { ...FOE, dice: { decoy: 1 } });
    expect(board.damage("user")).toBe(5);
  });

  it("35-SPELL-3: an entropic shield turns one shot in five, and no blow", () => {
    const board = duel(game, 3, ["entropicShield"]);
    board.use("entropicShield");
    const shot = blow(1, { range: { type: "long" }, attack: { ranged: true, total: 0 } });
    const hits = (action: object, missChance: number) =>
      board.use(action, { ...FOE, dice: { missChance } }).outcome?.hit;
    expect([hits(shot, 20), hits(shot, 21), hits(blow(1), 1)]).toEqual([false, true, true]);
  });

  it("35-SPELL-4: a globe keeps out low spells", () => {
    const board = duel(
      game,
      7,
      ["lesserGlobeOfInvulnerability"],
      caster(game, 9, ["fireball", "coneOfCold"], { at: 6 }),
    );
    board.use("lesserGlobeOfInvulnerability", { on: [], aim: {} });
    for (const key of ["fireball", "coneOfCold"]) board.use(key, FOE);
    expect(board.damage("user")).toBe(27);
  });

  it("35-SPELL-5: sanctuary takes one save for the whole spell", () => {
    const board = duel(game, 5, ["sanctuary"]);
    board.use("sanctuary", SELF);
    for (const save of [1, 20]) board.use(blow(5), { ...FOE, dice: { save } });
    expect(board.damage("user")).toBe(0);
  });

  it("35-SPELL-6: a fire shield burns whoever strikes it, and halves cold", () => {
    const board = duel(game, 7, ["fireShield"]);
    board.use("fireShield", { variant: "warmShield" });
    board.use(blow(5), FOE);
    board.use(blast(10, "cold"), FOE);
    expect([board.damage(), board.damage("user")]).toEqual([3 + 7, 5 + 5]);
  });

  it("35-SPELL-7, 35-SPELL-10: tentacles seize, crush each round, and can be escaped", () => {
    const board = duel(game, 7, ["blackTentacles"], { at: 10, skills: { escapeArtist: 30 } });
    const held = game === "pf1" ? "grappled" : "grappling";
    board.use("blackTentacles", at(10));
    const first = board.damage();
    board.wait(6);
    expect([board.has(held), first, board.damage() - first]).toEqual([true, game === "pf1" ? 7 : 0, 7]);
    board.use("struggleFree", { by: "target" });
    expect(board.has(held)).toBe(false);
  });

  it("35-SPELL-8: a held creature saves again each round", () => {
    const board = duel(game, 9, ["holdPerson"]);
    board.use("holdPerson");
    const after = (save: number) => board.wait(6, { save }) && board.has("paralyzed");
    expect([after(1), after(20)]).toEqual([true, false]);
  });

  it("35-SPELL-9: nausea lasts in the cloud, and 1d4+1 rounds after", () => {
    const board = duel(game, 20, ["stinkingCloud"], { at: 10 });
    board.use("stinkingCloud", at(10));
    board.wait(48);
    board.moveTo("target", 16);
    board.wait(12);
    expect(board.has("nauseated")).toBe(true);
    board.wait(18);
    expect(board.has("nauseated")).toBe(false);
  });

  it("35-SPELL-11, 35-SPELL-16: a curse outlasts dispelling, and yields to a check", () => {
    const board = duel(game, 9, ["dispelMagic", "breakEnchantment"], caster(game, 9, ["bestowCurse"]));
    board.use("bestowCurse", FOE);
    const after = (key: string, dispel: number) =>
      board.use(key, { ...SELF, dice: { dispel } }) && board.total("save.fort", "user");
    expect([after("dispelMagic", 20), after("breakEnchantment", 10), after("breakEnchantment", 11)]).toEqual([
      -4, -4, 0,
    ]);
  });

  it("35-SPELL-12: haste and slow cancel out", () => {
    const board = duel(game, 5, ["haste", "slow"]);
    for (const key of ["slow", "haste"]) board.use(key);
    expect([board.total("speed"), board.running()]).toEqual([30, []]);
  });

  it("35-SPELL-13: call lightning gives a bolt a level, for one slot", () => {
    const board = duel(game, 3, ["callLightning"]);
    const bolts = ["main", "bolt", "bolt", "bolt"].map((action) => board.use("callLightning", { action }).status);
    expect([bolts.at(-1), board.damage(), board.tally("slot:wizard:3")]).toEqual(["refused", 27, 1]);
  });

  it("35-SPELL-14: no words are spoken in silence", () => {
    const board = duel(game, 5, ["silence"], caster(game, 5, ["magicMissile"], { at: 10 }));
    board.use("silence", at(10));
    expect(board.use("magicMissile", FOE).refusal?.rule).toBe("35-SPELL-14");
  });

  it("35-SPELL-15: targets stay within 30 feet of each other", () => {
    const refusal = (square: number) =>
      table(game, { user: caster(game, 10, ["haste"]), ally: { at: square } }).use("haste", { on: ["user", "ally"] })
        .refusal?.rule;
    expect([refusal(6), refusal(7)]).toEqual([undefined, "35-SPELL-15"]);
  });

  it("35-SPELL-17: an aligned weapon passes damage reduction", () => {
    const board = duel(
      game,
      3,
      ["alignWeapon"],
      { traits: [{ kind: "damageReduction", amount: 5, bypass: [["good"]] }] },
      { features: [SWORD] },
    );
    board.use("sword");
    board.use("alignWeapon", { ...SELF, variant: "good" });
    board.use("sword");
    expect(board.damage()).toBe(5 + 10);
  });

  it("35-SPELL-18: haste adds an attack to a full attack", () => {
    const board = duel(game, 5, ["haste"], {}, { features: [SWORD], baseAttack: 6 });
    board.use("haste", SELF);
    board.use("sword", { fullAttack: true });
    expect(board.damage()).toBe(30);
  });

  it("35-SPELL-19: nobody sees through fog, and solid fog slows", () => {
    const board = table(game, { user: caster(game, 7, ["solidFog"]), target: { at: 10 }, beyond: { at: 20 } });
    board.use("solidFog", at(10));
    expect([board.sees("user", "beyond"), board.total("speed")]).toEqual([false, game === "pf1" ? 15 : 5]);
  });

  it("35-SPELL-20: glitterdust shows the invisible, and true strike ignores a blur", () => {
    const board = duel(game, 5, ["glitterdust", "trueStrike"], caster(game, 5, ["invisibility", "blur"]));
    board.use("invisibility", { by: "target" });
    expect(board.sees("user", "target")).toBe(false);
    board.use("glitterdust", { dice: { save: 20 } });
    expect([board.sees("user", "target"), board.has("blinded")]).toEqual([true, false]);
    board.use("blur", { by: "target" });
    board.use("trueStrike");
    const hits = () => board.use(blow(1), { dice: { missChance: 1 } }).outcome?.hit;
    expect([hits(), hits()]).toEqual([true, false]);
  });

  it("35-SPELL-21, 35-SPELL-26: protection from evil keeps off a summoned fiend until it is attacked", () => {
    const claw = { ...SWORD, name: "Claw", tags: ["natural"] };
    const traits = [
      { kind: "condition", id: "summoned" },
      { kind: "aligned", pole: "evil" },
    ];
    const board = duel(game, 5, ["protectionFromEvil"], { features: [claw], traits });
    board.use("protectionFromEvil", SELF);
    board.use("claw", FOE);
    expect(board.damage("user")).toBe(0);
    board.use(blow(1));
    expect([11, 12].map((attack) => board.use("claw", { ...FOE, dice: { attack } }).outcome?.hit)).toEqual([
      false,
      true,
    ]);
  });

  it("35-SPELL-22: protection from evil stills a domination while it lasts", () => {
    const board = duel(game, 5, ["protectionFromEvil"], caster(game, 9, ["dominatePerson"], { alignment: "LE" }));
    board.use("dominatePerson", FOE);
    board.use("protectionFromEvil", { ...SELF, dice: { save: 20 } });
    expect(board.has("dominated", "user")).toBe(false);
    board.wait(301);
    expect(board.has("dominated", "user")).toBe(true);
  });

  it("35-SPELL-27: spell turning sends back 1d4+6 levels", () => {
    const board = duel(game, 13, ["spellTurning"], caster(game, 1, ["magicMissile"]));
    board.use("spellTurning");
    for (let count = 0; count < 9; count++) board.use("magicMissile", FOE);
    expect([board.damage(), board.damage("user")]).toEqual([8 * 3, 3]);
  });

  it("shares the wounds of shield other with its caster", () => {
    const board = duel(game, 3, ["shieldOther"]);
    board.use("shieldOther");
    board.use(blast(20, "fire"));
    expect([board.damage(), board.damage("user")]).toEqual([10, 10]);
  });
});
