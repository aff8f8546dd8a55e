import { expect, test } from "vitest";
import { makeCreature } from "../../src/rules/engine/feature.ts";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import { inEnglish } from "../support/cases.ts";

interface Award {
  classes: Record<string, number>;
  ratings: number[];
  party?: number;
  traits?: object[];
  settings?: object;
  xp?: number;
}

/** What the first of a party of like characters is told. */
function award(game: string, { classes, ratings, party = 1, traits = [], settings, xp = 1 }: Award) {
  const rules = ruleSetFor(game);
  const levels = Object.entries(classes).flatMap(([classId, count]) => Array(count).fill({ classId, hitPoints: 5 }));
  const make = (id, profile) => makeCreature(rules.catalogue, { id, name: id, profile });
  const heroes = Array.from({ length: party }, (_, at) => ({
    ...make(`hero${at}`, { character: true, levels, traits }),
    tally: { xp },
  }));
  const foes = ratings.map((challenge, at) => make(`foe${at}`, { challenge, hitDice: 1, hitPoints: 1 }));
  const snapshot = {
    ...{ settings: { ...defaultSettings(rules), ...settings }, now: 0, combat: null },
    creatures: new Map([...heroes, ...foes].map((each) => [each.id, each])),
    scene: { light: "bright" as const, walls: [], places: new Map(), zones: [] },
  };
  const intent = { kind: "award" as const, on: heroes.map(({ id }) => id), foes: foes.map(({ id }) => id) };
  const { changes, reasons } = resolve(rules, snapshot, intent, { id: "award" });
  const gained = changes.find((change) => change.op === "count" && change.creature === "hero0")?.by ?? 0;
  return { gained, last: inEnglish(reasons.findLast(({ subject }) => subject === "hero0")!.message) };
}

// prettier-ignore
test.each([
  ["dnd35", 1, [1 / 2], 1, 150], ["dnd35", 1, [4], 1, 1350], ["dnd35", 4, [5], 1, 1600], ["dnd35", 7, [5, 4], 2, 875],
  ["dnd35", 10, [2], 1, 0], ["dnd35", 20, [20], 4, 1500],
  ["pf1", 1, [1 / 8, 1 / 6, 1 / 4, 1 / 3, 1 / 2], 1, 550], ["pf1", 3, [4], 4, 300], ["pf1", 20, [25], 1, 1_638_400],
  ["dnd2024", 1, [0, 1 / 8, 1 / 4, 1 / 2], 1, 185], ["dnd2024", 5, [7, 2], 4, 837], ["dnd2024", 20, [30], 1, 155_000],
])("%s: at level %i, foes of CR %j shared by %i give %i", (game, fighter, ratings, party, gained) => {
  expect(award(game, { classes: { fighter }, ratings, party }).gained).toBe(gained);
});

// prettier-ignore
test.each([
  ["dnd35", {}, 10_000, 1200], ["pf1", {}, 15_000, 1200], ["pf1", { experienceTrack: "fast" }, 10_000, 1200],
  ["pf1", { experienceTrack: "slow" }, 23_000, 1200], ["dnd2024", {}, 6500, 1100],
])("%s %j: level 5 takes %i", (game, settings, needed, worth) => {
  const told = (xp: number) => award(game, { classes: { fighter: 4 }, ratings: [4], settings, xp }).last;
  expect(told(needed - worth)).toBe("Has enough for level 5.");
  expect(told(needed - worth - 1)).toMatch(/^Gains/);
});

test.each([
  [undefined, 0.6],
  ["wizard", 0.8],
  ["any", 1],
])("3.5: with the favoured class %s, a fighter 5, rogue 2, wizard 1 keeps %f", (classId, share) => {
  const traits = classId ? [{ kind: "favoredClass", classId }] : [];
  expect(award("dnd35", { classes: { fighter: 5, rogue: 2, wizard: 1 }, ratings: [8], traits }).gained).toBe(
    2400 * share,
  );
});

test("3.5: a level adjustment counts as levels", () => {
  const traits = [{ kind: "modifier", to: "levelAdjustment", value: 1 }];
  expect(award("dnd35", { classes: { fighter: 6 }, ratings: [5], traits }).gained).toBe(1050);
});
