import type { Creature } from "../rules/engine/creature.ts";
import { InputError, type Message, msg, term, type Text } from "../rules/engine/message.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { ruleSetFor } from "../rules/index.ts";
import { withAddedPhrases } from "./added-phrases.ts";
import { detectDialect } from "./detect.ts";
import type { Game } from "./game.ts";
import { gameFor } from "./games.ts";
import type { Imported } from "./imported.ts";
import { cleanBlock } from "./pasted.ts";
import { splitStatBlocks } from "./split.ts";
import type { Summary } from "./summary.ts";

export type { Imported, ImportedTrait } from "./imported.ts";
export { splitStatBlocks };

export const MAX_BLOCK_LENGTH = 50_000;

function readerFor(ruleset: string): NonNullable<Game["reader"]> {
  const reader = gameFor(ruleset)?.reader;
  if (!reader) throw new InputError(msg("Import.unsupported", { game: term("Import.Game", ruleset) }));
  return reader;
}

/** The figures of a stat block, as the rules work them out for this creature. */
export function summarise(rules: RuleSet, creature: Creature): Summary {
  return readerFor(rules.id).summarise(rules, creature);
}

interface ImportOptions {
  /** The game, whatever the text looks like. */
  ruleset?: string | undefined;
  /** The game, where the text leaves it in doubt. */
  likeliest?: string;
}

/** A name keeps a no-break space that its author chose, as in "niveau 1", and loses those of a paste that has no others. */
function spacedAsPasted(name: Text, text: string): Text {
  if (typeof name !== "string") return name;
  const start = text.replaceAll("\u00a0", " ").indexOf(name);
  const pasted = text.slice(start, start + name.length);
  return start >= 0 && pasted.includes(" ") ? pasted : name;
}

/** Reads one creature; of several, the first. Throws an InputError that names the cause. */
export function importStatBlock(text: string, options: ImportOptions = {}): Imported {
  const [first, ...others] = splitStatBlocks(text);
  if (first === undefined) throw new InputError(msg("Import.empty"));
  if (first.length > MAX_BLOCK_LENGTH) throw new InputError(msg("Import.tooLong", { limit: MAX_BLOCK_LENGTH }));
  const lines = cleanBlock(first);
  const { language, game } = detectDialect(lines, options.likeliest);
  const ruleset = options.ruleset === undefined ? (game?.id ?? "") : ruleSetFor(options.ruleset).id;
  const reading = withAddedPhrases(ruleset, readerFor(ruleset).read(ruleSetFor(ruleset), { lines, language }));
  const leftOut: Message[] = others.length > 0 ? [msg("Import.several", { count: others.length + 1 })] : [];
  const creature = { ...reading.creature, name: spacedAsPasted(reading.creature.name, first) };
  return { ...reading, creature, ruleset, text: first, warnings: [...leftOut, ...reading.warnings] };
}
