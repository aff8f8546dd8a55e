import fc from "fast-check";
import { expect, test } from "vitest";
import { dnd2024 } from "../../src/rules/dnd2024/index.ts";
import { performer } from "../../src/scenario/performer.ts";
import { readScenario } from "../../src/scenario/read.ts";
import { coreStage } from "../../src/scenario/stage.ts";

const CREATURES = {
  ann: { character: true, hp: 12, maxHp: 20, side: "friendly" },
  bob: { character: true, hp: 30, at: [5, 5], side: "friendly", traits: ["resist fire"] },
  orc: { hp: 25, at: [5, 0], side: "hostile", abilities: { str: 16 } },
};
const name = fc.constantFrom(...Object.keys(CREATURES));
const tickable = [...dnd2024.conditions.values()].filter(({ derived, id }) => !derived && id !== "inspired");
const condition = fc.constantFrom(...tickable.map(({ id }) => id));
const time = fc.constantFrom("1 round", "3 rounds", "1 minute", "5 hours");
const effect = fc.oneof(
  fc.record({
    damage: fc.constantFrom(1, 9, "2d6", 40),
    type: fc.constantFrom("fire", "slashing"),
    nonlethal: fc.boolean(),
  }),
  fc.record({ heal: fc.integer({ min: 1, max: 9 }) }),
  fc.record({ tempHp: fc.integer({ min: 1, max: 9 }) }),
  fc.record({ condition, for: time }, { requiredKeys: ["condition"] }),
  fc.record({ bonus: fc.integer({ min: -6, max: 6 }), to: fc.constantFrom("con", "ac", "speed"), for: time }),
  fc.record({ abilityDamage: fc.integer({ min: 1, max: 6 }), ability: fc.constantFrom("con", "str") }),
);
const effects = fc.array(effect, { minLength: 1, maxLength: 3 });
const verb = (word: string, fields: object) => fc.record({ do: fc.constant(word), ...fields });
const square = fc.integer({ min: -3, max: 3 }).map((squares) => squares * 5);
const step = fc.oneof(
  verb("apply", { by: name, on: name, effects }),
  verb("use", { by: name, on: name, action: fc.record({ attack: fc.constant({ bonus: 5 }), effects }) }),
  verb("use", {
    by: name,
    on: name,
    action: fc.record({ kind: fc.constant("spell"), concentration: fc.constant(true), effects }),
  }),
  verb("act", {
    by: name,
    on: name,
    feature: fc.constant("unarmedStrike"),
    action: fc.constantFrom("main", "grapple", "shove"),
  }),
  verb("act", { by: name, feature: fc.constantFrom("dodge", "dash", "stand", "escape", "holdBreath", "spendHitDie") }),
  verb("remove", { on: name, name: condition }),
  verb("turn", { by: name }),
  verb("wait", { for: time }),
  verb("rest", { by: name, kind: fc.constantFrom("short", "long") }),
  verb("move", { by: name, to: fc.tuple(square, square), choose: fc.constant(["unarmedStrike", "pass"]) }),
);

test("after any steps figures stay in range, and undoing them all restores the start", () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 14 }), fc.nat(), async (steps, seed) => {
      const undoing = steps.map(() => ({ do: "undo" }));
      const settings = { countActions: false };
      const scenario = readScenario({
        ruleset: "dnd2024",
        seed,
        settings,
        creatures: CREATURES,
        steps: [...steps, ...undoing],
      });
      const stage = coreStage(scenario);
      const state = () =>
        structuredClone([stage.snapshot().creatures, stage.snapshot().scene.places, stage.snapshot().now]);
      const [start, perform] = [state(), performer(scenario, stage)];
      for (const each of scenario.steps) {
        // Two holds at once make an escape ask which.
        await perform(each).catch((error) => {
          fc.pre(!error.message.includes("unanswered"));
          throw error;
        });
        for (const creature of stage.snapshot().creatures.values()) {
          const figures = dnd2024.derive(creature, scenario.settings);
          const { hp, conditions } = figures;
          expect(hp.value).toBeGreaterThanOrEqual(0);
          expect(hp.value).toBeLessThanOrEqual(hp.max);
          expect(dnd2024.figure(figures, "speed").total).toBeGreaterThanOrEqual(0);
          expect(conditions.has("concentrating") && conditions.has("incapacitated")).toBe(false);
          if (hp.value === 0) expect(conditions.has("dead") || conditions.has("unconscious")).toBe(true);
        }
      }
      expect(state()).toEqual(start);
    }),
    { numRuns: 150 },
  ));
