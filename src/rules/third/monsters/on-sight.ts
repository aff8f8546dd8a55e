import { immunityKey, isSpared, spare } from "../../common/saved-once.ts";
import { momentAfter } from "../../engine/duration.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { planUse, type Use, useScope } from "../../engine/use.ts";
import { viewByEye } from "../perception/senses.ts";

/** The action of the same feature meets each foe in range that sees its holder. Its `immunity` follows, save or no save. */
export const onSight = defineTrait({
  kind: "onSight",
  fields: {},
  natureOf: () => "su",
  describe: () => msg("Monster.onSight"),
});

function show(run: Run, bearerId: string, viewerId: string): void {
  const bearer = run.figures(bearerId);
  for (const { feature } of traitsOf(bearer, onSight).map(({ source }) => source)) {
    const isAbsent = bearer.conditions.has("dead") || [bearerId, viewerId].some((id) => run.place(id)?.hidden);
    if (!feature?.actions[0] || isAbsent || run.areAllies(bearerId, viewerId)) continue;
    if (isSpared(run, viewerId, immunityKey(bearerId, feature.id)) || run.rules.use.isDown(run.figures(viewerId)))
      continue;
    const intent = { kind: "use" as const, by: bearerId, on: [viewerId], feature: feature.id, passive: {} };
    const isNear = run.distance(bearerId, viewerId) <= (planUse(run, intent).range ?? Infinity);
    if (isNear && viewByEye(run, viewerId, bearerId).seen) run.followUps.push(intent);
  }
}

/** As the turn of either starts, each sight gets a card of its own. */
export function meetSights(run: Run, creatureId: string): void {
  if (!run.place(creatureId)) return;
  const isSight = (id: string): boolean => run.figures(id).traits.has(onSight.kind);
  const shows = isSight(creatureId);
  for (const otherId of run.snapshot.scene.places.keys()) {
    if (otherId === creatureId || !run.snapshot.creatures.has(otherId)) continue;
    if (shows) show(run, creatureId, otherId);
    if (isSight(otherId)) show(run, otherId, creatureId);
  }
}

export function growUsedToSight(use: Use): void {
  const { run, userId, feature, action } = use;
  if (action.immunity === undefined || !feature?.traits.some(onSight.is)) return;
  const ends = momentAfter(action.immunity, useScope(use), run.now, run.turnOf);
  const key = immunityKey(userId, feature.id);
  for (const id of use.targetIds.filter((each) => !isSpared(run, each, key))) spare(use, id, key, ends);
}
