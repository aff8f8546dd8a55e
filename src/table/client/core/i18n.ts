import { applyChanges, asData, expandObject, getProperty, type Data } from "../../common/objects.ts";
import { fillIn, TABLE_STRINGS, tableText } from "../../common/strings.ts";
import { report } from "./problems.ts";
import { session } from "./session.ts";

/** Callers also pass ready-made text through `localize`, so only what is shaped like a key can be missing. */
const KEY_SHAPE = /^[A-Za-z][\w-]*(\.[\w-]+)+$/;

export async function fetchFile(path: string): Promise<string> {
  const response = await fetch(path);
  if (response.ok) return response.text();
  report(`Missing file: ${path}`);
  throw new Error(`Missing file: ${path}`);
}

async function load(language: string): Promise<Data> {
  const strings = applyChanges({}, TABLE_STRINGS[language] ?? {});
  for (const { lang, path } of session.manifest.languages ?? []) {
    if (lang !== language) continue;
    applyChanges(strings, expandObject(asData(JSON.parse(await fetchFile(`systems/${session.manifest.id}/${path}`)))));
  }
  return strings;
}

let loaded = false;

export async function loadTranslations(): Promise<void> {
  i18n.translations = await load(session.language);
  i18n._fallback = session.language === "en" ? {} : await load("en");
  loaded = true;
}

function localize(key: string, values?: Data): string {
  const own = getProperty(i18n.translations, key);
  const text = typeof own === "string" ? own : getProperty(i18n._fallback, key);
  const translated = session.manifest.languages?.some(({ lang }) => lang === session.language);
  if (typeof own !== "string" && KEY_SHAPE.test(key) && (translated || typeof text !== "string")) {
    report(loaded ? `Missing translation (${session.language}): ${key}` : `${key} was translated before i18nInit`);
  }
  const found = typeof text === "string" ? text : key;
  return values ? fillIn(found, values) : found;
}

export const i18n = {
  translations: {} as Data,
  _fallback: {} as Data,
  get lang(): string {
    return session.language;
  },
  localize,
  format: (key: string, values: Data = {}): string => localize(key, values),
  has: (key: string, fallback = true): boolean =>
    [i18n.translations, fallback ? i18n._fallback : {}].some(
      (strings) => typeof getProperty(strings, key) === "string",
    ),
  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat =>
    new Intl.ListFormat(session.language, { style, type }),
};

/** One of the table's own strings. */
export const t = (key: string, values?: Data): string =>
  tableText(session.language, key, values) || localize(`TABLE.${key}`);
