# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Yellow Musk Creeper, fr: Moisissure jaune}
  alignment: neutral
  profile: {type: plant, abilities: {str: 17, dex: 15, con: 16, int: null, wis: 11, cha: 8}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {perception: 0}, speeds: {land: 5}, reach: 10, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: tremorsense, feet: 30}]}
  features:
    - {name: {en: Tendril, fr: Vrille}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Create Yellow Musk Zombie, fr: Création de zombi du musc jaune}, type: ability, notes: {en: "A helpless victim loses 1d4 Intelligence a round; at 0 it dies, and rises in an hour.", fr: "Une victime sans défense perd 1d4 en Intelligence par round ; à 0 elle meurt, et se relève en une heure."}, automated: false, nature: su}
    - {name: {en: Pollen Spray, fr: Jet de pollen}, type: ability, notes: {en: The entranced walk into its reach and stay there., fr: Les envoûtés marchent jusqu’à sa portée et y restent.}, automated: false, nature: ex, actions: [{nature: ex, descriptors: [mindAffecting], range: {type: fixed, feet: 30}, maxTargets: 1, attack: {ranged: true, touch: true}, save: {type: will, dc: 11+@con}, effects: [{kind: condition, id: fascinated, duration: 1d6 rounds}]}]}
- name: {en: Yeth Hound, fr: Chien hurleur (Chien de Yeth)}
  alignment: neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], abilities: {str: 17, dex: 15, con: 15, int: 6, wis: 14}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 1, ref: 4, will: 4}, skills: {perception: 7, fly: 14, stealth: 7, survival: 7}, speeds: {land: 40, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 5, bypass: [[silver]]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - {name: {en: Bay, fr: Aboiement}, type: ability, nature: su, actions: [{nature: su, descriptors: [mindAffecting, fear, sonic], range: {type: personal}, area: {shape: spread, feet: 300, affects: enemies}, save: {type: will, dc: 12+@cha}, immunity: 24 hours, effects: [{kind: onceIn, time: 24 hours, effects: [{kind: condition, id: panicked, duration: 2d4 rounds}]}]}]}
    - {name: {en: Flight, fr: Vol}, type: ability, notes: {en: "Its flight is magical: ground it where magic fails. It stops and starts as a free action.", fr: "Son vol est magique : clouez-le au sol là où la magie cesse. Il s’interrompt et reprend par une action libre."}, automated: false, nature: su}
    - {name: {en: Sinister Bite, fr: Morsure sinistre}, type: ability, nature: su, traits: [{kind: attackEffects, effects: [{kind: save, type: will, dc: 12+@con, descriptors: [mindAffecting, fear], effects: [{kind: condition, id: cowering, duration: 1 round, when: [foe:shaken]}, {kind: condition, id: shaken, duration: 1 round, when: ["!foe:shaken"]}], when: [foe:alignment:good]}]}]}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Skill Focus (Fly), fr: Talent (Vol)}, type: feat}
