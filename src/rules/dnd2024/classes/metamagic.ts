import * as v from "valibot";
import { DAY, momentAfter } from "../../engine/duration.ts";
import { type Held, traitsOf } from "../../engine/figures.ts";
import { formulaPhrase } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { choiceSchema, formulaSchema, traitListSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use, useScope } from "../../engine/use.ts";
import { runningFrom, startLasting } from "../../common/buffs.ts";
import { describeAll, fixed, worth } from "../../common/classes/fixed.ts";
import { damage } from "../harm/damage.ts";
import { endWhere } from "../lasting/running.ts";
import { isCasting } from "../magic/casting.ts";
import type { D20Test } from "../rolls/d20.ts";

const CHANGES = ["distant", "extended", "heightened", "subtle", "twinned", "potent"] as const;
const TOUCH_BECOMES = 30;

/** Traits that hold for the user's next spell. */
export const nextSpell = defineEffect({
  kind: "nextSpell",
  order: 40,
  qualities: [],
  fields: { traits: traitListSchema },
  describe: ({ traits }, scope, catalogue) =>
    msg("Classes.nextSpell", { what: describeAll(catalogue, traits, [], scope) }),
  land(strike, effects) {
    for (const effect of effects) {
      const traits = fixed(strike.run.rules.catalogue, "traits", effect.traits, strikeScope(strike)).map((trait) => ({
        ...trait,
        when: ["kind:spell", ...(trait.when ?? [])],
      }));
      const running = { ...runningFrom(strike, "1 round"), traits, memo: { nextSpell: true } };
      startLasting(strike, running, msg("Classes.nextSpell", { what: running.name }));
    }
  },
});

export function endNextSpell(use: Use): void {
  if (isCasting(use)) endWhere(use.run, use.userId, ({ memo }) => memo?.nextSpell === true);
}

/** Changes the spells that its `when` picks out. */
export const shapesSpell = defineTrait({
  kind: "shapesSpell",
  fields: { change: choiceSchema("Classes.Change", CHANGES) },
  describe: ({ change }) => term("Classes.Change", change),
});

function shaping(use: Use, change: (typeof CHANGES)[number]): Held | undefined {
  const all = use.action.nature === "spell" ? traitsOf(use.run.figures(use.userId), shapesSpell, useScope(use)) : [];
  return all.find(({ trait }) => trait.change === change);
}

export function planShaping(use: Use): void {
  const { run, userId, action, variables, facts } = use;
  if (!run.figures(userId).traits.has(shapesSpell.kind)) return;
  const { range, duration, save } = action;
  const changed = { ...action };
  if (shaping(use, "subtle")) facts.add("subtle");
  if (shaping(use, "twinned") && String(action.maxTargets).includes("@upcast")) {
    Object.assign(variables, { slot: (variables.slot ?? 0) + 1, upcast: (variables.upcast ?? 0) + 1 });
  }
  if (shaping(use, "distant") && (range.type === "reach" || range.type === "fixed")) {
    changed.range = { type: "fixed", feet: range.type === "reach" ? TOUCH_BECOMES : 2 * (range.feet ?? 0) };
  }
  const seconds = duration?.time === undefined ? 0 : momentAfter(duration.time, useScope(use), 0, null).at;
  if (duration && seconds >= 60 && seconds < DAY && shaping(use, "extended")) {
    changed.duration = { ...duration, time: `${Math.min(DAY, 2 * seconds)} seconds` };
  }
  if (save?.onSuccess === "negates" && action.effects.some(damage.is) && shaping(use, "potent")) {
    changed.save = { ...save, onSuccess: "half" };
  }
  use.action = changed;
}

/** A potent spell that misses still deals half its damage, and nothing else. */
export function withPotentMisses(attack: (strike: Strike) => boolean): (strike: Strike) => boolean {
  return (strike) => {
    if (attack(strike)) return true;
    const held = shaping(strike.use, "potent");
    const effects = strike.use.action.effects.filter(damage.is);
    if (!held || effects.length === 0) return false;
    strike.run.note(strike.targetId, msg("Classes.uses", { name: held.source.name }));
    landEffects({ ...strike, facts: new Set(["saved", "saveHalves"]) }, effects);
    return false;
  };
}

/** The first target of a heightened spell, while it saves. */
const hindered = new WeakMap<object, { targetId: string; by: Held }>();

export function markHeightened({ run, use, targetId }: Strike): boolean {
  const by = use.targetIds[0] === targetId ? shaping(use, "heightened") : undefined;
  if (by) hindered.set(run, { targetId, by });
  else hindered.delete(run);
  return true;
}

export function hinderSave({ run, by, kind, scope, edges }: D20Test): void {
  const found = hindered.get(run);
  if (found?.targetId !== by || !kind.names.includes("save") || !scope.fact("kind:spell")) return;
  edges.push({ mode: "disadvantage", label: found.by.source.name });
}

/** So many of the user's allies are untouched by the spells that its `when` picks out, where they allow a save. */
export const sparesAllies = defineTrait({
  kind: "sparesAllies",
  fields: { count: v.optional(formulaSchema, 1) },
  describe: ({ count }, scope) => msg("Classes.sparesAllies", { amount: formulaPhrase(count, scope) }),
});

export function reachUnlessSpared({ run, use, targetId }: Strike): boolean {
  const { save, area } = use.action;
  const user = run.figures(use.userId);
  const all = save && !save.harmless && area ? traitsOf(user, sparesAllies, useScope(use)) : [];
  const [held] = all;
  if (!held) return true;
  const count = all.reduce((total, each) => total + worth(user, each, each.trait.count, useScope(use)), 0);
  const allies = use.targetIds.filter((id) => id !== use.userId && run.areAllies(id, use.userId));
  if (!allies.slice(0, count).includes(targetId)) return true;
  run.record(targetId, { saved: true });
  run.note(targetId, msg("Classes.spared", { name: held.source.name }), { tone: "success" });
  return false;
}
