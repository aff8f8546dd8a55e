import { InputError, type Message, msg, term } from "../rules/engine/message.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { ruleSetFor } from "../rules/index.ts";
import { detectDialect } from "./detect.ts";
import { readDnd35 } from "./dnd35/index.ts";
import type { Imported, Reading } from "./imported.ts";
import { splitStatBlocks } from "./split.ts";
import { cleanLine, linesOf } from "./text.ts";

export type { Imported, ImportedTrait } from "./imported.ts";
export { splitStatBlocks };

export const MAX_BLOCK_LENGTH = 50_000;

/** By rule set and language. */
const READERS = new Map<string, (rules: RuleSet, lines: string[]) => Reading>([["dnd35:en", readDnd35]]);

/** Reads one creature; of several, the first. Throws an InputError that names the cause. */
export function importStatBlock(text: string, options: { ruleset?: string | undefined } = {}): Imported {
  if (text.length > MAX_BLOCK_LENGTH) throw new InputError(msg("Import.tooLong", { limit: MAX_BLOCK_LENGTH }));
  const [first, ...others] = splitStatBlocks(text);
  if (first === undefined) throw new InputError(msg("Import.empty"));
  const lines = linesOf(first).map(cleanLine);
  const { language, ruleset: detected } = detectDialect(lines);
  const ruleset = options.ruleset === undefined ? detected : ruleSetFor(options.ruleset).id;
  const read = READERS.get(`${ruleset}:${language}`);
  if (!read) {
    const dialect = { game: term("Import.Game", ruleset), language: term("Import.Language", language) };
    throw new InputError(msg("Import.unsupported", dialect));
  }
  const reading = read(ruleSetFor(ruleset), lines);
  const leftOut: Message[] = others.length > 0 ? [msg("Import.several", { count: others.length + 1 })] : [];
  return { ...reading, ruleset, text: first, warnings: [...leftOut, ...reading.warnings] };
}
