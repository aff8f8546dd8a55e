import * as v from "valibot";
import { isData, type Data } from "../common/objects.ts";
import type { Request } from "../common/protocol.ts";

const data = v.custom<Data>(isData);
const names = v.pipe(v.array(v.string()), v.maxLength(10_000));
const operation = v.object({
  action: v.picklist(["create", "update", "delete"]),
  documentName: v.string(),
  parentUuid: v.nullable(v.string()),
  entries: v.pipe(v.array(data), v.maxLength(10_000)),
  options: data,
});

const REQUEST = v.variant("kind", [
  v.object({ kind: v.literal("modify"), operations: v.array(operation) }),
  v.object({
    kind: v.literal("setting"),
    key: v.pipe(v.string(), v.regex(/^[\w-]+\.[\w.-]+$/)),
    value: v.unknown(),
    scope: v.picklist(["world", "user"]),
  }),
  v.object({ kind: v.literal("advance"), seconds: v.pipe(v.number(), v.finite()) }),
  v.object({ kind: v.literal("emit"), channel: v.string(), payload: v.unknown() }),
  v.object({ kind: v.literal("targets"), ids: names }),
  v.object({ kind: v.literal("index"), pack: v.string(), fields: names }),
  v.object({ kind: v.literal("documents"), pack: v.string(), ids: v.nullable(names) }),
]);

const MAX_DEPTH = 100;

/** What is stored or passed on is later copied by recursion, on every client. This does not recurse. */
export function checkDepth(message: unknown): void {
  let level = [message];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) throw new Error(`Malformed request: it is nested more than ${MAX_DEPTH} levels deep.`);
    level = level.flatMap((value): unknown[] => (typeof value === "object" && value ? Object.values(value) : []));
  }
}

export function readRequest(message: unknown): Request {
  const parsed = v.safeParse(REQUEST, message);
  if (!parsed.success) throw new Error(`Malformed request: ${v.summarize(parsed.issues)}`);
  return parsed.output;
}
