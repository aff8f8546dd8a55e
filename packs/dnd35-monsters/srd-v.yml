# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Vampire Spawn, fr: Vampirien}
  alignment: Always evil (any)
  profile: {type: undead, abilities: {str: 16, dex: 14, con: null, int: 13, wis: 13, cha: 14}, hitDice: 4, hitPoints: 29, baseAttack: 2, saves: {fort: 1, ref: 3, will: 4}, skills: {bluff: 4, climb: 5, diplomacy: 2, hide: 8, jump: 5, listen: 10, moveSilently: 8, search: 7, senseMotive: 10, spot: 10}, challenge: 4, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: turnResistance, amount: 2}, {kind: damageReduction, amount: 5, bypass: [[silver]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: electricity, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}, {kind: negativeLevels, amount: "1", dc: 12+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Blood Drain, fr: Blood Drain}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: free, maxTargets: 1, effects: [{kind: abilityDrain, ability: con, amount: 1d4}]}]}
    - {name: {en: Domination, fr: Domination}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [mindAffecting, compulsion], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: will, dc: 12+@cha}, effects: [{kind: condition, id: dominated, duration: 5 days}]}]}
    - {name: {en: Energy Drain, fr: Energy Drain}, type: ability, nature: su}
    - {name: {en: Fast Healing, fr: Fast Healing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - {name: {en: Gaseous Form, fr: Gaseous Form}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{when: ["!self:gaseous"], nature: su, range: {type: personal}, effects: [{kind: condition, id: gaseous}]}, {id: resume, name: {en: Resume solid form, fr: Reprendre une forme solide}, when: [self:gaseous], nature: su, range: {type: personal}, effects: [{kind: end, names: [gaseous]}]}]}
    - {name: {en: Spider Climb, fr: Spider Climb}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {name: {en: Skill Focus (selected Craft or Profession skill), fr: Skill Focus (selected Craft or Profession skill)}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Vargouille, fr: Vargouille}
  alignment: Always neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], size: small, abilities: {dex: 13, con: 12, int: 5, wis: 12, cha: 8}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 2, will: 2}, skills: {hide: 4, intimidate: 4, listen: 4, moveSilently: 4, spot: 4}, speeds: {land: 0, fly: 30}, challenge: 2, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: ac, value: 1, type: worn}, {kind: modifier, to: ac, value: -1}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Shriek, fr: Shriek}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 60}, save: {type: fort, dc: 11+@con}, immunity: 24 hours, effects: [{kind: condition, id: paralyzed, duration: 2d4 rounds}]}]}
    - {name: {en: Kiss, fr: Kiss}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Poison, fr: Poison}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Very Old Black Dragon, fr: Very Old Black Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: huge, abilities: {str: 31, con: 23, int: 16, wis: 17, cha: 16}, hitDice: 28, hitPoints: 182, baseAttack: 28, saves: {fort: 16, ref: 16, will: 16}, skills: {listen: 31, search: 31, spot: 31}, speeds: {land: 60, fly: 150, swim: 60}, reach: 10, challenge: 18, traits: [{kind: modifier, to: ac, value: 27, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 23}]}
  features:
    - &f1 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f2 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f3 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - &f4 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - &f5 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Bite, 2 claws, 2 wings, tail slap"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - &f14 {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 100}, save: {type: ref, dc: 24+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 18d4, type: acid}]}]}
    - &f7 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 270, affects: enemies}, save: {type: will, dc: 24+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f8 {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 24+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - &f6 {name: {en: Chosen feats, fr: Chosen feats}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f11 {name: {en: Water breathing, fr: Water breathing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Corrupt water, fr: Corrupt water}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Plant growth, fr: Plant growth}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 9, halfLevel: false, slots: [[6, 6, 6, 6, 4]]}]}
