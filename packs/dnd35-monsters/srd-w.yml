# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: "Warhorse, Heavy", fr: Cheval de guerre lourd (ou destrier lourd)}
  profile: {type: animal, size: large, abilities: {str: 18, dex: 13, con: 17, int: 2, wis: 13, cha: 6}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {listen: 4, spot: 3}, speeds: {land: 50}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - &f1 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 hooves, bite", fr: "2 hooves, bite"}, activation: full, routine: [{feature: hoof}, {feature: hoof}, {feature: bite}]}]}
    - &f2 {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f3 {name: {en: Run, fr: Course}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: "Warhorse, Light", fr: Cheval de guerre léger (ou destrier léger)}
  profile: {type: animal, size: large, abilities: {str: 16, dex: 13, con: 17, int: 2, wis: 13, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {listen: 3, spot: 3}, speeds: {land: 60}, challenge: 1, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f1
    - *f2
    - *f3
- name: {en: "Water Elemental, Elder", fr: "Élémentaire de l’Eau, seigneur"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [water, extraplanar], size: huge, abilities: {str: 28, dex: 22, con: 21, wis: 11, cha: 11}, hitDice: 24, hitPoints: 108, baseAttack: 18, saves: {fort: 14, ref: 10, will: 10}, skills: {listen: 29, spot: 29}, speeds: {land: 30, swim: 120}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - &f4 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - &f5 {name: {en: Water Mastery, fr: Water Mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f6 {name: {en: Drench, fr: Drench}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f7 {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f8 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f9 {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Critical (slam), fr: Improved Critical (slam)}, type: feat}
    - &f10 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - &f11 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, traits: [{kind: quality, id: improvedSunder}, {kind: modifier, to: sunder, value: 4}]}
    - &f12 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f13 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - &f14 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: "Water Elemental, Greater", fr: "Water Elemental, Greater"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [water, extraplanar], size: huge, abilities: {str: 26, dex: 20, con: 21, int: 8, wis: 11, cha: 11}, hitDice: 21, hitPoints: 94, baseAttack: 15, saves: {fort: 12, ref: 9, will: 9}, skills: {listen: 14, spot: 14}, speeds: {land: 30, swim: 120}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f15 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - *f4
    - *f5
    - *f6
    - *f7
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f8
    - *f9
    - *f10
    - *f11
    - *f12
    - *f13
    - *f14
- name: {en: "Water Elemental, Huge", fr: "Élémentaire de l’Eau, taille TG"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [water, extraplanar], size: huge, abilities: {str: 24, dex: 18, con: 21, int: 6, wis: 11, cha: 11}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 10, ref: 5, will: 7}, skills: {listen: 11, spot: 12}, speeds: {land: 30, swim: 120}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f15
    - *f4
    - *f5
    - *f6
    - *f7
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f8
    - *f9
    - *f14
    - *f10
    - *f12
- name: {en: "Water Elemental, Large", fr: "Élémentaire de l’Eau, taille G"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [water, extraplanar], size: large, abilities: {str: 20, dex: 14, con: 19, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 6, ref: 2, will: 2}, skills: {listen: 5, spot: 6}, speeds: {land: 20, swim: 90}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - *f4
    - *f5
    - *f6
    - *f7
    - *f8
    - *f9
    - *f14
- name: {en: "Water Elemental, Medium", fr: "Élémentaire de l’Eau, taille M"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [water, extraplanar], abilities: {str: 16, dex: 12, con: 17, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {listen: 3, spot: 4}, speeds: {land: 20, swim: 90}, challenge: 3, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f5
    - *f6
    - *f7
    - *f8
    - *f14
- name: {en: "Water Elemental, Small", fr: "Élémentaire de l’Eau, taille P"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [water, extraplanar], size: small, abilities: {str: 14, con: 13, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {listen: 2, spot: 3}, speeds: {land: 20, swim: 90}, challenge: 1, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - *f5
    - *f6
    - *f7
    - *f14
- name: {en: Water Mephit, fr: Water Mephit}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [extraplanar, water], size: small, abilities: {str: 14, con: 13, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, listen: 6, diplomacy: 2, disguise: 0, moveSilently: 6, spot: 6, swim: 8, useRope: 0}, speeds: {land: 30, fly: 40, swim: 30}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Summon Mephit, fr: Summon Mephit}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Fast Healing, fr: Fast Healing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - *f14
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Water Naga, fr: Naga aquatique}
  alignment: Usually neutral
  profile: {type: aberration, subtypes: [aquatic], size: large, abilities: {str: 16, dex: 13, con: 18, wis: 17, cha: 15}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 2, ref: 4, will: 5}, skills: {concentration: 8, listen: 4, spellcraft: 8, spot: 4, swim: 8}, speeds: {land: 30, swim: 50}, challenge: 7, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d8}], secondary: [{kind: abilityDamage, ability: con, amount: 1d8}]}]}]}
    - &f80 {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {name: {en: Eschew Materials, fr: Dispense de composantes matérielles}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f13
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[6, 6, 6, 4]]}]}
    - {from: spell.acidSplash, classId: innate}
    - {from: spell.daze, classId: innate}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.light, classId: innate}
    - {name: {en: Mage hand, fr: Mage hand}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Open/close, fr: Open/close}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.expeditiousRetreat, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {name: {en: Obscuring mist, fr: Obscuring mist}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {from: spell.shield, classId: innate}
    - {name: {en: True strike, fr: True strike}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.acidArrow, classId: innate}
    - {name: {en: Mirror image, fr: Mirror image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Protection from energy, fr: Protection from energy}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
- name: {en: Weasel, fr: Belette}
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, int: 2, wis: 12, cha: 5}, hitDice: 0.5, hitPoints: 2, saves: {fort: 2, ref: 2, will: 0}, skills: {balance: 8, climb: 14, hide: 1, moveSilently: 6, spot: 2}, speeds: {land: 20, climb: 20}, reach: 0, challenge: 0.25, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab, largest: colossal}]}]}
    - {name: {en: Attach, fr: Attach}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f23 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: "Werebear, Bear Form", fr: "Werebear, Bear Form"}
  alignment: Always lawful good
  profile: {subtypes: [human, shapechanger], size: large, abilities: {str: 29, dex: 13, con: 20, wis: 11, cha: 8}, hitDice: 7, hitPoints: 27, baseAttack: 5, saves: {fort: 7, ref: 5, will: 4}, skills: {handleAnimal: 4, listen: 4, spot: 4, swim: 4}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f28 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - &f26 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - &f29 {name: {en: Improved Grab, fr: Improved Grab}, type: ability, nature: ex}
    - &f18 {name: {en: Curse of Lycanthropy, fr: Curse of Lycanthropy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f16 {name: {en: Alternate Form, fr: Alternate Form}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f17 {name: {en: Bear Empathy, fr: Bear Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f19 {name: {en: (same as human form), fr: (same as human form)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: "Werebear, Human Form", fr: "Ours-garou, forme humaine"}
  alignment: Always lawful good
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}, hitDice: 7, hitPoints: 55, baseAttack: 5, saves: {fort: 7, ref: 5, will: 4}, skills: {handleAnimal: 4, listen: 4, spot: 4, swim: 0}, challenge: 5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d12, type: slashing, strength: 1.5}]}]}
    - {name: {en: Throwing axe, fr: Hache de lancer}, type: weapon, tags: [light, finesse, hafted], actions: [{activation: attack, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - {name: {en: Studded leather armor, fr: Studded leather armor}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - *f16
    - *f17
    - *f2
    - *f12
    - &f81 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - *f14
    - *f3
    - &f32 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
- name: {en: "Werebear, Hybrid Form", fr: "Werebear, Hybrid Form"}
  alignment: Always lawful good
  profile: {subtypes: [human, shapechanger], size: large, abilities: {str: 29, dex: 13, con: 20, wis: 11, cha: 8}, hitDice: 7, hitPoints: 27, baseAttack: 5, saves: {fort: 7, ref: 5, will: 4}, skills: {handleAnimal: 4, listen: 4, spot: 5, swim: 0}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2, multiplier: 3}, effects: [{kind: damage, amount: 1d12, type: slashing, strength: 1.5}]}, {id: use2, name: {en: Greataxe (1d12+4), fr: Grande hache (1d12+4)}, activation: attack, range: {type: reach}, attack: {bonus: -4, multiplier: 3}, effects: [{kind: damage, amount: 1d12, type: slashing, strength: 0.5}]}]}
    - &f33 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Claw, greataxe, bite", fr: "Claw, greataxe, bite"}, activation: full, routine: [{feature: claw}, {feature: greataxe, action: use2}, {feature: bite}]}, {id: use2, name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - *f18
    - *f16
    - *f17
    - *f19
- name: {en: "Wereboar, Boar Form", fr: "Wereboar, Boar Form"}
  alignment: Always neutral
  profile: {subtypes: [human, shapechanger], abilities: {str: 17, dex: 11, con: 18, wis: 11, cha: 8}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 5, ref: 3, will: 3}, skills: {handleAnimal: 4, intimidate: 4, listen: 5, spot: 4}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - *f18
    - *f16
    - &f20 {name: {en: Boar Empathy, fr: Boar Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f21 {name: {en: Ferocity, fr: Ferocity}, type: ability, nature: ex, traits: [{kind: quality, id: ferocity}]}
    - *f19
- name: {en: "Wereboar, Human Form", fr: "Sanglier-garou, forme humaine"}
  alignment: Always neutral
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}, hitDice: 4, hitPoints: 30, baseAttack: 3, saves: {fort: 5, ref: 3, will: 3}, skills: {handleAnimal: 4, intimidate: 4, listen: 5, spot: 4}, speeds: {land: 20}, challenge: 4, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Battleaxe, fr: Hache d’armes}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Scale mail, fr: Armure d’écailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - {name: {en: Heavy shield, fr: Écu}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: shield}]}
    - *f16
    - *f20
    - *f21
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f10
    - *f12
    - *f14
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: "Wereboar, Hybrid Form", fr: "Wereboar, Hybrid Form"}
  alignment: Always neutral
  profile: {subtypes: [human, shapechanger], abilities: {str: 17, dex: 11, con: 18, wis: 11, cha: 8}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 5, ref: 3, will: 3}, skills: {handleAnimal: 4, intimidate: 4, listen: 5, spot: 4}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Battleaxe, fr: Hache d’armes}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1.5}]}]}
    - &f36 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Battleaxe, gore", fr: "Battleaxe, gore"}, activation: full, routine: [{feature: battleaxe}, {feature: gore}]}, {id: use2, name: {en: "2 claws, gore", fr: "2 claws, gore"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: gore}]}]}
    - *f18
    - *f16
    - *f20
    - *f21
    - *f19
