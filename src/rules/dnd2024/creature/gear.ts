import { isGear } from "../../common/body.ts";
import type { Creature, Running } from "../../engine/creature.ts";
import type { Feature } from "../../engine/feature.ts";
import type { Term } from "../../engine/modifiers.ts";

export function isMagicItem(feature: Feature): boolean {
  const { enhancement, tags } = feature;
  return isGear(feature) && (enhancement > 0 || tags.includes("magic") || tags.includes("attunement"));
}

export function corrosionOn({ running }: Creature, { id }: Feature): Running | undefined {
  return running.find(({ memo }) => memo?.corrodes === id);
}

/** What acid or rust takes off a weapon's attack rolls, or an armor's AC. */
export function corrosionTerms(creature: Creature, item: Feature | undefined): Term[] {
  const found = item && corrosionOn(creature, item);
  return found ? [{ label: found.name, value: -Number(found.memo?.penalty) }] : [];
}
