# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Vampire Spawn, fr: Vampirien}
  alignment: Always evil (any)
  profile: {type: undead, abilities: {str: 16, dex: 14, con: null, int: 13, wis: 13, cha: 14}, hitDice: 4, hitPoints: 29, baseAttack: 2, saves: {fort: 1, ref: 3, will: 4}, skills: {bluff: 4, climb: 5, diplomacy: 2, hide: 8, jump: 5, listen: 10, moveSilently: 8, search: 7, senseMotive: 10, spot: 10}, challenge: 4, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: turnResistance, amount: 2}, {kind: damageReduction, amount: 5, bypass: [[silver]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: electricity, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}, {kind: negativeLevels, amount: "1", dc: 12+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Blood Drain, fr: Absorption de sang}, type: ability, nature: ex, actions: [{nature: ex, activation: free, affects: [foe:pinned, foe:state:living], when: [self:grappling], range: {type: reach}, maxTargets: 1, effects: [{kind: abilityDrain, ability: con, amount: 1d4}, {kind: tempHp, amount: 5, duration: 1 hour, onSelf: true}]}]}
    - {name: {en: Domination, fr: Domination}, type: ability, nature: su, actions: [{nature: su, affects: [foe:type:humanoid], descriptors: [mindAffecting, compulsion], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 12+@cha}, effects: [{kind: condition, id: dominated, duration: 5 days}]}]}
    - {name: {en: Energy Drain, fr: Absorption d’énergie}, type: ability, nature: su}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, notes: {en: "At 0 hit points it turns to mist, and has 2 hours to reach its coffin.", fr: "À 0 pv, se change en brume, et a 2 heures pour regagner son cercueil."}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - {name: {en: Gaseous Form, fr: État gazeux}, type: ability, nature: su, traits: [{kind: grantedSpeed, mode: fly, feet: 20, when: [self:gaseous]}], actions: [{when: ["!self:gaseous"], nature: su, range: {type: personal}, effects: [{kind: condition, id: gaseous}]}, {id: resume, name: {en: Resume solid form, fr: Reprendre une forme solide}, when: [self:gaseous], nature: su, range: {type: personal}, effects: [{kind: end, names: [gaseous]}]}]}
    - {name: {en: Spider Climb, fr: Pattes d’araignée}, type: ability, nature: ex, traits: [{kind: grantedSpeed, mode: climb, feet: 20}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {name: {en: Skill Focus (selected Craft or Profession skill), fr: Talent (artisanat ou Profession au choix)}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Vargouille, fr: Vargouille}
  alignment: Always neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], size: small, abilities: {dex: 13, con: 12, int: 5, wis: 12, cha: 8}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 2, will: 2}, skills: {hide: 4, intimidate: 4, listen: 4, moveSilently: 4, spot: 4}, speeds: {land: 0, fly: 30}, challenge: 2, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: ac, value: 1, type: worn}, {kind: modifier, to: ac, value: -1}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Shriek, fr: Hurlement}, type: ability, notes: {en: A victim is freed when the vargouille attacks it or is out of sight., fr: Une victime est libérée si la vargouille l’attaque ou sort de sa vue.}, automated: false, nature: su, actions: [{nature: su, descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: spread, feet: 60, affects: enemies}, save: {type: fort, dc: 11+@con}, immunity: 24 hours, effects: [{kind: condition, id: paralyzed, duration: 2d4 rounds}]}]}
    - {name: {en: Kiss, fr: Baiser}, type: ability, notes: {en: A helpless victim that it touches (Fortitude DC 15) turns into a vargouille in four stages of 1d6 hours. Sunlight pauses it; remove disease cures it., fr: Une victime sans défense qu’elle touche (Vigueur DD 15) devient une vargouille en quatre étapes de 1d6 heures. Le soleil suspend le mal ; guérison des maladies le soigne.}, automated: false, nature: su}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex, traits: [{kind: attackEffects, when: [feature:bite], effects: [{kind: cursedWound, dc: 11+@con}]}]}
    - {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Very Old Black Dragon, fr: "Dragon noir, très vieux"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: huge, abilities: {str: 31, con: 23, int: 16, wis: 17, cha: 16}, hitDice: 28, hitPoints: 182, baseAttack: 28, saves: {fort: 16, ref: 16, will: 16}, skills: {listen: 31, search: 31, spot: 31}, speeds: {land: 60, fly: 150, swim: 60}, reach: 10, challenge: 18, traits: [{kind: modifier, to: ac, value: 27, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 23}]}
  features:
    - &f1 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f2 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f3 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - &f4 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - &f5 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Morsure, 2 griffes, 2 ailes, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 100}, save: {type: ref, dc: 24+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 18d4, type: acid}]}]}
    - &f7 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 270, affects: enemies}, save: {type: will, dc: 24+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f8 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 24+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - &f6 {name: {en: Chosen feats, fr: Dons au choix}, type: ability, notes: {en: "It has one feat and one more for every 3 Hit Dice, and skills besides these three: add those that you want.", fr: "A un don, plus un par tranche de 3 DV, et d’autres compétences que ces trois-là : ajoutez ceux que vous voulez."}, automated: false}
    - &f11 {name: {en: Water breathing, fr: Respiration aquatique}, type: ability, notes: {en: "It breathes water, and all its powers work there.", fr: "Respire sous l’eau, où tous ses pouvoirs fonctionnent."}, automated: false}
    - {name: {en: Corrupt water, fr: Corruption de l’eau}, type: ability, notes: {en: Once a day it fouls 10 cubic feet of water; potions get a Will save at its presence’s DC., fr: "Une fois par jour, corrompt 300 litres d’eau ; les potions ont droit à un jet de Volonté au DD de sa présence."}, automated: false}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.plantGrowth, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 9, halfLevel: false, slots: [[6, 6, 6, 6, 4]]}]}
