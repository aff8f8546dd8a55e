import * as v from "valibot";
import { type Condition, conditionIdSchema } from "../../engine/conditions.ts";
import { momentAfter } from "../../engine/duration.ts";
import { EMPTY_SCOPE } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { modifier } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { choiceSchema } from "../../engine/schema.ts";
import { quality } from "../../common/qualities.ts";

const dodge = (value: number): ReturnType<typeof modifier.make> => modifier.make({ to: "ac", value, type: "dodge" });

/** The conditions of a fight's own making. */
export const STANCES: Condition[] = [
  { id: "totalDefence", rule: "35-CBT-DEFENCE", traits: [dodge(4), quality.make({ id: "noOpportunities" })] },
  { id: "fightingDefensively", rule: "35-CBT-DEFENCE", traits: [modifier.make({ to: "attack", value: -4 }), dodge(2)] },
  {
    id: "charging",
    rule: "35-CBT-CHARGE",
    traits: [modifier.make({ to: "attack", value: 2, when: ["charge"] }), modifier.make({ to: "ac", value: -2 })],
  },
  { id: "withdrawing", rule: "35-CBT-AOO" },
  { id: "delaying", rule: "35-CBT-DELAY" },
  { id: "readied", rule: "35-CBT-READY" },
  {
    id: "surprised",
    rule: "35-CBT-SURPRISE",
    implies: ["flatFooted"],
    traits: [quality.make({ id: "noActions" })],
  },
];

export function stanceKey(id: string, trigger?: string): string {
  return trigger === undefined ? id : `${id}:${trigger}`;
}

/** Gives a creature a condition until its next turn. */
export function takeStance(run: Run, creatureId: string, id: string, trigger?: string): void {
  const name = term("Condition", id);
  const ends = momentAfter("1 round", EMPTY_SCOPE, run.now, run.turnOf);
  run.start(creatureId, { key: stanceKey(id, trigger), name, conditions: [id], ends });
  const rule = run.rules.conditions.get(id)?.rule;
  run.note(creatureId, { ...msg(`Combat.Stance.${id}`), fallback: id }, { ...(rule && { rule }) });
}

/** A condition that lasts until the start of its taker's next turn. */
export const stance = defineEffect({
  kind: "stance",
  order: 40,
  qualities: [],
  fields: {
    id: conditionIdSchema,
    /** What a readied attack waits for. */
    trigger: v.optional(choiceSchema("ReadyTrigger", ["casting"])),
  },
  describe: ({ id }) => msg("Combat.untilNextTurn", { name: term("Condition", id) }),
  land({ run, targetId }, effects) {
    for (const { id, trigger } of effects) takeStance(run, targetId, id, trigger);
  },
});
