import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { applyToCreature, isCreatureChange } from "../../src/rules/engine/changes.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { type FeatureInput, parseFeature, type ProfileInput } from "../../src/rules/engine/feature.ts";
import type { Choices } from "../../src/rules/engine/intent.ts";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import type { Zone } from "../../src/rules/engine/snapshot.ts";
import { creature, entry, figures, ITEMS, levels, pools, total } from "./support.ts";

const SUBJECT = { hitDice: 10, hitPoints: 200, speeds: { land: 30 } };

/** Manifester level 17, Intelligence +5, base attack +8, 68 hit points. */
function psion(id: string, ...references: string[]) {
  const profile = { abilities: { int: 20 }, speeds: { land: 30 }, levels: levels("psion", 17) };
  const features = references.map((each) => entry(each.includes(".") ? each : `power.${each}`));
  return creature(id, profile, entry("class.psion"), ...features);
}

const subject = (id: string, profile: ProfileInput = {}, ...features: FeatureInput[]) =>
  creature(id, { ...SUBJECT, ...profile }, ...features);

interface Play extends Choices {
  action?: string;
  /** The creatures stand in a row, so that auras reach them. */
  placed?: boolean;
  /** By purpose. Attacks roll 15, saves 2, and other dice their highest face. */
  dice?: Record<string, number>;
}

function table(...all: Creature[]) {
  const creatures = new Map(all.map((each) => [each.id, each]));
  const of = (id: string) => creatures.get(id)!;
  const places = new Map(all.map(({ id }, n) => [id, { x: 5 * n, y: 0, space: 5, elevation: 0, side: id }]));
  const zones: Zone[] = [];
  let uses = 0;
  return {
    of,
    hp: (id: string) => figures(of(id)).hp.value,
    has: (id: string, condition: string) => figures(of(id)).conditions.has(condition),
    total: (id: string, figure: string) => total(of(id), figure),
    points: (id: string) => pools(of(id)).powerPoints!,
    seconds: (id: string) => of(id).running.find(({ ends }) => ends)?.ends?.at,
    use(by: string, key: string, on: string[] = [by], { action, dice, placed, ...choices }: Play = {}) {
      const faces: Record<string, number> = { attack: 15, confirm: 1, save: 2, ...dice };
      const scene = { light: "bright" as const, walls: [], places: placed ? places : new Map(), zones };
      const feature = of(by).features.find((each) => each.key === key)?.id ?? key;
      const resolution = resolve(
        dnd35,
        { settings: defaultSettings(dnd35), now: 0, combat: null, creatures, scene },
        { kind: "use", by, on, feature, action, choices },
        { id: `use${uses++}`, source: (asked) => asked.dice.map((sides) => faces[asked.purpose] ?? sides) },
      );
      expect(resolution.status, JSON.stringify(resolution.reasons.at(-1))).toBe("done");
      for (const change of resolution.changes.filter(isCreatureChange))
        creatures.set(change.creature, applyToCreature(of(change.creature), change));
      for (const change of resolution.changes) if (change.op === "openZone") zones.push(change.zone);
      const dc = resolution.reasons.find(({ rule }) => rule === "PSI-SAVE-2")?.against?.total;
      return { dc, ...resolution.outcomes.find((each) => each.creature === on[0]) };
    },
  };
}

