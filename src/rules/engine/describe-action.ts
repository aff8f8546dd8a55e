import type { Action, Attack, Lasts, Save } from "./action.ts";
import { describeDuration } from "./duration.ts";
import { evaluate, formulaPhrase, type Scope } from "./formula.ts";
import { list, msg, type Phrase, term } from "./message.ts";
import type { Catalogue, Effect } from "./pieces.ts";
import { describePredicate } from "./predicate.ts";

/** What is known of an action once it has a user. Whatever is left out is described in general terms. */
export interface Worked {
  scope?: Scope | undefined;
  attackBonus?: number | undefined;
  dc?: number | undefined;
  range?: number | undefined;
  cost?: Phrase | undefined;
  /** Takes the place of the catalogue's description, as where a weapon's bonuses are added in. */
  describeEffect?: ((effect: Effect) => Phrase) | undefined;
  /** The names of the user's features, by key. */
  featureName?: ((key: string) => Phrase | undefined) | undefined;
}

export interface Line {
  id: string;
  label: Phrase;
  value: Phrase;
}

function own(key: string, params?: Record<string, Phrase>): Phrase {
  return msg(`Sheet.Action.${key}`, params);
}

function listOf(items: (Phrase | false | undefined)[]): Phrase | undefined {
  const given = items.filter((item) => item !== false && item !== undefined);
  return given.length > 0 ? list(given) : undefined;
}

export function describeRange({ range }: Action, worked?: number): Phrase | undefined {
  const { type, feet, increment, long } = range;
  if (long !== undefined) return msg("Describe.longRange", { normal: { feet: feet ?? 0 }, long: { feet: long } });
  if (increment !== undefined) return own("increment", { distance: { feet: increment } });
  if (type === "unlimited") return undefined;
  if (type === "personal") return term("Range", type);
  if (type === "fixed") return feet === undefined ? undefined : { feet: worked ?? feet };
  if (worked !== undefined) return own("rangeOf", { name: term("Range", type), distance: { feet: worked } });
  if (type === "reach" && feet) return own("longerReach", { name: term("Range", type), distance: { feet } });
  return term("Range", type);
}

export function describeArea({ area }: Action, scope?: Scope): Phrase | undefined {
  if (!area) return undefined;
  const isKnown = scope !== undefined || Number.isFinite(Number(area.feet));
  const feet = scope ? evaluate(area.feet, scope) : Number(area.feet);
  const size = isKnown ? { feet } : own("feetFormula", { formula: formulaPhrase(area.feet) });
  return msg("Describe.area", { shape: term("Shape", area.shape), size });
}

export function describeAttackType({ ranged, touch }: Attack): Phrase {
  return own(`${ranged ? "ranged" : "melee"}${touch ? "Touch" : ""}`);
}

/** "19–20/×2". Nothing for a threat on 20 that doubles. */
export function describeCritical({ threat, multiplier }: Attack): Phrase | undefined {
  if (threat === 20 && multiplier === 2) return undefined;
  return threat === 20 ? `×${multiplier}` : `${threat}–20/×${multiplier}`;
}

function describeAttack(attack: Attack, worked?: number): Phrase | undefined {
  const bonus = worked ?? (attack.total === undefined ? attack.bonus || undefined : attack.total + attack.bonus);
  const critical = describeCritical(attack);
  const type = describeAttackType(attack);
  return listOf([
    bonus === undefined ? type : own("attackWith", { type, bonus: { signed: bonus } }),
    attack.ability && term("Ability", attack.ability),
    critical !== undefined && own("critical", { critical }),
  ]);
}

export function describeSave(save: Save, { dc, scope }: Worked = {}): Phrase | undefined {
  const shown = dc ?? (save.dc === undefined ? undefined : formulaPhrase(save.dc, scope));
  const hasBonus = dc === undefined && Boolean(save.dcBonus);
  return listOf([
    own("saveFor", { save: term("Save", save.type), result: term("OnSuccess", save.onSuccess) }),
    shown !== undefined && own("dc", { dc: shown }),
    hasBonus && own("dcBonus", { bonus: formulaPhrase(save.dcBonus ?? 0, scope) }),
    save.harmless && own("harmless"),
    save.objects && own("objects"),
  ]);
}

function describeResistance(catalogue: Catalogue, { nature, resistible, resistanceBonus }: Action): Phrase | undefined {
  if (["weapon", "ex", "su"].includes(nature) && !resistible) return undefined;
  // A game in which nothing resists spells has no need to say so.
  if (!resistible) return catalogue.traits.all().some(({ kind }) => kind === "spellResistance") ? own("no") : undefined;
  const bonus = typeof resistanceBonus === "number" ? { signed: resistanceBonus } : formulaPhrase(resistanceBonus);
  return resistanceBonus === 0 ? own("yes") : own("yesWithBonus", { bonus });
}

function describeRoutine({ routine }: Action, { featureName }: Worked): Phrase | undefined {
  return listOf(
    routine.map(({ feature, bonus }) => {
      const name = featureName?.(feature) ?? feature;
      return bonus === 0 ? name : own("attackWith", { type: name, bonus: { signed: bonus } });
    }),
  );
}

export function describeLasts(lasts: Lasts, scope?: Scope): Phrase | undefined {
  const time = lasts.time === undefined ? undefined : describeDuration(lasts.time, scope);
  return listOf([
    lasts.concentration && msg("Lasts.concentration"),
    time !== undefined && (lasts.concentration ? msg("Lasts.upTo", { time }) : time),
    lasts.extra !== undefined && msg("Lasts.extra", { time: describeDuration(lasts.extra, scope) }),
    lasts.permanent && msg("Lasts.permanent"),
    lasts.discharge && msg("Lasts.discharge"),
    lasts.dismissible && msg("Lasts.dismissible"),
  ]);
}

