import { deepClone, isData, type Data } from "../../common/objects.ts";
import type { DataModel } from "./model.ts";

/** Where a value sits, and the data of the model that holds it. */
export interface Place {
  path: string;
  source: Data;
}
export const inside = (place: Place, key: string | number): Place => ({ ...place, path: `${place.path}.${key}` });

export class DataModelValidationError extends Error {
  override readonly name = "DataModelValidationError";
}

const COMMON = {
  required: false,
  nullable: false,
  initial: undefined,
  label: "",
  hint: "",
  persisted: true,
  readonly: false,
};

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare persisted: boolean;
  declare choices?: unknown;
  declare options: Data;
  declare name?: string;
  declare parent?: DataField;

  static get _defaults(): Data {
    return { ...COMMON };
  }

  constructor(options: Data = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries(new.target._defaults))
      Reflect.set(this, key, key in options ? options[key] : fallback);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** The allowed values, each with its label. */
  get choiceLabels(): [string, unknown][] | undefined {
    const choices = typeof this.choices === "function" ? (this.choices as () => unknown)() : this.choices;
    if (Array.isArray(choices)) return choices.map((choice) => [String(choice), choice]);
    return typeof choices === "object" && choices !== null ? Object.entries(choices) : undefined;
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return (this.initial as (data: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this.emptyValue() : undefined;
  }

  protected emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  clean(raw: unknown, place: Place = { path: this.fieldPath, source: {} }): unknown {
    const value = raw === undefined ? this.getInitialValue(place.source) : raw;
    return value === undefined || value === null ? value : this.cleanValue(value, place);
  }

  protected cleanValue(value: unknown, place: Place): unknown;
  protected cleanValue(value: unknown): unknown {
    return value;
  }

  /** Throws if a cleaned value is invalid. */
  check(value: unknown, place: Place): void {
    if (value === undefined || value === null) {
      if (value === null ? !this.nullable : this.required) fail(place, `may not be ${String(value)}`);
      return;
    }
    this.checkValue(value, place);
    const validate = this.options.validate as ((value: unknown, options: Data) => unknown) | undefined;
    if (validate?.(value, { source: place.source }) === false) fail(place, "is not a valid value");
  }

  protected checkValue(value: unknown, place: Place): void;
  protected checkValue(): void {}

  protected checkChoice(value: string | number, place: Place): void {
    if (this.choiceLabels?.every(([choice]) => choice !== String(value))) fail(place, `${value} is not a valid choice`);
  }

  /** The prepared form of a stored value. */
  initialize(value: unknown, model?: DataModel): unknown;
  initialize(value: unknown): unknown {
    return deepClone(value);
  }

  /** The stored form of a prepared value. */
  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  /** The field at a path below this one. */
  getField(path: string | string[]): DataField | undefined {
    const [key, ...rest] = typeof path === "string" ? path.split(".") : path;
    return key === undefined ? this : this.childField(key)?.getField(rest);
  }

  protected childField(key: string): DataField | undefined;
  protected childField(): DataField | undefined {
    return undefined;
  }
}

export function fail(place: Place, reason: string): never {
  throw new DataModelValidationError(`${place.path}: ${reason}`);
}

/** Models given where data is expected stand for their source. */
export function plain(value: unknown): unknown {
  const model = value as { toObject?: () => unknown } | null | undefined;
  return !isData(value) && typeof model?.toObject === "function" ? model.toObject() : value;
}
