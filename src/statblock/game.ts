import type { Creature } from "../rules/engine/creature.ts";
import type { Feature } from "../rules/engine/feature.ts";
import type { Trait } from "../rules/engine/pieces.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import type { Language } from "./grammar/tokens.ts";
import type { Reading } from "./imported.ts";
import type { Statement } from "./statements.ts";
import type { Summary } from "./summary.ts";

/** One creature's text, as the front end leaves it. */
export interface Block {
  /** With no Markdown, odd character or hyphenation. Table cells lie between tabs. Lines may still be wrapped. */
  lines: string[];
  language: Language;
}

/** What one game brings to the importer. */
export interface Game {
  /** Its rule set's. */
  id: string;
  /** What only its blocks print, in lower case and with no accents. The game with the most of its signs is taken. */
  signs: RegExp[];
  /** Undefined where the game has no such rule. */
  traitsOf: (statement: Statement) => Trait[] | undefined;
  /** What a type or subtype brings, where a block may say "undead traits". */
  traitsOfType?: (type: string) => Trait[] | undefined;
  reader?: {
    /** Throws an InputError that names the cause. */
    read: (rules: RuleSet, block: Block) => Reading;
    /** A spell, power or feat that the block only names, with what its compendium entry says. */
    link?: (rules: RuleSet, creature: Creature, named: Feature, entry: Feature) => Feature;
    summarise: (rules: RuleSet, creature: Creature) => Summary;
  };
}

/** Undefined unless the game has a rule for each. */
export function traitsIn(game: Pick<Game, "traitsOf">, said: readonly Statement[]): Trait[] | undefined {
  const traits = said.map(game.traitsOf);
  return traits.every((each) => each !== undefined) ? traits.flat() : undefined;
}
