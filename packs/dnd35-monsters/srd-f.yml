# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: "Fire Elemental, Elder", fr: "Fire Elemental, Elder"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], size: huge, abilities: {str: 22, dex: 29, con: 18, int: 6, wis: 11, cha: 11}, hitDice: 24, hitPoints: 108, baseAttack: 18, saves: {fort: 10, ref: 14, will: 10}, skills: {listen: 28, spot: 29}, speeds: {land: 60}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f1 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: damage, amount: 2d8, type: fire}]}]}
    - &f2 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - &f3 {name: {en: Burn, fr: Combustion}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f4 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f5 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {from: feat.dodge, active: null, traits: null}
    - &f6 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f14 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - &f7 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f8 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - &f9 {name: {en: Spring Attack, fr: Attaque éclair}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f10 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - &f11 {name: {en: Weapon Focus (slam), fr: Weapon Focus (slam)}, type: feat}
- name: {en: "Fire Elemental, Greater", fr: "Fire Elemental, Greater"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], size: huge, abilities: {str: 20, dex: 27, con: 18, int: 6, wis: 11, cha: 11}, hitDice: 21, hitPoints: 94, baseAttack: 15, saves: {fort: 7, ref: 12, will: 9}, skills: {listen: 14, spot: 14}, speeds: {land: 60}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f1
    - *f2
    - *f3
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f4
    - *f5
    - {from: feat.dodge, active: null, traits: null}
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - *f11
- name: {en: "Fire Elemental, Huge", fr: "Élémentaire du Feu, taille TG"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], size: huge, abilities: {str: 18, dex: 25, con: 18, int: 6, wis: 11, cha: 11}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 5, ref: 10, will: 7}, skills: {listen: 11, spot: 12}, speeds: {land: 60}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: damage, amount: 2d8, type: fire}]}]}
    - *f2
    - *f3
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f5
    - {from: feat.dodge, active: null, traits: null}
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
- name: {en: "Fire Elemental, Large", fr: "Élémentaire du Feu, taille G"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], size: large, abilities: {str: 14, dex: 21, con: 16, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 6, will: 2}, skills: {listen: 5, spot: 6}, speeds: {land: 50}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 2d6, type: fire}]}]}
    - *f2
    - *f3
    - {from: feat.dodge, active: null, traits: null}
    - *f6
    - *f8
    - *f9
    - *f10
- name: {en: "Fire Elemental, Medium", fr: "Élémentaire du Feu, taille M"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], abilities: {str: 12, dex: 17, con: 14, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 4, will: 1}, skills: {listen: 3, spot: 4}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: fire}]}]}
    - *f3
    - {from: feat.dodge, active: null, traits: null}
    - *f6
    - *f8
    - *f10
- name: {en: "Fire Elemental, Small", fr: "Élémentaire du Feu, taille P"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], size: small, abilities: {dex: 13, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 0, ref: 3, will: 0}, skills: {listen: 2, spot: 3}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d4, type: fire}]}]}
    - *f3
    - {from: feat.dodge, active: null, traits: null}
    - *f6
    - *f10
