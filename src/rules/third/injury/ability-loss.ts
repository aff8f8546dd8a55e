import * as v from "valibot";
import { shrugsOff } from "../../common/immunity.ts";
import { descriptorsSchema } from "../../engine/action.ts";
import { type Ability, abilitySchema } from "../../engine/creature.ts";
import { diceOf, evaluate, type Formula, formulaPhrase } from "../../engine/formula.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { countSchema, formulaSchema } from "../../engine/schema.ts";
import { rollEffect, type Strike, strikeScope } from "../../engine/use.ts";
import { editionOf, type Loss } from "../edition.ts";
import { afterHalving } from "./half-damage.ts";
import { shownDice } from "../../common/shown-rolls.ts";
import { kill } from "./hit-points.ts";

const PHYSICAL: readonly Ability[] = ["str", "dex", "con"];

/** 35-ATK-3: a critical doubles it, whatever the weapon's multiplier. */
export function rollLoss(strike: Strike, effect: { amount: Formula }, what: Phrase): number {
  const { amount } = effect;
  const scope = strikeScope(strike);
  const times = strike.facts.has("critical") ? 2 : 1;
  const faces = rollEffect(strike, effect, amount, "damage", times);
  const dice = diceOf(amount, scope);
  const second = times === 2 ? evaluate(amount, scope, faces.slice(dice.length)) : 0;
  const total = Math.max(0, evaluate(amount, scope, faces) + second);
  if (dice.length === 0) return total;
  const { run, use, targetId } = strike;
  const params = { what, formula: formulaPhrase(amount, scope), times };
  run.note(targetId, msg(times > 1 ? "Reason.criticalLossRoll" : "Reason.lossRoll", params), {
    roll: { by: use.userId, dice: shownDice(faces, dice), terms: [], total },
  });
  return total;
}

/** 35-ABIL-1, 35-ABIL-5, 35-ABIL-6. */
function lose(strike: Strike, loss: Loss, effect: LossEffect): void {
  const { run, use, targetId } = strike;
  const { ability } = effect;
  const threats = loss === "abilityDamage" && PHYSICAL.includes(ability) ? [loss, "physicalAbilityDamage"] : [loss];
  if (shrugsOff(strike, [...threats, ...(effect.descriptors ?? [])], "35-TYPE-1")) return;
  const name = term("Ability", ability);
  const left = editionOf(run.rules).scores.room(run.figures(targetId), ability, loss);
  if (left === null) {
    return run.note(targetId, msg("Reason.nonability", { ability: name }), {
      rule: "35-ABIL-6",
      secret: { of: targetId },
    });
  }
  const whole = rollLoss(strike, effect, name);
  const rolled = loss === "abilityDamage" ? afterHalving(strike, whole) : whole;
  const halved = strike.facts.has("saved") && use.action.save?.onSuccess === "half";
  const amount = Math.max(effect.least ?? 0, halved ? Math.floor(rolled / 2) : rolled);
  if (halved) run.note(targetId, msg("Reason.halved", { left: amount }), { rule: "PSI-SAVE-2" });
  const ruling = run.ruling(targetId, loss, amount);
  const count = Math.max(0, Math.min(left, ruling.value));
  run.count(targetId, `${loss}:${ability}`, count);
  run.note(targetId, msg(`Reason.${loss}`, { count, ability: name }), { rule: "35-ABIL-1", ruling });
  if (effect.fatal && (editionOf(run.rules).scores.margin(run.figures(targetId), ability) ?? 1) <= 0)
    kill(run, targetId, msg("Reason.dies"), "35-HP-1", [], use.userId);
}

const lossFields = {
  ability: abilitySchema,
  amount: formulaSchema,
  least: v.optional(countSchema),
  /** A victim that it leaves with none of the ability dies. */
  fatal: v.optional(v.boolean()),
  /** Those of a loss that rides on a blow and has no save to carry them, as a shadow's negative energy does. */
  descriptors: v.optional(descriptorsSchema),
};
type LossEffect = v.InferOutput<v.ObjectSchema<typeof lossFields, undefined>>;

function defineLoss(loss: Loss): ReturnType<typeof defineEffect<typeof lossFields>> {
  return defineEffect({
    kind: loss,
    order: 30,
    qualities: ["harmful", "damaging", "halves", "multiplied"],
    fields: lossFields,
    describe({ ability, amount, fatal }, scope) {
      const what = msg(`Describe.${loss}`, { amount: formulaPhrase(amount, scope), ability: term("Ability", ability) });
      return fatal ? msg("Monster.fatal", { what }) : what;
    },
    land: (strike, effects) => effects.forEach((effect) => lose(strike, loss, effect)),
  });
}

export const abilityDamage = defineLoss("abilityDamage");
export const abilityDrain = defineLoss("abilityDrain");
