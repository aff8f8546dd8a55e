# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Yeth Hound, fr: Chien de Yeth}
  alignment: Always neutral evil
  profile: {type: outsider, subtypes: [extraplanar, evil], abilities: {str: 17, dex: 15, con: 15, int: 6, wis: 14}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {listen: 9, spot: 9, search: 9, survival: 9}, speeds: {land: 40, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - {name: {en: Bay, fr: Aboiement}, type: ability, nature: su, actions: [{nature: su, descriptors: [mindAffecting, fear, sonic], range: {type: personal}, area: {shape: spread, feet: 300, affects: enemies}, save: {type: will, dc: 11+@cha}, immunity: 24 hours, effects: [{kind: onceIn, time: 24 hours, effects: [{kind: condition, id: panicked, duration: 2d4 rounds}]}]}]}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability, nature: ex}
    - {name: {en: Flight, fr: Vol}, type: ability, notes: {en: "Its flight is magical: ground it where magic fails. It stops and starts as a free action.", fr: "Son vol est magique : clouez-le au sol là où la magie cesse. Il s’interrompt et reprend par une action libre."}, automated: false, nature: su}
    - &f18 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
- name: {en: Young Adult Black Dragon, fr: "Dragon noir, jeune adulte"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: large, abilities: {str: 19, con: 17, int: 12, wis: 13, cha: 12}, hitDice: 16, hitPoints: 104, baseAttack: 16, saves: {fort: 10, ref: 10, will: 10}, skills: {listen: 19, search: 19, spot: 19}, speeds: {land: 60, fly: 150, swim: 60}, challenge: 9, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 17}]}
  features:
    - &f1 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f2 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f3 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - &f4 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - &f5 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Morsure, 2 griffes, 2 ailes, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 80}, save: {type: ref, dc: 18+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d4, type: acid}]}]}
    - &f7 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 150, affects: enemies}, save: {type: will, dc: 18+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f6 {name: {en: Chosen feats, fr: Dons au choix}, type: ability, notes: {en: "It has one feat and one more for every 3 Hit Dice, and skills besides these three: add those that you want.", fr: "A un don, plus un par tranche de 3 DV, et d’autres compétences que ces trois-là : ajoutez ceux que vous voulez."}, automated: false}
    - &f9 {name: {en: Water breathing, fr: Respiration aquatique}, type: ability, notes: {en: "It breathes water, and all its powers work there.", fr: "Respire sous l’eau, où tous ses pouvoirs fonctionnent."}, automated: false}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 3}]}
    - &f26 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 1, halfLevel: false, slots: [[5, 3]]}]}
- name: {en: Young Adult Blue Dragon, fr: "Dragon bleu, jeune adulte"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: large, abilities: {str: 23, con: 19, int: 14, wis: 15, cha: 14}, hitDice: 18, hitPoints: 117, baseAttack: 18, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 21, search: 21, spot: 21}, speeds: {land: 40, burrow: 20, fly: 150}, challenge: 11, traits: [{kind: modifier, to: ac, value: 17, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 19}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 80}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d8, type: electricity}]}]}
    - &f8 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 150, affects: enemies}, save: {type: will, dc: 19+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - *f6
    - &f23 {name: {en: Create/destroy water, fr: Création ou destruction d’eau}, type: ability, notes: {en: It can destroy water instead; potions get a Will save., fr: Peut aussi détruire l’eau ; les potions ont droit à un jet de Volonté.}, automated: false}
    - {name: {en: Sound imitation, fr: Imitation des sons}, type: ability, notes: {en: It copies any voice or sound that it has heard., fr: Reproduit toute voix ou tout son déjà entendu.}, automated: false}
    - &f24 {from: spell.createWater, traits: [{kind: spellLike, usesPerDay: 3}]}
    - &f13 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 3, halfLevel: false, slots: [[6, 5]]}]}
