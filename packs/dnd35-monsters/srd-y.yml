# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Yeth Hound, fr: Chien de Yeth}
  alignment: Always neutral evil
  profile: {type: outsider, subtypes: [extraplanar, evil], abilities: {str: 17, dex: 15, con: 15, int: 6, wis: 14}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {listen: 9, spot: 9, search: 9, survival: 9}, speeds: {land: 40, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - {name: {en: Bay, fr: Bay}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [mindAffecting, fear, sonic], range: {type: personal}, area: {shape: spread, feet: 300}, save: {type: will, dc: 11+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 2d4 rounds}]}]}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability, nature: ex}
    - {name: {en: Flight, fr: Flight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f19 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
- name: {en: Young Adult Black Dragon, fr: Young Adult Black Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: large, abilities: {str: 19, con: 17, int: 12, wis: 13, cha: 12}, hitDice: 16, hitPoints: 104, baseAttack: 16, saves: {fort: 10, ref: 10, will: 10}, skills: {listen: 19, search: 19, spot: 19}, speeds: {land: 60, fly: 150, swim: 60}, challenge: 9, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 17}]}
  features:
    - &f1 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f2 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f3 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - &f4 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - &f5 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Bite, 2 claws, 2 wings, tail slap"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - &f12 {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 80}, save: {type: ref, dc: 18+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d4, type: acid}]}]}
    - &f7 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 150, affects: enemies}, save: {type: will, dc: 18+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f6 {name: {en: Chosen feats, fr: Chosen feats}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f9 {name: {en: Water breathing, fr: Water breathing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 3}], actions: [{nature: spell}]}
    - &f26 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 1, halfLevel: false, slots: [[5, 3]]}]}
- name: {en: Young Adult Blue Dragon, fr: Young Adult Blue Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: large, abilities: {str: 23, con: 19, int: 14, wis: 15, cha: 14}, hitDice: 18, hitPoints: 117, baseAttack: 18, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 21, search: 21, spot: 21}, speeds: {land: 40, burrow: 20, fly: 150}, challenge: 11, traits: [{kind: modifier, to: ac, value: 17, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 19}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 80}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d8, type: electricity}]}]}
    - &f8 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 150, affects: enemies}, save: {type: will, dc: 19+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - *f6
    - &f24 {name: {en: Create/destroy water, fr: Create/destroy water}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Sound imitation, fr: Sound imitation}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f14 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 3, halfLevel: false, slots: [[6, 5]]}]}
- name: {en: Young Adult Brass Dragon, fr: Young Adult Brass Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 19, con: 17, int: 14, wis: 15, cha: 14}, hitDice: 16, hitPoints: 104, baseAttack: 16, saves: {fort: 10, ref: 10, will: 10}, skills: {listen: 19, search: 19, spot: 19}, speeds: {land: 60, burrow: 30, fly: 200}, challenge: 10, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 18}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 80}, save: {type: ref, dc: 18+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 5d6, type: fire}]}]}
    - &f25 {name: {en: Sleep breath, fr: Sleep breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f7
    - *f6
    - &f10 {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 5}], actions: [{nature: spell}]}
    - {name: {en: Endure elements, fr: Endure elements}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 3}], actions: [{nature: spell}]}
    - &f11 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 5, halfLevel: false, slots: [[6, 6, 4]]}]}
