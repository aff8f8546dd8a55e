import * as v from "valibot";
import { ALIGNMENT_TAGS, damageTypeSchema, tagSchema } from "../../common/damage-types.ts";
import { immuneTo } from "../../common/immunity.ts";
import { diceOf, evaluate, formulaPhrase, type Scope, simplify } from "../../engine/formula.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { modifiersTo, sum, type Term } from "../../engine/modifiers.ts";
import type { Effect } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { defenceScope, rollEffect, type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { weaponQualities } from "../combat/ammunition.ts";
import { weaponEnhancement } from "../combat/attack-bonus.ts";
import { stacked } from "../creature/stacking.ts";
import { shownDice } from "../../common/shown-rolls.ts";

export const damageFields = {
  amount: formulaSchema,
  type: damageTypeSchema,
  /** What the damage counts as besides its type: a material, an alignment, "+2", a second physical type. */
  tags: v.optional(v.array(tagSchema), []),
  /** The share of the Strength bonus that it adds: 1.5 with two hands. A penalty counts once. */
  strength: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(10)), 0),
  nonlethal: v.optional(v.boolean(), false),
};
export type Damage = Effect & v.InferOutput<v.StrictObjectSchema<typeof damageFields, undefined>>;

/** All of one strike's damage of one type. The rule set's steps cut it down in turn. */
export interface Part {
  amount: number;
  type: string;
  /** With its type. */
  tags: Set<string>;
  nonlethal: boolean;
}

export function describeDamage({ amount, type, strength, nonlethal }: Damage, scope: Scope | undefined): Phrase {
  const share = strength === 0 ? "" : strength === 1 ? "+@str" : `+${strength}*@str`;
  const shown = formulaPhrase(share ? `${amount}${share}` : amount, scope);
  return msg(nonlethal ? "Describe.nonlethalDamage" : "Describe.damage", { amount: shown, type: term("Tag", type) });
}

const MAGIC_TAGS = /^(\+\d+|magic|epic|ghostTouch)$/;
const EPIC_BONUS = 6;

/** 35-DR-2, 35-AM-5. A creature's alignment subtypes pass to whatever it strikes with. */
export function tagsOf({ run, use, targetId }: Strike, effect: Damage): Set<string> {
  const user = run.figures(use.userId);
  const weapon = weaponQualities(use);
  const tags = [effect.type, ...effect.tags, ...weapon.tags];
  const bonuses = tags.filter((tag) => /^\+\d+$/.test(tag)).map(Number);
  const bonus = Math.max(weapon.enhancement, ...bonuses);
  if (bonus >= 1 || tags.includes("epic")) tags.push("magic");
  if (bonus >= 1) tags.push(`+${bonus}`);
  if (bonus >= EPIC_BONUS) tags.push("epic");
  const mundane = user.conditions.has("antimagic") || run.figures(targetId).conditions.has("antimagic");
  const own = mundane ? tags.filter((tag) => !MAGIC_TAGS.test(tag) && !ALIGNMENT_TAGS.includes(tag)) : tags;
  const inborn = use.action.attack
    ? user.creature.profile.subtypes.filter((each) => ALIGNMENT_TAGS.includes(each))
    : [];
  return new Set([...own, ...inborn, ...use.action.descriptors.filter((each) => ALIGNMENT_TAGS.includes(each))]);
}

/** What is added to a damage effect's formula. Weapon bonuses go to the first effect only. */
export function damageTerms(use: Use, effect: Damage, isFirst: boolean, scope: Scope): Term[] {
  const user = use.run.figures(use.userId);
  const { str } = user.modifiers;
  const strength = effect.strength === 0 ? 0 : str > 0 ? Math.floor(str * effect.strength) : str;
  const situational = { label: msg("Term.situational"), value: isFirst ? (use.choices.damageBonus ?? 0) : 0 };
  const isWeapon = isFirst && use.action.nature === "weapon";
  const bonuses = isWeapon ? stacked([...weaponEnhancement(use), ...modifiersTo(user, "damage", scope)]) : [];
  return sum([{ label: term("Ability", "str"), value: strength }, ...bonuses, situational]).terms;
}

/** 35-INV-2, 35-TYPE-4, 35-INC-4. */
function losesPrecision(strike: Strike): boolean {
  const { run, targetId, facts } = strike;
  if (facts.has("fortified")) return true;
  if (facts.has("concealed")) {
    run.note(targetId, msg("Reason.noPrecisionConcealed"), { rule: "35-ATK-4", tone: "aside" });
  } else if (immuneTo(run.figures(targetId), ["critical", "precision"], defenceScope(strike))) {
    const secret = { of: targetId, instead: msg("Reason.noVitals") };
    run.note(targetId, msg("Reason.immuneToPrecision"), { rule: "35-TYPE-4", tone: "aside", secret });
  } else {
    return false;
  }
  return true;
}

/** 35-ATK-3: a critical rolls the first effect, with its bonuses, once for each step of the multiplier. */
function rollDamage(strike: Strike, effect: Damage, isFirst: boolean): number {
  const { run, use, targetId } = strike;
  const scope = strikeScope(strike);
  const times = isFirst && strike.facts.has("critical") ? (use.action.attack?.multiplier ?? 1) : 1;
  const dice = diceOf(effect.amount, scope);
  const faces = rollEffect(strike, effect, effect.amount, "damage", times);
  const terms = damageTerms(use, effect, isFirst, scope);
  const bonus = sum(terms).total;
  let total = times * bonus;
  for (let time = 0; time < times; time++) total += evaluate(effect.amount, scope, faces.slice(time * dice.length));
  // Penalties never take a hit below 1 point.
  total = Math.max(dice.length > 0 || terms.length > 0 ? 1 : 0, total);

  const formula = { formula: String(simplify(effect.amount, scope, bonus)) };
  const params = { formula, type: term("Tag", effect.type), times };
  run.note(targetId, msg(times > 1 ? "Reason.criticalDamage" : "Reason.damageRoll", params), {
    roll: {
      by: use.userId,
      dice: shownDice(faces, dice),
      terms: times === 1 ? terms : terms.map((each) => ({ ...each, value: each.value * times })),
      total,
    },
    ...(times > 1 && { rule: "35-ATK-3" }),
  });
  return total;
}

/** Rolls the effects and adds up those of one type. */
export function rollParts(strike: Strike, effects: readonly Damage[]): Part[] {
  const first = effects.find((effect) => !effect.tags.includes("precision") && !strike.added?.includes(effect));
  const parts: Part[] = [];
  for (const effect of effects) {
    if (effect.tags.includes("precision") && losesPrecision(strike)) continue;
    const amount = rollDamage(strike, effect, effect === first);
    const nonlethal = effect.nonlethal || (strike.use.choices.nonlethal === true && effect.type === first?.type);
    const tags = tagsOf(strike, effect);
    const same = parts.find((part) => part.type === effect.type && part.nonlethal === nonlethal);
    if (same) Object.assign(same, { amount: same.amount + amount, tags: new Set([...same.tags, ...tags]) });
    else parts.push({ amount, type: effect.type, tags, nonlethal });
  }
  return parts;
}

export function totalOfParts(parts: readonly Part[]): number {
  return parts.reduce((total, { amount }) => total + amount, 0);
}

/** Takes up to `amount` off the parts, from the first on, and gives what was taken. */
export function takeOff(parts: readonly Part[], amount: number): number {
  let left = amount;
  for (const part of parts) {
    const taken = Math.min(left, part.amount);
    part.amount -= taken;
    left -= taken;
  }
  return amount - left;
}
