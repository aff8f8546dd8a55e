import * as v from "valibot";
import { intentSchema, MAX_TARGETS } from "../../rules/engine/intent.ts";
import type { Message } from "../../rules/engine/message.ts";
import type { CardState } from "../data/card.ts";

const documentId = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));
const uuids = v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.maxLength(MAX_TARGETS + 10));
/** The revision of the card that the sender saw. If the card has changed since, the request is refused. */
const seen = v.optional(v.number());
const decision = v.strictObject({
  key: v.pipe(v.string(), v.maxLength(400)),
  value: v.union([
    v.boolean(),
    v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
    v.pipe(v.string(), v.maxLength(200)),
  ]),
});

/** What a client may ask of the referee. Who asks is never part of it: the server says that. */
export const requestSchema = v.variant("type", [
  v.strictObject({
    type: v.literal("intent"),
    /** Also the id of its card, so that an intent sent twice is played once. */
    id: documentId,
    intent: intentSchema,
    sceneId: v.nullable(documentId),
    /** The tokens meant, where an actor has several. */
    tokens: uuids,
    audience: v.strictObject({ whisper: v.array(documentId), blind: v.boolean() }),
  }),
  v.strictObject({ type: v.picklist(["undo", "apply", "reroll"]), card: documentId, seen }),
  v.strictObject({ type: v.picklist(["overrule", "answer"]), card: documentId, decision }),
  v.strictObject({ type: v.literal("retarget"), card: documentId, on: uuids, seen }),
  /** With faces, they were read off real dice. */
  v.strictObject({ type: v.literal("roll"), card: documentId, faces: v.optional(v.array(v.number())), seen }),
]);

export type Request = v.InferOutput<typeof requestSchema>;
export type IntentRequest = Extract<Request, { type: "intent" }>;
export type CardRequest = Exclude<Request, IntentRequest>;

export type Reply =
  /** With no card, nothing worth telling happened. */
  | { status: CardState; card?: string }
  /** Nothing has changed. */
  | { status: "refused"; message: Message };
