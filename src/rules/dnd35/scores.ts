import type { Ability } from "../engine/creature.ts";
import type { Figures } from "../engine/figures.ts";
import { msg } from "../engine/message.ts";
import type { Breakdown } from "../engine/modifiers.ts";
import { lossTerm, naturalScore } from "../third/creature/scores.ts";
import { totalOf } from "../third/creature/stacking.ts";
import type { ScoreRules } from "../third/edition.ts";

function scoreBreakdown(figures: Figures, ability: Ability): Breakdown | null {
  const natural = naturalScore(figures.creature, ability);
  if (natural === null) return null;
  return totalOf(figures, ability, [
    { label: msg("Term.base"), value: natural },
    lossTerm(figures, ability, "abilityDamage", msg("Term.abilityDamage")),
    lossTerm(figures, ability, "abilityDrain", msg("Term.abilityDrain")),
    lossTerm(figures, ability, "lostToDeath", msg("Lasting.lostToDeath")),
    lossTerm(figures, ability, "abilityBurn", msg("Term.abilityBurn")),
  ]);
}

/** How much more damage or drain the score can take. Penalties do not shield it, since they pass (35-ABIL-7). */
export function scoreLeftToLose(figures: Figures, ability: Ability): number | null {
  const score = scoreBreakdown(figures, ability);
  if (!score) return null;
  const penalties = totalOf(figures, ability, []).terms.filter(({ value, lost }) => value < 0 && !lost);
  return Math.max(
    0,
    penalties.reduce((left, { value }) => left - value, score.total),
  );
}

/** 35-ABIL-4. */
function collapse({ scores }: Figures): string[] {
  if (scores.con === 0) return ["dead"];
  return [
    ...(scores.str === 0 || scores.dex === 0 ? ["helpless"] : []),
    ...(scores.int === 0 || scores.wis === 0 || scores.cha === 0 ? ["unconscious"] : []),
  ];
}

/** 35-ABIL-1: everything goes into the score. */
export const SCORES: ScoreRules = {
  score: scoreBreakdown,
  adjustments: () => [],
  margin: (figures, ability) => scoreBreakdown(figures, ability)?.total ?? null,
  room: scoreLeftToLose,
  collapse,
  vitality: () => "con",
};
