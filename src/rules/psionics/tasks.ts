import { widen } from "../engine/formula.ts";
import { msg, term } from "../engine/message.ts";
import { figureName } from "../engine/modifiers.ts";
import { defineEffect } from "../engine/pieces.ts";
import { choiceSchema } from "../engine/schema.ts";
import type { Use } from "../engine/use.ts";
import { skillCheck } from "../third/checks.ts";
import { concentrationCheck } from "../third/magic/casting.ts";
import { stateOf } from "../third/magic/states.ts";
import { rollD20 } from "../third/tests.ts";
import { changePoints } from "./effects.ts";
import { gainFocus } from "./focus.ts";
import { storePools } from "./items.ts";
import { makeContact, manifestBorrowed, research } from "./learning.ts";
import { powerPoints } from "./manifesting.ts";
import { exposeItem } from "./objects.ts";
import { refillPowerPoints, rememberSpending, UNSETTLED } from "./resting.ts";

const FOCUS_DC = 20;
const SENSOR = { intelligence: 12, dc: 20 };
const HOURS_IN_A_NIGHT = 8;

/** Asks only where there is a choice. */
function pick<T extends { id: string; name: Use["name"] }>(
  { run, userId }: Use,
  topic: string,
  all: T[],
): T | undefined {
  if (all.length < 2) return all[0];
  const id = run.ask(
    userId,
    topic,
    msg(`Psionics.Ask.${topic}`),
    all.map((each) => ({ id: each.id, label: each.name })),
  );
  return all.find((each) => each.id === id);
}

/** PSI-FOC-1. */
function focus({ run, userId }: Use): void {
  const figures = run.figures(userId);
  if (powerPoints(figures).value === 0) run.refuse(msg("Psionics.Refusal.noPoints"), "PSI-FOC-1");
  const check = {
    dc: FOCUS_DC,
    cause: term("Condition", "psionicFocus"),
    rule: "PSI-FOC-1",
    words: "Psionics.Focusing",
    scope: widen(figures.scope, ["focusing"]),
  };
  if (concentrationCheck(run, userId, check)) gainFocus(run, userId, "PSI-FOC-1");
}

/** PSI-STO-2. */
function recharge(use: Use): void {
  const { run, userId, variables } = use;
  const figures = run.figures(userId);
  const pool = pick(
    use,
    "recharge",
    storePools(figures).filter(({ value, max }) => value < max),
  );
  if (!pool) return run.refuse(msg("Psionics.Refusal.nothingToRecharge"), "PSI-STO-2");
  const count = Math.min(variables["input.points"] ?? 1, pool.max - pool.value, powerPoints(figures).value);
  if (count <= 0) run.refuse(msg("Psionics.Refusal.noPoints"), "PSI-STO-2");
  rememberSpending(run, userId, changePoints(run, userId, -count, "PSI-STO-2"));
  run.setCount(userId, pool.id, pool.capacity - pool.value - count);
  run.note(userId, msg("Reason.adjusted", { pool: pool.name, from: pool.value, to: pool.value + count }), {
    rule: "PSI-STO-2",
  });
}

/** A rest passes its hours for everyone, so it waits for the fight to end. */
function goToSleep(run: Use["run"], creatureId: string, hours?: number): void {
  if (run.snapshot.combat) run.refuse(msg("Psionics.Refusal.sleepInFight"));
  run.followUps.push({ kind: "rest", on: [creatureId], rest: "night", ...(hours !== undefined && { hours }) });
}

/** PSI-PP-3. */
function brokenNight({ run, userId, variables }: Use): void {
  const hours = variables["input.hours"] ?? 1;
  if (hours < 1 || hours > HOURS_IN_A_NIGHT)
    run.refuse(msg("Psionics.Refusal.hours", { most: HOURS_IN_A_NIGHT }), "PSI-PP-3");
  goToSleep(run, userId, hours);
}

/** PSI-PP-5. */
function troubledNight({ run, userId }: Use): void {
  if (!stateOf(run, userId, UNSETTLED)) run.start(userId, { key: UNSETTLED, name: term("Running", UNSETTLED) });
  goToSleep(run, userId);
}

function clearMind({ run, userId }: Use): void {
  const unsettled = stateOf(run, userId, UNSETTLED);
  if (unsettled) run.end(userId, unsettled);
  refillPowerPoints(run, userId);
}

/** PSI-DISP-3. */
function countDisplays({ run, userId, variables }: Use): void {
  const count = Math.max(1, variables["input.count"] ?? 1);
  if (skillCheck(run, userId, "skill.psicraft", 9 + count, msg("Lasts.Line.displays"), "PSI-DISP-3")) {
    run.note(userId, msg("Psionics.counted", { count }), { rule: "PSI-DISP-3" });
  }
}

/** PSI-DISC-2. The targets are those who are watched. */
function scry({ run, userId, targetIds, choices }: Use): void {
  const rule = "PSI-DISC-2";
  if (choices.variant === "warded") {
    run.note(userId, msg("Psionics.blocked"), { rule, tone: "failure" });
    return;
  }
  for (const id of targetIds) {
    const isSharp = (run.figures(id).scores.int ?? 0) >= SENSOR.intelligence;
    const notices = isSharp && skillCheck(run, id, "check.int", SENSOR.dc, msg("Psionics.sensor"), rule);
    run.note(id, msg(notices ? "Psionics.noticesSensor" : "Psionics.missesSensor"), { rule, secret: { of: id } });
  }
}

/** PSI-STK-7: opposed Charisma checks. A tie goes to the higher bonus, and is else rolled again. */
function contestControl({ run, userId }: Use): void {
  const isControl = (id: string): boolean => ["charm", "compulsion", "charmed", "dominated"].includes(id);
  const holds = run
    .creature(userId)
    .running.filter(({ descriptors, conditions }) => [...descriptors, ...conditions].some(isControl));
  let rivals = [
    ...new Set(holds.flatMap(({ by }) => (by !== undefined && run.snapshot.creatures.has(by) ? [by] : []))),
  ];
  if (rivals.length < 2) run.refuse(msg("Psionics.Refusal.oneController"), "PSI-STK-7");
  for (let round = 0; rivals.length > 1 && round < 10; round++) {
    const scores = rivals.map((id) => {
      const bonus = run.rules.figure(run.figures(id), "check.cha");
      const { total, roll } = rollD20(run, { of: id, by: id }, "check", bonus);
      run.record(id, { total });
      run.note(id, msg("Reason.plain", { name: figureName("check.cha") }), { roll, rule: "PSI-STK-7" });
      return total * 1000 + bonus.total;
    });
    rivals = rivals.filter((_, index) => scores[index] === Math.max(...scores));
  }
  const [winner = userId] = rivals;
  run.record(winner, { passed: true });
  run.note(userId, msg("Psionics.obeys", { name: { creature: winner } }), { rule: "PSI-STK-7" });
}

const TASKS: Record<string, (use: Use) => void> = {
  focus,

  recharge,
  brokenNight,
  troubledNight,
  clearMind,
  countDisplays,
  scry,
  contestControl,
  exposeItem,
  research,
  makeContact,
  manifestBorrowed,
};

/** One of the things that the psionic rules let a creature do. See controls.ts. */
export const psionicTask = defineEffect({
  kind: "psionicTask",
  order: 20,
  qualities: [],
  fields: { task: choiceSchema("PsionicTask", Object.keys(TASKS)) },
  describe: ({ task }) => term("PsionicTask", task),
  land: ({ use }, effects) => effects.forEach(({ task }) => TASKS[task]?.(use)),
});
