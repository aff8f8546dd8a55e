# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Udoroot, fr: Udoroot}
  alignment: Always neutral
  profile: {type: plant, subtypes: [psionic], size: huge, abilities: {str: null, dex: null, con: 16, int: 4, wis: 13, cha: 14}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 4, will: 4}, skills: {listen: 9}, speeds: {land: 0}, reach: 0, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: immunity, to: [electricity]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: ac, value: -5}]}
  features:
    - {name: {en: Double Manifest, fr: Double Manifest}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Blindsight, fr: Blindsight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 60}]}
    - {name: {en: Plant Traits, fr: Plant Traits}, type: ability}
    - {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {from: power.energyStun, automated: false, traits: [{kind: psiLike, casterLevel: 6, dc: 15}], actions: [{variants: [{id: electricity, name: {en: Electricity, fr: Électricité}, descriptors: [electricity], save: {type: ref, dcBonus: 2+@extra, onSuccess: half}, resistanceBonus: 2, effects: [{kind: damage, amount: (1+@extra)d6, type: electricity}, {kind: save, type: will, dc: "@dc", effects: [{kind: condition, id: stunned, duration: 1 round}], when: ["!saved"]}]}]}], notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}}
    - {from: power.falseSensoryInput, traits: [{kind: psiLike, casterLevel: 6, dc: 15}]}
    - {from: power.idInsinuation, traits: [{kind: psiLike, casterLevel: 6, dc: 15}]}
    - {from: power.mindThrust, traits: [{kind: psiLike, casterLevel: 4, dc: 14}]}
    - {from: power.telekineticForce, traits: [{kind: psiLike, casterLevel: 6, dc: 15}], notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}}
    - {from: power.thoughtShield, automated: false, traits: [{kind: psiLike, casterLevel: 6}], notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}}
    - {from: power.astralConstruct, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 3}], notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}}
    - {from: power.bodyAdjustment, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 3}]}
    - {from: power.mentalBarrier, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 3}]}
- name: {en: Unbodied, fr: Unbodied}
  alignment: Any
  profile: {type: monstrousHumanoid, subtypes: [incorporeal, psionic], abilities: {str: null, dex: 13, con: 12, int: 15, wis: 14, cha: 15}, hitDice: 4, hitPoints: 18, baseAttack: 4, saves: {fort: 1, ref: 4, will: 4}, skills: {bluff: 8, diplomacy: 4, disguise: 8, intimidate: 4, listen: 4, senseMotive: 4, spot: 4}, speeds: {land: 0, fly: 30}, challenge: 5, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: modifier, to: powerPoints, value: 17}]}
  features:
    - {name: {en: Incorporeal touch, fr: Incorporeal touch}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: untyped}]}]}
    - {name: {en: Psionic powers, fr: Psionic powers}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Telekinetic Force, fr: Telekinetic Force}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Assume Likeness, fr: Assume Likeness}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Incorporeal Traits, fr: Incorporeal Traits}, type: ability}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Hide Mind, fr: Hide Mind}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {from: feat.overchannel}
    - {from: feat.wildTalent, traits: null}
    - {name: {en: Innate manifesting, fr: Manifestation innée}, type: ability, traits: [{kind: manifesting, classId: psion, ability: int, innateLevel: 4}]}
    - {from: power.detectPsionics, classId: psion}
    - {from: power.emptyMind, classId: psion}
    - {from: power.mindThrust, classId: psion}
    - {from: power.charmPsionic, classId: psion}
    - {from: power.brainLock, classId: psion}
    - {from: power.cloudMind, classId: psion}
    - {from: power.energyPush, classId: psion}
    - {from: power.readThoughts, classId: psion}
- name: {en: Unicorn, fr: Licorne}
  alignment: Always chaotic good
  profile: {type: magicalBeast, size: large, abilities: {str: 20, dex: 17, con: 21, wis: 21, cha: 24}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {jump: 16, listen: 6, moveSilently: 6, spot: 6, survival: 3}, speeds: {land: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison, charm, compulsion]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Horn, fr: Horn}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 3}, effects: [{kind: damage, amount: 1d8+1, type: piercing, strength: 1.5}]}]}
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Horn, 2 hooves", fr: "Horn, 2 hooves"}, activation: full, routine: [{feature: horn}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Magic Circle against Evil, fr: Magic Circle against Evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Wild Empathy, fr: Wild Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Skill Focus (Survival), fr: Talent (Survie)}, type: feat}
