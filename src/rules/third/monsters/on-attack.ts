import { immuneTo } from "../../common/immunity.ts";
import { immunityKey, isSpared } from "../../common/saved-once.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { holds } from "../../engine/predicate.ts";
import { planUse, strikeScope, type Use } from "../../engine/use.ts";

/** The action of the same feature meets those in its area whenever its holder attacks, as a frightful presence does. */
export const onAttack = defineTrait({
  kind: "onAttack",
  fields: {},
  describe: () => msg("Monster.onAttack"),
});

/** Nobody gets a card at every blow for what cannot touch them, or has done so already. */
function isOpenTo(use: Use, targetId: string): boolean {
  const { run, userId, feature, action } = use;
  const target = run.figures(targetId);
  const isUnderIt = target.creature.running.some(
    ({ by, descriptors }) =>
      by === userId && descriptors.length > 0 && descriptors.join() === action.descriptors.join(),
  );
  if (isUnderIt || isSpared(run, targetId, immunityKey(userId, feature?.id ?? ""))) return false;
  if (run.rules.use.isDown(target) || immuneTo(target, action.descriptors)) return false;
  return holds(action.affects, strikeScope({ run, use, targetId, facts: new Set() }));
}

/** On a card of its own, after the attack's. */
export function setOffByAttack({ run, userId: by, action, facts, unrestricted }: Use): void {
  const held = traitsOf(run.figures(by), onAttack);
  if (held.length === 0 || unrestricted || !(action.attack ?? facts.has("fullAttack")) || !run.place(by)) return;
  for (const { feature } of held.map(({ source }) => source)) {
    const isQueued = run.followUps.some(
      (each) => each.kind === "use" && each.by === by && each.feature === feature?.id,
    );
    if (!feature?.actions[0]?.area || isQueued) continue;
    const use = planUse(run, { kind: "use", by, on: [], feature: feature.id, aim: {} });
    const on = use.targetIds.filter((id) => isOpenTo(use, id));
    if (on.length > 0) run.followUps.push({ kind: "use", by, on, feature: feature.id, passive: {} });
  }
}
