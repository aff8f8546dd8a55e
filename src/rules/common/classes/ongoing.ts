import * as v from "valibot";
import { counted, type Running } from "../../engine/creature.ts";
import { type Figures, type Held, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { widen } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait, type PieceOf } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { describePredicate, holds } from "../../engine/predicate.ts";
import type { Rhythm } from "../../engine/rule-set.ts";
import type { Run } from "../../engine/run.ts";
import { effectListSchema, idSchema, predicateSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { describeAll, fixed } from "./fixed.ts";
import { canPay, pay, resourceSchema } from "./resources.ts";

/** How its feature's effect goes on once it runs on its owner, and what follows however it ends. */
export const ongoing = defineTrait({
  kind: "ongoing",
  fields: {
    /** Each round after the first costs one. */
    resource: v.optional(resourceSchema),
    /** Starting one ends the others of its group. */
    group: v.optional(idSchema),
    until: v.optional(predicateSchema),
    /** They read the rounds that it lasted as @input.rounds. */
    afterwards: v.optional(effectListSchema, []),
  },
  describe: ({ resource, until, afterwards }, scope, catalogue) =>
    list([
      msg(resource ? "Classes.upkeep" : "Classes.goesOn", { name: term("Resource", resource ?? "rage") }),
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
  const due = trait.afterwards.filter(({ when }) => holds(when, scope)).map((each) => ({ ...each, when: undefined }));
  if (due.length === 0 || figures.conditions.has("dead")) return;
  afflict(run, creatureId, source.name, fixed(run.rules.catalogue, "effects", due, scope));
}

/** A counter shows that it ran, so that an end by hand, by time or by a rule has the same consequences. */
export function settleOngoing(run: Run, creatureId: string): void {
  const all = traitsOf(run.figures(creatureId), ongoing);
  for (const held of all) {
    const { until, group } = held.trait;
    const isRunning = (): boolean => runningOf(run.figures(creatureId), held).length > 0;
    if (isRunning() && counted(run.creature(creatureId), counterOf(held)) === 0) {
      run.setCount(creatureId, counterOf(held), 1);
      const rivals = all.filter((other) => other !== held && group !== undefined && other.trait.group === group);
      for (const other of rivals) stop(run, creatureId, other);
    }
    const figures = run.figures(creatureId);
    const isOver = figures.conditions.has("dead") || (until && holds(until, scopeWithin(figures, held.source.feature)));
    if (isOver) stop(run, creatureId, held);
    if (!isRunning() && counted(run.creature(creatureId), counterOf(held)) > 0) follow(run, creatureId, held);
  }
}

function keptUp(figures: Figures): Ongoing[] {
  return traitsOf(figures, ongoing).filter((held) => held.trait.resource && runningOf(figures, held).length > 0);
}

export const upkeep: Omit<Rhythm, "seconds"> = {
  applies: (figures) => keptUp(figures).length > 0,
  beat(run, creatureId) {
    for (const held of keptUp(run.figures(creatureId))) {
      if (!canPay(run.figures(creatureId), held.trait.resource)) {
        stop(run, creatureId, held);
        continue;
      }
      pay(run, creatureId, held.trait.resource);
      run.count(creatureId, counterOf(held), 1);
    }
  },
};

export const cannotCast = defineTrait({ kind: "cannotCast", fields: {}, describe: () => msg("Classes.cannotCast") });

export function allowCasting({ run, userId, action, unrestricted }: Use): void {
  const [held] =
    ["spell", "sp", "power"].includes(action.nature) && !unrestricted ? traitsOf(run.figures(userId), cannotCast) : [];
  if (held) run.refuse(msg("Classes.refusesCasting", { cause: held.source.name }));
}
