import type { Figures } from "../../engine/figures.ts";

/** How far an ethereal creature sees and hears into the Material Plane (35-ETH-3). */
export const ETHEREAL_SIGHT = 60;

/** A ghost that manifests is on both planes (35-ETH-5). */
export function isMaterial({ conditions }: Figures): boolean {
  return !conditions.has("ethereal") || conditions.has("manifested");
}

function bothEthereal(first: Figures, second: Figures): boolean {
  return first.conditions.has("ethereal") && second.conditions.has("ethereal");
}

export function sharePlane(first: Figures, second: Figures): boolean {
  return bothEthereal(first, second) || (isMaterial(first) && isMaterial(second));
}

/** On the Ethereal Plane a ghost is as solid as anyone (35-ETH-4, 35-ETH-5). */
export function isIncorporealTo(other: Figures, creature: Figures): boolean {
  return creature.conditions.has("incorporeal") && !bothEthereal(other, creature);
}
