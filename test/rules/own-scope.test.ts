import { expect, test } from "vitest";
import { defaultSettings, makeCreature, NO_SCENE, resolve, ruleSetFor } from "../../src/modules/core.ts";

function creatureIn(game: string, traits: object[]) {
  const rules = ruleSetFor(game);
  const profile = { hitDice: 4, hitPoints: 30, traits: traits as { kind: string }[] };
  return { rules, creature: makeCreature(rules.catalogue, { id: "a", name: "A", profile }) };
}

test.each([
  ["@level>=4", "turn:bonus"],
  ["@level>=5", "turn:actions"],
])("a quick Dash when %s spends %s at level 4", (clause, counter) => {
  const { rules, creature } = creatureIn("dnd2024", [{ kind: "quickAction", actions: ["dash"], when: [clause] }]);
  const combat = { turnOf: "a", fighters: null };
  const snapshot = {
    settings: defaultSettings(rules),
    now: 0,
    combat,
    creatures: new Map([["a", creature]]),
    scene: NO_SCENE,
  };
  const feature = [...rules.commonFeatures.values()].find(({ key }) => key === "dash")!.id;
  const { changes } = resolve(rules, snapshot, { kind: "use", by: "a", on: ["a"], feature }, { id: "1" });
  expect(changes.flatMap((change) => (change.op === "count" ? [change.counter] : []))).toEqual([
    counter,
    "turn:dashes",
  ]);
});

test.each(["dnd35", "pf1", "dnd2024"])("%s: a quality that rests on itself does not hold", (game) => {
  const { rules, creature } = creatureIn(game, [
    { kind: "quality", id: "evasion", when: ["self:quality:evasion"] },
    { kind: "quality", id: "diehard", when: ["@level>=4"] },
  ]);
  const { scope } = rules.derive(creature, defaultSettings(rules));
  expect([scope.fact("self:quality:evasion"), scope.fact("self:quality:diehard")]).toEqual([false, true]);
});
