# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: "Fire Elemental, Elder", fr: "Élémentaire du Feu, seigneur"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], size: huge, abilities: {str: 22, dex: 29, con: 18, int: 6, wis: 11, cha: 11}, hitDice: 24, hitPoints: 108, baseAttack: 18, saves: {fort: 10, ref: 14, will: 10}, skills: {listen: 28, spot: 29}, speeds: {land: 60}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: damage, amount: 2d8, type: fire}, {kind: save, type: ref, dc: 22+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}]}]}
    - &f1 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Burn, fr: Combustion}, type: ability, notes: {en: A burning creature can spend a move action to put the flames out., fr: Une créature en feu peut consacrer une action de mouvement à éteindre les flammes.}, automated: false, nature: ex, traits: [{kind: backlash, effects: [{kind: damage, amount: 2d8, type: fire}, {kind: save, type: ref, dc: 22+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}], when: [tag:natural|tag:unarmed]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f2 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f3 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {from: feat.dodge}
    - &f4 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f11 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - &f5 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f6 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {from: feat.springAttack}
    - &f7 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - &f8 {name: {en: Weapon Focus (slam), fr: Arme de prédilection (coup)}, type: feat}
- name: {en: "Fire Elemental, Greater", fr: "Élémentaire du Feu, noble"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], size: huge, abilities: {str: 20, dex: 27, con: 18, int: 6, wis: 11, cha: 11}, hitDice: 21, hitPoints: 94, baseAttack: 15, saves: {fort: 7, ref: 12, will: 9}, skills: {listen: 14, spot: 14}, speeds: {land: 60}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: damage, amount: 2d8, type: fire}, {kind: save, type: ref, dc: 20+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}]}]}
    - *f1
    - {name: {en: Burn, fr: Combustion}, type: ability, notes: {en: A burning creature can spend a move action to put the flames out., fr: Une créature en feu peut consacrer une action de mouvement à éteindre les flammes.}, automated: false, nature: ex, traits: [{kind: backlash, effects: [{kind: damage, amount: 2d8, type: fire}, {kind: save, type: ref, dc: 20+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}], when: [tag:natural|tag:unarmed]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f2
    - *f3
    - {from: feat.dodge}
    - *f4
    - *f5
    - *f6
    - {from: feat.springAttack}
    - *f7
    - *f8
- name: {en: "Fire Elemental, Huge", fr: "Élémentaire du Feu, taille TG"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], size: huge, abilities: {str: 18, dex: 25, con: 18, int: 6, wis: 11, cha: 11}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 5, ref: 10, will: 7}, skills: {listen: 11, spot: 12}, speeds: {land: 60}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: damage, amount: 2d8, type: fire}, {kind: save, type: ref, dc: 18+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}]}]}
    - *f1
    - {name: {en: Burn, fr: Combustion}, type: ability, notes: {en: A burning creature can spend a move action to put the flames out., fr: Une créature en feu peut consacrer une action de mouvement à éteindre les flammes.}, automated: false, nature: ex, traits: [{kind: backlash, effects: [{kind: damage, amount: 2d8, type: fire}, {kind: save, type: ref, dc: 18+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}], when: [tag:natural|tag:unarmed]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f3
    - {from: feat.dodge}
    - *f4
    - *f5
    - *f6
    - {from: feat.springAttack}
    - *f7
- name: {en: "Fire Elemental, Large", fr: "Élémentaire du Feu, taille G"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], size: large, abilities: {str: 14, dex: 21, con: 16, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 6, will: 2}, skills: {listen: 5, spot: 6}, speeds: {land: 50}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 2d6, type: fire}, {kind: save, type: ref, dc: 14+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}]}]}
    - *f1
    - {name: {en: Burn, fr: Combustion}, type: ability, notes: {en: A burning creature can spend a move action to put the flames out., fr: Une créature en feu peut consacrer une action de mouvement à éteindre les flammes.}, automated: false, nature: ex, traits: [{kind: backlash, effects: [{kind: damage, amount: 2d6, type: fire}, {kind: save, type: ref, dc: 14+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}], when: [tag:natural|tag:unarmed]}]}
    - {from: feat.dodge}
    - *f4
    - *f6
    - {from: feat.springAttack}
    - *f7
