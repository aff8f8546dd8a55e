import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { filesIn, writeFile } from "./files.ts";
import { drawPictures } from "./icons.ts";
import { mergeLanguage, type Strings } from "./languages.ts";
import { readManifest } from "./manifest.ts";
import { compilePacks } from "./packs/compile.ts";
import { readPacks } from "./packs/documents.ts";
import { readRulebooks, rulebookStrings } from "./packs/rulebooks.ts";

const COPIED = ["LICENSE", "NOTICES.md"];
export const ASSET_SOURCES: readonly string[] = [...COPIED, "system.json", "templates", "lang", "packs"];

/** The parts of the language files whose words a journal's link may use. */
const LINK_VOCABULARIES = ["Save", "Skill", "Ability", "Tag", "Condition"];

/** Folders in which a file that the build no longer makes is removed. */
const PRUNED = ["templates", "icons", "tokens"];

function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A client loads one language, and must understand a link that was written in the other. */
function linkWords(root: string, language: string): object {
  const strings = (mergeLanguage(root, language).ARBITER ?? {}) as Strings;
  return Object.fromEntries(LINK_VOCABULARIES.map((name) => [name, strings[name]]));
}

/** Writes all of the system but its code and styles. Gives the names of the packs that were locked. */
export async function writeAssets(root: string, folder: string): Promise<string[]> {
  const manifest = readManifest(root);
  const packs = readPacks(root, manifest);
  const files = new Map<string, string | Buffer>(drawPictures(JSON.stringify(packs)));
  files.set("system.json", asJson(manifest));
  const books = readRulebooks(root, manifest);
  for (const { lang, path: file } of manifest.languages) {
    const strings = mergeLanguage(root, lang);
    const added = { ...rulebookStrings(books, lang), Elsewhere: linkWords(root, lang === "en" ? "fr" : "en") };
    files.set(file, asJson({ ...strings, ARBITER: { ...(strings.ARBITER as Strings), ...added } }));
  }
  const templates = filesIn(path.join(root, "templates")).map((name) => `templates/${name}`);
  for (const name of [...COPIED, ...templates]) files.set(name, readFileSync(path.join(root, name)));

  for (const [name, content] of files) writeFile(path.join(folder, name), content);
  for (const pruned of PRUNED) {
    const stale = filesIn(path.join(folder, pruned)).filter((name) => !files.has(`${pruned}/${name}`));
    for (const name of stale) rmSync(path.join(folder, pruned, name));
  }
  const isPack = (name: string): boolean => packs.some((pack) => pack.name === path.parse(name).name);
  for (const name of new Set(filesIn(path.join(folder, "packs")).map((file) => file.split("/")[0] ?? file))) {
    if (!isPack(name)) rmSync(path.join(folder, "packs", name), { recursive: true });
  }
  return compilePacks(packs, folder);
}
