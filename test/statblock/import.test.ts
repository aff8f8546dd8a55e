import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { InputError } from "../../src/rules/engine/message.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import { importStatBlock, MAX_BLOCK_LENGTH, splitStatBlocks, summarise } from "../../src/statblock/index.ts";
import { barrowHound, MIRE_STALKER, PASTES } from "./blocks.ts";
import { featureNamed, useOnDummy } from "./play.ts";

const summaryOf = (text: string) => summarise(dnd35, importStatBlock(text).creature);
const stalker = importStatBlock(MIRE_STALKER);
const { creature } = stalker;

function refusal(text: string, ruleset?: string) {
  try {
    importStatBlock(text, { ruleset });
  } catch (error) {
    if (error instanceof InputError) return error.reason;
    throw error;
  }
  return undefined;
}

describe("figures", () => {
  it("shows the printed totals", () => {
    expect(summaryOf(MIRE_STALKER)).toEqual({
      name: "Mire Stalker",
      hp: 60,
      ac: 23,
      touch: 13,
      flatFooted: 20,
      abilities: { str: 18, dex: 15, con: 16, int: 9, wis: 12, cha: 13 },
      saves: { fort: 9, ref: 8, will: 7 },
      cr: 8,
      sr: 17,
      dr: [5],
      regeneration: 3,
      fastHealing: null,
      darkvision: 60,
      resist: { acid: 5, cold: 10, fire: 10 },
      attacks: [
        { name: "+1 cold iron greatsword", bonus: 13, dice: "3d6" },
        { name: "Claw", bonus: 11, dice: "1d6" },
        { name: "Javelin", bonus: 9, dice: "1d8" },
        { name: "Bite", bonus: 6, dice: "1d8" },
        { name: "+1 cold iron greatsword", bonus: 8, dice: "3d6" },
      ],
    });
    expect(stalker).toMatchObject({ alignment: "Always neutral evil", warnings: [] });
    expect(creature.profile).toMatchObject({
      type: "outsider",
      subtypes: ["evil", "extraplanar"],
      size: "large",
      hitDice: 8,
      baseAttack: 8,
      reach: 10,
      speeds: { land: 30, fly: 50, swim: 20 },
    });
    const figures = dnd35.derive(creature, defaultSettings(dnd35));
    const names = ["initiative", "grapple", "skill.hide", "skill.knowledgePlanes", "skill.survival"];
    expect(names.map((name) => dnd35.figure(figures, name).total)).toEqual([6, 16, 9, 4, 1]);
    expect(
      dnd35
        .figure(figures, "ac")
        .terms.flatMap(({ type }) => type ?? [])
        .sort(),
    ).toEqual(["armor", "deflection", "dodge", "natural"]);
  });

  it("follows a change of ability scores", () => {
    const weakened = { ...creature, tally: { "abilityDamage:str": 4, "abilityDamage:dex": 2, "abilityDamage:con": 2 } };
    const { hp, ac, saves, attacks } = summarise(dnd35, weakened);
    expect({ hp, ac, saves }).toEqual({ hp: 52, ac: 22, saves: { fort: 8, ref: 7, will: 7 } });
    expect(attacks.slice(0, 3).map(({ bonus }) => bonus)).toEqual([11, 9, 8]);
    // 3d6, one and a half times +2, +1, and 1d6 fire.
    expect(useOnDummy(weakened, featureNamed(weakened, "1ColdIronGreatsword")).lost).toBe(6 + 3 + 1 + 2);
  });

  it("reads short labels, and works out a touch AC that is not printed", () => {
    expect(summaryOf(barrowHound())).toMatchObject({ hp: 26, ac: 14, touch: 11, flatFooted: 13, cr: 0.3333 });
    expect(importStatBlock(barrowHound()).warnings).toEqual([{ key: "Import.touchFromParts" }]);
  });

  it("reads the run-in layout of adventures", () => {
    const text =
      "Gate Warden: CR 2; Medium humanoid (human); HD 2d10+4; hp 19; Init +1; Spd 20 ft.; AC 16, touch 11, flat-footed 15; " +
      "Base Atk +2; Grp +4; Atk halberd +5 melee (1d10+3/x3); SQ DR 1/-; AL LN; SV Fort +5, Ref +1, Will +0; " +
      "Str 15, Dex 12, Con 14, Int 10, Wis 10, Cha 8.";
    expect(summaryOf(text)).toMatchObject({
      name: "Gate Warden",
      cr: 2,
      hp: 19,
      touch: 11,
      dr: [1],
      saves: { fort: 5 },
      attacks: [{ bonus: 5, dice: "1d10" }],
    });
  });

  it("reads the layout of the later books", () => {
    const text = `Ash Crawler CR 3
NE Small aberration
Init +2; Senses darkvision 90 ft., scent; Listen +4, Spot +4
AC 16, touch 13, flat-footed 14
(+1 size, +2 Dex, +3 natural)
hp 22 (4 HD); fast healing 2; DR 5/silver
Immune fire, poison
Resist cold 5; SR 14
Fort +2, Ref +3, Will +4
Speed 30 ft. (6 squares)
Melee 2 claws +5 (1d4+1) and
bite +0 (1d6)
Ranged dart +6 (1d3+1)
Base Atk +3; Grp +0
Abilities Str 12, Dex 14, Con 12, Int 6, Wis 10, Cha 7`;
    expect(summaryOf(text)).toMatchObject({
      name: "Ash Crawler",
      cr: 3,
      hp: 22,
      flatFooted: 14,
      dr: [5],
      sr: 14,
      fastHealing: 2,
      darkvision: 90,
      resist: { cold: 5 },
    });
    expect(summaryOf(text).attacks.map(({ bonus }) => bonus)).toEqual([5, 0, 6]);
    expect(splitStatBlocks(`${text}\n${text}`)).toEqual([text, text]);
  });

  it.each(Object.keys(PASTES))("reads the same creature with %s", (paste) => {
    const pasted = importStatBlock(PASTES[paste]?.(MIRE_STALKER) ?? "");
    const rulesOf = ({ profile, features }: typeof creature) =>
      JSON.stringify([
        profile,
        features.map(({ traits, actions, automated, tags }) => [traits, actions, automated, tags]),
      ]).toLowerCase();
    expect(rulesOf(pasted.creature)).toBe(rulesOf(creature));
    expect(summarise(dnd35, pasted.creature).name.toLowerCase()).toBe("mire stalker");
  });
});

