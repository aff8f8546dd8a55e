import * as v from "valibot";
import { descriptorsSchema } from "../../engine/action.ts";
import { conditionIdSchema } from "../../engine/conditions.ts";
import type { Running } from "../../engine/creature.ts";
import { evaluate, type Formula, formulaPhrase } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { choiceSchema, formulaSchema, idSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { isOfKind } from "../creature/held-off.ts";
import { rollD20 } from "../tests.ts";
import { endCasting } from "./held-effects.ts";

const BASE_DC = 11;

/** An affliction keeps its DC with its progress. */
function saveDcOf({ save, process }: Running): number | undefined {
  return v.is(v.object({ dc: v.number() }), process?.state) ? process.state.dc : save?.dc;
}

/** 35-SPELL-11. */
function overcomes(strike: Strike, running: Running, bonus: Formula, against: string): boolean {
  const { run, use, targetId } = strike;
  const byLevel = BASE_DC + (running.casterLevel ?? run.figures(targetId).level);
  const total = against === "save" ? (saveDcOf(running) ?? byLevel) : byLevel;
  const terms = sum([{ label: msg("Term.casterLevel"), value: evaluate(bonus, strikeScope(strike)) }]);
  const d20 = rollD20(run, { of: targetId, by: use.userId }, "dispel", terms);
  const ruling = run.ruling(targetId, "lifted", d20.total >= total);
  run.note(targetId, msg(ruling.value ? "Spells.yields" : "Dispel.holds", { name: running.name }), {
    ...{ rule: "35-SPELL-11", ruling, roll: d20.roll, tone: ruling.value ? "success" : "failure" },
    against: { of: running.by ?? targetId, label: msg("Term.dc"), total, terms: [] },
  });
  return ruling.value;
}

/** Ends every effect of these kinds, or that gives these conditions. With `bonus`, each takes a caster level check. */
export const lift = defineEffect({
  kind: "lift",
  order: 20,
  qualities: [],
  fields: {
    descriptors: v.optional(descriptorsSchema, []),
    conditions: v.optional(v.array(conditionIdSchema), []),
    bonus: v.optional(formulaSchema),
    against: v.optional(choiceSchema("Spells.Against", ["casterLevel", "save"]), "casterLevel"),
  },
  describe({ descriptors, conditions, bonus, against }, scope) {
    const what = list([
      ...conditions.map((id) => term("Condition", id)),
      ...descriptors.map((id) => msg("Fact.descriptor", { name: term("Descriptor", id) })),
    ]);
    if (bonus === undefined) return msg("Spells.lift", { what });
    return msg("Spells.liftByCheck", { what, bonus: formulaPhrase(bonus, scope), dc: term("Spells.Against", against) });
  },
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const { descriptors, conditions, bonus, against } of effects) {
      const isMeant = (running: Running): boolean =>
        running.zone === undefined &&
        (isOfKind(run.rules, running, descriptors) || running.conditions.some((id) => conditions.includes(id)));
      const found = run.creature(targetId).running.filter(isMeant);
      if (found.length === 0) run.note(targetId, msg("Lasting.restore.nothing"), { tone: "aside" });
      for (const running of found) {
        if (!run.creature(targetId).running.includes(running)) continue;
        const check = bonus ?? (running.memo?.stubborn === true ? "@casterLevel" : undefined);
        if (check === undefined || overcomes(strike, running, check, against)) endCasting(run, targetId, running);
      }
    }
  },
});

/** On a target that is under one of these spells, the action ends that spell and does nothing else. */
export const cancels = defineEffect({
  kind: "cancels",
  order: 0,
  qualities: [],
  fields: { keys: v.pipe(v.array(idSchema), v.minLength(1)) },
  describe: ({ keys }) => msg("Spells.cancels", { what: list(keys.map((key) => term("Feature", key))) }),
  // Its work is done before the save, by cancelOpposite.
  land: () => undefined,
});

/** 35-SPELL-12. */
export function cancelOpposite({ run, use, targetId }: Strike): boolean {
  const keys = use.action.effects.filter(cancels.is).flatMap((effect) => effect.keys);
  const opposite = run.creature(targetId).running.find(({ key }) => keys.includes(key));
  if (!opposite) return true;
  run.note(targetId, msg("Spells.cancelsOut", { name: use.name, other: opposite.name }), { rule: "35-SPELL-12" });
  endCasting(run, targetId, opposite);
  return false;
}
