import type { CreatureStep, RuleSet, Steps } from "../engine/rule-set.ts";
import type { Run } from "../engine/run.ts";
import type { Strike } from "../engine/use.ts";
import type { Blow } from "./harm/defences.ts";
import type { D20Test } from "./rolls/d20.ts";

/** The steps that this game has besides the engine's. */
export interface Hooks {
  /** They add what the situation gives a D20 Test, before its dice are rolled. */
  beforeRoll: Steps<(test: D20Test) => void>;
  /** They may change its dice and terms, before it is judged. */
  afterRoll: Steps<(test: D20Test) => void>;
  /** Once an attack has hit, before anything joins it. False: it does nothing after all. */
  onHit: Steps<(strike: Strike) => boolean>;
  /** True: the creature is left with 1 Hit Point in place of none. */
  lastStand: Steps<(run: Run, creatureId: string) => boolean>;
  beforeDamage: Steps<(blow: Blow) => void>;
  afterDamage: Steps<(strike: Strike, amount: number) => void>;
  afterRest: Steps<(run: Run, creatureId: string, rest: "short" | "long") => void>;
  onInitiative: Steps<CreatureStep>;
}

export interface FifthRules extends RuleSet {
  fifth: Hooks;
}

/** Only this game's own steps and pieces call it. */
export function fifthOf(rules: RuleSet): Hooks {
  return (rules as FifthRules).fifth;
}
