import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { amplify, planAmplified, planActionFacts, planWeaponDice, weaponDice } from "./amounts.ts";
import { forgetTurn } from "./asking.ts";
import { mark, noteMarks } from "./marks.ts";
import { endSpent, nextAttack, primed, spendPrimed } from "./next-attack.ts";
import { ongoing, settleOngoing, upkeep } from "./ongoing.ts";
import { canPay, RESOURCES, planSpending, regain, resource, resourcePools, spend } from "./resources.ts";
import { addRiders, rider } from "./riders.ts";
import { allowVolley, planVolley, volley } from "./volley.ts";
import {
  freeSpell,
  longReach,
  planFreeSpell,
  planLongReach,
  spendFreeSpell,
  planQuickened,
  planWeaponGroups,
  quickens,
  weaponGroup,
} from "./tuning.ts";
import { STATES } from "../procedure.ts";
import { counted } from "../../engine/creature.ts";

/** The pieces that class features are made of in any game. It needs a step "attack" among those of `reach`. */
export function installClassPieces(rules: RuleSet): void {
  const { catalogue, use, pools } = rules;
  catalogue.traits.register(
    resource,
    rider,
    primed,
    ongoing,
    quickens,
    weaponGroup,
    longReach,
    freeSpell,
    weaponDice,
    amplify,
  );
  catalogue.effects.register(spend, regain, nextAttack, mark, volley);
  for (const id of RESOURCES) {
    STATES.set(`self:state:${id}Left`, (figures) => canPay(figures, id));
    STATES.set(`self:state:${id}Spent`, ({ creature }) => counted(creature, `uses:${id}`) > 0);
  }
  rules.pools = (figures) => [...pools(figures), ...resourcePools(figures)];
  addStep(use.plan, "actionFacts", planActionFacts, [...use.plan.keys()][0]);
  addStep(use.plan, "weaponGroups", planWeaponGroups, "actionFacts");
  addStep(use.plan, "longReach", planLongReach, "range");
  addStep(use.plan, "freeSpell", planFreeSpell);
  addStep(use.begin, "freeSpell", spendFreeSpell, [...use.begin.keys()][0]);
  addStep(use.plan, "quickened", planQuickened);
  addStep(use.plan, "weaponDice", planWeaponDice);
  addStep(use.plan, "amplified", planAmplified);
  addStep(use.plan, "volley", planVolley);
  addStep(use.plan, "spending", planSpending);
  addStep(use.allow, "volley", allowVolley);
  addStep(use.reach, "marks", noteMarks, "attack");
  addStep(use.reach, "primed", spendPrimed, "attack");
  addStep(use.reach, "riders", addRiders);
  addStep(use.finish, "primed", endSpent);
  addStep(rules.eachTurn, "ongoing", upkeep);
  addStep(rules.turnStart, "oncePerTurn", forgetTurn);
  addStep(rules.settle, "ongoing", settleOngoing);
}
