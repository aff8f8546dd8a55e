# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: "Warhorse, Heavy", fr: Cheval de guerre lourd (ou destrier lourd)}
  profile: {type: animal, size: large, abilities: {str: 18, dex: 13, con: 17, int: 2, wis: 13, cha: 6}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {listen: 4, spot: 3}, speeds: {land: 50}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - &f1 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 hooves, bite", fr: "2 sabots, morsure"}, activation: full, routine: [{feature: hoof}, {feature: hoof}, {feature: bite}]}]}
    - {from: feat.endurance}
    - {from: feat.run}
- name: {en: "Warhorse, Light", fr: Cheval de guerre léger (ou destrier léger)}
  profile: {type: animal, size: large, abilities: {str: 16, dex: 13, con: 17, int: 2, wis: 13, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {listen: 3, spot: 3}, speeds: {land: 60}, challenge: 1, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f1
    - {from: feat.endurance}
    - {from: feat.run}
- name: {en: "Water Elemental, Elder", fr: "Élémentaire de l’Eau, seigneur"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [water, extraplanar], size: huge, abilities: {str: 28, dex: 22, con: 21, wis: 11, cha: 11}, hitDice: 24, hitPoints: 108, baseAttack: 18, saves: {fort: 14, ref: 10, will: 10}, skills: {listen: 29, spot: 29}, speeds: {land: 30, swim: 120}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - &f2 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - &f3 {name: {en: Water Mastery, fr: Maîtrise de l’eau}, type: ability, notes: {en: +1 to hit and damage when it and its foe are in water; −4 when either is on land., fr: +1 à l’attaque et aux dégâts si lui et son adversaire sont dans l’eau ; −4 si l’un d’eux est à terre.}, automated: false, nature: ex}
    - &f4 {name: {en: Drench, fr: Extinction des feux}, type: ability, notes: {en: "Its touch puts out fires up to Large, and dispels magical ones with its Hit Dice as caster level.", fr: "Son contact éteint les feux jusqu’à la taille G, et dissipe les feux magiques avec ses DV pour NLS."}, automated: false, nature: ex}
    - &f5 {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: "Under water, every 10 minutes, it whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two Reflex saves: against its slam’s damage, and against being swept up.", fr: "Sous l’eau, toutes les 10 minutes, tourbillonne 1 round par 2 DV. Les créatures plus petites qu’il rencontre font deux jets de Réflexes : contre les dégâts de son coup, et pour ne pas être emportées."}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - {name: {en: Improved Critical (slam), fr: Science du critique (coup)}, type: feat}
    - &f6 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - &f7 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, traits: [{kind: quality, id: improvedSunder}, {kind: modifier, to: sunder, value: 4}]}
    - &f8 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f9 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - &f10 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: "Water Elemental, Greater", fr: "Élémentaire de l’Eau, noble"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [water, extraplanar], size: huge, abilities: {str: 26, dex: 20, con: 21, int: 8, wis: 11, cha: 11}, hitDice: 21, hitPoints: 94, baseAttack: 15, saves: {fort: 12, ref: 9, will: 9}, skills: {listen: 14, spot: 14}, speeds: {land: 30, swim: 120}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f11 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
- name: {en: "Water Elemental, Huge", fr: "Élémentaire de l’Eau, taille TG"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [water, extraplanar], size: huge, abilities: {str: 24, dex: 18, con: 21, int: 6, wis: 11, cha: 11}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 10, ref: 5, will: 7}, skills: {listen: 11, spot: 12}, speeds: {land: 30, swim: 120}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f11
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f10
    - *f6
    - *f8
- name: {en: "Water Elemental, Large", fr: "Élémentaire de l’Eau, taille G"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [water, extraplanar], size: large, abilities: {str: 20, dex: 14, con: 19, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 6, ref: 2, will: 2}, skills: {listen: 5, spot: 6}, speeds: {land: 20, swim: 90}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - *f2
    - *f3
    - *f4
    - *f5
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f10
- name: {en: "Water Elemental, Medium", fr: "Élémentaire de l’Eau, taille M"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [water, extraplanar], abilities: {str: 16, dex: 12, con: 17, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {listen: 3, spot: 4}, speeds: {land: 20, swim: 90}, challenge: 3, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f3
    - *f4
    - *f5
    - {from: feat.cleave}
    - *f10
- name: {en: "Water Elemental, Small", fr: "Élémentaire de l’Eau, taille P"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [water, extraplanar], size: small, abilities: {str: 14, con: 13, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {listen: 2, spot: 3}, speeds: {land: 20, swim: 90}, challenge: 1, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - *f3
    - *f4
    - *f5
    - *f10
- name: {en: Water Mephit, fr: Méphite aqueux}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [extraplanar, water], size: small, abilities: {str: 14, con: 13, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, listen: 6, diplomacy: 2, disguise: 0, moveSilently: 6, spot: 6, swim: 8, useRope: 0}, speeds: {land: 30, fly: 40, swim: 30}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "It can breathe every 1d4 rounds, as a standard action. Take its figures from your book.", fr: "Peut souffler tous les 1d4 rounds, par une action simple. Prenez ses valeurs dans votre livre."}, automated: false, nature: su}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Add those of its kind from your book. Their DC is 12 + the spell’s level., fr: Ajoutez ceux de son espèce d’après votre livre. Leur DD est de 12 + le niveau du sort.}, automated: false}
    - {name: {en: Summon Mephit, fr: Convocation de méphite}, type: ability, actions: [{nature: sp, range: {type: personal}, usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: waterMephit, count: "1"}], duration: 1 hour, when: ["@roll<=25"]}]}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, notes: {en: Only in or near its own element., fr: Seulement dans son élément ou à son contact.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - *f10
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Water Naga, fr: Naga aquatique}
  alignment: Usually neutral
  profile: {type: aberration, subtypes: [aquatic], size: large, abilities: {str: 16, dex: 13, con: 18, wis: 17, cha: 15}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 2, ref: 4, will: 5}, skills: {concentration: 8, listen: 4, spellcraft: 8, spot: 4, swim: 8}, speeds: {land: 30, swim: 50}, challenge: 7, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d8}], secondary: [{kind: abilityDamage, ability: con, amount: 1d8}]}]}]}
    - &f75 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {from: feat.eschewMaterials}
    - *f9
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[6, 6, 6, 4]]}]}
    - {from: spell.acidSplash, classId: innate}
    - {from: spell.daze, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.openClose, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.expeditiousRetreat, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.obscuringMist, classId: innate}
    - {from: spell.shield, classId: innate}
    - {from: spell.trueStrike, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.acidArrow, classId: innate}
    - {from: spell.mirrorImage, classId: innate}
    - {from: spell.protectionFromEnergy, classId: innate}
    - {from: spell.suggestion, classId: innate}
