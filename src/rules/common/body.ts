import type { Creature } from "../engine/creature.ts";
import type { Feature } from "../engine/feature.ts";

export function isNaturalWeapon({ type, tags }: Feature): boolean {
  return type === "weapon" && tags.includes("natural");
}

export function isGear(feature: Feature): boolean {
  return ["weapon", "armor", "gear"].includes(feature.type) && !isNaturalWeapon(feature);
}

export function inTrueForm(shaped: Creature): Creature {
  if (!shaped.trueForm) return shaped;
  const { trueForm, ...creature } = shaped;
  return { ...creature, ...trueForm };
}
