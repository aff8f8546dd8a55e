import * as v from "valibot";
import type { Formula, Scope } from "./formula.ts";
import { rememberedFor } from "./memo.ts";
import { msg, type Phrase } from "./message.ts";
import { describePredicate } from "./predicate.ts";
import {
  choiceSchema,
  effectListSchema,
  faultAt,
  formulaSchema,
  parse,
  type Piece,
  predicateSchema,
  traitListSchema,
  unwrap,
} from "./schema.ts";
import type { Settings } from "./snapshot.ts";
import type { Strike, Use } from "./use.ts";

/** What sort of thing an action or a trait is, which decides what can resist or suppress it. */
export const NATURES = ["weapon", "ex", "su", "sp", "spell", "power", "psiLike"] as const;
export type Nature = (typeof NATURES)[number];
export const natureSchema = choiceSchema("Nature", NATURES);

/** Something that is true of a creature: a defence, a sense, a modifier. */
export interface Trait extends Piece {
  nature?: Nature | undefined;
}

/** Something that an action does to a creature. */
export interface Effect extends Piece {
  /** It lands on the action's user, not on the target. */
  onSelf?: boolean | undefined;
}

type Fields<E extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<E, undefined>>;
type FieldsInput<E extends v.ObjectEntries> = v.InferInput<v.StrictObjectSchema<E, undefined>>;

export interface PieceKind<P extends Piece = Piece> {
  kind: string;
  /** Every field but `kind`. */
  fields: v.ObjectEntries;
  /** Only the rule set's own code makes one, so no editor offers it. */
  internal?: boolean;
  /** With a scope, formulas are worked out. `catalogue` describes nested pieces. */
  describe(piece: P, scope: Scope | undefined, catalogue: Catalogue): Phrase;
}

export interface TraitKind<T extends Trait = Trait> extends PieceKind<T> {
  /** The id of the rule whose text explains it. */
  rule?: string;
  /** Other traits that this one brings. A new kind of trait can be built from existing ones this way. */
  grants?(trait: T, settings: Settings): Trait[];
  /** Its nature where none is stated. */
  natureOf?(trait: T): Nature;
}

export interface EffectKind<F extends Effect = Effect> extends PieceKind<F> {
  /** Facts for the pipeline, such as "harmful" or "needsWound". */
  qualities: readonly string[];
  /** Kinds land from the lowest order up. */
  order: number;
  /** Lands all of an action's effects of this kind on one creature. */
  land(strike: Strike, effects: F[]): void;
  /** What they do once for the whole use, whether or not it reaches anyone. */
  place?(use: Use, effects: F[]): void;
}

export interface Typed<P, Input> {
  /** Builds a piece, with its defaults. Throws an InputError. */
  make: (fields: Input) => P;
  is: (piece: Piece) => piece is P & Piece;
}

function typed<P, Input>(kind: string, fields: v.ObjectEntries): Typed<P, Input> {
  const schema = v.strictObject(fields);
  return {
    make: (input) => ({ kind, ...parse(schema, input, [kind]) }) as P,
    is: (piece): piece is P & Piece => piece.kind === kind,
  };
}

type Definition<K, E> = Omit<K, "fields"> & { fields: E };
export type PieceOf<K> = K extends { make: (fields: never) => infer P } ? P : never;

export function defineTrait<E extends v.ObjectEntries>(
  definition: Definition<TraitKind<Trait & Fields<E>>, E>,
): TraitKind<Trait & Fields<E>> & Typed<Trait & Fields<E>, FieldsInput<E> & Omit<Trait, "kind">> {
  const fields = { ...definition.fields, when: v.optional(predicateSchema), nature: v.optional(natureSchema) };
  return { ...definition, fields, ...typed(definition.kind, fields) };
}

export function defineEffect<E extends v.ObjectEntries>(
  definition: Definition<EffectKind<Effect & Fields<E>>, E>,
): EffectKind<Effect & Fields<E>> & Typed<Effect & Fields<E>, FieldsInput<E> & Omit<Effect, "kind">> {
  const fields = { ...definition.fields, when: v.optional(predicateSchema), onSelf: v.optional(v.boolean()) };
  return { ...definition, fields, ...typed(definition.kind, fields) };
}

const MAX_NESTING = 40;
const pieceSchema = v.looseObject({ kind: v.string() });
const schemaOf = rememberedFor((fields: v.ObjectEntries) => v.strictObject(fields));
const withRole = (
  ...roles: v.GenericSchema[]
): ((fields: v.ObjectEntries) => [name: string, role: v.GenericSchema][]) =>
  rememberedFor((fields) =>
    Object.entries(fields).flatMap(([name, schema]): [string, v.GenericSchema][] =>
      roles.includes(unwrap(schema)) ? [[name, unwrap(schema)]] : [],
    ),
  );
const [listsIn, formulasIn] = [withRole(traitListSchema, effectListSchema), withRole(formulaSchema)];

/** The kinds of trait, or of effect, that a rule set knows. */
export class Registry<P extends Piece, K extends PieceKind<P>> {
  readonly #kinds = new Map<string, K>();

  constructor(private readonly catalogue: Catalogue) {}

  register(...kinds: K[]): void {
    for (const kind of kinds) {
      if (this.#kinds.has(kind.kind)) throw faultAt([], msg("Error.kindTaken", { kind: kind.kind }));
      this.#kinds.set(kind.kind, kind);
    }
  }

  all(): K[] {
    return [...this.#kinds.values()];
  }

  get(kind: string, path: string[] = []): K {
    const found = this.#kinds.get(kind);
    if (!found) throw faultAt(path, msg("Error.unknownKind", { kind }));
    return found;
  }

  /** Validates a piece and those nested in it, and fills in defaults. Throws an InputError. */
  parse(input: unknown, path: string[] = []): P {
    if (path.length > MAX_NESTING) throw faultAt(path.slice(0, 4), msg("Error.tooDeep"));
    const { kind, ...given } = parse(pieceSchema, input, path);
    const { fields } = this.get(kind, path);
    const piece: Record<string, unknown> = parse(schemaOf(fields), given, path);
    for (const [name, role] of listsIn(fields)) {
      const nested = piece[name];
      if (!Array.isArray(nested)) continue;
      if (role === traitListSchema) piece[name] = this.catalogue.traits.parseAll(nested, [...path, name]);
      if (role === effectListSchema) piece[name] = this.catalogue.effects.parseAll(nested, [...path, name]);
    }
    return { kind, ...piece } as P;
  }

  parseAll(inputs: readonly unknown[], path: string[] = []): P[] {
    return inputs.map((input, index) => this.parse(input, [...path, String(index)]));
  }

  /** The piece with each of its own formulas passed through `change`. */
  mapFormulas(piece: P, change: (formula: Formula) => Formula): P {
    const copy: Record<string, unknown> = { ...(piece as Piece) };
    for (const [name] of formulasIn(this.get(piece.kind).fields)) {
      if (copy[name] !== undefined) copy[name] = change(copy[name] as Formula);
    }
    return copy as P;
  }

  describe(piece: P, scope?: Scope): Phrase {
    const rule = this.get(piece.kind).describe(piece, scope, this.catalogue);
    return piece.when?.length ? msg("Describe.when", { rule, when: describePredicate(piece.when) }) : rule;
  }
}

export class Catalogue {
  readonly traits: Registry<Trait, TraitKind> = new Registry(this);
  readonly effects: Registry<Effect, EffectKind> = new Registry(this);
}
