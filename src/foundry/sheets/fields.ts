import { InputError, msg } from "../../rules/engine/message.ts";
import { say } from "../i18n.ts";
import { usesMetres } from "../settings.ts";
import { asFraction, readNumber, shownIn, storedIn, type Unit } from "./numbers.ts";
import { byLabel, label, nameOf } from "./words.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export interface Option {
  value: string;
  label: string;
  selected?: boolean;
}

export interface NumberRules {
  integer?: boolean;
  /** Left blank, it is null. */
  nullable?: boolean;
  min?: number;
  max?: number;
  unit?: Unit;
}

/** One input of a sheet. Its name is a path in the document. */
export interface Field {
  control: "text" | "area" | "number" | "select" | "checkbox";
  name: string;
  label: string;
  value?: string | boolean;
  options?: Option[];
  /** NumberRules, as JSON. */
  rules?: string;
  hint?: string;
  /** The changer that takes it, if it is not simply stored. */
  change?: string;
}

export function unitName(unit: Unit): string {
  return label(`Unit.${unit}${usesMetres() ? "Metric" : ""}`);
}

export function withUnit(text: string, unit: Unit | undefined): string {
  return unit ? `${text} (${unitName(unit)})` : text;
}

export function numberField(name: string, text: string, value: number | null, rules: NumberRules = {}): Field {
  const shown = value === null ? "" : (!rules.unit && asFraction(value)) || say(shownIn(rules.unit, value));
  return { control: "number", name, label: withUnit(text, rules.unit), value: shown, rules: JSON.stringify(rules) };
}

export function selectField(name: string, text: string, value: string, options: Option[]): Field {
  const known = options.some((option) => option.value === value) ? options : [...options, { value, label: value }];
  const marked = known.map((option) => ({ ...option, selected: option.value === value }));
  return { control: "select", name, label: text, options: marked };
}

export function optionsOf(vocabulary: string, ids: Iterable<string>): Option[] {
  return [...ids].map((value) => ({ value, label: nameOf(vocabulary, value) }));
}

export function sortedOptions(vocabulary: string, ids: Iterable<string>): Option[] {
  return optionsOf(vocabulary, ids).sort(byLabel);
}

export const COUNT: NumberRules = { integer: true, min: 0 };

/** Throws an InputError that says what the field takes. */
export function checkedNumber(text: string, { integer, nullable, min, max, unit }: NumberRules): number | null {
  if (nullable && /^\s*[-–—]?\s*$/.test(text)) return null;
  const value = text.trim() === "" ? 0 : readNumber(text);
  if (value === undefined) throw new InputError(msg("Sheet.Error.notNumber", { text: text.slice(0, 40) }));
  if (integer && !Number.isInteger(value)) throw new InputError(msg("Sheet.Error.notWhole", { text }));
  if (min !== undefined && value < min) throw new InputError(msg("Sheet.Error.tooLow", { value, min }));
  if (max !== undefined && value > max) throw new InputError(msg("Sheet.Error.tooHigh", { value, max }));
  return storedIn(unit, value);
}

export function valueOf(control: Control): unknown {
  if (control.type === "checkbox") return (control as HTMLInputElement).checked;
  const { rules } = control.dataset;
  if (rules) return checkedNumber(control.value, JSON.parse(rules) as NumberRules);
  if (control.name === "name" && control.value.trim() === "") throw new InputError(msg("Sheet.Error.noName"));
  return control.value;
}
