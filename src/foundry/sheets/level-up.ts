import { counted } from "../../rules/engine/creature.ts";
import { InputError, msg } from "../../rules/engine/message.ts";
import { classTable } from "../../rules/third/classes.ts";
import type { StoredLevel } from "../../stored/actor.ts";
import { keyed } from "../../stored/format.ts";
import { remove, replace } from "../platform/v14.ts";
import { update } from "./bases.ts";
import { storedOf } from "./view/actor.ts";

/** Writes the level record. `forgotten` lost levels have left it, so they no longer count as lost. */
function writeLevels(actor: Actor.Implementation, levels: StoredLevel[], forgotten: number): Promise<unknown> {
  const lost = counted(actor.creature, "lostLevels") - forgotten;
  return update(actor, {
    "system.levels": replace(keyed(levels)),
    ...(forgotten > 0 && { "system.tally.lostLevels": lost > 0 ? lost : remove() }),
  });
}

function keptCount(actor: Actor.Implementation, records: readonly unknown[]): number {
  return Math.max(0, records.length - counted(actor.creature, "lostLevels"));
}

/** A creature's first Hit Die gives its maximum, and any other its average, rounded up. */
export async function gainLevel(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const { key, name, traits } = item.feature;
  const hitDie = traits.find(classTable.is)?.hitDie;
  if (hitDie === undefined) throw new InputError(msg("Sheet.Error.noClassTable", { name }));
  // Records name their class by its key, which would otherwise follow its name.
  if (item.model.data.key === "") await update(item, { "system.key": key });
  const { levels, hitDice } = storedOf(actor);
  const records = Object.values(levels);
  const kept = records.slice(0, keptCount(actor, records));
  const hitPoints = kept.length === 0 && hitDice === 0 ? hitDie : Math.floor(hitDie / 2) + 1;
  await writeLevels(
    actor,
    [...kept, { classId: key, hitPoints, increase: "", skills: {} }],
    records.length - kept.length,
  );
}

export function dropLevels(
  actor: Actor.Implementation,
  matches: (key: string, record: StoredLevel) => boolean,
): Promise<unknown> {
  const records = Object.entries(storedOf(actor).levels);
  const lost = records.slice(keptCount(actor, records)).filter(([key, record]) => matches(key, record));
  const left = records.filter(([key, record]) => !matches(key, record)).map(([, record]) => record);
  return writeLevels(actor, left, lost.length);
}
