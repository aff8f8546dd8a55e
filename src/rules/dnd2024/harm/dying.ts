import * as v from "valibot";
import { rolledAmount } from "../../common/buffs.ts";
import { immuneTo, shrugsOff } from "../../common/immunity.ts";
import type { Control } from "../../common/procedure.ts";
import { againstDc } from "../../common/shown-rolls.ts";
import { refill } from "../../common/uses.ts";
import { counted, type Running } from "../../engine/creature.ts";
import { describeDuration, HOUR, momentAfter } from "../../engine/duration.ts";
import { EMPTY_SCOPE, formulaPhrase } from "../../engine/formula.ts";
import { list, type Message, msg, term } from "../../engine/message.ts";
import { figureName } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { durationSchema, formulaSchema } from "../../engine/schema.ts";
import { settle } from "../../engine/settle.ts";
import { strikeScope } from "../../engine/use.ts";
import { ATTUNED } from "../creature/attunement.ts";
import { DEADLY_EXHAUSTION, exhaustionLevels, exhaustionTerm } from "../creature/exhaustion.ts";
import { isObject } from "../creature/objects.ts";
import { runningKeyed, runningWith } from "../lasting/running.ts";
import { makeCheck } from "../rolls/checks.ts";
import { faceOf, shownRoll, succeeds } from "../rolls/d20.ts";
import { rollSave } from "../rolls/saves.ts";
import { regain, setHitPoints } from "./hit-points.ts";
import { announce } from "../combat/triggers.ts";
import { keptInRun } from "../../engine/run-memory.ts";

export const PASSED = "deathSaves:passed";
export const FAILED = "deathSaves:failed";
export const WAKING = "waking";
const DEATH_SAVE_DC = 10;
const DECISIVE = 3;
const FIRST_AID_DC = 10;

function resetDeathSaves(run: Run, creatureId: string): void {
  refill(run, creatureId, [PASSED, FAILED]);
}

/** 24-UNC-1: Prone outlasts the Unconscious condition, so it is recorded by itself. */
export function layProne(run: Run, creatureId: string): void {
  if (runningWith(run, creatureId, "prone").length > 0 || immuneTo(run.figures(creatureId), ["prone"])) return;
  run.start(creatureId, { key: "prone", name: term("Condition", "prone"), conditions: ["prone"] });
}

/** Those that a blow is landing on. It announces their death itself, with who dealt it. */
export const takingBlow = keptInRun(() => new Set<string>());

/** 24-DEAD-1. 24-MAGIC-1: death ends a borrowed shape. */
export function kill(run: Run, creatureId: string, why: Message, rule: string): void {
  if (runningWith(run, creatureId, "dead").length > 0) return;
  run.start(creatureId, { key: "dead", name: term("Condition", "dead"), conditions: ["dead"], since: run.now });
  run.note(creatureId, why, { rule, tone: "failure" });
  if (!takingBlow(run).has(creatureId)) announce({ run, on: "dies", subjectId: creatureId });
}

function fail(run: Run, creatureId: string, failures: number, rule: string): void {
  run.count(creatureId, FAILED, failures);
  const count = Math.min(DECISIVE, counted(run.creature(creatureId), FAILED));
  run.note(creatureId, msg("Fifth.deathFailures", { count }), { rule, tone: "failure" });
}

/** 24-DEATH-5, 24-STABLE-1. */
export function woundDying(run: Run, creatureId: string, isCritical: boolean): void {
  if (!run.creature(creatureId).profile.character) return;
  for (const running of runningWith(run, creatureId, "stable")) run.end(creatureId, running);
  fail(run, creatureId, isCritical ? 2 : 1, "24-DEATH-5");
}

export function stabilise(run: Run, creatureId: string, rule: string): void {
  if (!run.figures(creatureId).conditions.has("dying"))
    return run.note(creatureId, msg("Fifth.notDying"), { tone: "aside" });
  const name = term("Condition", "stable");
  run.start(creatureId, { key: "stable", name, conditions: ["stable"] });
  run.note(creatureId, msg("Reason.gains", { what: name }), { rule, tone: "success" });
  settle(run, creatureId);
}