- name: {en: Weasel, fr: Belette}
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, int: 2, wis: 12, cha: 5}, hitDice: 0.5, hitPoints: 2, saves: {fort: 2, ref: 2, will: 0}, skills: {balance: 8, climb: 14, hide: 1, moveSilently: 6, spot: 2}, speeds: {land: 20, climb: 20}, reach: 0, challenge: 0.25, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab, largest: colossal}]}]}
    - {name: {en: Attach, fr: Fixation}, type: ability, notes: {en: "It clings on after a hit, losing its Dexterity bonus to AC, until it is wrestled off.", fr: "Reste accroché après avoir touché, sans bonus de Dextérité à la CA, jusqu’à ce qu’on l’arrache en lutte."}, automated: false, nature: ex}
    - &f19 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: "Werebear, Bear Form", fr: "Ours-garou, forme animale"}
  alignment: Always lawful good
  profile: {subtypes: [human, shapechanger], size: large, abilities: {str: 29, dex: 13, con: 20, wis: 11, cha: 8}, hitDice: 7, hitPoints: 27, baseAttack: 5, saves: {fort: 7, ref: 5, will: 4}, skills: {handleAnimal: 4, listen: 4, spot: 4, swim: 4}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f24 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - &f22 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - &f25 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - &f14 {name: {en: Curse of Lycanthropy, fr: Transmission de la lycanthropie}, type: ability, notes: {en: A humanoid or giant that it bites becomes a lycanthrope unless it makes a DC 15 Fortitude save., fr: "Un humanoïde ou un géant qu’il mord devient lycanthrope, sauf jet de Vigueur DD 15."}, automated: false, nature: su}
    - &f12 {name: {en: Alternate Form, fr: Transformation}, type: ability, notes: {en: "As a standard action it takes its animal, hybrid or humanoid form: each has its own entry in the bestiary.", fr: "Par une action simple, prend sa forme animale, hybride ou humanoïde : chacune a son entrée au bestiaire."}, automated: false, nature: su}
    - &f13 {name: {en: Bear Empathy, fr: Empathie avec les ours}, type: ability, notes: {en: "It talks with bears, at +4 to sway them.", fr: "Communique avec les ours, avec +4 pour les influencer."}, automated: false, nature: ex}
    - &f15 {name: {en: (same as human form), fr: Comme sous forme humaine}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: "Werebear, Human Form", fr: "Ours-garou, forme humaine"}
  alignment: Always lawful good
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}, hitDice: 7, hitPoints: 55, baseAttack: 5, saves: {fort: 7, ref: 5, will: 4}, skills: {handleAnimal: 4, listen: 4, spot: 4, swim: 0}, challenge: 5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d12, type: slashing, strength: 1.5}]}]}
    - {name: {en: Throwing axe, fr: Hache de lancer}, type: weapon, tags: [light, finesse, hafted], actions: [{activation: attack, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - {name: {en: Studded leather armor, fr: Armure de cuir cloutée}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - *f12
    - *f13
    - {from: feat.endurance}
    - *f8
    - &f76 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - *f10
    - {from: feat.run}
    - &f28 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
- name: {en: "Werebear, Hybrid Form", fr: "Ours-garou, forme hybride"}
  alignment: Always lawful good
  profile: {subtypes: [human, shapechanger], size: large, abilities: {str: 29, dex: 13, con: 20, wis: 11, cha: 8}, hitDice: 7, hitPoints: 27, baseAttack: 5, saves: {fort: 7, ref: 5, will: 4}, skills: {handleAnimal: 4, listen: 4, spot: 5, swim: 0}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2, multiplier: 3}, effects: [{kind: damage, amount: 1d12, type: slashing, strength: 1.5}]}, {id: use2, name: {en: Greataxe (1d12+4), fr: Grande hache (1d12+4)}, activation: attack, range: {type: reach}, attack: {bonus: -4, multiplier: 3}, effects: [{kind: damage, amount: 1d12, type: slashing, strength: 0.5}]}]}
    - &f29 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Claw, greataxe, bite", fr: "Griffe, grande hache, morsure"}, activation: full, routine: [{feature: claw}, {feature: greataxe, action: use2}, {feature: bite}]}, {id: use2, name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - *f14
    - *f12
    - *f13
    - *f15
- name: {en: "Wereboar, Boar Form", fr: "Sanglier-garou, forme animale"}
  alignment: Always neutral
  profile: {subtypes: [human, shapechanger], abilities: {str: 17, dex: 11, con: 18, wis: 11, cha: 8}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 5, ref: 3, will: 3}, skills: {handleAnimal: 4, intimidate: 4, listen: 5, spot: 4}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - *f14
    - *f12
    - &f16 {name: {en: Boar Empathy, fr: Empathie avec les sangliers}, type: ability, notes: {en: "It talks with boars, at +4 to sway them.", fr: "Communique avec les sangliers, avec +4 pour les influencer."}, automated: false, nature: ex}
    - &f17 {name: {en: Ferocity, fr: Férocité}, type: ability, nature: ex, traits: [{kind: quality, id: ferocity}]}
    - *f15
- name: {en: "Wereboar, Human Form", fr: "Sanglier-garou, forme humaine"}
  alignment: Always neutral
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}, hitDice: 4, hitPoints: 30, baseAttack: 3, saves: {fort: 5, ref: 3, will: 3}, skills: {handleAnimal: 4, intimidate: 4, listen: 5, spot: 4}, speeds: {land: 20}, challenge: 4, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Battleaxe, fr: Hache d’armes}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Scale mail, fr: Armure d’écailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - {name: {en: Heavy shield, fr: Écu}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: shield}]}
    - *f12
    - *f16
    - *f17
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f6
    - *f8
    - *f10
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: "Wereboar, Hybrid Form", fr: "Sanglier-garou, forme hybride"}
  alignment: Always neutral
  profile: {subtypes: [human, shapechanger], abilities: {str: 17, dex: 11, con: 18, wis: 11, cha: 8}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 5, ref: 3, will: 3}, skills: {handleAnimal: 4, intimidate: 4, listen: 5, spot: 4}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Battleaxe, fr: Hache d’armes}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1.5}]}]}
    - &f32 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Battleaxe, gore", fr: "Hache d’armes, corne"}, activation: full, routine: [{feature: battleaxe}, {feature: gore}]}, {id: use2, name: {en: "2 claws, gore", fr: "2 griffes, corne"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: gore}]}]}
    - *f14
    - *f12
    - *f16
    - *f17
    - *f15
