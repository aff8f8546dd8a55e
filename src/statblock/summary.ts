import type { Ability } from "../rules/engine/creature.ts";

export interface AttackSummary {
  name: string;
  bonus: number;
  /** Null where a hit rolls no dice. */
  dice: string | null;
}

/** Null is what the creature does not have. */
export interface Summary {
  name: string;
  hp: number;
  ac: number;
  touch?: number;
  flatFooted?: number;
  abilities: Record<Ability, number | null>;
  saves: Record<string, number>;
  cr: number | null;
  sr?: number | null;
  dr?: number[];
  regeneration: number | null;
  fastHealing?: number | null;
  darkvision: number | null;
  /** By amount, or a list where a game has no amounts. */
  resist: Record<string, number> | string[];
  attacks: AttackSummary[];
}
