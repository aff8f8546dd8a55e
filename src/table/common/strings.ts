import en from "../../../lang/table/en.json";
import fr from "../../../lang/table/fr.json";
import { asText, getProperty, type Data } from "./objects.ts";

export const TABLE_STRINGS: Record<string, Data | undefined> = { en, fr };
export const LANGUAGES: Record<string, string> = { en: "English", fr: "Français" };

/** "fr", "FR" and "fr_FR.UTF-8" all give "fr"; a language that the table lacks gives "en". */
export function tableLanguage(wanted: string | null | undefined): string {
  const code = (wanted ?? "").slice(0, 2).toLowerCase();
  return code in LANGUAGES ? code : "en";
}

export const fillIn = (text: string, values: Data): string =>
  text.replace(/{([^{}]+)}/g, (_match, name: string) => (name in values ? asText(values[name]) : "undefined"));

export const tableText = (language: string | undefined, key: string, values: Data = {}): string =>
  fillIn(asText(getProperty(TABLE_STRINGS[tableLanguage(language)], `TABLE.${key}`)), values);
