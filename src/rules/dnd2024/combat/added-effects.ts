import * as v from "valibot";
import { type Held, scopeWithin, traitsOf } from "../../engine/figures.ts";
import type { Scope } from "../../engine/formula.ts";
import { list, msg, type Phrase } from "../../engine/message.ts";
import { defineTrait, type Effect, type PieceOf } from "../../engine/pieces.ts";
import { holds } from "../../engine/predicate.ts";
import { effectListSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use, useScope } from "../../engine/use.ts";
import { isMagicItem } from "../creature/gear.ts";
import { distinct } from "../creature/stacking.ts";
import { damage } from "../harm/damage.ts";
import { fixEffects } from "../lasting/effects.ts";
import { isMagic, isStilled } from "./attack-bonus.ts";
import { isFirstThisTurn } from "./economy.ts";

/** Effects that its holder's hits carry. On a weapon, only that weapon's. */
export const attackEffects = defineTrait({
  kind: "attackEffects",
  fields: { effects: effectListSchema, oncePerTurn: v.optional(v.boolean(), false) },
  describe({ effects, oncePerTurn }, scope, catalogue) {
    const what = msg("Combat.attackEffects", {
      effects: list(effects.map((effect) => catalogue.effects.describe(effect, scope))),
    });
    return oncePerTurn ? msg("Fifth.Describe.oncePerTurn", { what }) : what;
  },
});

function carriedBy(use: Use, scope: Scope): Held<PieceOf<typeof attackEffects>>[] {
  return distinct(traitsOf(use.run.figures(use.userId), attackEffects, scope))
    .filter(({ source: { feature } }) => feature?.type !== "weapon" || feature.id === use.feature?.id)
    .filter(
      ({ nature, source: { feature } }) => !((isMagic(nature) || (feature && isMagicItem(feature))) && isStilled(use)),
    );
}

/** Extra damage of no stated type is of the weapon's. */
function asLanded({ action }: Use, effect: Effect): Effect {
  const type = action.effects.find(damage.is)?.type ?? "untyped";
  return { ...effect, when: undefined, ...(damage.is(effect) && effect.type === "untyped" && { type }) };
}

export function carriedDamage(use: Use): Phrase[] {
  const { run, userId, action } = use;
  const carried = action.attack ? carriedBy(use, useScope(use)).filter(({ trait }) => !trait.oncePerTurn) : [];
  return carried.flatMap(({ trait, source }) => {
    const scope = scopeWithin(run.figures(userId), source.feature, useScope(use));
    return trait.effects
      .filter((effect) => damage.is(effect) && !effect.onSelf && holds(effect.when, scope))
      .map((effect) => run.rules.catalogue.effects.describe(asLanded(use, effect), scope));
  });
}

export function addEffects(strike: Strike): void {
  const { run, use, targetId } = strike;
  const user = run.figures(use.userId);
  const scope = strikeScope(strike);
  const carried = carriedBy(use, scope).filter(
    ({ trait, source }) => !trait.oncePerTurn || isFirstThisTurn(run, use.userId, source.key),
  );
  for (const { trait, source } of carried) {
    run.note(targetId, msg("Fifth.carries", { name: source.name }), { tone: "aside" });
    const own = { ...strike, use: { ...use, feature: source.feature } };
    const due = trait.effects.filter((effect) => holds(effect.when, scopeWithin(user, source.feature, scope)));
    strike.added = [...(strike.added ?? []), ...fixEffects(own, due).map((effect) => asLanded(use, effect))];
    const running = user.creature.running.find(({ id, endsOn }) => id === source.id && endsOn?.includes("hit"));
    if (running) run.end(use.userId, running);
  }
}
