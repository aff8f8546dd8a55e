import * as v from "valibot";
import { describeLasting, runningFrom, startLasting } from "../../common/buffs.ts";
import { shrugsOff } from "../../common/immunity.ts";
import type { Running } from "../../engine/creature.ts";
import { DAY, HOUR } from "../../engine/duration.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg, type Phrase } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { type NewRunning, NOBODY, type Run } from "../../engine/run.ts";
import { countSchema, durationSchema, formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { takes } from "../creature/conditions.ts";
import { isCast } from "../magic/spell-resistance.ts";
import { offerToGm } from "../../common/procedure.ts";
import { makeSave } from "../tests.ts";
import { rollLoss } from "./ability-loss.ts";
import { isAlive, kill } from "./hit-points.ts";

export const HP_PER_LEVEL = 5;

/** What the save a day later must know. */
export interface Drain {
  dc: number;
  daily?: boolean | undefined;
}

/** 35-NEG-2, 35-NEG-3. */
export const negativeLevel = defineTrait({
  kind: "negativeLevel",
  fields: { count: v.optional(countSchema, 1) },
  describe: ({ count }) => msg("Describe.negativeLevels", { count }),
  grants: ({ count }, { negativeLevelsCostHp }) => [
    ...takes(-count, ["attack", "save", "skill", "check", "initiative", "casterLevel"]),
    ...(negativeLevelsCostHp === true ? takes(-count * HP_PER_LEVEL, ["hp"]) : []),
  ],
});

/** Each drain is a source of its own, so that the penalties add up. */
export function drained(run: Run, count: number, permanent = false): NewRunning {
  return {
    key: run.newId("negativeLevels"),
    name: msg(permanent ? "Lasting.permanentLevels" : "Describe.negativeLevels", { count }),
    nature: "ex",
    conditions: ["energyDrained"],
    traits: [negativeLevel.make({ count })],
    ...(permanent && { memo: { permanent } }),
  };
}

export function negativeLevelsOf(figures: Figures): number {
  return traitsOf(figures, negativeLevel).reduce((total, { trait }) => total + trait.count, 0);
}

/** 35-NEG-6, 35-NEG-9. */
function dieIfDrained(run: Run, creatureId: string, by: string | undefined): void {
  const figures = run.figures(creatureId);
  if (negativeLevelsOf(figures) < figures.level) return;
  kill(run, creatureId, msg("Lasting.drainedToDeath"), "35-NEG-6", ["energyDrain"], by);
  offerToGm(run, creatureId, "riseAsUndead");
}

/** 35-NEG-7. */
function feedDrainer({ run, use }: Strike, levels: number): void {
  if (use.userId === NOBODY || isCast(use.action.nature)) return;
  const tempHp = levels * HP_PER_LEVEL;
  const ends = { at: run.now + HOUR, ...(run.turnOf !== null && { turnOf: run.turnOf }) };
  run.start(use.userId, { key: "energyDrain", name: msg("Term.energyDrain"), tempHp, ends, discreet: true });
  const what = msg("Describe.tempHp", { count: tempHp });
  const detail = { rule: "35-NEG-7", secret: { of: use.userId } };
  run.note(use.userId, msg("Reason.gainsFor", { what, time: { seconds: HOUR } }), detail);
}

export const energyDrain = defineEffect({
  kind: "negativeLevels",
  order: 30,
  qualities: ["harmful", "multiplied"],
  fields: {
    amount: formulaSchema,
    /** Of the save a day later. Left out, it is 10 + half the drainer's Hit Dice + its Charisma modifier. */
    dc: v.optional(formulaSchema),
    /** Levels that fade before a day is out need no save. */
    duration: v.optional(durationSchema),
    /** No save ever removes them. */
    permanent: v.optional(v.boolean()),
    /** Where a failed save would make a level permanent, it allows another the next day. */
    daily: v.optional(v.boolean()),
  },
  describe: ({ amount, duration, permanent }, scope) =>
    describeLasting(
      msg(permanent ? "Lasting.permanentLevels" : "Describe.negativeLevels", { count: formulaPhrase(amount, scope) }),
      duration,
      scope,
    ),
  land(strike, effects) {
    const { run, targetId } = strike;
    if (!isAlive(run.figures(targetId)) || shrugsOff(strike, ["energyDrain"], "35-TYPE-1")) return;
    for (const effect of effects) {
      const count = rollLoss(strike, effect, msg("Term.negativeLevels"));
      if (count === 0) continue;
      const dc = evaluate(effect.dc ?? "10+floor(@level/2)+@cha", strikeScope(strike));
      const state: Drain = { dc, ...(effect.daily && { daily: true }) };
      const running = {
        ...runningFrom(strike, effect.duration),
        ...drained(run, count, effect.permanent),
        ...(!effect.permanent && { process: { kind: "negativeLevels", due: { at: run.now + DAY }, state } }),
      };
      startLasting(strike, running, running.name, "35-NEG-2");
      feedDrainer(strike, count);
    }
    dieIfDrained(run, targetId, strike.use.userId);
  },
});

/** 35-NEG-5: each level ends with a save of its own. Saves that fall due together all take the penalty. */
export function saveAgainstDrain(
  run: Run,
  creatureId: string,
  due: Running[],
  topic: Phrase,
  fail: (running: Running) => void,
): void {
  const bonus = run.rules.figure(run.figures(creatureId), "save.fort");
  const alive = isAlive(run.figures(creatureId));
  for (const running of due) {
    run.end(creatureId, running);
    const { dc } = running.process?.state as Drain;
    const count = running.traits.find(negativeLevel.is)?.count ?? 0;
    const request = { type: "fort", dc, bonus, from: running.by, topic, rule: "35-NEG-5" };
    for (let level = 0; alive && level < count; level++) if (!makeSave(run, creatureId, request)) fail(running);
  }
  if (alive) dieIfDrained(run, creatureId, due[0]?.by);
}