- name: {en: Young Adult Bronze Dragon, fr: Young Adult Bronze Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: large, abilities: {str: 23, con: 19, int: 18, wis: 19, cha: 18}, hitDice: 18, hitPoints: 117, baseAttack: 18, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 21, search: 21, spot: 21}, speeds: {land: 40, fly: 150, swim: 60}, challenge: 12, traits: [{kind: modifier, to: ac, value: 17, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 20}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 80}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d6, type: electricity}]}]}
    - &f27 {name: {en: Repulsion breath, fr: Repulsion breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f8
    - *f6
    - *f9
    - &f13 {name: {en: Alternate form, fr: Alternate form}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f10
    - *f11
- name: {en: Young Adult Copper Dragon, fr: Young Adult Copper Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: large, abilities: {str: 19, con: 17, int: 16, wis: 17, cha: 16}, hitDice: 17, hitPoints: 110, baseAttack: 17, saves: {fort: 10, ref: 10, will: 10}, skills: {listen: 20, search: 20, spot: 20}, speeds: {land: 40, fly: 150}, challenge: 11, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 19}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - *f12
    - &f30 {name: {en: Slow breath, fr: Slow breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f7
    - *f6
    - &f31 {name: {en: Spider climb, fr: Spider climb}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f11
- name: {en: Young Adult Gold Dragon, fr: Young Adult Gold Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 31, con: 21, int: 18, wis: 19, cha: 18}, hitDice: 20, hitPoints: 130, baseAttack: 20, saves: {fort: 12, ref: 12, will: 12}, skills: {listen: 23, search: 23, spot: 23}, speeds: {land: 60, fly: 200, swim: 60}, reach: 10, challenge: 14, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 21}]}
  features:
    - &f15 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f16 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f17 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - &f18 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 50}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d10, type: fire}]}]}
    - &f32 {name: {en: Weakening breath, fr: Weakening breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 150, affects: enemies}, save: {type: will, dc: 20+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 20+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - *f13
    - *f9
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 3}]}
    - *f11
- name: {en: Young Adult Green Dragon, fr: Young Adult Green Dragon}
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
    - *f14
- name: {en: Young Adult Red Dragon, fr: Young Adult Red Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 31, con: 21, int: 14, wis: 15, cha: 14}, hitDice: 19, hitPoints: 123, baseAttack: 19, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 22, search: 22, spot: 22}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 13, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 19}]}
  features:
    - *f15
    - *f16
    - *f17
    - *f18
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 50}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d10, type: fire}]}]}
    - *f8
    - {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 19+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - {name: {en: Locate object, fr: Locate object}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f11
- name: {en: Young Adult Red Dragon Skeleton, fr: Jeune dragon rouge adulte squelette}
  alignment: Always neutral evil
  profile: {type: undead, subtypes: [fire], size: huge, abilities: {str: 31, dex: 12, con: null, int: null, cha: 1}, hitDice: 19, hitPoints: 123, baseAttack: 9, saves: {fort: 6, ref: 6, will: 8}, speeds: {land: 40}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold, fire]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f40 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f5
    - *f19
- name: {en: Young Adult Silver Dragon, fr: Young Adult Silver Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: large, abilities: {str: 23, con: 19, int: 18, wis: 19, cha: 18}, hitDice: 19, hitPoints: 123, baseAttack: 19, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 22, search: 22, spot: 22}, speeds: {land: 40, fly: 150}, challenge: 13, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 20}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 40}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d8, type: cold}]}]}
    - &f37 {name: {en: Paralyzing breath, fr: Paralyzing breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f8
    - *f6
    - *f13
    - &f38 {name: {en: Cloudwalking, fr: Cloudwalking}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Feather fall, fr: Feather fall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 2}], actions: [{nature: spell}]}
    - *f11
- name: {en: Young Adult White Dragon, fr: Young Adult White Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: large, abilities: {str: 19, con: 17, int: 8, wis: 11}, hitDice: 15, hitPoints: 97, baseAttack: 15, saves: {fort: 9, ref: 9, will: 9}, skills: {listen: 18, search: 18, spot: 18}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, challenge: 8, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 16}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 40}, save: {type: ref, dc: 17+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 5d6, type: cold}]}]}
    - {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 150, affects: enemies}, save: {type: will, dc: 17+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - *f6
    - &f39 {name: {en: Icewalking, fr: Icewalking}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 3}], actions: [{nature: spell}]}
- name: {en: Young Black Dragon, fr: Young Black Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], abilities: {str: 15, con: 15, wis: 11}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 13, search: 13, spot: 13}, speeds: {land: 60, fly: 150, swim: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - &f20 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f21 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f22 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - &f23 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings", fr: "Bite, 2 claws, 2 wings"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}]}]}
    - &f29 {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 60}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d4, type: acid}]}]}
    - *f6
    - *f9
- name: {en: Young Blue Dragon, fr: Young Blue Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], abilities: {str: 17, con: 15, int: 12, wis: 13, cha: 12}, hitDice: 12, hitPoints: 78, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {listen: 15, search: 15, spot: 15}, speeds: {land: 40, burrow: 20, fly: 150}, challenge: 6, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 60}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d8, type: electricity}]}]}
    - *f6
    - *f24
