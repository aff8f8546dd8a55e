import type { Figures } from "./figures.ts";
import { InputError } from "./message.ts";
import type { RuleSet } from "./rule-set.ts";
import { Run } from "./run.ts";
import { NO_SCENE } from "./snapshot.ts";
import { planUse, type Use } from "./use.ts";

/** A use against nobody in particular. It needs no scene, so it serves a compendium's actor too. */
export function planWithoutScene(
  rules: RuleSet,
  { creature, settings }: Pick<Figures, "creature" | "settings">,
  feature: string,
  action: string,
): Use | undefined {
  const snapshot = { settings, now: 0, combat: null, creatures: new Map([[creature.id, creature]]), scene: NO_SCENE };
  try {
    return planUse(new Run(rules, snapshot, { id: "alone" }), {
      kind: "use",
      by: creature.id,
      on: [],
      feature,
      action,
    });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