- name: {en: Fire Giant, fr: Géant du feu}
  alignment: Often lawful evil
  profile: {type: giant, subtypes: [fire], size: large, abilities: {str: 31, dex: 9, con: 21, wis: 14, cha: 11}, hitDice: 15, hitPoints: 67, baseAttack: 11, saves: {fort: 9, ref: 5, will: 7}, skills: {climb: -1, intimidate: 6, jump: -1, spot: 12}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: immunity, to: [fire]}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: cold}]}
  features:
    - {name: {en: Greatsword, fr: Épée à deux mains}, type: weapon, tags: [twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - &f17 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rock}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 2d6, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatsword, fr: Épée à deux mains}, activation: full, routine: [{feature: greatsword}, {feature: greatsword, bonus: -5}, {feature: greatsword, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Half-plate armor, fr: Half-plate armor}, type: armor, traits: [{kind: modifier, to: ac, value: 7, type: armor}]}
    - &f18 {name: {en: Rock Throwing, fr: Rock Throwing}, type: ability, nature: ex}
    - {name: {en: Rock Catching, fr: Rock Catching}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f19 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f20 {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f21 {name: {en: Improved Overrun, fr: Science du renversement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f22 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, traits: [{kind: quality, id: improvedSunder}, {kind: modifier, to: sunder, value: 4}]}
    - *f7
    - &f23 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Fire Mephit, fr: Fire Mephit}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [extraplanar, fire], size: small, abilities: {dex: 13, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, listen: 6, diplomacy: 2, disguise: 0, moveSilently: 6, spot: 6, useRope: 0}, speeds: {land: 30, fly: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}, {kind: damage, amount: 1d4, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Summon Mephit, fr: Summon Mephit}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Fast Healing, fr: Fast Healing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - {from: feat.dodge, active: null, traits: null}
    - *f6
- name: {en: Five-Headed Hydra, fr: "Hydre, cinq têtes"}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 17, dex: 12, con: 20, int: 2, cha: 9}, hitDice: 5, hitPoints: 30, baseAttack: 5, saves: {fort: 4, ref: 4, will: 3}, skills: {listen: 6, spot: 6, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d10, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 5 bites, fr: 5 bites}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Fast Healing, fr: Fast Healing}, type: ability, nature: ex, traits: [{kind: fastHealing, amount: 15}]}
    - *f5
    - *f7
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Flamebrother Salamander, fr: Flamion}
  alignment: Usually evil (any)
  profile: {type: outsider, subtypes: [extraplanar, fire], size: small, abilities: {str: 12, dex: 13, con: 14, int: 14, wis: 15, cha: 13}, hitDice: 4, hitPoints: 18, baseAttack: 4, saves: {fort: 4, ref: 4, will: 4}, skills: {craftBlacksmithing: 6, hide: 7, listen: 9, moveSilently: 5, spot: 9}, speeds: {land: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1.5}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}, {kind: damage, amount: 1d6, type: fire}, {kind: grab, largest: medium}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Spear, tail slap", fr: "Spear, tail slap"}, activation: full, routine: [{feature: spear}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Heat, fr: Heat}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Improved Grab, fr: Improved Grab}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f12 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {from: spell.burningHands, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 12+@cha}]}
    - {from: spell.fireball, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 14+@cha}]}
    - {name: {en: Flaming sphere, fr: Flaming sphere}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Wall of fire, fr: Wall of fire}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 15+@cha}], actions: [{nature: spell}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {name: {en: Summon monster VII, fr: Summon monster VII}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Flesh Golem, fr: Golem de chair}
  alignment: Always neutral
  profile: {type: construct, size: large, abilities: {str: 21, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 9, hitPoints: 79, baseAttack: 6, saves: {fort: 3, ref: 3, will: 3}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: damageReduction, amount: 5, bypass: [[adamantine]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - *f2
    - {name: {en: Berserk, fr: Berserk}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Immunity to Magic, fr: Immunity to Magic}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
- name: {en: Folugub, fr: Folugub}
  alignment: Always neutral
  profile: {type: aberration, abilities: {dex: 17, con: 17, int: 2, wis: 13, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 1, will: 4}, skills: {listen: 5, moveSilently: 1, spot: 5}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Tongue, fr: Tongue}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Tongue, bite", fr: "Tongue, bite"}, activation: full, routine: [{feature: tongue}, {feature: bite}]}]}
    - {name: {en: Liquefy Crystal, fr: Liquefy Crystal}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f10
- name: {en: Formian Myrmarch, fr: Myrmarque formien}
  alignment: Always lawful neutral
  profile: {type: outsider, subtypes: [lawful, extraplanar], size: large, abilities: {str: 19, dex: 18, con: 18, int: 16, wis: 16, cha: 17}, hitDice: 12, hitPoints: 54, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {climb: 15, concentration: 14, diplomacy: 17, hide: 15, listen: 15, moveSilently: 15, search: 15, senseMotive: 15, spot: 15, survival: 0}, speeds: {land: 50}, challenge: 10, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: fastHealing, amount: 2}, {kind: immunity, to: [poison, petrification, cold]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}, {kind: spellResistance, amount: 25}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 16+@con, initial: [{kind: abilityDamage, ability: dex, amount: 2d6}], secondary: [{kind: abilityDamage, ability: dex, amount: 2d6}]}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted, lawful], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true, iterative: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, bite", fr: "Sting, bite"}, activation: full, routine: [{feature: sting}, {feature: bite}]}, {id: use2, name: {en: Javelin, fr: Javeline}, activation: full, routine: [{feature: javelin}, {feature: javelin, bonus: -5}]}]}
    - &f15 {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
    - &f13 {name: {en: Hive Mind, fr: Hive Mind}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {from: feat.dodge, active: null, traits: null}
    - *f6
    - *f8
    - *f12
    - *f9
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Clairaudience/ clairvoyance, fr: Clairaudience/ clairvoyance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Detect chaos, fr: Detect chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Magic circle against chaos, fr: Magic circle against chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Dictum, fr: Dictum}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Order’s wrath, fr: Order’s wrath}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
- name: {en: Formian Queen, fr: Reine formienne}
  alignment: Always lawful neutral
  profile: {type: outsider, subtypes: [lawful, extraplanar], size: large, abilities: {str: null, dex: null, con: 20, int: 20, wis: 20, cha: 21}, hitDice: 20, hitPoints: 90, baseAttack: 20, saves: {fort: 14, will: 14}, skills: {appraise: 23, bluff: 23, concentration: 23, diplomacy: 27, disguise: 0, intimidate: 25, listen: 25, senseMotive: 23, spellcraft: 23, spot: 25, useMagicDevice: 23}, speeds: {land: 0}, challenge: 17, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: fastHealing, amount: 2}, {kind: immunity, to: [poison, petrification, cold]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}, {kind: spellResistance, amount: 30}, {kind: modifier, to: initiative, value: -5}]}
  features:
    - *f13
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Eschew Materials, fr: Dispense de composantes matérielles}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f14
    - {name: {en: Improved Counterspell, fr: Science du contresort}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f7
    - {name: {en: Item creation feat (any one), fr: Item creation feat (any one)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Maximize Spell, fr: Quintessence des sorts}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Spell Focus (enchantment), fr: Spell Focus (enchantment)}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 17, slots: [[6, 6, 6, 6, 6, 6, 6, 6, 4]]}]}
    - {from: spell.acidSplash, classId: innate}
    - {name: {en: Arcane mark, fr: Arcane mark}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.daze, classId: innate}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.light, classId: innate}
    - {name: {en: Mage hand, fr: Mage hand}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.resistance, classId: innate}
    - {from: spell.touchOfFatigue, classId: innate}
    - {name: {en: Comprehend languages, fr: Comprehend languages}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Identify, fr: Identify}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.shield, classId: innate}
    - {name: {en: Hypnotic pattern, fr: Hypnotic pattern}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {from: spell.invisibility, classId: innate}
    - {name: {en: Protection from arrows, fr: Protection from arrows}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {from: spell.resistEnergy, classId: innate}
    - {from: spell.scorchingRay, classId: innate}
    - {from: spell.dispelMagic, classId: innate}
    - {from: spell.heroism, classId: innate}
    - {name: {en: Nondetection, fr: Nondetection}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Slow, fr: Slow}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {from: spell.confusion, classId: innate}
    - {name: {en: Detect scrying, fr: Detect scrying}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, actions: [{nature: spell}]}
    - {name: {en: Black tentacles, fr: Black tentacles}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, actions: [{nature: spell}]}
    - {name: {en: Scrying, fr: Scrying}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, actions: [{nature: spell}]}
    - {from: spell.coneOfCold, classId: innate}
    - {name: {en: Dismissal, fr: Dismissal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, actions: [{nature: spell}]}
    - {name: {en: Teleport, fr: Teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, actions: [{nature: spell}]}
    - {name: {en: Wall of force, fr: Wall of force}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, actions: [{nature: spell}]}
    - {name: {en: Analyze dweomer, fr: Analyze dweomer}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, actions: [{nature: spell}]}
    - {name: {en: Geas/quest, fr: Geas/quest}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, actions: [{nature: spell}]}
    - {name: {en: Repulsion, fr: Repulsion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, actions: [{nature: spell}]}
    - {name: {en: Summon monster VII, fr: Summon monster VII}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, actions: [{nature: spell}]}
    - {name: {en: Vision, fr: Vision}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, actions: [{nature: spell}]}
    - {from: spell.wavesOfExhaustion, classId: innate}
    - {name: {en: Prismatic wall, fr: Prismatic wall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, actions: [{nature: spell}]}
    - {name: {en: Temporal stasis, fr: Temporal stasis}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, actions: [{nature: spell}]}
    - {name: {en: Calm emotions, fr: Calm emotions}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Clairaudience/clairvoyance, fr: Clairaudience/clairvoyance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17}], actions: [{nature: spell}]}
    - {name: {en: Detect chaos, fr: Detect chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17}], actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17}], actions: [{nature: spell}]}
    - {name: {en: Dictum, fr: Dictum}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Divination, fr: Divination}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17}], actions: [{nature: spell}]}
    - {name: {en: Hold monster, fr: Hold monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Magic circle against chaos, fr: Magic circle against chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17}], actions: [{nature: spell}]}
    - {name: {en: Order’s wrath, fr: Order’s wrath}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Shield of law, fr: Shield of law}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, dc: 18+@cha}], actions: [{nature: spell}]}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 17}]}
