import * as v from "valibot";
import { inTrueForm } from "../../common/body.ts";
import { runningFrom, startLasting } from "../../common/buffs.ts";
import { chooseShape, describeShapes, requireShape, SHAPE_FIELDS } from "../../common/classes/shapes.ts";
import type { Action } from "../../engine/action.ts";
import { byAbility, type Creature, type Form } from "../../engine/creature.ts";
import type { Feature } from "../../engine/feature.ts";
import { msg } from "../../engine/message.ts";
import { modifier } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Use } from "../../engine/use.ts";
import { isNaturalArmor } from "../creature/form.ts";
import { naturalScore } from "../creature/scores.ts";
import { formFrom } from "../magic/polymorph.ts";

const DISGUISE = modifier.make({ to: "skill.disguise", value: 10 });

function needsOwnBody({ nature, descriptors, routine, range }: Action): boolean {
  const isAttack = nature === "ex" && (range.type !== "personal" || descriptors.length > 0);
  return isAttack || routine.length > 0 || descriptors.includes("breath") || descriptors.includes("gaze");
}

/** Its breath, gaze and extraordinary attacks stay on its sheet, and do nothing. */
function stilled({ features }: Creature): Feature[] {
  return features
    .filter(({ type, actions }) => type === "ability" && actions.some(needsOwnBody))
    .map((feature) => ({ ...feature, active: false, actions: [] }));
}

function shapeFor(own: Creature, model: Creature, ownScores: boolean): Form {
  const body = formFrom(model);
  const armour = (ownScores ? own.profile : body.profile).traits?.filter(isNaturalArmor) ?? [];
  const abilities = byAbility((ability) => naturalScore(ownScores ? own : model, ability));
  const profile = { ...body.profile, abilities, traits: armour, ...(ownScores && { speeds: model.profile.speeds }) };
  const melds = !["humanoid", "giant", "monstrousHumanoid", "fey"].includes(body.shape);
  return { ...body, profile, features: [...body.features, ...stilled(own)], melds };
}

/** A monster's alternate form or, with `ownScores`, its change of shape. The form is a creature that the world holds. */
export const changeShape = defineEffect({
  kind: "changeShape",
  order: 40,
  qualities: [],
  fields: { ...SHAPE_FIELDS, ownScores: v.optional(v.boolean(), false) },
  describe: describeShapes,
  land(strike, [effect]): void {
    const { run, use, targetId } = strike;
    const model = effect && chooseShape(use, effect);
    if (!model) return;
    for (const each of run.creature(targetId).running) if (each.form && !each.form.whole) run.end(targetId, each);
    const form = shapeFor(inTrueForm(run.creature(targetId)), model, effect.ownScores);
    const name = msg("Lasting.form.name", { form: model.name });
    const running = { ...runningFrom(strike, undefined), name, conditions: ["polymorphed"], form, traits: [DISGUISE] };
    startLasting(strike, running, name, "35-POLY-1");
  },
});

export function allowChangeOfShape(use: Use): void {
  for (const effect of use.action.effects) if (changeShape.is(effect)) requireShape(use, effect);
}
