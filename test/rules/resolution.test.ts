import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { toAction } from "../../src/scenario/actions.ts";
import { seededDie } from "../../src/scenario/dice.ts";
import { inEnglish, inFrench } from "../support/cases.ts";
import { fight } from "../support/fight.ts";

const sword = {
  attack: { total: 5 },
  effects: [{ kind: "damage", amount: "1d8+6", type: "slashing", tags: ["silver"] }],
};
const swing = { kind: "use", by: "hero", on: ["wolf"], improvised: sword, unrestricted: true } as const;
const duel = () => fight({ hero: {}, wolf: { hp: 40, ac: 15, traits: ["DR 10/silver", "DR 5/evil"] } });

describe("reasons", () => {
  test("35-DR-5: a reduction that lost is listed beside the one that counted, in both languages", async () => {
    const { lines, reasons } = await duel().play(swing, { dice: { "wolf.attack": 12, "wolf.damage": 6 } });
    expect(lines).toEqual([
      "Hit",
      "Damage: 1d8+6 slashing",
      "DR 10/silver does not apply: the blow counts as silver.",
      "DR 5/evil stops 5.",
      "Takes 7 damage: 40 → 33 hp.",
    ]);
    expect(inFrench(reasons[3].message)).toBe("La RD 5/Mal en arrête 5.");
    expect(reasons[3]).toMatchObject({ rule: "35-DR-1", secret: { of: "wolf" } });
  });

  test("35-STACK-1: an outranked bonus stays in the breakdown, with the reason", async () => {
    const world = fight({ hero: {} });
    for (const [name, value] of [
      ["Ward", 1],
      ["Faith", 3],
    ] as const) {
      const effects = [{ kind: "buff", name, traits: [{ kind: "modifier", to: "ac", value, type: "deflection" }] }];
      await world.play({ kind: "use", on: ["hero"], improvised: { nature: "ex", effects } });
    }
    const { total, terms } = world.rules.figure(world.figures("hero"), "ac");
    expect(total).toBe(13);
    expect(terms.flatMap(({ lost }) => (lost ? inEnglish(lost) : []))).toEqual(["does not stack with Faith"]);
  });
});

describe("the dice log", () => {
  test("a missing roll pauses the resolution, which changes nothing until it is complete", async () => {
    const world = duel();
    const first = await world.play(swing);
    expect(first).toMatchObject({
      status: "paused",
      changes: [],
      question: { of: "wolf", purpose: "attack", dice: [20] },
    });
    const attack = { of: "wolf", purpose: "attack", sides: 20, face: 12 };
    const second = await world.play(swing, { log: [attack] });
    expect(second).toMatchObject({ status: "paused", lines: ["Hit"], question: { purpose: "damage", dice: [8] } });
    await world.play(swing, { log: [attack, { of: "wolf", purpose: "damage", sides: 8, face: 6 }] });
    expect(world.figures("wolf").hp.value).toBe(33);
  });

  test("an overrule replays the dice and rolls only what is new", async () => {
    const world = duel();
    const first = await world.play(swing, { dice: { "wolf.attack": 20, "wolf.confirm": 2, "wolf.damage": 6 } });
    await first.undo();
    const overrules = [{ key: first.reasons[1].ruling.key, value: true }];
    const second = await world.play(swing, { log: first.dice, overrules, dice: { "wolf.damage": 3 } });
    expect(second.dice.map(({ face }) => face)).toEqual([20, 2, 6, 3]);
    expect(world.figures("wolf").hp.value).toBe(40 - (6 + 6 + 3 + 6 - 5));
  });

  test("targets of one area share one damage roll", async () => {
    const world = fight({ mage: {}, ann: {}, bob: {} });
    const blast = { nature: "su", effects: [{ kind: "damage", amount: "2d6", type: "fire" }] };
    const { dice } = await world.play(
      { kind: "use", by: "mage", on: ["ann", "bob"], improvised: blast },
      { dice: { "mage.damage": 9 } },
    );
    expect([dice.length, world.figures("ann").hp.value, world.figures("bob").hp.value]).toEqual([2, 41, 41]);
  });
});

