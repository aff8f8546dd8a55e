# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Ochre Jelly, fr: Gelée ocre}
  alignment: Always neutral
  profile: {type: ooze, size: large, abilities: {str: 15, dex: 1, con: 22, int: null, wis: 1, cha: 1}, hitDice: 6, hitPoints: 33, baseAttack: 4, saves: {fort: 2, ref: 2, will: 2}, skills: {climb: 8}, speeds: {land: 10, climb: 10}, challenge: 5, traits: [{kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 1d4, type: acid}, {kind: grab}]}]}
    - {name: {en: Acid, fr: Acide}, type: ability, notes: {en: Only flesh suffers from it., fr: Seule la chair en souffre.}, automated: false, nature: ex}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d4, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 1d4, type: acid}]}]}]}
    - &f1 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Split, fr: Division}, type: ability, notes: {en: "A slashing or piercing blow splits it into two, each with half its hit points, while it has over 10.", fr: "Un coup tranchant ou perforant la divise en deux, chacune avec la moitié de ses pv, tant qu’elle en a plus de 10."}, automated: false, nature: ex, traits: [{kind: immunity, to: [slashing, piercing]}]}
- name: {en: Octopus, fr: Pieuvre}
  profile: {type: animal, subtypes: [aquatic], size: small, abilities: {str: 12, dex: 17, con: 11, int: 2, wis: 12, cha: 3}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {escapeArtist: 10, hide: 4, listen: 1, spot: 4, swim: 8}, speeds: {land: 20, swim: 30}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: grapple, value: 4}]}
  features:
    - {name: {en: Arm, fr: Bras}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: grab, largest: colossal}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Arms, bite", fr: "Bras, morsure"}, activation: full, routine: [{feature: arm}, {feature: bite}]}]}
    - *f1
    - &f2 {name: {en: Ink Cloud, fr: Nuage d’encre}, type: ability, notes: {en: "Once a minute, as a free action, it clouds the water around it: total concealment.", fr: "Une fois par minute, par une action libre, trouble l’eau autour de lui : camouflage total."}, automated: false, nature: ex}
    - &f3 {name: {en: Jet, fr: Propulsion}, type: ability, notes: {en: As a full-round action it shoots backwards in a straight line without provoking., fr: "Par une action complexe, file en arrière en ligne droite sans provoquer d’attaque."}, automated: false, nature: ex}
    - &f30 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: "Octopus, Giant", fr: Pieuvre géante}
  profile: {type: animal, subtypes: [aquatic], size: large, abilities: {str: 20, dex: 15, con: 13, int: 2, wis: 12, cha: 3}, hitDice: 8, hitPoints: 39, baseAttack: 6, saves: {fort: 6, ref: 6, will: 2}, skills: {escapeArtist: 10, hide: 14, listen: 3, spot: 5, swim: 8}, speeds: {land: 20, swim: 30}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: grab, largest: colossal}]}]}
    - &f31 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "8 tentacles, bite", fr: "8 tentacules, morsure"}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: bite}]}]}
    - *f1
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d8+6, type: bludgeoning}]}]}]}
    - *f2
    - *f3
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Skill Focus (Hide), fr: Talent (Discrétion)}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Ogre, fr: Ogre}
  alignment: Usually chaotic evil
  profile: {type: giant, size: large, abilities: {str: 21, dex: 8, con: 15, int: 6, cha: 7}, hitDice: 4, hitPoints: 21, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {climb: 0, listen: 2, spot: 2}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - &f4 {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Hide armor, fr: Armure de peau}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - &f5 {name: {en: Weapon Focus (greatclub), fr: Arme de prédilection (massue)}, type: feat}
- name: {en: Ogre Mage, fr: Ogre mage}
  alignment: Usually lawful evil
  profile: {type: giant, size: large, abilities: {str: 21, con: 17, int: 14, wis: 14, cha: 17}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {concentration: 8, listen: 8, spellcraft: 8, spot: 8}, speeds: {land: 40, fly: 40}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 90}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 19}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Greatsword, fr: Épée à deux mains}, type: weapon, tags: [twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "2d6+min(0,@str)", type: piercing}]}]}
    - {name: {en: Chain shirt, fr: Chemise de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - {name: {en: Regeneration, fr: Régénération}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 5, except: [[fire], [acid]]}]}
    - {name: {en: Flight, fr: Vol}, type: ability, notes: {en: "Its flight is magical: ground it where magic fails. It stops and starts as a free action.", fr: "Son vol est magique : clouez-le au sol là où la magie cesse. Il s’interrompt et reprend par une action libre."}, automated: false, nature: su}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.charmPerson, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 11+@cha}]}
    - {from: spell.coneOfCold, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 15+@cha}]}
    - {from: spell.gaseousForm, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.polymorph, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.sleep, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 11+@cha}]}
