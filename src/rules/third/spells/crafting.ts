import { type Action, isFollowUp } from "../../engine/action.ts";
import type { Feature } from "../../engine/feature.ts";
import { EMPTY_SCOPE, evaluate } from "../../engine/formula.ts";
import { stableId, toId } from "../../engine/ids.ts";
import { english, InputError, type Message, msg, term, type Text } from "../../engine/message.ts";
import { type SpellItem, storedSpell, WAND_CHARGES } from "./stored.ts";
import { writtenLevel } from "../../engine/feature.ts";

/** `rate` is the price in gold for each spell level and caster level. */
const KINDS: Record<SpellItem, { top: number; rate: number; en: string; fr: string }> = {
  potion: { top: 3, rate: 50, en: "Potion", fr: "Potion" },
  scroll: { top: 9, rate: 25, en: "Scroll", fr: "Parchemin" },
  wand: { top: 4, rate: 750, en: "Wand", fr: "Baguette" },
};
/** A potion that goes on a weapon. */
const OIL = { en: "Oil", fr: "Huile" };
const GOLD_PER_XP = 5;
const FULL_CASTERS = ["wizard", "cleric", "druid"];
/** The lowest caster level at which a bard casts each level of spell. */
const BARD_LEVELS = [1, 2, 4, 7, 10, 13, 16];

/** The spell's lowest level for a wizard, a cleric or a druid; else its own. */
function itemLevel(spell: Feature): number {
  const levels = spell.actions
    .flatMap((action) => action.lists ?? [])
    .filter(({ list }) => FULL_CASTERS.includes(list));
  return levels.length > 0 ? Math.min(...levels.map(({ level }) => level)) : writtenLevel(spell);
}

/** That of the weakest caster who has the spell at that level. */
export function leastCasterLevel(spell: Feature): number {
  const level = itemLevel(spell);
  const lists = spell.actions.flatMap((action) => action.lists ?? []).filter((each) => each.level === level);
  const usual = Math.max(1, 2 * level - 1);
  if (lists.length === 0 || lists.some(({ list }) => FULL_CASTERS.includes(list))) return usual;
  return lists.some(({ list }) => list === "bard") ? (BARD_LEVELS[level] ?? usual) : usual;
}

function isDrinkable({ range, area, attack, maxTargets }: Action): boolean {
  return range.type !== "personal" && !area && !attack && maxTargets !== 0;
}

/** Why the spell cannot go in such an item, if it cannot. */
export function objectionTo(spell: Feature, item: SpellItem): Message | undefined {
  const params = { name: spell.name, item: term("Spells.Item", item), level: KINDS[item].top };
  if (spell.type !== "spell" || spell.actions.length === 0) return msg("Spells.notASpell", params);
  if (itemLevel(spell) > params.level) return msg("Spells.tooHighFor", params);
  return item === "potion" && !spell.actions.some(isDrinkable) ? msg("Spells.noPotion", params) : undefined;
}

function nameOf({ name, actions }: Feature, item: SpellItem): Text {
  const isOil = item === "potion" && /"sort":"(made|edged)"/.test(JSON.stringify(actions));
  const { en, fr } = isOil ? OIL : KINDS[item];
  const french = (typeof name === "string" ? name : (name.fr ?? name.en)).replace(/^\p{Lu}/u, (it) => it.toLowerCase());
  const of = /^[aeiouyâéèêîôœh]/u.test(french) && !/^(halt|hér[oa][su]|hutte|hurl)/u.test(french) ? "d’" : "de ";
  return { en: `${en} of ${english(name)}`, fr: `${fr} ${of}${french}` };
}

function priceOf(spell: Feature, item: SpellItem, casterLevel: number): number {
  const { materialCost = 0, xp = 0 } = spell.actions[0] ?? {};
  const components = evaluate(materialCost, EMPTY_SCOPE) + GOLD_PER_XP * evaluate(xp, EMPTY_SCOPE);
  return KINDS[item].rate * (itemLevel(spell) || 0.5) * casterLevel + components * (item === "wand" ? WAND_CHARGES : 1);
}

/** A potion, scroll or wand of the spell, with its price in gold. Throws an InputError. */
export function storeSpell(
  spell: Feature,
  item: SpellItem,
  casterLevel = leastCasterLevel(spell),
): { feature: Feature; price: number } {
  const [fault, least] = [objectionTo(spell, item), leastCasterLevel(spell)];
  if (fault) throw new InputError(fault);
  if (!(casterLevel >= least)) throw new InputError(msg("Spells.levelTooLow", { name: spell.name, level: least }));
  const name = nameOf(spell, item);
  const key = toId(english(name)).slice(0, 64);
  const { notes, automated } = spell;
  const feature: Feature = {
    ...{ id: stableId(`gear:${key}`), key, name, type: "gear", notes, automated },
    ...{ active: true, enhancement: 0, prepared: 0, quantity: 1, tags: item === "wand" ? [] : ["consumable"] },
    traits: [storedSpell.make({ item, spell: spell.key, level: itemLevel(spell), casterLevel })],
    actions: spell.actions.filter((action) => item !== "potion" || isDrinkable(action) || isFollowUp(action)),
  };
  return { feature, price: priceOf(spell, item, casterLevel) };
}
