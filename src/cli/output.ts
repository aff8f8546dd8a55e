import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { localeFor } from "../modules/words.ts";
import { format } from "../rules/engine/format.ts";
import { InputError, msg, type Phrase } from "../rules/engine/message.ts";

export const MAX_FILE_MEGABYTES = 64;

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
export const LANGUAGE: string = [LC_ALL, LC_MESSAGES, LANG].find(Boolean)?.startsWith("fr") ? "fr" : "en";

/** In the language of the user's locale. */
export function say(phrase: Phrase): string {
  return format(phrase, localeFor(LANGUAGE));
}

function decode(bytes: Buffer): string {
  // With no byte order mark, UTF-16 shows in the zero half of a Latin letter.
  const start = bytes.toString("hex", 0, 4);
  if (/^fffe|^(?!00)..00....$/.test(start)) return new TextDecoder("utf-16le").decode(bytes);
  if (/^feff|^00(?!00)/.test(start)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Decoded as a stream: some Node versions otherwise take this encoding for Latin-1, and lose its dashes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** Undefined as soon as it proves longer than `limit`, as a pipe may be without end. */
function readUpTo(descriptor: number, limit: number): Buffer | undefined {
  if (fstatSync(descriptor).size > limit) return undefined;
  const chunks: Buffer[] = [];
  for (let total = 0; total <= limit;) {
    const chunk = Buffer.allocUnsafe(2 ** 16);
    const count = readSync(descriptor, chunk);
    if (count === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, count));
    total += count;
  }
  return undefined;
}

/** A text file in any usual encoding; "-" is standard input. Throws an InputError. */
export function readTextFile(file: string, limit = MAX_FILE_MEGABYTES): string {
  let descriptor = 0;
  try {
    if (file !== "-") descriptor = openSync(file, "r");
    const bytes = readUpTo(descriptor, limit * 2 ** 20);
    if (!bytes) throw new InputError(msg("Cli.fileTooLarge", { file, limit }));
    return decode(bytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new InputError(
      msg({ ENOENT: "Cli.noSuchFile", EISDIR: "Cli.isFolder" }[code] ?? "Cli.unreadable", { file, code }),
    );
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}