describe("undo", () => {
  const hurt = (amount) =>
    ({
      kind: "use",
      on: ["ann"],
      improvised: { nature: "ex", effects: [{ kind: "damage", amount, type: "fire" }] },
    }) as const;

  test("spares later damage", async () => {
    const world = fight({ ann: { hp: 30 } });
    const first = await world.play(hurt(7));
    await world.play(hurt(5));
    await first.undo();
    expect(world.figures("ann").hp.value).toBe(25);
  });

  test("of a blow that has since been healed leaves no credit", async () => {
    const world = fight({ ann: { hp: 30 } });
    const first = await world.play(hurt(7));
    await world.play({ kind: "adjust", by: "ann", pool: "hp", value: 30 });
    await first.undo();
    await world.play(hurt(2));
    expect(world.figures("ann").hp.value).toBe(28);
  });

  test("does not bring back an effect whose time has run out since", async () => {
    const world = fight({ ann: {} });
    const effects = [{ kind: "condition", id: "dazed", duration: "1 round" }];
    await world.play({ kind: "use", on: ["ann"], improvised: { nature: "ex", effects } });
    const ended = await world.play({ kind: "end", on: ["ann"], name: "dazed" });
    await world.play({ kind: "wait", seconds: 60 });
    await ended.undo();
    expect(world.figures("ann").conditions.has("dazed")).toBe(false);
  });

  const effect = fc.oneof(
    fc.record({
      damage: fc.constantFrom(3, 25, "4d6"),
      type: fc.constantFrom("slashing", "fire"),
      nonlethal: fc.boolean(),
    }),
    fc.record({ heal: fc.constant("2d8") }),
    fc.record({ tempHp: fc.integer({ min: 1, max: 9 }), for: fc.constant("1d4 rounds") }),
    fc.record({ condition: fc.constantFrom("shaken", "fatigued", "stunned", "prone"), for: fc.constant("2 rounds") }),
    fc.record({ bonus: fc.constantFrom(-4, 4), to: fc.constantFrom("con", "ac", "int"), for: fc.constant("1 minute") }),
    fc.record({ abilityDamage: fc.constant("1d6"), ability: fc.constantFrom("con", "str") }),
    fc.constant({ negativeLevels: 1, dc: 14 }),
    fc.constant({ poison: { name: "venom", dc: 14, initial: [], secondary: [{ abilityDamage: 2, ability: "con" }] } }),
  );
  const who = fc.constantFrom("ann", "troll");
  const step = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({
        by: who,
        on: who,
        kind: fc.constantFrom("weapon", "power"),
        effects: fc.array(effect, { maxLength: 3 }),
      }),
    },
    { weight: 1, arbitrary: fc.record({ kind: fc.constant("wait"), seconds: fc.constantFrom(6, 60, 90_000) }) },
  );

  test("of every step in turn restores each earlier state exactly, and the core never changes its snapshot", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 8 }), fc.nat(), async (steps, seed) => {
        const world = fight({
          ann: { hp: 30, pp: 4, manifesterLevel: 5, abilities: { int: 14 } },
          troll: { traits: ["regeneration 5 (fire, acid)", "DR 2/—"] },
        });
        const die = seededDie(seed);
        const source = ({ dice }) => dice.map(die);
        const state = () => ({
          now: world.snapshot().now,
          creatures: [...world.snapshot().creatures.values()].map(({ tally, running }) => ({
            tally,
            running: running.toSorted((a, b) => a.id.localeCompare(b.id)),
          })),
        });
        const history = [];
        for (const each of steps) {
          const attack = each.kind === "weapon" ? { bonus: 8 } : undefined;
          const action = { kind: each.kind, attack, descriptors: [], effects: each.effects };
          const intent =
            each.kind === "wait"
              ? each
              : {
                  kind: "use",
                  by: each.by,
                  on: [each.on],
                  improvised: toAction(world.rules, action, 0, []),
                  unrestricted: true,
                };
          const before = structuredClone(state());
          const trial = resolve(world.rules, world.snapshot(), intent, { id: "trial", source });
          expect(state()).toEqual(before);
          const played = await world.play(intent, { log: trial.dice });
          expect(played.lines).toEqual(trial.reasons.map(({ message }) => inEnglish(message)));
          history.push({ before, undo: played.undo });
        }
        for (const { before, undo } of history.toReversed()) {
          await undo();
          expect(state()).toEqual(before);
        }
      }),
      { numRuns: 150 },
    );
  });
});

test("an undo does not give back what a rest has already restored", async () => {
  const { play, figures } = fight({ a: { pp: 10, manifesterLevel: 5 } });
  const effects = [{ kind: "abilityDamage", amount: 1, ability: "str" }];
  const weakened = await play({ kind: "use", on: ["a"], improvised: { nature: "ex", effects } });
  const spent = await play({ kind: "adjust", by: "a", pool: "powerPoints", value: 4 });
  await play({ kind: "rest", on: ["a"], rest: "night" });
  await weakened.undo();
  await spent.undo();
  expect(figures("a").creature.tally).toEqual({});
});
