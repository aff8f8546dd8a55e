import { asText, isData, isId, type Data } from "../../common/objects.ts";
import { report } from "../core/problems.ts";
import { DataField, fail, plain, type Place } from "./field.ts";

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }
  protected override cleanValue(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;

  static override get _defaults(): Data {
    return {
      ...super._defaults,
      nullable: true,
      min: undefined,
      max: undefined,
      step: undefined,
      integer: false,
      positive: false,
      choices: undefined,
    };
  }

  protected override cleanValue(value: unknown, place: Place): number | null {
    if (value === "" && this.nullable) return null;
    const number = Number(value);
    const kept = Math.min(
      Math.max(this.integer ? Math.round(number) : number, this.min ?? -Infinity),
      this.max ?? Infinity,
    );
    if (Number.isFinite(number) && kept !== number)
      report(`Clamped value: ${place.path} was ${number} and became ${kept}`);
    return kept;
  }

  protected override checkValue(value: unknown, place: Place): void {
    if (typeof value !== "number" || !Number.isFinite(value)) fail(place, "must be a finite number");
    if (this.positive && value <= 0) fail(place, "must be positive");
    this.checkChoice(value, place);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  constructor(options: Data = {}) {
    super(options);
    if (this.choices && !("blank" in options)) this.blank = false;
  }

  protected override emptyValue(): unknown {
    return this.blank ? "" : super.emptyValue();
  }

  protected override cleanValue(value: unknown, place: Place): string | null {
    if (typeof value === "object") fail(place, "must be a string");
    const text = this.trim ? asText(value).trim() : asText(value);
    return !text && !this.blank && this.nullable ? null : text;
  }

  protected override checkValue(value: unknown, place: Place): void {
    if (value !== "") this.checkChoice(asText(value), place);
    else if (!this.blank) fail(place, "may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null };
  }
  protected override cleanValue(value: unknown, place: Place): string | null {
    return super.cleanValue(typeof value === "object" ? (value as { id?: unknown }).id : value, place);
  }
  protected override checkValue(value: unknown, place: Place): void {
    if (!isId(value)) fail(place, "must be a 16-character alphanumeric id");
  }
}

export class DocumentUUIDField extends StringField {
  declare type?: string;
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null, type: undefined };
  }
  protected override checkValue(value: unknown, place: Place): void {
    if (value === "" && this.blank) return;
    const [id, type] = asText(value).split(".").reverse();
    if (!isId(id) || !type) fail(place, `${asText(value)} is not a document UUID`);
    if (this.type && type !== this.type) fail(place, `must be the UUID of a ${this.type}`);
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  protected override emptyValue(): unknown {
    return {};
  }
  protected override cleanValue(value: unknown, place: Place): unknown {
    const data = plain(value);
    if (!isData(data)) fail(place, "must be an object");
    return data;
  }
}

/** Any JSON, as in the value of an effect's change. */
export class AnyField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true };
  }
}