- name: {en: Yeti, fr: Yéti}
  alignment: neutral
  profile: {type: monstrousHumanoid, subtypes: [cold], size: large, abilities: {str: 19, dex: 12, con: 15, int: 9, wis: 12}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 4, ref: 5, will: 5}, skills: {perception: 9, climb: 17, intimidate: 9, stealth: 4}, speeds: {land: 40, climb: 30}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: vulnerability, type: fire}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: damage, amount: 1d6, type: cold}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Frightful Gaze, fr: Regard effroyable}, type: ability, nature: su, traits: [{kind: gaze, immunity: 1 day}], actions: [{nature: su, activation: attack, descriptors: [gaze, mindAffecting, fear], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 13+@cha}, effects: [{kind: condition, id: paralyzed, duration: 1 round}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, traits: [{kind: rend, feature: claw, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1.5}, {kind: damage, amount: 1d6, type: cold}]}]}
    - {name: {en: Cold, fr: Froid}, type: ability, nature: su, traits: [{kind: backlash, effects: [{kind: damage, amount: 1d6, type: cold}], when: [tag:natural|tag:unarmed]}]}
    - {from: feat.cleave}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - &f10 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Young Black Dragon, fr: Jeune dragon noir}
  alignment: chaotic evil
  profile: {type: dragon, subtypes: [water], abilities: {str: 19, dex: 14, con: 17, wis: 13}, hitDice: 8, hitPoints: 52, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {perception: 13, fly: 11, handleAnimal: 8, intimidate: 11, stealth: 14, swim: 19}, speeds: {land: 60, fly: 150, swim: 60}, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - &f3 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f4 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - &f5 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings", fr: "Morsure, 2 griffes, 2 ailes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 60}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: acid}]}]}
    - {name: {en: Speak with reptiles, fr: Communication avec les reptiles}, type: ability, notes: {en: It talks with reptiles., fr: Parle aux reptiles.}, automated: false}
    - {name: {en: Swamp stride, fr: Marche des marais}, type: ability, notes: {en: Natural swamp does not slow it., fr: Les marais naturels ne le ralentissent pas.}, automated: false}
    - &f8 {name: {en: Water breathing, fr: Respiration aquatique}, type: ability, notes: {en: "It breathes water, and all its powers work there.", fr: "Respire sous l’eau, où tous ses pouvoirs fonctionnent."}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - &f2 {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
- name: {en: Young Blue Dragon, fr: Jeune dragon bleu}
  alignment: lawful evil
  profile: {type: dragon, subtypes: [earth], size: large, abilities: {str: 21, dex: 12, con: 17, int: 12, wis: 13, cha: 12}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {perception: 13, bluff: 13, fly: 9, intimidate: 13, knowledgeLocal: 13, stealth: 13, survival: 13}, speeds: {land: 40, burrow: 20, fly: 200}, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f20 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - &f6 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f7 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - &f16 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Morsure, 2 griffes, 2 ailes, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 80}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d8, type: electricity}]}]}
    - {name: {en: Desert thirst, fr: Soif du désert}, type: ability, notes: {en: "It makes water at will, or destroys it; potions get a DC 16 Will save.", fr: "Crée de l’eau à volonté, ou la détruit ; les potions ont droit à un jet de Volonté DD 16."}, automated: false}
    - {name: {en: Sound imitation, fr: Imitation des sons}, type: ability, notes: {en: It copies any voice or sound that it has heard., fr: Reproduit toute voix ou tout son déjà entendu.}, automated: false}
    - {from: feat.dazzlingDisplay}
    - *f1
    - &f9 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {from: feat.shatterDefenses}
    - *f2
    - {from: spell.ghostSound, traits: [{kind: spellLike, casterLevel: 10, dc: 10+@cha}]}
- name: {en: Young Brass Dragon, fr: Jeune dragon d’airain}
  alignment: chaotic good
  profile: {type: dragon, subtypes: [fire], abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 13, cha: 12}, hitDice: 8, hitPoints: 52, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {perception: 13, bluff: 11, diplomacy: 11, fly: 11, heal: 11, linguistics: 11, senseMotive: 13}, speeds: {land: 60, burrow: 30, fly: 150}, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: vulnerability, type: cold}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f21 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 60}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d4, type: fire}]}]}
    - {name: {en: Sleep breath, fr: Souffle de sommeil}, type: ability, notes: {en: "It has a second breath, which brings sleep. Take the area, save and duration from your book.", fr: "A un second souffle, qui endort. Prenez la zone, la sauvegarde et la durée dans votre livre."}, automated: false}
    - {name: {en: Move sand, fr: Déplacement du sable}, type: ability, notes: {en: It moves sand as move earth does soil., fr: Déplace le sable comme glissement de terrain.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.hover}
    - *f1
    - {name: {en: Spell Focus (enchant), fr: École renforcée (enchantement)}, type: feat}
    - {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 8}]}
    - &f11 {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 1, slots: [[4, 3]]}]}
    - {from: spell.charmPerson, classId: innate, traits: [{kind: spellLike, dc: 12+@cha, casts: true}]}
    - {from: spell.comprehendLanguages, classId: innate}
    - {from: spell.dancingLights, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.message, classId: innate}
- name: {en: Young Bronze Dragon, fr: Jeune dragon de bronze}
  alignment: lawful good
  profile: {type: dragon, subtypes: [water], size: large, abilities: {str: 21, dex: 12, con: 17, int: 16, wis: 17, cha: 16}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {perception: 17, diplomacy: 13, fly: 9, intimidate: 13, senseMotive: 17, spellcraft: 13, stealth: 13, swim: 21}, speeds: {land: 40, fly: 200, swim: 60}, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f6
    - *f7
    - &f12 {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - &f13 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail", fr: "Morsure, 2 griffes, 2 ailes, queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tail}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 80}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: electricity}]}]}
    - {name: {en: Repulsion breath, fr: Souffle de répulsion}, type: ability, notes: {en: "It has a second breath, which drives creatures away. Take the area, save and duration from your book.", fr: "A un second souffle, qui repousse les créatures. Prenez la zone, la sauvegarde et la durée dans votre livre."}, automated: false}
    - &f14 {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: "As a standard action it takes another shape, keeping its scores and trading its natural attacks for the shape’s. True seeing shows it.", fr: "Par une action simple, prend une autre forme, en gardant ses caractéristiques et en troquant ses attaques naturelles contre celles de la forme. La vision lucide la révèle."}, automated: false}
    - *f8
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.flybyAttack}
    - *f9
    - *f10
    - {from: feat.vitalStrike}
    - {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 10}]}
    - *f11
    - {from: spell.alarm, classId: innate}
    - {from: spell.obscuringMist, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.message, classId: innate}
    - {from: spell.resistance, classId: innate}
