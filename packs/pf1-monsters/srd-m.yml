# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Manticore, fr: Manticore}
  alignment: lawful evil
  profile: {type: magicalBeast, size: large, abilities: {str: 20, dex: 15, con: 18, int: 7, wis: 12, cha: 9}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 8, fly: -3, survival: 3}, speeds: {land: 30, fly: 50}, challenge: 5, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Spike, fr: Spike}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 180}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}, {id: use2, name: {en: 4 spikes, fr: 4 spikes}, activation: full, routine: [{feature: spike}, {feature: spike}, {feature: spike}, {feature: spike}]}]}
    - {name: {en: Spikes, fr: Spikes}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f4 {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Hover, fr: Vol stationnaire}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Weapon Focus (spikes), fr: Weapon Focus (spikes)}, type: feat}
- name: {en: Marid, fr: Marid}
  alignment: chaotic neutral
  profile: {type: outsider, subtypes: [extraplanar, water], size: large, abilities: {str: 23, dex: 19, con: 18, int: 14, wis: 15, cha: 16}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 6, ref: 8, will: 8}, skills: {perception: 15, diplomacy: 15, knowledgePlanes: 15, senseMotive: 15, spellcraft: 15, stealth: 15, swim: 23}, speeds: {land: 20, swim: 60}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f3 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Mwk trident, fr: Mwk trident}, type: weapon, tags: [masterwork, hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use2, name: {en: Mwk trident, fr: Mwk trident}, activation: full, routine: [{feature: mwkTrident}, {feature: mwkTrident, bonus: -5}, {feature: mwkTrident, bonus: -10}]}]}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Water Mastery, fr: Water Mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Water's Fury, fr: Water's Fury}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, area: {shape: line, feet: 60}, save: {type: ref, dc: 16+@con, onSuccess: half}, effects: [{kind: damage, amount: 1d6, type: untyped}]}]}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - &f1 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f11 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - &f5 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Improved Natural Attack, fr: Arme naturelle supérieure}, type: feat}
    - &f2 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Marilith, fr: Marilith}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], size: large, abilities: {str: 25, dex: 19, con: 32, int: 18, wis: 18, cha: 25}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 14, ref: 14, will: 9}, skills: {perception: 27, acrobatics: 19, bluff: 19, diplomacy: 19, fly: 16, intimidate: 19, knowledgeEngineering: 16, senseMotive: 19, stealth: 19, useMagicDevice: 19}, speeds: {land: 40}, reach: 10, challenge: 17, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: truesight}, {kind: damageReduction, amount: 10, bypass: [[coldIron, good]]}, {kind: spellResistance, amount: 28}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: +1 longsword, fr: +1 longsword}, type: weapon, enhancement: 1, tags: [chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 17, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1}]}, {id: use2, name: {en: +1 longsword (2d6+4), fr: +1 longsword (2d6+4)}, activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 17}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 0.5}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 longsword, 5 +1 longswords, tail slap", fr: "+1 longsword, 5 +1 longswords, tail slap"}, activation: full, routine: [{feature: 1Longsword}, {feature: 1Longsword, bonus: -5}, {feature: 1Longsword, bonus: -10}, {feature: 1Longsword, bonus: -15}, {feature: 1Longsword, action: use2}, {feature: 1Longsword, action: use2}, {feature: 1Longsword, action: use2}, {feature: 1Longsword, action: use2}, {feature: 1Longsword, action: use2}, {feature: tailSlap}]}, {id: use2, name: {en: "6 slams, tail slap", fr: "6 slams, tail slap"}, activation: full, routine: [{feature: slam}, {feature: slam}, {feature: slam}, {feature: slam}, {feature: slam}, {feature: slam}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Infuse Weapon, fr: Infuse Weapon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Multiweapon Mastery, fr: Multiweapon Mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Unholy aura, fr: Unholy aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Crushing Coils, fr: Crushing Coils}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Bleeding Critical, fr: Critique sanglant}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - *f1
    - {name: {en: Critical Focus, fr: Don pour les critiques}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Critical (longsword), fr: Science du critique (épée longue)}, type: feat}
    - {name: {en: Improved Disarm, fr: Science du désarmement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f2
    - {name: {en: Weapon Focus (longsword), fr: Arme de prédilection (épée longue)}, type: feat}
    - {name: {en: True seeing, fr: True seeing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Unholy aura, fr: Unholy aura}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, dc: 18+@cha, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16}], actions: [{nature: spell}]}
    - {name: {en: Project image, fr: Project image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Telekinesis, fr: Telekinesis}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Blade barrier, fr: Blade barrier}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3, dc: 16+@cha}], actions: [{nature: spell}]}
    - {name: {en: Fly, fr: Vol}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Mastodon, fr: Mastodonte}
  alignment: neutral
  profile: {type: animal, size: huge, abilities: {str: 34, dex: 12, con: 21, int: 2, wis: 13, cha: 7}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 9, ref: 9, will: 6}, skills: {perception: 23}, speeds: {land: 40}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 1}]}]}
    - *f3
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Gore, slam", fr: "Gore, slam"}, activation: full, routine: [{feature: gore}, {feature: slam}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 17+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f6 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Iron Will, fr: Science de la volonté de fer}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f2
    - &f10 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
    - {name: {en: Weapon Focus (gore), fr: Weapon Focus (gore)}, type: feat}
