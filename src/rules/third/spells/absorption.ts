import * as v from "valibot";
import { tagSchema, wayMet } from "../../common/damage-types.ts";
import { type Held, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait, type PieceOf } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike } from "../../engine/use.ts";
import { type Part, takeOff, totalOfParts } from "../injury/damage-parts.ts";
import { damageReduction } from "../injury/damage-reduction.ts";
import { endCasting, runningOf } from "./held-effects.ts";

const RULE = "35-SPELL-1";

/** Soaks up damage of one type or tag, until it has taken `amount` in all. With no amount it never runs out. */
export const absorption = defineTrait({
  kind: "absorption",
  rule: "35-SPELL-1",
  fields: { type: tagSchema, amount: v.optional(formulaSchema) },
  describe: ({ type, amount }, scope) =>
    amount === undefined
      ? msg("Spells.absorbsAll", { type: term("Tag", type) })
      : msg("Spells.absorbs", { type: term("Tag", type), amount: formulaPhrase(amount, scope) }),
});

/** The damage reduction that comes with it ends once it has stopped so much. */
export const wearsOut = defineTrait({
  kind: "wearsOut",
  rule: "35-SPELL-1",
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Spells.wearsOut", { amount: formulaPhrase(amount, scope) }),
});

type Ward = Held<PieceOf<typeof absorption> | PieceOf<typeof wearsOut>>;

function leftIn({ run, targetId }: Strike, { trait }: Ward): number {
  return trait.amount === undefined ? Infinity : evaluate(trait.amount, run.figures(targetId).scope);
}

function drawOn(strike: Strike, ward: Ward, taken: number): void {
  const { run, targetId } = strike;
  const [running, left] = [runningOf(run, targetId, ward), leftIn(strike, ward) - taken];
  if (!running || left === Infinity || taken === 0) return;
  if (left <= 0) return endCasting(run, targetId, running);
  const traits = running.traits.map((trait) => (trait === ward.trait ? { ...trait, amount: left } : trait));
  run.edit(targetId, running, { traits });
  run.note(targetId, msg("Spells.wardLeft", { name: running.name, left }), { rule: RULE, secret: { of: targetId } });
}

/** 35-SPELL-1: it works before any resistance to the same energy. */
export function absorbDamage(strike: Strike, parts: Part[]): void {
  const { run, targetId } = strike;
  for (const ward of traitsOf(run.figures(targetId), absorption, defenceScope(strike))) {
    const covered = parts.filter(({ tags }) => tags.has(ward.trait.type));
    const taken = takeOff(covered, Math.min(totalOfParts(covered), leftIn(strike, ward)));
    if (taken === 0) continue;
    run.note(targetId, msg("Spells.absorbed", { name: ward.source.name, taken }), {
      rule: RULE,
      secret: { of: targetId, instead: msg("Veiled.absorbed") },
    });
    drawOn(strike, ward, taken);
  }
}

/** 35-SPELL-1: wraps the step that applies damage reduction, and charges a ward for what it stopped. */
export function wearingOut(reduce: (strike: Strike, parts: Part[]) => void): typeof reduce {
  return (strike, parts) => {
    const target = strike.run.figures(strike.targetId);
    if (!target.traits.has(wearsOut.kind)) return reduce(strike, parts);
    const before = parts.map((part) => ({ ...part }));
    reduce(strike, parts);
    const stopped = totalOfParts(before) - totalOfParts(parts);
    if (stopped === 0) return;
    const [best] = traitsOf(target, damageReduction, defenceScope(strike))
      .filter(({ trait }) => !wayMet(trait.bypass, new Set(parts.flatMap(({ tags }) => [...tags]))))
      .sort((a, b) => evaluate(b.trait.amount, target.scope) - evaluate(a.trait.amount, target.scope));
    const ward = traitsOf(target, wearsOut).find(({ source }) => source.id === best?.source.id);
    if (!ward) return;
    // What it could no longer stop goes through.
    const first = parts.find((part, index) => part.amount !== before[index]?.amount);
    if (first) first.amount += Math.max(0, stopped - leftIn(strike, ward));
    drawOn(strike, ward, stopped);
  };
}
