import { ownScopes } from "../../common/own-scope.ts";
import type { Ability } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import { modifier } from "../../engine/modifiers.ts";
import { negativeLevelsOf } from "../injury/negative-levels.ts";
import { isSuppressed } from "../magic/antimagic.ts";
import { armor } from "./armor.ts";
import { formOf } from "./form.ts";

function hasReserve({ traits }: Figures): boolean {
  const hasPoints = traits.get(modifier.kind)?.some(({ trait }) => modifier.is(trait) && trait.to === "powerPoints");
  return hasPoints === true || traits.has("manifesting");
}

export const scopeOf = ownScopes({
  facts: {
    has: (figures, kind) => figures.traits.has(kind) || (kind === "reserve" && hasReserve(figures)),
    // 35-POLY-4: some bonuses follow what a creature looks like, others what it is known to be.
    shape: ({ creature, settings }, type) => (formOf(creature, settings)?.shape ?? creature.profile.type) === type,
    known({ creature, settings }, type) {
      const form = formOf(creature, settings);
      return creature.profile.type === type && (!form || form.whole === true || form.recognised === true);
    },
    running: ({ creature, conditions, settings }, key) =>
      creature.running.some((each) => each.key === key && !isSuppressed(conditions, each.nature, settings)),
    armor: ({ traits }, category) =>
      traits.get(armor.kind)?.some(({ trait }) => armor.is(trait) && trait.category === category) ?? false,
  },
  variables: {
    level: (figures) => Math.max(0, figures.level - negativeLevelsOf(figures)),
    challenge: ({ creature }) => creature.profile.challenge ?? 0,
    baseAttack: ({ baseAttack }) => baseAttack,
    score: ({ scores }, ability) => (Object.hasOwn(scores, ability) ? (scores[ability as Ability] ?? 0) : undefined),
    speed: ({ creature }, mode) => creature.profile.speeds[mode],
  },
});