- name: {en: Ogre Zombie, fr: Zombi ogre}
  alignment: Always neutral evil
  profile: {type: undead, size: large, abilities: {str: 23, dex: 6, con: null, int: null, cha: 1}, hitDice: 8, hitPoints: 55, baseAttack: 4, saves: {fort: 2, ref: 2, will: 6}, speeds: {land: 40}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: quality, id: singleAction}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f4
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: "Ogre, 4th-Level Barbarian", fr: "Ogre, barbare de niveau 4"}
  alignment: Usually chaotic evil
  profile: {type: giant, size: large, abilities: {str: 26, dex: 11, con: 18, int: 8, cha: 4}, hitDice: 8, hitPoints: 47, baseAttack: 7, saves: {fort: 8, ref: 2, will: 2}, skills: {climb: 5, hide: -2, jump: 9, listen: 6, spot: 2}, speeds: {land: 40}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: modifier, to: ac, value: 1, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: +1 greatclub, fr: Massue +1}, type: weapon, enhancement: 1, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f4
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +1 greatclub, fr: Massue +1}, activation: full, routine: [{feature: 1Greatclub}, {feature: 1Greatclub, bonus: -5}]}]}
    - {name: {en: +1 hide armor, fr: Armure de peau +1}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - {name: {en: Rage, fr: Rage}, type: ability, notes: {en: It is fatigued afterwards., fr: Est fatigué ensuite.}, automated: false, nature: ex, actions: [{nature: ex, range: {type: personal}, activation: free, usesPerDay: 2, effects: [{kind: buff, traits: [{kind: modifier, to: str, value: 4}, {kind: modifier, to: con, value: 4}, {kind: modifier, to: save.will, value: 2, type: morale}, {kind: modifier, to: ac, value: -2}], duration: 9 rounds}]}]}
    - {name: {en: Trap Sense, fr: Sens des pièges}, type: ability, notes: {en: +1 to Reflex and AC against traps., fr: +1 en Réflexes et à la CA contre les pièges.}, automated: false, nature: ex}
    - {name: {en: Uncanny Dodge, fr: Esquive instinctive}, type: ability, nature: ex, traits: [{kind: quality, id: uncannyDodge}]}
    - &f29 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f5
- name: {en: Old Black Dragon, fr: "Dragon noir, vieux"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: huge, abilities: {str: 29, con: 21, int: 14, wis: 15, cha: 14}, hitDice: 25, hitPoints: 162, baseAttack: 25, saves: {fort: 14, ref: 14, will: 14}, skills: {listen: 28, search: 28, spot: 28}, speeds: {land: 60, fly: 150, swim: 60}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 24, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 22}]}
  features:
    - &f6 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f7 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f8 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - &f9 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - &f10 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Morsure, 2 griffes, 2 ailes, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 100}, save: {type: ref, dc: 22+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 16d4, type: acid}]}]}
    - &f12 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 240, affects: enemies}, save: {type: will, dc: 22+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f13 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 22+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - &f11 {name: {en: Chosen feats, fr: Dons au choix}, type: ability, notes: {en: "It has one feat and one more for every 3 Hit Dice, and skills besides these three: add those that you want.", fr: "A un don, plus un par tranche de 3 DV, et d’autres compétences que ces trois-là : ajoutez ceux que vous voulez."}, automated: false}
    - &f16 {name: {en: Water breathing, fr: Respiration aquatique}, type: ability, notes: {en: "It breathes water, and all its powers work there.", fr: "Respire sous l’eau, où tous ses pouvoirs fonctionnent."}, automated: false}
    - {name: {en: Corrupt water, fr: Corruption de l’eau}, type: ability, notes: {en: Once a day it fouls 10 cubic feet of water; potions get a Will save at its presence’s DC., fr: "Une fois par jour, corrompt 300 litres d’eau ; les potions ont droit à un jet de Volonté au DD de sa présence."}, automated: false}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}]}
    - {from: spell.plantGrowth, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 7, halfLevel: false, slots: [[6, 6, 6, 4]]}]}
