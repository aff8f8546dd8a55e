import * as v from "valibot";
import { kill } from "../injury/hit-points.ts";
import { conditionIdSchema } from "../../engine/conditions.ts";
import type { Running } from "../../engine/creature.ts";
import { describeDuration, momentAfter } from "../../engine/duration.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { durationSchema } from "../../engine/schema.ts";
import { strikeScope } from "../../engine/use.ts";
import { runningFrom, startLasting } from "../../common/buffs.ts";

/** Conditions that end in death, unless the effect is removed in time. They are no magic, and cannot be dispelled. */
export const doom = defineEffect({
  kind: "doom",
  order: 40,
  qualities: ["harmful"],
  fields: { conditions: v.pipe(v.array(conditionIdSchema), v.minLength(1)), time: durationSchema },
  describe: ({ conditions, time }, scope) =>
    msg("Powers.doom", {
      what: list(conditions.map((id) => term("Condition", id))),
      time: describeDuration(time, scope),
    }),
  land(strike, effects) {
    const { run } = strike;
    for (const { conditions, time } of effects) {
      const process = { kind: "doom", due: momentAfter(time, strikeScope(strike), run.now, run.turnOf), state: null };
      const running = { ...runningFrom(strike, undefined), nature: "ex" as const, conditions, process };
      startLasting(strike, running, list(conditions.map((id) => term("Condition", id))));
    }
  },
});

export function meetDoom(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) run.end(creatureId, running);
  kill(run, creatureId, msg("Reason.dies"), "35-HP-1");
}
