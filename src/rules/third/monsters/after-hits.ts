import * as v from "valibot";
import { list, msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import { countSchema, effectListSchema } from "../../engine/schema.ts";

/** A full attack is one run, so hits are counted for that long and never stored. */
const hitsIn = new WeakMap<Run, Map<string, number>>();

/** A rend, or a grab that takes both claws: its effects land once, with that many hits on one creature. */
export const afterHits = defineEffect({
  kind: "afterHits",
  order: 65,
  qualities: ["harmful"],
  fields: { hits: v.optional(v.pipe(countSchema, v.minValue(2)), 2), effects: effectListSchema },
  describe: ({ hits, effects }, scope, catalogue) =>
    msg("Monster.afterHits", {
      count: hits,
      effects: list(effects.map((each) => catalogue.effects.describe(each, scope))),
    }),
  land(strike, all) {
    const { run, use, targetId } = strike;
    const counts = hitsIn.get(run) ?? new Map<string, number>();
    const key = `${use.userId}|${targetId}|${use.feature?.id ?? ""}`;
    const count = (counts.get(key) ?? 0) + 1;
    hitsIn.set(run, counts.set(key, count));
    for (const { effects } of all.filter(({ hits }) => hits === count)) {
      run.note(targetId, msg("Monster.hitsLanded", { count, name: use.name }));
      // It is a blow apart, which the last hit's critical does not multiply.
      landEffects({ ...strike, facts: new Set([...strike.facts].filter((fact) => fact !== "critical")) }, effects);
    }
  },
});
