import { readFileSync, statSync } from "node:fs";
import { format, type Locale } from "../rules/engine/format.ts";
import { InputError, msg, type Phrase } from "../rules/engine/message.ts";

export const MAX_FILE_MEGABYTES = 64;

const FILES = import.meta.glob<{ ARBITER?: object }>("../../lang/{en,fr}/*.json", { eager: true, import: "default" });

function lookUp(language: string, key: string): string | undefined {
  for (const [file, strings] of Object.entries(FILES)) {
    if (!file.includes(`/${language}/`)) continue;
    const found = key
      .split(".")
      .reduce<unknown>((branch, name) => (branch as Record<string, unknown> | undefined)?.[name], strings.ARBITER);
    if (typeof found === "string") return found;
  }
  return undefined;
}

export function localeFor(language: string): Locale {
  return { language, metric: language === "fr", translate: (key) => lookUp(language, key) ?? lookUp("en", key) };
}

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
export const LANGUAGE: string = [LC_ALL, LC_MESSAGES, LANG].find(Boolean)?.startsWith("fr") ? "fr" : "en";

/** In the language of the user's locale. */
export function say(phrase: Phrase): string {
  return format(phrase, localeFor(LANGUAGE));
}

function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Decoded as a stream: some Node versions otherwise take this encoding for Latin-1, and lose its dashes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** A text file in any usual encoding; "-" is standard input. Throws an InputError. */
export function readTextFile(file: string): string {
  try {
    if (file !== "-" && statSync(file).size > MAX_FILE_MEGABYTES * 2 ** 20) {
      throw new InputError(msg("Cli.fileTooLarge", { file, limit: MAX_FILE_MEGABYTES }));
    }
    return decode(readFileSync(file === "-" ? 0 : file));
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new InputError(
      msg({ ENOENT: "Cli.noSuchFile", EISDIR: "Cli.isFolder" }[code] ?? "Cli.unreadable", { file, code }),
    );
  }
}
