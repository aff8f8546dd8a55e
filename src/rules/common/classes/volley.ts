import * as v from "valibot";
import type { Feature } from "../../engine/feature.ts";
import { evaluate, formulaPhrase, widen } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { modifiersTo, sum } from "../../engine/modifiers.ts";
import { defineEffect, type PieceOf } from "../../engine/pieces.ts";
import { holds } from "../../engine/predicate.ts";
import { formulaSchema, idSchema } from "../../engine/schema.ts";
import { type Use, useScope } from "../../engine/use.ts";

const STEP = 5;

/** Several attacks with the first weapon in hand that has one of `weapons` as its key or tag. */
export const volley = defineEffect({
  kind: "volley",
  order: 0,
  qualities: [],
  fields: {
    weapons: v.pipe(v.array(idSchema), v.minLength(1)),
    /** Attacks at the highest bonus, besides those of `iterative`. */
    count: v.optional(formulaSchema, 0),
    /** It is a full attack, with every attack that base attack gives. */
    iterative: v.optional(v.boolean(), false),
    /** More attacks, each 5 lower than the one before. */
    staggered: v.optional(formulaSchema, 0),
    /** Added to every roll. */
    bonus: v.optional(formulaSchema, 0),
    /** Added to base attack, which may give one more attack. */
    baseAttack: v.optional(formulaSchema, 0),
  },
  describe: ({ count, iterative, staggered, bonus }, scope) =>
    msg(iterative ? "Classes.flurry" : "Classes.volley", {
      count: formulaPhrase(staggered === 0 ? count : `${count}+${staggered}`, scope),
      bonus: formulaPhrase(bonus, scope),
    }),
  land: () => undefined,
});

type Volley = PieceOf<typeof volley>;

function volleyOf(use: Use): Volley | undefined {
  return use.action.effects.filter(volley.is).find(({ when }) => holds(when, useScope(use)));
}

function weaponFor({ run, userId }: Use, { weapons }: Volley): Feature | undefined {
  const inHand = run.figures(userId).creature.features.filter(({ type, active }) => type === "weapon" && active);
  return weapons.flatMap((id) => inHand.filter(({ key, tags }) => key === id || tags.includes(id)))[0];
}

export function planVolley(use: Use): void {
  const effect = volleyOf(use);
  const weapon = effect && weaponFor(use, effect);
  const action = weapon?.actions[0]?.id;
  if (!effect || !weapon || action === undefined) return;
  const figures = use.run.figures(use.userId);
  const scope = widen(useScope(use), ["fullAttack", "melee"]);
  const raised = evaluate(effect.baseAttack, scope);
  const hastened = effect.iterative ? sum(modifiersTo(figures, "extraAttacks", scope)).total : 0;
  const penalties = [
    ...Array.from({ length: evaluate(effect.count, scope) + hastened }, () => 0),
    ...Array.from({ length: evaluate(effect.staggered, scope) }, (_, index) => 0 - STEP * index),
    ...(effect.iterative ? use.run.rules.use.iteratives({ ...figures, baseAttack: figures.baseAttack + raised }) : []),
  ].sort((a, b) => b - a);
  const bonus = raised + evaluate(effect.bonus, scope);
  const routine = penalties.map((penalty) => ({ feature: weapon.key, action, bonus: bonus + penalty }));
  use.action = { ...use.action, routine };
}

export function allowVolley(use: Use): void {
  const effect = volleyOf(use);
  if (!effect || weaponFor(use, effect)) return;
  const weapons = list(
    effect.weapons.map((id) => term("Tag", id)),
    "or",
  );
  use.run.refuse(msg("Classes.needsWeapon", { weapons }));
}