function describeRechargeRoll(from: number): Phrase {
  return msg("Describe.rechargeOn", { faces: from === 6 ? "6" : `${from}–6` });
}

function describeTrigger({ on, subject, within, when }: NonNullable<Action["trigger"]>): Phrase | undefined {
  return listOf([
    msg("Describe.occasion", { who: term("Whose", subject), what: term("Occasion", on) }),
    within !== undefined && msg("Describe.within", { distance: { feet: within } }),
    when !== undefined && when.length > 0 && describePredicate(when),
  ]);
}

function describeActivation({ activation, time }: Action, scope?: Scope): Phrase {
  return activation === "long" && time !== undefined ? describeDuration(time, scope) : term("Activation", activation);
}

/** An action's mechanics, one line for each thing that it has. */
export function describeAction(catalogue: Catalogue, action: Action, worked: Worked = {}): Line[] {
  const { scope, describeEffect = (effect: Effect) => catalogue.effects.describe(effect, scope) } = worked;
  const { nature, school, descriptors, components, casterLevel, maxTargets, attack, save, usesPerDay } = action;
  const line = (id: string, value: Phrase | undefined, label = msg(`Sheet.Line.${id}`) as Phrase): Line[] =>
    value === undefined ? [] : [{ id, label, value }];
  const named = (vocabulary: string, ids: readonly string[] = []): Phrase[] => ids.map((id) => term(vocabulary, id));
  const isPsionic = nature === "power" || nature === "psiLike";
  const cost = [
    worked.cost,
    action.xp !== undefined && msg("Lasts.xp", { count: formulaPhrase(action.xp, scope) }),
    action.materialCost !== undefined &&
      msg("Spells.materialCost", { count: formulaPhrase(action.materialCost, scope) }),
    usesPerDay !== undefined && own("perDay", { count: formulaPhrase(usesPerDay, scope) }),
    action.uses && msg(`Describe.usesPer.${action.uses.per}`, { count: formulaPhrase(action.uses.max, scope) }),
    ...(action.spends ?? []).map(({ resource, amount }) =>
      msg("Describe.spends", { name: term("Resource", resource), amount: formulaPhrase(amount, scope) }),
    ),
    action.rechargeOn !== undefined && describeRechargeRoll(action.rechargeOn),
    action.ritual === true && msg("Describe.ritual"),
    action.immunity !== undefined && msg("Space.immuneAfterSave", { time: describeDuration(action.immunity, scope) }),
    action.recharge !== undefined && own("recharge", { time: describeDuration(action.recharge, scope) }),
  ];
  const lists = (action.lists ?? []).map(({ list: id, level }) =>
    msg("Lasts.listed", { list: term("PowerList", id), level }),
  );
  const kind = [nature !== "weapon" && term("Nature", nature), school !== undefined && term("School", school)];
  return [
    ...line("kind", listOf([...kind, ...named("Descriptor", descriptors)])),
    ...line("lists", listOf(lists), msg("Lasts.Line.lists")),
    ...line("activation", describeActivation(action, scope)),
    ...line("trigger", action.trigger && describeTrigger(action.trigger), msg("Field.Name.trigger")),
    ...line("displays", listOf(named("Display", action.displays)), msg("Lasts.Line.displays")),
    ...line("when", action.when?.length ? describePredicate(action.when) : undefined),
    ...line("components", listOf(named("Component", components))),
    ...line(isPsionic ? "manifesterLevel" : "casterLevel", casterLevel && formulaPhrase(casterLevel, scope)),
    ...line("cost", listOf(cost)),
    ...line("range", describeRange(action, worked.range)),
    ...line("area", describeArea(action, scope)),
    ...line("targets", maxTargets ? own("upTo", { count: formulaPhrase(maxTargets, scope) }) : undefined),
    ...line("affects", action.affects?.length ? describePredicate(action.affects) : undefined),
    ...line("apart", action.apart === undefined ? undefined : { feet: action.apart }),
    ...line("duration", action.duration && describeLasts(action.duration, scope), msg("Lasts.Line.duration")),
    ...line("attack", attack && describeAttack(attack, worked.attackBonus)),
    ...line("routine", describeRoutine(action, worked)),
    ...line("save", save && describeSave(save, worked)),
    ...line(isPsionic ? "powerResistance" : "spellResistance", describeResistance(catalogue, action)),
    ...action.effects.flatMap((effect) => line(effect.onSelf ? "onSelf" : "effect", describeEffect(effect))),
    ...action.variants.flatMap((variant) => {
      const parts = [
        ...(variant.effects ?? []).map((effect) => catalogue.effects.describe(effect, scope)),
        variant.attack && describeAttack(variant.attack),
        variant.save && describeSave(variant.save, { scope }),
        variant.resistanceBonus ? own("resistanceBonus", { bonus: { signed: variant.resistanceBonus } }) : undefined,
      ];
      return line("variant", listOf(parts) ?? listOf(named("Descriptor", variant.descriptors)) ?? "—", variant.name);
    }),
    ...line("inputs", listOf(action.inputs.map(({ name }) => name))),
    ...action.augments.flatMap(({ name, cost: count, max }) =>
      line("augment", own(max === undefined ? "augment" : "limitedAugment", { name, count, max: max ?? 0 })),
    ),
  ];
}
