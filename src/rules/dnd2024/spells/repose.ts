import * as v from "valibot";
import { describeLasting, startLasting } from "../../common/buffs.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { durationSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { revive } from "../harm/dying.ts";
import { lastingFrom } from "../lasting/effects.ts";
import { runningWith } from "../lasting/running.ts";

/** Moves the moment of death so that the time until `until` does not count, in place of what was discounted before. */
function discountUntil(run: Run, creatureId: string, until: number): void {
  for (const death of runningWith(run, creatureId, "dead")) {
    const earlier = Math.max(run.now, Number(death.memo?.keptUntil ?? run.now));
    const since = (death.since ?? run.now) + until - earlier;
    if (until !== earlier) run.edit(creatureId, death, { since, memo: { ...death.memo, keptUntil: until } });
  }
}

/** Its duration does not count towards how long the target has been dead. */
export const preserve = defineEffect({
  kind: "preserve",
  order: 40,
  qualities: [],
  fields: { duration: v.optional(durationSchema) },
  describe: ({ duration }, scope) => describeLasting(msg("Sorcery.preserve"), duration, scope),
  land(strike, effects) {
    for (const effect of effects) {
      const running = lastingFrom(strike, effect);
      discountUntil(strike.run, strike.targetId, running.ends?.at ?? strike.run.now);
      startLasting(strike, running, running.name);
    }
  },
});

/** Only the part of the preservation that has gone by counts. */
export function countRepose({ run, use, targetId }: Strike): boolean {
  if (use.action.effects.some(revive.is)) discountUntil(run, targetId, run.now);
  return true;
}
