import { hasQuality } from "../../common/qualities.ts";
import { momentAfter } from "../../engine/duration.ts";
import type { Figures } from "../../engine/figures.ts";
import { EMPTY_SCOPE } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { Run } from "../../engine/run.ts";
import type { Strike } from "../../engine/use.ts";
import { passes } from "../../third/checks.ts";
import { has } from "../../third/creature/conditions.ts";
import type { Manoeuvre } from "../../third/manoeuvres/contest.ts";

const RULE = "PF-CMB-9";
const FEINTED = "feinted";
const ANIMAL_INTELLIGENCE = 2;

function feintDc(run: Run, target: Figures): number {
  const { profile } = target.creature;
  const isTrained = [profile, ...profile.levels].some(({ skills }) => (skills.senseMotive ?? 0) > 0);
  const sensed = isTrained ? run.rules.figure(target, "skill.senseMotive").total : -Infinity;
  return 10 + Math.max(target.baseAttack + target.modifiers.wis, sensed);
}

export const feint: Manoeuvre = {
  rule: RULE,
  plan(use) {
    if (hasQuality(use.run.figures(use.userId), "improvedFeint")) use.action = { ...use.action, activation: "move" };
  },
  allow({ run }, targetId) {
    if (run.figures(targetId).scores.int === null)
      run.refuse(msg("Pf1.feint.mindless", { name: { creature: targetId } }), RULE);
  },
  land(strike) {
    const { run, use, targetId } = strike;
    const [user, target] = [run.figures(use.userId), run.figures(targetId)];
    const isBeast = (target.scores.int ?? 0) <= ANIMAL_INTELLIGENCE;
    const alien = {
      label: term("CreatureType", target.creature.profile.type),
      value: isBeast ? -8 : target.creature.profile.type === "humanoid" ? 0 : -4,
    };
    const bonus = sum([...run.rules.figure(user, "skill.bluff").terms, alien]);
    if (!passes(run, use.userId, bonus, feintDc(run, target), use.name, RULE)) return;
    const lasts = hasQuality(user, "greaterFeint");
    const name = msg("Pf1.feint.by", { name: { creature: use.userId } });
    // It lasts through the user's next turn, which the clock can only put at the start of the one after.
    const ends = momentAfter(lasts ? "1 round" : "2 rounds", EMPTY_SCOPE, run.now, run.turnOf);
    run.start(targetId, {
      key: FEINTED,
      name,
      by: use.userId,
      ends,
      since: run.now,
      traits: lasts ? [has("dexDenied")] : [],
    });
    run.note(targetId, msg("Pf1.feint.offGuard"), { rule: RULE });
  },
};

/** The feinter's next melee attack finds the target off its guard. */
export function exploitFeint({ run, use, targetId, facts }: Strike): boolean {
  if (!use.facts.has("melee")) return true;
  for (const running of run.creature(targetId).running.filter(({ key, by }) => key === FEINTED && by === use.userId)) {
    facts.add("dexDenied");
    if (running.traits.length === 0) run.end(targetId, running);
  }
  return true;
}

export function endFeints(run: Run, feinterId: string): void {
  for (const { id, running } of run.snapshot.creatures.values()) {
    for (const each of running) {
      if (each.key === FEINTED && each.by === feinterId && (each.since ?? 0) < run.now) run.end(id, each);
    }
  }
}
