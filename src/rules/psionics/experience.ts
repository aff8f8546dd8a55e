import { counted } from "../engine/creature.ts";
import { evaluate } from "../engine/formula.ts";
import { msg } from "../engine/message.ts";
import type { Run } from "../engine/run.ts";
import { type Use, useScope } from "../engine/use.ts";

/** 35-PLA-1: an ability that copies a power costs no XP. */
function xpCost(use: Use): number {
  const { xp, nature } = use.action;
  return xp === undefined || nature === "psiLike" || nature === "sp" ? 0 : Math.max(0, evaluate(xp, useScope(use)));
}

/** PSI-COST-5. A creature with no XP recorded is not held to it. */
export function allowSpending(run: Run, creatureId: string, cost: number): void {
  const figures = run.figures(creatureId);
  const xp = counted(figures.creature, "xp");
  if (xp <= 0) return;
  const spare = Math.max(0, xp - (run.rules.experience?.needed(figures, figures.level) ?? 0));
  if (cost > spare) run.refuse(msg("Psionics.Refusal.xp", { cost, spare }), "PSI-COST-5");
}

export function spendXp(run: Run, creatureId: string, count: number): void {
  if (count === 0) return;
  const isTracked = counted(run.creature(creatureId), "xp") > 0;
  if (isTracked) run.count(creatureId, "xp", -count);
  run.note(creatureId, msg(isTracked ? "Psionics.spendsXp" : "Psionics.owesXp", { count }), { rule: "PSI-COST-5" });
}

export function allowXp(use: Use): void {
  allowSpending(use.run, use.userId, xpCost(use));
}

export function payXp(use: Use): boolean {
  spendXp(use.run, use.userId, xpCost(use));
  return true;
}
