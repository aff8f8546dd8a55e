import { counted, type Creature } from "./creature.ts";
import type { Feature } from "./feature.ts";

/** What each is worth, in copper pieces. */
export const COINS: Readonly<Record<string, number>> = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 };
const COINS_PER_POUND = 50;

/** Coins are counters of the tally, so that a card can pay them and take them back. */
export function coinCounter(coin: string): string {
  return `coins:${coin}`;
}

export function usedCounter({ id }: Pick<Feature, "id">): string {
  return `used:${id}`;
}

/** Its quantity, less those that were shot, drunk or read. */
export function quantityLeft(creature: Creature, feature: Feature): number {
  return Math.max(0, (feature.quantity ?? 1) - counted(creature, usedCounter(feature)));
}

/** In pounds, with its coins. */
export function weightCarried(creature: Creature): number {
  const coins = Object.keys(COINS).reduce((total, coin) => total + counted(creature, coinCounter(coin)), 0);
  return creature.features.reduce(
    (total, feature) => total + (feature.weight ? feature.weight * quantityLeft(creature, feature) : 0),
    coins / COINS_PER_POUND,
  );
}
