import type { RuleSet } from "../engine/rule-set.ts";
import { doubling } from "../third/challenge.ts";

/** In hundreds, by level from 1. */
// prettier-ignore
const TRACKS: Record<string, number[]> = {
  slow: [0, 30, 75, 140, 230, 350, 530, 770, 1150, 1600, 2350, 3300, 4750, 6650, 9550, 13_500, 19_000, 27_000, 38_500, 53_500],
  medium: [0, 20, 50, 90, 150, 230, 350, 510, 750, 1050, 1550, 2200, 3150, 4450, 6350, 8900, 13_000, 18_000, 25_500, 36_000],
  fast: [0, 13, 33, 60, 100, 150, 230, 340, 500, 710, 1050, 1450, 2100, 2950, 4250, 6000, 8500, 12_000, 17_000, 24_000],
};
const FIRST_AWARD = 400;

export function installExperience(rules: RuleSet): void {
  rules.options.push({ id: "experienceTrack", initial: "medium", choices: Object.keys(TRACKS) });
  rules.experience = {
    needed({ settings }, level) {
      const hundreds = TRACKS[String(settings.experienceTrack)]?.[level - 1];
      return hundreds === undefined ? undefined : 100 * hundreds;
    },
    worth: (challenge) =>
      challenge < 1 ? 5 * Math.round((FIRST_AWARD * challenge) / 5) : FIRST_AWARD * doubling(Math.round(challenge) - 1),
  };
}
