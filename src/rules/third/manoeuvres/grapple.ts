import { SIZES } from "../../engine/creature.ts";
import { msg } from "../../engine/message.ts";
import type { Effect } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { armsOf } from "../combat/reach.ts";
import { damage } from "../injury/damage.ts";
import type { Manoeuvre } from "./contest.ts";
import { landAs, type Origin, refusePinned } from "./grab.ts";
import { endHold, GRAPPLE, holdOn, partnersOf, pinnedBy, pinsOn } from "./holds.ts";

/** By size, from Fine. */
const UNARMED_DAMAGE = ["1", "1", "1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6"];

export function unarmedOf({ run, userId }: Use): { origin: Origin; effects: Effect[] } {
  const fist = armsOf(run.figures(userId)).find(({ feature }) => feature.tags.includes("unarmed"));
  if (fist) return { origin: { feature: fist.feature.id, action: fist.action.id }, effects: fist.action.effects };
  const amount = UNARMED_DAMAGE[SIZES.indexOf(run.creature(userId).profile.size)] ?? "1";
  return {
    origin: { improvised: {} },
    effects: [damage.make({ amount, type: "bludgeoning", strength: 1, nonlethal: true })],
  };
}

export function dealUnarmed(strike: Strike, lethal = false): void {
  const { origin, effects } = unarmedOf(strike.use);
  const blows = effects.filter(damage.is).map((each) => (lethal ? { ...each, nonlethal: false } : each));
  landAs(strike, origin, blows);
}

/** With no target named, a grappler means its one opponent. */
export function aimAtPartner(use: Use): void {
  const partners = partnersOf(use.run, use.userId);
  if (partners.length === 1 && use.targetIds.every((id) => id === use.userId)) use.targetIds = partners;
}

export function endPins(run: Run, pinnedId: string, pinnerId: string): void {
  for (const each of pinsOn(run, pinnedId).filter(({ by }) => by === pinnerId)) {
    run.end(pinnedId, each, msg("Reason.ended", { name: each.name }), GRAPPLE);
  }
}

function heldBy({ run, userId }: Use): string[] {
  const pinned = pinnedBy(run, userId);
  return partnersOf(run, userId).filter((id) => pinned.includes(id) || holdOn(run, userId, id)?.memo?.holds === true);
}

export const release: Manoeuvre = {
  rule: GRAPPLE,
  allow(use) {
    refusePinned(use);
    if (heldBy(use).length === 0) use.run.refuse(msg("Manoeuvre.holdsNobody"), GRAPPLE);
  },
  land({ run, use }) {
    for (const id of heldBy(use)) endHold(run, use.userId, id);
  },
};
