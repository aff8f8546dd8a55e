import { describe, expect, test } from "vitest";
import { DAY } from "../../src/rules/engine/duration.ts";
import { poolOf } from "../../src/rules/common/pools.ts";
import { importStatBlock } from "../../src/statblock/index.ts";
import { entry, levels } from "../packs/support.ts";
import { inEnglish } from "../support/cases.ts";
import { fight } from "../support/fight.ts";

const stored = (profile, features: object[] = [], tally = {}) => ({
  stored: { profile, features, tally, running: [] },
});
const spells = (...keys) => keys.map((key) => entry(`spell.${key}`, { prepared: 2 }));
const caster = (classId, level, features, profile = {}, tally = {}) =>
  stored(
    { character: true, abilities: { int: 18, wis: 18 }, levels: levels(classId, level), ...profile },
    [entry(`class.${classId}`), ...features],
    tally,
  );
const priest = (...keys) => caster("cleric", 15, spells(...keys));

/** A fight in which every die shows `face` (or its highest), and questions take the options whose labels hold `picks`. */
function scene(creatures) {
  const game = fight(creatures);
  const play = async (intent, { face = 1, picks = [] as string[] } = {}) => {
    const answers: { key: string; value: string }[] = [];
    for (const left = [...picks]; ;) {
      const result = await game.play(intent, {
        answers,
        source: ({ dice }) => dice.map((sides) => Math.min(sides, face)),
      });
      const { question } = result;
      const wanted = left.shift();
      if (question?.type !== "choice" || wanted === undefined)
        return { ...result, refused: result.refusal && inEnglish(result.refusal.message) };
      answers.push({
        key: question.key,
        value: question.options.find(({ label }) => inEnglish(label).includes(wanted))!.id,
      });
    }
  };
  const idOf = (by, key) => game.figures(by).creature.features.find((each) => each.key === key)?.id ?? key;
  return {
    ...game,
    use: (
      by,
      key,
      on: string[] = [],
      { action, ...options }: { action?: string; face?: number; picks?: string[] } = {},
    ) => play({ kind: "use", by, on, feature: idOf(by, key), action }, options),
    hit: (on, effects, more = {}) =>
      play({ kind: "use", on: [on], improvised: { nature: "su", effects, ...more }, unrestricted: true }),
    wait: (seconds, face = 1) => play({ kind: "wait", seconds }, { face }),
    pool: (name, id) => game.rules.pools(game.figures(name)).find((pool) => pool.id === id)?.value ?? 0,
    is: (name, id) => game.figures(name).conditions.has(id),
    xp: (name) => game.figures(name).creature.tally.xp,
  };
}
const drain = (amount) => [{ kind: "negativeLevels", amount, dc: 15 }];
const optionsOf = ({ question }) => question.options.map(({ label }) => inEnglish(label));

