import * as v from "valibot";
import { type Action, isFollowUp } from "../engine/action.ts";
import { type Held, traitsOf } from "../engine/figures.ts";
import { InputError, list, msg, type Phrase, term } from "../engine/message.ts";
import { defineTrait, type PieceOf } from "../engine/pieces.ts";
import { describePredicate, holds } from "../engine/predicate.ts";
import { choiceSchema, countSchema, effectListSchema, idSchema, predicateSchema } from "../engine/schema.ts";
import { type Use, useScope } from "../engine/use.ts";
import { poolOf } from "../common/pools.ts";
import { expendFocus, isFocused } from "./focus.ts";
import { CHANGE_IDS, CHANGES } from "./metapsionics.ts";

/** A feat that changes a power for more points and the user's focus. */
export const metapsionic = defineTrait({
  kind: "metapsionic",
  fields: { change: choiceSchema("Metapsionic", CHANGE_IDS), cost: v.optional(countSchema, 0) },
  describe: ({ change, cost }) => msg("Describe.metapsionic", { change: term("Metapsionic", change), count: cost }),
});

/** Any other feat that expends focus on one action. The feat's traits that say `when: [boosted]` count for it. */
export const focusFeat = defineTrait({
  kind: "focusFeat",
  fields: {
    on: v.optional(predicateSchema, []),
    effects: v.optional(effectListSchema, []),
    /** The attack becomes a touch attack. */
    touch: v.optional(v.boolean(), false),
  },
  describe({ on, effects, touch }, scope, catalogue) {
    const gains = [
      ...effects.map((each) => catalogue.effects.describe(each, scope)),
      ...(touch ? [term("Fact", "touch")] : []),
    ];
    const rule = msg(gains.length > 0 ? "Describe.focusFeatFor" : "Describe.focusFeat", { gains: list(gains) });
    return on.length > 0 ? msg("Describe.when", { rule, when: describePredicate(on) }) : rule;
  },
});

/** 35-PLA-8. */
export const psiLikeFeat = defineTrait({
  kind: "psiLikeFeat",
  fields: { change: choiceSchema("Metapsionic", ["empower", "quicken"]), feature: v.optional(idSchema) },
  describe: ({ change }) => msg("Describe.psiLikeFeat", { change: term("Metapsionic", change) }),
});

const FEAT_USES = 3;
const LEVELS_BELOW_HALF = { empower: 2, quicken: 4 };

export type Boost = Held<PieceOf<typeof metapsionic | typeof focusFeat | typeof psiLikeFeat>>;

export function boostId({ source, trait }: Boost): string {
  return source.feature?.key ?? ("change" in trait ? trait.change : source.key);
}

function suits({ trait }: Boost, use: Use): boolean {
  const { action, feature } = use;
  if (!("change" in trait)) return holds(trait.on, useScope(use));
  if (isFollowUp(action) || !CHANGES[trait.change].suits(action)) return false;
  if ("cost" in trait) return action.nature === "power";
  return action.nature === "psiLike" && (trait.feature ?? feature?.key) === feature?.key;
}

function boostsOf({ run, userId }: Use): Boost[] {
  const figures = run.figures(userId);
  return [...traitsOf(figures, metapsionic), ...traitsOf(figures, focusFeat), ...traitsOf(figures, psiLikeFeat)];
}

/** The user's feats that could be spent on this use. */
export function boostsFor(use: Use): Boost[] {
  return boostsOf(use).filter((boost) => suits(boost, use));
}

function chosenBoost(use: Use): Boost | undefined {
  const { boost: id } = use.choices;
  if (id === undefined) return undefined;
  const found = boostsOf(use).find((boost) => boostId(boost) === id);
  if (!found) throw new InputError(msg("Error.noSuchChoice", { choice: id }));
  return found;
}

function withFocusFeat(action: Action, { effects, touch }: PieceOf<typeof focusFeat>): Action {
  const attack = touch && action.attack ? { ...action.attack, touch } : action.attack;
  return { ...action, attack, effects: [...action.effects, ...effects] };
}

/** PSI-FOC-2. */
export function planBoost(use: Use): void {
  const boost = chosenBoost(use);
  const isLaterBlow = use.choices.fullAttack === false && !isFocused(use.run.figures(use.userId));
  if (!boost || isLaterBlow) return;
  if (!suits(boost, use)) return void use.facts.add("unsuitedBoost");
  const { trait, source } = boost;
  use.facts.add(`boost:${boostId(boost)}`);
  use.labels.push(source.name);
  if (!("change" in trait)) {
    use.action = withFocusFeat(use.action, trait);
    if (trait.touch) use.facts.add("touch");
    return;
  }
  use.facts.add(`metapsionic:${trait.change}`);
  use.action = CHANGES[trait.change].apply(use);
  if ("cost" in trait) use.variables.metapsionic = trait.cost;
  else {
    const name = msg("Pool.uses", { name: source.name });
    const pool = poolOf(use.run.figures(use.userId), `uses:${source.id}:feat`, name, FEAT_USES);
    use.costs.push({ pool, amount: 1, rule: "35-PLA-8" });
  }
}

/** What the use spends the user's focus on, if anything. */
function needsFocus(use: Use): Phrase[] {
  const boost = chosenBoost(use);
  if (use.facts.has("prepaid")) return [];
  const isBoosted = boost && use.facts.has(`boost:${boostId(boost)}`) && !psiLikeFeat.is(boost.trait);
  return [...(isBoosted ? [boost.source.name] : []), ...(use.choices.takeFifteen ? [msg("Psionics.takeFifteen")] : [])];
}

export function allowBoost(use: Use): void {
  const { run, userId, variables, facts } = use;
  const boost = chosenBoost(use);
  if (boost && facts.has("unsuitedBoost")) {
    run.refuse(msg("Psionics.Refusal.unsuited", { feat: boost.source.name, name: use.name }), "PSI-FOC-2");
  }
  const [purpose, other] = needsFocus(use);
  if (purpose !== undefined && other !== undefined)
    run.refuse(msg("Psionics.Refusal.oneFocus", { purpose, other }), "PSI-FOC-2");
  if (purpose !== undefined && !isFocused(run.figures(userId))) {
    run.refuse(msg("Psionics.Refusal.notFocused", { purpose }), "PSI-FOC-2");
  }
  if (!boost || !psiLikeFeat.is(boost.trait)) return;
  const top = Math.floor((variables.casterLevel ?? 0) / 2) - LEVELS_BELOW_HALF[boost.trait.change];
  if ((variables.spellLevel ?? 0) > top || (variables.extra ?? 0) > 0) {
    run.refuse(msg("Psionics.Refusal.psiLikeFeat", { feat: boost.source.name, level: Math.max(0, top) }), "35-PLA-8");
  }
}

/** Taking 15 spends it only when a check comes. A full attack spends it on its first blow. */
export function spendBoost(use: Use): boolean {
  const { run, userId, choices, facts } = use;
  if (choices.boost === undefined || facts.has("fullAttack")) return true;
  const [purpose] = needsFocus(use);
  if (purpose !== undefined && isFocused(run.figures(userId))) expendFocus(run, userId, purpose);
  return true;
}
