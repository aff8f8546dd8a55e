import { borrowedFootprint } from "../rules/common/sizes.ts";
import { applyChanges, type Change, type World } from "../rules/engine/changes.ts";
import type { Intent } from "../rules/engine/intent.ts";
import type { Resolution } from "../rules/engine/resolution.ts";
import { resolve } from "../rules/engine/resolve.ts";
import type { Inputs } from "../rules/engine/run.ts";
import type { Combat, Snapshot } from "../rules/engine/snapshot.ts";
import { undo } from "../rules/engine/undo.ts";
import type { Probe, Value } from "./expectations.ts";
import type { Scenario } from "./read.ts";

export interface Performed {
  resolution: Resolution;
  undo: () => Promise<void>;
}

/** Where a scenario is played: in the core alone, or on a host's documents. */
export interface Stage {
  idOf: (name: string) => string;
  nameOf: (creatureId: string) => string;
  /** The intent names creatures by the stage's ids. */
  perform: (intent: Intent, inputs: Omit<Inputs, "id">, combat: Combat | null) => Promise<Performed>;
  snapshot: () => Snapshot;
  /** What the host itself shows for an expectation, where it shows it: a token's bar, a status. */
  shown?: (about: NonNullable<Probe["about"]>) => Value | undefined;
  close?: () => Promise<void>;
}

export function coreStage({ rules, settings, light, lights, walls, zones, now, members }: Scenario): Stage {
  const cast = new Map([...members.values()].map((member) => [member.creature.id, member]));
  const names = new Map([...members].map(([name, { creature }]) => [creature.id, name]));
  const places = new Map([...cast].flatMap(([id, { place, offBoard }]) => (offBoard ? [] : [[id, place] as const])));
  const world: World = {
    settings,
    now,
    combat: null,
    creatures: new Map([...cast].map(([id, { creature }]) => [id, creature])),
    scene: { light, lights, walls, zones, places },
  };
  /** As on a board, a creature's space follows its size. */
  const commit = (changes: readonly Change[]): void => {
    applyChanges(world, changes);
    const affected = changes.flatMap((change) =>
      change.op === "start" || change.op === "end" || change.op === "edit" ? change.creature : [],
    );
    for (const id of new Set(affected)) {
      const [creature, place, member] = [world.creatures.get(id), world.scene.places.get(id), cast.get(id)];
      if (!creature || !place || !member) continue;
      const space = borrowedFootprint(rules.derive(creature, settings).creature) ?? member.place.space;
      world.scene.places.set(id, { ...place, space });
    }
  };
  let count = 0;
  return {
    idOf: (name) => members.get(name)?.creature.id ?? name,
    nameOf: (creatureId) => names.get(creatureId) ?? creatureId,
    snapshot: () => world,
    perform(intent, inputs, combat) {
      world.combat = combat;
      const id = String(++count);
      const resolution = resolve(rules, world, intent, { ...inputs, id });
      commit(resolution.changes);
      const takeBack = (): Promise<void> => {
        commit(undo(rules, world, resolution.changes, `undo ${id}`));
        return Promise.resolve();
      };
      return Promise.resolve({ resolution, undo: takeBack });
    },
  };
}
