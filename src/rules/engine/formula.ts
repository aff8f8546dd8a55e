import { type Expression, hasDice, MAX_SIDES, type Operator, parseFormula, partsOf } from "./formula-parser.ts";
import { remembered } from "./memo.ts";
import { InputError, msg, type Phrase } from "./message.ts";

/** A number, or arithmetic over dice and @variables. Results round down. */
export type Formula = number | string;

/** What a formula or a predicate may ask about the situation. Most are instances of a class, which a spread would empty. */
export interface Scope {
  fact(name: string): boolean;
  variable(name: string): number | undefined;
}

export const EMPTY_SCOPE: Scope = { fact: () => false, variable: () => undefined };
export const MAX_DICE = 1000;
const MAX_LENGTH = 300;
const MAX_BRACKETS = 30;
/** Thousands of these still add up exactly. */
const MAX_VALUE = 1e12;
const ONES: Scope = { fact: () => false, variable: () => 1 };

/** The first word of every variable that a formula may name. */
// prettier-ignore
const VARIABLE_ROOTS = new Set([
  "str", "dex", "con", "int", "wis", "cha", "level", "hp", "baseAttack", "classLevel", "class", "casterLevel", "spellLevel",
  "key", "extra", "augment", "input", "foe", "size", "dc", "multiplier", "challenge", "roll", "round", "score", "ranks", "speed",
  "prof", "mod", "tier", "slot", "upcast", "maxHp", "exhaustion", "damage",
]);
const parsed = remembered(parseFormula);

function expressionOf(formula: Formula): Expression {
  return typeof formula === "number" ? { type: "number", value: formula } : parsed(formula);
}

function checkSize(formula: string): void {
  if (formula.length > MAX_LENGTH) throw new InputError(msg("Error.formulaTooLong", { limit: MAX_LENGTH }));
  let depth = 0;
  for (const bracket of formula.match(/[()]/g) ?? []) {
    depth += bracket === "(" ? 1 : -1;
    if (depth > MAX_BRACKETS) throw new InputError(msg("Limit.brackets", { limit: MAX_BRACKETS }));
  }
}

/** Throws an InputError that names the fault. */
export function checkFormula(formula: Formula): void {
  if (typeof formula === "string") checkText(formula);
  else checkValue(formula);
}

const checkText = remembered((formula) => {
  checkSize(formula);
  checkValue(formula);
  return true;
});

function checkValue(formula: Formula): void {
  for (const part of partsOf(expressionOf(formula))) {
    if (part.type === "variable" && !VARIABLE_ROOTS.has(part.name.split(".")[0] ?? "")) {
      throw new InputError(msg("Error.formulaVariable", { formula, name: part.name }));
    }
  }
  for (const scope of [EMPTY_SCOPE, ONES]) diceOf(formula, scope);
  const highest = compute(expressionOf(formula), ONES, (sides) => sides);
  if (!(Math.abs(highest) <= MAX_VALUE)) throw new InputError(msg("Limit.value", { limit: MAX_VALUE }));
}

export function isRandom(formula: Formula): boolean {
  return typeof formula === "string" && hasDice(parsed(formula));
}

const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => (right === 0 ? 0 : left / right),
};

function sidesOf(value: number): number {
  return Math.min(MAX_SIDES, Math.max(1, Math.floor(value)));
}

function compute(expression: Expression, scope: Scope, face: (sides: number) => number): number {
  switch (expression.type) {
    case "number":
      return expression.value;
    case "variable":
      return scope.variable(expression.name) ?? 0;
    case "operation":
      return OPERATIONS[expression.operator](
        compute(expression.left, scope, face),
        compute(expression.right, scope, face),
      );
    case "call": {
      const [first = 0, ...others] = expression.inputs.map((input) => compute(input, scope, face));
      const { name } = expression;
      return name === "min" || name === "max" ? Math[name](first, ...others) : Math[name](first);
    }
    case "dice": {
      // Only a roll is refused past the limit, so that a creature with such a formula still has its figures.
      const count = Math.min(MAX_DICE + 1, Math.floor(compute(expression.count, scope, face)));
      let total = 0;
      for (let die = 0; die < count; die++) total += face(sidesOf(compute(expression.sides, scope, face)));
      return total;
    }
  }
}

