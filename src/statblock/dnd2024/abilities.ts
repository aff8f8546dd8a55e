import { mark, parseAll, split } from "../grammar/parser.ts";
import { type Said, templates } from "../grammar/template.ts";
import { type Language, sourceOf, tokenise } from "../grammar/tokens.ts";
import { readSentences, type Sentence } from "./clauses.ts";
import type { Entry } from "./layout.ts";
import { referencesOf } from "./prose.ts";
import { SLOTS } from "./slots.ts";
import { USAGE } from "./words/deeds.ts";

export type Usage = Said<typeof SLOTS, typeof USAGE> | { is: "unread"; text: string };

/** A trait or an action, with what its words say. */
export interface Ability extends Entry {
  limits: Usage[];
  sentences: Sentence[];
}

const usage = templates(SLOTS, USAGE);

export function readAbilities(creature: string, entries: readonly Entry[], language: Language): Ability[] {
  const references = referencesOf(creature, entries.map(({ name }) => name).filter(Boolean), language);
  return entries.map((entry) => ({
    ...entry,
    limits: split(tokenise(entry.usage, language), mark(",;")).map(
      (each): Usage => parseAll(usage, each) ?? { is: "unread", text: sourceOf(each) },
    ),
    sentences: readSentences({ ...tokenise(entry.text, language), ...references }),
  }));
}
