import { SYSTEM_ID } from "../../stored/format.ts";
import { world } from "../platform/game.ts";

export function initiativesOf(combat: Combat.Implementation | undefined): Map<string, number> {
  const rolled = combat?.turns.flatMap(({ actor, initiative }) =>
    actor && initiative !== null ? [[actor.uuid, initiative] as const] : [],
  );
  return new Map(rolled);
}

/** Moves a creature in the order of its fight. Safe to repeat. */
export async function writeInitiative(creatureId: string, by: number, receipt: string): Promise<void> {
  const combatant = world()
    .combats.filter(({ started }) => started)
    .flatMap(({ turns }) => turns)
    .findLast(({ actor, initiative }) => actor?.uuid === creatureId && initiative !== null);
  if (!combatant || combatant.getFlag(SYSTEM_ID, "receipt") === receipt) return;
  const initiative = Number(((combatant.initiative ?? 0) + by).toFixed(8));
  await combatant.update({ initiative, flags: { [SYSTEM_ID]: { receipt } } });
}
