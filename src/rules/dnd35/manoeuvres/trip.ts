import { immuneTo, shrugsOff } from "../../common/immunity.ts";
import { hasQuality } from "../../common/qualities.ts";
import type { Ability } from "../../engine/creature.ts";
import { msg } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import type { Strike } from "../../engine/use.ts";
import { usableAttacks } from "../../third/combat/nested-attack.ts";
import { armsInReach } from "../../third/combat/reach.ts";
import { totalOf } from "../../third/creature/stacking.ts";
import {
  canGoOn,
  chooseOne,
  isTooLarge,
  type Manoeuvre,
  provokeTarget,
  sizeOf,
} from "../../third/manoeuvres/contest.ts";
import { drop } from "../../third/manoeuvres/items.ts";
import { allowTrip, allowWeaponTrip, knockProne, TRIP, wieldTripWeapon } from "../../third/manoeuvres/trip.ts";
import { oppose, type Side, sizeTerm } from "./contest.ts";

/** An ability check with the size modifier of trips and bull rushes, and the modifiers to `figure`. */
export function braced(run: Run, id: string, ability: Ability, figure: string): Side {
  const figures = run.figures(id);
  const base = [...run.rules.figure(figures, `check.${ability}`).terms, sizeTerm(sizeOf(run, id))];
  return { id, bonus: totalOf(figures, figure, base) };
}

export function topples(run: Run, attackerId: string, targetId: string, extra = 0): boolean {
  const { str, dex } = run.figures(targetId).modifiers;
  const { terms } = braced(run, attackerId, "str", "trip").bonus;
  const own = { id: attackerId, bonus: sum([...terms, { label: msg("Term.own"), value: extra }]) };
  return oppose(run, "trip", TRIP, own, braced(run, targetId, dex > str ? "dex" : "str", "stability")) !== undefined;
}

function counterTrip({ run, use, targetId }: Strike): void {
  const { userId, feature } = use;
  const user = run.figures(userId);
  const standsFirm = isTooLarge(run, targetId, userId) || user.conditions.has("prone") || immuneTo(user, ["prone"]);
  if (standsFirm || !canGoOn({ run, userId: targetId })) return;
  run.note(targetId, msg("Manoeuvre.counterTrip"), { rule: TRIP });
  if (!topples(run, targetId, userId)) return;
  if (feature?.type === "weapon") {
    const options = [
      { id: "fall", label: msg("Manoeuvre.fall") },
      { id: "drop", label: msg("Manoeuvre.dropIt", { item: feature.name }) },
    ];
    if (chooseOne(run, userId, "dropWeapon", options)?.id === "drop") {
      drop(run, userId, feature, TRIP);
      return;
    }
  }
  knockProne(run, userId, TRIP);
}

/** Improved Trip's free attack. */
function offerAttacks({ run, use: { userId }, targetId }: Strike): void {
  if (!hasQuality(run.figures(userId), "improvedTrip")) return;
  for (const { intent, use } of usableAttacks(run, userId, targetId, armsInReach(run, userId, targetId))) {
    run.offers.push({ to: userId, label: msg("Manoeuvre.freeAttack", { name: use.name }), intent });
  }
}

function landTrip(strike: Strike): void {
  if (shrugsOff(strike, ["prone"], TRIP)) return;
  if (!topples(strike.run, strike.use.userId, strike.targetId)) {
    counterTrip(strike);
    return;
  }
  knockProne(strike.run, strike.targetId, TRIP);
  offerAttacks(strike);
}

export const trip: Manoeuvre = {
  rule: TRIP,
  allow: allowTrip,
  begin(use, targetId) {
    provokeTarget(use, targetId, "improvedTrip");
    return canGoOn(use);
  },
  land: landTrip,
};

/** The touch attack is the weapon's, with its reach and its bonuses. */
export const tripWithWeapon: Manoeuvre = {
  rule: TRIP,
  plan(use) {
    const arm = wieldTripWeapon(use);
    if (arm?.action.attack) use.action = { ...use.action, attack: { ...arm.action.attack, touch: true } };
  },
  allow: allowWeaponTrip,
  land: landTrip,
};
