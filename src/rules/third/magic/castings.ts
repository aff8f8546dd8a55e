import type { Running } from "../../engine/creature.ts";
import { list, type Phrase } from "../../engine/message.ts";

/** What one casting left on one creature, such as a bonus and temporary hit points. It stands or falls whole. */
export interface Casting {
  parts: Running[];
  name: Phrase;
  casterLevel: number;
  by: string | undefined;
}

/** Strongest first. `unknownLevel` stands in where nobody recorded a caster level. */
export function castingsAmong(running: readonly Running[], unknownLevel: number): Casting[] {
  const groups = new Map<string, Running[]>();
  for (const each of running) {
    const id = each.casting === undefined ? each.id : `${each.casting}|${each.by ?? ""}`;
    groups.set(id, [...(groups.get(id) ?? []), each]);
  }
  return [...groups.values()]
    .map((parts) => ({
      parts,
      name: list([...new Map(parts.map(({ key, name }) => [key, name])).values()]),
      casterLevel: parts[0]?.casterLevel ?? unknownLevel,
      by: parts[0]?.by,
    }))
    .sort((a, b) => b.casterLevel - a.casterLevel);
}
