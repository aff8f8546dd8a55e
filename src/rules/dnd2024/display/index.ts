import { figureStat, PSIONIC_FIELDS, PSIONIC_WORDS, resourcesAmong, without } from "../../common/display.ts";
import { senseRange } from "../../common/senses.ts";
import { type Display, PLAIN_DISPLAY, type Sight } from "../../engine/display.ts";
import { msg } from "../../engine/message.ts";
import { carriedDamage } from "../combat/added-effects.ts";
import { attackBonus } from "../combat/attack-bonus.ts";
import { legendaryPool } from "../combat/legendary.ts";
import { MASTERIES } from "../combat/mastery.ts";
import { maximumHp } from "../creature/derive.ts";
import { isOnOtherPlane } from "../creature/senses.ts";
import { carryingCapacity } from "../creature/speed.ts";
import { hitDicePools } from "../rests/hit-dice.ts";
import { storing } from "../spells/scrolls.ts";
import { spellbooks } from "./spellbooks.ts";
import { edge, holdings, itemNote, marks, readiness, toolsOf, tracks, trainingIn } from "./state.ts";
import { blows, choices, damageOf, groupOf, GROUPS, remarks, ROLL_MODE, volleys } from "./uses.ts";

const SENSES = ["darkvision", "blindsight", "tremorsense", "truesight", "seeInvisibility"] as const;
// prettier-ignore
const TAGS = [
  "simple", "martial", "natural", "finesse", "light", "heavy", "twoHanded", "thrown", "loading", "reach", "versatile",
  ...MASTERIES, "bow", "crossbow", "sling", "silver", "adamantine", "attunement", "consumable", "focus", "alwaysPrepared",
];
// prettier-ignore
const FIGURES = ["d20", "deathSave", "concentration", "spellDamage", "healing", "actions", "attunements", "preparedSpells"];
const LACKED_FIGURES =
  /^(grapple|trip|bullRush|disarm|sunder|stability|turning.+|casterLevel|resistanceCheck|dispelCheck|extraAttacks|carrying|cm[bd].*|baseAttack|maxDex|armorCheck)$/;
const inGame = without({
  ...PSIONIC_WORDS,
  Activation: ["standard", "full", "move", "swift", "immediate"],
  Range: ["close", "medium", "long"],
  Shape: ["burst", "spread", "halfCircle"],
  Sense: ["lowLight", "superiorLowLight", "blindsense", "scent"],
  Component: ["focus", "divineFocus"],
});
// prettier-ignore
const UNUSED_FIELDS = [
  "action.xp", "action.resistible", "action.resistanceBonus", "action.recharge", "action.provokes", "attack.touch",
  "attack.threat", "attack.multiplier", "range.increment", "range.plus", "variants.resistanceBonus", "modifier.type",
];

const sight: Sight = {
  ...PLAIN_DISPLAY.sight,
  range(figures, id) {
    const sense = SENSES.find((each) => each === id);
    return sense ? senseRange(figures, sense) : -1;
  },
  finds: (sense, viewer, target, elevations) =>
    !isOnOtherPlane(viewer, target) && (sense !== "tremorsense" || elevations.every((feet) => feet <= 0)),
};

export const display: Display = {
  ...PLAIN_DISPLAY,
  words: {
    subtypes: ["angel", "demon", "devil", "goblinoid", "shapechanger", "swarm"],
    tags: TAGS,
    coins: ["pp", "gp", "ep", "sp", "cp"],
  },
  offers(vocabulary, known) {
    const own = inGame(vocabulary, known);
    const isOfModifier = vocabulary === "Figure" && known.includes("ac");
    return isOfModifier ? [...new Set([...own.filter((id) => !LACKED_FIGURES.test(id)), ...FIGURES])] : own;
  },
  unusedFields: [...PSIONIC_FIELDS, ...UNUSED_FIELDS],
  blanks: {
    armor: { traits: [{ kind: "armor", category: "light", bonus: 11 }] },
    class: { traits: [{ kind: "classTable", hitDie: 8 }] },
    ability: { action: { nature: "ex", activation: "action" } },
    weapon: {
      action: {
        ...{ activation: "attack", range: { type: "reach" }, attack: {} },
        effects: [{ kind: "damage", amount: "1d6+@mod", type: "slashing" }],
      },
    },
    spell: { action: { nature: "spell", activation: "action", range: { type: "fixed", feet: 60 } } },
  },
  training: "proficiency",
  proficiency: (figure, times) => ({ kind: "proficiency", to: [figure], rank: times > 1 ? "expert" : "full" }),
  abilityLosses: ["abilityDrain"],
  statBlock: [
    { lines: ["armorClass", "initiative", "hitDice", "speed", "abilities"] },
    { lines: ["skills", "defences", "qualities", "senses", "feats", "figures"] },
    { lines: ["traits", "allActions", "magic"] },
  ],
  sight,
  stances: ["dodge"],
  figures: () => [figureStat("proficiency")],
  passives: () => [figureStat("passivePerception", true)],
  maxHp: maximumHp,
  skill: (figures, id) => ({ amount: trainingIn(figures, `skill.${id}`) }),
  saveTraining: (figures, id) => trainingIn(figures, `save.${id}`),
  otherChecks: toolsOf,
  gauges: (figures, pools) =>
    [
      ...(figures.creature.profile.character ? hitDicePools(figures) : []),
      legendaryPool(figures),
      ...resourcesAmong(pools),
    ].filter(({ max }) => max > 0),
  load: (figures) => ({
    limits: [
      { name: msg("Gear.Load.carried"), pounds: carryingCapacity(figures) },
      { name: msg("Gear.Load.dragged"), pounds: 2 * carryingCapacity(figures) },
    ],
    beyond: msg("Gear.Load.over"),
  }),
  storing,
  groups: GROUPS,
  attackBonus: (use) => use.action.attack && attackBonus(use),
  damage: damageOf,
  checkChoices: (figure) => [ROLL_MODE, ...PLAIN_DISPLAY.checkChoices(figure)],
  carried: carriedDamage,
  ...{ edge, tracks, marks, readiness, spellbooks, itemNote, holdings, groupOf, remarks, volleys, blows, choices },
};
