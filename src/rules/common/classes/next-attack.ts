import * as v from "valibot";
import type { Running } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { describePredicate } from "../../engine/predicate.ts";
import { durationSchema, effectListSchema, predicateSchema, traitListSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { runningFrom, startLasting } from "../buffs.ts";
import { describeAll, fixed } from "./fixed.ts";
import { rider } from "./riders.ts";

/** Its running effect is used up by the first attack that its `when` holds of, hit or miss. */
export const primed = defineTrait({
  kind: "primed",
  internal: true,
  fields: {},
  describe: () => msg("Classes.primed"),
});

/** What is declared before an attack roll, as a smite is. It counts for one attack, even within a full attack. */
export const nextAttack = defineEffect({
  kind: "nextAttack",
  order: 40,
  qualities: [],
  fields: {
    on: v.optional(predicateSchema, []),
    traits: v.optional(traitListSchema, []),
    /** They land if it hits. */
    effects: v.optional(effectListSchema, []),
    duration: v.optional(durationSchema, "1 round"),
  },
  describe({ on, traits, effects }, scope, catalogue) {
    const what = describeAll(catalogue, traits, effects, scope);
    return msg(on.length > 0 ? "Classes.nextAttackIf" : "Classes.nextAttack", { what, when: describePredicate(on) });
  },
  land(strike, all) {
    const { catalogue } = strike.run.rules;
    for (const { on, traits, effects, duration } of all) {
      const given = [...traits, ...(effects.length > 0 ? [rider.make({ effects })] : [])];
      const held = [...fixed(catalogue, "traits", given, strikeScope(strike)), primed.make({})];
      const limited = held.map((trait) => ({ ...trait, when: [...on, ...(trait.when ?? [])] }));
      const running = { ...runningFrom(strike, duration), traits: limited };
      startLasting(strike, running, msg("Classes.readies", { name: running.name }));
    }
  },
});

const isSpent = ({ memo }: Running): boolean => memo?.spent === true;

export function endSpent({ run, userId }: Use): void {
  for (const running of run.creature(userId).running.filter(isSpent)) run.end(userId, running);
}

/** Before each attack roll. What it spends must still hold for the damage, so it ends just before the next. */
export function spendPrimed(strike: Strike): boolean {
  const { run, use } = strike;
  if (!use.action.attack || !run.figures(use.userId).traits.has(primed.kind)) return true;
  endSpent(use);
  const due = traitsOf(run.figures(use.userId), primed, strikeScope(strike));
  for (const running of run.creature(use.userId).running) {
    if (due.some(({ source }) => source.id === running.id)) run.edit(use.userId, running, { memo: { spent: true } });
  }
  return true;
}
