import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseDuration } from "../../src/rules/engine/duration.ts";
import { checkFormula, diceOf, EMPTY_SCOPE, evaluate, simplify, widen } from "../../src/rules/engine/formula.ts";
import { InputError } from "../../src/rules/engine/message.ts";
import { holds } from "../../src/rules/engine/predicate.ts";
import { faultOf } from "../support/cases.ts";

const scope = widen(EMPTY_SCOPE, ["melee"], { casterLevel: 13, extra: 4, str: -2 });

describe("formulas", () => {
  test.each([
    ["2d6+3", [6, 6], [4, 5], 12],
    [" 2D6 + 3 ", [6, 6], [1, 1], 5],
    ["d%", [100], [37], 37],
    ["1d8−1", [8], [1], 0],
    ["(1+@extra/2)d10", [10, 10, 10], [1, 2, 3], 6],
    ["min(@casterLevel,2)d4+1d6*2", [4, 4, 6], [1, 2, 6], 15],
    ["@casterLevel/2", [], [], 6],
    ["@str/4", [], [], -1],
    ["-(1d6+1)", [6], [3], -4],
  ])("%s", (formula, dice, faces, total) => {
    expect(diceOf(formula, scope)).toEqual(dice);
    expect(evaluate(formula, scope, faces)).toBe(total);
  });

  test.each([
    ["2d", "unexpected “d”"],
    ["2d6+", "ends too soon"],
    ["1d0", "unexpected “d0”"],
    ["(1d4)d6", "unexpected “d6”"],
    ["@luck", "@luck, which is no known variable"],
    ["99999999d6", "at most 1000 dice"],
    ["alert(1)", "unexpected “alert”"],
    ["1+".repeat(200) + "1", "at most 300 characters"],
  ])("%s is refused with its cause", (formula, cause) => {
    expect(faultOf(() => checkFormula(formula))).toContain(cause);
  });

  test("any text is a formula or an InputError", () => {
    const soup = fc.array(fc.constantFrom(..."1 2 d d6 + - * / ( ) , min @str @ . %".split(" ")), { maxLength: 10 });
    fc.assert(
      fc.property(soup, (tokens) => {
        try {
          checkFormula(tokens.join(""));
        } catch (error) {
          return error instanceof InputError;
        }
        return Number.isFinite(evaluate(tokens.join(""), scope));
      }),
      { numRuns: 2000 },
    );
  });

  test("a simplified formula has one constant", () => {
    expect(simplify("2d6-1+(@extra)d4+8-@str", scope)).toBe("2d6+4d4+9");
  });

  test("a simplified formula rolls the same dice to the same total", () => {
    const atom = fc.constantFrom("3", "@str", "1d4", "(@extra)d6", "min(1d8,3)", "(2-1d4)");
    const formula = fc.tuple(atom, fc.array(fc.tuple(fc.constantFrom("+", "-", "*"), atom), { maxLength: 4 }));
    fc.assert(
      fc.property(formula, ([first, rest]) => {
        const written = first + rest.flat().join("");
        const faces = diceOf(written, scope).map((sides, index) => 1 + ((index * 3 + 2) % sides));
        expect(evaluate(simplify(written, scope), EMPTY_SCOPE, faces)).toBe(evaluate(written, scope, faces));
      }),
      { numRuns: 500 },
    );
  });
});

test.each([
  ["3 rounds", 6],
  ["1 Minute", 60],
  ["2h", 3600],
  ["1d4 jours", 86_400],
  ["10*@casterLevel min.", 60],
])("the duration %s", (duration, unit) => {
  expect(parseDuration(duration).unit).toBe(unit);
});

test.each([
  [["melee"], true],
  [["!melee"], false],
  [["ranged|melee", "@casterLevel>=13"], true],
  [["melee", "@str>=0"], false],
])("the predicate %j", (predicate, expected) => {
  expect(holds(predicate, scope)).toBe(expected);
});