- name: {en: "Wererat, Dire Rat Form", fr: "Rat-garou, forme animale (rat sanguinaire)"}
  alignment: Always lawful evil
  profile: {subtypes: [human, shapechanger], size: small, abilities: {str: 13, dex: 17, con: 14, wis: 11, cha: 8}, hitDice: 2, hitPoints: 8, baseAttack: 1, saves: {fort: 4, ref: 2, will: 4}, skills: {climb: 10, handleAnimal: 4, hide: 1, listen: 4, moveSilently: 1, spot: 4, swim: 10}, speeds: {land: 40, climb: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 3}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: disease, name: {en: Disease, fr: Maladie}, dc: 10+@con, incubation: 1d3 days, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}
    - *f14
    - &f21 {name: {en: Disease, fr: Maladie}, type: ability, nature: ex}
    - *f12
    - &f18 {name: {en: Rat Empathy, fr: Empathie avec les rats}, type: ability, notes: {en: "It talks with rats, at +4 to sway them.", fr: "Communique avec les rats, avec +4 pour les influencer."}, automated: false, nature: ex}
    - *f15
- name: {en: "Wererat, Human Form", fr: "Rat-garou, forme humaine"}
  alignment: Always lawful evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}, hitDice: 2, hitPoints: 10, baseAttack: 1, saves: {fort: 4, ref: 2, will: 4}, skills: {climb: -1, handleAnimal: 4, hide: 1, listen: 4, moveSilently: 0, spot: 4, swim: 8}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Rapier, fr: Rapière}, type: weapon, tags: [finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - &f20 {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - {name: {en: Leather, fr: Armure de cuir}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: armor}]}
    - {name: {en: Buckler, fr: Targe}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - *f12
    - *f18
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge}
    - *f8
    - *f19
- name: {en: "Wererat, Hybrid Form", fr: "Rat-garou, forme hybride"}
  alignment: Always lawful evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 17, con: 14, wis: 11, cha: 8}, hitDice: 2, hitPoints: 8, baseAttack: 1, saves: {fort: 4, ref: 2, will: 4}, skills: {climb: 3, handleAnimal: 4, hide: 2, listen: 4, moveSilently: 1, spot: 4, swim: 8}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Rapier, fr: Rapière}, type: weapon, tags: [finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 3, threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - *f20
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -3}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: disease, name: {en: Disease, fr: Maladie}, dc: 10+@con, incubation: 1d3 days, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Rapier, bite", fr: "Rapière, morsure"}, activation: full, routine: [{feature: rapier, bonus: -1}, {feature: bite}]}]}
    - *f14
    - *f21
    - *f12
    - *f18
    - *f15
- name: {en: "Weretiger, Human Form", fr: "Tigre-garou, forme humaine"}
  alignment: Always neutral
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}, hitDice: 7, hitPoints: 43, baseAttack: 5, saves: {fort: 7, ref: 5, will: 4}, skills: {balance: 0, climb: 0, handleAnimal: 4, hide: 0, listen: 6, moveSilently: 0, spot: 6}, speeds: {land: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Glaive, fr: Coutille}, type: weapon, tags: [twoHanded, hafted, reach], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d10, type: slashing, strength: 1.5}]}]}
    - {name: {en: Composite longbow, fr: Arc long composite}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(1,@str)", type: piercing}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 5}, effects: [{kind: damage, amount: 1d8+6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Breastplate, fr: Cuirasse}, type: armor, traits: [{kind: modifier, to: ac, value: 5, type: armor}]}
    - *f12
    - &f23 {name: {en: Tiger Empathy, fr: Empathie avec les tigres}, type: ability, notes: {en: "It talks with tigers, at +4 to sway them.", fr: "Communique avec les tigres, avec +4 pour les influencer."}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f27 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - &f30 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: "Improved Natural Attack (bite, claw)", fr: "Arme naturelle supérieure (morsure, griffe)"}, type: feat}
    - *f8
- name: {en: "Weretiger, Hybrid Form", fr: "Tigre-garou, forme hybride"}
  alignment: Always neutral
  profile: {subtypes: [human, shapechanger], size: large, abilities: {str: 25, dex: 15, con: 16, wis: 11, cha: 8}, hitDice: 7, hitPoints: 29, baseAttack: 5, saves: {fort: 7, ref: 5, will: 4}, skills: {balance: 4, climb: 5, handleAnimal: 4, hide: 4, listen: 6, moveSilently: 10, spot: 6}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f22
    - *f14
    - *f12
    - *f23
    - *f15
- name: {en: "Weretiger, Tiger Form", fr: "Tigre-garou, forme animale"}
  alignment: Always neutral
  profile: {subtypes: [human, shapechanger], size: large, abilities: {str: 25, dex: 15, con: 16, wis: 11, cha: 8}, hitDice: 7, hitPoints: 29, baseAttack: 5, saves: {fort: 7, ref: 5, will: 4}, skills: {balance: 4, climb: 5, handleAnimal: 4, hide: 4, listen: 6, moveSilently: 10, spot: 6}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f24
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - *f22
    - {name: {en: Pounce, fr: Bond}, type: ability, nature: ex, traits: [{kind: quality, id: pounce}]}
    - *f25
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: -2}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 0.5}]}]}
    - *f14
    - *f12
    - *f23
    - *f15
