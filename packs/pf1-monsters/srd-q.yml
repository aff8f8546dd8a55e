# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Quasit, fr: Quasit}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], size: tiny, abilities: {str: 8, dex: 14, con: 11, int: 11, wis: 12, cha: 11}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 1, ref: 3, will: 3}, skills: {perception: 6, bluff: 6, fly: 14, intimidate: 6, knowledgePlanes: 6, stealth: 6}, speeds: {land: 20, fly: 50}, reach: 0, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: fastHealing, amount: 2}, {kind: damageReduction, amount: 5, bypass: [[coldIron], [good]]}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmb, value: -3}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13+@con, every: 1 round, times: 6, cure: 2, effects: [{kind: abilityDamage, ability: dex, amount: 1d2}]}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: "As a standard action it takes another shape, keeping its scores and trading its natural attacks for the shape’s. True seeing shows it.", fr: "Par une action simple, prend une autre forme, en gardant ses caractéristiques et en troquant ses attaques naturelles contre celles de la forme. La vision lucide la révèle."}, automated: false}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 6}], actions: [{range: {type: personal}}]}
    - {from: spell.causeFear, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 11+@cha}], notes: {en: It reaches all within 30 ft., fr: Atteint tous ceux à 9 m.}}
    - {from: spell.commune, traits: [{kind: spellLike, casterLevel: 6, every: 1 week}], notes: {en: Six questions., fr: Six questions.}}
