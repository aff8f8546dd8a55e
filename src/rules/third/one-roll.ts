import { msg } from "../engine/message.ts";
import type { Run } from "../engine/run.ts";

type Roll = "attackRoll" | "attacked" | "damageRoll" | "savingThrow" | "check";

/** Ends the bonuses that were good for one roll of this kind. */
export function spendOnRoll(run: Run, creatureId: string, roll: Roll): void {
  if (!run.snapshot.creatures.has(creatureId)) return;
  for (const running of run.creature(creatureId).running) {
    if (running.endsOn?.includes(roll)) run.end(creatureId, running, msg("Reason.ended", { name: running.name }));
  }
}