- name: {en: "Werewolf Lord, Dire Wolf Form", fr: "Seigneur loup-garou, forme animale"}
  alignment: Always chaotic evil
  profile: {subtypes: [human, shapechanger], size: large, abilities: {str: 32, dex: 18, con: 20, wis: 12, cha: 12}, hitDice: 16, hitPoints: 52, baseAttack: 14, saves: {fort: 12, ref: 8, will: 10}, skills: {handleAnimal: 3, hide: 6, listen: 8, moveSilently: 8, spot: 12, survival: 4}, speeds: {land: 40}, challenge: 14, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - *f14
    - &f33 {name: {en: Trip, fr: Croc-en-jambe}, type: ability, nature: ex}
    - *f12
    - &f26 {name: {en: Wolf Empathy, fr: Empathie avec les loups}, type: ability, notes: {en: "It talks with wolves, at +4 to sway them.", fr: "Communique avec les loups, avec +4 pour les influencer."}, automated: false, nature: ex}
    - *f15
- name: {en: "Werewolf Lord, Human Form", fr: "Seigneur loup-garou, forme humaine"}
  alignment: Always chaotic evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 18, dex: 14, con: 14, wis: 12, cha: 12}, hitDice: 16, hitPoints: 100, baseAttack: 14, saves: {fort: 14, ref: 10, will: 12}, skills: {handleAnimal: 3, hide: 4, listen: 8, moveSilently: 6, spot: 12, survival: 4}, challenge: 14, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: +2 bastard sword, fr: Épée bâtarde +2}, type: weapon, enhancement: 2, actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 17, iterative: true}, effects: [{kind: damage, amount: 1d10, type: slashing, strength: 1.5}]}]}
    - {name: {en: Masterwork composite longbow, fr: Arc long composite de maître}, type: weapon, tags: [masterwork, bow], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 2d8+15, type: piercing}]}, {id: use2, name: {en: Masterwork composite longbow (1d8+4), fr: Arc long composite de maître (1d8+4)}, activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(4,@str)", type: piercing}]}]}
    - {name: {en: Attack, fr: Attaque}, type: weapon, actions: [{activation: attack, attack: {ranged: true, bonus: 1, multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +2 bastard sword, fr: Épée bâtarde +2}, activation: full, routine: [{feature: 2BastardSword}, {feature: 2BastardSword, bonus: -5}, {feature: 2BastardSword, bonus: -10}]}, {id: use2, name: {en: Masterwork composite longbow, fr: Arc long composite de maître}, activation: full, routine: [{feature: masterworkCompositeLongbow, action: use2}, {feature: masterworkCompositeLongbow, action: use2, bonus: -5}, {feature: masterworkCompositeLongbow, action: use2, bonus: -10}]}]}
    - {name: {en: +2 mithral chain shirt, fr: Chemise de mailles en mithral +2}, type: armor, traits: [{kind: modifier, to: ac, value: 6, type: armor}]}
    - {name: {en: +3 heavy shield, fr: Écu +3}, type: armor, traits: [{kind: modifier, to: ac, value: 5, type: shield}]}
    - *f12
    - *f26
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - *f27
    - {name: {en: Exotic Weapon Proficiency (bastard Sword), fr: Maniement d’une arme exotique (épée bâtarde)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Critical (bastard sword), fr: Science du critique (épée bâtarde)}, type: feat}
    - {name: {en: Improved Critical (bite), fr: Science du critique (morsure)}, type: feat}
    - {name: {en: Improved Natural Armor, fr: Armure naturelle supérieure}, type: feat}
    - {name: {en: Improved Natural Attack (bite), fr: Arme naturelle supérieure (morsure)}, type: feat}
    - *f8
    - *f10
    - {from: feat.run}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - *f28
    - {name: {en: Weapon Focus (bastard sword), fr: Arme de prédilection (épée bâtarde)}, type: feat}
    - &f31 {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
    - {name: {en: Weapon Specialization (bastard sword), fr: Spécialisation martiale (épée bâtarde)}, type: feat}
- name: {en: "Werewolf Lord, Hybrid Form", fr: "Seigneur loup-garou, forme hybride"}
  alignment: Always chaotic evil
  profile: {subtypes: [human, shapechanger], size: large, abilities: {str: 32, dex: 18, con: 20, wis: 12, cha: 12}, hitDice: 16, hitPoints: 52, baseAttack: 14, saves: {fort: 12, ref: 8, will: 10}, skills: {handleAnimal: 3, hide: 6, listen: 8, moveSilently: 8, spot: 12, survival: 4}, reach: 10, challenge: 14, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: grapple, value: -2}]}
  features:
    - *f29
    - {name: {en: +2 bastard sword, fr: Épée bâtarde +2}, type: weapon, enhancement: 2, actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 17, iterative: true}, effects: [{kind: damage, amount: 2d8+2, type: slashing, strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -4, threat: 19}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}, {id: use2, name: {en: "+2 bastard sword, bite", fr: "Épée bâtarde +2, morsure"}, activation: full, routine: [{feature: 2BastardSword}, {feature: 2BastardSword, bonus: -5}, {feature: 2BastardSword, bonus: -10}, {feature: bite}]}]}
    - *f14
    - *f12
    - *f26
    - *f15
- name: {en: "Werewolf, Human Form", fr: "Loup-garou, forme humaine"}
  alignment: Always chaotic evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}, hitDice: 3, hitPoints: 17, baseAttack: 2, saves: {fort: 5, ref: 3, will: 2}, skills: {handleAnimal: 2, hide: 1, listen: 1, moveSilently: 2, spot: 1, survival: 2}, challenge: 3, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - *f20
    - {name: {en: Chain shirt, fr: Chemise de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - {name: {en: Light shield, fr: Rondache}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - *f12
    - *f26
    - *f30
    - *f8
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - *f28
    - *f31
- name: {en: "Werewolf, Hybrid Form", fr: "Loup-garou, forme hybride"}
  alignment: Always chaotic evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 15, dex: 15, con: 16, wis: 11, cha: 8}, hitDice: 3, hitPoints: 11, baseAttack: 2, saves: {fort: 5, ref: 3, will: 2}, skills: {handleAnimal: 2, hide: 4, listen: 1, moveSilently: 4, spot: 1, survival: 2}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f32
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f22
    - *f14
    - *f12
    - *f26
    - *f15
- name: {en: "Werewolf, Wolf Form", fr: "Loup-garou, forme animale"}
  alignment: Always chaotic evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 15, dex: 15, con: 16, wis: 11, cha: 8}, hitDice: 3, hitPoints: 11, baseAttack: 2, saves: {fort: 5, ref: 3, will: 2}, skills: {handleAnimal: 2, hide: 4, listen: 1, moveSilently: 4, spot: 1, survival: 2}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - *f14
    - *f33
    - *f12
    - *f26
    - *f15
- name: {en: Wight, fr: Nécrophage}
  alignment: Always lawful evil
  profile: {type: undead, abilities: {str: 12, dex: 12, con: null, int: 11, wis: 13, cha: 15}, hitDice: 4, hitPoints: 26, baseAttack: 2, saves: {fort: 1, ref: 1, will: 4}, skills: {hide: 7, listen: 6, moveSilently: 15, spot: 6}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: negativeLevels, amount: "1", dc: 12+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - &f35 {name: {en: Create Spawn, fr: Création de rejetons}, type: ability, notes: {en: "A humanoid that it kills rises as one of its kind, under its orders, in 1d4 rounds.", fr: "Un humanoïde qu’il tue se relève en 1d4 rounds, semblable à lui et à ses ordres."}, automated: false, nature: su}
    - {name: {en: Energy Drain, fr: Absorption d’énergie}, type: ability, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f34 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
- name: {en: Will-O’-Wisp, fr: Feu follet}
  alignment: Usually chaotic evil
  profile: {type: aberration, subtypes: [air], size: small, abilities: {str: 1, dex: 29, int: 15, wis: 16, cha: 12}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 3, ref: 3, will: 6}, skills: {bluff: 12, diplomacy: 2, disguise: 0, intimidate: 2, listen: 14, search: 12, spot: 14, survival: 0}, speeds: {land: 0, fly: 50}, challenge: 6, traits: [{kind: modifier, to: ac, value: 9, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Shock, fr: Décharge}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: damage, amount: 2d8, type: electricity}]}]}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: Magic missile and maze work on it., fr: Projectile magique et dédale l’affectent.}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
    - {name: {en: Natural Invisibility, fr: Invisibilité naturelle}, type: ability, nature: ex, traits: [{kind: condition, id: invisible}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f34
    - {from: feat.dodge}
    - *f30
    - *f19
- name: {en: Winter Wolf, fr: Loup arctique}
  alignment: Usually neutral evil
  profile: {type: magicalBeast, subtypes: [cold], size: large, abilities: {str: 18, dex: 13, con: 16, int: 9, wis: 13}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {hide: 2, listen: 5, moveSilently: 6, spot: 5, survival: 0}, speeds: {land: 50}, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: vulnerability, type: fire}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: damage, amount: 1d6, type: cold}, {kind: trip}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 15}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d6, type: cold}]}]}
    - {name: {en: Freezing Bite, fr: Morsure glaciale}, type: ability, nature: su}
    - *f33
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f30
    - *f28
