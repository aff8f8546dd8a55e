# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Zelekhut, fr: Zelekhut}
  alignment: Always lawful neutral
  profile: {type: construct, subtypes: [extraplanar, lawful], size: large, abilities: {str: 21, dex: 11, con: null, wis: 17, cha: 15}, hitDice: 8, hitPoints: 74, baseAttack: 6, saves: {fort: 4, ref: 2, will: 2}, skills: {diplomacy: 2, listen: 6, search: 9, senseMotive: 9, spot: 6, survival: 0}, speeds: {land: 35, fly: 40}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: damageReduction, amount: 10, bypass: [[chaotic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: fastHealing, amount: 5}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 20}]}
  features:
    - {name: {en: Spiked chain, fr: Chaîne cloutée}, type: weapon, tags: [twoHanded, finesse, trip, disarm2, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1}, {kind: damage, amount: 1d6, type: electricity}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 spiked chains, fr: 2 chaînes cloutées}, activation: full, routine: [{feature: spikedChain}, {feature: spikedChain}]}]}
    - {name: {en: Plate barding, fr: Plate barding}, type: armor, traits: [{kind: modifier, to: ac, value: 8, type: armor}]}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {name: {en: Ride-By Attack, fr: Attaque au galop}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Spirited Charge, fr: Charge dévastatrice}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Clairaudience/clairvoyance, fr: Clairaudience/clairvoyance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - {name: {en: Dimensional anchor, fr: Dimensional anchor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 8}]}
    - {name: {en: Fear, fr: Terreur}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Hold person, fr: Hold person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Locate creature, fr: Locate creature}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 8}]}
    - {name: {en: Hold monster, fr: Hold monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Mark of justice, fr: Mark of justice}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Lesser geas, fr: Lesser geas}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
