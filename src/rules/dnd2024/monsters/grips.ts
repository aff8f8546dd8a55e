import { isWalledOff } from "../../common/sight-lines.ts";
import { addAll } from "../../common/steps.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import { countSchema, idSchema, textSchema } from "../../engine/schema.ts";
import type { Strike, Use } from "../../engine/use.ts";
import type { FifthRules } from "../hooks.ts";
import { endWhere } from "../lasting/running.ts";
import { type Knack, knacksOf } from "./knacks.ts";
import { causedBy, lastingTraitsOf } from "./victims.ts";

/** Among a lasting effect's traits: its causer cannot use this feature meanwhile. */
export const occupies = defineTrait({
  kind: "occupies",
  fields: { feature: idSchema, name: textSchema },
  describe: ({ name }) => msg("Monsters24.occupies", { name }),
});

function allowUnlessOccupied({ run, userId, feature, name }: Use): void {
  const [[victim] = []] = causedBy(run, userId, (trait) => occupies.is(trait) && trait.feature === feature?.key);
  if (victim !== undefined) run.refuse(msg("Monsters24.occupied", { name, target: { creature: victim } }), "24-GRAP-4");
}

/** Among a lasting effect's traits: its causer holds one Large creature so, or `most` smaller ones. See the fact "hasRoom". */
export const capacity = defineTrait({
  kind: "capacity",
  fields: { most: countSchema },
  describe: ({ most }) => msg("Monsters24.capacity", { most }),
});

function findRoom({ run, use, targetId, facts }: Strike): boolean {
  const most = lastingTraitsOf(use.action).find(capacity.is)?.most;
  if (most === undefined) return true;
  const held = new Set([targetId, ...causedBy(run, use.userId, capacity.is).map(([id]) => id)]);
  const bulk = [...held].map((id) => (run.figures(id).scope.fact("self:state:mediumOrSmaller") ? 1 : most));
  if (bulk.reduce((total, each) => total + each) <= most) facts.add("hasRoom");
  return true;
}

/** Ends the effects that have this knack, where their causer no longer passes the test. */
function endUnless(run: Run, creatureId: string, id: Knack, holdsFor: (causerId: string) => boolean): void {
  for (const { by, id: runningId } of knacksOf(run.figures(creatureId), id).map(({ source }) => source)) {
    if (by === undefined || !run.snapshot.creatures.has(by) || !holdsFor(by))
      endWhere(run, creatureId, (running) => running.id === runningId);
  }
}

/** A mount's token and its rider's move one after the other, so this is asked only when it matters. */
function endIfParted(run: Run, creatureId: string): void {
  endUnless(run, creatureId, "whileAdjacent", (by) => run.distance(by, creatureId) <= SQUARE);
}

function endOutOfSight(run: Run, creatureId: string): void {
  endUnless(run, creatureId, "endsOutOfSight", (by) => !isWalledOff(run, creatureId, by, "opaque"));
}

export function installGrips({ catalogue, use, fifth, turnEnd }: FifthRules): void {
  catalogue.traits.register(occupies, capacity);
  addAll(use.allow, { occupied: allowUnlessOccupied });
  addAll(use.reach, { capacity: findRoom }, "rightKind");
  addAll(fifth.beforeDamage, { parted: ({ strike }) => endIfParted(strike.run, strike.targetId) }, "defences");
  addAll(turnEnd, { parted: endIfParted, outOfSight: endOutOfSight }, "until");
}
