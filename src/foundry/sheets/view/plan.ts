import type { Action } from "../../../rules/engine/action.ts";
import type { Worked } from "../../../rules/engine/describe-action.ts";
import type { Feature } from "../../../rules/engine/feature.ts";
import type { Figures } from "../../../rules/engine/figures.ts";
import { type Formula, simplify } from "../../../rules/engine/formula.ts";
import { msg, type Phrase } from "../../../rules/engine/message.ts";
import type { Effect } from "../../../rules/engine/pieces.ts";
import { planWithoutScene } from "../../../rules/engine/plan-alone.ts";
import { type Use, useScope } from "../../../rules/engine/use.ts";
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
  const { catalogue, display } = rules();
  const damage = display.damage(use, effect);
  const dealt = damage && { ...damage.bare, amount: plus(simplify(damage.bare.amount, scope), damage.bonus.total) };
  return catalogue.effects.describe(dealt ?? effect, scope);
}

/** What it costs before any choice, where that is points. */
export function pointCost(feature: Feature, action: Action, use: Use | undefined): Phrase | undefined {
  const count = rules().display.points(
    feature,
    action,
    use?.variables.spellLevel ?? feature.level ?? action.level ?? 0,
  );
  return count === undefined ? undefined : msg("Sheet.Action.points", { count });
}

export function workedOut(use: Use): Worked {
  const { features } = use.run.creature(use.userId);
  return {
    scope: useScope(use),
    attackBonus: rules().display.attackBonus(use)?.total,
    dc: use.dc?.total,
    range: use.range,
    describeEffect: (effect) => describeEffect(use, effect),
    featureName: (key) => features.find((feature) => feature.key === key)?.name,
  };
}
