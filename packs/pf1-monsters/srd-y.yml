# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Yellow Musk Creeper, fr: Moisissure jaune}
  alignment: neutral
  profile: {type: plant, abilities: {str: 17, dex: 15, con: 16, int: null, wis: 11, cha: 8}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {perception: 0}, speeds: {land: 5}, reach: 10, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: tremorsense, feet: 30}]}
  features:
    - {name: {en: Tendril, fr: Tendril}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Create Yellow Musk Zombie, fr: Create Yellow Musk Zombie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Pollen Spray, fr: Pollen Spray}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, range: {type: fixed, feet: 30}, maxTargets: 1, attack: {ranged: true, touch: true}, save: {type: will, dc: 11+@con}, effects: [{kind: condition, id: fascinated, duration: 1d6 rounds}]}]}
- name: {en: Yeth Hound, fr: Chien hurleur (Chien de Yeth)}
  alignment: neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], abilities: {str: 17, dex: 15, con: 15, int: 6, wis: 14}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 1, ref: 4, will: 4}, skills: {perception: 7, fly: 14, stealth: 7, survival: 7}, speeds: {land: 40, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 5, bypass: [[silver]]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: save, type: will, dc: 12+@con, descriptors: [mindAffecting, fear], effects: [{kind: condition, id: shaken, duration: 1 round}], when: ["!self:antimagic", "!foe:antimagic"]}, {kind: trip}]}]}
    - {name: {en: Bay, fr: Bay}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [mindAffecting, fear, sonic], range: {type: personal}, area: {shape: spread, feet: 300}, save: {type: will, dc: 12+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 2d4 rounds}]}]}
    - {name: {en: Flight, fr: Flight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Sinister Bite, fr: Sinister Bite}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Skill Focus (Fly), fr: Talent (Vol)}, type: feat}
- name: {en: Yeti, fr: Yéti}
  alignment: neutral
  profile: {type: monstrousHumanoid, subtypes: [cold], size: large, abilities: {str: 19, dex: 12, con: 15, int: 9, wis: 12}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 4, ref: 5, will: 5}, skills: {perception: 9, climb: 17, intimidate: 9, stealth: 4}, speeds: {land: 40, climb: 30}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: vulnerability, type: fire}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: damage, amount: 1d6, type: cold}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Frightful Gaze, fr: Frightful Gaze}, type: ability, nature: su, traits: [{kind: gaze, immunity: 1 day}], actions: [{nature: su, activation: attack, descriptors: [gaze, mindAffecting, fear], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 13+@cha}, effects: [{kind: condition, id: paralyzed, duration: 1 round}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, traits: [{kind: rend, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1.5}, {kind: damage, amount: 1d6, type: cold}]}]}
    - {name: {en: Cold, fr: Cold}, type: ability, nature: su}
    - &f23 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - &f10 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Young Black Dragon, fr: Jeune dragon noir}
  alignment: chaotic evil
  profile: {type: dragon, subtypes: [water], abilities: {str: 19, dex: 14, con: 17, wis: 13}, hitDice: 8, hitPoints: 52, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {perception: 13, fly: 11, handleAnimal: 8, intimidate: 11, stealth: 14, swim: 19}, speeds: {land: 60, fly: 150, swim: 60}, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - &f3 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f4 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - &f5 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings", fr: "Bite, 2 claws, 2 wings"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}]}]}
    - &f14 {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 60}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: acid}]}]}
    - {name: {en: Speak with reptiles, fr: Speak with reptiles}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Swamp stride, fr: Swamp stride}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f8 {name: {en: Water breathing, fr: Water breathing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - &f2 {name: {en: Weapon Focus (bite), fr: Weapon Focus (bite)}, type: feat}
- name: {en: Young Blue Dragon, fr: Jeune dragon bleu}
  alignment: lawful evil
  profile: {type: dragon, subtypes: [earth], size: large, abilities: {str: 21, dex: 12, con: 17, int: 12, wis: 13, cha: 12}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {perception: 13, bluff: 13, fly: 9, intimidate: 13, knowledgeLocal: 13, stealth: 13, survival: 13}, speeds: {land: 40, burrow: 20, fly: 200}, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f29 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - &f6 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f7 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - &f22 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Bite, 2 claws, 2 wings, tail slap"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 80}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d8, type: electricity}]}]}
    - {name: {en: Desert thirst, fr: Desert thirst}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Sound imitation, fr: Sound imitation}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Dazzling Display, fr: Démonstration}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - &f9 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Shatter Defenses, fr: Briser les défenses}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f2
    - {name: {en: Ghost sound, fr: Ghost sound}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10, dc: 10+@cha}], actions: [{nature: spell}]}
