import { type Action, isFollowUp } from "../../../rules/engine/action.ts";
import type { Worked } from "../../../rules/engine/describe-action.ts";
import type { Feature } from "../../../rules/engine/feature.ts";
import type { Figures } from "../../../rules/engine/figures.ts";
import { type Formula, simplify } from "../../../rules/engine/formula.ts";
import { holds } from "../../../rules/engine/predicate.ts";
import { msg, type Phrase } from "../../../rules/engine/message.ts";
import { sum } from "../../../rules/engine/modifiers.ts";
import type { Effect } from "../../../rules/engine/pieces.ts";
import { planWithoutScene } from "../../../rules/engine/plan-alone.ts";
import { type Use, useScope } from "../../../rules/engine/use.ts";
import { damage } from "../../../rules/third/injury/damage.ts";
import { isKnownPower } from "../../../rules/psionics/learning.ts";
import { baseCost } from "../../../rules/psionics/manifesting.ts";
import { attackBonus } from "../../../rules/third/combat/attack-bonus.ts";
import { damageTerms } from "../../../rules/third/injury/damage-parts.ts";
import { rules } from "../../rules.ts";

export function planAlone(figures: Figures, feature: Feature, action: Pick<Action, "id">): Use | undefined {
  return planWithoutScene(rules(), figures, feature.id, action.id);
}

/** "2d6-1" plus 8 is "2d6+7". */
function plus(amount: Formula, bonus: number): Formula {
  if (typeof amount === "number") return amount + bonus;
  const [, dice = amount, constant = "0"] = /^(.*)([+-]\d+)$/.exec(amount) ?? [];
  return `${dice}+(${Number(constant) + bonus})`;
}

/** An effect as this user would deal it: damage has its Strength, enhancement and other bonuses added in. */
export function describeEffect(use: Use, effect: Effect): Phrase {
  const scope = useScope(use);
  const { effects } = rules().catalogue;
  if (!damage.is(effect)) return effects.describe(effect, scope);
  const first = use.action.effects.find(
    (each) => damage.is(each) && !each.tags.includes("precision") && holds(each.when, scope),
  );
  const bonus = sum(damageTerms(use, effect, effect === first, scope)).total;
  const dealt = { ...effect, amount: plus(simplify(effect.amount, scope), bonus), strength: 0 };
  return effects.describe(dealt, scope);
}

/** What a power costs before augments. */
export function powerCost(feature: Feature, action: Action): Phrase | undefined {
  if (action.nature !== "power" || isFollowUp(action) || !isKnownPower(feature)) return undefined;
  return msg("Sheet.Action.points", { count: baseCost(feature.level ?? action.level ?? 0) });
}

export function workedOut(use: Use): Worked {
  const { features } = use.run.creature(use.userId);
  return {
    scope: useScope(use),
    attackBonus: use.action.attack && attackBonus(use, use.action.attack).total,
    dc: use.dc?.total,
    range: use.range,
    describeEffect: (effect) => describeEffect(use, effect),
    featureName: (key) => features.find((feature) => feature.key === key)?.name,
  };
}
