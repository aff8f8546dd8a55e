import type { Page } from "playwright-core";
import { makeCreature } from "../../src/rules/engine/feature.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import { toActorData } from "../../src/stored/actor.ts";

const name = (en: string, fr: string) => ({ en, fr });
const levels = (classId: string, count: number, hitPoints: number) => Array(count).fill({ classId, hitPoints });
const hurts = (amount: string, type: string, more = {}) => ({ kind: "damage", amount, type, ...more });
const spell = (title, level, action, more = {}) => ({
  ...{ name: title, type: "spell", level, prepared: 1, ...more },
  actions: [{ nature: "spell", range: { type: "fixed", feet: 60 }, ...action }],
});
const ability = (title, action, more = {}) => ({
  name: title,
  type: "ability",
  actions: [{ nature: "ex", ...action }],
  ...more,
});
const SELF = { range: { type: "personal" } };

const blade = (title, tags, effect, attack = {}) => ({
  ...{ name: title, type: "weapon", tags, weight: tags.includes("natural") ? 0 : 2 },
  actions: [{ activation: "attack", range: { type: "reach" }, attack, effects: [effect] }],
});

const FIFTH_HERO = {
  profile: {
    character: true,
    abilities: { str: 10, dex: 16, con: 14, int: 16, wis: 12, cha: 8 },
    levels: [...levels("fighter", 5, 6), ...levels("wizard", 3, 4)],
    traits: [
      { kind: "sense", sense: "darkvision", feet: 60 },
      { kind: "resistance", to: ["poison"] },
    ],
  },
  features: [
    {
      ...{ name: name("Fighter", "Guerrier"), type: "class" },
      traits: [
        { kind: "classTable", hitDie: 10 },
        { kind: "extraAttack", count: 2 },
        { kind: "weaponMastery", weapons: ["shortsword"] },
        {
          kind: "proficiency",
          to: [
            "save.str",
            "save.con",
            "skill.perception",
            "tool.thievesTools",
            "weapon.martial",
            "weapon.simple",
            "armor.medium",
          ],
        },
        { kind: "proficiency", to: ["skill.arcana"], rank: "expert" },
      ],
    },
    {
      ...{ name: name("Wizard", "Magicien"), type: "class" },
      traits: [
        { kind: "classTable", hitDie: 6 },
        { kind: "spellcasting", classId: "wizard", ability: "int", progression: "full" },
        { kind: "modifier", to: "preparedSpells", value: 2 },
      ],
    },
    blade(name("Shortsword", "Épée courte"), ["martial", "finesse", "light", "vex"], hurts("1d6+@mod", "piercing")),
    blade(name("Dagger", "Dague"), ["simple", "finesse", "light", "nick"], hurts("1d4+@mod", "piercing")),
    {
      name: name("Scale Mail", "Armure d’écailles"),
      type: "armor",
      weight: 45,
      traits: [{ kind: "armor", category: "medium", bonus: 14, maxDex: 2, noisy: true }],
    },
    {
      name: name("Warding Ring", "Anneau de garde"),
      type: "gear",
      tags: ["attunement"],
      traits: [{ kind: "modifier", to: "ac", value: 1 }],
    },
    ability(name("Second Wind", "Second souffle"), {
      ...SELF,
      activation: "bonus",
      uses: { max: 3, per: "long" },
      effects: [{ kind: "heal", amount: "1d10+5" }],
    }),
    spell(name("Fire Bolt", "Trait de feu"), 0, {
      activation: "action",
      attack: { ranged: true },
      effects: [hurts("(@tier)d10", "fire")],
    }),
    spell(name("Frost Lance", "Lance de givre"), 1, {
      activation: "action",
      save: { type: "dex", onSuccess: "half" },
      effects: [hurts("(3+@upcast)d6", "cold")],
    }),
    spell(name("Detect Magic", "Détection de la magie"), 1, {
      ...{ ...SELF, activation: "action", ritual: true, duration: { time: "10 minutes", concentration: true } },
      effects: [{ kind: "buff", traits: [] }],
    }),
    spell(name("Misty Step", "Foulée brumeuse"), 2, { ...SELF, activation: "bonus" }, { prepared: 0 }),
  ],
};

const DRAKE = {
  type: "dragon",
  size: "large",
  abilities: { str: 22, dex: 12, con: 20, int: 12, wis: 12, cha: 16 },
  hitDice: 14,
  hitPoints: 77,
  challenge: 10,
  speeds: { land: 40, fly: 80 },
  reach: 10,
};
const BREATH = { ...SELF, nature: "su", area: { shape: "cone", feet: 30 }, effects: [hurts("12d6", "fire")] };
const DRAKE_TRAITS = [
  { kind: "sense", sense: "darkvision", feet: 120 },
  { kind: "immunity", to: ["fire"] },
  { kind: "modifier", to: "ac", value: 7, type: "natural" },
];