- name: {en: Young Adult Brass Dragon, fr: "Dragon d’airain, jeune adulte"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 19, con: 17, int: 14, wis: 15, cha: 14}, hitDice: 16, hitPoints: 104, baseAttack: 16, saves: {fort: 10, ref: 10, will: 10}, skills: {listen: 19, search: 19, spot: 19}, speeds: {land: 60, burrow: 30, fly: 200}, challenge: 10, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 18}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 80}, save: {type: ref, dc: 18+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 18+@con, onSuccess: half}, area: {shape: line, feet: 80}, effects: [{kind: damage, amount: 5d6, type: fire}]}, {id: sleepBreath, name: {en: Sleep breath, fr: Souffle de sommeil}, descriptors: [breath, sleep], save: {type: will, dc: 18+@con}, area: {shape: cone, feet: 40}, effects: [{kind: condition, id: asleep, duration: 1d6+5 rounds}]}], effects: [{kind: damage, amount: 5d6, type: fire}]}]}
    - &f25 {name: {en: Sleep breath, fr: Souffle de sommeil}, type: ability, nature: su}
    - *f7
    - *f6
    - &f10 {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 5}]}
    - {from: spell.endureElements, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 3}]}
    - &f11 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 5, halfLevel: false, slots: [[6, 6, 4]]}]}
- name: {en: Young Adult Bronze Dragon, fr: "Dragon de bronze, jeune adulte"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: large, abilities: {str: 23, con: 19, int: 18, wis: 19, cha: 18}, hitDice: 18, hitPoints: 117, baseAttack: 18, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 21, search: 21, spot: 21}, speeds: {land: 40, fly: 150, swim: 60}, challenge: 12, traits: [{kind: modifier, to: ac, value: 17, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 20}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 80}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, electricity], save: {type: ref, dc: 19+@con, onSuccess: half}, area: {shape: line, feet: 80}, effects: [{kind: damage, amount: 10d6, type: electricity}]}, {id: repulsionBreath, name: {en: Repulsion breath, fr: Souffle de répulsion}, descriptors: [breath, mindAffecting, compulsion], save: {type: will, dc: 19+@con}, area: {shape: cone, feet: 40}, effects: [{kind: buff, traits: [{kind: repelled}], duration: 1d6+5 rounds}]}], effects: [{kind: damage, amount: 10d6, type: electricity}]}]}
    - &f27 {name: {en: Repulsion breath, fr: Souffle de répulsion}, type: ability, nature: su}
    - *f8
    - *f6
    - *f9
    - &f12 {name: {en: Alternate form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, usesPerDay: 3, effects: [{kind: changeShape, types: [animal, humanoid], largest: 0, maxHitDice: "min(@level,5)"}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - *f10
    - *f11
- name: {en: Young Adult Copper Dragon, fr: "Dragon de cuivre, jeune adulte"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: large, abilities: {str: 19, con: 17, int: 16, wis: 17, cha: 16}, hitDice: 17, hitPoints: 110, baseAttack: 17, saves: {fort: 10, ref: 10, will: 10}, skills: {listen: 20, search: 20, spot: 20}, speeds: {land: 40, fly: 150}, challenge: 11, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 19}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 80}, save: {type: ref, dc: 18+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 18+@con, onSuccess: half}, area: {shape: line, feet: 80}, effects: [{kind: damage, amount: 10d4, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], save: {type: fort, dc: 18+@con}, area: {shape: cone, feet: 40}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+5 rounds}]}], effects: [{kind: damage, amount: 10d4, type: acid}]}]}
    - &f29 {name: {en: Slow breath, fr: Souffle de lenteur}, type: ability, nature: su}
    - *f7
    - *f6
    - &f30 {name: {en: Spider climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: grantedSpeed, mode: climb, feet: 20}]}
    - *f11
- name: {en: Young Adult Gold Dragon, fr: "Dragon d’or, jeune adulte"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 31, con: 21, int: 18, wis: 19, cha: 18}, hitDice: 20, hitPoints: 130, baseAttack: 20, saves: {fort: 12, ref: 12, will: 12}, skills: {listen: 23, search: 23, spot: 23}, speeds: {land: 60, fly: 200, swim: 60}, reach: 10, challenge: 14, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 21}]}
  features:
    - &f14 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f15 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f16 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - &f17 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 50}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 20+@con, onSuccess: half}, area: {shape: cone, feet: 50}, effects: [{kind: damage, amount: 10d10, type: fire}]}, {id: weakeningBreath, name: {en: Weakening breath, fr: Souffle affaiblissant}, descriptors: [breath], save: {type: fort, dc: 20+@con}, area: {shape: cone, feet: 50}, effects: [{kind: abilityDamage, ability: str, amount: "5"}]}], effects: [{kind: damage, amount: 10d10, type: fire}]}]}
    - &f31 {name: {en: Weakening breath, fr: Souffle affaiblissant}, type: ability, nature: su}
    - {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 150, affects: enemies}, save: {type: will, dc: 20+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 20+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - *f12
    - *f9
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 3}]}
    - *f11
