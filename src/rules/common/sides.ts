import { keptInRun } from "../engine/run-memory.ts";
import type { Run } from "../engine/run.ts";

/** A creature with no side has neither friends nor enemies. */
export function areEnemies(run: Run, firstId: string, secondId: string): boolean {
  const [first, second] = [run.place(firstId)?.side, run.place(secondId)?.side];
  return first !== undefined && second !== undefined && first !== second;
}

/** Nobody changes sides during a run. */
const sidesIn = keptInRun(() => new Map<string, { allies: string[]; enemies: string[] }>());

function sideOf(run: Run, creatureId: string): { allies: readonly string[]; enemies: readonly string[] } | undefined {
  const own = run.place(creatureId)?.side;
  if (own === undefined) return undefined;
  let found = sidesIn(run).get(own);
  if (found) return found;
  sidesIn(run).set(own, (found = { allies: [], enemies: [] }));
  for (const [id, { side }] of run.snapshot.scene.places) {
    if (side !== undefined && run.snapshot.creatures.has(id)) found[side === own ? "allies" : "enemies"].push(id);
  }
  return found;
}

export function enemiesOf(run: Run, creatureId: string): string[] {
  return [...(sideOf(run, creatureId)?.enemies ?? [])];
}

export function alliesOf(run: Run, creatureId: string): string[] {
  return sideOf(run, creatureId)?.allies.filter((id) => id !== creatureId) ?? [];
}
