import { english, type Text } from "../rules/engine/message.ts";

export const SYSTEM_ID = "arbiter";

/** Stamped on every actor, item, effect and card. Raise it with a migration: see docs/architecture.md. */
export const FORMAT = 1;

/** Text in both languages. An empty `fr` means that the English serves for both. */
export interface StoredText {
  en: string;
  fr: string;
}

export function storeText(text: Text): StoredText {
  return { en: english(text), fr: typeof text === "string" ? "" : (text.fr ?? "") };
}

export function readText({ en, fr }: StoredText): Text {
  return fr ? { en: en || fr, fr } : en;
}

/** A document's name in both languages. Once someone renames it, that name serves for both. */
export function readName(name: string, label: StoredText): Text {
  return name === label.en || name === label.fr ? readText(label) : name;
}

/** Foundry replaces arrays whole, so lists that people edit are stored by id, in order. */
export function keyed<T>(items: readonly T[]): Record<string, T> {
  return Object.fromEntries(items.map((item, index) => [`n${index}`, item]));
}
