// What only an exported card writes: state as Arbiter stores it.
import * as v from "valibot";
import { InputError, msg } from "../rules/engine/message.ts";
import { checkedBy, countSchema, feetSchema, traitListSchema } from "../rules/engine/schema.ts";

const finite = v.pipe(v.number(), v.finite());
export const documentIdSchema = v.pipe(v.string(), v.regex(/^\w{16}$/));
export const momentSchema = v.looseObject({ at: finite });

export const zoneSchema = v.looseObject({
  id: documentIdSchema,
  centre: v.strictObject({ x: finite, y: finite }),
  radius: feetSchema,
  conditions: v.array(v.string()),
  traits: v.optional(traitListSchema),
  ends: v.optional(momentSchema),
});

const dieSchema = v.pipe(
  v.strictObject({ of: v.string(), purpose: v.string(), sides: countSchema, face: countSchema }),
  checkedBy(({ sides, face }) => {
    if (face < 1 || face > sides) throw new InputError(msg("Limit.face", { sides, face }));
  }),
);

const decisionsSchema = v.array(v.strictObject({ key: v.string(), value: v.union([v.string(), v.boolean(), finite]) }));

const combatSchema = v.strictObject({
  turnOf: v.nullable(v.string()),
  fighters: v.nullish(v.array(v.string()), null),
  initiatives: v.optional(v.array(v.strictTuple([v.string(), finite])), []),
});

export const CARD_FIELDS = {
  intent: v.unknown(),
  log: v.array(dieSchema),
  answers: v.optional(decisionsSchema, []),
  overrules: v.optional(decisionsSchema, []),
  /** It still waits for an answer or a roll. */
  paused: v.optional(v.boolean(), false),
  combat: v.nullish(combatSchema, null),
};

export type RecordedCard = Omit<v.InferOutput<v.StrictObjectSchema<typeof CARD_FIELDS, undefined>>, "intent">;