- name: {en: Old Blue Dragon, fr: "Dragon bleu, vieux"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: huge, abilities: {str: 31, con: 23, int: 18, wis: 19, cha: 18}, hitDice: 27, hitPoints: 175, baseAttack: 27, saves: {fort: 15, ref: 15, will: 15}, skills: {listen: 30, search: 30, spot: 30}, speeds: {land: 40, burrow: 20, fly: 150}, reach: 10, challenge: 18, traits: [{kind: modifier, to: ac, value: 26, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 24}]}
  features:
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 100}, save: {type: ref, dc: 23+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 16d8, type: electricity}]}]}
    - &f14 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 240, affects: enemies}, save: {type: will, dc: 23+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f15 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 23+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f11
    - {name: {en: Create/destroy water, fr: Création ou destruction d’eau}, type: ability, notes: {en: It can destroy water instead; potions get a Will save., fr: Peut aussi détruire l’eau ; les potions ont droit à un jet de Volonté.}, automated: false}
    - {name: {en: Sound imitation, fr: Imitation des sons}, type: ability, notes: {en: It copies any voice or sound that it has heard., fr: Reproduit toute voix ou tout son déjà entendu.}, automated: false}
    - {from: spell.ventriloquism, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.hallucinatoryTerrain, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.createWater, traits: [{kind: spellLike, usesPerDay: 3}]}
    - &f20 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 9, halfLevel: false, slots: [[6, 6, 6, 6, 4]]}]}
- name: {en: Old Brass Dragon, fr: "Dragon d’airain, vieux"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 29, con: 21, int: 16, wis: 17, cha: 16}, hitDice: 25, hitPoints: 162, baseAttack: 25, saves: {fort: 14, ref: 14, will: 14}, skills: {listen: 28, search: 28, spot: 28}, speeds: {land: 60, burrow: 30, fly: 200}, reach: 10, challenge: 17, traits: [{kind: modifier, to: ac, value: 24, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 24}]}
  features:
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 100}, save: {type: ref, dc: 22+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 22+@con, onSuccess: half}, area: {shape: line, feet: 100}, effects: [{kind: damage, amount: 8d6, type: fire}]}, {id: sleepBreath, name: {en: Sleep breath, fr: Souffle de sommeil}, descriptors: [breath, sleep], save: {type: will, dc: 22+@con}, area: {shape: cone, feet: 50}, effects: [{kind: condition, id: asleep, duration: 1d6+8 rounds}]}], effects: [{kind: damage, amount: 8d6, type: fire}]}]}
    - {name: {en: Sleep breath, fr: Souffle de sommeil}, type: ability, nature: su}
    - *f12
    - *f13
    - *f11
    - &f17 {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 11}]}
    - {from: spell.endureElements, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 1}]}
    - {from: spell.controlWinds, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 1}]}
    - &f18 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 11, halfLevel: false, slots: [[6, 6, 6, 6, 6, 4]]}]}
