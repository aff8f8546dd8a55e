import { PHYSICAL_TYPES } from "../../common/damage-types.ts";
import { immuneTo, shrugsOff } from "../../common/immunity.ts";
import { diceOf, evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { rollEffect, type Strike, strikeScope } from "../../engine/use.ts";
import { editionOf } from "../edition.ts";
import { isSuppressed } from "../magic/antimagic.ts";
import { makeSave } from "../tests.ts";
import { damageFields, describeDamage, type Part, rollParts, takeOff, totalOfParts } from "./damage-parts.ts";
import { healNonlethal, isAlive, kill, loseHp, restoreHp } from "./hit-points.ts";

const MASSIVE_DAMAGE_DC = 15;

/** 35-HP-7. Gives what is left of the damage. */
function absorb({ run, targetId }: Strike, amount: number): number {
  const target = run.figures(targetId);
  let left = amount;
  for (const running of target.creature.running) {
    const taken = Math.min(left, running.tempHp ?? 0);
    if (taken === 0 || isSuppressed(target.conditions, running.nature, target.settings)) continue;
    left -= taken;
    if (taken === running.tempHp) run.end(targetId, running);
    else run.edit(targetId, running, { tempHp: (running.tempHp ?? 0) - taken });
  }
  if (left < amount) {
    run.note(targetId, msg("Reason.absorbed", { count: amount - left }), { rule: "35-HP-7", secret: { of: targetId } });
  }
  return left;
}

/** 35-HP-8, 35-REGEN-5. */
function surviveMassiveDamage({ run, targetId }: Strike, lethal: number): void {
  const target = run.figures(targetId);
  const { injury } = editionOf(run.rules);
  if (target.settings.massiveDamage !== true || lethal < injury.massiveDamage(target)) return;
  if (!isAlive(target) || immuneTo(target, ["massiveDamage"]) || injury.outlivesWounds(target)) return;
  const request = {
    type: "fort",
    dc: MASSIVE_DAMAGE_DC,
    from: targetId,
    topic: msg("Term.massiveDamage"),
    rule: "35-HP-8",
  };
  if (!makeSave(run, targetId, request)) kill(run, targetId, msg("Reason.dies"), "35-HP-8");
}

function wound(strike: Strike, parts: Part[]): void {
  const { run, use, targetId } = strike;
  const ruling = run.ruling(targetId, "damage", totalOfParts(parts));
  const [first] = parts;
  const excess = Math.max(0, ruling.value) - totalOfParts(parts);
  if (first && excess > 0) first.amount += excess;
  else takeOff(parts, -excess);

  const physical = parts.filter(({ type }) => PHYSICAL_TYPES.includes(type));
  const isBlow = use.action.attack?.touch === false && physical.length > 0;
  if (isBlow && totalOfParts(physical) === 0) strike.facts.add("noWound");

  const nonlethal = totalOfParts(parts.filter((part) => part.nonlethal));
  const lethal = totalOfParts(parts) - nonlethal;
  const from = run.figures(targetId).hp.value;
  const lost = absorb(strike, lethal);
  loseHp(run, targetId, lost);
  run.count(targetId, "nonlethal", nonlethal);
  for (const part of parts.filter(({ tags }) => tags.has("privation"))) {
    if (part.nonlethal) run.count(targetId, "privation:nonlethal", part.amount);
    else run.count(targetId, "privation:damage", Math.min(lost, part.amount));
  }

  const { hp } = run.figures(targetId);
  const params = { count: lethal, lost, nonlethal, from, to: hp.value, total: hp.nonlethal };
  const takes = lost < lethal ? "Reason.takesInAll" : "Reason.takes";
  const key = nonlethal === 0 ? takes : lethal === 0 ? "Reason.takesNonlethal" : "Reason.takesBoth";
  if (lethal + nonlethal === 0) run.note(targetId, msg("Reason.unharmed"), { ruling });
  else run.note(targetId, msg(key, params), { ruling, secret: { of: targetId, instead: msg("Reason.hurt") } });
  surviveMassiveDamage(strike, lethal);
  for (const step of editionOf(run.rules).afterDamage.values()) step(strike, lethal + nonlethal, from);
}

export const damage = defineEffect({
  kind: "damage",
  order: 10,
  qualities: ["harmful", "damaging", "halves", "multiplied"],
  fields: damageFields,
  describe: describeDamage,
  land(strike, effects) {
    const parts = rollParts(strike, effects);
    for (const step of editionOf(strike.run.rules).damageSteps.values()) step(strike, parts);
    wound(strike, parts);
  },
});

/** 35-HP-5. */
export const heal = defineEffect({
  kind: "heal",
  order: 20,
  qualities: [],
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Describe.heal", { amount: formulaPhrase(amount, scope) }),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    if (!isAlive(run.figures(targetId))) {
      run.note(targetId, msg("Reason.pastHealing"), { rule: "35-HP-5" });
      return;
    }
    for (const effect of effects) {
      const scope = strikeScope(strike);
      const faces = rollEffect(strike, effect, effect.amount, "damage");
      const total = Math.max(0, evaluate(effect.amount, scope, faces));
      const dice = diceOf(effect.amount, scope).map((sides, index) => ({ sides, face: faces[index] ?? 1 }));
      const ruling = run.ruling(targetId, "healing", total);
      const roll = { by: use.userId, dice, terms: [], total };
      run.note(targetId, msg("Reason.healingRoll", { formula: formulaPhrase(effect.amount, scope) }), { roll, ruling });
      const from = run.figures(targetId).hp.value;
      const nonlethal = healNonlethal(run, targetId, ruling.value);
      const limits = [...editionOf(run.rules).healingLimits.values()].map((limit) => limit(strike));
      const count = restoreHp(run, targetId, Math.min(ruling.value, ...limits));
      const message = msg(nonlethal > 0 ? "Reason.healedBoth" : "Reason.healed", {
        count,
        nonlethal,
        from,
        to: from + count,
      });
      run.note(targetId, message, { rule: "35-HP-5", secret: { of: targetId, instead: msg("Reason.woundsClose") } });
    }
    for (const step of editionOf(run.rules).afterHealing.values()) step(strike);
  },
});

/** 35-DEATH-1. */
export const death = defineEffect({
  kind: "death",
  order: 60,
  qualities: ["harmful"],
  fields: {},
  describe: () => msg("Describe.death"),
  land(strike) {
    const { run, use, targetId } = strike;
    if (shrugsOff(strike, ["death"], "35-DEATH-3")) return;
    kill(run, targetId, msg("Reason.slain"), "35-DEATH-1", [...new Set([...use.action.descriptors, "death"])]);
  },
});
