import * as v from "valibot";
import { abilitySchema } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike, strikeScope } from "../../engine/use.ts";
import { immuneTo } from "../../common/immunity.ts";

const RULE = "PSI-STRIKE";

/** A charge that waits for a hit on a living creature with a mind. Its `when` picks out the weapon. */
export const psychicStrike = defineTrait({
  kind: "psychicStrike",
  /** So many d8, and `amount` points of damage to `ability`. */
  fields: { dice: formulaSchema, ability: v.optional(abilitySchema), amount: v.optional(formulaSchema, 0) },
  describe: ({ dice, ability, amount }, scope) =>
    list([
      msg("Bonds.psychicStrike", { dice: formulaPhrase(dice, scope) }),
      ...(ability
        ? [msg("Describe.abilityDamage", { amount: formulaPhrase(amount, scope), ability: term("Ability", ability) })]
        : []),
    ]),
});

/** Once an attack has hit. The latest charge counts, and all are spent. */
export function releasePsychicStrike(strike: Strike): boolean {
  const { run, use, targetId, facts } = strike;
  if (!facts.has("hit")) return true;
  const user = run.figures(use.userId);
  const charges = traitsOf(user, psychicStrike, strikeScope(strike));
  const charge = charges.at(-1)?.trait;
  const target = run.figures(targetId);
  if (!charge || target.scores.int === null || immuneTo(target, ["mindAffecting"], defenceScope(strike))) return true;
  const [dice, amount] = [evaluate(charge.dice, user.scope), evaluate(charge.amount, user.scope)];
  const added = run.rules.catalogue.effects.parseAll([
    ...(dice > 0 ? [{ kind: "damage", amount: `${dice}d8`, type: "untyped" }] : []),
    ...(amount > 0 && charge.ability ? [{ kind: "abilityDamage", ability: charge.ability, amount }] : []),
  ]);
  strike.added = [...(strike.added ?? []), ...added];
  for (const running of user.creature.running.filter(({ id }) => charges.some(({ source }) => source.id === id))) {
    run.end(use.userId, running, msg("Psionics.discharged", { name: running.name }), RULE);
  }
  return true;
}
