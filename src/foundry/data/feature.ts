import { type Feature, type FeatureType, parseFeature } from "../../rules/engine/feature.ts";
import { InputError, type Message, msg } from "../../rules/engine/message.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { readName } from "../../stored/format.ts";
import { featureInputOf, PHYSICAL_ITEMS, type StoredFeature } from "../../stored/item.ts";
import { isNewer, migrate } from "../../stored/migrations.ts";
import { say } from "../i18n.ts";
import { rules, rulesInPlay, underRules } from "../rules.ts";
import { bilingual, byId, flag, formatStamp, gameStamp, html, integer, json, number, text, words } from "./fields.ts";

type Schema = foundry.data.fields.DataSchema;

function inputOf(id: string | null, name: string, type: string, system: StoredFeature): object {
  return featureInputOf({ _id: id ?? "unsaved", name, type: type as FeatureType, system });
}

/** Throws an InputError that names the faulty field. */
export function readFeature(...item: Parameters<typeof inputOf>): Feature {
  return parseFeature(rules().catalogue, inputOf(...item));
}

function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((each, at) => each === b[at] || isSame(each, b[at]));
  const keys = Object.keys(b);
  let at = 0;
  for (const key in a) {
    const [one, other] = [a[key as never], b[key as never]];
    if (key !== keys[at++] || (one !== other && !isSame(one, other))) return false;
  }
  return at === keys.length && !Array.isArray(b);
}

const lastRead = new WeakMap<object, { model: FeatureModel; game: RuleSet; input: object; feature: Feature }>();

/** Any change to an actor prepares all its items again, so one that is as it was keeps its feature. */
function featureOf(model: FeatureModel): Feature {
  const [item, game] = [model.parent, rules()];
  const input = inputOf(item.id, item._source.name, item.type, model.data);
  const last = lastRead.get(item);
  // A model that is prepared twice may have been changed in place, and the last input with it.
  const isKept = last && last.model !== model && last.game === game && isSame(last.input, input);
  const feature = isKept ? last.feature : parseFeature(game.catalogue, input);
  lastRead.set(item, { model, game, input, feature });
  return feature;
}

export class FeatureModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  declare feature: Feature;
  /** Why its pieces do nothing, if they are faulty. They stay stored as they are. */
  declare problem: Message | undefined;

  static override defineSchema(): Schema {
    return {
      format: formatStamp(),
      ruleset: gameStamp(),
      key: text(),
      label: bilingual(),
      notes: bilingual(),
      description: html(),
      automated: flag(true),
      nature: text(),
      active: flag(true),
      tags: words(),
      classId: text(),
      traits: byId(json()),
      actions: byId(json()),
      advancement: json(),
      origin: json(),
    };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(migrate("Item", source));
  }

  /** Its fields, with any Active Effects applied. */
  get data(): StoredFeature & { description: string } {
    return this as unknown as StoredFeature & { description: string };
  }

  /** An owned item is of its owner's game. */
  get gameId(): string {
    const owner = this.parent.actor?._source.system as { ruleset?: string } | undefined;
    return owner?.ruleset ?? this.data.ruleset ?? rules().id;
  }

  get inPlay(): boolean {
    return this.gameId === rulesInPlay().id && !isNewer(this.data);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    underRules(this.gameId, () => this.derive());
  }

  private derive(): void {
    const item = this.parent;
    const name = readName(item._source.name, this.data.label);
    item.name = say(name);
    try {
      if (isNewer(this.data)) throw new InputError(msg("Migration.newerDocument", { name }));
      this.feature = featureOf(this);
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.feature = parseFeature(rules().catalogue, {
        id: item.id ?? undefined,
        name,
        type: item.type,
        automated: false,
      });
      this.problem = msg("Error.at", { path: name, fault: error.reason });
    }
  }
}

function ownFields(type: FeatureType): Schema {
  const level = { level: integer(null, { min: 0, max: 9 }) };
  if (type === "spell") return { ...level, prepared: integer(0, { min: 0 }) };
  if (type === "power") return level;
  if (!PHYSICAL_ITEMS.includes(type)) return {};
  const atLeastZero = { min: 0 };
  return {
    enhancement: integer(0, atLeastZero),
    quantity: integer(1, atLeastZero),
    weight: number(0, atLeastZero),
    price: number(0, atLeastZero),
  };
}

export function featureModelFor(type: FeatureType): typeof FeatureModel {
  return class TypedFeatureModel extends FeatureModel {
    static override defineSchema(): Schema {
      return { ...super.defineSchema(), ...ownFields(type) };
    }
  };
}