- name: {en: "Wererat, Dire Rat Form", fr: "Rat-garou, forme animale (rat sanguinaire)"}
  alignment: Always lawful evil
  profile: {subtypes: [human, shapechanger], size: small, abilities: {str: 13, dex: 17, con: 14, wis: 11, cha: 8}, hitDice: 2, hitPoints: 8, baseAttack: 1, saves: {fort: 4, ref: 2, will: 4}, skills: {climb: 10, handleAnimal: 4, hide: 1, listen: 4, moveSilently: 1, spot: 4, swim: 10}, speeds: {land: 40, climb: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 3}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: disease, name: {en: Disease, fr: Maladie}, dc: 10+@con, incubation: 1d3 days, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}
    - *f18
    - &f25 {name: {en: Disease, fr: Maladie}, type: ability, nature: ex}
    - *f16
    - &f22 {name: {en: Rat Empathy, fr: Rat Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f19
- name: {en: "Wererat, Human Form", fr: "Rat-garou, forme humaine"}
  alignment: Always lawful evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}, hitDice: 2, hitPoints: 10, baseAttack: 1, saves: {fort: 4, ref: 2, will: 4}, skills: {climb: -1, handleAnimal: 4, hide: 1, listen: 4, moveSilently: 0, spot: 4, swim: 8}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Rapier, fr: Rapière}, type: weapon, tags: [finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - &f24 {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - {name: {en: Leather, fr: Armure de cuir}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: armor}]}
    - {name: {en: Buckler, fr: Targe}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - *f16
    - *f22
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge, active: null, traits: null}
    - *f12
    - *f23