- name: {en: Very Old Blue Dragon, fr: "Dragon bleu, très vieux"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: huge, abilities: {str: 33, con: 23, int: 18, wis: 19, cha: 18}, hitDice: 30, hitPoints: 195, baseAttack: 30, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 33, search: 33, spot: 33}, speeds: {land: 40, burrow: 20, fly: 150}, reach: 10, challenge: 19, traits: [{kind: modifier, to: ac, value: 29, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 25}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 100}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 18d8, type: electricity}]}]}
    - &f9 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 270, affects: enemies}, save: {type: will, dc: 25+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f10 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 25+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - &f21 {name: {en: Create/destroy water, fr: Création ou destruction d’eau}, type: ability, notes: {en: It can destroy water instead; potions get a Will save., fr: Peut aussi détruire l’eau ; les potions ont droit à un jet de Volonté.}, automated: false}
    - {name: {en: Sound imitation, fr: Imitation des sons}, type: ability, notes: {en: It copies any voice or sound that it has heard., fr: Reproduit toute voix ou tout son déjà entendu.}, automated: false}
    - {from: spell.ventriloquism, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - {from: spell.hallucinatoryTerrain, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 1}]}
    - &f22 {from: spell.createWater, traits: [{kind: spellLike, usesPerDay: 3}]}
    - &f15 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 11, halfLevel: false, slots: [[6, 6, 6, 6, 6, 4]]}]}
