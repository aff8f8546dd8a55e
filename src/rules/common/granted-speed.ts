import * as v from "valibot";
import { type Figures, traitsOf } from "../engine/figures.ts";
import type { Scope } from "../engine/formula.ts";
import { msg } from "../engine/message.ts";
import { defineTrait } from "../engine/pieces.ts";
import { choiceSchema, feetSchema } from "../engine/schema.ts";

/** A way of moving that the creature may lack. With `adds`, it is added to a speed that the creature has. */
export const grantedSpeed = defineTrait({
  kind: "grantedSpeed",
  fields: {
    mode: choiceSchema("Protections.Mode", ["fly", "swim", "climb", "burrow"]),
    /** Left out, as fast as it walks. */
    feet: v.optional(feetSchema),
    adds: v.optional(v.boolean(), false),
  },
  describe: ({ mode, feet, adds }) =>
    msg(feet === undefined ? "Sorcery.speedAsWalking" : adds ? "Protections.speedAdded" : "Protections.speed", {
      mode: msg(`Protections.Mode.${mode}`),
      speed: { feet: feet ?? 0 },
    }),
});

/** The best of the creature's own speed and those that it has been given. */
export function bestSpeed(figures: Figures, mode: string, own: number, scope: Scope): number {
  const given = traitsOf(figures, grantedSpeed, scope).filter(({ trait }) => trait.mode === mode);
  const { land = 0 } = figures.creature.profile.speeds;
  return Math.max(own, ...given.map(({ trait }) => (trait.feet ?? land) + (trait.adds ? own : 0)));
}
