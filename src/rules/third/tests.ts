import { againstDc } from "../common/shown-rolls.ts";
import { type Scope, widen } from "../engine/formula.ts";
import type { IntentOf } from "../engine/intent.ts";
import { msg, type Phrase, term } from "../engine/message.ts";
import { type Breakdown, figureName, sum } from "../engine/modifiers.ts";
import type { ShownRoll } from "../engine/resolution.ts";
import { NOBODY, type Run } from "../engine/run.ts";
import { spendOnRoll } from "./one-roll.ts";
import { fatedFace } from "./classes/fate.ts";
import { rollsAgain } from "./classes/second-chance.ts";

export interface D20 {
  face: number;
  total: number;
  roll: ShownRoll;
}

/** `of` is whom the die is filed under, `by` whose bonus it takes. */
export function rollD20(run: Run, { of, by }: { of: string; by: string }, purpose: string, bonus: Breakdown): D20 {
  const face = fatedFace(run, of, by, purpose);
  const total = face + bonus.total;
  return { face, total, roll: { by, dice: [{ sides: 20, face }], terms: bonus.terms, total } };
}

/** 35-ATK-1, for attacks and saves. */
export function succeeds({ face, total }: D20, target: number): boolean {
  return face === 20 || (face !== 1 && total >= target);
}

/** Rolls d100. At or under the chance, it comes up. */
export function rollChance(run: Run, of: string, purpose: string, by = of): { face: number; roll: ShownRoll } {
  const face = run.rollOne(of, purpose, 100);
  return { face, roll: { by, dice: [{ sides: 100, face }], terms: [], total: face } };
}

export interface SaveRequest {
  type: string;
  dc: number | Breakdown;
  /** The creature whose DC it is. */
  from?: string | undefined;
  /** What the save is against, where the card's title does not say. */
  topic?: Phrase;
  scope?: Scope;
  /** In place of the creature's present bonus. */
  bonus?: Breakdown;
  rule?: string;
}

export function makeSave(run: Run, creatureId: string, request: SaveRequest, isRetry = false): boolean {
  const { type, from = NOBODY, topic, scope, rule = "35-ATK-1" } = request;
  const dc = typeof request.dc === "number" ? { total: request.dc, terms: [] } : request.dc;
  const bonus = request.bonus ?? run.rules.figure(run.figures(creatureId), `save.${type}`, scope);
  const d20 = rollD20(run, { of: creatureId, by: creatureId }, "save", bonus);
  const ruling = run.ruling(creatureId, "saved", succeeds(d20, dc.total));
  const save = figureName(`save.${type}`);
  const name = topic === undefined ? save : msg("Reason.saveAgainst", { save, topic });
  run.note(creatureId, msg(ruling.value ? "Reason.testPassed" : "Reason.testFailed", { name }), {
    rule,
    ...againstDc(d20.roll, ruling, from, dc),
  });
  if (
    !ruling.value &&
    !isRetry &&
    rollsAgain(run, creatureId, "save", widen(scope ?? run.figures(creatureId).scope, [`${type}Save`]))
  )
    return makeSave(run, creatureId, request, true);
  spendOnRoll(run, creatureId, "savingThrow");
  if (run.outcomes.get(creatureId)?.saved === undefined) run.record(creatureId, { saved: ruling.value });
  return ruling.value;
}

/** A save against something that is no action, such as a poison. */
export function saveScope(run: Run, creatureId: string, descriptor: string): Scope {
  return widen(run.figures(creatureId).scope, [`descriptor:${descriptor}`]);
}

/** Checks that need a sense which a condition takes away. */
const NEEDS_SENSE: Record<string, string> = { "skill.spot": "blinded", "skill.listen": "deafened" };

/** One d20 test from a sheet. */
export function check(run: Run, { by, figure, dc, bonus = 0 }: IntentOf<"check">): void {
  const figures = run.figures(by);
  const isSave = figure.startsWith("save.");
  const terms = [...run.rules.figure(figures, figure).terms, { label: msg("Term.situational"), value: bonus }];
  const d20 = rollD20(run, { of: by, by }, isSave ? "save" : "check", sum(terms));
  const name = figureName(figure);
  run.record(by, { total: d20.total });
  spendOnRoll(run, by, isSave ? "savingThrow" : "check");
  const hindrance = NEEDS_SENSE[figure];
  const senseless = hindrance !== undefined && figures.conditions.has(hindrance);
  if (senseless) run.note(by, msg("Reason.senseless", { name: term("Condition", hindrance) }), { rule: "35-COND-1" });
  if (dc === undefined) return run.note(by, msg("Reason.plain", { name }), { roll: d20.roll });
  const ruling = run.ruling(by, "passed", !senseless && (isSave ? succeeds(d20, dc) : d20.total >= dc));
  run.record(by, { passed: ruling.value, ...(isSave && { saved: ruling.value }) });
  run.note(by, msg(ruling.value ? "Reason.testPassed" : "Reason.testFailed", { name }), {
    rule: "35-ATK-1",
    ...againstDc(d20.roll, ruling, by, dc),
  });
}
