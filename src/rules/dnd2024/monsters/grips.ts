import { isWalledOff } from "../../common/sight-lines.ts";
import { addAll } from "../../common/steps.ts";
import { conditionIdSchema } from "../../engine/conditions.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import { countSchema, idSchema, textSchema } from "../../engine/schema.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { holdsOf } from "../combat/grapple.ts";
import type { FifthRules } from "../hooks.ts";
import { causersOf, endWhere } from "../lasting/running.ts";
import { hasKnack, type Knack, knacksOf } from "./knacks.ts";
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

function fitsInside({ run, use, targetId }: Strike, most: number): boolean {
  const held = new Set([targetId, ...causedBy(run, use.userId, capacity.is).map(([id]) => id)]);
  const bulk = [...held].map((id) => (run.figures(id).scope.fact("self:state:mediumOrSmaller") ? 1 : most));
  return bulk.reduce((total, each) => total + each) <= most;
}

/** Among a hold's traits: its causer has limbs for `most` creatures with this attack. See the fact "hasRoom". */
export const gripLimit = defineTrait({
  kind: "gripLimit",
  fields: { most: countSchema },
  describe: ({ most }) => msg("Monsters24.gripLimit", { most }),
});

function hasFreeLimb({ run, use: { userId, feature }, targetId }: Strike, most: number): boolean {
  return holdsOf(run, userId).filter(([id, { key }]) => id !== targetId && key === feature?.key).length < most;
}

function findRoom(strike: Strike): boolean {
  const limit = lastingTraitsOf(strike.use.action).find((trait) => capacity.is(trait) || gripLimit.is(trait));
  if (limit && (capacity.is(limit) ? fitsInside : hasFreeLimb)(strike, limit.most)) strike.facts.add("hasRoom");
  return true;
}

/** Its targets are those that its user holds or is held by, however long the limb. */
function planOnGrips(use: Use): void {
  const { run, userId, feature } = use;
  if (!hasKnack(feature, "throughGrips")) return;
  const holders = causersOf(run, userId, "grappled").flatMap((id) =>
    id !== undefined && run.snapshot.creatures.has(id) ? id : [],
  );
  use.targetIds = [...new Set([...holdsOf(run, userId).map(([id]) => id), ...holders])];
}

function allowOnGrips({ run, feature, name, targetIds }: Use): void {
  if (targetIds.length === 0 && hasKnack(feature, "throughGrips")) run.refuse(msg("Refusal.noTarget", { name }));
}

/** Among a lasting effect's traits: it ends once its bearer no longer has this condition. */
export const lastsWhile = defineTrait({
  kind: "lastsWhile",
  fields: { id: conditionIdSchema },
  describe: ({ id }) => msg("Monsters24.lastsWhile", { name: term("Condition", id) }),
});

function endWithHost(run: Run, creatureId: string): void {
  const { traits, conditions } = run.figures(creatureId);
  if (!traits.has(lastsWhile.kind)) return;
  endWhere(run, creatureId, (running) =>
    running.traits.some((each) => lastsWhile.is(each) && !conditions.has(each.id)),
  );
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

export function installGrips({ catalogue, use, fifth, settle, turnEnd }: FifthRules): void {
  catalogue.traits.register(occupies, capacity, gripLimit, lastsWhile);
  addAll(use.plan, { throughGrips: planOnGrips });
  addAll(settle, { lastsWhile: endWithHost });
  addAll(use.allow, { occupied: allowUnlessOccupied, throughGrips: allowOnGrips });
  addAll(use.reach, { capacity: findRoom }, "rightKind");
  addAll(fifth.beforeDamage, { parted: ({ strike }) => endIfParted(strike.run, strike.targetId) }, "defences");
  addAll(turnEnd, { parted: endIfParted, outOfSight: endOutOfSight }, "until");
}
