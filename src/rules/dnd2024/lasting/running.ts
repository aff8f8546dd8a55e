import type { Running } from "../../engine/creature.ts";
import { ROUND } from "../../engine/duration.ts";
import type { Figures } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { addStep, type CreatureStep, type RuleSet } from "../../engine/rule-set.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { settle } from "../../engine/settle.ts";
import type { Strike } from "../../engine/use.ts";

export const UNTIL = [
  "userTurnStart",
  "userTurnEnd",
  "targetTurnStart",
  "targetTurnEnd",
  "targetOwnTurn",
  "thisTurn",
  "shortRest",
  "longRest",
] as const;
export type Until = (typeof UNTIL)[number];

export function runningWith(run: Run, creatureId: string, condition: string): Running[] {
  return run.creature(creatureId).running.filter(({ conditions }) => conditions.includes(condition));
}

export function runningKeyed(run: Run, creatureId: string, wanted: string): Running | undefined {
  return run.creature(creatureId).running.findLast(({ key }) => key === wanted);
}

/** Who caused a condition that a creature has. Undefined stands for a cause that nobody named. */
export function causersOf(run: Run, creatureId: string, condition: string): (string | undefined)[] {
  if (!run.figures(creatureId).conditions.has(condition)) return [];
  const stated = runningWith(run, creatureId, condition);
  return stated.length === 0 ? [undefined] : stated.map(({ by }) => (by === creatureId ? undefined : by));
}

export function endWhere(run: Run, creatureId: string, isOver: (running: Running) => boolean, rule?: string): void {
  for (const running of run.creature(creatureId).running.filter(isOver))
    run.end(creatureId, running, running.discreet ? undefined : msg("Reason.ended", { name: running.name }), rule);
}

export function endOn(run: Run, creatureId: string, event: string): void {
  endWhere(run, creatureId, ({ endsOn }) => endsOn?.includes(event) ?? false);
}

/** Turns end it in a fight. Its moment ends it anywhere else, or if that creature takes no more turns. */
export function untilTurn(run: Run, edge: "start" | "end", of?: string): Pick<Running, "until" | "ends"> {
  const rounds = edge === "end" && of !== undefined ? 2 : 1;
  const turnOf = of ?? run.turnOf;
  return {
    until: { edge, ...(of !== undefined && { of }) },
    ends: { at: run.now + rounds * ROUND, ...(turnOf !== null && { turnOf }) },
  };
}

export function lastingUntil({ run, use, targetId }: Strike, until: Until): Partial<Running> {
  if (until === "shortRest" || until === "longRest") return { memo: { until } };
  if (until === "thisTurn" || (until === "targetOwnTurn" && run.turnOf === targetId)) return untilTurn(run, "end");
  const of = until.startsWith("user") && use.userId !== NOBODY ? use.userId : targetId;
  return untilTurn(run, until.endsWith("Start") ? "start" : "end", of);
}

function eachWaiting(
  run: Run,
  visit: (creatureId: string, running: Running, until: NonNullable<Running["until"]>) => void,
): void {
  for (const id of run.snapshot.creatures.keys()) {
    for (const running of run.creature(id).running) if (running.until) visit(id, running, running.until);
  }
}

function expire(run: Run, creatureId: string, running: Running): void {
  run.end(creatureId, running, running.discreet ? undefined : msg("Reason.expired", { name: running.name }));
}

export function passTurnStart(run: Run, creatureId: string): void {
  eachWaiting(run, (id, running, until) => {
    if (until.of !== creatureId) return;
    if (until.edge === "start") expire(run, id, running);
    else run.edit(id, running, { until: { ...until, begun: true } });
  });
}

export function passTurnEnd(run: Run, creatureId: string): void {
  eachWaiting(run, (id, running, { of, begun }) => {
    if (of === undefined || (of === creatureId && begun)) expire(run, id, running);
  });
}

/** Something that happens as a turn ends or, outside a fight, once a round. */
export function atTurnEnd(
  rules: RuleSet,
  id: string,
  applies: (figures: Figures) => boolean,
  beat: CreatureStep,
): void {
  addStep(rules.turnEnd, id, (run, creatureId) => {
    if (!applies(run.figures(creatureId))) return;
    beat(run, creatureId);
    settle(run, creatureId);
  });
  addStep(rules.eachTurn, id, {
    applies,
    beat(run, creatureId) {
      if (run.turnOf === null) beat(run, creatureId);
    },
  });
}

/** 24-HIDE-2. */
export function reveal(run: Run, creatureId: string): void {
  for (const running of runningWith(run, creatureId, "hidden"))
    run.end(creatureId, running, msg("Fifth.revealed"), "24-HIDE-2");
}
