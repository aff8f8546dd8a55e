import { isEarned } from "../../../rules/common/earned.ts";
import { ammunitionOf } from "../../../rules/common/supplies.ts";
import type { Action } from "../../../rules/engine/action.ts";
import { leavesUser } from "../../../rules/engine/area.ts";
import {
  describeArea,
  describeAttackType,
  describeCritical,
  describeRange,
} from "../../../rules/engine/describe-action.ts";
import type { Feature } from "../../../rules/engine/feature.ts";
import { type Figures, type Pool, scopeWithin } from "../../../rules/engine/figures.ts";
import { list, msg, type Phrase, term } from "../../../rules/engine/message.ts";
import { sum } from "../../../rules/engine/modifiers.ts";
import type { Effect } from "../../../rules/engine/pieces.ts";
import { quantityLeft } from "../../../rules/engine/possessions.ts";
import { holds } from "../../../rules/engine/predicate.ts";
import { type Use, useScope } from "../../../rules/engine/use.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { capitalise, joined, label, sentence, signed } from "../words.ts";
import { describeEffect, planAlone } from "./plan.ts";
import { type ItemRow, itemRow, type Owner } from "./rows.ts";
import { explain, type PoolView, poolView, type Stat, statOf } from "./stats.ts";

export interface ActionRow extends ItemRow {
  actionId?: string;
  /** The heading that its game lists it under. */
  group?: string | undefined;
  favourite?: boolean;
  effects?: string;
  /** HTML. */
  effectsTip?: string | undefined;
  stats?: Stat[];
  /** `choices` is JSON. */
  volleys?: { label: string; text: string; choices: string }[];
  pool?: PoolView | undefined;
  /** What each use takes one of. */
  supply?: string | undefined;
}

export function favouriteId(itemId: string, actionId: string): string {
  return `${itemId}.${actionId}`;
}

/** "+9/+4 & +9". */
export function blowsText(hands: number[][]): string {
  return hands.map((hand) => hand.map(signed).join("/")).join(" & ");
}

function statsOf(use: Use, feature: Feature): Stat[] {
  const { attack, save } = use.action;
  const { display } = rules();
  const bonus = display.attackBonus(use);
  const count = display.points(feature, use.action, use.variables.spellLevel ?? 0);
  const stats: Stat[] = [];
  if (attack && bonus) stats.push(statOf("attack", sentence(describeAttackType(attack)), bonus));
  if (save && use.dc && !save.harmless) {
    const text = (dc: number): string => label("shortDc", { save: label(`Short.${save.type}`), dc });
    const name = label("Action.saveFor", { save: term("Save", save.type), result: term("OnSuccess", save.onSuccess) });
    stats.push(statOf("dc", capitalise(name), use.dc, text));
  }
  if (count !== undefined) {
    const tip = explain(label("Line.cost"), label("Action.points", { count }), sum([]));
    stats.push({ id: "cost", label: label("Line.cost"), text: label("shortPoints", { count }), tip });
  }
  return stats;
}

/** "2 × Claw +9, Sword +9/+4". */
function routineText({ action }: Use, figures: Figures): string {
  const bonuses = new Map<string, string[]>();
  for (const { feature: key, action: id, bonus } of action.routine) {
    const feature = figures.creature.features.find((each) => each.key === key);
    const use = feature && planAlone(figures, feature, { id });
    const name = use ? say(use.name) : label("missingAttack", { key });
    const total = use && rules().display.attackBonus(use)?.total;
    bonuses.set(name, [...(bonuses.get(name) ?? []), total === undefined ? "" : signed(total + bonus)]);
  }
  const describe = ([name, all]: [string, string[]]): string =>
    all.length > 1 && new Set(all).size === 1 ? `${all.length} × ${name} ${all[0] ?? ""}` : `${name} ${all.join("/")}`;
  return [...bonuses].map((entry) => describe(entry).trim()).join(", ");
}

/** A row leaves to the item's sheet what a successful save gives, and provisos such as "not in antimagic". */
function mainEffects({ effects }: Action): Effect[] {
  return effects
    .filter(({ when }) => !when?.includes("saved"))
    .map((effect) => {
      const when = effect.when?.filter((clause) => !/^!(self|foe):\w+$/.test(clause));
      return when?.length === effect.when?.length ? effect : { ...effect, when };
    });
}

