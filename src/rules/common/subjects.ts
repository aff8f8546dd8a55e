import { msg } from "../engine/message.ts";
import { describePredicate, holds } from "../engine/predicate.ts";
import { type Strike, strikeScope, type Use } from "../engine/use.ts";

/** PSI-MAN-4: the points are spent all the same. */
export function reachRightKind(strike: Strike): boolean {
  const { affects } = strike.use.action;
  if (!affects || holds(affects, strikeScope(strike))) return true;
  const secret = { of: strike.targetId, instead: msg("Psionics.unaffected") };
  const message = msg("Psionics.wrongKind", { when: describePredicate(affects) });
  strike.run.note(strike.targetId, message, { rule: "PSI-MAN-4", tone: "failure", secret });
  return false;
}

/** PSI-AIM-3: the unconscious consent, the merely helpless are asked. */
export function consents({ run, userId, name }: Use, targetId: string): boolean {
  if (run.areAllies(userId, targetId) || run.figures(targetId).conditions.has("unconscious")) return true;
  const prompt = msg("Psionics.askConsent", { name, user: { creature: userId }, target: { creature: targetId } });
  const options = ["accept", "refuse"].map((id) => ({ id, label: msg(`Psionics.${id}`) }));
  if (run.ask(targetId, "consent", prompt, options) === "accept") return true;
  run.note(targetId, msg("Psionics.unwilling"), { rule: "PSI-AIM-3", tone: "failure" });
  return false;
}

export function reachIfWilling({ use, targetId }: Strike): boolean {
  return !use.action.willing || consents(use, targetId);
}
