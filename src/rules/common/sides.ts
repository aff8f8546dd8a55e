import type { Run } from "../engine/run.ts";

/** A creature with no side has neither friends nor enemies. */
export function areEnemies(run: Run, firstId: string, secondId: string): boolean {
  const [first, second] = [run.place(firstId)?.side, run.place(secondId)?.side];
  return first !== undefined && second !== undefined && first !== second;
}

function onBoard(run: Run, creatureId: string): string[] {
  if (run.place(creatureId)?.side === undefined) return [];
  return [...run.snapshot.scene.places.keys()].filter((id) => id !== creatureId && run.snapshot.creatures.has(id));
}

export function enemiesOf(run: Run, creatureId: string): string[] {
  return onBoard(run, creatureId).filter((id) => areEnemies(run, creatureId, id));
}

export function alliesOf(run: Run, creatureId: string): string[] {
  return onBoard(run, creatureId).filter((id) => run.areAllies(creatureId, id));
}
