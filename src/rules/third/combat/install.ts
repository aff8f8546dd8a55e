import { installSupplies } from "../../common/supplies.ts";
import { refill } from "../../common/uses.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { addCommon } from "../../common/procedure.ts";
import { addEffects, attackEffects, sneakAttack } from "./added-effects.ts";
import { aid } from "./aid.ts";
import { charge } from "./charge.ts";
import { COMBAT_ACTIONS } from "./combat-actions.ts";
import { improvedUncannyDodge } from "./flanking.ts";
import { allowWaiting, followWaiting, resume } from "./initiative.ts";
import { countMove, takeOpenings } from "./movement.ts";
import { THIS_ROUND } from "./opportunity.ts";
import { allowWhileProne } from "./position.ts";
import { provokeByAttack, weatherInterruptions } from "./provocation.ts";
import { allowReach, planReach } from "./reach.ts";
import { stance, STANCES } from "./stances.ts";
import { changeFighters, endSurprise, firstTurn } from "./surprise.ts";

/** Position, initiative and the actions that anyone can take in a fight. */
export function installTactics(rules: RuleSet): void {
  const { catalogue, use } = rules;
  rules.options.push({ id: "opportunities", initial: true });
  catalogue.traits.register(attackEffects, sneakAttack, improvedUncannyDodge);
  catalogue.effects.register(stance, charge, aid, resume);
  for (const condition of STANCES) rules.conditions.set(condition.id, condition);
  addCommon(rules, COMBAT_ACTIONS);

  addStep(use.plan, "reach", planReach);
  installSupplies(rules);
  addStep(use.allow, "reach", allowReach);
  addStep(use.allow, "prone", allowWhileProne);
  addStep(use.allow, "waiting", allowWaiting);
  addStep(use.begin, "interruptions", weatherInterruptions, "concentration");
  addStep(use.reach, "provoke", provokeByAttack, "field");
  addStep(use.reach, "addedEffects", addEffects);
  addStep(use.finish, "waiting", followWaiting);
  addStep(rules.turnStart, "newRound", (run, creatureId) => void refill(run, creatureId, [THIS_ROUND]));
  addStep(rules.turnStart, "flatFooted", firstTurn);
  addStep(rules.turnEnd, "surprise", endSurprise);
  rules.tactics = { fight: changeFighters, moved: countMove, opportunity: takeOpenings };
}
