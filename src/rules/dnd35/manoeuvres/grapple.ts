import { SIZES } from "../../engine/creature.ts";
import { momentAfter } from "../../engine/duration.ts";
import { EMPTY_SCOPE } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { type Effect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { type Strike, type Use } from "../../engine/use.ts";
import { armsOf } from "../../third/combat/reach.ts";
import { damage } from "../../third/injury/damage.ts";
import { getsPastGuard, type Manoeuvre, oppose, refuseTooLarge, rollFor } from "../../third/manoeuvres/contest.ts";
import {
  cannotBeHeld,
  dealHoldDamage,
  grappler,
  landAs,
  type Origin,
  refusePinned,
  requirePartner,
  squeeze,
  winsCheck,
} from "../../third/manoeuvres/grab.ts";
import {
  endHold,
  GRAPPLE,
  holdOn,
  partnersOf,
  PIN,
  pinnedBy,
  pinsOn,
  startHold,
} from "../../third/manoeuvres/holds.ts";

/** By size, from Fine. */
const UNARMED_DAMAGE = ["1", "1", "1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6"];

function unarmedOf({ run, userId }: Use): { origin: Origin; effects: Effect[] } {
  const fist = armsOf(run.figures(userId)).find(({ feature }) => feature.tags.includes("unarmed"));
  if (fist) return { origin: { feature: fist.feature.id, action: fist.action.id }, effects: fist.action.effects };
  const amount = UNARMED_DAMAGE[SIZES.indexOf(run.creature(userId).profile.size)] ?? "1";
  return {
    origin: { improvised: {} },
    effects: [damage.make({ amount, type: "bludgeoning", strength: 1, nonlethal: true })],
  };
}

function dealUnarmed(strike: Strike, lethal = false): void {
  const { origin, effects } = unarmedOf(strike.use);
  const blows = effects.filter(damage.is).map((each) => (lethal ? { ...each, nonlethal: false } : each));
  landAs(strike, origin, blows);
}

export const startGrapple: Manoeuvre = {
  rule: GRAPPLE,
  plan(use) {
    const joins = use.targetIds.some((id) => use.run.figures(id).conditions.has("grappling"));
    if (joins) use.action = { ...use.action, attack: undefined };
  },
  allow(use, targetId) {
    refuseTooLarge(use, targetId, GRAPPLE);
    if (use.run.figures(use.userId).conditions.has("grappling"))
      use.run.refuse(msg("Manoeuvre.alreadyGrappling"), GRAPPLE);
  },
  begin: (use, targetId) => getsPastGuard(use, targetId, "improvedGrapple", GRAPPLE),
  land(strike) {
    if (cannotBeHeld(strike) || !winsCheck(strike)) return;
    startHold(strike.run, strike.use.userId, strike.targetId);
    if (!squeeze(strike)) dealUnarmed(strike);
  },
};

/** With no target named, a grappler means its one opponent. */
function aimAtPartner(use: Use): void {
  const partners = partnersOf(use.run, use.userId);
  if (partners.length === 1 && use.targetIds.every((id) => id === use.userId)) use.targetIds = partners;
}

function hurt(lethal: boolean): Manoeuvre {
  return {
    rule: GRAPPLE,
    plan: aimAtPartner,
    allow: requirePartner,
    land(strike) {
      const isSoft = unarmedOf(strike.use).effects.some((each) => damage.is(each) && each.nonlethal);
      const penalty = { label: msg("Manoeuvre.lethal"), value: lethal && isSoft ? -4 : 0 };
      if (winsCheck(strike, GRAPPLE, [penalty]) && !dealHoldDamage(strike)) dealUnarmed(strike, lethal);
    },
  };
}

export const grappleDamage = hurt(false);
export const lethalGrappleDamage = hurt(true);

export const pin: Manoeuvre = {
  rule: GRAPPLE,
  plan: aimAtPartner,
  allow(use, targetId) {
    requirePartner(use, targetId);
    const busy = pinnedBy(use.run, use.userId).some((id) => id !== targetId);
    if (busy) use.run.refuse(msg("Manoeuvre.whilePinning", { name: use.name }), GRAPPLE);
  },
  land(strike) {
    const { run, use, targetId } = strike;
    if (!winsCheck(strike)) return;
    for (const earlier of pinsOn(run, targetId).filter(({ by }) => by === use.userId)) run.end(targetId, earlier);
    const name = msg("Manoeuvre.pinnedBy", { name: { creature: use.userId } });
    const ends = momentAfter("1 round", EMPTY_SCOPE, run.now, run.turnOf);
    run.start(targetId, { key: PIN, name, by: use.userId, conditions: ["pinned"], ends });
    run.note(targetId, msg("Reason.gainsFor", { what: name, time: { seconds: ends.at - run.now } }), { rule: GRAPPLE });
    dealHoldDamage(strike);
  },
};

export const breakPin: Manoeuvre = {
  rule: GRAPPLE,
  plan: aimAtPartner,
  allow(use, targetId) {
    requirePartner(use, targetId);
    if (pinnedBy(use.run, targetId).length > 0) return;
    use.run.refuse(msg("Manoeuvre.pinsNobody", { name: { creature: targetId } }), GRAPPLE);
  },
  land(strike) {
    const { run, targetId } = strike;
    if (winsCheck(strike)) for (const id of pinnedBy(run, targetId)) endPins(run, id, targetId);
  },
};

function endPins(run: Run, pinnedId: string, pinnerId: string): void {
  for (const each of pinsOn(run, pinnedId).filter(({ by }) => by === pinnerId)) {
    run.end(pinnedId, each, msg("Reason.ended", { name: each.name }), GRAPPLE);
  }
}

/** One roll, which must beat every opponent's. From a pin it leads only back to the grapple. */
function escapeWith(figure: string): Manoeuvre {
  return {
    rule: GRAPPLE,
    allow({ run, userId, name }) {
      if (partnersOf(run, userId).length === 0) run.refuse(msg("Manoeuvre.noGrapple"), GRAPPLE);
      const others = partnersOf(run, userId).length > 1;
      if (others && pinnedBy(run, userId).length > 0) run.refuse(msg("Manoeuvre.whilePinning", { name }), GRAPPLE);
    },
    land({ run, use: { userId } }) {
      const pinners = pinsOn(run, userId).flatMap(({ by }) => by ?? []);
      const opponents = pinners.length > 0 ? pinners : partnersOf(run, userId);
      const own = grappler(run, userId, figure);
      const rolled = rollFor(run, own, "grapple");
      if (opponents.some((id) => oppose(run, "grapple", GRAPPLE, own, grappler(run, id), rolled) === undefined)) return;
      for (const id of opponents) (pinners.length > 0 ? endPins : endHold)(run, userId, id);
    },
  };
}

export const escape = escapeWith("grapple");
export const slipFree = escapeWith("skill.escapeArtist");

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
