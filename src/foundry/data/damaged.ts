import * as v from "valibot";
import { type Message, msg } from "../../rules/engine/message.ts";

const moment = v.looseObject({ at: v.number() });

/** What the rules read of every running effect without asking. */
export const runningSchema = v.looseObject({
  id: v.string(),
  key: v.string(),
  conditions: v.array(v.string()),
  descriptors: v.array(v.string()),
  traits: v.array(v.unknown()),
  ends: v.optional(moment),
  process: v.optional(v.looseObject({ kind: v.string(), due: moment })),
  endsOn: v.optional(v.array(v.string())),
  tempHp: v.optional(v.number()),
});

/** Foundry leaves an item with a field of the wrong type out of its owner's items, and keeps it in the stored data. */
export function unreadableItems({ items, _source }: Actor.Implementation): Message[] {
  const stored = _source.items as { _id: string | null; name?: unknown }[];
  if (items.invalidDocumentIds.size === 0) return [];
  return stored
    .filter(({ _id }) => _id !== null && items.invalidDocumentIds.has(_id))
    .map(({ _id, name }) => msg("Referee.unreadableItem", { name: typeof name === "string" ? name : (_id ?? "") }));
}