- name: {en: Old Bronze Dragon, fr: "Dragon de bronze, vieux"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: huge, abilities: {str: 31, con: 23, int: 22, wis: 23, cha: 22}, hitDice: 27, hitPoints: 175, baseAttack: 27, saves: {fort: 15, ref: 15, will: 15}, skills: {listen: 30, search: 30, spot: 30}, speeds: {land: 40, fly: 150, swim: 60}, reach: 10, challenge: 19, traits: [{kind: modifier, to: ac, value: 26, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 25}]}
  features:
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 100}, save: {type: ref, dc: 23+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, electricity], save: {type: ref, dc: 23+@con, onSuccess: half}, area: {shape: line, feet: 100}, effects: [{kind: damage, amount: 16d6, type: electricity}]}, {id: repulsionBreath, name: {en: Repulsion breath, fr: Souffle de répulsion}, descriptors: [breath, mindAffecting, compulsion], save: {type: will, dc: 23+@con}, area: {shape: cone, feet: 50}, effects: [{kind: buff, traits: [{kind: repelled}], duration: 1d6+8 rounds}]}], effects: [{kind: damage, amount: 16d6, type: electricity}]}]}
    - {name: {en: Repulsion breath, fr: Souffle de répulsion}, type: ability, nature: su}
    - *f14
    - *f15
    - *f11
    - *f16
    - &f19 {name: {en: Alternate form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, usesPerDay: 3, effects: [{kind: changeShape, types: [animal, humanoid], largest: 0, maxHitDice: "min(@level,11)"}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - *f17
    - {from: spell.createFoodAndWater, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - &f28 {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - *f18
- name: {en: Old Copper Dragon, fr: "Dragon de cuivre, vieux"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: huge, abilities: {str: 29, con: 21, int: 18, wis: 19, cha: 18}, hitDice: 26, hitPoints: 169, baseAttack: 26, saves: {fort: 15, ref: 15, will: 15}, skills: {listen: 29, search: 29, spot: 29}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 19, traits: [{kind: modifier, to: ac, value: 25, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 25}]}
  features:
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 100}, save: {type: ref, dc: 23+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 23+@con, onSuccess: half}, area: {shape: line, feet: 100}, effects: [{kind: damage, amount: 16d4, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], save: {type: fort, dc: 23+@con}, area: {shape: cone, feet: 50}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+8 rounds}]}], effects: [{kind: damage, amount: 16d4, type: acid}]}]}
    - {name: {en: Slow breath, fr: Souffle de lenteur}, type: ability, nature: su}
    - *f14
    - *f15
    - *f11
    - {name: {en: Spider climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: grantedSpeed, mode: climb, feet: 20}]}
    - {from: spell.stoneShape, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 2}]}
    - {from: spell.transmuteRockToMud, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 1}]}
    - {from: spell.transmuteMudToRock, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 1}]}
    - *f18
- name: {en: Old Gold Dragon, fr: "Dragon d’or, vieux"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 39, con: 25, int: 24, wis: 25, cha: 24}, hitDice: 29, hitPoints: 188, baseAttack: 29, saves: {fort: 16, ref: 16, will: 16}, skills: {listen: 32, search: 32, spot: 32}, speeds: {land: 60, fly: 250, swim: 60}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 28, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 27}]}
  features:
    - &f21 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f22 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f23 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - &f24 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 60}, save: {type: ref, dc: 24+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 24+@con, onSuccess: half}, area: {shape: cone, feet: 60}, effects: [{kind: damage, amount: 16d10, type: fire}]}, {id: weakeningBreath, name: {en: Weakening breath, fr: Souffle affaiblissant}, descriptors: [breath], save: {type: fort, dc: 24+@con}, area: {shape: cone, feet: 60}, effects: [{kind: abilityDamage, ability: str, amount: "8"}]}], effects: [{kind: damage, amount: 16d10, type: fire}]}]}
    - {name: {en: Weakening breath, fr: Souffle affaiblissant}, type: ability, nature: su}
    - &f25 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 240, affects: enemies}, save: {type: will, dc: 24+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f26 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 24+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f27 {name: {en: Tail sweep, fr: Balayage de queue}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: halfCircle, feet: 30}, save: {type: ref, dc: 24+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f11
    - *f19
    - *f16
    - {name: {en: Luck bonus, fr: Bonus de chance}, type: ability, notes: {en: "Once a day it charms a gem for 1d3 hours + 3 per age category. Give a +1 luck bonus on saves to its bearer and, if that is the dragon, to the good within 10 ft. per age category.", fr: "Une fois par jour, enchante une gemme pour 1d3 heures + 3 par catégorie d’âge. Donnez un bonus de chance de +1 aux sauvegardes à son porteur et, si c’est le dragon, aux êtres bons à 3 m par catégorie d’âge."}, automated: false}
    - {name: {en: Detect gems, fr: Détection des gemmes}, type: ability, notes: {en: "Three times a day it senses gems nearby: their number, then their place and worth.", fr: "Trois fois par jour, perçoit les gemmes proches : leur nombre, puis leur place et leur valeur."}, automated: false}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - {from: spell.geasQuest, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 1}]}
    - *f18