describe("a power on its manifester", () => {
  it.each([
    ["forceScreen", { bonus: 2 }, 9, 17 * 60, { ac: 6, touch: 0 }],
    ["inertialArmor", { bonus: 3 }, 7, 17 * 3600, { ac: 7, touch: 0 }],
    ["mentalBarrier", { bonus: 1, duration: 2 }, 11, 18, { ac: 5, touch: 5 }],
    ["gripOfIron", { bonus: 2 }, 9, 17 * 6, { grapple: 8 }],
    ["float", {}, 1, 17 * 6, { "speed.swim": 10, "speed.land": 0 }],
    ["flyPsionic", {}, 7, 17 * 60, { "speed.fly": 60 }],
    ["overlandFlightPsionic", {}, 11, 17 * 3600, { "speed.fly": 40 }],
    ["formOfDoom", { duration: 3 }, 14, 23 * 6, { ac: 5, str: 4, "speed.land": 10, "skill.climb": 12 }],
    ["ironBodyPsionic", {}, 15, 17 * 60, { str: 6, dex: -6, "speed.land": -15, "skill.hide": -11 }],
    ["oakBody", { duration: 2 }, 15, 19 * 60, { str: 4, dex: -2, ac: 4, "skill.hide": -5 }],
    ["precognitionDefensive", { bonus: 2 }, 7, 17 * 60, { ac: 3, flatFooted: 0, "save.ref": 3 }],
  ])("%s", (key, augments, cost, seconds, changes) => {
    const before = psion("a", key);
    const t = table(before);
    t.use("a", key, ["a"], { augments });
    expect([pools(before).powerPoints! - t.points("a"), t.seconds("a")]).toEqual([cost, seconds]);
    const moved = Object.keys(changes).map((figure) => [figure, t.total("a", figure) - total(before, figure)]);
    expect(Object.fromEntries(moved)).toEqual(changes);
  });

  it("psychofeedback burns other scores for a boost", () => {
    const t = table(psion("a", "psychofeedback"));
    t.use("a", "psychofeedback", ["a"], { variant: "str", inputs: { wis: 2, cha: 3 } });
    expect(["str", "wis", "cha"].map((score) => t.total("a", score))).toEqual([15, 8, 7]);
  });

  it("moment of prescience helps one save only", () => {
    const t = table(psion("a", "momentOfPresciencePsionic"), psion("b", "mindThrust"));
    t.use("a", "momentOfPresciencePsionic");
    t.use("a", "momentOfPresciencePsionic", ["a"], { action: "spend", variant: "save" });
    expect([t.use("b", "mindThrust", ["a"]).saved, t.use("b", "mindThrust", ["a"]).saved]).toEqual([true, false]);
  });
});

describe("a power on a foe", () => {
  it.each([
    ["mindThrust", { damage: 3 }, 17, 40, 0],
    ["hailOfCrystals", { damage: 2 }, 20, 44, 22],
    ["psychicCrush", { damage: 2 }, 16, 201, 30],
  ])("%s deals its damage", (key, augments, dc, failed, saved) => {
    const t = table(psion("a", key), subject("b"), subject("c"));
    expect(t.use("a", key, ["b"], { augments }).dc).toBe(dc);
    t.use("a", key, ["c"], { augments, dice: { save: 20 } });
    expect([200 - t.hp("b"), 200 - t.hp("c")]).toEqual([failed, saved]);
  });

  it.each([
    ["psionicBlast", { duration: 2 }, 18, "stunned", 18],
    ["mentalDisruption", { dc: 2, radius: 1 }, 19, "dazed", 6],
    ["idInsinuation", { target: 1 }, 18, "confused", undefined],
    ["insanity", { target: 2 }, 24, "confused", undefined],
    ["fuseFlesh", { dc: 1 }, 22, "blinded", 17 * 6],
    ["mindwipe", { dc: 1, level: 1 }, 20, "energyDrained", 3600],
  ])("%s gives its condition", (key, augments, dc, condition, seconds) => {
    const t = table(psion("a", key), subject("b"));
    expect(t.use("a", key, ["b"], { augments }).dc).toBe(dc);
    expect([t.has("b", condition), t.seconds("b")]).toEqual([true, seconds]);
  });

  it("inflict pain gives −4, or −2 after a save", () => {
    const t = table(psion("a", "inflictPain"), subject("b"), subject("c"));
    t.use("a", "inflictPain", ["b"]);
    t.use("a", "inflictPain", ["c"], { dice: { save: 20 } });
    expect([t.total("b", "skill.spot"), t.total("c", "skill.spot")]).toEqual([-4, -2]);
  });

  it("psychic vampire drains points, or a score if there are none", () => {
    const t = table(psion("a", "psychicVampire"), psion("b"), subject("c"));
    const full = t.points("b");
    for (const id of ["b", "c"]) t.use("a", "psychicVampire", [id], { variant: "wis" });
    expect([full - t.points("b"), t.total("b", "wis"), t.total("c", "wis")]).toEqual([34, 10, 8]);
  });

  it("power leech drains again each round", () => {
    const t = table(psion("a", "powerLeech"), psion("b"));
    const full = t.points("a");
    t.use("a", "powerLeech", ["b"]);
    t.use("a", "powerLeech", ["b"], { action: "drain" });
    expect([full - t.points("a"), full - t.points("b")]).toEqual([5, 12]);
  });

  it("hail of crystals also strikes the creature that it is thrown at", () => {
    const t = table(psion("a", "hailOfCrystals"), subject("b"));
    t.use("a", "hailOfCrystals", ["b"], { variant: "creature" });
    t.use("a", "hailOfCrystals", ["b"], { action: "impact" });
    expect([200 - t.hp("b"), t.of("a").running]).toEqual([36 + 20, []]);
  });

  it("matter agitation grows hotter", () => {
    const t = table(psion("a", "matterAgitation"), subject("b"));
    for (const action of ["main", "second", "later"]) t.use("a", "matterAgitation", ["b"], { action });
    expect(t.hp("b")).toBe(200 - 1 - 4 - 6);
  });

  it("microcosm takes the weakest, up to 300 hit points", () => {
    const crowd = [31, 30, ...Array<number>(10).fill(29)].map((hitPoints, n) => subject(`c${n}`, { hitPoints }));
    const ids = crowd.map(({ id }) => id);
    const t = table(psion("a", "microcosm"), ...crowd);
    t.use("a", "microcosm", ids, { variant: "group" });
    expect(ids.filter((id) => !t.has(id, "unconscious"))).toEqual(["c0", "c1"]);
  });

  it("PSI-FATE fate link shares wounds, and a death costs two levels", () => {
    const t = table(psion("a", "fateLink", "mindThrust"), subject("b", { hitPoints: 15 }), subject("c"));
    expect(t.use("a", "fateLink", ["b", "c"], { augments: { dc: 2 } }).dc).toBe(20);
    t.use("a", "mindThrust", ["c"]);
    expect([t.hp("b"), t.hp("c")]).toEqual([5, 190]);
    t.use("a", "mindThrust", ["b"], { augments: { damage: 1 } });
    expect([t.has("b", "dead"), t.hp("c"), t.total("c", "save.will")]).toEqual([true, 170, -2]);
  });
});

