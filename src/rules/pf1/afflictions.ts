import * as v from "valibot";
import { runningFrom } from "../common/buffs.ts";
import { immuneTo, shrugsOff } from "../common/immunity.ts";
import { saveTypeSchema } from "../engine/action.ts";
import { ABILITIES, counted, type Process, type Running } from "../engine/creature.ts";
import { describeDuration, type Duration, momentAfter } from "../engine/duration.ts";
import { EMPTY_SCOPE, evaluate, formulaPhrase, type Scope } from "../engine/formula.ts";
import { list, msg, type Phrase } from "../engine/message.ts";
import { figureName } from "../engine/modifiers.ts";
import { Catalogue, defineEffect, type Effect, type PieceOf } from "../engine/pieces.ts";
import { afflict } from "../engine/pipeline.ts";
import { type NewRunning, Run } from "../engine/run.ts";
import {
  choiceSchema,
  countSchema,
  durationSchema,
  effectListSchema,
  formulaSchema,
  textSchema,
} from "../engine/schema.ts";
import { type Strike, strikeScope } from "../engine/use.ts";
import { heldOffIn } from "../third/creature/held-off.ts";
import { FESTERING, isAlive } from "../third/injury/hit-points.ts";
import { makeSave, saveScope } from "../third/tests.ts";

const KIND = "affliction";
const DC_PER_DOSE = 2;
/** The counters of harm that rest would heal. */
const HARMS = ["damage", "nonlethal", ...ABILITIES.map((ability) => `abilityDamage:${ability}`)];

type Affliction = PieceOf<typeof affliction>;

interface Course {
  type: string;
  save: string;
  dc: number;
  every?: string | undefined;
  /** The saves still to come, where they are numbered. */
  left?: number | undefined;
  cure: number;
  /** Saves made in a row. */
  successes: number;
  /** What the next failure does, and what later ones do. */
  effects: Effect[];
  later: Effect[];
  incubating: boolean;
}

function courseOf({ process }: Running): Course | undefined {
  return process?.kind === KIND ? (process.state as Course) : undefined;
}

function resists(run: Run, creatureId: string, { name, by }: NewRunning, course: Course, rule: string): boolean {
  const scope = saveScope(run, creatureId, course.type);
  return makeSave(run, creatureId, { type: course.save, dc: course.dc, from: by, topic: name, scope, rule });
}

function threatsOf({ type, save }: Pick<Course, "type" | "save">): string[] {
  return save === "fort" ? [type, "fortitude"] : [type];
}

/** Lands its effect, and gives the memo with what that took (PF-AFF-5). */
function takeToll(
  run: Run,
  creatureId: string,
  { name, memo = {} }: NewRunning,
  course: Course,
): Running["memo"] & object {
  const before = run.creature(creatureId);
  afflict(run, creatureId, name, course.effects, [course.type]);
  const taken = HARMS.flatMap((counter): [string, number][] => {
    const more = counted(run.creature(creatureId), counter) - counted(before, counter);
    return more > 0 ? [[FESTERING + counter, Number(memo[FESTERING + counter] ?? 0) + more]] : [];
  });
  return { ...memo, ...Object.fromEntries(taken) };
}

/** PF-AFF-1, PF-AFF-2. */
function contract(strike: Strike, running: NewRunning, exposure: Course, { onset, laterDc, caught }: Affliction): void {
  const { run, targetId } = strike;
  if (!caught && resists(run, targetId, running, exposure, "PF-AFF-1")) return;
  const course = { ...exposure, dc: laterDc ?? exposure.dc };
  const memo = onset === undefined ? takeToll(run, targetId, running, course) : {};
  const wait = onset ?? course.every;
  if (wait === undefined || (onset === undefined && course.left === 0) || !isAlive(run.figures(targetId))) return;
  const state = onset === undefined ? { ...course, effects: course.later } : course;
  const process = { kind: KIND, due: momentAfter(wait, strikeScope(strike), run.now, run.turnOf), state };
  run.start(targetId, { ...running, memo, process, discreet: onset !== undefined });
  const { name } = running;
  if (onset === undefined) run.note(targetId, msg("Reason.gains", { what: name }), { rule: "PF-AFF-3" });
  else run.note(targetId, msg("Reason.incubates", { name }), { rule: "PF-AFF-2", secret: { of: targetId } });
}