- name: {en: "Wererat, Hybrid Form", fr: "Rat-garou, forme hybride"}
  alignment: Always lawful evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 17, con: 14, wis: 11, cha: 8}, hitDice: 2, hitPoints: 8, baseAttack: 1, saves: {fort: 4, ref: 2, will: 4}, skills: {climb: 3, handleAnimal: 4, hide: 2, listen: 4, moveSilently: 1, spot: 4, swim: 8}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Rapier, fr: Rapière}, type: weapon, tags: [finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 3, threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - *f24
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -3}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: disease, name: {en: Disease, fr: Maladie}, dc: 10+@con, incubation: 1d3 days, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Rapier, bite", fr: "Rapier, bite"}, activation: full, routine: [{feature: rapier, bonus: -1}, {feature: bite}]}]}
    - *f18
    - *f25
    - *f16
    - *f22
    - *f19
- name: {en: "Weretiger, Human Form", fr: "Tigre-garou, forme humaine"}
  alignment: Always neutral
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}, hitDice: 7, hitPoints: 43, baseAttack: 5, saves: {fort: 7, ref: 5, will: 4}, skills: {balance: 0, climb: 0, handleAnimal: 4, hide: 0, listen: 6, moveSilently: 0, spot: 6}, speeds: {land: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Glaive, fr: Coutille}, type: weapon, tags: [twoHanded, hafted, reach], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d10, type: slashing, strength: 1.5}]}]}
    - {name: {en: Composite longbow, fr: Arc long composite}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(1,@str)", type: piercing}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 5}, effects: [{kind: damage, amount: 1d8+6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Breastplate, fr: Cuirasse}, type: armor, traits: [{kind: modifier, to: ac, value: 5, type: armor}]}
    - *f16
    - &f27 {name: {en: Tiger Empathy, fr: Tiger Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f31 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - &f34 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: "Improved Natural Attack (bite, claw)", fr: "Improved Natural Attack (bite, claw)"}, type: feat}
    - *f12
- name: {en: "Weretiger, Hybrid Form", fr: "Weretiger, Hybrid Form"}
  alignment: Always neutral
  profile: {subtypes: [human, shapechanger], size: large, abilities: {str: 25, dex: 15, con: 16, wis: 11, cha: 8}, hitDice: 7, hitPoints: 29, baseAttack: 5, saves: {fort: 7, ref: 5, will: 4}, skills: {balance: 4, climb: 5, handleAnimal: 4, hide: 4, listen: 6, moveSilently: 10, spot: 6}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f26
    - *f18
    - *f16
    - *f27
    - *f19
- name: {en: "Weretiger, Tiger Form", fr: "Weretiger, Tiger Form"}
  alignment: Always neutral
  profile: {subtypes: [human, shapechanger], size: large, abilities: {str: 25, dex: 15, con: 16, wis: 11, cha: 8}, hitDice: 7, hitPoints: 29, baseAttack: 5, saves: {fort: 7, ref: 5, will: 4}, skills: {balance: 4, climb: 5, handleAnimal: 4, hide: 4, listen: 6, moveSilently: 10, spot: 6}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f28
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - *f26
    - {name: {en: Pounce, fr: Bond}, type: ability, nature: ex, traits: [{kind: quality, id: pounce}]}
    - *f29
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: -2}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 0.5}]}]}
    - *f18
    - *f16
    - *f27
    - *f19
