import * as v from "valibot";
import { shrugsOff } from "../../common/immunity.ts";
import { feetOf, roomFor, shifted, stepAway } from "../../common/pushing.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { feetSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { isAlive } from "../../third/injury/hit-points.ts";
import { sizeOf } from "../../third/manoeuvres/contest.ts";
import { attempt } from "./attempt.ts";

/** Moves the target straight away from the user, or towards it, as far as there is room. */
function displace(strike: Strike, feet: number, pull: boolean): void {
  const { run, use, targetId } = strike;
  const [own, other] = [run.place(use.userId), run.place(targetId)];
  let moved = feet;
  if (own && other) {
    const step = pull ? stepAway(other, own) : stepAway(own, other);
    const squares = roomFor(
      strike,
      other,
      step,
      pull ? Math.min(feet, run.distance(use.userId, targetId) - SQUARE) : feet,
    );
    run.moveTo(targetId, shifted(other, step, squares));
    moved = feetOf(step, squares);
  }
  const message = msg(pull ? "Pf1.manoeuvre.pulled" : "Manoeuvre.pushed", { distance: { feet: moved } });
  run.note(targetId, moved > 0 ? message : msg("Manoeuvre.blocked"), { rule: "PF-UMR-4" });
}

/** A monster's push or pull: a free check after a hit, against a creature no larger than itself. */
export const shove = defineEffect({
  kind: "shove",
  order: 70,
  qualities: ["harmful"],
  fields: { feet: v.optional(feetSchema, SQUARE), pull: v.optional(v.boolean(), false) },
  describe: ({ feet, pull }) => msg(pull ? "Pf1.manoeuvre.pulls" : "Pf1.manoeuvre.pushes", { distance: { feet } }),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    for (const { feet, pull } of effects) {
      if (sizeOf(run, targetId) > sizeOf(run, use.userId) || !isAlive(run.figures(targetId))) return;
      if (pull && run.distance(use.userId, targetId) <= SQUARE) return;
      if (shrugsOff(strike, ["bullRush"], "PF-UMR-4")) return;
      if (attempt(strike, { kind: "bullRush", rule: "PF-UMR-4" }).succeeded) displace(strike, feet, pull);
    }
  },
});
