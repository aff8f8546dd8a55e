import type { Schedule } from "../advancement/builder.ts";
import type { Draft } from "../advancement/draft.ts";
import { abilityRows, askPoints, spent } from "../advancement/points.ts";
import type { Row } from "../advancement/question.ts";
import { buildOf } from "../advancement/record.ts";
import { ranksIn } from "../advancement/requirements.ts";
import { ABILITIES, modifierOf } from "../engine/creature.ts";
import { type Figures, traitsOf } from "../engine/figures.ts";
import { msg, term } from "../engine/message.ts";
import { classTable } from "./classes.ts";
import { totalOf } from "./creature/stacking.ts";
import { casterLevelIn, slotPools, spellcasting } from "./magic/spellcasting.ts";

const LEVELS_PER_INCREASE = 4;
const RANKS = "ranks";

/** Every fourth Hit Die raises one score. */
export function askIncrease(draft: Draft): void {
  if (draft.characterLevel % LEVELS_PER_INCREASE !== 0 || draft.record?.increase) return;
  const rows = abilityRows(draft, { points: 1, worth: 1, type: "untyped" });
  const heading = { id: "increase", step: "increase", name: msg("Build.Step.increase") };
  const amounts = askPoints(draft, { ...heading, budget: 1, rows });
  const increase = ABILITIES.find((ability) => ability in amounts);
  if (increase) draft.editRecord({ increase });
}

/** What a level in this class gives, before any multiple: never less than 1, and then a human's extra point. */
export function skillPointsOf(figures: Figures, classId: string): number {
  const table = traitsOf(figures, classTable).find(({ source }) => source.feature?.key === classId)?.trait;
  const own = Math.max(1, (table?.skillPoints ?? 0) + modifierOf(figures.scores.int));
  return figures.scores.int === null ? 0 : own + totalOf(figures, "skillPoints", []).total;
}

/** The points that the latest level has put in skills so far. */
export function pointsSpentAt(draft: Draft): number {
  return spent(buildOf(draft.record).answers[RANKS]?.amounts ?? {});
}

/** Adds to the latest level's ranks. `terms` says what a point buys in a skill, and the most ranks that it can have. */
export function askRanks(
  draft: Draft,
  budget: number,
  terms: (skill: string) => { worth: number; cap: number; favoured: boolean },
): void {
  const { profile } = draft.creature;
  if (budget <= 0) return;
  const own = [profile, ...profile.levels].flatMap(({ skills }) => Object.keys(skills));
  const rows = [...new Set([...draft.builder.rules.skills.keys(), ...own])].map((id): Row => {
    const [base, { worth, cap, favoured }] = [ranksIn(draft, id), terms(id)];
    return { id, name: term("Skill", id), base, worth, most: Math.max(0, Math.floor((cap - base) / worth)), favoured };
  });
  const amounts = askPoints(draft, { id: RANKS, step: RANKS, name: msg("Build.Step.ranks"), budget, rows });
  const skills = { ...draft.record?.skills };
  for (const { id, worth } of rows) if (amounts[id]) skills[id] = (skills[id] ?? 0) + amounts[id] * worth;
  draft.editRecord({ skills });
}

/** The highest caster level among the classes that can cast yet. */
export function casterLevelOf(figures: Figures): number {
  const slots = slotPools(figures);
  const casts = traitsOf(figures, spellcasting).filter(({ trait }) =>
    slots.some(({ id }) => id.startsWith(`slot:${trait.classId}:`)),
  );
  return Math.max(0, ...casts.map(({ trait }) => casterLevelIn(figures, trait)));
}

export const THIRD_SCHEDULE = {
  origins: [{ type: "race", name: msg("Build.Step.race") }],
  maxLevel: 20,
  hasRanks: true,
  variable: (figures, name) => (name === "casterLevel" ? casterLevelOf(figures) : undefined),
  headline: ({ baseAttack }) => ({ name: msg("Build.baseAttack"), value: baseAttack }),
} satisfies Partial<Schedule>;

export const ELITE_ARRAY = [15, 14, 13, 12, 10, 8];
