import * as v from "valibot";
import { descriptorsSchema } from "../../engine/action.ts";
import type { Creature, Running } from "../../engine/creature.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { durationSchema, idSchema } from "../../engine/schema.ts";
import type { Settings } from "../../engine/snapshot.ts";
import { describeLasting, runningFrom, startLasting } from "../../common/buffs.ts";
import { isSuppressed } from "../magic/antimagic.ts";
import { conditionIdSchema } from "../../engine/conditions.ts";

/** Another running effect does nothing while this holds, though its time runs on. */
export const holdsOff = defineTrait({
  kind: "holdsOff",
  fields: { id: idSchema },
  describe: () => msg("Lasting.holdsOff"),
});

/** Effects that give these conditions do nothing while this holds, whenever they came. */
export const shieldsMind = defineTrait({
  kind: "shieldsMind",
  rule: "35-SPELL-22",
  fields: { conditions: v.array(conditionIdSchema) },
  describe: ({ conditions }) =>
    msg("Lasting.suppresses", { what: list(conditions.map((id) => term("Condition", id))) }),
});

export function heldOffIn({ running }: Creature, settings: Settings): Set<string> {
  const fields = new Set(running.flatMap(({ conditions }) => conditions));
  const inForce = running.filter(({ nature }) => !isSuppressed(fields, nature, settings));
  const traits = inForce.flatMap((each) => each.traits);
  const barred = traits.filter(shieldsMind.is).flatMap(({ conditions }) => conditions);
  const stilled = running.filter(({ conditions }) => conditions.some((id) => barred.includes(id)));
  return new Set([...traits.filter(holdsOff.is), ...stilled].map(({ id }) => id));
}

/** Whether another effect, such as a curse, keeps magic from curing this one. */
export function isGuarded({ running }: Creature, { key }: Running): boolean {
  return running.some(({ memo }) => memo?.guards === key);
}

/** By its own descriptors, or by those of the conditions that it gives. */
export function isOfKind(rules: RuleSet, running: Running, descriptors: readonly string[]): boolean {
  const own = [
    ...running.descriptors,
    ...running.conditions.flatMap((id) => rules.conditions.get(id)?.stoppedBy ?? []),
  ];
  return !running.conditions.includes("dead") && descriptors.some((each) => own.includes(each));
}

/** Holds off the effects of some kind that are on the target now. */
export const suppress = defineEffect({
  kind: "suppress",
  order: 20,
  qualities: [],
  fields: { descriptors: descriptorsSchema, duration: v.optional(durationSchema) },
  describe({ descriptors, duration }, scope) {
    const what = msg("Lasting.suppresses", { what: list(descriptors.map((id) => term("Descriptor", id))) });
    return describeLasting(what, duration, scope);
  },
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const { descriptors, duration } of effects) {
      const found = run.creature(targetId).running.filter((each) => isOfKind(run.rules, each, descriptors));
      if (found.length === 0) continue;
      const name = msg("Lasting.suppresses", { what: list(found.map((each) => each.name)) });
      const traits = found.map(({ id }) => holdsOff.make({ id }));
      startLasting(strike, { ...runningFrom(strike, duration), name, traits }, name);
    }
  },
});
