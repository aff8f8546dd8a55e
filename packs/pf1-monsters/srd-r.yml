# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Rakshasa, fr: Rakshasa}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [native, shapechanger], abilities: {str: 16, dex: 20, con: 22, int: 13, wis: 13, cha: 17}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 3, ref: 7, will: 7}, skills: {perception: 13, bluff: 17, diplomacy: 13, disguise: 21, perform: 13, senseMotive: 13, stealth: 13}, speeds: {land: 40}, challenge: 10, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 15, bypass: [[good, piercing]]}, {kind: spellResistance, amount: 25}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +1 kukri, fr: Kukri +1}, type: weapon, enhancement: 1, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 15, iterative: true}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 kukri, claw, bite", fr: "Kukri +1, griffe, morsure"}, activation: full, routine: [{feature: 1Kukri}, {feature: 1Kukri, bonus: -5}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, actions: [{nature: su, range: {type: personal}, effects: [{kind: assumeForm, types: [humanoid], smallest: -1, largest: 0, upTo: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent}, {kind: grantedSpeed, mode: swim, feet: 30}]}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Improved Critical (kukri), fr: Science du critique (kukri)}, type: feat}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f1 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[7, 6, 6, 4]]}]}
    - {from: spell.lightningBolt, classId: innate}
    - {from: spell.suggestion, classId: innate}
    - {from: spell.acidArrow, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.minorImage, classId: innate}
    - {from: spell.charmPerson, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.shield, classId: innate}
    - {from: spell.silentImage, classId: innate}
    - {from: spell.dancingLights, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.ghostSound, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.mending, classId: innate}
    - {from: spell.message, classId: innate}
    - {from: spell.prestidigitation, classId: innate}
    - {from: spell.detectThoughts, traits: [{kind: spellLike}]}
- name: {en: Rat, fr: Rat}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 2, dex: 15, con: 11, int: 2, wis: 13, cha: 2}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 0, climb: 14, stealth: 8, swim: 14}, speeds: {land: 15, climb: 15, swim: 15}, reach: 0, challenge: 0.25, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f3 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f1
- name: {en: Rat Swarm, fr: Nuée de rats}
  alignment: neutral
  profile: {type: animal, subtypes: [swarm], size: tiny, abilities: {str: 2, dex: 15, con: 13, int: 2, wis: 13, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 7, acrobatics: 4, climb: 14, stealth: 4, swim: 14}, speeds: {land: 15, climb: 15, swim: 15}, reach: 0, challenge: 2, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: affliction, name: {en: Filth fever, fr: Fièvre des marais}, type: disease, dc: 11+@con, onset: 1d3 days, every: 1 day, cure: 2, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}, {kind: save, type: fort, dc: 11+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: ex}
    - {name: {en: Distraction, fr: Distraction}, type: ability}
    - *f2
    - &f4 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Raven, fr: Corbeau}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 2, dex: 15, con: 8, int: 2, wis: 15, cha: 7}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 1, fly: 0}, speeds: {land: 10, fly: 40}, reach: 0, challenge: 0.16666666666666666, traits: [{kind: sense, sense: lowLight}]}
  features:
    - *f3
    - *f4
    - *f1
- name: {en: Remorhaz, fr: Rémorhaz}
  alignment: neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 22, dex: 13, con: 21, int: 5, wis: 12}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 3}, skills: {perception: 15}, speeds: {land: 30, burrow: 20}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: tremorsense, feet: 60}, {kind: immunity, to: [fire]}, {kind: immunity, to: [cold]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 3d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Heat, fr: Chaleur}, type: ability, notes: {en: A weapon that hits it needs a DC 19 Fortitude save., fr: Une arme qui le frappe demande un jet de Vigueur DD 19.}, automated: false, nature: su, traits: [{kind: backlash, effects: [{kind: damage, amount: 8d6, type: fire}], when: [tag:natural|tag:unarmed]}]}
    - {name: {en: Swallow whole, fr: Engloutissement}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d6+9, type: bludgeoning}, {kind: damage, amount: 8d6, type: fire}], ac: 15, hitPoints: 9}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - {from: feat.improvedBullRush}
    - &f5 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - *f4
- name: {en: Retriever, fr: Horreur chasseresse}
  alignment: chaotic evil
  profile: {type: construct, subtypes: [extraplanar], size: huge, abilities: {str: 22, dex: 16, con: null, int: 3, wis: 11, cha: 1}, hitDice: 15, hitPoints: 137, baseAttack: 15, saves: {fort: 7, ref: 7, will: 5}, skills: {perception: 15}, speeds: {land: 50}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: fastHealing, amount: 5}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 4 claws", fr: "Morsure, 4 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Eye Rays, fr: Rayons oculaires}, type: ability, notes: {en: One ray a round; each has its own entry., fr: Un rayon par round ; chacun a sa propre entrée.}, nature: su}
    - {name: {en: Relentless, fr: Implacable}, type: ability, notes: {en: It walks on walls and on water., fr: Marche sur les murs et sur l’eau.}, automated: false, nature: su}
    - {name: {en: Fire, fr: Feu}, type: ability, actions: [{nature: su, activation: free, recharge: 4 rounds, range: {type: fixed, feet: 100}, maxTargets: 1, attack: {ranged: true, touch: true}, save: {type: ref, dc: 19, onSuccess: half}, effects: [{kind: damage, amount: 12d6, type: fire}]}]}
    - {name: {en: Cold, fr: Froid}, type: ability, actions: [{nature: su, activation: free, recharge: 4 rounds, range: {type: fixed, feet: 100}, maxTargets: 1, attack: {ranged: true, touch: true}, save: {type: ref, dc: 19, onSuccess: half}, effects: [{kind: damage, amount: 12d6, type: cold}]}]}
    - {name: {en: Electricity, fr: Électricité}, type: ability, actions: [{nature: su, activation: free, recharge: 4 rounds, range: {type: fixed, feet: 100}, maxTargets: 1, attack: {ranged: true, touch: true}, save: {type: ref, dc: 19, onSuccess: half}, effects: [{kind: damage, amount: 12d6, type: electricity}]}]}
    - {name: {en: Petrification, fr: Pétrification}, type: ability, actions: [{nature: su, activation: free, recharge: 4 rounds, range: {type: fixed, feet: 100}, maxTargets: 1, attack: {ranged: true, touch: true}, save: {type: fort, dc: 19}, effects: [{kind: condition, id: petrified}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.cleave}
    - {from: feat.improvedBullRush}
    - &f6 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {name: {en: Improved Critical (claw), fr: Science du critique (griffe)}, type: feat}
    - *f2
    - &f7 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f5
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {from: spell.discernLocation, traits: [{kind: spellLike, casterLevel: 20}]}
- name: {en: Rhinoceros, fr: Rhinocéros}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 22, con: 19, int: 2, wis: 13, cha: 5}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 6, ref: 4, will: 1}, skills: {perception: 11}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1.5, when: ["!charge"]}, {kind: damage, amount: 4d6+12, type: piercing, when: [charge]}]}]}
    - {name: {en: Powerful charge, fr: Charge puissante}, type: ability}
    - {from: feat.endurance}
    - *f6
    - *f4
