import { addCommon, addControl, STATES } from "../../common/procedure.ts";
import { willingness } from "../../common/willing.ts";
import type { FeatureInput } from "../../engine/feature.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { GRAPPLE_CONTROLS, GRAPPLE_STATES } from "../combat/grapple.ts";
import { ATTUNEMENT_CONTROLS } from "../creature/attunement.ts";
import { FIRST_AID } from "../harm/dying.ts";
import { HAZARD_CONTROLS } from "../harm/hazards.ts";
import { RATIONS } from "../harm/privation.ts";
import { STOP_CONCENTRATING } from "../magic/concentration.ts";
import { SPEND_HIT_DIE } from "../rests/hit-dice.ts";
import { EXERTION } from "../rests/rests.ts";
import { INSPIRATION_CONTROL } from "../rolls/second-chances.ts";
import { COMMON_ATTACKS } from "./attacks.ts";
import { BASIC_ACTIONS } from "./basic.ts";
import { HIDING_CONTROLS } from "./hiding.ts";
import { MOVE_CONTROLS } from "./moves.ts";
import { TALKING_CONTROLS } from "./talking.ts";

/** 24-SAVE-2. */
const FAIL_ON_PURPOSE: FeatureInput = {
  ...{ id: "acceptEffect", key: "acceptEffect", type: "ability", tags: ["other", "decision"] },
  name: { en: "Fail a save on purpose", fr: "Rater exprès une sauvegarde" },
  notes: {
    en: "Target the creature whose next effect you accept.",
    fr: "Ciblez la créature dont vous acceptez le prochain effet.",
  },
  actions: [{ nature: "ex", activation: "free", maxTargets: 1, effects: [willingness.make({})] }],
};

/** What any creature can do. */
export function installCommonActions(rules: RuleSet): void {
  addCommon(rules, COMMON_ATTACKS);
  // prettier-ignore
  const controls = [
    ...BASIC_ACTIONS, ...HIDING_CONTROLS, FIRST_AID, ...GRAPPLE_CONTROLS, ...MOVE_CONTROLS, ...TALKING_CONTROLS,
    STOP_CONCENTRATING, SPEND_HIT_DIE, EXERTION, ...ATTUNEMENT_CONTROLS, ...HAZARD_CONTROLS, RATIONS,
  ];
  for (const control of controls) addControl(rules, control);
  addCommon(rules, [INSPIRATION_CONTROL, FAIL_ON_PURPOSE]);
  for (const [name, holds] of Object.entries(GRAPPLE_STATES)) STATES.set(name, holds);
}
