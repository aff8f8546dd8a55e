import type { RoutineAttack } from "../../engine/pipeline.ts";
import type { Use } from "../../engine/use.ts";
import { attacksOf, extraAttack } from "./economy.ts";

/** Every attack of the Attack action with one weapon, if its user chose that. A monster has its Multiattack instead. */
export function allAttacks({ run, userId, action, choices, facts }: Use): RoutineAttack[] {
  const figures = run.figures(userId);
  const isSingle = facts.has("tag:loading") || facts.has("option:offHand") || !figures.traits.has(extraAttack.kind);
  if (!choices.fullAttack || !action.attack || action.activation !== "attack" || isSingle) return [];
  return Array.from({ length: attacksOf(figures) }, () => ({ bonus: 0 }));
}
