import * as v from "valibot";
import type { Ability } from "../../engine/creature.ts";
import { evaluate } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { immuneTo, shrugsOff } from "../../common/immunity.ts";
import { usableAttacks } from "../../third/combat/nested-attack.ts";
import { hasQuality } from "../../common/qualities.ts";
import { armsInReach, armsOf } from "../../third/combat/reach.ts";
import { totalOf } from "../../third/creature/stacking.ts";
import {
  canGoOn,
  chooseOne,
  isTooLarge,
  type Manoeuvre,
  oppose,
  provokeTarget,
  refuseTooLarge,
  type Side,
  sizeOf,
  sizeTerm,
} from "../../third/manoeuvres/contest.ts";
import { drop } from "../../third/manoeuvres/items.ts";

const RULE = "35-CBT-TRIP";

/** An ability check with the size modifier of trips and bull rushes, and the modifiers to `figure`. */
export function braced(run: Run, id: string, ability: Ability, figure: string): Side {
  const figures = run.figures(id);
  const base = [...run.rules.figure(figures, `check.${ability}`).terms, sizeTerm(sizeOf(run, id))];
  return { id, bonus: totalOf(figures, figure, base) };
}

export function knockProne(run: Run, creatureId: string, rule: string): void {
  if (run.figures(creatureId).conditions.has("prone")) return;
  const what = term("Condition", "prone");
  run.start(creatureId, { key: "prone", name: what, conditions: ["prone"] });
  run.note(creatureId, msg("Reason.gains", { what }), { rule });
}

function topples(run: Run, attackerId: string, targetId: string, extra = 0): boolean {
  const { str, dex } = run.figures(targetId).modifiers;
  const { terms } = braced(run, attackerId, "str", "trip").bonus;
  const own = { id: attackerId, bonus: sum([...terms, { label: msg("Term.own"), value: extra }]) };
  return oppose(run, "trip", RULE, own, braced(run, targetId, dex > str ? "dex" : "str", "stability")) !== undefined;
}

function counterTrip({ run, use, targetId }: Strike): void {
  const { userId, feature } = use;
  const user = run.figures(userId);
  const standsFirm = isTooLarge(run, targetId, userId) || user.conditions.has("prone") || immuneTo(user, ["prone"]);
  if (standsFirm || !canGoOn({ run, userId: targetId })) return;
  run.note(targetId, msg("Manoeuvre.counterTrip"), { rule: RULE });
  if (!topples(run, targetId, userId)) return;
  if (feature?.type === "weapon") {
    const options = [
      { id: "fall", label: msg("Manoeuvre.fall") },
      { id: "drop", label: msg("Manoeuvre.dropIt", { item: feature.name }) },
    ];
    if (chooseOne(run, userId, "dropWeapon", options)?.id === "drop") {
      drop(run, userId, feature, RULE);
      return;
    }
  }
  knockProne(run, userId, RULE);
}

/** Improved Trip's free attack. */
function offerAttacks({ run, use: { userId }, targetId }: Strike): void {
  if (!hasQuality(run.figures(userId), "improvedTrip")) return;
  for (const { intent, use } of usableAttacks(run, userId, targetId, armsInReach(run, userId, targetId))) {
    run.offers.push({ to: userId, label: msg("Manoeuvre.freeAttack", { name: use.name }), intent });
  }
}

function allowTrip(use: Use, targetId: string): void {
  refuseTooLarge(use, targetId, RULE);
  if (!use.run.figures(targetId).conditions.has("prone")) return;
  use.run.refuse(msg("Manoeuvre.alreadyProne", { name: { creature: targetId } }), RULE);
}

function landTrip(strike: Strike): void {
  if (shrugsOff(strike, ["prone"], RULE)) return;
  if (!topples(strike.run, strike.use.userId, strike.targetId)) {
    counterTrip(strike);
    return;
  }
  knockProne(strike.run, strike.targetId, RULE);
  offerAttacks(strike);
}

export const trip: Manoeuvre = {
  rule: RULE,
  allow: allowTrip,
  begin(use, targetId) {
    provokeTarget(use, targetId, "improvedTrip");
    return canGoOn(use);
  },
  land: landTrip,
};

/** The touch attack is the weapon's, with its reach and its bonuses. */
export const tripWithWeapon: Manoeuvre = {
  rule: RULE,
  plan(use) {
    const arm = armsOf(use.run.figures(use.userId)).find(({ feature }) => feature.tags.includes("trip"));
    if (!arm?.action.attack) return;
    use.feature = arm.feature;
    use.facts.add(`feature:${arm.feature.key}`);
    use.action = { ...use.action, range: arm.action.range, attack: { ...arm.action.attack, touch: true } };
  },
  allow(use, targetId) {
    if (use.feature?.type !== "weapon") use.run.refuse(msg("Manoeuvre.noTripWeapon"), RULE);
    allowTrip(use, targetId);
  },
  land: landTrip,
};

/** On a hit, a trip with no touch attack, no attack of opportunity and no counter. */
export const tripOnHit = defineEffect({
  kind: "trip",
  order: 70,
  qualities: ["harmful"],
  /** Added to what Strength and size give. */
  fields: { bonus: v.optional(formulaSchema, 0) },
  describe: () => msg("Manoeuvre.describeTrip"),
  land(strike, [effect]) {
    const { run, use, targetId } = strike;
    const { conditions } = run.figures(targetId);
    if (["prone", "helpless", "dead"].some((id) => conditions.has(id)) || shrugsOff(strike, ["prone"], RULE)) return;
    if (isTooLarge(run, use.userId, targetId)) {
      run.note(targetId, msg("Manoeuvre.tooLarge", { name: { creature: targetId } }), {
        rule: RULE,
        tone: "aside",
      });
      return;
    }
    if (topples(run, use.userId, targetId, evaluate(effect?.bonus ?? 0, strikeScope(strike))))
      knockProne(run, targetId, RULE);
  },
});