- name: {en: Young Copper Dragon, fr: Jeune dragon de cuivre}
  alignment: chaotic good
  profile: {type: dragon, subtypes: [earth], abilities: {str: 19, dex: 14, con: 17, int: 14, wis: 15, cha: 14}, hitDice: 9, hitPoints: 58, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {perception: 12, bluff: 12, craftTrap: 12, fly: 12, performComedy: 9, senseMotive: 12, stealth: 12, useMagicDevice: 12}, speeds: {land: 40, fly: 150}, challenge: 8, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: quality, id: uncannyDodge}, {kind: immunity, to: [acid]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 60}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 14+@con, onSuccess: half}, area: {shape: line, feet: 60}, effects: [{kind: damage, amount: 6d6, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], area: {shape: cone, feet: 30}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+3 rounds}]}], effects: [{kind: damage, amount: 6d6, type: acid}]}]}
    - {name: {en: Slow breath, fr: Souffle de lenteur}, type: ability, notes: {en: A 30-ft. cone (DC 17) slows for 1d6+3 rounds. Take the kind of save from your book., fr: Un cône de 9 m (DD 17) ralentit pendant 1d6+3 rounds. Prenez le type de sauvegarde dans votre livre.}, automated: false}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Improved Critical (bite), fr: Science du critique (morsure)}, type: feat}
    - *f1
    - {from: feat.improvedTrip}
    - *f10
    - {from: spell.grease, traits: [{kind: spellLike, casterLevel: 9, dc: 11+@cha}]}
    - *f11
    - {from: spell.alarm, classId: innate}
    - {from: spell.silentImage, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.ghostSound, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.message, classId: innate}
- name: {en: Young Gold Dragon, fr: Jeune dragon d’or}
  alignment: lawful good
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 25, dex: 12, con: 19, int: 16, wis: 17, cha: 16}, hitDice: 12, hitPoints: 78, baseAttack: 12, saves: {fort: 8, ref: 8, will: 10}, skills: {perception: 19, diplomacy: 15, fly: 11, heal: 15, knowledgeLocal: 15, knowledgeReligion: 15, senseMotive: 19, spellcraft: 15, swim: 23}, speeds: {land: 60, fly: 200, swim: 60}, challenge: 11, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: vulnerability, type: cold}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}]}
  features:
    - &f15 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f7
    - *f12
    - *f13
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 40}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d10, type: fire}]}]}
    - {name: {en: Weakening breath, fr: Souffle affaiblissant}, type: ability, notes: {en: "It has a second breath, which weakens. Take the area, save and duration from your book.", fr: "A un second souffle, qui affaiblit. Prenez la zone, la sauvegarde et la durée dans votre livre."}, automated: false}
    - *f14
    - {name: {en: Detect gems, fr: Détection des gemmes}, type: ability, notes: {en: It senses gems. Take its figures from your book., fr: Perçoit les gemmes. Prenez ses valeurs dans votre livre.}, automated: false}
    - {name: {en: Fast flight, fr: Vol rapide}, type: ability, notes: {en: It flies faster than its size suggests. Take its figures from your book., fr: Vole plus vite que sa taille ne le laisse croire. Prenez ses valeurs dans votre livre.}, automated: false}
    - {name: {en: Dragon senses Perception, fr: Sens draconiques}, type: ability, traits: [{kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Critical (claw), fr: Science du critique (griffe)}, type: feat}
    - &f17 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f9
    - *f10
    - {from: feat.vitalStrike}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 12}]}
    - *f11
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.shield, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.mending, classId: innate}
    - {from: spell.stabilize, classId: innate}
