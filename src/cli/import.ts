import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { english, InputError, list, msg, type Phrase } from "../rules/engine/message.ts";
import { parse } from "../rules/engine/schema.ts";
import { ruleSetFor } from "../rules/index.ts";
import { type Imported, importStatBlock, splitStatBlocks, summarise } from "../statblock/index.ts";
import { MAX_PASTE_MEGABYTES } from "../statblock/pasted.ts";
import { toActorData } from "../stored/actor.ts";
import { withEntries } from "./entries.ts";
import { readTextFile, say } from "./output.ts";

export interface ImportOptions {
  json?: boolean;
  out?: string;
  ruleset?: string;
}

type Id = string | number | undefined;
/** `place` tells a reader where in the file it is. */
type Block = { id?: Id; place: Phrase } & ({ text: string } | { error: Phrase });

const MAX_BATCH_MEGABYTES = 50;
/** A PDF, a word processor's file, or any other with zero bytes, but for those that pad the end of a line. */
const NOT_TEXT = /^%PDF-|^\{\\rtf|\0[^\0\s]/;

const rowSchema = v.looseObject({ id: v.optional(v.union([v.string(), v.number()])) });
const textSchema = v.looseObject({ text: v.string() });

function readRow(line: string, number: number): Block {
  const place = msg("Import.line", { number });
  let id: Id;
  try {
    const row = parse(rowSchema, JSON.parse(line));
    id = row.id;
    return { id, place, text: parse(textSchema, row).text };
  } catch (error) {
    return { id, place, error: error instanceof InputError ? error.reason : msg("Import.notJson", { number }) };
  }
}

/** A batch may also come as one JSON array. */
function rowsOf(text: string): string[] {
  try {
    const rows: unknown = JSON.parse(text);
    return (Array.isArray(rows) ? rows : [rows]).map((row) => JSON.stringify(row));
  } catch {
    return text.split(/\r\n?|\n/).map((line) =>
      line
        .trim()
        .replace(/,$/, "")
        .replace(/,(?= ?\}$)/, ""),
    );
  }
}

function readBlocks(file: string): Block[] {
  const text = readTextFile(file, /\.(?:txt|md|text)$/i.test(file) ? MAX_PASTE_MEGABYTES : MAX_BATCH_MEGABYTES);
  if (NOT_TEXT.test(text.slice(0, 1000))) throw new InputError(msg("Import.notText", { file }));
  const isBatch = /\.(?:jsonl|ndjson)$/i.test(file) || /^[\s[]*\{\s*"/.test(text);
  const blocks = isBatch
    ? rowsOf(text).flatMap((line, index) => (/^\s*(?:```|\/\/|$)/.test(line) ? [] : [readRow(line, index + 1)]))
    : splitStatBlocks(text).map((block, index) => ({ place: msg("Import.block", { number: index + 1 }), text: block }));
  if (blocks.length === 0) throw new InputError(msg("Import.emptyFile", { file }));
  return blocks;
}

/** Letters, digits and hyphens only, and no name that Windows keeps for a device. */
function fileStem(name: string): string {
  const words = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ["creature"];
  return words
    .join("-")
    .slice(0, 80)
    .replace(/^(?:con|prn|aux|nul|com\d|lpt\d)$/, "$&-creature");
}

/** Never overwrites a file: a name that is taken gets a number. */
function writeActor(
  folder: string,
  { creature, ruleset, alignment, text }: Imported,
  used: Map<string, number>,
): string {
  const json = `${JSON.stringify(toActorData(creature, { ruleset, alignment, statBlock: text, sighted: true }), null, 2)}\n`;
  const stem = fileStem(english(creature.name));
  for (let number = (used.get(stem) ?? 0) + 1; ; number++) {
    const file = join(folder, `${stem}${number > 1 ? `-${number}` : ""}.json`);
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, json, { flag: "wx" });
      used.set(stem, number);
      return file;
    } catch (error) {
      const { code = "", syscall } = error as NodeJS.ErrnoException;
      if (code !== "EEXIST" || syscall === "mkdir") throw new InputError(msg("Import.cannotWrite", { folder, code }));
    }
  }
}

function asJson(id: Id, { ruleset, creature, traits, warnings }: Imported): string {
  return JSON.stringify({
    id,
    ruleset,
    summary: summarise(ruleSetFor(ruleset), creature),
    traits: traits.map(({ text, automated }) => ({ text, automated })),
    warnings: warnings.map(say),
  });
}

function asText({ ruleset, creature, traits, warnings }: Imported, file: string | undefined): string {
  const { name, hp, ac, attacks } = summarise(ruleSetFor(ruleset), creature);
  const row = (key: string, items: Phrase[]): Phrase[] => (items.length > 0 ? [msg(key, { items: list(items) })] : []);
  const named = (automated: boolean): string[] =>
    traits.filter((each) => each.automated === automated).map(({ text }) => text);
  const details = [
    ...row(
      "Import.attacks",
      attacks.map((each) => `${each.name} ${say({ signed: each.bonus })}${each.dice ? ` (${each.dice})` : ""}`),
    ),
    ...row("Import.automated", named(true)),
    ...row("Import.notAutomated", named(false)),
    ...warnings.map((warning) => msg("Import.warning", { warning })),
    ...(file ? [msg("Import.written", { file })] : []),
  ];
  return [say(msg("Import.heading", { name, hp, ac })), ...details.map((line) => `  ${say(line)}`)].join("\n");
}

async function importBlock(block: Block, ruleset: string | undefined): Promise<Imported | { error: Phrase }> {
  try {
    return "error" in block ? block : await withEntries(importStatBlock(block.text, { ruleset }));
  } catch (error) {
    if (error instanceof InputError) return { error: error.reason };
    throw error;
  }
}

/** Gives the exit code: 0 if every block was read, 1 if some were not, 2 if none was. Throws an InputError. */
export async function importCommand(file: string, { json = false, out, ruleset }: ImportOptions): Promise<number> {
  if (ruleset !== undefined) ruleSetFor(ruleset);
  const blocks = readBlocks(file);
  const usedNames = new Map<string, number>();
  let read = 0;
  for (const block of blocks) {
    const result = await importBlock(block, ruleset);
    if ("error" in result) {
      if (json) console.log(JSON.stringify({ id: block.id, error: say(result.error) }));
      else console.error(say(msg("Import.failed", { file, place: block.place, error: result.error })));
      continue;
    }
    const written = out === undefined ? undefined : writeActor(out, result, usedNames);
    console.log(json ? asJson(block.id, result) : asText(result, written));
    read++;
  }
  return read === blocks.length ? 0 : read > 0 ? 1 : 2;
}
