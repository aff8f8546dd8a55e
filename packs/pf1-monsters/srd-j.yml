# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Janni, fr: Jann}
  alignment: neutral
  profile: {type: outsider, subtypes: [native], abilities: {str: 16, dex: 15, con: 12, int: 14, wis: 15, cha: 13}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 9, appraise: 9, fly: 12, ride: 4, senseMotive: 9, spellcraft: 9, stealth: 4}, speeds: {land: 30, fly: 20}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Scimitar, fr: Cimeterre}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, iterative: true}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Composite longbow, fr: Arc long composite}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(3,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Scimitar, fr: Cimeterre}, activation: full, routine: [{feature: scimitar}, {feature: scimitar, bonus: -5}]}, {id: use2, name: {en: Composite longbow, fr: Arc long composite}, activation: full, routine: [{feature: compositeLongbow}, {feature: compositeLongbow, bonus: -5}]}]}
    - {name: {en: Change Size, fr: Change Size}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Elemental Endurance, fr: Elemental Endurance}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Create food and water, fr: Create food and water}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Ethereal jaunt, fr: Ethereal jaunt}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}], actions: [{nature: spell}]}
