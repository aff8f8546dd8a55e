import * as v from "valibot";
import { parse } from "../../rules/engine/schema.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { isConditionRule, type PageFlags, pageId, topicOf } from "../../stored/rule-pages.ts";
import { bilingualSchema } from "./entries.ts";
import { fieldFault } from "./sources.ts";

export type Language = "en" | "fr";

const HTML_FORMAT = 1;
const RULINGS: Record<Language, string> = { en: "Rulings", fr: "Arbitrages" };

/** No dots: an id is also a key in the language files. */
export const ruleIdSchema = v.pipe(v.string(), v.regex(/^[A-Za-z0-9-]+$/));

const topicSchema = v.strictObject({
  id: ruleIdSchema,
  name: bilingualSchema,
  rules: v.pipe(
    v.array(
      v.strictObject({
        id: ruleIdSchema,
        /** `auto` needs no judgement, `assist` needs someone's choice, and `text` is only for reference. */
        kind: v.picklist(["auto", "assist", "text"]),
        /** Other ids that lead here in this game: one that shared code cites, or "trait-KIND" or "trait-KIND-ID". */
        explains: v.optional(v.array(ruleIdSchema), []),
        ...bilingualSchema.entries,
      }),
    ),
    v.minLength(1),
  ),
  /** How Arbiter reads a point that the rules leave unclear. */
  rulings: v.optional(v.array(bilingualSchema), []),
});

export type Topic = v.InferOutput<typeof topicSchema> & { _id: string };

export function parseTopic(entry: unknown): Topic {
  const topic = parse(topicSchema, entry);
  for (const [index, { id }] of topic.rules.entries()) {
    const path = ["rules", String(index), "id"];
    if (topicOf(id) !== topic.id) throw fieldFault(path, `"${id}" belongs to the topic "${topicOf(id)}".`);
    if (topic.rules.findIndex((rule) => rule.id === id) < index) throw fieldFault(path, `"${id}" is there twice.`);
  }
  return { ...topic, _id: pageId(topic.id) };
}

export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

function contentOf({ rules, rulings }: Topic, language: Language): string {
  const paragraphs = rules.map(({ id, [language]: text }) => {
    const reference = isConditionRule(id) ? "" : ` <small class="arbiter-rule-id">${id}</small>`;
    return `<p>${escapeHtml(text)}${reference}</p>`;
  });
  const points = rulings.map((ruling) => `<li>${escapeHtml(ruling[language])}</li>`).join("");
  return paragraphs.join("") + (points && `<h3>${RULINGS[language]}</h3><ul>${points}</ul>`);
}

export interface JournalData {
  _id: string;
  name: string;
  flags: object;
  pages: { _id: string }[];
}

/** An entry of one page, so that a search of the compendium finds each topic by name. */
export function toJournal(topic: Topic): JournalData {
  const { _id, id, name: label, rules } = topic;
  const content = { en: contentOf(topic, "en"), fr: contentOf(topic, "fr") };
  const automated = isConditionRule(id) && rules.every(({ kind }) => kind === "auto");
  const flags: PageFlags = { topic: id, label, content, automated };
  const text = { format: HTML_FORMAT, content: content.en };
  const page = { _id, name: label.en, type: "text", text, sort: 0, flags: { [SYSTEM_ID]: flags } };
  return { _id, name: label.en, flags: { [SYSTEM_ID]: { label } }, pages: [page] };
}
