import fc from "fast-check";
import { expect, test } from "vitest";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { coverAgainst } from "../../src/rules/common/cover.ts";
import { lengthOf, stepsAlong } from "../../src/rules/common/squares.ts";
import { DND35 } from "../../src/statblock/dnd35/dialect.ts";
import { tokenise } from "../../src/statblock/grammar/tokens.ts";
import { readFeats } from "../../src/statblock/third/feats.ts";
import { readTraitPhrase } from "../../src/statblock/phrases.ts";
import { fight } from "../support/fight.ts";

const sword = {
  name: "Sword",
  type: "weapon",
  actions: [{ range: { type: "reach" }, attack: {}, effects: [{ kind: "damage", amount: 5, type: "slashing" }] }],
};
const turnOf = (id, initiatives?) => ({ turnOf: id, fighters: null, initiatives });
const duel = (hero = {}) =>
  fight({ hero: { side: "friendly", ...hero }, orc: { side: "hostile", at: [10, 5], features: [sword] } });
const walk = (...xs) => ({ kind: "moved" as const, by: "hero", path: xs.map((x) => ({ x, y: 0 })) });

test("35-CBT-AOO: a mover who is dropped stays at the square where it provoked, until the card is undone", async () => {
  const table = duel({ hp: 3 });
  const combat = turnOf("hero");
  const { followUps } = await table.play({ kind: "move", by: "hero", to: { x: 30, y: 0 } }, { combat });
  const { question } = await table.play(followUps[0], { combat });
  const answers = [{ key: question.key, value: "sword" }];
  const blow = await table.play(followUps[0], { combat, answers, dice: { "hero.attack": 15 } });
  expect(table.figures("hero").hp.value).toBe(-2);
  expect(table.run().place("hero").x).toBe(5);
  await blow.undo();
  expect(table.run().place("hero").x).toBe(30);
});

test("35-CBT-AOO: a move that is taken back gives the 5-foot step back", async () => {
  const table = duel();
  const combat = turnOf("hero");
  await table.play(walk(5, 0), { combat });
  expect((await table.play({ ...walk(0, 5), undone: true }, { combat })).followUps).toBeUndefined();
  expect((await table.play(walk(5, 10), { combat })).followUps).toBeUndefined();
  expect((await table.play(walk(10, 15), { combat })).followUps).toHaveLength(1);
});

test("35-CBT-AOO: Mobility counts against an opportunity from moving", async () => {
  const table = duel({ features: readFeats(tokenise("Mobility", "en"), DND35) });
  const intent = { kind: "opportunity" as const, by: "hero", openings: [{ foe: "orc", at: { x: 5, y: 0 } }] };
  const answers = [{ key: "orc|ask|opportunity|1", value: "sword" }];
  const { reasons } = await table.play(intent, { combat: turnOf("hero"), answers, dice: { "hero.attack": 13 } });
  expect(reasons.find(({ against }) => against).against.total).toBe(14);
  expect(table.figure("hero", "ac")).toBe(10);
});

test.each([
  ["35-CBT-DELAY", "delay", ["b", "a", "c"]],
  ["35-CBT-READY", "ready", ["a", "b", "c"]],
])("%s: acting moves the creature beside the running turn, and an undo moves it back", async (_, feature, order) => {
  const table = fight({ a: {}, b: {}, c: {} });
  const initiatives = new Map(Object.entries({ a: 20, b: 10.01, c: 10 }));
  const { offers } = await table.play({ kind: "use", by: "a", on: [], feature }, { combat: turnOf("a", initiatives) });
  const acted = await table.play(offers[0].intent, { combat: turnOf("b", initiatives) });
  const counts = () => table.snapshot().combat.initiatives;
  expect([...counts()].sort(([, x], [, y]) => y - x).map(([id]) => id)).toEqual(order);
  expect(counts().get("a")).toBeCloseTo(10.01, 1);
  await acted.undo();
  expect(counts().get("a")).toBeCloseTo(20);
});

test("35-CBT-SURPRISE: when everyone is surprised, nobody is", async () => {
  const table = fight({ a: { conditions: ["surprised"] }, b: { conditions: ["surprised"] } });
  await table.play({ kind: "fight", on: ["a", "b"], event: "start" });
  expect([...table.figures("a").conditions]).toEqual(["flatFooted"]);
});

test.each(["Sneak attack +3d6", "sneak attack (+3d6)", "Attaque sournoise (+3d6)"])(
  "35-CBT-SNEAK: reads %s",
  (phrase) => {
    expect(dnd35.catalogue.traits.parseAll(readTraitPhrase(phrase, dnd35))).toEqual([{ kind: "sneakAttack", dice: 3 }]);
  },
);

const square = fc
  .tuple(fc.integer({ min: -8, max: 8 }), fc.integer({ min: -8, max: 8 }))
  .map(([x, y]) => [5 * x, 5 * y]);

test("a straight path is as long as the grid's distance", () => {
  fc.assert(
    fc.property(square, ([x, y]) => {
      const steps = stepsAlong([
        { x: 0, y: 0 },
        { x, y },
      ]);
      expect(lengthOf(steps)).toBe(
        fight({ a: {}, b: { at: [x, y] } })
          .run()
          .distance("a", "b"),
      );
    }),
  );
});

test("35-CBT-COVER: a creature gives the same cover when the board is mirrored or turned", () => {
  const coverWith = (target, other) =>
    coverAgainst(fight({ a: {}, b: { at: target }, c: { at: other } }).run(), "a", "b", false);
  fc.assert(
    fc.property(square, square, ([x, y], [u, v]) => {
      expect(coverWith([-y, x], [-v, u])).toBe(coverWith([x, y], [u, v]));
      expect(coverWith([-x, y], [-u, v])).toBe(coverWith([x, y], [u, v]));
    }),
  );
});