- name: {en: Medium Air Elemental, fr: Élémentaire de l’Air de taille M}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], abilities: {str: 14, dex: 21, con: 14, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 7, acrobatics: 6, escapeArtist: 4, fly: 12, knowledgePlanes: 4, stealth: 5}, speeds: {land: 0, fly: 100}, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Whirlwind, fr: Tourbillon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Air mastery, fr: Air mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f4
    - *f5
    - &f7 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Medium Earth Elemental, fr: Élémentaire de la Terre de taille M}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, elemental, extraplanar], abilities: {str: 20, dex: 8, con: 17, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 1, will: 4}, skills: {perception: 7, appraise: 4, climb: 5, knowledgeDungeoneering: 5, knowledgePlanes: 5, stealth: 4}, speeds: {land: 20, burrow: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - &f8 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Earth mastery, fr: Earth mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f9 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f6
    - *f2
- name: {en: Medium Fire Elemental, fr: Élémentaire du Feu de taille M}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, fire], abilities: {str: 12, dex: 17, con: 14, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 7, acrobatics: 5, climb: 4, escapeArtist: 5, intimidate: 5, knowledgePlanes: 4}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: burn, amount: 1d6, dc: 12+@con}]}]}
    - {name: {en: Burn, fr: Combustion}, type: ability, traits: [{kind: retaliation, effects: [{kind: burn, amount: 1d6, dc: 12+@con}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f5
    - &f14 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - *f7
- name: {en: Medium Water Elemental, fr: Élémentaire de l’Eau de taille M}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, water], abilities: {str: 16, dex: 12, con: 15, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 5, acrobatics: 5, escapeArtist: 5, knowledgePlanes: 5, stealth: 5, swim: 13}, speeds: {land: 20, swim: 90}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f8
    - {name: {en: Drench, fr: Drench}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Water mastery, fr: Water mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f9
    - *f2
- name: {en: Medusa, fr: Méduse}
  alignment: lawful evil
  profile: {type: monstrousHumanoid, abilities: {dex: 15, con: 18, int: 12, wis: 13, cha: 15}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 2, ref: 6, will: 6}, skills: {perception: 15, bluff: 8, disguise: 8, intimidate: 11, stealth: 11}, challenge: 7, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Snake bite, fr: Snake bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 14+@con, every: 1 round, times: 6, cure: 2, effects: [{kind: abilityDamage, ability: str, amount: 1d3}]}]}]}
    - {name: {en: Mwk longbow, fr: Mwk longbow}, type: weapon, tags: [masterwork, bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Dagger, snake bite", fr: "Dagger, snake bite"}, activation: full, routine: [{feature: dagger}, {feature: dagger, bonus: -5}, {feature: snakeBite}]}, {id: use2, name: {en: Mwk longbow, fr: Mwk longbow}, activation: full, routine: [{feature: mwkLongbow}, {feature: mwkLongbow, bonus: -5}]}]}
    - {name: {en: Petrifying Gaze, fr: Petrifying Gaze}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 14+@cha}, effects: [{kind: condition, id: petrified}]}]}
    - {name: {en: All-Around Vision, fr: All-Around Vision}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - &f15 {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
    - *f5
    - &f12 {name: {en: Point-Blank Shot, fr: Tir à bout portant}, type: feat, traits: [{kind: modifier, to: attack, value: 1, when: [ranged, pointBlank]}, {kind: modifier, to: damage, value: 1, when: [ranged, pointBlank]}]}
    - {name: {en: Precise Shot, fr: Tir de précision}, type: feat, traits: [{kind: quality, id: preciseShot}]}
    - *f7
- name: {en: Mephit, fr: Méphite}
  alignment: neutral
  profile: {type: outsider, subtypes: [varies], size: small, abilities: {str: 13, dex: 15, con: 12, int: 6, wis: 11, cha: 14}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 1, ref: 3, will: 3}, skills: {perception: 6, bluff: 6, fly: 6, stealth: 6}, speeds: {land: 30, fly: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: fastHealing, amount: 2}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmd, value: -1}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f5
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Additional abilities based on mephit type, fr: Additional abilities based on mephit type}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Merfolk, fr: Homme-poisson}
  alignment: neutral
  profile: {subtypes: [aquatic], abilities: {str: 13, dex: 13, con: 14, wis: 9}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 4, swim: 12}, speeds: {land: 5, swim: 50}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Trident, fr: Trident}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Heavy crossbow, fr: Arbalète lourde}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 120}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d10, type: piercing}]}]}
    - {name: {en: Amphibious, fr: Amphibious}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f10
- name: {en: Mimic, fr: Mimique}
  alignment: neutral
  profile: {type: aberration, subtypes: [shapechanger], abilities: {str: 19, dex: 12, con: 17, wis: 13}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 2, ref: 4, will: 5}, skills: {perception: 13, climb: 10, disguise: 10, knowledgeDungeoneering: 10}, speeds: {land: 10}, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Mimic Object, fr: Mimic Object}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Adhesive, fr: Adhesive}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f5
    - &f13 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f10
    - &f16 {name: {en: Weapon Focus (slam), fr: Weapon Focus (slam)}, type: feat}