- name: {en: Very Old Blue Dragon, fr: Very Old Blue Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: huge, abilities: {str: 33, con: 23, int: 18, wis: 19, cha: 18}, hitDice: 30, hitPoints: 195, baseAttack: 30, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 33, search: 33, spot: 33}, speeds: {land: 40, burrow: 20, fly: 150}, reach: 10, challenge: 19, traits: [{kind: modifier, to: ac, value: 29, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 25}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 100}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 18d8, type: electricity}]}]}
    - &f9 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 270, affects: enemies}, save: {type: will, dc: 25+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f10 {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 25+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - &f22 {name: {en: Create/destroy water, fr: Create/destroy water}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Sound imitation, fr: Sound imitation}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Ventriloquism, fr: Ventriloquism}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Hallucinatory terrain, fr: Hallucinatory terrain}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 1}], actions: [{nature: spell}]}
    - &f16 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 11, halfLevel: false, slots: [[6, 6, 6, 6, 6, 4]]}]}
- name: {en: Very Old Brass Dragon, fr: Very Old Brass Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 31, con: 23, int: 18, wis: 19, cha: 18}, hitDice: 28, hitPoints: 182, baseAttack: 28, saves: {fort: 16, ref: 16, will: 16}, skills: {listen: 31, search: 31, spot: 31}, speeds: {land: 60, burrow: 30, fly: 200}, reach: 10, challenge: 19, traits: [{kind: modifier, to: ac, value: 27, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 25}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 100}, save: {type: ref, dc: 24+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 9d6, type: fire}]}]}
    - &f26 {name: {en: Sleep breath, fr: Sleep breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f7
    - *f8
    - *f6
    - &f12 {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13}], actions: [{nature: spell}]}
    - {name: {en: Endure elements, fr: Endure elements}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Control winds, fr: Control winds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}], actions: [{nature: spell}]}
    - &f13 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 13, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Very Old Bronze Dragon, fr: Very Old Bronze Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: huge, abilities: {str: 33, con: 23, int: 22, wis: 23, cha: 22}, hitDice: 30, hitPoints: 195, baseAttack: 30, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 33, search: 33, spot: 33}, speeds: {land: 40, fly: 150, swim: 60}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 29, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 26}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 100}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 18d6, type: electricity}]}]}
    - &f31 {name: {en: Repulsion breath, fr: Repulsion breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f9
    - *f10
    - *f6
    - *f11
    - &f15 {name: {en: Alternate form, fr: Alternate form}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f12
    - {name: {en: Create food and water, fr: Create food and water}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - &f21 {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - *f13
- name: {en: Very Old Copper Dragon, fr: Very Old Copper Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: huge, abilities: {str: 31, con: 23, int: 20, wis: 21, cha: 20}, hitDice: 29, hitPoints: 188, baseAttack: 29, saves: {fort: 16, ref: 16, will: 16}, skills: {listen: 32, search: 32, spot: 32}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 28, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 26}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - *f14
    - &f33 {name: {en: Slow breath, fr: Slow breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f7
    - *f8
    - *f6
    - &f34 {name: {en: Spider climb, fr: Spider climb}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Stone shape, fr: Stone shape}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 2}], actions: [{nature: spell}]}
    - {name: {en: Transmute rock to mud, fr: Transmute rock to mud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Transmute mud to rock, fr: Transmute mud to rock}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f13
- name: {en: Very Old Gold Dragon, fr: Very Old Gold Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 41, con: 27, int: 26, wis: 27, cha: 26}, hitDice: 32, hitPoints: 208, baseAttack: 32, saves: {fort: 18, ref: 18, will: 18}, skills: {listen: 35, search: 35, spot: 35}, speeds: {land: 60, fly: 250, swim: 60}, reach: 15, challenge: 22, traits: [{kind: modifier, to: ac, value: 31, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - &f17 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f18 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f19 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - &f20 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 60}, save: {type: ref, dc: 26+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 18d10, type: fire}]}]}
    - &f35 {name: {en: Weakening breath, fr: Weakening breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 270, affects: enemies}, save: {type: will, dc: 26+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 26+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Tail sweep, fr: Tail sweep}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 26+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - *f15
    - *f11
    - {name: {en: Luck bonus, fr: Luck bonus}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Detect gems, fr: Detect gems}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {name: {en: Geas/quest, fr: Geas/quest}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f13
- name: {en: Very Old Green Dragon, fr: Very Old Green Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: huge, abilities: {str: 33, con: 23, int: 18, wis: 19, cha: 18}, hitDice: 29, hitPoints: 188, baseAttack: 29, saves: {fort: 16, ref: 16, will: 16}, skills: {listen: 32, search: 32, spot: 32}, speeds: {land: 40, fly: 150, swim: 40}, reach: 10, challenge: 19, traits: [{kind: modifier, to: ac, value: 28, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 25}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 50}, save: {type: ref, dc: 24+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 18d6, type: acid}]}]}
    - *f7
    - *f8
    - *f6
    - *f11
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Plant growth, fr: Plant growth}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f16
- name: {en: Very Old Red Dragon, fr: Very Old Red Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 37, con: 27, int: 22, wis: 23, cha: 22}, hitDice: 31, hitPoints: 201, baseAttack: 31, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 34, search: 34, spot: 34}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 30, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 26}]}
  features:
    - *f17
    - *f18
    - *f19
    - *f20
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 60}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 18d10, type: fire}]}]}
    - *f9
    - {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 25+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Tail sweep, fr: Tail sweep}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 25+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - {name: {en: Locate object, fr: Locate object}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - *f13
- name: {en: Very Old Silver Dragon, fr: Very Old Silver Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: huge, abilities: {str: 33, con: 23, int: 24, wis: 25, cha: 24}, hitDice: 31, hitPoints: 201, baseAttack: 31, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 34, search: 34, spot: 34}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 21, traits: [{kind: modifier, to: ac, value: 30, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 27}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 50}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 18d8, type: cold}]}]}
    - &f41 {name: {en: Paralyzing breath, fr: Paralyzing breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f9
    - *f10
    - *f6
    - *f15
    - &f42 {name: {en: Cloudwalking, fr: Cloudwalking}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f21
    - {name: {en: Control winds, fr: Control winds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Feather fall, fr: Feather fall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 2}], actions: [{nature: spell}]}
    - *f13
- name: {en: Very Old White Dragon, fr: Very Old White Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: huge, abilities: {str: 31, con: 23, int: 14, wis: 15, cha: 14}, hitDice: 27, hitPoints: 175, baseAttack: 27, saves: {fort: 15, ref: 15, will: 15}, skills: {listen: 30, search: 30, spot: 30}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, reach: 10, challenge: 17, traits: [{kind: modifier, to: ac, value: 26, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 23}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 50}, save: {type: ref, dc: 23+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 9d6, type: cold}]}]}
    - {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 270, affects: enemies}, save: {type: will, dc: 23+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 23+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - &f43 {name: {en: Icewalking, fr: Icewalking}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Freezing fog, fr: Freezing fog}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Gust of wind, fr: Gust of wind}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 7, halfLevel: false, slots: [[6, 6, 6, 4]]}]}
