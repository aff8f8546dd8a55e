import { passTime } from "./clock.ts";
import { counted } from "./creature.ts";
import { HOUR } from "./duration.ts";
import type { IntentOf } from "./intent.ts";
import { InputError, msg, term } from "./message.ts";
import { NOBODY, type Run } from "./run.ts";

const ENDED = "sharedRest:ended";
const LASTED = "sharedRest:lasted";

/** The length of a shared rest that has only just ended, unless one of these creatures took part in it. */
function restToJoin(run: Run, ids: readonly string[]): number {
  const rested = [...run.snapshot.creatures.values()].filter((each) => counted(each, ENDED) === run.now);
  if (rested.some(({ id }) => ids.includes(id))) return 0;
  return rested.reduce((longest, each) => Math.max(longest, counted(each, LASTED)), 0);
}

export function rest(run: Run, { on, rest: kind, hours, shared }: IntentOf<"rest">): void {
  const found = run.rules.rests.get(kind);
  if (!found) throw new InputError(msg("Error.noSuchChoice", { choice: kind }));
  run.title = term("Rest", kind);
  const needed = on.reduce((most, id) => Math.max(most, found.needs?.(run, id) ?? 0), 0) || found.seconds;
  const seconds = hours !== undefined && found.needs ? Math.min(needed, hours * HOUR) : needed;
  run.labels = [{ seconds }];
  const past = shared ? Math.min(seconds, restToJoin(run, on)) : 0;
  if (past > 0) run.note(NOBODY, msg("Reason.joinsRest", { time: { seconds: past } }), { tone: "aside" });
  for (const id of new Set(on)) found.begin?.(run, id, past);
  if (past < seconds) passTime(run, seconds - past);
  for (const id of new Set(on)) {
    found.finish(run, id, seconds);
    if (!shared) continue;
    run.setCount(id, ENDED, run.now);
    run.setCount(id, LASTED, seconds);
  }
}