/** 24-DEATH-3, 24-DEATH-4. A 1 or a 20 is read on the die, whatever Exhaustion takes off. */
export function rollDeathSave(run: Run, creatureId: string): void {
  if (run.figures(creatureId).hp.value > 0) return;
  const test = rollSave(run, creatureId, { figure: "deathSave" }, DEATH_SAVE_DC);
  const face = faceOf(test);
  const ruling = run.ruling(creatureId, "saved", face === 20 || (face !== 1 && succeeds(test) === true));
  const name = figureName("deathSave");
  run.note(creatureId, msg(ruling.value ? "Reason.testPassed" : "Reason.testFailed", { name }), {
    rule: face === 1 || face === 20 ? "24-DEATH-4" : "24-DEATH-3",
    ...againstDc(shownRoll(test), ruling, creatureId, DEATH_SAVE_DC),
  });
  if (!ruling.value) return fail(run, creatureId, face === 1 ? 2 : 1, "24-DEATH-3");
  if (face === 20) return regain(run, creatureId, 1, "24-DEATH-4");
  run.count(creatureId, PASSED, 1);
  const count = counted(run.creature(creatureId), PASSED);
  run.note(creatureId, msg("Fifth.deathSuccesses", { count }), { rule: "24-DEATH-3", tone: "success" });
}

/** 24-STABLE-1. */
export function wake(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) run.end(creatureId, running);
  regain(run, creatureId, 1, "24-STABLE-1");
}

/** 24-KO-1: it sleeps off a Short Rest, unless healing or first aid wakes it sooner. */
export function knockOut(run: Run, creatureId: string): void {
  const name = msg("Fifth.knockedOut");
  run.start(creatureId, {
    key: "knockedOut",
    name,
    conditions: ["unconscious"],
    endsOn: ["healing"],
    ends: { at: run.now + HOUR },
  });
  run.note(creatureId, msg("Reason.gainsFor", { what: name, time: { seconds: HOUR } }), { rule: "24-KO-1" });
}

function settleDeath(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (exhaustionTerm(figures, 1).value >= DEADLY_EXHAUSTION)
    kill(run, creatureId, msg("Fifth.diesExhausted"), "24-EXH-1");
  if (isObject(figures)) kill(run, creatureId, msg("Fifth.destroyed"), "24-OBJ-1");
  kill(run, creatureId, msg("Reason.dies"), figures.hp.max === 0 ? "24-DEATH-2" : "24-DEATH-1");
  const isOver = ({ form, conditions, tempHp: buffer, key }: Running): boolean =>
    form !== undefined || buffer !== undefined || key === "knockedOut" || conditions.includes("stable");
  for (const running of run.creature(creatureId).running.filter(isOver)) run.end(creatureId, running);
  resetDeathSaves(run, creatureId);
}

/** 24-DEATH-3, for boxes that were ticked by hand. */
function settleDeathSaves(run: Run, creatureId: string): void {
  const { conditions, creature } = run.figures(creatureId);
  if (!conditions.has("dying")) return;
  if (counted(creature, FAILED) >= DECISIVE) kill(run, creatureId, msg("Reason.dies"), "24-DEATH-3");
  else if (counted(creature, PASSED) >= DECISIVE) stabilise(run, creatureId, "24-DEATH-3");
}

/** 24-DEATH-6, 24-STABLE-1, 24-UNC-1. */
export function settleHitPoints(run: Run, creatureId: string): void {
  settleDeathSaves(run, creatureId);
  const { conditions, hp } = run.figures(creatureId);
  if (conditions.has("dead")) return settleDeath(run, creatureId);
  if (conditions.has("unconscious")) layProne(run, creatureId);
  if (hp.value > 0 || conditions.has("stable")) resetDeathSaves(run, creatureId);
  for (const running of runningWith(run, creatureId, "stable")) {
    const due = momentAfter("1d4 hours", EMPTY_SCOPE, run.now, null);
    if (hp.value > 0) run.end(creatureId, running);
    else if (!running.process) run.edit(creatureId, running, { process: { kind: WAKING, due, state: {} } });
  }
}

