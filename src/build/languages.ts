import path from "node:path";
import { filesIn, readJson } from "./files.ts";

export interface Strings {
  [key: string]: string | Strings;
}

function* leavesOf(strings: Strings, prefix: string, file: string): Generator<[key: string, text: string]> {
  for (const [name, value] of Object.entries<unknown>(strings)) {
    if (typeof value === "string") yield [prefix + name, value];
    else if (value && typeof value === "object" && !Array.isArray(value)) {
      yield* leavesOf(value as Strings, `${prefix}${name}.`, file);
    } else throw new Error(`${file}: ${prefix}${name} is neither a text nor a group of texts.`);
  }
}

/** All of lang/LANGUAGE/*.json as one tree. "a.b" and {"a": {"b"}} are one key, and no key may be defined twice. */
export function mergeLanguage(root: string, language: string): Strings {
  const group = (): Strings => Object.create(null) as Strings;
  const merged = group();
  const definedIn = new Map<string, string>();
  for (const name of filesIn(path.join(root, "lang", language)).filter((each) => each.endsWith(".json"))) {
    const file = `lang/${language}/${name}`;
    for (const [key, text] of leavesOf(readJson(path.join(root, file)) as Strings, "", file)) {
      const parts = key.split(".");
      let branch = merged;
      for (const [index, part] of parts.entries()) {
        const [soFar, isLast, found] = [parts.slice(0, index + 1).join("."), index === parts.length - 1, branch[part]];
        if (typeof found === "string" || (found && isLast)) {
          throw new Error(`${soFar} is defined twice: in ${definedIn.get(soFar) ?? file} and in ${file}.`);
        }
        if (!found) definedIn.set(soFar, file);
        if (isLast) branch[part] = text;
        else branch = branch[part] = found ?? group();
      }
    }
  }
  return merged;
}

export function lookUp(strings: Strings, key: string): string | undefined {
  const found = key
    .split(".")
    .reduce<Strings | string | undefined>((at, part) => (typeof at === "object" ? at[part] : undefined), strings);
  return typeof found === "string" ? found : undefined;
}
