import { willingness } from "../../common/willing.ts";
import { msg } from "../../engine/message.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import type { ThirdRules } from "../edition.ts";
import { addControl } from "../../common/procedure.ts";
import { addAll } from "../../common/steps.ts";
import { DISMISSAL_CONTROLS } from "./dismissal.ts";
import { disjoinFields, DISMISSED, dispel, reachUnlessDismissed } from "./dispelling.ts";
import { discharge, planDuration, planFollowUp, trackPower } from "../../common/durations.ts";
import {
  beginCasting,
  lowerResistance,
  raiseResistance,
  recallZoneContact,
  rememberContacts,
  rememberZoneContacts,
  RESISTANCE_RETURNS,
  restoreResistance,
} from "./lasting-resistance.ts";
import { resistanceCap } from "./spell-resistance.ts";
import { reachIfWilling, reachRightKind } from "../../common/subjects.ts";
import {
  holdThroughPain,
  keepUp,
  settleConcentration,
  startConcentrating,
  stopConcentrating,
  turnAway,
} from "./sustaining.ts";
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
} from "./timing.ts";

function installDispelling({ catalogue, conditions, use }: RuleSet): void {
  catalogue.effects.register(dispel);
  conditions.set(DISMISSED.id, DISMISSED);
  addStep(use.begin, "disjunction", disjoinFields);
  addStep(use.reach, "dismissed", reachUnlessDismissed, "field");
}

function installResistance({ catalogue, use, processes }: RuleSet): void {
  catalogue.traits.register(resistanceCap);
  catalogue.effects.register(lowerResistance, raiseResistance, willingness);
  addStep(use.begin, "casting", beginCasting);
  addStep(use.reach, "zoneContact", recallZoneContact, "resistance");
  addStep(use.afterPassive, "contacts", rememberZoneContacts);
  addStep(use.finish, "contacts", rememberContacts);
  addStep(processes, RESISTANCE_RETURNS, restoreResistance);
}

/** Long castings, held charges, swift actions, and what lasts by concentration. */
function installTiming(rules: ThirdRules): void {
  const { use, edition, turnStart, turnEnd, settle, processes } = rules;
  for (const control of DISMISSAL_CONTROLS) addControl(rules, control);
  addStep(use.plan, "duration", planDuration, "range");
  addStep(use.plan, "followUp", planFollowUp, "slot");
  addStep(use.plan, "prepaid", planPrepaid);
  addAll(use.allow, { quick: allowQuick, touched: allowTouched });
  addAll(use.begin, { quick: spendQuick, breakOff, turnAway }, "disabled");
  addStep(use.begin, "time", takeTime);
  addStep(use.reach, "consent", reachIfWilling, "attack");
  addStep(use.reach, "rightKind", reachRightKind, "immunity");
  addStep(use.landed, "track", trackPower);
  addAll(use.finish, { concentration: startConcentrating, discharge, holdCharge });
  addAll(edition.afterDamage, { concentration: holdThroughPain, manifesting: finishThroughPain });
  addStep(edition.afterSleep, "concentration", (run, id) =>
    stopConcentrating(run, id, msg("Psionics.cannotConcentrate")),
  );
  addStep(turnStart, "concentration", keepUp);
  addStep(turnEnd, "quick", regainQuick);
  addAll(settle, { concentration: settleConcentration, manifesting: settleUnderway });
  addStep(processes, MANIFESTING, completeManifesting);
}

export function installMagic(rules: ThirdRules): void {
  installTiming(rules);
  installDispelling(rules);
  installResistance(rules);
}
