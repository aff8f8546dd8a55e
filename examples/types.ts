// The API as TypeScript sees it. This file is only type-checked.
import type { ArbiterApi } from "arbiter";

export async function springTrap(arbiter: ArbiterApi): Promise<string> {
  const outcome = await arbiter.applyDamage(arbiter.targetedCreatures(), "3d6", { type: "fire", name: "Trap" });
  if (outcome.status === "refused") return arbiter.say(outcome.message);
  const { status } = await arbiter.undo(outcome.card);
  return `${arbiter.rules().id}: ${status}`;
}
