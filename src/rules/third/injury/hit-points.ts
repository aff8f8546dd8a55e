import { hasQuality } from "../../common/qualities.ts";
import { prefixed } from "../../engine/memo.ts";
import { counted, type Creature, type Running } from "../../engine/creature.ts";
import { HOUR } from "../../engine/duration.ts";
import type { Figures } from "../../engine/figures.ts";
import { type Message, msg, term } from "../../engine/message.ts";
import type { Rhythm } from "../../engine/rule-set.ts";
import type { Run } from "../../engine/run.ts";
import { editionOf } from "../edition.ts";
import { offer } from "../../common/procedure.ts";

export function isAlive(figures: Figures): boolean {
  return !figures.conditions.has("dead");
}

export function wounds(figures: Figures): number {
  return Math.max(0, counted(figures.creature, "damage"));
}

const privationOf = prefixed("privation:");

/** The part of a counter, "damage" or "nonlethal", that came of hunger, thirst or suffocation. */
export function privation({ creature }: Figures, counter: string): number {
  return Math.max(0, Math.min(counted(creature, counter), counted(creature, privationOf(counter))));
}

/** Followed by a counter, in a running effect's memo: that much of it does not heal by itself meanwhile. */
export const FESTERING = "festering:";

/** How much of a counter, such as "damage" or "abilityDamage:str", rest can heal. */
export function healable(creature: Creature, counter: string): number {
  const held = creature.running.reduce((total, { memo }) => total + Number(memo?.[FESTERING + counter] ?? 0), 0);
  return Math.max(0, counted(creature, counter) - held);
}

export function startCondition(run: Run, creatureId: string, id: string, fields: Partial<Running> = {}): void {
  run.start(creatureId, { key: id, name: term("Condition", id), conditions: [id], ...fields });
}

/** 35-HP-3: what follows depends on whether anyone tends it. */
function stabilize(run: Run, creatureId: string): void {
  endCondition(run, creatureId, "dying");
  startCondition(run, creatureId, "stable");
  for (const feature of ["tended", "untended"]) offer(run, creatureId, feature);
}

export function endCondition(run: Run, creatureId: string, id: string): void {
  for (const running of run.creature(creatureId).running) {
    if (running.conditions.includes(id)) run.end(creatureId, running);
  }
}

/** 35-HP-2: any healing stabilises. Gives the points restored. */
export function restoreHp(run: Run, creatureId: string, amount: number): number {
  const healed = Math.max(0, Math.min(amount, wounds(run.figures(creatureId))));
  run.count(creatureId, "damage", -healed);
  if (healed > 0 && run.figures(creatureId).conditions.has("dying")) {
    stabilize(run, creatureId);
    run.note(creatureId, msg("Reason.stabilizedByHealing"), { rule: "35-HP-2" });
  }
  return healed;
}

export function healNonlethal(run: Run, creatureId: string, amount: number): number {
  const healed = Math.max(0, Math.min(amount, run.figures(creatureId).hp.nonlethal));
  run.count(creatureId, "nonlethal", -healed);
  return healed;
}

/** Real hit points, past any temporary ones. A stable creature starts dying again. */
export function loseHp(run: Run, creatureId: string, amount: number): void {
  if (amount <= 0) return;
  run.setCount(creatureId, "damage", wounds(run.figures(creatureId)) + amount);
  endCondition(run, creatureId, "stable");
}

/** Death is stored, so that nothing short of raising the dead takes it back. */
export function kill(
  run: Run,
  creatureId: string,
  why: Message,
  rule: string,
  descriptors: string[] = [],
  by?: string,
): void {
  if (run.creature(creatureId).running.some(({ conditions }) => conditions.includes("dead"))) return;
  endCondition(run, creatureId, "stable");
  startCondition(run, creatureId, "dead", { descriptors, since: run.now, ...(by && { by }) });
  run.note(creatureId, why, { rule, tone: "failure" });
}

export function settleHp(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (!isAlive(figures)) kill(run, creatureId, msg("Reason.dies"), "35-HP-1");
  else if (figures.hp.value >= 0 && figures.conditions.has("stable")) endCondition(run, creatureId, "stable");
  for (const counter of ["damage", "nonlethal"]) {
    // Undoing a blow that has since been healed must not leave credit.
    if (counted(figures.creature, counter) < 0) run.setCount(creatureId, counter, 0);
    run.setCount(creatureId, privationOf(counter), privation(figures, counter));
  }
}

/** Whoever is declared alive again has at least 1 hit point. */
export function revive(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  run.setCount(creatureId, "damage", Math.min(wounds(figures), Math.max(0, figures.hp.max - 1)));
}

/** A bar set by hand. Raising a dead creature's brings it back. */
export function setHp(run: Run, creatureId: string, value: number): void {
  const { hp } = run.figures(creatureId);
  const to = Math.min(hp.max, value);
  if (to > hp.value) endCondition(run, creatureId, "dead");
  const rise = to - (hp.max - wounds(run.figures(creatureId)));
  run.note(creatureId, msg("Reason.adjusted", { pool: msg("Pool.hp"), from: hp.value, to }), {
    secret: { of: creatureId },
  });
  if (rise > 0) restoreHp(run, creatureId, rise);
  else loseHp(run, creatureId, -rise);
}

/** 35-HP-2. */
export const bleedOut: Omit<Rhythm, "seconds"> = {
  applies: ({ conditions, hp }) => conditions.has("dying") && hp.value < 0,
  beat(run, creatureId) {
    const { passed, roll } = editionOf(run.rules).injury.rally(run, creatureId);
    const ruling = run.ruling(creatureId, "stabilized", passed);
    const tone = ruling.value ? "success" : "failure";
    run.note(creatureId, msg(ruling.value ? "Reason.stabilizes" : "Reason.bleeds"), {
      rule: "35-HP-2",
      roll,
      ruling,
      tone,
    });
    if (!ruling.value) {
      loseHp(run, creatureId, 1);
      return;
    }
    stabilize(run, creatureId);
  },
};

/** 35-HP-4. */
export const nonlethalFades: Rhythm = {
  seconds: HOUR,
  applies: (figures) => healable(figures.creature, "nonlethal") > 0 && isAlive(figures),
  beat(run, creatureId) {
    const { creature, level } = run.figures(creatureId);
    const healed = healNonlethal(run, creatureId, Math.min(Math.max(1, level), healable(creature, "nonlethal")));
    run.noteTotal(creatureId, "Reason.nonlethalFades", healed, { rule: "35-HP-4", secret: { of: creatureId } });
  },
};

/** A creature with ferocity that is below 0 loses a hit point each round. */
export const fightOn: Omit<Rhythm, "seconds"> = {
  applies: (figures) =>
    figures.hp.value < 0 && hasQuality(figures, "ferocity") && isAlive(figures) && !figures.conditions.has("stable"),
  beat(run, creatureId) {
    loseHp(run, creatureId, 1);
    run.noteTotal(creatureId, "Monster.fightsOn", 1, { secret: { of: creatureId } });
  },
};
