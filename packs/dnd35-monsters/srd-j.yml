# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Janni, fr: Jann}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [native], abilities: {str: 16, dex: 15, con: 12, int: 14, wis: 15, cha: 13}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {appraise: 9, concentration: 9, diplomacy: 2, escapeArtist: 4, listen: 9, moveSilently: 4, ride: 9, senseMotive: 9, spot: 9, useRope: 0}, speeds: {land: 20, fly: 15}, challenge: 4, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Scimitar, fr: Cimeterre}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, iterative: true}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Scimitar, fr: Cimeterre}, activation: full, routine: [{feature: scimitar}, {feature: scimitar, bonus: -5}]}, {id: use2, name: {en: Longbow, fr: Arc long}, activation: full, routine: [{feature: longbow}, {feature: longbow, bonus: -5}]}]}
    - {name: {en: Chainmail, fr: Cotte de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 5, type: armor}]}
    - {name: {en: Elemental Endurance, fr: Endurance élémentaire}, type: ability, notes: {en: After 48 hours on an elemental plane it takes 1 damage an hour., fr: "Après 48 heures sur un plan élémentaire, subit 1 point de dégâts par heure."}, automated: false, nature: ex}
    - {name: {en: Plane shift, fr: Changement de plan}, type: ability, notes: {en: It travels between planes. Take its figures from your book., fr: Voyage entre les plans. Prenez ses valeurs dans votre livre.}, automated: false}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {from: feat.dodge}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 3}], actions: [{range: {type: personal}}]}
    - {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 3}]}
    - {from: spell.createFoodAndWater, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}]}
    - {from: spell.etherealJaunt, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}], actions: [{duration: {time: 1 hour, dismissible: true}}]}
- name: {en: Juvenile Arrowhawk, fr: Petit arrawak}
  alignment: Always neutral
  profile: {type: outsider, subtypes: [air, extraplanar], size: small, abilities: {str: 12, dex: 21, con: 12, wis: 13, cha: 13}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {diplomacy: 2, escapeArtist: 6, knowledgePlanes: 6, listen: 6, moveSilently: 6, search: 6, senseMotive: 6, spot: 6, survival: 6, useRope: 0}, speeds: {land: 0, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid, electricity, poison]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Electricity ray, fr: Rayon électrique}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 50}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 2d6, type: electricity}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Electricity Ray, fr: Rayon électrique}, type: ability, nature: su}
    - {from: feat.dodge}
    - {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Juvenile Black Dragon, fr: "Dragon noir, adolescent"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], abilities: {str: 17, con: 15, wis: 11}, hitDice: 13, hitPoints: 84, baseAttack: 13, saves: {fort: 8, ref: 8, will: 8}, skills: {listen: 16, search: 16, spot: 16}, speeds: {land: 60, fly: 150, swim: 60}, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - &f2 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f3 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f4 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - &f5 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings", fr: "Morsure, 2 griffes, 2 ailes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 60}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 8d4, type: acid}]}]}
    - &f1 {name: {en: Chosen feats, fr: Dons au choix}, type: ability, notes: {en: "It has one feat and one more for every 3 Hit Dice, and skills besides these three: add those that you want.", fr: "A un don, plus un par tranche de 3 DV, et d’autres compétences que ces trois-là : ajoutez ceux que vous voulez."}, automated: false}
    - &f11 {name: {en: Water breathing, fr: Respiration aquatique}, type: ability, notes: {en: "It breathes water, and all its powers work there.", fr: "Respire sous l’eau, où tous ses pouvoirs fonctionnent."}, automated: false}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 4, usesPerDay: 3}]}
- name: {en: Juvenile Blue Dragon, fr: "Dragon bleu, adolescent"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: large, abilities: {str: 19, con: 17, int: 14, wis: 15, cha: 14}, hitDice: 15, hitPoints: 97, baseAttack: 15, saves: {fort: 9, ref: 9, will: 9}, skills: {listen: 18, search: 18, spot: 18}, speeds: {land: 40, burrow: 20, fly: 150}, challenge: 8, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - &f6 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f7 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f8 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - &f9 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - &f10 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Morsure, 2 griffes, 2 ailes, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 80}, save: {type: ref, dc: 17+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 8d8, type: electricity}]}]}
    - *f1
    - {name: {en: Create/destroy water, fr: Création ou destruction d’eau}, type: ability, notes: {en: It can destroy water instead; potions get a Will save., fr: Peut aussi détruire l’eau ; les potions ont droit à un jet de Volonté.}, automated: false}
    - {name: {en: Sound imitation, fr: Imitation des sons}, type: ability, notes: {en: It copies any voice or sound that it has heard., fr: Reproduit toute voix ou tout son déjà entendu.}, automated: false}
    - {from: spell.createWater, traits: [{kind: spellLike, usesPerDay: 3}]}
    - &f15 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 1, halfLevel: false, slots: [[5, 3]]}]}
