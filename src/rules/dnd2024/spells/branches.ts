import * as v from "valibot";
import { runningFrom } from "../../common/buffs.ts";
import { describeAll } from "../../common/classes/fixed.ts";
import { pick } from "../../common/procedure.ts";
import { traitsOf } from "../../engine/figures.ts";
import { list, msg } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { describePredicate, holds } from "../../engine/predicate.ts";
import type { Run } from "../../engine/run.ts";
import { countSchema, effectListSchema, predicateSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { fixEffects } from "../lasting/effects.ts";
import { landFrom } from "../lasting/recurring.ts";
import { NESTING } from "./marker.ts";

/** Tests once, after the other effects, and lands one list or the other. With no test it only groups its effects. */
export const either = defineEffect({
  kind: "either",
  order: 70,
  qualities: NESTING,
  fields: { test: v.optional(predicateSchema), effects: effectListSchema, otherwise: v.optional(effectListSchema, []) },
  describe({ test, effects, otherwise }, scope, catalogue) {
    const rule = describeAll(catalogue, [], effects, scope);
    const first = test ? msg("Describe.when", { rule, when: describePredicate(test) }) : rule;
    if (otherwise.length === 0) return first;
    return msg("Sorcery.otherwise", { first, second: describeAll(catalogue, [], otherwise, scope) });
  },
  land(strike, all) {
    for (const { test, effects, otherwise } of all)
      landEffects(strike, holds(test, strikeScope(strike)) ? effects : otherwise);
  },
});

/** The user picks one of its effects. */
export const oneOf = defineEffect({
  kind: "oneOf",
  order: 12,
  qualities: NESTING,
  fields: { effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    list(
      effects.map((each) => catalogue.effects.describe(each, scope)),
      "or",
    ),
  land(strike, all) {
    const { run, use } = strike;
    for (const { effects } of all) {
      const options = effects.map((effect, index) => ({
        id: String(index + 1),
        effect,
        label: run.rules.catalogue.effects.describe(effect, strikeScope(strike)),
      }));
      const chosen = pick(run, use.userId, msg("Sorcery.Ask.which"), options);
      if (chosen) landEffects(strike, [chosen.effect]);
    }
  },
});

/** For each face of the die, the index of its outcome. */
function facesOf(count: number, weights: readonly number[] | undefined): number[] {
  return (weights ?? Array<number>(count).fill(1)).flatMap((weight, index) => Array<number>(weight).fill(index));
}

function rollOutcome({ run, use, targetId }: Strike, sides: number): number {
  const face = run.rollOne(targetId, "table", sides);
  run.note(targetId, msg("Reason.plain", { name: use.name }), {
    roll: { by: targetId, dice: [{ sides, face }], terms: [], total: face },
  });
  return face;
}

/** A die picks one of its effects for each target. */
export const atRandom = defineEffect({
  kind: "atRandom",
  order: 12,
  qualities: NESTING,
  fields: {
    effects: effectListSchema,
    /** How many faces each has. Those past the last effect bring nothing. */
    weights: v.optional(v.pipe(v.array(v.pipe(countSchema, v.minValue(1), v.maxValue(100))), v.minLength(1))),
    /** The die has one more face, which brings two of the others. */
    twice: v.optional(v.boolean(), false),
  },
  describe({ effects, weights, twice }, scope, catalogue) {
    const faces = facesOf(effects.length, weights);
    const rows = effects.map((effect, index) => {
      const span = new Set([faces.indexOf(index) + 1, faces.lastIndexOf(index) + 1]);
      return msg("Sorcery.row", { faces: [...span].join("–"), what: catalogue.effects.describe(effect, scope) });
    });
    const last = twice ? [msg("Sorcery.row", { faces: faces.length + 1, what: msg("Sorcery.twice") })] : [];
    return msg("Sorcery.atRandom", { sides: faces.length + last.length, rows: list([...rows, ...last]) });
  },
  land(strike, all) {
    for (const { effects, weights, twice } of all) {
      const faces = facesOf(effects.length, weights);
      if (faces.length === 0) continue;
      const first = rollOutcome(strike, faces.length + Number(twice));
      const shown = first > faces.length ? [1, 2].map(() => rollOutcome(strike, faces.length)) : [first];
      for (const face of shown)
        landEffects(
          strike,
          effects.filter((_, index) => index === faces[face - 1]),
        );
    }
  },
});

/** On a hidden effect that waits for the rest of its casting to end. */
export const aftermath = defineTrait({
  kind: "aftermath",
  internal: true,
  fields: { effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    msg("Sorcery.afterwards", { what: describeAll(catalogue, [], effects, scope) }),
});

/** Its effects land when what this action left on the target has ended, however it did. */
export const afterwards = defineEffect({
  kind: "afterwards",
  order: 45,
  qualities: [],
  fields: {
    effects: effectListSchema,
    /** Only if it has lasted its whole duration. */
    inFull: v.optional(v.boolean(), false),
  },
  describe: ({ effects, inFull }, scope, catalogue) =>
    msg(inFull ? "Sorcery.inFull" : "Sorcery.afterwards", { what: describeAll(catalogue, [], effects, scope) }),
  land(strike, all) {
    const { run, use, targetId } = strike;
    const awaited = run.creature(targetId).running.findLast(({ casting }) => casting === run.inputs.id);
    if (!awaited) return;
    const { by, descriptors = [] } = runningFrom(strike, undefined);
    const traits = all.map(({ effects }) => aftermath.make({ effects: fixEffects(strike, effects) }));
    const waiting = {
      key: "afterwards",
      name: use.name,
      traits,
      descriptors,
      discreet: true,
      memo: { awaits: awaited.id, ...(all.some(({ inFull }) => inFull) && { from: awaited.ends?.at ?? run.now }) },
    };
    run.start(targetId, { ...waiting, ...(by !== undefined && { by }) });
  },
});

export function settleAftermath(run: Run, creatureId: string): void {
  for (const held of traitsOf(run.figures(creatureId), aftermath)) {
    const all = run.creature(creatureId).running;
    const waiting = all.find(({ id }) => id === held.source.id);
    if (!waiting || all.some(({ id }) => id === waiting.memo?.awaits)) continue;
    run.end(creatureId, waiting);
    const isDue = run.now >= Number(waiting.memo?.from ?? run.now);
    if (isDue && !run.figures(creatureId).conditions.has("dead")) landFrom(run, creatureId, held, held.trait.effects);
  }
}
