# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Zelekhut, fr: Zelekhut}
  alignment: Always lawful neutral
  profile: {type: construct, subtypes: [extraplanar, lawful], size: large, abilities: {str: 21, dex: 11, con: null, wis: 17, cha: 15}, hitDice: 8, hitPoints: 74, baseAttack: 6, saves: {fort: 4, ref: 2, will: 2}, skills: {diplomacy: 2, listen: 6, search: 9, senseMotive: 9, spot: 6, survival: 0}, speeds: {land: 35, fly: 40}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: damageReduction, amount: 10, bypass: [[chaotic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: fastHealing, amount: 5}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 20}]}
  features:
    - {name: {en: Spiked chain, fr: Chaîne cloutée}, type: weapon, tags: [twoHanded, finesse, trip, disarm2, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1}, {kind: damage, amount: 1d6, type: electricity}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 spiked chains, fr: 2 chaînes cloutées}, activation: full, routine: [{feature: spikedChain}, {feature: spikedChain}]}]}
    - {name: {en: Plate barding, fr: Barde de plates}, type: armor, traits: [{kind: modifier, to: ac, value: 8, type: armor}]}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {from: feat.rideByAttack}
    - {from: feat.spiritedCharge}
    - {from: spell.clairaudienceClairvoyance, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.dimensionalAnchor, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.fear, traits: [{kind: spellLike, casterLevel: 8, dc: 14+@cha}]}
    - {from: spell.holdPerson, traits: [{kind: spellLike, casterLevel: 8, dc: 13+@cha}]}
    - {from: spell.locateCreature, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.holdMonster, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3, dc: 15+@cha}]}
    - {from: spell.markOfJustice, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}]}
    - {from: spell.lesserGeas, traits: [{kind: spellLike, casterLevel: 8, every: 1 week, dc: 14+@cha}]}