- name: {en: Minotaur, fr: Minotaure}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, size: large, abilities: {str: 19, con: 15, int: 7, cha: 8}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 4, ref: 5, will: 5}, skills: {perception: 10, intimidate: 6, stealth: 6, survival: 10}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5, when: ["!charge"]}, {kind: damage, amount: 2d6+6, type: piercing, when: [charge]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Greataxe, gore", fr: "Greataxe, gore"}, activation: full, routine: [{feature: greataxe}, {feature: greataxe, bonus: -5}, {feature: gore}]}]}
    - {name: {en: Powerful charge, fr: Powerful charge}, type: ability}
    - {name: {en: Natural Cunning, fr: Natural Cunning}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f11
    - *f6
    - *f2
- name: {en: Mite, fr: Mite}
  alignment: lawful evil
  profile: {type: fey, size: small, abilities: {str: 8, dex: 13, con: 11, int: 8, wis: 13, cha: 8}, hitDice: 1, hitPoints: 3, saves: {fort: 0, ref: 2, will: 2}, skills: {perception: 4, climb: 8, handleAnimal: 1, ride: 1, sleightOfHand: 8, stealth: 8}, speeds: {land: 20, climb: 20}, challenge: 0.25, traits: [{kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 2, bypass: [[coldIron]]}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Dart, fr: Fléchettes}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 100, increment: 20}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d3, type: piercing, strength: 1}]}]}
    - {name: {en: Hatred, fr: Hatred}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Vermin Empathy, fr: Vermin Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Light sensitivity, fr: Light sensitivity}, type: ability, traits: [{kind: sunWeakness, level: sensitivity}]}
    - *f12
    - {name: {en: Prestidigitation, fr: Prestidigitation}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 1}], actions: [{nature: spell}]}
    - {name: {en: Doom, fr: Doom}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1, dc: 11+@cha}], actions: [{nature: spell}]}
