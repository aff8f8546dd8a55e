import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { parseFeature } from "../../src/rules/engine/feature.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { cast, duel, foe, hero, HIT } from "./duel.ts";
import { entry, figures, ITEMS, pools, total } from "./support.ts";

const psion = (...keys: string[]) => hero("psion", 20, ...keys.map((key) => `power.${key}`));
const warrior = (key: string) => hero("psychicWarrior", 20, `power.${key}`, "weapon.longsword");
const FAILS = { save: 1 };

// Every key ability is 20 (+5) and Strength is 10. A die that is not named shows half its sides.
describe("powers from Q to Z", () => {
  it.each([
    ["recallAgony", 4, 6 * 3, 3 + 4],
    ["swarmOfCrystals", 3, 6 * 2, 3 + 3],
    ["ultrablast", 2, 15 * 3, 13 + 2],
  ])("%s with %i more points deals %i and costs %i", (key, damage, lost, cost) => {
    const user = psion(key);
    const result = cast(user, key, foe(), { choices: { augments: { damage } }, dice: FAILS });
    expect(400 - figures(result.target).hp.value).toBe(lost);
    expect(pools(user).powerPoints! - pools(result.user).powerPoints!).toBe(cost);
  });

  it("raises the DC of recall agony by 1 for two dice", () => {
    const lost = (save: number) =>
      cast(psion("recallAgony"), "recallAgony", foe(), { choices: { augments: { damage: 4 } }, dice: { save } }).lost;
    expect([lost(18), lost(19)]).toEqual([18, 9]);
  });

  it("deals 20d6 at DC 25 with a tornado blast for 20 points", () => {
    const choices = { augments: { damage: 3 } };
    const quick = { ...foe(), profile: { ...foe().profile, saves: { fort: 0, ref: 10, will: 0 } } };
    const lost = (save: number) =>
      cast(psion("tornadoBlast"), "tornadoBlast", quick, { choices, dice: { save, damage: 2 } }).lost;
    expect([lost(14), lost(15)]).toEqual([40, 20]);
  });

  it("kills with recall death, or deals 5d6", () => {
    const result = (save: number) => cast(psion("recallDeath"), "recallDeath", foe(), { dice: { save } });
    expect(figures(result(1).target).conditions).toContain("dead");
    expect(result(20).lost).toBe(15);
  });

  it("fells with stomp, for nonlethal damage", () => {
    const { target } = cast(warrior("stomp"), "stomp", foe(), { choices: { augments: { damage: 2 } }, dice: FAILS });
    expect(figures(target).conditions).toContain("prone");
    expect(figures(target).hp).toMatchObject({ value: 400, nonlethal: 6 });
  });

  it.each([
    ["thickenSkin", { bonus: 2 }, "ac", 3, 200 * 60],
    ["skate", {}, "speed.land", 15, 20 * 60],
    ["steadfastPerception", {}, "skill.search", 6, 200 * 60],
    ["ubiquitousVision", {}, "skill.spot", 4, 200 * 60],
    ["synesthete", {}, "skill.spot", 4, 200 * 60],
  ])("%s changes its user's figure, for its duration", (key, augments, figure, gain, seconds) => {
    const user = warrior(key);
    const after = cast(user, key, user, { choices: { augments } }).user;
    expect(total(after, figure) - total(user, figure)).toBe(gain);
    expect(after.running.find((each) => each.key === key)?.ends?.at).toBe(seconds);
  });

  it("gives 5 temporary hit points a point with vigor", () => {
    const { user } = cast(psion("vigor"), "vigor", foe(), { choices: { augments: { hitPoints: 3 } } });
    expect(user.running.find(({ tempHp }) => tempHp)?.tempHp).toBe(20);
  });

  it("widens touchsight by 10 feet for two points", () => {
    const { user } = cast(psion("touchsight"), "touchsight", foe(), { choices: { augments: { radius: 2 } } });
    expect(user.running.flatMap(({ traits }) => traits)).toMatchObject([{ sense: "blindsight", feet: 80 }]);
  });

  it("resists only mind-affecting powers with thought shield", () => {
    const shielded = cast(psion("thoughtShield"), "thoughtShield", foe(), {
      choices: { augments: { resistance: 12 } },
    });
    const target = { ...shielded.user, id: "target" };
    const lost = (key: string, resistance: number) =>
      cast(psion(key), key, target, { dice: { ...FAILS, ...HIT, resistance } }).lost;
    expect([lost("recallAgony", 4), lost("recallAgony", 5)]).toEqual([0, 6]);
    expect(lost("dissipatingTouch", 1)).toBe(3);
  });

  it("halves fire in a shadow body", () => {
    const target = { ...cast(psion("shadowBody"), "shadowBody", foe()).user, id: "target" };
    const choices = { variant: "fire" };
    expect(cast(psion("energyRay"), "energyRay", target, { choices, dice: HIT }).lost).toBe((3 + 1) / 2);
  });

  it("PSI-SHARE: passes half of a wound to the victim of forced share pain", () => {
    const table = duel(psion("sharePainForced"), foe(entry("weapon.greatsword")));
    table.use("user", "sharePainForced", "target", { dice: FAILS });
    table.use("target", "greatsword", "user", { dice: { ...HIT, damage: 5 } });
    expect([table.lost("user"), table.lost("target")]).toEqual([5, 5]);
  });

  it("PSI-REBOUND: turns one power back with reddopsi", () => {
    const table = duel(psion("reddopsi"), { ...psion("recallAgony"), id: "target" });
    table.use("user", "reddopsi", "user");
    table.use("target", "recallAgony", "user", { dice: FAILS });
    expect([table.lost("user"), table.lost("target")]).toEqual([0, 6]);
    table.use("target", "recallAgony", "user", { dice: FAILS });
    expect(table.lost("user")).toBe(6);
  });

  it("PSI-DRAIN: steals a point of Strength a hit, and gains 8 at most", () => {
    const table = duel(warrior("strengthOfMyEnemy"), foe());
    table.use("user", "strengthOfMyEnemy", "user");
    for (let hit = 0; hit < 9; hit++) table.use("user", "longsword", "target", { dice: HIT });
    expect([total(table.get("user"), "str"), total(table.get("target"), "str")]).toEqual([18, 1]);
  });

  it("PSI-DRAIN: heals half the weapon's die, without its bonus, with a vampiric blade", () => {
    const user = hero("psychicWarrior", 20, "power.vampiricBlade", entry("weapon.longsword", { enhancement: 4 }));
    const table = duel({ ...user, tally: { damage: 20 } }, foe());
    table.use("user", "vampiricBlade", "user");
    table.use("user", "longsword", "target", { dice: { ...HIT, damage: 8 } });
    expect([table.lost("target"), table.lost("user")]).toEqual([12, 20 - 4]);
  });

  it("adds 1d6 to a weapon of energy, and 2d10 more on a ×3 critical", () => {
    const table = duel(hero("psychicWarrior", 20, "power.weaponOfEnergy", "weapon.battleaxe"), foe());
    table.use("user", "weaponOfEnergy", "user");
    table.use("user", "battleaxe", "target", { dice: { attack: 20, confirm: 19 } });
    expect(table.lost("target")).toBe(3 * 4 + 3 + 2 * 5);
  });

  it("poisons with the first hit of a truevenom weapon", () => {
    const table = duel(warrior("truevenomWeapon"), foe());
    table.use("user", "truevenomWeapon", "user");
    for (let hit = 0; hit < 2; hit++) table.use("user", "longsword", "target", { dice: { ...HIT, save: 18 } });
    expect(total(table.get("target"), "con")).toBe(10 - 4);
  });

  it("shatters a mind blank on a check against 11 + its level", () => {
    const blank = { ...cast(psion("mindBlankPersonal"), "mindBlankPersonal", foe()).user, id: "target" };
    const left = (check: number) =>
      cast(psion("shatterMindBlank"), "shatterMindBlank", blank, { dice: { ...FAILS, check } }).target.running.length;
    expect([left(10), left(11)]).toEqual([1, 0]);
  });

  it("cures all ability damage with restoration", () => {
    const hurt = { ...psion("restorationPsionic"), tally: { "abilityDamage:str": 4, "abilityDamage:dex": 2 } };
    const { user } = cast(hurt, "restorationPsionic", hurt);
    expect([total(user, "str"), total(user, "dex")]).toEqual([10, 10]);
  });
});