- name: {en: Formian Taskmaster, fr: Contremaître formien}
  alignment: Always lawful neutral
  profile: {type: outsider, subtypes: [lawful, extraplanar], abilities: {str: 18, dex: 16, con: 14, int: 11, wis: 16, cha: 19}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {climb: 9, diplomacy: 2, hide: 9, intimidate: 9, listen: 9, search: 9, spot: 9, survival: 0, moveSilently: 9, senseMotive: 9}, speeds: {land: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: immunity, to: [poison, petrification, cold]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}, {kind: spellResistance, amount: 21}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 1d6}]}]}]}
    - &f16 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, 2 claws", fr: "Sting, 2 claws"}, activation: full, routine: [{feature: sting}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Dominate Monster, fr: Dominate Monster}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Dominated Creature, fr: Dominated Creature}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f15
    - *f13
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: feat.dodge, active: null, traits: null}
    - *f6
    - *f12
- name: {en: Formian Warrior, fr: Soldat formien}
  alignment: Always lawful neutral
  profile: {type: outsider, subtypes: [lawful, extraplanar], abilities: {str: 17, dex: 16, con: 14, wis: 12, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 4, saves: {fort: 4, ref: 4, will: 4}, skills: {climb: 7, hide: 7, jump: 11, listen: 7, moveSilently: 7, tumble: 9}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: immunity, to: [poison, petrification, cold]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}, {kind: spellResistance, amount: 18}]}
  features:
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 12+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 1d6}]}]}]}
    - *f16
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, 2 claws, bite", fr: "Sting, 2 claws, bite"}, activation: full, routine: [{feature: sting}, {feature: claw}, {feature: claw}, {feature: bite}]}]}
    - *f15
    - *f13
    - {from: feat.dodge, active: null, traits: null}
    - *f12