describe("a ward", () => {
  const attacked = (key: string, play: Play) => {
    const t = table(psion("a", key), subject("c"), subject("d"), subject("e"), psion("b", "mindThrust"));
    const full = t.points("a");
    t.use("a", key, ["a"], { placed: true });
    t.use("b", "mindThrust", ["a"], { ...play, placed: true });
    return { lost: 68 - t.hp("a"), own: full - t.points("a"), foes: full - t.points("b") };
  };

  it("PSI-WARD mind trap takes 1d6 points and lets the power through", () => {
    expect(attacked("mindTrap", {})).toEqual({ lost: 10, own: 5, foes: 7 });
  });

  it("PSI-WARD leech field gains half the cost of a negated power", () => {
    expect(attacked("leechField", { augments: { damage: 6 }, dice: { save: 20 } }).own).toBe(9 - 3);
    expect(attacked("leechField", { augments: { damage: 1 } }).own).toBe(9);
  });

  it("personal mind blank stops telepathy", () => {
    expect(attacked("mindBlankPersonal", {}).lost).toBe(0);
  });

  it("null psionics field covers its manifester", () => {
    expect(attacked("nullPsionicsField", {}).lost).toBe(0);
  });

  it("PSI-HALF intellect fortress halves a power's damage", () => {
    expect(attacked("intellectFortress", { augments: { damage: 2 } }).lost).toBe(15);
  });

  it("PSI-HALF oak body halves cold and fears fire", () => {
    const t = table(psion("a", "oakBody"), psion("b", "energyRay"));
    t.use("a", "oakBody");
    for (const variant of ["cold", "fire"]) t.use("b", "energyRay", ["a"], { variant });
    expect(68 - t.hp("a")).toBe(3 + 10);
  });
});

