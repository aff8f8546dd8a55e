import { describe, expect, it } from "vitest";
import { cast, duel, foe, hero, HIT } from "./duel.ts";
import { creature, entry, figures, ITEMS, play, pools, total } from "./support.ts";

/** A psychic warrior who has meditated, and a foe. */
function focused(...features: string[]) {
  const table = duel(hero("psychicWarrior", 10, "feat.psionicMeditation", ...features), foe());
  table.use("user", "psionicMeditation", "user", { dice: { concentration: 20 } });
  expect(figures(table.get("user")).conditions).toContain("psionicFocus");
  return table;
}

describe("psionic classes", () => {
  // A key ability of 20 adds 5 × level / 2 points.
  it.each([
    ["psychicWarrior", 1, 0 + 2, 0, 2],
    ["psychicWarrior", 11, 35 + 27, 8, 7],
    ["psychicWarrior", 20, 127 + 50, 15, 12],
    ["wilder", 7, 46 + 17, 5, 2],
    ["soulknife", 9, 2, 6, 3],
  ])("a %s of level %i has %i points, base attack %i and Fortitude %i", (classId, level, ...expected) => {
    const user = hero(classId, level);
    expect([pools(user).powerPoints, figures(user).baseAttack, total(user, "save.fort")]).toEqual(expected);
  });

  it("opens a discipline's list to a psion, at that list's level", () => {
    const power = entry("power.recallAgony");
    const [action] = power.actions!;
    const seers = { ...power, level: 5, actions: [{ ...action, lists: [{ list: "seer", level: 2 }] }] };
    const paid = (discipline: string) => {
      const user = hero("psion", 10, `ability.${discipline}`, seers);
      return pools(user).powerPoints! - pools(cast(user, "recallAgony", foe()).user).powerPoints!;
    };
    expect([paid("seer"), paid("nomad")]).toEqual([3, 9]);
  });

  it("lets a wilder of level 7 surge by 3, and no more", () => {
    const status = (surge: number) =>
      play(hero("wilder", 7, "power.vigor"), "vigor", foe(), { choices: { surge } }).resolution.status;
    expect([status(3), status(4)]).toEqual(["done", "refused"]);
  });

  it("PSI-SURCHARGE: makes telepathy cost 2 more against a wilder of level 9", () => {
    const paid = (key: string) => {
      const user = hero("psion", 5, `power.${key}`);
      return (
        pools(user).powerPoints! - pools(cast(user, key, { ...hero("wilder", 9), id: "target" }).user).powerPoints!
      );
    };
    expect([paid("mindThrust"), paid("recallAgony")]).toEqual([1 + 2, 3]);
  });
});

describe("the mind blade", () => {
  const soulknife = (level: number) => hero("soulknife", level, "weapon.mindBlade");

  it.each([
    [3, "main", 3],
    [4, "thrown", 3 + 1],
    [12, "longsword", 4 + 3],
    [20, "bastardSword", 5 + 5],
  ])("at level %i, as %s, deals %i", (level, action, lost) => {
    expect(cast(soulknife(level), "mindBlade", foe(), { action, dice: HIT }).lost).toBe(lost);
  });

  it("cannot be thrown at level 1", () => {
    expect(play(soulknife(1), "mindBlade", foe(), { action: "thrown" }).resolution.status).toBe("refused");
  });

  it("PSI-STRIKE: keeps its charge through a miss, and spends it on one hit", () => {
    const table = duel(soulknife(7), foe());
    table.use("user", "mindBlade", "user", { action: "psychicStrike" });
    for (const attack of [1, 18, 18]) table.use("user", "mindBlade", "target", { dice: { attack } });
    expect(table.lost("target")).toBe(2 * (3 + 1) + 2 * 4);
  });

  it("PSI-STRIKE: does nothing more to the undead", () => {
    const table = duel(soulknife(7), creature("target", { type: "undead", hitDice: 1, hitPoints: 40 }));
    table.use("user", "mindBlade", "user", { action: "psychicStrike" });
    table.use("user", "mindBlade", "target", { dice: HIT });
    expect(table.lost("target")).toBe(3 + 1);
  });

  it("trades dice for ability damage at level 13", () => {
    const table = duel(soulknife(13), foe());
    table.use("user", "mindBlade", "user", {
      action: "knifeToTheSoul",
      choices: { variant: "wis", inputs: { dice: 2 } },
    });
    table.use("user", "mindBlade", "target", { dice: HIT });
    expect([table.lost("target"), total(table.get("target"), "wis")]).toEqual([3 + 3 + 4, 8]);
  });
});

