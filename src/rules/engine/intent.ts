import * as v from "valibot";
import { DAY } from "./duration.ts";
import { COINS } from "./possessions.ts";
import {
  countSchema,
  creatureIdSchema as creatureId,
  durationSchema,
  feetSchema,
  idSchema,
  integerSchema,
  textSchema,
} from "./schema.ts";

export const MAX_TARGETS = 5000;
export const MAX_WAYPOINTS = 500;
const MAX_GOODS = 500;
export const MAX_WAIT = 3650 * DAY;

export const DISTRACTIONS = ["vigorous", "violent", "extreme", "rain", "hail"] as const;

const creatureIds = v.pipe(v.array(creatureId), v.maxLength(MAX_TARGETS));
const coordinate = v.pipe(v.number(), v.finite());
const point = v.strictObject({ x: coordinate, y: coordinate });

export const ROLL_MODES = ["advantage", "disadvantage"] as const;
export const MOVE_MODES = ["land", "fly", "swim", "climb", "burrow"] as const;
const moveMode = v.optional(v.picklist(MOVE_MODES));
export const COVERS = ["none", "half", "threeQuarters"] as const;

const figureSchema = v.pipe(v.string(), v.regex(/^(initiative|(save|skill|check|tool)\.[\p{L}\p{N}_-]{1,64})$/u));

const goodsSchema = v.strictObject({
  /** How the host finds the item. */
  item: v.pipe(v.string(), v.maxLength(300)),
  to: creatureId,
  quantity: v.pipe(countSchema, v.minValue(1)),
  /** The referee fills this in: the stack that it leaves, the one that it joins, and what to make that from. */
  found: v.optional(
    v.strictObject({
      name: textSchema,
      from: v.optional(v.strictObject({ owner: creatureId, id: idSchema, held: countSchema, data: v.unknown() })),
      into: idSchema,
      data: v.unknown(),
    }),
  ),
});

const choicesSchema = v.strictObject({
  /** How many times each augment is bought. */
  augments: v.optional(v.record(idSchema, countSchema)),
  inputs: v.optional(v.record(idSchema, integerSchema)),
  variant: v.optional(idSchema),
  /** A lower caster or manifester level than the user's own, before adjustments. */
  casterLevel: v.optional(countSchema),
  defensively: v.optional(v.boolean()),
  /** Motion or weather that calls for a Concentration check. */
  distraction: v.optional(v.picklist(DISTRACTIONS)),
  /** The save DC of a power or spell that distracts without harming. */
  distractionDc: v.optional(countSchema),
  /** The key of a metapsionic or other feat that focus is expended on. */
  boost: v.optional(idSchema),
  /** Metamagic added as a spell is cast: feats by their change, a rod by its id. */
  metamagic: v.optional(v.pipe(v.array(idSchema), v.maxLength(20))),
  heighten: v.optional(v.pipe(countSchema, v.maxValue(9))),
  /** The id of the prepared spell that is given up for this one. */
  instead: v.optional(idSchema),
  takeFifteen: v.optional(v.boolean()),
  hideDisplays: v.optional(v.boolean()),
  /** Manifester levels added by a wild surge, or by Overchannel. */
  surge: v.optional(countSchema),
  overchannel: v.optional(countSchema),
  /** The item that pays the power points. */
  source: v.optional(idSchema),
  /** The creature whose power is borrowed. */
  lender: v.optional(creatureId),
  /** A burrowing power's barrier: its hardness plus its thickness in feet. */
  barrier: v.optional(countSchema),
  /** For an effect placed at a spot: how far that is, and the effect's shortest side. */
  spot: v.optional(feetSchema),
  side: v.optional(feetSchema),
  /** Every attack that base attack gives with this weapon. */
  fullAttack: v.optional(v.boolean()),
  /** The id of the weapon in the other hand. It makes the use a full attack. */
  offHand: v.optional(idSchema),
  nonlethal: v.optional(v.boolean()),
  /** A situational modifier to the attack roll. The card shows it. */
  attackBonus: v.optional(integerSchema),
  damageBonus: v.optional(integerSchema),
  /** What the situation gives the attack roll, besides all that the rules find. */
  mode: v.optional(v.picklist(ROLL_MODES)),
  /** The targets' cover, in place of what the board shows. */
  cover: v.optional(v.picklist(COVERS)),
  /** The level of the slot that pays for a spell. Left out, the lowest that can. */
  slot: v.optional(v.pipe(countSchema, v.minValue(1), v.maxValue(9))),
  ritual: v.optional(v.boolean()),
  /** What is switched on for this use, such as "offHand". Each is the fact "option:ID". */
  options: v.optional(v.pipe(v.array(idSchema), v.maxLength(50))),
});

