import { aura, aurasOf, zone } from "../common/auras.ts";
import { endEffects } from "../common/buffs.ts";
import { installClassPieces } from "../common/classes/install.ts";
import { grantedSpeed } from "../common/granted-speed.ts";
import { immunity } from "../common/immunity.ts";
import { kindle } from "../common/kindle.ts";
import { light } from "../common/light.ts";
import { procedure } from "../common/procedure.ts";
import { quality } from "../common/qualities.ts";
import { resize } from "../common/resize.ts";
import { sense } from "../common/senses.ts";
import { footprintOf } from "../common/sizes.ts";
import { summon } from "../common/summon.ts";
import { installSupplies } from "../common/supplies.ts";
import { willingness } from "../common/willing.ts";
import { hasCondition } from "../engine/conditions.ts";
import type { Figures, Pool } from "../engine/figures.ts";
import { modifier } from "../engine/modifiers.ts";
import { Catalogue } from "../engine/pieces.ts";
import type { Option } from "../engine/rule-set.ts";
import { installCommonActions } from "./actions/install.ts";
import { telepathy } from "./actions/talking.ts";
import { installClasses } from "./classes/install.ts";
import { installLapsing } from "./classes/lapsing.ts";
import { addToRoll, counter, endure, reroll, soften, succeed } from "./combat/answers.ts";
import { attackAbility, criticalRange } from "./combat/attack-bonus.ts";
import { attackEffects } from "./combat/added-effects.ts";
import { extraAttack, quickAction } from "./combat/economy.ts";
import { changeFighters, initiativeOf } from "./combat/fight.ts";
import { push, teleport } from "./combat/forced-moves.ts";
import { legendary, legendaryPool } from "./combat/legendary.ts";
import { weaponMastery } from "./combat/mastery.ts";
import { allowMove, countMove } from "./combat/movement.ts";
import { takeOpenings } from "./combat/opportunity.ts";
import { acFloor, acFormula, armor } from "./creature/armor.ts";
import { CONDITIONS } from "./creature/conditions.ts";
import { derive, recount, scoreBoost, scoreFloor } from "./creature/derive.ts";
import { easeExhaustion } from "./creature/exhaustion.ts";
import { figure } from "./creature/figure.ts";
import { shapeShift } from "./creature/form.ts";
import { material } from "./creature/objects.ts";
import { classTable, proficiency } from "./creature/proficiency.ts";
import { locates, sees } from "./creature/senses.ts";
import { display } from "./display/index.ts";
import { EXPERIENCE } from "./experience.ts";
import { damage, heal } from "./harm/damage.ts";
import { damageThreshold, resistance, vulnerability } from "./harm/defences.ts";
import { abilityDamage, abilityDrain, drainHp } from "./harm/drains.ts";
import { death, revive, stabilize } from "./harm/dying.ts";
import { setHp, tempHp } from "./harm/hit-points.ts";
import type { FifthRules } from "./hooks.ts";
import { buff, condition } from "./lasting/effects.ts";
import { recurring, repeatSave } from "./lasting/recurring.ts";
import { installAntimagic } from "./magic/antimagic.ts";
import { freeCasting, freeCastingPools, slotPools, spellcasting } from "./magic/slots.ts";
import { installMonsters } from "./monsters/install.ts";
import { hitDicePools } from "./rests/hit-dice.ts";
import { rests } from "./rests/rests.ts";
import { usePools } from "./rests/uses.ts";
import { check } from "./rolls/checks.ts";
import { savedEffects } from "./rolls/saves.ts";
import { inspire } from "./rolls/second-chances.ts";
import { advantage, bonusDie, disadvantage, failsSaves } from "./rolls/traits.ts";
import { installSpellPieces } from "./spells/install.ts";
import { clockSteps, installTurnEnds, ownSteps, useSteps } from "./steps.ts";
import { CREATURE_TYPES, FIFTH_DAMAGE_TYPES, SAVES, SKILLS } from "./tables.ts";

const OPTIONS: Option[] = [
  { id: "countActions", initial: true, upFront: true },
  { id: "opportunities", initial: true },
  { id: "reactions", initial: true },
  { id: "carrying", initial: true },
  { id: "components", initial: false },
  { id: "fixedDamage", initial: false, upFront: true },
  { id: "initiativeScores", initial: false },
  { id: "orderEffects", initial: false },
];

function catalogueOfPieces(): Catalogue {
  const catalogue = new Catalogue();
  // prettier-ignore
  catalogue.traits.register(
    modifier, advantage, disadvantage, bonusDie, failsSaves, criticalRange, proficiency, resistance, vulnerability, immunity,
    damageThreshold, armor, acFormula, acFloor, scoreFloor, scoreBoost,
    material, classTable, extraAttack, attackAbility, spellcasting, freeCasting,
    weaponMastery, quickAction, legendary, telepathy, attackEffects, recurring, repeatSave, quality, hasCondition, sense,
    grantedSpeed, resize, light, aura,
  );
  // prettier-ignore
  catalogue.effects.register(
    damage, heal, tempHp, drainHp, abilityDrain, abilityDamage, death, condition, buff, savedEffects, endEffects,
    easeExhaustion, stabilize, revive, inspire, push, teleport, shapeShift, zone, summon, kindle, soften, endure, succeed,
    addToRoll, reroll, counter, willingness, procedure,
  );
  return catalogue;
}

function pools(figures: Figures): Pool[] {
  const all = [...slotPools(figures), ...freeCastingPools(figures), ...usePools(figures), ...hitDicePools(figures)];
  return [...all, legendaryPool(figures)].filter(({ max }) => max > 0);
}

const catalogue = catalogueOfPieces();

/** The 2024 rules, as the SRD 5.2 has them. */
export const dnd2024: FifthRules = {
  id: "dnd2024",
  options: OPTIONS,
  saves: SAVES,
  skills: SKILLS,
  creatureTypes: CREATURE_TYPES,
  damageTypes: [...FIFTH_DAMAGE_TYPES],
  display,
  evenDiagonals: true,
  catalogue,
  conditions: new Map(CONDITIONS.toSorted((a, b) => (a.id < b.id ? -1 : 1)).map((each) => [each.id, each])),
  commonFeatures: new Map(),
  derive: (creature, settings) => derive(dnd2024, creature, settings),
  recount,
  ...{ figure, pools, sees, locates, check, setHp, allowMove },
  initiative: initiativeOf,
  use: useSteps(),
  fifth: ownSteps(),
  footprintOf,
  zones: { aurasOf: (figures) => aurasOf(catalogue, figures), isSuppressed: () => false },
  tactics: { fight: changeFighters, moved: countMove, opportunity: takeOpenings },
  rests: rests(),
  experience: EXPERIENCE,
  ...clockSteps(),
};
installTurnEnds(dnd2024);
installCommonActions(dnd2024);
installSupplies(dnd2024);
installClassPieces(dnd2024);
installSpellPieces(dnd2024);
installClasses(dnd2024);
installMonsters(dnd2024);
installAntimagic(dnd2024);
installLapsing(dnd2024);
