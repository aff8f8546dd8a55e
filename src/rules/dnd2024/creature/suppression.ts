import type { Creature, Running } from "../../engine/creature.ts";

export const ANTIMAGIC = "antimagic";

export function isInAntimagic({ running }: Pick<Creature, "running">): boolean {
  return running.some(({ conditions }) => conditions.includes(ANTIMAGIC));
}

/** What a field holds off, while its time goes on. Concentration is no magic, and holds. */
export function isDormant({ nature, conditions }: Running): boolean {
  return (nature === "spell" || nature === "sp" || nature === "su") && !conditions.includes(ANTIMAGIC);
}

export function isAwake(creature: Creature, running: Running): boolean {
  return !isDormant(running) || !isInAntimagic(creature);
}