- name: {en: Juvenile Brass Dragon, fr: "Dragon d’airain, adolescent"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], abilities: {str: 17, con: 15, int: 12, wis: 13, cha: 12}, hitDice: 13, hitPoints: 84, baseAttack: 13, saves: {fort: 8, ref: 8, will: 8}, skills: {listen: 16, search: 16, spot: 16}, speeds: {land: 60, burrow: 30, fly: 200}, challenge: 8, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 60}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 16+@con, onSuccess: half}, area: {shape: line, feet: 60}, effects: [{kind: damage, amount: 4d6, type: fire}]}, {id: sleepBreath, name: {en: Sleep breath, fr: Souffle de sommeil}, descriptors: [breath, sleep], save: {type: will, dc: 16+@con}, area: {shape: cone, feet: 30}, effects: [{kind: condition, id: asleep, duration: 1d6+4 rounds}]}], effects: [{kind: damage, amount: 4d6, type: fire}]}]}
    - {name: {en: Sleep breath, fr: Souffle de sommeil}, type: ability, nature: su}
    - *f1
    - &f12 {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 4}]}
    - {from: spell.endureElements, traits: [{kind: spellLike, casterLevel: 4, usesPerDay: 3}]}
    - &f13 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 3, halfLevel: false, slots: [[6, 5]]}]}
- name: {en: Juvenile Bronze Dragon, fr: "Dragon de bronze, adolescent"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: large, abilities: {str: 19, con: 17, int: 18, wis: 19, cha: 18}, hitDice: 15, hitPoints: 97, baseAttack: 15, saves: {fort: 9, ref: 9, will: 9}, skills: {listen: 18, search: 18, spot: 18}, speeds: {land: 40, fly: 150, swim: 60}, challenge: 9, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 80}, save: {type: ref, dc: 17+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, electricity], save: {type: ref, dc: 17+@con, onSuccess: half}, area: {shape: line, feet: 80}, effects: [{kind: damage, amount: 8d6, type: electricity}]}, {id: repulsionBreath, name: {en: Repulsion breath, fr: Souffle de répulsion}, descriptors: [breath, mindAffecting, compulsion], save: {type: will, dc: 17+@con}, area: {shape: cone, feet: 40}, effects: [{kind: buff, traits: [{kind: repelled}], duration: 1d6+4 rounds}]}], effects: [{kind: damage, amount: 8d6, type: electricity}]}]}
    - {name: {en: Repulsion breath, fr: Souffle de répulsion}, type: ability, nature: su}
    - *f1
    - *f11
    - &f14 {name: {en: Alternate form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, usesPerDay: 3, effects: [{kind: changeShape, types: [animal, humanoid], largest: 0, maxHitDice: "min(@level,4)"}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - *f12
    - *f13
- name: {en: Juvenile Copper Dragon, fr: "Dragon de cuivre, adolescent"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], abilities: {str: 17, con: 15, int: 14, wis: 15, cha: 14}, hitDice: 14, hitPoints: 91, baseAttack: 14, saves: {fort: 9, ref: 9, will: 9}, skills: {listen: 17, search: 17, spot: 17}, speeds: {land: 40, fly: 150}, challenge: 9, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 60}, save: {type: ref, dc: 17+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 17+@con, onSuccess: half}, area: {shape: line, feet: 60}, effects: [{kind: damage, amount: 8d4, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], save: {type: fort, dc: 17+@con}, area: {shape: cone, feet: 30}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+4 rounds}]}], effects: [{kind: damage, amount: 8d4, type: acid}]}]}
    - {name: {en: Slow breath, fr: Souffle de lenteur}, type: ability, nature: su}
    - *f1
    - {name: {en: Spider climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: grantedSpeed, mode: climb, feet: 20}]}
    - *f13
- name: {en: Juvenile Gold Dragon, fr: "Dragon d’or, adolescent"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 29, con: 19, int: 18, wis: 19, cha: 18}, hitDice: 17, hitPoints: 110, baseAttack: 17, saves: {fort: 10, ref: 10, will: 10}, skills: {listen: 20, search: 20, spot: 20}, speeds: {land: 60, fly: 200, swim: 60}, challenge: 11, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 40}, save: {type: ref, dc: 18+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 18+@con, onSuccess: half}, area: {shape: cone, feet: 40}, effects: [{kind: damage, amount: 8d10, type: fire}]}, {id: weakeningBreath, name: {en: Weakening breath, fr: Souffle affaiblissant}, descriptors: [breath], save: {type: fort, dc: 18+@con}, area: {shape: cone, feet: 40}, effects: [{kind: abilityDamage, ability: str, amount: "4"}]}], effects: [{kind: damage, amount: 8d10, type: fire}]}]}
    - {name: {en: Weakening breath, fr: Souffle affaiblissant}, type: ability, nature: su}
    - *f1
    - *f14
    - *f11
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 4, usesPerDay: 3}]}
    - *f13
