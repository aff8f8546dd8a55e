import { describe, expect, test } from "vitest";
import type { Intent } from "../../src/rules/engine/intent.ts";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { bench, psion as caster } from "../packs/bench.ts";
import { creature } from "../packs/support.ts";
import { inEnglish } from "../support/cases.ts";
import { fight } from "../support/fight.ts";

const feature = (name: string, type: string, action: object, more = {}) => ({ name, type, actions: [action], ...more });
const power = (name: string, action: object) => feature(name, "power", { nature: "power", ...action }, { level: 1 });
const psion = (...features: object[]) => ({ pp: 20, manifesterLevel: 5, abilities: { int: 16 }, features });
const TURN = { combat: { turnOf: "user", fighters: null } };
const DAZZLE = [{ kind: "condition", id: "dazzled" }];

/** A fight in which "user" uses its features by key. */
function scene(creatures: object) {
  const table = fight(creatures);
  const use = (key: string, on: string[], more = {}, options: Parameters<typeof table.play>[1] = {}) =>
    table.play(
      { kind: "use", by: "user", on, feature: table.featureId("user", key), ...more },
      { dice: {}, ...options },
    );
  const apply = (on: string, ...effects: object[]) =>
    table.play({ kind: "use", on: [on], improvised: { nature: "ex", effects }, unrestricted: true }, { dice: {} });
  const keys = (id: string) => table.figures(id).creature.running.map(({ key }) => key);
  return { ...table, use, apply, keys };
}
const offered = ({ offers = [] }: { offers?: { intent: Intent }[] }) =>
  offers.map(({ intent }) => intent.kind === "use" && intent.feature);

describe("what is refused", () => {
  test("a weapon that is not in hand", async () => {
    const sword = (active: boolean) => feature("Sword", "weapon", { effects: DAZZLE }, { active });
    for (const [active, status] of [
      [true, "done"],
      [false, "refused"],
    ] as const) {
      expect((await scene({ user: { features: [sword(active)] }, orc: {} }).use("sword", ["orc"])).status).toBe(status);
    }
  });

  test("a spell from one who casts none", async () => {
    const table = scene({
      user: { features: [feature("Flare", "spell", { nature: "spell", effects: DAZZLE })] },
      orc: {},
    });
    expect((await table.use("flare", ["orc"])).status).toBe("refused");
  });

  test("PSI-LRN-4: another's power that was never borrowed", async () => {
    const table = scene({ user: psion(), mentor: psion(power("Flash", { effects: DAZZLE })) });
    const borrowed = { feature: table.featureId("mentor", "flash"), choices: { lender: "mentor" } };
    expect((await table.use("flash", ["mentor"], borrowed)).status).toBe("refused");
  });

  test("35-CBT-DELAY: delaying on another's turn", async () => {
    const table = scene({ user: {}, orc: {} });
    const delay = async (turnOf: string) =>
      (await table.use("delay", [], {}, { combat: { turnOf, fighters: null } })).status;
    expect([await delay("orc"), await delay("user")]).toEqual(["refused", "done"]);
  });

  test("PSI-DUR-4: touching a seventh ally in a round", async () => {
    const allies = [..."abcdefg"];
    const table = scene({
      user: psion(power("Pat", { range: { type: "reach" }, maxTargets: 9, effects: DAZZLE })),
      ...Object.fromEntries(allies.map((id) => [id, {}])),
    });
    const touch = async (count: number) => (await table.use("pat", allies.slice(0, count), {}, TURN)).status;
    expect([await touch(7), await touch(6)]).toEqual(["refused", "done"]);
  });
});

