import * as v from "valibot";
import { startLasting } from "../../common/buffs.ts";
import { describeAll, fixed } from "../../common/classes/fixed.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { type Process, type Running, SIZES } from "../../engine/creature.ts";
import { ROUND } from "../../engine/duration.ts";
import { msg } from "../../engine/message.ts";
import { modifiersTo, sum } from "../../engine/modifiers.ts";
import { defineEffect, type Effect, type PieceOf } from "../../engine/pieces.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { choiceSchema, countSchema, effectListSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { editionOf } from "../edition.ts";
import { isAlive } from "../injury/hit-points.ts";
import { stateOf } from "../magic/states.ts";
import { sizeOf } from "../manoeuvres/contest.ts";
import { dealHoldDamage, winsCheck } from "../manoeuvres/grab.ts";
import { endHold } from "../manoeuvres/holds.ts";
import { landBy } from "./landing.ts";

export const SWALLOWED = "swallowed";
export const SWALLOW_RULE = "35-CBT-SWALLOW";

export interface Gullet {
  effects: Effect[];
  ac: number;
  /** The damage still needed to cut a way out. */
  left: number;
  anyWeapon?: boolean | undefined;
}

function nextRound(run: Run, swallowerId: string, state: Gullet): Process {
  return { kind: SWALLOWED, due: { at: run.now + ROUND, turnOf: swallowerId }, state };
}

/** Each victim takes the share that its size has of the room. One smaller than any listed counts as the smallest. */
function hasRoom({ run, use, targetId }: Strike, room: PieceOf<typeof swallow>["room"]): boolean {
  if (!room?.length) return true;
  const rows = room.toSorted((a, b) => b.count - a.count);
  const shareOf = (id: string): number =>
    1 / (rows.find(({ size }) => SIZE_TABLE[size].step >= sizeOf(run, id))?.count ?? 1);
  const inside = [...run.snapshot.creatures.keys()].filter((id) => stateOf(run, id, SWALLOWED)?.by === use.userId);
  return [...inside, targetId].reduce((total, id) => total + shareOf(id), 0) <= 1;
}

/** A grapple check against a smaller creature that it holds. `effects` then land each round. */
export const swallow = defineEffect({
  kind: "swallow",
  order: 70,
  qualities: ["harmful", "grapple"],
  fields: {
    effects: v.optional(effectListSchema, []),
    /** What lands as the victim goes down, too. */
    onEntry: v.optional(effectListSchema),
    /** Of its gullet. Left out, they follow from its natural armour and its hit points. */
    ac: v.optional(countSchema),
    hitPoints: v.optional(countSchema),
    /** Left out, one size smaller than its user. */
    largest: v.optional(choiceSchema("Size", SIZES)),
    /** How many of each size fill it. */
    room: v.optional(v.array(v.strictObject({ size: choiceSchema("Size", SIZES), count: countSchema }))),
    /** A way out can be cut with more than a light edge or point. */
    anyWeapon: v.optional(v.boolean()),
  },
  describe: ({ effects }, scope, catalogue) =>
    msg("Monster.swallow.describe", { what: describeAll(catalogue, [], effects, scope) }),
  land(strike, [effect]): void {
    const { run, use, targetId } = strike;
    const { userId } = use;
    const { condition, traits, gullet } = editionOf(run.rules).grapple;
    const memo = gullet.open(use, targetId);
    if (!effect) return;
    const largest = effect.largest ? SIZE_TABLE[effect.largest].step : sizeOf(run, userId) - 1;
    const victim = { name: { creature: targetId } };
    if (sizeOf(run, targetId) > largest) run.refuse(msg("Monster.swallow.tooBig", victim), SWALLOW_RULE);
    if (!hasRoom(strike, effect.room)) run.refuse(msg("Monster.swallow.noRoom", victim), SWALLOW_RULE);
    if (!winsCheck(strike, SWALLOW_RULE)) return;
    dealHoldDamage(strike);
    endHold(run, userId, targetId);
    const user = run.figures(userId);
    const hide = sum(modifiersTo(user, "ac").filter(({ type }) => type === "natural")).total;
    const { ac = 10 + Math.floor(hide / 2), hitPoints: left = Math.ceil(user.hp.max / 10), anyWeapon } = effect;
    const effects = fixed(run.rules.catalogue, "effects", effect.effects, strikeScope(strike));
    const name = msg("Monster.swallow.by", { name: { creature: userId } });
    const process = nextRound(run, userId, { effects, ac, left, ...(anyWeapon && { anyWeapon }) });
    const running = { key: SWALLOWED, name, by: userId, conditions: [condition], traits, memo, process };
    startLasting(strike, running, name, SWALLOW_RULE);
    if (effect.onEntry) landBy(run, userId, targetId, name, effect.onEntry);
  },
});

export function digest(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) {
    const { by = NOBODY, name, process } = running;
    if (!run.snapshot.creatures.has(by) || !isAlive(run.figures(by)) || !isAlive(run.figures(creatureId))) {
      run.end(creatureId, running, msg("Reason.ended", { name }), SWALLOW_RULE);
      continue;
    }
    const state = process?.state as Gullet;
    run.edit(creatureId, running, { process: nextRound(run, by, state) });
    run.note(creatureId, msg("Reason.plain", { name }), { rule: SWALLOW_RULE });
    landBy(run, by, creatureId, name, state.effects);
  }
}
