import { ABILITIES } from "../engine/creature.ts";
import type { Feature } from "../engine/feature.ts";
import { evaluate, type Scope } from "../engine/formula.ts";
import { term } from "../engine/message.ts";
import { type Builder, referenceOf } from "./builder.ts";
import { advancementOf, type Selector, type Values } from "./format.ts";
import type { Option, Parameter } from "./question.ts";

const TOP_SPELL_LEVEL = 9;

function isSelected({ type, key, tags, actions }: Feature, selector: Selector): boolean {
  const { keys, tags: anyTags, allTags = [], without = [], schools } = selector;
  const isNamed = (!keys && !anyTags) || keys?.includes(key) || anyTags?.some((tag) => tags.includes(tag));
  return (
    type === selector.type &&
    isNamed === true &&
    allTags.every((tag) => tags.includes(tag)) &&
    !without.some((tag) => tags.includes(tag) || tag === key) &&
    (!schools || actions.some(({ school = "" }) => schools.includes(school)))
  );
}

/** Its lowest level on these lists. With no lists, on any. */
export function listedLevel({ actions, level }: Feature, lists: readonly string[] | undefined): number | undefined {
  const listings = actions.flatMap((action) => action.lists ?? []).filter(({ list }) => lists?.includes(list) ?? true);
  if (listings.length > 0) return Math.min(...listings.map((listing) => listing.level));
  return lists ? undefined : level;
}

function levelRange({ minLevel = 0, maxLevel = TOP_SPELL_LEVEL }: Selector, scope: Scope): [number, number] {
  const row = Array.isArray(maxLevel) ? Math.min(scope.variable("classLevel") ?? 1, maxLevel.length) - 1 : 0;
  return [evaluate(minLevel, scope), Array.isArray(maxLevel) ? (maxLevel[row] ?? 0) : evaluate(maxLevel, scope)];
}

export function entryOptions({ entries }: Builder, selector: Selector, scope: Scope): (Option & { entry: Feature })[] {
  const [lowest, highest] = levelRange(selector, scope);
  const hasLevels = selector.type === "spell" || selector.type === "power";
  return [...entries.values()]
    .filter((entry) => isSelected(entry, selector))
    .flatMap((entry) => {
      const option = { id: referenceOf(entry), name: entry.name, entry };
      if (!hasLevels) return [option];
      const level = listedLevel(entry, selector.lists);
      return level !== undefined && level >= lowest && level <= highest ? [{ ...option, level }] : [];
    });
}

export function valueOptions(
  builder: Builder,
  { terms, among, entries, options = [] }: Values,
  scope: Scope,
): Option[] {
  const known = terms === "Skill" ? [...builder.rules.skills.keys()] : terms === "Ability" ? ABILITIES : [];
  return [
    ...(terms === undefined ? [] : (among ?? known).map((id) => ({ id, name: term(terms, id) }))),
    ...(entries ? entryOptions(builder, entries, scope).map((option) => ({ ...option, id: option.entry.key })) : []),
    ...options,
  ];
}

export function parametersOf(builder: Builder, entry: Feature, scope: Scope): Parameter[] {
  return advancementOf(entry).parameters.map((each) => ({
    name: each.name,
    options: valueOptions(builder, each, scope),
  }));
}