- name: {en: "Fire Elemental, Medium", fr: "Élémentaire du Feu, taille M"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], abilities: {str: 12, dex: 17, con: 14, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 4, will: 1}, skills: {listen: 3, spot: 4}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: fire}, {kind: save, type: ref, dc: 12+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}]}]}
    - {name: {en: Burn, fr: Combustion}, type: ability, notes: {en: A burning creature can spend a move action to put the flames out., fr: Une créature en feu peut consacrer une action de mouvement à éteindre les flammes.}, automated: false, nature: ex, traits: [{kind: backlash, effects: [{kind: damage, amount: 1d6, type: fire}, {kind: save, type: ref, dc: 12+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}], when: [tag:natural|tag:unarmed]}]}
    - {from: feat.dodge}
    - *f4
    - *f6
    - *f7
- name: {en: "Fire Elemental, Small", fr: "Élémentaire du Feu, taille P"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], size: small, abilities: {dex: 13, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 0, ref: 3, will: 0}, skills: {listen: 2, spot: 3}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d4, type: fire}, {kind: save, type: ref, dc: 11+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}]}]}
    - {name: {en: Burn, fr: Combustion}, type: ability, notes: {en: A burning creature can spend a move action to put the flames out., fr: Une créature en feu peut consacrer une action de mouvement à éteindre les flammes.}, automated: false, nature: ex, traits: [{kind: backlash, effects: [{kind: damage, amount: 1d4, type: fire}, {kind: save, type: ref, dc: 11+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}], when: [tag:natural|tag:unarmed]}]}
    - {from: feat.dodge}
    - *f4
    - *f7