- name: {en: Young Adult Green Dragon, fr: "Dragon vert, jeune adulte"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: large, abilities: {str: 23, con: 19, int: 14, wis: 15, cha: 14}, hitDice: 17, hitPoints: 110, baseAttack: 17, saves: {fort: 10, ref: 10, will: 10}, skills: {listen: 20, search: 20, spot: 20}, speeds: {land: 40, fly: 150, swim: 40}, challenge: 11, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 19}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 40}, save: {type: ref, dc: 18+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d6, type: acid}]}]}
    - *f7
    - *f6
    - *f9
    - *f13
- name: {en: Young Adult Red Dragon, fr: "Dragon rouge, jeune adulte"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 31, con: 21, int: 14, wis: 15, cha: 14}, hitDice: 19, hitPoints: 123, baseAttack: 19, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 22, search: 22, spot: 22}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 13, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 19}]}
  features:
    - *f14
    - *f15
    - *f16
    - *f17
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 50}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d10, type: fire}]}]}
    - *f8
    - {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 19+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - {from: spell.locateObject, traits: [{kind: spellLike, usesPerDay: 5}]}
    - *f11
- name: {en: Young Adult Red Dragon Skeleton, fr: Jeune dragon rouge adulte squelette}
  alignment: Always neutral evil
  profile: {type: undead, subtypes: [fire], size: huge, abilities: {str: 31, dex: 12, con: null, int: null, cha: 1}, hitDice: 19, hitPoints: 123, baseAttack: 9, saves: {fort: 6, ref: 6, will: 8}, speeds: {land: 40}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold, fire]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f40 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f5
    - *f18
- name: {en: Young Adult Silver Dragon, fr: "Dragon d’argent, jeune adulte"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: large, abilities: {str: 23, con: 19, int: 18, wis: 19, cha: 18}, hitDice: 19, hitPoints: 123, baseAttack: 19, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 22, search: 22, spot: 22}, speeds: {land: 40, fly: 150}, challenge: 13, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 20}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 40}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, cold], save: {type: ref, dc: 19+@con, onSuccess: half}, area: {shape: cone, feet: 40}, effects: [{kind: damage, amount: 10d8, type: cold}]}, {id: paralyzingBreath, name: {en: Paralyzing breath, fr: Souffle paralysant}, descriptors: [breath], save: {type: fort, dc: 19+@con}, area: {shape: cone, feet: 40}, effects: [{kind: condition, id: paralyzed, duration: 1d6+5 rounds}]}], effects: [{kind: damage, amount: 10d8, type: cold}]}]}
    - &f37 {name: {en: Paralyzing breath, fr: Souffle paralysant}, type: ability, nature: su}
    - *f8
    - *f6
    - *f12
    - &f38 {name: {en: Cloudwalking, fr: Marche sur les nuages}, type: ability, notes: {en: It can stand on cloud and fog., fr: Peut marcher sur les nuages et la brume.}, automated: false}
    - {from: spell.featherFall, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 2}]}
    - *f11
- name: {en: Young Adult White Dragon, fr: "Dragon blanc, jeune adulte"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: large, abilities: {str: 19, con: 17, int: 8, wis: 11}, hitDice: 15, hitPoints: 97, baseAttack: 15, saves: {fort: 9, ref: 9, will: 9}, skills: {listen: 18, search: 18, spot: 18}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, challenge: 8, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 16}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 40}, save: {type: ref, dc: 17+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 5d6, type: cold}]}]}
    - {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 150, affects: enemies}, save: {type: will, dc: 17+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - *f6
    - &f39 {name: {en: Icewalking, fr: Marche sur la glace}, type: ability, notes: {en: It walks and climbs on ice as if by spider climb., fr: Marche et grimpe sur la glace comme par pattes d’araignée.}, automated: false}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 3}]}
- name: {en: Young Black Dragon, fr: "Dragon noir, jeune"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], abilities: {str: 15, con: 15, wis: 11}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 13, search: 13, spot: 13}, speeds: {land: 60, fly: 150, swim: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - &f19 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f20 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f21 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - &f22 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings", fr: "Morsure, 2 griffes, 2 ailes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 60}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d4, type: acid}]}]}
    - *f6
    - *f9
