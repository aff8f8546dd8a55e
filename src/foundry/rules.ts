import type { RuleSet } from "../rules/engine/rule-set.ts";
import { RULE_SETS, ruleSetFor } from "../rules/index.ts";
import { SYSTEM_ID } from "../stored/format.ts";
import { world } from "./platform/game.ts";

let chosen: RuleSet | undefined;
let onTrial: RuleSet | undefined;
let borrowed: RuleSet | undefined;

export function knownRuleSet(id: string): RuleSet | undefined {
  return RULE_SETS.find((each) => each.id === id);
}

/** Blank until the GM has chosen. */
export function chosenGameId(): string {
  return world().settings.get(SYSTEM_ID, "ruleset");
}

/** The game that the referee plays: the world's, unless a self-test is trying another. A change takes a reload. */
export function rulesInPlay(): RuleSet {
  return onTrial ?? (chosen ??= knownRuleSet(chosenGameId()) ?? ruleSetFor(RULE_SETS[0]?.id ?? ""));
}

/** The rule set to work by: the game in play, or that of the document being read. */
export function rules(): RuleSet {
  return borrowed ?? rulesInPlay();
}

/** Reads a document by the rules of its own game. `read` must not wait for anything. */
export function underRules<T>(gameId: string, read: () => T): T {
  const outer = borrowed;
  borrowed = knownRuleSet(gameId) ?? outer;
  try {
    return read();
  } finally {
    borrowed = outer;
  }
}

/** Puts another game in play, for this client alone, until it is called with none. */
export function tryRules(ruleSet: RuleSet | undefined): void {
  onTrial = ruleSet;
}