- name: {en: Wolf, fr: Loup}
  profile: {type: animal, abilities: {str: 13, dex: 15, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {hide: 0, listen: 2, moveSilently: 1, spot: 2, survival: 0}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: trip}]}]}
    - *f33
    - *f28
    - *f31
- name: {en: Wolverine, fr: Glouton}
  profile: {type: animal, abilities: {str: 14, dex: 15, con: 19, int: 2, wis: 12}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {climb: 8, listen: 5, spot: 5}, speeds: {land: 30, burrow: 10, climb: 10}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f32
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f22
    - {name: {en: Rage, fr: Rage}, type: ability, notes: {en: "Use it once it is wounded, and keep the effect until it or its foe is dead.", fr: À utiliser après une blessure ; gardez l’effet jusqu’à sa mort ou celle de son adversaire.}, automated: false, nature: ex, actions: [{nature: ex, range: {type: personal}, activation: free, effects: [{kind: buff, traits: [{kind: modifier, to: str, value: 4}, {kind: modifier, to: con, value: 4}, {kind: modifier, to: ac, value: -2}], duration: 10 minutes}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f28
- name: {en: Worg, fr: Worg}
  alignment: Usually neutral evil
  profile: {type: magicalBeast, abilities: {str: 17, dex: 15, con: 15, int: 6, wis: 14}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {hide: 2, listen: 4, moveSilently: 4, spot: 4, survival: 0}, speeds: {land: 50}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - *f33
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f28
- name: {en: Wraith, fr: Âme-en-peine}
  alignment: Always lawful evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 16, con: null, int: 14, wis: 14, cha: 15}, hitDice: 5, hitPoints: 32, baseAttack: 2, saves: {fort: 1, ref: 1, will: 4}, skills: {diplomacy: 4, hide: 8, intimidate: 8, listen: 10, search: 8, senseMotive: 6, spot: 10, survival: 0}, speeds: {land: 0, fly: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: turnResistance, amount: 2}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Incorporeal touch, fr: Contact intangible}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: untyped}, {kind: save, type: fort, dc: 12+@cha, effects: [{kind: abilityDrain, ability: con, amount: 1d6}, {kind: tempHp, amount: 5, duration: 1 hour, onSelf: true}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Constitution Drain, fr: Diminution de Constitution}, type: ability, nature: su}
    - *f35
    - {name: {en: Daylight Powerlessness, fr: Impuissance au soleil}, type: ability, notes: {en: In sunlight it can do nothing but flee., fr: "Au soleil, ne peut que fuir."}, automated: false, nature: ex}
    - {name: {en: Unnatural Aura, fr: Aura surnaturelle}, type: ability, nature: su, traits: [{kind: aura, feet: 30, affects: others, whom: [self:type:animal], conditions: [panicked]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f34
    - *f27
    - *f30
- name: {en: Wyrm Black Dragon, fr: "Dragon noir, dracosire"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: gargantuan, abilities: {str: 35, con: 25, int: 18, wis: 19, cha: 18}, hitDice: 34, hitPoints: 221, baseAttack: 34, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 37, search: 37, spot: 37}, speeds: {land: 60, fly: 200, swim: 60}, reach: 15, challenge: 20, traits: [{kind: modifier, to: ac, value: 33, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 26}]}
  features:
    - &f36 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f37 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f38 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - &f39 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - &f40 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Morsure, 2 griffes, 2 ailes, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 120}, save: {type: ref, dc: 27+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d4, type: acid}]}]}
    - &f42 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 330, affects: enemies}, save: {type: will, dc: 27+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f43 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 27+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f44 {name: {en: Tail sweep, fr: Balayage de queue}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 27+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - &f41 {name: {en: Chosen feats, fr: Dons au choix}, type: ability, notes: {en: "It has one feat and one more for every 3 Hit Dice, and skills besides these three: add those that you want.", fr: "A un don, plus un par tranche de 3 DV, et d’autres compétences que ces trois-là : ajoutez ceux que vous voulez."}, automated: false}
    - &f48 {name: {en: Water breathing, fr: Respiration aquatique}, type: ability, notes: {en: "It breathes water, and all its powers work there.", fr: "Respire sous l’eau, où tous ses pouvoirs fonctionnent."}, automated: false}
    - {name: {en: Corrupt water, fr: Corruption de l’eau}, type: ability, notes: {en: Once a day it fouls 10 cubic feet of water; potions get a Will save at its presence’s DC., fr: "Une fois par jour, corrompt 300 litres d’eau ; les potions ont droit à un jet de Volonté au DD de sa présence."}, automated: false}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.insectPlague, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.plantGrowth, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 13, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Wyrm Blue Dragon, fr: "Dragon bleu, dracosire"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: gargantuan, abilities: {str: 37, con: 27, int: 20, wis: 21, cha: 20}, hitDice: 36, hitPoints: 234, baseAttack: 36, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 39, search: 39, spot: 39}, speeds: {land: 40, burrow: 20, fly: 200}, reach: 15, challenge: 23, traits: [{kind: modifier, to: ac, value: 35, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 29}]}
  features:
    - *f36
    - *f37
    - *f38
    - *f39
    - *f40
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 120}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d8, type: electricity}]}]}
    - &f45 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 330, affects: enemies}, save: {type: will, dc: 28+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f46 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 28+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f47 {name: {en: Tail sweep, fr: Balayage de queue}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 28+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f41
    - &f56 {name: {en: Create/destroy water, fr: Création ou destruction d’eau}, type: ability, notes: {en: It can destroy water instead; potions get a Will save., fr: Peut aussi détruire l’eau ; les potions ont droit à un jet de Volonté.}, automated: false}
    - {name: {en: Sound imitation, fr: Imitation des sons}, type: ability, notes: {en: It copies any voice or sound that it has heard., fr: Reproduit toute voix ou tout son déjà entendu.}, automated: false}
    - {from: spell.ventriloquism, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {from: spell.hallucinatoryTerrain, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {from: spell.veil, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - &f57 {from: spell.createWater, traits: [{kind: spellLike, usesPerDay: 3}]}
    - &f52 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 15, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Wyrm Brass Dragon, fr: "Dragon d’airain, dracosire"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 35, con: 25, int: 20, wis: 21, cha: 20}, hitDice: 34, hitPoints: 221, baseAttack: 34, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 37, search: 37, spot: 37}, speeds: {land: 60, burrow: 30, fly: 250}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 33, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - *f36
    - *f37
    - *f38
    - *f39
    - *f40
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 120}, save: {type: ref, dc: 27+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 27+@con, onSuccess: half}, area: {shape: line, feet: 120}, effects: [{kind: damage, amount: 11d6, type: fire}]}, {id: sleepBreath, name: {en: Sleep breath, fr: Souffle de sommeil}, descriptors: [breath, sleep], save: {type: will, dc: 27+@con}, area: {shape: cone, feet: 60}, effects: [{kind: condition, id: asleep, duration: 1d6+11 rounds}]}], effects: [{kind: damage, amount: 11d6, type: fire}]}]}
    - &f60 {name: {en: Sleep breath, fr: Souffle de sommeil}, type: ability, nature: su}
    - *f42
    - *f43
    - *f44
    - *f41
    - &f49 {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.endureElements, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - {from: spell.controlWinds, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - &f54 {from: spell.controlWeather, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - &f50 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 17, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Wyrm Bronze Dragon, fr: "Dragon de bronze, dracosire"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: gargantuan, abilities: {str: 37, con: 27, int: 26, wis: 27, cha: 26}, hitDice: 36, hitPoints: 234, baseAttack: 36, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 39, search: 39, spot: 39}, speeds: {land: 40, fly: 200, swim: 60}, reach: 15, challenge: 23, traits: [{kind: modifier, to: ac, value: 35, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 29}]}
  features:
    - *f36
    - *f37
    - *f38
    - *f39
    - *f40
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 120}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d6, type: electricity}]}]}
    - &f63 {name: {en: Repulsion breath, fr: Souffle de répulsion}, type: ability, notes: {en: "In place of its lightning, a cone half as long. One who fails a Will save at the breath’s DC can only move away from it, for 1d6 rounds + 1 per age category. This is a compulsion, not fear.", fr: "À la place de sa foudre, un cône deux fois moins long. Qui rate un jet de Volonté au DD du souffle ne peut que s’éloigner de lui, pendant 1d6 rounds + 1 par catégorie d’âge. C’est une coercition, non une terreur."}, automated: false, nature: su}
    - *f45
    - *f46
    - *f47
    - *f41
    - *f48
    - &f51 {name: {en: Alternate form, fr: Transformation}, type: ability, notes: {en: "An animal or humanoid, Medium at most.", fr: "Un animal ou un humanoïde, de taille M au plus."}, actions: [{nature: su, range: {type: personal}, usesPerDay: 3, effects: [{kind: polymorph}]}]}
    - *f49
    - {from: spell.createFoodAndWater, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - &f53 {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.controlWater, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - *f50
- name: {en: Wyrm Copper Dragon, fr: "Dragon de cuivre, dracosire"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: gargantuan, abilities: {str: 35, con: 25, int: 22, wis: 23, cha: 22}, hitDice: 35, hitPoints: 227, baseAttack: 35, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 38, search: 38, spot: 38}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 23, traits: [{kind: modifier, to: ac, value: 34, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 29}]}
  features:
    - *f36
    - *f37
    - *f38
    - *f39
    - *f40
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 120}, save: {type: ref, dc: 27+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 27+@con, onSuccess: half}, area: {shape: line, feet: 120}, effects: [{kind: damage, amount: 22d4, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], save: {type: fort, dc: 27+@con}, area: {shape: cone, feet: 60}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+11 rounds}]}], effects: [{kind: damage, amount: 22d4, type: acid}]}]}
    - &f65 {name: {en: Slow breath, fr: Souffle de lenteur}, type: ability, nature: su}
    - *f42
    - *f43
    - *f44
    - *f41
    - &f66 {name: {en: Spider climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: grantedSpeed, mode: climb, feet: 20}]}
    - {from: spell.stoneShape, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 2}]}
    - {from: spell.transmuteRockToMud, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - {from: spell.transmuteMudToRock, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - {from: spell.wallOfStone, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - *f50
- name: {en: Wyrm Gold Dragon, fr: "Dragon d’or, dracosire"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: colossal, abilities: {str: 45, con: 31, int: 30, wis: 31, cha: 30}, hitDice: 38, hitPoints: 247, baseAttack: 38, saves: {fort: 21, ref: 21, will: 21}, skills: {listen: 41, search: 41, spot: 41}, speeds: {land: 60, fly: 250, swim: 60}, reach: 20, challenge: 25, traits: [{kind: modifier, to: ac, value: 37, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 31}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {}, effects: [{kind: damage, amount: 4d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - *f40
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 70}, save: {type: ref, dc: 29+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 29+@con, onSuccess: half}, area: {shape: cone, feet: 70}, effects: [{kind: damage, amount: 22d10, type: fire}]}, {id: weakeningBreath, name: {en: Weakening breath, fr: Souffle affaiblissant}, descriptors: [breath], save: {type: fort, dc: 29+@con}, area: {shape: cone, feet: 70}, effects: [{kind: abilityDamage, ability: str, amount: "11"}]}], effects: [{kind: damage, amount: 22d10, type: fire}]}]}
    - &f67 {name: {en: Weakening breath, fr: Souffle affaiblissant}, type: ability, nature: su}
    - {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 330, affects: enemies}, save: {type: will, dc: 29+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 29+@con}, effects: [{kind: damage, amount: 4d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Tail sweep, fr: Balayage de queue}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 40}, save: {type: ref, dc: 29+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f41
    - *f51
    - *f48
    - {name: {en: Luck bonus, fr: Bonus de chance}, type: ability, notes: {en: "Once a day it charms a gem for 1d3 hours + 3 per age category. Give a +1 luck bonus on saves to its bearer and, if that is the dragon, to the good within 10 ft. per age category.", fr: "Une fois par jour, enchante une gemme pour 1d3 heures + 3 par catégorie d’âge. Donnez un bonus de chance de +1 aux sauvegardes à son porteur et, si c’est le dragon, aux êtres bons à 3 m par catégorie d’âge."}, automated: false}
    - {name: {en: Detect gems, fr: Détection des gemmes}, type: ability, notes: {en: "Three times a day it senses gems nearby: their number, then their place and worth.", fr: "Trois fois par jour, perçoit les gemmes proches : leur nombre, puis leur place et leur valeur."}, automated: false}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.geasQuest, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - {from: spell.sunburst, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - *f50
- name: {en: Wyrm Green Dragon, fr: "Dragon vert, dracosire"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: gargantuan, abilities: {str: 37, con: 27, int: 20, wis: 21, cha: 20}, hitDice: 35, hitPoints: 227, baseAttack: 35, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 38, search: 38, spot: 38}, speeds: {land: 40, fly: 200, swim: 40}, reach: 15, challenge: 22, traits: [{kind: modifier, to: ac, value: 34, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - *f36
    - *f37
    - *f38
    - *f39
    - *f40
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 60}, save: {type: ref, dc: 27+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d6, type: acid}]}]}
    - *f42
    - *f43
    - *f44
    - *f41
    - *f48
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {from: spell.dominatePerson, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {from: spell.plantGrowth, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - *f52
- name: {en: Wyrm Red Dragon, fr: "Dragon rouge, dracosire"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 41, con: 31, int: 24, wis: 25, cha: 24}, hitDice: 37, hitPoints: 240, baseAttack: 37, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 40, search: 40, spot: 40}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 24, traits: [{kind: modifier, to: ac, value: 36, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 30}]}
  features:
    - *f36
    - *f37
    - *f38
    - *f39
    - *f40
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 60}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d10, type: fire}]}]}
    - *f45
    - *f46
    - *f47
    - *f41
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.findThePath, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - {from: spell.locateObject, traits: [{kind: spellLike, usesPerDay: 11}]}
    - *f50
