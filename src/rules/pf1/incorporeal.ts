import { msg } from "../engine/message.ts";
import type { Strike } from "../engine/use.ts";
import { type Part, totalOfParts } from "../third/injury/damage-parts.ts";
import { damage } from "../third/injury/damage.ts";
import { recurringDamage } from "../third/injury/recurring.ts";
import { ghostIgnores, hasGhostTouch, isMundane, meetsNoBody, passesThroughGhost } from "../third/perception/planes.ts";

const HALVED = "halvedByNoBody";

/** PF-INC-4: lets the target's immunity to critical hits see what strikes it. */
export function noteGhostTouch(strike: Strike): boolean {
  const isGhost = strike.run.figures(strike.targetId).conditions.has("incorporeal");
  if (isGhost && hasGhostTouch(strike)) strike.facts.add("tag:ghostTouch");
  return true;
}

/** PF-INC-1 to PF-INC-3. */
export function reachIncorporeal(strike: Strike): boolean {
  const { use, facts } = strike;
  if (!meetsNoBody(strike) || use.facts.has("descriptor:channel")) return true;
  if (passesThroughGhost(strike)) return false;
  if (use.action.effects.some((effect) => damage.is(effect) || recurringDamage.is(effect))) {
    facts.add(HALVED);
    return true;
  }
  return isMundane(strike) || !ghostIgnores(strike, "PF-INC-3");
}

export function halveForIncorporeal({ run, targetId, facts }: Strike, parts: Part[]): void {
  const from = totalOfParts(parts);
  if (!facts.has(HALVED) || from === 0) return;
  for (const part of parts.filter(({ type }) => type !== "force")) part.amount = Math.floor(part.amount / 2);
  run.note(targetId, msg("Pf1.halfThroughGhost", { from, to: totalOfParts(parts) }), { rule: "PF-INC-1" });
}
