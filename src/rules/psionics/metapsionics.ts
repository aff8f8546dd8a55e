import type { Action } from "../engine/action.ts";
import { msg, term } from "../engine/message.ts";
import type { Strike, Use } from "../engine/use.ts";
import type { Part } from "../third/injury/damage-parts.ts";
import { ENERGY_TYPES } from "../common/damage-types.ts";
import { skillCheck } from "../third/checks.ts";
import { type Change, SHARED_CHANGES, takesAtMostARound } from "../third/spells/changes.ts";

// prettier-ignore
export const CHANGE_IDS = [
  "empower", "maximize", "extend", "enlarge", "widen", "quicken", "twin", "burrowing", "opportunity", "splitRay",
  "unconditional", "chain",
] as const;

const NEARBY = 30;
const MOST_ARCS = 20;

function hasOneTarget({ area, attack, maxTargets }: Action): boolean {
  return !area && (maxTargets === undefined ? attack !== undefined : Number(maxTargets) === 1);
}

const unchanged = ({ action }: Use): Action => action;

export const CHANGES: Record<(typeof CHANGE_IDS)[number], Change> = {
  ...SHARED_CHANGES,
  twin: { suits: () => true, apply: unchanged },
  burrowing: { suits: ({ range, area }) => range.type !== "personal" || area !== undefined, apply: unchanged },
  opportunity: {
    suits: (action) => action.range.type === "reach" && takesAtMostARound(action),
    apply: ({ action }) => ({ ...action, activation: "immediate" }),
  },
  splitRay: {
    suits: (action) => action.attack?.ranged === true && action.attack.touch && hasOneTarget(action),
    apply: ({ action }) => ({ ...action, maxTargets: 2 }),
  },
  unconditional: { suits: ({ range, area }) => range.type === "personal" && !area, apply: unchanged },
  chain: {
    suits: (action) =>
      hasOneTarget(action) &&
      action.effects.some(
        (each) => each.kind === "damage" && "type" in each && ENERGY_TYPES.includes(String(each.type)),
      ),
    apply: ({ action }) => ({ ...action, maxTargets: `1+min(${MOST_ARCS},@casterLevel)` }),
  },
};

/** A split ray's second target, and a chain's arcs, stay near the first. */
export function allowSpread({ run, facts, targetIds }: Use): void {
  const [first, ...others] = targetIds;
  if (first === undefined || !(facts.has("metapsionic:splitRay") || facts.has("metapsionic:chain"))) return;
  const far = others.find((id) => run.distance(first, id) > NEARBY);
  if (far === undefined) return;
  const params = { name: { creature: far }, first: { creature: first }, range: { feet: NEARBY } };
  run.refuse(msg("Psionics.Refusal.tooFarApart", params), "PSI-FOC-2");
}

export function halveArc({ run, use, targetId }: Strike, parts: Part[]): void {
  if (!use.facts.has("metapsionic:chain") || targetId === use.targetIds[0]) return;
  for (const part of parts) part.amount = Math.floor(part.amount / 2);
  run.note(targetId, msg("Psionics.arc"), { rule: "PSI-FOC-2" });
}

export function strikeTwice(use: Use): boolean {
  if (use.facts.has("metapsionic:twin")) use.targetIds = [...use.targetIds, ...use.targetIds];
  return true;
}

/** `barrier` is the wall's hardness plus its thickness in feet. */
export function burrow({ run, userId, facts, choices }: Use): boolean {
  if (!facts.has("metapsionic:burrowing")) return true;
  return skillCheck(
    run,
    userId,
    "skill.psicraft",
    10 + Math.max(1, choices.barrier ?? 1),
    term("Metapsionic", "burrowing"),
    "PSI-FOC-2",
  );
}