/** What someone wants to do. It never carries a result. */
export const intentSchema = v.variant("kind", [
  v.strictObject({
    kind: v.literal("use"),
    /** Left out, it is the world's doing: a trap, a fall, the GM. */
    by: v.optional(creatureId),
    on: creatureIds,
    /** One of the user's features and actions... */
    feature: v.optional(idSchema),
    action: v.optional(idSchema),
    /** ...or an action written out. */
    improvised: v.optional(v.unknown()),
    choices: v.optional(choicesSchema),
    /** Where its area is put, in feet and degrees. The rules then pick the targets, unless `on` has them `picked`. */
    aim: v.optional(
      v.strictObject({ origin: v.optional(point), direction: v.optional(coordinate), picked: v.optional(v.boolean()) }),
    ),
    /** A gaze or an aura at work by itself: it takes no action, costs nothing and cannot be refused. */
    passive: v.optional(
      v.strictObject({
        zone: v.optional(v.string()),
        immunity: v.optional(v.strictObject({ key: v.string(), duration: durationSchema })),
      }),
    ),
    /** As in a scenario: it spends no slot, its targets are in range, and each has its own damage roll. */
    unrestricted: v.optional(v.boolean()),
  }),
  v.strictObject({
    kind: v.literal("check"),
    by: creatureId,
    /** "save.will", "skill.spot", "check.str" or "initiative". */
    figure: figureSchema,
    dc: v.optional(integerSchema),
    mode: v.optional(v.picklist(ROLL_MODES)),
    /** A situational modifier. The card shows it. */
    bonus: v.optional(integerSchema),
    /** What the check relies on, where that is not the usual. */
    sense: v.optional(v.picklist(["sight", "hearing", "other"])),
    /** The creature that it is aimed at. */
    about: v.optional(creatureId),
  }),
  /** The same check for several creatures, on one card. Only the GM sees a secret one. */
  v.strictObject({
    kind: v.literal("partyCheck"),
    on: creatureIds,
    figure: figureSchema,
    dc: v.optional(integerSchema),
    secret: v.optional(v.boolean()),
  }),
  /** Shares out the experience that these foes are worth. Each character gets `bonus` besides. */
  v.strictObject({ kind: v.literal("award"), on: creatureIds, foes: creatureIds, bonus: v.optional(countSchema) }),
  /** Shares coins among `on`, and hands over items. With no giver, the coins come from nowhere. */
  v.strictObject({
    kind: v.literal("give"),
    by: v.optional(creatureId),
    on: creatureIds,
    coins: v.optional(v.record(v.picklist(Object.keys(COINS)), countSchema)),
    goods: v.optional(v.pipe(v.array(goodsSchema), v.maxLength(MAX_GOODS))),
  }),
  /** Ends a condition by id, or a running effect by key or id. */
  v.strictObject({ kind: v.literal("end"), on: creatureIds, name: v.pipe(v.string(), v.maxLength(200)) }),
  /** Sets hit points or a pool by hand. */
  v.strictObject({
    kind: v.literal("adjust"),
    by: creatureId,
    pool: v.pipe(v.string(), v.maxLength(200)),
    value: integerSchema,
    relative: v.optional(v.boolean()),
  }),
  /** Ends the running turn and starts this one, after `elapsed` seconds. */
  v.strictObject({ kind: v.literal("turn"), by: creatureId, elapsed: v.optional(countSchema) }),
  v.strictObject({ kind: v.literal("wait"), seconds: v.pipe(countSchema, v.maxValue(MAX_WAIT)) }),
  v.strictObject({
    kind: v.literal("rest"),
    on: creatureIds,
    rest: idSchema,
    hours: v.optional(countSchema),
    /** Shared rests that follow one another with no time between are taken in the same hours. */
    shared: v.optional(v.boolean()),
  }),
  v.strictObject({ kind: v.literal("move"), by: creatureId, to: point, mode: moveMode }),
  /** Its token has already gone through these waypoints, or back through them if the move was undone. */
  v.strictObject({
    kind: v.literal("moved"),
    by: creatureId,
    path: v.pipe(v.array(point), v.maxLength(MAX_WAYPOINTS)),
    undone: v.optional(v.boolean()),
    mode: moveMode,
  }),
  /** The attacks of opportunity that a move has provoked, each with the square where it did. */
  v.strictObject({
    kind: v.literal("opportunity"),
    by: creatureId,
    openings: v.pipe(v.array(v.strictObject({ foe: creatureId, at: point })), v.maxLength(MAX_TARGETS)),
  }),
  /** Creatures open a fight, join one that is running, or leave it. */
  v.strictObject({ kind: v.literal("fight"), on: creatureIds, event: v.picklist(["start", "join", "leave"]) }),
  v.strictObject({ kind: v.literal("zone"), centre: point, radius: feetSchema, conditions: v.array(idSchema) }),
  /** Draws the consequences of edits made outside the rules. */
  v.strictObject({ kind: v.literal("settle"), on: creatureIds }),
]);

export type Intent = v.InferOutput<typeof intentSchema>;
export type IntentOf<K extends Intent["kind"]> = Extract<Intent, { kind: K }>;
export type Choices = v.InferOutput<typeof choicesSchema>;
