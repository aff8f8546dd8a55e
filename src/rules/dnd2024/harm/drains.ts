import * as v from "valibot";
import { rolledAmount } from "../../common/buffs.ts";
import { shrugsOff } from "../../common/immunity.ts";
import { abilitySchema } from "../../engine/creature.ts";
import { formulaPhrase, type Scope } from "../../engine/formula.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { defineEffect, type Effect } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { setHitPoints } from "./hit-points.ts";

/** Lowers the Hit Point maximum until a Long Rest. Hit Points fall only if they were above it. */
export const drainHp = defineEffect({
  kind: "drainHp",
  order: 15,
  qualities: ["harmful", "halvable"],
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Fifth.Describe.drainHp", { amount: formulaPhrase(amount, scope) }),
  land(strike, effects) {
    const { run, targetId } = strike;
    if (shrugsOff(strike, ["hpDrain"], "24-DMG-4")) return;
    for (const effect of effects) {
      const { hp, conditions } = run.figures(targetId);
      const count = Math.min(hp.max, rolledAmount(strike, effect, effect.amount, "damage"));
      if (count <= 0 || conditions.has("dead")) continue;
      run.count(targetId, "hpDrain", count);
      setHitPoints(run, targetId, hp.value);
      const secret = { of: targetId, instead: msg("Reason.hurt") };
      run.note(targetId, msg("Fifth.hpDrained", { from: hp.max, to: hp.max - count }), { rule: "24-REST-3", secret });
    }
  },
});

const fields = { amount: formulaSchema, ability: abilitySchema };
type Loss = Effect & v.InferOutput<v.StrictObjectSchema<typeof fields, undefined>>;

const LOSS = {
  order: 30,
  qualities: ["harmful"],
  fields,
  describe: ({ amount, ability }: Loss, scope: Scope | undefined): Phrase =>
    msg("Fifth.Describe.abilityLoss", { amount: formulaPhrase(amount, scope), ability: term("Ability", ability) }),
  land(strike: Strike, effects: Loss[]): void {
    const { run, targetId } = strike;
    for (const effect of effects) {
      const [from, ability] = [run.figures(targetId).scores[effect.ability], term("Ability", effect.ability)];
      if (from === null) {
        run.note(targetId, msg("Reason.nonability", { ability }), { tone: "aside" });
        continue;
      }
      const count = Math.min(from, Math.max(0, rolledAmount(strike, effect, effect.amount, "damage")));
      run.count(targetId, `abilityDrain:${effect.ability}`, count);
      run.note(targetId, msg("Fifth.scoreLowered", { ability, count }), { rule: "24-REST-3" });
    }
  },
};

/** This game has one way to lower a score, which a Long Rest undoes. It answers to both of the other games' names. */
export const abilityDrain = defineEffect({ ...LOSS, kind: "abilityDrain" });
export const abilityDamage = defineEffect({ ...LOSS, kind: "abilityDamage", internal: true });
