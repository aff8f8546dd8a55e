import type { Action } from "../engine/action.ts";
import { type Duration, momentAfter, parseDuration, ROUND } from "../engine/duration.ts";
import { EMPTY_SCOPE, type Formula, isRandom } from "../engine/formula.ts";
import { msg, term } from "../engine/message.ts";
import type { Catalogue, Effect } from "../engine/pieces.ts";
import type { Strike, Use } from "../engine/use.ts";
import type { Part } from "../third/injury/damage-parts.ts";
import { ENERGY_TYPES } from "../common/damage-types.ts";
import { savedEffects } from "../third/magic/saving-throw.ts";
import { skillCheck } from "../third/checks.ts";

// prettier-ignore
export const CHANGE_IDS = [
  "empower", "maximize", "extend", "enlarge", "widen", "quicken", "twin", "burrowing", "opportunity", "splitRay",
  "unconditional", "chain",
] as const;

interface Change {
  /** Whether it can do anything for this action. */
  suits: (action: Action) => boolean;
  apply: (use: Use) => Action;
}

const NEARBY = 30;
const MOST_ARCS = 20;

function mapEffects(effects: readonly Effect[], change: (effect: Effect) => Effect): Effect[] {
  return effects.map((effect) => {
    if (!savedEffects.is(effect)) return change(effect);
    return { ...effect, effects: mapEffects(effect.effects, change), onSuccess: mapEffects(effect.onSuccess, change) };
  });
}

function withDice({ effects }: Catalogue, action: Action, change: (formula: string) => string): Action {
  const changed = (formula: Formula): Formula => (isRandom(formula) ? change(String(formula)) : formula);
  return { ...action, effects: mapEffects(action.effects, (effect) => effects.mapFormulas(effect, changed)) };
}

function rollsDice({ effects }: Action): boolean {
  return /"amount":"[^"]*d\d/.test(JSON.stringify(effects));
}

/** "(1+@extra)d6" becomes "(1+@extra)*6". */
function maximized(formula: string): string {
  return formula.replace(/(?<=[\d)])\s*d(\d+)/gi, "*$1").replace(/(?<![\w.])d(\d+)/gi, "$1");
}

function doubled(duration: Duration): Duration {
  const { formula, unitName } = parseDuration(duration);
  return `2*(${formula}) ${unitName}s`;
}

function durationOf(effect: Effect): Duration | undefined {
  return "duration" in effect && typeof effect.duration === "string" ? effect.duration : undefined;
}

function extended({ action }: Use): Action {
  const { duration } = action;
  const effects = mapEffects(action.effects, (effect) => {
    const own = durationOf(effect);
    return own === undefined ? effect : { ...effect, duration: doubled(own) };
  });
  return { ...action, effects, ...(duration?.time && { duration: { ...duration, time: doubled(duration.time) } }) };
}

/** What doubling adds to each range. */
const ENLARGED: Record<string, string> = {
  close: "25+5*@casterLevel-5*floor(@casterLevel/2)",
  medium: "100+10*@casterLevel",
  long: "400+40*@casterLevel",
};

function takesAtMostARound({ activation, time }: Action): boolean {
  return activation !== "long" || time === undefined || momentAfter(time, EMPTY_SCOPE, 0, null).at <= ROUND;
}

function hasOneTarget({ area, attack, maxTargets }: Action): boolean {
  return !area && (maxTargets === undefined ? attack !== undefined : Number(maxTargets) === 1);
}

const unchanged = ({ action }: Use): Action => action;

export const CHANGES: Record<(typeof CHANGE_IDS)[number], Change> = {
  empower: {
    suits: rollsDice,
    apply: ({ run, action }) => withDice(run.rules.catalogue, action, (formula) => `(${formula})*1.5`),
  },
  maximize: { suits: rollsDice, apply: ({ run, action }) => withDice(run.rules.catalogue, action, maximized) },
  extend: {
    suits: ({ duration, effects }) =>
      duration ? duration.time !== undefined && !duration.concentration : effects.some(durationOf),
    apply: extended,
  },
  enlarge: {
    suits: ({ range }) => range.type in ENLARGED,
    apply: ({ action }) => ({
      ...action,
      range: { ...action.range, plus: `${action.range.plus ?? 0}+${ENLARGED[action.range.type] ?? 0}` },
    }),
  },
  widen: {
    suits: ({ area }) => area !== undefined,
    apply: ({ action }) => ({ ...action, area: action.area && { ...action.area, feet: `2*(${action.area.feet})` } }),
  },
  quicken: {
    suits: (action) => takesAtMostARound(action) && action.activation !== "swift" && action.activation !== "immediate",
    apply: ({ action }) => ({ ...action, activation: "swift" }),
  },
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
