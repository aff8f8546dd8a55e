import { remembered } from "../rules/engine/memo.ts";

const FRACTIONS: Record<string, string> = { "½": "1/2", "⅓": "1/3", "¼": "1/4", "⅙": "1/6", "⅛": "1/8" };

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
}

/** Most lines have nothing else. */
const ORDINARY = /^[A-Za-zÀ-ÿœŒ\d\t \u00a0,.;:()+/%'’–—−-]*$/;

function withoutMarkup(line: string): string {
  return (
    line
      // A terminal's colours.
      .replace(/\p{Cc}\[[\d;]{0,12}m/gu, "")
      .replace(/<\/?(?:b|i|u|p|em|strong|br|span|div|sup|h[1-6]) ?\/?>/gi, (tag) => (/^<br/i.test(tag) ? " " : ""))
      .replace(/&(?:nbsp|#160);/g, " ")
      .replace(/(\d?)([½⅓¼⅙⅛])/g, (_, whole: string, part: string) => `${whole && `${whole}-`}${FRACTIONS[part] ?? ""}`)
      .normalize("NFKC")
      .replace(/(?!\t)[\p{Cf}\p{Cc}]/gu, "")
      .replaceAll("⁄", "/")
      .replaceAll("\u2010", "-")
      .replaceAll("ʼ", "’")
      // The Symbol font's multiplication sign, as it comes out of a PDF.
      .replace(/[\uf0b4\uf0d7]/g, "×")
      .replace(/\[([^[\]]{1,80})\]\([^()\s]{1,200}\)/g, "$1")
      .replace(/\\(?=[*+_.()[\]-])|\*{2,}|_{2,}/g, "")
      .replace(/(?<![\w)])([*_])(\p{L}[^*_]{0,80})\1/gu, "$2")
      .replaceAll("|", "\t")
  );
}

/** One pasted line without its Markdown and odd characters. Table cells are left between tabs. */
export function cleanLine(line: string): string {
  const bare = (ORDINARY.test(line) ? line : withoutMarkup(line))
    .replace(/\s{2,}|[^\S \t]/g, (gap) => (gap.includes("\t") ? "\t" : " "))
    .trim()
    .replace(/^(?:[#>]{1,6}\s?){0,3}(?:[*•-] (?=\p{L}))?/u, "");
  return /^(?:[-=:`\t ]{3,}|```\w{1,12})$/.test(bare) ? "" : bare;
}

/** A line of figures on one line, with one kind of dash and no footnote marks. */
export function plain(text: string): string {
  return text
    .replace(/[*†‡]/g, "")
    .replace(/(?<=\p{L}-)\n/gu, "")
    .replace(/[\p{Pd}−]+/gu, "-")
    .replaceAll("×", "x")
    .replace(/[‘’′]/g, "'")
    .replace(/\s+/g, " ")
    .replace(/(?<=[+-]) (?=\d)/g, "")
    .trim();
}

/** The text with whatever is in parentheses blanked out, so that positions still hold. */
export function masked(text: string): string {
  let depth = 0;
  return text.replace(/[^]/g, (character) => {
    if (character === ")") depth = Math.max(0, depth - 1);
    const shown = depth > 0 ? "_" : character;
    if (character === "(") depth++;
    return shown;
  });
}

/** Splits at `separator`, a global pattern, where it stands outside parentheses. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const match of masked(text).matchAll(separator)) {
    parts.push(text.slice(from, match.index));
    from = match.index + match[0].length;
  }
  return [...parts, text.slice(from)].map((part) => part.trim()).filter(Boolean);
}

/** The entries of a line such as Feats. A dash or "none" is no entry. */
export function entriesOf(line = ""): string[] {
  return splitOutside(line, /[,;]/g).filter((entry) => !/^(?:-|none|n\/a)?\.?$/i.test(entry));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const foldedCharacter = remembered((character) => {
  if (/[\p{Pd}−]/u.test(character)) return "-";
  return "‘’ʼ′".includes(character) ? "'" : character.normalize("NFD").charAt(0);
});

/** Lower case, with no accents and one kind of dash and apostrophe. Each character keeps its place. */
export function fold(text: string): string {
  return text.replace(/[^\0-\x7f]/g, foldedCharacter).toLowerCase();
}
