import { giveBack, resource, resourcePool } from "../../common/classes/resources.ts";
import { poolOf } from "../../common/pools.ts";
import { refill } from "../../common/uses.ts";
import type { Action, RECOVERIES } from "../../engine/action.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, type Pool, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate } from "../../engine/formula.ts";
import { msg, type Text } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { sharedRecharge } from "../monsters/knacks.ts";

/** Counters. A Long Rest clears all that begin with "uses:". */
export const SHORT_USES = "uses:short:";
export const TURN_USES = "uses:turn:";
export const RECHARGE = "uses:recharge:";
const RULE = "24-REST-7";

export function usesCounter(per: (typeof RECOVERIES)[number], id: string): string {
  return { turn: TURN_USES, short: SHORT_USES, long: "uses:long:" }[per] + id;
}

/** The counter of an action's Recharge, and the name that it goes by. */
function rechargeOf(feature: Feature, { id, name = feature.name }: Action): { counter: string; name: Text } {
  const shared = feature.traits.find(sharedRecharge.is);
  return { counter: RECHARGE + (shared?.group ?? `${feature.id}:${id}`), name: shared?.name ?? name };
}

export function limitedUses(figures: Figures, feature: Feature, action: Action): Pool[] {
  const { id, name = feature.name, uses, usesPerDay, rechargeOn } = action;
  const key = `${feature.id}:${id}`;
  const spent = rechargeOn === undefined ? undefined : rechargeOf(feature, action);
  const limit = uses ?? (usesPerDay === undefined ? undefined : { max: usesPerDay, per: "long" as const });
  const max = limit && evaluate(limit.max, scopeWithin(figures, feature));
  return [
    ...(limit ? [poolOf(figures, usesCounter(limit.per, key), msg("Fifth.Pool.uses", { name }), max ?? 0)] : []),
    ...(spent ? [poolOf(figures, spent.counter, msg("Fifth.Pool.recharge", { name: spent.name }), 1)] : []),
  ];
}

export function usePools(figures: Figures): Pool[] {
  const all = figures.creature.features.flatMap((feature) =>
    feature.actions.flatMap((action) => limitedUses(figures, feature, action)),
  );
  return [...new Map(all.map((pool) => [pool.id, pool])).values()];
}

export function planLimits(use: Use): void {
  const { run, userId, feature, action, costs } = use;
  if (!feature || use.unrestricted) return;
  const figures = run.figures(userId);
  costs.push(...limitedUses(figures, feature, action).map((pool) => ({ pool, amount: 1, rule: RULE })));
  for (const { resource: id, amount } of action.spends ?? []) {
    costs.push({ pool: resourcePool(figures, id), amount: evaluate(amount, useScope(use)), rule: RULE });
  }
}

/** What a Short Rest brings back of each resource. */
export function refillResources(run: Run, creatureId: string): void {
  for (const { trait, source } of traitsOf(run.figures(creatureId), resource)) {
    const figures = run.figures(creatureId);
    const amount = evaluate(trait.shortRest ?? 0, scopeWithin(figures, source.feature));
    giveBack(run, creatureId, resourcePool(figures, trait.id), amount);
  }
}

export function hasSpentUses({ creature }: Figures): boolean {
  return Object.keys(creature.tally).some((counter) => counter.startsWith(RECHARGE) || counter.startsWith(TURN_USES));
}

/** As a turn starts: its uses a turn come back, and a d6 is rolled for each spent Recharge. */
export function recharge(run: Run, creatureId: string): void {
  refill(run, creatureId, [TURN_USES]);
  const { creature } = run.figures(creatureId);
  const waiting = new Set(Object.keys(creature.tally).filter((counter) => counter.startsWith(RECHARGE)));
  for (const feature of creature.features) {
    for (const action of feature.actions) {
      const [{ rechargeOn }, { counter, name }] = [action, rechargeOf(feature, action)];
      if (rechargeOn === undefined || !waiting.delete(counter)) continue;
      const face = run.rollOne(creatureId, "recharge", 6);
      const ruling = run.ruling(creatureId, "passed", face >= rechargeOn);
      if (ruling.value) run.setCount(creatureId, counter, 0);
      const roll = { by: creatureId, dice: [{ sides: 6, face }], terms: [], total: face };
      const message = msg(ruling.value ? "Fifth.recharged" : "Refusal.recharging", { name });
      run.note(creatureId, message, { rule: RULE, roll, ruling, secret: { of: creatureId } });
    }
  }
  // What is left belongs to a feature that is gone.
  for (const counter of waiting) run.setCount(creatureId, counter, 0);
}
