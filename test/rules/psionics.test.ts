import { describe, expect, test } from "vitest";
import { knowledgeOf } from "../../src/rules/psionics/learning.ts";
import { manifestersOf, powerPoints } from "../../src/rules/psionics/manifesting.ts";
import { planUse } from "../../src/rules/engine/use.ts";
import { importStatBlock } from "../../src/statblock/index.ts";
import { creature, entry, figures, levels, play } from "../packs/support.ts";
import { fight } from "../support/fight.ts";

const power = (name, level, action = {}, rest = {}) => ({
  name,
  type: "power" as const,
  level,
  actions: [{ nature: "power" as const, ...action }],
  ...rest,
});
const psion = (level, ...features) =>
  creature(
    "psion",
    { abilities: { int: 18, wis: 14 }, levels: levels("psion", level) },
    entry("class.psion"),
    ...features,
  );
const TARGET = creature("target", { hitDice: 3, hitPoints: 400 });
const levelled = power("Levelled", 1, { effects: [{ kind: "damage", amount: "@casterLevel", type: "untyped" }] });
const ability = (...traits) => ({ name: `Gift ${traits.length}`, type: "ability" as const, traits });
const MANIFESTER = { pp: 30, manifesterLevel: 9, abilities: { int: 18 } };

describe("the reserve", () => {
  test("PSI-PP-1, 35-PSI-3: classes, key scores and feats share it, and each class keeps its level", () => {
    const warrior = { kind: "manifesting", classId: "warrior", ability: "wis", innateLevel: 3, points: [0, 1, 3] };
    const user = psion(7, ability(warrior, { kind: "modifier", to: "powerPoints", value: 2 }), {
      ...levelled,
      classId: "warrior",
    });
    expect(powerPoints(figures(user)).max).toBe(46 + 14 + 3 + 3 + 2);
    expect(play(user, "levelled", TARGET).lost).toBe(3);
  });

  test("35-PSI-2: class levels add to an innate level, and the points are counted once", () => {
    const user = psion(5, ability({ kind: "manifesting", classId: "psion", ability: "int", innateLevel: 9 }), levelled);
    expect(powerPoints(figures(user)).max).toBe(170 + 28);
    expect(play(user, "levelled", TARGET).lost).toBe(14);
  });
});

test("PSI-ML-2: a class's table sets a power's least manifester level", () => {
  const slow = {
    kind: "manifesting",
    classId: "slow",
    ability: "wis",
    innateLevel: 5,
    points: [20],
    topLevel: [1, 1, 1, 2],
  };
  const user = creature("user", { abilities: { wis: 14 } }, ability(slow), power("Second", 2));
  const at = (casterLevel) => play(user, "second", TARGET, { choices: { casterLevel } }).resolution;
  expect([at(3).refusal?.rule, at(4).status]).toEqual(["PSI-ML-2", "done"]);
});

test("PSI-COST-5: XP is paid even on a failure, and may not cost a level", () => {
  const wish = power("Wish", 1, { xp: 300 });
  const withXp = (xp) => ({ ...psion(3, wish), tally: { xp } });
  const failing = { choices: { defensively: true }, dice: { concentration: 1 } };
  expect(play(withXp(3300), "wish", TARGET, failing).user.tally.xp).toBe(3000);
  expect(play(withXp(3299), "wish", TARGET).resolution.refusal?.rule).toBe("PSI-COST-5");
});

test("PSI-LRN-1: powers known are held against the class's number, top level and lists", () => {
  const foreign = power("Foreign", 1, { lists: [{ list: "seer", level: 1 }] });
  const powers = [power("One", 1), power("Two", 1), power("High", 2), foreign];
  const known = (...more) => {
    const of = figures(psion(1, ...powers, ...more));
    const { count, limit, tooHigh, unlisted } = knowledgeOf(of, manifestersOf(of)[0]!.trait);
    return [count, limit, tooHigh.map(({ key }) => key), unlisted.map(({ key }) => key)];
  };
  expect(known()).toEqual([4, 3, ["high"], ["foreign"]]);
  expect(known(ability({ kind: "modifier", to: "powersKnown", value: 1 }))).toEqual([4, 4, ["high"], []]);
});

