import * as v from "valibot";
import { describeLasting, fixTraits, runningFrom, startLasting } from "../../common/buffs.ts";
import { describeAll } from "../../common/classes/fixed.ts";
import { isFighting } from "../../engine/clock.ts";
import { ROUND } from "../../engine/duration.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import type { Rhythm } from "../../engine/rule-set.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { durationSchema, traitListSchema } from "../../engine/schema.ts";
import { planUse, type Strike } from "../../engine/use.ts";
import { isAlive } from "../injury/hit-points.ts";
import { stateOf } from "../magic/states.ts";
import { tether } from "./bonds.ts";

const PROVOKED = "provoked";
/** What the action of a rage asks of its user. */
export const ONCE_PROVOKED = [`self:running:${PROVOKED}`];

/** Once a foe has hurt its holder, the action of the same feature starts on its next turn, or is offered. */
export const berserk = defineTrait({
  kind: "berserk",
  fields: { optional: v.optional(v.boolean(), false) },
  describe: ({ optional }) => msg(optional ? "Monster.rage.may" : "Monster.rage.must"),
});

/** Traits until its user or the foe that provoked it is dead. With a duration, for that long or until the fight is over. */
export const rage = defineEffect({
  kind: "rage",
  order: 40,
  qualities: [],
  fields: { traits: traitListSchema, duration: v.optional(durationSchema) },
  describe({ traits, duration }, scope, catalogue) {
    const what = describeAll(catalogue, traits, [], scope);
    return msg(duration ? "Monster.rage.inFight" : "Monster.rage.toDeath", {
      what: describeLasting(what, duration, scope),
    });
  },
  land(strike, [effect]): void {
    const { run, use, targetId } = strike;
    const provoked = stateOf(run, targetId, PROVOKED);
    if (provoked) run.end(targetId, provoked);
    if (!effect) return;
    const [traits, running] = [fixTraits(strike, effect.traits), runningFrom(strike, effect.duration)];
    const ending = effect.duration
      ? { traits, memo: { inFight: isFighting(run, targetId) } }
      : { traits: [...traits, tether.make({})], by: provoked?.by ?? targetId };
    startLasting(strike, { ...running, ...ending }, use.name);
  },
});

export function provoke({ run, use: { userId }, targetId }: Strike, amount: number): void {
  const figures = run.figures(targetId);
  const [held] = traitsOf(figures, berserk);
  if (!held || amount <= 0 || userId === NOBODY || userId === targetId || !isAlive(figures)) return;
  if (figures.creature.running.some(({ key }) => key === PROVOKED || key === held.source.feature?.key)) return;
  const ends = { at: run.now + 2 * ROUND };
  run.start(targetId, { key: PROVOKED, name: msg("Monster.rage.provoked"), by: userId, ends, discreet: true });
}

export const fliesIntoRage: Omit<Rhythm, "seconds"> = {
  applies: ({ traits, creature }) =>
    traits.has(berserk.kind) && creature.running.some(({ key, memo }) => key === PROVOKED || memo?.inFight === true),
  beat(run: Run, creatureId: string): void {
    for (const running of run.creature(creatureId).running) {
      if (running.memo?.inFight === true && !isFighting(run, creatureId))
        run.end(creatureId, running, msg("Reason.ended", { name: running.name }));
    }
    const figures = run.figures(creatureId);
    const [held] = traitsOf(figures, berserk);
    const feature = held?.source.feature;
    if (!feature?.actions[0] || !stateOf(run, creatureId, PROVOKED) || run.rules.use.isDown(figures)) return;
    const intent = { kind: "use" as const, by: creatureId, on: [creatureId], feature: feature.id };
    const use = planUse(run, intent);
    if (!held?.trait.optional) landEffects({ run, use, targetId: creatureId, facts: new Set() }, use.action.effects);
    else if (run.turnOf === creatureId && use.costs.every(({ pool, amount }) => amount <= pool.value)) {
      const label = msg("Lasting.offer", { name: { creature: creatureId }, what: feature.name });
      run.offers.push({ to: creatureId, label, intent });
    }
  },
};
