# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Rakshasa, fr: Rakshasa}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [native], abilities: {str: 12, dex: 14, con: 16, int: 13, wis: 13, cha: 17}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {bluff: 14, concentration: 10, diplomacy: 4, disguise: 14, intimidate: 2, listen: 12, moveSilently: 11, performOratory: 10, senseMotive: 10, spellcraft: 10, spot: 10}, speeds: {land: 40}, challenge: 10, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 15, bypass: [[good, piercing]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 27}]}
  features:
    - &f1 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Change Shape, fr: Changement de forme}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, effects: [{kind: changeShape, types: [humanoid], smallest: -1, largest: 1, ownScores: true}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {from: feat.dodge}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[6, 6, 6, 4]]}]}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.message, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.resistance, classId: innate}
    - {from: spell.touchOfFatigue, classId: innate}
    - {from: spell.charmPerson, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.shield, classId: innate}
    - {from: spell.silentImage, classId: innate}
    - {from: spell.bearsEndurance, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.acidArrow, classId: innate}
    - {from: spell.haste, classId: innate}
    - {from: spell.suggestion, classId: innate}
    - {from: spell.detectThoughts, traits: [{kind: spellLike}]}
- name: {en: Rast, fr: Rhast}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [extraplanar, fire], abilities: {str: 14, dex: 12, con: 13, int: 3, wis: 13, cha: 12}, hitDice: 4, hitPoints: 21, baseAttack: 4, saves: {fort: 4, ref: 4, will: 4}, skills: {hide: 7, listen: 7, moveSilently: 7, spot: 7}, speeds: {land: 5, fly: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f1
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 claws, fr: 4 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Paralyzing Gaze, fr: Regard paralysant}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 12+@cha}, effects: [{kind: condition, id: paralyzed, duration: 1d6 rounds}]}]}
    - &f5 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Blood Drain, fr: Absorption de sang}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: free, maxTargets: 1, effects: [{kind: abilityDamage, ability: con, amount: "1"}]}]}
    - &f3 {name: {en: Flight, fr: Vol}, type: ability, notes: {en: "Its flight is magical: ground it where magic fails. It stops and starts as a free action.", fr: "Son vol est magique : clouez-le au sol là où la magie cesse. Il s’interrompt et reprend par une action libre."}, automated: false, nature: su}
    - &f4 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Rat, fr: Rat}
  profile: {type: animal, size: tiny, abilities: {str: 2, dex: 15, int: 2, wis: 12, cha: 2}, hitDice: 0.25, hitPoints: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {balance: 8, climb: 16, hide: 4, moveSilently: 8, swim: 14}, speeds: {land: 15, climb: 15, swim: 15}, reach: 0, challenge: 0.125, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f2 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Rat Swarm, fr: "Nuée, de rats"}
  alignment: Always neutral
  profile: {type: animal, subtypes: [swarm], size: tiny, abilities: {str: 2, dex: 15, int: 2, wis: 12, cha: 2}, hitDice: 4, hitPoints: 13, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {balance: 8, climb: 14, hide: 4, listen: 5, spot: 6, swim: 14}, speeds: {land: 15, climb: 15}, reach: 0, challenge: 2, traits: [{kind: halfDamage, tags: [slashing]}, {kind: halfDamage, tags: [piercing]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: disease, name: {en: Filth fever, fr: Fièvre des marais}, dc: 12+@con, incubation: 1d3 days, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: ex}
    - {name: {en: Distraction, fr: Distraction}, type: ability, nature: ex, traits: [{kind: aura, feet: 0, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: nauseated, duration: 1 round}], trigger: turn, save: fort, dc: 12+@con, nature: ex}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f2
- name: {en: Raven, fr: Corbeau}
  profile: {type: animal, size: tiny, abilities: {str: 1, dex: 15, int: 2, wis: 14, cha: 6}, hitDice: 0.25, hitPoints: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {listen: 1, spot: 3}, speeds: {land: 10, fly: 40}, reach: 0, challenge: 0.16666666666666666, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f2
- name: {en: Ravid, fr: Ravid}
  alignment: Always neutral
  profile: {type: outsider, subtypes: [extraplanar], abilities: {str: 13, con: 13, int: 7, wis: 12, cha: 14}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {escapeArtist: 6, hide: 6, listen: 6, moveSilently: 6, spot: 6, survival: 6, useRope: 0}, speeds: {land: 20, fly: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Tail touch, fr: Contact de queue}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Claw touch, fr: Contact de griffe}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true, bonus: -2}}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Tail slap, claw", fr: "Coup de queue, griffe"}, activation: full, routine: [{feature: tailSlap}, {feature: claw}]}, {id: use2, name: {en: "Tail touch, claw touch", fr: "Contact de queue, contact de griffe"}, activation: full, routine: [{feature: tailTouch}, {feature: clawTouch}]}]}
    - {name: {en: Positive Energy Lash, fr: Fouet d’énergie positive}, type: ability, nature: su, traits: [{kind: attackEffects, when: [kind:weapon], effects: [{kind: damage, amount: 2d10, type: untyped, when: [foe:type:undead]}]}], actions: [{nature: su, range: {type: reach}, maxTargets: 1, attack: {touch: true}, effects: [{kind: damage, amount: 2d10, type: untyped, when: [foe:type:undead]}]}]}
    - {name: {en: Animate Objects, fr: Animation d’objets}, type: ability, notes: {en: Each round a random object within 20 ft. comes alive and defends it., fr: "À chaque round, un objet au hasard à 6 m s’anime et le défend."}, automated: false, nature: su}
    - *f3
    - *f4
    - &f6 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
- name: {en: Remorhaz, fr: Remorhaz}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 26, dex: 13, con: 21, int: 5, wis: 12}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 5, ref: 5, will: 2}, skills: {listen: 7, spot: 7}, speeds: {land: 30, burrow: 20}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab, largest: large}]}]}
    - *f5
    - {name: {en: Swallow Whole, fr: Engloutissement}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d8+12, type: bludgeoning}, {kind: damage, amount: 8d6, type: fire}], ac: 15, hitPoints: 25, room: [{size: large, count: 2}, {size: medium, count: 4}, {size: small, count: 8}, {size: tiny, count: 32}, {size: diminutive, count: 128}, {size: fine, count: 512}]}]}]}
    - {name: {en: Heat, fr: Chaleur}, type: ability, notes: {en: A weapon that hits it needs a DC 18 Fortitude save., fr: Une arme qui le frappe demande un jet de Vigueur DD 18.}, automated: false, nature: ex, traits: [{kind: backlash, effects: [{kind: damage, amount: 8d6, type: fire}], when: [tag:natural|tag:unarmed]}]}
    - {from: feat.awesomeBlow}
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - &f7 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Retriever, fr: Horreur chasseresse}
  alignment: Always chaotic evil
  profile: {type: construct, subtypes: [extraplanar], size: huge, abilities: {str: 31, dex: 17, con: null, int: null, wis: 11, cha: 1}, hitDice: 10, hitPoints: 135, baseAttack: 7, saves: {fort: 3, ref: 3, will: 3}, speeds: {land: 50}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: fastHealing, amount: 5}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Eye ray, fr: Rayon oculaire}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 100}, attack: {ranged: true, touch: true}}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "4 claws, bite, eye ray", fr: "4 griffes, morsure, rayon oculaire"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}, {feature: bite}, {feature: eyeRay}]}]}
    - {name: {en: Eye Rays, fr: Rayons oculaires}, type: ability, notes: {en: One ray a round; each has its own entry., fr: Un rayon par round ; chacun a sa propre entrée.}, nature: su}
    - {name: {en: Find Target, fr: Localisation de cible}, type: ability, notes: {en: "Given a quarry, it finds it as if by discern location.", fr: Trouve la proie qu’on lui désigne comme par localisation suprême.}, automated: false, nature: sp}
    - *f5
    - {name: {en: Cold, fr: Froid}, type: ability, actions: [{nature: su, activation: free, recharge: 4 rounds, range: {type: fixed, feet: 100}, maxTargets: 1, attack: {ranged: true, touch: true}, save: {type: ref, dc: 18, onSuccess: half}, effects: [{kind: damage, amount: 12d6, type: cold}]}]}
    - {name: {en: Electricity, fr: Électricité}, type: ability, actions: [{nature: su, activation: free, recharge: 4 rounds, range: {type: fixed, feet: 100}, maxTargets: 1, attack: {ranged: true, touch: true}, save: {type: ref, dc: 18, onSuccess: half}, effects: [{kind: damage, amount: 12d6, type: electricity}]}]}
    - {name: {en: Petrification, fr: Pétrification}, type: ability, actions: [{nature: su, activation: free, recharge: 4 rounds, range: {type: fixed, feet: 100}, maxTargets: 1, attack: {ranged: true, touch: true}, save: {type: fort, dc: 18}, effects: [{kind: condition, id: petrified}]}]}
