import * as v from "valibot";
import { rolledAmount } from "../common/buffs.ts";
import { scoreLeftToLose } from "../dnd35/scores.ts";
import { abilitySchema } from "../engine/creature.ts";
import type { Figures } from "../engine/figures.ts";
import { evaluate, formulaPhrase } from "../engine/formula.ts";
import { msg, term } from "../engine/message.ts";
import { defineEffect } from "../engine/pieces.ts";
import type { Run } from "../engine/run.ts";
import { formulaSchema } from "../engine/schema.ts";
import { type Strike, strikeScope } from "../engine/use.ts";
import { castingLevel } from "../third/magic/spellcasting.ts";
import { manifestersOf, powerPoints } from "./manifesting.ts";

/** Moves the reserve within its bounds, and gives how far it moved. */
export function changePoints(run: Run, creatureId: string, by: number, rule?: string): number {
  const { id, value, max, capacity } = powerPoints(run.figures(creatureId));
  const left = Math.min(max, Math.max(0, value + by));
  if (left !== value) run.setCount(creatureId, id, capacity - left);
  const count = Math.abs(left - value);
  const message = msg(by < 0 ? "Psionics.losesPoints" : "Psionics.gainsPoints", { count, left });
  run.note(creatureId, message, { secret: { of: creatureId }, ...(rule && { rule }) });
  return count;
}

export function highestManifesterLevel(figures: Figures): number {
  return Math.max(0, ...manifestersOf(figures).map(({ trait }) => castingLevel(figures, trait)));
}

export const gainPoints = defineEffect({
  kind: "gainPoints",
  order: 20,
  qualities: [],
  fields: { amount: formulaSchema, upToLevel: v.optional(v.boolean(), false) },
  describe: ({ amount, upToLevel }, scope) =>
    msg(upToLevel ? "Describe.gainPointsUpToLevel" : "Describe.gainPoints", { amount: formulaPhrase(amount, scope) }),
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const effect of effects) {
      const limit = effect.upToLevel ? highestManifesterLevel(run.figures(targetId)) : Infinity;
      changePoints(run, targetId, Math.max(0, Math.min(limit, rolledAmount(strike, effect, effect.amount, "amount"))));
    }
  },
});

export const drainPoints = defineEffect({
  kind: "drainPoints",
  order: 35,
  qualities: ["harmful", "halves"],
  fields: { amount: formulaSchema, keep: v.optional(formulaSchema) },
  describe: ({ amount, keep }, scope) =>
    msg(keep === undefined ? "Describe.drainPoints" : "Describe.leechPoints", {
      amount: formulaPhrase(amount, scope),
      keep: formulaPhrase(keep ?? 0, scope),
    }),
  land(strike, effects) {
    const { run, use, targetId, facts } = strike;
    for (const effect of effects) {
      const rolled = rolledAmount(strike, effect, effect.amount, "amount");
      const amount = facts.has("saved") && use.action.save?.onSuccess === "half" ? Math.floor(rolled / 2) : rolled;
      const drained = amount > 0 ? changePoints(run, targetId, -amount) : 0;
      const kept = Math.min(drained, evaluate(effect.keep ?? 0, strikeScope(strike)));
      if (kept > 0) changePoints(run, use.userId, kept);
    }
  },
});

export function noteWhetherHasPoints({ run, use, targetId, facts }: Strike): boolean {
  if (use.action.nature !== "weapon" && powerPoints(run.figures(targetId)).value > 0) facts.add("hasPoints");
  return true;
}

/** Ability damage that only rest heals. */
export const abilityBurn = defineEffect({
  kind: "abilityBurn",
  order: 30,
  qualities: ["harmful"],
  fields: { ability: abilitySchema, amount: formulaSchema },
  describe: ({ ability, amount }, scope) =>
    msg("Describe.abilityBurn", { amount: formulaPhrase(amount, scope), ability: term("Ability", ability) }),
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const effect of effects) {
      const left = scoreLeftToLose(run.figures(targetId), effect.ability) ?? 0;
      const count = Math.min(left, rolledAmount(strike, effect, effect.amount, "damage"));
      if (count <= 0) continue;
      run.count(targetId, `abilityBurn:${effect.ability}`, count);
      run.note(targetId, msg("Psionics.burns", { count, ability: term("Ability", effect.ability) }));
    }
  },
});
