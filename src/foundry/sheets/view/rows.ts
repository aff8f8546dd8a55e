import { damage } from "../../../rules/third/injury/damage.ts";
import { type Action, isFollowUp } from "../../../rules/engine/action.ts";
import {
  describeArea,
  describeAttackType,
  describeCritical,
  describeRange,
} from "../../../rules/engine/describe-action.ts";
import type { Feature } from "../../../rules/engine/feature.ts";
import { type Figures, type Pool, scopeWithin } from "../../../rules/engine/figures.ts";
import { list, type Phrase, term } from "../../../rules/engine/message.ts";
import { sum } from "../../../rules/engine/modifiers.ts";
import type { Effect } from "../../../rules/engine/pieces.ts";
import { holds } from "../../../rules/engine/predicate.ts";
import { type Use, useScope } from "../../../rules/engine/use.ts";
import { baseCost } from "../../../rules/psionics/manifesting.ts";
import { attackBonus } from "../../../rules/third/combat/attack-bonus.ts";
import { ifEarned } from "../../../rules/third/classes.ts";
import { damageTerms } from "../../../rules/third/injury/damage-parts.ts";
import { PHYSICAL_ITEMS } from "../../../stored/item.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { COUNT, type Field, numberField } from "../fields.ts";
import { shownIn } from "../numbers.ts";
import { usesMetres } from "../../settings.ts";
import { capitalise, joined, label, sentence, signed, translated } from "../words.ts";
import { describeEffect, planAlone } from "./plan.ts";
import { explain, type PoolView, poolView, type Stat, statOf } from "./stats.ts";

/** An item, or a feature that a form lends. */
export type Shown = Pick<Item.Implementation, "type" | "feature" | "img">;

export interface Owner {
  figures: Figures;
  pools: Pool[];
}

/** What every row of an item has. */
export interface ItemRow {
  itemId: string;
  key: string;
  img: string;
  label: string;
  /** "Su", "Ex" and so on. */
  nature: string | undefined;
  subtitle: string;
  notes: string;
  manual: boolean;
  /** It cannot be used now. */
  off: boolean;
  active: boolean;
  /** The name of its switch, if it has one. */
  toggle: string | undefined;
}

export interface ActionRow extends ItemRow {
  actionId?: string;
  effects?: string;
  /** HTML. */
  effectsTip?: string | undefined;
  stats?: Stat[];
  fullAttack?: string | undefined;
  pool?: PoolView | undefined;
  prepared?: { left: number; field: Field };
}

function toggleOf({ type, active, tags }: Feature): string | undefined {
  if (PHYSICAL_ITEMS.includes(type) && !tags.includes("natural")) return label("equipped");
  return type === "buff" || !active ? label("switchedOn") : undefined;
}

export function itemRow(item: Shown, { figures }: Owner): ItemRow {
  const { feature } = item;
  const scope = scopeWithin(figures, feature);
  const nature = feature.nature ?? feature.actions[0]?.nature;
  const traits = feature.traits
    .flatMap((trait) => ifEarned(trait, scope))
    .map((trait) => sentence(rules().catalogue.traits.describe(trait, scope)));
  return {
    itemId: feature.id,
    key: feature.key,
    img: item.img ?? "",
    label: say(feature.name),
    nature: translated(`Sheet.Short.${nature ?? ""}`),
    subtitle: joined(traits),
    notes: say(feature.notes),
    manual: !feature.automated,
    off: !feature.active,
    active: feature.active,
    toggle: toggleOf(feature),
  };
}

export function weightText(pounds: number): string {
  return `${say(shownIn("pounds", pounds))} ${label(usesMetres() ? "Unit.poundsMetric" : "Unit.pounds")}`;
}

export function gearRow(item: Item.Implementation, owner: Owner): object {
  const { quantity = 1, weight = 0 } = item.model.data;
  const row = itemRow(item, owner);
  const field = numberField(`quantity.${row.itemId}`, label("quantityOf", { name: row.label }), quantity, COUNT);
  const pool = owner.pools.find(({ id }) => id === `stored:${row.itemId}`);
  return {
    ...row,
    pool: pool && poolView(pool),
    gear: { quantity: field, weight: weight > 0 ? weightText(weight * quantity) : "—" },
  };
}

function statsOf(use: Use): Stat[] {
  const { attack, save, nature } = use.action;
  const stats: Stat[] = [];
  if (attack) stats.push(statOf("attack", sentence(describeAttackType(attack)), attackBonus(use, attack)));
  if (save && use.dc && !save.harmless) {
    const text = (dc: number): string => label("shortDc", { save: label(`Short.${save.type}`), dc });
    const name = label("Action.saveFor", { save: term("Save", save.type), result: term("OnSuccess", save.onSuccess) });
    stats.push(statOf("dc", capitalise(name), use.dc, text));
  }
  if (nature === "power" && !isFollowUp(use.action)) {
    const count = baseCost(use.variables.spellLevel ?? 0);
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
    const shown = use?.action.attack ? signed(attackBonus(use, use.action.attack).total + bonus) : "";
    bonuses.set(name, [...(bonuses.get(name) ?? []), shown]);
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

function fullAttackText(use: Use, figures: Figures): string | undefined {
  const { attack } = use.action;
  const penalties = attack?.iterative ? rules().use.iteratives(figures) : [];
  if (!attack || penalties.length < 2) return undefined;
  const { total } = attackBonus(use, attack);
  return penalties.map((penalty) => signed(total + penalty)).join("/");
}

function damageTip(use: Use): string | undefined {
  const effect = use.action.effects.find(damage.is);
  const bonuses = sum(effect ? damageTerms(use, effect, true, useScope(use)) : []);
  return bonuses.terms.length > 0 ? explain(label("damageBonus"), signed(bonuses.total), bonuses) : undefined;
}

function actionRow(base: ItemRow, use: Use, written: Action, { figures, pools }: Owner): ActionRow {
  const { action } = use;
  const { attack, activation } = action;
  const isMelee = attack !== undefined && action.range.type === "reach" && !action.range.feet;
  const startsAtUser = action.area?.shape === "cone" || action.area?.shape === "line";
  const details: (Phrase | false | undefined)[] = [
    activation !== "standard" && activation !== "attack" && term("Activation", activation),
    attack && describeAttackType(attack),
    attack && describeCritical(attack),
    !isMelee && !startsAtUser && describeRange(action, use.range),
    describeArea(action, useScope(use)),
    written.variants.length > 1 && label("variantCount", { count: written.variants.length }),
  ];
  const pool = pools.find(({ id }) => id === `uses:${base.itemId}:${action.id}` || id === `charges:${base.itemId}`);
  const effects = say(list(mainEffects(action).map((effect) => describeEffect(use, effect))));
  return {
    ...base,
    actionId: action.id,
    off: base.off || !holds(action.when, useScope(use)),
    label: say(use.name),
    subtitle: capitalise(joined(details.map((detail) => detail !== false && detail !== undefined && say(detail)))),
    effects: capitalise(routineText(use, figures) || effects),
    effectsTip: damageTip(use),
    stats: statsOf(use),
    fullAttack: fullAttackText(use, figures),
    pool: pool && poolView(pool),
  };
}

/** One row for each of the item's actions. */
export function actionRows(item: Shown, owner: Owner): ActionRow[] {
  const base = itemRow(item, owner);
  return item.feature.actions.map((action) => {
    const use = planAlone(owner.figures, item.feature, action);
    return use ? actionRow(base, use, action, owner) : base;
  });
}
