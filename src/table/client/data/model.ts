import {
  applyChanges,
  asData,
  deepClone,
  difference,
  expandObject,
  getProperty,
  isData,
  type Data,
} from "../../common/objects.ts";
import { i18n } from "../core/i18n.ts";
import { report } from "../core/problems.ts";
import { classChain } from "../core/utils.ts";
import { plain } from "./field.ts";
import { SchemaField, type Schema } from "./nested-fields.ts";

export interface ModelOptions {
  parent?: DataModel | null;
  pack?: string | null;
  strict?: boolean;
  /** The table's own: the data is clean and valid, and becomes the source as it is. */
  trusted?: boolean;
  /** The table's own: the caller prepares the document. */
  unprepared?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/**
 * Fields here and in subclasses use `declare`: the constructor fills them before any initialiser would run.
 * Members that Foundry lacks begin with `$`, so that they cannot collide with those of a system's subclass.
 */
export class DataModel {
  declare _source: Data;
  declare parent: DataModel | null;
  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data = {}, options: ModelOptions = {}) {
    const source = options.trusted ? data : this._initializeSource(deepClone(asData(plain(data))), options);
    Object.defineProperties(this, { _source: { value: source }, parent: { value: options.parent ?? null } });
    this._configure(options);
    this._initialize(options);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    let schema = schemas.get(this);
    if (!schema) schemas.set(this, (schema = new SchemaField(this.defineSchema())));
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static validateJoint(data: Data): void;
  static validateJoint(): void {}

  static $migrated(source: Data): Data {
    const result: unknown = this.migrateData(source);
    if (!isData(result)) report(`${this.name}.migrateData must return the source`);
    return isData(result) ? result : source;
  }

  static cleanData(source: Data = {}, _options?: Data, path: string = this.name): Data {
    return asData(this.schema.clean(source, { path, source }));
  }

  static $checkData(source: Data, path: string = this.name): void {
    this.schema.check(source, { path, source });
    this.validateJoint(source);
  }

  static fromSource(source: Data, options?: ModelOptions): DataModel {
    return new this(source, options);
  }

  get $model(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }
  get schema(): SchemaField {
    return this.$model.schema;
  }

  protected _initializeSource(data: Data, options?: ModelOptions): Data;
  protected _initializeSource(data: Data): Data {
    const expanded = Object.keys(data).some((key) => key.includes(".")) ? expandObject(data) : data;
    const source = this.$model.cleanData(this.$model.$migrated(expanded));
    this.$model.$checkData(source);
    return source;
  }

  protected _configure(options: ModelOptions): void;
  protected _configure(): void {}

  protected _initialize(options?: ModelOptions): void;
  protected _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(field.persisted ? this._source[name] : field.clean(undefined), this);
      if (typeof value === "function")
        Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
      else (this as unknown as Data)[name] = value;
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Replaces the source in place, since a parent's source holds the same object. */
  protected $replaceSource(source: Data): void {
    for (const key of Object.keys(this._source)) Reflect.deleteProperty(this._source, key);
    Object.assign(this._source, source);
  }

  /** The source as these changes would leave it. Throws if that is invalid. */
  $sourceAfter(changes: Data): Data {
    const source = this.$model.cleanData(applyChanges(deepClone(this._source), expandObject(changes)));
    this.$model.$checkData(source);
    return source;
  }

  updateSource(changes: Data = {}, { dryRun = false } = {}): Data {
    const source = this.$sourceAfter(changes);
    const diff = difference(this._source, source);
    if (dryRun) return diff;
    this.$replaceSource(source);
    this._initialize();
    return diff;
  }

  validate({ changes = {} }: { changes?: Data } = {}): boolean {
    this.$sourceAfter(changes);
    return true;
  }

  clone(changes: Data = {}, options: ModelOptions = {}): DataModel {
    return new this.$model(applyChanges(this.toObject(), expandObject(changes)), { parent: this.parent, ...options });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : asData(this.schema.toObject(this));
  }
  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  _preCreate(...args: unknown[]): Promise<unknown>;
  _preCreate(): Promise<unknown> {
    return Promise.resolve();
  }
  _preUpdate(...args: unknown[]): Promise<unknown>;
  _preUpdate(): Promise<unknown> {
    return Promise.resolve();
  }
  _preDelete(...args: unknown[]): Promise<unknown>;
  _preDelete(): Promise<unknown> {
    return Promise.resolve();
  }
  _onCreate(...args: unknown[]): unknown;
  _onCreate(): void {}
  _onUpdate(...args: unknown[]): unknown;
  _onUpdate(): void {}
  _onDelete(...args: unknown[]): unknown;
  _onDelete(): void {}
}

/** Gives each field the label and hint found under the model's `LOCALIZATION_PREFIXES`. */
export function localizeDataModel(model: typeof DataModel): void {
  const prefixes =
    classChain(model).find((ancestor) => Object.hasOwn(ancestor, "LOCALIZATION_PREFIXES"))?.LOCALIZATION_PREFIXES ?? [];
  const visit = (field: Schema[string], path: string): void => {
    for (const part of ["label", "hint"] as const) {
      const key = prefixes
        .map((prefix) => `${prefix}.FIELDS${path}.${part}`)
        .findLast((candidate) => i18n.has(candidate));
      if (key) field[part] = i18n.localize(key);
    }
    const element = getProperty(field, "element") as Schema[string] | undefined;
    if (element) visit(element, `${path}.element`);
    if (field instanceof SchemaField) for (const [name, child] of field.entries()) visit(child, `${path}.${name}`);
  };
  visit(model.schema, "");
}
