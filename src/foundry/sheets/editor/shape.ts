import * as v from "valibot";
import { MOVE_MODES } from "../../../rules/engine/intent.ts";
import {
  durationSchema,
  effectListSchema,
  feetSchema,
  formulaSchema,
  idSchema,
  predicateSchema,
  textSchema,
  traitListSchema,
} from "../../../rules/engine/schema.ts";

export type Family = "traits" | "effects";

/** What a schema asks for, as far as a form is concerned. */
export type Role =
  | { role: "formula" | "duration" | "id" | "text" | "clause" | "boolean" | "feet" | "unknown" }
  | { role: "string"; pattern: RegExp | undefined }
  | { role: "number"; min: number | undefined }
  | { role: "term"; vocabulary: string; known: readonly string[]; open: boolean }
  | { role: "group"; entries: v.ObjectEntries }
  | { role: "list"; item: Shape; min: number }
  | { role: "piece"; family: Family };

export type Shape = Role & { optional?: boolean; nullable?: boolean; distance?: boolean; fallback?: unknown };

/** The parts of valibot's schemas that are read here. */
interface Inside {
  type: string;
  wrapped?: Inside;
  pipe?: Inside[];
  item?: Inside;
  entries?: v.ObjectEntries;
  options?: string[];
  /** A record's. */
  value?: unknown;
  requirement?: unknown;
  metadata?: { vocabulary?: string; known?: string[] };
}

const BY_IDENTITY = new Map<unknown, Role>([
  [formulaSchema, { role: "formula" }],
  [durationSchema, { role: "duration" }],
  [idSchema, { role: "id" }],
  [textSchema, { role: "text" }],
  [feetSchema, { role: "feet" }],
  [predicateSchema, { role: "list", item: { role: "clause" }, min: 0 }],
  [traitListSchema, { role: "list", item: { role: "piece", family: "traits" }, min: 0 }],
  [effectListSchema, { role: "list", item: { role: "piece", family: "effects" }, min: 0 }],
]);

/** Distances by id are speeds. */
const SPEEDS = Object.fromEntries(MOVE_MODES.map((mode) => [mode, v.optional(feetSchema)]));

/** A schema and all that it is built on, outermost first. */
function layersOf(schema: Inside): Inside[] {
  return [schema, ...[...(schema.pipe ?? []), ...(schema.wrapped ? [schema.wrapped] : [])].flatMap(layersOf)];
}

function roleOf(layers: Inside[]): Role {
  const known = layers.map((layer) => BY_IDENTITY.get(layer)).find(Boolean);
  if (known) return known;
  const ofType = (type: string): Inside | undefined => layers.findLast((layer) => layer.type === type);
  const { vocabulary, known: ids = [] } = ofType("metadata")?.metadata ?? {};
  const [choice, item] = [ofType("picklist"), ofType("array")?.item];
  const entries = layers.find((layer) => layer.entries)?.entries;
  if (item) return { role: "list", item: shapeOf(item), min: Number(ofType("min_length")?.requirement ?? 0) };
  if (entries) return { role: "group", entries };
  if (choice) return { role: "term", vocabulary: vocabulary ?? "", known: choice.options ?? [], open: false };
  if (vocabulary !== undefined) return { role: "term", vocabulary, known: ids, open: true };
  if (ofType("number")) return { role: "number", min: ofType("min_value")?.requirement as number | undefined };
  if (ofType("boolean")) return { role: "boolean" };
  if (ofType("record")?.value === feetSchema) return { role: "group", entries: SPEEDS };
  if (ofType("string")) return { role: "string", pattern: ofType("regex")?.requirement as RegExp | undefined };
  return { role: "unknown" };
}

export function shapeOf(schema: object): Shape {
  const layers = layersOf(schema as Inside);
  const has = (...types: string[]): boolean => layers.some(({ type }) => types.includes(type));
  return {
    ...roleOf(layers),
    optional: has("optional", "exact_optional", "nullish"),
    nullable: has("nullable", "nullish"),
    fallback: v.getDefault(schema as v.OptionalSchema<v.UnknownSchema, unknown>),
  };
}