- name: {en: "Werewolf Lord, Dire Wolf Form", fr: "Werewolf Lord, Dire Wolf Form"}
  alignment: Always chaotic evil
  profile: {subtypes: [human, shapechanger], size: large, abilities: {str: 32, dex: 18, con: 20, wis: 12, cha: 12}, hitDice: 16, hitPoints: 52, baseAttack: 14, saves: {fort: 12, ref: 8, will: 10}, skills: {handleAnimal: 3, hide: 6, listen: 8, moveSilently: 8, spot: 12, survival: 4}, speeds: {land: 40}, challenge: 14, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - *f18
    - &f37 {name: {en: Trip, fr: Croc-en-jambe}, type: ability, nature: ex}
    - *f16
    - &f30 {name: {en: Wolf Empathy, fr: Wolf Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f19
- name: {en: "Werewolf Lord, Human Form", fr: "Werewolf Lord, Human Form"}
  alignment: Always chaotic evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 18, dex: 14, con: 14, wis: 12, cha: 12}, hitDice: 16, hitPoints: 100, baseAttack: 14, saves: {fort: 14, ref: 10, will: 12}, skills: {handleAnimal: 3, hide: 4, listen: 8, moveSilently: 6, spot: 12, survival: 4}, challenge: 14, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: +2 bastard sword, fr: +2 bastard sword}, type: weapon, enhancement: 2, actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 17, iterative: true}, effects: [{kind: damage, amount: 1d10, type: slashing, strength: 1.5}]}]}
    - {name: {en: Masterwork composite longbow, fr: Masterwork composite longbow}, type: weapon, tags: [masterwork, bow], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 2d8+15, type: piercing}]}, {id: use2, name: {en: Masterwork composite longbow (1d8+4), fr: Masterwork composite longbow (1d8+4)}, activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(4,@str)", type: piercing}]}]}
    - {name: {en: Attack, fr: Attack}, type: weapon, actions: [{activation: attack, attack: {ranged: true, bonus: 1, multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +2 bastard sword, fr: +2 bastard sword}, activation: full, routine: [{feature: 2BastardSword}, {feature: 2BastardSword, bonus: -5}, {feature: 2BastardSword, bonus: -10}]}, {id: use2, name: {en: Masterwork composite longbow, fr: Masterwork composite longbow}, activation: full, routine: [{feature: masterworkCompositeLongbow, action: use2}, {feature: masterworkCompositeLongbow, action: use2, bonus: -5}, {feature: masterworkCompositeLongbow, action: use2, bonus: -10}]}]}
    - {name: {en: +2 mithral chain shirt, fr: +2 mithral chain shirt}, type: armor, traits: [{kind: modifier, to: ac, value: 6, type: armor}]}
    - {name: {en: +3 heavy shield, fr: +3 heavy shield}, type: armor, traits: [{kind: modifier, to: ac, value: 5, type: shield}]}
    - *f16
    - *f30
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f8
    - *f31
    - {name: {en: Exotic Weapon Proficiency (bastard Sword), fr: Maniement d’une arme exotique (épée bâtarde)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Critical (bastard sword), fr: Science du critique (épée bâtarde)}, type: feat}
    - {name: {en: Improved Critical (bite), fr: Improved Critical (bite)}, type: feat}
    - {name: {en: Improved Natural Armor, fr: Armure naturelle supérieure}, type: feat}
    - {name: {en: Improved Natural Attack (bite), fr: Improved Natural Attack (bite)}, type: feat}
    - *f12
    - *f14
    - *f3
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - *f32
    - {name: {en: Weapon Focus (bastard sword), fr: Arme de prédilection (épée bâtarde)}, type: feat}
    - &f35 {name: {en: Weapon Focus (bite), fr: Weapon Focus (bite)}, type: feat}
    - {name: {en: Weapon Specialization (bastard sword), fr: Spécialisation martiale (épée bâtarde)}, type: feat}
- name: {en: "Werewolf Lord, Hybrid Form", fr: "Werewolf Lord, Hybrid Form"}
  alignment: Always chaotic evil
  profile: {subtypes: [human, shapechanger], size: large, abilities: {str: 32, dex: 18, con: 20, wis: 12, cha: 12}, hitDice: 16, hitPoints: 52, baseAttack: 14, saves: {fort: 12, ref: 8, will: 10}, skills: {handleAnimal: 3, hide: 6, listen: 8, moveSilently: 8, spot: 12, survival: 4}, reach: 10, challenge: 14, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: grapple, value: -2}]}
  features:
    - *f33
    - {name: {en: +2 bastard sword, fr: +2 bastard sword}, type: weapon, enhancement: 2, actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 17, iterative: true}, effects: [{kind: damage, amount: 2d8+2, type: slashing, strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -4, threat: 19}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}, {id: use2, name: {en: "+2 bastard sword, bite", fr: "+2 bastard sword, bite"}, activation: full, routine: [{feature: 2BastardSword}, {feature: 2BastardSword, bonus: -5}, {feature: 2BastardSword, bonus: -10}, {feature: bite}]}]}
    - *f18
    - *f16
    - *f30
    - *f19