describe("negative levels", () => {
  test("35-NEG-4: each takes a highest-level spell or slot of the victim's choice, through rest, until it goes", async () => {
    const prepared = ["fireball", "lightningBolt"].map((key) => entry(`spell.${key}`, { prepared: 1 }));
    const game = scene({ mage: caster("wizard", 5, [...prepared, ...spells("blur")]), orc: {} });
    const { offers } = await game.hit("mage", drain(3));
    expect(offers.map(({ to, intent }) => [to, intent.feature])).toEqual([["mage", "forfeitMagic"]]);
    expect(optionsOf(await game.use("mage", "forfeitMagic"))).toEqual([
      "Fireball (level 3)",
      "Lightning Bolt (level 3)",
    ]);
    await game.use("mage", "forfeitMagic", [], { picks: ["Fireball", "slot"] });
    await game.play({ kind: "rest", on: ["mage"], rest: "night" });
    expect([3, 2].map((level) => game.pool("mage", `slot:wizard:${level}`))).toEqual([0, 2]);
    expect((await game.use("mage", "fireball", ["orc"])).status).toBe("refused");
    expect((await game.use("mage", "forfeitMagic")).status).toBe("refused");
    await game.wait(DAY, 20);
    expect([3, 2].map((level) => game.pool("mage", `slot:wizard:${level}`))).toEqual([2, 3]);
    expect((await game.use("mage", "fireball", ["orc"])).status).toBe("done");
  });

  test("35-NEG-4: in play the spell goes at once, and the victim may swap it once", async () => {
    const prepared = ["fireball", "lightningBolt"].map((key) => entry(`spell.${key}`, { prepared: 1 }));
    const touch = { name: "Drain", type: "ability", actions: [{ nature: "su", effects: drain(1) }] };
    const game = scene({ mage: caster("wizard", 5, prepared), wight: { features: [touch] } });
    const left = () =>
      ["fireball", "lightningBolt"].map(
        (key) => poolOf(game.figures("mage"), `cast:${game.featureId("mage", key)}`, "", 1).value,
      );
    const { offers, undo } = await game.use("wight", "drain", ["mage"]);
    expect([left(), offers.map(({ intent }) => intent.feature)]).toEqual([[0, 1], ["forfeitMagic"]]);
    await game.use("mage", "forfeitMagic", [], { picks: ["Lightning"] });
    expect(left()).toEqual([1, 0]);
    expect((await game.use("mage", "forfeitMagic")).status).toBe("refused");
    await undo();
    expect(left()).toEqual([1, 1]);
  });

  test("35-DEATH-3: raise dead fails on one whom a death spell's damage killed", async () => {
    const game = scene({ priest: priest("raiseDead"), slain: { level: 5, hp: 5 }, burnt: { level: 5, hp: 5 } });
    const blow = [{ kind: "damage", amount: 20, type: "fire" }];
    await game.hit("slain", blow, { descriptors: ["death"] });
    await game.hit("burnt", blow);
    for (const id of ["slain", "burnt"]) await game.use("priest", "raiseDead", [id], { picks: [""] });
    expect(["slain", "burnt"].map((id) => game.is(id, "dead"))).toEqual([true, false]);
  });

  test("35-NEG-8, PSI-ML-5: a manifester loses a power of its highest level and its cost, and gets both back", async () => {
    const power = (name, level) => ({
      name,
      type: "power",
      level,
      actions: [{ nature: "power", range: { type: "personal" } }],
    });
    const powers = [power("Low", 1), power("Left", 2), power("Right", 2), power("Beyond", 5)];
    const game = scene({ psion: { manifesterLevel: 6, level: 6, pp: 30, abilities: { int: 16 }, features: powers } });
    await game.hit("psion", drain(1));
    expect(optionsOf(await game.use("psion", "forfeitMagic"))).toEqual([
      "Left and 3 power points",
      "Right and 3 power points",
    ]);
    await game.use("psion", "forfeitMagic", [], { picks: ["Left"] });
    expect(game.pool("psion", "powerPoints")).toBe(27);
    expect((await game.use("psion", "left")).refused).toBe("Left is lost to a negative level.");
    expect((await game.use("psion", "right")).status).toBe("done");
    await game.wait(DAY, 20);
    expect(game.pool("psion", "powerPoints")).toBe(27);
    expect((await game.use("psion", "left")).status).toBe("done");
  });

  test("35-LVL-1, 35-LVL-2: a lost level takes its gains, and experience falls to the middle of the new one", async () => {
    const game = scene({ mage: caster("wizard", 5, [], {}, { xp: 14_000 }), page: caster("wizard", 3, []) });
    await game.hit("mage", drain(1));
    await game.hit("page", drain(2));
    await game.wait(DAY);
    expect([game.xp("mage"), game.xp("page")]).toEqual([8000, 500]);
    expect([game.figures("mage").hp.max, game.pool("mage", "slot:wizard:3")]).toEqual([16, 0]);
  });
});