/** PF-AFF-6. */
function addDose({ run, targetId }: Strike, running: Running, { times = 0 }: Affliction): void {
  const course = courseOf(running);
  if (!course || !running.process) return;
  if (course.type !== "poison") {
    run.note(targetId, msg("Pf1.affliction.already", { name: running.name }), {
      rule: "PF-AFF-6",
      tone: "aside",
      secret: { of: targetId },
    });
    return;
  }
  const left = course.left === undefined ? undefined : course.left + Math.floor(times / 2);
  const worse = { ...course, dc: course.dc + DC_PER_DOSE, left, successes: 0 };
  if (resists(run, targetId, running, worse, "PF-AFF-6")) return;
  const memo = course.incubating ? {} : takeToll(run, targetId, running, worse);
  const present = run.creature(targetId).running.find(({ id }) => id === running.id);
  if (present) run.edit(targetId, present, { memo, process: { ...running.process, state: worse } });
  run.note(targetId, msg("Pf1.affliction.worsens", { name: running.name, dc: worse.dc }), {
    rule: "PF-AFF-6",
    secret: { of: targetId },
  });
}

function describeCourse(effect: Affliction, scope: Scope | undefined, catalogue: Catalogue): Phrase {
  const { onset, every, times, cure, effects, secondary } = effect;
  const all = (pieces: readonly Effect[]): Phrase =>
    list(pieces.map((each) => catalogue.effects.describe(each, scope)));
  const parts = [
    msg("Pf1.affliction.save", { save: figureName(`save.${effect.save}`), dc: formulaPhrase(effect.dc, scope) }),
    effect.laterDc !== undefined && msg("Pf1.affliction.laterDc", { dc: effect.laterDc }),
    onset !== undefined && msg("Pf1.affliction.onset", { time: describeDuration(onset, scope) }),
    every !== undefined && msg("Pf1.affliction.every", { time: describeDuration(every, scope) }),
    times !== undefined && msg("Pf1.affliction.times", { count: times }),
    effects.length > 0 && msg("Pf1.affliction.effect", { what: all(effects) }),
    secondary !== undefined && msg("Pf1.affliction.then", { what: all(secondary) }),
    cure > 0 && msg("Pf1.affliction.cure", { count: cure }),
  ];
  return list(parts.filter((part) => part !== false));
}

/** A poison, a disease or a curse. */
export const affliction = defineEffect({
  kind: KIND,
  order: 50,
  qualities: ["harmful", "needsWound", "ownSave"],
  fields: {
    name: textSchema,
    type: v.optional(choiceSchema("Pf1.Affliction", ["poison", "disease", "curse"]), "poison"),
    dc: formulaSchema,
    /** Of the saves after the first, where it differs. */
    laterDc: v.optional(countSchema),
    save: v.optional(saveTypeSchema, "fort"),
    onset: v.optional(durationSchema),
    /** The action's own save was the only one against catching it. */
    caught: v.optional(v.boolean()),
    /** Left out, it strikes once. */
    every: v.optional(durationSchema),
    /** How many saves follow the one at exposure. */
    times: v.optional(countSchema),
    /** Saves in a row. With 0, no saves cure it. */
    cure: v.optional(countSchema, 0),
    effects: v.optional(effectListSchema, []),
    /** What every failure but the first does, where that differs. */
    secondary: v.optional(effectListSchema),
  },
  describe: (effect, scope, catalogue): Phrase =>
    msg("Pf1.affliction.describe", { name: effect.name, course: describeCourse(effect, scope, catalogue) }),
  land(strike, afflictions): void {
    const { run, targetId } = strike;
    for (const effect of afflictions) {
      const { name, type, save, onset, every, times: left, cure, effects, secondary: later = effects } = effect;
      if (!isAlive(run.figures(targetId)) || shrugsOff(strike, threatsOf(effect), "PF-NRG-1")) continue;
      const running = { ...runningFrom(strike, undefined, name), nature: "ex" as const, descriptors: [type] };
      const earlier = run.creature(targetId).running.find((each) => each.key === running.key && courseOf(each));
      const dc = evaluate(effect.dc, strikeScope(strike));
      const course = {
        type,
        save,
        dc,
        every,
        left,
        cure,
        effects,
        later,
        successes: 0,
        incubating: onset !== undefined,
      };
      if (earlier) addDose(strike, earlier, effect);
      else contract(strike, running, course, effect);
    }
  },
});