- name: {en: Young Blue Dragon, fr: "Dragon bleu, jeune"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], abilities: {str: 17, con: 15, int: 12, wis: 13, cha: 12}, hitDice: 12, hitPoints: 78, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {listen: 15, search: 15, spot: 15}, speeds: {land: 40, burrow: 20, fly: 150}, challenge: 6, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - *f19
    - *f20
    - *f21
    - *f22
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 60}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d8, type: electricity}]}]}
    - *f6
    - *f23
    - *f24
- name: {en: Young Brass Dragon, fr: "Dragon d’airain, jeune"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], abilities: {str: 15, con: 15, int: 12, wis: 13, cha: 12}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 13, search: 13, spot: 13}, speeds: {land: 60, burrow: 30, fly: 200}, challenge: 6, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f19
    - *f20
    - *f21
    - *f22
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 60}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 15+@con, onSuccess: half}, area: {shape: line, feet: 60}, effects: [{kind: damage, amount: 3d6, type: fire}]}, {id: sleepBreath, name: {en: Sleep breath, fr: Souffle de sommeil}, descriptors: [breath, sleep], save: {type: will, dc: 15+@con}, area: {shape: cone, feet: 30}, effects: [{kind: condition, id: asleep, duration: 1d6+3 rounds}]}], effects: [{kind: damage, amount: 3d6, type: fire}]}]}
    - *f25
    - *f6
    - &f28 {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 3}]}
    - *f26
- name: {en: Young Bronze Dragon, fr: "Dragon de bronze, jeune"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], abilities: {str: 17, con: 15, int: 16, wis: 17, cha: 16}, hitDice: 12, hitPoints: 78, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {listen: 15, search: 15, spot: 15}, speeds: {land: 40, fly: 150, swim: 60}, challenge: 7, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - *f19
    - *f20
    - *f21
    - *f22
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 60}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, electricity], save: {type: ref, dc: 16+@con, onSuccess: half}, area: {shape: line, feet: 60}, effects: [{kind: damage, amount: 6d6, type: electricity}]}, {id: repulsionBreath, name: {en: Repulsion breath, fr: Souffle de répulsion}, descriptors: [breath, mindAffecting, compulsion], save: {type: will, dc: 16+@con}, area: {shape: cone, feet: 30}, effects: [{kind: buff, traits: [{kind: repelled}], duration: 1d6+3 rounds}]}], effects: [{kind: damage, amount: 6d6, type: electricity}]}]}
    - *f27
    - *f6
    - *f9
    - &f32 {name: {en: Alternate form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, usesPerDay: 3, effects: [{kind: changeShape, types: [animal, humanoid], largest: 0, maxHitDice: "min(@level,3)"}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - *f28
    - *f26
- name: {en: Young Copper Dragon, fr: "Dragon de cuivre, jeune"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], abilities: {str: 15, con: 15, int: 14, wis: 15, cha: 14}, hitDice: 11, hitPoints: 71, baseAttack: 11, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 14, search: 14, spot: 14}, speeds: {land: 40, fly: 150}, challenge: 7, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f19
    - *f20
    - *f21
    - *f22
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 60}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 15+@con, onSuccess: half}, area: {shape: line, feet: 60}, effects: [{kind: damage, amount: 6d4, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], save: {type: fort, dc: 15+@con}, area: {shape: cone, feet: 30}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+3 rounds}]}], effects: [{kind: damage, amount: 6d4, type: acid}]}]}
    - *f29
    - *f6
    - *f30
    - *f26
- name: {en: Young Gold Dragon, fr: "Dragon d’or, jeune"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 25, con: 17, int: 16, wis: 17, cha: 16}, hitDice: 14, hitPoints: 91, baseAttack: 14, saves: {fort: 9, ref: 9, will: 9}, skills: {listen: 17, search: 17, spot: 17}, speeds: {land: 60, fly: 200, swim: 60}, challenge: 9, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - &f33 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f34 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f35 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - &f36 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 40}, save: {type: ref, dc: 17+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 17+@con, onSuccess: half}, area: {shape: cone, feet: 40}, effects: [{kind: damage, amount: 6d10, type: fire}]}, {id: weakeningBreath, name: {en: Weakening breath, fr: Souffle affaiblissant}, descriptors: [breath], save: {type: fort, dc: 17+@con}, area: {shape: cone, feet: 40}, effects: [{kind: abilityDamage, ability: str, amount: "3"}]}], effects: [{kind: damage, amount: 6d10, type: fire}]}]}
    - *f31
    - *f6
    - *f32
    - *f9
    - *f26
