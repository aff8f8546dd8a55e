import type { Action } from "../engine/action.ts";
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

/** A full attack goes with the natural weapons that it is made of. */
export function withoutLostRoutines(features: Feature[]): Feature[] {
  const isWhole = ({ routine }: Action): boolean =>
    routine.every((entry) =>
      features.find(({ key }) => key === entry.feature)?.actions.some(({ id }) => id === entry.action),
    );
  return features.map((feature) =>
    feature.actions.every(isWhole) ? feature : { ...feature, actions: feature.actions.filter(isWhole) },
  );
}
