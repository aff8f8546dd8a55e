import { readAddedPhrase } from "../added-phrases.ts";
import { opt, mark, parseAll, seq } from "../grammar/parser.ts";
import { type Language, tokenise } from "../grammar/tokens.ts";
import { templates } from "../grammar/template.ts";
import { masked } from "../text.ts";
import { SLOTS } from "./slots.ts";
import { HEADER, LABEL, SECTION } from "./words/header.ts";
import { HEADS, LABELS } from "./words/heads.ts";

export type Section = "trait" | "action" | "bonus" | "reaction" | "legendary" | "other";

/** A trait or an action. The words that open a section have no name. */
export interface Entry {
  section: Section;
  name: string;
  /** What stands in brackets after its name. */
  usage: string;
  text: string;
}

const heading = seq(SECTION, opt(mark(":")));
const label = templates(SLOTS, LABELS);
const roll = templates(SLOTS, { attack: HEADS.attack });
const LONGEST_HEADING = 30;
/** Up to seven words, perhaps with a number and brackets, and a full stop. It is tried only where a sentence or a line starts. */
const TITLE =
  /(\p{L}[\p{L}\p{M}'’/!-]{0,30}(?:\s[\p{L}\p{M}'’/!&-]{1,30}){0,6}(?:\s\+?\d{1,3})?)(?:\s?\(([^()]{1,120})\))?\s?\.\s/uy;
const SMALL_WORD = /^(?:of|the|and|with|to|in|a|an|or|from|on|for|by|at|&)$/;

function sectionOf(line: string, language: Language): Section | undefined {
  return line.length > LONGEST_HEADING ? undefined : parseAll(heading, tokenise(line, language))?.[0];
}

/** English names have a capital to each word, unless the whole text has lost its capitals. */
function isName(words: string, language: Language, cased: boolean): boolean {
  const input = tokenise(words, language);
  if (HEADER.opener(input, 0) && (language === "fr" || !cased || input.tokens.length < 2)) return false;
  if (!cased) return input.tokens.length <= (language === "en" ? 5 : 8);
  const [first = "", ...others] = words.split(/\s/);
  const capital = (word: string): boolean => /^\p{Lu}/u.test(word);
  return (
    capital(first) &&
    (language === "fr" ||
      others.every((word) => capital(word) || SMALL_WORD.test(word)) ||
      (others.length < 3 && !HEADER.opener(input, 0)))
  );
}

function titleAt(text: string, at: number, language: Language, cased: boolean): RegExpExecArray | undefined {
  TITLE.lastIndex = at;
  const match = TITLE.exec(text);
  const [, title = ""] = match ?? [];
  // Many a sentence ends in a number, so a name may only as "Longsword +1" does, or where a module knows it.
  if (/\s\d+$/.test(title) && !readAddedPhrase("dnd2024", title)) return undefined;
  const words = title.replace(/\s\+?\d+$/, "");
  return match && isName(words, language, cased) && !/\b(?:ft|vs)$/i.test(words) ? match : undefined;
}

/** Whether `text` ends within a list of spells, which no full stop closes. */
function endsInList(text: string, language: Language): boolean {
  const colon = masked(text).lastIndexOf(":");
  if (colon < 0 || /[,(]$|\.\s/.test(masked(text).slice(colon).trimEnd()) || text.trimEnd().endsWith(":")) return false;
  const input = tokenise(text.slice(Math.max(0, colon - 40), colon + 1), language);
  return input.tokens.some((_, at) => ["atWill", "daily", "slots"].includes(label(input, at)?.value.is ?? ""));
}

function endsInLabel(text: string, language: Language): boolean {
  const input = tokenise(text.slice(-30), language);
  return input.tokens.some((_, at) => label(input, at)?.end === input.tokens.length);
}

/** An attack is an action of its own, even where the line above has lost its full stop. */
function opensRoll(text: string, at: number, language: Language): boolean {
  return roll(tokenise(text.slice(at, at + 80), language), 0) !== undefined;
}

const LOOK_BACK = 600;

/** Names are told from their wording, so that it makes no difference where the lines were wrapped. */
function entriesIn(section: Section, text: string, language: Language, cased: boolean): Entry[] {
  const entries: Entry[] = [];
  let [current, from] = [{ name: "", usage: "" }, 0];
  const close = (to: number): void => {
    const body = text.slice(from, to).replace(/\s+/g, " ").trim();
    if (body || current.name) entries.push({ section, ...current, text: body });
  };
  for (const { index, 0: gap } of text.matchAll(/^|[.!:]?\n|\. /g)) {
    const at = index + gap.length;
    const title = at > from || at === 0 ? titleAt(text, at, language, cased) : undefined;
    if (!title) continue;
    const before = text.slice(Math.max(from, at - LOOK_BACK), at);
    if (
      gap === "\n" &&
      (title[1]?.includes("\n") || !(endsInList(before, language) || opensRoll(text, at + title[0].length, language)))
    )
      continue;
    if (gap === ":\n" && endsInLabel(before, language)) continue;
    if (/\bft\.\s$/i.test(before) && !gap.includes("\n")) continue;
    close(at);
    current = { name: (title[1] ?? "").replace(/\s/g, " "), usage: (title[2] ?? "").replace(/\s+/g, " ") };
    from = at + title[0].length;
  }
  close(text.length);
  return entries;
}

export interface Layout {
  /** The lines above the first trait or action. */
  header: string[];
  entries: Entry[];
}

/** Parts a block into its figures and its abilities. `first` is the line of its Armor Class. */
export function readLayout(pasted: readonly string[], first: number, language: Language): Layout {
  const lines = pasted.map((line) => line.replaceAll("\t", " "));
  const whole = lines.join("\n");
  const cased = /\p{Ll}/u.test(whole) && /\p{Lu}/u.test(whole);
  const opensEntry = (index: number): boolean => {
    const title = titleAt(`${lines.slice(index, index + 3).join("\n")} `, 0, language, cased)?.[1];
    return (
      title !== undefined &&
      !title.includes("\n") &&
      !["languages", "gear"].includes(LABEL(tokenise(title, language), 0)?.value ?? "")
    );
  };
  const found = lines.findIndex((line, index) => index > first && (sectionOf(line, language) ?? opensEntry(index)));
  const end = found < 0 ? lines.length : found;

  const sections: { section: Section; lines: string[] }[] = [{ section: "trait", lines: [] }];
  for (const line of lines.slice(end)) {
    const last = sections.at(-1);
    const section = sectionOf(line, language);
    if (section) sections.push({ section, lines: [] });
    else if (line) last?.lines.push(line);
  }
  return {
    header: lines.slice(0, end),
    entries: sections.flatMap(({ section, lines: own }) => entriesIn(section, `${own.join("\n")}\n`, language, cased)),
  };
}