- name: {en: Old Green Dragon, fr: "Dragon vert, vieux"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: huge, abilities: {str: 31, con: 23, int: 18, wis: 19, cha: 18}, hitDice: 26, hitPoints: 169, baseAttack: 26, saves: {fort: 15, ref: 15, will: 15}, skills: {listen: 29, search: 29, spot: 29}, speeds: {land: 40, fly: 150, swim: 40}, reach: 10, challenge: 18, traits: [{kind: modifier, to: ac, value: 25, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 24}]}
  features:
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 50}, save: {type: ref, dc: 23+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 16d6, type: acid}]}]}
    - *f14
    - *f15
    - *f11
    - *f16
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.plantGrowth, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - *f20
- name: {en: Old Red Dragon, fr: "Dragon rouge, vieux"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 35, con: 25, int: 20, wis: 21, cha: 20}, hitDice: 28, hitPoints: 182, baseAttack: 28, saves: {fort: 16, ref: 16, will: 16}, skills: {listen: 31, search: 31, spot: 31}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 20, traits: [{kind: modifier, to: ac, value: 27, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 24}]}
  features:
    - *f21
    - *f22
    - *f23
    - *f24
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 60}, save: {type: ref, dc: 24+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 16d10, type: fire}]}]}
    - *f25
    - *f26
    - *f27
    - *f11
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - {from: spell.locateObject, traits: [{kind: spellLike, usesPerDay: 8}]}
    - *f18
- name: {en: Old Silver Dragon, fr: "Dragon d’argent, vieux"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: huge, abilities: {str: 31, con: 23, int: 22, wis: 23, cha: 22}, hitDice: 28, hitPoints: 182, baseAttack: 28, saves: {fort: 16, ref: 16, will: 16}, skills: {listen: 31, search: 31, spot: 31}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 27, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 26}]}
  features:
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 50}, save: {type: ref, dc: 24+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, cold], save: {type: ref, dc: 24+@con, onSuccess: half}, area: {shape: cone, feet: 50}, effects: [{kind: damage, amount: 16d8, type: cold}]}, {id: paralyzingBreath, name: {en: Paralyzing breath, fr: Souffle paralysant}, descriptors: [breath], save: {type: fort, dc: 24+@con}, area: {shape: cone, feet: 50}, effects: [{kind: condition, id: paralyzed, duration: 1d6+8 rounds}]}], effects: [{kind: damage, amount: 16d8, type: cold}]}]}
    - {name: {en: Paralyzing breath, fr: Souffle paralysant}, type: ability, nature: su}
    - *f25
    - {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 24+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f11
    - *f19
    - {name: {en: Cloudwalking, fr: Marche sur les nuages}, type: ability, notes: {en: It can stand on cloud and fog., fr: Peut marcher sur les nuages et la brume.}, automated: false}
    - *f28
    - {from: spell.controlWinds, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - {from: spell.featherFall, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 2}]}
    - *f18
- name: {en: Old White Dragon, fr: "Dragon blanc, vieux"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: huge, abilities: {str: 29, con: 21, int: 12, wis: 13, cha: 12}, hitDice: 24, hitPoints: 156, baseAttack: 24, saves: {fort: 14, ref: 14, will: 14}, skills: {listen: 27, search: 27, spot: 27}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, reach: 10, challenge: 15, traits: [{kind: modifier, to: ac, value: 23, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 21}]}
  features:
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 50}, save: {type: ref, dc: 22+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 8d6, type: cold}]}]}
    - *f12
    - *f13
    - *f11
    - {name: {en: Icewalking, fr: Marche sur la glace}, type: ability, notes: {en: It walks and climbs on ice as if by spider climb., fr: Marche et grimpe sur la glace comme par pattes d’araignée.}, automated: false}
    - {name: {en: Freezing fog, fr: Brouillard givrant}, type: ability, notes: {en: The ground under it is as slippery as grease., fr: Le sol y devient aussi glissant que sous un sort de graisse.}, automated: false}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}]}
    - {from: spell.gustOfWind, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}]}
    - {from: spell.solidFog, traits: [{kind: spellLike, usesPerDay: 3}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 5, halfLevel: false, slots: [[6, 6, 4]]}]}
