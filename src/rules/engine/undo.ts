import { type Change, invert, isCreatureChange, movedBy } from "./changes.ts";
import { counted, SIGNED } from "./creature.ts";
import { resolveWith } from "./resolve.ts";
import type { RuleSet } from "./rule-set.ts";
import { Run } from "./run.ts";
import type { Snapshot } from "./snapshot.ts";

/** What a rest or a cure has given back already is not given back a second time. */
function stopAtZero(run: Run, creatureId: string): void {
  const before = run.snapshot.creatures.get(creatureId);
  for (const [counter, value] of Object.entries(run.creature(creatureId).tally)) {
    if (value < 0 && before && counted(before, counter) >= 0 && !counter.endsWith(SIGNED))
      run.setCount(creatureId, counter, 0);
  }
}

/**
 * Makes changes that were worked out for an earlier state fit the present one: nothing comes back whose time has run
 * out since, a creature that is gone is passed over, and the consequences are drawn afresh.
 */
export function rebase(rules: RuleSet, snapshot: Snapshot, changes: readonly Change[], id: string): Change[] {
  return resolveWith(new Run(rules, snapshot, { id, isRebase: true }), (run) => {
    for (const change of changes) {
      if (isCreatureChange(change)) {
        if (snapshot.creatures.has(change.creature)) run.apply(change);
      } else if (change.op === "initiative") {
        run.setInitiative(change.fighter, (run.initiativeOf(change.fighter) ?? 0) + change.by);
      } else if (change.op === "item") {
        if (snapshot.creatures.has(change.owner)) run.goods.push(change);
      } else if (change.op === "time") {
        run.now += change.by;
      } else if (change.op === "move") {
        const place = run.place(change.creature);
        if (place) run.moveTo(change.creature, movedBy(place, change), movedBy(place, change).elevation);
      } else {
        const others = run.zones.filter((zone) => zone.id !== change.zone.id);
        run.zones = change.op === "openZone" ? [...others, change.zone] : others;
      }
    }
    for (const creature of run.changedCreatures()) {
      stopAtZero(run, creature);
      const over = run.creature(creature).running.filter(({ ends }) => ends && !ends.unrolled && ends.at < run.now);
      for (const running of over) run.end(creature, running);
    }
  }).changes;
}

/** The changes that take `changes` back now, whatever has happened since. */
export function undo(rules: RuleSet, snapshot: Snapshot, changes: readonly Change[], id: string): Change[] {
  return rebase(rules, snapshot, invert(changes), id);
}