- name: {en: Very Young Black Dragon, fr: Very Young Black Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: small, abilities: {str: 13, con: 13, int: 8, wis: 11, cha: 8}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 10, search: 10, spot: 10}, speeds: {land: 60, fly: 100, swim: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - &f23 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f24 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f25 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 40}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d4, type: acid}]}]}
    - *f6
    - *f11
- name: {en: Very Young Blue Dragon, fr: Very Young Blue Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], abilities: {str: 15, con: 15, wis: 11}, hitDice: 9, hitPoints: 58, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {listen: 12, search: 12, spot: 12}, speeds: {land: 40, burrow: 20, fly: 150}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - &f27 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f28 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f29 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - &f30 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings", fr: "Bite, 2 claws, 2 wings"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 60}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d8, type: electricity}]}]}
    - *f6
    - *f22
- name: {en: Very Young Brass Dragon, fr: Very Young Brass Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: small, abilities: {str: 13, con: 13, wis: 11}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 10, search: 10, spot: 10}, speeds: {land: 60, burrow: 30, fly: 150}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f23
    - *f24
    - *f25
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 40}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d6, type: fire}]}]}
    - *f26
    - *f6
    - &f32 {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 2}], actions: [{nature: spell}]}
- name: {en: Very Young Bronze Dragon, fr: Very Young Bronze Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], abilities: {str: 15, con: 15, int: 14, wis: 15, cha: 14}, hitDice: 9, hitPoints: 58, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {listen: 12, search: 12, spot: 12}, speeds: {land: 40, fly: 150, swim: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - *f27
    - *f28
    - *f29
    - *f30
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 60}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d6, type: electricity}]}]}
    - *f31
    - *f6
    - *f11
    - *f32
