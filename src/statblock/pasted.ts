import { InputError, msg } from "../rules/engine/message.ts";
import { cleanLine, linesOf } from "./text.ts";

export const MAX_PASTE_MEGABYTES = 5;
const MEGABYTE = 2 ** 20;

function utf8Length(text: string): number {
  let bytes = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) bytes += code > 0x7ff && (code < 0xd800 || code > 0xdfff) ? 2 : 1;
  }
  return bytes;
}

export function requireModestPaste(text: string): void {
  const limit = MAX_PASTE_MEGABYTES * MEGABYTE;
  if (text.length > limit || (text.length > limit / 3 && utf8Length(text) > limit))
    throw new InputError(msg("Import.tooLarge", { limit: MAX_PASTE_MEGABYTES }));
}

/** What is left where a program has lost a minus sign or an accent, or has read UTF-8 as Windows-1252. */
const LOST = /\ufffd|(?<=[\s(/\d])\?(?= ?\d)|(?<=\p{L})\?(?=\p{Ll})|Ã[\u00a0-\u00bf‰€]|â[€ˆ]/u;
/** Two creatures' hit points on one line, with no tab between them. */
const RUN_TOGETHER =
  /^(?:hit dice|d[ée]s de vie)[^\t(]{0,60}\(\d{1,4} (?:hp|pv)\) \d[^\t(]{0,40}\(\d{1,4} (?:hp|pv)\)/i;

/** Figures that were damaged on their way here are refused, not guessed. */
function requireIntact(pasted: readonly string[], cleaned: readonly string[]): void {
  for (const line of pasted) {
    const index = /[\ufffd?Ãâ]/.test(line) ? LOST.exec(line)?.index : undefined;
    if (index !== undefined)
      throw new InputError(
        msg("Import.lostCharacters", { text: line.slice(Math.max(0, index - 20), index + 20).trim() }),
      );
  }
  if (cleaned.some((line) => /^[hd]/i.test(line) && RUN_TOGETHER.test(line.replace(/^([^\t\d]{0,20})\t/, "$1 "))))
    throw new InputError(msg("Import.columnsLost"));
}

/** Halves of compounds, whose hyphen is their own and not the printer's. */
const FIRST_HALF = /^(?:half|demi|semi|self|flat|low|off|two|morts?|lui|elle|celui|celle|croc)$/i;
const SECOND_HALF = /^(?:like|affecting|based|level|handed|shifts?|fight|garous?|mêmes?)$/i;
const COMPOUND = /(?<![\p{L}])\p{L}{1,30}-\p{L}{1,30}/gu;

const HYPHENS = new Set("-‐‑");

function isUpper(text: string): boolean {
  return text !== text.toLowerCase();
}

/** Joins the words that were parted at the end of a line. */
function dehyphenated(lines: readonly string[]): string[] {
  const joined: string[] = [];
  let compounds: Set<string> | undefined;
  for (const line of lines) {
    const last = joined.at(-1) ?? "";
    const [, lead, head] = (HYPHENS.has(last.slice(-1)) && /(-?)(\p{L}{1,30})[-‐‑]$/u.exec(last.slice(-32))) || [];
    const [rest, tail] = (head && /^(\p{L}{1,30})\S{0,40}\s?/u.exec(line)) || [];
    if (!head || !rest || !tail) {
      joined.push(line);
      continue;
    }
    compounds ??= new Set(lines.join("\n").toLowerCase().match(COMPOUND));
    const isOwn =
      lead === "-" ||
      FIRST_HALF.test(head) ||
      SECOND_HALF.test(tail) ||
      compounds.has(`${head}-${tail}`.toLowerCase()) ||
      (isUpper(tail.charAt(0)) && !isUpper(head.slice(-1)));
    joined[joined.length - 1] = `${last.slice(0, -1)}${isOwn ? "-" : ""}${rest.trimEnd()}`;
    if (rest.length < line.length) joined.push(line.slice(rest.length));
  }
  return joined;
}

const FOOTER =
  /^(?:\d{1,3}\s)?(?:system reference document|document de référence du système)\s\d[\d.]{0,6}(?:\s\d{1,3})?$/i;

/** A block that runs over two pages of the SRD's PDF has a footer and a page number in it. */
function withoutFooters(lines: readonly string[]): string[] {
  const isFooter = (index: number): boolean => FOOTER.test(lines[index] ?? "");
  return lines.filter(
    (line, index) => !isFooter(index) && !(/^\d{1,3}$/.test(line) && (isFooter(index - 1) || isFooter(index + 1))),
  );
}

/** One block's lines, as the readers take them. Throws an InputError. */
export function cleanBlock(text: string): string[] {
  const pasted = linesOf(text);
  const lines = dehyphenated(withoutFooters(pasted.map((line) => cleanLine(line.trimEnd().replace(/\u00ad$/, "-")))));
  requireIntact(pasted, lines);
  // A blank line after every line, as in Markdown, parts nothing.
  const isDoubleSpaced = lines.every((line, index) => !line || !lines[index + 1]);
  return isDoubleSpaced ? lines.filter(Boolean) : lines;
}