describe("restoration", () => {
  const losses = [
    { kind: "abilityDamage", ability: "str", amount: 6 },
    { kind: "abilityDrain", ability: "dex", amount: 3 },
    { kind: "abilityDrain", ability: "wis", amount: 2 },
    { kind: "condition", id: "exhausted" },
  ];
  const scoresOf = (game) => ["str", "dex", "wis"].map((ability) => game.figures("hero").scores[ability]);

  test("35-ABIL-3: the lesser spell cures 1d4 damage and no drain; the others cure one drain, or all", async () => {
    const game = scene({ priest: priest("lesserRestoration", "restoration", "greaterRestoration"), hero: {} });
    await game.hit("hero", losses);
    await game.use("priest", "lesserRestoration", ["hero"], { face: 3 });
    expect([game.is("hero", "exhausted"), game.is("hero", "fatigued")]).toEqual([false, true]);
    expect(scoresOf(game)).toEqual([5, 5, 8]);
    await game.use("priest", "restoration", ["hero"], { picks: ["Wisdom"] });
    expect(scoresOf(game)).toEqual([10, 7, 10]);
    await game.use("priest", "greaterRestoration", ["hero"]);
    expect(scoresOf(game)).toEqual([10, 10, 10]);
  });

  test("35-NEG-9: restoration removes negative levels and gives back one drained level, if it comes in time", async () => {
    const game = scene({ priest: priest("restoration", "greaterRestoration"), hero: caster("fighter", 6, []) });
    await game.hit("hero", drain(3));
    await game.wait(DAY);
    await game.hit("hero", drain(1));
    await game.use("priest", "restoration", ["hero"]);
    expect([game.figures("hero").level, game.xp("hero"), game.is("hero", "energyDrained")]).toEqual([4, 6000, false]);
    await game.wait(16 * DAY);
    expect((await game.use("priest", "restoration", ["hero"])).lines).toContain("Its lost levels are past restoring.");
    await game.use("priest", "greaterRestoration", ["hero"]);
    expect([game.figures("hero").level, game.xp("hero")]).toEqual([6, 15_000]);
  });

  test("35-POI-2, 35-DIS-4: the cures end a poison with its lasting effects, and a disease; damage stays", async () => {
    const game = scene({ priest: priest("neutralizePoison", "removeDisease"), hero: {} });
    const initial = [losses[0], { kind: "condition", id: "sickened", duration: "1 hour" }];
    await game.hit("hero", [
      { kind: "poison", name: "Venom", dc: 15, initial, secondary: initial },
      { kind: "disease", name: "Fever", dc: 15, incubation: "1 day", effects: [losses[0]] },
    ]);
    await game.use("priest", "neutralizePoison", ["hero"]);
    expect(game.is("hero", "sickened")).toBe(false);
    await game.use("priest", "removeDisease", ["hero"]);
    await game.wait(3 * DAY);
    expect(game.figures("hero").scores.str).toBe(4);
  });

  test("remove fear holds fear off for ten minutes; remove paralysis frees one, or grants several a save", async () => {
    const game = scene({ priest: priest("removeFear", "removeParalysis"), hero: {}, page: {} });
    await game.hit("hero", [{ kind: "condition", id: "frightened", duration: "1 hour" }]);
    await game.use("priest", "removeFear", ["hero"]);
    expect(game.is("hero", "shaken")).toBe(false);
    await game.wait(600);
    expect(game.is("hero", "frightened")).toBe(true);
    const touch = [{ kind: "save", type: "fort", dc: 14, effects: [{ kind: "condition", id: "paralyzed" }] }];
    for (const name of ["hero", "page"]) await game.hit(name, touch);
    await game.use("priest", "removeParalysis", ["hero", "page"], { action: "two", face: 10 });
    expect([game.is("hero", "paralyzed"), game.is("page", "paralyzed")]).toEqual([true, false]);
    await game.use("priest", "removeParalysis", ["hero"]);
    expect(game.is("hero", "paralyzed")).toBe(false);
  });
});

