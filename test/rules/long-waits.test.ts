import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/rules/engine/duration.ts";
import { seededDie } from "../../src/scenario/dice.ts";
import { inFrench } from "../support/cases.ts";
import { fight } from "../support/fight.ts";

/** One stream for each creature and purpose, so that the order among creatures does not matter. */
function streams(seed) {
  const dice = new Map();
  return ({ of, purpose, dice: wanted }) => {
    const key = `${seed}|${of}|${purpose}`;
    if (!dice.has(key)) dice.set(key, seededDie(key));
    return wanted.map(dice.get(key));
  };
}

const loss = (ability, amount) => ({ kind: "abilityDamage", ability, amount });
const FEVER = { kind: "disease", name: "Fever", dc: 16, incubation: "1d3 days", effects: [loss("dex", "1d2")] };
const HARMS = [
  FEVER,
  { kind: "disease", name: "Rot", dc: 12, incubation: "5 hours", effects: [loss("con", "1d4")] },
  {
    kind: "poison",
    name: "Venom",
    dc: 15,
    initial: [loss("str", 1)],
    secondary: [{ kind: "condition", id: "unconscious", duration: "2d20 hours" }],
  },
  { kind: "negativeLevels", amount: 2, dc: 14 },
  { kind: "damage", amount: 17, type: "fire" },
  { kind: "damage", amount: 24, type: "slashing" },
  { kind: "damage", amount: 70, type: "bludgeoning", nonlethal: true },
  { kind: "recurringDamage", amount: "1d4", type: "acid", rounds: 4 },
  { kind: "tempHp", amount: 8, duration: "2 days" },
  { kind: "buff", duration: "1d6 days", traits: [{ kind: "modifier", to: "con", value: 4 }] },
  { kind: "condition", id: "shaken", duration: "72 hours" },
];
const CREATURES = {
  hero: { hp: 20, level: 3 },
  troll: { hp: 30, traits: ["regeneration 5 (fire)"] },
  imp: { hp: 20, traits: ["fast healing 1"] },
};
const inflict = (game, on, effect, source) =>
  game.play({ kind: "use", on: [on], improvised: { nature: "ex", effects: [effect] }, unrestricted: true }, { source });

async function after(seed, blows, care, waits) {
  const [game, source] = [fight(CREATURES), streams(seed)];
  for (const [on, harm] of blows) await inflict(game, on, harm, source);
  await game.play({ kind: "wait", seconds: 18 }, { source });
  for (const by of Object.keys(CREATURES)) await game.play({ kind: "use", by, on: [], feature: care }, { source });
  for (const seconds of waits) expect((await game.play({ kind: "wait", seconds }, { source })).status).toBe("done");
  // Ids come from the intent that made them.
  return JSON.parse(JSON.stringify([...game.snapshot().creatures.values()]).replace(/"[A-Za-z\d]{16}"(?!:)/g, '"id"'));
}

test("35-STACK-3: a week skipped gives what seven single days give, with the same dice", async () => {
  const blows = fc.array(fc.tuple(fc.constantFrom(...Object.keys(CREATURES)), fc.constantFrom(...HARMS)), {
    minLength: 3,
    maxLength: 10,
  });
  const uneven = [7, HOUR - 7, 3 * DAY, 4 * DAY - HOUR];
  await fc.assert(
    fc.asyncProperty(fc.nat(), blows, fc.constantFrom("tended", "untended"), async (seed, dealt, care) => {
      const week = await after(seed, dealt, care, [7 * DAY]);
      expect(await after(seed, dealt, care, Array(7).fill(DAY))).toEqual(week);
      expect(await after(seed, dealt, care, uneven)).toEqual(week);
    }),
    { numRuns: 30 },
  );
}, 120_000);

test("a long wait has one line for each creature and topic, and keeps a lone save's roll", async () => {
  const game = fight({ hero: { abilities: { dex: 18 } }, page: { hp: -1, maxHp: 9 } });
  const source = ({ dice }) => dice.map((sides) => (sides === 100 ? 50 : 2));
  await inflict(game, "hero", FEVER, source);
  await inflict(game, "hero", { kind: "negativeLevels", amount: 1, dc: 14 }, source);
  const { lines, reasons } = await game.play({ kind: "wait", seconds: 7 * DAY }, { source });
  expect(lines).toEqual([
    "Fortitude save against level loss: failure",
    "Loses a level.",
    "Fever breaks out. Takes 12 Dexterity damage. Fortitude save against Fever: 0 of 5 made.",
    "Roll to stabilise: loses 1 hit point (×9).",
    "Dies.",
  ]);
  expect(reasons[0].ruling).toBeDefined();
  expect(inFrench(reasons[2].message)).toContain("0 sur 5");
});
