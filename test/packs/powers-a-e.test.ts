import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { type ProfileInput, parseFeature } from "../../src/rules/engine/feature.ts";
import { english } from "../../src/rules/engine/message.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { bench, psion } from "./bench.ts";
import { creature, ITEMS } from "./support.ts";

const foe = (profile: ProfileInput = {}, id = "target") => creature(id, { hitDice: 3, hitPoints: 300, ...profile });
const facing = (key: string, profile?: ProfileInput) => bench(psion(20, ...key.split(" ")), foe(profile));
const blow = (amount: number) => ({ attack: { total: 30 }, effects: [{ kind: "damage", amount, type: "slashing" }] });
const AT_USER = { by: "target", on: ["user"] };

// The manifester is level 20 with a key modifier of +5. A d6 shows 3, a d10 5, and saves fail.
describe("damage", () => {
  it.each([
    ["balefulTeleport", undefined, { damage: 4 }, 13 * 3, 22, 75],
    ["breathOfTheBlackDragon", undefined, { damage: 3 }, 14 * 3, 21, 75],
    ["concussionBlast", "lethal", { damage: 3 }, 4 * 3, undefined, 300],
    ["crystalShard", undefined, { damage: 9 }, 10 * 3, undefined, 75],
    ["disintegratePsionic", undefined, { damage: 2 }, 26 * 3, 21, 300],
    ["dissipatingTouch", undefined, { damage: 4 }, 5 * 3, undefined, 5],
    ["dissolvingTouch", undefined, { damage: 2 }, 6 * 3, undefined, 5],
    ["energyBall", "fire", { damage: 5 }, 12 * 4, 21, 1200],
    ["energyBolt", "sonic", { damage: 2 }, 7 * 2, 19, 120],
    ["energyBurst", "electricity", { damage: 4 }, 9 * 3, 22, undefined],
    ["energyCone", "cold", { damage: 1 }, 6 * 4, 18, 60],
    ["energyMissile", "fire", { damage: 3 }, 6 * 4, 20, 300],
    ["energyRay", "sonic", { damage: 4 }, 5 * 2, undefined, 75],
    ["energyWave", "cold", { damage: 7 }, 20 * 4, 25, 120],
    ["exhalationOfTheBlackDragon", undefined, { damage: 3 }, 6 * 3, undefined, 75],
  ])("%s %s %o deals %i", (key, variant, augments, damage, dc, range) => {
    const table = facing(key);
    expect(table.use(key, { variant, augments })).toMatchObject({ dc, range });
    expect(table.damage("target")).toBe(damage);
  });

  it("baleful teleport beats resistance 32 on a 10 only with four more dice", () => {
    const dealt = [3, 4].map((damage) => {
      const table = facing("balefulTeleport", { traits: [{ kind: "spellResistance", amount: 32 } as never] });
      table.use("balefulTeleport", { augments: { damage }, dice: { resistance: 10 } });
      return table.damage("target");
    });
    expect(dealt).toEqual([0, 39]);
  });

  it("disintegrate deals 5d6 on a save, and destroys at 0 hit points", () => {
    const table = facing("disintegratePsionic", { hitPoints: 15 });
    table.use("disintegratePsionic", { augments: { damage: 5 }, dice: { save: 20 } });
    expect([table.damage("target"), table.has("target", "dead")]).toEqual([15, true]);
  });

  it("assimilate gives half the damage from a survivor, and all of it with +4 from the absorbed", () => {
    const gains = [300, 55].map((hitPoints) => {
      const table = facing("assimilate", { hitPoints });
      table.use("assimilate");
      return [table.figures("user").hp.temp, table.total("user", "str")];
    });
    expect(gains).toEqual([
      [30, 10],
      [60, 14],
    ]);
  });

  it("crisis of life kills up to 11 HD and one more a point, else deals 7d6", () => {
    const ends = [1, 2].map((hitDice) => {
      const table = facing("crisisOfLife", { hitDice: 13 });
      table.use("crisisOfLife", { augments: { hitDice } });
      return [table.damage("target"), table.has("target", "dead")];
    });
    expect(ends).toEqual([
      [21, false],
      [0, true],
    ]);
  });

  it("energy current halves on the second target, and goes on for free", () => {
    const table = bench(psion(20, "energyCurrent"), foe(), foe({}, "other"));
    const deed = { variant: "fire", on: ["target", "other"] };
    expect(table.use("energyCurrent", { ...deed, augments: { damage: 2 } }).dc).toBe(21);
    const points = table.points("user");
    expect(table.use("energyCurrent", { ...deed, action: "arc" }).dc).toBe(21);
    expect([table.damage("target"), table.damage("other"), table.points("user")]).toEqual([88, 44, points]);
  });

  it("energy push drives back 5 feet and 5 more for every 5 damage, or into what stands behind", () => {
    const deed = { variant: "fire", augments: { damage: 1 } };
    const open = facing("energyPush");
    open.use("energyPush", deed);
    expect([open.damage("target"), open.places.get("target")!.x]).toEqual([12, 5 + 15]);
    const blocked = bench(psion(20, "energyPush"), foe(), foe({}, "other"));
    blocked.use("energyPush", deed);
    expect([blocked.damage("target"), blocked.places.get("target")!.x]).toEqual([12 + 9, 5]);
  });

  it("energy stun stuns on a second failed save at the same DC", () => {
    const stunned = [11, 12].map((will) => {
      const table = facing("energyStun", { saves: { will } });
      expect(table.use("energyStun", { variant: "fire", augments: { damage: 5 }, dice: { save: 10 } }).dc).toBe(22);
      return table.has("target", "stunned");
    });
    expect(stunned).toEqual([true, false]);
  });

  it("crossing an energy wall deals 2d6 and 1 a level", () => {
    const table = facing("energyWall");
    table.use("energyWall", { variant: "fire" });
    expect(table.use("energyWall", { action: "cross", variant: "fire" }).dc).toBe(18);
    expect(table.damage("target")).toBe(6 + 2 + 20);
  });
});

