import { counted, SIGNED } from "../../engine/creature.ts";
import { describeDuration } from "../../engine/duration.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, type Held, traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import {
  choiceSchema,
  countSchema,
  durationSchema,
  feetSchema,
  idSchema,
  termSchema,
  textSchema,
} from "../../engine/schema.ts";
import { FIFTH_DAMAGE_TYPES } from "../tables.ts";

// prettier-ignore
const KNACKS = [
  "siege", "reactive", "dragsFreely", "sureClimber", "spellProof", "hardEscape", "bound", "actionOrBonus", "actionOrMove",
  "noTeleport", "noTempHp", "noRecovery", "noShortRest", "noLongRest",
  "iceWalk", "seeps", "phasing", "gills", "corrosive", "reborn", "unscryable", "undetectable", "inscrutable",
  "attackPerHead", "reactiveHeads", "covenSpell", "fadesInLight", "seenAcrossPlanes", "reflectsSpells", "mirrored",
  "resistsAffinity", "whileAdjacent", "endsOutOfSight",
  "throughGrips", "noVerbal", "notOnSelf", "aimsBySight",
] as const;
export type Knack = (typeof KNACKS)[number];

/** A monster's rule with no number to it, on itself or on its victim. */
export const knack = defineTrait({
  kind: "knack",
  fields: { id: choiceSchema("Knack", KNACKS) },
  describe: ({ id }) => term("Knack", id),
});

export function knacksOf(figures: Figures, id: Knack): Held[] {
  return traitsOf(figures, knack).filter(({ trait }) => trait.id === id);
}

/** For a knack that is about the feature that has it. */
export function hasKnack(feature: Feature | undefined, id: Knack): boolean {
  return feature?.traits.some((trait) => knack.is(trait) && trait.id === id) ?? false;
}

export function knackOf(figures: Figures, id: Knack): Held | undefined {
  return figures.traits.has(knack.kind) ? knacksOf(figures, id)[0] : undefined;
}

export const heldBreath = defineTrait({
  kind: "heldBreath",
  rule: "24-SUFF-1",
  fields: { time: durationSchema },
  describe: ({ time }) => msg("Monsters24.heldBreath", { time: describeDuration(time) }),
});

/** On an attack: its hits are `charged` after a straight run of this length. */
export const runUp = defineTrait({
  kind: "runUp",
  fields: { feet: feetSchema },
  describe: ({ feet }) => msg("Monsters24.runUp", { distance: { feet } }),
});

/** 24-JUMP-1: how far it jumps, with a run-up or without. */
export const standingLeap = defineTrait({
  kind: "standingLeap",
  rule: "24-JUMP-1",
  fields: { longJump: feetSchema, highJump: feetSchema },
  describe: ({ longJump, highJump }) =>
    msg("Monsters24.standingLeap", { long: { feet: longJump }, high: { feet: highJump } }),
});

/** One dies for `threshold` damage in a turn. As its turn ends, `regrows` replace each and it regains `amount` Hit Points. */
export const heads = defineTrait({
  kind: "heads",
  fields: {
    count: countSchema,
    threshold: countSchema,
    regrows: countSchema,
    amount: countSchema,
    stoppedBy: termSchema("Tag", FIFTH_DAMAGE_TYPES),
  },
  describe: ({ count, threshold, regrows, amount, stoppedBy }) =>
    msg("Monsters24.heads", { count, threshold, regrows, amount, type: term("Tag", stoppedBy) }),
});

/** A counter: how many more heads it has than it began with. */
export const HEADS = `heads${SIGNED}`;

export function headsOf(figures: Figures): number {
  return (traitsOf(figures, heads)[0]?.trait.count ?? 1) + counted(figures.creature, HEADS);
}

/** The features of one group have one Recharge between them. */
export const sharedRecharge = defineTrait({
  kind: "sharedRecharge",
  fields: { group: idSchema, name: textSchema },
  describe: ({ name }) => msg("Monsters24.sharedRecharge", { name }),
});
