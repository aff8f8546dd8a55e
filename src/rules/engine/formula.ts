import { type Expression, hasDice, MAX_SIDES, type Operator, parseFormula, partsOf } from "./formula-parser.ts";
import { remembered } from "./memo.ts";
import { InputError, msg, type Phrase } from "./message.ts";

/** A number, or arithmetic over dice and @variables. Results round down. */
export type Formula = number | string;

/** What a formula or a predicate may ask about the situation. */
export interface Scope {
  fact: (name: string) => boolean;
  variable: (name: string) => number | undefined;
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
  if (typeof formula === "string") checkSize(formula);
  for (const part of partsOf(expressionOf(formula))) {
    if (part.type === "variable" && !VARIABLE_ROOTS.has(part.name.split(".")[0] ?? "")) {
      throw new InputError(msg("Error.formulaVariable", { formula, name: part.name }));
    }
  }
  diceOf(formula, EMPTY_SCOPE);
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
  const inner = (part: Expression): number => compute(part, scope, face);
  switch (expression.type) {
    case "number":
      return expression.value;
    case "variable":
      return scope.variable(expression.name) ?? 0;
    case "operation":
      return OPERATIONS[expression.operator](inner(expression.left), inner(expression.right));
    case "call": {
      const [first = 0, ...others] = expression.inputs.map(inner);
      const { name } = expression;
      return name === "min" || name === "max" ? Math[name](first, ...others) : Math[name](first);
    }
    case "dice": {
      const count = Math.floor(inner(expression.count));
      if (count > MAX_DICE) throw new InputError(msg("Error.tooManyDice", { limit: MAX_DICE }));
      let total = 0;
      for (let die = 0; die < count; die++) total += face(sidesOf(inner(expression.sides)));
      return total;
    }
  }
}

/** The size of each die that the formula rolls, in order. */
export function diceOf(formula: Formula, scope: Scope): number[] {
  const dice: number[] = [];
  compute(expressionOf(formula), scope, (sides) => dice.push(sides));
  if (dice.length > MAX_DICE) throw new InputError(msg("Error.tooManyDice", { limit: MAX_DICE }));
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

/** The same formula with everything but its dice worked out: "(1+@extra)d10" becomes "5d10". */
export function simplify(formula: Formula, scope: Scope): Formula {
  if (!isRandom(formula)) return evaluate(formula, scope);
  const value = (part: Expression): number => compute(part, scope, () => 1);
  const addends = (part: Expression, sign: number): [Expression, number][] =>
    part.type === "operation" && (part.operator === "+" || part.operator === "-")
      ? [...addends(part.left, sign), ...addends(part.right, part.operator === "+" ? sign : -sign)]
      : [[part, sign]];
  const grouped = (part: Expression): string =>
    part.type === "operation" && hasDice(part) ? `(${print(part)})` : print(part);
  const printAddend = (part: Expression): string => {
    if (part.type === "dice") return `${Math.max(0, Math.floor(value(part.count)))}d${sidesOf(value(part.sides))}`;
    if (part.type === "call") return `${part.name}(${part.inputs.map(print).join(",")})`;
    return part.type === "operation" ? grouped(part.left) + part.operator + grouped(part.right) : String(value(part));
  };
  const print = (part: Expression): string => {
    if (!hasDice(part)) return String(value(part));
    const all = addends(part, 1);
    const rolled = all
      .filter(([each]) => hasDice(each))
      .map(([each, sign]) => (sign < 0 ? "-" : "+") + printAddend(each));
    const flat = Math.floor(
      all.reduce((total, [each, sign]) => (hasDice(each) ? total : total + sign * value(each)), 0),
    );
    return (rolled.join("") + (flat === 0 ? "" : `${flat < 0 ? "" : "+"}${flat}`)).replace(/^\+/, "");
  };
  return print(expressionOf(formula));
}

/** For display: worked out where there is a scope, else with its variables named. */
export function formulaPhrase(formula: Formula, scope?: Scope): Phrase {
  const shown = scope ? simplify(formula, scope) : formula;
  return typeof shown === "number" ? shown : { formula: shown };
}

class WiderScope implements Scope {
  constructor(
    private readonly outer: Scope,
    private readonly facts: ReadonlySet<string>,
    private readonly variables: Record<string, number> | undefined,
  ) {}

  fact(name: string): boolean {
    return this.facts.has(name) || this.outer.fact(name);
  }

  variable(name: string): number | undefined {
    const { variables } = this;
    return variables && Object.hasOwn(variables, name) ? variables[name] : this.outer.variable(name);
  }
}

/** A scope with more facts and variables. A Set of facts is not copied, so what joins it later counts too. */
export function widen(scope: Scope, facts: Iterable<string>, variables?: Record<string, number>): Scope {
  return new WiderScope(scope, facts instanceof Set ? facts : new Set(facts), variables);
}
