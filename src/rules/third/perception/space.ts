import { allowLineOfEffect, allowOrigin, noteEmptyArea, planArea } from "../../common/areas.ts";
import { aura, aurasOf, onlyOpensZone, zone } from "../../common/auras.ts";
import { grantImmunity, reachUnlessSavedBefore } from "../../common/saved-once.ts";
import { modifier } from "../../engine/modifiers.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { exposeAtTurnStart } from "../../engine/zones.ts";
import { isZoneSuppressed, startOutsideField } from "../magic/antimagic.ts";
import { addCommon } from "../../common/procedure.ts";
import { faceGazes, gaze, GAZE_FEATURES } from "./gaze.ts";

/** Areas, line of effect, gazes, auras and zones. */
export function installSpace(rules: RuleSet): void {
  const { catalogue, conditions, use } = rules;
  catalogue.traits.register(aura, gaze);
  catalogue.effects.register(zone);
  conditions.set("eyesAverted", { id: "eyesAverted", rule: "35-GAZE-2", instantaneous: true });
  conditions.set("eyesClosed", { id: "eyesClosed", rule: "35-GAZE-3", instantaneous: true });
  conditions.set("gazeVeiled", { id: "gazeVeiled", rule: "35-GAZE-8", instantaneous: true });
  const cramped = ["attack", "ac"].map((to) => modifier.make({ to, value: -4 }));
  conditions.set("squeezing", { id: "squeezing", rule: "35-EVA-3", instantaneous: true, traits: cramped });
  conditions.set("bound", { id: "bound", rule: "35-EVA-3", instantaneous: true, implies: ["helpless"] });
  addCommon(rules, GAZE_FEATURES);

  addStep(use.plan, "area", planArea, "save");
  addStep(use.allow, "origin", allowOrigin);
  addStep(use.allow, "lineOfEffect", allowLineOfEffect);
  addStep(use.begin, "originInField", startOutsideField);
  addStep(use.reach, "zone", (strike) => !onlyOpensZone(strike.use), "field");
  addStep(use.finish, "emptyArea", noteEmptyArea);
  addStep(use.reach, "savedBefore", reachUnlessSavedBefore, "immunity");
  addStep(use.finish, "immunity", grantImmunity);
  addStep(use.afterPassive, "immunity", grantImmunity);
  addStep(rules.turnStart, "zones", exposeAtTurnStart);
  addStep(rules.turnStart, "gazes", faceGazes);
  rules.zones = { aurasOf: (figures) => aurasOf(catalogue, figures), isSuppressed: isZoneSuppressed };
}
