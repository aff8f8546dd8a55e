import type * as v from "valibot";
import { parseDuration } from "../../engine/duration.ts";
import { type Figures, type Held, scopeWithin } from "../../engine/figures.ts";
import { evaluate, type Formula, type Scope, simplify } from "../../engine/formula.ts";
import { list, type Phrase } from "../../engine/message.ts";
import type { Catalogue, Effect, Trait } from "../../engine/pieces.ts";
import { durationSchema, effectListSchema, type Piece, traitListSchema, unwrap } from "../../engine/schema.ts";

type Sort = "traits" | "effects";

function fixedField(catalogue: Catalogue, schema: v.GenericSchema, value: unknown, scope: Scope): unknown {
  if (schema === traitListSchema) return fixed(catalogue, "traits", value as Trait[], scope);
  if (schema === effectListSchema) return fixed(catalogue, "effects", value as Effect[], scope);
  if (schema !== durationSchema) return value;
  const { formula, unitName } = parseDuration(value as string);
  return `${simplify(formula, scope)} ${unitName}s`;
}

/** The pieces with all but their dice worked out, so that they no longer depend on the feature that they came from. */
export function fixed<P extends Piece>(catalogue: Catalogue, sort: Sort, pieces: readonly P[], scope: Scope): P[] {
  const registry = catalogue[sort];
  return pieces.map((piece) => {
    const copy: Record<string, unknown> = { ...registry.mapFormulas(piece, (formula) => simplify(formula, scope)) };
    for (const [name, schema] of Object.entries(registry.get(piece.kind).fields)) {
      if (copy[name] !== undefined) copy[name] = fixedField(catalogue, unwrap(schema), copy[name], scope);
    }
    return copy as P;
  });
}

/** One of a held trait's formulas, read at its own class's level. */
export function worth(figures: Figures, { source }: Held, formula: Formula, scope?: Scope): number {
  return evaluate(formula, scopeWithin(figures, source.feature, scope));
}

export function describeAll(catalogue: Catalogue, traits: Trait[], effects: Effect[], scope?: Scope): Phrase {
  return list([
    ...traits.map((trait) => catalogue.traits.describe(trait, scope)),
    ...effects.map((effect) => catalogue.effects.describe(effect, scope)),
  ]);
}
