import fc from "fast-check";
import { expect, test } from "vitest";
import { coverageOf } from "../../src/rules/engine/area.ts";
import { barriersAmong, hasLineOfEffect } from "../../src/rules/engine/line-of-effect.ts";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { fight } from "../support/fight.ts";

const square = (x, y) => ({ x, y, space: 5, elevation: 0 });
const wall = (x1, y1, x2, y2, more = {}) => ({
  from: { x: x1, y: y1 },
  to: { x: x2, y: y2 },
  solid: true,
  opaque: true,
  ...more,
});
const STEPS = Array.from({ length: 30 }, (_, index) => (index - 15) * 5);
const GRID = STEPS.flatMap((x) => STEPS.map((y) => square(x, y)));

function covered(shape, feet, direction = 0, walls = []) {
  const area = { shape, feet, direction, origin: { x: 0, y: 0 }, elevation: 0 };
  return GRID.filter(coverageOf(area, square(-5, -5), walls));
}

test.each([
  ["burst", 5, 0, 4],
  ["burst", 10, 0, 12],
  ["burst", 20, 0, 44],
  ["spread", 20, 0, 44],
  ["cone", 15, 45, 6],
  ["cone", 30, 45, 24],
  ["cone", 30, 0, 28],
  ["line", 30, 0, 12],
  ["line", 30, 10, 6],
])("PSI-AIM-4, PSI-AIM-6: a %s of %i ft. at %i° takes %i squares", (shape, feet, direction, count) => {
  expect(covered(shape, feet, direction).length).toBe(count);
});

test("PSI-AIM-5: nothing leaves a closed room, and a spread takes at least what a burst does", () => {
  const side = fc.integer({ min: 1, max: 4 }).map((squares) => squares * 5);
  const shapes = fc.constantFrom("burst", "spread", "cone", "line");
  fc.assert(
    fc.property(side, side, shapes, fc.integer({ min: 0, max: 359 }), (right, bottom, shape, direction) => {
      const [left, top, east, south] = [-10, -10, right - 5, bottom - 5];
      const room = [
        wall(left, top, east, top),
        wall(east, top, east, south),
        wall(east, south, left, south),
        wall(left, south, left, top),
      ];
      const outside = covered(shape, 40, direction, room).filter(
        ({ x, y }) => x < left || y < top || x >= east || y >= south,
      );
      expect(outside).toEqual([]);
      expect(covered("spread", 30, 0, room.slice(1))).toEqual(
        expect.arrayContaining(covered("burst", 30, 0, room.slice(1))),
      );
    }),
    { numRuns: 40 },
  );
});

test("PSI-AIM-7: glass blocks line of effect; bars and fog do not", () => {
  const passes = (kind) => hasLineOfEffect(barriersAmong([wall(10, -50, 10, 50, kind)]), square(0, 0), square(20, 0));
  expect([{ opaque: false }, { opaque: false, holed: true }, { solid: false }].map(passes)).toEqual([
    false,
    true,
    true,
  ]);
});

const DAMAGE = [{ kind: "damage", amount: 10, type: "fire" }];
const ability = (name, action, traits = []) => ({
  name,
  type: "ability",
  traits,
  actions: [{ nature: "su", effects: DAMAGE, ...action }],
});

test("PSI-AIM-6: a sphere does not reach a creature flying above it", () => {
  const features = [ability("Ball", { area: { shape: "burst", feet: 20 } })];
  const game = fight({ mage: { at: [-60, 0], features }, low: {}, high: { at: [5, 0] } });
  const snapshot = game.snapshot();
  const intent = {
    kind: "use",
    by: "mage",
    on: [],
    feature: game.featureId("mage", "ball"),
    aim: { origin: { x: 0, y: 0 } },
  };
  const caughtAt = (elevation) => {
    snapshot.scene.places.set("high", { ...square(5, 0), elevation });
    return resolve(game.rules, snapshot, intent, { id: "a" }).outcomes.map(({ creature }) => creature);
  };
  expect([caughtAt(10), caughtAt(30)]).toEqual([["low", "high"], ["low"]]);
});

test("35-GAZE-8: the GM rules that it was a reflection, and the gaze does nothing", async () => {
  const features = [ability("Gaze", { descriptors: ["gaze"] }, [{ kind: "gaze" }])];
  const game = fight({ medusa: { features }, guard: { at: [10, 0] } });
  const [exposure] = (await game.play({ kind: "turn", by: "guard" })).followUps;
  await game.play(exposure, { overrules: [{ key: "guard|gazeImage|1", value: true }] });
  expect(game.figures("guard").hp.value).toBe(50);
  await game.play(exposure);
  expect(game.figures("guard").hp.value).toBe(40);
});

test("35-AM-7: disjunction ends a field that follows its caster", async () => {
  const personal = { nature: "sp", range: { type: "personal" } };
  const field = ability("Field", {
    ...personal,
    effects: [{ kind: "zone", follows: true, feet: 10, conditions: ["antimagic"] }],
  });
  const disjoin = ability("Disjoin", {
    nature: "sp",
    casterLevel: 20,
    effects: [{ kind: "dispel", bonus: 0, disjoins: true }],
  });
  const game = fight({
    warden: { features: [field] },
    guard: { at: [5, 0] },
    mage: { at: [50, 0], features: [disjoin] },
  });
  await game.play({ kind: "use", by: "warden", on: [], feature: game.featureId("warden", "field") });
  expect(game.figures("guard").conditions).toContain("antimagic");
  await game.play(
    { kind: "use", by: "mage", on: ["guard"], feature: game.featureId("mage", "disjoin") },
    { dice: { "mage.disjunction": 20 } },
  );
  expect([...game.figures("guard").conditions, ...game.figures("warden").conditions]).toEqual([]);
});

test("35-AM-2: the card names what a field stills, and what it gives back", async () => {
  const game = fight({ fiend: { at: [50, 0], traits: ["DR 10/magic", "DR 3/—"] } });
  await game.play({ kind: "zone", centre: { x: 0, y: 0 }, radius: 10, conditions: ["antimagic"] });
  const walk = async (x) => (await game.play({ kind: "move", by: "fiend", to: { x, y: 0 } })).lines;
  expect(await walk(0)).toContain("Suppressed: DR 10/magic.");
  expect(await walk(30)).toContain("At work again: DR 10/magic.");
});