describe("on the card", () => {
  const act = (table, feature, on, choices = {}) => ({
    kind: "use" as const,
    by: "psion",
    on,
    feature: table.featureId("psion", feature),
    choices,
  });

  test("PSI-SAVE-6: a natural 1 offers to expose one of the four likeliest items", async () => {
    const burn = power("Burn", 1, { save: { type: "ref" }, effects: [{ kind: "damage", amount: 5, type: "fire" }] });
    const gear = (name, fields) => ({ name, type: "gear", ...fields });
    const features = [
      gear("Rope", {}),
      gear("Ring", { tags: ["jewelry"], nature: "su" }),
      gear("Plain cloak", { tags: ["cloak"] }),
      { name: "Dagger", type: "weapon", active: false },
      { name: "Sword", type: "weapon", enhancement: 4 },
      { name: "Mail", type: "armor" },
    ];
    const table = fight({ psion: { ...MANIFESTER, features: [burn] }, knight: { features } });
    expect((await table.play(act(table, "burn", ["knight"]), { dice: { "knight.save": 2 } })).offers).toBeUndefined();
    const { offers } = await table.play(act(table, "burn", ["knight"]), { dice: { "knight.save": 1 } });
    const expose = async (item, save) =>
      (await table.play(offers![0]!.intent, { dice: { "knight.item": item, "knight.save": save } })).lines.join(" ");
    expect(await expose(4, 14)).toMatch(/Ring is exposed.*success/);
    expect(await expose(2, 7)).toMatch(/Sword is exposed.*success/);
    expect(await expose(1, 14)).toContain("Mail suffers");
  });

  test("PSI-SAVE-7: who saves feels it, and the user senses that only of a targeted power", async () => {
    const mental = { descriptors: ["mindAffecting"], save: { type: "will" } };
    const features = [power("Probe", 1, mental), power("Wave", 1, { ...mental, area: { shape: "burst", feet: 20 } })];
    const table = fight({ psion: { ...MANIFESTER, features }, orc: { at: [10, 0] } });
    const told = async (feature, save) => {
      const { reasons } = await table.play(act(table, feature, ["orc"]), { dice: { "orc.save": save } });
      return reasons.filter(({ rule }) => rule === "PSI-SAVE-7").map(({ secret }) => secret?.of);
    };
    expect([await told("probe", 20), await told("probe", 2), await told("wave", 20)]).toEqual([
      ["orc", "psion"],
      [],
      ["orc"],
    ]);
  });

  test("PSI-TIME-1, PSI-TIME-3, PSI-FOC-1: a power and gaining focus provoke; a swift power and a dorje do not", async () => {
    const sword = { name: "Sword", type: "weapon", actions: [{ attack: {}, range: { type: "reach" } }] };
    const features = [
      power("Plain", 1),
      power("Swift", 1, { activation: "swift" }),
      power("Rod", 1, {}, { traits: [{ kind: "storedPower", item: "dorje" }] }),
    ];
    const provokes = async (feature) => {
      const table = fight({
        psion: { ...MANIFESTER, side: "friendly", features },
        orc: { side: "hostile", at: [5, 0], features: [sword] },
      });
      const { status, question } = await table.play(act(table, feature, ["orc"]), {
        combat: { turnOf: "psion", fighters: null },
      });
      return question?.type === "choice" ? question.to : status;
    };
    expect(await Promise.all(["plain", "gainFocus", "swift", "rod"].map(provokes))).toEqual([
      "orc",
      "orc",
      "done",
      "done",
    ]);
  });

  test("PSI-DISP-2: displays show unless the check hides them", async () => {
    const table = fight({ psion: { ...MANIFESTER, features: [power("Hum", 1, { displays: ["auditory"] })] } });
    const shows = async (die) =>
      (
        await table.play(act(table, "hum", ["psion"], { hideDisplays: true }), { dice: { "psion.concentration": die } })
      ).lines.includes("Displays: auditory.");
    expect([await shows(15), await shows(16)]).toEqual([true, false]);
  });

  test("PSI-FOC-2: widening, quickening, splitting and burrowing", async () => {
    const feats = ["widen", "quicken", "splitRay", "burrowing", "opportunity"].map((change) => ({
      name: change,
      key: change,
      type: "feat",
      traits: [{ kind: "metapsionic", change }],
    }));
    const hurts = { effects: [{ kind: "damage", amount: 5, type: "fire" }] };
    const features = [
      ...feats,
      power("Ball", 1, { area: { shape: "burst", feet: 20 } }),
      power("Ray", 1, { attack: { ranged: true, touch: true }, ...hurts }),
      power("Jab", 1, hurts),
      power("Tap", 1, { range: { type: "reach" } }),
    ];
    const creatures = {
      psion: { ...MANIFESTER, features, conditions: ["psionicFocus"] },
      near: { at: [0, 20] },
      far: { at: [0, 60] },
      walled: { at: [20, 0] },
    };
    const fresh = () =>
      fight(creatures, {
        walls: [
          [
            [10, -50],
            [10, 100],
          ],
        ],
      });
    const table = fresh();
    const planned = (feature, boost) => planUse(table.run(), act(table, feature, [], { boost })).action;
    expect(planned("ball", "widen").area?.feet).toBe("2*(20)");
    expect([planned("ball", "quicken").activation, planned("tap", "opportunity").activation]).toEqual([
      "swift",
      "immediate",
    ]);
    expect((await table.play(act(table, "ray", ["near", "far"], { boost: "splitRay" }))).refusal?.rule).toBe(
      "PSI-FOC-2",
    );
    expect((await table.play(act(table, "jab", ["walled"]))).status).toBe("refused");
    const hpAfter = async (die) => {
      const each = fresh();
      // A wall of force: the target must still be seen.
      each.snapshot().scene.walls[0]!.opaque = false;
      await each.play(act(each, "jab", ["walled"], { boost: "burrowing", barrier: 9 }), {
        dice: { "psion.check": die },
      });
      return each.figures("walled").hp.value;
    };
    expect([await hpAfter(14), await hpAfter(15)]).toEqual([50, 45]);
  });
});