- name: {en: Wyrm Silver Dragon, fr: "Dragon d’argent, dracosire"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: gargantuan, abilities: {str: 39, con: 29, int: 28, wis: 29, cha: 28}, hitDice: 37, hitPoints: 240, baseAttack: 37, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 40, search: 40, spot: 40}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 24, traits: [{kind: modifier, to: ac, value: 36, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 30}]}
  features:
    - *f36
    - *f37
    - *f38
    - *f39
    - *f40
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 60}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, cold], save: {type: ref, dc: 28+@con, onSuccess: half}, area: {shape: cone, feet: 60}, effects: [{kind: damage, amount: 22d8, type: cold}]}, {id: paralyzingBreath, name: {en: Paralyzing breath, fr: Souffle paralysant}, descriptors: [breath], save: {type: fort, dc: 28+@con}, area: {shape: cone, feet: 60}, effects: [{kind: condition, id: paralyzed, duration: 1d6+11 rounds}]}], effects: [{kind: damage, amount: 22d8, type: cold}]}]}
    - &f72 {name: {en: Paralyzing breath, fr: Souffle paralysant}, type: ability, nature: su}
    - *f45
    - *f46
    - *f47
    - *f41
    - *f51
    - &f73 {name: {en: Cloudwalking, fr: Marche sur les nuages}, type: ability, notes: {en: It can stand on cloud and fog., fr: Peut marcher sur les nuages et la brume.}, automated: false}
    - *f53
    - {from: spell.controlWinds, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.featherFall, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 2}]}
    - *f54
    - *f50
