import { isAddedWord } from "../../rules/engine/format.ts";
import { msg, type Phrase } from "../../rules/engine/message.ts";
import { say } from "../i18n.ts";
import { world } from "../platform/game.ts";

/** A text under ARBITER.Sheet. */
export function label(key: string, params?: Record<string, Phrase>): string {
  return say(msg(`Sheet.${key}`, params));
}

export function capitalise(text: string): string {
  if (/^(d\d|(min|max|floor|ceil)\()/.test(text)) return text;
  return text.charAt(0).toLocaleUpperCase(world().i18n.lang) + text.slice(1);
}

/** The first of these keys under ARBITER that has a text. */
export function translated(...keys: string[]): string | undefined {
  const key = keys.find((each) => world().i18n.has(`ARBITER.${each}`) || isAddedWord(each));
  return key === undefined ? undefined : say({ key });
}

/** "craftAlchemy" gives "Craft alchemy". */
export function spelledOut(id: string): string {
  return capitalise(id.replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`));
}

/** A vocabulary's name for an id, fit to begin a line. An id that a GM or a module made up is spelled out. */
export function nameOf(vocabulary: string, id: string): string {
  const name = translated(`${vocabulary}.${id.replaceAll(".", "_")}`);
  return name === undefined ? spelledOut(id) : capitalise(name);
}

/** A speciality takes its family's name: "craftAlchemy" gives "Craft (alchemy)". */
export function skillName(id: string): string {
  const [, family, speciality = ""] = /^(craft|perform|profession)(\p{Lu}.*)$/u.exec(id) ?? [];
  if (!family || translated(`Skill.${id}`)) return nameOf("Skill", id);
  return `${nameOf("Skill", family)} (${spelledOut(speciality).toLowerCase()})`;
}

export function sentence(phrase: Phrase): string {
  return capitalise(say(phrase));
}

export function signed(value: number): string {
  return say({ signed: value });
}

let collator: Intl.Collator | undefined;

export function byLabel(a: { label: string }, b: { label: string }): number {
  return (collator ??= new Intl.Collator(world().i18n.lang, { numeric: true })).compare(a.label, b.label);
}

export function sortedByName<T extends { name: Phrase }>(named: readonly T[]): T[] {
  const labelled = named.map((each) => ({ each, label: say(each.name) }));
  return labelled.sort(byLabel).map(({ each }) => each);
}

/** Text as a search compares it: no case, no accents. */
export function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").replaceAll("œ", "oe").toLowerCase();
}

/** Joins the parts of a subtitle, leaving out the empty ones. */
export function joined(parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
