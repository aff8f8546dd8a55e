import { type Builder, inBothLanguages, referenceOf } from "../../rules/advancement/builder.ts";
import { buildFromRecipe } from "../../rules/advancement/recipe.ts";
import { startingGold } from "../../rules/advancement/record.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import type { Feature } from "../../rules/engine/feature.ts";
import { XP } from "../../rules/engine/party.ts";
import { coinCounter } from "../../rules/engine/possessions.ts";
import { defaultSettings, figuresOf, type RuleSet } from "../../rules/engine/rule-set.ts";
import { scheduleFor } from "../../rules/schedules.ts";
import type { ItemExtras } from "../../stored/item.ts";
import { lookUp, mergeLanguage } from "../languages.ts";

export type Owned = [Feature, ItemExtras];

export function builderOf(root: string, rules: RuleSet, entries: readonly Feature[]): Builder {
  const strings = new Map(["en", "fr"].map((language) => [language, mergeLanguage(root, language)]));
  return {
    rules,
    schedule: scheduleFor(rules.id),
    entries: new Map(entries.map((entry) => [referenceOf(entry), entry])),
    textOf: inBothLanguages((language, key) => lookUp(strings.get(language) ?? {}, `ARBITER.${key}`)),
  };
}

/** Makes characters from recipes, as the guided level-up would. */
export class Heroes {
  readonly #builder: Builder;
  readonly #extras: Map<string, ItemExtras>;

  constructor(root: string, rules: RuleSet, entries: readonly Owned[]) {
    const features = entries.map(([feature]) => feature);
    this.#builder = builderOf(root, rules, features);
    this.#extras = new Map(entries.map(([feature, extras]) => [referenceOf(feature), extras]));
  }

  /** One of `added` that the recipe gives too, such as a spell to prepare, takes the place of the recipe's. */
  make(blank: Creature, recipe: unknown, added: readonly Owned[]): [Creature, Owned[]] {
    const { rules } = this.#builder;
    const { creature, quantities } = buildFromRecipe(this.#builder, blank, recipe);
    const built = creature.features.map((feature): Owned => {
      const { id, origin, classId, level } = feature;
      const [own, extras] = added.find(([each]) => each.id === id) ?? [];
      if (own && extras) return [{ ...own, origin, classId, level }, extras];
      const giver = creature.features.find((each) => each.id === origin?.by);
      const icon = giver && this.#extras.get(referenceOf(giver))?.icon;
      const quantity = quantities.get(id);
      return [feature, { ...(this.#extras.get(referenceOf(feature)) ?? { icon }), ...(quantity && { quantity }) }];
    });
    const figures = figuresOf(rules, creature, defaultSettings(rules));
    const counters = {
      [XP]: rules.experience?.needed(figures, figures.level),
      [coinCounter("gp")]: startingGold(creature),
    };
    const tally = Object.fromEntries(Object.entries(counters).flatMap(([id, value]) => (value ? [[id, value]] : [])));
    const others = added.filter(([{ id }]) => !creature.features.some((each) => each.id === id));
    return [{ ...creature, tally }, [...built, ...others]];
  }
}
