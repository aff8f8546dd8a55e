import { checkFormula, evaluate, type Scope } from "./formula.ts";
import { remembered } from "./memo.ts";
import { InputError, list, msg, type Phrase, term } from "./message.ts";

/**
 * When something applies: every clause must hold. A clause is one or more tests joined by "|" (or); a test is a fact
 * ("melee", "foe:type:undead"), its negation ("!saved") or a comparison ("@classLevel>=2").
 */
export type Predicate = readonly string[];

const COMPARISON = /^(.+?)(>=|<=)(.+)$/;

function testsOf(clause: string): string[] {
  return clause.split("|").map((test) => test.trim());
}

type Test = (scope: Scope) => boolean;

function compile(test: string): Test {
  if (test.startsWith("!")) {
    const passes = compile(test.slice(1));
    return (scope) => !passes(scope);
  }
  const [, left, operator, right] = COMPARISON.exec(test) ?? [];
  if (!left || !right) return (scope) => scope.fact(test);
  const sign = operator === ">=" ? 1 : -1;
  return (scope) => sign * (evaluate(left, scope) - evaluate(right, scope)) >= 0;
}

const compiled = remembered((clause) => testsOf(clause).map(compile));

export function holds(predicate: Predicate | undefined, scope: Scope): boolean {
  return !predicate || predicate.every((clause) => compiled(clause).some((passes) => passes(scope)));
}

export function checkClause(clause: string): void {
  for (const test of testsOf(clause)) {
    const [, left, , right] = COMPARISON.exec(test.replace(/^!/, "")) ?? [];
    if (left && right) [left, right].forEach(checkFormula);
    else if (!/^!?[\w:.+-]+$/.test(test)) throw new InputError(msg("Error.predicate", { clause }));
  }
}

/** The vocabulary that names the last word of a fact such as "foe:type:undead". */
const FACT_VOCABULARIES: Record<string, string> = {
  type: "CreatureType",
  subtype: "Subtype",
  holds: "Condition",
  descriptor: "Descriptor",
  school: "School",
  component: "Component",
  item: "Spells.Item",
  alignment: "Descriptor",
  kind: "Nature",
  armor: "ArmorCategory",
  ability: "Ability",
  tag: "Tag",
  trait: "Field.Trait",
  sense: "Sense",
  quality: "Quality",
  size: "Size",
  boost: "Feature",
  has: "Field.Trait",
  feature: "Feature",
  state: "State",
  shape: "CreatureType",
  known: "CreatureType",
  option: "UseOption",
  marked: "Feature",
  firstClass: "Feature",
  damage: "Tag",
  inflicts: "Condition",
};

function describeTest(test: string): Phrase {
  if (test === "!saved") return msg("Fact.unsaved");
  if (/^!foe:(?:sub)?type:/.test(test))
    return msg("Fact.notAgainst", { fact: describeTest(test.slice("!foe:".length)) });
  if (test.startsWith("!")) return msg("Fact.not", { fact: describeTest(test.slice(1)) });
  if (COMPARISON.test(test)) return { formula: test.replace(">=", " ≥ ").replace("<=", " ≤ ") };
  const [head = "", ...rest] = test.split(":");
  const tail = rest.join(":");
  if (!tail) return term("Fact", head);
  if (head === "self" || head === "foe") {
    return msg(`Fact.${head}`, { fact: rest.length === 1 ? term("Condition", tail) : describeTest(tail) });
  }
  if (head === "running") return term("Running", tail);
  const vocabulary = FACT_VOCABULARIES[head];
  return vocabulary ? msg(`Fact.${head}`, { name: term(vocabulary, tail) }) : test;
}

export function describePredicate(predicate: Predicate): Phrase {
  return list(
    predicate.map((clause) => list(testsOf(clause).map(describeTest), "or")),
    "and",
  );
}
