import { afterDamage } from "../dnd35/damage.ts";
import { addStep, type RuleSet } from "../engine/rule-set.ts";
import { planResizedWeapon, resize } from "../third/resize.ts";
import { discharge, planDuration, planFollowUp, trackPower } from "./durations.ts";
import {
  abilityBurn,
  drainPoints,
  gainPoints,
  healFromDamage,
  noteWhetherHasPoints,
  rememberDamage,
} from "./effects.ts";
import { allowXp, payXp } from "./experience.ts";
import { planPowerLevel, powerList } from "./manifesting.ts";

export function installPsionics({ catalogue, use }: RuleSet): void {
  catalogue.traits.register(powerList, resize);
  catalogue.effects.register(gainPoints, drainPoints, abilityBurn, healFromDamage);

  addStep(use.plan, "powerLevel", planPowerLevel, "casterLevel");
  addStep(use.plan, "followUp", planFollowUp, "powerPoints");
  addStep(use.plan, "duration", planDuration, "range");
  addStep(use.plan, "resizedWeapon", planResizedWeapon, "range");
  addStep(use.allow, "xp", allowXp);
  addStep(use.begin, "xp", payXp, "disabled");
  addStep(use.reach, "hasPoints", noteWhetherHasPoints);
  addStep(use.landed, "track", trackPower);
  addStep(use.finish, "discharge", discharge);
  addStep(afterDamage, "healFromDamage", rememberDamage);
}
