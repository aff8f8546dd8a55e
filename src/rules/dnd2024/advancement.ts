import { costTable, type Schedule } from "../advancement/builder.ts";
import { msg } from "../engine/message.ts";

export const SCHEDULE: Schedule = {
  origins: [
    { type: "background", name: msg("Build.Step.background") },
    { type: "race", name: msg("Build.Step.species") },
  ],
  scores: { array: [15, 14, 13, 12, 10, 8], costs: costTable(8, [0, 1, 2, 3, 4, 5, 7, 9]), budgets: [27] },
  maxLevel: 20,
  hasRanks: false,
  steps: [],
  /** Only a new class beside another asks for scores, and then for those of both. */
  classesToQualifyFor: (wanted, owned) =>
    owned.length === 0 || owned.some(({ key }) => key === wanted.key) ? [] : [wanted, ...owned],
  headline: ({ scope }) => ({ name: msg("Build.proficiency"), value: scope.variable("prof") ?? 0 }),
};
