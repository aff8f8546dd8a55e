import type { Creature } from "./creature.ts";
import type { Figures } from "./figures.ts";
import { InputError } from "./message.ts";
import { defaultSettings, type RuleSet } from "./rule-set.ts";
import { Run } from "./run.ts";
import { NO_SCENE, type Settings } from "./snapshot.ts";
import { planUse, type Use } from "./use.ts";

/** Plans the creature's actions, by feature and action id, with nobody else about and no scene. */
export function plannerFor(
  rules: RuleSet,
  creature: Creature,
  settings: Settings = defaultSettings(rules),
): (feature: string, action: string) => Use {
  const snapshot = { settings, now: 0, combat: null, creatures: new Map([[creature.id, creature]]), scene: NO_SCENE };
  const run = new Run(rules, snapshot, { id: "plan" });
  return (feature, action) => planUse(run, { kind: "use", by: creature.id, on: [], feature, action });
}

/** One such plan, or undefined if the action is faulty. */
export function planWithoutScene(
  rules: RuleSet,
  { creature, settings }: Pick<Figures, "creature" | "settings">,
  feature: string,
  action: string,
): Use | undefined {
  try {
    return plannerFor(rules, creature, settings)(feature, action);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
