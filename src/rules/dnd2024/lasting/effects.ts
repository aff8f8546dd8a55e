import * as v from "valibot";
import { describeLasting, fixTraits, runningFrom, startLasting } from "../../common/buffs.ts";
import { shrugsOff } from "../../common/immunity.ts";
import { upkeepOf } from "../../common/upkeep.ts";
import { conditionIdSchema, endsOnSchema } from "../../engine/conditions.ts";
import { evaluate, type Formula, formulaPhrase, type Scope, simplify } from "../../engine/formula.ts";
import { InputError, list, msg, type Phrase, term, type Text } from "../../engine/message.ts";
import { defineEffect, type Effect, type Trait } from "../../engine/pieces.ts";
import type { NewRunning } from "../../engine/run.ts";
import {
  choiceSchema,
  durationSchema,
  formulaSchema,
  type Piece,
  textSchema,
  traitListSchema,
} from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { seized } from "../combat/grapple.ts";
import { inheritedUpkeep } from "../magic/concentration.ts";
import { repeatSave } from "./recurring.ts";
import { lastingUntil, runningWith, UNTIL, type Until } from "./running.ts";

const LASTING = {
  duration: v.optional(durationSchema),
  until: v.optional(choiceSchema("Until", UNTIL)),
  endsOn: v.optional(endsOnSchema),
  /** The save that it allowed is repeated as each of its bearer's turns ends. */
  repeatSave: v.optional(v.boolean()),
  /** The DC to break free with an action. */
  escape: v.optional(formulaSchema),
};
type Lasting = v.InferOutput<v.StrictObjectSchema<typeof LASTING, undefined>>;

function describeEnding(
  what: Phrase,
  { duration, until, repeatSave: repeats, escape }: Lasting,
  scope: Scope | undefined,
): Phrase {
  return list([
    until ? msg("Fifth.Describe.until", { what, until: term("Until", until) }) : describeLasting(what, duration, scope),
    ...(repeats ? [msg("Fifth.Describe.repeats")] : []),
    ...(escape === undefined ? [] : [msg("Fifth.Describe.escape", { dc: formulaPhrase(escape, scope) })]),
  ]);
}

/** Effects that a trait will land later keep their dice, and take everything else from now. */
export function fixEffects(strike: Strike, effects: readonly Effect[]): Effect[] {
  const registry = strike.run.rules.catalogue.effects;
  const fix = (formula: Formula): Formula =>
    /@(foe|damage)/.test(String(formula)) ? formula : simplify(formula, strikeScope(strike));
  return effects.map((effect) => fixNested(strike, registry.mapFormulas(effect, fix)));
}

export function fixNested<P extends Piece>(strike: Strike, piece: P): P {
  const { effects, otherwise } = piece as { effects?: Effect[]; otherwise?: Effect[] };
  return {
    ...piece,
    ...(effects && { effects: fixEffects(strike, effects) }),
    ...(otherwise && { otherwise: fixEffects(strike, otherwise) }),
  };
}

/** A running effect from this strike. 24-CONC-1: all that a Concentration spell leaves is tied to it. */
export function lastingFrom(strike: Strike, lasting: Lasting, name?: Text, traits: readonly Trait[] = []): NewRunning {
  const { use } = strike;
  const { duration, until, endsOn, escape } = lasting;
  const lasts = use.action.duration;
  const timing = until ? lastingUntil(strike, until) : {};
  // A save "at the end of its next turn" is not made as the turn under way ends.
  const waits = strike.run.turnOf === strike.targetId && traits.some((each) => repeatSave.is(each) && each.once);
  const memo = {
    ...timing.memo,
    ...(waits && { waits }),
    ...(escape !== undefined && { escape: evaluate(escape, strikeScope(strike)) }),
  };
  const all = [
    ...fixTraits(strike, traits).map((trait) => fixNested(strike, trait)),
    ...(lasting.repeatSave ? [repeatSave.make({})] : []),
  ];
  return {
    ...runningFrom(strike, duration, name),
    ...(lasts?.concentration && { upkeep: upkeepOf(use, lasts) }),
    ...inheritedUpkeep(strike),
    ...{ ...timing, traits: all },
    ...(Object.keys(memo).length > 0 && { memo }),
    ...(endsOn && { endsOn }),
  };
}

