import { hasCondition } from "../engine/conditions.ts";
import { modifier } from "../engine/modifiers.ts";
import { Catalogue } from "../engine/pieces.ts";
import { type RuleSet, steps } from "../engine/rule-set.ts";
import { installBonds } from "../psionics/bonds/install.ts";
import { installPsionics } from "../psionics/install.ts";
import { allowPower, emptyReserveOnDeath, manifesting, planPowerCost, powerPoints } from "../psionics/manifesting.ts";
import { installPowerPieces } from "../psionics/pieces/install.ts";
import { armor } from "../third/creature/armor.ts";
import { rollAttack } from "../third/combat/attack.ts";
import { iteratives } from "../third/combat/attack-bonus.ts";
import { buff, endEffects, inflictCondition, temporaryHp } from "../common/buffs.ts";
import { classTable } from "../third/classes.ts";
import { energyResistance, vulnerability } from "../third/injury/energy.ts";
import { immunity } from "../common/immunity.ts";
import { installPerception } from "../third/perception/install.ts";
import { quality } from "../common/qualities.ts";
import { allowTargets, planRange } from "../third/combat/range.ts";
import { admitAfterSave, planSave, rollSave, savedEffects } from "../third/magic/saving-throw.ts";
import { concealment, sense, viewOf } from "../third/perception/senses.ts";
import { overcomeResistance, spellResistance } from "../third/magic/spell-resistance.ts";
import { allowSpell, planSlot, slotPools, spellcasting } from "../third/magic/spellcasting.ts";
import { installSpells } from "../third/spells/install.ts";
import { check } from "../third/tests.ts";
import { allowRecharged, dailyPools, dailyUses, planUses, startRecharge } from "../common/uses.ts";
import { abilityDamage, abilityDrain } from "../third/injury/ability-loss.ts";
import { disease, poison, runDisease, runPoison } from "./afflictions.ts";
import { allowInField, hasVanished, reachThroughField } from "../third/magic/antimagic.ts";
import {
  allowCasterLevel,
  avoidSpellFailure,
  keepConcentration,
  keyAbilityOf,
  planCasterLevel,
} from "../third/magic/casting.ts";
import { installCoatings } from "../third/injury/coating.ts";
import { CONDITIONS } from "../third/creature/conditions.ts";
import { CREATURE_TYPES } from "../third/creature/creature-types.ts";
import { damage, death, heal } from "../third/injury/damage.ts";
import { admitWithWound, damageReduction } from "../third/injury/damage-reduction.ts";
import { derive } from "../third/creature/derive.ts";
import { display } from "./display.ts";
import { figure, SAVES } from "../third/creature/figure.ts";
import { allowGaze, meetGaze } from "../third/perception/gaze.ts";
import { breakCharm, endOnAttack, planDescriptors, reachPastImmunity } from "../third/combat/hostility.ts";
import { bleed, nonlethalFades, setHp, settleHp } from "../third/injury/hit-points.ts";
import { installManoeuvres } from "./install-manoeuvres.ts";
import { installLastingHarm } from "./lasting/index.ts";
import { energyDrain, negativeLevel, saveAgainstLevelLoss } from "../third/injury/negative-levels.ts";
import { reachAcrossPlanes, reachIncorporeal } from "../third/perception/planes.ts";
import { fastHealing, healFast, regenerate, regeneration } from "../third/injury/regeneration.ts";
import { RESTS } from "../third/injury/rest.ts";
import { allowByConditions, allowMove, allowWielded, noteIfDisabled, strain } from "../third/combat/restrictions.ts";
import { SKILLS } from "./skills.ts";
import { installTactics } from "../third/combat/install.ts";
import { installSpace } from "../third/perception/space.ts";
import { turnResistance } from "./turning.ts";
import { installProtections } from "../psionics/protections/install.ts";

const catalogue = new Catalogue();

// prettier-ignore
catalogue.traits.register(
  modifier, damageReduction, energyResistance, immunity, vulnerability, spellResistance, regeneration, fastHealing,
  sense, concealment, quality, hasCondition, armor, turnResistance, negativeLevel, classTable, spellcasting, manifesting,
);

// prettier-ignore
catalogue.effects.register(
  damage, heal, temporaryHp, inflictCondition, buff, savedEffects, endEffects, abilityDamage, abilityDrain, energyDrain,
  poison, disease, death,
);

/** The 3.5 SRD, with psionics. */
export const dnd35: RuleSet = {
  id: "dnd35",
  options: [
    { id: "psionics", initial: "transparent", choices: ["transparent", "different"] },
    { id: "massiveDamage", initial: true },
  ],
  saves: SAVES,
  skills: SKILLS,
  creatureTypes: CREATURE_TYPES,
  display,
  catalogue,
  conditions: CONDITIONS,
  commonFeatures: new Map(),
  derive: (creature, settings) => derive(catalogue, creature, settings),
  figure,
  pools: (figures) =>
    [powerPoints(figures), ...slotPools(figures), ...dailyPools(figures)].filter(({ max }) => max > 0),
  sees: (run, viewerId, targetId) =>
    !hasVanished(run.figures(targetId)) && viewOf(run, viewerId, targetId).missChance === 0,

  use: {
    plan: steps({
      descriptors: planDescriptors,
      casterLevel: planCasterLevel,
      powerPoints: planPowerCost,
      slot: planSlot,
      uses: planUses,
      range: planRange,
      save: (use) => planSave(use, keyAbilityOf(use)),
    }),
    allow: steps({
      conditions: allowByConditions,
      wielded: allowWielded,
      field: allowInField,
      gaze: allowGaze,
      casterLevel: allowCasterLevel,
      spell: allowSpell,
      power: allowPower,
      recharge: allowRecharged,
      targets: allowTargets,
    }),
    begin: steps({ disabled: noteIfDisabled, concentration: keepConcentration, spellFailure: avoidSpellFailure }),
    reach: steps({
      field: reachThroughField,
      plane: reachAcrossPlanes,
      charm: breakCharm,
      attack: rollAttack,
      immunity: reachPastImmunity,
      gaze: meetGaze,
      resistance: overcomeResistance,
      incorporeal: reachIncorporeal,
      save: rollSave,
    }),
    admit: steps({ save: admitAfterSave, wound: admitWithWound }),
    landed: steps({}),
    finish: steps({ recharge: startRecharge, attack: endOnAttack, strain }),
    afterPassive: steps({}),
    iteratives,
    isDown: ({ conditions }) => conditions.has("dead") || conditions.has("unconscious"),
  },
  check,
  setHp,
  allowMove,
  zones: { aurasOf: () => [], isSuppressed: () => false },

  eachTurn: steps({ regeneration: regenerate, fastHealing: healFast, dying: bleed }),
  turnStart: steps({}),
  turnEnd: steps({}),
  rhythms: steps({ nonlethal: nonlethalFades, dailyUses }),
  processes: steps({ poison: runPoison, disease: runDisease, negativeLevels: saveAgainstLevelLoss }),
  rests: RESTS,
  settle: steps({ hitPoints: settleHp, powerPoints: emptyReserveOnDeath }),
};
installTactics(dnd35);
installPsionics(dnd35);
installManoeuvres(dnd35);
installSpace(dnd35);
installPerception(dnd35);
installLastingHarm(dnd35);
installProtections(dnd35);
installCoatings(dnd35);
installPowerPieces(dnd35);
installBonds(dnd35);
installSpells(dnd35);
