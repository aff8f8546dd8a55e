import { shrugsOff } from "../../common/immunity.ts";
import { pick } from "../../common/procedure.ts";
import { feetOf, roomFor, shifted, stepAway } from "../../common/pushing.ts";
import { hasQuality, type Quality } from "../../common/qualities.ts";
import { enemiesOf } from "../../common/sides.ts";
import { sideOf } from "../../common/squares.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg, term } from "../../engine/message.ts";
import type { Term } from "../../engine/modifiers.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { provoke } from "../../third/combat/opportunity.ts";
import { armsOf } from "../../third/combat/reach.ts";
import { canFly } from "../../third/injury/hazards.ts";
import { chooseOne, type Manoeuvre, refuseTooLarge } from "../../third/manoeuvres/contest.ts";
import { drop } from "../../third/manoeuvres/items.ts";
import { rushBack } from "../../third/manoeuvres/pushing.ts";
import { allowTrip, allowWeaponTrip, knockProne, wieldTripWeapon } from "../../third/manoeuvres/trip.ts";
import { attempt, provoking } from "./attempt.ts";

const BACKFIRE = -10;
const TRAMPLING_MARGIN = 5;

function chargeTerm({ facts }: Use): Term {
  return { label: msg("Manoeuvre.charging"), value: facts.has("charge") ? 2 : 0 };
}

/** A fall or a shove that lets the user's allies strike, if the user has the feat. */
function exposeWith({ run, use, targetId }: Strike, feat: Quality, sparingUser = false): void {
  if (!hasQuality(run.figures(use.userId), feat)) return;
  provoke(
    run,
    targetId,
    use.name,
    enemiesOf(run, targetId).filter((id) => !sparingUser || id !== use.userId),
  );
}

function cannotFall(strike: Strike): boolean {
  const { run, targetId } = strike;
  const isAloft = (run.place(targetId)?.elevation ?? 0) > 0 && canFly(run.figures(targetId));
  if (!isAloft && run.creature(targetId).profile.type !== "ooze") return shrugsOff(strike, ["prone"], "PF-CMB-4");
  run.note(targetId, msg("Pf1.manoeuvre.noFooting"), { rule: "PF-CMB-4", tone: "failure" });
  return true;
}

/** A trip that rides on a hit, with no fall in return. */
export function topples(strike: Strike, bonus: number): boolean {
  const extra = [{ label: msg("Term.own"), value: bonus }];
  return !cannotFall(strike) && attempt(strike, { kind: "trip", rule: "PF-CMB-4", extra }).succeeded;
}

function landTrip(strike: Strike): void {
  const { run, use, targetId } = strike;
  const { userId, feature } = use;
  if (cannotFall(strike)) return;
  const arm = armsOf(run.figures(userId)).find((each) => each.feature.id === feature?.id);
  const { succeeded, margin } = attempt(strike, { kind: "trip", rule: "PF-CMB-4", arm });
  if (succeeded) {
    exposeWith(strike, "greaterTrip");
    knockProne(run, targetId, "PF-CMB-4");
  }
  if (margin > BACKFIRE) return;
  const options = [
    { id: "fall", label: msg("Manoeuvre.fall") },
    ...(arm ? [{ id: "drop", label: msg("Manoeuvre.dropIt", { item: arm.feature.name }) }] : []),
  ];
  if (chooseOne(run, userId, "dropWeapon", options)?.id === "drop" && arm) drop(run, userId, arm.feature, "PF-CMB-4");
  else knockProne(run, userId, "PF-CMB-4");
}

export const trip: Manoeuvre = { rule: "PF-CMB-4", allow: allowTrip, begin: provoking("improvedTrip"), land: landTrip };

export const tripWithWeapon: Manoeuvre = { ...trip, plan: (use) => void wieldTripWeapon(use), allow: allowWeaponTrip };

function allowRush(use: Use, targetId: string): void {
  refuseTooLarge(use, targetId, "PF-CMB-1");
  use.run.rules.allowMove(use.run, use.userId);
}

export const bullRush: Manoeuvre = {
  rule: "PF-CMB-5",
  allow: allowRush,
  begin: provoking("improvedBullRush"),
  land(strike) {
    const { run, use } = strike;
    if (shrugsOff(strike, ["bullRush"], "PF-CMB-5")) return;
    const { succeeded, margin } = attempt(strike, { kind: "bullRush", rule: "PF-CMB-5", extra: [chargeTerm(use)] });
    if (succeeded) rushBack(strike, margin, hasQuality(run.figures(use.userId), "greaterBullRush"));
  },
};

export const chargingBullRush: Manoeuvre = { ...bullRush, plan: ({ facts }) => void facts.add("charge") };

function standsAside({ run, use, targetId }: Strike): boolean {
  if (hasQuality(run.figures(use.userId), "improvedOverrun") || hasQuality(run.figures(targetId), "immobile"))
    return false;
  const options = ["block", "avoid"].map((id) => ({ id, label: term("Pf1.overrun", id) }));
  return pick(run, targetId, msg("Pf1.overrun.ask", { name: { creature: use.userId } }), options)?.id === "avoid";
}

/** To the first space beyond the target, if nothing is in the way. */
function passThrough(strike: Strike): void {
  const { run, use, targetId } = strike;
  const [own, other] = [run.place(use.userId), run.place(targetId)];
  run.note(use.userId, msg("Pf1.overrun.passes", { name: { creature: targetId } }), { rule: "PF-CMB-6" });
  if (!own || !other) return;
  const step = stepAway(own, other);
  const squares = Math.round((sideOf(own) + sideOf(other)) / SQUARE);
  if (roomFor(strike, own, step, feetOf(step, squares)) === squares)
    run.moveTo(use.userId, shifted(own, step, squares));
}

export const overrun: Manoeuvre = {
  rule: "PF-CMB-6",
  allow: allowRush,
  begin: provoking("improvedOverrun"),
  land(strike) {
    if (standsAside(strike)) {
      passThrough(strike);
      return;
    }
    const { succeeded, margin } = attempt(strike, { kind: "overrun", rule: "PF-CMB-6" });
    if (!succeeded) return;
    if (margin >= TRAMPLING_MARGIN && !cannotFall(strike)) {
      knockProne(strike.run, strike.targetId, "PF-CMB-6");
      exposeWith(strike, "greaterOverrun");
    }
    passThrough(strike);
  },
};
