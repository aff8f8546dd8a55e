import { msg } from "../../engine/message.ts";
import { remembered } from "../../engine/memo.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { ENERGY_TYPES } from "../../common/damage-types.ts";
import { shrugsOff } from "../../common/immunity.ts";

export function hasEffectThatIs({ run, action }: Use, quality: string): boolean {
  return action.effects.some(
    ({ kind, onSelf }) => !onSelf && run.rules.catalogue.effects.get(kind).qualities.includes(quality),
  );
}

/** PSI-MAN-5: whether it counts as an attack. */
export function isHostile(use: Use): boolean {
  const { attack, save, routine } = use.action;
  if (use.targetIds.every((id) => id === use.userId)) return false;
  return attack !== undefined || routine.length > 0 || save?.harmless === false || hasEffectThatIs(use, "harmful");
}

/** PSI-DISC-1. */
const SCHOOL_OF_DISCIPLINE: Record<string, string> = {
  clairsentience: "divination",
  metacreativity: "conjuration",
  psychokinesis: "evocation",
  psychometabolism: "transmutation",
  telepathy: "enchantment",
};
const MIND_AFFECTING = ["fear", "charm", "compulsion"];

export function planDescriptors({ action, facts }: Use): void {
  const school = SCHOOL_OF_DISCIPLINE[action.school ?? ""];
  if (school) facts.add(`school:${school}`);
  if (action.descriptors.some((each) => MIND_AFFECTING.includes(each))) facts.add("descriptor:mindAffecting");
}

const threatIn = remembered((fact) => /^(?:descriptor|school):(.+)/.exec(fact)?.[1] ?? "");

/** 35-TYPE-1, PSI-DISC-6, PSI-DISC-7, 35-BREATH-3. Immunity to an energy meets its damage later, part by part. */
export function reachPastImmunity(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  if (targetId === use.userId && (use.facts.has("descriptor:breath") || use.facts.has("descriptor:gaze"))) {
    run.note(targetId, msg("Reason.ownAbility"), {
      rule: use.facts.has("descriptor:gaze") ? "35-GAZE-5" : "35-BREATH-3",
    });
    return false;
  }
  const threats: string[] = [];
  for (const fact of use.facts) {
    const threat = threatIn(fact);
    if (threat && !(ENERGY_TYPES.includes(threat) && hasEffectThatIs(use, "damaging"))) threats.push(threat);
  }
  return !shrugsOff(strike, threats, "35-TYPE-1");
}

/** 35-CHARM-3: hit or miss. */
export function breakCharm({ run, use, targetId }: Strike): boolean {
  if (!isHostile(use)) return true;
  for (const running of run.creature(targetId).running) {
    if (running.conditions.includes("charmed") && running.by !== undefined && run.areAllies(running.by, use.userId)) {
      run.end(targetId, running, msg("Reason.charmBroken"), "35-CHARM-3");
    }
  }
  return true;
}

/** Ends the user's effects that last only until it attacks. */
export function endOnAttack(use: Use): void {
  const { run, userId } = use;
  if (!isHostile(use)) return;
  for (const running of run.snapshot.creatures.get(userId)?.running ?? []) {
    if (running.endsOn?.includes("attack"))
      run.end(userId, running, msg("Reason.ended", { name: running.name }), "PSI-MAN-5");
  }
}
