import * as v from "valibot";
import { byAbility, type Creature, type Form } from "../../engine/creature.ts";
import type { Feature } from "../../engine/feature.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { stableId } from "../../engine/ids.ts";
import { english, type Message, msg, term } from "../../engine/message.ts";
import { modifier } from "../../engine/modifiers.ts";
import { defineEffect, type PieceOf, type Trait } from "../../engine/pieces.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { choiceSchema, durationSchema, formulaSchema } from "../../engine/schema.ts";
import { type Strike, type Use, useScope } from "../../engine/use.ts";
import { describeLasting, runningFrom, startLasting } from "../../common/buffs.ts";
import { shrugsOff } from "../../common/immunity.ts";
import { isAlive, restoreHp } from "../injury/hit-points.ts";
import { naturalScore } from "../creature/scores.ts";
import { inTrueForm, isGear, isNaturalWeapon } from "../../common/body.ts";
import { formOf, isNaturalArmor } from "../creature/form.ts";
import { type Control, pick } from "../../common/procedure.ts";

// prettier-ignore
export const OPEN_TYPES = [
  "aberration", "animal", "dragon", "fey", "giant", "humanoid", "magicalBeast", "monstrousHumanoid", "ooze", "plant", "vermin",
];
const [TOP_SPEED, TOP_FLIGHT] = [60, 120];
/** Riders that are supernatural wherever they appear. */
const SUPERNATURAL_RIDERS = ["negativeLevels", "abilityDrain"];

type Polymorph = PieceOf<typeof polymorph>;

function isBodiless(run: Run, creature: Creature): boolean {
  const { conditions } = run.figuresOf(creature);
  return conditions.has("incorporeal") || conditions.has("gaseous");
}

/** 35-POLY-3: why the subject cannot take this form, if it cannot. */
function objection(use: Use, effect: Polymorph, subjectId: string, model: Creature): Message | undefined {
  const { run } = use;
  const subject = run.figures(subjectId);
  const { type, abilities } = model.profile;
  if (type !== subject.creature.profile.type && !OPEN_TYPES.includes(type)) {
    return msg("Lasting.form.wrongType", { type: term("CreatureType", type) });
  }
  if (abilities.con === null || isBodiless(run, model)) return msg("Lasting.form.notLiving");
  const cap = effect.maxHitDice === undefined ? Infinity : evaluate(effect.maxHitDice, useScope(use));
  const most = Math.min(cap, subject.level);
  return run.figuresOf(model).level > most ? msg("Lasting.form.tooManyHitDice", { count: most }) : undefined;
}

/** A creature as it is by nature. */
export function modelOf(creature: Creature): Creature {
  return { ...inTrueForm(creature), tally: {}, running: [] };
}

/** One of each name that the world knows. */
function eligibleForms(use: Use, effect: Polymorph, subjectId: string): Creature[] {
  const models = [...use.run.snapshot.creatures.values()].filter(({ id }) => id !== subjectId).map(modelOf);
  const fit = models.filter((model) => !objection(use, effect, subjectId, model));
  const byName = new Map(fit.map((model) => [english(model.name), model]));
  return [...byName].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, model]) => model);
}

/** Natural weapons, extraordinary attacks, and the full attacks that are made of them. */
function attacksOf({ features }: Creature): Feature[] {
  const isExtraordinary = ({ type, actions }: Feature): boolean =>
    type === "ability" &&
    actions.length > 0 &&
    actions.every(({ nature, routine }) => nature === "ex" && routine.length === 0);
  const attacks = features.filter((feature) => isNaturalWeapon(feature) || isExtraordinary(feature));
  const isTaken = (key: string): boolean => attacks.some((each) => each.key === key);
  const routines = features.filter(
    (feature) => !attacks.includes(feature) && feature.actions.some(({ routine }) => routine.length > 0),
  );
  return [...attacks, ...routines]
    .map((feature) => ({
      ...feature,
      id: stableId(`form:${feature.id}`),
      actions: feature.actions
        .filter(({ routine }) => routine.every((entry) => isTaken(entry.feature)))
        .map(({ attack, effects, ...action }) => ({
          ...action,
          // The subject strikes with its own base attack, not with the model's total.
          ...(attack && { attack: { ...attack, total: undefined } }),
          effects: effects.filter(({ kind }) => !SUPERNATURAL_RIDERS.includes(kind)),
        })),
    }))
    .filter(({ actions }) => actions.length > 0);
}

/** 35-POLY-1. */
export function formFrom(model: Creature): Form {
  const { type, size, reach, speeds } = model.profile;
  const isRacialSkill = (trait: Trait): boolean =>
    modifier.is(trait) && trait.type === "racial" && trait.to.startsWith("skill");
  const inborn = [model.profile, ...model.features.filter((feature) => feature.type === "ability")];
  const capped = Object.entries(speeds).map(
    ([mode, feet]) => [mode, Math.min(feet, mode === "fly" ? TOP_FLIGHT : TOP_SPEED)] as const,
  );
  const profile = {
    size,
    reach,
    abilities: byAbility((ability) => naturalScore(model, ability)),
    speeds: Object.fromEntries(capped),
    traits: inborn.flatMap(({ traits }) => traits).filter((trait) => isNaturalArmor(trait) || isRacialSkill(trait)),
  };
  return { profile, features: attacksOf(model), shape: type };
}

