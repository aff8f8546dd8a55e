import * as v from "valibot";
import { shrugsOff } from "../../common/immunity.ts";
import { evaluate } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { strikeScope, type Use } from "../../engine/use.ts";
import { type Arm, armsOf } from "../combat/reach.ts";
import { editionOf } from "../edition.ts";
import { isTooLarge, refuseTooLarge } from "./contest.ts";

export const TRIP = "35-CBT-TRIP";

export function knockProne(run: Run, creatureId: string, rule: string): void {
  if (run.figures(creatureId).conditions.has("prone")) return;
  const what = term("Condition", "prone");
  run.start(creatureId, { key: "prone", name: what, conditions: ["prone"] });
  run.note(creatureId, msg("Reason.gains", { what }), { rule });
}

export function allowTrip(use: Use, targetId: string): void {
  refuseTooLarge(use, targetId, TRIP);
  if (!use.run.figures(targetId).conditions.has("prone")) return;
  use.run.refuse(msg("Manoeuvre.alreadyProne", { name: { creature: targetId } }), TRIP);
}

/** Makes the use an attack with the tripping weapon in hand, if there is one. */
export function wieldTripWeapon(use: Use): Arm | undefined {
  const arm = armsOf(use.run.figures(use.userId)).find(({ feature }) => feature.tags.includes("trip"));
  if (!arm) return undefined;
  use.feature = arm.feature;
  use.facts.add(`feature:${arm.feature.key}`);
  use.action = { ...use.action, range: arm.action.range };
  return arm;
}

export function allowWeaponTrip(use: Use, targetId: string): void {
  if (use.feature?.type !== "weapon") use.run.refuse(msg("Manoeuvre.noTripWeapon"), TRIP);
  allowTrip(use, targetId);
}

/** On a hit, a trip with no touch attack, no attack of opportunity and no counter. */
export const tripOnHit = defineEffect({
  kind: "trip",
  order: 70,
  qualities: ["harmful"],
  /** Added to the usual roll. */
  fields: { bonus: v.optional(formulaSchema, 0) },
  describe: () => msg("Manoeuvre.describeTrip"),
  land(strike, [effect]) {
    const { run, use, targetId } = strike;
    const { conditions } = run.figures(targetId);
    if (["prone", "helpless", "dead"].some((id) => conditions.has(id)) || shrugsOff(strike, ["prone"], TRIP)) return;
    if (isTooLarge(run, use.userId, targetId)) {
      run.note(targetId, msg("Manoeuvre.tooLarge", { name: { creature: targetId } }), {
        rule: TRIP,
        tone: "aside",
      });
      return;
    }
    if (editionOf(run.rules).topples(strike, evaluate(effect?.bonus ?? 0, strikeScope(strike))))
      knockProne(run, targetId, TRIP);
  },
});
