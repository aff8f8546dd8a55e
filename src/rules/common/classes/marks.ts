import * as v from "valibot";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { durationSchema, termSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { describeLasting, runningFrom, startLasting } from "../buffs.ts";

/** Singles out a foe. `as` is then a fact of the user's strikes at it, and `as` + "Attacks" of its strikes at the user. */
export const mark = defineEffect({
  kind: "mark",
  order: 40,
  qualities: [],
  fields: {
    as: termSchema("Fact", ["smitten", "quarry"]),
    /** The user's earlier marks of this kind end. */
    single: v.optional(v.boolean(), false),
    duration: v.optional(durationSchema),
  },
  describe: ({ duration }, scope) => describeLasting(msg("Classes.mark"), duration, scope),
  land(strike, effects) {
    const { run, use } = strike;
    for (const { as, single, duration } of effects) {
      for (const id of single ? run.snapshot.creatures.keys() : []) {
        for (const running of run.creature(id).running) {
          if (running.by === use.userId && running.memo?.mark === as) run.end(id, running);
        }
      }
      const name = msg("Classes.markedBy", { what: use.name, name: { creature: use.userId } });
      startLasting(strike, { ...runningFrom(strike, duration), key: as, name, memo: { mark: as } }, name);
    }
  },
});

function marksOn(run: Run, creatureId: string, markerId: string): string[] {
  const own = run.creature(creatureId).running.filter(({ by }) => by === markerId);
  return own.flatMap(({ memo }) => (typeof memo?.mark === "string" ? [memo.mark] : []));
}

export function noteMarks({ run, use, targetId, facts }: Strike): boolean {
  facts.add("targeted");
  if (targetId !== use.userId) facts.add("onOther");
  for (const as of marksOn(run, targetId, use.userId)) facts.add(as);
  for (const as of marksOn(run, use.userId, targetId)) facts.add(`${as}Attacks`);
  return true;
}
