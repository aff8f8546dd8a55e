import { InputError, msg } from "./message.ts";

export type Operator = "+" | "-" | "*" | "/";
export type FunctionName = "min" | "max" | "floor" | "ceil";

export type Expression =
  | { type: "number"; value: number }
  | { type: "variable"; name: string }
  | { type: "dice"; count: Expression; sides: Expression }
  | { type: "operation"; operator: Operator; left: Expression; right: Expression }
  | { type: "call"; name: FunctionName; inputs: Expression[] };

/** Rules wrap and join written formulas, whose own limits are lower: see `checkFormula`. */
const MAX_LENGTH = 3000;
export const MAX_SIDES = 1000;
const FUNCTIONS: readonly FunctionName[] = ["min", "max", "floor", "ceil"];
const TOKEN = /\d+(?:\.\d+)?|@[a-z][\w.]*|d(?:\d+|%)|[a-z]+|\S/gi;

/** Reads "2d6+3", "(1+@extra)d10" "min(@casterLevel,10)d6" or "1d(4+2*@tier)". */
export function parseFormula(formula: string): Expression {
  if (formula.length > MAX_LENGTH) throw new InputError(msg("Error.formulaTooLong", { limit: MAX_LENGTH }));
  const tokens = formula.replace(/[−–—]/g, "-").replaceAll("×", "*").match(TOKEN) ?? [];
  let position = 0;

  function fail(): never {
    const token = tokens[position];
    throw new InputError(
      token === undefined ? msg("Error.formulaEnds", { formula }) : msg("Error.formulaToken", { formula, token }),
    );
  }

  function accept<T extends string>(...wanted: T[]): T | undefined {
    const found = wanted.find((token) => token === tokens[position]?.toLowerCase());
    if (found) position++;
    return found;
  }

  function chain(operators: Operator[], operand: () => Expression): Expression {
    let left = operand();
    for (let operator = accept(...operators); operator; operator = accept(...operators)) {
      left = { type: "operation", operator, left, right: operand() };
    }
    return left;
  }

  function sum(): Expression {
    return chain(["+", "-"], () => chain(["*", "/"], signed));
  }

  function signed(): Expression {
    const operator = accept("+", "-");
    return operator ? { type: "operation", operator, left: { type: "number", value: 0 }, right: signed() } : dice();
  }

  function dice(): Expression {
    const atDie = (): boolean => /^d([\d%]|$)/i.test(tokens[position] ?? "");
    const count: Expression = atDie() ? { type: "number", value: 1 } : atom();
    if (!atDie()) return count;
    const written = tokens[position]?.slice(1);
    const faces = written === "%" ? 100 : Number(written);
    if (hasDice(count) || (written === "" ? tokens[position + 1] !== "(" : faces < 1 || faces > MAX_SIDES)) fail();
    position++;
    const sides: Expression = written === "" ? atom() : { type: "number", value: faces };
    if (hasDice(sides)) fail();
    return { type: "dice", count, sides };
  }

  function atom(): Expression {
    const token = tokens[position] ?? "";
    if (/^\d|^@./.test(token)) {
      position++;
      return token.startsWith("@") ? { type: "variable", name: token.slice(1) } : { type: "number", value: +token };
    }
    const name = accept(...FUNCTIONS);
    if (!accept("(")) fail();
    const first = sum();
    const inputs = [first];
    while ((name === "min" || name === "max") && accept(",")) inputs.push(sum());
    if (!accept(")")) fail();
    return name ? { type: "call", name, inputs } : first;
  }

  const expression = sum();
  if (position < tokens.length) fail();
  return expression;
}

/** The expression and everything inside it. */
export function partsOf(expression: Expression): Expression[] {
  switch (expression.type) {
    case "dice":
      return [expression, ...partsOf(expression.count), ...partsOf(expression.sides)];
    case "operation":
      return [expression, ...partsOf(expression.left), ...partsOf(expression.right)];
    case "call":
      return [expression, ...expression.inputs.flatMap(partsOf)];
    default:
      return [expression];
  }
}

export function hasDice(expression: Expression): boolean {
  if (expression.type === "operation") return hasDice(expression.left) || hasDice(expression.right);
  return expression.type === "call" ? expression.inputs.some(hasDice) : expression.type === "dice";
}
