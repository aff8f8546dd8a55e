import { format, type Locale } from "../rules/engine/format.ts";
import type { Phrase } from "../rules/engine/message.ts";

const FILES = import.meta.glob<{ ARBITER?: object }>("../../lang/{en,fr}/*.json", { eager: true, import: "default" });

function lookUp(language: string, key: string): string | undefined {
  for (const [file, strings] of Object.entries(FILES)) {
    if (!file.includes(`/${language}/`)) continue;
    const found = key
      .split(".")
      .reduce<unknown>((branch, name) => (branch as Record<string, unknown> | undefined)?.[name], strings.ARBITER);
    if (typeof found === "string") return found;
  }
  return undefined;
}

/** For Node, where no host holds the language files. */
export function localeFor(language: string): Locale {
  return { language, metric: language === "fr", translate: (key) => lookUp(language, key) ?? lookUp("en", key) };
}

export function say(phrase: Phrase, language: "en" | "fr" = "en"): string {
  return format(phrase, localeFor(language));
}
