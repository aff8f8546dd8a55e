import { expect, test } from "vitest";
import { builderOf } from "../../src/build/packs/heroes.ts";
import { checkAdvancement } from "../../src/rules/advancement/check.ts";
import { faultsOf, leftIn } from "../../src/rules/advancement/faults.ts";
import { planAddition, planLevel, planOpenChoices } from "../../src/rules/advancement/level-up.ts";
import type { Answer } from "../../src/rules/advancement/question.ts";
import { buildFromRecipe } from "../../src/rules/advancement/recipe.ts";
import { startingGold, takeBackLevel, withoutClass, withoutPick } from "../../src/rules/advancement/record.ts";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { parseFeature } from "../../src/rules/engine/feature.ts";
import { inEnglish } from "../support/cases.ts";
import { blank, figuresIn } from "./support.ts";

const entry = (type, name, advancement?, rest = {}) =>
  parseFeature(dnd35.catalogue, { type, name, advancement, ...rest });
const table = (hitDie, attack) => ({ traits: [{ kind: "classTable", hitDie, attack, classSkills: ["climb"] }] });
const weapon = [{ id: "weapon", name: "Weapon", entries: { type: "weapon" } }];
const spell = (name, level) => entry("spell", name, undefined, { actions: [{ lists: [{ list: "mage", level }] }] });

