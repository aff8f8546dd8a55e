import { SIZE_TABLE } from "../../common/sizes.ts";
import { momentAfter } from "../../engine/duration.ts";
import type { Figures } from "../../engine/figures.ts";
import { EMPTY_SCOPE, type Scope } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { abilityTerm, type Breakdown, modifier, sum, type Term } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import { totalOf } from "../../third/creature/stacking.ts";
import type { GrappleRules } from "../../third/edition.ts";
import { damage } from "../../third/injury/damage.ts";
import { type Manoeuvre, refuseTooLarge } from "../../third/manoeuvres/contest.ts";
import { cannotBeHeld, dealHoldDamage, requirePartner, squeeze, winsCheck } from "../../third/manoeuvres/grab.ts";
import { aimAtPartner, dealUnarmed, endPins, unarmedOf } from "../../third/manoeuvres/grapple.ts";
import { endHold, GRAPPLE, partnersOf, PIN, pinnedBy, pinsOn, startHold } from "../../third/manoeuvres/holds.ts";
import { getsPastGuard, oppose, rollFor, type Side } from "./contest.ts";

const CRAMPED = modifier.make({ to: "attack", value: -4, when: ["kind:weapon"] });

function grappler(run: Run, id: string, figure = "grapple", extra: Term[] = []): Side {
  return { id, bonus: sum([...run.rules.figure(run.figures(id), figure).terms, ...extra]) };
}

export const GRAPPLING: GrappleRules = {
  condition: "grappling",
  traits: [CRAMPED],
  grabSize: -1,
  gullet: {
    open(use, targetId) {
      requirePartner(use, targetId);
      return {};
    },
  },
  check: ({ run, use, targetId }, rule, extra) =>
    oppose(run, "grapple", rule, grappler(run, use.userId, "grapple", extra), grappler(run, targetId)) !== undefined,
};

export function grappleBonus(figures: Figures, _name: string, scope: Scope): Breakdown {
  const terms = [
    { label: msg("Term.baseAttack"), value: figures.baseAttack },
    abilityTerm(figures, "str"),
    { label: msg("Term.size"), value: 4 * SIZE_TABLE[figures.creature.profile.size].step },
  ];
  return totalOf(figures, "grapple", terms, scope);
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
