import { builderOf } from "../../src/build/packs/heroes.ts";
import type { Builder } from "../../src/rules/advancement/builder.ts";
import { buildFromRecipe, type Recipe } from "../../src/rules/advancement/recipe.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { makeCreature, parseFeature } from "../../src/rules/engine/feature.ts";
import { defaultSettings, figuresOf } from "../../src/rules/engine/rule-set.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { itemsOf } from "../packs/support.ts";

const builders = new Map<string, Builder>();

/** A game's builder, on its compendia. */
export function builderFor(game: string): Builder {
  if (!builders.has(game)) {
    const rules = ruleSetFor(game);
    const entries = itemsOf(game).map((item) => parseFeature(rules.catalogue, featureInputOf(item)));
    builders.set(game, builderOf(".", rules, entries));
  }
  return builders.get(game)!;
}

export function blank({ rules }: Builder) {
  return makeCreature(rules.catalogue, { id: "hero", name: "Hero", profile: { character: true } });
}

export function build(game: string, recipe: Recipe) {
  const builder = builderFor(game);
  return buildFromRecipe(builder, blank(builder), recipe);
}

export function figuresIn(game: string, creature: Creature) {
  const rules = ruleSetFor(game);
  return figuresOf(rules, creature, defaultSettings(rules));
}
