import * as v from "valibot";
import { runningFrom, startLasting } from "../../common/buffs.ts";
import { isFollowUp } from "../../engine/action.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { type Strike, type Use, useScope } from "../../engine/use.ts";
import { endCasting } from "./held-effects.ts";
import { countOn } from "./rounds.ts";

/**
 * The spell lasts on its caster, who gains its `running` actions, and not on those whom it strikes. With `uses`, it
 * ends after so many strikes, the first included.
 */
export const heldSpell = defineEffect({
  kind: "heldSpell",
  order: 40,
  qualities: [],
  fields: { uses: v.optional(formulaSchema) },
  describe: ({ uses }, scope) =>
    uses === undefined ? msg("Spells.held") : msg("Spells.heldFor", { uses: formulaPhrase(uses, scope) }),
  land: () => undefined,
  place(use, effects) {
    const { run, userId, action } = use;
    const strike = { run, use, targetId: userId, facts: new Set<string>() };
    for (const { uses } of effects) {
      const memo = uses === undefined ? {} : { memo: { uses: evaluate(uses, useScope(use)) } };
      startLasting(strike, { ...runningFrom(strike, action.duration?.time), ...memo }, use.name, "35-SPELL-13");
    }
  },
});

/** Wraps the step that tracks a lasting spell on each of its targets. */
export function unlessHeld(track: (strike: Strike) => void): typeof track {
  return (strike) => {
    if (!strike.use.action.effects.some(heldSpell.is)) track(strike);
  };
}

/** 35-SPELL-13. A casting that strikes nobody uses nothing up. */
export function spendHeldUse({ run, userId, feature, action, facts }: Use): void {
  if (!isFollowUp(action) && (!action.effects.some(heldSpell.is) || action.maxTargets === 0)) return;
  // A touch that misses is still in the hand.
  if (facts.has("melee") && facts.has("touch") && ![...run.outcomes.values()].some(({ hit }) => hit)) return;
  const running = run.creature(userId).running.findLast(({ key, memo }) => key === feature?.key && memo?.uses);
  if (!running) return;
  const left = Number(running.memo?.uses) - countOn(run, userId, running, "used");
  if (left > 0) run.note(userId, msg("Spells.usesLeft", { left }), { rule: "35-SPELL-13", tone: "aside" });
  else endCasting(run, userId, running);
}

/** The action attacks with this bonus, in the place of its user's base attack, ability and size. */
export const ownAttack = defineEffect({
  kind: "ownAttack",
  order: 0,
  qualities: [],
  fields: { bonus: formulaSchema },
  describe: ({ bonus }, scope) => msg("Spells.ownAttack", { bonus: formulaPhrase(bonus, scope) }),
  // Its work is done before the roll, by planOwnAttack.
  land: () => undefined,
});

export function planOwnAttack(use: Use): void {
  const { attack, effects } = use.action;
  const own = effects.find(ownAttack.is);
  if (attack && own) use.action = { ...use.action, attack: { ...attack, total: evaluate(own.bonus, useScope(use)) } };
}
