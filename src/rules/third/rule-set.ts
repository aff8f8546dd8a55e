import { footprintOf } from "../common/sizes.ts";
import { buff, endEffects, inflictCondition, temporaryHp } from "../common/buffs.ts";
import { DAMAGE_TYPES } from "../common/damage-types.ts";
import { immunity } from "../common/immunity.ts";
import { quality } from "../common/qualities.ts";
import { allowRecharged, dailyPools, dailyUses, planUses, startRecharge } from "../common/uses.ts";
import { type Condition, hasCondition } from "../engine/conditions.ts";
import type { FeatureInput } from "../engine/feature.ts";
import { modifier } from "../engine/modifiers.ts";
import { Catalogue } from "../engine/pieces.ts";
import { type RuleSet, steps } from "../engine/rule-set.ts";
import { classSkills, classTable } from "./classes.ts";
import { rollAttack } from "./combat/attack.ts";
import { iteratives } from "./combat/attack-bonus.ts";
import { fullAttack, planTwoWeapons } from "./combat/full-attack.ts";
import { breakCharm, endOnAttack, planDescriptors, reachPastImmunity } from "./combat/hostility.ts";
import { installTactics } from "./combat/install.ts";
import { allowTargets, planRange } from "./combat/range.ts";
import { allowByConditions, allowMove, allowWielded, noteIfDisabled, strain } from "./combat/restrictions.ts";
import { applySwarm, reachSwarm } from "./combat/swarms.ts";
import { armor } from "./creature/armor.ts";
import { SHARED_CONDITIONS } from "./creature/conditions.ts";
import { derive, recount } from "./creature/derive.ts";
import { figure, SAVES } from "./creature/figure.ts";
import type { Edition, HarmSteps, ThirdRules } from "./edition.ts";
import { installFeats } from "./feats/install.ts";
import { abilityDamage, abilityDrain } from "./injury/ability-loss.ts";
import { installCoatings } from "./injury/coating.ts";
import { damage, death, heal } from "./injury/damage.ts";
import { admitWithWound, applyDamageReduction, damageReduction } from "./injury/damage-reduction.ts";
import { applyImmunities, applyResistances, energyResistance, vulnerability } from "./injury/energy.ts";
import { halveOnSave } from "./injury/evasion.ts";
import { bleedOut, fightOn, nonlethalFades, setHp, settleHp } from "./injury/hit-points.ts";
import { installLastingHarm } from "./injury/install.ts";
import { energyDrain } from "./injury/negative-levels.ts";
import { fastHealing, regeneration } from "./injury/regeneration.ts";
import { rests } from "./injury/rest.ts";
import { allowInField, hasVanished, reachThroughField } from "./magic/antimagic.ts";
import {
  allowCasterLevel,
  avoidSpellFailure,
  keepConcentration,
  keyAbilityOf,
  planCasterLevel,
} from "./magic/casting.ts";
import { installMagic } from "./magic/install.ts";
import { admitAfterSave, planSave, rollSave, savedEffects } from "./magic/saving-throw.ts";
import { overcomeResistance, spellResistance } from "./magic/spell-resistance.ts";
import { allowSpell, planSlot, slotPools, spellcasting } from "./magic/spellcasting.ts";
import type { SeekingWays } from "./perception/controls.ts";
import { allowGaze, meetGaze } from "./perception/gaze.ts";
import { installPerception } from "./perception/install.ts";
import { meansOfLocating } from "./perception/locating.ts";
import { reachAcrossPlanes } from "./perception/planes.ts";
import { sense } from "../common/senses.ts";
import { concealment, viewOf } from "./perception/senses.ts";
import { installSpace } from "./perception/space.ts";
import { installPieces } from "./pieces/install.ts";
import { installMonsters } from "./monsters/install.ts";
import { procedure } from "../common/procedure.ts";
import { check } from "./tests.ts";
import { installClasses } from "./classes/install.ts";

/** What one game of this family says for itself. */
export interface Game extends Pick<RuleSet, "id" | "options" | "skills" | "creatureTypes" | "display"> {
  edition: Edition;
  /** Those that the other game lacks, or words otherwise. */
  conditions: readonly Condition[];
  seeking: { ways: SeekingWays; controls: FeatureInput[] };
}

