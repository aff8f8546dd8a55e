import { addControl } from "../../common/procedure.ts";
import { addAll } from "../../common/steps.ts";
import { languages } from "../actions/talking.ts";
import type { FifthRules } from "../hooks.ts";
import { allowAim } from "./aims.ts";
import { installBerserk } from "./berserk.ts";
import { installBonds } from "./bonds.ts";
import { installCasting } from "./casting.ts";
import { installChoices } from "./choices.ts";
import { installCorrosion } from "./corrosion.ts";
import { changeShape, dropToZero, extraMove, innate, loseHp, spareCasting, useAction } from "./deeds.ts";
import { addStates, findFacts, findRunUp, noteBadFailure, noteDealt } from "./facts.ts";
import { installGrips } from "./grips.ts";
import { carryWithin, closeIn, endMove, enterSpaces, findCornered, stepAside } from "./intrusions.ts";
import { installKnacks } from "./knack-steps.ts";
import { heldBreath, knack, runUp, standingLeap } from "./knacks.ts";
import { installRedirection } from "./redirection.ts";
import { absorb, absorption, mayRegenerate, regenerate, regeneration, stopRegeneration } from "./regeneration.ts";
import { installReturning } from "./returning.ts";
import { installSequels } from "./sequels.ts";
import { installSevering } from "./severing.ts";
import { split } from "./splitting.ts";
import { DRYING, drying, MOISTEN, quenched, settleGills, wade } from "./terrain.ts";
import { installVeils } from "./veils.ts";
import { installVictims } from "./victims.ts";
import { halfOnSave } from "../rolls/saves.ts";

/** States that some monsters' rules turn on. The GM ticks all but the first. */
const SITUATIONS = [
  { id: "cursed", rule: "24-MAGIC-4" },
  { id: "facingMirror", rule: "24-AREA-2" },
  { id: "icy", rule: "24-MOVE-2" },
  { id: "narrowGap", rule: "24-MOVE-2" },
  { id: "insideObject", rule: "24-MOVE-2" },
  { id: "inRestingPlace", rule: "24-DEF-3" },
  { id: "inLair", rule: "24-DEF-3" },
  { id: "inRunningWater", rule: "24-MOVE-3" },
  { id: "sunlit", rule: "24-LIGHT-1" },
  { id: "underwater", rule: "24-MOVE-3" },
];

/** What hangs on where a creature is, and where it goes. */
function installGround(rules: FifthRules): void {
  const { catalogue, use, tactics, settle, rhythms } = rules;
  catalogue.traits.register(quenched, drying);
  catalogue.effects.register(stepAside, closeIn);
  addControl(rules, MOISTEN);
  addAll(use.reach, { cornered: findCornered }, "rightKind");
  addAll(settle, { gills: settleGills }, "breath");
  addAll(rhythms, { drying: DRYING });
  if (!tactics) return;
  const { moved } = tactics;
  tactics.moved = (run, intent) => {
    moved(run, intent);
    for (const step of intent.undone ? [carryWithin] : [wade, enterSpaces, carryWithin, endMove]) step(run, intent);
  };
}

/** The pieces that stat blocks need besides those of the rules. */
export function installMonsters(rules: FifthRules): void {
  const { catalogue, use, fifth } = rules;
  catalogue.traits.register(knack, heldBreath, runUp, standingLeap, regeneration, absorption, innate, languages);
  catalogue.effects.register(useAction, spareCasting, extraMove, dropToZero, loseHp, halfOnSave, changeShape, split);
  for (const state of SITUATIONS) if (!rules.conditions.has(state.id)) rules.conditions.set(state.id, state);
  addStates();
  addAll(use.allow, { monsterAim: allowAim });
  addAll(use.reach, { monsterFacts: findFacts }, "rightKind");
  addAll(use.reach, { runUp: findRunUp }, "savedBefore");
  addAll(fifth.afterRoll, { badFailure: noteBadFailure });
  addAll(fifth.beforeDamage, { absorb }, "defences");
  addAll(fifth.beforeDamage, { dealt: noteDealt, regeneration: stopRegeneration });
  addAll(rules.eachTurn, { regeneration: { applies: mayRegenerate, beat: regenerate } }, "dying");
  installKnacks(rules);
  installVictims(rules);
  installGround(rules);
  installGrips(rules);
  installBonds(rules);
  installCorrosion(rules);
  installReturning(rules);
  installVeils(rules);
  installSevering(rules);
  installBerserk(rules);
  installCasting(rules);
  installRedirection(rules);
  installChoices(rules);
  installSequels(rules);
}