- name: {en: Rhinoceros, fr: Rhinocéros}
  profile: {type: animal, size: large, abilities: {str: 26, con: 21, int: 2, wis: 13, cha: 2}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 6, ref: 6, will: 2}, skills: {listen: 13, spot: 2}, challenge: 4, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1.5, when: ["!charge"]}, {kind: damage, amount: 4d6+24, type: piercing, when: [charge]}]}]}
    - {name: {en: Powerful Charge, fr: Charge puissante}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
    - {name: {en: Improved Natural Attack (gore), fr: Arme naturelle supérieure (corne)}, type: feat}
- name: {en: Roc, fr: Rukh}
  alignment: Always neutral
  profile: {type: animal, size: gargantuan, abilities: {str: 34, dex: 15, con: 24, int: 2, wis: 13, cha: 11}, hitDice: 18, hitPoints: 81, baseAttack: 13, saves: {fort: 11, ref: 11, will: 8}, skills: {hide: 7, listen: 9, spot: 13}, speeds: {land: 20, fly: 80}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 talons, bite", fr: "2 serres, morsure"}, activation: full, routine: [{feature: talon}, {feature: talon}, {feature: bite}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.flybyAttack}
    - &f8 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f6
    - *f7
    - {from: feat.snatch}
    - {from: feat.wingover}
- name: {en: Roper, fr: Enlaceur}
  alignment: Usually chaotic evil
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 13, con: 17, int: 12, wis: 16, cha: 12}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 5}, skills: {climb: 8, hide: 13, listen: 10, spot: 10}, speeds: {land: 10}, reach: 10, challenge: 12, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: cold, amount: 10}, {kind: spellResistance, amount: 30}, {kind: vulnerability, type: fire}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Strand, fr: Filament}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 50}, attack: {ranged: true, touch: true, bonus: 1}, effects: [{kind: save, type: fort, dc: 15+@con, effects: [{kind: abilityDamage, ability: str, amount: 2d8}]}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "6 strands, bite", fr: "6 filaments, morsure"}, activation: full, routine: [{feature: strand}, {feature: strand}, {feature: strand}, {feature: strand}, {feature: strand}, {feature: strand}, {feature: bite}]}]}
    - {name: {en: Drag, fr: Traction}, type: ability, notes: {en: One that it hits is drawn 10 ft. nearer each round until it breaks or cuts the strand., fr: "Celui qu’il touche est tiré de 3 m par round, jusqu’à rompre ou couper le filament."}, automated: false, nature: ex}
    - {name: {en: Strands, fr: Filaments}, type: ability, notes: {en: "It has six, of 50 ft. Each can be cut, and grows back.", fr: "En a six, de 15 m. Chacun peut être tranché, et repousse."}, automated: false, nature: ex}
    - {name: {en: Weakness, fr: Faiblesse}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f4
    - *f8
    - {name: {en: Weapon Focus (strand), fr: Arme de prédilection (filament)}, type: feat}
- name: {en: Rust Monster, fr: Oxydeur}
  alignment: Always neutral
  profile: {type: aberration, abilities: {dex: 17, con: 13, int: 2, wis: 13, cha: 8}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 1, ref: 1, will: 4}, skills: {listen: 6, spot: 6}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Antennae touch, fr: Antennes}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Antennae touch, bite", fr: "Antennes, morsure"}, activation: full, routine: [{feature: antennaeTouch}, {feature: bite}]}]}
    - {name: {en: Rust, fr: Rouille}, type: ability, notes: {en: Metal that its antennae touch rusts away. Magic metal gets a DC 17 Reflex save., fr: Le métal que touchent ses antennes tombe en rouille. Le métal magique a droit à un jet de Réflexes DD 17.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
