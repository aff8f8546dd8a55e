import { shrugsOff } from "../../common/immunity.ts";
import { evaluate } from "../../engine/formula.ts";
import { distanceBetween, SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { strikeScope } from "../../engine/use.ts";

/** PSI-DISC-4. The subject is moved at once, by so many feet, and is left with nothing to dispel. */
export const teleport = defineEffect({
  kind: "teleport",
  order: 70,
  qualities: [],
  fields: { east: formulaSchema, south: formulaSchema },
  describe: () => msg("Describe.teleport"),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    const from = run.place(targetId);
    if (!from || shrugsOff(strike, ["teleportation"], "PSI-DISC-4")) return;
    for (const { east, south } of effects) {
      const to = { x: from.x + evaluate(east, strikeScope(strike)), y: from.y + evaluate(south, strikeScope(strike)) };
      const distance = { feet: distanceBetween({ ...from, space: SQUARE }, { ...from, ...to, space: SQUARE }) };
      const range = { feet: use.range ?? Infinity };
      if (distance.feet > range.feet) run.refuse(msg("Psionics.Refusal.spot", { distance, range }), "PSI-DISC-4");
      run.moveTo(targetId, to);
      run.note(targetId, msg("Psionics.teleports", { distance }), { rule: "PSI-DISC-4" });
    }
  },
});
