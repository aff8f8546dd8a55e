import { ABILITIES } from "../engine/creature.ts";
import { type Feature, parseFeature } from "../engine/feature.ts";
import { msg } from "../engine/message.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { faultAt } from "../engine/schema.ts";
import { splitChoice } from "./builder.ts";
import { advancementOf, filledIn, type Step, stepsOf, type Values } from "./format.ts";

function sampleOf({ skills }: RuleSet, { terms, among, options }: Values): string {
  const known: readonly string[] = terms === "Skill" ? [...skills.keys()] : terms === "Ability" ? ABILITIES : [];
  return among?.[0] ?? known[0] ?? options?.[0]?.id ?? "sample";
}

function checkPieces(rules: RuleSet, pieces: object, values: Record<string, string>, path: string[]): void {
  parseFeature(rules.catalogue, filledIn({ name: "", type: "ability", ...pieces }, values), path);
}

function grantsOf({ grant = [], equipment = [] }: Step): string[] {
  const grants = [...grant, ...equipment.flatMap(({ items }) => items)];
  return grants.map((each) => splitChoice(typeof each === "string" ? each : each.from)[0]);
}

/** Throws an InputError that names the faulty field, so that a fault shows at build and not in a player's level-up. */
export function checkAdvancement(rules: RuleSet, feature: Feature, exists: (reference: string) => boolean): void {
  if (!feature.advancement) return;
  const { parameters, traits, actions } = advancementOf(feature);
  const values = Object.fromEntries(parameters.map((each) => [each.id, sampleOf(rules, each)]));
  checkPieces(rules, { traits, actions }, values, ["advancement"]);
  const steps = stepsOf(feature);
  for (const [index, step] of steps.entries()) {
    const path = ["advancement", "steps", String(index)];
    const chosen = step.choose ? { ...values, [step.id]: sampleOf(rules, step.choose) } : values;
    checkPieces(rules, { traits: [...step.traits, ...(step.with?.traits ?? [])], actions: step.actions }, chosen, path);
    const reference = grantsOf(step).find((each) => !each.includes("$") && !exists(each));
    if (reference !== undefined) throw faultAt(path, msg("Build.Error.noEntry", { reference }));
    if (steps.findIndex(({ id }) => id === step.id) < index) {
      throw faultAt(path, msg("Build.Error.sameStep", { step: step.id }));
    }
    if (step.replace !== undefined && !steps.some(({ id }) => id === step.replace)) {
      throw faultAt(path, msg("Build.Error.noStep", { step: step.replace }));
    }
  }
}
