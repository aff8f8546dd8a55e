# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Manticore, fr: Manticore}
  alignment: lawful evil
  profile: {type: magicalBeast, size: large, abilities: {str: 20, dex: 15, con: 18, int: 7, wis: 12, cha: 9}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 8, fly: -3, survival: 3}, speeds: {land: 30, fly: 50}, challenge: 5, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Spike, fr: Piquant}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 180}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}, {id: use2, name: {en: 4 spikes, fr: 4 piquants}, activation: full, routine: [{feature: spike}, {feature: spike}, {feature: spike}, {feature: spike}]}]}
    - {name: {en: Spikes, fr: Piquants}, type: ability, notes: {en: "Count them: it has 24 a day.", fr: "Comptez-les : en a 24 par jour."}, automated: false, nature: ex}
    - {from: feat.flybyAttack}
    - {from: feat.hover}
    - {name: {en: Weapon Focus (spikes), fr: Arme de prédilection (piquants)}, type: feat}
- name: {en: Marid, fr: Marid}
  alignment: chaotic neutral
  profile: {type: outsider, subtypes: [extraplanar, water], size: large, abilities: {str: 23, dex: 19, con: 18, int: 14, wis: 15, cha: 16}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 6, ref: 8, will: 8}, skills: {perception: 15, diplomacy: 15, knowledgePlanes: 15, senseMotive: 15, spellcraft: 15, stealth: 15, swim: 23}, speeds: {land: 20, swim: 60}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f3 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Mwk trident, fr: Trident de maître}, type: weapon, tags: [masterwork, hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use2, name: {en: Mwk trident, fr: Trident de maître}, activation: full, routine: [{feature: mwkTrident}, {feature: mwkTrident, bonus: -5}, {feature: mwkTrident, bonus: -10}]}]}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: "Under water, every 10 minutes, it whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two Reflex saves: against its slam’s damage, and against being swept up.", fr: "Sous l’eau, toutes les 10 minutes, tourbillonne 1 round par 2 DV. Les créatures plus petites qu’il rencontre font deux jets de Réflexes : contre les dégâts de son coup, et pour ne pas être emportées."}, automated: false, nature: su}
    - {name: {en: Water Mastery, fr: Maîtrise de l’eau}, type: ability, notes: {en: +1 to hit and damage when it and its foe are in water; −4 when either is on land., fr: +1 à l’attaque et aux dégâts si lui et son adversaire sont dans l’eau ; −4 si l’un d’eux est à terre.}, automated: false, nature: ex}
    - {name: {en: Water's Fury, fr: Fureur de l’eau}, type: ability, nature: su, actions: [{nature: su, area: {shape: line, feet: 60}, save: {type: ref, dc: 16+@con, onSuccess: half}, effects: [{kind: damage, amount: 1d6, type: bludgeoning}, {kind: condition, id: blinded, duration: 1d6 rounds}]}]}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: "As a standard action it takes another shape, keeping its scores and trading its natural attacks for the shape’s. True seeing shows it.", fr: "Par une action simple, prend une autre forme, en gardant ses caractéristiques et en troquant ses attaques naturelles contre celles de la forme. La vision lucide la révèle."}, automated: false}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - &f1 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f8 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - &f4 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Improved Natural Attack, fr: Arme naturelle supérieure}, type: feat}
    - &f2 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Marilith, fr: Marilith}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], size: large, abilities: {str: 25, dex: 19, con: 32, int: 18, wis: 18, cha: 25}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 14, ref: 14, will: 9}, skills: {perception: 27, acrobatics: 19, bluff: 19, diplomacy: 19, fly: 16, intimidate: 19, knowledgeEngineering: 16, senseMotive: 19, stealth: 19, useMagicDevice: 19}, speeds: {land: 40}, reach: 10, challenge: 17, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: truesight}, {kind: damageReduction, amount: 10, bypass: [[coldIron, good]]}, {kind: spellResistance, amount: 28}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: +1 longsword, fr: Épée longue +1}, type: weapon, enhancement: 1, tags: [chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 17, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1}]}, {id: use2, name: {en: +1 longsword (2d6+4), fr: Épée longue (2d6+4) +1}, activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 17}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 0.5}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 longsword, 5 +1 longswords, tail slap", fr: "Épée longue +1, 5 épées longues +1, coup de queue"}, activation: full, routine: [{feature: 1Longsword}, {feature: 1Longsword, bonus: -5}, {feature: 1Longsword, bonus: -10}, {feature: 1Longsword, bonus: -15}, {feature: 1Longsword, action: use2}, {feature: 1Longsword, action: use2}, {feature: 1Longsword, action: use2}, {feature: 1Longsword, action: use2}, {feature: 1Longsword, action: use2}, {feature: tailSlap}]}, {id: use2, name: {en: "6 slams, tail slap", fr: "6 coups, coup de queue"}, activation: full, routine: [{feature: slam}, {feature: slam}, {feature: slam}, {feature: slam}, {feature: slam}, {feature: slam}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{nature: ex, activation: attack, when: [self:grappled], maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}, {kind: save, type: fort, dc: 18+@str, effects: [{kind: condition, id: unconscious, duration: 1d8 rounds}]}]}]}]}
    - {name: {en: Infuse Weapon, fr: Imprégnation des armes}, type: ability, nature: su, traits: [{kind: strikesAs, tags: [coldIron, chaotic, evil], when: ["!tag:natural"]}]}
    - {name: {en: Multiweapon Mastery, fr: Maîtrise des armes multiples}, type: ability, nature: ex}
    - {name: {en: Crushing Coils, fr: Anneaux broyeurs}, type: ability, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.bleedingCritical}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - *f1
    - {from: feat.criticalFocus}
    - {name: {en: Improved Critical (longsword), fr: Science du critique (épée longue)}, type: feat}
    - {from: feat.improvedDisarm}
    - *f2
    - {name: {en: Weapon Focus (longsword), fr: Arme de prédilection (épée longue)}, type: feat}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 16, constant: true}, {kind: sense, sense: truesight, feet: 120, nature: sp}]}
    - {from: spell.unholyAura, traits: [{kind: spellLike, casterLevel: 16, dc: 18+@cha, constant: true}, {kind: spellResistance, amount: 25, when: [foe:alignment:good|descriptor:good], nature: sp}, {kind: immunity, to: [charmed, dominated], when: [foe:alignment:good], nature: sp}, {kind: backlash, effects: [{kind: save, type: fort, dc: "@dc", effects: [{kind: abilityDamage, ability: str, amount: 1d6}]}], when: [foe:alignment:good], nature: sp}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 16}], actions: [{range: {type: personal}}]}
    - {from: spell.projectImage, traits: [{kind: spellLike, casterLevel: 16, dc: 17+@cha}]}
    - {from: spell.telekinesis, traits: [{kind: spellLike, casterLevel: 16, dc: 15+@cha}]}
    - {from: spell.bladeBarrier, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3, dc: 16+@cha}]}
    - {from: spell.fly, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: marilith, name: {en: Marilith, fr: Marilith}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: marilith, count: "1"}], duration: 1 hour, when: ["@roll<=20"]}]}]}, {id: nalfeshnee, name: {en: Nalfeshnee, fr: Nalfeshnie}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: nalfeshnee, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}, {id: hezrou, name: {en: Hezrou, fr: Hezrou}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: hezrou, count: 1d4}], duration: 1 hour, when: ["@roll<=60"]}]}]}]}]}
