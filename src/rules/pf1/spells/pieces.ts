import * as v from "valibot";
import { ALIGNMENT_POLES } from "../../common/alignment.ts";
import { rolledAmount, runningFrom, startLasting } from "../../common/buffs.ts";
import { conditionIdSchema } from "../../engine/conditions.ts";
import { counted } from "../../engine/creature.ts";
import { ROUND } from "../../engine/duration.ts";
import { formulaPhrase, widen } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { choiceSchema, formulaSchema, integerSchema } from "../../engine/schema.ts";
import { holdsOff } from "../../third/creature/held-off.ts";
import { editionOf } from "../../third/edition.ts";
import { endCondition, startCondition } from "../../third/injury/hit-points.ts";
import { energyDrain } from "../../third/injury/negative-levels.ts";
import { makeSave } from "../../third/tests.ts";

/** A new save against what creatures of one alignment have laid on the target. Success holds it off while the spell lasts. */
export const shakeOff = defineEffect({
  kind: "shakeOff",
  order: 20,
  qualities: [],
  fields: {
    conditions: v.array(conditionIdSchema),
    pole: choiceSchema("Descriptor", ALIGNMENT_POLES),
    bonus: integerSchema,
  },
  describe: ({ conditions, pole, bonus }) =>
    msg("Spells.shakeOff", {
      what: list(conditions.map((id) => term("Condition", id))),
      pole: term("Descriptor", pole),
      bonus: { signed: bonus },
    }),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    for (const { conditions, pole, bonus } of effects) {
      for (const { id, name, by = "", save, descriptors, ...running } of run.creature(targetId).running) {
        if (!save || !running.conditions.some((each) => conditions.includes(each))) continue;
        if (!run.snapshot.creatures.has(by) || !run.figures(by).scope.fact(`self:alignment:${pole}`)) continue;
        const target = run.figures(targetId);
        const scope = widen(
          target.scope,
          descriptors.map((each) => `descriptor:${each}`),
        );
        const terms = [
          ...run.rules.figure(target, `save.${save.type}`, scope).terms,
          { label: use.name, value: bonus },
        ];
        if (!makeSave(run, targetId, { ...save, from: by, topic: name, bonus: sum(terms), rule: "35-SPELL-22" }))
          continue;
        const shown = msg("Lasting.suppresses", { what: name });
        const traits = [holdsOff.make({ id })];
        startLasting(strike, { ...runningFrom(strike, use.action.duration?.time), name: shown, traits }, shown);
      }
    }
  },
});

/** Healing for one who has been dead for a round at most, and not of a death effect. */
export const revive = defineEffect({
  kind: "revive",
  order: 25,
  qualities: [],
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Spells.revive", { amount: formulaPhrase(amount, scope) }),
  land(strike, [effect]): void {
    const { run, use, targetId } = strike;
    const target = run.figures(targetId);
    const death = target.creature.running.find(({ conditions }) => conditions.includes("dead"));
    if (!effect || !death) return;
    const isBeyond = death.descriptors.includes("death") || run.now - (death.since ?? run.now) > ROUND;
    if (isBeyond) return run.note(targetId, msg("Reason.pastHealing"), { tone: "failure" });
    const deadAt = editionOf(run.rules).injury.deadAt(target);
    const from = Math.min(deadAt, target.hp.max - counted(target.creature, "damage"));
    const to = Math.min(target.hp.max, from + rolledAmount(strike, effect, effect.amount, "damage"));
    if (to <= deadAt) return run.note(targetId, msg("Spells.staysDead", { count: to - from }), { tone: "failure" });
    run.setCount(targetId, "damage", target.hp.max - to);
    endCondition(run, targetId, "dead");
    run.note(targetId, msg("Reason.healed", { count: to - from, from, to }), {
      tone: "success",
      secret: { of: targetId, instead: msg("Veiled.revived") },
    });
    afflict(run, targetId, use.name, [energyDrain.make({ amount: 1, duration: "1 day" })]);
    if (run.figures(targetId).hp.value < 0) startCondition(run, targetId, "stable");
  },
});
