import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { defenceScope, type Strike, type Use } from "../../engine/use.ts";
import { isHostile } from "../combat/hostility.ts";
import { checkResistance, resistancesOf } from "../magic/spell-resistance.ts";
import { runningOf } from "./held-effects.ts";

const RULE = "35-SPELL-21";

/** The creatures that its `when` picks out cannot lay a claw on its holder. */
export const hedge = defineTrait({ kind: "hedge", rule: RULE, fields: {}, describe: () => msg("Spells.hedge") });

/** A creature with spell resistance has one chance to get through. */
export function reachPastHedge(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const isBodily = use.facts.has("melee") && (use.facts.has("tag:natural") || use.facts.has("touch"));
  const [held] = isBodily ? traitsOf(run.figures(targetId), hedge, defenceScope(strike)) : [];
  if (!held) return true;
  const running = runningOf(run, targetId, held);
  const [resistance] = resistancesOf(run.figures(use.userId));
  const level = sum([{ label: msg("Term.casterLevel"), value: running?.casterLevel ?? run.figures(targetId).level }]);
  const isOpen =
    running?.memo?.[use.userId] ??
    (resistance !== undefined && checkResistance(run, { of: use.userId, by: targetId }, level, resistance, RULE));
  if (running && resistance) run.edit(targetId, running, { memo: { ...running.memo, [use.userId]: isOpen } });
  if (isOpen !== true)
    run.note(targetId, msg("Spells.keptOut", { name: held.source.name }), { rule: RULE, tone: "failure" });
  return isOpen === true;
}

/** It no longer keeps off a creature that its holder has attacked. */
export function breakHedge(use: Use): void {
  const { run, userId, targetIds } = use;
  const hedges = run.creature(userId).running.filter(({ traits }) => traits.some(hedge.is));
  if (hedges.length === 0 || !isHostile(use)) return;
  const opened = Object.fromEntries(targetIds.map((id) => [id, true]));
  for (const running of hedges) run.edit(userId, running, { memo: { ...running.memo, ...opened } });
}
