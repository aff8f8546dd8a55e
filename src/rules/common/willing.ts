import * as v from "valibot";
import { momentAfter } from "../engine/duration.ts";
import { EMPTY_SCOPE } from "../engine/formula.ts";
import { msg } from "../engine/message.ts";
import { defineEffect } from "../engine/pieces.ts";
import type { Strike } from "../engine/use.ts";

const RULE = "PSI-SAVE-4";
const ACCEPTS = "acceptsEffect";
const REFUSES = "refusesHarmless";

/** The user takes the target's next effect with no save or, with `refuses`, saves against the next harmless one. */
export const willingness = defineEffect({
  kind: "willingness",
  order: 40,
  qualities: [],
  fields: { refuses: v.optional(v.boolean(), false) },
  describe: ({ refuses }) => msg(refuses ? "Resistance.refuses" : "Resistance.describeAccepts"),
  land({ run, use, targetId }, effects) {
    for (const { refuses } of effects) {
      const name = refuses ? msg("Resistance.refuses") : msg("Resistance.accepts", { name: { creature: targetId } });
      const ends = momentAfter("1 minute", EMPTY_SCOPE, run.now, run.turnOf);
      run.start(use.userId, { key: refuses ? REFUSES : ACCEPTS, name, by: targetId, ends, discreet: true });
      run.note(use.userId, msg("Reason.plain", { name }), { rule: RULE, secret: { of: use.userId } });
    }
  },
});

/** Whether the target has said that it accepts this. Its word is used up. */
export function waives({ run, use, targetId, facts }: Strike): boolean {
  const word = run.creature(targetId).running.find(({ key, by }) => key === ACCEPTS && by === use.userId);
  if (word && !facts.has("willing")) {
    run.end(targetId, word, msg("Resistance.waived"), RULE);
    facts.add("willing");
  }
  return facts.has("willing");
}

/** Whether the target has asked to save against another's harmless effect. Its word is used up. */
export function refusesHarmless({ run, use, targetId }: Strike): boolean {
  const word = run.creature(targetId).running.find(({ key }) => key === REFUSES);
  if (!word || targetId === use.userId) return false;
  run.end(targetId, word, msg("Resistance.unwilling"), RULE);
  return true;
}