// prettier-ignore
const ENTRIES = [
  entry("race", "Tall", { steps: [{ id: "gift", increase: { points: 3, each: 2 } }] }),
  entry("race", "Short", { body: { size: "small", speeds: { land: 20 } } }),
  entry("class", "Brute", { steps: [
    { id: "bonusFeat", at: 1, every: 1, pick: { type: "feat" } },
    { when: ["firstClass"], equipment: [{ items: [{ from: "weapon.axe", quantity: 2 }], gold: 7 }] },
  ] }, table(10, "good")),
  entry("class", "Mage", { steps: [
    { id: "spells", at: 1, every: 1, pick: { type: "spell", lists: ["mage"], maxLevel: "@classLevel" } },
    { at: 2, replace: "spells" },
  ] }, table(4, "poor")),
  entry("class", "Champion", { requires: ["@baseAttack>=2"] }, table(10, "good")),
  entry("weapon", "Axe"), entry("weapon", "Bow"),
  spell("Spark", 1), spell("Glow", 1), spell("Mist", 1), spell("Storm", 2),
  entry("feat", "Might", { requires: ["@score.str>=13"] }),
  entry("feat", "Sweep", { requires: ["feat.might", "@ranks.climb>=4"] }),
  entry("feat", "Focus", { parameters: weapon, traits: [{ kind: "modifier", to: "attack", value: 1, when: ["feature:$weapon"] }] }),
  entry("feat", "Mastery", { parameters: weapon, requires: ["feat.focus:$weapon"] }),
];
const builder = builderOf(".", dnd35, ENTRIES);
const SCORES = { str: 13, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

const make = (recipe) =>
  buildFromRecipe(builder, blank(builder), { race: "short", scores: SCORES, ...recipe }).creature;
const keys = ({ features }, type) => features.filter((each) => each.type === type).map(({ key }) => key);
const answering = (answers: Record<string, Answer>) => (question) => answers[question.step];
const stepsLeft = (creature) =>
  planOpenChoices(builder, creature, () => undefined)
    .questions.filter((question) => leftIn(question) > 0)
    .map(({ step }) => step);

function refusal(work: () => unknown) {
  try {
    return work();
  } catch (error) {
    return inEnglish(error.reason);
  }
}

test("a feat may rest on ranks and feats of the same level, in either order", () => {
  const creature = make({ classes: ["brute"], skills: ["climb"], picks: { bonusFeat: ["sweep"], feat: ["might"] } });
  expect(keys(creature, "feat")).toEqual(["sweep", "might"]);
});

// prettier-ignore
test.each([
  [{ classes: ["brute"], scores: { ...SCORES, str: 12 }, picks: { feat: ["might"] } }, "At level 1: Might: needs Strength 13"],
  [{ classes: ["brute"], picks: { feat: ["might"], bonusFeat: ["sweep"] } }, "At level 1: Sweep: needs Climb at rank 4"],
  [{ classes: ["brute 2"], picks: { bonusFeat: ["might", "might"] } }, "At level 2: Might: already taken"],
  [{ classes: ["brute"], picks: { feat: ["focus:axe"], bonusFeat: ["mastery:bow"] } }, "At level 1: Mastery: needs Focus (the same choice)"],
  [{ classes: ["brute", "champion"] }, "At level 2: Champion: needs base attack +2"],
  [{ classes: ["brute 2"], hitPoints: [11] }, "At level 2: Hit points must be a whole number from 1 to 10"],
  [{ classes: ["mage"], picks: { spells: ["storm"] } }, "No level asks for spells: storm."],
  [{ classes: ["jester"] }, 'No compendium holds "class.jester".'],
  [{ classes: ["brute 21"] }, "A character cannot go beyond level 20."],
])("the rules refuse %j", (recipe, reason) => {
  expect(refusal(() => make(recipe))).toBe(reason);
});

test("a feat with a parameter is named for it, works for it, and can be taken for another", () => {
  const { features } = make({ classes: ["brute"], picks: { feat: ["focus:axe"], bonusFeat: ["focus:bow"] } });
  expect(features.filter(({ type }) => type === "feat").map(({ name, traits }) => [name.en, traits[0].when])).toEqual([
    ["Focus (Bow)", ["feature:bow"]],
    ["Focus (Axe)", ["feature:axe"]],
  ]);
});

test.each([
  ["buy:25", { ...SCORES, str: 18, dex: 9 }, []],
  ["buy:25", { ...SCORES, str: 18 }, ["26 points are spent, out of 25"]],
  ["buy:25", { ...SCORES, str: 7 }, ["Strength must be a whole number from 8 to 18"]],
  ["array", { str: 8, dex: 15, con: 14, int: 13, wis: 12, cha: 10 }, []],
  ["array", { str: 15, dex: 15, con: 14, int: 13, wis: 12, cha: 10 }, ["Use each of 15, 14, 13, 12, 10, 8 once"]],
])("scores by %s: %j", (method, amounts, faults) => {
  const answers = answering({ class: { ids: ["class.brute"] }, scores: { ids: [method], amounts } });
  expect(planLevel(builder, blank(builder), answers).questions.flatMap(faultsOf).map(inEnglish)).toEqual(faults);
});

test("a choice that is left open waits, and offers what its own level did", () => {
  const creature = make({ classes: ["mage 2"], skills: ["climb", "jump"], picks: { spells: [] } });
  const { questions } = planOpenChoices(builder, creature, () => undefined);
  const offered = questions.filter(({ step }) => step === "spells").map(({ options }) => options.length);
  expect(offered).toEqual([3, 4]);
});

test("an increase that is partly spent keeps its other points, and its limit", () => {
  const creature = make({ race: "tall", classes: ["mage"], picks: { increase: ["dex", "dex"] } });
  const rest = planOpenChoices(builder, creature, answering({ increase: { amounts: { wis: 1 } } }));
  const question = rest.questions.find(({ step }) => step === "increase");
  expect([question.budget, question.rows.find(({ id }) => id === "dex").most]).toEqual([1, 0]);
  expect(figuresIn("dnd35", rest.creature).scores).toMatchObject({ dex: 12, wis: 11 });
  expect(stepsLeft(rest.creature)).not.toContain("increase");
});

test("deleting a pick opens its choice again", () => {
  const creature = make({
    classes: ["brute"],
    skills: ["climb", "jump"],
    picks: { feat: ["might"], bonusFeat: ["focus:axe"] },
  });
  const focus = creature.features.find(({ key }) => key === "focus")!;
  expect([stepsLeft(creature), stepsLeft(withoutPick(creature, focus))]).toEqual([[], ["bonusFeat"]]);
});

test("a spell that was swapped comes back with the level taken back", () => {
  const creature = make({ classes: ["mage 2"], picks: { spells: ["spark", "storm", "glow"], replace: ["spark"] } });
  expect(keys(creature, "spell")).toEqual(["storm", "glow"]);
  expect(keys(takeBackLevel(dnd35.catalogue, creature), "spell")).toEqual(["spark"]);
});

test("a kit comes with the first class alone, and goes with its level", () => {
  const first = make({ classes: ["brute"], picks: { equipment: ["a"] } });
  expect([keys(first, "weapon"), startingGold(first)]).toEqual([["axe"], 7]);
  const back = takeBackLevel(dnd35.catalogue, first);
  expect([back.features.map(({ key }) => key), startingGold(back)]).toEqual([["short"], 0]);
  expect(refusal(() => make({ classes: ["mage", "brute"], picks: { equipment: ["a"] } }))).toBe(
    "No level asks for equipment: a.",
  );
});

test("another race takes the place of the first, and of all that it gave", () => {
  const tall = make({ race: "tall", classes: ["mage"], picks: { increase: ["dex", "dex", "wis"] } });
  const { creature } = planAddition(builder, tall, builder.entries.get("race.short")!, () => undefined);
  expect([keys(creature, "race"), creature.profile.size, figuresIn("dnd35", creature).scores.dex]).toEqual([
    ["short"],
    "small",
    10,
  ]);
});

test("deleting a class takes back the levels from its first on", () => {
  const creature = make({ classes: ["brute 2", "mage", "brute"] });
  const left = withoutClass(
    dnd35.catalogue,
    creature,
    creature.features.find(({ key }) => key === "mage")!,
  );
  expect([figuresIn("dnd35", left).classLevels.brute, keys(left, "class")]).toEqual([2, ["brute"]]);
});

// prettier-ignore
test.each([
  [{ steps: [{ at: 1 }] }, "advancement.steps.0: A step needs exactly one of"],
  [{ steps: [{ grant: ["feat.nothing"] }] }, 'advancement.steps.0: No compendium holds "feat.nothing".'],
  [{ steps: [{ replace: "spells" }] }, 'It has no step "spells".'],
  [{ requires: ["@luck>=1"] }, "advancement.requires.0"],
  [{ parameters: weapon, traits: [{ kind: "modifier", to: "attack" }] }, "advancement.traits.0.value"],
])("the build names the fault in %j", (advancement, fault) => {
  const check = () => checkAdvancement(dnd35, entry("feat", "Odd", advancement), (each) => builder.entries.has(each));
  expect(refusal(check)).toContain(fault);
});

test("five ranks in a skill help another", () => {
  const bonus = (level: number) => {
    const creature = make({ race: "tall", classes: [`brute ${level}`], skills: ["jump"] });
    return dnd35.figure(figuresIn("dnd35", creature), "skill.tumble").total;
  };
  // Outside its class skills, a character has its fifth rank at level 7.
  expect([bonus(6), bonus(7)]).toEqual([0, 2]);
});