const REFERENCE = "../shared/reference/dnd35/en/psionic-powers.jsonl";

it.skipIf(!existsSync(REFERENCE))("gives each power from Q to Z the header that the SRD prints", () => {
  const lines = readFileSync(REFERENCE, "utf8").trim().split("\n");
  const printed = lines.map((line) => JSON.parse(line)).filter(({ name }) => name >= "Q");
  expect(printed).toHaveLength(64);
  // Their subject is the user, or the user's weapon; or the save and resistance belong to a later victim.
  const recast = ["Remote View Trap", "Tower of Iron Will", "Truevenom Weapon", "Ultrablast", "Vampiric Blade"];
  for (const { name, level, discipline, range, saving_throw: save, power_resistance: resistance } of printed) {
    const item = ITEMS.find((each) => each.type === "power" && each.name === name)!;
    const action = parseFeature(dnd35.catalogue, featureInputOf(item)).actions[0]!;
    const lists = action.lists?.map((each) => `${each.list}${each.level}`.toLowerCase());
    expect(lists, name).toEqual(level.toLowerCase().replace(/[ /]/g, "").split(","));
    expect(discipline.toLowerCase(), name).toContain(action.school);
    if (recast.includes(name) || name === "Reality Revision") continue;
    if (save) expect(action.save?.type, name).toBe(/^(will|fort|ref)/.exec(save.toLowerCase())?.[1]);
    if (resistance) expect(action.resistible, name).toBe(resistance.startsWith("Yes"));
    const { type, feet } = action.range;
    const word = { fixed: `${feet} ft`, reach: "touch", unlimited: "see text" }[type as string] ?? type;
    if (range) expect(range.toLowerCase(), name).toContain(word);
  }
});
