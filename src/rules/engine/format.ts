import { remembered } from "./memo.ts";
import type { Message, Phrase, Text } from "./message.ts";
import { inUnits, METRIC } from "./units.ts";

/** How one reader wants things shown. */
export interface Locale {
  language: string;
  metric: boolean;
  /** The template for a key under ARBITER, if there is one. */
  translate: (key: string) => string | undefined;
  nameOf?: (creatureId: string) => string;
}

const addedWords = new Map<string, Text>();

/** Names something that a module has registered, which the language files cannot know. */
export function addWord(key: string, text: Text): void {
  addedWords.set(key, text);
}

export function isAddedWord(key: string): boolean {
  return addedWords.has(key);
}

const TIME_UNITS: [unit: string, seconds: number][] = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["round", 6],
];

/** Plain text, never HTML. */
export function format(phrase: Phrase, locale: Locale): string {
  if (typeof phrase === "string") return phrase;
  if (typeof phrase === "number") return formatNumber(phrase, locale);
  if ("key" in phrase) return formatMessage(phrase, locale);
  if ("en" in phrase) {
    const french = locale.language.startsWith("fr") ? phrase.fr : undefined;
    return french ? inUnits(french, true, locale.metric) : inUnits(phrase.en, false, locale.metric);
  }
  if ("signed" in phrase) return (phrase.signed < 0 ? "" : "+") + formatNumber(phrase.signed, locale);
  if ("feet" in phrase) return formatDistance(phrase.feet, locale);
  if ("seconds" in phrase) return formatSpan(phrase.seconds, locale);
  if ("formula" in phrase) return formatFormula(phrase.formula, locale);
  if ("creature" in phrase) return locale.nameOf?.(phrase.creature) ?? phrase.creature;
  const items = phrase.list.map((item) => format(item, locale));
  if (phrase.join === "comma") return items.join(", ");
  return listFormats[phrase.join](locale.language).format(items);
}

// They are slow to make, and a sheet asks for thousands.
const pluralRules = remembered((language) => new Intl.PluralRules(language));
const listFormats = {
  and: remembered((language) => new Intl.ListFormat(language, { type: "conjunction" })),
  or: remembered((language) => new Intl.ListFormat(language, { type: "disjunction" })),
};

function formatMessage({ key, params = {}, fallback }: Message, locale: Locale): string {
  const { count } = params;
  const singular = typeof count === "number" && pluralRules(locale.language).select(count) === "one";
  const template = (singular ? locale.translate(`${key}One`) : undefined) ?? locale.translate(key);
  if (template === undefined) return format(addedWords.get(key) ?? fallback ?? key, locale);
  return inUnits(template, locale.language.startsWith("fr"), locale.metric).replace(
    /\{(\w+)\}/g,
    (placeholder, name: string) => {
      const value = params[name];
      return value === undefined ? placeholder : format(value, locale);
    },
  );
}

function formatNumber(value: number, { language }: Locale): string {
  const text = String(Math.round(value * 100) / 100).replace("-", "−");
  return language.startsWith("fr") ? text.replace(".", ",") : text;
}

function formatDistance(feet: number, locale: Locale): string {
  const key = locale.metric ? "Unit.metres" : "Unit.feet";
  return format({ key, params: { count: locale.metric ? feet * METRIC.feet : feet } }, locale);
}

/** The two largest units: "1 day, 3 hours". */
function formatSpan(seconds: number, locale: Locale): string {
  let left = Math.ceil(Math.max(0, seconds) / 6) * 6;
  const parts: string[] = [];
  for (const [unit, size] of TIME_UNITS) {
    const count = Math.floor(left / size);
    left -= count * size;
    if (count > 0 || (unit === "round" && parts.length === 0)) {
      parts.push(format({ key: `Unit.${unit}`, params: { count } }, locale));
    }
  }
  return parts.slice(0, 2).join(", ");
}

function formatFormula(formula: string, locale: Locale): string {
  return formula
    .replaceAll("*", "×")
    .replaceAll("-", "−")
    .replace(/@([a-z][\w.]*)/gi, (_, name: string) => {
      const [root = name] = name.split(".");
      return locale.translate(`Variable.${name.replaceAll(".", "_")}`) ?? locale.translate(`Variable.${root}`) ?? name;
    });
}
