import type { Experience } from "../engine/rule-set.ts";

/** In hundreds, by level from 1. */
const NEEDED = [0, 3, 9, 27, 65, 140, 230, 340, 480, 640, 850, 1000, 1200, 1400, 1650, 1950, 2250, 2650, 3050, 3550];
/** By challenge rating from 0. */
// prettier-ignore
const AWARDS = [
  10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000,
  20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
];

export const EXPERIENCE: Experience = {
  needed: (_figures, level) => NEEDED.map((hundreds) => 100 * hundreds)[level - 1],
  worth: (challenge) =>
    challenge > 0 && challenge < 1
      ? Math.round(challenge * (AWARDS[1] ?? 0))
      : (AWARDS[Math.min(Math.round(challenge), AWARDS.length - 1)] ?? 0),
};
