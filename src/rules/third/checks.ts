import { msg, type Phrase } from "../engine/message.ts";
import { type Breakdown, figureName } from "../engine/modifiers.ts";
import type { Run } from "../engine/run.ts";
import { againstDc } from "../common/shown-rolls.ts";
import { rollD20 } from "./tests.ts";

/** A d20 against a DC, on which 1 and 20 are not special. */
export function passes(
  run: Run,
  creatureId: string,
  bonus: Breakdown,
  dc: number,
  name: Phrase,
  rule: string,
): boolean {
  const d20 = rollD20(run, { of: creatureId, by: creatureId }, "check", bonus);
  const ruling = run.ruling(creatureId, "passed", d20.total >= dc);
  run.record(creatureId, { passed: ruling.value, total: d20.total });
  run.note(creatureId, msg(ruling.value ? "Reason.testPassed" : "Reason.testFailed", { name }), {
    rule,
    ...againstDc(d20.roll, ruling, creatureId, dc),
  });
  return ruling.value;
}

export function skillCheck(
  run: Run,
  creatureId: string,
  figure: string,
  dc: number,
  purpose: Phrase,
  rule: string,
): boolean {
  const name = msg("Psionics.checkFor", { check: figureName(figure), purpose });
  return passes(run, creatureId, run.rules.figure(run.figures(creatureId), figure), dc, name, rule);
}