- name: {en: Wyrm White Dragon, fr: "Dragon blanc, dracosire"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: gargantuan, abilities: {str: 35, con: 25, int: 14, wis: 15, cha: 16}, hitDice: 33, hitPoints: 214, baseAttack: 33, saves: {fort: 18, ref: 18, will: 18}, skills: {listen: 36, search: 36, spot: 36}, speeds: {land: 60, burrow: 30, fly: 250, swim: 60}, reach: 15, challenge: 19, traits: [{kind: modifier, to: ac, value: 32, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 25}]}
  features:
    - *f36
    - *f37
    - *f38
    - *f39
    - *f40
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 60}, save: {type: ref, dc: 26+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 11d6, type: cold}]}]}
    - {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 330, affects: enemies}, save: {type: will, dc: 26+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 26+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Tail sweep, fr: Balayage de queue}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 26+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f41
    - &f74 {name: {en: Icewalking, fr: Marche sur la glace}, type: ability, notes: {en: It walks and climbs on ice as if by spider climb., fr: Marche et grimpe sur la glace comme par pattes d’araignée.}, automated: false}
    - {name: {en: Freezing fog, fr: Brouillard givrant}, type: ability, notes: {en: The ground under it is as slippery as grease., fr: Le sol y devient aussi glissant que sous un sort de graisse.}, automated: false}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - {from: spell.gustOfWind, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - {from: spell.wallOfIce, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - {from: spell.solidFog, traits: [{kind: spellLike, usesPerDay: 3}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 11, halfLevel: false, slots: [[6, 6, 6, 6, 6, 4]]}]}
- name: {en: Wyrmling Black Dragon, fr: "Dragon noir, dragonnet"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: tiny, abilities: {str: 11, con: 13, int: 8, wis: 11, cha: 8}, hitDice: 4, hitPoints: 26, baseAttack: 4, saves: {fort: 4, ref: 4, will: 4}, skills: {listen: 7, search: 7, spot: 7}, speeds: {land: 60, fly: 100, swim: 60}, reach: 0, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - &f58 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f59 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f55 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 30}, save: {type: ref, dc: 12+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d4, type: acid}]}]}
    - *f41
    - *f48
- name: {en: Wyrmling Blue Dragon, fr: "Dragon bleu, dragonnet"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: small, abilities: {str: 13, con: 13, wis: 11}, hitDice: 6, hitPoints: 39, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 9, search: 9, spot: 9}, speeds: {land: 40, burrow: 20, fly: 100}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - &f61 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f62 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f55
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 40}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d8, type: electricity}]}]}
    - *f41
    - *f56
    - *f57
