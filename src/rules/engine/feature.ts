import * as v from "valibot";
import { type Action, type ActionInput, parseAction } from "./action.ts";
import { type Creature, type Profile, profileSchema } from "./creature.ts";
import { isRandom } from "./formula.ts";
import { stableId, toId } from "./ids.ts";
import { english, msg, type Text } from "./message.ts";
import { type Catalogue, natureSchema, type Trait } from "./pieces.ts";
import {
  countSchema,
  faultAt,
  feetSchema,
  idSchema,
  parse,
  sparseParser,
  textSchema,
  traitListSchema,
} from "./schema.ts";

// prettier-ignore
export const FEATURE_TYPES = [
  "weapon", "armor", "gear", "ability", "spell", "power", "feat", "class", "race", "background", "buff",
] as const;
export type FeatureType = (typeof FEATURE_TYPES)[number];

/** How a character came by a feature. It is lost with that level. */
const originSchema = v.strictObject({
  level: countSchema,
  /** The id of the feature whose step gave it. */
  by: v.optional(idSchema),
  step: v.optional(idSchema),
  /** What was chosen for it, such as Weapon Focus's weapon. */
  values: v.optional(v.array(v.string())),
});

export const featureSchema = v.strictObject({
  id: v.optional(idSchema),
  /** What it is, in no language; by default its English name in camelCase. A class's key is its class id. */
  key: v.optional(idSchema),
  name: textSchema,
  type: v.picklist(FEATURE_TYPES),
  /** What the pieces cannot say. Plain text. */
  notes: v.optional(textSchema, ""),
  /** False where the GM must rule on some or all of it. */
  automated: v.optional(v.boolean(), true),
  /** The nature of its traits, unless they state their own. */
  nature: v.optional(natureSchema),
  /** Worn, wielded or switched on: its traits count. */
  active: v.optional(v.boolean(), true),
  enhancement: v.optional(countSchema, 0),
  quantity: v.optional(countSchema),
  /** Of one, in pounds. */
  weight: v.optional(feetSchema),
  /** Material, alignment and the like: "silver", "good", "masterwork". */
  tags: v.optional(v.array(idSchema), []),
  /** The class that it is cast, manifested or gained through. */
  classId: v.optional(idSchema),
  level: v.optional(v.pipe(countSchema, v.maxValue(9))),
  /** How many times a spell is prepared. */
  prepared: v.optional(countSchema, 0),
  /** What it needs, grants and asks when a character is built. */
  advancement: v.optional(v.record(v.string(), v.unknown())),
  origin: v.optional(originSchema),
  traits: v.optional(traitListSchema, []),
  actions: v.optional(v.array(v.unknown()), []),
});

export type FeatureInput = Omit<v.InferInput<typeof featureSchema>, "actions"> & { actions?: ActionInput[] };

/** A weapon, spell, feat or anything else that a creature has: an Item, in Foundry. */
export type Feature = Omit<v.InferOutput<typeof featureSchema>, "id" | "key" | "traits" | "actions"> & {
  id: string;
  key: string;
  traits: Trait[];
  actions: Action[];
};

/** Traits that hold all the time cannot roll dice. */
export function parseLastingTrait(catalogue: Catalogue, input: unknown, path: string[] = []): Trait {
  return catalogue.traits.mapFormulas(catalogue.traits.parse(input, path), (formula) => {
    if (isRandom(formula)) throw faultAt(path, msg("Error.diceInTrait", { formula }));
    return formula;
  });
}

function parseLastingTraits(catalogue: Catalogue, inputs: readonly unknown[], path: string[]): Trait[] {
  return inputs.map((input, index) => parseLastingTrait(catalogue, input, [...path, "traits", String(index)]));
}

const parseFields = sparseParser(featureSchema);

export function parseFeature(catalogue: Catalogue, input: unknown, path: string[] = []): Feature {
  const feature = parseFields(input, path);
  const key = feature.key ?? (toId(english(feature.name)).slice(0, 64) || feature.type);
  return {
    ...feature,
    key,
    id: feature.id ?? stableId(`${feature.type}:${key}`),
    traits: parseLastingTraits(catalogue, feature.traits, path),
    actions: feature.actions.map((action, index) => parseAction(catalogue, action, [...path, "actions", `${index}`])),
  };
}

export type ProfileInput = v.InferInput<typeof profileSchema>;

export function parseProfile(catalogue: Catalogue, input: unknown, path: string[] = []): Profile {
  const profile = parse(profileSchema, input, path);
  return { ...profile, traits: parseLastingTraits(catalogue, profile.traits, path) };
}

export interface CreatureInput {
  id: string;
  name: Text;
  profile?: ProfileInput;
  features?: FeatureInput[];
}

/** An unharmed creature. Features that share a key get ids of their own. Throws an InputError. */
export function makeCreature(catalogue: Catalogue, { id, name, profile = {}, features = [] }: CreatureInput): Creature {
  const taken = new Set<string>();
  const parsed = features.map((input, index) => {
    const feature = parseFeature(catalogue, input, ["features", String(index)]);
    if (taken.has(feature.id)) feature.id = stableId(`${feature.id}:${index}`);
    taken.add(feature.id);
    return feature;
  });
  return { id, name, profile: parseProfile(catalogue, profile), features: parsed, tally: {}, running: [] };
}

/** A spell's or power's own level, whatever lists its owner has. */
export function writtenLevel({ level, actions }: Feature): number {
  return level ?? actions[0]?.level ?? 0;
}
