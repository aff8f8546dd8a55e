import { expect } from "vitest";
import type { Creature } from "../../src/rules/engine/creature.ts";
import type { FeatureInput } from "../../src/rules/engine/feature.ts";
import { creature, entry, figures, levels, play } from "./support.ts";

export const HIT = { attack: 18 };

/** A character whose mental scores are 20, with entries of the packs. */
export function hero(classId: string, level: number, ...features: (string | FeatureInput)[]) {
  const profile = { abilities: { int: 20, wis: 20, cha: 20 }, levels: levels(classId, level) };
  const held = features.map((each) => (typeof each === "string" ? entry(each) : each));
  return creature("user", profile, entry(`class.${classId}`), ...held);
}

export const foe = (...features: FeatureInput[]) => creature("target", { hitDice: 1, hitPoints: 400 }, ...features);

/** As `play`, for a use that must go through. */
export function cast(...given: Parameters<typeof play>) {
  const result = play(...given);
  expect(result.resolution).toMatchObject({ status: "done" });
  return result;
}

/** Two creatures that keep what each use does to them. */
export function duel(...both: [Creature, Creature]) {
  const creatures = new Map(both.map((each) => [each.id, each]));
  const get = (id: string) => creatures.get(id)!;
  return {
    get,
    lost: (id: string) => figures(get(id)).hp.max - figures(get(id)).hp.value,
    use(by: string, key: string, on: string, options?: Parameters<typeof play>[3]) {
      const { user, target } = cast(get(by), key, get(on), options);
      creatures.set(on, target).set(by, user);
    },
  };
}
