import { addControl } from "../../common/procedure.ts";
import { addAll } from "../../common/steps.ts";
import { addStep } from "../../engine/rule-set.ts";
import type { ThirdRules } from "../edition.ts";
import { afterHits } from "./after-hits.ts";
import { behead } from "./behead.ts";
import {
  allowMoveAway,
  allowSubjects,
  dailySave,
  remindRepelled,
  repelled,
  savesDaily,
  settleTethers,
  subjectLimit,
  tether,
} from "./bonds.ts";
import { calcifies, settleStone, soften, stiffen, STONE } from "./calcify.ts";
import { allowChangeOfShape, changeShape } from "./change-shape.ts";
import { closeWounds, cursedWound, reachOfHealing } from "./cursed-wound.ts";
import { accursed, crumble, reachPastCurse, resistsHealing } from "./curses.ts";
import { cutFree } from "./gullet.ts";
import { FADING, innateInvisibility, settleInvisibility, showBody } from "./invisibility.ts";
import { onAttack, setOffByAttack } from "./on-attack.ts";
import { growUsedToSight, meetSights, onSight } from "./on-sight.ts";
import { ownForm } from "./own-form.ts";
import { berserk, fliesIntoRage, provoke, rage } from "./rage.ts";
import { delayed, doses, drawOnNeighbours, landDelayed, onceIn, perpetuate, refillDoses, whenNear } from "./sequels.ts";
import { allLeaveShadows, faintGlow, leaveShadows, shadowBlend } from "./shadows.ts";
import { allowAfterWait, planSpellLike, spellLike, spellLikePools, startWait } from "./spell-like.ts";
import { digest, swallow, SWALLOWED } from "./swallow.ts";

function installSteps(rules: ThirdRules): void {
  const { use, settle, turnStart, processes, allowMove } = rules;
  addAll(use.allow, { wait: allowAfterWait, subjects: allowSubjects, changeShape: allowChangeOfShape });
  addStep(use.reach, "curse", reachPastCurse, "resistance");
  addStep(use.landed, "calcify", stiffen);
  addAll(use.finish, { wait: startWait, sight: growUsedToSight, onAttack: setOffByAttack });
  addStep(use.afterPassive, "sight", growUsedToSight);
  addStep(rules.edition.afterDamage, "provoke", provoke);
  addStep(rules.edition.healingLimits, "wounds", reachOfHealing);
  addStep(rules.eachTurn, "rage", fliesIntoRage);
  addStep(rules.rhythms, "dailySave", savesDaily);
  addAll(processes, { [SWALLOWED]: digest, [STONE]: soften, [delayed.kind]: landDelayed, [FADING]: showBody });
  addAll(settle, {
    tether: settleTethers,
    shadows: leaveShadows,
    wounds: closeWounds,
    dust: crumble,
    stone: settleStone,
    invisibility: settleInvisibility,
  });
  addAll(turnStart, {
    tether: settleTethers,
    shadows: allLeaveShadows,
    repelled: remindRepelled,
    near: drawOnNeighbours,
    sights: meetSights,
  });
  rules.allowMove = (run, creatureId, intent): void => {
    allowMove(run, creatureId, intent);
    allowMoveAway(run, creatureId, intent);
  };
}

/** What stat blocks are made of, beyond the general pieces. */
export function installMonsters(rules: ThirdRules): void {
  const { catalogue, use, pools } = rules;
  catalogue.traits.register(spellLike, tether, dailySave, repelled, berserk, resistsHealing, calcifies, onSight);
  catalogue.traits.register(shadowBlend, faintGlow, whenNear, innateInvisibility, onAttack);
  catalogue.effects.register(afterHits, ownForm, changeShape, swallow, subjectLimit, rage, accursed, cursedWound);
  catalogue.effects.register(delayed, doses, refillDoses, perpetuate, behead, onceIn);
  addControl(rules, cutFree);
  addStep(use.plan, "spellLike", planSpellLike, "casterLevel");
  installSteps(rules);
  rules.pools = (figures) => [
    ...pools(figures),
    ...figures.creature.features.flatMap((each) => spellLikePools(figures, each)),
  ];
}