describe("raising the dead", () => {
  const fatal = [{ kind: "damage", amount: 45, type: "untyped" }];
  const willing = { picks: ["returns"] };

  test("PSI-LIFE-1: the raised lose a level that no magic restores, or 2 Constitution at level 1", async () => {
    const game = scene({
      priest: priest("raiseDead", "greaterRestoration"),
      hero: caster("fighter", 5, []),
      page: caster("fighter", 1, []),
    });
    expect((await game.use("priest", "raiseDead", ["hero"])).refused).toBe("hero is not dead.");
    for (const name of ["hero", "page"]) {
      await game.hit(name, fatal);
      await game.use("priest", "raiseDead", [name], willing);
      await game.use("priest", "greaterRestoration", [name]);
    }
    const [hero, page] = [game.figures("hero"), game.figures("page")];
    expect([hero.level, hero.hp.value, game.xp("hero"), hero.scores.con]).toEqual([4, 4, 8000, 10]);
    expect([page.level, page.hp.value, page.scores.con]).toEqual([1, 1, 8]);
  });

  test("PSI-LIFE-2: the soul is asked, and may refuse; and it must be called in time", async () => {
    const game = scene({ priest: priest("raiseDead"), hero: { hp: 10 } });
    await game.hit("hero", fatal);
    expect((await game.use("priest", "raiseDead", ["hero"])).question.to).toBe("hero");
    await game.use("priest", "raiseDead", ["hero"], { picks: ["refuses"] });
    expect(game.is("hero", "dead")).toBe(true);
    await game.wait(15 * DAY + 1);
    expect((await game.use("priest", "raiseDead", ["hero"])).refused).toBe("hero has been dead too long.");
  });

  test("35-DEATH-3: death ward blocks a death effect, whose victims only resurrection brings back", async () => {
    const game = scene({ priest: priest("deathWard", "raiseDead", "resurrection"), hero: {}, page: {} });
    await game.use("priest", "deathWard", ["page"]);
    for (const name of ["hero", "page"]) await game.hit(name, [{ kind: "death" }]);
    expect([game.is("hero", "dead"), game.is("page", "dead")]).toEqual([true, false]);
    expect((await game.use("priest", "raiseDead", ["hero"])).refusal.rule).toBe("35-DEATH-3");
    await game.use("priest", "resurrection", ["hero"], willing);
    expect([game.figures("hero").hp.value, game.figures("hero").level]).toEqual([50, 4]);
  });

  test("whoever died of a score at 0 comes back with 1, and a caster may lose each spell", async () => {
    const game = scene({ priest: priest("raiseDead"), mage: caster("wizard", 6, spells("fireball")) });
    await game.hit("mage", [{ kind: "abilityDrain", ability: "con", amount: 10 }]);
    await game.use("priest", "raiseDead", ["mage"], willing);
    expect([game.is("mage", "dead"), game.figures("mage").scores.con, game.pool("mage", "slot:wizard:3")]).toEqual([
      false,
      1,
      0,
    ]);
  });
});

const BRUTE = `Crag Brute
Large Giant
Hit Dice:\t6d8+30 (57 hp)
Initiative:\t+1
Speed:\t80 ft. (16 squares), fly 150 ft. (poor)
Armor Class:\t16 (–1 size, +1 Dex, +6 natural), touch 10, flat-footed 15
Base Attack/Grapple:\t+4/+14
Attack:\tClaw +9 melee (1d6+6)
Full Attack:\t2 claws +9 melee (1d6+6)
Space/Reach:\t10 ft./10 ft.
Special Attacks:\t—
Special Qualities:\tFast healing 5
Saves:\tFort +10, Ref +3, Will +2
Abilities:\tStr 22, Dex 12, Con 20, Int 6, Wis 10, Cha 6
Challenge Rating:\t5`;

