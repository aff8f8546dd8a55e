import * as v from "valibot";
import type { Running } from "./creature.ts";
import { msg, term } from "./message.ts";
import { defineTrait, type Trait } from "./pieces.ts";
import type { Run } from "./run.ts";
import { termSchema } from "./schema.ts";

export interface Condition {
  id: string;
  /** The id of the rule that gives its numbers. */
  rule?: string;
  /** The path of a module's own image. */
  icon?: string;
  traits?: Trait[];
  implies?: string[];
  /** Conditions whose numbers this one's take the place of. */
  replaces?: string[];
  /** Lesser conditions that add up to this one. */
  buildsOn?: string[];
  /** Immunity to any of these keeps it off. */
  stoppedBy?: string[];
  /** Once caused it is no magic, and nothing suppresses it. */
  instantaneous?: boolean;
  /** It only reports other state, so it cannot be ticked. */
  derived?: boolean;
  /** Ending it by hand leaves alone the conditions that imply it. */
  standsAlone?: boolean;
  /** Follows its being ended by hand. */
  ended?: (run: Run, creatureId: string) => void;
}

export type Conditions = Map<string, Condition>;

export const conditionIdSchema = termSchema("Condition", []);

/** A condition that a creature has by nature, such as being incorporeal. */
export const hasCondition = defineTrait({
  kind: "condition",
  fields: { id: conditionIdSchema },
  describe: ({ id }) => term("Condition", id),
});

export function withImplied(conditions: Conditions, ids: Iterable<string>): Set<string> {
  const all = new Set(ids);
  for (const id of all) for (const implied of conditions.get(id)?.implies ?? []) all.add(implied);
  return all;
}

function squeeze(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}

function isNamed(running: Running, name: string): boolean {
  return running.id === name || squeeze(running.key) === squeeze(name) || running.conditions.includes(name);
}

export function hasRunning(running: readonly Running[], name: string): boolean {
  return running.some((each) => isNamed(each, name));
}

/** Ends what bears this name; if it is a condition that then still holds, also whatever brings it about. */
export function endNamed(run: Run, creatureId: string, name: string): void {
  const { conditions } = run.rules;
  const endAll = (matches: (running: Running) => boolean): number => {
    const found = run.creature(creatureId).running.filter(matches);
    for (const running of found) {
      run.end(creatureId, running, msg("Reason.ended", { name: running.name }));
      for (const id of running.conditions) conditions.get(id)?.ended?.(run, creatureId);
    }
    return found.length;
  };
  let ended = endAll((running) => isNamed(running, name));
  if (ended === 0) ended = endAll(({ keeps }) => keeps !== undefined && squeeze(keeps) === squeeze(name));
  if (run.figures(creatureId).conditions.has(name) && !conditions.get(name)?.standsAlone) {
    const causes = [name, ...(conditions.get(name)?.buildsOn ?? [])];
    ended += endAll((running) => causes.some((id) => withImplied(conditions, running.conditions).has(id)));
  }
  const shown = term("Condition", name);
  if (run.figures(creatureId).conditions.has(name)) run.note(creatureId, msg("Reason.stillHolds", { name: shown }));
  else if (ended === 0) run.note(creatureId, msg("Reason.nothingToEnd", { name: shown }), { tone: "aside" });
}

export const endsOnSchema = v.array(
  termSchema("EndsOn", ["attack", "action", "hit", "wound", "healing", "reflex", "attackedByUser"]),
);
