import { ownScopes } from "../../common/own-scope.ts";
import type { Figures } from "../../engine/figures.ts";
import { armor } from "./armor.ts";
import { isAttuned, needsAttunement } from "./attunement.ts";
import { exhaustionTerm } from "./exhaustion.ts";
import { proficiencyBonus } from "./proficiency.ts";
import { bestOfSpeeds } from "./speed.ts";

const TIER_LEVELS = [5, 11, 17];

export function tierAt(level: number): number {
  return 1 + TIER_LEVELS.filter((from) => level >= from).length;
}

function wears({ traits }: Figures, isWanted: (category: string) => boolean): boolean {
  return traits.get(armor.kind)?.some(({ trait }) => armor.is(trait) && isWanted(trait.category)) ?? false;
}

export const scopeOf = ownScopes({
  facts: {
    id: ({ creature }, id) => creature.id === id,
    firstClass: ({ creature }, id) => creature.profile.levels[0]?.classId === id,
    running: ({ creature }, key) => creature.running.some((each) => each.key === key),
    armor: (figures, wanted) => wears(figures, (category) => category === wanted),
    armored: (figures) => wears(figures, (category) => category !== "shield"),
    carries: ({ creature }, what) =>
      creature.features.some(
        (item) => needsAttunement(item) && what === (isAttuned(creature, item) ? "attunedItem" : "inertItem"),
      ),
    still: (figures) => bestOfSpeeds(figures) === 0,
  },
  variables: {
    level: ({ level }) => level,
    prof: (figures) => proficiencyBonus(figures),
    tier: ({ level }) => tierAt(level),
    exhaustion: (figures) => exhaustionTerm(figures, 1).value,
  },
});
