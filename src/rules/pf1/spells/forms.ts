import * as v from "valibot";
import { inTrueForm, isNaturalWeapon } from "../../common/body.ts";
import { describeLasting, runningFrom, startLasting } from "../../common/buffs.ts";
import { chooseShape, describeShapes, requireShape, SHAPE_FIELDS } from "../../common/classes/shapes.ts";
import { DAMAGE_TYPES, ENERGY_TYPES } from "../../common/damage-types.ts";
import { grantedSpeed } from "../../common/granted-speed.ts";
import { immunity, shrugsOff } from "../../common/immunity.ts";
import { quality } from "../../common/qualities.ts";
import { sense } from "../../common/senses.ts";
import type { Action } from "../../engine/action.ts";
import { byAbility, type Creature, type Form } from "../../engine/creature.ts";
import type { Feature } from "../../engine/feature.ts";
import { stableId } from "../../engine/ids.ts";
import { list, msg, type Phrase, term } from "../../engine/message.ts";
import { defineEffect, type Effect, type PieceOf, type Trait } from "../../engine/pieces.ts";
import { countSchema, durationSchema, termSchema, traitListSchema } from "../../engine/schema.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { energyResistance, vulnerability } from "../../third/injury/energy.ts";
import { naturalScore } from "../../third/creature/scores.ts";

type Shape = PieceOf<typeof assumeForm>;

function speedsOf({ profile }: Creature, { upTo }: Shape): Record<string, number> {
  const limits = new Map<string, number>(
    upTo.filter(grantedSpeed.is).map(({ mode, feet }) => [mode, feet ?? Infinity]),
  );
  const capped = Object.entries(profile.speeds).map(
    ([mode, feet]) => [mode, mode === "land" ? feet : Math.min(feet, limits.get(mode) ?? 0)] as const,
  );
  return Object.fromEntries(capped.filter(([, feet]) => feet > 0));
}

/** What the spell lets one of the model's traits become. */
function borrowed(trait: Trait, { upTo, gains, resistance }: Shape): Trait[] {
  if (sense.is(trait)) {
    const limit = upTo.filter(sense.is).find((each) => each.sense === trait.sense);
    if (!limit) return [];
    return [limit.feet === undefined ? trait : { ...trait, ...{ feet: Math.min(limit.feet, trait.feet ?? Infinity) } }];
  }
  if (vulnerability.is(trait) && !DAMAGE_TYPES.includes(trait.type)) return [];
  if (gains.includes(quality.is(trait) ? trait.id : trait.kind)) return [trait];
  const resisted = immunity.is(trait) ? trait.to : energyResistance.is(trait) ? [trait.type] : [];
  const types = resistance === undefined ? [] : resisted.filter((type) => ENERGY_TYPES.includes(type));
  return types.map((type) => energyResistance.make({ type, amount: resistance ?? 0 }));
}

/** The subject strikes with its own base attack, and every save is against the spell's DC. */
function ownAction(
  { attack, save, effects, ...action }: Action,
  keeps: (effect: Effect) => boolean,
  dc: number,
): Action {
  return {
    ...action,
    ...(attack && { attack: { ...attack, total: undefined } }),
    ...(save && { save: { ...save, dc } }),
    effects: effects.filter(keeps).map((effect) => ("dc" in effect ? { ...effect, dc } : effect)),
  };
}

/** Natural weapons, the abilities that the spell names, and the full attacks that are made of them. */
function featuresOf({ features }: Creature, { gains }: Shape, dc: number): Feature[] {
  const taken = features.filter((feature) => isNaturalWeapon(feature) || gains.includes(feature.key));
  const isMadeOfThem = ({ routine }: Action): boolean =>
    routine.length > 0 && routine.every((entry) => taken.some(({ key }) => key === entry.feature));
  const routines = features
    .filter((feature) => !taken.includes(feature) && feature.actions.some(isMadeOfThem))
    .map((feature) => ({ ...feature, actions: feature.actions.filter(isMadeOfThem) }));
  return [...taken, ...routines].map((feature) => {
    const keeps = ({ kind }: Effect): boolean => !isNaturalWeapon(feature) || kind === "damage" || gains.includes(kind);
    const actions = feature.actions.map((action) => ownAction(action, keeps, dc));
    return { ...feature, id: stableId(`form:${feature.id}`), actions };
  });
}

function formOf({ run, use, targetId }: Strike, model: Creature, shape: Shape): Form {
  const { type, size, reach } = model.profile;
  const own = inTrueForm(run.creature(targetId));
  const features = featuresOf(model, shape, use.variables.dc ?? 0);
  const others = model.features.filter(({ type: sort, key }) => sort === "ability" && !shape.gains.includes(key));
  const traits = [model.profile, ...others].flatMap((each) => each.traits).flatMap((trait) => borrowed(trait, shape));
  const abilities = byAbility((ability) => naturalScore(own, ability));
  const profile = { size, reach, abilities, speeds: speedsOf(model, shape), traits };
  return { profile, features, shape: type, melds: type !== "humanoid", keepsWorn: true };
}

/** The target takes the body of a creature that the world holds. It keeps its scores, and gains only what is listed. */
export const assumeForm = defineEffect({
  kind: "assumeForm",
  order: 40,
  qualities: [],
  fields: {
    ...SHAPE_FIELDS,
    /** The speeds and senses that it gains if the form has them, each at its best. */
    upTo: v.optional(traitListSchema, []),
    /** Each is a kind of effect or trait, a quality, or the key of a feature. */
    gains: v.optional(v.array(termSchema("Spells.Gain", [])), []),
    /** Its resistance to each energy that the form resists or is immune to. */
    resistance: v.optional(countSchema),
    /** What it gains whatever the form. */
    traits: v.optional(traitListSchema, []),
    duration: v.optional(durationSchema),
  },
  describe(shape, scope, catalogue) {
    const describe = (traits: readonly Trait[]): Phrase[] =>
      traits.map((trait) => catalogue.traits.describe(trait, scope));
    const gains = list([
      ...describe(shape.upTo),
      ...shape.gains.map((id) => term("Spells.Gain", id)),
      ...(shape.resistance === undefined ? [] : [msg("Spells.formResistance", { amount: shape.resistance })]),
    ]);
    const what = msg("Spells.form", { form: describeShapes(shape), traits: list(describe(shape.traits)), gains });
    return describeLasting(what, shape.duration, scope);
  },
  land(strike, shapes): void {
    const { run, use, targetId } = strike;
    for (const shape of shapes) {
      const model = shrugsOff(strike, ["polymorph"], "35-TYPE-1") ? undefined : chosenFor(use, shape);
      if (!model) continue;
      const form = formOf(strike, model, shape);
      for (const earlier of run.creature(targetId).running)
        if (earlier.form && !earlier.form.whole) run.end(targetId, earlier);
      const name = msg("Lasting.form.name", { form: model.name });
      const running = {
        ...runningFrom(strike, shape.duration),
        name,
        conditions: ["polymorphed"],
        form,
        traits: shape.traits,
      };
      startLasting(strike, running, name, "35-POLY-1");
    }
  },
});

const chosen = new WeakMap<Use, Creature | undefined>();

/** All the targets take one form. */
function chosenFor(use: Use, shape: Shape): Creature | undefined {
  if (!chosen.has(use)) chosen.set(use, chooseShape(use, shape));
  return chosen.get(use);
}

export function allowForm(use: Use): void {
  for (const shape of use.action.effects.filter(assumeForm.is)) requireShape(use, shape);
}