function sharedPieces(): Catalogue {
  const catalogue = new Catalogue();

  // prettier-ignore
  catalogue.traits.register(
  modifier, damageReduction, energyResistance, immunity, vulnerability, spellResistance, regeneration, fastHealing,
  sense, concealment, quality, hasCondition, armor, classTable, classSkills, spellcasting,
);

  // prettier-ignore
  catalogue.effects.register(
  damage, heal, temporaryHp, inflictCondition, buff, savedEffects, endEffects, abilityDamage, abilityDrain, energyDrain,
  death, procedure,
);

  return catalogue;
}

function useSteps(): RuleSet["use"] {
  return {
    plan: steps({
      descriptors: planDescriptors,
      twoWeapons: planTwoWeapons,
      casterLevel: planCasterLevel,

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

      recharge: allowRecharged,
      targets: allowTargets,
    }),
    begin: steps({ disabled: noteIfDisabled, concentration: keepConcentration, spellFailure: avoidSpellFailure }),
    reach: steps({
      field: reachThroughField,
      plane: reachAcrossPlanes,
      charm: breakCharm,
      swarm: reachSwarm,
      attack: rollAttack,
      immunity: reachPastImmunity,
      gaze: meetGaze,
      resistance: overcomeResistance,

      save: rollSave,
    }),
    admit: steps({ save: admitAfterSave, wound: admitWithWound }),
    landed: steps({}),
    finish: steps({ recharge: startRecharge, attack: endOnAttack, strain }),
    afterPassive: steps({}),
    iteratives,
    fullAttack,
    isDown: ({ conditions }) => conditions.has("dead") || conditions.has("unconscious"),
  };
}

function harmSteps(): HarmSteps {
  return {
    damageSteps: steps({
      save: halveOnSave,
      immunity: applyImmunities,
      swarm: applySwarm,
      damageReduction: applyDamageReduction,
      resistance: applyResistances,
    }),
    afterDamage: steps({}),
    healingLimits: steps({}),
    afterHealing: steps({}),
    afterSleep: steps({}),
  };
}

/** All that 3.5 and Pathfinder have in common. Each game then adds its own pieces and steps. */
export function thirdRuleSet({ edition, conditions, seeking, ...game }: Game): ThirdRules {
  const shared = SHARED_CONDITIONS.filter(({ id }) => !conditions.some((own) => own.id === id));
  const all = [...shared, ...conditions].sort((a, b) => (a.id < b.id ? -1 : 1));
  const rules: ThirdRules = {
    ...game,
    edition: { ...edition, ...harmSteps() },
    saves: SAVES,
    damageTypes: [...DAMAGE_TYPES],
    catalogue: sharedPieces(),
    conditions: new Map(all.map((condition) => [condition.id, condition])),
    commonFeatures: new Map(),
    derive: (creature, settings) => derive(rules, creature, settings),
    recount,
    figure: (figures, name, scope) => figure(edition, figures, name, scope),
    pools: (figures) => [...slotPools(figures), ...dailyPools(figures)].filter(({ max }) => max > 0),
    sees: (run, viewerId, targetId) =>
      !hasVanished(run.figures(targetId)) && viewOf(run, viewerId, targetId).missChance === 0,
    locates: (run, viewerId, targetId) => meansOfLocating(run, viewerId, targetId) !== undefined,
    use: useSteps(),
    check,
    setHp,
    allowMove,
    footprintOf,
    zones: { aurasOf: () => [], isSuppressed: () => false },

    eachTurn: steps({ dying: bleedOut, ferocity: fightOn }),
    turnStart: steps({}),
    turnEnd: steps({}),
    rhythms: steps({ nonlethal: nonlethalFades, dailyUses }),
    processes: steps({}),
    rests: rests(),
    settle: steps({ hitPoints: settleHp }),
  };
  rules.options.push({ id: "encumbrance", initial: true });
  installTactics(rules);
  installMagic(rules);
  installSpace(rules);
  installPerception(rules, seeking.ways, seeking.controls);
  installLastingHarm(rules);
  installCoatings(rules);
  installPieces(rules);
  installClasses(rules);
  installFeats(rules);
  installMonsters(rules);
  return rules;
}
