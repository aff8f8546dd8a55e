import type { Action } from "../engine/action.ts";
import { DAY, momentAfter } from "../engine/duration.ts";
import type { Feature } from "../engine/feature.ts";
import { type Figures, type Pool, scopeWithin } from "../engine/figures.ts";
import { evaluate } from "../engine/formula.ts";
import { msg } from "../engine/message.ts";
import type { Rhythm } from "../engine/rule-set.ts";
import type { Run } from "../engine/run.ts";
import { type Use, useScope } from "../engine/use.ts";
import { poolOf } from "./pools.ts";

function dailyPool(figures: Figures, feature: Feature, { id, name, usesPerDay }: Action): Pool[] {
  if (usesPerDay === undefined) return [];
  const max = evaluate(usesPerDay, scopeWithin(figures, feature));
  return [poolOf(figures, `uses:${feature.id}:${id}`, msg("Pool.uses", { name: name ?? feature.name }), max)];
}

export function dailyPools(figures: Figures): Pool[] {
  return figures.creature.features.flatMap((feature) =>
    feature.actions.flatMap((action) => dailyPool(figures, feature, action)),
  );
}

/** 35-BREATH-2, 35-PLA-1. */
export function planUses(use: Use): void {
  if (!use.feature || use.unrestricted) return;
  const pools = dailyPool(use.run.figures(use.userId), use.feature, use.action);
  use.costs.push(...pools.map((pool) => ({ pool, amount: 1, rule: "35-BREATH-2" })));
}

function rechargeKey({ feature, action }: Use): string {
  return `recharge:${feature?.id ?? ""}:${action.id}`;
}

export function allowRecharged(use: Use): void {
  if (use.run.creature(use.userId).running.some(({ key }) => key === rechargeKey(use))) {
    use.run.refuse(msg("Refusal.recharging", { name: use.name }), "35-BREATH-2");
  }
}

export function startRecharge(use: Use): void {
  const { run, userId, action, name } = use;
  if (action.recharge === undefined || use.unrestricted) return;
  const ends = momentAfter(action.recharge, useScope(use), run.now, run.turnOf);
  run.start(userId, { key: rechargeKey(use), name: msg("Describe.recharging", { name }), ends, discreet: true });
}

/** Sets to 0 every counter that begins with one of `prefixes`. True if there was one. */
export function refill(run: Run, creatureId: string, prefixes: readonly string[]): boolean {
  const spent = Object.keys(run.creature(creatureId).tally).filter((counter) =>
    prefixes.some((prefix) => counter.startsWith(prefix)),
  );
  for (const counter of spent) run.setCount(creatureId, counter, 0);
  return spent.length > 0;
}

/** Daily uses come back a day after the first was spent, rest or no rest. */
export const dailyUses: Rhythm = {
  seconds: DAY,
  applies: ({ creature }) => Object.keys(creature.tally).some((counter) => counter.startsWith("uses:")),
  beat(run, creatureId) {
    refill(run, creatureId, ["uses:"]);
    run.note(creatureId, msg("Reason.usesBack"), { rule: "35-BREATH-2", secret: { of: creatureId } });
  },
};
