import { costTable, type Schedule } from "../advancement/builder.ts";
import type { Draft } from "../advancement/draft.ts";
import { makeStep } from "../advancement/format.ts";
import { askList } from "../advancement/occasion.ts";
import { chooseValues } from "../advancement/picks.ts";
import { spent } from "../advancement/points.ts";
import { buildOf, isHandMade } from "../advancement/record.ts";
import { msg } from "../engine/message.ts";
import { askIncrease, askRanks, ELITE_ARRAY, skillPointsOf, THIRD_SCHEDULE } from "../third/advancement.ts";
import { isClassSkill } from "../third/classes.ts";

/** A race that has a step of this id gives a second favoured class. */
const FAVORED = "favoredClass";
const BONUS = "favoredBonus";

function askFavoredClass(draft: Draft): void {
  if (draft.characterLevel !== 1 || draft.isSettled(FAVORED)) return;
  const occasion = { draft, owner: undefined, step: makeStep({ id: FAVORED }), id: FAVORED, level: 1 };
  chooseValues(occasion, { entries: { type: "class", without: ["prestige"] } }, [draft.record?.classId ?? ""]);
}

function askFavoredBonus(draft: Draft): void {
  const { features, profile } = draft.creature;
  const classId = draft.record?.classId ?? "";
  const isFavored = features.some(({ origin }) => origin?.step === FAVORED && origin.values?.includes(classId));
  if (!isFavored || BONUS in buildOf(draft.record).answers) return;
  const options = ["hitPoint", "rank"].map((id) => ({ id, name: msg(`Build.Favored.${id}`) }));
  const heading = { id: BONUS, step: BONUS, name: msg("Build.Step.favoredBonus") };
  const { chosen } = askList(draft, { ...heading, count: 1, optional: false, options, obstacles: () => [] }, [
    "hitPoint",
  ]);
  if (chosen.length > 0) draft.remember(BONUS, { ids: chosen });
  if (chosen.includes("hitPoint")) draft.editProfile({ hitPoints: profile.hitPoints + 1 });
}

/** Intelligence counts for every level so far, so a higher score brings ranks for the earlier levels too. */
function spendRanks(draft: Draft): void {
  const figures = draft.figures();
  const left = draft.creature.profile.levels
    .filter((record) => !isHandMade(record))
    .reduce((total, record) => {
      const bonus = buildOf(record).answers[BONUS]?.ids?.includes("rank") ? 1 : 0;
      return total + skillPointsOf(figures, record.classId) + bonus - spent(record.skills);
    }, 0);
  askRanks(draft, left, (skill) => ({ worth: 1, cap: draft.characterLevel, favoured: isClassSkill(figures, skill) }));
}

export const SCHEDULE: Schedule = {
  ...THIRD_SCHEDULE,
  scores: {
    array: ELITE_ARRAY,
    costs: costTable(7, [-4, -2, -1, 0, 1, 2, 3, 5, 7, 10, 13, 17]),
    budgets: [10, 15, 20, 25],
  },
  steps: [makeStep({ id: "feat", at: 1, every: 2, pick: { type: "feat", without: ["monster"] } })],
  open(draft) {
    askIncrease(draft);
    askFavoredClass(draft);
    askFavoredBonus(draft);
  },
  close: spendRanks,
};
