import { immuneTo } from "../common/immunity.ts";
import { ABILITIES, counted, type Process, type Running } from "../engine/creature.ts";
import { momentAfter } from "../engine/duration.ts";
import { EMPTY_SCOPE } from "../engine/formula.ts";
import { msg } from "../engine/message.ts";
import type { Effect } from "../engine/pieces.ts";
import { afflict } from "../engine/pipeline.ts";
import { type NewRunning, Run } from "../engine/run.ts";
import { heldOffIn } from "../third/creature/held-off.ts";
import { FESTERING, isAlive } from "../third/injury/hit-points.ts";
import { makeSave, saveScope } from "../third/tests.ts";

export const AFFLICTION = "affliction";
/** The counters of harm that rest would heal. */
const HARMS = ["damage", "nonlethal", ...ABILITIES.map((ability) => `abilityDamage:${ability}`)];

export interface Course {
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

export function courseOf({ process }: Running): Course | undefined {
  return process?.kind === AFFLICTION ? (process.state as Course) : undefined;
}

export function resists(run: Run, creatureId: string, { name, by }: NewRunning, course: Course, rule: string): boolean {
  const scope = saveScope(run, creatureId, course.type);
  return makeSave(run, creatureId, { type: course.save, dc: course.dc, from: by, topic: name, scope, rule });
}

export function threatsOf({ type, save }: Pick<Course, "type" | "save">): string[] {
  return save === "fort" ? [type, "fortitude"] : [type];
}

/** Lands its effect, and gives the memo with what that took (PF-AFF-5). */
export function takeToll(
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

/** PF-AFF-2 to PF-AFF-4. */
function runPeriod(run: Run, creatureId: string, running: Running, course: Course): void {
  const { name, process } = running;
  const { every, cure } = course;
  const figures = run.figures(creatureId);
  const after = (state: Course): Process => {
    const due = momentAfter(every ?? "1 round", EMPTY_SCOPE, run.now, process?.due.turnOf ?? null);
    return { kind: AFFLICTION, due: { ...due, at: Math.max(due.at, run.now + 1) }, state };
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
