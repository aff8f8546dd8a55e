import * as v from "valibot";
import { counted, type Running } from "../../engine/creature.ts";
import { type Figures, type Held, type Pool, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { widen } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait, type PieceOf } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { describePredicate, holds } from "../../engine/predicate.ts";
import type { Rhythm } from "../../engine/rule-set.ts";
import type { Run } from "../../engine/run.ts";
import { effectListSchema, idSchema, predicateSchema } from "../../engine/schema.ts";
import { dailyPools, refill } from "../uses.ts";
import { describeAll, fixed } from "./fixed.ts";
import { payFrom, resourcePool, resourceSchema } from "./resources.ts";

/** How its feature's effect goes on once it runs on its owner, and what follows however it ends. */
export const ongoing = defineTrait({
  kind: "ongoing",
  fields: {
    /** Each round after the first costs one. */
    resource: v.optional(resourceSchema),
    /** The same, from its action's own daily uses. */
    daily: v.optional(v.boolean(), false),
    /** Starting it gives back the uses of the features with this tag, and the resources named after them. */
    renews: v.optional(idSchema),
    /** Starting one ends the others of its group. */
    group: v.optional(idSchema),
    until: v.optional(predicateSchema),
    /** They read the rounds that it lasted as @input.rounds. */
    afterwards: v.optional(effectListSchema, []),
  },
  describe: ({ resource, daily, until, afterwards }, scope, catalogue) =>
    list([
      resource
        ? msg("Classes.upkeep", { name: term("Resource", resource) })
        : msg(daily ? "Classes.upkeepDaily" : "Classes.goesOn"),
      ...(until ? [msg("Classes.until", { when: describePredicate(until) })] : []),
      ...(afterwards.length > 0
        ? [msg("Classes.afterwards", { what: describeAll(catalogue, [], afterwards, scope) })]
        : []),
    ]),
});

type Ongoing = Held<PieceOf<typeof ongoing>>;

const counterOf = ({ source }: Ongoing): string => `ongoing:${source.id}`;

function runningOf({ creature }: Figures, { source }: Ongoing): Running[] {
  return creature.running.filter(({ key, by, zone }) => key === source.feature?.key && by === creature.id && !zone);
}

function stop(run: Run, creatureId: string, held: Ongoing): void {
  for (const running of runningOf(run.figures(creatureId), held)) {
    run.end(creatureId, running, msg("Reason.ended", { name: running.name }));
  }
}

function follow(run: Run, creatureId: string, held: Ongoing): void {
  const { trait, source } = held;
  const figures = run.figures(creatureId);
  const rounds = counted(figures.creature, counterOf(held));
  const scope = widen(scopeWithin(figures, source.feature), [], { "input.rounds": rounds });
  run.setCount(creatureId, counterOf(held), 0);
  for (const id of run.snapshot.creatures.keys()) {
    const left = run
      .creature(id)
      .running.filter(({ key, by, zone }) => key === source.feature?.key && by === creatureId && !zone);
    for (const running of left) run.end(id, running, msg("Reason.ended", { name: running.name }));
  }
  const due = trait.afterwards.filter(({ when }) => holds(when, scope)).map((each) => ({ ...each, when: undefined }));
  if (due.length === 0 || figures.conditions.has("dead")) return;
  afflict(run, creatureId, source.name, fixed(run.rules.catalogue, "effects", due, scope));
}

/** A counter shows that it ran, so that an end by hand, by time or by a rule has the same consequences. */
export function settleOngoing(run: Run, creatureId: string): void {
  const all = traitsOf(run.figures(creatureId), ongoing);
  for (const held of all) {
    const { until, group, renews } = held.trait;
    const isRunning = (): boolean => runningOf(run.figures(creatureId), held).length > 0;
    if (isRunning() && counted(run.creature(creatureId), counterOf(held)) === 0) {
      run.setCount(creatureId, counterOf(held), 1);
      const renewed = run.creature(creatureId).features.filter(({ tags }) => renews && tags.includes(renews));
      refill(
        run,
        creatureId,
        renewed.flatMap(({ id, key }) => [`uses:${id}:`, `uses:${key}`]),
      );
      const rivals = all.filter((other) => other !== held && group !== undefined && other.trait.group === group);
      for (const other of rivals) stop(run, creatureId, other);
    }
    const figures = run.figures(creatureId);
    const isOver = figures.conditions.has("dead") || (until && holds(until, scopeWithin(figures, held.source.feature)));
    if (isOver) stop(run, creatureId, held);
    if (!isRunning() && counted(run.creature(creatureId), counterOf(held)) > 0) follow(run, creatureId, held);
  }
}

function upkeepPool(figures: Figures, { trait, source }: Ongoing): Pool | undefined {
  if (trait.resource) return resourcePool(figures, trait.resource);
  return trait.daily ? dailyPools(figures).find(({ id }) => id.startsWith(`uses:${source.id}:`)) : undefined;
}

function keptUp(figures: Figures): Ongoing[] {
  return traitsOf(figures, ongoing).filter((held) => runningOf(figures, held).length > 0 && upkeepPool(figures, held));
}

export const upkeep: Omit<Rhythm, "seconds"> = {
  applies: (figures) => keptUp(figures).length > 0,
  beat(run, creatureId) {
    for (const held of keptUp(run.figures(creatureId))) {
      const pool = upkeepPool(run.figures(creatureId), held);
      if (pool && pool.value > 0) {
        payFrom(run, creatureId, pool);
        run.count(creatureId, counterOf(held), 1);
      } else stop(run, creatureId, held);
    }
  },
};