describe("attacks", () => {
  it("types each weapon", () => {
    expect(featureNamed(creature, "1ColdIronGreatsword")).toMatchObject({
      enhancement: 1,
      tags: ["coldIron", "twoHanded", "evil"],
      actions: [
        {
          attack: { bonus: 1, threat: 19, iterative: true },
          effects: [
            { amount: "3d6", type: "slashing", strength: 1.5 },
            { amount: "1d6", type: "fire" },
          ],
        },
      ],
    });
    expect(featureNamed(creature, "bite").actions[0]?.effects[0]).toMatchObject({
      type: "piercing",
      tags: ["bludgeoning", "slashing"],
      strength: 0.5,
    });
    expect(featureNamed(creature, "claw").actions[0]?.range).toEqual({ type: "reach", feet: 5 });
    expect(featureNamed(creature, "javelin").actions[0]?.range).toEqual({ type: "fixed", feet: 150, increment: 30 });
  });

  it("lets the claws of a creature with DR/magic through DR/magic, but not its javelin", () => {
    const warded = { traits: [{ kind: "damageReduction", amount: 3, bypass: [["magic"]] }] };
    const lost = (key: string) => useOnDummy(creature, featureNamed(creature, key), "main", warded).lost;
    expect([lost("claw"), lost("javelin")]).toEqual([6, 3]);
  });

  it("plays a full attack with its riders", () => {
    const { lost, target } = useOnDummy(creature, featureNamed(creature, "fullAttack"), "use2");
    expect(lost).toBe(6 + 6 + 4);
    expect(target.conditions).toContain("paralyzed");
    expect(target.creature.tally["abilityDamage:dex"]).toBe(2);
  });

  it("keeps a composite bow to its rating", () => {
    const archer = importStatBlock(barrowHound("", "Composite longbow (+1 Str bonus) +3 ranged (1d8+1/×3)")).creature;
    const lost = (str: number) => {
      const changed = { ...archer, profile: { ...archer.profile, abilities: { ...archer.profile.abilities, str } } };
      return useOnDummy(changed, featureNamed(changed, "compositeLongbow")).lost;
    };
    expect([lost(8), lost(13), lost(20)]).toEqual([1, 3, 3]);
  });
});

