import * as v from "valibot";
import { startLasting } from "../common/buffs.ts";
import { shrugsOff } from "../common/immunity.ts";
import type { Control } from "../common/procedure.ts";
import { ABILITIES, type Ability, abilitySchema, type Creature, type Running } from "../engine/creature.ts";
import { diceOf, EMPTY_SCOPE, evaluate, type Formula, simplify } from "../engine/formula.ts";
import { msg, term } from "../engine/message.ts";
import { defineEffect, type Effect } from "../engine/pieces.ts";
import { afflict } from "../engine/pipeline.ts";
import type { Rhythm } from "../engine/rule-set.ts";
import { formulaSchema } from "../engine/schema.ts";
import { type Strike, strikeScope } from "../engine/use.ts";
import { skillCheck } from "../third/checks.ts";
import { abilityDamage, abilityDrain } from "../third/injury/ability-loss.ts";
import { damage } from "../third/injury/damage.ts";
import { isAlive } from "../third/injury/hit-points.ts";
import { FIRST_AID_DC } from "../third/injury/recovery.ts";
import { endWhere } from "../third/injury/restore.ts";
import { stateOf } from "../third/magic/states.ts";

const RULE = "PF-CND-5";

function isBleed({ conditions }: Running): boolean {
  return conditions.includes("bleed");
}

/** The hit points that it lost to its latest bleeding. */
export function bleedingOf({ running }: Creature): number {
  return Math.max(0, ...running.filter(isBleed).map(({ memo }) => Number(memo?.lost ?? 0)));
}

function harmOf(amount: Formula, ability: Ability | undefined, drain: boolean): Effect {
  if (ability === undefined) return damage.make({ amount, type: "untyped" });
  return (drain ? abilityDrain : abilityDamage).make({ amount, ability });
}

/** Its mean, with any drain above any damage. */
function severity(amount: Formula, drain: boolean): number {
  const [least, most] = [evaluate(amount, EMPTY_SCOPE), evaluate(amount, EMPTY_SCOPE, diceOf(amount, EMPTY_SCOPE))];
  return (least + most) / 2 + (drain ? Number.MAX_SAFE_INTEGER / 4 : 0);
}

/** Of bleeds that take the same thing, only the worst counts. */
export const bleed = defineEffect({
  kind: "bleed",
  order: 50,
  qualities: ["harmful", "needsWound"],
  fields: {
    amount: formulaSchema,
    /** Left out, it takes hit points. */
    ability: v.optional(abilitySchema),
    drain: v.optional(v.boolean(), false),
  },
  describe: ({ amount, ability, drain }, scope, catalogue) =>
    msg("Pf1.bleed.name", { what: catalogue.effects.describe(harmOf(amount, ability, drain), scope) }),
  land(strike, effects) {
    const { run, targetId } = strike;
    if (!isAlive(run.figures(targetId)) || shrugsOff(strike, ["bleed"], RULE)) return;
    for (const { ability, drain, ...effect } of effects) {
      const amount = simplify(effect.amount, strikeScope(strike));
      const key = `bleed:${ability ?? "hp"}`;
      const earlier = stateOf(run, targetId, key);
      if (
        earlier?.memo &&
        severity(String(earlier.memo.amount), earlier.memo.drain === true) >= severity(amount, drain)
      ) {
        run.note(targetId, msg("Pf1.bleed.noWorse"), { rule: RULE, tone: "aside" });
        continue;
      }
      if (earlier) run.end(targetId, earlier);
      const name = msg("Pf1.bleed.name", {
        what: run.rules.catalogue.effects.describe(harmOf(amount, ability, drain)),
      });
      const memo = { amount, drain, ...(ability && { ability }) };
      startLasting(strike, { key, name, conditions: ["bleed"], descriptors: ["bleed"], memo }, name, RULE);
    }
  },
});

function wounds({ running }: Creature): Running[] {
  return running.filter((each) => isBleed(each) && each.memo?.amount !== undefined);
}

export const keepBleeding: Omit<Rhythm, "seconds"> = {
  applies: ({ creature }) => wounds(creature).length > 0,
  beat(run, creatureId) {
    for (const running of wounds(run.creature(creatureId))) {
      const { amount = 0, ability, drain } = running.memo ?? {};
      const before = run.figures(creatureId);
      if (!isAlive(before)) {
        run.end(creatureId, running);
        continue;
      }
      run.note(creatureId, msg("Reason.plain", { name: running.name }), { rule: RULE });
      const harm = harmOf(
        String(amount),
        ABILITIES.find((each) => each === ability),
        drain === true,
      );
      afflict(run, creatureId, running.name, [harm], ["bleed"]);
      const { hp } = run.figures(creatureId);
      const lost = ability === undefined ? before.hp.value + before.hp.temp - hp.value - hp.temp : 0;
      run.edit(creatureId, running, { memo: { ...running.memo, lost } });
    }
  },
};

export function stopBleeding({ run, targetId }: Strike): void {
  endWhere(run, targetId, isBleed, RULE);
}

export const stanchBleeding: Control = {
  key: "stanchBleeding",
  name: { en: "Stop the bleeding", fr: "Arrêter le saignement" },
  notes: {
    en: "A DC 15 Heal check ends all of the target’s bleeding.",
    fr: "Un test de Premiers secours de DD 15 met fin à tous les saignements de la cible.",
  },
  act: { range: { type: "reach" }, maxTargets: 1 },
  perform(strike) {
    const { run, use, targetId } = strike;
    if (!run.figures(targetId).conditions.has("bleed")) {
      run.refuse(msg("Pf1.bleed.none", { name: { creature: targetId } }), RULE);
    }
    if (skillCheck(run, use.userId, "skill.heal", FIRST_AID_DC, term("Condition", "bleed"), RULE)) stopBleeding(strike);
  },
};
