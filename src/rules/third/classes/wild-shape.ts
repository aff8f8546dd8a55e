import * as v from "valibot";
import { isFollowUp } from "../../engine/action.ts";
import { byAbility, type Creature, type Form } from "../../engine/creature.ts";
import { formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect, type PieceOf } from "../../engine/pieces.ts";
import { durationSchema, traitListSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { describeLasting, runningFrom, startLasting } from "../../common/buffs.ts";
import { fixed } from "../../common/classes/fixed.ts";
import { chooseShape, describeShapes, requireShape, SHAPE_FIELDS } from "../../common/classes/shapes.ts";
import { inTrueForm } from "../../common/body.ts";
import { hasQuality, quality } from "../../common/qualities.ts";
import { naturalScore } from "../creature/scores.ts";
import { restoreHp } from "../injury/hit-points.ts";
import { formFrom } from "../magic/polymorph.ts";
import type { Feature } from "../../engine/feature.ts";

/** The user takes the body of a creature that the world holds. */
export const wildShape = defineEffect({
  kind: "wildShape",
  order: 40,
  qualities: [],
  fields: {
    ...SHAPE_FIELDS,
    /** The user keeps its own scores and natural armour, and gains the form's senses. */
    ownScores: v.optional(v.boolean(), false),
    heals: v.optional(v.boolean(), false),
    traits: v.optional(traitListSchema, []),
    duration: v.optional(durationSchema),
  },
  describe(effect, scope) {
    const { maxHitDice, duration } = effect;
    const what = describeShapes(effect);
    const capped =
      maxHitDice === undefined ? what : msg("Lasting.form.capped", { what, count: formulaPhrase(maxHitDice, scope) });
    return describeLasting(capped, duration, scope);
  },
  land(strike, effects): void {
    for (const effect of effects) {
      const model = chooseShape(strike.use, effect);
      if (model) assume(strike, effect, model);
    }
  },
});

/** A bonus on the model's attack comes from its feats. A penalty, as for a secondary attack, comes with the body. */
function withoutTraining(feature: Feature): Feature {
  const actions = feature.actions.map(({ attack, ...action }) => ({
    ...action,
    ...(attack && { attack: { ...attack, bonus: Math.min(0, attack.bonus) } }),
  }));
  return { ...feature, actions };
}

function formFor(own: Creature, model: Creature, ownScores: boolean): Form {
  const body = formFrom(model);
  const form = { ...body, features: body.features.map(withoutTraining), melds: true };
  if (!ownScores) return form;
  const senses = [model.profile, ...model.features]
    .flatMap(({ traits }) => traits)
    .filter(({ kind }) => kind === "sense");
  const abilities = byAbility((ability) => naturalScore(own, ability));
  return { ...form, profile: { ...form.profile, abilities, traits: senses } };
}

function assume(strike: Strike, effect: PieceOf<typeof wildShape>, model: Creature): void {
  const { run, targetId } = strike;
  const given = fixed(run.rules.catalogue, "traits", effect.traits, strikeScope(strike));
  const traits = [...given, quality.make({ id: "wildShaped" })];
  for (const earlier of run.creature(targetId).running.filter(({ form }) => form && !form.whole))
    run.end(targetId, earlier);
  const form = formFor(inTrueForm(run.creature(targetId)), model, effect.ownScores);
  const name = msg("Lasting.form.name", { form: model.name });
  const running = { ...runningFrom(strike, effect.duration), name, conditions: ["polymorphed"], form, traits };
  startLasting(strike, running, name, "35-POLY-1");
  const { hp, level } = run.figures(targetId);
  const count = effect.heals ? restoreHp(run, targetId, level) : 0;
  const message = msg("Reason.healed", { count, from: hp.value, to: hp.value + count });
  if (count > 0) run.note(targetId, message, { secret: { of: targetId } });
}

export function allowWildShape(use: Use): void {
  for (const effect of use.action.effects.filter(wildShape.is)) requireShape(use, effect);
}

/** A spell that is already running needs no more words or gestures. */
export function allowSpellInShape({ run, userId, action, name }: Use): void {
  if (action.nature !== "spell" || isFollowUp(action)) return;
  if (!action.components.some((each) => each === "verbal" || each === "somatic")) return;
  const user = run.figures(userId);
  if (hasQuality(user, "wildShaped") && !hasQuality(user, "naturalSpell"))
    run.refuse(msg("Classes.noSpellInShape", { name }));
}
