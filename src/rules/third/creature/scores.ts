import { type Ability, counted, type Creature, type LevelRecord } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import type { Breakdown } from "../../engine/modifiers.ts";
import { totalOf } from "./stacking.ts";

/** 35-LVL-2: lost levels come off the end of the record. */
export function keptLevels(creature: Creature): readonly LevelRecord[] {
  const { levels } = creature.profile;
  return levels.slice(0, Math.max(0, levels.length - counted(creature, "lostLevels")));
}

/** The score with its level increases, and nothing else. */
export function naturalScore(creature: Creature, ability: Ability): number | null {
  const base = creature.profile.abilities[ability];
  return base === null ? null : base + keptLevels(creature).filter(({ increase }) => increase === ability).length;
}

/** It may total less than 0. Null for a nonability. */
export function scoreBreakdown(figures: Figures, ability: Ability): Breakdown | null {
  const natural = naturalScore(figures.creature, ability);
  if (natural === null) return null;
  const lost = (loss: string): number => 0 - Math.max(0, counted(figures.creature, `${loss}:${ability}`));
  return totalOf(figures, ability, [
    { label: msg("Term.base"), value: natural },
    { label: msg("Term.abilityDamage"), value: lost("abilityDamage") },
    { label: msg("Term.abilityDrain"), value: lost("abilityDrain") },
    { label: msg("Lasting.lostToDeath"), value: lost("lostToDeath") },
    { label: msg("Term.abilityBurn"), value: lost("abilityBurn") },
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
