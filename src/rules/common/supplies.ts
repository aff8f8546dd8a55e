import { counted, type Creature } from "../engine/creature.ts";
import type { Feature } from "../engine/feature.ts";
import type { Pool } from "../engine/figures.ts";
import { isFollowUp } from "../engine/action.ts";
import type { Use } from "../engine/use.ts";

export const COINS = ["pp", "gp", "ep", "sp", "cp"] as const;
const COINS_PER_POUND = 50;

export function usedCounter({ id }: Pick<Feature, "id">): string {
  return `used:${id}`;
}

/** How many of an item its owner still has. */
export function quantityLeft(creature: Creature, feature: Feature): number {
  return Math.max(0, (feature.quantity ?? 1) - counted(creature, usedCounter(feature)));
}

export function supplyPool(creature: Creature, feature: Feature): Pool {
  const max = feature.quantity ?? 1;
  return { id: usedCounter(feature), name: feature.name, value: quantityLeft(creature, feature), max, capacity: max };
}

/** In pounds, with coins. */
export function carriedWeight(creature: Creature): number {
  const coins = COINS.reduce((total, coin) => total + counted(creature, `coins:${coin}`), 0);
  const items = creature.features.reduce((total, each) => total + (each.weight ?? 0) * quantityLeft(creature, each), 0);
  return items + coins / COINS_PER_POUND;
}

/** An item tagged "consumable" is used up. */
export function planConsumable({ run, userId, feature, action, costs, unrestricted }: Use): void {
  if (!feature?.tags.includes("consumable") || unrestricted || isFollowUp(action)) return;
  costs.push({ pool: supplyPool(run.creature(userId), feature), amount: 1 });
}
