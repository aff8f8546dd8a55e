import { dnd35 } from "../rules/dnd35/index.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";

/** The rule set that this world plays by. */
export function rules(): RuleSet {
  return dnd35;
}