function damageTip(use: Use): string | undefined {
  const [bonus] = use.action.effects.flatMap((effect) => rules().display.damage(use, effect)?.bonus ?? []);
  return bonus?.terms.length ? explain(label("damageBonus"), signed(bonus.total), bonus) : undefined;
}

/** The uses or charges that are this action's own. */
function ownPool({ costs, action }: Use, { id, key }: Feature, pools: Pool[]): Pool | undefined {
  const isOwn = (pool: Pool): boolean =>
    pool.id === `charges:${id}` || (pool.id.startsWith("uses:") && pool.id.endsWith(`:${id}:${action.id}`));
  // A spell's free castings are counted by whatever grants them.
  const isGranted = (pool: Pool): boolean =>
    action.nature === "spell" && /^uses:.+:/.test(pool.id) && pool.id.endsWith(`:${key}`);
  return pools.find(isOwn) ?? costs.map(({ pool }) => pool).find(isGranted);
}

function supplyOf(use: Use, feature: Feature, { creature }: Figures): string | undefined {
  const shot = ammunitionOf(use);
  if (shot) return say(msg("Gear.stock", { name: shot.name, count: quantityLeft(creature, shot) }));
  return feature.tags.includes("consumable") ? `× ${quantityLeft(creature, feature)}` : undefined;
}

function detailsOf(use: Use, written: Action): string {
  const { action } = use;
  const { attack, activation } = action;
  const { display } = rules();
  const isSpell = action.nature === "spell";
  const isMelee = attack !== undefined && action.range.type === "reach" && !action.range.feet;
  const startsAtUser = leavesUser(action.area?.shape);
  const isUsual =
    ["standard", "attack", "action"].includes(activation) || (!isSpell && display.groupOf(action) !== undefined);
  const details: (Phrase | false | undefined)[] = [
    !isUsual && term("Activation", activation),
    attack && describeAttackType(attack),
    attack && describeCritical(attack),
    !isMelee && !startsAtUser && describeRange(action, use.range),
    describeArea(action, useScope(use)),
    ...display.remarks(use),
    written.variants.length > 1 && label("variantCount", { count: written.variants.length }),
  ];
  return capitalise(joined(details.map((detail) => detail !== false && detail !== undefined && say(detail))));
}

export function actionRow(feature: Feature, written: Action, owner: Owner, base = itemRow(feature, owner)): ActionRow {
  const { actor, figures, pools } = owner;
  const use = planAlone(figures, feature, written);
  if (!use) return base;
  const { action } = use;
  const { display } = rules();
  const pool = ownPool(use, feature, pools);
  const effects = say(
    list([...mainEffects(action).map((effect) => describeEffect(use, effect)), ...display.carried(use)]),
  );
  // Whether a spell can be cast is its spellbook's to say.
  const isSpent = use.costs.some((cost) => cost.amount > cost.pool.value && !/^(slot|cast):/.test(cost.pool.id));
  return {
    ...base,
    actionId: action.id,
    group: display.groupOf(action),
    favourite: actor.model.favourites.includes(favouriteId(feature.id, action.id)),
    off: base.off || isSpent || !holds(action.when, useScope(use)),
    label: say(use.name),
    subtitle: detailsOf(use, written),
    effects: capitalise(joined([routineText(use, figures), effects])),
    effectsTip: damageTip(use),
    stats: statsOf(use, feature),
    volleys: display.volleys(use).map(({ name, short, bonuses, choices }) => ({
      label: sentence(name),
      text: short ? say(short) : blowsText(bonuses),
      choices: JSON.stringify(choices),
    })),
    pool: pool && poolView(pool),
    supply: supplyOf(use, feature, figures),
  };
}

/** One row for each of the feature's actions, less those of class levels still to come. */
export function actionRows(feature: Feature, owner: Owner): ActionRow[] {
  if (feature.actions.length === 0) return [];
  const base = itemRow(feature, owner);
  const scope = scopeWithin(owner.figures, feature);
  return feature.actions
    .filter(({ when }) => isEarned(when, scope))
    .map((each) => actionRow(feature, each, owner, base));
}
