import { feetOf, roomFor, shifted } from "../../common/pushing.ts";
import { evaluate, diceOf, formulaPhrase } from "../../engine/formula.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { strikeScope } from "../../engine/use.ts";

/** By a d8, clockwise from north. */
// prettier-ignore
const COMPASS = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

/** Throws each target so many feet in a random direction, until something stops it. */
export const scatter = defineEffect({
  kind: "scatter",
  order: 70,
  qualities: ["halves"],
  fields: { feet: formulaSchema },
  describe: ({ feet }, scope) => msg("Ordeals.scatter", { feet: formulaPhrase(feet, scope) }),
  land(strike, effects) {
    const { run, targetId } = strike;
    const scope = strikeScope(strike);
    for (const { feet } of effects) {
      const from = run.place(targetId);
      if (!from) return;
      const [x = 0, y = 0] = COMPASS[run.rollOne(targetId, "direction", COMPASS.length) - 1] ?? [];
      const step = { x: x * SQUARE, y: y * SQUARE };
      const thrown = evaluate(feet, scope, run.roll(targetId, "distance", diceOf(feet, scope)));
      const squares = roomFor(strike, from, step, thrown);
      run.moveTo(targetId, shifted(from, step, squares));
      run.note(targetId, msg("Manoeuvre.pushed", { distance: { feet: feetOf(step, squares) } }));
    }
  },
});
