import { type Ability, byAbility, counted, type Creature, type LevelRecord } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import { remembered } from "../../engine/memo.ts";
import type { Phrase } from "../../engine/message.ts";
import type { Term } from "../../engine/modifiers.ts";

/** 35-LVL-2: lost levels come off the end of the record. */
export function keptLevels(creature: Creature): readonly LevelRecord[] {
  const { levels } = creature.profile;
  const lost = levels.length > 0 ? counted(creature, "lostLevels") : 0;
  return lost === 0 ? levels : levels.slice(0, Math.max(0, levels.length - lost));
}

/** The score with its level increases, and nothing else. */
export function naturalScore(creature: Creature, ability: Ability): number | null {
  const base = creature.profile.abilities[ability];
  return base === null ? null : base + keptLevels(creature).filter(({ increase }) => increase === ability).length;
}

const countersOf = remembered((loss) => byAbility((ability) => `${loss}:${ability}`));

export function lostFrom(creature: Creature, ability: Ability, loss: string): number {
  return counted(creature, countersOf(loss)[ability]);
}

/** What a score has lost in one way, as a term. */
export function lossTerm({ creature }: Figures, ability: Ability, loss: string, label: Phrase): Term {
  return { label, value: 0 - Math.max(0, lostFrom(creature, ability, loss)) };
}
