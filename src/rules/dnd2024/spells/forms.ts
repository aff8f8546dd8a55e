import * as v from "valibot";
import { inTrueForm } from "../../common/body.ts";
import { describeLasting, startLasting } from "../../common/buffs.ts";
import { chooseShape, requireShape, SHAPE_FIELDS } from "../../common/classes/shapes.ts";
import type { Creature, Form } from "../../engine/creature.ts";
import { stableId } from "../../engine/ids.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineEffect, type PieceOf } from "../../engine/pieces.ts";
import { countSchema, durationSchema } from "../../engine/schema.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { lastingFrom } from "../lasting/effects.ts";
import { endWhere } from "../lasting/running.ts";
import { endAndRelease } from "../magic/concentration.ts";

const RULE = "24-MAGIC-1";
type Polymorph = PieceOf<typeof polymorph>;

function shapesOf(
  use: Use,
  targetId: string,
  { types, largest, challenge }: Polymorph,
): Parameters<typeof chooseShape>[1] {
  const { creature, level } = use.run.figures(targetId);
  const { levels, challenge: own } = inTrueForm(creature).profile;
  return {
    types,
    largest,
    grounded: false,
    maxChallenge: 4 * (challenge ?? (levels.length > 0 ? level : (own ?? level))),
  };
}

function formOf(own: Creature, model: Creature, { keepsMind, keepsSpells }: Polymorph): Form {
  const { type, size, reach, speeds, traits, saves, skills, abilities } = model.profile;
  const { int, wis, cha } = own.profile.abilities;
  return {
    profile: {
      size,
      reach,
      speeds,
      traits,
      saves,
      skills,
      abilities: { ...abilities, ...(keepsMind && { int, wis, cha }) },
    },
    features: model.features.map((feature) => ({ ...feature, id: stableId(`form:${feature.id}`) })),
    ...{ shape: type, melds: true, whole: !keepsSpells },
  };
}

function transform(strike: Strike, effect: Polymorph, model: Creature): void {
  const { run, use, targetId } = strike;
  const tempHp = run.figuresOf(model).hp.max;
  const keepsOld = !effect.fragile && run.figures(targetId).hp.temp > tempHp;
  endWhere(run, targetId, (each) => each.form !== undefined || (each.tempHp !== undefined && !keepsOld));
  const lasting = lastingFrom(strike, effect);
  const what = msg("Fifth.Describe.shape", { name: model.name });
  const form = formOf(inTrueForm(run.creature(targetId)), model, effect);
  const name = msg("Describe.from", { what: model.name, source: use.name });
  // An effect ends when its Temporary Hit Points are gone, so a form that outlasts them is kept apart from them.
  startLasting(strike, { ...lasting, name, form, ...(effect.fragile && { tempHp }) }, what, RULE);
  if (keepsOld) return;
  if (!effect.fragile) run.start(targetId, { ...lasting, tempHp });
  run.note(targetId, msg("Reason.gains", { what: msg("Describe.tempHp", { count: tempHp }) }), { rule: "24-THP-1" });
}

/** The target takes the stat block of a creature of the world, with its Hit Points as Temporary Hit Points. */
export const polymorph = defineEffect({
  kind: "polymorph",
  order: 40,
  qualities: [],
  fields: {
    types: SHAPE_FIELDS.types,
    largest: SHAPE_FIELDS.largest,
    /** The form's highest challenge rating. Left out, the target's own, or its level. */
    challenge: v.optional(countSchema),
    /** It ends with the Temporary Hit Points. */
    fragile: v.optional(v.boolean(), false),
    keepsMind: v.optional(v.boolean(), false),
    keepsSpells: v.optional(v.boolean(), false),
    duration: v.optional(durationSchema),
  },
  describe({ types, challenge, fragile, keepsMind, duration }, scope) {
    const params = {
      types: list(
        types.map((id) => term("CreatureType", id)),
        "or",
      ),
      challenge: challenge ?? msg("Sorcery.ownChallenge"),
    };
    const what = [
      msg("Sorcery.polymorph", params),
      ...(fragile ? [msg("Sorcery.fragile")] : []),
      ...(keepsMind ? [msg("Sorcery.keepsMind")] : []),
    ];
    return describeLasting(list(what), duration, scope);
  },
  land(strike, effects): void {
    for (const effect of effects) {
      const model = chooseShape(strike.use, shapesOf(strike.use, strike.targetId, effect));
      if (model) transform(strike, effect, model);
    }
  },
});

/** Refuses before anything is spent. */
export function allowPolymorph(use: Use): void {
  for (const effect of use.action.effects.filter(polymorph.is))
    for (const targetId of use.targetIds) requireShape(use, shapesOf(use, targetId, effect));
}

/** Ends any borrowed shape. */
export const trueForm = defineEffect({
  kind: "trueForm",
  order: 20,
  qualities: [],
  fields: {},
  describe: () => msg("Sorcery.trueForm"),
  land({ run, targetId }) {
    for (const running of run.creature(targetId).running.filter(({ form }) => form))
      endAndRelease(run, targetId, running);
  },
});
