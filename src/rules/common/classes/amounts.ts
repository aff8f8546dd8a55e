import * as v from "valibot";
import { traitsOf } from "../../engine/figures.ts";
import { diceOf, evaluate, type Formula, formulaPhrase } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait, type Effect } from "../../engine/pieces.ts";
import { holds } from "../../engine/predicate.ts";
import { choiceSchema, feetSchema, formulaSchema } from "../../engine/schema.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { damageTypeSchema } from "../damage-types.ts";
import { worth } from "./fixed.ts";

type Amount = Effect & { amount: Formula; type?: string };

const DICE = /^\d+d\d+/;

function amountsOf({ action }: Use, kind: string): Amount[] {
  return action.effects.filter((effect): effect is Amount => effect.kind === kind && "amount" in effect);
}

function rewrite(use: Use, effect: Amount, amount: Formula): void {
  const effects = use.action.effects.map((each) => (each === effect ? { ...effect, amount } : each));
  use.action = { ...use.action, effects };
}

/** Better dice for the weapons that its `when` picks out: the entry of `dice` at `row`, from 0. */
export const weaponDice = defineTrait({
  kind: "weaponDice",
  fields: { dice: v.pipe(v.array(v.pipe(v.string(), v.regex(/^\d+d\d+$/))), v.minLength(1)), row: formulaSchema },
  describe: ({ dice, row }, scope) =>
    msg("Classes.weaponDice", { dice: scope ? (dice[evaluate(row, scope)] ?? dice.at(-1) ?? "") : list(dice) }),
});

export function planWeaponDice(use: Use): void {
  const figures = use.run.figures(use.userId);
  if (use.action.nature !== "weapon" || !figures.traits.has(weaponDice.kind)) return;
  const scope = useScope(use);
  const average = (dice: string): number => diceOf(dice, scope).reduce((total, sides) => total + (sides + 1) / 2, 0);
  for (const held of traitsOf(figures, weaponDice, scope)) {
    const [blow] = amountsOf(use, "damage");
    const dice = held.trait.dice[worth(figures, held, held.trait.row)] ?? held.trait.dice.at(-1);
    if (!blow || dice === undefined) return;
    const written = String(blow.amount);
    const own = DICE.exec(written)?.[0];
    if (own === undefined) rewrite(use, blow, written.replace(/^\d+/, dice));
    else if (average(dice) > average(own)) rewrite(use, blow, written.replace(DICE, dice));
  }
}

/** More damage or healing from the actions that its `when` picks out. It counts once for each. */
export const amplify = defineTrait({
  kind: "amplify",
  fields: {
    of: v.optional(choiceSchema("Classes.Amplified", ["damage", "heal", "tempHp"]), "damage"),
    type: v.optional(damageTypeSchema),
    amount: v.optional(formulaSchema, 0),
    perDie: v.optional(feetSchema, 0),
    factor: v.optional(feetSchema, 1),
    /** Every die shows its highest face. */
    maximal: v.optional(v.boolean(), false),
  },
  describe({ of, type, amount, perDie, factor, maximal }, scope) {
    const how = list([
      ...(amount === 0 ? [] : [msg("Classes.amplifyBy", { amount: formulaPhrase(amount, scope) })]),
      ...(perDie === 0 ? [] : [msg("Classes.amplifyPerDie", { amount: perDie })]),
      ...(factor === 1 ? [] : [msg("Classes.amplifyTimes", { amount: factor })]),
      ...(maximal ? [msg("Classes.amplifyMaximal")] : []),
    ]);
    const what = list([term("Classes.Amplified", of), ...(type ? [term("Tag", type)] : [])]);
    return msg("Classes.amplify", { what, how });
  },
});

export function planAmplified(use: Use): void {
  const figures = use.run.figures(use.userId);
  if (!figures.traits.has(amplify.kind)) return;
  const scope = useScope(use);
  for (const held of traitsOf(figures, amplify, scope)) {
    const { of, type, amount, perDie, factor, maximal } = held.trait;
    const all = amountsOf(use, of).filter((effect) => type === undefined || effect.type === type);
    // One that depends on the target may be the only one to land, so each of those takes it.
    const sure = all.find(({ when }) => holds(when, scope) && !when?.some((clause) => /foe|saved/.test(clause)));
    for (const effect of sure ? [sure] : all) {
      const dice = diceOf(effect.amount, scope);
      const base = maximal ? evaluate(effect.amount, scope, dice) : effect.amount;
      const more = worth(figures, held, amount, scope) + perDie * dice.length;
      rewrite(use, effect, (factor === 1 ? String(base) : `(${base})*${factor}`) + (more === 0 ? "" : `+(${more})`));
    }
    if (all.length > 0) use.labels.push(held.source.name);
  }
}

/** Lets a bonus to caster level, or the like, pick out magic that heals or is personal. */
export function planActionFacts({ action, facts }: Use): void {
  if (action.range.type === "personal" && !action.area) facts.add("personal");
  if (action.effects.some(({ kind }) => ["heal", "restore", "raise"].includes(kind))) facts.add("heals");
}
