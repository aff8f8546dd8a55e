import { seededDie } from "../../src/scenario/dice.ts";

export type Chance = ReturnType<typeof chanceFrom>;

/** The same seed gives the same picks. */
export function chanceFrom(seed: string) {
  const die = seededDie(seed);
  const between = (least: number, most: number) => least + die(most - least + 1) - 1;
  return {
    between,
    oneIn: (count: number) => die(count) === 1,
    pick: <T>(items: readonly T[]): T => items[between(0, Math.max(0, items.length - 1))],
  };
}
