import { FORMAT } from "../../stored/format.ts";
import { rules } from "../rules.ts";

// Defaults differ from field to field in Foundry, so each of these spells them out.
const { fields } = foundry.data;
type Field = foundry.data.fields.DataField.Any;

export function text(initial = "", choices?: readonly string[]): Field {
  const blank = initial === "";
  return new fields.StringField({
    required: true,
    nullable: false,
    blank,
    initial,
    ...(choices && { choices: [...choices] }),
  });
}

export function html(): Field {
  return new fields.HTMLField({ required: true, nullable: false, blank: true, initial: "" });
}

export function number(initial: number | null, options: object = {}): Field {
  return new fields.NumberField({ required: true, nullable: initial === null, initial, ...options });
}

export function integer(initial: number | null, options: object = {}): Field {
  return number(initial, { integer: true, ...options });
}

export function flag(initial: boolean): Field {
  return new fields.BooleanField({ required: true, nullable: false, initial });
}

export function group(schema: Record<string, Field>): Field {
  return new fields.SchemaField(schema);
}

export function words(): Field {
  return new fields.ArrayField(text(), { required: true, nullable: false, initial: () => [] });
}

/** Plain JSON whose shape the rules core checks. */
export function json(): Field {
  return new fields.ObjectField({ required: true, nullable: false, initial: () => ({}) });
}

export function byId(element: Field, initial: object = {}): Field {
  return new fields.TypedObjectField(element, { required: true, nullable: false, initial: () => ({ ...initial }) });
}

export function bilingual(): Field {
  return group({ en: text(), fr: text() });
}

/** The id of a document's rule set: unless stated, that of the game in play. */
export function gameStamp(): Field {
  return new fields.StringField({ required: true, nullable: false, blank: false, initial: () => rules().id });
}

export function formatStamp(): Field {
  return integer(FORMAT);
}