/** The size of each die that the formula rolls, in order. */
export function diceOf(formula: Formula, scope: Scope): number[] {
  const dice: number[] = [];
  compute(expressionOf(formula), scope, (sides) => {
    if (dice.length === MAX_DICE) throw new InputError(msg("Error.tooManyDice", { limit: MAX_DICE }));
    return dice.push(sides);
  });
  return dice;
}

/** `faces` follows the order of `diceOf`. A die with no face shows 1, which gives the formula's least value. */
export function evaluate(formula: Formula, scope: Scope, faces: readonly number[] = []): number {
  if (typeof formula === "number") return Math.floor(formula) + 0;
  let next = 0;
  const value = Math.floor(compute(expressionOf(formula), scope, () => faces[next++] ?? 1)) || 0;
  // Variables can still take a checked formula past the limit.
  return Math.max(-MAX_VALUE, Math.min(MAX_VALUE, value));
}

const least = (): number => 1;

function printRolled(part: Expression, scope: Scope): string {
  const whole = (inner: Expression): number => Math.floor(compute(inner, scope, least));
  if (part.type === "dice") return `${Math.max(0, whole(part.count))}d${sidesOf(whole(part.sides))}`;
  if (part.type === "call") return `${part.name}(${part.inputs.map((input) => print(input, scope)).join(",")})`;
  if (part.type !== "operation") return print(part, scope);
  const grouped = (side: Expression): string =>
    side.type === "operation" && hasDice(side) ? `(${print(side, scope)})` : print(side, scope);
  return grouped(part.left) + part.operator + grouped(part.right);
}

/** The addends that have dice, then the sum of the others. */
function print(expression: Expression, scope: Scope, added = 0): string {
  if (!hasDice(expression)) return String(compute(expression, scope, least));
  let [rolled, flat] = ["", added];
  const add = (part: Expression, sign: number): void => {
    if (part.type === "operation" && (part.operator === "+" || part.operator === "-")) {
      add(part.left, sign);
      add(part.right, part.operator === "+" ? sign : -sign);
    } else if (hasDice(part)) rolled += (sign < 0 ? "-" : rolled && "+") + printRolled(part, scope);
    else flat += sign * compute(part, scope, least);
  };
  add(expression, 1);
  flat = Math.floor(flat);
  return flat === 0 ? rolled : `${rolled}${flat < 0 ? "" : "+"}${flat}`;
}

/** The formula plus `added`, with everything but its dice worked out: "(1+@extra)d10" becomes "5d10". */
export function simplify(formula: Formula, scope: Scope, added = 0): Formula {
  const expression = expressionOf(formula);
  return hasDice(expression)
    ? print(expression, scope, added)
    : Math.floor(compute(expression, scope, least) + added) + 0;
}

/** For display: worked out where there is a scope, else with its variables named. */
export function formulaPhrase(formula: Formula, scope?: Scope): Phrase {
  const shown = scope ? simplify(formula, scope) : formula;
  return typeof shown === "number" ? shown : { formula: shown };
}

type Facts = ReadonlySet<string> | readonly string[];

class WiderScope implements Scope {
  constructor(
    private readonly outer: Scope,
    private readonly facts: Facts,
    private readonly variables: Record<string, number> | undefined,
  ) {}

  fact(name: string): boolean {
    const { facts } = this;
    return ("has" in facts ? facts.has(name) : facts.includes(name)) || this.outer.fact(name);
  }

  variable(name: string): number | undefined {
    const { variables } = this;
    return variables && Object.hasOwn(variables, name) ? variables[name] : this.outer.variable(name);
  }
}

/** A scope with more facts and variables. They are not copied, so what joins them later counts too. */
export function widen(scope: Scope, facts: Facts, variables?: Record<string, number>): Scope {
  return new WiderScope(scope, facts, variables);
}
