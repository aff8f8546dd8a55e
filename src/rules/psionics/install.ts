import type { RuleSet } from "../engine/rule-set.ts";
import type { ThirdRules } from "../third/edition.ts";
import { addCommon } from "../common/procedure.ts";
import { addAll } from "../common/steps.ts";
import { allowBoost, focusFeat, metapsionic, planBoost, psiLikeFeat, spendBoost } from "./boosts.ts";
import { CONTROLS } from "./controls.ts";
import { abilityBurn, drainPoints, gainPoints, noteWhetherHasPoints } from "./effects.ts";
import { allowXp, payXp } from "./experience.ts";
import { beginFocused, FOCUS, focusCondition, settleFocus } from "./focus.ts";
import {
  allowStoredPower,
  chargePools,
  masterStone,
  planSource,
  planStoredPower,
  pointStore,
  storedPower,
  storePools,
} from "./items.ts";
import { allowBorrowed, BORROWED, forgetLoan, useLoan } from "./learning.ts";
import {
  allowPower,
  emptyReserveOnDeath,
  manifesting,
  planPowerCost,
  planPowerLevel,
  powerList,
  powerPoints,
  trimReserve,
} from "./manifesting.ts";
import { allowSpread, burrow, halveArc, strikeTwice } from "./metapsionics.ts";
import { getsNoSave, objectTrait, offerExposure } from "./objects.ts";
import { planFreeAugments, planPsiLike, psiLike, psiLikePools } from "./psi-like.ts";
import { breakable, refillPowerPoints, rememberCost } from "./resting.ts";
import {
  allowSurge,
  burnForOverchannel,
  overchannel,
  payForSurge,
  planSurge,
  recoverFromEnervation,
  wildSurge,
} from "./surge.ts";
import { allowSpot, reachMind, senseSaves, showDisplays } from "./targets.ts";
import { psionicTask } from "./tasks.ts";

function installPieces(rules: RuleSet): void {
  const { catalogue, pools } = rules;
  // prettier-ignore
  catalogue.traits.register(
    manifesting, powerList, metapsionic, focusFeat, psiLikeFeat, wildSurge, overchannel, psiLike, pointStore, storedPower,
    objectTrait,
  );
  catalogue.effects.register(gainPoints, drainPoints, abilityBurn, psionicTask);
  rules.conditions.set(FOCUS, focusCondition);
  addCommon(rules, CONTROLS);
  rules.pools = (figures) => [
    ...[powerPoints(figures)].filter(({ max }) => max > 0),
    ...pools(figures),
    ...storePools(figures),
    ...figures.creature.features.flatMap((each) => [...psiLikePools(figures, each), ...chargePools(figures, each)]),
  ];
}

function installUse({ use, edition }: ThirdRules): void {
  addAll(use.plan, { powerLevel: planPowerLevel, psiLike: planPsiLike, storedPower: planStoredPower }, "casterLevel");
  addAll(use.plan, { surge: planSurge }, "followUp");
  addAll(use.plan, { freeAugments: planFreeAugments, boost: planBoost, powerPoints: planPowerCost }, "slot");
  addAll(use.plan, { source: planSource }, "prepaid");
  addAll(
    use.allow,
    { borrowed: allowBorrowed, storedPower: allowStoredPower, surge: allowSurge, boost: allowBoost, power: allowPower },
    "recharge",
  );
  addAll(use.allow, { xp: allowXp }, "quick");
  addAll(use.allow, { spread: allowSpread, spot: allowSpot }, "touched");
  addAll(use.begin, { xp: payXp, recentUse: rememberCost, boost: spendBoost }, "quick");
  addAll(
    use.begin,
    { loan: useLoan, stone: masterStone, overchannel: burnForOverchannel, burrow, displays: showDisplays },
    "time",
  );
  addAll(use.begin, { twin: strikeTwice }, "disjunction");
  addAll(use.reach, { boost: (strike) => spendBoost(strike.use) }, "consent");
  addAll(use.reach, { mind: reachMind }, "immunity");
  addAll(use.reach, { hasPoints: noteWhetherHasPoints });
  const save = use.reach.get("save");
  if (save) use.reach.set("save", (strike) => getsNoSave(strike) || save(strike));
  addAll(use.landed, { exposure: offerExposure });
  addAll(use.finish, { senseSaves, surge: payForSurge }, "contacts");
  addAll(edition.damageSteps, { arc: halveArc }, "halfDamage");
}

function installTime({ turnStart, turnEnd, settle, processes, rests, edition }: ThirdRules): void {
  addAll(turnStart, { focus: beginFocused }, "concentration");
  addAll(turnEnd, { enervation: recoverFromEnervation });
  addAll(settle, { powerPoints: emptyReserveOnDeath, reserve: trimReserve, focus: settleFocus }, "concentration");
  addAll(processes, { [BORROWED]: forgetLoan });
  addAll(edition.afterSleep, { powerPoints: refillPowerPoints });
  for (const id of ["night", "bed"]) {
    const rest = rests.get(id);
    if (rest) rests.set(id, breakable(rest));
  }
}

export function installPsionics(rules: ThirdRules): void {
  installPieces(rules);
  installUse(rules);
  installTime(rules);
}
