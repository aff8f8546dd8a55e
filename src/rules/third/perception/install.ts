import { kindle } from "../../common/kindle.ts";
import { light } from "../../common/light.ts";
import type { FeatureInput } from "../../engine/feature.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { addCommon } from "../../common/procedure.ts";
import { aimAtSquare, allowAimed, locateByBlow } from "./aiming.ts";
import { bearing, detour, outline, pace } from "./bearing.ts";
import { CONTROLS, seekEffect, type SeekingWays } from "./controls.ts";
import { dropStaleMarks } from "./locating.ts";
import { strikeAir } from "./squares.ts";

/** Light, and finding what cannot be seen. */
export function installPerception(rules: RuleSet, ways: SeekingWays, controls: FeatureInput[]): void {
  const { catalogue, use } = rules;
  catalogue.traits.register(light, pace, outline, detour);
  catalogue.effects.register(kindle, bearing, seekEffect(ways));
  rules.conditions.set("manifested", { id: "manifested", rule: "35-ETH-5", implies: ["ethereal", "incorporeal"] });
  addCommon(rules, [...controls, ...CONTROLS]);
  addStep(use.allow, "aimed", allowAimed);
  addStep(use.reach, "emptySquare", strikeAir, [...use.reach.keys()][0]);
  addStep(use.reach, "square", aimAtSquare, "attack");
  addStep(use.reach, "locateByBlow", locateByBlow, "immunity");
  addStep(rules.settle, "located", dropStaleMarks);
}