describe("a pasted stat block", () => {
  const read = (prose) =>
    importStatBlock(
      `Mind Leech\nSmall Aberration\nHit Dice: 4d8 (18 hp)\nArmor Class: 12 (+1 size, +1 Dex), touch 12, flat-footed 11\nBase Attack/Grapple: +3/-1\nAttack: Bite +4 melee (1d4)\nSaves: Fort +1, Ref +2, Will +4\nAbilities: Str 10, Dex 12, Con 10, Int 15, Wis 10, Cha 14\nChallenge Rating: 3\n${prose}`,
    ).creature;
  const abilitiesOf = (prose) =>
    read(prose)
      .features.filter(({ type }) => type === "power")
      .map(({ key, traits }) => [key, traits[0]]);

  test("gives each psi-like ability its uses, level and DC", () => {
    expect(
      abilitiesOf(
        "Psi-Like Abilities: At will—far hand, mind thrust (ML 4th, 4d10, DC 14*); 3/ day—psionic charm (DC 13). Manifester level 6th.",
      ),
    ).toEqual([
      ["farHand", { kind: "psiLike", casterLevel: 6 }],
      ["mindThrust", { kind: "psiLike", casterLevel: 4, dc: 14 }],
      ["psionicCharm", { kind: "psiLike", casterLevel: 6, usesPerDay: 3, dc: 13 }],
    ]);
  });

  test("35-PLA-9: spell-like psionics are psi-like, and a spell so copied stays psionic", () => {
    const [[key, trait]] = abilitiesOf("Psionics (Sp): At will—fireball (DC 15). Effective caster level 6th.");
    const { resolution, lost } = play(creature("user", {}, entry(`spell.${key}`, { traits: [trait] })), key, TARGET, {
      dice: { save: 2, damage: 2 },
    });
    expect(lost).toBe(12);
    expect(resolution.labels).toContainEqual(expect.objectContaining({ key: "Nature.psiLike" }));
  });

  test("35-PSI-1: gives an innate manifester its reserve and its powers", () => {
    const leech = read(
      "Psionic Powers: It manifests powers as a 4th-level psion.\nTypical Psion Powers Known (power points 21): 1st—far hand, vigor; 2nd—ego whip (DC 14).",
    );
    expect(powerPoints(figures(leech)).max).toBe(21);
    expect(powerPoints(figures(play(leech, "egoWhip", TARGET).user)).value).toBe(18);
  });
});
