import type { Running } from "../../engine/creature.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import { editionOf } from "../edition.ts";

// A grapple is a pair of running effects, one on each creature, whose `by` names the other.

export const GRAPPLE = "35-CBT-GRAPPLE";
const HOLD = "grapplingWith";
export const PIN = "pinnedBy";
function linksOf(run: Run, creatureId: string, key: string): Running[] {
  return run.snapshot.creatures.has(creatureId)
    ? run.creature(creatureId).running.filter((each) => each.key === key)
    : [];
}

/** This creature's half of its grapple with another. */
export function holdOn(run: Run, creatureId: string, otherId: string): Running | undefined {
  return linksOf(run, creatureId, HOLD).find(({ by }) => by === otherId);
}

export function partnersOf(run: Run, creatureId: string): string[] {
  return linksOf(run, creatureId, HOLD).flatMap(({ by }) =>
    by !== undefined && holdOn(run, by, creatureId) ? by : [],
  );
}

export function pinsOn(run: Run, creatureId: string): Running[] {
  return linksOf(run, creatureId, PIN);
}

export function pinnedBy(run: Run, pinnerId: string): string[] {
  return partnersOf(run, pinnerId).filter((id) => pinsOn(run, id).some(({ by }) => by === pinnerId));
}

/** `memo` is what the holder must remember, such as the attack that made the hold. */
export function startHold(run: Run, holderId: string, heldId: string, memo: Running["memo"] = {}): void {
  const feet = run.distance(holderId, heldId);
  const { condition, traits } = editionOf(run.rules).grapple;
  const link = (id: string, by: string, own: Running["memo"]): void => {
    const stale = holdOn(run, id, by);
    if (stale) run.end(id, stale);
    const name = msg("Manoeuvre.grapplingWith", { name: { creature: by } });
    run.start(id, { key: HOLD, name, by, conditions: [condition], traits, memo: { ...own, feet } });
  };
  link(holderId, heldId, { ...memo, holds: true });
  link(heldId, holderId, {});
  run.note(heldId, msg("Manoeuvre.held", { name: { creature: holderId } }), { rule: GRAPPLE });
}

/** Ends it for both, with any pin between them. */
export function endHold(run: Run, firstId: string, secondId: string): void {
  for (const [id, otherId] of [[firstId, secondId] as const, [secondId, firstId] as const]) {
    for (const pin of pinsOn(run, id).filter(({ by }) => by === otherId)) run.end(id, pin);
    const hold = holdOn(run, id, otherId);
    if (hold) run.end(id, hold, msg("Reason.ended", { name: hold.name }), GRAPPLE);
  }
}

function isOutOfIt(run: Run, creatureId: string): boolean {
  const { conditions } = run.figures(creatureId);
  return ["helpless", "dead", "dismissed", "incorporeal", "gaseous"].some((id) => conditions.has(id));
}

function lasts(run: Run, creatureId: string, otherId: string): boolean {
  const hold = holdOn(run, creatureId, otherId);
  if (!hold || !holdOn(run, otherId, creatureId)) return false;
  if (isOutOfIt(run, creatureId) || isOutOfIt(run, otherId)) return false;
  return run.distance(creatureId, otherId) <= Math.max(SQUARE, Number(hold.memo?.feet ?? 0));
}

/** A grapple ends when one of the two is helpless, is moved away, or has had its half removed. */
export function settleHolds(run: Run, creatureId: string): void {
  const before = run.snapshot.creatures.get(creatureId)?.running ?? [];
  const links = [...before, ...run.creature(creatureId).running].filter(({ key }) => key === HOLD || key === PIN);
  for (const { by } of links) if (by !== undefined && !lasts(run, creatureId, by)) endHold(run, creatureId, by);
}
