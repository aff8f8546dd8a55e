import { isHostile } from "../combat/hostility.ts";
import { msg } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";

const STANDARD_OR_MORE = ["standard", "attack", "full", "long"];

/** Ends what was waiting for this event. What the present action started is spared. */
function endOn(run: Run, creatureId: string, event: string, by?: string): void {
  const earlier = run.snapshot.creatures.get(creatureId)?.running ?? [];
  for (const running of run.creature(creatureId).running) {
    if (!running.endsOn?.includes(event) || !earlier.some(({ id }) => id === running.id)) continue;
    if (by !== undefined && running.by !== by) continue;
    run.end(creatureId, running, msg("Reason.ended", { name: running.name }));
  }
}

export function endOnAction({ run, userId, action }: Use): boolean {
  if (STANDARD_OR_MORE.includes(action.activation)) endOn(run, userId, "action");
  return true;
}

export function endOnWound({ run, targetId }: Strike, amount: number): void {
  if (amount > 0) endOn(run, targetId, "wound");
}

export function endOnStrike({ run, use, targetId, facts }: Strike): void {
  const { nature, save, effects } = use.action;
  if (nature === "weapon" && facts.has("hit")) endOn(run, use.userId, "hit");
  if (save?.type === "ref" && save.onSuccess === "half") endOn(run, targetId, "reflex");
  if (effects.some(({ kind }) => kind === "heal")) endOn(run, targetId, "healing");
}

/** Hit or miss. */
export function endOnAttackByUser(use: Use): void {
  if (isHostile(use)) for (const id of use.targetIds) endOn(use.run, id, "attackedByUser", use.userId);
}
