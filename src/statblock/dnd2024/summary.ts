import { senseRange } from "../../rules/common/senses.ts";
import { attackBonus } from "../../rules/dnd2024/combat/attack-bonus.ts";
import { damage } from "../../rules/dnd2024/harm/damage.ts";
import { resistance } from "../../rules/dnd2024/harm/defences.ts";
import { regeneration } from "../../rules/dnd2024/monsters/regeneration.ts";
import { byAbility, type Creature } from "../../rules/engine/creature.ts";
import { traitsOf } from "../../rules/engine/figures.ts";
import { diceOf } from "../../rules/engine/formula.ts";
import { english } from "../../rules/engine/message.ts";
import { plannerFor } from "../../rules/engine/plan-alone.ts";
import { defaultSettings, type RuleSet } from "../../rules/engine/rule-set.ts";
import { useScope } from "../../rules/engine/use.ts";
import type { AttackSummary, Summary } from "../summary.ts";

function attacksOf(rules: RuleSet, creature: Creature): AttackSummary[] {
  const plan = plannerFor(rules, creature);
  const attacks = creature.features
    .filter(({ type }) => type === "weapon")
    .flatMap(({ id, name, actions }) =>
      actions.map((action) => {
        const use = plan(id, action.id);
        const dice = diceOf(action.effects.find(damage.is)?.amount ?? 0, useScope(use));
        return {
          name: english(name),
          bonus: attackBonus(use).total,
          dice: dice[0] ? `${dice.length}d${dice[0]}` : null,
        };
      }),
    );
  return [...new Map(attacks.map((attack) => [JSON.stringify(attack), attack])).values()];
}

/** The figures of a stat block, as the rules work them out for this creature. */
export function summariseDnd2024(rules: RuleSet, creature: Creature): Summary {
  const figures = rules.derive(creature, defaultSettings(rules));
  const total = (figure: string): number => rules.figure(figures, figure).total;
  const darkvision = senseRange(figures, "darkvision");
  return {
    ...{ name: english(creature.name), hp: figures.hp.max, ac: total("ac"), abilities: figures.scores },
    saves: byAbility((ability) => total(`save.${ability}`)),
    cr: creature.profile.challenge,
    regeneration: traitsOf(figures, regeneration)[0]?.trait.amount ?? null,
    darkvision: darkvision < 0 ? null : darkvision,
    resist: traitsOf(figures, resistance).flatMap(({ trait }) => trait.to),
    attacks: attacksOf(rules, creature),
  };
}