- name: {en: Very Old Brass Dragon, fr: "Dragon d’airain, très vieux"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 31, con: 23, int: 18, wis: 19, cha: 18}, hitDice: 28, hitPoints: 182, baseAttack: 28, saves: {fort: 16, ref: 16, will: 16}, skills: {listen: 31, search: 31, spot: 31}, speeds: {land: 60, burrow: 30, fly: 200}, reach: 10, challenge: 19, traits: [{kind: modifier, to: ac, value: 27, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 25}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 100}, save: {type: ref, dc: 24+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 24+@con, onSuccess: half}, area: {shape: line, feet: 100}, effects: [{kind: damage, amount: 9d6, type: fire}]}, {id: sleepBreath, name: {en: Sleep breath, fr: Souffle de sommeil}, descriptors: [breath, sleep], save: {type: will, dc: 24+@con}, area: {shape: cone, feet: 50}, effects: [{kind: condition, id: asleep, duration: 1d6+9 rounds}]}], effects: [{kind: damage, amount: 9d6, type: fire}]}]}
    - &f26 {name: {en: Sleep breath, fr: Souffle de sommeil}, type: ability, nature: su}
    - *f7
    - *f8
    - *f6
    - &f12 {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.endureElements, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}]}
    - {from: spell.controlWinds, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}]}
    - &f13 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 13, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Very Old Bronze Dragon, fr: "Dragon de bronze, très vieux"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: huge, abilities: {str: 33, con: 23, int: 22, wis: 23, cha: 22}, hitDice: 30, hitPoints: 195, baseAttack: 30, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 33, search: 33, spot: 33}, speeds: {land: 40, fly: 150, swim: 60}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 29, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 26}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 100}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, electricity], save: {type: ref, dc: 25+@con, onSuccess: half}, area: {shape: line, feet: 100}, effects: [{kind: damage, amount: 18d6, type: electricity}]}, {id: repulsionBreath, name: {en: Repulsion breath, fr: Souffle de répulsion}, descriptors: [breath, mindAffecting, compulsion], save: {type: will, dc: 25+@con}, area: {shape: cone, feet: 50}, effects: [{kind: buff, traits: [{kind: repelled}], duration: 1d6+9 rounds}]}], effects: [{kind: damage, amount: 18d6, type: electricity}]}]}
    - &f31 {name: {en: Repulsion breath, fr: Souffle de répulsion}, type: ability, nature: su}
    - *f9
    - *f10
    - *f6
    - *f11
    - &f14 {name: {en: Alternate form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, usesPerDay: 3, effects: [{kind: changeShape, types: [animal, humanoid], largest: 0, maxHitDice: "min(@level,13)"}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - *f12
    - {from: spell.createFoodAndWater, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - &f20 {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - *f13
- name: {en: Very Old Copper Dragon, fr: "Dragon de cuivre, très vieux"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: huge, abilities: {str: 31, con: 23, int: 20, wis: 21, cha: 20}, hitDice: 29, hitPoints: 188, baseAttack: 29, saves: {fort: 16, ref: 16, will: 16}, skills: {listen: 32, search: 32, spot: 32}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 28, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 26}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 100}, save: {type: ref, dc: 24+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 24+@con, onSuccess: half}, area: {shape: line, feet: 100}, effects: [{kind: damage, amount: 18d4, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], save: {type: fort, dc: 24+@con}, area: {shape: cone, feet: 50}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+9 rounds}]}], effects: [{kind: damage, amount: 18d4, type: acid}]}]}
    - &f33 {name: {en: Slow breath, fr: Souffle de lenteur}, type: ability, nature: su}
    - *f7
    - *f8
    - *f6
    - &f34 {name: {en: Spider climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: grantedSpeed, mode: climb, feet: 20}]}
    - {from: spell.stoneShape, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 2}]}
    - {from: spell.transmuteRockToMud, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}]}
    - {from: spell.transmuteMudToRock, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}]}
    - *f13
- name: {en: Very Old Gold Dragon, fr: "Dragon d’or, très vieux"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 41, con: 27, int: 26, wis: 27, cha: 26}, hitDice: 32, hitPoints: 208, baseAttack: 32, saves: {fort: 18, ref: 18, will: 18}, skills: {listen: 35, search: 35, spot: 35}, speeds: {land: 60, fly: 250, swim: 60}, reach: 15, challenge: 22, traits: [{kind: modifier, to: ac, value: 31, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - &f16 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f17 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f18 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - &f19 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 60}, save: {type: ref, dc: 26+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 26+@con, onSuccess: half}, area: {shape: cone, feet: 60}, effects: [{kind: damage, amount: 18d10, type: fire}]}, {id: weakeningBreath, name: {en: Weakening breath, fr: Souffle affaiblissant}, descriptors: [breath], save: {type: fort, dc: 26+@con}, area: {shape: cone, feet: 60}, effects: [{kind: abilityDamage, ability: str, amount: "9"}]}], effects: [{kind: damage, amount: 18d10, type: fire}]}]}
    - &f35 {name: {en: Weakening breath, fr: Souffle affaiblissant}, type: ability, nature: su}
    - {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 270, affects: enemies}, save: {type: will, dc: 26+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 26+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Tail sweep, fr: Balayage de queue}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: halfCircle, feet: 30}, save: {type: ref, dc: 26+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - *f14
    - *f11
    - {name: {en: Luck bonus, fr: Bonus de chance}, type: ability, notes: {en: "Once a day it charms a gem for 1d3 hours + 3 per age category. Give a +1 luck bonus on saves to its bearer and, if that is the dragon, to the good within 10 ft. per age category.", fr: "Une fois par jour, enchante une gemme pour 1d3 heures + 3 par catégorie d’âge. Donnez un bonus de chance de +1 aux sauvegardes à son porteur et, si c’est le dragon, aux êtres bons à 3 m par catégorie d’âge."}, automated: false}
    - {name: {en: Detect gems, fr: Détection des gemmes}, type: ability, notes: {en: "Three times a day it senses gems nearby: their number, then their place and worth.", fr: "Trois fois par jour, perçoit les gemmes proches : leur nombre, puis leur place et leur valeur."}, automated: false}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.geasQuest, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}]}
    - *f13
