import { trackPower } from "../../common/durations.ts";
import { addControl } from "../../common/procedure.ts";
import { DAY } from "../../engine/duration.ts";
import { addStep, type Steps } from "../../engine/rule-set.ts";
import type { FifthRules } from "../hooks.ts";
import { isAnythingDue, takeWhatIsDue } from "../lasting/recurring.ts";
import * as blows from "./blows.ts";
import * as bolts from "./bolts.ts";
import * as branches from "./branches.ts";
import * as cures from "./cures.ts";
import * as forms from "./forms.ts";
import * as items from "./items.ts";
import { countRepose, preserve } from "./repose.ts";
import * as saves from "./saves.ts";
import { spirit } from "./spirits.ts";
import { STRUGGLE, struggle } from "./struggle.ts";
import * as turns from "./turns.ts";
import * as upkeep from "./upkeep.ts";
import * as wards from "./wards.ts";
import * as weapons from "./weapons.ts";
import * as zones from "./zones.ts";

function wrap<F>(all: Steps<F>, id: string, around: (step: F) => F): void {
  const step = all.get(id);
  if (step) all.set(id, around(step));
}

function addFirst<F>(all: Steps<F>, id: string, step: F): void {
  addStep(all, id, step, [...all.keys()][0]);
}

function registerPieces({ catalogue: { traits, effects } }: FifthRules): void {
  traits.register(wards.outOfReach, wards.spellBarrier, wards.sanctuary, wards.decoys, wards.retort);
  traits.register(blows.damageWard, blows.weakened, blows.mayDeal, blows.exposed, blows.deathWard, blows.sharedWounds);
  traits.register(
    zones.whileInside,
    zones.spikes,
    branches.aftermath,
    cures.wanes,

    struggle,
    turns.hastened,
  );
  traits.register(
    turns.restriction,
    turns.sluggish,
    turns.leastRoll,
    items.charges,
    items.itemPower,
    items.spellScroll,
  );
  effects.register(upkeep.sustain, upkeep.longer, upkeep.countDown, upkeep.moveMark, saves.saveTwist, saves.nearFirst);
  effects.register(zones.moveZone, zones.dispelDarkness, zones.damageBudget, forms.polymorph, forms.trueForm);
  effects.register(
    bolts.onMiss,
    bolts.splash,
    bolts.explodes,
    bolts.leaps,
    weapons.enchantWeapon,
    weapons.weaponStrike,
  );
  effects.register(branches.either, branches.oneOf, branches.atRandom, branches.afterwards, spirit, preserve);
  effects.register(cures.dispel, cures.lift, cures.undrain, cures.restBenefits, cures.sharedHealing, cures.regainSlot);
}

function addUseSteps({ use }: FifthRules): void {
  addStep(use.plan, "itemPower", items.planItemPower, "slot");
  addStep(use.plan, "longer", upkeep.planLonger, "duration");
  addStep(use.plan, "rounds", upkeep.planRounds, "duration");
  addStep(use.plan, "itemDc", items.planItemDc);
  addStep(use.allow, "restriction", turns.allowUnrestricted, "wielded");
  addStep(use.allow, "hastened", turns.allowHasty);
  addStep(use.begin, "hastened", turns.countWholeAction, "cost");
  addStep(use.allow, "item", items.allowItem);
  addStep(use.allow, "nearFirst", saves.allowNearFirst);
  addStep(use.allow, "polymorph", forms.allowPolymorph);
  addStep(use.begin, "sluggish", turns.actSluggishly, "casting");
  addStep(use.begin, "scroll", items.readScroll, "casting");
  addStep(use.begin, "zones", zones.fixZones);
  addStep(use.reach, "spellFacts", saves.addSpellFacts, "plane");
  addStep(use.reach, "outOfReach", wards.reachIfPresent, "plane");
  addStep(use.reach, "spellBarrier", wards.reachPastBarrier, "plane");
  addStep(use.reach, "sanctuary", wards.braveSanctuary, "attack");
  addStep(use.reach, "repose", countRepose);
  addStep(use.reach, "exposed", blows.addExposure);
  wrap(use.reach, "attack", bolts.withMisses);
  wrap(use.reach, "save", saves.twisted);
  addStep(
    use.admit,
    "deathWard",
    ({ run, targetId }, qualities) => !qualities.includes("slays") || !blows.spendDeathWard(run, targetId),
  );
  // A spell that runs on its caster leaves on its targets only what its effects say.
  use.landed.set("track", (strike) => {
    if (!strike.use.action.effects.some(upkeep.sustain.is)) trackPower(strike);
  });
  addStep(use.landed, "retort", wards.answerHit);
  addStep(use.landed, "leap", bolts.leapOn);
  addStep(use.finish, "harmfulZones", zones.harmEveryTime);
  addStep(use.finish, "lastCharge", items.riskLastCharge);
}

function addOwnSteps({ fifth }: FifthRules): void {
  addStep(fifth.beforeRoll, "saveTwist", saves.twistRoll);
  addFirst(fifth.afterRoll, "leastRoll", turns.raiseRoll);
  addStep(fifth.onHit, "decoys", wards.passDecoys);
  addStep(fifth.lastStand, "deathWard", blows.spendDeathWard);
  addFirst(fifth.beforeDamage, "dice", bolts.readDice);
  addStep(fifth.beforeDamage, "weakened", blows.applyWeakness, "save");
  addStep(fifth.beforeDamage, "mayDeal", blows.chooseType, "save");
  addStep(fifth.beforeDamage, "damageWard", blows.applyWards, "defences");
  addStep(fifth.beforeDamage, "bonds", blows.checkBonds, "defences");
  addStep(fifth.afterDamage, "sharedWounds", blows.shareWounds);
  addStep(fifth.afterRest, "wanes", cures.wane);
}

/** The pieces that spells and magic items are made of, besides the rule set's own. */
export function installSpellPieces(rules: FifthRules): void {
  const { pools, tactics, settle, rhythms } = rules;
  registerPieces(rules);
  addUseSteps(rules);
  addOwnSteps(rules);
  addControl(rules, STRUGGLE);
  rules.pools = (figures) => [...pools(figures), ...items.chargePools(figures)];
  if (tactics) {
    const { moved } = tactics;
    tactics.moved = (run, intent) => {
      moved(run, intent);
      zones.treadSpikes(run, intent);
      zones.settleWhileInside(run, intent.by);
    };
  }
  // What heals as a turn starts spares its bearer that turn's Death Saving Throw.
  const recurring = rules.eachTurn.get("recurring");
  if (recurring) addStep(rules.eachTurn, "recurring", recurring, "dying");
  addStep(settle, "whileInside", zones.settleWhileInside);
  addStep(settle, "aftermath", branches.settleAftermath);
  addStep(settle, "bonds", blows.settleBonds);
  addStep(rhythms, "charges", items.dailyCharges);
  addStep(rhythms, "dailySaves", {
    seconds: DAY,
    applies: (figures) => isAnythingDue(figures, "day"),
    beat: (run, creatureId) => takeWhatIsDue(run, creatureId, "day"),
  });
}
