import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { format } from "../../src/rules/engine/format.ts";
import { localeFor } from "../../src/modules/words.ts";
import { InputError } from "../../src/rules/engine/message.ts";
import { scenariosIn } from "../../src/scenario/file.ts";

const FOLDER = path.join(import.meta.dirname, "..", "cases");

/** Every scenario in test/cases, by file. */
export const CASES = readdirSync(FOLDER).map((file) => ({
  file,
  scenarios: scenariosIn(readFileSync(path.join(FOLDER, file), "utf8")) as { name: string; rules?: string[] }[],
}));

export const inEnglish = (phrase) => format(phrase, localeFor("en"));
export const inFrench = (phrase) => format(phrase, localeFor("fr"));

/** The English words of the InputError that `work` throws. */
export function faultOf(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return inEnglish(error.reason);
    throw error;
  }
  throw new Error("Nothing was thrown.");
}
