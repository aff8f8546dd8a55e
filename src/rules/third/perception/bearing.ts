import * as v from "valibot";
import { endsOnSchema } from "../../engine/conditions.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineEffect, defineTrait, type Trait } from "../../engine/pieces.ts";
import { choiceSchema, formulaSchema, traitListSchema } from "../../engine/schema.ts";
import { rolledAmount, runningFrom, startLasting } from "../../common/buffs.ts";

export const PACES = ["talking", "halfSpeed", "fullSpeed", "running", "still"] as const;
export type Pace = (typeof PACES)[number];
const TOTAL_CONCEALMENT = 50;

/** What an unseen creature is doing, which decides how hard it is to notice (35-INV-4, 35-INV-5). */
export const pace = defineTrait({
  kind: "pace",
  fields: { pace: choiceSchema("Senses.Pace", PACES) },
  describe: (trait) => term("Senses.Pace", trait.pace),
});

/** Water or sheer bulk gives an invisible creature away (35-INV-7). */
export const outline = defineTrait({
  kind: "outline",
  fields: { percent: formulaSchema, located: v.optional(v.boolean(), false) },
  describe: ({ percent, located }, scope) =>
    msg(located ? "Senses.outlineShows" : "Senses.outline", { percent: formulaPhrase(percent, scope) }),
});

/** How much further vibrations travel to or from it, round a gap in the ground (35-TREM-2). */
export const detour = defineTrait({
  kind: "detour",
  fields: { feet: formulaSchema },
  describe: ({ feet }, scope) => {
    const length = formulaPhrase(feet, scope);
    return msg("Senses.detour", { length: typeof length === "number" ? { feet: length } : length });
  },
});

/** Unless it says otherwise, a creature is talking or fighting, and an incorporeal one makes no sound. */
export function paceOf(figures: Figures): Pace | "inert" | "silent" {
  const { conditions, scores } = figures;
  const chosen = traitsOf(figures, pace).at(-1)?.trait.pace;
  if (conditions.has("dead") || conditions.has("helpless")) return "inert";
  if (chosen === "still" && scores.con === null) return "inert";
  return chosen ?? (conditions.has("incorporeal") ? "silent" : "talking");
}

export function invisibleMissChance(figures: Figures): number {
  const lowered = traitsOf(figures, outline).map(({ trait }) => evaluate(trait.percent, figures.scope));
  return Math.max(0, Math.min(TOTAL_CONCEALMENT, ...lowered));
}

export function detourOf(figures: Figures): number {
  return Math.max(0, ...traitsOf(figures, detour).map(({ trait }) => evaluate(trait.feet, figures.scope)));
}

/** Traits that take the place of those which the same feature gave before. With none, it only ends those. */
export const bearing = defineEffect({
  kind: "bearing",
  order: 40,
  qualities: [],
  fields: { traits: traitListSchema, endsOn: v.optional(endsOnSchema) },
  describe: ({ traits }, scope, catalogue) =>
    traits.length > 0 ? list(traits.map((trait) => catalogue.traits.describe(trait, scope))) : msg("Senses.asUsual"),
  land(strike, effects) {
    const { run, targetId } = strike;
    const registry = run.rules.catalogue.traits;
    for (const { traits, endsOn } of effects) {
      const running = runningFrom(strike, undefined);
      for (const earlier of run.creature(targetId).running) if (earlier.key === running.key) run.end(targetId, earlier);
      const fixed = traits.map((trait: Trait) =>
        registry.mapFormulas(trait, (formula) => rolledAmount(strike, trait, formula, "amount")),
      );
      const what = list(fixed.map((trait) => registry.describe(trait)));
      if (fixed.length === 0) run.note(targetId, msg("Senses.asUsual"));
      else startLasting(strike, { ...running, traits: fixed, ...(endsOn && { endsOn }) }, what);
    }
  },
});
