import type { Feature, FeatureType } from "../rules/engine/feature.ts";
import { english } from "../rules/engine/message.ts";
import type { Nature } from "../rules/engine/pieces.ts";
import { FORMAT, keyed, readName, readText, type StoredText, storeText } from "./format.ts";
import { FEATURE_ICONS, iconPath } from "./icons.ts";

/** An Item's `system`. Fields that a type has no use for are left out of its data model. */
export interface StoredFeature {
  format: number;
  /** Left out, Foundry fills in the game in play. */
  ruleset?: string;
  key: string;
  label: StoredText;
  notes: StoredText;
  automated: boolean;
  nature: Nature | "";
  active: boolean;
  tags: string[];
  classId: string;
  traits: Record<string, unknown>;
  actions: Record<string, unknown>;
  /** Both are empty where the feature has none. */
  advancement: Record<string, unknown>;
  origin: Record<string, unknown>;
  /** Weapons, armour and gear. Weight is in pounds, price in gold pieces. */
  enhancement?: number;
  quantity?: number;
  weight?: number;
  price?: number;
  /** Spells and powers. */
  level?: number | null;
  /** Spells. */
  prepared?: number;
}

export interface ItemData {
  _id: string;
  name: string;
  type: FeatureType;
  img: string;
  system: StoredFeature;
}

export const PHYSICAL_ITEMS: readonly string[] = ["weapon", "armor", "gear"];

export interface ItemExtras {
  ruleset?: string | undefined;
  icon?: string | undefined;
  quantity?: number | undefined;
  weight?: number | undefined;
  price?: number | undefined;
}

/** The data from which Foundry creates the Item. The feature's id must be a document id. */
export function toItemData(feature: Feature, extras: ItemExtras = {}): ItemData {
  const { id, name, type, key, automated, active, tags, enhancement, prepared } = feature;
  const {
    icon = FEATURE_ICONS[type],
    quantity = feature.quantity ?? 1,
    weight = feature.weight ?? 0,
    price = 0,
  } = extras;
  return {
    _id: id,
    name: english(name),
    type,
    img: iconPath(icon),
    system: {
      format: FORMAT,
      ...(extras.ruleset !== undefined && { ruleset: extras.ruleset }),
      key,
      label: storeText(name),
      notes: storeText(feature.notes),
      automated,
      nature: feature.nature ?? "",
      active,
      tags,
      classId: feature.classId ?? "",
      traits: keyed(feature.traits),
      actions: keyed(feature.actions),
      advancement: feature.advancement ?? {},
      origin: feature.origin ?? {},
      ...(PHYSICAL_ITEMS.includes(type) && { enhancement, quantity, weight, price }),
      ...((type === "spell" || type === "power") && { level: feature.level ?? null }),
      ...(type === "spell" && { prepared }),
    },
  };
}

function unlessEmpty(data: object): object | undefined {
  return Object.keys(data).length > 0 ? data : undefined;
}

/** What `parseFeature` takes. */
export function featureInputOf({ _id, name, type, system }: Omit<ItemData, "img">): Record<string, unknown> {
  const { key, automated, nature, active, tags, classId, enhancement, level, prepared } = system;
  return {
    id: _id,
    name: readName(name, system.label),
    type,
    notes: readText(system.notes),
    automated,
    active,
    tags,
    enhancement,
    quantity: system.quantity,
    weight: system.weight,
    prepared,
    key: key || undefined,
    nature: nature || undefined,
    classId: classId || undefined,
    level: level ?? undefined,
    advancement: unlessEmpty(system.advancement),
    origin: unlessEmpty(system.origin),
    traits: Object.values(system.traits),
    actions: Object.values(system.actions),
  };
}