/** PF-AFF-2 to PF-AFF-4. */
function runPeriod(run: Run, creatureId: string, running: Running, course: Course): void {
  const { name, process } = running;
  const { every, cure } = course;
  const figures = run.figures(creatureId);
  const after = (state: Course): Process => {
    const due = momentAfter(every ?? "1 round", EMPTY_SCOPE, run.now, process?.due.turnOf ?? null);
    return { kind: KIND, due: { ...due, at: Math.max(due.at, run.now + 1) }, state };
  };
  if (!isAlive(figures)) return run.end(creatureId, running);
  const isHeldOff = heldOffIn(figures.creature, figures.settings).has(running.id);
  if (isHeldOff) return run.edit(creatureId, running, { process: after(course) });
  if (course.incubating) run.note(creatureId, msg("Reason.breaksOut", { name }), { rule: "PF-AFF-2" });

  const isImmune = immuneTo(figures, threatsOf(course)) !== undefined;
  const resisted = isImmune || (every !== undefined && resists(run, creatureId, running, course, "PF-AFF-3"));
  const successes = resisted ? course.successes + 1 : 0;
  if (cure > 0 && successes >= cure)
    return run.end(creatureId, running, msg("Pf1.affliction.cured", { name }), "PF-AFF-4");
  const memo = resisted ? (running.memo ?? {}) : takeToll(run, creatureId, running, course);
  const present = run.creature(creatureId).running.find(({ id }) => id === running.id) ?? running;
  const left = course.left === undefined ? undefined : course.left - 1;
  if (every === undefined || (left !== undefined && left <= 0)) {
    return run.end(creatureId, present, msg("Pf1.affliction.spent", { name }), "PF-AFF-3");
  }
  const state = { ...course, left, successes, incubating: false, effects: resisted ? course.effects : course.later };
  run.edit(creatureId, present, { memo, discreet: false, process: after(state) });
}

export function runAfflictions(run: Run, creatureId: string, due: Running[]): void {
  for (const { id } of due) {
    const running = run.creature(creatureId).running.find((each) => each.id === id);
    const course = running && courseOf(running);
    if (course) runPeriod(run, creatureId, running, course);
  }
}

/** What magic has healed festers no longer. */
export function settleFestering(run: Run, creatureId: string): void {
  const creature = run.creature(creatureId);
  for (const running of creature.running.filter(courseOf)) {
    const healed = HARMS.filter(
      (counter) => Number(running.memo?.[FESTERING + counter] ?? 0) > counted(creature, counter),
    );
    const less = Object.fromEntries(healed.map((counter) => [FESTERING + counter, counted(creature, counter)]));
    if (healed.length > 0) run.edit(creatureId, running, { memo: { ...running.memo, ...less } });
  }
}

/** The DC that curative magic must meet, if it must meet one. */
export function dcToCure(running: Running): number | undefined {
  return courseOf(running)?.dc ?? (running.descriptors.includes("curse") ? running.save?.dc : undefined);
}
