import { type Duration, type Moment, momentAfter } from "../engine/duration.ts";
import { msg } from "../engine/message.ts";
import type { Run } from "../engine/run.ts";
import { type Strike, type Use, useScope } from "../engine/use.ts";

/** The key of the running effect that spares its bearer one creature's feature. */
export function immunityKey(userId: string, featureId: string): string {
  return `immune:${userId}:${featureId}`;
}

export function isSpared(run: Run, creatureId: string, key: string): boolean {
  return run.creature(creatureId).running.some((each) => each.key === key);
}

export function spare({ run, name }: Use, creatureId: string, key: string, ends: Moment): void {
  run.start(creatureId, { key, name: msg("Space.immuneTo", { name }), ends, discreet: true });
}

function immunityFrom({ passive, action, feature, userId }: Use): { key: string; duration: Duration } | undefined {
  if (passive?.immunity || action.immunity === undefined) return passive?.immunity;
  return { key: immunityKey(userId, feature?.id ?? action.id), duration: action.immunity };
}

/** After a save against an action, a gaze or an aura that says so, the same one cannot try again for a while. */
export function grantImmunity(use: Use): void {
  const { run } = use;
  const immunity = immunityFrom(use);
  if (!immunity) return;
  for (const id of use.targetIds.filter((each) => run.outcomes.get(each)?.saved === true)) {
    const ends = momentAfter(immunity.duration, useScope(use), run.now, run.turnOf);
    spare(use, id, immunity.key, ends);
    run.note(id, msg("Space.nowImmune", { time: { seconds: ends.at - run.now } }), { rule: "PSI-DUR-3" });
  }
}

export function reachUnlessSavedBefore({ run, use, targetId }: Strike): boolean {
  const immunity = immunityFrom(use);
  const earned = immunity && isSpared(run, targetId, immunity.key);
  if (earned) run.note(targetId, msg("Space.savedBefore"), { rule: "PSI-DUR-3", tone: "failure" });
  return !earned;
}