- name: {en: Riding Dog, fr: Chien de selle}
  alignment: neutral
  profile: {type: animal, abilities: {str: 15, dex: 15, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 7, acrobatics: 4, survival: 0}, speeds: {land: 40}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability}
    - *f4
- name: {en: Roc, fr: Roc}
  alignment: neutral
  profile: {type: animal, size: gargantuan, abilities: {str: 28, dex: 15, con: 17, int: 2, wis: 12, cha: 11}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 10, ref: 12, will: 7}, skills: {perception: 14, fly: 11}, speeds: {land: 20, fly: 80}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 talons, bite", fr: "2 serres, morsure"}, activation: full, routine: [{feature: talon}, {feature: talon}, {feature: bite}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.flybyAttack}
    - {name: {en: Improved Critical (talons), fr: Science du critique (serres)}, type: feat}
    - *f2
    - &f8 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f7
    - *f5
    - *f4
    - {name: {en: Weapon Focus (talons), fr: Arme de prédilection (serres)}, type: feat}
- name: {en: Roper, fr: Enlaceur}
  alignment: chaotic evil
  profile: {type: aberration, size: large, abilities: {str: 34, dex: 13, con: 29, int: 13, wis: 16, cha: 12}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 4, ref: 4, will: 10}, skills: {perception: 21, climb: 15, knowledgeDungeoneering: 15, knowledgeReligion: 12, stealth: 21}, speeds: {land: 10}, reach: 10, challenge: 12, traits: [{kind: modifier, to: ac, value: 17, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}, {kind: spellResistance, amount: 27}, {kind: immunity, to: [electricity]}, {kind: energyResistance, type: cold, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 4d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Strand, fr: Filament}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 50}, attack: {ranged: true, touch: true, bonus: 1}, effects: [{kind: save, type: fort, dc: 16+@con, effects: [{kind: abilityDamage, ability: str, amount: 1d6}]}, {kind: shove, pull: true}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 6 strands, fr: 6 filaments}, activation: full, routine: [{feature: strand}, {feature: strand}, {feature: strand}, {feature: strand}, {feature: strand}, {feature: strand}]}]}
    - {name: {en: Pull, fr: Attraction}, type: ability}
    - {name: {en: Strands, fr: Filaments}, type: ability, notes: {en: "It has six, of 50 ft. Each can be cut, and grows back.", fr: "En a six, de 15 m. Chacun peut être tranché, et repousse."}, automated: false, nature: ex}
    - {name: {en: Improved Critical (bite), fr: Science du critique (morsure)}, type: feat}
    - *f2
    - *f8
    - {name: {en: "Skill Focus (Perception, Stealth)", fr: "Talent (Perception, Discrétion)"}, type: feat}
    - {name: {en: Weapon Focus (strand), fr: Arme de prédilection (filament)}, type: feat}
- name: {en: Rust Monster, fr: Oxydeur}
  alignment: neutral
  profile: {type: aberration, abilities: {dex: 17, con: 13, int: 2, wis: 13, cha: 8}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 1, ref: 1, will: 4}, skills: {perception: 11, climb: 8}, speeds: {land: 40, climb: 10}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f3
    - {name: {en: Antennae, fr: Antennes}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, antennae", fr: "Morsure, antennes"}, activation: full, routine: [{feature: bite}, {feature: antennae}]}]}
    - {name: {en: Scent Metals, fr: Odorat des métaux}, type: ability, notes: {en: It smells metal within 90 ft., fr: Sent le métal à 27 m.}, automated: false, nature: ex}
    - {name: {en: Rust, fr: Rouille}, type: ability, notes: {en: Metal that its antennae touch rusts away. Magic metal gets a DC 15 Reflex save., fr: Le métal que touchent ses antennes tombe en rouille. Le métal magique a droit à un jet de Réflexes DD 15.}, automated: false, nature: su, actions: [{nature: su, range: {type: reach}, maxTargets: 1, attack: {touch: true}, save: {type: ref, dc: 14+@con, onSuccess: half}, effects: [{kind: damage, amount: 3d6+5, type: untyped}]}]}
    - {name: {en: Ability Focus (rust), fr: Attaque spéciale renforcée (rouille)}, type: feat}
    - *f4
    - *f1
