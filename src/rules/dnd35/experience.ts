import { type Figures, traitsOf } from "../engine/figures.ts";
import { msg, term } from "../engine/message.ts";
import { defineTrait } from "../engine/pieces.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { idSchema } from "../engine/schema.ts";
import { doubling } from "../third/challenge.ts";
import { totalOf } from "../third/creature/stacking.ts";
import { experienceFor } from "./lasting/level-loss.ts";

const PER_LEVEL = 300;
const LOWEST_ROW = 3;
const EASIEST = -7;
const UNEVEN_CLASS_PENALTY = 0.2;
const ANY = "any";

/** The class that does not count when a character's classes are uneven. With "any", its highest. */
const favoredClass = defineTrait({
  kind: "favoredClass",
  fields: { classId: idSchema },
  describe: ({ classId }) => msg("Party.favoredClass", { name: term("Party.Favored", classId) }),
});

function effectiveLevel(figures: Figures, level: number): number {
  return level + totalOf(figures, "levelAdjustment", []).total;
}

/** The SRD has no table of awards. An even match is worth 300 XP a level, and twice that for every two CR more. */
function worth(challenge: number, figures: Figures): number {
  const rating = Math.max(1, Math.round(challenge));
  const level = Math.max(LOWEST_ROW, effectiveLevel(figures, figures.level));
  const gap = rating - level;
  if (gap < EASIEST) return 0;
  // At level 4 alone, an odd step up is worth a third more, not a half.
  const above = level === 4 && gap % 2 === 1 ? (doubling(gap - 1) * 4) / 3 : doubling(gap);
  const full = PER_LEVEL * level * (gap < 0 ? 1 / doubling(-gap) : above);
  return Math.round((rating === 1 ? Math.min(PER_LEVEL, full) : full) * Math.min(1, challenge));
}

/** A fifth is lost for each class that is two levels or more behind the highest. */
function penalty(figures: Figures): number {
  const favored = traitsOf(figures, favoredClass).map(({ trait }) => trait.classId);
  const isPrestige = (id: string): boolean =>
    figures.creature.features.some(
      ({ type, key, tags }) => type === "class" && key === id && tags.includes("prestige"),
    );
  const [highest = 0, ...others] = Object.entries(figures.classLevels)
    .filter(([id]) => !favored.includes(id) && !isPrestige(id))
    .map(([, level]) => level)
    .sort((a, b) => b - a)
    .slice(favored.includes(ANY) ? 1 : 0);
  return Math.min(1, UNEVEN_CLASS_PENALTY * others.filter((level) => highest - level > 1).length);
}

export function installExperience(rules: RuleSet): void {
  rules.catalogue.traits.register(favoredClass);
  rules.experience = { needed: (figures, level) => experienceFor(effectiveLevel(figures, level)), worth, penalty };
}
