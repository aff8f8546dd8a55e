import { feetOf, hitsWall, roomFor, shifted, stepAway } from "../../common/pushing.ts";
import { enemiesOf } from "../../common/sides.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { settle } from "../../engine/settle.ts";
import type { Strike } from "../../engine/use.ts";
import { provoke } from "../combat/opportunity.ts";
import { chooseOne } from "./contest.ts";

export const BULL_RUSH = "35-CBT-BULLRUSH";

/** Drives the target back, 5 feet and as much again for each 5 of `margin`, and follows it. */
export function rushBack(strike: Strike, margin: number, provokes: boolean): void {
  const { run, use, targetId } = strike;
  const speed = run.rules.figure(run.figures(use.userId), "speed").total;
  const most = Math.max(SQUARE, Math.min(speed, SQUARE * (1 + Math.floor(margin / 5))));
  const [own, held] = [run.place(use.userId), run.place(targetId)];
  if (!own || !held) {
    run.note(targetId, msg("Manoeuvre.pushedUpTo", { distance: { feet: most } }), { rule: BULL_RUSH });
    return;
  }
  const step = stepAway(own, held);
  const room = roomFor(strike, held, step, most);
  const options = Array.from({ length: room }, (_, index) => feetOf(step, index + 1)).map((feet, index) => ({
    id: String(feet),
    label: { feet },
    squares: index + 1,
  }));
  const { squares = 0 } = chooseOne(run, use.userId, "push", options) ?? {};
  if (squares === room && feetOf(step, room + 1) <= most)
    run.note(targetId, msg("Manoeuvre.blocked"), { rule: BULL_RUSH });
  if (squares === 0) return;
  if (provokes)
    provoke(
      run,
      targetId,
      use.name,
      enemiesOf(run, targetId).filter((id) => id !== use.userId),
    );
  let followed = 0;
  while (followed < squares && !hitsWall(run, shifted(own, step, followed), step)) followed++;
  run.moveTo(targetId, shifted(held, step, squares));
  run.moveTo(use.userId, shifted(own, step, followed));
  run.note(targetId, msg("Manoeuvre.pushed", { distance: { feet: feetOf(step, squares) } }), { rule: BULL_RUSH });
  for (const id of [targetId, use.userId]) settle(run, id);
}
