import * as v from "valibot";
import {
  ALIGNMENT_TAGS,
  describeWay,
  describeWays,
  PHYSICAL_TYPES,
  wayMet,
  waysSchema,
} from "../../common/damage-types.ts";
import { scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { type Message, msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike, strikeScope } from "../../engine/use.ts";
import { editionOf } from "../edition.ts";
import { type Part, takeOff, totalOfParts } from "./damage-parts.ts";
import { totalOf } from "../creature/stacking.ts";

const SUPERNATURAL_BYPASS = new Set(["magic", "epic", "silver", "coldIron", ...ALIGNMENT_TAGS]);

export const damageReduction = defineTrait({
  kind: "damageReduction",
  /** With no way to bypass it, it is DR/—. */
  fields: { amount: formulaSchema, bypass: v.optional(waysSchema, []) },
  describe: ({ amount, bypass }, scope) =>
    msg("Describe.damageReduction", { amount: formulaPhrase(amount, scope), bypass: describeWays(bypass) }),
  natureOf: ({ bypass }) => (bypass.some((way) => way.some((tag) => SUPERNATURAL_BYPASS.has(tag))) ? "su" : "ex"),
});

/** 35-DR-1 to 35-DR-9. Every reduction that the target has gets a line, whether it counts or not. */
export function applyDamageReduction(strike: Strike, parts: Part[]): void {
  const { run, use, targetId } = strike;
  const physical = parts.filter(({ type }) => PHYSICAL_TYPES.includes(type));
  const [first] = physical;
  if (!first || totalOfParts(physical) === 0) return;
  const target = run.figures(targetId);
  const { traits } = run.rules.catalogue;
  const aside = (message: Message, rule: string): void =>
    run.note(targetId, message, { rule, tone: "aside", secret: { of: targetId } });

  for (const { trait } of target.suppressed.filter((held) => damageReduction.is(held.trait))) {
    aside(msg("Reason.drSuppressed", { dr: traits.describe(trait, target.scope) }), "35-DR-9");
  }
  const { injury } = editionOf(run.rules);
  const tags = injury.countsAs(physical.length > 1 ? new Set(physical.flatMap((part) => [...part.tags])) : first.tags);
  const pierced = totalOf(run.figures(use.userId), "penetration", [], strikeScope(strike)).total;
  const reductions = traitsOf(target, damageReduction, defenceScope(strike)).map(({ trait, source }) => {
    const scope = scopeWithin(target, source.feature);
    return {
      dr: traits.describe(trait, scope),
      amount: Math.max(0, evaluate(trait.amount, scope) - (trait.bypass.length > 0 ? pierced : 0)),
      way: wayMet(trait.bypass, tags),
    };
  });
  if (reductions.length > 1) reductions.sort((a, b) => b.amount - a.amount);
  let applied = false;
  for (const { dr, amount, way } of reductions) {
    if (injury.ignoresReduction(use.action.nature)) aside(msg("Reason.drIgnoredByMagic", { dr }), "35-DR-8");
    else if (use.action.attack?.touch) aside(msg("Reason.drIgnoredByTouch", { dr }), "35-DR-7");
    else if (way) aside(msg("Reason.drBypassed", { dr, way: describeWay(way) }), "35-DR-2");
    else if (applied) aside(msg("Reason.drOutranked", { dr }), "35-DR-5");
    else {
      applied = true;
      const taken = takeOff(physical, amount);
      const instead = msg(totalOfParts(physical) === 0 ? "Reason.drStopsAllVeiled" : "Reason.drStopsVeiled");
      run.note(targetId, msg("Reason.drStops", { dr, taken }), { rule: "35-DR-1", secret: { of: targetId, instead } });
    }
  }
}

/** 35-DR-6: a blow that does not wound carries nothing that needs a wound. */
export function admitWithWound({ run, targetId, facts }: Strike, qualities: readonly string[]): boolean {
  if (!facts.has("noWound") || !qualities.includes("needsWound")) return true;
  if (!facts.has("noWoundNoted")) run.note(targetId, msg("Reason.noWound"), { rule: "35-DR-6", tone: "aside" });
  facts.add("noWoundNoted");
  return false;
}