- name: {en: Young Green Dragon, fr: "Dragon vert, jeune"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], abilities: {str: 17, con: 15, int: 12, wis: 13, cha: 12}, hitDice: 11, hitPoints: 71, baseAttack: 11, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 14, search: 14, spot: 14}, speeds: {land: 40, fly: 150, swim: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f19
    - *f20
    - *f21
    - *f22
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 30}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: acid}]}]}
    - *f6
    - *f9
- name: {en: Young Red Dragon, fr: "Dragon rouge, jeune"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 25, con: 17, int: 12, wis: 13, cha: 12}, hitDice: 13, hitPoints: 84, baseAttack: 13, saves: {fort: 8, ref: 8, will: 8}, skills: {listen: 16, search: 16, spot: 16}, speeds: {land: 40, fly: 150}, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f33
    - *f34
    - *f35
    - *f36
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 40}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d10, type: fire}]}]}
    - *f6
    - *f26
- name: {en: Young Silver Dragon, fr: "Dragon d’argent, jeune"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], abilities: {str: 17, con: 15, int: 16, wis: 17, cha: 16}, hitDice: 13, hitPoints: 84, baseAttack: 13, saves: {fort: 8, ref: 8, will: 8}, skills: {listen: 16, search: 16, spot: 16}, speeds: {land: 40, fly: 150}, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f19
    - *f20
    - *f21
    - *f22
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 30}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, cold], save: {type: ref, dc: 16+@con, onSuccess: half}, area: {shape: cone, feet: 30}, effects: [{kind: damage, amount: 6d8, type: cold}]}, {id: paralyzingBreath, name: {en: Paralyzing breath, fr: Souffle paralysant}, descriptors: [breath], save: {type: fort, dc: 16+@con}, area: {shape: cone, feet: 30}, effects: [{kind: condition, id: paralyzed, duration: 1d6+3 rounds}]}], effects: [{kind: damage, amount: 6d8, type: cold}]}]}
    - *f37
    - *f6
    - *f32
    - *f38
    - *f26
- name: {en: Young White Dragon, fr: "Dragon blanc, jeune"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], abilities: {str: 15, con: 15, int: 6, wis: 11, cha: 6}, hitDice: 9, hitPoints: 58, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {listen: 12, search: 12, spot: 12}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f19
    - *f20
    - *f21
    - *f22
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 30}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 3d6, type: cold}]}]}
    - *f6
    - *f39
- name: {en: Yrthak, fr: Yrthak}
  alignment: Often neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 20, dex: 14, con: 17, int: 7, wis: 13, cha: 11}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 8, will: 4}, skills: {listen: 11, moveSilently: 8}, speeds: {land: 20, fly: 60}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: vulnerability, type: sonic}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f40
    - {name: {en: Sonic lance, fr: Lance sonique}, type: weapon, tags: [hafted, reach], actions: [{activation: attack, range: {type: fixed, feet: 60}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 6d6, type: sonic}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Sonic Lance, fr: Lance sonique}, type: ability, nature: su, actions: [{nature: su, descriptors: [sonic], range: {type: fixed, feet: 60}, maxTargets: 1, attack: {ranged: true, touch: true}, recharge: 2 rounds, effects: [{kind: damage, amount: 6d6, type: sonic}]}]}
    - {name: {en: Explosion, fr: Explosion}, type: ability, notes: {en: It counts as a use of the sonic lance., fr: Compte comme un usage de la lance sonique.}, automated: false, nature: su, actions: [{nature: su, range: {type: fixed, feet: 60}, area: {shape: burst, feet: 10}, recharge: 2 rounds, effects: [{kind: damage, amount: 2d6, type: piercing}]}]}
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, notes: {en: Treat it as blind when it cannot hear., fr: Traitez-le en aveugle quand il n’entend plus.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 120, bySound: true}]}
    - {name: {en: Immunities, fr: Immunités}, type: ability, traits: [{kind: immunity, to: [gaze, illusion, blinded]}]}
    - {from: feat.endurance}
    - {from: feat.flybyAttack}
    - *f18
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {from: feat.snatch}