const FIFTH_MONSTER = {
  profile: {
    ...DRAKE,
    traits: [
      ...DRAKE_TRAITS,
      { kind: "legendary" },
      { kind: "proficiency", to: ["save.dex", "save.wis", "skill.perception", "skill.stealth"] },
    ],
  },
  features: [
    ability(name("Multiattack", "Attaques multiples"), {
      activation: "action",
      routine: [{ feature: "rend" }, { feature: "rend" }],
    }),
    blade(name("Rend", "Lacération"), ["natural"], hurts("2d6+@mod", "slashing")),
    ability(name("Fire Breath", "Souffle de feu"), {
      ...BREATH,
      activation: "action",
      rechargeOn: 5,
      save: { type: "dex", onSuccess: "half" },
    }),
    ability(name("Wing Guard", "Parade d’aile"), {
      ...SELF,
      activation: "reaction",
      effects: [{ kind: "tempHp", amount: 5 }],
    }),
    ability(name("Tail Sweep", "Balayage de queue"), {
      activation: "legendary",
      range: { type: "reach" },
      save: { type: "str" },
      effects: [{ kind: "condition", id: "prone" }],
    }),
    {
      name: name("Amphibious", "Amphibie"),
      type: "ability",
      notes: name("It breathes air and water.", "Il respire dans l’air et dans l’eau."),
    },
  ],
};

const PF1_HERO = {
  profile: {
    character: true,
    abilities: { str: 16, dex: 15, con: 14, int: 10, wis: 12, cha: 16 },
    levels: [...levels("fighter", 4, 6), ...levels("sorcerer", 4, 4)],
    skills: { climb: 4, perception: 8 },
    traits: [
      { kind: "sense", sense: "lowLight" },
      { kind: "energyResistance", type: "fire", amount: 5 },
    ],
  },
  features: [
    {
      name: name("Fighter", "Guerrier"),
      type: "class",
      traits: [{ kind: "classTable", hitDie: 10, attack: "good", goodSaves: ["fort"], classSkills: ["climb", "ride"] }],
    },
    {
      ...{ name: name("Sorcerer", "Ensorceleur"), type: "class" },
      traits: [
        { kind: "classTable", hitDie: 6, attack: "poor", goodSaves: ["will"] },
        {
          kind: "spellcasting",
          classId: "sorcerer",
          ability: "cha",
          prepares: false,
          slots: [
            [null, 3],
            [null, 4],
            [null, 5],
            [null, 6, 3],
          ],
        },
      ],
    },
    blade(name("Longsword", "Épée longue"), [], hurts("1d8", "slashing", { strength: 1 }), {
      iterative: true,
      threat: 19,
    }),
    blade(name("Kukri", "Kukri"), ["light"], hurts("1d4", "slashing", { strength: 1 }), {
      iterative: true,
      threat: 18,
    }),
    {
      name: name("Two-Weapon Fighting", "Combat à deux armes"),
      type: "feat",
      traits: [{ kind: "quality", id: "twoWeaponFighting" }],
    },
    {
      name: name("Extend Spell", "Extension de durée"),
      type: "feat",
      traits: [{ kind: "metamagic", change: "extend" }],
    },
    spell(name("Shield", "Bouclier"), 1, {
      ...SELF,
      duration: { time: "@casterLevel minutes" },
      effects: [{ kind: "buff", traits: [{ kind: "modifier", to: "ac", value: 4, type: "shield" }] }],
    }),
  ],
};

const PF1_MONSTER = {
  profile: {
    ...DRAKE,
    baseAttack: 14,
    saves: { fort: 9, ref: 9, will: 9 },
    skills: { fly: 10, perception: 14 },
    traits: [
      ...DRAKE_TRAITS,
      { kind: "damageReduction", amount: 5, bypass: [["magic"]] },
      { kind: "spellResistance", amount: 21 },
    ],
  },
  features: [
    blade(name("Bite", "Morsure"), ["natural"], hurts("2d6", "piercing", { strength: 1.5 })),
    ability(name("Breath Weapon", "Souffle"), {
      ...BREATH,
      recharge: "1d4 rounds",
      save: { type: "ref", dc: 22, onSuccess: "half" },
    }),
    {
      name: name("Alertness", "Vigilance"),
      type: "feat",
      traits: [{ kind: "modifier", to: "skill.perception", value: 2 }],
    },
  ],
};

const CAST = { dnd2024: [FIFTH_HERO, FIFTH_MONSTER], pf1: [PF1_HERO, PF1_MONSTER] };

/** Adds the actors "Ilse" and "Ash Drake", who have a little of all that their game's sheets show. */
export async function addCast(page: Page, ruleset: keyof typeof CAST): Promise<void> {
  const names = ["Ilse", name("Ash Drake", "Drake des cendres")];
  const data = CAST[ruleset].map((input, index) =>
    toActorData(makeCreature(ruleSetFor(ruleset).catalogue, { id: "cast", name: names[index], ...input }), { ruleset }),
  );
  await page.evaluate(`Actor.createDocuments(${JSON.stringify(data)}).then(() => undefined)`);
}
