import { afterDamage, damageSteps } from "../third/injury/damage.ts";
import { parseFeature } from "../engine/feature.ts";
import { addStep, type RuleSet } from "../engine/rule-set.ts";
import { planResizedWeapon, resize } from "../common/resize.ts";
import { allowBoost, focusFeat, metapsionic, planBoost, psiLikeFeat, spendBoost } from "./boosts.ts";
import { CONTROLS } from "./controls.ts";
import { discharge, planDuration, planFollowUp, trackPower } from "../third/magic/durations.ts";
import {
  abilityBurn,
  drainPoints,
  gainPoints,
  healFromDamage,
  noteWhetherHasPoints,
  rememberDamage,
  teleport,
} from "./effects.ts";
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
import { planPowerLevel, powerList } from "./manifesting.ts";
import { allowSpread, burrow, halveArc, strikeTwice } from "./metapsionics.ts";
import { getsNoSave, objectTrait, offerExposure } from "./objects.ts";
import { planFreeAugments, planPsiLike, psiLike, psiLikePools } from "./psi-like.ts";
import { breakable, rememberCost } from "./resting.ts";
import { rival } from "../third/creature/rivals.ts";
import {
  allowSurge,
  burnForOverchannel,
  overchannel,
  payForSurge,
  planSurge,
  recoverFromEnervation,
  wildSurge,
} from "./surge.ts";
import {
  holdThroughPain,
  keepUp,
  settleConcentration,
  startConcentrating,
  turnAway,
} from "../third/magic/sustaining.ts";
import { allowSpot, reachIfWilling, reachRightKind, senseSaves, showDisplays } from "./targets.ts";
import { psionicTask } from "./tasks.ts";
import {
  allowQuick,
  allowTouched,
  breakOff,
  completeManifesting,
  finishThroughPain,
  holdCharge,
  MANIFESTING,
  planPrepaid,
  regainQuick,
  settleUnderway,
  spendQuick,
  takeTime,
} from "../third/magic/timing.ts";

/** Adds steps in the order of writing, just before another or last. */
function addAll<F>(all: Map<string, F>, named: Record<string, NoInfer<F>>, before?: string): void {
  for (const [id, step] of Object.entries(named)) addStep(all, id, step, before);
}

function installPieces(rules: RuleSet): void {
  const { catalogue, pools } = rules;
  // prettier-ignore
  catalogue.traits.register(
    powerList, resize, metapsionic, focusFeat, psiLikeFeat, wildSurge, overchannel, psiLike, pointStore, storedPower,
    objectTrait, rival,
  );
  catalogue.effects.register(gainPoints, drainPoints, abilityBurn, healFromDamage, teleport, psionicTask);
  rules.conditions.set(FOCUS, focusCondition);
  for (const feature of CONTROLS.map((each) => parseFeature(catalogue, each)))
    rules.commonFeatures.set(feature.id, feature);
  rules.pools = (figures) => [
    ...pools(figures),
    ...storePools(figures),
    ...figures.creature.features.flatMap((each) => [...psiLikePools(figures, each), ...chargePools(figures, each)]),
  ];
}

function installUse({ use }: RuleSet): void {
  addAll(use.plan, { powerLevel: planPowerLevel, psiLike: planPsiLike, storedPower: planStoredPower }, "casterLevel");
  addAll(
    use.plan,
    { surge: planSurge, followUp: planFollowUp, freeAugments: planFreeAugments, boost: planBoost },
    "powerPoints",
  );
  addAll(use.plan, { duration: planDuration, resizedWeapon: planResizedWeapon }, "range");
  addAll(use.plan, { source: planSource, prepaid: planPrepaid });
  addAll(
    use.allow,
    { borrowed: allowBorrowed, storedPower: allowStoredPower, surge: allowSurge, boost: allowBoost },
    "power",
  );
  addAll(use.allow, { xp: allowXp, quick: allowQuick, spread: allowSpread, touched: allowTouched, spot: allowSpot });
  addAll(
    use.begin,
    { xp: payXp, recentUse: rememberCost, boost: spendBoost, quick: spendQuick, breakOff, turnAway },
    "disabled",
  );
  addAll(use.begin, {
    loan: useLoan,
    stone: masterStone,
    overchannel: burnForOverchannel,
    burrow,
    displays: showDisplays,
    time: takeTime,
    twin: strikeTwice,
  });
  addAll(use.reach, { boost: (strike) => spendBoost(strike.use), consent: reachIfWilling }, "attack");
  addAll(use.reach, { rightKind: reachRightKind }, "immunity");
  addAll(use.reach, { hasPoints: noteWhetherHasPoints });
  const save = use.reach.get("save");
  if (save) use.reach.set("save", (strike) => getsNoSave(strike) || save(strike));
  addAll(use.landed, { track: trackPower, exposure: offerExposure });
  addAll(use.finish, { concentration: startConcentrating, discharge, holdCharge, senseSaves, surge: payForSurge });
  addAll(damageSteps, { arc: halveArc }, "save");
  addAll(afterDamage, {
    healFromDamage: rememberDamage,
    concentration: holdThroughPain,
    manifesting: finishThroughPain,
  });
}

function installTime({ turnStart, turnEnd, settle, processes, rests }: RuleSet): void {
  addAll(turnStart, { focus: beginFocused, concentration: keepUp });
  addAll(turnEnd, { quick: regainQuick, enervation: recoverFromEnervation });
  addAll(settle, { focus: settleFocus, concentration: settleConcentration, manifesting: settleUnderway });
  addAll(processes, { [MANIFESTING]: completeManifesting, [BORROWED]: forgetLoan });
  for (const id of ["night", "bed"]) {
    const rest = rests.get(id);
    if (rest) rests.set(id, breakable(rest));
  }
}

export function installPsionics(rules: RuleSet): void {
  installPieces(rules);
  installUse(rules);
  installTime(rules);
}