function chooseModel({ run, use, targetId }: Strike, effect: Polymorph): Creature | undefined {
  if (effect.form === "target") return modelOf(run.creature(targetId));
  const options = eligibleForms(use, effect, targetId).map((model) => ({ id: model.id, label: model.name, model }));
  // The list is the GM's whole cast, so only the GM sees it.
  return pick(run, NOBODY, msg("Lasting.form.which", { name: { creature: targetId } }), options)?.model;
}

function transform(strike: Strike, effect: Polymorph, model: Creature): void {
  const { run, use, targetId } = strike;
  const hasGear = inTrueForm(run.creature(targetId)).features.some((feature) => feature.active && isGear(feature));
  const fates = ["melds", "kept"].map((id) => ({ id, label: msg(`Lasting.form.${id}`) }));
  const melds = hasGear && pick(run, use.userId, msg("Lasting.form.gear", { form: model.name }), fates)?.id === "melds";
  for (const earlier of run.creature(targetId).running.filter(({ form }) => form && !form.whole))
    run.end(targetId, earlier);
  const name = msg("Lasting.form.name", { form: model.name });
  const form = { ...formFrom(model), melds };
  startLasting(
    strike,
    { ...runningFrom(strike, effect.duration), name, conditions: ["polymorphed"], form },
    name,
    "35-POLY-1",
  );
  if (melds) run.note(targetId, msg("Lasting.form.melded"), { rule: "35-POLY-4" });
  if (!effect.heals) return;
  const { hp, level } = run.figures(targetId);
  const count = restoreHp(run, targetId, level);
  const message = msg("Reason.healed", { count, from: hp.value, to: hp.value + count });
  if (count > 0) run.note(targetId, message, { rule: "35-FH-3", secret: { of: targetId } });
}

export const polymorph = defineEffect({
  kind: "polymorph",
  order: 40,
  qualities: [],
  fields: {
    /** "named": the target takes a form that the GM picks. "target": the user takes the target's. */
    form: v.optional(choiceSchema("FormSource", ["named", "target"]), "named"),
    /** The subject's own Hit Dice are a limit too. */
    maxHitDice: v.optional(formulaSchema),
    /** The change heals as a night's rest does. */
    heals: v.optional(v.boolean(), false),
    duration: v.optional(durationSchema),
  },
  describe({ form, maxHitDice, duration }, scope) {
    const what = term("FormSource", form);
    const capped =
      maxHitDice === undefined ? what : msg("Lasting.form.capped", { what, count: formulaPhrase(maxHitDice, scope) });
    return describeLasting(capped, duration, scope);
  },
  land(strike, effects): void {
    for (const effect of effects) {
      const subject = effect.form === "target" ? { ...strike, targetId: strike.use.userId } : strike;
      const model = shrugsOff(subject, ["polymorph"], "35-TYPE-1") ? undefined : chooseModel(strike, effect);
      if (model) transform(subject, effect, model);
    }
  },
});

/** Refuses before anything is spent. */
export function allowPolymorph(use: Use): void {
  const { run, userId, feature } = use;
  if (feature && isGear(feature) && formOf(run.creature(userId), run.snapshot.settings)?.melds) {
    run.refuse(msg("Lasting.form.isMelded", { name: feature.name }), "35-POLY-4");
  }
  for (const effect of use.action.effects.filter(polymorph.is)) {
    for (const targetId of use.targetIds) {
      const subject = run.figures(effect.form === "target" ? userId : targetId);
      if (!isAlive(subject) || subject.scores.con === null || isBodiless(run, subject.creature)) {
        run.refuse(msg("Lasting.form.unfitSubject", { name: { creature: subject.creature.id } }), "35-POLY-3");
      }
      const fault = effect.form === "target" && objection(use, effect, userId, modelOf(run.creature(targetId)));
      if (fault) run.refuse(fault, "35-POLY-3");
      if (effect.form === "named" && eligibleForms(use, effect, targetId).length === 0)
        run.refuse(msg("Lasting.form.none"), "35-POLY-3");
    }
  }
}

export function revertOnDeath(run: Run, creatureId: string): void {
  if (isAlive(run.figures(creatureId))) return;
  for (const running of run.creature(creatureId).running.filter(({ form }) => form && !form.whole)) {
    run.end(creatureId, running, msg("Reason.ended", { name: running.name }), "35-POLY-1");
  }
}

export const recogniseTrueForm: Control = {
  key: "recogniseTrueForm",
  name: { en: "Recognised for what it is", fr: "Reconnu pour ce qu’il est" },
  notes: {
    en: "Its foes have seen through the form: bonuses that need them to know its true type apply again.",
    fr: "Ses adversaires ont percé sa forme à jour : les bonus qui exigent de connaître son vrai type s’appliquent de nouveau.",
  },
  when: ["self:polymorphed"],
  perform({ run, targetId }) {
    for (const running of run.creature(targetId).running) {
      if (running.form) run.edit(targetId, running, { form: { ...running.form, recognised: true } });
    }
    run.note(targetId, msg("Lasting.form.recognised"), { rule: "35-POLY-4" });
  },
};