- name: {en: Mastodon, fr: Mastodonte}
  alignment: neutral
  profile: {type: animal, size: huge, abilities: {str: 34, dex: 12, con: 21, int: 2, wis: 13, cha: 7}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 9, ref: 9, will: 6}, skills: {perception: 23}, speeds: {land: 40}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 1}]}]}
    - *f3
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Gore, slam", fr: "Corne, coup"}, activation: full, routine: [{feature: gore}, {feature: slam}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 17+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {from: feat.endurance}
    - {from: feat.improvedBullRush}
    - {from: feat.improvedIronWill}
    - {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f2
    - &f7 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
    - {name: {en: Weapon Focus (gore), fr: Arme de prédilection (corne)}, type: feat}
- name: {en: Medium Air Elemental, fr: Élémentaire de l’Air de taille M}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], abilities: {str: 14, dex: 21, con: 14, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 7, acrobatics: 6, escapeArtist: 4, fly: 12, knowledgePlanes: 4, stealth: 5}, speeds: {land: 0, fly: 100}, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Whirlwind, fr: Cyclone}, type: ability, notes: {en: "It whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two DC 14 Reflex saves: against its slam’s damage, and against being lifted.", fr: "Tourbillonne 1 round par 2 DV. Les créatures plus petites qu’il rencontre font deux jets de Réflexes DD 14 : contre les dégâts de son coup, et pour ne pas être soulevées."}, automated: false}
    - {name: {en: Air mastery, fr: Maîtrise de l’air}, type: ability, notes: {en: Flying foes are at −1 to hit and damage it., fr: Les adversaires en vol ont −1 à l’attaque et aux dégâts contre lui.}, automated: false}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.flybyAttack}
    - *f4
    - &f5 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Medium Earth Elemental, fr: Élémentaire de la Terre de taille M}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, elemental, extraplanar], abilities: {str: 20, dex: 8, con: 17, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 1, will: 4}, skills: {perception: 7, appraise: 4, climb: 5, knowledgeDungeoneering: 5, knowledgePlanes: 5, stealth: 4}, speeds: {land: 20, burrow: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - &f6 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Earth mastery, fr: Maîtrise de la terre}, type: ability, notes: {en: "It fights better on the ground, and worse against foes off it. Take its figures from your book.", fr: "Combat mieux au sol, et moins bien contre qui ne le touche pas. Prenez ses valeurs dans votre livre."}, automated: false}
    - {from: feat.cleave}
    - {from: feat.improvedBullRush}
    - *f2
