import { hasQuality, type Quality } from "../../common/qualities.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { msg, type Phrase } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { provoke } from "../combat/opportunity.ts";
import { pick } from "../../common/procedure.ts";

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

export function sizeOf(run: Run, creatureId: string): number {
  return SIZE_TABLE[run.creature(creatureId).profile.size].step;
}

/** Lets the target make its attack of opportunity, unless the user has the feat. Gives the damage. */
export function provokeTarget({ run, userId, name }: Use, targetId: string, feat: Quality): number {
  return hasQuality(run.figures(userId), feat) ? 0 : provoke(run, userId, name, [targetId]);
}

export function canGoOn({ run, userId }: Pick<Use, "run" | "userId">): boolean {
  const user = run.figures(userId);
  return !hasQuality(user, "noActions") && !hasQuality(user, "mentalOnly");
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
  return pick(run, to, msg(`Manoeuvre.Ask.${topic}`), options, topic);
}