- name: {en: Very Old Green Dragon, fr: "Dragon vert, très vieux"}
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
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - {from: spell.plantGrowth, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 1}]}
    - *f15
- name: {en: Very Old Red Dragon, fr: "Dragon rouge, très vieux"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 37, con: 27, int: 22, wis: 23, cha: 22}, hitDice: 31, hitPoints: 201, baseAttack: 31, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 34, search: 34, spot: 34}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 30, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 26}]}
  features:
    - *f16
    - *f17
    - *f18
    - *f19
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 60}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 18d10, type: fire}]}]}
    - *f9
    - {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 25+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Tail sweep, fr: Balayage de queue}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: halfCircle, feet: 30}, save: {type: ref, dc: 25+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.locateObject, traits: [{kind: spellLike, usesPerDay: 9}]}
    - *f13
- name: {en: Very Old Silver Dragon, fr: "Dragon d’argent, très vieux"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: huge, abilities: {str: 33, con: 23, int: 24, wis: 25, cha: 24}, hitDice: 31, hitPoints: 201, baseAttack: 31, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 34, search: 34, spot: 34}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 21, traits: [{kind: modifier, to: ac, value: 30, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 27}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 50}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, cold], save: {type: ref, dc: 25+@con, onSuccess: half}, area: {shape: cone, feet: 50}, effects: [{kind: damage, amount: 18d8, type: cold}]}, {id: paralyzingBreath, name: {en: Paralyzing breath, fr: Souffle paralysant}, descriptors: [breath], save: {type: fort, dc: 25+@con}, area: {shape: cone, feet: 50}, effects: [{kind: condition, id: paralyzed, duration: 1d6+9 rounds}]}], effects: [{kind: damage, amount: 18d8, type: cold}]}]}
    - &f40 {name: {en: Paralyzing breath, fr: Souffle paralysant}, type: ability, nature: su}
    - *f9
    - *f10
    - *f6
    - *f14
    - &f42 {name: {en: Cloudwalking, fr: Marche sur les nuages}, type: ability, notes: {en: It can stand on cloud and fog., fr: Peut marcher sur les nuages et la brume.}, automated: false}
    - *f20
    - {from: spell.controlWinds, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.featherFall, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 2}]}
    - *f13
- name: {en: Very Old White Dragon, fr: "Dragon blanc, très vieux"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: huge, abilities: {str: 31, con: 23, int: 14, wis: 15, cha: 14}, hitDice: 27, hitPoints: 175, baseAttack: 27, saves: {fort: 15, ref: 15, will: 15}, skills: {listen: 30, search: 30, spot: 30}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, reach: 10, challenge: 17, traits: [{kind: modifier, to: ac, value: 26, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 23}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 50}, save: {type: ref, dc: 23+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 9d6, type: cold}]}]}
    - {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 270, affects: enemies}, save: {type: will, dc: 23+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 23+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - &f43 {name: {en: Icewalking, fr: Marche sur la glace}, type: ability, notes: {en: It walks and climbs on ice as if by spider climb., fr: Marche et grimpe sur la glace comme par pattes d’araignée.}, automated: false}
    - {name: {en: Freezing fog, fr: Brouillard givrant}, type: ability, notes: {en: The ground under it is as slippery as grease., fr: Le sol y devient aussi glissant que sous un sort de graisse.}, automated: false}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.gustOfWind, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.solidFog, traits: [{kind: spellLike, usesPerDay: 3}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 7, halfLevel: false, slots: [[6, 6, 6, 4]]}]}
- name: {en: Very Young Black Dragon, fr: "Dragon noir, très jeune"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: small, abilities: {str: 13, con: 13, int: 8, wis: 11, cha: 8}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 10, search: 10, spot: 10}, speeds: {land: 60, fly: 100, swim: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - &f23 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f24 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f25 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 40}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d4, type: acid}]}]}
    - *f6
    - *f11
