import { describe, expect, it } from "vitest";
import { durabilityOf } from "../../src/rules/third/manoeuvres/items.ts";
import { importStatBlock } from "../../src/statblock/index.ts";
import { creature, entry, figures, levels, play, pools } from "../packs/support.ts";
import { barrowHound } from "../statblock/blocks.ts";
import { featureNamed } from "../statblock/play.ts";
import { fight } from "../support/fight.ts";

describe("the GM's word on resistance", () => {
  it.each(["SR 30", "immunity to magic"])(
    "35-SR-8: an effect ruled indirect passes %s with no check",
    async (trait) => {
      const { play, figures } = fight({ mage: {}, golem: { traits: [trait] } });
      const improvised = { nature: "sp", resistible: true, effects: [{ kind: "damage", amount: 7, type: "fire" }] };
      const intent = { kind: "use" as const, by: "mage", on: ["golem"], improvised };
      const { reasons } = await play(intent, { dice: { "golem.resistance": 1 } });
      expect(figures("golem").hp.value).toBe(50);
      const { key } = reasons.find(({ rule }) => rule === "35-SR-8")!.ruling!;
      await play(intent, { dice: {}, overrules: [{ key, value: false }] });
      expect(figures("golem").hp.value).toBe(43);
    },
  );
});

describe("the compendia", () => {
  const member = (...features) => {
    const classes = features.filter(([, count]) => count > 0).flatMap(([key, count]) => levels(key.slice(6), count));
    return creature(
      "user",
      { abilities: { cha: 14, wis: 18 }, levels: classes },
      ...features.map(([key]) => entry(key)),
    );
  };
  const undead = (hitDice) => creature("target", { type: "undead", hitDice, hitPoints: 40 });
  const turns = (user, key, hitDice) =>
    figures(play(user, key, undead(hitDice), { action: "turn", dice: { turning: 8 } }).target).conditions.has("turned");

  it("35-CBT-TURN: a paladin turns from level 4, three levels lower, and adds to a cleric's levels", () => {
    expect(pools(member(["class.paladin", 3]))["uses:turning"]).toBeUndefined();
    expect(pools(member(["class.cleric", 1], ["feat.extraTurning", 0]))["uses:turning"]).toBe(9);
    const paladin = member(["class.paladin", 5]);
    expect([turns(paladin, "paladin", 2), turns(paladin, "paladin", 3)]).toEqual([true, false]);
    const both = member(["class.paladin", 5], ["class.cleric", 2], ["feat.improvedTurning", 0]);
    expect([turns(both, "cleric", 5), turns(both, "cleric", 6)]).toEqual([true, false]);
  });

  it.each([
    ["cure", "main", "undead", 0],
    ["cure", "undead", "undead", 9],
    ["cure", "main", "construct", 0],
    ["inflict", "main", "undead", 0],
    ["inflict", "undead", "undead", -9],
    ["inflict", "main", "construct", 0],
  ])("35-TYPE-2: %s (%s) takes from a wounded %s %i hit points", (spell, action, type, lost) => {
    const key = `${spell}LightWounds`;
    const profile = { abilities: { wis: 18 }, levels: levels("cleric", 5) };
    const cleric = creature("user", profile, entry("class.cleric"), entry(`spell.${key}`, { prepared: 1 }));
    const target = { ...creature("target", { type, hitDice: 3, hitPoints: 40 }), tally: { damage: 20 } };
    expect(play(cleric, key, target, { action, dice: { attack: 15, save: 1 } }).lost).toBe(lost);
  });

  it.each([
    ["weapon.dagger", {}, "medium", 10, 2],
    ["weapon.greataxe", {}, "large", 5, 20],
    ["weapon.heavyMace", {}, "medium", 10, 20],
    ["weapon.longbow", {}, "small", 5, 2],
    ["weapon.longsword", { enhancement: 2 }, "medium", 14, 25],
    ["armor.heavySteelShield", {}, "medium", 10, 20],
    ["armor.heavyWoodenShield", {}, "medium", 5, 15],
  ] as const)(
    "35-CBT-SUNDER: %s %o in %s hands has hardness %i and %i hp",
    (key, changes, size, hardness, hitPoints) => {
      const owner = creature("owner", { size }, entry(key, changes));
      expect(durabilityOf(figures(owner), owner.features[0]!)).toEqual({ hardness, hitPoints });
    },
  );

  it("35-CBT-TRIP: Improved Trip adds 4 and offers a free attack", async () => {
    const features = [entry("feat.improvedTrip"), entry("weapon.longsword")];
    const { play } = fight({ hero: { features }, foe: { at: [5, 0] } });
    const dice = { "foe.attack": 15, "hero.trip": 6, "foe.trip": 10 };
    const { offers } = await play({ kind: "use", by: "hero", on: ["foe"], feature: "trip" }, { dice });
    expect(offers?.[0]).toMatchObject({ to: "hero", intent: { kind: "use", on: ["foe"], action: "main" } });
  });

  it.each([
    ["disarm", "improvedDisarm"],
    ["sunder", "improvedSunder"],
    ["bullRush", "improvedBullRush"],
  ])("the feat for %s adds 4 and stops the attack of opportunity", async (feature, feat) => {
    const attempt = (feats) => {
      const sword = entry("weapon.longsword");
      const hero = { side: "friendly", features: [sword, ...feats] };
      const { play } = fight({ hero, foe: { side: "hostile", at: [5, 0], features: [sword] } });
      const purpose = feature.toLowerCase();
      const dice = { [`hero.${purpose}`]: 6, [`foe.${purpose}`]: 10, "foe.damage": 1 };
      const answers = [{ key: "hero|ask|weapon|1", value: "longsword" }];
      const combat = { turnOf: "hero", fighters: null };
      return play({ kind: "use", by: "hero", on: ["foe"], feature }, { dice, answers, combat });
    };
    expect((await attempt([])).question).toMatchObject({ type: "choice", to: "foe" });
    const { status, lines } = await attempt([entry(`feat.${feat}`)]);
    expect([status, lines.join()]).toEqual(["done", expect.stringContaining(": beats")]);
  });
});

describe("a pasted monster", () => {
  const riderOf = (paragraph: string) => {
    const { creature } = importStatBlock(barrowHound(paragraph, undefined, paragraph.split(" (")[0]));
    return featureNamed(creature, "bite").actions[0]!.effects.slice(1);
  };

  it.each([
    ["hit with its bite attack", [{ kind: "grab" }]],
    ["hit a Large or smaller opponent with its bite", [{ kind: "grab", largest: "large" }]],
    ["hit a creature of its size or smaller with its bite", [{ kind: "grab", largest: "medium" }]],
    ["hit a creature of up to two size categories larger with its bite", [{ kind: "grab", largest: "huge" }]],
    ["hit an opponent of any size with its bite", [{ kind: "grab", largest: "colossal" }]],
    ["hit with both bite attacks", [{ kind: "afterHits", hits: 2, effects: [{ kind: "grab" }] }]],
    ["hit with its tail", []],
  ])("35-CBT-GRAB: must %s", (words, expected) => {
    expect(riderOf(`Improved Grab (Ex): To use this ability, it must ${words}.`)).toEqual(expected);
  });

  it("35-CBT-TRIP: keeps its printed trip modifier", () => {
    const paragraph = "Trip (Ex): One that hits with a bite can trip its foe (+4 check modifier).";
    expect(riderOf(paragraph)).toEqual([{ kind: "trip", bonus: 3 }]);
  });
});
