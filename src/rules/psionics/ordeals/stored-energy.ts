import { damageTypeSchema } from "../../common/damage-types.ts";
import { refill } from "../../common/uses.ts";
import { counted } from "../../engine/creature.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { type Strike, type Use, useScope } from "../../engine/use.ts";
import { damage } from "../../third/injury/damage.ts";
import type { Part } from "../../third/injury/damage-parts.ts";

const RULE = "PSI-ENERGY";
/** Followed by the type of energy. */
const STORED = "storedEnergy:";

/** Its holder keeps the damage that its energy resistance stops. */
export const energyStore = defineTrait({
  kind: "energyStore",
  rule: RULE,
  fields: {},
  describe: () => msg("Ordeals.energyStore"),
});

const unresisted = new WeakMap<Part, number>();

export function noteUnresisted({ run, targetId }: Strike, parts: Part[]): void {
  if (!run.figures(targetId).traits.has(energyStore.kind)) return;
  for (const part of parts) unresisted.set(part, part.amount);
}

export function storeResisted({ run, targetId }: Strike, parts: Part[]): void {
  if (!run.figures(targetId).traits.has(energyStore.kind)) return;
  for (const part of parts) {
    const count = (unresisted.get(part) ?? 0) - part.amount;
    if (count <= 0) continue;
    run.count(targetId, STORED + part.type, count);
    const params = { count, type: term("Tag", part.type), total: counted(run.creature(targetId), STORED + part.type) };
    run.note(targetId, msg("Ordeals.stores", params), { rule: RULE, secret: { of: targetId } });
  }
}

/** The store is lost when its power ends, not while it is suppressed. */
export function loseStoredEnergy(run: Run, creatureId: string): void {
  const { running, tally } = run.creature(creatureId);
  if (!Object.keys(tally).some((counter) => counter.startsWith(STORED))) return;
  if (!running.some(({ traits }) => traits.some(energyStore.is))) refill(run, creatureId, [STORED]);
}

function released(use: Use, { type, limit }: { type: string; limit: string | number }): number {
  return Math.min(counted(use.run.creature(use.userId), STORED + type), evaluate(limit, useScope(use)));
}

/** Deals stored energy as damage. It is spent even on a miss. */
export const releaseEnergy = defineEffect({
  kind: "releaseEnergy",
  order: 10,
  qualities: ["harmful", "damaging", "multiplied"],
  fields: { type: damageTypeSchema, limit: formulaSchema },
  describe: ({ type, limit }, scope) =>
    msg("Ordeals.releaseEnergy", { type: term("Tag", type), limit: formulaPhrase(limit, scope) }),
  land(strike, effects) {
    damage.land(
      strike,
      effects.map((effect) => damage.make({ amount: released(strike.use, effect), type: effect.type })),
    );
  },
  place(use, effects) {
    for (const effect of effects) use.run.count(use.userId, STORED + effect.type, -released(use, effect));
  },
});
