import type { FeatureType } from "./feature.ts";

/** What a host shows of one game. The rules never read it. */
export interface Display {
  /** Whether every second diagonal counts double. */
  alternatingDiagonals: boolean;
  /** The types of feature that it has no use for. */
  lacks: readonly FeatureType[];
}

export const PLAIN_DISPLAY: Display = { alternatingDiagonals: false, lacks: ["power"] };
