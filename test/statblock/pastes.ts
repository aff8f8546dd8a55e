import { existsSync, readFileSync } from "node:fs";

export const SETS = ["dnd35-en", "dnd35-fr", "pf1-en", "pf1-fr", "dnd2024-en", "dnd2024-fr"];

export interface Row {
  id: string;
  text: string;
  expect: Record<string, unknown>;
}

/** The blocks of one set, which are not part of this repository: none where they are absent. */
export function rowsOf(set: string): Row[] {
  const file = new URL(`../../../shared/statblocks/${set}.jsonl`, import.meta.url);
  if (!existsSync(file)) return [];
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Row);
}

/** Every line but the name. */
function eachLine(text: string, change: (line: string) => string): string {
  return text
    .split("\n")
    .map((line, index) => (index === 0 ? line : change(line)))
    .join("\n");
}

function wrapped(line: string, width: number, hyphenate = false): string {
  const rows = [""];
  for (const word of line.split(/[ \t]/)) {
    const last = rows.pop() ?? "";
    const room = width - last.length;
    if (word.length < room || last === "") rows.push(`${last} ${word}`.trim());
    else if (hyphenate && room > 4 && /^\p{L}\p{Ll}{7}/u.test(word))
      rows.push(`${last} ${word.slice(0, 4)}-`, word.slice(4));
    else rows.push(last, word);
  }
  return rows.join("\n");
}

const LEAD = /^(\p{L}[^:.\d\t]{1,40}[:.](?=\s)|\p{L}+(?= [\d+]))/u;

export function wrappedAt(width: number, text: string): string {
  return eachLine(text, (line) => wrapped(line, width));
}

/** Ways in which a block of any game reaches the clipboard. */
export const WAYS: Record<string, (text: string) => string> = {
  "wrapped lines": (text) => wrappedAt(52, text),
  hyphenation: (text) => eachLine(text, (line) => wrapped(line, 61, true)),
  "soft hyphens": (text) => text.replace(/\p{L}{4}(?=\p{L}{4})/gu, "$&\u00ad"),
  ligatures: (text) => text.replaceAll("ffi", "ﬃ").replaceAll("fi", "ﬁ").replaceAll("fl", "ﬂ"),
  "spaces for tabs": (text) => text.replaceAll("\t", "  "),
  "tabs after labels": (text) => eachLine(text, (line) => line.replace(/^(\p{L}+) (?=[\d+])/u, "$1\t")),
  "no-break spaces": (text) => text.replaceAll(" :", "\u202f:").replaceAll(" ", "\u00a0"),
  "plain dashes and apostrophes": (text) => text.replace(/[–—−]/g, "-").replaceAll("’", "'"),
  "typographic dashes and apostrophes": (text) =>
    text
      .replace(/[-–](?=\d)/g, "−")
      .replaceAll("-", "\u2011")
      .replaceAll("'", "’"),
  "decomposed accents": (text) => text.normalize("NFD"),
  Markdown: (text) => `## ${eachLine(text, (line) => `\n${line.replace(LEAD, "**$1**")}`)}`,
  "a Markdown quotation": (text) => `> ### ${eachLine(text, (line) => `> ${line.replace(LEAD, "***$1***")}  `)}`,
  "CRLF and a BOM": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
  capitals: (text) => text.toUpperCase(),
  "a title and flavour above": (text) =>
    `Monsters of the Marsh\n\nFew who meet it in the reeds come back to tell the tale.\n\n${text}`,
  "decimal points": (text) => text.replace(/(?<=\d),(?=\d\d?\sm\b)/g, "."),
};