- name: {en: Young Green Dragon, fr: Jeune dragon vert}
  alignment: lawful evil
  profile: {type: dragon, subtypes: [air], size: large, abilities: {str: 21, dex: 12, con: 17, int: 12, wis: 13, cha: 12}, hitDice: 9, hitPoints: 58, baseAttack: 9, saves: {fort: 6, ref: 6, will: 8}, skills: {perception: 14, fly: 8, knowledgeNature: 12, spellcraft: 12, stealth: 12, survival: 12, swim: 20}, speeds: {land: 40, fly: 200, swim: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}]}
  features:
    - *f15
    - *f6
    - &f18 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - &f19 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 40}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: acid}]}]}
    - *f8
    - {name: {en: Woodland stride, fr: Marche en forêt}, type: ability, notes: {en: Natural undergrowth does not slow it., fr: Les sous-bois naturels ne le ralentissent pas.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f17
    - *f10
    - {from: spell.entangle, traits: [{kind: spellLike, casterLevel: 9, dc: 11+@cha}]}
- name: {en: Young Red Dragon, fr: Jeune dragon rouge}
  alignment: chaotic evil
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 25, dex: 12, con: 19, int: 12, wis: 13, cha: 12}, hitDice: 11, hitPoints: 71, baseAttack: 11, saves: {fort: 7, ref: 7, will: 9}, skills: {perception: 14, appraise: 14, bluff: 14, fly: 10, intimidate: 14, senseMotive: 14, stealth: 14}, speeds: {land: 40, fly: 200}, challenge: 10, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: vulnerability, type: cold}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f15
    - *f6
    - *f18
    - *f19
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 40}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d10, type: fire}]}]}
    - {name: {en: Smoke vision, fr: Vision dans la fumée}, type: ability, notes: {en: Smoke hides nothing from it., fr: La fumée ne lui cache rien.}, automated: false}
    - {from: feat.cleave}
    - *f1
    - {from: feat.improvedVitalStrike}
    - *f17
    - *f10
    - {from: feat.vitalStrike}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 11}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 1, slots: [[4, 2]]}]}
    - {from: spell.shield, classId: innate}
    - {from: spell.trueStrike, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.message, classId: innate}
    - {from: spell.prestidigitation, classId: innate}
    - {from: spell.readMagic, classId: innate}
- name: {en: Young Silver Dragon, fr: Jeune dragon d’argent}
  alignment: lawful good
  profile: {type: dragon, subtypes: [cold], size: large, abilities: {str: 21, dex: 12, con: 17, int: 16, wis: 17, cha: 16}, hitDice: 11, hitPoints: 71, baseAttack: 11, saves: {fort: 7, ref: 7, will: 9}, skills: {perception: 14, acrobatics: 11, diplomacy: 14, fly: 14, heal: 14, intimidate: 14, senseMotive: 14, spellcraft: 14}, speeds: {land: 40, fly: 200}, challenge: 10, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: vulnerability, type: fire}, {kind: immunity, to: [acid]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f20
    - *f6
    - *f7
    - *f12
    - *f13
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 40}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d8, type: cold}]}]}
    - {name: {en: Paralyzing breath, fr: Souffle paralysant}, type: ability, notes: {en: "It has a second breath, which paralyses. Take the area, save and duration from your book.", fr: "A un second souffle, qui paralyse. Prenez la zone, la sauvegarde et la durée dans votre livre."}, automated: false}
    - *f14
    - {from: feat.hover}
    - *f1
    - *f17
    - *f9
    - *f10
    - *f2
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 11}]}
    - *f11
    - {from: spell.alarm, classId: innate}
    - {from: spell.trueStrike, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.message, classId: innate}
    - {from: spell.readMagic, classId: innate}
- name: {en: Young White Dragon, fr: Jeune dragon blanc}
  alignment: chaotic evil
  profile: {type: dragon, subtypes: [cold], abilities: {str: 19, dex: 14, con: 17, int: 8, wis: 11, cha: 8}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {perception: 12, fly: 10, intimidate: 10, stealth: 10, swim: 18}, speeds: {land: 30, burrow: 30, fly: 150, swim: 60}, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: vulnerability, type: fire}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f21
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 30}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d4, type: cold}]}]}
    - {name: {en: Icewalking, fr: Marche sur la glace}, type: ability, notes: {en: It walks and climbs on ice as if by spider climb., fr: Marche et grimpe sur la glace comme par pattes d’araignée.}, automated: false}
    - {name: {en: Ice shape, fr: Façonnage de la glace}, type: ability, notes: {en: It shapes ice and snow as stone shape does stone., fr: Modèle glace et neige comme façonnage de la pierre.}, automated: false}
    - {name: {en: Snow vision, fr: Vision dans la neige}, type: ability, notes: {en: Snow hides nothing from it., fr: La neige ne lui cache rien.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.flybyAttack}
    - *f1
    - *f10