describe("what a card says", () => {
  test("a shot names its ammunition", async () => {
    const bow = feature("Bow", "weapon", { attack: { ranged: true } }, { active: true, tags: ["bow"] });
    const arrows = {
      name: "Silver arrows",
      type: "gear",
      active: true,
      traits: [{ kind: "ammunition", launcher: "bow" }],
    };
    const table = scene({ user: { features: [bow, arrows] }, orc: { at: [30, 0] } });
    const { labels } = await table.use("bow", ["orc"], {}, { dice: { "orc.attack": 15 } });
    expect(labels.map(inEnglish)).toContain("Silver arrows");
  });

  test("a decision names no nature", async () => {
    const decided = feature("Verdict", "ability", { nature: "su", effects: DAZZLE }, { tags: ["decision"] });
    expect((await scene({ user: { features: [decided] } }).use("verdict", ["user"])).labels).toEqual([]);
  });

  test("PSI-AIM-4: an area that catches nobody", async () => {
    const burst = power("Burst", { range: { type: "long" }, area: { shape: "burst", feet: 10 }, effects: DAZZLE });
    const { reasons } = await scene({ user: psion(burst) }).use("burst", [], { aim: { origin: { x: 100, y: 0 } } });
    expect(reasons.map(({ message }) => message.key)).toContain("Space.nobodyCaught");
  });

  test("35-PARA-3: paralysis offers drowning to a swimmer alone", () => {
    const table = bench(
      caster(1),
      creature("otter", { hitPoints: 9, hitDice: 1, speeds: { swim: 30 } }),
      creature("orc", { hitPoints: 9, hitDice: 1 }),
    );
    const paralyse = (id: string) =>
      offered(table.use({ nature: "ex", effects: [{ kind: "condition", id: "paralyzed" }] }, { on: [id] }).resolution);
    expect([paralyse("otter"), paralyse("orc")]).toEqual([["withoutAir"], []]);
  });

  test("35-FEAR-3: the frightened are asked on their turn whether they can flee", async () => {
    const table = scene({ orc: { conditions: ["frightened"] } });
    const turn = await table.play(
      { kind: "turn", by: "orc", elapsed: 0 },
      { combat: { turnOf: null, fighters: null } },
    );
    expect(offered(turn)).toContain("cornered");
  });
});

describe("what ends", () => {
  test("an effect that waits for a standard action", async () => {
    const table = scene({ user: psion(power("Flash", { effects: DAZZLE })), orc: {} });
    await table.apply("user", { kind: "buff", name: "Poise", traits: [], endsOn: ["action"] });
    expect(table.keys("user")).toEqual(["poise"]);
    await table.use("flash", ["orc"]);
    expect(table.keys("user")).toEqual([]);
  });

  test("a bonus to one damage roll", async () => {
    const club = feature(
      "Club",
      "weapon",
      { effects: [{ kind: "damage", amount: 3, type: "bludgeoning" }] },
      { active: true },
    );
    const table = scene({ user: { features: [club] }, orc: {} });
    await table.apply("user", { kind: "buff", name: "Edge", traits: [], endsOn: ["damageRoll"] });
    await table.use("club", ["orc"]);
    expect(table.keys("user")).toEqual([]);
  });

  test("PSI-FOC-2: the focus that fed a power, even one that is then lost", async () => {
    const empower = { name: "Empower", type: "feat", traits: [{ kind: "metapsionic", change: "empower", cost: 2 }] };
    const blast = power("Blast", { effects: [{ kind: "damage", amount: "1d6", type: "fire" }] });
    const table = scene({ user: { ...psion(blast, empower), conditions: ["psionicFocus"] }, orc: {} });
    const choices = { boost: "empower", defensively: true };
    await table.use("blast", ["orc"], { choices }, { dice: { "user.concentration": 1 } });
    expect([table.keys("user"), table.figures("orc").hp.value]).toEqual([[], 50]);
  });

  test("PSI-TIME-2: a long power, when its manifester is stunned", async () => {
    const table = scene({ user: psion(power("Slow", { activation: "long", effects: DAZZLE })), orc: {} });
    await table.use("slow", ["orc"], {}, TURN);
    expect(table.keys("user")).toEqual(["manifesting"]);
    await table.apply("user", { kind: "condition", id: "stunned" });
    expect(table.keys("user")).toEqual(["stunned"]);
  });

  test("PSI-LRN-4: a borrowed power that is not used in time", async () => {
    const table = scene({ user: psion(), mentor: { ...psion(power("Flash", {})), conditions: ["unconscious"] } });
    await table.use("makeContact", ["mentor"], {}, { dice: { "user.check": [20, 20] } });
    expect(table.keys("user")).toContain("borrowed");
    await table.play({ kind: "wait", seconds: 60 }, { dice: {} });
    expect(table.keys("user")).not.toContain("borrowed");
  });
});

