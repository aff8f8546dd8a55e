import * as v from "valibot";
import { traitsOf } from "../../engine/figures.ts";
import { widen } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { defenceScope, type Strike } from "../../engine/use.ts";
import type { Part } from "./damage-parts.ts";
import { tagSchema } from "../../common/damage-types.ts";

/** Halves damage that has one of `tags`. With none it halves all damage, ability damage included. */
export const halfDamage = defineTrait({
  kind: "halfDamage",
  fields: { tags: v.optional(v.array(tagSchema), []) },
  describe({ tags }) {
    const types = list(tags.map((tag) => term("Tag", tag)));
    return tags.length > 0 ? msg("Protections.halfOf", { types }) : msg("Protections.half");
  },
});

/** What is left of some damage. Two such defences do not make a quarter. */
export function afterHalving(strike: Strike, amount: number, tags: ReadonlySet<string> = new Set()): number {
  const { run, use, targetId } = strike;
  if (!run.figures(targetId).traits.has(halfDamage.kind)) return amount;
  const scope = widen(defenceScope(strike), use.action.resistible ? ["resistible"] : []);
  const held = traitsOf(run.figures(targetId), halfDamage, scope).find(
    ({ trait }) => trait.tags.length === 0 || trait.tags.some((tag) => tags.has(tag)),
  );
  if (!held || amount === 0) return amount;
  const left = Math.floor(amount / 2);
  const message = msg("Protections.halved", { name: held.source.name, from: amount, to: left });
  run.note(targetId, message, { rule: "PSI-HALF", secret: { of: targetId } });
  return left;
}

export function halveParts(strike: Strike, parts: Part[]): void {
  for (const part of parts) part.amount = afterHalving(strike, part.amount, part.tags);
}