- name: {en: Very Young Blue Dragon, fr: "Dragon bleu, très jeune"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], abilities: {str: 15, con: 15, wis: 11}, hitDice: 9, hitPoints: 58, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {listen: 12, search: 12, spot: 12}, speeds: {land: 40, burrow: 20, fly: 150}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - &f27 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f28 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f29 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - &f30 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings", fr: "Morsure, 2 griffes, 2 ailes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 60}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d8, type: electricity}]}]}
    - *f6
    - *f21
    - *f22
- name: {en: Very Young Brass Dragon, fr: "Dragon d’airain, très jeune"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: small, abilities: {str: 13, con: 13, wis: 11}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 10, search: 10, spot: 10}, speeds: {land: 60, burrow: 30, fly: 150}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f23
    - *f24
    - *f25
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 40}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 13+@con, onSuccess: half}, area: {shape: line, feet: 40}, effects: [{kind: damage, amount: 2d6, type: fire}]}, {id: sleepBreath, name: {en: Sleep breath, fr: Souffle de sommeil}, descriptors: [breath, sleep], save: {type: will, dc: 13+@con}, area: {shape: cone, feet: 20}, effects: [{kind: condition, id: asleep, duration: 1d6+2 rounds}]}], effects: [{kind: damage, amount: 2d6, type: fire}]}]}
    - *f26
    - *f6
    - &f32 {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 2}]}
- name: {en: Very Young Bronze Dragon, fr: "Dragon de bronze, très jeune"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], abilities: {str: 15, con: 15, int: 14, wis: 15, cha: 14}, hitDice: 9, hitPoints: 58, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {listen: 12, search: 12, spot: 12}, speeds: {land: 40, fly: 150, swim: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - *f27
    - *f28
    - *f29
    - *f30
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 60}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, electricity], save: {type: ref, dc: 14+@con, onSuccess: half}, area: {shape: line, feet: 60}, effects: [{kind: damage, amount: 4d6, type: electricity}]}, {id: repulsionBreath, name: {en: Repulsion breath, fr: Souffle de répulsion}, descriptors: [breath, mindAffecting, compulsion], save: {type: will, dc: 14+@con}, area: {shape: cone, feet: 30}, effects: [{kind: buff, traits: [{kind: repelled}], duration: 1d6+2 rounds}]}], effects: [{kind: damage, amount: 4d6, type: electricity}]}]}
    - *f31
    - *f6
    - *f11
    - *f32
- name: {en: Very Young Copper Dragon, fr: "Dragon de cuivre, très jeune"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: small, abilities: {str: 13, con: 13, int: 12, wis: 13, cha: 12}, hitDice: 8, hitPoints: 52, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {listen: 11, search: 11, spot: 11}, speeds: {land: 40, fly: 100}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f23
    - *f24
    - *f25
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 40}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 14+@con, onSuccess: half}, area: {shape: line, feet: 40}, effects: [{kind: damage, amount: 4d4, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], save: {type: fort, dc: 14+@con}, area: {shape: cone, feet: 20}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+2 rounds}]}], effects: [{kind: damage, amount: 4d4, type: acid}]}]}
    - *f33
    - *f6
    - *f34
- name: {en: Very Young Gold Dragon, fr: "Dragon d’or, très jeune"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 21, con: 17, int: 16, wis: 17, cha: 16}, hitDice: 11, hitPoints: 71, baseAttack: 11, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 14, search: 14, spot: 14}, speeds: {land: 60, fly: 200, swim: 60}, challenge: 7, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - &f36 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f37 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f38 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - &f39 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 40}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 15+@con, onSuccess: half}, area: {shape: cone, feet: 40}, effects: [{kind: damage, amount: 4d10, type: fire}]}, {id: weakeningBreath, name: {en: Weakening breath, fr: Souffle affaiblissant}, descriptors: [breath], save: {type: fort, dc: 15+@con}, area: {shape: cone, feet: 40}, effects: [{kind: abilityDamage, ability: str, amount: "2"}]}], effects: [{kind: damage, amount: 4d10, type: fire}]}]}
    - *f35
    - *f6
    - &f41 {name: {en: Alternate form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, usesPerDay: 3, effects: [{kind: changeShape, types: [animal, humanoid], largest: 0, maxHitDice: "min(@level,2)"}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - *f11
- name: {en: Very Young Green Dragon, fr: "Dragon vert, très jeune"}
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
- name: {en: Very Young Red Dragon, fr: "Dragon rouge, très jeune"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 21, con: 17, int: 12, wis: 13, cha: 12}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 13, search: 13, spot: 13}, speeds: {land: 40, fly: 150}, challenge: 5, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f36
    - *f37
    - *f38
    - *f39
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 40}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d10, type: fire}]}]}
    - *f6
