import * as v from "valibot";
import { runningFrom, startLasting } from "../../common/buffs.ts";
import { shrugsOff } from "../../common/immunity.ts";
import { feetOf, roomFor, shifted, stepAway } from "../../common/pushing.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { choiceSchema, durationSchema, feetSchema, formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { isAlive } from "../../third/injury/hit-points.ts";
import { sizeOf } from "../../third/manoeuvres/contest.ts";
import { canBeKnockedAway, chooseItem } from "../../third/manoeuvres/hands.ts";
import { drop, heldItems } from "../../third/manoeuvres/items.ts";
import { knockProne } from "../../third/manoeuvres/trip.ts";
import { attempt } from "./attempt.ts";

/** Moves the target straight away from the user, or towards it, as far as there is room. */
function displace(strike: Strike, feet: number, pull: boolean, rule: string): void {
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
  run.note(targetId, moved > 0 ? message : msg("Manoeuvre.blocked"), { rule });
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
      if (attempt(strike, { kind: "bullRush", rule: "PF-UMR-4" }).succeeded) displace(strike, feet, pull, "PF-UMR-4");
    }
  },
});

const IMMUNITY_TO = { trip: "prone", disarm: "disarm", bullRush: "bullRush", grapple: "grappling" };

/** A manoeuvre by a spell or the like, with a bonus of its own. It provokes nothing and cannot backfire. */
export const forcedManoeuvre = defineEffect({
  kind: "forcedManoeuvre",
  order: 70,
  qualities: ["harmful"],
  fields: {
    id: choiceSchema("Pf1.Manoeuvre", ["trip", "disarm", "bullRush", "grapple"]),
    bonus: formulaSchema,
    /** Of a grapple. */
    duration: v.optional(durationSchema),
  },
  describe: ({ id, bonus }, scope) =>
    msg("Pf1.manoeuvre.forced", { name: term("Pf1.Manoeuvre", id), bonus: formulaPhrase(bonus, scope) }),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    const rule = "PF-CMB-1";
    for (const { id, duration, ...effect } of effects) {
      if (shrugsOff(strike, [IMMUNITY_TO[id]], rule)) continue;
      const cmb = evaluate(effect.bonus, strikeScope(strike));
      const { succeeded, margin } = attempt(strike, { kind: id, rule, bonus: sum([{ label: use.name, value: cmb }]) });
      if (!succeeded) continue;
      if (id === "trip") knockProne(run, targetId, rule);
      else if (id === "bullRush") displace(strike, SQUARE * (1 + Math.floor(margin / 5)), false, rule);
      else if (id === "grapple") {
        const grip = { ...runningFrom(strike, duration), conditions: ["grappled"], memo: { cmb, escapeDc: 10 + cmb } };
        startLasting(strike, grip, term("Condition", "grappled"), "PF-CND-3");
      } else {
        const item = chooseItem(use, heldItems(run.figures(targetId)).filter(canBeKnockedAway));
        if (item) drop(run, targetId, item, rule);
      }
    }
  },
});
