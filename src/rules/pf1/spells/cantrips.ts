import { isFollowUp } from "../../engine/action.ts";
import { msg } from "../../engine/message.ts";
import type { Use } from "../../engine/use.ts";
import { castingOf } from "../../third/magic/spellcasting.ts";

/** A spell of level 0 is never used up. One who prepares must still have prepared it; metamagic takes a real slot. */
export function planCantrip(use: Use): void {
  const { variables, action, choices } = use;
  const casting = castingOf(use);
  const level = variables.slotLevel ?? variables.spellLevel ?? 0;
  if (!casting || level > 0 || isFollowUp(action) || choices.instead !== undefined) return;
  use.costs = use.costs.filter(({ pool }) =>
    pool.id.startsWith("cast:") ? pool.max < 1 : !pool.id.startsWith("slot:"),
  );
  use.labels.push(msg("Spells.atWill"));
}
