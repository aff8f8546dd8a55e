import * as v from "valibot";
import { type Figures, type Held, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, type Formula, formulaPhrase, type Scope } from "../../engine/formula.ts";
import { list, msg, type Phrase } from "../../engine/message.ts";
import { defineTrait, type Effect } from "../../engine/pieces.ts";
import { holds } from "../../engine/predicate.ts";
import { effectListSchema, formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use, useScope } from "../../engine/use.ts";

const RULE = "35-CBT-SNEAK";

/** Effects that its holder's hits carry. On a weapon, only that weapon's. A critical does not multiply them. */
export const attackEffects = defineTrait({
  kind: "attackEffects",
  fields: { effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    msg("Combat.attackEffects", { effects: list(effects.map((effect) => catalogue.effects.describe(effect, scope))) }),
});

export const sneakAttack = defineTrait({
  kind: "sneakAttack",
  fields: {
    /** How many d6. Several sources add up. */
    dice: formulaSchema,
    /** The rogue level that it counts as against improved uncanny dodge. Left out, the lowest that has these dice. */
    level: v.optional(formulaSchema),
  },
  describe: ({ dice }, scope) => msg("Combat.sneakAttack", { dice: formulaPhrase(dice, scope) }),
});

function worth(figures: Figures, { source }: Held, formula: Formula): number {
  return Math.max(0, evaluate(formula, scopeWithin(figures, source.feature)));
}

export function rogueLevel(figures: Figures): number {
  return traitsOf(figures, sneakAttack).reduce((total, held) => {
    const { dice, level = `2*(${dice})-1` } = held.trait;
    return total + worth(figures, held, level);
  }, 0);
}

/** 35-CBT-SNEAK. Concealment and immunity take it away later, as they do any precision damage. */
function sneakDamage(strike: Strike): Effect[] {
  const { run, use, targetId, facts } = strike;
  const user = run.figures(use.userId);
  const held = traitsOf(user, sneakAttack, strikeScope(strike));
  const dice = held.reduce((total, each) => total + worth(user, each, each.trait.dice), 0);
  const blow = use.action.effects.find(({ kind, onSelf }) => kind === "damage" && !onSelf);
  if (dice === 0 || !blow || !(facts.has("flanking") || facts.has("dexDenied"))) return [];
  const { type, nonlethal } = blow as Effect & { type: string; nonlethal: boolean };
  const tooFar = use.facts.has("ranged") && !facts.has("pointBlank");
  if (tooFar || (use.choices.nonlethal && !nonlethal)) {
    const message = tooFar ? msg("Combat.sneakTooFar", { range: { feet: 30 } }) : msg("Combat.sneakPulled");
    run.note(targetId, message, { rule: RULE, tone: "aside" });
    return [];
  }
  const cause = msg(facts.has("flanking") ? "Fact.flanking" : "Combat.offGuard");
  run.note(targetId, msg("Combat.sneaks", { cause }), { rule: RULE });
  return [
    run.rules.catalogue.effects.parse({ kind: "damage", amount: `${dice}d6`, type, nonlethal, tags: ["precision"] }),
  ];
}

function carriedBy({ run, userId, feature: used }: Use, scope: Scope): Effect[] {
  return traitsOf(run.figures(userId), attackEffects, scope)
    .filter(({ source: { feature } }) => feature?.type !== "weapon" || feature.id === used?.id)
    .flatMap(({ trait }) => trait.effects);
}

export function carriedDamage(use: Use): Phrase[] {
  const scope = useScope(use);
  return (use.action.attack ? carriedBy(use, scope) : [])
    .filter(({ kind, when, onSelf }) => kind === "damage" && !onSelf && holds(when, scope))
    .map((effect) => use.run.rules.catalogue.effects.describe({ ...effect, when: undefined }, scope));
}

/** Once an attack has hit. */
export function addEffects(strike: Strike): boolean {
  const { use } = strike;
  if (use.unrestricted || !strike.facts.has("hit")) return true;
  strike.added = [...carriedBy(use, strikeScope(strike)), ...sneakDamage(strike)];
  return true;
}
