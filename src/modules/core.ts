// The package's entry point: the rules, with no Foundry. docs/api.md describes it.
import { InputError } from "../rules/engine/message.ts";
import { say } from "./words.ts";

export { applyChanges, type Change, copyWorld, type World } from "../rules/engine/changes.ts";
export type { Creature } from "../rules/engine/creature.ts";
export type { DiceSource } from "../rules/engine/dice.ts";
export { makeCreature } from "../rules/engine/feature.ts";
export type { Figures } from "../rules/engine/figures.ts";
export type { Intent } from "../rules/engine/intent.ts";
export { InputError, type Phrase, type Text } from "../rules/engine/message.ts";
export type { Resolution } from "../rules/engine/resolution.ts";
export { resolve } from "../rules/engine/resolve.ts";
export { defaultSettings, type RuleSet } from "../rules/engine/rule-set.ts";
export { NO_SCENE, type Snapshot } from "../rules/engine/snapshot.ts";
export type { StepEvent, StepListener } from "../rules/engine/step-events.ts";
export { undo } from "../rules/engine/undo.ts";
export { RULE_SETS, ruleSetFor } from "../rules/index.ts";
export { playScenario } from "../scenario/play.ts";
export { importStatBlock } from "../statblock/index.ts";
export type { ActorRef, ArbiterApi, CardRequest, Outcome } from "./api-types.ts";
export { fields } from "./fields.ts";
export { type Landing, traitsOfKind as traitsOf } from "./landing.ts";
export {
  type ConditionDefinition,
  type EffectDefinition,
  type Registry,
  registryFor,
  type TraitDefinition,
} from "./registry.ts";
export { say } from "./words.ts";

InputError.wording = say;
