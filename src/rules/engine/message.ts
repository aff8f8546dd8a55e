/** Text that a person wrote: one string, or one for each language. */
export type Text = string | { en: string; fr?: string | undefined };

/** A sentence not yet put in any language. `key` is under ARBITER in lang/. */
export interface Message {
  key: string;
  params?: Record<string, Phrase>;
  /** Shown when no language has the key, as for a skill that a GM made up. */
  fallback?: string;
}

/** Anything that can be shown to a user, in their language and units. Always plain JSON. */
export type Phrase =
  | Text
  | number
  | Message
  | { list: Phrase[]; join: "and" | "or" | "comma" }
  | { signed: number }
  | { feet: number }
  | { seconds: number }
  | { formula: string }
  | { creature: string };

export function msg(key: string, params?: Record<string, Phrase>): Message {
  return params ? { key, params } : { key };
}

/** The name of an id within a vocabulary, such as a damage type or a skill. */
export function term(vocabulary: string, id: string): Message {
  return { key: `${vocabulary}.${id.includes(".") ? id.replaceAll(".", "_") : id}`, fallback: id };
}

export function list(items: Phrase[], join: "and" | "or" | "comma" = "comma"): Phrase {
  return { list: items, join };
}

export function english(text: Text): string {
  return typeof text === "string" ? text : text.en;
}

/** Bad input. The host shows `reason` in the user's language. */
export class InputError extends Error {
  /** Words its message, for whoever sees it thrown. A host that has the language files puts its own here. */
  static wording: (reason: Message) => string = JSON.stringify;

  constructor(readonly reason: Message) {
    super(InputError.wording(reason));
    this.name = "InputError";
  }
}
