# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Eagle, fr: Aigle}
  alignment: neutral
  profile: {type: animal, size: small, abilities: {dex: 15, con: 12, int: 2, wis: 15, cha: 7}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 8, fly: 4}, speeds: {land: 10, fly: 80}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 talons, bite", fr: "2 serres, morsure"}, activation: full, routine: [{feature: talon}, {feature: talon}, {feature: bite}]}]}
    - &f5 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Efreeti, fr: Efrit}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [extraplanar, fire], size: large, abilities: {str: 23, dex: 17, con: 18, int: 12, wis: 14, cha: 15}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 3, ref: 7, will: 7}, skills: {perception: 13, bluff: 17, disguise: 8, fly: 12, intimidate: 13, senseMotive: 13, spellcraft: 13, stealth: 9}, speeds: {land: 20, fly: 40}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Mwk falchion, fr: Cimeterre à deux mains de maître}, type: weapon, tags: [masterwork, twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use2, name: {en: Mwk falchion, fr: Cimeterre à deux mains de maître}, activation: full, routine: [{feature: mwkFalchion}, {feature: mwkFalchion, bonus: -5}]}]}
    - {name: {en: Heat, fr: Chaleur}, type: ability, notes: {en: Its hits have the fire. Deal 1d6 fire yourself in each round that it grapples., fr: Ses coups portent le feu. Infligez vous-même 1d6 points de feu à chaque round de lutte.}, automated: false, nature: ex}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: "As a standard action it takes another shape, keeping its scores and trading its natural attacks for the shape’s. True seeing shows it.", fr: "Par une action simple, prend une autre forme, en gardant ses caractéristiques et en troquant ses attaques naturelles contre celles de la forme. La vision lucide la révèle."}, automated: false}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - &f1 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Deceitful, fr: Fourberie}, type: feat}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Quicken Spell-Like Ability (scorching ray), fr: Pouvoir magique rapide (rayon ardent)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.enlargePerson, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 2, dc: 11+@cha}]}
    - {from: spell.reducePerson, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 2, dc: 11+@cha}]}
- name: {en: Elasmosaurus, fr: Élasmosaure}
  alignment: neutral
  profile: {type: animal, size: huge, abilities: {str: 26, dex: 15, con: 20, int: 2, wis: 13, cha: 9}, hitDice: 10, hitPoints: 55, baseAttack: 7, saves: {fort: 9, ref: 7, will: 5}, skills: {perception: 13, swim: 8}, speeds: {land: 20, swim: 50}, reach: 20, challenge: 7, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f11 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - &f3 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f4 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Elder Air Elemental, fr: Seigneur élémentaire de l’Air}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], size: huge, abilities: {str: 28, dex: 33, con: 18, wis: 11, cha: 11}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 10, ref: 10, will: 7}, skills: {perception: 19, acrobatics: 19, escapeArtist: 19, fly: 27, knowledgePlanes: 19, stealth: 19}, speeds: {land: 0, fly: 100}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - &f6 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Whirlwind, fr: Cyclone}, type: ability, notes: {en: "It whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two DC 27 Reflex saves: against its slam’s damage, and against being lifted.", fr: "Tourbillonne 1 round par 2 DV. Les créatures plus petites qu’il rencontre font deux jets de Réflexes DD 27 : contre les dégâts de son coup, et pour ne pas être soulevées."}, automated: false}
    - {name: {en: Air mastery, fr: Maîtrise de l’air}, type: ability, notes: {en: Flying foes are at −1 to hit and damage it., fr: Les adversaires en vol ont −1 à l’attaque et aux dégâts contre lui.}, automated: false}
    - &f8 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {from: feat.cleave}
    - *f1
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.flybyAttack}
    - *f2
    - *f3
    - *f4
    - &f7 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - *f5
- name: {en: Elder Earth Elemental, fr: Seigneur élémentaire de la Terre}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, elemental, extraplanar], size: huge, abilities: {str: 34, dex: 8, con: 21, wis: 11, cha: 11}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 10, ref: 5, will: 10}, skills: {perception: 19, appraise: 19, climb: 19, knowledgeDungeoneering: 19, knowledgePlanes: 19, stealth: 19}, speeds: {land: 20, burrow: 20}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: damageReduction, amount: 10}]}
  features:
    - &f9 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - *f6
    - {name: {en: Earth mastery, fr: Maîtrise de la terre}, type: ability, notes: {en: "It fights better on the ground, and worse against foes off it. Take its figures from your book.", fr: "Combat mieux au sol, et moins bien contre qui ne le touche pas. Prenez ses valeurs dans votre livre."}, automated: false}
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - {from: feat.greaterBullRush}
    - {from: feat.greaterOverrun}
    - {from: feat.improvedBullRush}
    - &f10 {name: {en: Improved Critical (slam), fr: Science du critique (coup)}, type: feat}
    - {from: feat.improvedOverrun}
    - {from: feat.improvedSunder}
    - *f7
