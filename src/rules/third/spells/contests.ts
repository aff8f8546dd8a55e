import * as v from "valibot";
import { rolledAmount } from "../../common/buffs.ts";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { list, msg } from "../../engine/message.ts";
import { figureName, FIGURES, sum } from "../../engine/modifiers.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { effectListSchema, formulaSchema, termSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { passes } from "../checks.ts";
import { rollD20 } from "../tests.ts";
import { describeEffects, endCasting, runningOf } from "./held-effects.ts";
import { pick, type Control } from "../../common/procedure.ts";

const RULE = "35-SPELL-10";
const figureSchema = termSchema("Figure", FIGURES);

function prevails(strike: Strike, effect: { bonus: number | string; against: string; opposed: boolean }): boolean {
  const { run, use, targetId } = strike;
  const bonus = sum([{ label: use.name, value: rolledAmount(strike, effect, effect.bonus, "amount") }]);
  const defence = run.rules.figure(run.figures(targetId), effect.against);
  const label = figureName(effect.against);
  const answer = effect.opposed ? rollD20(run, { of: targetId, by: targetId }, "check", defence) : undefined;
  if (answer) run.note(targetId, msg("Reason.plain", { name: label }), { roll: answer.roll });
  const d20 = rollD20(run, { of: targetId, by: use.userId }, "contest", bonus);
  const total = answer?.total ?? defence.total;
  // An opposed tie goes to the higher bonus.
  const losesTie = answer !== undefined && d20.total === total && bonus.total < defence.total;
  const ruling = run.ruling(targetId, "contest", d20.total >= total && !losesTie);
  run.note(targetId, msg(ruling.value ? "Spells.prevails" : "Spells.withstood", { name: use.name }), {
    ...{ rule: RULE, ruling, roll: d20.roll, tone: ruling.value ? "success" : "failure" },
    against: { of: targetId, label, total, terms: answer ? [] : defence.terms },
  });
  return ruling.value;
}

/** The spell itself rolls d20 + `bonus` against one of the target's figures or, if `opposed`, against a check of it. */
export const contest = defineEffect({
  kind: "contest",
  order: 50,
  qualities: ["harmful"],
  fields: {
    bonus: formulaSchema,
    against: figureSchema,
    opposed: v.optional(v.boolean(), false),
    effects: effectListSchema,
  },
  describe: ({ bonus, against, effects }, scope, catalogue) =>
    msg("Spells.contest", {
      bonus: formulaPhrase(bonus, scope),
      figure: figureName(against),
      effects: describeEffects(effects, scope, catalogue),
    }),
  land(strike, effects) {
    for (const effect of effects) if (prevails(strike, effect)) landEffects(strike, effect.effects);
  },
});

/** A check of any of `figures` ends the effect. If `opposed`, a d20 is added to the DC at each try. */
export const escapable = defineTrait({
  kind: "escapable",
  rule: "35-SPELL-10",
  fields: {
    figures: v.pipe(v.array(figureSchema), v.minLength(1)),
    dc: formulaSchema,
    opposed: v.optional(v.boolean(), false),
  },
  describe: ({ figures, dc, opposed }, scope) =>
    msg(opposed ? "Spells.escapableOpposed" : "Spells.escapable", {
      checks: list(figures.map(figureName), "or"),
      dc: formulaPhrase(dc, scope),
    }),
});

/** 35-SPELL-10: it tries the check with the best odds. */
export const struggleFree: Control = {
  key: "struggleFree",
  name: { en: "Break free of a spell", fr: "Se libérer d’un sort" },
  notes: {
    en: "It rolls the check that gives it the best chance.",
    fr: "Il joue le test qui lui laisse le plus de chances.",
  },
  when: ["self:has:escapable"],
  act: { activation: "standard", range: { type: "personal" } },
  perform({ run, targetId }) {
    const figures = run.figures(targetId);
    const all = traitsOf(figures, escapable);
    const holds = new Map(all.map(({ source }) => [source.id, { id: source.id, label: source.name }]));
    const chosen = pick(run, targetId, msg("Spells.escapeWhich"), [...holds.values()]);
    const [best] = all
      .filter(({ source }) => source.id === chosen?.id)
      .flatMap((held) =>
        held.trait.figures.map((figure) => {
          const bonus = run.rules.figure(figures, figure);
          return { held, figure, bonus, dc: evaluate(held.trait.dc, figures.scope) };
        }),
      )
      .sort((a, b) => a.dc - a.bonus.total - (b.dc - b.bonus.total));
    const running = best && runningOf(run, targetId, best.held);
    if (!running) return;
    const dc = best.dc + (best.held.trait.opposed ? run.rollOne(targetId, "contest", 20) : 0);
    if (passes(run, targetId, best.bonus, dc, figureName(best.figure), RULE)) endCasting(run, targetId, running);
  },
};