describe("special abilities", () => {
  const hound = (paragraph: string, attack?: string) =>
    importStatBlock(barrowHound(paragraph, attack, paragraph.split(" (")[0]));
  const use = ({ creature: user }: typeof stalker, key: string, profile = {}) =>
    useOnDummy(user, featureNamed(user, key), "main", profile);

  it("says which are left to the GM, and keeps their text", () => {
    const gulper = hound("Swallow Whole (Ex): A barrow hound can swallow a smaller foe.");
    expect(stalker.traits.filter(({ automated }) => !automated)).toEqual([]);
    expect(gulper.traits.filter(({ automated }) => !automated)).toEqual([{ text: "Swallow Whole", automated: false }]);
    expect(featureNamed(gulper.creature, "swallowWhole")).toMatchObject({
      automated: false,
      notes: expect.stringContaining("swallow a smaller foe"),
    });
    expect([featureNamed(creature, "cleave").automated, featureNamed(creature, "blindFight").automated]).toEqual([
      false,
      true,
    ]);
  });

  it.each(["an extra", "an additional"])("rends for %s 2d6+9 once both claws have hit", (words) => {
    const paragraph = `Rend (Ex): If it hits with both claws, it deals ${words} 2d6+9 points of damage.`;
    const render = hound(paragraph, "2 claws +3 melee (1d4+1)");
    expect([use(render, "claw").lost, use(render, "fullAttack").lost]).toEqual([3, 3 + 3 + 13]);
  });

  it("deals a paragraph's extra damage once, whether or not the attack line prints it", () => {
    const paragraph = "Icy Bite (Su): It deals an extra 1d6 points of cold damage every time it bites.";
    const lost = (attack: string) => use(hound(paragraph, attack), "bite").lost;
    expect(["Bite +3 melee (1d6+1 plus 1d6 cold)", "Bite +3 melee (1d6+1)"].map(lost)).toEqual([5, 5]);
  });

  it("takes from a paragraph what the line leaves out", () => {
    expect(featureNamed(creature, "regeneration").traits).toMatchObject([{ except: [["silver"], ["sonic"]] }]);
    expect(featureNamed(creature, "blindsense").traits).toMatchObject([{ feet: 40 }]);
    expect(summaryOf(barrowHound("Warded Hide (Su): A barrow hound has spell resistance 15.")).sr).toBe(15);
    expect(summaryOf(barrowHound("Damage Reduction (Su): It has damage reduction 10/silver.")).dr).toEqual([10]);
  });

  it("does not take a defence that is something else's, or holds only at times", () => {
    expect(summaryOf(barrowHound("Web (Ex): Its webs have damage reduction 5/—.")).dr).toEqual([]);
    expect(summaryOf(barrowHound("Mist (Su): While in mist it has spell resistance 15.")).sr).toBeNull();
  });

  it("breathes", () => {
    expect(featureNamed(creature, "breathWeapon").actions).toMatchObject([
      {
        nature: "su",
        area: { shape: "cone", feet: 30 },
        recharge: "1d4 rounds",
        save: { type: "ref", dc: "14+@con", onSuccess: "half" },
      },
    ]);
    expect(use(stalker, "breathWeapon").lost).toBe(8);
  });

  it("drains levels", () => {
    const drainer = hound(
      "Energy Drain (Su): Living creatures hit by its bite gain two negative levels. The DC is 14 for the Fortitude save to remove a negative level.",
    );
    const { target, user } = use(drainer, "bite");
    expect([target.conditions.has("energyDrained"), user.hp.temp, drainer.traits[0]?.automated]).toEqual([
      true,
      10,
      true,
    ]);
  });

  it("infects", () => {
    const carrier = hound(
      "Disease (Ex): Grave cough—bite, Fortitude DC 12, incubation period 1d3 days, damage 1d2 Con.",
      "Bite +3 melee (1d6+1 plus disease)",
    );
    expect(use(carrier, "bite").target.creature.running).toMatchObject([
      { name: "Grave cough", process: { kind: "disease" } },
    ]);
  });

  it("drains an ability once, where both the attack and its paragraph print it", () => {
    const paragraph =
      "Wisdom Drain (Su): Creatures hit by its bite must succeed on a DC 14 Will save or take 1d6 points of Wisdom drain.";
    expect(use(hound(paragraph, "Bite +3 melee (1d6+1 plus 1d6 Wisdom drain)"), "bite").target.scores.wis).toBe(8);
  });

  it("spares elves where the text does", () => {
    const biter = hound(
      "Paralysis (Ex): Those hit by its bite must succeed on a DC 12 Fortitude save or be paralyzed for 1d4 rounds. Elves have immunity to this paralysis.",
    );
    const paralyses = (subtypes: string[]) => use(biter, "bite", { subtypes }).target.conditions.has("paralyzed");
    expect([paralyses([]), paralyses(["elf"])]).toEqual([true, false]);
  });

  it("35-GAZE-1: a gaze works by itself, and as an attack on one target", () => {
    const gazer = hound("Stony Gaze (Su): Turn to stone permanently, range 40 ft., Fortitude DC 14 negates.");
    expect(featureNamed(gazer.creature, "stonyGaze")).toMatchObject({
      traits: [{ kind: "gaze", allies: false }],
      actions: [{ range: { type: "fixed", feet: 40 }, maxTargets: 1 }],
    });
  });

  it("gives a stench an aura, with its immunity after a save", () => {
    const reeking = hound(
      "Stench (Ex): All living creatures (except hounds) within 20 feet must succeed on a DC 13 Fortitude save or be sickened for 5 rounds. Creatures that successfully save cannot be affected by the same stench for 24 hours.",
    );
    expect(featureNamed(reeking.creature, "stench")).toMatchObject({
      traits: [
        { id: "overpoweringSmell" },
        { kind: "aura", feet: 20, affects: "enemies", save: "fort", dc: 13, immunity: "24 hours" },
      ],
      actions: [],
    });
  });

  it("petrifies with a gaze", () => {
    const gazer = hound("Stony Gaze (Su): Turn to stone permanently, range 30 ft., Fortitude DC 14 negates.");
    expect(use(gazer, "stonyGaze").target.conditions).toContain("petrified");
  });

  it("frightens by Hit Dice", () => {
    const dread = hound("Frightful Presence (Ex): 60-ft. radius, HD 7 or fewer, Will DC 14 negates.");
    const fear = (hitDice: number) =>
      ["shaken", "panicked"].filter((id) => use(dread, "frightfulPresence", { hitDice }).target.conditions.has(id));
    expect([fear(3), fear(6), fear(8)]).toEqual([["shaken", "panicked"], ["shaken"], []]);
    expect(featureNamed(dread.creature, "frightfulPresence").actions[0]?.immunity).toBe("24 hours");
  });

  it("waits for the second hit where the text asks for two", () => {
    const paragraph =
      "Stun (Ex): If it hits twice in one round, the foe must succeed on a DC 13 Fortitude save or be stunned for 1 round.";
    const stunner = hound(paragraph, "2 bites +3 melee (1d6+1 plus stun)");
    const stuns = (key: string) => use(stunner, key).target.conditions.has("stunned");
    expect([stuns("bite"), stuns("fullAttack")]).toEqual([false, true]);
  });

  it("does not call automated what it applies in part", () => {
    const partly = hound(
      "Poison (Ex): Injury, Fortitude DC 12, initial and secondary damage 1d4 Str. Dwarves take a –2 penalty on the save.",
      "Bite +3 melee (1d6+1 plus poison)",
    );
    expect([use(partly, "bite").target.scores.str, partly.traits[0]?.automated]).toEqual([8, false]);
  });
});

