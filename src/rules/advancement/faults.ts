import { msg, type Phrase, term } from "../engine/message.ts";
import { splitChoice } from "./builder.ts";
import { advancementOf } from "./format.ts";
import { budgetOf, costOf, scoreRange, spent } from "./points.ts";
import type { ListQuestion, PointsQuestion, Question, ScoresQuestion } from "./question.ts";

function listFaults({ chosen, options, obstacles }: ListQuestion): Phrase[] {
  return chosen.flatMap((choice) => {
    const name = options.find(({ id }) => id === splitChoice(choice)[0])?.name ?? choice;
    return obstacles(choice).map((fault) => msg("Build.Fault.about", { name, fault }));
  });
}

function overspent(used: number, budget: number): Phrase[] {
  return used > budget ? [msg("Build.Fault.overspent", { used, budget })] : [];
}

function pointFaults({ rows, amounts, budget }: PointsQuestion): Phrase[] {
  const capped = rows
    .filter(({ id, most }) => (amounts[id] ?? 0) > most)
    .map(({ name, base, most, worth }) => msg("Build.Fault.cap", { name, most: base + most * worth }));
  return [...capped, ...overspent(spent(amounts), budget)];
}

function scoreFaults(question: ScoresQuestion): Phrase[] {
  const { method, methods, amounts } = question;
  const sorted = (scores: readonly number[]): string => String(scores.toSorted((a, b) => b - a));
  if (method === "array") {
    const isArray = sorted(Object.values(amounts)) === sorted(methods.array);
    return isArray ? [] : [msg("Build.Fault.array", { scores: methods.array.join(", ") })];
  }
  const range = scoreRange(question);
  const outside = Object.entries(amounts)
    .filter(([, score]) => !Number.isInteger(score) || score < range.least || score > range.most)
    .map(([ability]) => msg("Build.Fault.range", { name: term("Ability", ability), ...range }));
  return [...outside, ...overspent(costOf(question), budgetOf(method) ?? Infinity)];
}

/** What the rules have against the answer. */
export function faultsOf(question: Question): Phrase[] {
  if (question.kind === "list") return listFaults(question);
  if (question.kind === "points") return pointFaults(question);
  if (question.kind === "scores") return scoreFaults(question);
  const { value, die, name } = question;
  const isRoll = Number.isInteger(value) && value >= 1 && value <= die;
  return isRoll ? [] : [msg("Build.Fault.range", { name, least: 1, most: die })];
}

/** A chosen entry counts once each of its parameters has a value. */
export function isComplete({ options }: ListQuestion, choice: string): boolean {
  const [id, values] = splitChoice(choice);
  const entry = options.find((option) => option.id === id)?.entry;
  const isEntry = entry !== undefined && id.includes(".");
  return !isEntry || advancementOf(entry).parameters.every((_, index) => values[index]);
}

/** How many picks or points the player has still to use. */
export function leftIn(question: Question): number {
  if (question.kind === "list") {
    const complete = question.chosen.filter((choice) => isComplete(question, choice));
    return (question.optional ? question.chosen.length : question.count) - complete.length;
  }
  if (question.kind === "points") {
    const room = question.rows.reduce((total, { most }) => total + most, 0);
    return Math.max(0, Math.min(question.budget, room) - spent(question.amounts));
  }
  return question.kind === "scores" ? Math.max(0, (budgetOf(question.method) ?? 0) - costOf(question)) : 0;
}
