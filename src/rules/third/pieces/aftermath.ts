import * as v from "valibot";
import { describeLasting, rolledAmount, temporaryHp } from "../../common/buffs.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { list, msg } from "../../engine/message.ts";
import { figureName } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { keptInRun } from "../../engine/run-memory.ts";
import { durationSchema, feetSchema, formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { damage } from "../injury/damage.ts";
import { kill } from "../injury/hit-points.ts";
import { stepAway, feetOf, roomFor, shifted } from "../../common/pushing.ts";
import { againstDc } from "../../common/shown-rolls.ts";
import { rollD20 } from "../tests.ts";
import { editionOf } from "../edition.ts";

/** `borne` is the part of it that the target had life for. */
const dealtIn = keptInRun(() => new Map<Strike, { dealt: number; borne: number }>());

export function rememberDealt(strike: Strike, amount: number, hpBefore: number): void {
  const left = hpBefore - editionOf(strike.run.rules).injury.deadAt(strike.run.figures(strike.targetId));
  const all = dealtIn(strike.run);
  const { dealt = 0, borne = 0 } = all.get(strike) ?? {};
  all.set(strike, { dealt: dealt + amount, borne: borne + Math.min(amount, Math.max(0, left)) });
}

export function damageDealtBy(strike: Strike): number {
  return dealtIn(strike.run).get(strike)?.dealt ?? 0;
}

/** Kills a target at 0 hit points or fewer. It is no death effect, so no ward stops it. */
export const destroy = defineEffect({
  kind: "destroy",
  order: 12,
  qualities: ["halves"],
  /** With `outright`, whatever its hit points. */
  fields: { outright: v.optional(v.boolean()) },
  describe: ({ outright }) => msg(outright ? "Spells.destroys" : "Powers.destroy"),
  land({ run, targetId }, effects) {
    if (effects.some(({ outright }) => outright) || run.figures(targetId).hp.value <= 0)
      kill(run, targetId, msg("Powers.destroyed"), "35-HP-1");
  },
});

/** Gives the user a share of the damage just dealt, as temporary hit points. */
export const tempHpFromDamage = defineEffect({
  kind: "tempHpFromDamage",
  order: 15,
  qualities: ["halves"],
  /** With `toDeath`, damage beyond what kills the target does not count. */
  fields: { share: v.optional(feetSchema, 1), toDeath: v.optional(v.boolean()), duration: v.optional(durationSchema) },
  describe: ({ share, duration }, scope) =>
    describeLasting(msg("Powers.tempHpFromDamage", { percent: Math.round(share * 100) }), duration, scope),
  land(strike, effects) {
    for (const { share, toDeath, duration } of effects) {
      const amount = Math.floor((dealtIn(strike.run).get(strike)?.[toDeath ? "borne" : "dealt"] ?? 0) * share);
      temporaryHp.land({ ...strike, targetId: strike.use.userId }, [temporaryHp.make({ amount, duration })]);
    }
  },
});

function standsFirm({ run, use, targetId }: Strike, dc: number): boolean {
  const bonus = run.rules.figure(run.figures(targetId), "check.str");
  const d20 = rollD20(run, { of: targetId, by: targetId }, "check", bonus);
  const ruling = run.ruling(targetId, "standsFirm", d20.total >= dc);
  run.note(
    targetId,
    msg(ruling.value ? "Reason.testPassed" : "Reason.testFailed", { name: figureName("check.str") }),
    againstDc(d20.roll, ruling, use.userId, dc),
  );
  return ruling.value;
}

/** On a failed Strength check, drives the target back a square, and one more for every 5 points of damage just dealt. */
export const knockBack = defineEffect({
  kind: "knockBack",
  order: 15,
  qualities: ["halves"],
  /** `impact` is the damage that it takes if something stops it short. */
  fields: { dc: formulaSchema, impact: formulaSchema },
  describe: ({ dc, impact }, scope) =>
    list([
      msg("Powers.knockBack", { dc: formulaPhrase(dc, scope), step: { feet: SQUARE } }),
      msg("Powers.impact", { amount: formulaPhrase(impact, scope) }),
    ]),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    for (const effect of effects) {
      if (standsFirm(strike, evaluate(effect.dc, strikeScope(strike)))) continue;
      const feet = SQUARE * (1 + Math.floor((dealtIn(strike.run).get(strike)?.dealt ?? 0) / 5));
      const [own, held] = [run.place(use.userId), run.place(targetId)];
      if (!own || !held) {
        run.note(targetId, msg("Manoeuvre.pushed", { distance: { feet } }));
        continue;
      }
      const step = stepAway(own, held);
      const squares = roomFor(strike, held, step, feet);
      run.moveTo(targetId, shifted(held, step, squares));
      if (squares > 0) run.note(targetId, msg("Manoeuvre.pushed", { distance: { feet: feetOf(step, squares) } }));
      if (feetOf(step, squares + 1) > feet) continue;
      run.note(targetId, msg("Manoeuvre.blocked"));
      const amount = rolledAmount(strike, effect, effect.impact, "damage");
      afflict(run, targetId, use.name, [damage.make({ amount, type: "bludgeoning" })]);
    }
  },
});