test("who saves against a stench is safe from it for as long as it says", async () => {
  const stench = feature("Stench", "ability", {
    nature: "ex",
    save: { type: "fort", dc: 13 },
    immunity: "1 day",
    effects: DAZZLE,
  });
  const table = scene({ user: { features: [stench] }, orc: {} });
  const dazzles = async (save: number) => {
    await table.use("stench", ["orc"], {}, { dice: { "orc.save": save } });
    return table.figures("orc").conditions.has("dazzled");
  };
  expect([await dazzles(13), await dazzles(1)]).toEqual([false, false]);
  await table.play({ kind: "wait", seconds: 86_400 }, { dice: {} });
  expect(await dazzles(1)).toBe(true);
});

test("opening a lasting area asks no save, which is left to the area itself", async () => {
  const zone = { kind: "zone", duration: "1 minute", trigger: "enter", effects: DAZZLE };
  const mire = power("Mire", {
    range: { type: "long" },
    area: { shape: "spread", feet: 20 },
    save: { type: "ref" },
    effects: [zone],
  });
  const table = scene({ user: psion(mire), orc: { at: [100, 0] } });
  const { dice, changes } = await table.use(
    "mire",
    ["orc"],
    { aim: { origin: { x: 100, y: 0 } } },
    { dice: { "orc.save": [1, 1] } },
  );
  expect(changes.map(({ op }) => op)).toContain("openZone");
  expect(dice).toEqual([]);
});

test("a grapple whose tokens were parted by hand ends as the next turn starts", async () => {
  const table = scene({ user: {}, orc: { at: [5, 0] } });
  const dice = { "orc.attack": 19, "user.grapple": 20, "orc.grapple": 1, "orc.damage": 1 };
  await table.use("grapple", ["orc"], {}, { dice });
  const before = table.snapshot();
  const ended = (x: number) => {
    const places = new Map(before.scene.places).set("orc", { ...before.scene.places.get("orc")!, x });
    const snapshot = { ...before, scene: { ...before.scene, places }, combat: { turnOf: null, fighters: null } };
    const { changes } = resolve(table.rules, snapshot, { kind: "turn", by: "orc", elapsed: 0 }, { id: "turn" });
    return changes.filter(({ op }) => op === "end").length;
  };
  expect([ended(5), ended(50)]).toEqual([0, 2]);
});

test("35-NEG-9: a restored level brings back the gains that were taken off", async () => {
  const table = scene({ user: { level: 5, hp: 50 } });
  await table.apply("user", { kind: "negativeLevels", amount: 1, dc: 30 });
  await table.play({ kind: "wait", seconds: 86_400 }, { dice: { "user.save": 1 } });
  await table.use("shedLevel", ["user"]);
  expect(table.figures("user").hp.max).toBe(40);
  await table.apply("user", { kind: "restore", lostLevels: "all" });
  expect(table.figures("user").hp.max).toBe(50);
});

test("PSI-FATE: a link shares each wound as lethal or not, whatever bruises came before", () => {
  const bruised = { ...creature("b", { hitDice: 3, hitPoints: 50 }), tally: { nonlethal: 4 } };
  const table = bench(caster(5, "fateLink"), bruised, creature("c", { hitDice: 3, hitPoints: 50 }));
  table.use("fateLink", { on: ["b", "c"] });
  table.use({ nature: "ex", effects: [{ kind: "damage", amount: 6, type: "fire" }] }, { on: ["b"] });
  expect(table.figures("c").hp).toMatchObject({ value: 44, nonlethal: 0 });
});
