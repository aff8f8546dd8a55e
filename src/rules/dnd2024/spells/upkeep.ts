import * as v from "valibot";
import { startLasting } from "../../common/buffs.ts";
import { describeAll } from "../../common/classes/fixed.ts";
import { leftBy } from "../../common/durations.ts";
import { isFollowUp } from "../../engine/action.ts";
import type { Running } from "../../engine/creature.ts";
import { describeDuration, ROUND } from "../../engine/duration.ts";
import { list, msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { countSchema, durationSchema, traitListSchema } from "../../engine/schema.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { lastingFrom } from "../lasting/effects.ts";
import { runningKeyed } from "../lasting/running.ts";
import { CONCENTRATING, endAndRelease } from "../magic/concentration.ts";
import { MARKER } from "./marker.ts";

export function onCaster(use: Use): Strike {
  return { run: use.run, use, targetId: use.userId, facts: new Set() };
}

/** The spell runs on its caster, hit or miss, who then has its `running` actions and these traits. */
export const sustain = defineEffect({
  ...MARKER,
  kind: "sustain",
  fields: { traits: v.optional(traitListSchema, []) },
  describe: ({ traits }, scope, catalogue) =>
    traits.length === 0
      ? msg("Sorcery.sustain")
      : msg("Sorcery.casterGains", { what: describeAll(catalogue, traits, [], scope) }),
  place(use, effects) {
    const strike = onCaster(use);
    for (const { traits } of effects) {
      const running = lastingFrom(strike, { duration: use.action.duration?.time }, undefined, traits);
      startLasting(strike, { ...running, since: use.run.now }, use.name);
    }
  },
});

/** From this slot level, the spell has another duration. With no `time` it lasts until it is dispelled. */
export const longer = defineEffect({
  ...MARKER,
  kind: "longer",
  fields: { slot: countSchema, time: v.optional(durationSchema), concentration: v.optional(v.boolean(), true) },
  describe: ({ slot, time, concentration }, scope) =>
    list([
      msg("Sorcery.longer", {
        slot,
        time: time === undefined ? msg("Sorcery.forGood") : describeDuration(time, scope),
      }),
      ...(concentration ? [] : [msg("Sorcery.noConcentration")]),
    ]),
});

export function planLonger(use: Use): void {
  const { action, variables } = use;
  const step = action.effects.filter(longer.is).findLast(({ slot }) => slot <= (variables.slot ?? 0));
  if (!step || !action.duration) return;
  const concentration = action.duration.concentration && step.concentration;
  use.action = { ...action, duration: { ...action.duration, time: step.time, permanent: !step.time, concentration } };
}

function castingBehind({ run, userId, feature, action }: Use): Running | undefined {
  return feature && isFollowUp(action) ? runningKeyed(run, userId, feature.key) : undefined;
}

/** What a running spell allows reads the rounds since its casting as @round. */
export function planRounds(use: Use): void {
  const since = castingBehind(use)?.since;
  if (since !== undefined) use.variables.round = Math.floor((use.run.now - since) / ROUND);
}

/** On a `running` action: the spell ends once such actions have been used so many times. */
export const countDown = defineEffect({
  ...MARKER,
  kind: "countDown",
  fields: { times: v.optional(countSchema, 1) },
  describe: ({ times }) => (times === 1 ? msg("Sorcery.endsSpell") : msg("Sorcery.countDown", { times })),
  place(use, [effect]) {
    const { run, userId } = use;
    const casting = castingBehind(use);
    if (!casting?.upkeep || !effect) return;
    const used = Number(casting.memo?.used ?? 0) + 1;
    if (used < effect.times) {
      run.edit(userId, casting, { memo: { ...casting.memo, used } });
      run.note(userId, msg("Sorcery.left", { name: casting.name, left: effect.times - used }), {
        tone: "aside",
      });
      return;
    }
    for (const [id, running] of leftBy(run, casting.upkeep.use))
      if (running.key !== CONCENTRATING) endAndRelease(run, id, running);
  },
});

/** On a `running` action: what the spell left on a creature that is now down passes to the target. */
export const moveMark = defineEffect({
  kind: "moveMark",
  order: 40,
  qualities: [],
  fields: {},
  describe: () => msg("Sorcery.moveMark"),
  land(strike) {
    const { run, use } = strike;
    const left = leftBy(run, castingBehind(use)?.upkeep?.use ?? "").filter(([id]) => id !== use.userId);
    if (left.length === 0) return run.refuse(msg("Sorcery.Refusal.noMark"));
    for (const [id, running] of left) {
      if (run.figures(id).hp.value > 0) run.refuse(msg("Sorcery.Refusal.markStands", { name: { creature: id } }));
      run.end(id, running);
      startLasting(strike, { ...running, id: run.newId("mark") }, running.name);
    }
  },
});
