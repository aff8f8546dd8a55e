import * as v from "valibot";
import { inTrueForm, isGear, isNaturalWeapon, withoutLostRoutines } from "../../common/body.ts";
import { describeLasting, startLasting } from "../../common/buffs.ts";
import type { Creature } from "../../engine/creature.ts";
import { parseFeature, parseProfile } from "../../engine/feature.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { durationSchema, textSchema } from "../../engine/schema.ts";
import { lastingFrom } from "../lasting/effects.ts";
import { isAwake } from "./suppression.ts";

/** 24-MAGIC-1: the creature in the body that it has now. Nothing stored is touched. */
export function shaped(creature: Creature): Creature {
  const form = creature.running.findLast((running) => running.form && isAwake(creature, running))?.form;
  if (!form && !creature.trueForm) return creature;
  const own = inTrueForm(creature);
  if (!form) return own;
  const kept = own.features
    .filter((feature) => (form.whole ? isGear(feature) || feature.type === "class" : !isNaturalWeapon(feature)))
    .filter((feature) => !form.features.some(({ id }) => id === feature.id))
    .map((feature) => (form.melds && isGear(feature) ? { ...feature, active: false } : feature));
  const { character, levels, hitDice, hitPoints } = own.profile;
  const traits = [...(form.whole ? [] : own.profile.traits), ...(form.profile.traits ?? [])];
  const profile = { ...own.profile, ...form.profile, character, levels, hitDice, hitPoints, traits };
  const trueForm = { profile: own.profile, features: own.features };
  return { ...own, profile, features: withoutLostRoutines([...kept, ...form.features]), trueForm };
}

/** What the profile leaves out stays the creature's own, and so do its Hit Points. */
export const shapeShift = defineEffect({
  kind: "shapeShift",
  order: 40,
  qualities: [],
  fields: {
    name: textSchema,
    profile: v.record(v.string(), v.unknown()),
    features: v.optional(v.array(v.unknown()), []),
    duration: v.optional(durationSchema),
  },
  describe: ({ name, duration }, scope) => describeLasting(msg("Fifth.Describe.shape", { name }), duration, scope),
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const { name, profile: given, features, duration } of effects) {
      const own = inTrueForm(run.creature(targetId)).profile;
      const abilities = { ...own.abilities, ...(given.abilities as object | undefined) };
      const whole = parseProfile(run.rules.catalogue, { ...given, abilities });
      const profile = Object.fromEntries(Object.entries(whole).filter(([field]) => field in given));
      const parsed = features.map((feature) => parseFeature(run.rules.catalogue, feature));
      const form = {
        profile,
        features: parsed,
        shape: profile.type === undefined ? own.type : whole.type,
        melds: true,
      };
      const what = msg("Fifth.Describe.shape", { name });
      startLasting(strike, { ...lastingFrom(strike, { duration }), form }, what, "24-MAGIC-1");
    }
  },
});
