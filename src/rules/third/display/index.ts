import { PHYSICAL_TYPES, WEAPON_TAGS } from "../../common/damage-types.ts";
import { figureStat, PSIONIC_FIELDS, PSIONIC_WORDS, resourcesAmong, without } from "../../common/display.ts";
import { type Display, PLAIN_DISPLAY, type Stat, type Training } from "../../engine/display.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { type Breakdown, sum } from "../../engine/modifiers.ts";
import { classAttack, classTable, isClassSkill } from "../classes.ts";
import { carriedDamage } from "../combat/added-effects.ts";
import { keptLevels } from "../creature/scores.ts";
import { totalOf } from "../creature/stacking.ts";
import type { Edition } from "../edition.ts";
import { negativeLevelsOf } from "../injury/negative-levels.ts";
import { sight } from "./sight.ts";
import { spellbooks } from "./spellbooks.ts";
import { WEAPON_CATEGORIES } from "../combat/proficiency.ts";
import { attackBonusOf, attackChoices, blowsOf, damageOf, volleys } from "./attacks.ts";
import { castingChoices, castingRemarks, copying } from "./casting.ts";
import { loadLimits } from "../creature/load.ts";
import { storing } from "../spells/storing.ts";

// prettier-ignore
const SUBTYPES = [
  "air", "angel", "aquatic", "archon", "augmented", "chaotic", "cold", "dwarf", "earth", "elf", "evil", "extraplanar",
  "fire", "gnome", "goblinoid", "good", "halfling", "human", "incorporeal", "lawful", "native", "orc", "reptilian",
  "shapechanger", "swarm", "water",
];
// prettier-ignore
const TAGS = [
  ...WEAPON_TAGS, ...PHYSICAL_TYPES, "finesse", "light", "twoHanded", "double", "natural", "force", "bow", "crossbow",
  "sling", "consumable", ...WEAPON_CATEGORIES, "handAndAHalf", "tower",
];

// prettier-ignore
const UNUSED_FIELDS = [
  "action.trigger", "action.uses", "action.rechargeOn", "action.ritual", "action.needsSight", "attack.advantage",
  "attack.disadvantage", "save.advantage", "save.disadvantage", "range.long",
];
const LACKED = { Activation: ["action", "bonus", "reaction", "legendary"] };
const LOADS = ["light", "medium", "heavy"];

export function baseAttackStat(figures: Figures): Stat {
  const classes = traitsOf(figures, classTable).map(({ trait, source }) => ({
    label: source.name,
    value: classAttack(trait, figures.classLevels[source.feature?.key ?? ""] ?? 0),
  }));
  const own = sum([{ label: msg("Term.base"), value: figures.creature.profile.baseAttack }, ...classes]);
  const lent = { label: msg("Sheet.Section.effects"), value: figures.baseAttack - own.total };
  return { ...figureStat("baseAttack"), breakdown: sum([...own.terms, lent]) };
}

function maxHp(figures: Figures): Breakdown {
  const { hp, creature } = figures;
  const rolled = keptLevels(creature).reduce((total, level) => total + level.hitPoints, creature.profile.hitPoints);
  const bonuses = totalOf(figures, "hp", []);
  return sum([
    { label: msg("Sheet.hitDice"), value: rolled },
    { label: term("Ability", "con"), value: hp.max - rolled - bonuses.total },
    ...bonuses.terms,
  ]);
}

function training(figures: Figures, id: string): Omit<Training, "ability"> {
  const records = [figures.creature.profile, ...keptLevels(figures.creature)];
  return {
    amount: records.reduce((total, { skills }) => total + (Object.hasOwn(skills, id) ? (skills[id] ?? 0) : 0), 0),
    classSkill: isClassSkill(figures, id),
  };
}

/** What the sheets of 3.5 and its relatives share. */
export const thirdDisplay = (abilityOfSkill: Edition["abilityOfSkill"]): Display => ({
  ...PLAIN_DISPLAY,
  words: { ...PLAIN_DISPLAY.words, subtypes: SUBTYPES, tags: TAGS },
  offers: without({ ...PSIONIC_WORDS, ...LACKED }),
  unusedFields: [...PSIONIC_FIELDS, ...UNUSED_FIELDS],
  blanks: {
    armor: { traits: [{ kind: "armor", category: "light", bonus: 2 }] },
    class: { traits: [{ kind: "classTable", hitDie: 8, attack: "average" }] },
    weapon: {
      action: {
        ...{ activation: "attack", range: { type: "reach" }, attack: { iterative: true } },
        effects: [{ kind: "damage", amount: "1d6", type: "slashing", strength: 1 }],
      },
    },
    spell: { action: { nature: "spell", range: { type: "close" } } },
  },
  marksNatures: true,
  abilityLosses: ["abilityDamage", "abilityDrain"],
  sight,
  stances: ["fightDefensively", "totalDefence"],
  armorClass: ["ac", "touch", "flatFooted"].map((id) => figureStat(id, true)),
  maxHp,
  gauges: (_figures, pools) => resourcesAmong(pools),
  skill: (figures, id) => ({ ...training(figures, id), ability: abilityOfSkill(id) }),
  tracks: () => [{ counter: "nonlethal", name: msg("Sheet.nonlethal") }],
  marks(figures) {
    const count = negativeLevelsOf(figures);
    const name = msg("Describe.negativeLevels", { count });
    return count > 0 ? [{ name, tone: "bad", condition: "energyDrained" }] : [];
  },
  spellbooks,
  copying,
  storing,
  load: (figures) => ({
    limits: loadLimits(figures).map((pounds, index) => ({ name: term("Gear.Load", LOADS[index] ?? ""), pounds })),
    beyond: msg("Gear.Load.over"),
  }),
  attackBonus: attackBonusOf,
  damage: damageOf,
  volleys,
  blows: blowsOf,
  remarks: castingRemarks,
  carried: carriedDamage,
  choices: (use) => [...castingChoices(use), ...attackChoices(use)],
});
