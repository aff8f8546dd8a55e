import * as v from "valibot";
import { fixTraits, runningFrom, startLasting } from "../../common/buffs.ts";
import type { Creature, Form } from "../../engine/creature.ts";
import { type CreatureInput, type Feature, makeCreature } from "../../engine/feature.ts";
import { stableId } from "../../engine/ids.ts";
import { list, msg } from "../../engine/message.ts";
import { defineEffect, type PieceOf } from "../../engine/pieces.ts";
import { textSchema, traitListSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { inTrueForm, isGear, isNaturalWeapon } from "../../common/body.ts";

/** What a creature has learned goes with it into each of its bodies. */
function isLearned(feature: Feature): boolean {
  return !isGear(feature) && feature.type !== "weapon" && feature.type !== "ability";
}

function bodyFor({ run, use }: Strike, own: Creature, body: unknown): Form {
  const model = makeCreature(run.rules.catalogue, { ...(body as Partial<CreatureInput>), id: "body", name: "" });
  const { alignment, character, levels } = own.profile;
  const features = [
    ...model.features.map((feature) => ({ ...feature, id: stableId(`form:${feature.id}`) })),
    ...own.features.filter((feature) => isLearned(feature) || feature.id === use.feature?.id),
  ];
  const profile = { ...model.profile, character, levels, ...(alignment !== undefined && { alignment }) };
  return { profile, features, shape: model.profile.type, whole: true, melds: true, keepsWorn: true };
}

function withoutBody({ profile, features }: Creature): Form {
  const abilities = { ...profile.abilities, str: null };
  // An ability may share its weapon's key, and must stay after it: a full attack takes the first.
  const keys = new Set(features.filter(isNaturalWeapon).map(({ key }) => key));
  const kept = features.filter(({ key }) => keys.has(key));
  return { profile: { abilities }, features: kept, shape: profile.type, recognised: true };
}

function formFor(strike: Strike, { body, bodiless }: PieceOf<typeof ownForm>): Form | undefined {
  const own = inTrueForm(strike.run.creature(strike.targetId));
  return body === undefined ? (bodiless ? withoutBody(own) : undefined) : bodyFor(strike, own, body);
}

/** One of the creature's own forms, which lasts until it takes another. With no name, the one that its sheet shows. */
export const ownForm = defineEffect({
  kind: "ownForm",
  order: 40,
  qualities: [],
  fields: {
    name: v.optional(textSchema),
    /** Its `profile` and `features` in that form, where they have a stat block of their own. */
    body: v.optional(v.unknown()),
    /** It has no Strength and no natural armour. */
    bodiless: v.optional(v.boolean()),
    traits: v.optional(traitListSchema, []),
  },
  describe: ({ name, traits }, scope, catalogue) =>
    list([
      name === undefined ? msg("Monster.form.usual") : msg("Monster.form.takes", { name }),
      ...traits.map((trait) => catalogue.traits.describe(trait, scope)),
    ]),
  land(strike, [effect]): void {
    const { run, targetId } = strike;
    const running = runningFrom(strike, undefined);
    const earlier = run.creature(targetId).running.filter(({ key }) => key === running.key);
    for (const each of earlier) run.end(targetId, each, msg("Reason.ended", { name: each.name }));
    if (effect?.name === undefined) {
      if (earlier.length === 0) run.refuse(msg("Monster.form.already"));
      return;
    }
    const [name, form] = [effect.name, formFor(strike, effect)];
    startLasting(strike, { ...running, name, traits: fixTraits(strike, effect.traits), ...(form && { form }) }, name);
  },
});