- name: {en: Young Brass Dragon, fr: Young Brass Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], abilities: {str: 15, con: 15, int: 12, wis: 13, cha: 12}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 13, search: 13, spot: 13}, speeds: {land: 60, burrow: 30, fly: 200}, challenge: 6, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 60}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 3d6, type: fire}]}]}
    - *f25
    - *f6
    - &f28 {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
    - *f26
- name: {en: Young Bronze Dragon, fr: Young Bronze Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], abilities: {str: 17, con: 15, int: 16, wis: 17, cha: 16}, hitDice: 12, hitPoints: 78, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {listen: 15, search: 15, spot: 15}, speeds: {land: 40, fly: 150, swim: 60}, challenge: 7, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 60}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: electricity}]}]}
    - *f27
    - *f6
    - *f9
    - *f13
    - *f28
    - *f26
- name: {en: Young Copper Dragon, fr: Young Copper Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], abilities: {str: 15, con: 15, int: 14, wis: 15, cha: 14}, hitDice: 11, hitPoints: 71, baseAttack: 11, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 14, search: 14, spot: 14}, speeds: {land: 40, fly: 150}, challenge: 7, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - *f29
    - *f30
    - *f6
    - *f31
    - *f26
- name: {en: Young Gold Dragon, fr: Young Gold Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 25, con: 17, int: 16, wis: 17, cha: 16}, hitDice: 14, hitPoints: 91, baseAttack: 14, saves: {fort: 9, ref: 9, will: 9}, skills: {listen: 17, search: 17, spot: 17}, speeds: {land: 60, fly: 200, swim: 60}, challenge: 9, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - &f33 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f34 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f35 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - &f36 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 40}, save: {type: ref, dc: 17+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d10, type: fire}]}]}
    - *f32
    - *f6
    - *f13
    - *f9
    - *f26
- name: {en: Young Green Dragon, fr: Young Green Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], abilities: {str: 17, con: 15, int: 12, wis: 13, cha: 12}, hitDice: 11, hitPoints: 71, baseAttack: 11, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 14, search: 14, spot: 14}, speeds: {land: 40, fly: 150, swim: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 30}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: acid}]}]}
    - *f6
    - *f9
- name: {en: Young Red Dragon, fr: Young Red Dragon}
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
- name: {en: Young Silver Dragon, fr: Young Silver Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], abilities: {str: 17, con: 15, int: 16, wis: 17, cha: 16}, hitDice: 13, hitPoints: 84, baseAttack: 13, saves: {fort: 8, ref: 8, will: 8}, skills: {listen: 16, search: 16, spot: 16}, speeds: {land: 40, fly: 150}, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 30}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d8, type: cold}]}]}
    - *f37
    - *f6
    - *f13
    - *f38
    - *f26
- name: {en: Young White Dragon, fr: Young White Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], abilities: {str: 15, con: 15, int: 6, wis: 11, cha: 6}, hitDice: 9, hitPoints: 58, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {listen: 12, search: 12, spot: 12}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 30}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 3d6, type: cold}]}]}
    - *f6
    - *f39
- name: {en: Yrthak, fr: Yrthak}
  alignment: Often neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 20, dex: 14, con: 17, int: 7, wis: 13, cha: 11}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 8, will: 4}, skills: {listen: 11, moveSilently: 8}, speeds: {land: 20, fly: 60}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: vulnerability, type: sonic}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f40
    - {name: {en: Sonic lance, fr: Sonic lance}, type: weapon, tags: [hafted, reach], actions: [{activation: attack, range: {type: fixed, feet: 60}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 6d6, type: sonic}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Sonic Lance, fr: Sonic Lance}, type: ability, nature: su, actions: [{nature: su, descriptors: [sonic], range: {type: fixed, feet: 60}, maxTargets: 1, recharge: 2 rounds, effects: [{kind: damage, amount: 6d6, type: untyped}]}]}
    - {name: {en: Explosion, fr: Explosion}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 10}, recharge: 2 rounds, effects: [{kind: damage, amount: 2d6, type: piercing}]}]}
    - {name: {en: Blindsight, fr: Blindsight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 120, bySound: true}]}
    - {name: {en: Immunities, fr: Immunities}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f19
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Snatch, fr: Capture}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
