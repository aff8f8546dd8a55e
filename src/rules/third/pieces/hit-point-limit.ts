import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { type Strike, useScope } from "../../engine/use.ts";

/** The action reaches creatures of at most `each` hit points, the weakest first, until they come to `amount`. */
export const hitPointLimit = defineEffect({
  kind: "hitPointLimit",
  order: 0,
  qualities: [],
  fields: { each: formulaSchema, amount: formulaSchema },
  describe: ({ each, amount }, scope) =>
    msg("Protections.hitPointLimit", { each: formulaPhrase(each, scope), amount: formulaPhrase(amount, scope) }),
  // Its work is done before anything lands, by reachWithinHitPoints.
  land: () => undefined,
});

export function reachWithinHitPoints({ run, use, targetId }: Strike): boolean {
  const limit = use.action.effects.find(hitPointLimit.is);
  if (!limit) return true;
  const hpOf = (id: string): number => Math.max(0, run.figures(id).hp.value);
  const queue = [...use.targetIds].sort((a, b) => hpOf(a) - hpOf(b));
  const needed = queue.slice(0, queue.indexOf(targetId) + 1).reduce((total, id) => total + hpOf(id), 0);
  const scope = useScope(use);
  if (hpOf(targetId) <= evaluate(limit.each, scope) && needed <= evaluate(limit.amount, scope)) return true;
  const secret = { of: targetId, instead: msg("Psionics.unaffected") };
  run.note(targetId, msg("Protections.tooManyHitPoints"), { rule: "PSI-MAN-4", tone: "failure", secret });
  return false;
}
