import * as v from "valibot";
import { counted, type Process, type Running } from "../../engine/creature.ts";
import { DAY, ROUND } from "../../engine/duration.ts";
import { formulaPhrase, simplify } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { strikeScope, type Use } from "../../engine/use.ts";
import { rolledAmount, runningFrom } from "../../common/buffs.ts";
import { type Damage, damageFields, describeDamage } from "./damage-parts.ts";
import { isCast } from "../magic/spell-resistance.ts";
import { isSuppressed } from "../magic/antimagic.ts";
import { concentrate } from "../magic/casting.ts";
import { damage } from "./damage.ts";
import { isAlive } from "./hit-points.ts";

const KIND = "recurringDamage";
const MOST_ROUNDS = DAY / ROUND;

interface Recurrence {
  dose: Damage;
  left: number;
  /** What the latest dose dealt, after defences. */
  last: number;
}

/** What `hurt` takes from the creature, temporary hit points and nonlethal damage included. */
function dealtBy(run: Run, creatureId: string, hurt: () => void): number {
  const harm = (): number => {
    const { creature, hp } = run.figures(creatureId);
    return counted(creature, "damage") + hp.nonlethal - hp.temp;
  };
  const before = harm();
  hurt();
  return Math.max(0, harm() - before);
}

function nextRound(from: number, creatureId: string, state: Recurrence): Process {
  return { kind: KIND, due: { at: from + ROUND, turnOf: creatureId }, state };
}

/** Damage now, and again at the start of the victim's turn in each of the next `rounds` rounds. */
export const recurringDamage = defineEffect({
  kind: KIND,
  order: 10,
  qualities: ["harmful", "damaging", "halves"],
  fields: { ...v.omit(v.object(damageFields), ["strength"]).entries, rounds: formulaSchema },
  describe: ({ rounds, ...dose }, scope) =>
    msg("Lasting.recurring.describe", {
      what: describeDamage({ ...dose, strength: 0 }, scope),
      count: formulaPhrase(rounds, scope),
    }),
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const effect of effects) {
      const { type, tags, nonlethal } = effect;
      const dose = damage.make({ amount: simplify(effect.amount, strikeScope(strike)), type, tags, nonlethal });
      const last = dealtBy(run, targetId, () => damage.land(strike, [dose]));
      const left = Math.min(MOST_ROUNDS, rolledAmount(strike, effect, effect.rounds, "duration"));
      // A save that halves the first dose shakes off the rest.
      if (left <= 0 || strike.facts.has("saved") || !isAlive(run.figures(targetId))) continue;
      run.start(targetId, {
        ...runningFrom(strike, undefined),
        process: nextRound(run.now, targetId, { dose, left, last }),
      });
      run.note(targetId, msg("Lasting.recurring.starts", { count: left }));
    }
  },
});

export function recur(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) {
    const { dose, left } = running.process?.state as Recurrence;
    const figures = run.figures(creatureId);
    const bites = isAlive(figures) && !isSuppressed(figures.conditions, running.nature, figures.settings);
    const last = bites ? dealtBy(run, creatureId, () => afflict(run, creatureId, running.name, [dose])) : 0;
    if (left <= 1 || !isAlive(run.figures(creatureId)))
      run.end(creatureId, running, msg("Reason.ended", { name: running.name }));
    else run.edit(creatureId, running, { process: nextRound(run.now, creatureId, { dose, left: left - 1, last }) });
  }
}

/** PSI-CONC-3, 35-RES-3. */
export function concentrateThroughDamage(use: Use): boolean {
  if (!isCast(use.action.nature)) return true;
  return use.run.creature(use.userId).running.every(({ name, process }) => {
    const last = process?.kind === KIND ? (process.state as Recurrence).last : 0;
    return (
      last === 0 || concentrate(use, 10 + Math.floor(last / 2) + (use.variables.spellLevel ?? 0), name, "PSI-CONC-3")
    );
  });
}
