import * as v from "valibot";
import { runningFrom } from "../../common/buffs.ts";
import { describeAll, fixed } from "../../common/classes/fixed.ts";
import { immunityKey, isSpared, spare } from "../../common/saved-once.ts";
import { conditionIdSchema } from "../../engine/conditions.ts";
import { counted, type Running } from "../../engine/creature.ts";
import { describeDuration, momentAfter } from "../../engine/duration.ts";
import { traitsOf } from "../../engine/figures.ts";
import { stableId } from "../../engine/ids.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect, defineTrait, type Effect } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { describePredicate, holds } from "../../engine/predicate.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import {
  countSchema,
  durationSchema,
  effectListSchema,
  feetSchema,
  idSchema,
  predicateSchema,
} from "../../engine/schema.ts";
import { strikeScope } from "../../engine/use.ts";
import { isAlive } from "../injury/hit-points.ts";
import { damageDealtBy } from "../pieces/aftermath.ts";
import { landBy } from "./landing.ts";

/** Its effects land later, on a target that the action's damage hurt. */
export const delayed = defineEffect({
  kind: "delayed",
  order: 60,
  qualities: ["harmful", "ownSave"],
  fields: { time: durationSchema, effects: effectListSchema },
  describe: ({ time, effects }, scope, catalogue) =>
    msg("Monster.delayed", { time: describeDuration(time, scope), what: describeAll(catalogue, [], effects, scope) }),
  land(strike, all): void {
    const { run, targetId } = strike;
    if (damageDealtBy(strike) <= 0 || !isAlive(run.figures(targetId))) return;
    for (const { time, effects } of all) {
      const scope = strikeScope(strike);
      const state = fixed(run.rules.catalogue, "effects", effects, scope);
      const process = { kind: delayed.kind, due: momentAfter(time, scope, run.now, run.turnOf), state };
      run.start(targetId, { ...runningFrom(strike, undefined), process });
    }
  },
});

export function landDelayed(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) {
    run.end(creatureId, running, msg("Reason.plain", { name: running.name }));
    if (isAlive(run.figures(creatureId)))
      landBy(run, running.by ?? NOBODY, creatureId, running.name, running.process?.state as Effect[]);
  }
}

/** Its effects land only so many times: in all until they are refilled, or on each creature. */
export const doses = defineEffect({
  kind: "doses",
  order: 50,
  qualities: ["harmful", "ownSave"],
  fields: { id: idSchema, count: countSchema, perTarget: v.optional(v.boolean(), false), effects: effectListSchema },
  describe: ({ count, perTarget, effects }, scope, catalogue) =>
    msg(perTarget ? "Monster.doses.each" : "Monster.doses.all", {
      count,
      what: describeAll(catalogue, [], effects, scope),
    }),
  land(strike, all): void {
    const { run, use, targetId } = strike;
    for (const { id, count, perTarget, effects } of all) {
      const counter = perTarget ? `doses:${id}:${stableId(targetId)}` : `doses:${id}`;
      if (counted(run.creature(use.userId), counter) < count) {
        run.count(use.userId, counter, 1);
        landEffects(strike, effects);
      } else if (!perTarget) run.note(use.userId, msg("Monster.doses.none"), { secret: { of: use.userId } });
    }
  },
});

/** Its effects land, and the same creature's use of them then spares the target for a time. */
export const onceIn = defineEffect({
  kind: "onceIn",
  order: 50,
  qualities: ["harmful"],
  fields: { time: durationSchema, effects: effectListSchema },
  describe: ({ time, effects }, scope, catalogue) =>
    msg("Monster.onceIn", { time: describeDuration(time, scope), what: describeAll(catalogue, [], effects, scope) }),
  land(strike, all): void {
    const { run, use, targetId } = strike;
    // The key of the immunity that a successful save gives, so that a gaze or an area passes it by.
    const key = immunityKey(use.userId, use.feature?.id ?? "");
    for (const { time, effects } of all) {
      if (isSpared(run, targetId, key)) continue;
      landEffects(strike, effects);
      spare(use, targetId, key, momentAfter(time, strikeScope(strike), run.now, run.turnOf));
    }
  },
});

export const refillDoses = defineEffect({
  kind: "refillDoses",
  order: 20,
  qualities: [],
  fields: { id: idSchema },
  describe: () => msg("Monster.doses.refill"),
  land({ run, targetId }, all): void {
    for (const { id } of all) run.setCount(targetId, `doses:${id}`, 0);
    run.note(targetId, msg("Monster.doses.refilled"));
  },
});

/** A condition that the target has loses its end, and its repeated saves. */
export const perpetuate = defineEffect({
  kind: "perpetuate",
  order: 20,
  qualities: ["harmful"],
  fields: { id: conditionIdSchema },
  describe: ({ id }) => msg("Monster.perpetuate", { name: term("Condition", id) }),
  land({ run, targetId }, all): void {
    for (const before of run.creature(targetId).running) {
      if (!all.some(({ id }) => before.conditions.includes(id))) continue;
      const after: Running = { ...before, traits: before.traits.filter(({ kind }) => kind !== "repeatedSave") };
      delete after.ends;
      run.apply({ op: "edit", creature: targetId, before, after });
      run.note(targetId, msg("Monster.forGood", { name: before.name }));
    }
  },
});

/** Its effects land on its holder as each of its turns starts near another creature of which `whom` holds. */
export const whenNear = defineTrait({
  kind: "whenNear",
  fields: { feet: feetSchema, whom: predicateSchema, effects: effectListSchema },
  describe: ({ feet, whom, effects }, scope, catalogue) =>
    msg("Monster.whenNear", {
      ...{ distance: { feet }, whom: describePredicate(whom) },
      what: describeAll(catalogue, [], effects, scope),
    }),
});

export function drawOnNeighbours(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (!figures.traits.has(whenNear.kind) || !isAlive(figures)) return;
  const isHere = (id: string): boolean => (run.place(id) === undefined) === (run.place(creatureId) === undefined);
  const others = [...run.snapshot.creatures.keys()].filter((id) => id !== creatureId && isHere(id));
  for (const { trait, source } of traitsOf(figures, whenNear)) {
    const fits = (id: string): boolean =>
      run.distance(creatureId, id) <= trait.feet &&
      isAlive(run.figures(id)) &&
      holds(trait.whom, run.figures(id).scope);
    if (!others.some(fits)) continue;
    run.note(creatureId, msg("Reason.plain", { name: source.name }));
    landBy(run, creatureId, creatureId, source.name, trait.effects);
  }
}
