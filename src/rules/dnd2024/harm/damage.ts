import * as v from "valibot";
import { hasQuality } from "../../common/qualities.ts";
import { shownDice } from "../../common/shown-rolls.ts";
import { diceOf, evaluate, formulaPhrase, type Scope, widen } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { sum, type Term } from "../../engine/modifiers.ts";
import { defineEffect, type PieceOf } from "../../engine/pieces.ts";
import { NOBODY } from "../../engine/run.ts";
import { formulaSchema, termSchema } from "../../engine/schema.ts";
import { rollEffect, type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { enhancementOf } from "../combat/attack-bonus.ts";
import { announce } from "../combat/triggers.ts";
import { bonusesTo } from "../creature/stacking.ts";
import { fifthOf } from "../hooks.ts";
import { endOn } from "../lasting/running.ts";
import { inspiredDamage } from "../rolls/second-chances.ts";
import { describeScaled } from "../spells/scaling.ts";
import { damageTypeOf, FIFTH_DAMAGE_TYPES } from "../tables.ts";
import { amountOf, type Blow, blowScope } from "./defences.ts";
import { regain, wound } from "./hit-points.ts";
import { retouchDice } from "../classes/damage-dice.ts";

/** 24-DEF-3: a monster's dice may give way to their average, except in a Critical Hit. */
function takesAverage({ run, use, facts }: Strike): boolean {
  if (run.snapshot.settings.fixedDamage !== true || use.userId === NOBODY || facts.has("critical")) return false;
  return !run.creature(use.userId).profile.character;
}

/** What is added once to the first damage of an action. */
export function damageBonuses(use: Use, scope: Scope): Term[] {
  const user = use.run.figures(use.userId);
  const names = [...(use.action.attack ? ["damage"] : []), ...(use.action.nature === "spell" ? ["spellDamage"] : [])];
  const situational = use.choices.damageBonus
    ? [{ label: msg("Term.situational"), value: use.choices.damageBonus }]
    : [];
  return [...(use.action.attack ? enhancementOf(use) : []), ...bonusesTo(user, names, scope), ...situational];
}

/** 24-ATK-2: a Critical Hit rolls the dice twice, and adds the modifiers once. */
function rollDamage(strike: Strike, effect: PieceOf<typeof damage>, bonuses: Term[]): number {
  const { run, use, targetId, facts } = strike;
  const scope = strikeScope(strike);
  const sides = diceOf(effect.amount, scope);
  const times = facts.has("critical") && sides.length > 0 ? 2 : 1;
  const isAverage = takesAverage(strike);
  const faces = isAverage
    ? sides.map((size) => (size + 1) / 2)
    : rollEffect(strike, effect, effect.amount, "damage", times);
  if (!isAverage) inspiredDamage(strike, faces, sides);
  if (!isAverage && !strike.added?.includes(effect)) retouchDice(strike, faces, sides);
  const once = evaluate(effect.amount, scope, faces);
  const rolled = faces.slice(sides.length).reduce((total, face) => total + face, once);
  const total = Math.max(0, rolled + sum(bonuses).total);
  const dice = isAverage ? [] : shownDice(faces, sides);
  const flat = { label: use.name, value: dice.reduce((left, { face }) => left - face, rolled) };
  const params = { formula: formulaPhrase(effect.amount, scope), type: term("Tag", damageTypeOf(effect.type)) };
  run.note(targetId, msg(times > 1 ? "Fifth.criticalDamage" : "Reason.damageRoll", params), {
    roll: { by: use.userId, dice, terms: sum([flat, ...bonuses]).terms, total },
    ...(times > 1 ? { rule: "24-ATK-2" } : isAverage && { rule: "24-DEF-3" }),
  });
  return total;
}

export const damage = defineEffect({
  kind: "damage",
  order: 10,
  qualities: ["harmful", "halvable"],
  fields: {
    amount: formulaSchema,
    type: v.optional(termSchema("Tag", FIFTH_DAMAGE_TYPES), "untyped"),
    tags: v.optional(v.array(termSchema("Tag", ["magic", "silver", "adamantine"])), []),
    /** In melee it knocks out, where it would kill. */
    nonlethal: v.optional(v.boolean(), false),
  },
  describe: ({ amount, type }, scope) =>
    describeScaled(amount, scope, (dice) => msg("Describe.damage", { amount: dice, type: term("Tag", type) })),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    if (run.figures(targetId).conditions.has("dead")) return;
    const blow: Blow = {
      strike,
      parts: new Map(),
      facts: new Set(),
    };
    for (const { tags } of effects) for (const tag of tags) blow.facts.add(`tag:${tag}`);
    const first = use.action.effects.find(
      (effect) => effect.kind === "damage" && effects.some((each) => each === effect),
    );
    for (const effect of effects) {
      const type = damageTypeOf(effect.type);
      const isFirst = effect === first && !effect.onSelf;
      const bonuses = isFirst ? damageBonuses(use, widen(strikeScope(strike), [`damage:${type}`])) : [];
      blow.parts.set(type, (blow.parts.get(type) ?? 0) + rollDamage(strike, effect, bonuses));
    }
    const types = [...blow.parts.keys()].filter((type) => blow.parts.get(type) !== 0);
    const wasBloodied = run.figures(targetId).conditions.has("bloodied");
    for (const step of fifthOf(run.rules).beforeDamage.values()) step(blow);
    const spares =
      use.facts.has("melee") && (use.choices.nonlethal === true || effects.some(({ nonlethal }) => nonlethal));
    wound(blow, spares);
    const becomes = !wasBloodied && run.figures(targetId).conditions.has("bloodied") ? ["newlyBloodied"] : [];
    const scope = widen(blowScope(blow, types), becomes);
    announce({ run, on: "isSubjected", subjectId: targetId, foeId: use.userId, scope });
  },
});

/** Reactions that soften a blow come before Resistance. */
export function announceBlow(blow: Blow): void {
  const { run, use, targetId } = blow.strike;
  const [amount, scope] = [amountOf(blow), blowScope(blow)];
  if (amount > 0) announce({ run, on: "takesDamage", subjectId: targetId, foeId: use.userId, blow, amount, scope });
}

export const heal = defineEffect({
  kind: "heal",
  order: 20,
  qualities: [],
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => describeScaled(amount, scope, (dice) => msg("Describe.heal", { amount: dice })),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    const scope = strikeScope(strike);
    for (const effect of effects) {
      const isFull = hasQuality(run.figures(targetId), "fullHealing");
      const faces = isFull ? diceOf(effect.amount, scope) : rollEffect(strike, effect, effect.amount, "damage");
      const rolled = evaluate(effect.amount, scope, faces);
      const bonuses = use.passive ? [] : bonusesTo(run.figures(use.userId), ["healing"], scope);
      const total = Math.max(0, rolled + sum(bonuses).total);
      const dice = shownDice(faces, diceOf(effect.amount, scope));
      const flat = { label: use.name, value: faces.reduce((left, face) => left - face, rolled) };
      if (dice.length + bonuses.length > 0) {
        const roll = { by: use.userId, dice, terms: sum([flat, ...bonuses]).terms, total };
        run.note(targetId, msg("Reason.healingRoll", { formula: formulaPhrase(effect.amount, scope) }), { roll });
      }
      const before = run.figures(targetId).hp.value;
      regain(run, targetId, total);
      if (use.action.nature === "spell" && run.figures(targetId).hp.value > before)
        endOn(run, targetId, "spellHealing");
    }
  },
});
