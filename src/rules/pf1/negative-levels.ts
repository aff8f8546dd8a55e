import type { Running } from "../engine/creature.ts";
import { DAY } from "../engine/duration.ts";
import { msg, term } from "../engine/message.ts";
import { Run } from "../engine/run.ts";
import {
  type Drain,
  drained,
  negativeLevel,
  negativeLevelsOf,
  saveAgainstDrain,
} from "../third/injury/negative-levels.ts";
import { CONSTITUTION_LOST } from "../third/injury/raise.ts";
import { isPassingDrain } from "../third/injury/restore.ts";

/** PF-NEG-3. */
export function saveAgainstPermanence(run: Run, creatureId: string, due: Running[]): void {
  saveAgainstDrain(run, creatureId, due, msg("Term.negativeLevels"), ({ process, by }) => {
    const isDaily = process !== undefined && (process.state as Drain).daily === true;
    const level = drained(run, 1, !isDaily);
    const again = isDaily && { process: { ...process, due: { at: run.now + DAY } } };
    run.start(creatureId, { ...level, ...again, ...(by !== undefined && { by }) });
    run.note(creatureId, msg(isDaily ? "Pf1.level.stays" : "Pf1.level.permanent"), {
      rule: "PF-NEG-3",
      tone: "failure",
    });
  });
}

/** Each permanent level is a running effect of its own, unless one drain gave several. */
export function removePermanentLevels(run: Run, creatureId: string, most: number): void {
  let removed = 0;
  for (const running of run.creature(creatureId).running.filter((each) => !isPassingDrain(each))) {
    const count = running.traits.find(negativeLevel.is)?.count ?? 0;
    const taken = Math.min(count, most - removed);
    if (taken === 0) continue;
    removed += taken;
    run.end(creatureId, running);
    if (taken < count) run.start(creatureId, drained(run, count - taken, true));
  }
  if (removed > 0)
    run.note(creatureId, msg("Pf1.level.removed", { count: removed }), { rule: "PF-NEG-3", tone: "success" });
}

/** Two permanent negative levels, or one after a resurrection. Whoever they would kill loses Constitution instead. */
export function payForLife(run: Run, creatureId: string, fully: boolean): void {
  const room = (): number => run.figures(creatureId).level - 1 - negativeLevelsOf(run.figures(creatureId));
  if (room() < 0) removePermanentLevels(run, creatureId, -room());
  const count = Math.min(fully ? 1 : 2, room());
  if (count > 0) {
    const levels = run.start(creatureId, drained(run, count, true));
    run.note(creatureId, msg("Reason.gains", { what: levels.name }), { rule: "PF-DEATH-3", tone: "failure" });
    return;
  }
  run.count(creatureId, "abilityDrain:con", CONSTITUTION_LOST);
  const message = msg("Reason.abilityDrain", { count: CONSTITUTION_LOST, ability: term("Ability", "con") });
  run.note(creatureId, message, { rule: "PF-DEATH-3", tone: "failure" });
}
