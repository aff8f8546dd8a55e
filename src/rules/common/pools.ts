import { counted } from "../engine/creature.ts";
import type { Figures, Pool } from "../engine/figures.ts";
import { forfeitedFrom } from "./forfeit.ts";

/** The row of a class table for a level; past its end, the last. */
export function rowFor<T>(table: readonly T[], level: number): T | undefined {
  return table[Math.min(level, table.length) - 1];
}

export function poolOf(figures: Figures, id: string, name: Pool["name"], full: number): Pool {
  const max = Math.max(0, full - forfeitedFrom(figures, id));
  return { id, name, max, capacity: max, value: Math.min(max, Math.max(0, max - counted(figures.creature, id))) };
}
