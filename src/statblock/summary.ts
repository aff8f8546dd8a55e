import type { Ability, Creature } from "../rules/engine/creature.ts";
import { defaultSettings, type RuleSet } from "../rules/engine/rule-set.ts";
import { Run } from "../rules/engine/run.ts";
import { NO_SCENE } from "../rules/engine/snapshot.ts";
import { planUse, type Use } from "../rules/engine/use.ts";

export interface AttackSummary {
  name: string;
  bonus: number;
  /** Null where a hit rolls no dice. */
  dice: string | null;
}

/** Null is what the creature does not have. */
export interface Summary {
  name: string;
  hp: number;
  ac: number;
  touch?: number;
  flatFooted?: number;
  abilities: Record<Ability, number | null>;
  saves: Record<string, number>;
  cr: number | null;
  sr?: number | null;
  dr?: number[];
  regeneration: number | null;
  fastHealing?: number | null;
  darkvision: number | null;
  /** By amount, or a list where a game has no amounts. */
  resist: Record<string, number> | string[];
  attacks: AttackSummary[];
}

/** Plans the creature's actions, by feature and action id, with nobody else about. */
export function plannerFor(rules: RuleSet, creature: Creature): (feature: string, action: string) => Use {
  const snapshot = {
    settings: defaultSettings(rules),
    now: 0,
    combat: null,
    creatures: new Map([[creature.id, creature]]),
    scene: NO_SCENE,
  };
  const run = new Run(rules, snapshot, { id: "plan" });
  return (feature, action) => planUse(run, { kind: "use", by: creature.id, on: [], feature, action });
}
