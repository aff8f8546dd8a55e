import * as v from "valibot";
import { parseDuration } from "./duration.ts";
import { checkFormula } from "./formula.ts";
import { remembered } from "./memo.ts";
import { InputError, list, type Message, msg } from "./message.ts";
import { checkClause } from "./predicate.ts";

/** A rule as data: a trait or an effect. Its kind's schema gives its other fields. */
export interface Piece {
  kind: string;
  when?: string[] | undefined;
}

const MOST_NAMES_LENGTH = 300;
const OWN_REASON = "reason:";

/** Runs one of our own checks inside a schema, keeping its message. */
export function checkedBy<T>(check: (value: T) => unknown): v.RawCheckAction<T> {
  return v.rawCheck<T>(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    try {
      check(dataset.value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      addIssue({ message: OWN_REASON + JSON.stringify(error.reason) });
    }
  });
}

// The piece editor and the registry recognise a field's role by these very objects.
export const idSchema = v.pipe(v.string(), v.regex(/^[\p{L}\p{N}_+-]{1,64}$/u));
/** In Foundry, a creature's id is its actor's UUID. */
export const creatureIdSchema = v.pipe(v.string(), v.maxLength(200));
export const integerSchema = v.pipe(v.number(), v.safeInteger());
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const feetSchema = v.pipe(v.number(), v.finite(), v.minValue(0));
export const textSchema = v.union([v.string(), v.strictObject({ en: v.string(), fr: v.optional(v.string()) })]);
export const formulaSchema = v.pipe(
  v.union([v.pipe(v.number(), v.finite()), v.string()]),
  checkedBy<number | string>(checkFormula),
);
export const durationSchema = v.pipe(v.string(), checkedBy(parseDuration));
export const predicateSchema = v.array(v.pipe(v.string(), checkedBy(checkClause)));
export const traitListSchema: v.GenericSchema<Piece[]> = v.array(v.looseObject({ kind: v.string() }));
export const effectListSchema: v.GenericSchema<Piece[]> = v.array(v.looseObject({ kind: v.string() }));

/** An open vocabulary: editors offer `known`, named in lang/ under `vocabulary`, and any other id is accepted. */
export function termSchema(vocabulary: string, known: readonly string[]): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(/^[\p{L}\p{N}_.+-]{1,64}$/u), v.metadata({ vocabulary, known }));
}

/** A closed vocabulary, named in lang/ under `vocabulary`. */
export function choiceSchema<const T extends string>(vocabulary: string, known: readonly T[]): v.GenericSchema<T> {
  return v.pipe(v.picklist(known), v.metadata({ vocabulary, known }));
}

/** A field's schema without its `optional`. */
export function unwrap(schema: v.GenericSchema): v.GenericSchema {
  return "wrapped" in schema ? (schema.wrapped as v.GenericSchema) : schema;
}

function faultOf(issue: v.BaseIssue<unknown>): Message {
  const { message, expected, received, type } = issue;
  if (message.startsWith(OWN_REASON)) return JSON.parse(message.slice(OWN_REASON.length)) as Message;
  if (expected === "never") return msg("Error.unknownField");
  if (received === "undefined") return msg("Error.missingField");
  const shown = received.slice(0, 80);
  if (type === "picklist" || type === "variant") {
    const options = [...(expected ?? "").matchAll(/"([^"]*)"/g)].map(([, option = ""]) => option);
    return msg("Error.notOneOf", { received: shown, options: list(options, "or") });
  }
  if (type === "safe_integer") return msg("Error.notInteger", { received: shown });
  if (type.endsWith("_length")) return msg("Error.length", { received: shown, expected: expected ?? "" });
  if (type === "regex" || !expected) return msg("Error.malformed", { received: shown });
  return msg("Error.expected", { received: shown, expected });
}

/** Of a union's failures, the one that got furthest is the one that was meant. */
function deepest(issue: v.BaseIssue<unknown>, path: string[]): [v.BaseIssue<unknown>, string[]] {
  const here = [...path, ...(issue.path ?? []).map(({ key }) => String(key))];
  const inner = issue.issues?.find((each) => each.path !== undefined || each.kind === "validation");
  return inner ? deepest(inner, here) : [issue, here];
}

export function faultAt(path: readonly string[], fault: Message): InputError {
  return new InputError(path.length > 0 ? msg("Error.at", { path: path.join("."), fault }) : fault);
}

/** Validates untrusted data, or throws an InputError that names the field and its fault. */
export function parse<S extends v.GenericSchema>(schema: S, input: unknown, path: string[] = []): v.InferOutput<S> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue, fullPath] = deepest(result.issues[0], path);
  throw faultAt(fullPath, faultOf(issue));
}

/** `parse` for a schema of many optional fields, of which an input has few: it leaves out those that are absent and have no default. */
export function sparseParser<S extends v.StrictObjectSchema<v.ObjectEntries, undefined>>(
  schema: S,
): (input: unknown, path: string[]) => v.InferOutput<S> {
  const isNeeded = (field: v.ObjectEntries[string]): boolean =>
    field.type !== "optional" || ("default" in field && field.default !== undefined);
  const schemaFor = remembered((names) => {
    const given = names.split(",");
    return v.strictObject(
      Object.fromEntries(
        Object.entries(schema.entries).filter(([name, field]) => given.includes(name) || isNeeded(field)),
      ),
    );
  });
  return (input, path) => {
    const names = typeof input === "object" && input !== null ? Object.keys(input).join() : "";
    return parse(names.length > MOST_NAMES_LENGTH ? schema : schemaFor(names), input, path);
  };
}
