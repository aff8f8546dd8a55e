import type { Creature } from "../../rules/engine/creature.ts";
import { plannerFor } from "../../rules/engine/plan-alone.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { attackBonus } from "../../rules/third/combat/attack-bonus.ts";

/** Leaves in each weapon's `attack.bonus` only what base attack, ability, size and enhancement do not explain. */
export function fitAttacks(rules: RuleSet, creature: Creature): Creature {
  const plan = plannerFor(rules, creature);
  const features = creature.features.map((feature) => ({
    ...feature,
    actions: feature.actions.map((action) => {
      const { attack } = action;
      if (!attack || feature.type !== "weapon") return action;
      const own = attackBonus(plan(feature.id, action.id), { ...attack, bonus: 0 }).total;
      return { ...action, attack: { ...attack, bonus: attack.bonus - own } };
    }),
  }));
  return { ...creature, features };
}