- name: {en: Ooze Mephit, fr: Méphite vaseux}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [extraplanar, water], size: small, abilities: {str: 14, con: 13, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, listen: 6, diplomacy: 2, disguise: 0, moveSilently: 6, spot: 6, swim: 8, useRope: 0}, speeds: {land: 30, fly: 40, swim: 30}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "It can breathe every 1d4 rounds, as a standard action. Take the area, save and harm from your book.", fr: "Peut souffler tous les 1d4 rounds, par une action simple. Prenez la zone, la sauvegarde et l’effet dans votre livre."}, automated: false, nature: su}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Add those of its kind from your book. Their DC is 12 + the spell’s level., fr: Ajoutez ceux de son espèce d’après votre livre. Leur DD est de 12 + le niveau du sort.}, automated: false}
    - {name: {en: Summon Mephit, fr: Convocation de méphite}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: oozeMephit, count: "1"}], duration: 1 hour, when: ["@roll<=25"]}]}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, notes: {en: Only in or near its own element., fr: Seulement dans son élément ou à son contact.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - *f29
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: "Orc, 1st-Level Warrior", fr: "Orque, homme d’armes de niveau 1"}
  alignment: Often chaotic evil
  profile: {subtypes: [orc], abilities: {str: 17, dex: 11, con: 12, int: 8, wis: 7, cha: 6}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {listen: 3, spot: 3}, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Falchion, fr: Cimeterre à deux mains}, type: weapon, tags: [twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18}, effects: [{kind: damage, amount: 2d4, type: slashing, strength: 1.5}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Studded leather armor, fr: Armure de cuir cloutée}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - {name: {en: Light Sensitivity, fr: Sensibilité à la lumière}, type: ability, notes: {en: Sunlight or a daylight spell dazzles it., fr: Le soleil ou un sort de lumière du jour l’éblouit.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
- name: {en: Orca, fr: Orque épaulard}
  profile: {type: animal, size: huge, abilities: {str: 27, dex: 15, con: 21, int: 2, wis: 14, cha: 6}, hitDice: 9, hitPoints: 43, baseAttack: 6, saves: {fort: 6, ref: 6, will: 3}, skills: {listen: 12, spot: 12, swim: 8}, speeds: {land: 0, swim: 50}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, notes: {en: Take it away under a silence spell., fr: Retirez-la sous un sort de silence.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 120, bySound: true}]}
    - {name: {en: Hold Breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
    - {from: feat.run}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Otyugh, fr: Otyugh}
  alignment: Usually neutral
  profile: {type: aberration, size: large, abilities: {str: 11, con: 13, int: 5, wis: 12, cha: 6}, hitDice: 6, hitPoints: 30, baseAttack: 4, saves: {fort: 2, ref: 2, will: 5}, skills: {hide: 3, listen: 5, spot: 5}, speeds: {land: 20}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: disease, name: {en: Filth fever, fr: Fièvre des marais}, dc: 13+@con, incubation: 1d3 days, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 tentacles, bite", fr: "2 tentacules, morsure"}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}, {feature: bite}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning}]}]}]}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: ex}
    - *f1
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {name: {en: Weapon Focus (tentacle), fr: Arme de prédilection (tentacule)}, type: feat}
- name: {en: Owl, fr: Chouette}
  profile: {type: animal, size: tiny, abilities: {str: 4, dex: 17, int: 2, wis: 14, cha: 4}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {listen: 12, moveSilently: 14, spot: 4}, speeds: {land: 10, fly: 40}, reach: 0, challenge: 0.25, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f30
- name: {en: "Owl, Giant", fr: Hibou géant}
  alignment: Usually neutral good
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 17, con: 12, wis: 14}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {knowledgeNature: 2, listen: 15, moveSilently: 5, spot: 8}, speeds: {land: 10, fly: 70}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f31
    - &f32 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Superior Low-Light Vision, fr: Vision nocturne supérieure}, type: ability, notes: {en: Light reaches five times as far for it; the rules count four., fr: La lumière porte cinq fois plus loin pour lui ; les règles comptent quatre fois.}, automated: false, nature: ex, traits: [{kind: sense, sense: superiorLowLight}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.wingover}
- name: {en: Owlbear, fr: Ours-hibou}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 21, dex: 12, con: 21, int: 2, wis: 12}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 4, ref: 4, will: 1}, skills: {listen: 7, spot: 7}, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - *f31
    - *f32
    - *f1
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
