import * as v from "valibot";
import { byAbility, counted, modifierOf } from "../../engine/creature.ts";
import { type Figures, type Pool, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase, widen } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { holds } from "../../engine/predicate.ts";
import type { Run } from "../../engine/run.ts";
import { formulaSchema, termSchema } from "../../engine/schema.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { rolledAmount } from "../buffs.ts";
import { poolOf } from "../pools.ts";
import { worth } from "./fixed.ts";

// prettier-ignore
export const RESOURCES = [
  "rage", "performance", "channel", "ki", "layOnHands", "wildShape", "smite", "stunningFist", "inspiration", "focus", "sorcery",
];
export const resourceSchema = termSchema("Resource", RESOURCES);

/** Points or uses that several features draw on, and that a night's rest brings back. Sources with one id add up. */
export const resource = defineTrait({
  kind: "resource",
  fields: {
    id: resourceSchema,
    max: formulaSchema,
    /** How many a short rest brings back. */
    shortRest: v.optional(formulaSchema),
  },
  describe: ({ id, max, shortRest }, scope) =>
    msg(shortRest === undefined ? "Classes.resource" : "Classes.resourceShort", {
      name: term("Resource", id),
      max: formulaPhrase(max, scope),
      short: formulaPhrase(shortRest ?? 0, scope),
    }),
});

export function resourcePool(figures: Figures, id: string): Pool {
  const sources = traitsOf(figures, resource).filter(({ trait }) => trait.id === id);
  // A passing bonus to a modifier gives no more uses.
  const scope = widen(
    figures.scope,
    [],
    byAbility((ability) => modifierOf(figures.scores[ability])),
  );
  const max = sources.reduce((total, held) => total + worth(figures, held, held.trait.max, scope), 0);
  return poolOf(figures, `uses:${id}`, term("Resource", id), max);
}

export function resourcePools(figures: Figures): Pool[] {
  const ids = new Set(traitsOf(figures, resource).map(({ trait }) => trait.id));
  return [...ids].map((id) => resourcePool(figures, id)).filter(({ max }) => max > 0);
}

/** With no resource, it costs nothing. */
export function canPay(figures: Figures, id: string | undefined, amount = 1): boolean {
  return id === undefined || resourcePool(figures, id).value >= amount;
}

export function payFrom(run: Run, creatureId: string, pool: Pool, amount = 1): void {
  run.count(creatureId, pool.id, amount);
  const message = msg("Reason.spent", { pool: pool.name, amount, left: pool.value - amount });
  run.note(creatureId, message, { secret: { of: creatureId } });
}

export function pay(run: Run, creatureId: string, id: string | undefined, amount = 1): void {
  if (id !== undefined) payFrom(run, creatureId, resourcePool(run.figures(creatureId), id), amount);
}

export function giveBack(run: Run, creatureId: string, pool: Pool, most: number): void {
  const count = Math.min(most, counted(run.creature(creatureId), pool.id));
  if (count <= 0) return;
  run.count(creatureId, pool.id, -count);
  run.note(creatureId, msg("Classes.regains", { name: pool.name, count }), { secret: { of: creatureId } });
}

/** It is paid with the action's other costs, before anything is rolled. */
export const spend = defineEffect({
  kind: "spend",
  order: 0,
  qualities: [],
  fields: { resource: resourceSchema, amount: v.optional(formulaSchema, 1) },
  describe: ({ resource: id, amount }, scope) =>
    msg("Classes.spend", { name: term("Resource", id), amount: formulaPhrase(amount, scope) }),
  land: () => undefined,
});

export function planSpending(use: Use): void {
  if (use.unrestricted || use.passive) return;
  for (const { resource: id, amount, when } of use.action.effects.filter(spend.is)) {
    const due = holds(when, useScope(use)) ? evaluate(amount, useScope(use)) : 0;
    if (due > 0) use.costs.push({ pool: resourcePool(use.run.figures(use.userId), id), amount: due });
  }
}

export const regain = defineEffect({
  kind: "regain",
  order: 20,
  qualities: [],
  fields: {
    resource: resourceSchema,
    amount: v.optional(formulaSchema, 1),
    /** Only as many as bring it up to `amount`. */
    upTo: v.optional(v.boolean(), false),
  },
  describe: ({ resource: id, amount, upTo }, scope) =>
    msg(upTo ? "Classes.regainUpTo" : "Classes.regain", {
      name: term("Resource", id),
      amount: formulaPhrase(amount, scope),
    }),
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const effect of effects) {
      const amount = rolledAmount(strike, effect, effect.amount, "amount");
      const pool = resourcePool(run.figures(targetId), effect.resource);
      giveBack(run, targetId, pool, effect.upTo ? amount - pool.value : amount);
    }
  },
});
