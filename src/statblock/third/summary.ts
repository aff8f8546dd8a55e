import { damage } from "../../rules/third/injury/damage.ts";
import { damageReduction } from "../../rules/third/injury/damage-reduction.ts";
import { SAVES } from "../../rules/third/creature/figure.ts";
import { fastHealing, regeneration } from "../../rules/third/injury/regeneration.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import { type Held, traitsOf } from "../../rules/engine/figures.ts";
import { diceOf, evaluate, type Formula } from "../../rules/engine/formula.ts";
import { english } from "../../rules/engine/message.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { defaultSettings, type RuleSet } from "../../rules/engine/rule-set.ts";
import { type Use, useScope } from "../../rules/engine/use.ts";
import { attackBonus } from "../../rules/third/combat/attack-bonus.ts";
import { energyResistance } from "../../rules/third/injury/energy.ts";
import { sense } from "../../rules/common/senses.ts";
import { resistancesOf } from "../../rules/third/magic/spell-resistance.ts";
import { plannerFor } from "../../rules/engine/plan-alone.ts";
import type { AttackSummary, Summary } from "../summary.ts";

function nested(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => [effect, ...("effects" in effect ? nested(effect.effects as Effect[]) : [])]);
}

/** What a subtype implies is not on the block's own line. */
function isPrinted({ source }: Held): boolean {
  return !source.id.startsWith("subtype:");
}

function attackOf(use: Use): AttackSummary[] {
  const { attack, effects } = use.action;
  if (!attack || use.feature?.type !== "weapon") return [];
  const first = effects.find(damage.is) ?? nested(effects).find((effect) => "amount" in effect);
  const dice = first && "amount" in first ? diceOf(first.amount as Formula, useScope(use)) : [];
  const bonus = attackBonus(use, attack).total;
  return [{ name: english(use.feature.name), bonus, dice: dice[0] ? `${dice.length}d${dice[0]}` : null }];
}

/** Each different attack that it makes, alone or in a full attack. */
function attacksOf(rules: RuleSet, creature: Creature): AttackSummary[] {
  const plan = plannerFor(rules, creature);
  const idOf = (key: string): string => creature.features.find((each) => each.key === key)?.id ?? key;
  const uses = creature.features.flatMap(({ id, actions }) =>
    actions.flatMap((action) => [
      plan(id, action.id),
      ...action.routine.map((entry) => ({ ...plan(idOf(entry.feature), entry.action), routineBonus: entry.bonus })),
    ]),
  );
  return [...new Map(uses.flatMap(attackOf).map((attack) => [JSON.stringify(attack), attack])).values()];
}

/** The figures of a stat block, as the rules work them out for this creature. */
export function summariseThird(rules: RuleSet, creature: Creature): Summary {
  const figures = rules.derive(creature, defaultSettings(rules));
  const total = (figure: string): number => rules.figure(figures, figure).total;
  const amountOf = ({ trait }: { trait: { amount: Formula } }): number => evaluate(trait.amount, figures.scope);
  const highest = (amounts: number[]): number | null => (amounts.length > 0 ? Math.max(...amounts) : null);
  const resistances = traitsOf(figures, energyResistance)
    .filter(isPrinted)
    .sort((a, b) => amountOf(a) - amountOf(b));
  // Seeing in magical darkness has no range, and is not what a block prints as darkvision.
  const darkvision = traitsOf(figures, sense).flatMap(({ trait }) =>
    trait.sense === "darkvision" ? (trait.feet ?? []) : [],
  );
  const { challenge } = creature.profile;
  return {
    name: english(creature.name),
    hp: figures.hp.max,
    ac: total("ac"),
    touch: total("touch"),
    flatFooted: total("flatFooted"),
    abilities: figures.scores,
    saves: Object.fromEntries([...SAVES.keys()].map((save) => [save, total(`save.${save}`)])),
    cr: challenge === null ? null : Number(challenge.toFixed(4)),
    sr: resistancesOf(figures)[0]?.amount ?? null,
    dr: traitsOf(figures, damageReduction).map(amountOf),
    regeneration: highest(traitsOf(figures, regeneration).map(amountOf)),
    fastHealing: highest(traitsOf(figures, fastHealing).map(amountOf)),
    darkvision: highest(darkvision),
    resist: Object.fromEntries(resistances.map((held) => [held.trait.type, amountOf(held)])),
    attacks: attacksOf(rules, creature),
  };
}
