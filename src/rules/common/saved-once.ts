import { type Duration, momentAfter } from "../engine/duration.ts";
import { msg } from "../engine/message.ts";
import { type Strike, type Use, useScope } from "../engine/use.ts";

function immunityFrom({ passive, action, feature, userId }: Use): { key: string; duration: Duration } | undefined {
  if (passive?.immunity || action.immunity === undefined) return passive?.immunity;
  return { key: `immune:${userId}:${feature?.id ?? action.id}`, duration: action.immunity };
}

/** After a save against an action, a gaze or an aura that says so, the same one cannot try again for a while. */
export function grantImmunity(use: Use): void {
  const { run, name } = use;
  const immunity = immunityFrom(use);
  if (!immunity) return;
  for (const id of use.targetIds.filter((each) => run.outcomes.get(each)?.saved === true)) {
    const ends = momentAfter(immunity.duration, useScope(use), run.now, run.turnOf);
    run.start(id, { key: immunity.key, name: msg("Space.immuneTo", { name }), ends, discreet: true });
    run.note(id, msg("Space.nowImmune", { time: { seconds: ends.at - run.now } }), { rule: "PSI-DUR-3" });
  }
}

export function reachUnlessSavedBefore({ run, use, targetId }: Strike): boolean {
  const immunity = immunityFrom(use);
  const earned = immunity && run.creature(targetId).running.find(({ key }) => key === immunity.key);
  if (earned) run.note(targetId, msg("Space.savedBefore"), { rule: "PSI-DUR-3", tone: "failure" });
  return !earned;
}
