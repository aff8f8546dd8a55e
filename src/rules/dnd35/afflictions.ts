import * as v from "valibot";
import { fixed } from "../common/classes/fixed.ts";
import type { Running } from "../engine/creature.ts";
import { DAY, describeDuration, momentAfter } from "../engine/duration.ts";
import { evaluate, type Formula, formulaPhrase, type Scope } from "../engine/formula.ts";
import { list, msg, type Phrase, type Text } from "../engine/message.ts";
import { type Catalogue, defineEffect, type Effect } from "../engine/pieces.ts";
import { afflict } from "../engine/pipeline.ts";
import type { Run } from "../engine/run.ts";
import { countSchema, durationSchema, effectListSchema, formulaSchema, textSchema } from "../engine/schema.ts";
import { type Strike, strikeScope } from "../engine/use.ts";
import { runningFrom } from "../common/buffs.ts";
import { immuneTo, noteImmunity, shrugsOff } from "../common/immunity.ts";
import { makeSave, saveScope } from "../third/tests.ts";
import { isAlive } from "../third/injury/hit-points.ts";

type Kind = "poison" | "disease";

interface Course {
  dc: number;
  effects: Effect[];
  /** A disease's saves made in a row; null while it incubates. */
  successes?: number | null;
  savesToCure?: number | undefined;
  later?: Effect[] | undefined;
}

const SAVES_TO_CURE = 2;

function describeAll(effects: readonly Effect[], scope: Scope | undefined, catalogue: Catalogue): Phrase {
  return effects.length > 0
    ? list(effects.map((each) => catalogue.effects.describe(each, scope)))
    : msg("Describe.nothing");
}

function resists(
  run: Run,
  creatureId: string,
  kind: Kind,
  { name, by }: Pick<Running, "name" | "by">,
  dc: number,
): boolean {
  const [scope, rule] = [saveScope(run, creatureId, kind), kind === "poison" ? "35-POI-1" : "35-DIS-1"];
  return makeSave(run, creatureId, { type: "fort", dc, from: by, topic: name, scope, rule });
}

/** The affliction as it would run and its DC, unless the target cannot catch it. */
function expose(
  strike: Strike,
  kind: Kind,
  name: Text,
  dc: Formula,
): { running: ReturnType<typeof runningFrom>; dc: number } | undefined {
  if (!isAlive(strike.run.figures(strike.targetId))) return undefined;
  if (shrugsOff(strike, [kind], kind === "poison" ? "35-POI-3" : "35-TYPE-1")) return undefined;
  const running = { ...runningFrom(strike, undefined, name), nature: "ex" as const, descriptors: [kind] };
  return { running, dc: evaluate(dc, strikeScope(strike)) };
}

/** 35-POI-1. */
export const poison = defineEffect({
  kind: "poison",
  order: 50,
  qualities: ["harmful", "needsWound", "ownSave"],
  fields: { name: textSchema, dc: formulaSchema, initial: effectListSchema, secondary: effectListSchema },
  describe: ({ name, dc, initial, secondary }, scope, catalogue) =>
    msg("Describe.poison", {
      name,
      dc: formulaPhrase(dc, scope),
      initial: describeAll(initial, scope, catalogue),
      secondary: describeAll(secondary, scope, catalogue),
    }),
  land(strike, poisons) {
    const { run, targetId } = strike;
    for (const { name, initial, secondary, ...effect } of poisons) {
      const exposure = expose(strike, "poison", name, effect.dc);
      if (!exposure) continue;
      const { running, dc } = exposure;
      if (!resists(run, targetId, "poison", running, dc)) afflict(run, targetId, name, initial, ["poison"]);
      const due = momentAfter("1 minute", strikeScope(strike), run.now, run.turnOf);
      run.start(targetId, { ...running, process: { kind: "poison", due, state: { dc, effects: secondary } } });
      run.note(targetId, msg("Reason.secondSaveComing", { name }), { rule: "35-POI-2", tone: "aside" });
    }
  },
});

/** 35-POI-2. */
export function runPoison(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) {
    const { dc, effects } = running.process?.state as Course;
    run.end(creatureId, running);
    const figures = run.figures(creatureId);
    if (!isAlive(figures)) continue;
    if (immuneTo(figures, ["poison"])) noteImmunity(run, creatureId, "poison", "35-POI-3");
    else if (!resists(run, creatureId, "poison", running, dc))
      afflict(run, creatureId, running.name, effects, ["poison"]);
  }
}

/** 35-DIS-1. */
export const disease = defineEffect({
  kind: "disease",
  order: 50,
  qualities: ["harmful", "needsWound", "ownSave"],
  fields: {
    name: textSchema,
    dc: formulaSchema,
    incubation: durationSchema,
    /** In a row, where it is not the usual two. With 0, no saves cure it. */
    savesToCure: v.optional(countSchema),
    /** The action's own save was the only one against catching it. */
    caught: v.optional(v.boolean()),
    effects: v.optional(effectListSchema, []),
    /** What each failed daily save does besides. */
    later: v.optional(effectListSchema),
  },
  describe: ({ name, dc, incubation, effects, later = [] }, scope, catalogue) =>
    msg("Describe.disease", {
      name,
      dc: formulaPhrase(dc, scope),
      incubation: describeDuration(incubation, scope),
      effects: describeAll([...effects, ...later], scope, catalogue),
    }),
  land(strike, diseases) {
    const { run, targetId } = strike;
    for (const { name, incubation, effects, ...effect } of diseases) {
      const exposure = expose(strike, "disease", name, effect.dc);
      if (!exposure) continue;
      const { running, dc } = exposure;
      const hasIt = run.creature(targetId).running.some(({ key }) => key === running.key);
      if (hasIt || (!effect.caught && resists(run, targetId, "disease", running, dc))) continue;
      const due = momentAfter(incubation, strikeScope(strike), run.now, null);
      const later = effect.later && fixed(run.rules.catalogue, "effects", effect.later, strikeScope(strike));
      const state: Course = { dc, effects, successes: null, savesToCure: effect.savesToCure, ...(later && { later }) };
      run.start(targetId, { ...running, discreet: true, process: { kind: "disease", due, state } });
      run.note(targetId, msg("Reason.incubates", { name }), { rule: "35-DIS-2", secret: { of: targetId } });
    }
  },
});

/** 35-DIS-2 to 35-DIS-4. */
export function runDisease(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) {
    const course = running.process?.state as Course;
    if (!isAlive(run.figures(creatureId))) {
      run.end(creatureId, running);
      continue;
    }
    const incubating = course.successes === null;
    if (incubating) run.note(creatureId, msg("Reason.breaksOut", { name: running.name }), { rule: "35-DIS-2" });
    const resisted = !incubating && resists(run, creatureId, "disease", running, course.dc);
    const successes = resisted ? (course.successes ?? 0) + 1 : 0;
    if (resisted && successes === (course.savesToCure ?? SAVES_TO_CURE)) {
      run.end(creatureId, running, msg("Reason.cured", { name: running.name }), "35-DIS-4");
      continue;
    }
    const process = { kind: "disease", due: { at: run.now + DAY }, state: { ...course, successes } };
    run.edit(creatureId, running, { discreet: false, process });
    const toll = [...course.effects, ...(incubating ? [] : (course.later ?? []))];
    if (!resisted) afflict(run, creatureId, running.name, toll, ["disease"]);
  }
}
