import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { holds } from "../../engine/predicate.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";

/** Targets of which its `when` holds get no save against the action. */
export const noSave = defineEffect({
  kind: "noSave",
  order: 0,
  qualities: [],
  fields: {},
  describe: () => msg("Spells.noSave"),
  // Its work is done by byTarget.
  land: () => undefined,
});

/** Added to the action's DC, target by target. */
export const saveShift = defineEffect({
  kind: "saveShift",
  order: 0,
  qualities: [],
  fields: { amount: formulaSchema },
  describe({ amount }) {
    return msg("Spells.saveShift", { amount: typeof amount === "number" ? { signed: amount } : formulaPhrase(amount) });
  },
  // Its work is done by byTarget.
  land: () => undefined,
});

/** Wraps the step that rolls the save. */
export function byTarget(save: (strike: Strike) => boolean): typeof save {
  return (strike) => {
    const { use } = strike;
    const { dc } = use;
    const own = use.action.effects.filter((each) => noSave.is(each) || saveShift.is(each));
    if (!dc || own.length === 0) return save(strike);
    const scope = strikeScope(strike);
    const due = own.filter(({ when }) => holds(when, scope));
    if (due.some(noSave.is)) return true;
    const shifts = due.filter(saveShift.is).map(({ amount }) => ({ label: use.name, value: evaluate(amount, scope) }));
    use.dc = sum([...dc.terms, ...shifts]);
    const goesOn = save(strike);
    use.dc = dc;
    return goesOn;
  };
}
