import type { Ability as Score } from "../../../rules/engine/creature.ts";
import type { Language } from "../../grammar/tokens.ts";
import type { Casting } from "./spells.ts";

/** What one ability needs to know of the rest of its block. */
export interface Context {
  language: Language;
  modifiers: Record<Score, number>;
  proficiency: number;
  /** A key that no feature has yet, and the name that each was made for. */
  newKey: (name: string) => string;
  names: Map<string, string>;
  /** The keys of its abilities and of its attacks, by printed name. */
  keys: Map<string, string>;
  attacks: Map<string, { melee: boolean; ranged: boolean }>;
  /** The keys of the spells in its Spellcasting, by their names as ids. */
  spells: Map<string, string>;
  /** The key of its Spellcasting. */
  spellList?: string;
  casting: Casting | undefined;
  castsWith: Set<Score>;
  shapes: string[];
  /** It has a trait that chooses a damage type. */
  hasAffinity: boolean;
  /** Its line of gear, folded. */
  gear: string;
}
