import { allAttacks } from "./combat/all-attacks.ts";
import { allowLineOfEffect, allowOrigin, noteEmptyArea, planArea } from "../common/areas.ts";
import { onlyOpensZone } from "../common/auras.ts";
import { discharge, planDuration, planFollowUp, trackPower } from "../common/durations.ts";
import { immuneTo } from "../common/immunity.ts";
import { planDecision } from "../common/procedure.ts";
import { grantImmunity, reachUnlessSavedBefore } from "../common/saved-once.ts";
import { addAll } from "../common/steps.ts";
import { reachIfWilling, reachRightKind } from "../common/subjects.ts";
import { allowRecharged, startRecharge } from "../common/uses.ts";
import type { Figures } from "../engine/figures.ts";
import { type RuleSet, steps } from "../engine/rule-set.ts";
import { exposeAtTurnStart } from "../engine/zones.ts";
import { settleTelepathy } from "./actions/talking.ts";
import { planAbility } from "./combat/attack-bonus.ts";
import { rollAttack } from "./combat/attack.ts";
import { allowPastCover, reachPastCover } from "./combat/cover.ts";
import { allowCost, attacksOf, payCost } from "./combat/economy.ts";
import { beginTurn, exposeAtTurnEnd, isPoised, reachOncePerTurn, settleDodge } from "./combat/fight.ts";
import { allowFreeHand, settleGrapple } from "./combat/grapple.ts";
import { allowLegendary, markLegendary, offerLegendaryActions, planLegendary } from "./combat/legendary.ts";
import { applyMastery, markNick, planMastery } from "./combat/mastery.ts";
import { allowTargets, dealShots, planOrigin, planRange } from "./combat/range.ts";
import {
  allowByConditions,
  allowDespiteCharm,
  allowWielded,
  endOnAttack,
  endOnBetrayal,
  reachAcrossPlanes,
  settleDroppedWeapons,
} from "./combat/restrictions.ts";
import { announce } from "./combat/triggers.ts";
import { allowAttuned } from "./creature/attunement.ts";
import { exhaust } from "./creature/exhaustion.ts";
import { announceBlow } from "./harm/damage.ts";
import { applyDefences, applyThreshold, halveOnSave } from "./harm/defences.ts";
import { rollDeathSave, settleHitPoints, wake, WAKING } from "./harm/dying.ts";
import { burn, HOLDING_BREATH, runOutOfBreath, settleBreath, settleFlight } from "./harm/hazards.ts";
import type { Hooks } from "./hooks.ts";
import { isAnythingDue, takeWhatIsDue } from "./lasting/recurring.ts";
import { atTurnEnd, passTurnEnd, passTurnStart } from "./lasting/running.ts";
import { allowSpell, beginCasting, planSlot } from "./magic/casting.ts";
import { holdThroughPain, settleConcentration, startConcentrating, turnAway } from "./magic/concentration.ts";
import { allowReadying, CASTING, finishCasting, keepCasting, planHeldSpell, takeTime } from "./magic/held-spells.ts";
import { finishRest, interruptRest, RESTING } from "./rests/rests.ts";
import { hasSpentUses, planLimits, recharge } from "./rests/uses.ts";
import { fearEdge } from "./rolls/checks.ts";
import { admitAfterSave, planSave, reachPastSave } from "./rolls/saves.ts";
import { announceFailure, offerBonusDice, offerInspiration } from "./rolls/second-chances.ts";

