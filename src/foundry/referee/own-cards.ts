import * as v from "valibot";
import { intentSchema } from "../../rules/engine/intent.ts";
import { textSchema } from "../../rules/engine/schema.ts";
import { runningSchema } from "../data/damaged.ts";

// With no GM a player's client writes its own cards, so such a card may hold anything.

const MAX_SIDES = 1000;

const finite = v.pipe(v.number(), v.finite());
const whole = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SIDES));
const objects = v.array(v.looseObject({}));
const running = v.looseObject({ ...runningSchema.entries, traits: v.array(v.looseObject({ kind: v.string() })) });
const changes = v.array(
  v.variant("op", [
    v.looseObject({ op: v.literal("count"), creature: v.string(), counter: v.string(), by: finite }),
    v.looseObject({ op: v.picklist(["start", "end"]), creature: v.string(), running }),
    v.looseObject({ op: v.literal("edit"), creature: v.string(), before: running, after: running }),
    v.looseObject({ op: v.picklist(["item", "move", "openZone", "closeZone", "initiative", "time"]) }),
  ]),
);
const die = v.pipe(
  v.strictObject({ of: v.string(), purpose: v.string(), sides: whole, face: whole }),
  v.check(({ face, sides }) => face <= sides),
);
const place = v.looseObject({ x: finite, y: finite, space: finite, elevation: finite });

const cardSchema = v.looseObject({
  state: v.picklist(["applied", "undone", "paused", "proposed", "shown", "waiting"]),
  intent: intentSchema,
  requester: v.string(),
  sceneId: v.nullable(v.string()),
  now: finite,
  turnOf: v.nullable(v.string()),
  cast: v.array(v.looseObject({ id: v.string(), name: textSchema, img: v.string(), place: v.optional(place) })),
  resolution: v.looseObject({ reasons: objects, outcomes: objects, dice: v.array(die) }),
  applied: changes,
  commit: v.optional(v.looseObject({ id: v.string(), changes })),
  revision: v.optional(finite),
});

const verdicts = new WeakMap<object, boolean>();

/** Whether a player's own card has the shape that the referee relies on, and dice that could have been rolled. */
export function isWellFormed(card: unknown): boolean {
  if (typeof card !== "object" || card === null) return false;
  const verdict = verdicts.get(card) ?? v.is(cardSchema, card);
  verdicts.set(card, verdict);
  return verdict;
}
