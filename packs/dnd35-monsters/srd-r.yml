# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Rakshasa, fr: Rakshasa}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [native], abilities: {str: 12, dex: 14, con: 16, int: 13, wis: 13, cha: 17}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {bluff: 14, concentration: 10, diplomacy: 4, disguise: 14, intimidate: 2, listen: 12, moveSilently: 11, performOratory: 10, senseMotive: 10, spellcraft: 10, spot: 10}, speeds: {land: 40}, challenge: 10, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 15, bypass: [[good, piercing]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 27}]}
  features:
    - &f1 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Detect Thoughts, fr: Detect Thoughts}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Change Shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {from: feat.dodge, active: null, traits: null}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[6, 6, 6, 4]]}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.light, classId: innate}
    - {name: {en: Mage hand, fr: Mage hand}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Message, fr: Message}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.resistance, classId: innate}
    - {from: spell.touchOfFatigue, classId: innate}
    - {from: spell.charmPerson, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.shield, classId: innate}
    - {name: {en: Silent image, fr: Silent image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {from: spell.bearsEndurance, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.acidArrow, classId: innate}
    - {name: {en: Haste, fr: Haste}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
- name: {en: Rast, fr: Rhast}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [extraplanar, fire], abilities: {str: 14, dex: 12, con: 13, int: 3, wis: 13, cha: 12}, hitDice: 4, hitPoints: 21, baseAttack: 4, saves: {fort: 4, ref: 4, will: 4}, skills: {hide: 7, listen: 7, moveSilently: 7, spot: 7}, speeds: {land: 5, fly: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f1
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 claws, fr: 4 claws}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Paralyzing Gaze, fr: Paralyzing Gaze}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 12+@cha}, effects: [{kind: condition, id: paralyzed, duration: 1d6 rounds}]}]}
    - &f5 {name: {en: Improved Grab, fr: Improved Grab}, type: ability, nature: ex}
    - {name: {en: Blood Drain, fr: Blood Drain}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: free, maxTargets: 1, effects: [{kind: abilityDamage, ability: con, amount: "1"}]}]}
    - &f3 {name: {en: Flight, fr: Flight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f4 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Rat, fr: Rat}
  profile: {type: animal, size: tiny, abilities: {str: 2, dex: 15, int: 2, wis: 12, cha: 2}, hitDice: 0.25, hitPoints: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {balance: 8, climb: 16, hide: 4, moveSilently: 8, swim: 14}, speeds: {land: 15, climb: 15, swim: 15}, reach: 0, challenge: 0.125, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f2 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Rat Swarm, fr: "Nuée, de rats"}
  alignment: Always neutral
  profile: {type: animal, subtypes: [swarm], size: tiny, abilities: {str: 2, dex: 15, int: 2, wis: 12, cha: 2}, hitDice: 4, hitPoints: 13, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {balance: 8, climb: 14, hide: 4, listen: 5, spot: 6, swim: 14}, speeds: {land: 15, climb: 15}, reach: 0, challenge: 2, traits: [{kind: halfDamage, tags: [slashing]}, {kind: halfDamage, tags: [piercing]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Swarm, fr: Swarm}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: disease, name: {en: Disease, fr: Maladie}, dc: 12+@con, incubation: 1d3 days, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}, {kind: save, type: fort, dc: 12+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: ex}
    - {name: {en: Distraction, fr: Distraction}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f2
- name: {en: Raven, fr: Corbeau}
  profile: {type: animal, size: tiny, abilities: {str: 1, dex: 15, int: 2, wis: 14, cha: 6}, hitDice: 0.25, hitPoints: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {listen: 1, spot: 3}, speeds: {land: 10, fly: 40}, reach: 0, challenge: 0.16666666666666666, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f2
- name: {en: Ravid, fr: Ravid}
  alignment: Always neutral
  profile: {type: outsider, subtypes: [extraplanar], abilities: {str: 13, con: 13, int: 7, wis: 12, cha: 14}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {escapeArtist: 6, hide: 6, listen: 6, moveSilently: 6, spot: 6, survival: 6, useRope: 0}, speeds: {land: 20, fly: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 2d10, type: untyped, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Tail touch, fr: Tail touch}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: damage, amount: 2d10, type: untyped, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}, {kind: damage, amount: 2d10, type: untyped, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw touch, fr: Claw touch}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true, bonus: -2}, effects: [{kind: damage, amount: 2d10, type: untyped, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Tail slap, claw", fr: "Tail slap, claw"}, activation: full, routine: [{feature: tailSlap}, {feature: claw}]}, {id: use2, name: {en: "Tail touch, claw touch", fr: "Tail touch, claw touch"}, activation: full, routine: [{feature: tailTouch}, {feature: clawTouch}]}]}
    - {name: {en: Positive Energy Lash, fr: Positive Energy Lash}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Animate Objects, fr: Animate Objects}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f3
    - {name: {en: Positive energy, fr: Positive energy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f4
    - &f6 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
- name: {en: Remorhaz, fr: Remorhaz}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 26, dex: 13, con: 21, int: 5, wis: 12}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 5, ref: 5, will: 2}, skills: {listen: 7, spot: 7}, speeds: {land: 30, burrow: 20}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab, largest: large}]}]}
    - *f5
    - {name: {en: Swallow Whole, fr: Swallow Whole}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, maxTargets: 1, effects: [{kind: recurringDamage, amount: 2d8+12, type: bludgeoning, rounds: 100}, {kind: recurringDamage, amount: 8d6, type: fire, rounds: 100}]}]}
    - {name: {en: Heat, fr: Heat}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Awesome Blow, fr: Coup fabuleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - &f7 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Retriever, fr: Horreur chasseresse}
  alignment: Always chaotic evil
  profile: {type: construct, subtypes: [extraplanar], size: huge, abilities: {str: 31, dex: 17, con: null, int: null, wis: 11, cha: 1}, hitDice: 10, hitPoints: 135, baseAttack: 7, saves: {fort: 3, ref: 3, will: 3}, speeds: {land: 50}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: fastHealing, amount: 5}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Eye ray, fr: Eye ray}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 100}, attack: {ranged: true, touch: true}}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "4 claws, bite, eye ray", fr: "4 claws, bite, eye ray"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}, {feature: bite}, {feature: eyeRay}]}]}
    - {name: {en: Eye Rays, fr: Eye Rays}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Find Target, fr: Find Target}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - *f5
    - {name: {en: The four eye effects are, fr: The four eye effects are}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Cold, fr: Cold}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Electricity, fr: Electricity}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Petrification, fr: Petrification}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Rhinoceros, fr: Rhinocéros}
  profile: {type: animal, size: large, abilities: {str: 26, con: 21, int: 2, wis: 13, cha: 2}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 6, ref: 6, will: 2}, skills: {listen: 13, spot: 2}, challenge: 4, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1.5, when: ["!charge"]}, {kind: damage, amount: 4d6+24, type: piercing, when: [charge]}]}]}
    - {name: {en: Powerful Charge, fr: Powerful Charge}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Natural Attack (gore), fr: Improved Natural Attack (gore)}, type: feat}
