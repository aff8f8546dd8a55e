import { counted, type Creature, type Running } from "../../engine/creature.ts";
import { SQUARE } from "../../engine/geometry.ts";

/** A counter: the feet that it has covered on this turn. */
export const MOVED = "turn:moved";

/** For a running effect's memo: the next `feet` provoke nothing. A teleport is one move, however short. */
export function shelterMove(creature: Creature, feet: number, teleport: boolean): NonNullable<Running["memo"]> {
  const from = counted(creature, MOVED);
  return { safeTo: from + feet, ...(teleport && { startsBy: from }) };
}

/** 24-OA-1: how many squares of a move that begins now provoke nothing. */
export function safeSquares(creature: Creature): number {
  const moved = counted(creature, MOVED);
  const left = creature.running.map(({ memo }) =>
    moved > Number(memo?.startsBy ?? Infinity) ? 0 : Number(memo?.safeTo ?? 0) - moved,
  );
  return Math.floor(Math.max(0, ...left) / SQUARE);
}
