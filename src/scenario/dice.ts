import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { DiceSource } from "../rules/engine/dice.ts";
import { InputError, msg } from "../rules/engine/message.ts";
import { squeeze } from "./schema.ts";

export type SeededDie = (sides: number) => number;

export function seededDie(seed: number | string): SeededDie {
  let number = 0;
  for (const letter of String(seed)) number = (Math.imul(number, 31) + letter.charCodeAt(0)) | 0;
  const generator = mersenne(number);
  return (sides) => uniformInt(generator, 1, sides);
}

/** Faces that add up to `total`, as evenly as the dice allow. */
function spread(total: number, dice: readonly number[]): number[] {
  let left = total;
  let room = dice.reduce((sum, sides) => sum + sides, 0);
  return dice.map((sides, index) => {
    room -= sides;
    const face = Math.min(sides, Math.max(1, left - room, Math.floor(left / (dice.length - index))));
    left -= face;
    return face;
  });
}

/** The dice of one step: those written down, then the seed's. */
export function writtenDice(
  written: ReadonlyMap<string, number[]>,
  nameOf: (creatureId: string) => string,
  seeded: SeededDie | undefined,
): DiceSource {
  const used = new Map<string, number>();
  return ({ of, purpose, dice }) => {
    const key = `${nameOf(of)}.${purpose}`;
    const index = used.get(key) ?? 0;
    used.set(key, index + 1);
    const total = written.get(`${nameOf(of)}.${squeeze(purpose)}`)?.[index];
    if (total === undefined) {
      if (seeded) return dice.map(seeded);
      throw new InputError(
        msg(index === 0 ? "Scenario.missingRoll" : "Scenario.missingFurtherRoll", { key, number: index + 1 }),
      );
    }
    const [least, most] = [dice.length, dice.reduce((sum, sides) => sum + sides, 0)];
    if (total < least || total > most)
      throw new InputError(msg("Scenario.impossibleRoll", { key, total, least, most }));
    return spread(total, dice);
  };
}
