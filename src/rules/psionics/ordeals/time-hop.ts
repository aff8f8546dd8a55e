import * as v from "valibot";
import { describeLasting, runningFrom, startLasting } from "../../common/buffs.ts";
import { quality } from "../../common/qualities.ts";
import { isFighting } from "../../engine/clock.ts";
import type { Running } from "../../engine/creature.ts";
import type { Moment } from "../../engine/duration.ts";
import { type Figures } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Rhythm } from "../../engine/rule-set.ts";
import type { Run } from "../../engine/run.ts";
import { durationSchema } from "../../engine/schema.ts";
import { skillCheck } from "../../third/checks.ts";
import { returnDc, untouchable } from "../../third/spells/evasions.ts";

const RULE = "PSI-HOP";
/** Moves every end and every due save of a creature. */
function postpone(run: Run, creatureId: string, seconds: number): void {
  const later = ({ unrolled, ...moment }: Moment): Moment => ({
    ...moment,
    at: moment.at + seconds,
    ...(unrolled && { unrolled: { ...unrolled, from: unrolled.from + seconds } }),
  });
  for (const running of run.creature(creatureId).running) {
    const { ends, process } = running;
    if (!ends && !process) continue;
    run.edit(creatureId, running, {
      ...(ends && { ends: later(ends) }),
      ...(process && { process: { ...process, due: later(process.due) } }),
    });
  }
}

/** The subject leaves time, and what runs on it waits for its return. */
export const timeHop = defineEffect({
  kind: "timeHop",
  order: 40,
  qualities: [],
  fields: { duration: v.optional(durationSchema), dc: returnDc },
  describe: ({ duration }, scope) => describeLasting(msg("Ordeals.timeHop"), duration, scope),
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const { duration, dc } of effects) {
      const traits = [untouchable.make({ dc }), quality.make({ id: "noActions" }), quality.make({ id: "immobile" })];
      const running = { ...runningFrom(strike, duration), traits };
      postpone(run, targetId, (running.ends?.at ?? run.now) - run.now);
      startLasting(strike, running, msg("Ordeals.timeHop"), RULE);
    }
  },
});

const dcOf = ({ traits }: Running): number | undefined => traits.find(untouchable.is)?.dc;

/** At the end of its turn, so that it acts again only on the next. */
export function tryToReturn(run: Run, creatureId: string): void {
  for (const hop of run.creature(creatureId).running) {
    const dc = dcOf(hop);
    if (dc === undefined || !skillCheck(run, creatureId, "check.wis", dc, hop.name, RULE)) continue;
    run.end(creatureId, hop, msg("Reason.ended", { name: hop.name }), RULE);
    postpone(run, creatureId, run.now - (hop.ends?.at ?? run.now));
  }
}

export const returnOutOfCombat: Omit<Rhythm, "seconds"> = {
  applies: ({ creature }: Figures) => creature.running.some((each) => dcOf(each) !== undefined),
  beat(run, creatureId) {
    if (!isFighting(run, creatureId)) tryToReturn(run, creatureId);
  },
};
