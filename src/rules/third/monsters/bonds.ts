import * as v from "valibot";
import type { Running } from "../../engine/creature.ts";
import { DAY } from "../../engine/duration.ts";
import { traitsOf } from "../../engine/figures.ts";
import { widen } from "../../engine/formula.ts";
import { distanceBetween } from "../../engine/geometry.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import type { Rhythm } from "../../engine/rule-set.ts";
import { keptInRun } from "../../engine/run-memory.ts";
import type { Run } from "../../engine/run.ts";
import { countSchema, feetSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { has } from "../creature/conditions.ts";
import { isAlive } from "../injury/hit-points.ts";
import { endCasting, runningOf } from "../spells/held-effects.ts";
import { makeSave } from "../tests.ts";

/** The effect that gives it ends when its holder or its source dies, or they are more than `feet` apart. */
export const tether = defineTrait({
  kind: "tether",
  fields: { feet: v.optional(feetSchema) },
  describe: ({ feet }) =>
    feet === undefined ? msg("Monster.tether.life") : msg("Monster.tether.near", { distance: { feet } }),
});

function isTethered({ traits }: Running): boolean {
  return traits.some(tether.is);
}

function hasSnapped(run: Run, holderId: string, { by, traits }: Running): boolean {
  if (by === undefined || !run.snapshot.creatures.has(by)) return false;
  const { feet = Infinity } = traits.find(tether.is) ?? {};
  return !isAlive(run.figures(by)) || !isAlive(run.figures(holderId)) || run.distance(holderId, by) > feet;
}

const tetheredAtFirst = keptInRun(({ snapshot }) =>
  [...snapshot.creatures.values()].filter(({ running }) => running.some(isTethered)).map(({ id }) => id),
);

/** The creature that changed may be at either end. */
export function settleTethers(run: Run, creatureId: string): void {
  for (const id of [creatureId, ...tetheredAtFirst(run)]) {
    for (const running of run.creature(id).running) {
      if (isTethered(running) && hasSnapped(run, id, running))
        run.end(id, running, msg("Reason.ended", { name: running.name }));
    }
  }
}

/** Its holder makes the effect's save again each day. */
export const dailySave = defineTrait({ kind: "dailySave", fields: {}, describe: () => msg("Monster.dailySave") });

export const savesDaily: Rhythm = {
  seconds: DAY,
  applies: ({ traits }) => traits.has(dailySave.kind),
  beat(run, creatureId) {
    for (const held of traitsOf(run.figures(creatureId), dailySave)) {
      const running = runningOf(run, creatureId, held);
      if (!running?.save) continue;
      const facts = [`kind:${running.nature}`, ...running.descriptors.map((id) => `descriptor:${id}`)];
      const scope = widen(run.figures(creatureId).scope, facts);
      if (makeSave(run, creatureId, { ...running.save, from: running.by, topic: running.name, scope }))
        endCasting(run, creatureId, running);
    }
  },
};

/** The action holds only so many creatures at a time. */
export const subjectLimit = defineEffect({
  kind: "subjectLimit",
  order: 0,
  qualities: [],
  fields: { count: countSchema },
  describe: ({ count }) => msg("Monster.subjectLimit", { count }),
  // Its work is done by allowSubjects.
  land: () => undefined,
});

export function allowSubjects({ run, action, feature, userId, targetIds }: Use): void {
  const limit = action.effects.find(subjectLimit.is);
  if (!limit) return;
  const isHeld = (id: string): boolean =>
    run.creature(id).running.some(({ key, by }) => key === feature?.key && by === userId);
  const subjects = new Set([...[...run.snapshot.creatures.keys()].filter(isHeld), ...targetIds]);
  if (subjects.size > limit.count) run.refuse(msg("Monster.tooManySubjects", { count: limit.count }));
}

/** Its holder can do nothing but move away from the source of the effect. */
export const repelled = defineTrait({
  kind: "repelled",
  fields: {},
  grants: () => [has("noActions"), has("threatensNothing")],
  describe: () => msg("Monster.repelled.describe"),
});

function repellers(run: Run, creatureId: string): string[] {
  return traitsOf(run.figures(creatureId), repelled).flatMap((held) => runningOf(run, creatureId, held)?.by ?? []);
}

export function remindRepelled(run: Run, creatureId: string): void {
  for (const by of repellers(run, creatureId))
    run.note(creatureId, msg("Monster.repelled.must", { name: { creature: by } }), { rule: "35-CHARM-4" });
}

export function allowMoveAway(run: Run, creatureId: string, intent?: IntentOf<"move">): void {
  const from = run.place(creatureId);
  if (!intent || !from) return;
  for (const by of repellers(run, creatureId)) {
    const source = run.place(by);
    if (source && distanceBetween({ ...from, ...intent.to }, source) <= distanceBetween(from, source))
      run.refuse(msg("Monster.repelled.must", { name: { creature: by } }), "35-CHARM-4");
  }
}
