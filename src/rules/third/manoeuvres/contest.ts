import { msg, type Phrase, term } from "../../engine/message.ts";
import type { Breakdown, Term } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { provoke } from "../combat/opportunity.ts";
import { hasQuality, type Quality } from "../../common/qualities.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { type D20, rollD20 } from "../tests.ts";

/** One thing that any creature can try in a fight. */
export interface Manoeuvre {
  rule: string;
  /** Changes nothing but the use. */
  plan?: (use: Use) => void;
  /** May refuse. */
  allow?: (use: Use, targetId: string) => void;
  /** Before any attack roll. False: the attempt fails. */
  begin?: (use: Use, targetId: string) => boolean;
  land: (strike: Strike) => void;
}

export interface Side {
  id: string;
  bonus: Breakdown;
}

const MAX_TIES = 10;

export function sizeOf(run: Run, creatureId: string): number {
  return SIZE_TABLE[run.creature(creatureId).profile.size].step;
}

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

/** Lets the target make its attack of opportunity, unless the user has the feat. Gives the damage. */
export function provokeTarget({ run, userId, name }: Use, targetId: string, feat: Quality): number {
  return hasQuality(run.figures(userId), feat) ? 0 : provoke(run, userId, name, [targetId]);
}

export function canGoOn({ run, userId }: Pick<Use, "run" | "userId">): boolean {
  const user = run.figures(userId);
  return !hasQuality(user, "noActions") && !hasQuality(user, "mentalOnly");
}

/** For attempts that any damage from that attack spoils. */
export function getsPastGuard(use: Use, targetId: string, feat: Quality, rule: string): boolean {
  if (provokeTarget(use, targetId, feat) === 0) return true;
  use.run.note(use.userId, msg("Manoeuvre.spoiled"), { rule, tone: "failure" });
  return false;
}

export function isTooLarge(run: Run, attackerId: string, targetId: string): boolean {
  return sizeOf(run, targetId) > sizeOf(run, attackerId) + 1;
}

export function refuseTooLarge({ run, userId }: Use, targetId: string, rule: string): void {
  if (isTooLarge(run, userId, targetId)) run.refuse(msg("Manoeuvre.tooLarge", { name: { creature: targetId } }), rule);
}

/** Asks a creature's owners, unless there is nothing to choose between. */
export function chooseOne<T extends { id: string; label: Phrase }>(
  run: Run,
  to: string,
  topic: string,
  options: readonly T[],
): T | undefined {
  if (options.length < 2) return options[0];
  const labels = options.map(({ id, label }) => ({ id, label }));
  const chosen = run.ask(to, topic, msg(`Manoeuvre.Ask.${topic}`), labels);
  return options.find(({ id }) => id === chosen);
}