function begin(
  strike: Strike,
  running: NewRunning,
  what: Phrase,
  until: Until | undefined,
  rule: string | undefined,
): void {
  if (!until) return startLasting(strike, running, what, rule);
  strike.run.start(strike.targetId, running);
  const message = msg("Reason.gains", { what: msg("Fifth.Describe.until", { what, until: term("Until", until) }) });
  strike.run.note(strike.targetId, message, { ...(rule && { rule }) });
}

/** 24-SPELL-5: a second hit adds nothing to an open-ended hold or wasting from the same attack. */
function isRepeat(
  { run, targetId }: Strike,
  { key, by, ends, upkeep, conditions = [], traits = [] }: NewRunning,
): boolean {
  const [id = ""] = conditions;
  if (by === undefined || ends || upkeep || (id !== "grappled" && !traits.some(({ kind }) => kind === "wasting")))
    return false;
  return runningWith(run, targetId, id).some((each) => each.key === key && each.by === by);
}

export const condition = defineEffect({
  kind: "condition",
  order: 40,
  qualities: [],
  fields: {
    id: conditionIdSchema,
    /** Conditions that last for as long as this one does. */
    also: v.optional(v.array(conditionIdSchema)),
    traits: v.optional(traitListSchema),
    ...LASTING,
  },
  describe(effect, scope, catalogue) {
    const { id, also = [], traits = [] } = effect;
    const names = [id, ...also].map((each) => term("Condition", each));
    return describeEnding(
      list([...names, ...traits.map((trait) => catalogue.traits.describe(trait, scope))]),
      effect,
      scope,
    );
  },
  land(strike, effects) {
    const { run, use, targetId } = strike;
    for (const effect of effects) {
      const { id, also = [], traits, until } = effect;
      const unknown = [id, ...also].find((each) => !run.rules.conditions.has(each));
      if (unknown !== undefined) throw new InputError(msg("Error.unknownCondition", { id: unknown }));
      if (id !== "dead" && run.figures(targetId).conditions.has("dead")) continue;
      if (shrugsOff(strike, [id], "24-DMG-4")) continue;
      const { rule, instantaneous } = run.rules.conditions.get(id) ?? {};
      const conditions = [id, ...also.filter((each) => !shrugsOff(strike, [each], "24-DMG-4"))];
      const name = list(
        conditions.map((each) => term("Condition", each)),
        "and",
      );
      const isDone = instantaneous === true && effect.duration === undefined && !until && !traits && !effect.repeatSave;
      if (isDone && id !== "exhaustion" && runningWith(run, targetId, id).length > 0) continue;
      const isNamed = !isDone && (use.feature !== undefined || use.action.name !== undefined);
      const running: NewRunning = {
        ...(isDone ? { key: id, name } : lastingFrom(strike, effect, undefined, traits)),
        ...(isNamed ? { name: msg("Describe.from", { what: name, source: use.name }) } : { key: id, name }),
        conditions,
      };
      if (isRepeat(strike, running)) continue;
      begin(strike, id === "grappled" ? seized(strike, running) : running, name, until, rule);
    }
  },
});

/** The conditions that an effect gives. */
export function conditionsOf(effect: Effect): string[] {
  return condition.is(effect) ? [effect.id, ...(effect.also ?? [])] : [];
}

/** Traits for a while. */
export const buff = defineEffect({
  kind: "buff",
  order: 40,
  qualities: [],
  fields: { name: v.optional(textSchema), traits: traitListSchema, ...LASTING },
  describe(effect, scope, catalogue) {
    const what = effect.traits.map((trait) => catalogue.traits.describe(trait, scope));
    return describeEnding(what.length > 0 ? list(what) : (effect.name ?? msg("Fifth.Describe.marked")), effect, scope);
  },
  land(strike, effects) {
    const registry = strike.run.rules.catalogue.traits;
    for (const effect of effects) {
      const running = lastingFrom(strike, effect, effect.name, effect.traits);
      const what = running.traits?.length
        ? list(running.traits.map((trait) => registry.describe(trait)))
        : running.name;
      begin(strike, running, what, effect.until, "24-SPELL-5");
    }
  },
});
