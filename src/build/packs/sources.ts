import { readFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { format } from "../../rules/engine/format.ts";
import { english, InputError } from "../../rules/engine/message.ts";
import { textSchema } from "../../rules/engine/schema.ts";
import { filesIn } from "../files.ts";
import { lookUp, mergeLanguage } from "../languages.ts";
import { parseYaml } from "./yaml-cache.ts";

const namedSchema = v.object({ name: textSchema });

/** A fault in an entry that the rules' own schemas cannot see. */
export function fieldFault(field: readonly string[], fault: string): Error {
  return new Error(`${field.join(".")}: ${fault}`);
}

function explain(root: string, error: unknown): string {
  if (!(error instanceof InputError)) return (error as Error).message;
  const strings = mergeLanguage(root, "en");
  const translate = (key: string): string | undefined => lookUp(strings, `ARBITER.${key}`);
  return translate(error.reason.key)
    ? format(error.reason, { language: "en", metric: false, translate })
    : error.message;
}

function entriesIn(root: string, file: string): unknown[] {
  try {
    const entries = parseYaml(readFileSync(path.join(root, file), "utf8"));
    if (!Array.isArray(entries)) throw new Error("It must hold a list of entries.");
    return entries;
  } catch (error) {
    throw new Error(`${file}: ${explain(root, error)}`, { cause: error });
  }
}

/** Each entry of each YAML file in a pack's folder, with where it stands. */
export function sourcesIn(root: string, folder: string): { entry: unknown; place: string }[] {
  const files = filesIn(path.join(root, folder)).filter((name) => /\.ya?ml$/i.test(name));
  if (files.length === 0) throw new Error(`${folder} holds no YAML file.`);
  return files.flatMap((name) =>
    entriesIn(root, `${folder}/${name}`).map((entry, index) => {
      const title = v.is(namedSchema, entry) ? ` (${english(entry.name)})` : "";
      return { entry, place: `${folder}/${name}, entry ${index + 1}${title}` };
    }),
  );
}

/** Converts each entry in a pack's folder. A fault names the file, the entry and the field. */
export function readEntries<T extends { _id: string }>(
  root: string,
  folder: string,
  convert: (entry: unknown) => T,
): T[] {
  const taken = new Map<string, string>();
  return sourcesIn(root, folder).map(({ entry, place }) => {
    try {
      const converted = convert(entry);
      const earlier = taken.get(converted._id);
      if (earlier) throw fieldFault(["key"], `already taken by ${earlier}.`);
      taken.set(converted._id, place);
      return converted;
    } catch (error) {
      throw new Error(`${place}: ${explain(root, error)}`, { cause: error });
    }
  });
}
