import * as v from "valibot";
import { describeLasting, rolledAmount, runningFrom, startLasting } from "../../common/buffs.ts";
import { sourcesOf } from "../../common/qualities.ts";
import type { Running } from "../../engine/creature.ts";
import { formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { NewRunning, Run } from "../../engine/run.ts";
import { durationSchema, formulaSchema, textSchema } from "../../engine/schema.ts";
import { settle } from "../../engine/settle.ts";
import { strikeScope } from "../../engine/use.ts";
import { announce, type Occasion } from "../combat/triggers.ts";
import { isObject } from "../creature/objects.ts";
import { isAwake } from "../creature/suppression.ts";
import { fifthOf } from "../hooks.ts";
import { lastingFrom } from "../lasting/effects.ts";
import { endOn, runningWith } from "../lasting/running.ts";
import { agrees, mayAsk } from "../questions.ts";
import { amountOf, type Blow, blowScope } from "./defences.ts";
import { kill, knockOut, layProne, takingBlow, woundDying } from "./dying.ts";

/** 24-THP-1. Gives what is left for Hit Points. */
function absorb(run: Run, creatureId: string, amount: number): number {
  const creature = run.creature(creatureId);
  const buffer = creature.running.find((running) => (running.tempHp ?? 0) > 0 && isAwake(creature, running));
  const taken = Math.min(amount, buffer?.tempHp ?? 0);
  if (!buffer || taken === 0) return amount;
  if (taken === buffer.tempHp) run.end(creatureId, buffer);
  else run.edit(creatureId, buffer, { tempHp: (buffer.tempHp ?? 0) - taken });
  run.note(creatureId, msg("Reason.absorbed", { count: taken }), { rule: "24-THP-1", secret: { of: creatureId } });
  return amount - taken;
}

export function setHitPoints(run: Run, creatureId: string, value: number): void {
  const { max } = run.figures(creatureId).hp;
  run.setCount(creatureId, "damage", max - Math.min(max, Math.max(0, value)));
}

/** The Hit Points that something leaves a creature with, in place of 0. */
function lastStand(blow: Blow, amount: number): number {
  const { run, use, targetId } = blow.strike;
  if ([...fifthOf(run.rules).lastStand.values()].some((step) => step(run, targetId))) return 1;
  const occasion: Occasion = {
    run,
    on: "dropsToZero",
    subjectId: targetId,
    foeId: use.userId,
    amount,
    scope: blowScope(blow),
  };
  occasion.isOver = () => occasion.endures !== undefined;
  announce(occasion);
  return occasion.endures ?? 0;
}

/** 24-HP-1, 24-DEATH-2, 24-KO-1. `spares` is the attacker's choice to knock out. */
export function wound(blow: Blow, spares: boolean): void {
  const { strike } = blow;
  const { run, use, targetId } = strike;
  const ruling = run.ruling(targetId, "damage", amountOf(blow));
  const amount = Math.max(0, ruling.value);
  use.variables.damage = amount;
  if (amount === 0) return run.note(targetId, msg("Reason.unharmed"), { ruling });
  const { value: from, max } = run.figures(targetId).hp;
  const lost = absorb(run, targetId, amount);
  const drops = from > 0 && lost >= from;
  const isKnockedOut = drops && spares && !isObject(run.figures(targetId));
  const isOverkill = lost - from >= max && !isKnockedOut;
  const to = isKnockedOut ? 1 : drops ? lastStand(blow, amount) : Math.max(0, from - lost);
  setHitPoints(run, targetId, to);
  const secret = { of: targetId, instead: msg("Reason.hurt") };
  const params = { count: amount, lost: from - to, from, to };
  run.note(targetId, msg(lost < amount ? "Reason.takesInAll" : "Reason.takes", params), {
    rule: "24-HP-1",
    ruling,
    secret,
  });
  takingBlow(run).add(targetId);
  endOn(run, targetId, "wound");
  if (isKnockedOut) knockOut(run, targetId);
  else if (to === 0 && isOverkill && run.creature(targetId).profile.character)
    kill(run, targetId, msg("Fifth.overkill"), "24-DEATH-2");
  else if (from === 0) woundDying(run, targetId, strike.facts.has("critical"));
  settle(run, targetId);
  for (const step of fifthOf(run.rules).afterDamage.values()) step(strike, amount);
  const about = { run, subjectId: targetId, foeId: use.userId, amount, scope: blowScope(blow) };
  takingBlow(run).delete(targetId);
  announce({ ...about, on: run.figures(targetId).conditions.has("dead") ? "dies" : "isDamaged" });
  if (drops && to === 0)
    announce({ run, on: "fells", subjectId: use.userId, foeId: targetId, scope: strikeScope(strike) });
}

/** 24-HP-1, 24-DEAD-1, 24-DEATH-6. */
export function regain(run: Run, creatureId: string, amount: number, rule = "24-HP-1"): void {
  const figures = run.figures(creatureId);
  const { value: from, max } = figures.hp;
  if (figures.conditions.has("dead")) return run.note(creatureId, msg("Reason.pastHealing"), { rule: "24-DEAD-1" });
  const [bar] = sourcesOf(figures, "noHealing");
  if (bar) return run.note(creatureId, msg("Fifth.cannotHeal", { cause: bar.source.name }), { tone: "failure" });
  if (amount <= 0) return;
  if (from === 0) layProne(run, creatureId);
  const to = Math.min(max, from + amount);
  setHitPoints(run, creatureId, to);
  const secret = { of: creatureId, instead: msg("Reason.woundsClose") };
  run.note(creatureId, msg("Reason.healed", { count: to - from, from, to }), { rule, secret, tone: "success" });
  endOn(run, creatureId, "healing");
  settle(run, creatureId);
}

/** By hand, it can also bring back the dead. */
export function setHp(run: Run, creatureId: string, value: number): void {
  const from = run.figures(creatureId).hp.value;
  if (value > 0) for (const running of runningWith(run, creatureId, "dead")) run.end(creatureId, running);
  setHitPoints(run, creatureId, value);
  const to = run.figures(creatureId).hp.value;
  run.note(creatureId, msg("Reason.adjusted", { pool: msg("Pool.hp"), from, to }), { secret: { of: creatureId } });
}

/** 24-THP-2: the higher are kept, unless they would be gone sooner and their bearer would rather not. */
function takesNew(run: Run, creatureId: string, old: Running, fresh: NewRunning): boolean {
  const [before, offered] = [old.tempHp ?? 0, fresh.tempHp ?? 0];
  const [higher, lower] = offered > before ? [fresh, old] : [old, fresh];
  const isShorter = (higher.ends?.at ?? Infinity) < (lower.ends?.at ?? Infinity);
  if (!isShorter || !run.creature(creatureId).profile.character || !mayAsk(run)) return offered > before;
  return agrees(run, creatureId, "tempHp", msg("Fifth.Ask.tempHp", { before, offered }));
}

export const tempHp = defineEffect({
  kind: "tempHp",
  order: 30,
  qualities: [],
  fields: { amount: formulaSchema, name: v.optional(textSchema), duration: v.optional(durationSchema) },
  describe: ({ amount, duration }, scope) =>
    describeLasting(msg("Describe.tempHp", { count: formulaPhrase(amount, scope) }), duration, scope),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    for (const effect of effects) {
      const count = rolledAmount(strike, effect, effect.amount, "damage");
      if (count <= 0 || run.figures(targetId).conditions.has("dead")) continue;
      const { key, name } = runningFrom(strike, undefined, effect.name);
      const base = effect.duration === undefined ? { key, name } : lastingFrom(strike, effect, effect.name);
      const running = { ...base, tempHp: count };
      const old = run.creature(targetId).running.find((each) => each.tempHp !== undefined);
      const isTaken = !old || (use.unrestricted ? count > (old.tempHp ?? 0) : takesNew(run, targetId, old, running));
      if (isTaken && old) run.end(targetId, old);
      if (isTaken) startLasting(strike, running, msg("Describe.tempHp", { count }), "24-THP-1");
      else run.note(targetId, msg("Fifth.keepsTempHp"), { rule: "24-THP-2", tone: "aside" });
    }
  },
});
