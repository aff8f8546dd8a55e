/** What a host shows of one game. The rules never read it. */
export interface Display {
  /** Whether every second diagonal counts double. */
  alternatingDiagonals: boolean;
}

export const PLAIN_DISPLAY: Display = { alternatingDiagonals: false };
