import { describeDuration } from "../../engine/duration.ts";
import { type Figures, type Held, traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { choiceSchema, durationSchema, feetSchema } from "../../engine/schema.ts";

// prettier-ignore
const KNACKS = [
  "siege", "reactive", "dragsFreely", "sureClimber", "spellProof", "hardEscape", "bound", "actionOrBonus", "actionOrMove",
  "noTeleport", "noTempHp", "noRecovery", "noShortRest", "noLongRest",
] as const;
export type Knack = (typeof KNACKS)[number];

/** A monster's rule with no number to it, on itself or on its victim. */
export const knack = defineTrait({
  kind: "knack",
  fields: { id: choiceSchema("Knack", KNACKS) },
  describe: ({ id }) => term("Knack", id),
});

export function knackOf(figures: Figures, id: Knack): Held | undefined {
  return traitsOf(figures, knack).find(({ trait }) => trait.id === id);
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
