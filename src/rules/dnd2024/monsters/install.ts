import { addAll } from "../../common/steps.ts";
import type { FifthRules } from "../hooks.ts";
import { changeShape, dropToZero, extraMove, innate, spareCasting, useAction } from "./deeds.ts";
import { addStates, findFacts, findRunUp, noteBadFailure, noteDealt } from "./facts.ts";
import { installKnacks } from "./knack-steps.ts";
import { heldBreath, knack, runUp, standingLeap } from "./knacks.ts";
import { absorb, absorption, mayRegenerate, regenerate, regeneration, stopRegeneration } from "./regeneration.ts";
import { installVictims } from "./victims.ts";

/** States that some monsters' rules turn on. The GM ticks all but the first. */
const SITUATIONS = [
  { id: "cursed", rule: "24-MAGIC-4" },
  { id: "inLair", rule: "24-DEF-3" },
  { id: "inRunningWater", rule: "24-MOVE-3" },
  { id: "sunlit", rule: "24-LIGHT-1" },
  { id: "underwater", rule: "24-MOVE-3" },
];

/** The pieces that stat blocks need besides those of the rules. */
export function installMonsters(rules: FifthRules): void {
  const { catalogue, use, fifth } = rules;
  catalogue.traits.register(knack, heldBreath, runUp, standingLeap, regeneration, absorption, innate);
  catalogue.effects.register(useAction, spareCasting, extraMove, dropToZero, changeShape);
  for (const state of SITUATIONS) if (!rules.conditions.has(state.id)) rules.conditions.set(state.id, state);
  addStates();
  addAll(use.reach, { monsterFacts: findFacts }, "rightKind");
  addAll(use.reach, { runUp: findRunUp }, "savedBefore");
  addAll(fifth.afterRoll, { badFailure: noteBadFailure });
  addAll(fifth.beforeDamage, { absorb }, "defences");
  addAll(fifth.beforeDamage, { dealt: noteDealt, regeneration: stopRegeneration });
  addAll(rules.eachTurn, { regeneration: { applies: mayRegenerate, beat: regenerate } }, "dying");
  installKnacks(rules);
  installVictims(rules);
}
