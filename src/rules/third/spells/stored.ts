import * as v from "valibot";
import { poolOf } from "../../common/pools.ts";
import { type Action, isFollowUp } from "../../engine/action.ts";
import type { Feature } from "../../engine/feature.ts";
import type { Figures, Pool } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineTrait, type PieceOf } from "../../engine/pieces.ts";
import { choiceSchema, countSchema, idSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";

export const RULE = "35-SPELL-25";
export const SPELL_ITEMS = ["potion", "scroll", "wand"] as const;
export type SpellItem = (typeof SPELL_ITEMS)[number];
export const WAND_CHARGES = 50;

/** On gear that has a spell's actions. A potion or a scroll also has the tag "consumable". */
export const storedSpell = defineTrait({
  kind: "storedSpell",
  rule: RULE,
  fields: {
    item: choiceSchema("Spells.Item", SPELL_ITEMS),
    /** The spell's key, for the rules that name it. */
    spell: v.optional(idSchema),
    level: v.pipe(countSchema, v.maxValue(9)),
    casterLevel: v.pipe(countSchema, v.minValue(1)),
    charges: v.optional(countSchema),
  },
  describe: ({ item, casterLevel }) => msg("Spells.stored", { item: term("Spells.Item", item), casterLevel }),
});

export type Stored = PieceOf<typeof storedSpell>;

export function storedIn({ feature, action }: Pick<Use, "feature" | "action">): Stored | undefined {
  return action.nature === "spell" ? feature?.traits.find(storedSpell.is) : undefined;
}

export function wandPools(figures: Figures, feature: Feature): Pool[] {
  const trait = feature.traits.find(storedSpell.is);
  if (trait?.item !== "wand") return [];
  const name = msg("Pool.charges", { name: feature.name });
  return [poolOf(figures, `charges:${feature.id}`, name, trait.charges ?? WAND_CHARGES)];
}

/** Whoever drinks it is its one target, at once, whatever the spell's range and casting time. */
function asDraught(action: Action): Action {
  return {
    ...action,
    activation: "standard",
    range: { type: "reach" },
    maxTargets: 1,
    attack: undefined,
    components: [],
  };
}

/** The item brings the components. It still takes a word, and at least a standard action. */
function asRecital(action: Action): Action {
  const isLonger = action.activation === "long" || action.activation === "full";
  return { ...action, activation: isLonger ? action.activation : "standard", components: ["verbal"] };
}

export function planStoredSpell(use: Use): void {
  const [trait, { run, userId, feature }] = [storedIn(use), use];
  if (!trait || !feature) return;
  use.variables.spellLevel = trait.level;
  use.action = {
    ...use.action,
    level: trait.level,
    casterLevel: trait.casterLevel,
    xp: undefined,
    materialCost: undefined,
  };
  use.facts.add("item").add(`item:${trait.item}`);
  if (trait.spell !== undefined) use.facts.add(`feature:${trait.spell}`);
  // What it leaves is the spell itself, unless the item must stay on offer for the spell's further actions.
  if (trait.spell !== undefined && !feature.actions.some(isFollowUp)) use.feature = { ...feature, key: trait.spell };
  if (isFollowUp(use.action)) return;
  use.action = trait.item === "potion" ? asDraught(use.action) : asRecital(use.action);
  if (trait.item === "potion" && use.targetIds.length === 0) use.targetIds = [userId];
  if (trait.item === "wand") use.facts.add("triggered");
  if (use.unrestricted) return;
  use.costs.push(...wandPools(run.figures(userId), feature).map((pool) => ({ pool, amount: 1, rule: RULE })));
}

/** Nothing about its user changes an item's caster level. */
export function planItemLevel(use: Use): void {
  const trait = storedIn(use);
  if (trait) use.variables.casterLevel = trait.casterLevel;
}

/** Its DC is that of the weakest caster who could have made it. */
export function planItemDc(use: Use): void {
  if (!storedIn(use)) return;
  const level = use.variables.spellLevel ?? 0;
  const key = Math.floor(level / 2);
  const dc = sum([
    { label: msg("Term.base"), value: 10 },
    { label: msg("Term.level"), value: level },
    { label: msg("Spells.leastScore"), value: key },
  ]);
  Object.assign(use.variables, { key, dc: dc.total });
  if (use.dc) use.dc = dc;
}
