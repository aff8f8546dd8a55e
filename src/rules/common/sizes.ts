import type { Creature, Size } from "../engine/creature.ts";

export interface SizeRow {
  /** To attack rolls and AC. */
  modifier: number;
  /** Steps from Medium. */
  step: number;
  /** In feet. */
  space: number;
}

export const SIZE_TABLE: Record<Size, SizeRow> = {
  fine: { modifier: 8, step: -4, space: 0.5 },
  diminutive: { modifier: 4, step: -3, space: 1 },
  tiny: { modifier: 2, step: -2, space: 2.5 },
  small: { modifier: 1, step: -1, space: 5 },
  medium: { modifier: 0, step: 0, space: 5 },
  large: { modifier: -1, step: 1, space: 10 },
  huge: { modifier: -2, step: 2, space: 15 },
  gargantuan: { modifier: -4, step: 3, space: 20 },
  colossal: { modifier: -8, step: 4, space: 30 },
};

/** In feet. Smaller creatures take the board's least token, half a square. */
export function footprintOf(size: Size): number {
  return Math.max(SIZE_TABLE.tiny.space, SIZE_TABLE[size].space);
}

/** The footprint of a derived creature that is not at its own size. */
export function borrowedFootprint({ profile, trueForm }: Creature): number | undefined {
  return trueForm && trueForm.profile.size !== profile.size ? footprintOf(profile.size) : undefined;
}
