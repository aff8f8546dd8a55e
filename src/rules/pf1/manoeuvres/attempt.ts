import { hasQuality, type Quality } from "../../common/qualities.ts";
import { widen } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { type Breakdown, sum, type Term } from "../../engine/modifiers.ts";
import { defenceScope, type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { spendAid } from "../../third/combat/aid.ts";
import { weaponEnhancement } from "../../third/combat/attack-bonus.ts";
import { isConcealed } from "../../third/combat/attack.ts";
import { flanks } from "../../third/combat/flanking.ts";
import { planAttack } from "../../third/combat/nested-attack.ts";
import type { Arm } from "../../third/combat/reach.ts";
import { canGoOn, provokeTarget } from "../../third/manoeuvres/contest.ts";
import { holdOn } from "../../third/manoeuvres/holds.ts";
import { viewOf } from "../../third/perception/senses.ts";
import { isUnerring } from "../../third/spells/fog.ts";
import { rollD20, succeeds } from "../../third/tests.ts";
import { manoeuvreBonus, manoeuvreDefence } from "./figures.ts";

const STUNNED_BONUS = 4;
const UNSEEN_BONUS = 2;

export type ManoeuvreKind = "grapple" | "trip" | "disarm" | "sunder" | "bullRush" | "overrun";

export interface Attempt {
  kind: ManoeuvreKind;
  rule: string;
  extra?: Term[];
  /** The weapon that makes it, whose bonuses count. */
  arm?: Arm | undefined;
}

export interface Result {
  succeeded: boolean;
  /** By how much the roll passed the CMD, or fell short of it. */
  margin: number;
}

/** The damage of the attack of opportunity that each manoeuvre provoked. */
const hurts = new WeakMap<Use, number>();

/** A manoeuvre's first step: without the feat it provokes, and the damage comes off the roll. */
export function provoking(feat: Quality): (use: Use, targetId: string) => boolean {
  return (use, targetId) => {
    hurts.set(use, provokeTarget(use, targetId, feat));
    return canGoOn(use);
  };
}

function ownBonus(strike: Strike, { kind, arm }: Attempt): Breakdown {
  const { run, use, targetId } = strike;
  const armed = arm && planAttack(run, use.userId, targetId, arm).use;
  const scope = strikeScope(armed ? { ...strike, use: armed } : strike);
  return manoeuvreBonus(run.figures(use.userId), `cmb.${kind}`, scope, armed ? weaponEnhancement(armed, true) : []);
}

/** PF-CMB-1, PF-CMB-2: one roll against the target's CMD. */
export function attempt(outer: Strike, request: Attempt): Result {
  const { run, use, targetId } = outer;
  const { userId } = use;
  const { kind, rule, extra = [] } = request;
  const strike = { ...outer, facts: new Set(["attack", "melee"]) };
  const target = run.figures(targetId);
  const isLocked = holdOn(run, userId, targetId) !== undefined;
  const seesUser = isLocked || viewOf(run, targetId, userId).seen;
  const isUnaware = !seesUser && !target.conditions.has("blinded") && !hasQuality(target, "blindFight");
  if (isUnaware && !hasQuality(target, "uncannyDodge")) strike.facts.add("dexDenied");
  const isFlanking = !use.unrestricted && flanks({ ...strike, use: { ...use, facts: strike.facts } });
  const bonus = sum([
    ...ownBonus(strike, request).terms,
    ...extra,
    ...spendAid(run, userId, "attack", targetId),
    { label: msg("Term.situational"), value: use.choices.attackBonus ?? 0 },
    { label: msg("Combat.Term.flanking"), value: isFlanking ? 2 : 0 },
    { label: term("Condition", "invisible"), value: isUnaware ? UNSEEN_BONUS : 0 },
    { label: term("Condition", "stunned"), value: target.conditions.has("stunned") ? STUNNED_BONUS : 0 },
    { label: msg("Pf1.Term.hurt"), value: 0 - (hurts.get(use) ?? 0) },
  ]);
  const defence = manoeuvreDefence(target, `cmd.${kind}`, widen(defenceScope(strike), seesUser ? ["seesFoe"] : []));
  const name = term("Pf1.Manoeuvre", kind);
  if (target.conditions.has("helpless")) {
    run.note(targetId, msg("Pf1.manoeuvre.unresisted", { name }), { rule: "PF-CMB-1", tone: "success" });
    run.record(targetId, { passed: true });
    return { succeeded: true, margin: Math.max(0, 20 + bonus.total - defence.total) };
  }

  const d20 = rollD20(run, { of: targetId, by: userId }, "manoeuvre", bonus);
  const ruling = run.ruling(targetId, "manoeuvre", succeeds(d20, defence.total));
  run.note(targetId, msg(ruling.value ? "Pf1.manoeuvre.succeeds" : "Pf1.manoeuvre.fails", { name }), {
    ...{ rule, ruling, roll: d20.roll, tone: ruling.value ? "success" : "failure" },
    against: { of: targetId, label: term("Figure", "cmd"), ...defence },
  });
  // A blow that has hit, or a hold, has found its target already.
  const mayMiss = !isLocked && !outer.facts.has("hit");
  const succeeded = ruling.value && !(mayMiss && !isUnerring(run.figures(userId)) && isConcealed(strike));
  run.record(targetId, { passed: succeeded, total: d20.total });
  const margin = d20.total - defence.total;
  return { succeeded, margin: ruling.value ? Math.max(0, margin) : Math.min(-1, margin) };
}