- name: {en: Formian Worker, fr: Ouvrier formien}
  alignment: Always lawful neutral
  profile: {type: outsider, subtypes: [lawful, extraplanar], size: small, abilities: {str: 13, dex: 14, con: 13, int: 6, cha: 9}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 2, will: 2}, skills: {climb: 9, hide: 0, listen: 4, search: 4, spot: 4}, speeds: {land: 40}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: immunity, to: [poison, petrification, cold]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Cure Serious Wounds, fr: Cure Serious Wounds}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - *f13
    - {name: {en: Make Whole, fr: Make Whole}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: "Skill Focus (Craft [selected skill])", fr: "Skill Focus (Craft [selected skill])"}, type: feat}
- name: {en: Frost Giant, fr: Géant du givre}
  alignment: Often chaotic evil
  profile: {type: giant, subtypes: [cold], size: large, abilities: {str: 29, dex: 9, con: 21, wis: 14, cha: 11}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 9, ref: 4, will: 4}, skills: {climb: 4, intimidate: 6, jump: 8, spot: 10}, speeds: {land: 40}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: immunity, to: [cold]}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - *f17
    - {name: {en: Rock, fr: Rock}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Huge greataxe, fr: Huge greataxe}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Huge greataxe, fr: Huge greataxe}, activation: full, routine: [{feature: hugeGreataxe}, {feature: hugeGreataxe, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Chain shirt, fr: Chemise de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - *f18
    - &f24 {name: {en: Rock catching, fr: Rock catching}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f19
    - *f20
    - *f21
    - *f22
    - *f23
- name: {en: "Frost Giant Jarl, 8th-Level Blackguard", fr: "Frost Giant Jarl, 8th-Level Blackguard"}
  alignment: Always chaotic evil
  profile: {type: giant, subtypes: [cold], size: large, abilities: {str: 32, dex: 12, con: 22, wis: 12, cha: 18}, hitDice: 22, hitPoints: 99, baseAttack: 18, saves: {fort: 19, ref: 12, will: 12}, skills: {climb: 6, hide: 5, jump: 6, knowledgeReligion: 2, ride: 10, spot: 4}, reach: 10, challenge: 17, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sneakAttack, dice: 2}, {kind: immunity, to: [cold]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: fire, amount: 10}, {kind: vulnerability, type: fire}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +2 frost greataxe, fr: +2 frost greataxe}, type: weapon, enhancement: 2, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}, {kind: damage, amount: 1d6, type: cold}, {kind: damage, amount: "8", type: untyped, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: damage, amount: "8", type: untyped, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Rock, fr: Rock}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +2 frost greataxe, fr: +2 frost greataxe}, activation: full, routine: [{feature: 2FrostGreataxe}, {feature: 2FrostGreataxe, bonus: -5}, {feature: 2FrostGreataxe, bonus: -10}, {feature: 2FrostGreataxe, bonus: -15}]}, {id: use2, name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: +2 full plate armor, fr: +2 full plate armor}, type: armor, traits: [{kind: modifier, to: ac, value: 10, type: armor}]}
    - *f18
    - {name: {en: Smite Good, fr: Smite Good}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Aura of Despair, fr: Aura of Despair}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Aura of Evil, fr: Aura of Evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Command Undead, fr: Contrôle des morts-vivants}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Dark Blessing, fr: Dark Blessing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Detect Good, fr: Detect Good}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Poison Use, fr: Poison Use}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f24
    - *f19
    - *f20
    - *f6
    - *f22
    - *f7
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f23
    - {name: {en: Quick Draw, fr: Arme en main}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 8, slots: [[null, 2, 1]]}]}
    - {from: spell.causeFear, classId: innate, prepared: 1}
    - {from: spell.doom, classId: innate, prepared: 1}
    - {name: {en: Magic weapon, fr: Magic weapon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.bullsStrength, classId: innate, prepared: 1}
- name: {en: Frost Worm, fr: Ver des glaces}
  alignment: Usually neutral
  profile: {type: magicalBeast, subtypes: [cold], size: huge, abilities: {str: 26, con: 20, int: 2, wis: 11, cha: 11}, hitDice: 14, hitPoints: 77, baseAttack: 14, saves: {fort: 9, ref: 9, will: 6}, skills: {hide: 11, listen: 5, spot: 5}, speeds: {land: 30, burrow: 10}, reach: 10, challenge: 12, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: damage, amount: 1d8, type: cold}]}]}
    - {name: {en: Trill, fr: Trill}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: full, range: {type: personal}, area: {shape: burst, feet: 100}, save: {type: will, dc: 17+@cha}, immunity: 24 hours, effects: [{kind: condition, id: stunned, duration: 1d4 rounds}]}]}
    - {name: {en: Cold, fr: Cold}, type: ability, nature: ex}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 30}, save: {type: ref, dc: 17+@con, onSuccess: half}, recharge: 1 hour, effects: [{kind: damage, amount: 15d6, type: cold}]}]}
    - {name: {en: Death Throes, fr: Death Throes}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f6
    - {name: {en: Improved Natural Attack (bite), fr: Improved Natural Attack (bite)}, type: feat}
    - *f7
    - {name: {en: Weapon Focus (bite), fr: Weapon Focus (bite)}, type: feat}
