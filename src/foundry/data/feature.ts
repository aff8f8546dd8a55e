import { type Feature, type FeatureType, parseFeature } from "../../rules/engine/feature.ts";
import { InputError, type Message, msg } from "../../rules/engine/message.ts";
import { readName } from "../../stored/format.ts";
import { featureInputOf, PHYSICAL_ITEMS, type StoredFeature } from "../../stored/item.ts";
import { isNewer, migrate } from "../../stored/migrations.ts";
import { say } from "../i18n.ts";
import { rules, rulesInPlay, underRules } from "../rules.ts";
import { bilingual, byId, flag, formatStamp, gameStamp, html, integer, json, number, text, words } from "./fields.ts";

type Schema = foundry.data.fields.DataSchema;

/** Throws an InputError that names the faulty field. */
export function readFeature(id: string | null, name: string, type: string, system: StoredFeature): Feature {
  return parseFeature(
    rules().catalogue,
    featureInputOf({ _id: id ?? "unsaved", name, type: type as FeatureType, system }),
  );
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
      this.feature = readFeature(item.id, item._source.name, item.type, this.data);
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
