import { parseFeature } from "../../engine/feature.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { aimAtSquare, allowAimed, locateByBlow } from "./aiming.ts";
import { bearing, detour, outline, pace } from "./bearing.ts";
import { CONTROLS, seek } from "./controls.ts";
import { kindle } from "../../common/kindle.ts";
import { light } from "../../common/light.ts";
import { dropStaleMarks } from "./locating.ts";
import { strikeAir } from "./squares.ts";

/** Light, and finding what cannot be seen. */
export function installPerception(rules: RuleSet): void {
  const { catalogue, use } = rules;
  catalogue.traits.register(light, pace, outline, detour);
  catalogue.effects.register(kindle, bearing, seek);
  rules.conditions.set("manifested", { id: "manifested", rule: "35-ETH-5", implies: ["ethereal", "incorporeal"] });
  for (const feature of CONTROLS.map((input) => parseFeature(catalogue, input))) {
    rules.commonFeatures.set(feature.id, feature);
  }
  addStep(use.allow, "aimed", allowAimed);
  addStep(use.reach, "emptySquare", strikeAir, [...use.reach.keys()][0]);
  addStep(use.reach, "square", aimAtSquare, "attack");
  addStep(use.reach, "locateByBlow", locateByBlow, "immunity");
  addStep(rules.settle, "located", dropStaleMarks);
}
