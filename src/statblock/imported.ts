import type { Creature } from "../rules/engine/creature.ts";
import type { Message } from "../rules/engine/message.ts";

export interface ImportedTrait {
  text: string;
  /** False where the GM must rule on some or all of it. */
  automated: boolean;
  /** The sentences of it that were not understood, where the reader can tell. */
  unread?: string;
}

export interface Imported {
  ruleset: string;
  creature: Creature;
  alignment: string;
  /** As it was pasted. */
  text: string;
  /** Its special attacks and qualities. */
  traits: ImportedTrait[];
  /** What was guessed or left out. */
  warnings: Message[];
}

/** What the reader of one game and language makes of a block's lines. */
export type Reading = Omit<Imported, "ruleset" | "text">;