- name: {en: "Werewolf, Human Form", fr: "Loup-garou, forme humaine"}
  alignment: Always chaotic evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}, hitDice: 3, hitPoints: 17, baseAttack: 2, saves: {fort: 5, ref: 3, will: 2}, skills: {handleAnimal: 2, hide: 1, listen: 1, moveSilently: 2, spot: 1, survival: 2}, challenge: 3, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - *f24
    - {name: {en: Chain shirt, fr: Chemise de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - {name: {en: Light shield, fr: Rondache}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - *f16
    - *f30
    - *f34
    - *f12
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - *f32
    - *f35
- name: {en: "Werewolf, Hybrid Form", fr: "Werewolf, Hybrid Form"}
  alignment: Always chaotic evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 15, dex: 15, con: 16, wis: 11, cha: 8}, hitDice: 3, hitPoints: 11, baseAttack: 2, saves: {fort: 5, ref: 3, will: 2}, skills: {handleAnimal: 2, hide: 4, listen: 1, moveSilently: 4, spot: 1, survival: 2}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f36
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f26
    - *f18
    - *f16
    - *f30
    - *f19
- name: {en: "Werewolf, Wolf Form", fr: "Werewolf, Wolf Form"}
  alignment: Always chaotic evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 15, dex: 15, con: 16, wis: 11, cha: 8}, hitDice: 3, hitPoints: 11, baseAttack: 2, saves: {fort: 5, ref: 3, will: 2}, skills: {handleAnimal: 2, hide: 4, listen: 1, moveSilently: 4, spot: 1, survival: 2}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - *f18
    - *f37
    - *f16
    - *f30
    - *f19
- name: {en: Wight, fr: Nécrophage}
  alignment: Always lawful evil
  profile: {type: undead, abilities: {str: 12, dex: 12, con: null, int: 11, wis: 13, cha: 15}, hitDice: 4, hitPoints: 26, baseAttack: 2, saves: {fort: 1, ref: 1, will: 4}, skills: {hide: 7, listen: 6, moveSilently: 15, spot: 6}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: negativeLevels, amount: "1", dc: 12+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - &f39 {name: {en: Create Spawn, fr: Create Spawn}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Energy Drain, fr: Energy Drain}, type: ability, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f38 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
- name: {en: Will-O’-Wisp, fr: Feu follet}
  alignment: Usually chaotic evil
  profile: {type: aberration, subtypes: [air], size: small, abilities: {str: 1, dex: 29, int: 15, wis: 16, cha: 12}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 3, ref: 3, will: 6}, skills: {bluff: 12, diplomacy: 2, disguise: 0, intimidate: 2, listen: 14, search: 12, spot: 14, survival: 0}, speeds: {land: 0, fly: 50}, challenge: 6, traits: [{kind: modifier, to: ac, value: 9, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Shock, fr: Shock}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: damage, amount: 2d8, type: electricity}]}]}
    - {name: {en: Immunity to Magic, fr: Immunity to Magic}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
    - {name: {en: Natural Invisibility, fr: Natural Invisibility}, type: ability, nature: ex, traits: [{kind: condition, id: invisible}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f38
    - {from: feat.dodge, active: null, traits: null}
    - *f34
    - *f23
- name: {en: Winter Wolf, fr: Loup arctique}
  alignment: Usually neutral evil
  profile: {type: magicalBeast, subtypes: [cold], size: large, abilities: {str: 18, dex: 13, con: 16, int: 9, wis: 13}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {hide: 2, listen: 5, moveSilently: 6, spot: 5, survival: 0}, speeds: {land: 50}, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: vulnerability, type: fire}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: damage, amount: 1d6, type: cold}, {kind: trip}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 15}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 4d6, type: cold}]}]}
    - {name: {en: Freezing Bite, fr: Freezing Bite}, type: ability, nature: su}
    - *f37
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f34
    - *f32
- name: {en: Wolf, fr: Loup}
  profile: {type: animal, abilities: {str: 13, dex: 15, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {hide: 0, listen: 2, moveSilently: 1, spot: 2, survival: 0}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: trip}]}]}
    - *f37
    - *f32
    - *f35