- name: {en: Very Young Copper Dragon, fr: Very Young Copper Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: small, abilities: {str: 13, con: 13, int: 12, wis: 13, cha: 12}, hitDice: 8, hitPoints: 52, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {listen: 11, search: 11, spot: 11}, speeds: {land: 40, fly: 100}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f23
    - *f24
    - *f25
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 40}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d4, type: acid}]}]}
    - *f33
    - *f6
    - *f34
- name: {en: Very Young Gold Dragon, fr: Very Young Gold Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 21, con: 17, int: 16, wis: 17, cha: 16}, hitDice: 11, hitPoints: 71, baseAttack: 11, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 14, search: 14, spot: 14}, speeds: {land: 60, fly: 200, swim: 60}, challenge: 7, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - &f36 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f37 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f38 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - &f39 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f5
    - &f40 {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 40}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d10, type: fire}]}]}
    - *f35
    - *f6
    - *f15
    - *f11
- name: {en: Very Young Green Dragon, fr: Very Young Green Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], abilities: {str: 15, con: 15, wis: 11}, hitDice: 8, hitPoints: 52, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {listen: 11, search: 11, spot: 11}, speeds: {land: 40, fly: 150, swim: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f27
    - *f28
    - *f29
    - *f30
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 30}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d6, type: acid}]}]}
    - *f6
    - *f11
- name: {en: Very Young Red Dragon, fr: Very Young Red Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 21, con: 17, int: 12, wis: 13, cha: 12}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 13, search: 13, spot: 13}, speeds: {land: 40, fly: 150}, challenge: 5, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f36
    - *f37
    - *f38
    - *f39
    - *f5
    - *f40
    - *f6
- name: {en: Very Young Silver Dragon, fr: Very Young Silver Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], abilities: {str: 15, con: 15, int: 14, wis: 15, cha: 14}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 13, search: 13, spot: 13}, speeds: {land: 40, fly: 150}, challenge: 5, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f27
    - *f28
    - *f29
    - *f30
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 30}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d8, type: cold}]}]}
    - *f41
    - *f6
    - *f15
    - *f42
- name: {en: Very Young White Dragon, fr: Very Young White Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: small, abilities: {str: 13, con: 13, int: 6, wis: 11, cha: 6}, hitDice: 6, hitPoints: 39, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 9, search: 9, spot: 9}, speeds: {land: 60, burrow: 30, fly: 150, swim: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f23
    - *f24
    - *f25
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 20}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d6, type: cold}]}]}
    - *f6
    - *f43
- name: {en: Violet Fungus, fr: Thallophyte violette}
  alignment: Always neutral
  profile: {type: plant, abilities: {str: 14, dex: 8, con: 16, int: null, wis: 11, cha: 9}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, speeds: {land: 10}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Tentacle, fr: Tentacle}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 11+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d4}, {kind: abilityDamage, ability: con, amount: 1d4}], secondary: [{kind: abilityDamage, ability: str, amount: 1d4}, {kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 tentacles, fr: 4 tentacles}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}]}]}
    - {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
- name: {en: Vrock, fr: Vrock}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], size: large, abilities: {str: 23, dex: 15, con: 25, int: 14, wis: 16, cha: 16}, hitDice: 10, hitPoints: 45, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {concentration: 13, diplomacy: 2, hide: 13, intimidate: 13, listen: 21, moveSilently: 13, search: 13, senseMotive: 13, spellcraft: 13, spot: 21, survival: 0}, speeds: {land: 30, fly: 50}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 17}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite, 2 talons", fr: "2 claws, bite, 2 talons"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}, {feature: talon}, {feature: talon}]}]}
    - {name: {en: Dance of Ruin, fr: Dance of Ruin}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 100}, save: {type: ref, dc: 15+@cha, onSuccess: half}, effects: [{kind: damage, amount: 20d6, type: untyped}]}]}
    - {name: {en: Spores, fr: Spores}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Stunning Screech, fr: Stunning Screech}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: fort, dc: 15+@con}, recharge: 1 hour, effects: [{kind: condition, id: stunned, duration: 1 round}]}]}
    - {name: {en: Summon Demon, fr: Summon Demon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Mirror image, fr: Mirror image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Telekinesis, fr: Telekinesis}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {from: spell.heroism, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}]}
