import { hasQuality } from "../../common/qualities.ts";
import { leavesUser } from "../../engine/area.ts";
import { evaluate } from "../../engine/formula.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg, term } from "../../engine/message.ts";
import type { Term } from "../../engine/modifiers.ts";
import { type Strike, type Use, useScope } from "../../engine/use.ts";

const PROJECTILE_INCREMENTS = 10;

/** PSI-RNG-1. Nothing where there is no limit. */
function rangeOf({ run, userId, action, variables }: Use): number | undefined {
  const { type, feet, increment } = action.range;
  const level = variables.casterLevel ?? 0;
  switch (type) {
    case "reach":
      // A creature with no reach attacks into its own square; the board lets it stand beside its foe.
      return Math.max(SQUARE, run.figures(userId).creature.profile.reach + (feet ?? 0));
    case "close":
      return 25 + 5 * Math.floor(level / 2);
    case "medium":
      return 100 + 10 * level;
    case "long":
      return 400 + 40 * level;
    case "fixed":
      return feet ?? (increment === undefined ? undefined : increment * PROJECTILE_INCREMENTS);
    default:
      return undefined;
  }
}

export function planRange(use: Use): void {
  const base = rangeOf(use);
  const range = base === undefined ? undefined : base + evaluate(use.action.range.plus ?? 0, useScope(use));
  const { area } = use.action;
  if (range !== undefined) use.range = range;
  if (range !== undefined && use.action.range.type !== "reach") use.labels.push({ feet: range });
  if (!area) return;
  const size = { feet: evaluate(area.feet, useScope(use)) };
  use.labels.push(msg("Describe.area", { shape: term("Shape", area.shape), size }));
}

export function allowTargets(use: Use): void {
  const { run, userId, targetIds, action } = use;
  // A full attack may list whom to turn to next; each of its attacks is checked as it is made.
  if (use.unrestricted || use.area || use.facts.has("fullAttack")) return;
  const scope = useScope(use);
  const single = action.attack && !action.area ? 1 : Infinity;
  const limit = action.maxTargets === undefined ? single : Math.max(1, evaluate(action.maxTargets, scope));
  if (targetIds.length > limit) run.refuse(msg("Refusal.tooManyTargets", { count: limit, chosen: targetIds.length }));
  const { area } = action;
  // Reach is measured its own way, in reach.ts.
  if (action.range.type === "reach" && !area) return;
  const fromUser = area && (action.range.type === "personal" || leavesUser(area.shape));
  const range = fromUser ? evaluate(area.feet, scope) : use.range;
  for (const targetId of targetIds) {
    const distance = run.distance(userId, targetId);
    if (range === undefined || distance <= range) continue;
    const params = { name: { creature: targetId }, distance: { feet: distance }, range: { feet: range } };
    run.refuse(msg("Refusal.outOfRange", params), "PSI-RNG-1");
  }
}

/** −2 for each full increment past the first. */
export function rangePenalty({ run, use, targetId }: Strike): Term {
  const { increment } = use.action.range;
  const distance = use.unrestricted ? 0 : run.distance(use.userId, targetId);
  const steps = increment ? Math.max(0, Math.ceil(distance / increment) - 1) : 0;
  return { label: msg("Term.range"), value: 0 - (hasQuality(run.figures(use.userId), "farShot") ? 1 : 2) * steps };
}