describe("a power on a weapon", () => {
  const armed = (key: string, profile: ProfileInput = {}) =>
    table(psion("a", key, "weapon.longsword", "weapon.unarmedStrike"), subject("b", profile));

  it("PSI-WEAPON metaphysical weapon enhances one weapon, which counts as magic", () => {
    const t = armed("metaphysicalWeapon", { traits: [{ kind: "damageReduction", amount: 5, bypass: [["magic"]] }] });
    t.use("a", "metaphysicalWeapon", ["a"], { augments: { bonus: 2 } });
    expect(t.seconds("a")).toBe(17 * 3600);
    // A psion is not proficient with the longsword.
    expect(["longsword", "unarmedStrike"].map((key) => t.use("a", key, ["b"]).attackTotal)).toEqual([26 - 4, 23]);
    expect(200 - t.hp("b")).toBe(11);
  });

  it("keen edge makes a longsword threaten on 17", () => {
    const t = armed("keenEdgePsionic");
    t.use("a", "keenEdgePsionic");
    const criticals = [16, 17].map((attack) => t.use("a", "longsword", ["b"], { dice: { attack, confirm: 19 } }));
    expect(criticals.map(({ critical }) => critical)).toEqual([false, true]);
  });

  it("prevenom weapon poisons one hit", () => {
    const t = armed("prevenomWeapon");
    t.use("a", "prevenomWeapon", ["a"], { augments: { damage: 1 } });
    for (const save of [17, 2]) t.use("a", "longsword", ["b"], { dice: { save } });
    expect(t.total("b", "con")).toBe(6);
  });

  it("offensive prescience adds to damage", () => {
    const t = armed("prescienceOffensive");
    t.use("a", "prescienceOffensive", ["a"], { augments: { bonus: 2 } });
    t.use("a", "longsword", ["b"]);
    expect(200 - t.hp("b")).toBe(12);
  });

  it("lion's charge makes both attacks of a charge, each with its bonus", () => {
    const t = table(psion("a", "psionicLionsCharge", "weapon.lightMace"), subject("b"));
    t.use("a", "psionicLionsCharge", ["a"], { augments: { damage: 3 } });
    t.use("a", "charge", ["b"]);
    expect(200 - t.hp("b")).toBe(2 * (6 + 3));
  });
});

describe("a power that mends", () => {
  it("repair damage heals only constructs", () => {
    const t = table(
      psion("a", "psionicRepairDamage", "hailOfCrystals"),
      subject("b", { type: "construct" }),
      subject("c"),
    );
    t.use("a", "hailOfCrystals", ["b", "c"], { augments: { damage: 3 } });
    for (const id of ["b", "c"])
      t.use("a", "psionicRepairDamage", [id], { augments: { repair: 1 }, dice: { damage: 2 } });
    expect(t.hp("b") - t.hp("c")).toBe(4 * 2 + 17);
  });
});

const REFERENCE = "../shared/reference/dnd35/en/psionic-powers.jsonl";

describe.skipIf(!existsSync(REFERENCE))("every power from F to P", () => {
  const LIKE: Record<string, string> = {
    "Fabricate, Greater Psionic": "Fabricate, Psionic",
    "Mind Switch, True": "Mind Switch",
    "Mindlink, Thieving": "Mindlink",
    "Prevenom Weapon": "Prevenom",
  };
  /** These take their save and resistance from the spell that they copy. */
  const FROM_SPELL: Record<string, object> = {
    "Grease, Psionic": { saving_throw: "Reflex" },
    "Plane Shift, Psionic": { saving_throw: "Will", power_resistance: "Yes" },
  };
  const RANGES = {
    personal: /^personal|^see text/,
    reach: /^touch|^0 ft/,
    close: /^close/,
    medium: /^med/,
    long: /^long/,
  };

  it("has the reference's lists, discipline, save, resistance and range", () => {
    const rows = readFileSync(REFERENCE, "utf8").trim().split("\n");
    const all = rows.map((row) => JSON.parse(row) as Record<string, string>);
    const own = all.filter(({ name }) => /^[F-P]/.test(name!));
    expect(own).toHaveLength(97);
    for (const row of own) {
      const name = row.name!;
      const power: Record<string, string> = {
        ...all.find((each) => each.name === LIKE[name]),
        ...row,
        ...FROM_SPELL[name],
      };
      const item = ITEMS.find((each) => each.type === "power" && each.name === name)!;
      const action = parseFeature(dnd35.catalogue, entry(`power.${item.system.key}`)).actions[0]!;
      const text = (field: string) => (power[field] ?? "").toLowerCase();
      const kind = Object.entries(RANGES).find(([, words]) => words.test(text("range")))?.[0];
      const around = text("area").includes("centered on you") ? "personal" : `fixed${parseInt(text("range"))}`;
      expect({
        name,
        lists: action.lists?.map(({ list, level }) => `${list.toLowerCase()}${level}`).join(),
        school: action.school,
        save: action.save?.type,
        resistible: action.resistible,
        range: `${action.range.type}${action.range.feet ?? ""}`,
      }).toEqual({
        name,
        lists: text("level").replace(/[ /]/g, ""),
        school: text("discipline").split(" ")[0],
        save: /^(will|fort|ref)/.exec(text("saving_throw"))?.[0],
        resistible: text("power_resistance").startsWith("yes"),
        range: kind ?? around,
      });
    }
  });
});
