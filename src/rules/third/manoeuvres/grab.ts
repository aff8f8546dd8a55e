import * as v from "valibot";
import { shrugsOff } from "../../common/immunity.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { SIZES } from "../../engine/creature.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { list, msg, type Phrase, term } from "../../engine/message.ts";
import type { Term } from "../../engine/modifiers.ts";
import { defineEffect, type Effect } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { choiceSchema, effectListSchema } from "../../engine/schema.ts";
import { planUse, type Strike, type Use } from "../../engine/use.ts";
import { type Arm, armsOf } from "../combat/reach.ts";
import { editionOf } from "../edition.ts";
import { damage } from "../injury/damage.ts";
import { sizeOf } from "./contest.ts";
import { GRAPPLE, holdOn, partnersOf, startHold } from "./holds.ts";

export function winsCheck(strike: Strike, rule = GRAPPLE, extra: Term[] = []): boolean {
  return editionOf(strike.run.rules).grapple.check(strike, rule, extra);
}

export type Origin = Pick<IntentOf<"use">, "feature" | "action" | "improvised">;

/** Lands effects as another of the user's actions would, with no attack roll. */
export function landAs({ run, use, targetId }: Strike, origin: Origin, effects: readonly Effect[]): void {
  const other = planUse(run, { kind: "use", by: use.userId, on: [targetId], ...origin, unrestricted: true });
  landEffects({ run, use: other, targetId, facts: new Set() }, effects);
}

function holdingArm({ run, use, targetId }: Strike): Arm | undefined {
  const memo = holdOn(run, use.userId, targetId)?.memo;
  return armsOf(run.figures(use.userId)).find(
    ({ feature, action }) => feature.id === memo?.feature && action.id === memo.action,
  );
}

function dealDamageOf(strike: Strike, { feature, action }: Arm): void {
  landAs(strike, { feature: feature.id, action: action.id }, action.effects.filter(damage.is));
}

/** 35-CBT-CONSTRICT. */
export function squeeze(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  for (const feature of run.figures(use.userId).creature.features.filter(({ active }) => active)) {
    for (const action of feature.actions) {
      const coils = action.effects.find(constrict.is);
      if (!coils) continue;
      run.note(targetId, msg("Manoeuvre.constricted"), { rule: "35-CBT-CONSTRICT" });
      const arm =
        holdingArm(strike) ?? armsOf(run.figures(use.userId)).find((each) => each.action.effects.some(improvedGrab.is));
      if (coils.effects.length === 0 && arm) dealDamageOf(strike, arm);
      else landAs(strike, { feature: feature.id, action: action.id }, coils.effects);
      return true;
    }
  }
  return false;
}

/** 35-CBT-GRAB: what a won check deals in later rounds, for the attack that made the hold and for constriction. */
export function dealHoldDamage(strike: Strike): boolean {
  const arm = holdingArm(strike);
  if (arm) dealDamageOf(strike, arm);
  return squeeze(strike) || arm !== undefined;
}

export function cannotBeHeld(strike: Strike): boolean {
  return shrugsOff(strike, ["grappling"], GRAPPLE);
}

export function refusePinned({ run, userId, name }: Use): void {
  if (run.figures(userId).conditions.has("pinned")) run.refuse(msg("Manoeuvre.whilePinned", { name }), GRAPPLE);
}

export function requirePartner(use: Use, targetId: string): void {
  refusePinned(use);
  if (partnersOf(use.run, use.userId).includes(targetId)) return;
  use.run.refuse(msg("Manoeuvre.notGrappling", { name: { creature: targetId } }), GRAPPLE);
}

/** 35-CBT-GRAB. On a hit, a grapple check with no touch attack and no attack of opportunity. */
export const improvedGrab = defineEffect({
  kind: "grab",
  order: 70,
  qualities: ["harmful"],
  fields: {
    /** Left out, the game's own limit holds. */
    largest: v.optional(choiceSchema("Size", SIZES)),
    /** It latches on with no check. */
    certain: v.optional(v.boolean()),
  },
  describe({ largest, certain }): Phrase {
    const what = largest
      ? msg("Manoeuvre.describeGrabUpTo", { size: term("Size", largest) })
      : msg("Manoeuvre.describeGrab");
    return certain ? msg("Monster.withNoCheck", { what }) : what;
  },
  land(strike, [effect]): void {
    const { run, use, targetId } = strike;
    const rule = "35-CBT-GRAB";
    const { conditions } = run.figures(targetId);
    if (holdOn(run, use.userId, targetId) || conditions.has("dead") || conditions.has("helpless")) return;
    const largest = effect?.largest
      ? SIZE_TABLE[effect.largest].step
      : sizeOf(run, use.userId) + editionOf(run.rules).grapple.grabSize;
    if (sizeOf(run, targetId) > largest) {
      run.note(targetId, msg("Manoeuvre.tooLargeToGrab"), { rule, tone: "aside" });
      return;
    }
    if (cannotBeHeld(strike) || !(effect?.certain === true || winsCheck(strike, rule))) return;
    startHold(run, use.userId, targetId, { feature: use.feature?.id ?? "", action: use.action.id });
    squeeze(strike);
  },
});

/** Its effects follow every grapple check that its owner wins. Used as an action, it makes one. */
export const constrict = defineEffect({
  kind: "constrict",
  order: 70,
  qualities: ["harmful", "grapple"],
  /** With none, it deals the damage of the attack that grabs. */
  fields: { effects: v.optional(effectListSchema, []) },
  describe: ({ effects }, scope, catalogue): Phrase =>
    msg("Manoeuvre.describeConstrict", {
      effects:
        effects.length > 0
          ? list(effects.map((each) => catalogue.effects.describe(each, scope)))
          : msg("Manoeuvre.grabDamage"),
    }),
  land(strike): void {
    requirePartner(strike.use, strike.targetId);
    if (winsCheck(strike, "35-CBT-CONSTRICT")) dealHoldDamage(strike);
  },
});
