import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { actionSchema } from "../../rules/engine/action.ts";
import { profileSchema } from "../../rules/engine/creature.ts";
import { featureSchema } from "../../rules/engine/feature.ts";
import type { Catalogue } from "../../rules/engine/pieces.ts";
import { effectListSchema, type Piece, traitListSchema, unwrap } from "../../rules/engine/schema.ts";

export type Fields = Record<string, unknown>;

function entriesOf(schema: v.GenericSchema): v.ObjectEntries | undefined {
  return "entries" in schema ? (schema.entries as v.ObjectEntries) : undefined;
}

function compactFields(catalogue: Catalogue, entries: v.ObjectEntries, value: object): Fields {
  const kept = Object.entries(value).flatMap(([name, field]: [string, unknown]) => {
    const schema = entries[name];
    if (field === undefined) return [];
    if (!schema) return [[name, field] as const];
    const short = compact(catalogue, unwrap(schema), field);
    return "default" in schema && isDeepStrictEqual(short, schema.default) ? [] : [[name, short] as const];
  });
  return Object.fromEntries(kept);
}

/** The value without the fields that its schema fills in. */
function compact(catalogue: Catalogue, schema: v.GenericSchema, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const registry = schema === traitListSchema ? catalogue.traits : schema === effectListSchema ? catalogue.effects : undefined;
  if (registry) return (value as Piece[]).map((piece) => compactFields(catalogue, registry.get(piece.kind).fields, piece));
  if (Array.isArray(value)) return "item" in schema ? value.map((each) => compact(catalogue, schema.item as v.GenericSchema, each)) : value;
  const entries = entriesOf(schema);
  return entries ? compactFields(catalogue, entries, value) : value;
}

export function compactProfile(catalogue: Catalogue, profile: object): Fields {
  return compactFields(catalogue, profileSchema.entries, profile);
}

export function compactFeature(catalogue: Catalogue, feature: object): Fields {
  return compactFields(catalogue, { ...featureSchema.entries, actions: v.optional(v.array(actionSchema), []) }, feature);
}

/** The fields of `own` that differ from those of `base`, with null for one that it lacks. */
export function differences(base: Fields, own: Fields): Fields {
  const names = [...new Set([...Object.keys(base), ...Object.keys(own)])];
  return Object.fromEntries(names.flatMap((name) => (isDeepStrictEqual(base[name], own[name]) ? [] : [[name, own[name] ?? null]])));
}
