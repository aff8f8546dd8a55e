import type { Creature } from "./creature.ts";
import { NOBODY, type Run } from "./run.ts";
import { reportConditions, settle } from "./settle.ts";
import { reconcileBoard, zonesMayHaveChanged } from "./zones.ts";

/** A death ends a hold, which frees a creature, which leaves an aura: each pass carries such a chain one step. */
const MAX_PASSES = 4;

function fitSpace(run: Run, before: Creature): void {
  const { size } = run.figures(before.id).creature.profile;
  if (size !== run.figuresOf(before).creature.profile.size) run.resize(before.id, run.rules.footprintOf(size));
}

/** Whoever has changed or been moved, and whoever had caused an effect that is now over, such as a hold. */
function concerned(run: Run): Set<string> {
  const { creatures } = run.snapshot;
  const ids = new Set([...run.changedCreatures(), ...run.movedCreatures()]);
  for (const id of run.changedCreatures()) {
    const [before = [], after] = [creatures.get(id)?.running, run.creature(id).running];
    if (before === after || before.length === 0) continue;
    const left = new Set(after.map((each) => each.id));
    for (const { id, by = NOBODY } of before) if (!left.has(id)) ids.add(by);
  }
  for (const id of ids) if (!creatures.has(id)) ids.delete(id);
  return ids;
}

/** Leaves nothing for a later run to tidy, so that undoing that run gives back exactly this state. */
export function drawConsequences(run: Run): void {
  const settled = new Map<string, Creature>();
  for (let pass = 0, changed = true; changed && pass < MAX_PASSES; pass++) {
    for (const id of run.changedCreatures()) fitSpace(run, run.snapshot.creatures.get(id) ?? run.creature(id));
    if (zonesMayHaveChanged(run)) reconcileBoard(run);
    changed = false;
    for (const id of concerned(run)) {
      const creature = run.creature(id);
      if (settled.get(id) === creature) continue;
      settled.set(id, creature);
      settle(run, id);
    }
    for (const id of run.changedCreatures()) changed ||= settled.get(id) !== run.creature(id);
  }
  for (const id of run.changedCreatures()) reportConditions(run, id);
}