- name: {en: Fire Giant, fr: Géant du feu}
  alignment: Often lawful evil
  profile: {type: giant, subtypes: [fire], size: large, abilities: {str: 31, dex: 9, con: 21, wis: 14, cha: 11}, hitDice: 15, hitPoints: 67, baseAttack: 11, saves: {fort: 9, ref: 5, will: 7}, skills: {climb: -1, intimidate: 6, jump: -1, spot: 12}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: immunity, to: [fire]}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: cold}]}
  features:
    - {name: {en: Greatsword, fr: Épée à deux mains}, type: weapon, tags: [twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - &f14 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 2d6, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatsword, fr: Épée à deux mains}, activation: full, routine: [{feature: greatsword}, {feature: greatsword, bonus: -5}, {feature: greatsword, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Half-plate armor, fr: Armure à plaques}, type: armor, traits: [{kind: modifier, to: ac, value: 7, type: armor}]}
    - {name: {en: Rock Throwing, fr: Jet de rochers}, type: ability, notes: {en: "Its range increment is not given, and 120 ft. stands in for it. Take it from your book.", fr: "Son facteur de portée n’est pas donné, et 36 m en tient lieu. Prenez-le dans votre livre."}, automated: false, nature: ex}
    - {name: {en: Rock Catching, fr: Réception de rochers}, type: ability, notes: {en: "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", fr: "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."}, automated: false, nature: ex}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - {from: feat.improvedOverrun}
    - &f15 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, traits: [{kind: quality, id: improvedSunder}, {kind: modifier, to: sunder, value: 4}]}
    - *f5
    - &f16 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Fire Mephit, fr: Méphite enflammé}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [extraplanar, fire], size: small, abilities: {dex: 13, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, listen: 6, diplomacy: 2, disguise: 0, moveSilently: 6, spot: 6, useRope: 0}, speeds: {land: 30, fly: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}, {kind: damage, amount: 1d4, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "It can breathe every 1d4 rounds, as a standard action. Take the area, save and harm from your book.", fr: "Peut souffler tous les 1d4 rounds, par une action simple. Prenez la zone, la sauvegarde et l’effet dans votre livre."}, automated: false, nature: su}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Add those of its kind from your book. Their DC is 12 + the spell’s level., fr: Ajoutez ceux de son espèce d’après votre livre. Leur DD est de 12 + le niveau du sort.}, automated: false}
    - {name: {en: Summon Mephit, fr: Convocation de méphite}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: fireMephit, count: "1"}], duration: 1 hour, when: ["@roll<=25"]}]}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, notes: {en: Only in or near its own element., fr: Seulement dans son élément ou à son contact.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - {from: feat.dodge}
    - *f4
- name: {en: Five-Headed Hydra, fr: "Hydre, cinq têtes"}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 17, dex: 12, con: 20, int: 2, cha: 9}, hitDice: 5, hitPoints: 30, baseAttack: 5, saves: {fort: 4, ref: 4, will: 3}, skills: {listen: 6, spot: 6, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d10, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 5 bites, fr: 5 morsures}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, nature: ex, traits: [{kind: fastHealing, amount: 15}]}
    - *f3
    - *f5
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Flamebrother Salamander, fr: Flamion}
  alignment: Usually evil (any)
  profile: {type: outsider, subtypes: [extraplanar, fire], size: small, abilities: {str: 12, dex: 13, con: 14, int: 14, wis: 15, cha: 13}, hitDice: 4, hitPoints: 18, baseAttack: 4, saves: {fort: 4, ref: 4, will: 4}, skills: {craftBlacksmithing: 6, hide: 7, listen: 9, moveSilently: 5, spot: 9}, speeds: {land: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1.5}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}, {kind: damage, amount: 1d6, type: fire}, {kind: grab, largest: medium}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Spear, tail slap", fr: "Lance, coup de queue"}, activation: full, routine: [{feature: spear}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{nature: ex, activation: attack, when: [self:grappling], maxTargets: 1, effects: [{kind: constrict}]}]}
    - {name: {en: Heat, fr: Chaleur}, type: ability, nature: ex}
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f9 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {from: spell.burningHands, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 12+@cha}]}
    - {from: spell.fireball, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.flamingSphere, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 13+@cha}]}
    - {from: spell.wallOfFire, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 15+@cha}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {from: spell.summonMonsterVii, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], notes: {en: A Huge fire elemental only., fr: Un élémentaire du Feu de taille TG seulement.}}