describe("several blocks", () => {
  it("splits them where each name stands", () => {
    const blocks = [MIRE_STALKER, barrowHound().trim(), MIRE_STALKER];
    expect(splitStatBlocks(blocks.join("\n"))).toEqual(blocks);
    expect(importStatBlock(blocks.join("\n\n")).warnings).toEqual([{ key: "Import.several", params: { count: 3 } }]);
  });

  it("splits a table by column", () => {
    const scores = "Str 10, Dex 10, Con 10, Int 2, Wis 10, Cha 10";
    const table = `\tPup\tDam\n\tSmall Animal\tLarge Animal\nHit Dice:\t1d8 (4 hp)\t4d8 (18 hp)\nArmor Class:\t11\t12\nAbilities:\t${scores}\t${scores}`;
    expect(splitStatBlocks(table).map(summaryOf)).toMatchObject([
      { name: "Pup", hp: 4, ac: 11 },
      { name: "Dam", hp: 18, ac: 12 },
    ]);
  });
});

describe("bad input", () => {
  it.each([
    [" \n", "Import.empty"],
    ["Once upon a time.", "Import.noStatBlock"],
    [MIRE_STALKER.replace(/^Armor.*/m, ""), "Import.missingLines"],
    [MIRE_STALKER.replace("Wis 12, ", ""), "Import.noScore"],
    [MIRE_STALKER.replace("8d8", "99999999d8"), "Import.badLine"],
    [MIRE_STALKER.replace("Cleave", "Cleave, ".repeat(300)), "Import.tooManyEntries"],
    ["x".repeat(MAX_BLOCK_LENGTH + 1), "Import.tooLong"],
  ])("names the cause (%#)", (text, key) => {
    expect(refusal(text)?.key).toBe(key);
  });

  it("takes the caller's word for the rule set", () => {
    expect(refusal(`${MIRE_STALKER}\nCMB +13`, "dnd35")).toBeUndefined();
    expect(refusal(MIRE_STALKER, "chess")?.key).toBe("Error.unknownRuleSet");
  });

  it("reads a damaged block or refuses it, and never crashes", () => {
    const scrap = fc.oneof(
      fc.string({ maxLength: 4 }),
      fc.constantFrom("(", ")", "\n", "0", "9999", " or ", "/", "d", "constructor"),
    );
    const edits = fc.array(fc.tuple(fc.nat(MIRE_STALKER.length), fc.nat(30), scrap), { maxLength: 6 });
    fc.assert(
      fc.property(edits, (all) => {
        const text = all.reduce(
          (block, [at, cut, added]) => block.slice(0, at) + added + block.slice(at + cut),
          MIRE_STALKER,
        );
        if (!refusal(text)) expect(summaryOf(text).hp).toBeGreaterThan(0);
      }),
      { numRuns: 60 },
    );
  });
});
