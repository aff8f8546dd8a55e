import { asText, getProperty, randomID, type Data } from "../../common/objects.ts";
import { i18n } from "../core/i18n.ts";
import { notModelled } from "../core/problems.ts";
import { DataField } from "../data/field.ts";
import { SetField } from "../data/nested-fields.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../data/value-fields.ts";
import { h, type Attributes } from "./dom.ts";

const translated = (text: unknown, config: Data): string =>
  config.localize ? i18n.localize(asText(text)) : asText(text);

export function options(choices: unknown, config: Data): HTMLElement[] {
  const selected = (config.selected instanceof Set ? [...config.selected] : [config.selected].flat()).map(asText);
  const entries = Object.entries(choices ?? {}).map(([key, choice]: [string, unknown]) => {
    const isRecord = typeof choice === "object";
    const valueKey = asText(config.valueAttr) || (Array.isArray(choices) ? "value" : "");
    return {
      value: asText(isRecord && valueKey ? (getProperty(choice, valueKey) ?? key) : key),
      label: translated(isRecord ? getProperty(choice, asText(config.labelAttr) || "label") : choice, config),
      group: translated(getProperty(choice, "group"), config),
    };
  });
  if (config.sort) entries.sort((a, b) => a.label.localeCompare(b.label, i18n.lang));
  if (typeof config.blank === "string")
    entries.unshift({ value: "", label: translated(config.blank, config), group: "" });
  return [...Map.groupBy(entries, (entry) => entry.group)].flatMap(([group, members]) => {
    const elements = members.map(({ value, label }) =>
      h("option", { value, selected: selected.includes(value) }, label),
    );
    return group ? [h("optgroup", { label: group }, elements)] : elements;
  });
}

export function inputAttributes(config: Data): Attributes {
  const names = ["name", "id", "placeholder", "min", "max", "step", "disabled", "readonly", "required", "autofocus"];
  const prefixed = (prefix: string, group: unknown): [string, unknown][] =>
    Object.entries(group ?? {}).map(([key, value]) => [
      `${prefix}-${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
      value,
    ]);
  const entries = [
    ...names.map((name) => [name, config[name]]),
    ["class", config.classes ?? config.class],
    ...prefixed("data", config.dataset),
    ...prefixed("aria", config.aria),
  ];
  return Object.fromEntries(entries) as Attributes;
}

export function formInput(field: unknown, config: Data): HTMLElement {
  if (!(field instanceof DataField)) throw new Error("formInput and formGroup need a data field.");
  const attributes = inputAttributes({ name: field.fieldPath, ...config });
  const value = config.value ?? field.getInitialValue();
  const listed = field instanceof SetField ? field.element : field;
  const choices =
    config.options ??
    config.choices ??
    listed.choiceLabels?.map(([key, choice]) => ({ value: key, label: getProperty(choice, "label") ?? choice }));
  if (choices) {
    const blank = config.blank ?? (field instanceof StringField && (field.blank || !field.required) ? "" : undefined);
    const type = listed instanceof NumberField ? "Number" : undefined;
    return h(
      "select",
      { ...attributes, multiple: field !== listed, "data-dtype": type },
      options(choices, { ...config, blank, selected: value }),
    );
  }
  if (field instanceof BooleanField) return h("input", { ...attributes, type: "checkbox", checked: Boolean(value) });
  if (field instanceof NumberField) {
    const limits = inputAttributes({
      name: field.fieldPath,
      min: field.min,
      max: field.max,
      step: field.step ?? (field.integer ? 1 : "any"),
      ...config,
    });
    return h("input", { ...limits, type: "number", value: asText(value) });
  }
  if (config.elementType === "textarea") return h("textarea", attributes, asText(value));
  if (field instanceof HTMLField) {
    const editor = h("prose-mirror", { ...attributes, value: asText(value), toggled: Boolean(config.toggled) });
    return Object.assign(editor, { innerHTML: asText(config.enriched) });
  }
  if (field instanceof StringField) return h("input", { ...attributes, type: "text", value: asText(value) });
  return notModelled(`An input for ${field.constructor.name}`);
}

export function formGroup(field: unknown, config: Data): HTMLElement {
  const id = asText(config.id) || `field-${randomID()}`;
  const input = formInput(field, { ...config, id, classes: undefined });
  const { label, hint, fieldPath } = field as DataField;
  const hintText = translated(config.hint ?? hint, config);
  const classes = ["form-group", config.stacked ? "stacked" : "", asText(config.classes)].join(" ").trim();
  return h(
    "div",
    { class: classes },
    h(
      "label",
      { for: id },
      translated(config.label ?? label, config) || fieldPath,
      Boolean(config.units) && h("span.units", {}, ` (${translated(config.units, config)})`),
    ),
    h("div.form-fields", {}, input),
    hintText && h("p.hint", {}, hintText),
  );
}