- name: {en: Very Young Silver Dragon, fr: "Dragon d’argent, très jeune"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], abilities: {str: 15, con: 15, int: 14, wis: 15, cha: 14}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {listen: 13, search: 13, spot: 13}, speeds: {land: 40, fly: 150}, challenge: 5, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f27
    - *f28
    - *f29
    - *f30
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 30}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, cold], save: {type: ref, dc: 15+@con, onSuccess: half}, area: {shape: cone, feet: 30}, effects: [{kind: damage, amount: 4d8, type: cold}]}, {id: paralyzingBreath, name: {en: Paralyzing breath, fr: Souffle paralysant}, descriptors: [breath], save: {type: fort, dc: 15+@con}, area: {shape: cone, feet: 30}, effects: [{kind: condition, id: paralyzed, duration: 1d6+2 rounds}]}], effects: [{kind: damage, amount: 4d8, type: cold}]}]}
    - *f40
    - *f6
    - *f41
    - *f42
- name: {en: Very Young White Dragon, fr: "Dragon blanc, très jeune"}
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
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 11+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d4}, {kind: abilityDamage, ability: con, amount: 1d4}], secondary: [{kind: abilityDamage, ability: str, amount: 1d4}, {kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 tentacles, fr: 4 tentacules}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}]}]}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
- name: {en: Vrock, fr: Vrock}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], size: large, abilities: {str: 23, dex: 15, con: 25, int: 14, wis: 16, cha: 16}, hitDice: 10, hitPoints: 45, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {concentration: 13, diplomacy: 2, hide: 13, intimidate: 13, listen: 21, moveSilently: 13, search: 13, senseMotive: 13, spellcraft: 13, spot: 21, survival: 0}, speeds: {land: 30, fly: 50}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 17}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite, 2 talons", fr: "2 griffes, morsure, 2 serres"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}, {feature: talon}, {feature: talon}]}]}
    - {name: {en: Dance of Ruin, fr: Danse de la ruine}, type: ability, notes: {en: Use it after three rounds of dancing. Vrocks that dance together raise it to 20d6., fr: À utiliser après trois rounds de danse. Des vrocks qui dansent ensemble la portent à 20d6.}, automated: false, nature: su, actions: [{nature: su, descriptors: [electricity], range: {type: personal}, area: {shape: burst, feet: 100, affects: enemies}, save: {type: ref, dc: 15+@cha, onSuccess: half}, effects: [{kind: damage, amount: 20d6, type: electricity}]}]}
    - {name: {en: Spores, fr: Spores}, type: ability, notes: {en: "Bless, holy water or a cure for disease ends the growth.", fr: "Bénédiction, l’eau bénite ou un remède aux maladies arrête la pousse."}, automated: false, nature: ex, actions: [{nature: ex, activation: free, recharge: 3 rounds, range: {type: personal}, area: {shape: burst, feet: 5}, effects: [{kind: damage, amount: 1d8, type: untyped}, {kind: recurringDamage, amount: 1d4, type: untyped, rounds: 9}]}]}
    - {name: {en: Stunning Screech, fr: Cri étourdissant}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: spread, feet: 30, affects: enemies}, save: {type: fort, dc: 15+@con}, recharge: 1 hour, effects: [{kind: condition, id: stunned, duration: 1 round}]}]}
    - {name: {en: Summon Demon, fr: Convocation de démons}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: dretch, name: {en: Dretch, fr: Dretch}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: dretch, count: 2d10}], duration: 1 hour, when: ["@roll<=35"]}]}]}, {id: vrock, name: {en: Vrock, fr: Vrock}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: vrock, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}]}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {from: feat.cleave}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {from: spell.mirrorImage, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.telekinesis, traits: [{kind: spellLike, casterLevel: 12, dc: 15+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {from: spell.heroism, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}]}
