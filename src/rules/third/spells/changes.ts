import type { Action } from "../../engine/action.ts";
import { type Duration, momentAfter, parseDuration, ROUND } from "../../engine/duration.ts";
import { EMPTY_SCOPE, type Formula, isRandom } from "../../engine/formula.ts";
import type { Catalogue, Effect } from "../../engine/pieces.ts";
import { effectListSchema, traitListSchema, unwrap } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { roll } from "./roll.ts";

/** What a metamagic or metapsionic feat does to an action. */
export interface Change {
  /** Whether it can do anything for this action. */
  suits: (action: Action) => boolean;
  apply: (use: Use) => Action;
}

/** Passes each effect, and those nested in it, through `change`. */
function mapEffects(catalogue: Catalogue, effects: readonly Effect[], change: (effect: Effect) => Effect): Effect[] {
  return effects.map((effect) => {
    const copy: Record<string, unknown> = { ...effect };
    for (const [name, schema] of Object.entries(catalogue.effects.get(effect.kind).fields)) {
      const nested = copy[name];
      if (unwrap(schema) === effectListSchema && Array.isArray(nested))
        copy[name] = mapEffects(catalogue, nested as Effect[], change);
    }
    return change({ ...copy, kind: effect.kind });
  });
}

/** A roll on a table is no amount, and stays as it is. */
export function withDice({ run, action }: Use, change: (formula: string) => string): Action {
  const { catalogue } = run.rules;
  const changed = (formula: Formula): Formula => (isRandom(formula) ? change(String(formula)) : formula);
  const effects = mapEffects(catalogue, action.effects, (effect) => {
    if (roll.is(effect) && effect.table) return effect;
    const own = catalogue.effects.mapFormulas(effect, changed);
    const { traits: field } = catalogue.effects.get(effect.kind).fields;
    if (!field || unwrap(field) !== traitListSchema || !("traits" in own) || !Array.isArray(own.traits)) return own;
    return { ...own, traits: (own.traits as Effect[]).map((trait) => catalogue.traits.mapFormulas(trait, changed)) };
  });
  return { ...action, effects };
}

function rollsDice({ effects }: Action): boolean {
  return /"(amount|count)":"[^"]*d\d/.test(JSON.stringify(effects));
}

/** "(1+@extra)d6" becomes "(1+@extra)*6". */
export function maximized(formula: string): string {
  return formula.replace(/(?<=[\d)])\s*d(\d+)/gi, "*$1").replace(/(?<![\w.])d(\d+)/gi, "$1");
}

function doubled(duration: Duration): Duration {
  const { formula, unitName } = parseDuration(duration);
  return `2*(${formula}) ${unitName}s`;
}

function durationOf(effect: Effect): Duration | undefined {
  return "duration" in effect && typeof effect.duration === "string" ? effect.duration : undefined;
}

function extended({ run, action }: Use): Action {
  const { duration } = action;
  const effects = mapEffects(run.rules.catalogue, action.effects, (effect) => {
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

export function takesAtMostARound({ activation, time }: Action): boolean {
  return activation !== "long" || time === undefined || momentAfter(time, EMPTY_SCOPE, 0, null).at <= ROUND;
}

/** Those that spells and powers have alike. */
export const SHARED_CHANGES = {
  empower: { suits: rollsDice, apply: (use) => withDice(use, (formula) => `(${formula})*1.5`) },
  maximize: { suits: rollsDice, apply: (use) => withDice(use, maximized) },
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
} satisfies Record<string, Change>;
