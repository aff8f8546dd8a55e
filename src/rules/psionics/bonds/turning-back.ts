import * as v from "valibot";
import { scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { formulaSchema, idSchema } from "../../engine/schema.ts";
import { defenceScope, strikeScope, type Use } from "../../engine/use.ts";
import { isPsionic } from "../../third/magic/spell-resistance.ts";
import { passes } from "../../third/checks.ts";
import { changePoints } from "../effects.ts";
import { powerPoints } from "../manifesting.ts";
import { isFresh } from "../../third/magic/states.ts";

const RULE = "PSI-REBOUND";
const BASE_DC = 11;

/** The next power aimed at its holder alone strikes its manifester. */
export const rebound = defineTrait({ kind: "rebound", fields: {}, describe: () => msg("Bonds.rebound") });

function spendRebound({ run, name }: Use, creatureId: string): boolean {
  const figures = run.figures(creatureId);
  const [held] = traitsOf(figures, rebound);
  if (!held) return false;
  run.note(creatureId, msg("Bonds.rebounds", { name }), { rule: RULE });
  const running = figures.creature.running.find(({ id }) => id === held.source.id);
  if (running) run.end(creatureId, running, msg("Psionics.discharged", { name: running.name }), "PSI-DUR-5");
  return true;
}

export function turnBack(use: Use): boolean {
  const { action, userId } = use;
  const [targetId, ...others] = use.targetIds;
  if (targetId === undefined || targetId === userId || others.length > 0 || !isPsionic(action.nature)) return true;
  // A ray is an effect that the power makes, not a power with a target.
  const isAimed = !action.area && !action.attack && action.range.type !== "reach";
  if (!isAimed || action.effects.some(({ kind }) => kind === "dispel")) return true;
  if (spendRebound(use, targetId) && !spendRebound(use, userId)) use.targetIds = [userId];
  return true;
}

/** Powers aimed at its holder cost their manifester more. Its `when` picks out the powers. */
export const surcharge = defineTrait({
  kind: "surcharge",
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Bonds.surcharge", { amount: formulaPhrase(amount, scope) }),
});

/** The extra points are beyond the manifester's limit. One who runs out loses the power too. */
export function paySurcharge(use: Use): boolean {
  const { run, userId, action } = use;
  if (action.nature !== "power" || action.area || action.save?.harmless || action.willing || !isFresh(use)) return true;
  for (const targetId of use.targetIds.filter((id) => id !== userId)) {
    const target = run.figures(targetId);
    const scope = defenceScope({ run, use, targetId, facts: new Set() });
    for (const { trait, source } of traitsOf(target, surcharge, scope)) {
      const amount = evaluate(trait.amount, scopeWithin(target, source.feature));
      if (amount <= 0) continue;
      const canPay = amount <= powerPoints(run.figures(userId)).value;
      run.note(userId, msg(canPay ? "Bonds.surcharged" : "Bonds.cannotPay"), { rule: "PSI-SURCHARGE" });
      changePoints(run, userId, -amount, "PSI-SURCHARGE");
      if (!canPay) return false;
    }
  }
  return true;
}

/** Ends the wards of these keys, with a check against each manifester's level. */
export const shatter = defineEffect({
  kind: "shatter",
  order: 5,
  qualities: [],
  fields: { keys: v.array(idSchema), bonus: formulaSchema },
  describe: ({ bonus }, scope) => msg("Bonds.shatter", { bonus: formulaPhrase(bonus, scope) }),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    for (const { keys, bonus } of effects) {
      const check = sum([{ label: msg("Term.manifesterLevel"), value: evaluate(bonus, strikeScope(strike)) }]);
      for (const running of run.creature(targetId).running.filter(({ key }) => keys.includes(key))) {
        const dc = BASE_DC + (running.casterLevel ?? 0);
        if (passes(run, use.userId, check, dc, use.name, "35-CBT-DISPEL"))
          run.end(targetId, running, msg("Reason.ended", { name: running.name }), "35-CBT-DISPEL");
      }
    }
  },
});
