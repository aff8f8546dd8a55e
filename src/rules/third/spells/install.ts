import { summon } from "../../common/summon.ts";
import { addStep, type RuleSet, type Steps } from "../../engine/rule-set.ts";
import type { ThirdRules } from "../edition.ts";
import { shieldsMind } from "../creature/held-off.ts";
import { planSpellLevel } from "../magic/spellcasting.ts";
import { absorbDamage, absorption, wearingOut, wearsOut } from "./absorption.ts";
import { activate, allowActivation } from "./activation.ts";
import { allowApart, allowUnlessForbidden, forbids, planSpellVariables, setBeyondDispelling } from "./casting.ts";
import { contest, escapable, struggleFree } from "./contests.ts";
import { allowConversion, convertsSpells, planConversion } from "./conversion.ts";
import { amongDecoys, decoys } from "./decoys.ts";
import {
  elusive,
  findElusive,
  reachIfPresent,
  reachUnlessSpared,
  escapeHazard,
  spared,
  untouchable,
} from "./evasions.ts";
import { addSubjectFacts, aligned, noteStanding } from "./facts.ts";
import { fog, revealed, speedCap, unerring } from "./fog.ts";
import { breakHedge, hedge, reachPastHedge } from "./hedge.ts";
import { heldSpell, ownAttack, planOwnAttack, spendHeldUse, unlessHeld } from "./held-spell.ts";
import { cancelOpposite, cancels, lift } from "./lift.ts";
import { spellList } from "./lists.ts";
import { metamagic, withMetamagic } from "./metamagic-pieces.ts";
import { allowMetamagic, planMetamagic, rodPools } from "./metamagic.ts";
import { roll, tell } from "./roll.ts";
import { everyRound, repeatedSave, roundlyTraits, saveAgainAtTurnEnd, whileInside } from "./rounds.ts";
import { byTarget, noSave, saveShift } from "./saves.ts";
import { painBearer, passPainOn, sharePain } from "./shared-pain.ts";
import { planItemDc, planItemLevel, planStoredSpell, storedSpell, wandPools } from "./stored.ts";
import {
  backlash,
  braveDeterrent,
  deterrent,
  lashBack,
  missChance,
  passMissChance,
  passSpellWard,
  spellWard,
} from "./wards.ts";
import { addStrikeTags, hastened, planHastenedRoutine, strikesAs, withHaste } from "./weapons.ts";
import { addControl } from "../../common/procedure.ts";
import { addAll } from "../../common/steps.ts";
import { spellTurning, turnSpells } from "./turning.ts";

function wrapStep<F>(all: Steps<F>, id: string, wrap: (step: F) => F): void {
  const step = all.get(id);
  if (step) all.set(id, wrap(step));
}

function installPieces({ catalogue: { traits, effects } }: RuleSet): void {
  traits.register(spellList, absorption, wearsOut, decoys, missChance, spellWard, deterrent, backlash, forbids);
  traits.register(everyRound, repeatedSave, whileInside, escapable, strikesAs, hastened, fog, revealed, unerring);
  traits.register(aligned, hedge, shieldsMind, untouchable, elusive, spared, painBearer, speedCap, spellTurning);
  effects.register(summon, roll, tell, contest, lift, cancels, heldSpell, ownAttack, noSave, saveShift, sharePain);
}

/** Metamagic, spells cast in the place of others, and potions, scrolls and wands. */
function installCasting(rules: RuleSet): void {
  const { catalogue, use, pools } = rules;
  catalogue.traits.register(metamagic, withMetamagic, convertsSpells, storedSpell);
  addAll(use.plan, { storedSpell: planStoredSpell, spellLevel: planSpellLevel }, "casterLevel");
  addAll(use.plan, { itemLevel: planItemLevel, metamagic: planMetamagic }, "slot");
  addStep(use.plan, "conversion", planConversion, "uses");
  addAll(use.plan, { spellVariables: planSpellVariables, itemDc: planItemDc });
  addAll(
    use.allow,
    { metamagic: allowMetamagic, conversion: allowConversion, activation: allowActivation },
    "recharge",
  );
  addStep(use.begin, "activation", activate, "time");
  rules.pools = (figures) => [
    ...pools(figures),
    ...rodPools(figures),
    ...figures.creature.features.flatMap((feature) => wandPools(figures, feature)),
  ];
}

function installUse({ use }: RuleSet): void {
  addAll(use.plan, { ownAttack: planOwnAttack, hastened: planHastenedRoutine });
  addAll(use.allow, { forbidden: allowUnlessForbidden, apart: allowApart });
  addStep(use.begin, "spellTurning", turnSpells, "casting");
  addAll(use.reach, { standing: noteStanding, untouchable: reachIfPresent }, "field");
  addAll(use.reach, { hedge: reachPastHedge, deterrent: braveDeterrent, spellWard: passSpellWard }, "attack");
  addAll(use.reach, { missChance: passMissChance, spared: reachUnlessSpared }, "immunity");
  addAll(use.reach, { elusive: findElusive, cancels: cancelOpposite }, "resistance");
  wrapStep(use.reach, "attack", amongDecoys);
  wrapStep(use.reach, "save", byTarget);
  wrapStep(use.landed, "track", unlessHeld);
  addAll(use.landed, { beyondDispelling: setBeyondDispelling, backlash: lashBack });
  addAll(use.finish, { heldSpell: spendHeldUse, hedge: breakHedge });
  use.iteratives = withHaste(use.iteratives);
}

/** The general pieces that the spells' entries are built from. It wraps some steps, so it comes last. */
export function installSpells(rules: ThirdRules): void {
  const { damageSteps } = rules.edition;
  installPieces(rules);
  installCasting(rules);
  installUse(rules);
  addSubjectFacts();
  addControl(rules, struggleFree);
  addStep(rules.eachTurn, "spells", roundlyTraits);
  addStep(rules.turnEnd, "repeatedSave", saveAgainAtTurnEnd);
  addStep(rules.settle, "spared", escapeHazard);
  addStep(damageSteps, "strikesAs", addStrikeTags, "damageReduction");
  addStep(damageSteps, "absorption", absorbDamage, "resistance");
  addStep(damageSteps, "sharedPain", passPainOn);
  wrapStep(damageSteps, "damageReduction", wearingOut);
}