- name: {en: Wolverine, fr: Glouton}
  profile: {type: animal, abilities: {str: 14, dex: 15, con: 19, int: 2, wis: 12}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {climb: 8, listen: 5, spot: 5}, speeds: {land: 30, burrow: 10, climb: 10}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f36
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f26
    - {name: {en: Rage, fr: Rage de berserker}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f32
- name: {en: Worg, fr: Worg}
  alignment: Usually neutral evil
  profile: {type: magicalBeast, abilities: {str: 17, dex: 15, con: 15, int: 6, wis: 14}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {hide: 2, listen: 4, moveSilently: 4, spot: 4, survival: 0}, speeds: {land: 50}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - *f37
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f32
- name: {en: Wraith, fr: Âme-en-peine}
  alignment: Always lawful evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 16, con: null, int: 14, wis: 14, cha: 15}, hitDice: 5, hitPoints: 32, baseAttack: 2, saves: {fort: 1, ref: 1, will: 4}, skills: {diplomacy: 4, hide: 8, intimidate: 8, listen: 10, search: 8, senseMotive: 6, spot: 10, survival: 0}, speeds: {land: 0, fly: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: turnResistance, amount: 2}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Incorporeal touch, fr: Incorporeal touch}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: untyped}, {kind: save, type: fort, dc: 12+@cha, effects: [{kind: abilityDrain, ability: con, amount: 1d6}, {kind: tempHp, amount: 5, duration: 1 hour, onSelf: true}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Constitution Drain, fr: Constitution Drain}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f39
    - {name: {en: Daylight Powerlessness, fr: Daylight Powerlessness}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Unnatural Aura, fr: Unnatural Aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f38
    - *f31
    - *f34
- name: {en: Wyrm Black Dragon, fr: Wyrm Black Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: gargantuan, abilities: {str: 35, con: 25, int: 18, wis: 19, cha: 18}, hitDice: 34, hitPoints: 221, baseAttack: 34, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 37, search: 37, spot: 37}, speeds: {land: 60, fly: 200, swim: 60}, reach: 15, challenge: 20, traits: [{kind: modifier, to: ac, value: 33, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 26}]}
  features:
    - &f40 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f41 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f42 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - &f43 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - &f44 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Bite, 2 claws, 2 wings, tail slap"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - &f55 {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 120}, save: {type: ref, dc: 27+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d4, type: acid}]}]}
    - &f46 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 330, affects: enemies}, save: {type: will, dc: 27+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f47 {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 27+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f48 {name: {en: Tail sweep, fr: Tail sweep}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 27+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - &f45 {name: {en: Chosen feats, fr: Chosen feats}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f52 {name: {en: Water breathing, fr: Water breathing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Corrupt water, fr: Corrupt water}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Insect plague, fr: Insect plague}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Plant growth, fr: Plant growth}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 13, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Wyrm Blue Dragon, fr: Wyrm Blue Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: gargantuan, abilities: {str: 37, con: 27, int: 20, wis: 21, cha: 20}, hitDice: 36, hitPoints: 234, baseAttack: 36, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 39, search: 39, spot: 39}, speeds: {land: 40, burrow: 20, fly: 200}, reach: 15, challenge: 23, traits: [{kind: modifier, to: ac, value: 35, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 29}]}
  features:
    - *f40
    - *f41
    - *f42
    - *f43
    - *f44
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 120}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d8, type: electricity}]}]}
    - &f49 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 330, affects: enemies}, save: {type: will, dc: 28+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f50 {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 28+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f51 {name: {en: Tail sweep, fr: Tail sweep}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 28+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f45
    - &f61 {name: {en: Create/destroy water, fr: Create/destroy water}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Sound imitation, fr: Sound imitation}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Ventriloquism, fr: Ventriloquism}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Hallucinatory terrain, fr: Hallucinatory terrain}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Veil, fr: Veil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - &f57 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 15, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Wyrm Brass Dragon, fr: Wyrm Brass Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 35, con: 25, int: 20, wis: 21, cha: 20}, hitDice: 34, hitPoints: 221, baseAttack: 34, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 37, search: 37, spot: 37}, speeds: {land: 60, burrow: 30, fly: 250}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 33, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - *f40
    - *f41
    - *f42
    - *f43
    - *f44
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 120}, save: {type: ref, dc: 27+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 11d6, type: fire}]}]}
    - &f64 {name: {en: Sleep breath, fr: Sleep breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f46
    - *f47
    - *f48
    - *f45
    - &f53 {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17}], actions: [{nature: spell}]}
    - {name: {en: Endure elements, fr: Endure elements}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Control winds, fr: Control winds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - &f59 {name: {en: Control weather, fr: Control weather}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - &f54 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 17, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Wyrm Bronze Dragon, fr: Wyrm Bronze Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: gargantuan, abilities: {str: 37, con: 27, int: 26, wis: 27, cha: 26}, hitDice: 36, hitPoints: 234, baseAttack: 36, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 39, search: 39, spot: 39}, speeds: {land: 40, fly: 200, swim: 60}, reach: 15, challenge: 23, traits: [{kind: modifier, to: ac, value: 35, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 29}]}
  features:
    - *f40
    - *f41
    - *f42
    - *f43
    - *f44
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 120}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d6, type: electricity}]}]}
    - &f67 {name: {en: Repulsion breath, fr: Repulsion breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f49
    - *f50
    - *f51
    - *f45
    - *f52
    - &f56 {name: {en: Alternate form, fr: Alternate form}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f53
    - {name: {en: Create food and water, fr: Create food and water}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}], actions: [{nature: spell}]}
    - &f58 {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Control water, fr: Control water}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}], actions: [{nature: spell}]}
    - *f54
- name: {en: Wyrm Copper Dragon, fr: Wyrm Copper Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: gargantuan, abilities: {str: 35, con: 25, int: 22, wis: 23, cha: 22}, hitDice: 35, hitPoints: 227, baseAttack: 35, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 38, search: 38, spot: 38}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 23, traits: [{kind: modifier, to: ac, value: 34, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 29}]}
  features:
    - *f40
    - *f41
    - *f42
    - *f43
    - *f44
    - *f55
    - &f70 {name: {en: Slow breath, fr: Slow breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f46
    - *f47
    - *f48
    - *f45
    - &f71 {name: {en: Spider climb, fr: Spider climb}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Stone shape, fr: Stone shape}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 2}], actions: [{nature: spell}]}
    - {name: {en: Transmute rock to mud, fr: Transmute rock to mud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Transmute mud to rock, fr: Transmute mud to rock}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Wall of stone, fr: Wall of stone}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f54
