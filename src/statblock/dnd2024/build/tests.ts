import type { Size } from "../../../rules/engine/creature.ts";
import type { Test } from "../clauses.ts";

/** One that lay at 0 Hit Points already is not brought there by this blow. */
export const FELLED = ["foe:state:atZero", "@foe.priorHp>=1"] as const;

export function atMost(size: Size): string {
  return `foe:state:${size}OrSmaller`;
}

export function anyOf(ids: readonly string[]): string {
  return ids.map((id) => `foe:${id}`).join("|");
}

export function noneOf(ids: readonly string[]): string[] {
  return ids.map((id) => `!foe:${id}`);
}

function clausesOf(test: Test): string[] | undefined {
  switch (test.is) {
    case "size":
      return [atMost(test.size)];
    case "creature":
      return [];
    case "object":
      return ["foe:type:object"];
    case "kind":
      return [anyOf(test.kinds)];
    case "notKind":
      return noneOf(test.kinds);
    case "charged":
      return ["charged"];
    case "selfBloodied":
      return ["self:bloodied"];
    case "bloodied":
      return ["foe:bloodied"];
    case "hurt":
      return ["foe:state:hurt"];
    case "advantage":
      return ["advantage"];
    case "grappled":
      return ["holds:grappled"];
    case "condition":
      return [anyOf(test.conditions)];
    case "weak":
      return [`@foe.priorHp<=${test.n}`];
    case "dropped":
      return [...FELLED];
    case "unwounded":
      return ["!foe:running:infernalWound"];
    case "sunlight":
      return ["self:sunlit"];
    case "sheltered":
      return ["!self:sunlit", "!self:inRunningWater"];
    case "brightLight":
      return ["inBrightLight"];
    case "gloom":
      return ["!inBrightLight"];
    case "climber":
      return ["self:state:climber"];
    case "underwater":
      return ["self:underwater"];
    case "able":
      return ["!self:incapacitated"];
    case "allyNear":
      return ["allyNearFoe"];
    case "firstRound":
    case "twoHands":
      return undefined;
  }
}

/** Undefined if the rules cannot tell whether one of them holds. */
export function predicateOf(tests: readonly Test[]): string[] | undefined {
  const clauses = tests.map(clausesOf);
  return clauses.every((each) => each !== undefined) ? clauses.flat() : undefined;
}

/** What holds where `predicate`, of simple clauses, does not. */
export function opposite(predicate: readonly string[]): string[] {
  const negated = (test: string): string => (test.startsWith("!") ? test.slice(1) : `!${test}`);
  const [only, ...others] = predicate;
  return only !== undefined && others.length === 0 ? only.split("|").map(negated) : [predicate.map(negated).join("|")];
}