- name: {en: Elder Fire Elemental, fr: Seigneur élémentaire du Feu}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, fire], size: huge, abilities: {str: 26, dex: 29, con: 18, wis: 11, cha: 11}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 10, ref: 10, will: 7}, skills: {perception: 19, acrobatics: 19, climb: 19, escapeArtist: 19, intimidate: 19, knowledgePlanes: 19}, speeds: {land: 60}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: burn, amount: 2d10, dc: 18+@con}]}]}
    - *f6
    - {name: {en: Burn, fr: Combustion}, type: ability, traits: [{kind: retaliation, effects: [{kind: burn, amount: 2d10, dc: 18+@con}]}]}
    - {name: {en: Immune elemental traits, fr: Traits des élémentaires}, type: ability, traits: [{kind: immunity, to: [poison, sleep, paralysis, stun, bleed, critical, flanking]}]}
    - *f8
    - *f1
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f2
    - *f3
    - {from: feat.lightningStance}
    - *f4
    - {from: feat.springAttack}
    - *f5
    - {from: feat.windStance}
- name: {en: Elder Water Elemental, fr: Seigneur élémentaire de l’Eau}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, water], size: huge, abilities: {str: 30, dex: 22, con: 19, wis: 11, cha: 11}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 10, ref: 12, will: 5}, skills: {perception: 19, acrobatics: 19, escapeArtist: 19, knowledgePlanes: 19, stealth: 19, swim: 27}, speeds: {land: 20, swim: 90}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10}]}
  features:
    - *f9
    - *f6
    - {name: {en: Drench, fr: Extinction des feux}, type: ability, notes: {en: "Its touch puts out fires up to Large, and dispels magical ones with its Hit Dice as caster level.", fr: "Son contact éteint les feux jusqu’à la taille G, et dissipe les feux magiques avec ses DV pour NLS."}, automated: false}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Under water it becomes a whirlpool (DC 28). Take its figures from your book., fr: "Sous l’eau, devient un tourbillon (DD 28). Prenez ses valeurs dans votre livre."}, automated: false}
    - {name: {en: Water mastery, fr: Maîtrise de l’eau}, type: ability, notes: {en: "It fights better in water, and worse out of it. Take its figures from your book.", fr: "Combat mieux dans l’eau, et moins bien au-dehors. Prenez ses valeurs dans votre livre."}, automated: false}
    - {from: feat.cleave}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.greatCleave}
    - {from: feat.improvedBullRush}
    - *f10
    - {from: feat.improvedSunder}
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f7
- name: {en: Electric Eel, fr: Anguille électrique}
  alignment: neutral
  profile: {type: animal, size: small, abilities: {str: 13, dex: 14, con: 19, int: 1, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 4, escapeArtist: 8, stealth: 4, swim: 8}, speeds: {land: 5, swim: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: electricity, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true, bonus: -5}, effects: [{kind: damage, amount: 1d6, type: electricity}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tail", fr: "Morsure, queue"}, activation: full, routine: [{feature: bite}, {feature: tail}]}]}
    - {name: {en: Electricity, fr: Électricité}, type: ability, nature: ex, traits: [{kind: attackEffects, effects: [{kind: save, type: fort, dc: 11+@con, effects: [{kind: condition, id: stunned, duration: 1d4 rounds}], when: [critical, touch]}]}]}
    - *f2
- name: {en: Elephant, fr: Éléphant}
  alignment: neutral
  profile: {type: animal, size: huge, abilities: {str: 30, con: 19, int: 2, wis: 13, cha: 7}, hitDice: 11, hitPoints: 49, baseAttack: 8, saves: {fort: 9, ref: 7, will: 5}, skills: {perception: 20}, speeds: {land: 40}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 1}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Gore, slam", fr: "Corne, coup"}, activation: full, routine: [{feature: gore}, {feature: slam}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 15+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {from: feat.endurance}
    - *f11
    - {from: feat.improvedBullRush}
    - *f3
    - *f7
    - {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Erinyes, fr: Érinye}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], abilities: {str: 20, dex: 23, con: 21, int: 14, wis: 18, cha: 21}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 3}, skills: {perception: 12, acrobatics: 12, bluff: 12, diplomacy: 9, escapeArtist: 6, fly: 13, intimidate: 12, knowledgePlanes: 6, knowledgeReligion: 6, senseMotive: 6, stealth: 9}, speeds: {land: 30, fly: 50}, challenge: 8, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}, {kind: sense, sense: truesight}, {kind: damageReduction, amount: 5, bypass: [[good]]}, {kind: spellResistance, amount: 19}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}]}
  features:
    - {name: {en: +1 longsword, fr: Épée longue +1}, type: weapon, enhancement: 1, tags: [evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1.5}]}]}
    - {name: {en: +1 flaming composite longbow, fr: Arc long composite de feu +1}, type: weapon, enhancement: 1, tags: [bow, evil, lawful], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, bonus: -2, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(5,@str)", type: piercing}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Rope, fr: Corde}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [evil, lawful], actions: [{activation: attack, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true}, effects: [{kind: save, type: ref, dc: 14+@dex, effects: [{kind: condition, id: entangled, duration: 16 rounds}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +1 longsword, fr: Épée longue +1}, activation: full, routine: [{feature: 1Longsword}, {feature: 1Longsword, bonus: -5}]}, {id: use2, name: {en: +1 flaming composite longbow, fr: Arc long composite de feu +1}, activation: full, routine: [{feature: 1FlamingCompositeLongbow}, {feature: 1FlamingCompositeLongbow}, {feature: 1FlamingCompositeLongbow, bonus: -5}]}]}
    - {name: {en: Entangle, fr: Enchevêtrement}, type: ability, notes: {en: "The victim slips free with a DC 20 Escape Artist check, or bursts the rope with a DC 23 Strength check.", fr: "La victime se dégage par un test d’Évasion DD 20, ou rompt la corde par un test de Force DD 23."}, automated: false, nature: su}
    - *f1
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f4
    - {name: {en: Point-Blank Shot, fr: Tir à bout portant}, type: feat, traits: [{kind: modifier, to: attack, value: 1, when: [ranged, pointBlank]}, {kind: modifier, to: damage, value: 1, when: [ranged, pointBlank]}]}
    - {name: {en: Precise Shot, fr: Tir de précision}, type: feat, traits: [{kind: quality, id: preciseShot}]}
    - {from: feat.rapidShot}
    - {from: feat.shotOnTheRun}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 12, constant: true}, {kind: sense, sense: truesight, feet: 120, nature: sp}]}
    - {from: spell.fear, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}], notes: {en: One target only., fr: Une seule cible.}}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {from: spell.minorImage, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: beardedDevilBarbazu, count: "2"}], duration: 1 hour, when: ["@roll<=50"]}]}]}]}
