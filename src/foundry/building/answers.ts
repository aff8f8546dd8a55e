import { splitChoice } from "../../rules/advancement/builder.ts";
import { spent } from "../../rules/advancement/points.ts";
import type { Answer, ListQuestion, PointsQuestion, Question } from "../../rules/advancement/question.ts";
import { ABILITIES } from "../../rules/engine/creature.ts";

/** Beyond the count, a new pick takes the place of the oldest. */
export function toggled({ chosen, count }: ListQuestion, optionId: string): Answer {
  const others = chosen.filter((choice) => splitChoice(choice)[0] !== optionId);
  return { ids: others.length < chosen.length ? others : [...others, optionId].slice(-count) };
}

export function withParameter({ chosen }: ListQuestion, optionId: string, index: number, value: string): Answer {
  const ids = chosen.map((choice) => {
    const [id, values] = splitChoice(choice);
    return id === optionId ? [id, ...Object.assign(values, { [index]: value })].join(":") : choice;
  });
  return { ids };
}

/** Moves a row by as much of `by` as its limit and the budget allow. A single point moves from row to row. */
export function stepped({ rows, amounts, budget }: PointsQuestion, rowId: string, by: number): Answer {
  const kept = budget === 1 && by > 0 ? {} : amounts;
  const now = kept[rowId] ?? 0;
  const most = Math.min(rows.find(({ id }) => id === rowId)?.most ?? 0, now + Math.max(0, budget - spent(kept)));
  return { amounts: { ...kept, [rowId]: Math.max(0, Math.min(most, now + by)) } };
}

/** Scores from a set are only moved about: the ability that had this one gets the old one. */
export function swapped(scores: Record<string, number>, ability: string, score: number): Record<string, number> {
  const holder = ABILITIES.find((each) => each !== ability && scores[each] === score) ?? ability;
  return { ...scores, [holder]: scores[ability] ?? score, [ability]: score };
}

/** What a question starts from: most players take the first kit, and keep up the skills that they have. */
export function suggested(question: Question): Answer | undefined {
  if (question.step === "equipment") return { ids: ["a"] };
  if (question.kind !== "points" || question.step !== "ranks") return undefined;
  const amounts: Record<string, number> = {};
  for (const { id, base, most } of question.rows.toSorted((a, b) => b.base - a.base)) {
    if (base > 0 && most > 0 && spent(amounts) < question.budget) amounts[id] = 1;
  }
  return { amounts };
}
