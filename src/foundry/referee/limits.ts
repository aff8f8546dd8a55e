import { InputError, msg } from "../../rules/engine/message.ts";

/** Room for an action on as many targets as an intent may name. */
const MAX_CHARACTERS = 1_000_000;
const MAX_DEPTH = 40;

/** Stops as soon as a limit is passed, and never recurses. Throws an InputError. */
export function checkSize(request: unknown): void {
  const open: [value: unknown, depth: number][] = [[request, 1]];
  let size = 0;
  for (let next = open.pop(); next; next = open.pop()) {
    const [value, depth] = next;
    if (typeof value !== "object" || value === null) continue;
    if (depth > MAX_DEPTH) throw new InputError(msg("Referee.tooDeep", { limit: MAX_DEPTH }));
    const isList = Array.isArray(value);
    for (const [key, child] of isList ? value.entries() : Object.entries(value)) {
      size += 1 + (isList ? 0 : String(key).length) + (typeof child === "string" ? child.length : 1);
      if (size > MAX_CHARACTERS) throw new InputError(msg("Referee.tooLarge", { limit: MAX_CHARACTERS }));
      open.push([child, depth + 1]);
    }
  }
}
