import { asData, isData, type Data } from "../../common/objects.ts";
import { report } from "../core/problems.ts";
import { DataField, fail, inside, plain, type Place } from "./field.ts";
import type { DataModel } from "./model.ts";
import { ObjectField } from "./value-fields.ts";

export type Schema = Record<string, DataField>;

function adopt(parent: DataField, name: string, field: unknown): DataField {
  if (!(field instanceof DataField)) throw new Error(`The field "${name}" is not a DataField.`);
  if (field.parent) throw new Error(`The field "${name}" already belongs to another parent.`);
  return Object.assign(field, { name, parent });
}

const mapValues = (data: Data, change: (value: unknown, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, change(value, key)]));

export class SchemaField extends ObjectField {
  readonly fields: Schema = {};
  #entries: [string, DataField][] = [];

  constructor(fields: Schema, options: Data = {}) {
    super(options);
    this.extendFields(fields);
  }

  extendFields(fields: Schema): void {
    for (const [name, field] of Object.entries(fields)) this.fields[name] = adopt(this, name, field);
    this.#entries = Object.entries(this.fields);
  }
  keys(): string[] {
    return Object.keys(this.fields);
  }
  values(): DataField[] {
    return Object.values(this.fields);
  }
  entries(): readonly [string, DataField][] {
    return this.#entries;
  }
  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }
  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }
  [Symbol.iterator](): ArrayIterator<DataField> {
    return this.values().values();
  }
  protected override childField(key: string): DataField | undefined {
    return this.get(key);
  }

  protected override cleanValue(value: unknown, place: Place): Data {
    const data = asData(super.cleanValue(value, place));
    const cleaned: Data = {};
    for (const key of Object.keys(data)) {
      if (!this.get(key)?.persisted && data[key] !== undefined)
        report(`Dropped key: ${place.path}.${key} is not stored by the schema`);
    }
    for (const [name, field] of this.entries()) {
      const child = field.persisted ? field.clean(data[name], inside(place, name)) : undefined;
      if (child !== undefined) cleaned[name] = child;
    }
    return cleaned;
  }

  protected override checkValue(value: unknown, place: Place): void {
    for (const [name, field] of this.entries())
      if (field.persisted) field.check(asData(value)[name], inside(place, name));
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    if (!isData(value)) return value;
    const prepared: Data = {};
    for (const [name, field] of this.#entries)
      prepared[name] = field.initialize(field.persisted ? value[name] : field.clean(undefined), model);
    return prepared;
  }

  override toObject(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject(Reflect.get(value, name))]));
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, "element", element);
  }

  protected override emptyValue(): unknown {
    return [];
  }
  protected override childField(): DataField {
    return this.element;
  }

  protected override cleanValue(value: unknown, place: Place): unknown[] {
    return listOf(value).map((item, index) => this.element.clean(plain(item), inside(place, index)));
  }

  protected override checkValue(value: unknown, place: Place): void {
    const list = value as unknown[];
    const { min = 0, max = Infinity } = this.options as { min?: number; max?: number };
    if (list.length < min || list.length > max) fail(place, `must hold from ${min} to ${max} elements`);
    list.forEach((item, index) => this.element.check(item, inside(place, index)));
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? value.map((item) => this.element.initialize(item, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? listOf(value).map((item) => this.element.toObject(item)) : value;
  }
}

/** A form that names `list.0.x` gives an object with numeric keys. */
function listOf(value: unknown): unknown[] {
  if (Array.isArray(value) || value instanceof Set) return [...(value as Iterable<unknown>)];
  if (!isData(value) || !Object.keys(value).every((key) => /^\d{1,4}$/.test(key))) return [value];
  return Array.from(Object.assign([], value));
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, "element", element);
  }

  protected override childField(): DataField {
    return this.element;
  }

  protected override cleanValue(value: unknown, place: Place): Data {
    const validateKey = this.options.validateKey as ((key: string) => unknown) | undefined;
    const entries = Object.entries(asData(super.cleanValue(value, place))).filter(([key]) => {
      const valid = validateKey?.(key) !== false;
      if (!valid) report(`Dropped key: ${place.path}.${key} is refused by validateKey`);
      return valid;
    });
    return mapValues(Object.fromEntries(entries), (item, key) => this.element.clean(item, inside(place, key)));
  }

  protected override checkValue(value: unknown, place: Place): void {
    for (const [key, item] of Object.entries(asData(value))) this.element.check(item, inside(place, key));
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return isData(value) ? mapValues(value, (item) => this.element.initialize(item, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isData(value) ? mapValues(value, (item) => this.element.toObject(item)) : value;
  }
}
