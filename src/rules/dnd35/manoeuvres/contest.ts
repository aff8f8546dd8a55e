import type { Quality } from "../../common/qualities.ts";
import { msg, term } from "../../engine/message.ts";
import type { Breakdown, Term } from "../../engine/modifiers.ts";
import { Run } from "../../engine/run.ts";
import type { Use } from "../../engine/use.ts";
import { provokeTarget } from "../../third/manoeuvres/contest.ts";
import { type D20, rollD20 } from "../../third/tests.ts";

export interface Side {
  id: string;
  bonus: Breakdown;
}

const MAX_TIES = 10;

export function sizeTerm(steps: number): Term {
  return { label: msg("Term.size"), value: 4 * steps };
}

export function rollFor(run: Run, { id, bonus }: Side, purpose: string): D20 {
  return rollD20(run, { of: id, by: id }, purpose, bonus);
}

/**
 * An opposed check: a tie goes to the higher modifier, then is rolled again. Gives by how much the first side wins, or
 * nothing if it loses. `rolled` is the first side's roll, where one roll meets several opponents.
 */
export function oppose(
  run: Run,
  purpose: string,
  rule: string,
  first: Side,
  second: Side,
  rolled?: D20,
): number | undefined {
  let [own, other] = [rolled ?? rollFor(run, first, purpose), rollFor(run, second, purpose)];
  const lead = (): number => own.total - other.total || first.bonus.total - second.bonus.total;
  for (let ties = 0; lead() === 0 && ties < MAX_TIES; ties++) {
    [own, other] = [rollFor(run, first, purpose), rollFor(run, second, purpose)];
  }
  const ruling = run.ruling(first.id, purpose, lead() > 0);
  const params = { check: term("Manoeuvre.Check", purpose), by: { creature: first.id }, name: { creature: second.id } };
  run.note(second.id, msg("Manoeuvre.opposes", params), { roll: other.roll });
  run.note(second.id, msg(ruling.value ? "Manoeuvre.wins" : "Manoeuvre.loses", params), {
    rule,
    ruling,
    roll: own.roll,
    tone: ruling.value ? "success" : "failure",
  });
  return ruling.value ? Math.max(0, own.total - other.total) : undefined;
}

/** For attempts that any damage from that attack spoils. */
export function getsPastGuard(use: Use, targetId: string, feat: Quality, rule: string): boolean {
  if (provokeTarget(use, targetId, feat) === 0) return true;
  use.run.note(use.userId, msg("Manoeuvre.spoiled"), { rule, tone: "failure" });
  return false;
}