export const death = defineEffect({
  kind: "death",
  order: 70,
  qualities: ["harmful", "slays"],
  fields: {},
  describe: () => msg("Describe.death"),
  land(strike) {
    if (!shrugsOff(strike, ["death"], "24-DMG-4")) kill(strike.run, strike.targetId, msg("Reason.slain"), "24-DEAD-1");
  },
});

export const stabilize = defineEffect({
  kind: "stabilize",
  order: 20,
  qualities: [],
  fields: {},
  describe: () => term("Condition", "stable"),
  land: ({ run, targetId }) => stabilise(run, targetId, "24-STABLE-1"),
});

/** 24-DEAD-2: what was running on it goes on. */
export const revive = defineEffect({
  kind: "revive",
  order: 5,
  qualities: [],
  fields: {
    /** Left out, all of them. */
    hp: v.optional(formulaSchema),
    /** How long the target may have been dead. */
    within: v.optional(durationSchema),
  },
  describe: ({ hp, within }, scope) =>
    list([
      hp === undefined
        ? msg("Fifth.Describe.reviveWhole")
        : msg("Fifth.Describe.revive", { count: formulaPhrase(hp, scope) }),
      ...(within === undefined ? [] : [msg("Fifth.Describe.deadAtMost", { time: describeDuration(within, scope) })]),
    ]),
  land(strike, [effect]) {
    const { run, targetId } = strike;
    const rule = "24-DEAD-2";
    if (!effect || !run.figures(targetId).conditions.has("dead")) {
      run.note(targetId, msg("Fifth.notDead"), { rule, tone: "aside" });
      return;
    }
    const deaths = runningWith(run, targetId, "dead");
    const since = deaths[0]?.since ?? run.now;
    if (effect.within !== undefined && momentAfter(effect.within, strikeScope(strike), since, null).at < run.now) {
      run.note(targetId, msg("Fifth.deadTooLong", { time: { seconds: run.now - since } }), { rule, tone: "failure" });
      return;
    }
    for (const running of [...deaths, ...exhaustionLevels(run.creature(targetId)).slice(-1)])
      run.end(targetId, running);
    if (run.figures(targetId).hp.max === 0) run.count(targetId, "hpDrain", -1);
    setHitPoints(
      run,
      targetId,
      effect.hp === undefined ? Infinity : Math.max(1, rolledAmount(strike, effect, effect.hp, "damage")),
    );
    layProne(run, targetId);
    run.note(targetId, msg("Fifth.revived", { count: run.figures(targetId).hp.value }), {
      rule,
      tone: "success",
      secret: { of: targetId, instead: msg("Veiled.revived") },
    });
    if (refill(run, targetId, [ATTUNED])) run.note(targetId, msg("Fifth.attunementsEnd"), { rule });
  },
});

/** 24-STABLE-2, 24-KO-1. */
export const FIRST_AID: Control = {
  key: "firstAid",
  name: { en: "First aid", fr: "Premiers soins" },
  notes: {
    en: "A DC 10 Medicine check stabilizes a dying creature, or wakes one that was knocked out.",
    fr: "Un test de Médecine DD 10 stabilise une créature mourante, ou réveille une créature assommée.",
  },
  group: "combat",
  act: { activation: "action", range: { type: "reach" }, maxTargets: 1 },
  perform({ run, use, targetId }) {
    const stunned = runningKeyed(run, targetId, "knockedOut");
    if (!stunned && !run.figures(targetId).conditions.has("dying")) run.refuse(msg("Fifth.notDying"), "24-STABLE-2");
    if (!makeCheck(run, { by: use.userId, figure: "skill.medicine", dc: FIRST_AID_DC, rule: "24-STABLE-2" }).passed)
      return;
    if (run.figures(targetId).conditions.has("dying")) stabilise(run, targetId, "24-STABLE-2");
    else if (stunned) run.end(targetId, stunned, msg("Reason.ended", { name: stunned.name }), "24-KO-1");
  },
};
