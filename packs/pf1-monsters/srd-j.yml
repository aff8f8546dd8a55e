# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Janni, fr: Jann}
  alignment: neutral
  profile: {type: outsider, subtypes: [native], abilities: {str: 16, dex: 15, con: 12, int: 14, wis: 15, cha: 13}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 9, appraise: 9, fly: 12, ride: 4, senseMotive: 9, spellcraft: 9, stealth: 4}, speeds: {land: 30, fly: 20}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Scimitar, fr: Cimeterre}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, iterative: true}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Composite longbow, fr: Arc long composite}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(3,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Scimitar, fr: Cimeterre}, activation: full, routine: [{feature: scimitar}, {feature: scimitar, bonus: -5}]}, {id: use2, name: {en: Composite longbow, fr: Arc long composite}, activation: full, routine: [{feature: compositeLongbow}, {feature: compositeLongbow, bonus: -5}]}]}
    - {name: {en: Elemental Endurance, fr: Endurance élémentaire}, type: ability, notes: {en: After 48 hours on an elemental plane it takes 1 damage an hour., fr: "Après 48 heures sur un plan élémentaire, subit 1 point de dégâts par heure."}, automated: false, nature: ex}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}], actions: [{range: {type: personal}}]}
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}], notes: {en: "Only the willing, and only to the Material, Astral or an elemental plane.", fr: "Seulement des cibles consentantes, vers le plan Matériel, Astral ou un plan élémentaire."}}
    - {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}]}
    - {from: spell.createFoodAndWater, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {from: spell.etherealJaunt, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}], actions: [{duration: {time: 1 hour, dismissible: true}}]}
    - {from: spell.enlargePerson, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 2, dc: 12+@cha}]}
    - {from: spell.reducePerson, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 2, dc: 12+@cha}]}
