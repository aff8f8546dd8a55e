import Handlebars from "handlebars";
import { asText, isEmpty, type Data } from "../../common/objects.ts";
import { fetchFile, i18n } from "../core/i18n.ts";
import { h } from "./dom.ts";
import { formGroup, formInput, inputAttributes, options } from "./inputs.ts";

interface Call {
  hash: Data;
}
type Template = Handlebars.TemplateDelegate;

const CORE_TEMPLATES: Record<string, string | undefined> = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs as |tab|}}
    <a class="{{tab.cssClass}}" role="button" tabindex="0" data-action="tab" data-group="{{tab.group}}" data-tab="{{tab.id}}">
    {{#if tab.icon}}<i class="{{tab.icon}}" inert></i>{{/if}}{{#if tab.label}}<span>{{localize tab.label}}</span>{{/if}}</a>{{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons as |button|}}
    <button type="{{ifThen button.type button.type "button"}}" class="{{button.cssClass}}" {{#if button.action}}data-action="{{button.action}}"{{/if}} {{disabled button.disabled}}>
    {{#if button.icon}}<i class="{{button.icon}}" inert></i>{{/if}}<span>{{localize button.label}}</span></button>{{/each}}</footer>`,
};

const markup = (...elements: HTMLElement[]): Handlebars.SafeString =>
  new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));
const operands = (args: unknown[]): unknown[] => args.slice(0, -1);
const stringOf = (value: unknown): string =>
  value instanceof Handlebars.SafeString ? value.toString() : asText(value);

function numberFormat(value: unknown, { hash }: Call): string {
  const digits = Number(hash.decimals ?? 0);
  return Number(value).toLocaleString(i18n.lang, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: hash.sign ? "always" : "auto",
  });
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) => i18n.localize(stringOf(key), isEmpty(hash) ? undefined : hash),
  formGroup: (field: unknown, { hash }: Call) => markup(formGroup(field, hash)),
  formInput: (field: unknown, { hash }: Call) => markup(formInput(field, hash)),
  selectOptions: (choices: unknown, { hash }: Call) => markup(...options(choices, hash)),
  numberInput: (value: unknown, { hash }: Call) =>
    markup(h("input", { ...inputAttributes(hash), type: "number", value: asText(value) })),
  numberFormat,
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // Foundry's result is not escaped either.
  concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).map(stringOf).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
});

const templates = new Map<string, Promise<Template>>();

/** Loading a template also makes it a partial, under its path or under `id`. */
export async function getTemplate(path: string, id: string = path): Promise<Template> {
  const load = async (): Promise<Template> =>
    Handlebars.compile(CORE_TEMPLATES[path] ?? (await fetchFile(path)), { preventIndent: true });
  const loading = templates.get(path) ?? load();
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([id, path]) => getTemplate(path, id)),
  );
}

export async function renderTemplate(path: string, context: unknown = {}): Promise<string> {
  return (await getTemplate(path))(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