- name: {en: Medium Fire Elemental, fr: Élémentaire du Feu de taille M}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, fire], abilities: {str: 12, dex: 17, con: 14, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 7, acrobatics: 5, climb: 4, escapeArtist: 5, intimidate: 5, knowledgePlanes: 4}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: burn, amount: 1d6, dc: 12+@con}]}]}
    - {name: {en: Burn, fr: Combustion}, type: ability, traits: [{kind: retaliation, effects: [{kind: burn, amount: 1d6, dc: 12+@con}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f4
    - &f11 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - *f5
- name: {en: Medium Water Elemental, fr: Élémentaire de l’Eau de taille M}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, water], abilities: {str: 16, dex: 12, con: 15, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 5, acrobatics: 5, escapeArtist: 5, knowledgePlanes: 5, stealth: 5, swim: 13}, speeds: {land: 20, swim: 90}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f6
    - {name: {en: Drench, fr: Extinction des feux}, type: ability, notes: {en: "Its touch puts out fires up to Large, and dispels magical ones with its Hit Dice as caster level.", fr: "Son contact éteint les feux jusqu’à la taille G, et dissipe les feux magiques avec ses DV pour NLS."}, automated: false}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Under water it becomes a whirlpool (DC 15). Take its figures from your book., fr: "Sous l’eau, devient un tourbillon (DD 15). Prenez ses valeurs dans votre livre."}, automated: false}
    - {name: {en: Water mastery, fr: Maîtrise de l’eau}, type: ability, notes: {en: "It fights better in water, and worse out of it. Take its figures from your book.", fr: "Combat mieux dans l’eau, et moins bien au-dehors. Prenez ses valeurs dans votre livre."}, automated: false}
    - {from: feat.cleave}
    - *f2
- name: {en: Medusa, fr: Méduse}
  alignment: lawful evil
  profile: {type: monstrousHumanoid, abilities: {dex: 15, con: 18, int: 12, wis: 13, cha: 15}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 2, ref: 6, will: 6}, skills: {perception: 15, bluff: 8, disguise: 8, intimidate: 11, stealth: 11}, challenge: 7, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Snake bite, fr: Morsure de serpent}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 14+@con, every: 1 round, times: 6, cure: 2, effects: [{kind: abilityDamage, ability: str, amount: 1d3}]}]}]}
    - {name: {en: Mwk longbow, fr: Arc long de maître}, type: weapon, tags: [masterwork, bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Dagger, snake bite", fr: "Dague, morsure de serpent"}, activation: full, routine: [{feature: dagger}, {feature: dagger, bonus: -5}, {feature: snakeBite}]}, {id: use2, name: {en: Mwk longbow, fr: Arc long de maître}, activation: full, routine: [{feature: mwkLongbow}, {feature: mwkLongbow, bonus: -5}]}]}
    - {name: {en: Petrifying Gaze, fr: Regard pétrifiant}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 14+@cha}, effects: [{kind: condition, id: petrified}]}]}
    - {name: {en: All-Around Vision, fr: Vision à 360°}, type: ability, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - &f12 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - *f4
    - &f9 {name: {en: Point-Blank Shot, fr: Tir à bout portant}, type: feat, traits: [{kind: modifier, to: attack, value: 1, when: [ranged, pointBlank]}, {kind: modifier, to: damage, value: 1, when: [ranged, pointBlank]}]}
    - {name: {en: Precise Shot, fr: Tir de précision}, type: feat, traits: [{kind: quality, id: preciseShot}]}
    - *f5
- name: {en: Mephit, fr: Méphite}
  alignment: neutral
  profile: {type: outsider, subtypes: [varies], size: small, abilities: {str: 13, dex: 15, con: 12, int: 6, wis: 11, cha: 14}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 1, ref: 3, will: 3}, skills: {perception: 6, bluff: 6, fly: 6, stealth: 6}, speeds: {land: 30, fly: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: fastHealing, amount: 2}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmd, value: -1}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "Every 4 rounds, a 15-ft. cone (Reflex DC 13 half) whose effect depends on its kind. Take that effect from your book.", fr: "Tous les 4 rounds, un cône de 4,50 m (Réflexes DD 13, demi-dégâts) dont l’effet dépend de son espèce. Prenez cet effet dans votre livre."}, automated: false, nature: su}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f4
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: mephit, count: "1"}], duration: 1 hour, when: ["@roll<=25"]}]}]}]}
    - {name: {en: Additional abilities based on mephit type, fr: Autres pouvoirs selon l’élément}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Merfolk, fr: Homme-poisson}
  alignment: neutral
  profile: {subtypes: [aquatic], abilities: {str: 13, dex: 13, con: 14, wis: 9}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 4, swim: 12}, speeds: {land: 5, swim: 50}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Trident, fr: Trident}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Heavy crossbow, fr: Arbalète lourde}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 120}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d10, type: piercing}]}]}
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, notes: {en: It lives as well on land as in water., fr: Vit aussi bien sur terre que dans l’eau.}, automated: false}
    - *f7