- name: {en: Flesh Golem, fr: Golem de chair}
  alignment: Always neutral
  profile: {type: construct, size: large, abilities: {str: 21, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 9, hitPoints: 79, baseAttack: 6, saves: {fort: 3, ref: 3, will: 3}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: damageReduction, amount: 5, bypass: [[adamantine]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - *f1
    - {name: {en: Berserk, fr: Folie dévastatrice}, type: ability, notes: {en: Each round of a fight adds 1% to the chance that it slips control and attacks whatever is nearest., fr: Chaque round de combat ajoute 1 % au risque qu’il échappe à tout contrôle et attaque ce qui est le plus proche.}, automated: false, nature: ex}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: "A few spells slow, harm or heal it all the same.", fr: "Quelques sorts le ralentissent, le blessent ou le soignent malgré tout."}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
- name: {en: Folugub, fr: Folugub}
  alignment: Always neutral
  profile: {type: aberration, abilities: {dex: 17, con: 17, int: 2, wis: 13, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 1, will: 4}, skills: {listen: 5, moveSilently: 1, spot: 5}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Tongue, fr: Langue}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Tongue, bite", fr: "Langue, morsure"}, activation: full, routine: [{feature: tongue}, {feature: bite}]}]}
    - {name: {en: Liquefy Crystal, fr: Liquéfaction du cristal}, type: ability, notes: {en: "Crystal that its tongue touches, or that strikes it, melts. Psionic crystal gets a DC 19 Reflex save.", fr: "Le cristal que touche sa langue, ou qui le frappe, fond. Le cristal psionique a droit à un jet de Réflexes DD 19."}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f7
- name: {en: Formian Myrmarch, fr: Myrmarque formien}
  alignment: Always lawful neutral
  profile: {type: outsider, subtypes: [lawful, extraplanar], size: large, abilities: {str: 19, dex: 18, con: 18, int: 16, wis: 16, cha: 17}, hitDice: 12, hitPoints: 54, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {climb: 15, concentration: 14, diplomacy: 17, hide: 15, listen: 15, moveSilently: 15, search: 15, senseMotive: 15, spot: 15, survival: 0}, speeds: {land: 50}, challenge: 10, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: fastHealing, amount: 2}, {kind: immunity, to: [poison, petrification, cold]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}, {kind: spellResistance, amount: 25}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 16+@con, initial: [{kind: abilityDamage, ability: dex, amount: 2d6}], secondary: [{kind: abilityDamage, ability: dex, amount: 2d6}]}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted, lawful], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true, iterative: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, bite", fr: "Dard, morsure"}, activation: full, routine: [{feature: sting}, {feature: bite}]}, {id: use2, name: {en: Javelin, fr: Javeline}, activation: full, routine: [{feature: javelin}, {feature: javelin, bonus: -5}]}]}
    - &f12 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - &f10 {name: {en: Hive Mind, fr: Esprit de ruche}, type: ability, notes: {en: "Within 50 miles of the queen, none is flat-footed or flanked unless all are.", fr: "À 75 km de la reine, aucun n’est pris au dépourvu ni en tenaille à moins que tous le soient."}, automated: false, nature: ex}
    - {from: feat.dodge}
    - *f4
    - *f6
    - *f9
    - {from: feat.springAttack}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}]}
    - {from: spell.clairaudienceClairvoyance, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.detectChaos, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}]}
    - {from: spell.magicCircleAgainstChaos, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.dictum, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 17+@cha}]}
    - {from: spell.ordersWrath, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 14+@cha}]}
- name: {en: Formian Queen, fr: Reine formienne}
  alignment: Always lawful neutral
  profile: {type: outsider, subtypes: [lawful, extraplanar], size: large, abilities: {str: null, dex: null, con: 20, int: 20, wis: 20, cha: 21}, hitDice: 20, hitPoints: 90, baseAttack: 20, saves: {fort: 14, will: 14}, skills: {appraise: 23, bluff: 23, concentration: 23, diplomacy: 27, disguise: 0, intimidate: 25, listen: 25, senseMotive: 23, spellcraft: 23, spot: 25, useMagicDevice: 23}, speeds: {land: 0}, challenge: 17, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: fastHealing, amount: 2}, {kind: immunity, to: [poison, petrification, cold]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}, {kind: spellResistance, amount: 30}, {kind: modifier, to: initiative, value: -5}]}
  features:
    - *f10
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.eschewMaterials}
    - *f11
    - {from: feat.improvedCounterspell}
    - *f5
    - {name: {en: Item creation feat (any one), fr: Don de création d’objets (au choix)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: feat.maximizeSpell}
    - {name: {en: Spell Focus (enchantment), fr: École renforcée (enchantement)}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 17, slots: [[6, 6, 6, 6, 6, 6, 6, 6, 4]]}]}
    - {from: spell.acidSplash, classId: innate}
    - {from: spell.arcaneMark, classId: innate}
    - {from: spell.daze, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.resistance, classId: innate}
    - {from: spell.touchOfFatigue, classId: innate}
    - {from: spell.comprehendLanguages, classId: innate}
    - {from: spell.identify, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.shield, classId: innate}
    - {from: spell.hypnoticPattern, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.protectionFromArrows, classId: innate}
    - {from: spell.resistEnergy, classId: innate}
    - {from: spell.scorchingRay, classId: innate}
    - {from: spell.dispelMagic, classId: innate}
    - {from: spell.heroism, classId: innate}
    - {from: spell.nondetection, classId: innate}
    - {from: spell.slow, classId: innate}
    - {from: spell.confusion, classId: innate}
    - {from: spell.detectScrying, classId: innate}
    - {from: spell.blackTentacles, classId: innate}
    - {from: spell.scrying, classId: innate}
    - {from: spell.coneOfCold, classId: innate}
    - {from: spell.dismissal, classId: innate}
    - {from: spell.teleport, classId: innate}
    - {from: spell.wallOfForce, classId: innate}
    - {from: spell.analyzeDweomer, classId: innate}
    - {from: spell.geasQuest, classId: innate}
    - {from: spell.repulsion, classId: innate}
    - {from: spell.summonMonsterVii, classId: innate}
    - {from: spell.vision, classId: innate}
    - {from: spell.wavesOfExhaustion, classId: innate}
    - {from: spell.prismaticWall, classId: innate}
    - {from: spell.temporalStasis, classId: innate}
    - {from: spell.calmEmotions, traits: [{kind: spellLike, casterLevel: 17, dc: 12+@cha}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 17, dc: 14+@cha}]}
    - {from: spell.clairaudienceClairvoyance, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.detectChaos, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.dictum, traits: [{kind: spellLike, casterLevel: 17, dc: 17+@cha}]}
    - {from: spell.divination, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.holdMonster, traits: [{kind: spellLike, casterLevel: 17, dc: 15+@cha}]}
    - {from: spell.magicCircleAgainstChaos, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.ordersWrath, traits: [{kind: spellLike, casterLevel: 17, dc: 14+@cha}]}
    - {from: spell.shieldOfLaw, traits: [{kind: spellLike, casterLevel: 17, dc: 18+@cha}]}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 17}]}