- name: {en: Wyrmling Brass Dragon, fr: "Dragon d’airain, dragonnet"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: tiny, abilities: {str: 11, con: 13, wis: 11}, hitDice: 4, hitPoints: 26, baseAttack: 4, saves: {fort: 4, ref: 4, will: 4}, skills: {listen: 7, search: 7, spot: 7}, speeds: {land: 60, burrow: 30, fly: 150}, reach: 0, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f58
    - *f59
    - *f55
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 30}, save: {type: ref, dc: 12+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 12+@con, onSuccess: half}, area: {shape: line, feet: 30}, effects: [{kind: damage, amount: 1d6, type: fire}]}, {id: sleepBreath, name: {en: Sleep breath, fr: Souffle de sommeil}, descriptors: [breath, sleep], save: {type: will, dc: 12+@con}, area: {shape: cone, feet: 15}, effects: [{kind: condition, id: asleep, duration: 1d6+1 rounds}]}], effects: [{kind: damage, amount: 1d6, type: fire}]}]}
    - *f60
    - *f41
    - &f64 {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 1}]}
- name: {en: Wyrmling Bronze Dragon, fr: "Dragon de bronze, dragonnet"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: small, abilities: {str: 13, con: 13, int: 14, wis: 15, cha: 14}, hitDice: 6, hitPoints: 39, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 9, search: 9, spot: 9}, speeds: {land: 40, fly: 100, swim: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - *f61
    - *f62
    - *f55
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 40}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d6, type: electricity}]}]}
    - *f63
    - *f41
    - *f48
    - *f64
- name: {en: Wyrmling Copper Dragon, fr: "Dragon de cuivre, dragonnet"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: tiny, abilities: {str: 11, con: 13, int: 12, wis: 13, cha: 12}, hitDice: 5, hitPoints: 32, baseAttack: 5, saves: {fort: 4, ref: 4, will: 4}, skills: {listen: 8, search: 8, spot: 8}, speeds: {land: 40, fly: 100}, reach: 0, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f58
    - *f59
    - *f55
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 30}, save: {type: ref, dc: 12+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 12+@con, onSuccess: half}, area: {shape: line, feet: 30}, effects: [{kind: damage, amount: 2d4, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], save: {type: fort, dc: 12+@con}, area: {shape: cone, feet: 15}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+1 rounds}]}], effects: [{kind: damage, amount: 2d4, type: acid}]}]}
    - *f65
    - *f41
    - *f66
- name: {en: Wyrmling Gold Dragon, fr: "Dragon d’or, dragonnet"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], abilities: {str: 17, con: 15, int: 14, wis: 15, cha: 14}, hitDice: 8, hitPoints: 52, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {listen: 11, search: 11, spot: 11}, speeds: {land: 60, fly: 200, swim: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - &f68 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f69 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f70 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - &f71 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings", fr: "Morsure, 2 griffes, 2 ailes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 30}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 14+@con, onSuccess: half}, area: {shape: cone, feet: 30}, effects: [{kind: damage, amount: 2d10, type: fire}]}, {id: weakeningBreath, name: {en: Weakening breath, fr: Souffle affaiblissant}, descriptors: [breath], save: {type: fort, dc: 14+@con}, area: {shape: cone, feet: 30}, effects: [{kind: abilityDamage, ability: str, amount: "1"}]}], effects: [{kind: damage, amount: 2d10, type: fire}]}]}
    - *f67
    - *f41
    - *f51
    - *f48
- name: {en: Wyrmling Green Dragon, fr: "Dragon vert, dragonnet"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: small, abilities: {str: 13, con: 13, wis: 11}, hitDice: 5, hitPoints: 32, baseAttack: 5, saves: {fort: 4, ref: 4, will: 4}, skills: {listen: 8, search: 8, spot: 8}, speeds: {land: 40, fly: 100, swim: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f61
    - *f62
    - *f55
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 20}, save: {type: ref, dc: 12+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d6, type: acid}]}]}
    - *f41
    - *f48
- name: {en: Wyrmling Red Dragon, fr: "Dragon rouge, dragonnet"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], abilities: {str: 17, con: 15, wis: 11}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 10, search: 10, spot: 10}, speeds: {land: 40, fly: 150}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f68
    - *f69
    - *f70
    - *f71
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 30}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d10, type: fire}]}]}
    - *f41
- name: {en: Wyrmling Silver Dragon, fr: "Dragon d’argent, dragonnet"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: small, abilities: {str: 13, con: 13, int: 14, wis: 15, cha: 14}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 10, search: 10, spot: 10}, speeds: {land: 40, fly: 100}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f61
    - *f62
    - *f55
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 20}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, cold], save: {type: ref, dc: 13+@con, onSuccess: half}, area: {shape: cone, feet: 20}, effects: [{kind: damage, amount: 2d8, type: cold}]}, {id: paralyzingBreath, name: {en: Paralyzing breath, fr: Souffle paralysant}, descriptors: [breath], save: {type: fort, dc: 13+@con}, area: {shape: cone, feet: 20}, effects: [{kind: condition, id: paralyzed, duration: 1d6+1 rounds}]}], effects: [{kind: damage, amount: 2d8, type: cold}]}]}
    - *f72
    - *f41
    - *f51
    - *f73
- name: {en: Wyrmling White Dragon, fr: "Dragon blanc, dragonnet"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: tiny, abilities: {str: 11, con: 13, int: 6, wis: 11, cha: 6}, hitDice: 3, hitPoints: 19, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {listen: 6, search: 6, spot: 6}, speeds: {land: 60, burrow: 30, fly: 150, swim: 60}, reach: 0, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f58
    - *f59
    - *f55
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 15}, save: {type: ref, dc: 11+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 1d6, type: cold}]}]}
    - *f41
    - *f74
- name: {en: Wyvern, fr: Wiverne}
  alignment: Usually neutral
  profile: {type: dragon, size: large, abilities: {str: 19, dex: 12, con: 15, int: 6, wis: 12, cha: 9}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {hide: 10, listen: 12, moveSilently: 10, spot: 15}, speeds: {land: 20, fly: 60}, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [sleep, paralysis]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 15+@con, initial: [{kind: abilityDamage, ability: con, amount: 2d6}], secondary: [{kind: abilityDamage, ability: con, amount: 2d6}]}]}]}
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, bite, 2 wings, 2 talons", fr: "Dard, morsure, 2 ailes, 2 serres"}, activation: full, routine: [{feature: sting}, {feature: bite, bonus: -2}, {feature: wing}, {feature: wing}, {feature: talon, bonus: -2}, {feature: talon, bonus: -2}]}]}
    - *f75
    - *f25
    - {name: {en: Ability Focus (poison), fr: Attaque spéciale renforcée (poison)}, type: feat}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.flybyAttack}
    - *f76
- name: {en: Wyvern Zombie, fr: Zombi wiverne}
  alignment: Always neutral evil
  profile: {type: undead, size: large, abilities: {str: 21, con: null, int: null, cha: 1}, hitDice: 14, hitPoints: 94, baseAttack: 7, saves: {fort: 4, ref: 4, will: 9}, speeds: {land: 20, fly: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: quality, id: singleAction}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: ac, value: -1}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
