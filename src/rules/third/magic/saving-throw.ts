import * as v from "valibot";
import { descriptorsSchema, saveTypeSchema } from "../../engine/action.ts";
import type { Ability } from "../../engine/creature.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { figureName, sum, type Term } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { effectListSchema, formulaSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike, strikeScope, type Use, useScope } from "../../engine/use.ts";
import { shrugsOff } from "../../common/immunity.ts";
import { coverOnSave } from "../combat/position.ts";
import { isCast } from "./spell-resistance.ts";
import { totalOf } from "../creature/stacking.ts";
import { makeSave } from "../tests.ts";
import { refusesHarmless, waives } from "../../common/willing.ts";

/** PSI-SAVE-1, 35-PLA-6: 10 + its level, or half the user's Hit Dice, + the key ability's modifier. */
export function planSave(use: Use, keyAbility: Ability): void {
  const { save, nature } = use.action;
  const figures = use.run.figures(use.userId);
  use.variables.key = figures.modifiers[keyAbility];
  if (!save) return;
  const scope = useScope(use);
  const level: Term = isCast(nature)
    ? { label: msg("Term.level"), value: use.variables.spellLevel ?? 0 }
    : { label: msg("Term.halfHitDice"), value: Math.floor((scope.variable("level") ?? 0) / 2) };
  const base: Term[] =
    save.dc === undefined
      ? [
          { label: msg("Term.base"), value: 10 },
          level,
          { label: term("Ability", keyAbility), value: figures.modifiers[keyAbility] },
        ]
      : [{ label: use.name, value: evaluate(save.dc, scope) }];
  const bonus = { label: msg("Term.augment"), value: evaluate(save.dcBonus ?? 0, scope) };
  use.dc = totalOf(figures, "dc", [...base, bonus], scope);
}

/** PSI-SAVE-2, PSI-SAVE-4. A harmless effect, or one's own, is taken willingly. */
export function rollSave(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const { save } = use.action;
  if (!save || !use.dc || (targetId === use.userId && use.action.range.type === "personal")) return true;
  if (use.action.maxTargets === 0) return true;
  if (save.harmless && !refusesHarmless(strike)) return true;
  const sparesObjects = save.type === "fort" && !save.objects && !save.harmless;
  if (sparesObjects && shrugsOff(strike, ["fortitude"], "35-TYPE-1")) return false;
  if (waives(strike)) return true;

  const request = { type: save.type, dc: use.dc, from: use.userId, scope: defenceScope(strike), rule: "PSI-SAVE-2" };
  const { terms } = run.rules.figure(run.figures(targetId), `save.${save.type}`, request.scope);
  if (!makeSave(run, targetId, { ...request, bonus: sum([...terms, ...coverOnSave(strike)]) })) return true;
  strike.facts.add("saved");
  return save.onSuccess !== "negates";
}

/** After a save for half, only what can be halved lands, and what brings a save of its own. */
export function admitAfterSave({ use, facts }: Strike, qualities: readonly string[]): boolean {
  if (!facts.has("saved") || use.action.save?.onSuccess !== "half") return true;
  return qualities.includes("halves") || qualities.includes("ownSave");
}

/** Effects with a save of their own, such as the paralysis on a ghoul's claw. */
export const savedEffects = defineEffect({
  kind: "save",
  order: 50,
  qualities: ["harmful", "ownSave"],
  fields: {
    type: saveTypeSchema,
    dc: formulaSchema,
    descriptors: v.optional(descriptorsSchema, []),
    effects: effectListSchema,
    onSuccess: v.optional(effectListSchema, []),
  },
  describe({ type, dc, effects, onSuccess }, scope, catalogue) {
    const params = {
      save: figureName(`save.${type}`),
      dc: formulaPhrase(dc, scope),
      effects: list(effects.map((effect) => catalogue.effects.describe(effect, scope))),
      otherwise: list(onSuccess.map((effect) => catalogue.effects.describe(effect, scope))),
    };
    return msg(onSuccess.length > 0 ? "Describe.savePartial" : "Describe.save", params);
  },
  land(outer, saves) {
    const { run, use, targetId } = outer;
    for (const { type, dc, descriptors, effects, onSuccess } of saves) {
      // It is an effect apart: neither the blow's critical nor the action's save carries into it.
      const kept = [...outer.facts].filter((fact) => fact !== "critical" && fact !== "saved");
      const strike = { ...outer, facts: new Set([...kept, ...descriptors.map((each) => `descriptor:${each}`)]) };
      const needsWound = effects.every(({ kind }) =>
        run.rules.catalogue.effects.get(kind).qualities.includes("needsWound"),
      );
      if (needsWound && !run.rules.use.admit.get("wound")?.(strike, ["needsWound"])) continue;
      if (shrugsOff(strike, type === "fort" ? [...descriptors, "fortitude"] : descriptors, "35-TYPE-1")) continue;
      const request = { type, dc: evaluate(dc, strikeScope(strike)), from: use.userId, scope: defenceScope(strike) };
      landEffects(
        { ...strike, save: { type, dc: request.dc } },
        !waives(outer) && makeSave(run, targetId, request) ? onSuccess : effects,
      );
    }
  },
});