- name: {en: Formian Taskmaster, fr: Contremaître formien}
  alignment: Always lawful neutral
  profile: {type: outsider, subtypes: [lawful, extraplanar], abilities: {str: 18, dex: 16, con: 14, int: 11, wis: 16, cha: 19}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {climb: 9, diplomacy: 2, hide: 9, intimidate: 9, listen: 9, search: 9, spot: 9, survival: 0, moveSilently: 9, senseMotive: 9}, speeds: {land: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: immunity, to: [poison, petrification, cold]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}, {kind: spellResistance, amount: 21}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 1d6}]}]}]}
    - &f13 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, 2 claws", fr: "Dard, 2 griffes"}, activation: full, routine: [{feature: sting}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Dominate Monster, fr: Domination universelle}, type: ability, nature: su, actions: [{nature: su, casterLevel: 10, immunity: 24 hours, descriptors: [mindAffecting, compulsion], range: {type: close}, maxTargets: 1, affects: ["@foe.size<=1"], save: {type: will, dc: 13+@cha}, effects: [{kind: subjectLimit, count: 4}, {kind: condition, id: dominated, duration: 10 days}]}]}
    - {name: {en: Dominated Creature, fr: Créature dominée}, type: ability, notes: {en: "A dominated creature of CR 4 is always with it: choose one.", fr: "Une créature dominée de FP 4 l’accompagne toujours : choisissez-la."}, automated: false, nature: ex}
    - *f12
    - *f10
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {from: feat.dodge}
    - *f4
    - *f9
- name: {en: Formian Warrior, fr: Soldat formien}
  alignment: Always lawful neutral
  profile: {type: outsider, subtypes: [lawful, extraplanar], abilities: {str: 17, dex: 16, con: 14, wis: 12, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 4, saves: {fort: 4, ref: 4, will: 4}, skills: {climb: 7, hide: 7, jump: 11, listen: 7, moveSilently: 7, tumble: 9}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: immunity, to: [poison, petrification, cold]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}, {kind: spellResistance, amount: 18}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 12+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 1d6}]}]}]}
    - *f13
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, 2 claws, bite", fr: "Dard, 2 griffes, morsure"}, activation: full, routine: [{feature: sting}, {feature: claw}, {feature: claw}, {feature: bite}]}]}
    - *f12
    - *f10
    - {from: feat.dodge}
    - *f9
