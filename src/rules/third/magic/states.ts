import { isFollowUp } from "../../engine/action.ts";
import type { Running } from "../../engine/creature.ts";
import type { IntentOf } from "../../engine/intent.ts";
import type { Run } from "../../engine/run.ts";
import type { Use } from "../../engine/use.ts";
import { isCast } from "./spell-resistance.ts";

/** The running effect that stands for a state of mind, such as concentrating. */
export function stateOf(run: Run, creatureId: string, key: string): Running | undefined {
  return run.creature(creatureId).running.find((each) => each.key === key);
}

/** What makes the same use again. */
export function intentOf({ userId, targetIds, feature, action, choices, aim }: Use): IntentOf<"use"> {
  return {
    kind: "use",
    by: userId,
    on: targetIds,
    feature: feature?.id,
    action: action.id,
    choices,
    ...(aim && { aim }),
  };
}

/** A power, spell or the like that is being started now: neither a follow-up nor one that is paid for already. */
export function isFresh({ facts, action }: Use): boolean {
  return !facts.has("prepaid") && !isFollowUp(action) && isCast(action.nature);
}
