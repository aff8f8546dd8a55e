import { costTable, type Schedule } from "../advancement/builder.ts";
import type { Draft } from "../advancement/draft.ts";
import { makeStep } from "../advancement/format.ts";
import { manifestersOf } from "../psionics/manifesting.ts";
import {
  askIncrease,
  askRanks,
  ELITE_ARRAY,
  pointsSpentAt,
  skillPointsOf,
  THIRD_SCHEDULE,
} from "../third/advancement.ts";
import { isClassSkill } from "../third/classes.ts";
import { castingLevel } from "../third/magic/spellcasting.ts";

const FIRST_LEVEL_MULTIPLE = 4;
const RANKS_ABOVE_LEVEL = 3;

/** A point buys half a rank outside the level's class. A skill of none of the character's classes has half the limit. */
function spendSkillPoints(draft: Draft): void {
  const [figures, classId = ""] = [draft.figures(), draft.record?.classId];
  const points = skillPointsOf(figures, classId) * (draft.characterLevel === 1 ? FIRST_LEVEL_MULTIPLE : 1);
  const limit = draft.characterLevel + RANKS_ABOVE_LEVEL;
  askRanks(draft, points - pointsSpentAt(draft), (skill) => {
    const favoured = isClassSkill(figures, skill, classId);
    return { favoured, worth: favoured ? 1 : 0.5, cap: isClassSkill(figures, skill) ? limit : limit / 2 };
  });
}

export const SCHEDULE: Schedule = {
  ...THIRD_SCHEDULE,
  scores: {
    array: ELITE_ARRAY,
    costs: costTable(8, [0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16]),
    budgets: [15, 22, 25, 28, 32],
  },
  steps: [makeStep({ id: "feat", at: [1, 3], every: 3, pick: { type: "feat", without: ["monster"] } })],
  open: askIncrease,
  close: spendSkillPoints,
  variable: (figures, name) =>
    name === "manifesterLevel"
      ? Math.max(0, ...manifestersOf(figures).map(({ trait }) => castingLevel(figures, trait)))
      : THIRD_SCHEDULE.variable(figures, name),
};