- name: {en: Formian Worker, fr: Ouvrier formien}
  alignment: Always lawful neutral
  profile: {type: outsider, subtypes: [lawful, extraplanar], size: small, abilities: {str: 13, dex: 14, con: 13, int: 6, cha: 9}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 2, will: 2}, skills: {climb: 9, hide: 0, listen: 4, search: 4, spot: 4}, speeds: {land: 40}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: immunity, to: [poison, petrification, cold]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Cure serious wounds, fr: Soins importants}, type: ability, notes: {en: It takes eight workers and a full round., fr: Il faut huit ouvriers et un round entier.}, automated: false}
    - *f10
    - {name: {en: Make whole, fr: Réparation intégrale}, type: ability, notes: {en: It takes three workers and a full round., fr: Il faut trois ouvriers et un round entier.}, automated: false}
    - {name: {en: "Skill Focus (Craft [selected skill])", fr: "Talent (Artisanat [au choix])"}, type: feat}
    - {from: spell.cureSeriousWounds, traits: [{kind: spellLike, casterLevel: 7}]}
    - {from: spell.makeWhole, traits: [{kind: spellLike, casterLevel: 7}]}
- name: {en: Frost Giant, fr: Géant du givre}
  alignment: Often chaotic evil
  profile: {type: giant, subtypes: [cold], size: large, abilities: {str: 29, dex: 9, con: 21, wis: 14, cha: 11}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 9, ref: 4, will: 4}, skills: {climb: 4, intimidate: 6, jump: 8, spot: 10}, speeds: {land: 40}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: immunity, to: [cold]}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - *f14
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Huge greataxe, fr: Très grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Huge greataxe, fr: Très grande hache}, activation: full, routine: [{feature: hugeGreataxe}, {feature: hugeGreataxe, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Chain shirt, fr: Chemise de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - &f17 {name: {en: Rock Throwing, fr: Jet de rochers}, type: ability, nature: ex}
    - &f18 {name: {en: Rock catching, fr: Réception de rochers}, type: ability, notes: {en: "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", fr: "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."}, automated: false}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - {from: feat.improvedOverrun}
    - *f15
    - *f16
- name: {en: "Frost Giant Jarl, 8th-Level Blackguard", fr: "Jarl géant du givre, chevalier noir de niveau 8"}
  alignment: Always chaotic evil
  profile: {type: giant, subtypes: [cold], size: large, abilities: {str: 32, dex: 12, con: 22, wis: 12, cha: 18}, hitDice: 22, hitPoints: 99, baseAttack: 18, saves: {fort: 19, ref: 12, will: 12}, skills: {climb: 6, hide: 5, jump: 6, knowledgeReligion: 2, ride: 10, spot: 4}, reach: 10, challenge: 17, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sneakAttack, dice: 2}, {kind: immunity, to: [cold]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: fire, amount: 10}, {kind: vulnerability, type: fire}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +2 frost greataxe, fr: Grande hache de froid +2}, type: weapon, enhancement: 2, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}, {kind: damage, amount: 1d6, type: cold}]}]}
    - *f14
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +2 frost greataxe, fr: Grande hache de froid +2}, activation: full, routine: [{feature: 2FrostGreataxe}, {feature: 2FrostGreataxe, bonus: -5}, {feature: 2FrostGreataxe, bonus: -10}, {feature: 2FrostGreataxe, bonus: -15}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: +2 full plate armor, fr: Harnois +2}, type: armor, traits: [{kind: modifier, to: ac, value: 10, type: armor}]}
    - *f17
    - {name: {en: Smite Good, fr: Châtiment du Bien}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, activation: free, usesPerDay: 2, effects: [{kind: nextAttack, on: [melee], traits: [{kind: modifier, to: attack, value: 4, when: [foe:alignment:good]}, {kind: modifier, to: damage, value: 8, when: [foe:alignment:good]}]}]}]}
    - {name: {en: Aura of Despair, fr: Aura de désespoir}, type: ability, nature: su, traits: [{kind: aura, feet: 10, affects: enemies, traits: [{kind: modifier, to: save, value: -2}]}]}
    - {name: {en: Aura of Evil, fr: Aura du Mal}, type: ability, notes: {en: Detect evil finds it strongly evil., fr: Détection du Mal lui trouve une aura puissante.}, nature: ex}
    - {name: {en: Command Undead, fr: Contrôle des morts-vivants}, type: ability, nature: su, traits: [{kind: turning, level: 6}], actions: [{nature: su, descriptors: [negative], range: {type: personal}, area: {shape: burst, feet: 60}, effects: [{kind: turn, mode: rebuke}]}]}
    - {name: {en: Dark Blessing, fr: Bénédiction impie}, type: ability, nature: su}
    - {name: {en: Poison Use, fr: Utilisation du poison}, type: ability, notes: {en: It never poisons itself by accident., fr: Ne s’empoisonne jamais par accident.}}
    - *f18
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f4
    - *f15
    - *f5
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f16
    - {from: feat.quickDraw}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 8, slots: [[null, 2, 1]]}]}
    - {from: spell.causeFear, classId: innate, prepared: 1}
    - {from: spell.doom, classId: innate, prepared: 1}
    - {from: spell.magicWeapon, classId: innate, prepared: 1}
    - {from: spell.bullsStrength, classId: innate, prepared: 1}
    - {from: spell.detectGood, traits: [{kind: spellLike}]}
