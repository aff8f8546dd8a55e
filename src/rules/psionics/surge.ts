import * as v from "valibot";
import { damage } from "../third/injury/damage.ts";
import { ROUND } from "../engine/duration.ts";
import { type Held, scopeWithin, traitsOf } from "../engine/figures.ts";
import { evaluate, formulaPhrase } from "../engine/formula.ts";
import { msg, term } from "../engine/message.ts";
import { modifier } from "../engine/modifiers.ts";
import { defineTrait, type PieceOf } from "../engine/pieces.ts";
import { afflict } from "../engine/pipeline.ts";
import { holds } from "../engine/predicate.ts";
import type { Run } from "../engine/run.ts";
import { formulaSchema, predicateSchema } from "../engine/schema.ts";
import { type Use, useScope } from "../engine/use.ts";
import { castingLevel } from "../third/magic/spellcasting.ts";
import { rollChance } from "../third/tests.ts";
import { changePoints } from "./effects.ts";
import { manifestingOf } from "./manifesting.ts";
import { isFresh } from "../third/magic/states.ts";

const ENERVATION_CHANCE = 5;
const ENERVATED = "psychicEnervation";

/** Manifester levels, and the points to augment with them, at the risk of psychic enervation. */
export const wildSurge = defineTrait({
  kind: "wildSurge",
  fields: { levels: formulaSchema, euphoria: v.optional(formulaSchema, 0) },
  describe: ({ levels }, scope) => msg("Describe.wildSurge", { levels: formulaPhrase(levels, scope) }),
});

/** Manifester levels for hit points. */
export const overchannel = defineTrait({
  kind: "overchannel",
  fields: { painless: v.optional(predicateSchema) },
  describe: () => msg("Describe.overchannel"),
});

export interface Surge {
  id: "surge" | "overchannel";
  held: Held<PieceOf<typeof wildSurge | typeof overchannel>>;
  most: number;
}

/** The ways in which the user could raise this power's manifester level. */
export function surgesFor(use: Use): Surge[] {
  const through = manifestingOf(use)?.trait;
  if (!through) return [];
  const figures = use.run.figures(use.userId);
  const level = castingLevel(figures, through);
  const wild = traitsOf(figures, wildSurge).map((held): Surge => {
    const most = evaluate(held.trait.levels, scopeWithin(figures, held.source.feature));
    return { id: "surge", held, most };
  });
  const [held] = traitsOf(figures, overchannel);
  const most = level >= 15 ? 3 : level >= 8 ? 2 : 1;
  return [
    ...wild.sort((a, b) => b.most - a.most).slice(0, 1),
    ...(held ? [{ id: "overchannel" as const, held, most }] : []),
  ];
}

/** PSI-ML-3. */
export function planSurge(use: Use): void {
  const { choices, variables, labels } = use;
  if (!choices.surge && !choices.overchannel) return;
  for (const { id, held } of surgesFor(use)) {
    const levels = choices[id] ?? 0;
    if (levels === 0) continue;
    variables.casterLevel = (variables.casterLevel ?? 0) + levels;
    if (id === "surge") variables.freePoints = Math.min(levels, variables.extra ?? 0);
    labels.push(msg("Psionics.raised", { name: term("Field.Trait", held.trait.kind), levels }));
  }
}

export function allowSurge(use: Use): void {
  const { run, choices } = use;
  if (choices.surge && choices.overchannel) run.refuse(msg("Psionics.Refusal.bothSurges"), "PSI-ML-3");
  for (const id of ["surge", "overchannel"] as const) {
    if (!choices[id]) continue;
    const most = surgesFor(use).find((surge) => surge.id === id)?.most ?? 0;
    if (choices[id] > most) run.refuse(msg("Psionics.Refusal.surge", { most }), "PSI-ML-3");
  }
}

export function burnForOverchannel(use: Use): boolean {
  const { run, userId, choices } = use;
  if (!choices.overchannel || !isFresh(use)) return true;
  const all = traitsOf(run.figures(userId), overchannel);
  const isPainless = all.some(
    ({ trait, source }) =>
      trait.painless && holds(trait.painless, scopeWithin(run.figures(userId), source.feature, useScope(use))),
  );
  const name = term("Field.Trait", overchannel.kind);
  run.note(userId, msg(isPainless ? "Psionics.painless" : "Psionics.overchannels"), { rule: "PSI-ML-3" });
  if (!isPainless)
    afflict(run, userId, name, [damage.make({ amount: `${2 * choices.overchannel - 1}d8`, type: "untyped" })]);
  return true;
}

function enervate(run: Run, creatureId: string, points: number): void {
  const name = term("Running", ENERVATED);
  // Out of a fight, its next turn is over in a round.
  const ends = { at: run.now + (run.turnOf === null ? 1 : 2) * ROUND };
  run.start(creatureId, { key: ENERVATED, name, conditions: ["dazed"], ends });
  changePoints(run, creatureId, -points);
}

/** Psychic enervation, or else euphoria. */
export function payForSurge(use: Use): void {
  const { run, userId, choices } = use;
  const held = choices.surge && isFresh(use) ? surgesFor(use).find(({ id }) => id === "surge")?.held : undefined;
  if (!choices.surge || !held || !wildSurge.is(held.trait)) return;
  const figures = run.figures(userId);
  const scope = scopeWithin(figures, held.source.feature);
  const percent = ENERVATION_CHANCE * choices.surge;
  const { face, roll } = rollChance(run, userId, "enervation");
  const ruling = run.ruling(userId, "enervated", face <= percent);
  const tone = ruling.value ? "failure" : "success";
  run.note(userId, msg(ruling.value ? "Psionics.enervated" : "Psionics.notEnervated", { percent }), {
    ruling,
    roll,
    tone,
  });
  const through = manifestingOf(use)?.trait;
  if (ruling.value) {
    enervate(run, userId, scope.variable("classLevel") || (through ? castingLevel(figures, through) : 0));
    return;
  }
  const value = evaluate(held.trait.euphoria, scope);
  if (value <= 0) return;
  const traits = ["attack", "damage", "save"].map((to) => modifier.make({ to, value, type: "morale" }));
  const ends = { at: run.now + choices.surge * ROUND, ...(run.turnOf !== null && { turnOf: run.turnOf }) };
  const name = term("Running", "surgingEuphoria");
  run.start(userId, { key: "surgingEuphoria", name, traits, ends });
  run.note(userId, msg("Reason.gainsFor", { what: name, time: { seconds: choices.surge * ROUND } }));
}

/** The daze lasts to the end of the next turn. */
export function recoverFromEnervation(run: Run, creatureId: string): void {
  for (const running of run.creature(creatureId).running) {
    if (running.key !== ENERVATED || (running.ends?.at ?? 0) - run.now > ROUND) continue;
    run.end(creatureId, running, msg("Reason.expired", { name: running.name }));
  }
}
