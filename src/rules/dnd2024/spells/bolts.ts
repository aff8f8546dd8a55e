import { describeAll } from "../../common/classes/fixed.ts";
import { keptInRun } from "../../engine/run-memory.ts";
import { pick } from "../../common/procedure.ts";
import { enemiesOf } from "../../common/sides.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import type { ShownRoll } from "../../engine/resolution.ts";
import { effectListSchema, feetSchema, formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import type { Blow } from "../harm/defences.ts";
import { MARKER } from "./marker.ts";

/** What lands when the attack misses. */
export const onMiss = defineEffect({
  ...MARKER,
  kind: "onMiss",
  fields: { effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    msg("Sorcery.onMiss", { what: describeAll(catalogue, [], effects, scope) }),
});

export function withMisses(attack: (strike: Strike) => boolean): (strike: Strike) => boolean {
  return (strike) => {
    if (attack(strike)) return true;
    for (const { effects } of strike.use.action.effects.filter(onMiss.is)) landEffects(strike, effects);
    return false;
  };
}

/** Hit or miss, its effects land on the target and on all who are this near it. */
export const splash = defineEffect({
  ...MARKER,
  kind: "splash",
  fields: { feet: feetSchema, effects: effectListSchema },
  describe: ({ feet, effects }, scope, catalogue) =>
    msg("Sorcery.splash", { distance: { feet }, what: describeAll(catalogue, [], effects, scope) }),
  place(use, all) {
    const {
      run,
      targetIds: [centreId],
    } = use;
    if (centreId === undefined) return;
    const placed = run.place(centreId) ? [...run.snapshot.scene.places.keys()] : [];
    // With no attack, they all share one roll.
    const burst = { ...use, action: { ...use.action, attack: undefined } };
    for (const { feet, effects } of all) {
      const near = placed.filter((id) => run.snapshot.creatures.has(id) && run.distance(centreId, id) <= feet);
      for (const targetId of new Set([centreId, ...near]))
        landEffects({ run, use: burst, targetId, facts: new Set() }, effects);
    }
  },
});

const rolledIn = keptInRun(() => new Map<Strike, ShownRoll["dice"]>());

/** Each damage die that shows its highest face brings another, up to `most`. */
export const explodes = defineEffect({
  ...MARKER,
  kind: "explodes",
  fields: { most: formulaSchema },
  describe: ({ most }, scope) => msg("Sorcery.explodes", { most: formulaPhrase(most, scope) }),
});

/** It must be the first step of a blow, whose roll is then the card's last line. */
export function readDice({ strike, parts }: Blow): void {
  const { run, use, targetId } = strike;
  const dice = run.reasons.at(-1)?.roll?.dice ?? [];
  rolledIn(run).set(strike, dice);
  const effect = use.action.effects.find(explodes.is);
  if (!effect) return;
  const [[type], [first]] = [parts.keys(), dice];
  if (!first || type === undefined) return;
  const { sides } = first;
  const extra: ShownRoll["dice"] = [];
  const owed = (): number => [...dice, ...extra].filter(({ face }) => face === sides).length;
  const most = evaluate(effect.most, strikeScope(strike));
  while (extra.length < Math.min(most, owed())) extra.push({ sides, face: run.rollOne(targetId, "damage", sides) });
  if (extra.length === 0) return;
  const total = extra.reduce((sum, { face }) => sum + face, 0);
  parts.set(type, (parts.get(type) ?? 0) + total);
  run.note(targetId, msg("Sorcery.exploded"), { roll: { by: use.userId, dice: extra, terms: [], total } });
}

/** When two of its damage dice match, the attack may go on to another enemy this near, up to `times`. */
export const leaps = defineEffect({
  ...MARKER,
  kind: "leaps",
  fields: { times: formulaSchema, feet: feetSchema },
  describe: ({ times, feet }, scope) =>
    msg("Sorcery.leaps", { times: formulaPhrase(times, scope), distance: { feet } }),
});

/** The next target joins the list that the action is going through. */
export function leapOn(strike: Strike): void {
  const { run, use, targetId } = strike;
  const effect = use.action.effects.find(leaps.is);
  const faces = (rolledIn(strike.run).get(strike) ?? []).map(({ face }) => face);
  if (!effect || new Set(faces).size === faces.length) return;
  if (use.targetIds.length > evaluate(effect.times, strikeScope(strike))) return;
  const options = enemiesOf(run, use.userId)
    .filter((id) => !use.targetIds.includes(id) && run.distance(id, targetId) <= effect.feet)
    .filter((id) => !run.figures(id).conditions.has("dead"))
    .map((id) => ({ id, label: { creature: id } }));
  const chosen = pick(run, use.userId, msg("Sorcery.Ask.leap", { name: use.name }), [
    ...options,
    { id: "no", label: msg("Fifth.no") },
  ]);
  if (chosen && chosen.id !== "no") use.targetIds.push(chosen.id);
}