- name: {en: Young Brass Dragon, fr: Jeune dragon d’airain}
  alignment: chaotic good
  profile: {type: dragon, subtypes: [fire], abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 13, cha: 12}, hitDice: 8, hitPoints: 52, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {perception: 13, bluff: 11, diplomacy: 11, fly: 11, heal: 11, linguistics: 11, senseMotive: 13}, speeds: {land: 60, burrow: 30, fly: 150}, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: vulnerability, type: cold}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f33 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 60}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d4, type: fire}]}]}
    - {name: {en: Sleep breath, fr: Sleep breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Move sand, fr: Move sand}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f30 {name: {en: Hover, fr: Vol stationnaire}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - {name: {en: Spell Focus (enchant), fr: Spell Focus (enchant)}, type: feat}
    - {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - &f11 {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 1, slots: [[4, 3]]}]}
    - {name: {en: Charm person, fr: Charm person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, traits: [{kind: spellLike, dc: 12+@cha, casts: true}], actions: [{nature: spell}]}
    - {name: {en: Comprehend languages, fr: Comprehend languages}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Dancing lights, fr: Dancing lights}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - &f12 {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - &f28 {name: {en: Mage hand, fr: Mage hand}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - &f13 {name: {en: Message, fr: Message}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
- name: {en: Young Bronze Dragon, fr: Jeune dragon de bronze}
  alignment: lawful good
  profile: {type: dragon, subtypes: [water], size: large, abilities: {str: 21, dex: 12, con: 17, int: 16, wis: 17, cha: 16}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {perception: 17, diplomacy: 13, fly: 9, intimidate: 13, senseMotive: 17, spellcraft: 13, stealth: 13, swim: 21}, speeds: {land: 40, fly: 200, swim: 60}, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f6
    - *f7
    - &f17 {name: {en: Tail, fr: Tail}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - &f18 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail", fr: "Bite, 2 claws, 2 wings, tail"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tail}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 80}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: electricity}]}]}
    - {name: {en: Repulsion breath, fr: Repulsion breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f19 {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f8
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f34 {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f9
    - *f10
    - &f20 {name: {en: Vital Strike, fr: Frappe décisive}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10}], actions: [{nature: spell}]}
    - *f11
    - &f15 {name: {en: Alarm, fr: Alarm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Obscuring mist, fr: Obscuring mist}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - *f12
    - &f16 {name: {en: Light, fr: Light}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - *f13
    - {name: {en: Resistance, fr: Résistance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
- name: {en: Young Copper Dragon, fr: Jeune dragon de cuivre}
  alignment: chaotic good
  profile: {type: dragon, subtypes: [earth], abilities: {str: 19, dex: 14, con: 17, int: 14, wis: 15, cha: 14}, hitDice: 9, hitPoints: 58, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {perception: 12, bluff: 12, craftTrap: 12, fly: 12, performComedy: 9, senseMotive: 12, stealth: 12, useMagicDevice: 12}, speeds: {land: 40, fly: 150}, challenge: 8, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: quality, id: uncannyDodge}, {kind: immunity, to: [acid]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f3
    - *f4
    - *f5
    - *f14
    - {name: {en: Slow breath, fr: Slow breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Improved Critical (bite), fr: Improved Critical (bite)}, type: feat}
    - *f1
    - {name: {en: Improved Trip, fr: Science du croc-en-jambe}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f10
    - {name: {en: Grease, fr: Grease}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, dc: 11+@cha}], actions: [{nature: spell}]}
    - *f11
    - *f15
    - {name: {en: Silent image, fr: Silent image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - *f12
    - {name: {en: Ghost sound, fr: Ghost sound}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - *f16
    - *f13
- name: {en: Young Gold Dragon, fr: Jeune dragon d’or}
  alignment: lawful good
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 25, dex: 12, con: 19, int: 16, wis: 17, cha: 16}, hitDice: 12, hitPoints: 78, baseAttack: 12, saves: {fort: 8, ref: 8, will: 10}, skills: {perception: 19, diplomacy: 15, fly: 11, heal: 15, knowledgeLocal: 15, knowledgeReligion: 15, senseMotive: 19, spellcraft: 15, swim: 23}, speeds: {land: 60, fly: 200, swim: 60}, challenge: 11, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: vulnerability, type: cold}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}]}
  features:
    - &f21 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f7
    - *f17
    - *f18
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 40}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d10, type: fire}]}]}
    - {name: {en: Weakening breath, fr: Weakening breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f19
    - {name: {en: Detect gems, fr: Detect gems}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Fast flight, fr: Fast flight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Dragon senses Perception, fr: Dragon senses Perception}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Critical (claw), fr: Improved Critical (claw)}, type: feat}
    - &f24 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f9
    - *f10
    - *f20
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - *f11
    - {name: {en: Mage armor, fr: Mage armor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - &f27 {name: {en: Shield, fr: Shield}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - *f12
    - *f16
    - {name: {en: Mending, fr: Mending}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Stabilize, fr: Stabilize}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
- name: {en: Young Green Dragon, fr: Jeune dragon vert}
  alignment: lawful evil
  profile: {type: dragon, subtypes: [air], size: large, abilities: {str: 21, dex: 12, con: 17, int: 12, wis: 13, cha: 12}, hitDice: 9, hitPoints: 58, baseAttack: 9, saves: {fort: 6, ref: 6, will: 8}, skills: {perception: 14, fly: 8, knowledgeNature: 12, spellcraft: 12, stealth: 12, survival: 12, swim: 20}, speeds: {land: 40, fly: 200, swim: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}]}
  features:
    - *f21
    - *f6
    - &f25 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - &f26 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f22
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 40}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: acid}]}]}
    - *f8
    - {name: {en: Woodland stride, fr: Woodland stride}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f23
    - {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f24
    - *f10
    - {name: {en: Entangle, fr: Entangle}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, dc: 11+@cha}], actions: [{nature: spell}]}
- name: {en: Young Red Dragon, fr: Jeune dragon rouge}
  alignment: chaotic evil
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 25, dex: 12, con: 19, int: 12, wis: 13, cha: 12}, hitDice: 11, hitPoints: 71, baseAttack: 11, saves: {fort: 7, ref: 7, will: 9}, skills: {perception: 14, appraise: 14, bluff: 14, fly: 10, intimidate: 14, senseMotive: 14, stealth: 14}, speeds: {land: 40, fly: 200}, challenge: 10, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: vulnerability, type: cold}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f21
    - *f6
    - *f25
    - *f26
    - *f22
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 40}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d10, type: fire}]}]}
    - {name: {en: Smoke vision, fr: Smoke vision}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f23
    - *f1
    - {name: {en: Improved Vital Strike, fr: Science de la frappe décisive}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f24
    - *f10
    - *f20
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 11}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 1, slots: [[4, 2]]}]}
    - *f27
    - &f31 {name: {en: True strike, fr: True strike}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - *f28
    - *f13
    - {name: {en: Prestidigitation, fr: Prestidigitation}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - &f32 {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
- name: {en: Young Silver Dragon, fr: Jeune dragon d’argent}
  alignment: lawful good
  profile: {type: dragon, subtypes: [cold], size: large, abilities: {str: 21, dex: 12, con: 17, int: 16, wis: 17, cha: 16}, hitDice: 11, hitPoints: 71, baseAttack: 11, saves: {fort: 7, ref: 7, will: 9}, skills: {perception: 14, acrobatics: 11, diplomacy: 14, fly: 14, heal: 14, intimidate: 14, senseMotive: 14, spellcraft: 14}, speeds: {land: 40, fly: 200}, challenge: 10, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: vulnerability, type: fire}, {kind: immunity, to: [acid]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f29
    - *f6
    - *f7
    - *f17
    - *f18
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 40}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d8, type: cold}]}]}
    - {name: {en: Paralyzing breath, fr: Paralyzing breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f19
    - *f30
    - *f1
    - *f24
    - *f9
    - *f10
    - *f2
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 11}], actions: [{nature: spell}]}
    - *f11
    - *f15
    - *f31
    - *f12
    - *f16
    - *f13
    - *f32
- name: {en: Young White Dragon, fr: Jeune dragon blanc}
  alignment: chaotic evil
  profile: {type: dragon, subtypes: [cold], abilities: {str: 19, dex: 14, con: 17, int: 8, wis: 11, cha: 8}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {perception: 12, fly: 10, intimidate: 10, stealth: 10, swim: 18}, speeds: {land: 30, burrow: 30, fly: 150, swim: 60}, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: superiorLowLight}, {kind: vulnerability, type: fire}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f33
    - *f3
    - *f4
    - *f5
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 30}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d4, type: cold}]}]}
    - {name: {en: Icewalking, fr: Icewalking}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Ice shape, fr: Ice shape}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Snow vision, fr: Snow vision}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f34
    - *f1
    - *f10
