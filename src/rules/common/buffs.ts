import * as v from "valibot";
import { conditionIdSchema, endNamed, endsOnSchema } from "../engine/conditions.ts";
import { describeDuration, type Duration, momentAfter } from "../engine/duration.ts";
import { evaluate, type Formula, formulaPhrase, type Scope } from "../engine/formula.ts";
import { toId } from "../engine/ids.ts";
import { english, InputError, list, type Message, msg, type Phrase, term, type Text } from "../engine/message.ts";
import { defineEffect, type Trait } from "../engine/pieces.ts";
import { type NewRunning, NOBODY } from "../engine/run.ts";
import { durationSchema, formulaSchema, textSchema, traitListSchema } from "../engine/schema.ts";
import { rollEffect, type Strike, strikeScope } from "../engine/use.ts";
import { shrugsOff } from "./immunity.ts";
import { upkeepOf } from "./upkeep.ts";

export function describeLasting(what: Phrase, duration: Duration | undefined, scope: Scope | undefined): Phrase {
  return duration === undefined ? what : msg("Describe.lasting", { what, time: describeDuration(duration, scope) });
}

/** What every running effect takes from the strike that causes it. With no name of its own it takes the action's. */
export function runningFrom(strike: Strike, duration: Duration | undefined, name?: Text): NewRunning {
  const { run, use } = strike;
  const written = name ?? use.action.name;
  const named = written === undefined ? undefined : toId(english(written));
  const key = (name === undefined ? use.feature?.key : undefined) ?? named ?? run.newId("unnamed");
  const { casterLevel } = use.variables;
  const save = strike.save ?? (use.action.save && use.dc && { type: use.action.save.type, dc: use.dc.total });
  return {
    key,
    name: name ?? use.name,
    nature: use.action.nature === "weapon" ? "ex" : use.action.nature,
    descriptors: use.action.descriptors,
    casting: run.inputs.id,
    ...(use.userId !== NOBODY && { by: use.userId }),
    ...(casterLevel !== undefined && { casterLevel }),
    ...(save && { save }),
    ...(use.action.duration && duration === use.action.duration.time && { upkeep: upkeepOf(use, use.action.duration) }),
    ...(duration !== undefined && { ends: momentAfter(duration, strikeScope(strike), run.now, run.turnOf) }),
  };
}

/** Starts a running effect, and says so with how long it lasts. */
export function startLasting(strike: Strike, running: NewRunning, what: Phrase, rule?: string): void {
  const { run, targetId } = strike;
  const { ends } = run.start(targetId, running);
  let message: Message = msg("Reason.gains", { what });
  if (ends) {
    const time = ends.unrolled ? msg("Reason.unknownTime") : { seconds: ends.at - run.now };
    message = msg("Reason.gainsFor", { what, time });
  }
  run.note(targetId, message, { ...(rule && { rule }) });
}

export function rolledAmount(strike: Strike, effect: object, formula: Formula, purpose: string): number {
  return evaluate(formula, strikeScope(strike), rollEffect(strike, effect, formula, purpose));
}

/** Their formulas are worked out once, with the user's figures. */
export function fixTraits(strike: Strike, traits: readonly Trait[]): Trait[] {
  const registry = strike.run.rules.catalogue.traits;
  return traits.map((trait) =>
    registry.mapFormulas(trait, (formula) => rolledAmount(strike, trait, formula, "amount")),
  );
}