describe("polymorph", () => {
  const { profile, features } = importStatBlock(BRUTE).creature;
  const ring = { name: "Ring", type: "gear", traits: [{ kind: "modifier", to: "ac", value: 2, type: "deflection" }] };
  const against = (fact, value) => ({ kind: "modifier", to: "attack", value, when: [`foe:${fact}`] });
  const cast = () =>
    scene({
      mage: caster("wizard", 8, [...spells("polymorph"), ring, entry("weapon.dagger")], {}, { damage: 10 }),
      brute: stored(profile, [...features]),
      wolf: { type: "animal", level: 2 },
      wyrm: { type: "dragon", level: 9 },
      devil: { type: "outsider", level: 3 },
      hunter: stored(
        {
          hitDice: 1,
          hitPoints: 9,
          traits: [against("type:humanoid", 1), against("shape:giant", 10), against("known:humanoid", 100)],
        },
        [entry("weapon.dagger")],
      ),
    });
  const body = (game) => {
    const { scores, hp, baseAttack, creature } = game.figures("mage");
    const { size, type } = creature.profile;
    const [ac, land, fly] = ["ac", "speed", "speed.fly"].map((figure) => game.figure("mage", figure));
    return { str: scores.str, con: scores.con, int: scores.int, max: hp.max, baseAttack, size, type, ac, land, fly };
  };

  test("35-POLY-1, 35-POLY-2: it takes the body and its weapons, keeps the rest, and gives all back", async () => {
    const game = cast();
    const before = body(game);
    await game.use("mage", "polymorph", ["brute"], { action: "copy", picks: ["Yes"] });
    expect(body(game)).toEqual({ ...before, str: 22, con: 20, size: "large", ac: 18, land: 60, fly: 120 });
    const claw = await game.use("mage", "claw", ["wolf"], { face: 10 });
    expect([claw.outcomes[0].attackTotal, game.figures("wolf").hp.value]).toEqual([19, 38]);
    await game.wait(7 * 60);
    expect([game.is("mage", "polymorphed"), game.figures("mage").hp.value]).toEqual([true, 30]);
    await game.wait(60);
    expect(body(game)).toEqual(before);
    await expect(game.use("mage", "claw", ["wolf"])).rejects.toThrow("noSuchAction");
  });

  test("35-POLY-3: only a form of an open type and within the Hit Dice is taken or listed", async () => {
    const game = cast();
    expect((await game.use("mage", "polymorph", ["wyrm"], { action: "copy" })).refused).toBe(
      "The form may have at most 8 Hit Dice.",
    );
    expect((await game.use("mage", "polymorph", ["devil"], { action: "copy" })).refused).toMatch(/type \(outsider\)/i);
    expect(optionsOf(await game.use("mage", "polymorph", ["mage"]))).toEqual(["brute", "hunter", "wolf"]);
  });

  test("35-POLY-2, 35-POLY-4: gear melds; bonuses follow the true type, the shape, or what is known", async () => {
    const game = cast();
    const bonus = async () => (await game.use("hunter", "dagger", ["mage"])).outcomes[0].attackTotal - 1;
    expect(await bonus()).toBe(101);
    await game.use("mage", "polymorph", ["mage"], { picks: ["brute", "No"] });
    expect(game.figure("mage", "ac")).toBe(16);
    expect((await game.use("mage", "dagger", ["wolf"])).refusal.rule).toBe("35-POLY-4");
    expect(await bonus()).toBe(11);
    await game.use("mage", "recogniseTrueForm");
    expect(await bonus()).toBe(111);
    await game.hit("mage", [{ kind: "death" }]);
    expect(body(game)).toMatchObject({ size: "medium", str: 10 });
  });
});

test("35-GAS-2: of its supernatural abilities, a gaseous creature keeps only the form itself", async () => {
  const ability = (name, effect) => ({
    name,
    type: "ability",
    actions: [{ nature: "su", range: { type: "personal" }, effects: [effect] }],
  });
  const features = [
    ability("Mend", { kind: "heal", amount: 1 }),
    ability("Condense", { kind: "end", names: ["gaseous"] }),
  ];
  const game = scene({ mage: caster("wizard", 5, spells("gaseousForm")), vampire: { features } });
  await game.use("mage", "gaseousForm", ["vampire"], { picks: ["Consent"] });
  expect(game.figure("vampire", "speed.fly")).toBe(10);
  expect((await game.use("vampire", "mend")).refusal.rule).toBe("35-GAS-2");
  await game.use("vampire", "condense");
  expect(game.figures("vampire").creature.running).toEqual([]);
});

test("35-CHARM-2: the dominated save again at +2", async () => {
  const game = scene({
    mage: caster(
      "wizard",
      9,
      spells("dominatePerson").map((spell) => ({ ...spell, prepared: 1 })),
    ),
    guard: {},
  });
  await game.use("mage", "dominatePerson", ["guard"]);
  await game.use("guard", "breakFree", [], { face: 16 });
  expect(game.is("guard", "dominated")).toBe(true);
  await game.use("guard", "breakFree", [], { face: 17 });
  expect(game.is("guard", "dominated")).toBe(false);
});

test("35-GAS-1: a pasted creature's gaseous form can be taken and left", async () => {
  const { profile, features } = importStatBlock(`${BRUTE}\n\nGaseous Form (Su): It can turn to mist at will.`).creature;
  const game = scene({ brute: stored(profile, [...features]) });
  await game.use("brute", "gaseousForm");
  expect(game.figure("brute", "ac")).toBe(10);
  await game.use("brute", "gaseousForm", [], { action: "resume" });
  expect(game.figure("brute", "ac")).toBe(16);
});

test("a creature that is derived again from its changed body does not change twice", () => {
  const game = scene({ hero: stored({ hitDice: 1, traits: [{ kind: "resize", steps: 1 }] }) });
  const { creature, settings } = game.figures("hero");
  expect(game.rules.derive(creature, settings).creature.profile.size).toBe("large");
});
