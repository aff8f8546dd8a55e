import * as v from "valibot";
import { pick } from "../../common/procedure.ts";
import { saveTypeSchema } from "../../engine/action.ts";
import { type Figures, type Held, traitsOf } from "../../engine/figures.ts";
import { EMPTY_SCOPE, evaluate, widen } from "../../engine/formula.ts";
import { list, msg, type Phrase, term } from "../../engine/message.ts";
import { defineTrait, type Effect, type PieceOf } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { choiceSchema, countSchema, effectListSchema, formulaSchema } from "../../engine/schema.ts";
import { planUse, type Strike } from "../../engine/use.ts";
import { isMagic } from "../combat/attack-bonus.ts";
import { distinct } from "../creature/stacking.ts";
import { heal } from "../harm/damage.ts";
import { carryUpkeep, endAndRelease } from "../magic/concentration.ts";
import type { Edge } from "../rolls/edges.ts";
import { makeSave } from "../rolls/saves.ts";

type Moment = "turnStart" | "turnEnd" | "damage" | "day";

/** Effects that land on its bearer every turn. */
export const recurring = defineTrait({
  kind: "recurring",
  fields: { on: v.optional(choiceSchema("Moment", ["turnStart", "turnEnd"]), "turnStart"), effects: effectListSchema },
  describe: ({ on, effects }, scope, catalogue) =>
    msg("Fifth.Describe.named", {
      name: term("Moment", on),
      what: list(effects.map((effect) => catalogue.effects.describe(effect, scope))),
    }),
});

/** Among a running effect's traits: a save that ends it. Left out, its type and DC are those that the effect allowed. */
export const repeatSave = defineTrait({
  kind: "repeatSave",
  fields: {
    on: v.optional(choiceSchema("Moment", ["turnEnd", "turnStart", "damage", "day"]), "turnEnd"),
    save: v.optional(saveTypeSchema),
    dc: v.optional(formulaSchema),
    advantage: v.optional(v.boolean(), false),
    /** What a failure brings. */
    effects: v.optional(effectListSchema, []),
    /** A failure ends the effect too, and leaves `effects` in its place. */
    once: v.optional(v.boolean(), false),
    successes: v.optional(v.pipe(countSchema, v.minValue(1)), 1),
    /** Only this many failures bring `effects`, and no more saves follow. */
    failures: v.optional(v.pipe(countSchema, v.minValue(1))),
  },
  describe({ on, effects, successes, failures }, scope, catalogue) {
    const failure = list(effects.map((effect) => catalogue.effects.describe(effect, scope)));
    return list([
      msg("Fifth.Describe.repeatSave", { when: term("Moment", on), count: successes }),
      ...(failures === undefined ? [] : [msg("Sorcery.failures", { failures })]),
      ...(effects.length > 0 ? [msg("Fifth.Describe.onFailure", { what: failure })] : []),
    ]);
  },
});

/** Lands effects in the name of a feature or of a running effect, and of whoever caused that. */
export function landFrom(
  run: Run,
  creatureId: string,
  { source, nature }: Held,
  effects: readonly Effect[],
  targetId = creatureId,
): void {
  const running = run.creature(creatureId).running.find(({ id }) => id === source.id);
  const by = source.feature ? creatureId : source.by;
  const userId = by !== undefined && run.snapshot.creatures.has(by) ? by : NOBODY;
  const improvised = { nature, descriptors: running?.descriptors ?? [] };
  const planned = planUse(run, {
    kind: "use",
    by: userId,
    on: [targetId],
    improvised,
    unrestricted: true,
    passive: {},
  });
  const use = { ...planned, name: source.name, feature: source.feature };
  const strike: Strike = {
    run,
    use,
    targetId,
    facts: new Set(),
    ...(running?.save && { save: running.save }),
  };
  if (running?.upkeep) carryUpkeep(use, running.upkeep);
  run.note(targetId, msg("Reason.plain", { name: source.name }), { tone: "aside" });
  landEffects(strike, effects);
}

