import * as v from "valibot";
import { isFollowUp } from "../../engine/action.ts";
import type { Running } from "../../engine/creature.ts";
import { momentAfter } from "../../engine/duration.ts";
import { EMPTY_SCOPE, evaluate, formulaPhrase, widen } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use, useScope } from "../../engine/use.ts";
import { zonesInForce } from "../../engine/zones.ts";
import { castingsAmong } from "./castings.ts";
import { quality } from "../../common/qualities.ts";
import { bearsOn, checkResistance, contactsOf, isPsionic, resistanceCap, resistancesOf } from "./spell-resistance.ts";
import { totalOf } from "../creature/stacking.ts";

export const RESISTANCE_RETURNS = "resistanceReturns";
const MAX_SHOTS = 50;
const RULE = "35-SR-3";
const LOWERED = "resistanceLowered";

function lowerings(run: Run, creatureId: string): Running[] {
  return run.creature(creatureId).running.filter(({ key }) => key === LOWERED);
}

/** 35-SR-3: the spells that took hold meanwhile get one check each. A power in place gets none (PSI-PR-2). */
export function restoreResistance(run: Run, creatureId: string): void {
  for (const each of lowerings(run, creatureId)) run.end(creatureId, each, msg("Resistance.returns"), RULE);
  const unchecked = run.creature(creatureId).running.filter(({ memo }) => memo?.unchecked === true);
  for (const { parts, name, casterLevel, by } of castingsAmong(unchecked, 0)) {
    const nature = parts[0]?.nature ?? "spell";
    const best = resistancesOf(run.figures(creatureId)).find(({ psionic }) =>
      bearsOn(psionic, nature, run.snapshot.settings),
    );
    const casterId = by !== undefined && run.snapshot.creatures.has(by) ? by : NOBODY;
    const caster = run.figures(casterId);
    const level = [{ label: msg("Term.casterLevel"), value: casterLevel }];
    const bonus = totalOf(caster, "resistanceCheck", level, widen(caster.scope, [`kind:${nature}`]));
    const resisted = best && checkResistance(run, { of: creatureId, by: casterId }, bonus, best, RULE);
    if (resisted) run.note(creatureId, msg("Reason.ended", { name }), { rule: RULE });
    for (const part of parts) {
      if (resisted) run.end(creatureId, part);
      else run.edit(creatureId, part, { memo: { ...part.memo, unchecked: false } });
    }
  }
}

/** 35-SR-3, PSI-PR-3. */
export const lowerResistance = defineEffect({
  kind: "lowerResistance",
  order: 40,
  qualities: [],
  fields: {
    amount: v.optional(formulaSchema, 0),
    /** It stays down until it is raised, in place of until the creature's next turn. */
    kept: v.optional(v.boolean(), false),
  },
  describe: ({ amount }, scope) => msg("Resistance.lowered", { amount: formulaPhrase(amount, scope) }),
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const effect of effects) {
      for (const each of lowerings(run, targetId)) run.end(targetId, each);
      const amount = Math.max(0, evaluate(effect.amount, strikeScope(strike)));
      const name = msg("Resistance.lowered", { amount });
      const due = momentAfter("1 round", EMPTY_SCOPE, run.now, run.turnOf === null ? null : targetId);
      run.start(targetId, {
        key: LOWERED,
        name,
        discreet: true,
        traits: [resistanceCap.make({ amount }), quality.make({ id: LOWERED })],
        ...(!effect.kept && { ends: due, process: { kind: RESISTANCE_RETURNS, due, state: {} } }),
      });
      run.note(targetId, msg("Reason.plain", { name }), { rule: RULE, secret: { of: targetId } });
    }
  },
});

export const raiseResistance = defineEffect({
  kind: "raiseResistance",
  order: 40,
  qualities: [],
  fields: {},
  describe: () => msg("Resistance.describeRaise"),
  land: ({ run, targetId }) => restoreResistance(run, targetId),
});

/** The user's latest running effect from this feature. */
function runningSpell({ run, userId, feature }: Use): Running | undefined {
  return run.creature(userId).running.findLast(({ key, by }) => key === feature?.key && by === userId);
}

/** 35-SR-7: recalls whom a running spell has met, and deals the rays of one that has several among its targets. */
export function beginCasting(use: Use): boolean {
  const { action, targetIds } = use;
  if (isFollowUp(action)) {
    const met = runningSpell(use)?.resistedBy ?? [];
    for (const [id, resisted] of met) contactsOf(use).resisted.set(id, resisted);
  }
  if (action.shots !== undefined) {
    const length = Math.min(MAX_SHOTS, Math.max(targetIds.length, evaluate(action.shots, useScope(use))));
    use.targetIds = Array.from({ length }, (_, index) => targetIds[index % targetIds.length] ?? NOBODY);
  }
  return true;
}

/** Keeps the checks that stand, and marks the spells that are owed one. */
export function rememberContacts(use: Use): void {
  const { run, userId, action } = use;
  const { resisted, whileLowered } = contactsOf(use);
  const spell = resisted.size > 0 ? runningSpell(use) : undefined;
  if (spell && (isFollowUp(action) || spell.casting === run.inputs.id)) {
    run.edit(userId, spell, { resistedBy: [...resisted] });
  }
  for (const targetId of isPsionic(action.nature) ? [] : whileLowered) {
    for (const each of run.creature(targetId).running) {
      if (each.casting !== run.inputs.id || each.nature !== action.nature) continue;
      run.edit(targetId, each, { memo: { ...each.memo, unchecked: true } });
    }
  }
}

function metKey({ passive }: Use): string | undefined {
  return passive?.zone === undefined ? undefined : `met:${passive.zone}`;
}

/** 35-SR-7: a zone's one check against a creature stands, even if the creature leaves and comes back. */
export function recallZoneContact({ run, use, targetId }: Strike): boolean {
  const met = run.creature(targetId).running.find(({ key }) => key === metKey(use));
  if (met) contactsOf(use).resisted.set(targetId, met.memo?.resisted === true);
  return true;
}

export function rememberZoneContacts(use: Use): void {
  const { run, name } = use;
  const key = metKey(use);
  rememberContacts(use);
  if (key === undefined) return;
  const zone = zonesInForce(run).find(({ id }) => id === use.passive?.zone);
  const ends = zone?.ends ?? momentAfter("1 day", EMPTY_SCOPE, run.now, null);
  for (const [id, resisted] of contactsOf(use).resisted) {
    if (run.creature(id).running.some((each) => each.key === key)) continue;
    const label = msg(resisted ? "Resistance.zoneResisted" : "Resistance.zoneOvercame", { name });
    run.start(id, { key, name: label, ends, discreet: true, memo: { resisted } });
  }
}