- name: {en: Juvenile Green Dragon, fr: "Dragon vert, adolescent"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: large, abilities: {str: 19, con: 17, int: 14, wis: 15, cha: 14}, hitDice: 14, hitPoints: 91, baseAttack: 14, saves: {fort: 9, ref: 9, will: 9}, skills: {listen: 17, search: 17, spot: 17}, speeds: {land: 40, fly: 150, swim: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 40}, save: {type: ref, dc: 17+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 8d6, type: acid}]}]}
    - *f1
    - *f11
    - *f15
- name: {en: Juvenile Red Dragon, fr: "Dragon rouge, adolescent"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 29, con: 19, int: 14, wis: 15, cha: 14}, hitDice: 16, hitPoints: 104, baseAttack: 16, saves: {fort: 10, ref: 10, will: 10}, skills: {listen: 19, search: 19, spot: 19}, speeds: {land: 40, fly: 150}, challenge: 10, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 40}, save: {type: ref, dc: 18+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 8d10, type: fire}]}]}
    - *f1
    - {from: spell.locateObject, traits: [{kind: spellLike, usesPerDay: 4}]}
    - *f13
- name: {en: Juvenile Silver Dragon, fr: "Dragon d’argent, adolescent"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: large, abilities: {str: 19, con: 17, int: 18, wis: 19, cha: 18}, hitDice: 16, hitPoints: 104, baseAttack: 16, saves: {fort: 10, ref: 10, will: 10}, skills: {listen: 19, search: 19, spot: 19}, speeds: {land: 40, fly: 150}, challenge: 10, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 40}, save: {type: ref, dc: 18+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, cold], save: {type: ref, dc: 18+@con, onSuccess: half}, area: {shape: cone, feet: 40}, effects: [{kind: damage, amount: 8d8, type: cold}]}, {id: paralyzingBreath, name: {en: Paralyzing breath, fr: Souffle paralysant}, descriptors: [breath], save: {type: fort, dc: 18+@con}, area: {shape: cone, feet: 40}, effects: [{kind: condition, id: paralyzed, duration: 1d6+4 rounds}]}], effects: [{kind: damage, amount: 8d8, type: cold}]}]}
    - {name: {en: Paralyzing breath, fr: Souffle paralysant}, type: ability, nature: su}
    - *f1
    - *f14
    - {name: {en: Cloudwalking, fr: Marche sur les nuages}, type: ability, notes: {en: It can stand on cloud and fog., fr: Peut marcher sur les nuages et la brume.}, automated: false}
    - {from: spell.featherFall, traits: [{kind: spellLike, casterLevel: 4, usesPerDay: 2}]}
    - *f13
- name: {en: Juvenile Tojanida, fr: "Tojanida, jeune"}
  alignment: Always neutral
  profile: {type: outsider, subtypes: [extraplanar, water], size: small, abilities: {str: 14, dex: 13, con: 15, wis: 12, cha: 9}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {diplomacy: 2, escapeArtist: 6, hide: 6, knowledgePlanes: 6, listen: 6, search: 6, spot: 8, senseMotive: 6, survival: 0, swim: 8, useRope: 0}, speeds: {land: 10, swim: 90}, challenge: 3, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid, cold]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, notes: {en: "Move its victim yourself: under water it tows one no larger than itself at its swim speed.", fr: "Déplacez vous-même sa victime : sous l’eau, en remorque une de sa taille au plus à sa vitesse de nage."}, automated: false, nature: ex}
    - {name: {en: Ink Cloud, fr: Nuage d’encre}, type: ability, notes: {en: "The action is its jet, out of water. Under water, place a fog cloud of 30 ft. radius yourself.", fr: "L’action est son jet, hors de l’eau. Sous l’eau, placez vous-même une nappe de brouillard de 9 m de rayon."}, automated: false, nature: ex, actions: [{nature: ex, activation: free, range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: ref, dc: 11+@con}, recharge: 1 minute, effects: [{kind: condition, id: blinded, duration: 1 round}]}]}
    - {name: {en: All-Around Vision, fr: Vision à 360°}, type: ability, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: Resistance to, fr: Résistance}, type: ability, traits: [{kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
    - {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {from: feat.dodge}
- name: {en: Juvenile White Dragon, fr: "Dragon blanc, adolescent"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], abilities: {str: 17, con: 15, int: 8, wis: 11, cha: 8}, hitDice: 12, hitPoints: 78, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {listen: 15, search: 15, spot: 15}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, challenge: 6, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 30}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d6, type: cold}]}]}
    - *f1
    - {name: {en: Icewalking, fr: Marche sur la glace}, type: ability, notes: {en: It walks and climbs on ice as if by spider climb., fr: Marche et grimpe sur la glace comme par pattes d’araignée.}, automated: false}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 4, usesPerDay: 3}]}