- name: {en: Roc, fr: Rukh}
  alignment: Always neutral
  profile: {type: animal, size: gargantuan, abilities: {str: 34, dex: 15, con: 24, int: 2, wis: 13, cha: 11}, hitDice: 18, hitPoints: 81, baseAttack: 13, saves: {fort: 11, ref: 11, will: 8}, skills: {hide: 7, listen: 9, spot: 13}, speeds: {land: 20, fly: 80}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 talons, bite", fr: "2 talons, bite"}, activation: full, routine: [{feature: talon}, {feature: talon}, {feature: bite}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f8 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f6
    - *f7
    - {name: {en: Snatch, fr: Capture}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Wingover, fr: Virage sur l’aile}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Roper, fr: Enlaceur}
  alignment: Usually chaotic evil
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 13, con: 17, int: 12, wis: 16, cha: 12}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 5}, skills: {climb: 8, hide: 13, listen: 10, spot: 10}, speeds: {land: 10}, reach: 10, challenge: 12, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: cold, amount: 10}, {kind: spellResistance, amount: 30}, {kind: vulnerability, type: fire}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Strand, fr: Strand}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 50}, attack: {ranged: true, touch: true, bonus: 1}, effects: [{kind: save, type: fort, dc: 15+@con, effects: [{kind: abilityDamage, ability: str, amount: 2d8}]}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "6 strands, bite", fr: "6 strands, bite"}, activation: full, routine: [{feature: strand}, {feature: strand}, {feature: strand}, {feature: strand}, {feature: strand}, {feature: strand}, {feature: bite}]}]}
    - {name: {en: Drag, fr: Entraînement}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Strands, fr: Strands}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Weakness, fr: Weakness}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f4
    - *f8
    - {name: {en: Weapon Focus (strand), fr: Weapon Focus (strand)}, type: feat}
- name: {en: Rust Monster, fr: Oxydeur}
  alignment: Always neutral
  profile: {type: aberration, abilities: {dex: 17, con: 13, int: 2, wis: 13, cha: 8}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 1, ref: 1, will: 4}, skills: {listen: 6, spot: 6}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Antennae touch, fr: Antennae touch}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Antennae touch, bite", fr: "Antennae touch, bite"}, activation: full, routine: [{feature: antennaeTouch}, {feature: bite}]}]}
    - {name: {en: Rust, fr: Rust}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