describe("weapons", () => {
  it.each([
    [{}, 4],
    [{ size: 2 }, 8],
    [{ size: 3 }, 12],
    [{ size: 3, keener: 3 }, 30],
  ])("a Medium creature's claws of the beast with %o deal at most %i", (augments, most) => {
    const table = facing("clawsOfTheBeast");
    table.use("clawsOfTheBeast", { augments });
    const { resolution } = table.use("clawsOfTheBeast", { action: "claw" });
    const dice = resolution.reasons.find(({ message }) => message.key === "Reason.damageRoll")!.roll!.dice;
    expect(dice.reduce((total, { sides }) => total + sides, 0)).toBe(most);
  });

  it("a duodimensional claw threatens on 19, and claw of energy adds 1d6 and 1d10 to the critical", () => {
    const table = facing("clawsOfTheBeast duodimensionalClaw clawOfEnergy");
    for (const key of ["clawsOfTheBeast", "duodimensionalClaw", "clawOfEnergy"]) table.use(key);
    table.use("clawsOfTheBeast", { action: "claw", dice: { confirm: 19 } });
    expect(table.damage("target")).toBe(2 * 2 + 3 + 5);
  });

  it("dissolving weapon waits for one hit", () => {
    const table = facing("dissolvingWeapon");
    table.use("dissolvingWeapon", { augments: { damage: 2 } });
    for (const attack of [1, 15, 15]) table.use(blow(1), { dice: { attack } });
    expect(table.damage("target")).toBe(2 + 6 * 3);
  });
});

describe("bonuses", () => {
  it.each([
    ["animalAffinity", { dex: 1 }, { str: 4, dex: 4, con: 0 }, 1200],
    ["burst", {}, { speed: 10 }, 6],
    ["chameleon", {}, { "skill.hide": 10 }, 12_000],
    ["compression", { size: 1 }, { str: -4, dex: 4, ac: 4 }, 120],
    ["elfsight", {}, { "skill.spot": 2, "skill.search": 2 }, 72_000],
    ["emptyMind", { bonus: 3 }, { "save.will": 5 }, 6],
    ["expansion", { longer: 1 }, { str: 2, dex: -2, ac: -2 }, 1200],
  ])("%s with %o changes %o", (key, augments, changes, seconds) => {
    const [plain, table] = [facing(key), facing(key)];
    table.use(key, { augments });
    const moved = Object.keys(changes).map((name) => [name, table.total("user", name) - plain.total("user", name)]);
    expect([Object.fromEntries(moved), table.lasts("user", key)]).toEqual([changes, seconds]);
  });

  it.each([
    [8, 10],
    [9, 20],
    [12, 20],
    [13, 30],
  ])("energy adaptation at level %i resists %i", (level, amount) => {
    const table = bench(psion(level, "energyAdaptation"), foe());
    table.use("energyAdaptation");
    table.use({ nature: "su", effects: [{ kind: "damage", amount: 40, type: "acid" }] }, AT_USER);
    expect(table.damage("user")).toBe(40 - amount);
  });

  it("evade burst serves for one Reflex save", () => {
    const table = facing("evadeBurst");
    const effects = [{ kind: "damage", amount: 20, type: "fire" }];
    const blast = { nature: "su", save: { type: "ref", dc: 40, onSuccess: "half" }, effects };
    table.use("evadeBurst", { augments: { improved: 1 } });
    table.use(blast, AT_USER);
    table.use(blast, AT_USER);
    expect(table.damage("user")).toBe(10 + 20);
  });

  it("dispelling buffer adds 5 to the DC", () => {
    const survives = [15, 16].map((dispel) => {
      const table = facing("dispellingBuffer");
      table.use("dispellingBuffer", { on: ["user"] });
      table.use({ nature: "sp", effects: [{ kind: "dispel", bonus: 20 }] }, { ...AT_USER, dice: { dispel } });
      return table.lasts("user", "dispellingBuffer") !== undefined;
    });
    expect(survives).toEqual([true, false]);
  });
});

