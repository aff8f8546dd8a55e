import { dnd2024 } from "./dnd2024/index.ts";
import { dnd35 } from "./dnd35/index.ts";
import { InputError, list, msg } from "./engine/message.ts";
import type { RuleSet } from "./engine/rule-set.ts";
import { pf1 } from "./pf1/index.ts";

export const RULE_SETS: readonly RuleSet[] = [dnd35, pf1, dnd2024];

export function ruleSetFor(id: string): RuleSet {
  const rules = RULE_SETS.find((each) => each.id === id);
  if (!rules) throw new InputError(msg("Error.unknownRuleSet", { id, known: list(RULE_SETS.map((each) => each.id)) }));
  return rules;
}
