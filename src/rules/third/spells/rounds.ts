import * as v from "valibot";
import type { Running } from "../../engine/creature.ts";
import { describeDuration, momentAfter } from "../../engine/duration.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { EMPTY_SCOPE, widen } from "../../engine/formula.ts";
import { toId } from "../../engine/ids.ts";
import { english, msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import { countSchema, durationSchema, effectListSchema, textSchema } from "../../engine/schema.ts";
import { makeSave } from "../tests.ts";
import { describeEffects, endCasting, runningOf, strikeFrom } from "./held-effects.ts";

/** Its effects land on its holder as each of its turns starts. They read @round, which is 1 the first time. */
export const everyRound = defineTrait({
  kind: "everyRound",
  rule: "35-SPELL-7",
  fields: { effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    msg("Spells.everyRound", { effects: describeEffects(effects, scope, catalogue) }),
});

/** Its holder makes the effect's save again as each of its turns ends, or only `times` times. */
export const repeatedSave = defineTrait({
  kind: "repeatedSave",
  rule: "35-SPELL-8",
  fields: { times: v.optional(countSchema) },
  describe: ({ times }) => (times === undefined ? msg("Spells.repeatedSave") : msg("Spells.laterSaves", { times })),
});

/** What a zone did to its holder ends when it is no longer inside, or `lingers` after that. */
export const whileInside = defineTrait({
  kind: "whileInside",
  rule: "35-SPELL-9",
  fields: { lingers: v.optional(durationSchema) },
  describe: ({ lingers }, scope) =>
    lingers === undefined
      ? msg("Spells.whileInside")
      : msg("Spells.lingers", { time: describeDuration(lingers, scope) }),
});

/** Counts one more of something on a running effect, and gives the count. */
export function countOn(run: Run, creatureId: string, running: Running, counter: string): number {
  const count = Number(running.memo?.[counter] ?? 0) + 1;
  run.edit(creatureId, running, { memo: { ...running.memo, [counter]: count } });
  return count;
}

/** 35-SPELL-7. */
function landRoundly(run: Run, creatureId: string): void {
  for (const held of traitsOf(run.figures(creatureId), everyRound)) {
    const running = runningOf(run, creatureId, held);
    const strike = strikeFrom(run, creatureId, held, creatureId);
    strike.use.variables.round = running ? countOn(run, creatureId, running, "round") : 1;
    landEffects(strike, held.trait.effects);
  }
}

/** 35-SPELL-8. */
export function saveAgainAtTurnEnd(run: Run, creatureId: string): void {
  for (const held of traitsOf(run.figures(creatureId), repeatedSave)) {
    const running = runningOf(run, creatureId, held);
    if (!running?.save || Number(running.memo?.saves ?? 0) >= (held.trait.times ?? Infinity)) continue;
    const facts = [`kind:${running.nature}`, ...running.descriptors.map((id) => `descriptor:${id}`)];
    const scope = widen(run.figures(creatureId).scope, facts);
    if (
      makeSave(run, creatureId, { ...running.save, from: running.by, topic: running.name, scope, rule: "35-SPELL-8" })
    )
      endCasting(run, creatureId, running);
    else if (held.trait.times !== undefined) countOn(run, creatureId, running, "saves");
  }
}

/** What a zone does takes its key from the zone's name. */
function isZoneOf({ key, by }: Running, other: Running): boolean {
  return (
    other.zone !== undefined && other.by === by && v.is(textSchema, other.name) && toId(english(other.name)) === key
  );
}

/** 35-SPELL-9. Off the board nobody knows who is inside, and the effect runs its course. */
function leaveZones(run: Run, creatureId: string): void {
  if (!run.place(creatureId)) return;
  for (const held of traitsOf(run.figures(creatureId), whileInside)) {
    const running = runningOf(run, creatureId, held);
    if (!running || run.creature(creatureId).running.some((other) => isZoneOf(running, other))) continue;
    const { lingers } = held.trait;
    if (lingers === undefined) endCasting(run, creatureId, running);
    else {
      const ends = momentAfter(lingers, EMPTY_SCOPE, run.now, run.turnOf);
      run.edit(creatureId, running, { ends, traits: running.traits.filter((trait) => trait !== held.trait) });
    }
  }
}

/** Out of a fight no turn ends, so the repeated saves come with the round. */
export const roundlyTraits = {
  applies: ({ traits, conditions }: Figures): boolean =>
    [everyRound, repeatedSave, whileInside].some(({ kind }) => traits.has(kind)) && !conditions.has("dead"),
  beat(run: Run, creatureId: string): void {
    leaveZones(run, creatureId);
    landRoundly(run, creatureId);
    if (run.turnOf !== creatureId) saveAgainAtTurnEnd(run, creatureId);
  },
};
