import * as v from "valibot";
import type { Creature, Form } from "../../engine/creature.ts";
import { stableId } from "../../engine/ids.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { durationSchema, traitListSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { inTrueForm } from "../../common/body.ts";
import { describeLasting, startLasting } from "../../common/buffs.ts";
import { chooseShape, describeShapes, requireShape, SHAPE_FIELDS } from "../../common/classes/shapes.ts";
import { lastingFrom } from "../lasting/effects.ts";
import { endWhere } from "../lasting/running.ts";

/** The user keeps its type, mind, Hit Points and features. */
function formOf(own: Creature, model: Creature): Form {
  const {
    size,
    reach,
    speeds,
    traits,
    abilities: { str, dex, con },
  } = model.profile;
  return {
    profile: { size, reach, speeds, traits, abilities: { ...own.profile.abilities, str, dex, con } },
    features: model.features.map((feature) => ({ ...feature, id: stableId(`form:${feature.id}`) })),
    shape: model.profile.type,
    melds: true,
  };
}

/** The user takes the body of a creature that the world holds. */
export const wildShape = defineEffect({
  kind: "wildShape",
  order: 40,
  qualities: [],
  fields: { ...SHAPE_FIELDS, traits: v.optional(traitListSchema, []), duration: v.optional(durationSchema) },
  describe: (effect, scope) => describeLasting(describeShapes(effect), effect.duration, scope),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    for (const effect of effects) {
      const model = chooseShape(use, effect);
      if (!model) continue;
      endWhere(run, targetId, ({ form }) => form !== undefined && !form.whole);
      const form = formOf(inTrueForm(run.creature(targetId)), model);
      const name = msg("Fifth.Describe.shape", { name: model.name });
      const running = lastingFrom(strike, { duration: effect.duration }, undefined, effect.traits);
      startLasting(strike, { ...running, name, form }, name, "24-MAGIC-1");
    }
  },
});

export function allowWildShape(use: Use): void {
  for (const effect of use.action.effects.filter(wildShape.is)) requireShape(use, effect);
}
