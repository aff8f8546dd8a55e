import { counted } from "../../engine/creature.ts";
import { type Message, msg, type Phrase } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import { refill } from "../uses.ts";

const THIS_TURN = "thisTurn:";

/** Offers a creature's owners one of its features, or none. */
export function offerOne<T extends { id: string; label: Phrase }>(
  run: Run,
  creatureId: string,
  topic: string,
  prompt: Message,
  offered: readonly T[],
): T | undefined {
  if (offered.length === 0) return undefined;
  const options = [...offered.map(({ id, label }) => ({ id, label })), { id: "pass", label: msg("Classes.pass") }];
  const answer = run.ask(creatureId, topic, prompt, options);
  return offered.find(({ id }) => id === answer);
}

/** Outside a fight there are no turns, and each click stands for one. */
const usedInRun = new WeakMap<Run, Set<string>>();

export function wasUsedThisTurn(run: Run, creatureId: string, key: string): boolean {
  if (run.turnOf === null) return usedInRun.get(run)?.has(`${creatureId}|${key}`) ?? false;
  return counted(run.creature(creatureId), THIS_TURN + key) > 0;
}

export function useThisTurn(run: Run, creatureId: string, key: string): void {
  if (run.turnOf === null) usedInRun.set(run, (usedInRun.get(run) ?? new Set<string>()).add(`${creatureId}|${key}`));
  else run.setCount(creatureId, THIS_TURN + key, 1);
}

export function forgetTurn(run: Run): void {
  for (const id of run.snapshot.creatures.keys()) refill(run, id, [THIS_TURN]);
}
