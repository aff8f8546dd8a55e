import { asData, asList, asText, isData, isId, type Data } from "../../common/objects.ts";
import { DocumentCollection } from "../core/collection.ts";
import { configOf } from "../core/config.ts";
import { worldCollection } from "../core/game.ts";
import { report } from "../core/problems.ts";
import { session } from "../core/session.ts";
import { DataField, fail, plain, type Place } from "../data/field.ts";
import type { DataModel } from "../data/model.ts";
import type { Schema } from "../data/nested-fields.ts";
import { BooleanField, DocumentIdField, NumberField, ObjectField, StringField } from "../data/value-fields.ts";
import type { Document } from "./document.ts";

export const typesOf = (documentName: string): string[] => [
  "base",
  ...Object.keys(session.manifest.documentTypes?.[documentName] ?? {}),
];

/** `system`: shaped by the model that the system registered for the document's subtype. */
class TypeDataField extends ObjectField {
  constructor(private readonly documentName: string) {
    super();
  }

  private modelFor(source: Data): typeof DataModel | undefined {
    return configOf(this.documentName).dataModels[asText(source.type) || "base"];
  }

  protected override cleanValue(value: unknown, place: Place): unknown {
    const data = asData(super.cleanValue(value, place));
    const model = this.modelFor(place.source);
    return model ? model.cleanData(model.$migrated(data), {}, place.path) : data;
  }

  protected override checkValue(value: unknown, place: Place): void {
    this.modelFor(place.source)?.$checkData(asData(value), place.path);
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    const Model = parent && this.modelFor(parent._source);
    return Model ? new Model(asData(value), { parent, trusted: true }) : super.initialize(value);
  }

  override toObject(value: unknown): unknown {
    return isData(value) ? super.toObject(value) : (value as DataModel).toObject(false);
  }
}

class EmbeddedCollection extends DocumentCollection<Document> {
  constructor(readonly documentName: string) {
    super();
  }

  get documentsByType(): Record<string, Document[]> {
    return Object.fromEntries(
      typesOf(this.documentName).map((type) => [type, this.filter((child) => child.type === type)]),
    );
  }
}

/** Children clean their own data. They keep their identity when the parent is rebuilt. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  protected override cleanValue(value: unknown, place: Place): unknown {
    if (!Array.isArray(value)) fail(place, "must be an array");
    return value.map(plain);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    const parent = model as Document;
    const name = this.name ?? "";
    const collection = (parent.collections[name] ??= new EmbeddedCollection(this.documentName));
    const previous = new Map(collection.entries());
    collection.clear();
    collection.invalidDocumentIds.clear();
    parent._source[name] = asList(value).map((data, index) => {
      const key = asText(data._id) || `unsaved-${index}`;
      try {
        const known = previous.get(key);
        known?.$adopt(data);
        const child =
          known ??
          new (configOf(this.documentName).documentClass)(data, { parent, pack: parent.pack, unprepared: true });
        collection.set(key, child);
        return child._source;
      } catch (error) {
        report(`Invalid ${this.documentName} ${key} in ${asText(parent._source.name)}`, error);
        collection.invalidDocumentIds.add(key);
        return data;
      }
    });
    return collection;
  }

  override toObject(value: unknown): unknown {
    return (value as DocumentCollection<Document>).map((child) => child.toObject(false));
  }
}

/** Stored as an id, read as the world document. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    private readonly documentName: string,
    options: Data = {},
  ) {
    super(options);
  }
  override initialize(value: unknown): unknown {
    return () => worldCollection(this.documentName)?.get(asText(value)) ?? null;
  }
  override toObject(value: unknown): unknown {
    return (value as Document | null)?.id ?? null;
  }
}

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const nullableText = (initial: string | null = null): StringField =>
  new StringField({ required: true, nullable: true, blank: false, initial });
export const number = (initial: number | null, options: Data = {}): NumberField =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const object = (initial: Data = {}): ObjectField => new ObjectField({ initial });
export const requiredName = (): StringField => new StringField({ required: true, blank: false });

/** Fields that Foundry stores and the table only carries along. */
export const carried = (names: string): Schema =>
  Object.fromEntries(names.split(" ").map((name) => [name, new DataField({ nullable: true })]));

export const identity = (): Schema => ({ _id: new DocumentIdField(), flags: object() });

export const stats = (): Schema => ({
  _stats: new ObjectField({
    validate({ lastModifiedBy }: Data): void {
      if (lastModifiedBy && !isId(lastModifiedBy)) throw new Error("_stats.lastModifiedBy must be a user id or null");
    },
  }),
});

/** What documents in a sidebar directory have in common. */
export const listed = (): Schema => ({
  ...identity(),
  ...stats(),
  name: requiredName(),
  folder: new ForeignDocumentField("Folder"),
  sort: number(0),
  ownership: object({ default: 0 }),
});

export function typed(documentName: string, initial?: string): Schema {
  const choices = (): string[] => typesOf(documentName);
  return { type: new StringField({ required: true, initial, choices }), system: new TypeDataField(documentName) };
}
