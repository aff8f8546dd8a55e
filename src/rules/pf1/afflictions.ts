import * as v from "valibot";
import { runningFrom } from "../common/buffs.ts";
import { shrugsOff } from "../common/immunity.ts";
import { saveTypeSchema } from "../engine/action.ts";
import type { Running } from "../engine/creature.ts";
import { describeDuration, momentAfter } from "../engine/duration.ts";
import { evaluate, formulaPhrase, type Scope } from "../engine/formula.ts";
import { list, msg, type Phrase } from "../engine/message.ts";
import { figureName } from "../engine/modifiers.ts";
import { Catalogue, defineEffect, type Effect, type PieceOf } from "../engine/pieces.ts";
import type { NewRunning } from "../engine/run.ts";
import {
  choiceSchema,
  countSchema,
  durationSchema,
  effectListSchema,
  formulaSchema,
  textSchema,
} from "../engine/schema.ts";
import { type Strike, strikeScope } from "../engine/use.ts";
import { isAlive } from "../third/injury/hit-points.ts";
import { AFFLICTION, type Course, courseOf, resists, takeToll, threatsOf } from "./affliction-course.ts";

const DC_PER_DOSE = 2;
type Affliction = PieceOf<typeof affliction>;

/** PF-AFF-1, PF-AFF-2. */
function contract(strike: Strike, running: NewRunning, exposure: Course, { onset, laterDc, caught }: Affliction): void {
  const { run, targetId } = strike;
  if (!caught && resists(run, targetId, running, exposure, "PF-AFF-1")) return;
  const course = { ...exposure, dc: laterDc ?? exposure.dc };
  const memo = onset === undefined ? takeToll(run, targetId, running, course) : {};
  const wait = onset ?? course.every;
  if (wait === undefined || (onset === undefined && course.left === 0) || !isAlive(run.figures(targetId))) return;
  const state = onset === undefined ? { ...course, effects: course.later } : course;
  const process = { kind: AFFLICTION, due: momentAfter(wait, strikeScope(strike), run.now, run.turnOf), state };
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
  kind: AFFLICTION,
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
