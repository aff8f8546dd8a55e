import * as v from "valibot";
import { counted } from "../../engine/creature.ts";
import { scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { figureName, modifier } from "../../engine/modifiers.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import { choiceSchema, effectListSchema, formulaSchema, idSchema, integerSchema } from "../../engine/schema.ts";
import { strikeScope, type Use } from "../../engine/use.ts";
import { describeAll, fixed } from "../../common/classes/fixed.ts";
import { heal } from "../harm/damage.ts";
import { usesCounter } from "../rests/uses.ts";

const restSchema = choiceSchema("Rest", ["short", "long"]);

/** A modifier that follows a column of a class's table, from level 1. */
export const levelTable = defineTrait({
  kind: "levelTable",
  fields: { to: idSchema, values: v.array(integerSchema) },
  describe: ({ to, values }, scope) =>
    msg("Fifth.Describe.named", {
      name: figureName(to),
      what: values[(scope?.variable("classLevel") ?? 0) - 1] ?? list(values),
    }),
  grants: ({ to, values }) =>
    values.map((value, row) =>
      modifier.make({ to, value, when: [`@classLevel>=${row + 1}`, `@classLevel<=${row + 1}`] }),
    ),
});

export const afterRest = defineTrait({
  kind: "afterRest",
  fields: { rest: restSchema, effects: effectListSchema },
  describe: ({ rest, effects }, scope, catalogue) =>
    msg("Fifth.Describe.named", { name: term("Rest", rest), what: describeAll(catalogue, [], effects, scope) }),
});

export function rewardRest(run: Run, creatureId: string, rest: string): void {
  const figures = run.figures(creatureId);
  for (const { trait, source } of traitsOf(figures, afterRest).filter((held) => held.trait.rest === rest)) {
    afflict(
      run,
      creatureId,
      source.name,
      fixed(run.rules.catalogue, "effects", trait.effects, scopeWithin(figures, source.feature)),
    );
  }
}

/** Counts the action's uses since a rest. Its formulas read the earlier ones as @input.times. */
export const escalates = defineEffect({
  kind: "escalates",
  order: 0,
  qualities: [],
  fields: { rest: restSchema },
  describe: ({ rest }) => msg("Classes.escalates", { rest: term("Rest", rest) }),
  land: ({ run, use }) => run.count(use.userId, timesCounter(use) ?? "", 1),
});

function timesCounter({ action, feature }: Use): string | undefined {
  const rest = action.effects.find(escalates.is)?.rest;
  return rest && usesCounter(rest, `times:${feature?.id ?? ""}`);
}

export function planEscalation(use: Use): void {
  const counter = timesCounter(use);
  if (counter !== undefined) use.variables["input.times"] = counted(use.run.creature(use.userId), counter);
}

const shared = new WeakMap<Use, number>();

/** So many Hit Points go to the targets in turn, none of whom rises above half its maximum. */
export const shareHealing = defineEffect({
  kind: "shareHealing",
  order: 20,
  qualities: [],
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Classes.shareHealing", { amount: formulaPhrase(amount, scope) }),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    const left =
      shared.get(use) ?? effects.reduce((total, { amount }) => total + evaluate(amount, strikeScope(strike)), 0);
    const { value, max } = run.figures(targetId).hp;
    const amount = Math.max(0, Math.min(left, Math.floor(max / 2) - value));
    shared.set(use, left - amount);
    if (amount > 0) heal.land(strike, [heal.make({ amount })]);
  },
});
