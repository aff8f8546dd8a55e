import { type Registry, registryFor } from "../../modules/registry.ts";
import { InputError } from "../../rules/engine/message.ts";
import { registerConditions } from "../conditions.ts";
import { say } from "../i18n.ts";
import { world } from "../platform/game.ts";
import { rulesInPlay } from "../rules.ts";

const reported = new Set<string>();

/** A card is worked out again for each die, so one fault would otherwise fill the console. */
function report(error: unknown): void {
  const words = error instanceof InputError ? say(error.reason) : String(error);
  if (!reported.has(words)) console.error("Arbiter | A module's rule failed:", words, error);
  reported.add(words);
}

function inPlay(): Registry {
  return registryFor(rulesInPlay(), report);
}

/** Modules add to the world's game. */
export const registry: Registry = {
  registerTrait: (definition) => inPlay().registerTrait(definition),
  registerEffect: (definition) => inPlay().registerEffect(definition),
  registerDamageType: (definition) => inPlay().registerDamageType(definition),
  registerPhrase: (definition) => inPlay().registerPhrase(definition),
  registerCondition(definition) {
    inPlay().registerCondition(definition);
    if (world().ready) registerConditions();
  },
};
