import { addStep, type RuleSet } from "../engine/rule-set.ts";
import { THIS_ROUND } from "../third/opportunity.ts";
import { allowReach, planReach } from "../third/reach.ts";
import { refill } from "../third/uses.ts";

/** Position, initiative and the actions that anyone can take in a fight. */
export function installTactics(rules: RuleSet): void {
  rules.options.push({ id: "opportunities", initial: true });
  addStep(rules.use.plan, "reach", planReach);
  addStep(rules.use.allow, "reach", allowReach);
  addStep(rules.turnStart, "newRound", (run, creatureId) => void refill(run, creatureId, [THIS_ROUND]));
}