- name: {en: Mimic, fr: Mimique}
  alignment: neutral
  profile: {type: aberration, subtypes: [shapechanger], abilities: {str: 19, dex: 12, con: 17, wis: 13}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 2, ref: 4, will: 5}, skills: {perception: 13, climb: 10, disguise: 10, knowledgeDungeoneering: 10}, speeds: {land: 10}, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Mimic Object, fr: Imitation d’objet}, type: ability, notes: {en: "It passes for any Medium object, at +20 Disguise.", fr: "Passe pour tout objet de taille M, à +20 en Déguisement."}, automated: false, nature: ex}
    - {name: {en: Adhesive, fr: Adhésif}, type: ability, notes: {en: "Its slam holds with no check until strong alcohol dissolves the glue. A weapon that hits it sticks (Reflex DC 17 avoids, Strength DC 17 frees).", fr: "Son coup agrippe sans test, tant qu’un alcool fort n’a pas dissous la colle. L’arme qui le frappe reste collée (Réflexes DD 17 pour l’éviter, Force DD 17 pour la dégager)."}, automated: false, nature: ex}
    - *f4
    - &f10 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f7
    - &f13 {name: {en: Weapon Focus (slam), fr: Arme de prédilection (coup)}, type: feat}
- name: {en: Minotaur, fr: Minotaure}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, size: large, abilities: {str: 19, con: 15, int: 7, cha: 8}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 4, ref: 5, will: 5}, skills: {perception: 10, intimidate: 6, stealth: 6, survival: 10}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5, when: ["!charge"]}, {kind: damage, amount: 2d6+6, type: piercing, when: [charge]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Greataxe, gore", fr: "Grande hache, corne"}, activation: full, routine: [{feature: greataxe}, {feature: greataxe, bonus: -5}, {feature: gore}]}]}
    - {name: {en: Powerful charge, fr: Charge puissante}, type: ability, traits: [{kind: modifier, to: attack, value: 5, when: [charge, feature:gore]}]}
    - {name: {en: Natural Cunning, fr: Ruse naturelle}, type: ability, notes: {en: It never gets lost. Spare it the maze spell yourself., fr: Ne se perd jamais. Épargnez-lui vous-même le sort dédale.}, automated: false, nature: ex, traits: [{kind: immunity, to: [flatFooted]}]}
    - *f8
    - {from: feat.improvedBullRush}
    - *f2
- name: {en: Mite, fr: Mite}
  alignment: lawful evil
  profile: {type: fey, size: small, abilities: {str: 8, dex: 13, con: 11, int: 8, wis: 13, cha: 8}, hitDice: 1, hitPoints: 3, saves: {fort: 0, ref: 2, will: 2}, skills: {perception: 4, climb: 8, handleAnimal: 1, ride: 1, sleightOfHand: 8, stealth: 8}, speeds: {land: 20, climb: 20}, challenge: 0.25, traits: [{kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 2, bypass: [[coldIron]]}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Dart, fr: Fléchettes}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 100, increment: 20}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d3, type: piercing, strength: 1}]}]}
    - {name: {en: Hatred, fr: Haine}, type: ability, nature: ex, traits: [{kind: modifier, to: attack, value: 1, when: [foe:subtype:dwarf|foe:subtype:gnome]}]}
    - {name: {en: Vermin Empathy, fr: Empathie avec la vermine}, type: ability, notes: {en: "It sways and trains vermin, at +4.", fr: "Influence et dresse la vermine, à +4."}, automated: false, nature: ex}
    - {name: {en: Light sensitivity, fr: Sensibilité à la lumière}, type: ability, traits: [{kind: sunWeakness, level: sensitivity}]}
    - *f9
    - {from: spell.prestidigitation, traits: [{kind: spellLike, casterLevel: 1}]}
    - {from: spell.doom, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1, dc: 11+@cha}]}
