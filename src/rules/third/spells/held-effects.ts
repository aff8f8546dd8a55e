import type { Running } from "../../engine/creature.ts";
import type { Held } from "../../engine/figures.ts";
import type { Scope } from "../../engine/formula.ts";
import { list, msg, type Phrase } from "../../engine/message.ts";
import type { Catalogue, Effect } from "../../engine/pieces.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { planUse, type Strike } from "../../engine/use.ts";

export function describeEffects(effects: readonly Effect[], scope: Scope | undefined, catalogue: Catalogue): Phrase {
  return list(effects.map((effect) => catalogue.effects.describe(effect, scope)));
}

/** The running effect that gives its holder a trait, if one does. */
export function runningOf(run: Run, holderId: string, { source }: Held): Running | undefined {
  return run.creature(holderId).running.find(({ id }) => id === source.id);
}

/** Lets a trait land effects on someone, with the caster, level and DC of the spell that gave it. */
export function strikeFrom(run: Run, holderId: string, held: Held, targetId: string, resistible = false): Strike {
  const running = runningOf(run, holderId, held);
  const casterId = running ? (running.by ?? NOBODY) : holderId;
  const { casterLevel = run.figures(holderId).level, descriptors = [], save, upkeep } = running ?? {};
  const use = planUse(run, {
    kind: "use",
    by: run.snapshot.creatures.has(casterId) ? casterId : NOBODY,
    on: [targetId],
    improvised: { nature: held.nature, descriptors, casterLevel, resistible },
    unrestricted: true,
  });
  Object.assign(use.variables, save && { dc: save.dc }, upkeep?.variables);
  return { run, use: { ...use, name: held.source.name }, targetId, facts: new Set() };
}

/** Ends a running effect with all else that its casting left on the creature. */
export function endCasting(run: Run, creatureId: string, running: Running): void {
  const { id, casting, key, by } = running;
  const isPart = (each: Running): boolean =>
    each.id === id || (casting !== undefined && each.casting === casting && each.key === key && each.by === by);
  for (const part of run.creature(creatureId).running.filter(isPart)) {
    // One who has fallen stays down.
    if (part.id === id || part.nature !== "ex") run.end(creatureId, part);
  }
  run.note(creatureId, msg("Reason.ended", { name: running.name }));
}
