import * as v from "valibot";
import { checkAdvancement } from "../../rules/advancement/check.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import { type Feature, parseFeature, parseProfile } from "../../rules/engine/feature.ts";
import { stableId, toId } from "../../rules/engine/ids.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { countSchema, feetSchema, idSchema, parse } from "../../rules/engine/schema.ts";
import { type ActorData, toActorData } from "../../stored/actor.ts";
import { type ItemData, toItemData } from "../../stored/item.ts";
import { isIcon } from "../icons.ts";
import { Heroes, type Owned } from "./heroes.ts";
import type { Shelf } from "./shelf.ts";
import { fieldFault } from "./sources.ts";

const filled = v.pipe(v.string(), v.nonEmpty());
export const bilingualSchema = v.strictObject({ en: filled, fr: filled });

const itemSchema = v.looseObject({
  name: bilingualSchema,
  notes: v.optional(bilingualSchema),
  icon: v.optional(v.string()),
  quantity: v.optional(countSchema),
  weight: v.optional(feetSchema),
  price: v.optional(feetSchema),
});

const creatureSchema = v.strictObject({
  key: v.optional(idSchema),
  name: bilingualSchema,
  icon: v.optional(v.string()),
  alignment: v.optional(v.string()),
  profile: v.optional(v.unknown(), { character: true }),
  /** A character is built from it: see docs/advancement.md. */
  recipe: v.optional(v.unknown()),
  /** Written out, or `from` an entry of an Item pack, as "TYPE.KEY", with the fields that differ. */
  features: v.optional(v.array(v.unknown()), []),
});

export type CreatureData = ActorData & { _id: string };

export function checkIcon(icon: string | undefined, path: string[] = []): void {
  if (icon === undefined || isIcon(icon)) return;
  throw fieldFault([...path, "icon"], `game-icons.net has no icon named "${icon}".`);
}

/** Converts one rule set's entries, and finds those that they refer to. */
export class Library {
  readonly #creatures = new Map<string, CreatureData>();
  #heroes: Heroes | undefined;

  constructor(
    private readonly rules: RuleSet,
    private readonly shelf: Shelf,
  ) {}

  #feature(entry: unknown, path: string[]): Owned {
    const whole = this.shelf.complete(this.rules.id, entry, path);
    const { icon, quantity, weight, price, ...input } = parse(itemSchema, whole, path);
    checkIcon(icon, path);
    return [parseFeature(this.rules.catalogue, input, path), { icon, quantity, weight, price }];
  }

  #fromRecipe(blank: Creature, recipe: unknown, added: Owned[]): [Creature, Owned[]] {
    const { rules, shelf } = this;
    const entries = (): Owned[] => shelf.references(rules.id).map((from) => this.#feature({ from }, [from]));
    this.#heroes ??= new Heroes(shelf.root, rules, entries());
    return this.#heroes.make(blank, recipe, added);
  }

  addItem(entry: unknown): ItemData {
    const [feature, extras] = this.#feature(entry, []);
    checkAdvancement(this.rules, feature, (reference) => this.shelf.references(this.rules.id).includes(reference));
    return toItemData(feature, { ...extras, ruleset: this.rules.id });
  }

  addCreature(entry: unknown, at: string[] = []): CreatureData {
    const { name, icon, alignment, key = toId(name.en), ...input } = parse(creatureSchema, entry, at);
    checkIcon(icon, at);
    const written = input.features.map((each, index) => this.#feature(each, [...at, "features", String(index)]));
    const id = stableId(`creature:${key}`);
    const profile = parseProfile(this.rules.catalogue, input.profile, [...at, "profile"]);
    const blank = { id, name, profile, features: [], tally: {}, running: [] };
    const [made, owned] =
      input.recipe === undefined ? [blank, written] : this.#fromRecipe(blank, input.recipe, written);
    const features = owned.map(([feature]) => feature);
    checkFeatures(features, at);
    const items = Object.fromEntries(owned.map(([feature, extras]) => [feature.id, extras]));
    const creature = { ...made, features };
    const data = {
      _id: id,
      ...toActorData(creature, { ruleset: this.rules.id, icon, alignment, items, sighted: true }),
    };
    this.#creatures.set(key, data);
    return data;
  }

  creature(key: string): CreatureData | undefined {
    const entry = this.#creatures.has(key) ? undefined : this.shelf.creature(this.rules.id, key);
    return entry === undefined ? this.#creatures.get(key) : this.addCreature(entry);
  }
}

/** No two share an id, and every attack of a full attack is there. */
function checkFeatures(features: readonly Feature[], at: string[]): void {
  for (const [index, { id, key, actions }] of features.entries()) {
    const path = [...at, "features", String(index)];
    if (features.findIndex((other) => other.id === id) < index) {
      throw fieldFault([...path, "key"], `another of its features is "${key}" too.`);
    }
    for (const { feature, action } of actions.flatMap(({ routine }) => routine)) {
      if (features.find((other) => other.key === feature)?.actions.some((each) => each.id === action)) continue;
      throw fieldFault([...path, "actions"], `it has no feature "${feature}" with an action "${action}".`);
    }
  }
}