- name: {en: Wyrm Gold Dragon, fr: Wyrm Gold Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: colossal, abilities: {str: 45, con: 31, int: 30, wis: 31, cha: 30}, hitDice: 38, hitPoints: 247, baseAttack: 38, saves: {fort: 21, ref: 21, will: 21}, skills: {listen: 41, search: 41, spot: 41}, speeds: {land: 60, fly: 250, swim: 60}, reach: 20, challenge: 25, traits: [{kind: modifier, to: ac, value: 37, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 31}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {}, effects: [{kind: damage, amount: 4d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - *f44
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 70}, save: {type: ref, dc: 29+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d10, type: fire}]}]}
    - &f72 {name: {en: Weakening breath, fr: Weakening breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 330, affects: enemies}, save: {type: will, dc: 29+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 29+@con}, effects: [{kind: damage, amount: 4d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Tail sweep, fr: Tail sweep}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 40}, save: {type: ref, dc: 29+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f45
    - *f56
    - *f52
    - {name: {en: Luck bonus, fr: Luck bonus}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Detect gems, fr: Detect gems}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {name: {en: Geas/quest, fr: Geas/quest}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Sunburst, fr: Sunburst}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f54
- name: {en: Wyrm Green Dragon, fr: Wyrm Green Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: gargantuan, abilities: {str: 37, con: 27, int: 20, wis: 21, cha: 20}, hitDice: 35, hitPoints: 227, baseAttack: 35, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 38, search: 38, spot: 38}, speeds: {land: 40, fly: 200, swim: 40}, reach: 15, challenge: 22, traits: [{kind: modifier, to: ac, value: 34, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - *f40
    - *f41
    - *f42
    - *f43
    - *f44
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 60}, save: {type: ref, dc: 27+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d6, type: acid}]}]}
    - *f46
    - *f47
    - *f48
    - *f45
    - *f52
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - {from: spell.dominatePerson, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {name: {en: Plant growth, fr: Plant growth}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f57
- name: {en: Wyrm Red Dragon, fr: Wyrm Red Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 41, con: 31, int: 24, wis: 25, cha: 24}, hitDice: 37, hitPoints: 240, baseAttack: 37, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 40, search: 40, spot: 40}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 24, traits: [{kind: modifier, to: ac, value: 36, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 30}]}
  features:
    - *f40
    - *f41
    - *f42
    - *f43
    - *f44
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 60}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d10, type: fire}]}]}
    - *f49
    - *f50
    - *f51
    - *f45
    - {name: {en: Locate object, fr: Locate object}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Find the path, fr: Find the path}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f54
- name: {en: Wyrm Silver Dragon, fr: Wyrm Silver Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: gargantuan, abilities: {str: 39, con: 29, int: 28, wis: 29, cha: 28}, hitDice: 37, hitPoints: 240, baseAttack: 37, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 40, search: 40, spot: 40}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 24, traits: [{kind: modifier, to: ac, value: 36, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 30}]}
  features:
    - *f40
    - *f41
    - *f42
    - *f43
    - *f44
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 60}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d8, type: cold}]}]}
    - &f77 {name: {en: Paralyzing breath, fr: Paralyzing breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f49
    - *f50
    - *f51
    - *f45
    - *f56
    - &f78 {name: {en: Cloudwalking, fr: Cloudwalking}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f58
    - {name: {en: Control winds, fr: Control winds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Feather fall, fr: Feather fall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 2}], actions: [{nature: spell}]}
    - *f59
    - *f54
- name: {en: Wyrm White Dragon, fr: Wyrm White Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: gargantuan, abilities: {str: 35, con: 25, int: 14, wis: 15, cha: 16}, hitDice: 33, hitPoints: 214, baseAttack: 33, saves: {fort: 18, ref: 18, will: 18}, skills: {listen: 36, search: 36, spot: 36}, speeds: {land: 60, burrow: 30, fly: 250, swim: 60}, reach: 15, challenge: 19, traits: [{kind: modifier, to: ac, value: 32, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 25}]}
  features:
    - *f40
    - *f41
    - *f42
    - *f43
    - *f44
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 60}, save: {type: ref, dc: 26+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 11d6, type: cold}]}]}
    - {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 330, affects: enemies}, save: {type: will, dc: 26+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 26+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Tail sweep, fr: Tail sweep}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 26+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f45
    - &f79 {name: {en: Icewalking, fr: Icewalking}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Freezing fog, fr: Freezing fog}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Gust of wind, fr: Gust of wind}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Wall of ice, fr: Wall of ice}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 11, halfLevel: false, slots: [[6, 6, 6, 6, 6, 4]]}]}
- name: {en: Wyrmling Black Dragon, fr: Wyrmling Black Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: tiny, abilities: {str: 11, con: 13, int: 8, wis: 11, cha: 8}, hitDice: 4, hitPoints: 26, baseAttack: 4, saves: {fort: 4, ref: 4, will: 4}, skills: {listen: 7, search: 7, spot: 7}, speeds: {land: 60, fly: 100, swim: 60}, reach: 0, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - &f62 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f63 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f60 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - &f69 {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 30}, save: {type: ref, dc: 12+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d4, type: acid}]}]}
    - *f45
    - *f52
- name: {en: Wyrmling Blue Dragon, fr: Wyrmling Blue Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: small, abilities: {str: 13, con: 13, wis: 11}, hitDice: 6, hitPoints: 39, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 9, search: 9, spot: 9}, speeds: {land: 40, burrow: 20, fly: 100}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - &f65 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f66 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f60
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 40}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d8, type: electricity}]}]}
    - *f45
    - *f61