export const inflictCondition = defineEffect({
  kind: "condition",
  order: 40,
  qualities: ["needsWound"],
  fields: {
    id: conditionIdSchema,
    duration: v.optional(durationSchema),
    endsOn: v.optional(endsOnSchema),
    /** What comes and goes with the condition. */
    traits: v.optional(traitListSchema),
  },
  describe({ id, duration, traits = [] }, scope, catalogue) {
    const what = [term("Condition", id), ...traits.map((trait) => catalogue.traits.describe(trait, scope))];
    return describeLasting(list(what), duration, scope);
  },
  land(strike, effects) {
    for (const { id, duration, endsOn, traits = [] } of effects) {
      const condition = strike.run.rules.conditions.get(id);
      if (!condition) throw new InputError(msg("Error.unknownCondition", { id }));
      if (shrugsOff(strike, [id, ...(condition.stoppedBy ?? [])], "35-TYPE-1")) continue;
      const name = term("Condition", id);
      const named = strike.use.feature !== undefined || strike.use.action.name !== undefined;
      const running: NewRunning = {
        ...runningFrom(strike, duration),
        ...(named ? { name: msg("Describe.from", { what: name, source: strike.use.name }) } : { key: id, name }),
        conditions: [id],
        traits: fixTraits(strike, traits),
        ...(condition.instantaneous && duration === undefined && { nature: "ex" }),
        ...(endsOn && { endsOn }),
      };
      startLasting(strike, running, name, condition.rule);
    }
  },
});

/** Traits for a while. */
export const buff = defineEffect({
  kind: "buff",
  order: 40,
  qualities: [],
  fields: {
    name: v.optional(textSchema),
    traits: traitListSchema,
    duration: v.optional(durationSchema),
    endsOn: v.optional(endsOnSchema),
    /** It takes the place of one of its name from the same user. */
    replaces: v.optional(v.boolean()),
  },
  describe: ({ traits, duration }, scope, catalogue) =>
    describeLasting(list(traits.map((trait) => catalogue.traits.describe(trait, scope))), duration, scope),
  land(strike, effects) {
    const registry = strike.run.rules.catalogue.traits;
    for (const { name, traits, duration, endsOn, replaces } of effects) {
      const fixed = fixTraits(strike, traits);
      const running = { ...runningFrom(strike, duration, name), traits: fixed, ...(endsOn && { endsOn }) };
      const { run, targetId } = strike;
      for (const each of replaces ? run.creature(targetId).running : [])
        if (each.key === running.key && each.by === running.by) run.end(targetId, each);
      const what = fixed.length > 0 ? list(fixed.map((trait) => registry.describe(trait))) : running.name;
      startLasting(strike, running, what, "35-STACK-1");
    }
  },
});

/** 35-HP-7. From one source they replace each other; from several they add up. */
export const temporaryHp = defineEffect({
  kind: "tempHp",
  order: 30,
  qualities: [],
  fields: { amount: formulaSchema, name: v.optional(textSchema), duration: v.optional(durationSchema) },
  describe: ({ amount, duration }, scope) =>
    describeLasting(msg("Describe.tempHp", { count: formulaPhrase(amount, scope) }), duration, scope),
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const effect of effects) {
      const tempHp = rolledAmount(strike, effect, effect.amount, "damage");
      const running = { ...runningFrom(strike, effect.duration, effect.name), tempHp };
      const earlier = run.creature(targetId).running.find((each) => each.key === running.key && each.tempHp);
      if ((earlier?.tempHp ?? 0) > tempHp) {
        run.note(targetId, msg("Reason.keepsTempHp"), { rule: "PSI-STK-3", tone: "aside" });
      } else if (tempHp > 0) {
        if (earlier) run.end(targetId, earlier);
        startLasting(strike, running, msg("Describe.tempHp", { count: tempHp }), "35-HP-7");
      }
    }
  },
});

/** Ends conditions by id, or running effects by key. */
export const endEffects = defineEffect({
  kind: "end",
  order: 20,
  qualities: [],
  fields: { names: v.pipe(v.array(conditionIdSchema), v.minLength(1)) },
  describe: ({ names }) => msg("Describe.end", { names: list(names.map((name) => term("Condition", name))) }),
  land({ run, targetId }, effects) {
    for (const name of effects.flatMap(({ names }) => names)) endNamed(run, targetId, name);
  },
});