- name: {en: Mohrg, fr: Mohrg}
  alignment: chaotic evil
  profile: {type: undead, abilities: {str: 21, dex: 19, con: null, int: 11, cha: 14}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 4, ref: 6, will: 9}, skills: {perception: 23, climb: 17, stealth: 17, swim: 14}, challenge: 8, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - {name: {en: Tongue, fr: Langue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true, bonus: -5}, effects: [{kind: save, type: fort, dc: 19+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4 minutes}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 slams, tongue", fr: "2 coups, langue"}, activation: full, routine: [{feature: slam}, {feature: slam}, {feature: tongue}]}]}
    - {name: {en: Create Spawn, fr: Création de rejetons}, type: ability, notes: {en: Those that it kills rise as its undead servants., fr: Ceux qu’il tue se relèvent en serviteurs morts-vivants.}, automated: false, nature: su}
    - {name: {en: Paralysis, fr: Paralysie}, type: ability}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Ability Focus (paralysis), fr: Attaque spéciale renforcée (paralysie)}, type: feat}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f4
    - *f10
    - *f11
    - *f7
    - {from: feat.springAttack}
- name: {en: Monitor Lizard, fr: Varan}
  alignment: neutral
  profile: {type: animal, abilities: {str: 17, dex: 15, con: 17, int: 2, wis: 12, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 5, ref: 3, will: 1}, skills: {perception: 7, climb: 4, stealth: 8, swim: 8}, speeds: {land: 30, swim: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 11+@con, onset: 1 minute, every: 1 hour, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: dex, amount: 1d2}]}]}]}
    - *f12
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f8
    - *f7