- name: {en: Frost Worm, fr: Ver des glaces}
  alignment: Usually neutral
  profile: {type: magicalBeast, subtypes: [cold], size: huge, abilities: {str: 26, con: 20, int: 2, wis: 11, cha: 11}, hitDice: 14, hitPoints: 77, baseAttack: 14, saves: {fort: 9, ref: 9, will: 6}, skills: {hide: 11, listen: 5, spot: 5}, speeds: {land: 30, burrow: 10}, reach: 10, challenge: 12, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: damage, amount: 1d8, type: cold}]}]}
    - {name: {en: Trill, fr: Trille}, type: ability, notes: {en: Victims stay stunned while it trills; a blow or a shaking gives a new save., fr: Les victimes restent étourdies tant qu’il trille ; un coup ou une secousse donne un nouveau jet.}, automated: false, nature: su, actions: [{nature: su, descriptors: [sonic, mindAffecting, compulsion], range: {type: personal}, area: {shape: burst, feet: 100, affects: enemies}, save: {type: will, dc: 17+@cha}, immunity: 24 hours, effects: [{kind: condition, id: stunned, duration: 1d4 rounds}]}]}
    - {name: {en: Cold, fr: Froid}, type: ability, nature: ex, traits: [{kind: backlash, effects: [{kind: damage, amount: 1d8, type: cold}], when: [tag:natural|tag:unarmed]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 30}, save: {type: ref, dc: 17+@con, onSuccess: half}, recharge: 1 hour, effects: [{kind: damage, amount: 15d6, type: cold}]}]}
    - {name: {en: Death Throes, fr: Dernier sursaut}, type: ability, notes: {en: Use it as the creature falls., fr: À utiliser au moment où la créature tombe.}, automated: false, nature: ex, actions: [{nature: ex, descriptors: [cold], range: {type: personal}, area: {shape: burst, feet: 100}, save: {type: ref, dc: 17+@con, onSuccess: half}, effects: [{kind: damage, amount: 12d6, type: cold}, {kind: damage, amount: 8d6, type: piercing}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f4
    - {name: {en: Improved Natural Attack (bite), fr: Arme naturelle supérieure (morsure)}, type: feat}
    - *f5
    - {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