function saveAgain(run: Run, creatureId: string, held: Held<PieceOf<typeof repeatSave>>): void {
  const { trait, source } = held;
  const running = run.creature(creatureId).running.find(({ id }) => id === source.id);
  const type = trait.save ?? running?.save?.type;
  const dc = trait.dc === undefined ? running?.save?.dc : evaluate(trait.dc, EMPTY_SCOPE);
  if (!running || type === undefined || dc === undefined) return;
  if (running.memo?.waits === true && trait.once && trait.on === "turnEnd")
    return run.edit(creatureId, running, { memo: { ...running.memo, waits: false } });
  const facts = [
    `kind:${running.nature}`,
    ...running.conditions.map((id) => `inflicts:${id}`),
    ...running.descriptors.map((id) => `descriptor:${id}`),
  ];
  const scope = widen(run.figures(creatureId).scope, isMagic(running.nature) ? [...facts, "magical"] : facts);
  const edges: Edge[] = trait.advantage ? [{ mode: "advantage", label: term("Moment", trait.on) }] : [];
  const request = { figure: `save.${type}`, dc, from: running.by, topic: running.name, scope, edges };
  const { saved } = makeSave(run, creatureId, request);
  if (!run.outcomes.has(creatureId)) run.record(creatureId, { saved });
  const successes = Number(running.memo?.successes ?? 0) + (saved ? 1 : 0);
  if (!saved && trait.failures !== undefined) {
    const failures = Number(running.memo?.failures ?? 0) + 1;
    const traits = running.traits.filter((each) => each !== trait || failures < (trait.failures ?? 0));
    run.edit(creatureId, running, { memo: { ...running.memo, failures }, traits });
    if (failures < trait.failures) return;
  }
  if (!saved && trait.effects.length > 0) landFrom(run, creatureId, held, trait.effects);
  if (saved && successes < trait.successes) run.edit(creatureId, running, { memo: { ...running.memo, successes } });
  else if (saved || trait.once) endAndRelease(run, creatureId, running);
}

interface Due {
  id: string;
  label: Phrase;
  happen: (run: Run) => void;
}

function dueAt(figures: Figures, moment: Moment): Due[] {
  const { id: creatureId } = figures.creature;
  if (figures.conditions.has("dead")) return [];
  const blows = distinct(traitsOf(figures, recurring).filter(({ trait }) => trait.on === moment));
  const saves = traitsOf(figures, repeatSave).filter(({ trait }) => trait.on === moment);
  return [
    ...blows.map((held) => ({
      label: held.source.name,
      happen: (run: Run) => landFrom(run, creatureId, held, held.trait.effects),
    })),
    ...saves.map((held) => ({
      label: msg("Fifth.saveToEnd", { name: held.source.name }),
      happen: (run: Run) => saveAgain(run, creatureId, held),
    })),
  ].map((due, index) => ({ ...due, id: String(index + 1) }));
}

/** Healing has nothing to do for the unhurt, who then cost a long wait nothing. */
export function isAnythingDue(figures: Figures, moment: Moment): boolean {
  if (!figures.traits.has(recurring.kind) && !figures.traits.has(repeatSave.kind)) return false;
  const onlyHeals = traitsOf(figures, recurring).every(({ trait }) => trait.effects.every(heal.is));
  if (onlyHeals && figures.hp.value === figures.hp.max && !figures.traits.has(repeatSave.kind)) return false;
  return dueAt(figures, moment).length > 0;
}

/** 24-ACT-10: the creature whose turn it is puts them in order, if the table wants to be asked. */
export function takeWhatIsDue(run: Run, creatureId: string, moment: Moment): void {
  const asks = run.snapshot.settings.orderEffects === true && run.turnOf !== null;
  for (let left = dueAt(run.figures(creatureId), moment); left.length > 0;) {
    const next = asks ? pick(run, run.turnOf ?? creatureId, msg("Fifth.Ask.order"), left) : left[0];
    left = left.filter((due) => due !== next);
    if (!run.figures(creatureId).conditions.has("dead")) next?.happen(run);
  }
}