describe("shared pain (PSI-BACK-1)", () => {
  it("empathic feedback returns the lesser of the wound and its limit, past regeneration", () => {
    const table = facing("empathicFeedback", { traits: [{ kind: "regeneration", amount: 5 } as never] });
    table.use("empathicFeedback", { augments: { limit: 3 } });
    for (const amount of [20, 2]) table.use(blow(amount), AT_USER);
    expect(table.damage("target")).toBe(8 + 2);
  });

  it("empathic transfer costs half of what it heals", () => {
    const table = facing("empathicTransfer");
    table.use(blow(45));
    table.use("empathicTransfer", { augments: { healing: 2 } });
    expect([table.damage("target"), table.damage("user")]).toEqual([15, 15]);
  });

  it.each([
    [100, 70],
    [30, 30],
  ])("hostile transfer of up to 70 moves, of %i damage, %i", (wound, moved) => {
    const table = facing("empathicTransferHostile");
    table.use(blow(wound), AT_USER);
    table.use("empathicTransferHostile", { augments: { damage: 2 } });
    expect([table.damage("target"), table.damage("user")]).toEqual([moved, wound - moved]);
  });
});

describe("who is affected", () => {
  it.each([
    ["brainLock", { beasts: 1 }, { type: "giant" }, "dazed", true],
    ["brainLock", {}, { type: "giant" }, "dazed", false],
    ["charmPsionic", { beasts: 1 }, { type: "dragon" }, "charmed", false],
    ["charmPsionic", { monsters: 1 }, { type: "dragon" }, "charmed", true],
    ["dominatePsionic", { monsters: 1 }, { type: "fey" }, "dominated", true],
    ["dazePsionic", { hitDice: 2 }, { hitDice: 6 }, "dazed", true],
    ["dazePsionic", { hitDice: 2 }, { hitDice: 7 }, "dazed", false],
    ["entanglingEctoplasm", { size: 1 }, { size: "large" }, "entangled", true],
    ["entanglingEctoplasm", { size: 1 }, { size: "huge" }, "entangled", false],
    ["banishmentPsionic", {}, { hitDice: 40, subtypes: ["extraplanar"] }, "dismissed", true],
    ["banishmentPsionic", {}, { hitDice: 41, subtypes: ["extraplanar"] }, "dismissed", false],
  ])("%s with %o on %o: %s is %s", (key, augments, profile, condition, lands) => {
    const table = facing(key, profile as ProfileInput);
    table.use(key, { augments });
    expect(table.has("target", condition)).toBe(lands);
  });

  it("disable takes the weakest first, and a wound breaks it", () => {
    const table = bench(psion(20, "disable"), foe({ hitDice: 5 }), foe({ hitDice: 2 }, "other"));
    expect(table.use("disable", { on: ["target", "other"], augments: { range: 1 } })).toMatchObject({
      dc: 17,
      range: 25,
    });
    expect([table.has("target", "disabled"), table.has("other", "disabled")]).toEqual([false, true]);
    table.use(blow(1), { on: ["other"] });
    expect(table.has("other", "disabled")).toBe(false);
  });

  it("cloud mind hides its user alone, even from blindsight, until an attack or a new save", () => {
    const traits = [{ kind: "sense", sense: "blindsight" } as never];
    const table = bench(psion(20, "cloudMind"), foe({ traits }), foe({}, "other"));
    table.use("cloudMind");
    expect([table.sees("target", "user"), table.sees("target", "other"), table.sees("other", "user")]).toEqual([
      false,
      true,
      true,
    ]);
    table.use(blow(1), { dice: { attack: 1 } });
    expect(table.sees("target", "user")).toBe(true);
    table.use("cloudMind");
    table.use("cloudMind", { action: "doubt" });
    expect(table.sees("target", "user")).toBe(false);
    table.use("cloudMind", { action: "doubt", dice: { save: 20 } });
    expect(table.sees("target", "user")).toBe(true);
  });

  it("crystallize yields only to a manifester of higher level", () => {
    const stays = [11, 12].map((casterLevel) => {
      const table = bench(psion(11, "crystallize"), foe(), foe({}, "other"));
      table.use("crystallize");
      table.use({ nature: "sp", casterLevel, effects: [{ kind: "dispel" }] }, { by: "other", dice: { dispel: 20 } });
      return table.has("target", "petrified");
    });
    expect(stays).toEqual([true, false]);
  });

  it("decerebrate kills in 1d4 days", () => {
    const states = [2, 3].map((days) => {
      const table = facing("decerebrate");
      expect(table.use("decerebrate")).toMatchObject({ dc: 22, range: 125 });
      expect(table.has("target", "helpless")).toBe(true);
      table.wait(days * 86_400, 3);
      return table.has("target", "dead");
    });
    expect(states).toEqual([false, true]);
  });

  it("dimension swap trades places, unless one is anchored", () => {
    const table = facing("dimensionSwap dimensionalAnchorPsionic");
    for (const key of ["dimensionSwap", "dimensionalAnchorPsionic", "dimensionSwap"]) table.use(key);
    expect([table.places.get("user")!.x, table.places.get("target")!.x]).toEqual([5, 0]);
  });

  it.each([
    [0, 20, 1, 3],
    [0, 1, 5, 3],
    [1, 1, 0, 0],
  ])(
    "under catapsi (PSI-BACK-2), %i more points and a save of %i spend %i at level 5",
    (damage, save, spent, dealt) => {
      const table = bench(psion(20, "catapsi"), { ...psion(5, "crystalShard"), id: "target" });
      table.use("catapsi");
      const before = table.points("target");
      table.use("crystalShard", { ...AT_USER, augments: { damage }, dice: { save } });
      expect([before - table.points("target"), table.damage("user")]).toEqual([spent, dealt]);
    },
  );
});

