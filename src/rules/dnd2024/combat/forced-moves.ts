import * as v from "valibot";
import { roomFor, shifted, stepAway } from "../../common/pushing.ts";
import { EMPTY_SCOPE, evaluate } from "../../engine/formula.ts";
import { freePlaces } from "../../engine/free-squares.ts";
import { distanceBetween, SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { strikeScope } from "../../engine/use.ts";
import { refuseArrivalInField } from "../magic/antimagic.ts";

/** Straight away from the user, or with `pull` toward it, until something is in the way. */
export const push = defineEffect({
  kind: "push",
  order: 45,
  qualities: ["harmful"],
  fields: { feet: formulaSchema, pull: v.optional(v.boolean(), false) },
  describe: ({ feet, pull }, scope) =>
    msg(pull ? "Fifth.Describe.pull" : "Fifth.Describe.push", {
      distance: { feet: evaluate(feet, scope ?? EMPTY_SCOPE) },
    }),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    for (const { feet: formula, pull } of effects) {
      const [own, held] = [run.place(use.userId), run.place(targetId)];
      const wanted = evaluate(formula, strikeScope(strike));
      const key = pull ? "Fifth.pulled" : "Fifth.pushed";
      if (!own || !held) {
        run.note(targetId, msg(key, { distance: { feet: wanted } }));
        continue;
      }
      const step = pull ? stepAway(held, own) : stepAway(own, held);
      const most = pull ? Math.min(wanted, run.distance(use.userId, targetId) - SQUARE) : wanted;
      const squares = roomFor(strike, held, step, most);
      run.moveTo(targetId, shifted(held, step, squares));
      if (squares > 0) run.note(targetId, msg(key, { distance: { feet: squares * SQUARE } }));
      if ((squares + 1) * SQUARE <= most) run.note(targetId, msg("Manoeuvre.blocked"), { tone: "aside" });
    }
  },
});

/** 24-MAGIC-2: `east` and `south` are in squares. It spends no movement, provokes nothing, and leaves others behind. */
export const teleport = defineEffect({
  kind: "teleport",
  order: 45,
  qualities: [],
  fields: { east: formulaSchema, south: formulaSchema, feet: v.optional(formulaSchema) },
  describe: ({ feet }, scope) =>
    feet === undefined
      ? msg("Describe.teleport")
      : msg("Fifth.Describe.teleport", { distance: { feet: evaluate(feet, scope ?? EMPTY_SCOPE) } }),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    const rule = "24-MAGIC-2";
    for (const effect of effects) {
      const [place, scope] = [run.place(targetId), strikeScope(strike)];
      const [east, south] = [evaluate(effect.east, scope) * SQUARE, evaluate(effect.south, scope) * SQUARE];
      const distance = Math.max(Math.abs(east), Math.abs(south));
      const range = effect.feet === undefined ? (use.range ?? Infinity) : evaluate(effect.feet, scope);
      if (distance > range)
        run.refuse(msg("Space.originOutOfRange", { distance: { feet: distance }, range: { feet: range } }), rule);
      run.note(targetId, msg("Fifth.teleports", { distance: { feet: distance } }), { rule });
      if (!place) continue;
      const wanted = { ...place, x: place.x + east, y: place.y + south };
      const taken = [...run.snapshot.scene.places.keys()].flatMap((id) =>
        id === targetId ? [] : (run.place(id) ?? []),
      );
      const ground = { taken, walls: run.snapshot.scene.walls, edge: { x: Infinity, y: Infinity } };
      const isTaken = taken.some((other) => distanceBetween(other, wanted) === 0);
      const [free = wanted] = isTaken ? freePlaces(ground, wanted, place.space, 1) : [];
      if (isTaken) run.note(targetId, msg("Fifth.nearestFree"), { rule, tone: "aside" });
      refuseArrivalInField(run, free);
      run.moveTo(targetId, free);
    }
  },
});