- name: {en: Wyrmling Brass Dragon, fr: Wyrmling Brass Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: tiny, abilities: {str: 11, con: 13, wis: 11}, hitDice: 4, hitPoints: 26, baseAttack: 4, saves: {fort: 4, ref: 4, will: 4}, skills: {listen: 7, search: 7, spot: 7}, speeds: {land: 60, burrow: 30, fly: 150}, reach: 0, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f62
    - *f63
    - *f60
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 30}, save: {type: ref, dc: 12+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 1d6, type: fire}]}]}
    - *f64
    - *f45
    - &f68 {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 1}], actions: [{nature: spell}]}
- name: {en: Wyrmling Bronze Dragon, fr: Wyrmling Bronze Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: small, abilities: {str: 13, con: 13, int: 14, wis: 15, cha: 14}, hitDice: 6, hitPoints: 39, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 9, search: 9, spot: 9}, speeds: {land: 40, fly: 100, swim: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - *f65
    - *f66
    - *f60
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 40}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d6, type: electricity}]}]}
    - *f67
    - *f45
    - *f52
    - *f68
- name: {en: Wyrmling Copper Dragon, fr: Wyrmling Copper Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: tiny, abilities: {str: 11, con: 13, int: 12, wis: 13, cha: 12}, hitDice: 5, hitPoints: 32, baseAttack: 5, saves: {fort: 4, ref: 4, will: 4}, skills: {listen: 8, search: 8, spot: 8}, speeds: {land: 40, fly: 100}, reach: 0, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f62
    - *f63
    - *f60
    - *f69
    - *f70
    - *f45
    - *f71
- name: {en: Wyrmling Gold Dragon, fr: Wyrmling Gold Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], abilities: {str: 17, con: 15, int: 14, wis: 15, cha: 14}, hitDice: 8, hitPoints: 52, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {listen: 11, search: 11, spot: 11}, speeds: {land: 60, fly: 200, swim: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - &f73 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f74 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f75 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - &f76 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings", fr: "Bite, 2 claws, 2 wings"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 30}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d10, type: fire}]}]}
    - *f72
    - *f45
    - *f56
    - *f52
- name: {en: Wyrmling Green Dragon, fr: Wyrmling Green Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: small, abilities: {str: 13, con: 13, wis: 11}, hitDice: 5, hitPoints: 32, baseAttack: 5, saves: {fort: 4, ref: 4, will: 4}, skills: {listen: 8, search: 8, spot: 8}, speeds: {land: 40, fly: 100, swim: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}]}
  features:
    - *f65
    - *f66
    - *f60
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 20}, save: {type: ref, dc: 12+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d6, type: acid}]}]}
    - *f45
    - *f52
- name: {en: Wyrmling Red Dragon, fr: Wyrmling Red Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], abilities: {str: 17, con: 15, wis: 11}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 10, search: 10, spot: 10}, speeds: {land: 40, fly: 150}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - *f73
    - *f74
    - *f75
    - *f76
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 30}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d10, type: fire}]}]}
    - *f45
- name: {en: Wyrmling Silver Dragon, fr: Wyrmling Silver Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: small, abilities: {str: 13, con: 13, int: 14, wis: 15, cha: 14}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {listen: 10, search: 10, spot: 10}, speeds: {land: 40, fly: 100}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f65
    - *f66
    - *f60
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 20}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 2d8, type: cold}]}]}
    - *f77
    - *f45
    - *f56
    - *f78
- name: {en: Wyrmling White Dragon, fr: Wyrmling White Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: tiny, abilities: {str: 11, con: 13, int: 6, wis: 11, cha: 6}, hitDice: 3, hitPoints: 19, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {listen: 6, search: 6, spot: 6}, speeds: {land: 60, burrow: 30, fly: 150, swim: 60}, reach: 0, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}]}
  features:
    - *f62
    - *f63
    - *f60
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 15}, save: {type: ref, dc: 11+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 1d6, type: cold}]}]}
    - *f45
    - *f79
- name: {en: Wyvern, fr: Wiverne}
  alignment: Usually neutral
  profile: {type: dragon, size: large, abilities: {str: 19, dex: 12, con: 15, int: 6, wis: 12, cha: 9}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {hide: 10, listen: 12, moveSilently: 10, spot: 15}, speeds: {land: 20, fly: 60}, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [sleep, paralysis]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 15+@con, initial: [{kind: abilityDamage, ability: con, amount: 2d6}], secondary: [{kind: abilityDamage, ability: con, amount: 2d6}]}]}]}
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, bite, 2 wings, 2 talons", fr: "Sting, bite, 2 wings, 2 talons"}, activation: full, routine: [{feature: sting}, {feature: bite, bonus: -2}, {feature: wing}, {feature: wing}, {feature: talon, bonus: -2}, {feature: talon, bonus: -2}]}]}
    - *f80
    - *f29
    - {name: {en: Ability Focus (poison), fr: Attaque spéciale renforcée (poison)}, type: feat}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f81
- name: {en: Wyvern Zombie, fr: Zombi wiverne}
  alignment: Always neutral evil
  profile: {type: undead, size: large, abilities: {str: 21, con: null, int: null, cha: 1}, hitDice: 14, hitPoints: 94, baseAttack: 7, saves: {fort: 4, ref: 4, will: 9}, speeds: {land: 20, fly: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: quality, id: singleAction}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: ac, value: -1}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
