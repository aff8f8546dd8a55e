# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Kobold Zombie, fr: Zombi kobold}
  alignment: Always neutral evil
  profile: {type: undead, size: small, abilities: {str: 8, dex: 11, con: null, int: null, cha: 1}, hitDice: 2, hitPoints: 16, baseAttack: 1, saves: {fort: 0, ref: 0, will: 3}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: quality, id: singleAction}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f1 {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Spear, fr: Lance}, activation: full, routine: [{feature: spear, bonus: -1}]}, {id: use2, name: {en: Slam, fr: Coup}, activation: full, routine: [{feature: slam, bonus: -1}]}, {id: use3, name: {en: Light crossbow, fr: Arbalète légère}, activation: full, routine: [{feature: lightCrossbow, bonus: -1}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: "Kobold, 1st-Level Warrior", fr: "Kobold, homme d’armes de niveau 1"}
  alignment: Usually lawful evil
  profile: {subtypes: [reptilian], size: small, abilities: {str: 9, dex: 13, wis: 9, cha: 8}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {craftTrapmaking: 2, hide: 1, listen: 3, moveSilently: 1, professionMiner: 3, search: 2, spot: 3}, challenge: 0.25, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f1
    - {name: {en: Sling, fr: Fronde}, type: weapon, tags: [sling], actions: [{activation: attack, range: {type: fixed, increment: 50}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d3, type: bludgeoning}]}]}
    - {name: {en: Leather, fr: Armure de cuir}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: armor}]}
    - {name: {en: Light Sensitivity, fr: Sensibilité à la lumière}, type: ability, notes: {en: Sunlight or a daylight spell dazzles it., fr: Le soleil ou un sort de lumière du jour l’éblouit.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
- name: {en: Kolyarut, fr: Kolyarut}
  alignment: Always lawful neutral
  profile: {type: construct, subtypes: [extraplanar, lawful], abilities: {str: 14, dex: 13, con: null, wis: 17, cha: 16}, hitDice: 13, hitPoints: 91, baseAttack: 9, saves: {fort: 6, ref: 6, will: 4}, skills: {diplomacy: 2, disguise: 9, gatherInformation: 9, listen: 8, search: 5, senseMotive: 9, spot: 8, survival: 0}, speeds: {land: 20}, challenge: 12, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: damageReduction, amount: 10, bypass: [[chaotic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: fastHealing, amount: 5}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 22}]}
  features:
    - {name: {en: Vampiric touch, fr: Baiser du vampire}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {touch: true, iterative: true}, effects: [{kind: damage, amount: 5d6, type: untyped}]}]}
    - {name: {en: Enervation ray, fr: Rayon d’énergie négative}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, lawful], actions: [{activation: attack, attack: {ranged: true, touch: true}}]}
    - {name: {en: +2 longsword, fr: Épée longue +2}, type: weapon, enhancement: 2, tags: [lawful], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Vampiric touch, fr: Baiser du vampire}, activation: full, routine: [{feature: vampiricTouch}, {feature: vampiricTouch, bonus: -5}]}, {id: use2, name: {en: +2 longsword, fr: Épée longue +2}, activation: full, routine: [{feature: 2Longsword}, {feature: 2Longsword, bonus: -5}]}, {id: use3, name: {en: Slam, fr: Coup}, activation: full, routine: [{feature: slam}, {feature: slam, bonus: -5}]}]}
    - {name: {en: Banded mail, fr: Crevice}, type: armor, traits: [{kind: modifier, to: ac, value: 6, type: armor}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {name: {en: Quickened Spell-Like Ability (suggestion), fr: Pouvoir magique rapide (suggestion)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.discernLies, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}]}
    - {from: spell.disguiseSelf, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.fear, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}]}
    - {from: spell.holdPerson, traits: [{kind: spellLike, casterLevel: 13, dc: 13+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.locateCreature, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 13, dc: 13+@cha}]}
    - {from: spell.holdMonster, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.markOfJustice, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}]}
    - {from: spell.geasQuest, traits: [{kind: spellLike, casterLevel: 13, every: 1 week}]}
    - {from: spell.enervation, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.vampiricTouch, traits: [{kind: spellLike, casterLevel: 13}]}
- name: {en: Kraken, fr: Kraken}
  alignment: Usually neutral evil
  profile: {type: magicalBeast, subtypes: [aquatic], size: gargantuan, abilities: {str: 34, con: 29, int: 21, wis: 20, cha: 20}, hitDice: 20, hitPoints: 110, baseAttack: 20, saves: {fort: 12, ref: 12, will: 8}, skills: {concentration: 12, diplomacy: 2, hide: 12, intimidate: 11, knowledgeGeography: 12, knowledgeNature: 11, listen: 25, search: 23, senseMotive: 12, spot: 25, survival: 0, swim: 8, useMagicDevice: 11}, speeds: {land: 0, swim: 20}, reach: 15, challenge: 12, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 45}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - {name: {en: Arm, fr: Bras}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 15}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 tentacles, 6 arms, bite", fr: "2 tentacules, 6 bras, morsure"}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}, {feature: arm}, {feature: arm}, {feature: arm}, {feature: arm}, {feature: arm}, {feature: arm}, {feature: bite}]}]}
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6+6, type: bludgeoning}]}]}]}
    - {name: {en: Ink Cloud, fr: Nuage d’encre}, type: ability, notes: {en: "Once a minute, as a free action, it clouds the water around it: total concealment.", fr: "Une fois par minute, par une action libre, trouble l’eau autour de lui : camouflage total."}, automated: false, nature: ex}
    - {name: {en: Jet, fr: Propulsion}, type: ability, notes: {en: As a full-round action it shoots backwards in a straight line without provoking., fr: "Par une action complexe, file en arrière en ligne droite sans provoquer d’attaque."}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Improved Critical (tentacle), fr: Science du critique (tentacule)}, type: feat}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Improved Trip, fr: Science du croc-en-jambe}, type: feat, traits: [{kind: quality, id: improvedTrip}, {kind: modifier, to: trip, value: 4}]}
    - {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {from: spell.controlWeather, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.controlWinds, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.dominateAnimal, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 13+@cha}]}
    - {from: spell.resistEnergy, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
- name: {en: Krenshar, fr: Krenshar}
  alignment: Usually neutral
  profile: {type: magicalBeast, abilities: {str: 11, dex: 14, con: 11, int: 6, wis: 12, cha: 13}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {hide: 2, jump: 9, listen: 2, moveSilently: 4}, speeds: {land: 40}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
    - {from: spell.scare, traits: [{kind: spellLike, casterLevel: 3, dc: 12+@cha}]}