const REFERENCE = "../shared/reference/dnd35/en/psionic-powers.jsonl";

describe.skipIf(!existsSync(REFERENCE))("the 3.5 SRD's text", () => {
  const squeeze = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

  it("gives each entry's lists, levels, discipline, save, resistance and range", () => {
    const rows = readFileSync(REFERENCE, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line) as Record<string, string>);
    const powers = ITEMS.filter(({ type }) => type === "power").map((item) =>
      parseFeature(dnd35.catalogue, featureInputOf(item)),
    );
    const own = rows.filter(({ name }) => /^[A-E]/.test(name!));
    expect(own).toHaveLength(126);
    for (const row of own) {
      // A greater or mass power lists only what differs from the plain one.
      const plain = rows.find(({ name }) => name === row.name!.replace(/, (Mass|Greater|Specified)$/, ""));
      const { name = "", level = "", discipline = "", range = "", ...text } = { ...plain, ...row };
      const action = powers.find((power) => squeeze(english(power.name)) === squeeze(name))!.actions[0]!;
      const lists = action.lists!.map((each) => squeeze(`${each.list}${each.level}`));
      expect(lists, name).toEqual(level.split(",").map(squeeze));
      expect(action.school, name).toBe(discipline.split(" ")[0]!.toLowerCase().replace("kinetic", "kinesis"));
      expect(action.save?.type, name).toBe(/^(will|fort|ref)/.exec(squeeze(text.saving_throw ?? ""))?.[0]);
      expect(action.resistible, name).toBe(text.power_resistance?.startsWith("Yes") ?? false);
      // An area around the manifester is written as personal, with the range as its radius.
      const zone = action.effects.find(({ kind }) => kind === "zone") as { feet?: string } | undefined;
      const radius = action.range.type === "personal" ? (action.area?.feet ?? zone?.feet) : undefined;
      const feet = radius === undefined ? action.range.feet : parseInt(String(radius));
      const words: Record<string, string> = { reach: "touch", unlimited: "seetext" };
      const shown = feet === undefined ? (words[action.range.type] ?? action.range.type) : `${feet}ft`;
      expect(squeeze(range), name).toMatch(new RegExp(`^(personalor)?${shown}`));
    }
  });
});