describe("psionic races", () => {
  it.each([
    ["dromiteFire", 1, "ac", 13],
    ["duergar", 3, "cha", 16],
    ["elan", 2, "cha", 18],
    ["halfGiant", 2, "grapple", 1 + 1 + 4],
    ["maenad", 2, "str", 10],
    ["xeph", 1, "dex", 12],
  ])("%s has %i power points, and its %s is %i", (key, points, figure, value) => {
    const user = hero("fighter", 1, `race.${key}`);
    expect([pools(user).powerPoints, total(user, figure)]).toEqual([points, value]);
  });

  it("gives a maenad one sonic ray a day, at half its Hit Dice", () => {
    const { user, lost } = cast(hero("fighter", 6, "race.maenad"), "maenad", foe(), { dice: HIT });
    expect(lost).toBe(3 * (3 - 1));
    expect(play(user, "maenad", foe()).resolution.status).toBe("refused");
  });

  it("sells an elan +4 to saves for each of its points, and no more", () => {
    const table = duel(hero("fighter", 1, "race.elan"), foe());
    const after = [1, 2, 3].map(() => {
      const { user } = play({ ...table.get("user"), running: [] }, "elan", table.get("user"), { action: "resistance" });
      table.use("user", "elan", "user", { action: "repletion" });
      return total(user, "save.ref");
    });
    expect(after).toEqual([4, 4, 0]);
  });

  it("speeds a xeph of level 5 by 20 feet", () => {
    expect(total(cast(hero("fighter", 5, "race.xeph"), "xeph", foe()).user, "speed.land")).toBe(50);
  });
});

describe("psionic feats", () => {
  it.each([
    [["feat.psionicWeapon"], 4 + 2 * 3],
    [["feat.psionicWeapon", "feat.greaterPsionicWeapon"], 4 + 4 * 3],
  ])("%j spends the focus for %i damage", (feats, lost) => {
    const table = focused("weapon.longsword", ...feats);
    table.use("user", "longsword", "target", { choices: { boost: "psionicWeapon" }, dice: HIT });
    expect(table.lost("target")).toBe(lost);
    expect(figures(table.get("user")).conditions).not.toContain("psionicFocus");
  });

  it("maximizes a power for 4 points", () => {
    const table = focused("feat.maximizePower", "power.recallAgony");
    const before = pools(table.get("user")).powerPoints!;
    table.use("user", "recallAgony", "target", { choices: { boost: "maximizePower" }, dice: { save: 1 } });
    expect([table.lost("target"), before - pools(table.get("user")).powerPoints!]).toEqual([12, 3 + 4]);
  });

  it("raises a DC of 17 to 19 with both endowments", () => {
    const table = focused("feat.psionicEndowment", "feat.greaterPsionicEndowment", "power.recallAgony");
    const lost = (save: number) =>
      cast(table.get("user"), "recallAgony", foe(), { choices: { boost: "psionicEndowment" }, dice: { save } }).lost;
    expect([lost(18), lost(19)]).toEqual([6, 3]);
  });

  it.each([
    ["mentalLeap", "skill.jump", 10],
    ["inquisitor", "skill.senseMotive", 5 + 10],
  ])("%s trades the focus for +10", (key, figure, value) => {
    const { user } = cast(focused(`feat.${key}`).get("user"), key, foe());
    expect([total(user, figure), figures(user).conditions.has("psionicFocus")]).toEqual([value, false]);
  });

  it("burns 2 from each physical score for 4 points with Body Fuel", () => {
    const before = { ...hero("psion", 5, "feat.bodyFuel"), tally: { powerPoints: 10 } };
    const { user } = cast(before, "bodyFuel", foe(), { choices: { inputs: { burn: 2 } } });
    expect([total(user, "con"), pools(user).powerPoints! - pools(before).powerPoints!]).toEqual([8, 4]);
  });

  it("gives speed and AC while focused", () => {
    const user = focused("feat.speedOfThought", "feat.psionicDodge").get("user");
    const both = (of: typeof user) => [total(of, "speed.land"), total(of, "ac")];
    expect([both(user), both({ ...user, running: [] })]).toEqual([
      [40, 11],
      [30, 10],
    ]);
  });

  it("adds 4 to the check for focus with Narrow Mind", () => {
    const gains = (...feats: string[]) => {
      const user = hero("psion", 1, "feat.psionicMeditation", ...feats);
      const after = cast(user, "psionicMeditation", user, { dice: { concentration: 16 } }).user;
      return figures(after).conditions.has("psionicFocus");
    };
    expect([gains(), gains("feat.narrowMind")]).toEqual([false, true]);
  });
});

describe("psionic items", () => {
  it.each([
    ["cognizanceCrystal1", 1000],
    ["cognizanceCrystal17", 81_000],
    ["dorjeOfUbiquitousVision", 11_250],
    ["dorjeOfTimelessBody", 114_750],
    ["powerStoneOfUltrablast", 2275],
  ])("%s costs %i gp", (key, price) => {
    expect(ITEMS.find(({ system }) => system.key === key)?.system.price).toBe(price);
  });

  it("manifests from a dorje at DC 13, for no points", () => {
    const user = hero("psion", 1, "gear.dorjeOfRecallAgony");
    const result = (save: number) => cast(user, "dorjeOfRecallAgony", foe(), { dice: { save } });
    expect([result(12).lost, result(13).lost]).toEqual([6, 3]);
    expect(pools(result(12).user).powerPoints).toBe(pools(user).powerPoints);
  });
});
