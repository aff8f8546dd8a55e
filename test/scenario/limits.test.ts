import { describe, expect, test } from "vitest";
import { checkFormula, EMPTY_SCOPE, evaluate, widen } from "../../src/rules/engine/formula.ts";
import { scenariosIn } from "../../src/scenario/file.ts";
import { faultsOf, playScenario } from "../../src/scenario/play.ts";
import { faultOf, inEnglish } from "../support/cases.ts";

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const faults = async (scenario) =>
  faultsOf(await playScenario(scenario))
    .map(inEnglish)
    .join();
const playing = (steps, more = {}) => ({ seed: 1, creatures: { b: {} }, steps: [steps].flat(), ...more });
const applying = (...effects) => ({ do: "apply", on: "b", effects });
const bracketed = (depth: number) => `${"(".repeat(depth)}1${")".repeat(depth)}`;
const nested = (depth: number) => JSON.parse("[".repeat(depth) + "]".repeat(depth));

describe("a formula", () => {
  test.each([
    ["at most 300 characters", `${"1+".repeat(149)}10`, `${"1+".repeat(150)}1`],
    ["at most 30 brackets", bracketed(30), bracketed(31)],
    ["at most 1000 dice", "1000d6", "1001d6"],
    ["at most 1000 dice", "500d6+500d8", "500d6+501d8"],
    ["unexpected “d1001”", "1d1000", "1d1001"],
    ["at most 1000000000000", "1000000*1000000", "1d2*1000000*1000000"],
    ["at most 1000000000000", 1e12, 1e308],
  ])("plays at its limit, and past it is refused with “%s”", async (cause, last, past) => {
    expect(await faults(playing(applying({ damage: last })))).toBe("");
    expect(faultOf(() => checkFormula(past))).toContain(cause);
  });

  test("stays within the limit whatever its variables are", () => {
    const scope = widen(EMPTY_SCOPE, [], { hp: 9e15 });
    const huge = times(30, () => "@hp").join("*");
    expect([huge, `-${huge}`, `${huge}-${huge}`].map((formula) => evaluate(formula, scope))).toEqual([1e12, -1e12, 0]);
  });
});

describe("a scenario past a limit is refused with", () => {
  const poison = (depth: number) =>
    depth ? { poison: { name: "p", dc: 1, initial: [poison(depth - 1)] } } : { heal: 1 };
  const crowd = (count: number) => Object.fromEntries(times(count, (index) => [`c${index}`, {}]));
  const manifold = (depth: number) => (depth ? Array(100).fill(manifold(depth - 1)) : 1);
  const endless = { affliction: { name: "Itch", dc: 99, every: "1 round" } };
  const log = [{ of: "b", purpose: "save", sides: 20, face: 21 }];

  test.each([
    ["at most 10000 creatures", () => ({ creatures: crowd(10_001), steps: [] })],
    ["steps: its length is 100001", () => playing(times(100_001, () => ({ do: "undo" })))],
    ["on: its length is 5001", () => playing({ do: "remove", name: "x", on: times(5001, () => "b") })],
    ["effects: its length is 10001", () => playing(applying(...times(10_001, () => ({ heal: 1 }))))],
    ["nested too deeply", () => playing(applying(poison(9)))],
    [
      "creatures.b.stored.0.0: lists and fields may be nested at most 100 deep",
      () => playing([], { creatures: { b: { stored: nested(5000) } } }),
    ],
    ["note: a text may have at most 100000 characters", () => playing([], { note: "x".repeat(100_001) })],
    ["creatures: a name or a key may have at most 1000", () => playing([], { creatures: { ["x".repeat(1001)]: {} } })],
    ["at most 10000000 values", () => playing([], { lights: manifold(5) })],
    ["at most 500000 dice", () => playing(applying(...times(501, () => ({ heal: "1000d6" }))))],
    [
      "More than 20000 things would happen to b",
      () => playing([applying(endless), { do: "wait", for: "3650 days" }], { ruleset: "pf1" }),
    ],
    [
      "a d20 cannot show 21",
      () => playing({ do: "card", log, intent: { kind: "check", by: "b", figure: "save.will" } }),
    ],
  ])("%s", async (cause, scenario) => {
    expect(await faults(scenario())).toContain(cause);
  });
});

describe("a file", () => {
  const multiplied = (write: (alias: string) => string) =>
    [
      "k0: &k0 { a: 1 }",
      ...times(12, (index) => `k${index + 1}: &k${index + 1} ${write(times(9, () => `*k${index}`).join())}`),
    ].join("\n");

  test.each([
    ["at most 64 MB", () => " ".repeat(64 * 2 ** 20 + 1)],
    ["a YAML file may be at most 4 MB", () => `note: ${"x".repeat(4 * 2 ** 20)}`],
    ["nested at most 100 deep", () => `note: ${"[".repeat(20_000)}`],
    ["repeated at most 100000 times", () => multiplied((aliases) => `[${aliases}]`)],
    ["repeated at most 100000 times", () => multiplied((aliases) => `{ <<: [${aliases}] }`)],
    ["line 3 repeats the key “a”", () => "creatures:\n  a: {}\n  a: {}"],
  ])("is refused with “%s”", (cause, text) => {
    expect(faultOf(() => scenariosIn(text()))).toContain(cause);
  });

  test("may repeat a creature hundreds of times, but not hold itself", async () => {
    const horde = ["steps: []", "creatures:", "  orc: &orc { hp: 5 }", ...times(300, (index) => `  orc${index}: *orc`)];
    expect(await faults(scenariosIn(horde.join("\n"))[0])).toBe("");
    expect(await faults(scenariosIn("&all\ncreatures: { b: { stored: *all } }")[0])).toContain("at most 100 deep");
  });
});