- name: {en: Monkey, fr: Singe}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, int: 2, wis: 12, cha: 5}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 4, acrobatics: 8, climb: 14}, speeds: {land: 30, climb: 30}, reach: 0, challenge: 0.25, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f5
- name: {en: Morlock, fr: Morlock}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, abilities: {str: 14, dex: 19, con: 15, int: 5, wis: 14, cha: 6}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 1, ref: 5, will: 3}, skills: {perception: 0, acrobatics: 9, climb: 20, stealth: 4}, speeds: {land: 40, climb: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sneakAttack, dice: 1}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [disease]}, {kind: immunity, to: [poison]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Club, fr: Gourdin}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Club, bite", fr: "Gourdin, morsure"}, activation: full, routine: [{feature: club}, {feature: bite}]}]}
    - {name: {en: Leap Attack, fr: Attaque bondissante}, type: ability, notes: {en: "It can strike once at any point of a jump, without provoking.", fr: "Peut frapper une fois à tout moment d’un saut, sans provoquer d’attaque."}, automated: false, nature: ex}
    - {name: {en: Swarming, fr: Grouillement}, type: ability, notes: {en: "Two can share a square, and then flank what they both attack.", fr: "Deux peuvent partager une case, et prennent alors en tenaille leur cible commune."}, automated: false, nature: ex}
    - {name: {en: Expert Climber, fr: Grimpeur expert}, type: ability, notes: {en: It hangs from any rough wall or ceiling., fr: S’accroche à tout mur ou plafond rugueux.}, automated: false, nature: ex}
    - {name: {en: Light blindness, fr: Aveuglé par la lumière}, type: ability, traits: [{kind: sunWeakness, level: blindness}]}
    - *f4
    - *f10
- name: {en: Mummy, fr: Momie}
  alignment: lawful evil
  profile: {type: undead, abilities: {str: 24, con: null, int: 6, wis: 15, cha: 15}, hitDice: 8, hitPoints: 44, baseAttack: 6, saves: {fort: 2, ref: 2, will: 6}, skills: {perception: 14, stealth: 11}, speeds: {land: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 5}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}, {kind: affliction, name: {en: Mummy Rot, fr: Putréfaction de momie}, type: disease, dc: 14+@cha, onset: 1 minute, every: 1 day, effects: [{kind: abilityDamage, ability: con, amount: 1d6}, {kind: abilityDamage, ability: cha, amount: 1d6}], when: ["!self:antimagic", "!foe:antimagic"]}, {kind: accursed, dc: 20, throughout: true, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Despair, fr: Désespoir}, type: ability, nature: su, traits: [{kind: onSight}], actions: [{nature: su, activation: free, descriptors: [mindAffecting, fear], range: {type: fixed, feet: 30}, save: {type: will, dc: 14+@cha}, immunity: 24 hours, effects: [{kind: condition, id: paralyzed, duration: 1d4 rounds}]}]}
    - {name: {en: Mummy Rot, fr: Putréfaction de momie}, type: ability, nature: su}
    - *f2
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f7
    - *f13