export function useSteps(): RuleSet["use"] {
  return {
    plan: steps({
      held: planHeldSpell,
      slot: planSlot,
      followUp: planFollowUp,
      ability: planAbility,
      mastery: planMastery,
      uses: planLimits,
      legendary: planLegendary,
      duration: planDuration,
      range: planRange,
      origin: planOrigin,
      area: planArea,
      save: planSave,
      decision: planDecision,
    }),
    allow: steps({
      conditions: allowByConditions,
      wielded: allowWielded,
      attuned: allowAttuned,
      charm: allowDespiteCharm,
      freeHand: allowFreeHand,
      spell: allowSpell,
      ready: allowReadying,
      cost: allowCost,
      legendary: allowLegendary,
      recharge: allowRecharged,
      targets: allowTargets,
      cover: allowPastCover,
      origin: allowOrigin,
      lineOfEffect: allowLineOfEffect,
    }),
    begin: steps({
      cost: payCost,
      legendary: markLegendary,
      casting: beginCasting,
      time: takeTime,
      concentration: turnAway,
      shots: dealShots,
    }),
    reach: steps({
      zone: (strike) => !onlyOpensZone(strike.use),
      oncePerTurn: reachOncePerTurn,
      plane: reachAcrossPlanes,
      cover: reachPastCover,
      consent: reachIfWilling,
      rightKind: reachRightKind,
      attack: rollAttack,
      savedBefore: reachUnlessSavedBefore,
      save: reachPastSave,
    }),
    admit: steps({ save: admitAfterSave }),
    landed: steps({ mastery: applyMastery, track: trackPower }),
    finish: steps({
      recharge: startRecharge,
      nick: markNick,
      attack: endOnAttack,
      concentration: startConcentrating,
      discharge,
      emptyArea: noteEmptyArea,
      immunity: grantImmunity,
    }),
    afterPassive: steps({ immunity: grantImmunity }),
    iteratives: (figures) => Array<number>(attacksOf(figures)).fill(0),
    fullAttack: allAttacks,
    isDown: ({ hp, conditions }) => conditions.has("dead") || (hp.value === 0 && hp.max > 0),
  };
}

export function ownSteps(): Hooks {
  return {
    beforeRoll: steps({ fear: fearEdge }),
    afterRoll: steps({ answers: announceFailure, bonusDice: offerBonusDice, inspiration: offerInspiration }),
    beforeDamage: steps({
      save: halveOnSave,
      answers: announceBlow,
      defences: applyDefences,
      threshold: applyThreshold,
    }),
    afterDamage: steps({
      concentration: holdThroughPain,
      betrayal: endOnBetrayal,
      rest: ({ run, targetId }) => interruptRest(run, targetId, "damage"),
      saves: ({ run, targetId }) => takeWhatIsDue(run, targetId, "damage"),
    }),
    afterRest: steps({}),
    onHit: steps({}),
    lastStand: steps({}),
    onInitiative: steps({
      rest: (run, creatureId) => interruptRest(run, creatureId, "initiative"),
      answers: (run, subjectId) => announce({ run, on: "startsFight", subjectId }),
    }),
  };
}

/** One that is immune to the `harm` is passed over, or a long wait would go through every round of it. */
function whileAlive(id: string, ...harm: string[]): (figures: Figures) => boolean {
  return (figures) => figures.conditions.has(id) && !figures.conditions.has("dead") && !immuneTo(figures, harm);
}

export function clockSteps(): Pick<RuleSet, "eachTurn" | "turnStart" | "turnEnd" | "rhythms" | "processes" | "settle"> {
  return {
    eachTurn: steps({
      newTurn: { applies: isPoised, beat: beginTurn },
      recharge: { applies: hasSpentUses, beat: recharge },
      dying: { applies: whileAlive("dying"), beat: rollDeathSave },
      burning: { applies: whileAlive("burning", "fire"), beat: burn },
      recurring: {
        applies: (figures) => isAnythingDue(figures, "turnStart"),
        beat: (run, id) => takeWhatIsDue(run, id, "turnStart"),
      },
    }),
    turnStart: steps({
      until: passTurnStart,
      casting: keepCasting,
      zones: exposeAtTurnStart,
      answers: (run, subjectId) => announce({ run, on: "startsTurn", subjectId }),
    }),
    turnEnd: steps({
      zones: exposeAtTurnEnd,
      answers: (run, subjectId) => announce({ run, on: "endsTurn", subjectId }),
    }),
    rhythms: steps({}),
    processes: steps({
      [WAKING]: wake,
      [HOLDING_BREATH]: runOutOfBreath,
      [RESTING]: finishRest,
      [CASTING]: finishCasting,
    }),
    settle: steps({
      breath: settleBreath,
      hitPoints: settleHitPoints,
      concentration: settleConcentration,
      grapple: settleGrapple,
      dodge: settleDodge,
      weapons: settleDroppedWeapons,
      flight: settleFlight,
      telepathy: settleTelepathy,
    }),
  };
}

export function installTurnEnds(rules: RuleSet): void {
  atTurnEnd(rules, "suffocation", whileAlive("suffocating", "exhaustion"), (run, id) =>
    exhaust(run, id, "air", "24-SUFF-2"),
  );
  atTurnEnd(
    rules,
    "repeated",
    (figures) => isAnythingDue(figures, "turnEnd"),
    (run, id) => takeWhatIsDue(run, id, "turnEnd"),
  );
  addAll(rules.turnEnd, { until: passTurnEnd, legendary: offerLegendaryActions });
}
