import { counted } from "../engine/creature.ts";
import { HOUR } from "../engine/duration.ts";
import { msg, term } from "../engine/message.ts";
import type { Rest } from "../engine/rule-set.ts";
import type { Run } from "../engine/run.ts";
import type { Use } from "../engine/use.ts";
import { refill } from "../common/uses.ts";
import { dropFocus } from "./focus.ts";
import { POWER_POINTS, powerPoints } from "./manifesting.ts";
import { stateOf } from "../third/magic/states.ts";
import { stopConcentrating } from "../third/magic/sustaining.ts";

const NIGHT = 8 * HOUR;
/** Hours of rest that a broken night still needs, and when it was broken. */
const OWED = "restOwed";
const WOKEN = "restBrokenAt";
/** Followed by the time at which they were spent. */
const RECENT = "spentAt:";
/** Something keeps the creature from the round of concentration that refills its points. */
export const UNSETTLED = "unsettled";

/** A night that was broken off for longer than a night is lost. */
function owed(run: Run, creatureId: string, at = run.now): number {
  const creature = run.creature(creatureId);
  return at - counted(creature, WOKEN) > NIGHT ? 0 : Math.max(0, counted(creature, OWED));
}

/** PSI-PP-4. Only within a broken night can a refill come less than eight hours later. */
export function rememberSpending(run: Run, creatureId: string, points: number): void {
  if (owed(run, creatureId) > 0) run.count(creatureId, `${RECENT}${run.now}`, points);
}

export function rememberCost({ run, userId, costs }: Use): boolean {
  for (const { pool, amount } of costs) if (pool.id === POWER_POINTS) rememberSpending(run, userId, amount);
  return true;
}

function recentlySpent(run: Run, creatureId: string): number {
  return Object.entries(run.creature(creatureId).tally)
    .filter(([counter]) => counter.startsWith(RECENT) && run.now - Number(counter.slice(RECENT.length)) < NIGHT)
    .reduce((total, [, points]) => total + points, 0);
}

/** PSI-PP-2, PSI-PP-4, PSI-PP-5. */
export function refillPowerPoints(run: Run, creatureId: string): void {
  const { value, max, capacity } = powerPoints(run.figures(creatureId));
  const secret = { of: creatureId };
  if (max > 0 && stateOf(run, creatureId, UNSETTLED)) {
    run.note(creatureId, msg("Psionics.unsettled"), { rule: "PSI-PP-5", secret });
    return;
  }
  const left = Math.max(value, max - recentlySpent(run, creatureId));
  refill(run, creatureId, [RECENT]);
  run.setCount(creatureId, POWER_POINTS, capacity - left);
  if (left > value)
    run.note(creatureId, msg("Reason.pointsBack", { count: left - value }), { rule: "PSI-PP-2", secret });
  if (left < max) run.note(creatureId, msg("Psionics.staysSpent", { count: max - left }), { rule: "PSI-PP-4", secret });
}

/** PSI-PP-3: a night's sleep that may be taken in parts. */
export function breakable(rest: Rest): Rest {
  const needed = (run: Run, creatureId: string, at: number): number =>
    (rest.seconds === NIGHT && owed(run, creatureId, at)) || rest.seconds;
  return {
    ...rest,
    needs: (run, creatureId) => needed(run, creatureId, run.now),
    finish(run, creatureId, seconds = rest.seconds) {
      dropFocus(run, creatureId, msg("Psionics.losesFocus"), "PSI-FOC-3");
      stopConcentrating(run, creatureId, msg("Psionics.cannotConcentrate"));
      const short = needed(run, creatureId, run.now - seconds) - seconds;
      const owing = short > 0 ? Math.min(NIGHT, short + HOUR) : 0;
      run.setCount(creatureId, OWED, owing);
      run.setCount(creatureId, WOKEN, owing > 0 ? run.now : 0);
      if (owing === 0) {
        rest.finish(run, creatureId);
        return;
      }
      run.note(creatureId, msg("Psionics.woken", { time: { seconds: owing }, rest: term("Rest", "night") }), {
        rule: "PSI-PP-3",
      });
    },
  };
}
