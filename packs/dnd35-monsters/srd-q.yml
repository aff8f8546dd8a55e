# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Quasit, fr: Quasit}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], size: tiny, abilities: {str: 8, dex: 17, wis: 12}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, diplomacy: 2, disguise: 0, hide: 6, intimidate: 2, listen: 6, moveSilently: 6, search: 6, spellcraft: 6, spot: 5}, speeds: {land: 20, fly: 50}, reach: 0, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[coldIron], [good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: fastHealing, amount: 2}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13+@con, initial: [{kind: abilityDamage, ability: dex, amount: 1d4}], secondary: [{kind: abilityDamage, ability: dex, amount: 2d4}]}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Alternate Form, fr: Transformation}, type: ability, notes: {en: "Each has one or two forms: change these two to suit.", fr: "Chacun a une ou deux formes : changez ces deux-là à votre gré."}, nature: su, actions: [{nature: su, range: {type: personal}, effects: [{kind: changeShape, types: [animal, vermin], only: [bat, toad], largest: 0}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, nature: su, range: {type: personal}, when: [self:polymorphed], effects: [{kind: end, names: [polymorphed]}]}]}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 6}], actions: [{range: {type: personal}}]}
    - {from: spell.causeFear, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 11+@cha}], notes: {en: It reaches all within 30 ft., fr: Atteint tous ceux à 9 m.}}
    - {from: spell.commune, traits: [{kind: spellLike, casterLevel: 12, every: 1 week}], notes: {en: Six questions., fr: Six questions.}}