- name: {en: Ettercap, fr: Ettercap}
  alignment: neutral evil
  profile: {type: aberration, abilities: {str: 14, dex: 17, con: 17, int: 6, wis: 15, cha: 8}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 3, ref: 1, will: 4}, skills: {perception: 7, climb: 12, craftTrapmaking: 10, stealth: 4}, speeds: {land: 30, climb: 30}, challenge: 3, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 12+@con, every: 1 round, times: 10, cure: 2, effects: [{kind: abilityDamage, ability: dex, amount: 1d2}]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Traps, fr: Pièges}, type: ability, notes: {en: It builds traps of web at no cost., fr: Fabrique des pièges de toile sans frais.}, automated: false, nature: ex}
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "Bursting it by Strength is at −4. It can be cut: each square has as many hit points as its maker has Hit Dice, and DR 5/—.", fr: "La rompre par la Force se fait à −4. On peut la trancher : chaque case a autant de pv que son auteur a de DV, et une RD 5/—."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size+1"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 6}, usesPerDay: 8, effects: [{kind: snare, dc: 12+@con}]}]}
    - {name: {en: Spider Empathy, fr: Empathie avec les araignées}, type: ability, notes: {en: "It sways and trains spiders, at +7.", fr: "Influence et dresse les araignées, à +7."}, automated: false, nature: ex}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Ettercap Deadfall, fr: Assommoir d’ettercap}, type: ability, notes: {en: "A trap: +10, 4d6 to all in a 10-ft. square; DC 20 to find or disarm.", fr: "Un piège : +10, 4d6 à tous dans un carré de 3 m ; DD 20 pour le trouver ou le désamorcer."}, automated: false}
    - {name: {en: Ettercap Noose, fr: Collet d’ettercap}, type: ability, notes: {en: A trap that grapples at +15; DC 20 to find or disarm., fr: Un piège qui agrippe à +15 ; DD 20 pour le trouver ou le désamorcer.}, automated: false}
    - {name: {en: Ettercap Spear Trap, fr: Épieu d’ettercap}, type: ability, notes: {en: "A trap: +15, 1d6+6; DC 20 to find or disarm.", fr: "Un piège : +15, 1d6+6 ; DD 20 pour le trouver ou le désamorcer."}, automated: false}
    - *f11
    - *f2
- name: {en: Ettin, fr: Ettin}
  alignment: chaotic evil
  profile: {subtypes: [giant], size: large, abilities: {str: 23, dex: 8, con: 15, int: 6, cha: 11}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 7, ref: 3, will: 5}, skills: {perception: 12, handleAnimal: 8}, speeds: {land: 40}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Flail, fr: Fléau d’armes léger}, type: weapon, tags: [hafted, trip, disarm2], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 flails, fr: 2 fléaus d’armes léger}, activation: full, routine: [{feature: flail}, {feature: flail, bonus: -5}, {feature: flail}, {feature: flail, bonus: -5}]}, {id: use2, name: {en: 2 javelins, fr: 2 javelines}, activation: full, routine: [{feature: javelin}, {feature: javelin}]}]}
    - {name: {en: Superior Two-Weapon Fighting, fr: Combat à deux armes supérieur}, type: ability, nature: ex}
    - {from: feat.cleave}
    - *f2
    - {from: feat.improvedOverrun}
    - *f3
    - *f7