- name: {en: Mohrg, fr: Mohrg}
  alignment: chaotic evil
  profile: {type: undead, abilities: {str: 21, dex: 19, con: null, int: 11, cha: 14}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 4, ref: 6, will: 9}, skills: {perception: 23, climb: 17, stealth: 17, swim: 14}, challenge: 8, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - {name: {en: Tongue, fr: Tongue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true, bonus: -5}, effects: [{kind: save, type: fort, dc: 19+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4 minutes}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 slams, tongue", fr: "2 slams, tongue"}, activation: full, routine: [{feature: slam}, {feature: slam}, {feature: tongue}]}]}
    - {name: {en: Create Spawn, fr: Create Spawn}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Paralysis, fr: Paralysie}, type: ability}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Ability Focus (paralysis), fr: Attaque spéciale renforcée (paralysie)}, type: feat}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f5
    - *f13
    - *f14
    - *f10
    - {name: {en: Spring Attack, fr: Attaque éclair}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Monitor Lizard, fr: Varan}
  alignment: neutral
  profile: {type: animal, abilities: {str: 17, dex: 15, con: 17, int: 2, wis: 12, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 5, ref: 3, will: 1}, skills: {perception: 7, climb: 4, stealth: 8, swim: 8}, speeds: {land: 30, swim: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 11+@con, onset: 1 minute, every: 1 hour, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: dex, amount: 1d2}]}]}]}
    - *f15
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f11
    - *f10
- name: {en: Monkey, fr: Singe}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, int: 2, wis: 12, cha: 5}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 4, acrobatics: 8, climb: 14}, speeds: {land: 30, climb: 30}, reach: 0, challenge: 0.25, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f7
- name: {en: Morlock, fr: Morlock}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, abilities: {str: 14, dex: 19, con: 15, int: 5, wis: 14, cha: 6}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 1, ref: 5, will: 3}, skills: {perception: 0, acrobatics: 9, climb: 20, stealth: 4}, speeds: {land: 40, climb: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sneakAttack, dice: 1}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [disease]}, {kind: immunity, to: [poison]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Club, fr: Gourdin}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Club, bite", fr: "Club, bite"}, activation: full, routine: [{feature: club}, {feature: bite}]}]}
    - {name: {en: Leap Attack, fr: Leap Attack}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Swarming, fr: Swarming}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Expert Climber, fr: Expert Climber}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Light blindness, fr: Light blindness}, type: ability, traits: [{kind: sunWeakness, level: blindness}]}
    - *f5
    - *f13
- name: {en: Mummy, fr: Momie}
  alignment: lawful evil
  profile: {type: undead, abilities: {str: 24, con: null, int: 6, wis: 15, cha: 15}, hitDice: 8, hitPoints: 44, baseAttack: 6, saves: {fort: 2, ref: 2, will: 6}, skills: {perception: 14, stealth: 11}, speeds: {land: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 5}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}, {kind: affliction, name: {en: Curse and disease, fr: Curse and disease}, type: disease, dc: 14+@cha, onset: 1 minute, every: 1 day, effects: [{kind: abilityDamage, ability: con, amount: 1d6}, {kind: abilityDamage, ability: cha, amount: 1d6}]}]}]}
    - {name: {en: Despair, fr: Despair}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, traits: [{kind: aura, feet: 30, affects: others, effects: [{kind: condition, id: paralyzed, duration: 1d4 rounds}], immunity: 24 hours, descriptors: [mindAffecting, fear], save: will, dc: 14+@cha, nature: su}]}
    - {name: {en: Mummy Rot, fr: Mummy Rot}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f2
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f10
    - *f16
