import * as v from "valibot";
import { tagSchema } from "../../common/damage-types.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { type Strike, strikeScope, type Use } from "../../engine/use.ts";
import type { Part } from "../injury/damage-parts.ts";

/** Its holder's weapon blows count as these too, against damage reduction and regeneration. */
export const strikesAs = defineTrait({
  kind: "strikesAs",
  rule: "35-SPELL-17",
  fields: { tags: v.pipe(v.array(tagSchema), v.minLength(1)) },
  describe: ({ tags }) => msg("Spells.strikesAs", { tags: list(tags.map((tag) => term("Tag", tag))) }),
});

/** 35-SPELL-17. */
export function addStrikeTags(strike: Strike, parts: Part[]): void {
  if (strike.use.action.nature !== "weapon") return;
  const held = traitsOf(strike.run.figures(strike.use.userId), strikesAs, strikeScope(strike));
  for (const { trait } of held) for (const tag of trait.tags) for (const part of parts) part.tags.add(tag);
}

/** One more attack, at the best bonus, in a full attack. Two never add up. */
export const hastened = defineTrait({
  kind: "hastened",
  rule: "35-SPELL-18",
  fields: {},
  describe: () => msg("Spells.hastened"),
});

function isHastened(figures: Figures): boolean {
  return traitsOf(figures, hastened).length > 0;
}

/** 35-SPELL-18: wraps the rule set's list of a full attack's penalties. */
export function withHaste(iteratives: (figures: Figures) => number[]): typeof iteratives {
  return (figures) => {
    const penalties = iteratives(figures);
    return isHastened(figures) ? [...penalties.slice(0, 1), ...penalties] : penalties;
  };
}

/** 35-SPELL-18, for a full attack that is written out. */
export function planHastenedRoutine(use: Use): void {
  const { routine } = use.action;
  if (routine.length === 0 || !isHastened(use.run.figures(use.userId))) return;
  use.action = { ...use.action, routine: [...routine.slice(0, 1), ...routine] };
}
