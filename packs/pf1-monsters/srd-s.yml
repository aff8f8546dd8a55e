# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Sahuagin, fr: Sahuagin}
  alignment: lawful evil
  profile: {type: monstrousHumanoid, subtypes: [aquatic], abilities: {str: 14, dex: 13, con: 14, int: 14, wis: 13, cha: 9}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 2, ref: 3, will: 3}, skills: {perception: 5, handleAnimal: 2, ride: 5, stealth: 5, survival: 5, swim: 13}, speeds: {land: 30, swim: 60}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: blindsense, feet: 30}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Trident, fr: Trident}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}, {id: use2, name: {en: Bite (1d4+2), fr: Bite (1d4+2)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Heavy crossbow, fr: Arbalète lourde}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 120}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d10, type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Trident, bite", fr: "Trident, bite"}, activation: full, routine: [{feature: trident}, {feature: bite}]}, {id: use2, name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite, action: use2}]}]}
    - {name: {en: Blood Frenzy, fr: Blood Frenzy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Light blindness, fr: Light blindness}, type: ability, traits: [{kind: sunWeakness, level: blindness}]}
    - {name: {en: Speak with Sharks, fr: Speak with Sharks}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f8 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
- name: {en: Salamander, fr: Salamandre}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [extraplanar, fire], abilities: {str: 16, dex: 13, con: 18, int: 14, wis: 15, cha: 13}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {perception: 14, acrobatics: 11, bluff: 11, craftWeaponsmithing: 15, intimidate: 11, knowledgePlanes: 11, senseMotive: 11, stealth: 11}, speeds: {land: 20}, challenge: 6, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 10, bypass: [[magic]]}]}
  features:
    - {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: damage, amount: 1d6, type: fire}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Spear, tail slap", fr: "Spear, tail slap"}, activation: full, routine: [{feature: spear}, {feature: spear, bonus: -5}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability}
    - {name: {en: Heat, fr: Heat}, type: ability, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - &f7 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f2 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f3 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - &f1 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Satyr, fr: Satyre}
  alignment: chaotic neutral
  profile: {type: fey, abilities: {str: 14, dex: 15, con: 15, int: 12, wis: 14, cha: 19}, hitDice: 8, hitPoints: 28, baseAttack: 4, saves: {fort: 2, ref: 6, will: 6}, skills: {perception: 16, bluff: 11, diplomacy: 11, disguise: 5, intimidate: 5, knowledgeNature: 9, performWindInstruments: 15, stealth: 15, survival: 5}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 5, bypass: [[coldIron]]}, {kind: modifier, to: cmd, value: -1}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Horn, fr: Horn}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5}]}]}
    - {name: {en: Short bow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Dagger, horns", fr: "Dagger, horns"}, activation: full, routine: [{feature: dagger}, {feature: horn}]}]}
    - {name: {en: Pipes, fr: Pipes}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 60}, save: {type: will, dc: 14+@cha}, immunity: 24 hours, effects: [{kind: condition, id: asleep}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f16 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - *f1
    - &f13 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {name: {en: Charm person, fr: Charm person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Dancing lights, fr: Dancing lights}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - {name: {en: Ghost sound, fr: Ghost sound}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, dc: 10+@cha}], actions: [{nature: spell}]}
    - {name: {en: Sleep, fr: Sleep}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Fear, fr: Terreur}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Summon nature's ally III, fr: Summon nature's ally III}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Sea Hag, fr: Guenaude marine}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, subtypes: [aquatic], abilities: {str: 19, dex: 16, con: 18, int: 12, wis: 13, cha: 15}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 1, ref: 4, will: 4}, skills: {perception: 10, bluff: 7, stealth: 7, swim: 15}, speeds: {land: 30, swim: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 15}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f19 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Evil Eye, fr: Evil Eye}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f10 {name: {en: Amphibious, fr: Amphibious}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Horrific Appearance, fr: Horrific Appearance}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, traits: [{kind: aura, feet: 60, affects: enemies, effects: [{kind: abilityDamage, ability: str, amount: 1d6}], immunity: 24 hours, descriptors: [mindAffecting], save: fort, dc: 12+@cha, nature: su}]}
    - {name: {en: "Skill Focus (Bluff, Perception)", fr: "Talent (Bluff, Perception)"}, type: feat}
- name: {en: Sea Serpent, fr: Serpent de mer}
  alignment: neutral
  profile: {type: magicalBeast, subtypes: [aquatic], size: gargantuan, abilities: {str: 34, dex: 14, con: 25, int: 2, wis: 11, cha: 11}, hitDice: 15, hitPoints: 82, baseAttack: 15, saves: {fort: 9, ref: 11, will: 7}, skills: {perception: 8, stealth: 23, swim: 8}, speeds: {land: 20, swim: 60}, reach: 20, challenge: 12, traits: [{kind: modifier, to: ac, value: 17, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: immunity, to: [cold]}, {kind: energyResistance, type: fire, amount: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 4d8+4, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tail slap", fr: "Bite, tail slap"}, activation: full, routine: [{feature: bite}, {feature: tailSlap}]}]}
    - {name: {en: Capsize, fr: Capsize}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Swallow whole, fr: Swallow whole}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 4d8+18, type: bludgeoning}], ac: 18, hitPoints: 18}]}]}
    - {name: {en: Elusive, fr: Elusive}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - &f6 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Critical (bite), fr: Improved Critical (bite)}, type: feat}
    - &f4 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - *f2
    - &f5 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f3
    - &f9 {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
- name: {en: Shadow, fr: Ombre}
  alignment: chaotic evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 14, con: null, int: 6, wis: 12, cha: 15}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 1, will: 3}, skills: {perception: 7, fly: 9, stealth: 6}, speeds: {land: 0, fly: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: sense, sense: darkvision, feet: 60}, {kind: channelResistance, amount: 2}]}
  features:
    - {name: {en: Incorporeal touch, fr: Incorporeal touch}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: abilityDamage, ability: str, amount: 1d6, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - &f17 {name: {en: Create Spawn, fr: Create Spawn}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Strength Damage, fr: Strength Damage}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f1
- name: {en: Shadow Demon, fr: Démon des ombres}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar, incorporeal], abilities: {str: null, dex: 18, con: 17, int: 14, wis: 14, cha: 19}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 2, ref: 7, will: 5}, skills: {perception: 18, acrobatics: 10, bluff: 10, fly: 18, knowledgeLocal: 10, knowledgePlanes: 10, senseMotive: 10, stealth: 10}, speeds: {land: 0, fly: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [good]]}, {kind: spellResistance, amount: 17}, {kind: immunity, to: [cold]}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: untyped}, {kind: damage, amount: 1d6, type: cold}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: untyped}, {kind: damage, amount: 1d6, type: cold}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Sprint, fr: Sprint}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Shadow Blend, fr: Shadow Blend}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f18 {name: {en: Sunlight Powerlessness, fr: Sunlight Powerlessness}, type: ability, nature: ex, traits: [{kind: sunWeakness, level: powerlessness}]}
    - &f11 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f12 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f4
    - *f5
    - {name: {en: Deeper darkness, fr: Deeper darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10}], actions: [{nature: spell}]}
    - {name: {en: Fear, fr: Terreur}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10}], actions: [{nature: spell}]}
    - {name: {en: Telekinesis, fr: Telekinesis}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Shadow conjuration, fr: Shadow conjuration}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Shadow evocation, fr: Shadow evocation}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Magic jar, fr: Magic jar}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 1, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Shaitan, fr: Shaitan}
  alignment: lawful neutral
  profile: {type: outsider, subtypes: [earth, extraplanar], size: large, abilities: {str: 20, dex: 13, con: 19, int: 14, wis: 14, cha: 15}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 3, will: 6}, skills: {perception: 12, appraise: 12, bluff: 12, climb: 20, craftGemcutting: 12, knowledgeEngineering: 12, senseMotive: 12, spellcraft: 12}, speeds: {land: 20, burrow: 60, climb: 20}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: immunity, to: [electricity]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f23 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Mwk scimitar, fr: Mwk scimitar}, type: weapon, tags: [masterwork], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, iterative: true}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use2, name: {en: Mwk scimitar, fr: Mwk scimitar}, activation: full, routine: [{feature: mwkScimitar}, {feature: mwkScimitar, bonus: -5}]}]}
    - {name: {en: Earth Mastery, fr: Earth Mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Metalmorph, fr: Metalmorph}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Stone Curse, fr: Stone Curse}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Stone Glide, fr: Stone Glide}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f20 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - {name: {en: Greater Bull Rush, fr: Bousculade supérieure}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f6
    - *f4
    - *f3
    - {name: {en: Quicken Spell-Like Ability (glitterdust), fr: Quicken Spell-Like Ability (glitterdust)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Meld into stone, fr: Meld into stone}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Soften earth and stone, fr: Soften earth and stone}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Stone shape, fr: Stone shape}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Veil, fr: Veil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Glitterdust, fr: Glitterdust}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 12+@cha}, {kind: withMetamagic, changes: [quicken]}], actions: [{nature: spell}]}
    - {name: {en: Stoneskin, fr: Stoneskin}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Rusting grasp, fr: Rusting grasp}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Stone tell, fr: Stone tell}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Wall of stone, fr: Wall of stone}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Trans, fr: Trans}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Shambling Mound, fr: Tertre errant}
  alignment: neutral
  profile: {type: plant, size: large, abilities: {str: 21, con: 17, int: 7, cha: 9}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 6, ref: 5, will: 5}, skills: {perception: 11, stealth: 12, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [electricity]}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - &f22 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Electric Fortitude, fr: Electric Fortitude}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f7
    - *f2
    - *f5
    - *f3
    - {name: {en: Weapon Focus (slam), fr: Weapon Focus (slam)}, type: feat}
- name: {en: Shark, fr: Requin}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], size: large, abilities: {str: 17, dex: 12, con: 13, int: 1, wis: 12, cha: 2}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 6, ref: 4, will: 1}, skills: {perception: 7, swim: 8}, speeds: {land: 0, swim: 60}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: blindsense, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Keen Scent, fr: Keen Scent}, type: ability, nature: ex, traits: [{kind: sense, sense: scent, feet: 180}]}
    - *f8
    - *f4
- name: {en: Shocker Lizard, fr: Lézard voltaïque}
  alignment: neutral
  profile: {type: magicalBeast, size: small, abilities: {dex: 15, con: 13, int: 2, wis: 13, cha: 6}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 7, climb: 8, stealth: 11, swim: 8}, speeds: {land: 40, climb: 20, swim: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [electricity]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Shock, fr: Shock}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [electricity], range: {type: fixed, feet: 5}, area: {shape: burst, feet: 20}, save: {type: ref, dc: 11+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 1d8, type: electricity, nonlethal: true}]}]}
    - {name: {en: Electricity Sense, fr: Electricity Sense}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f4
    - *f9
- name: {en: Shoggoth, fr: Shoggoth}
  alignment: chaotic neutral
  profile: {type: ooze, subtypes: [aquatic], size: huge, abilities: {str: 40, dex: 24, con: 31, int: 5, wis: 22, cha: 13}, hitDice: 23, hitPoints: 103, baseAttack: 17, saves: {fort: 9, ref: 7, will: 9}, skills: {perception: 27, climb: 8, swim: 8}, speeds: {land: 50, climb: 30, swim: 50}, reach: 30, challenge: 19, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: sense, sense: tremorsense, feet: 60}, {kind: fastHealing, amount: 10}, {kind: damageReduction, amount: 10}, {kind: spellResistance, amount: 30}, {kind: immunity, to: [blinded]}, {kind: immunity, to: [charm]}, {kind: immunity, to: [cold]}, {kind: immunity, to: [deafened]}, {kind: immunity, to: [sonic]}, {kind: energyResistance, type: acid, amount: 20}, {kind: energyResistance, type: electricity, amount: 20}, {kind: energyResistance, type: fire, amount: 20}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 slams, fr: 4 slams}, activation: full, routine: [{feature: slam}, {feature: slam}, {feature: slam}, {feature: slam}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Maddening Cacophony, fr: Maddening Cacophony}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, descriptors: [sonic, mindAffecting], range: {type: personal}, area: {shape: burst, feet: 60}, save: {type: will, dc: 21+@cha}, immunity: 24 hours, effects: [{kind: condition, id: confused, duration: 1d6 rounds}]}]}
    - {name: {en: Engulf, fr: Engulf}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 21+@str, onSuccess: half}, effects: [{kind: damage, amount: 4d8, type: bludgeoning, strength: 1}]}]}
    - *f10
    - {name: {en: All-Around Vision, fr: All-Around Vision}, type: ability, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f11
    - *f7
    - *f12
    - {name: {en: Critical Focus, fr: Don pour les critiques}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f8
    - {name: {en: Improved Critical (slam), fr: Improved Critical (slam)}, type: feat}
    - *f4
    - &f15 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f2
    - *f3
    - {name: {en: Staggering Critical, fr: Critique ralentissant}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Skum (Ulat-Kini), fr: Skum (ulat-kini)}
  alignment: lawful evil
  profile: {type: monstrousHumanoid, subtypes: [aquatic], abilities: {str: 15, dex: 13, con: 17, cha: 6}, hitDice: 2, hitPoints: 14, baseAttack: 2, saves: {fort: 0, ref: 3, will: 3}, skills: {perception: 5, intimidate: 5, stealth: 5, swim: 13}, speeds: {land: 20, swim: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: cold, amount: 10}]}
  features:
    - {name: {en: Trident, fr: Trident}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}, {id: use2, name: {en: Trident (1d8+2), fr: Trident (1d8+2)}, activation: attack, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Trident, claw, bite", fr: "Trident, claw, bite"}, activation: full, routine: [{feature: trident}, {feature: claw}, {feature: bite}]}]}
    - *f10
    - &f21 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Small Air Elemental, fr: Élémentaire de l’Air de taille P}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], size: small, abilities: {str: 12, dex: 17, con: 12, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 4, acrobatics: 4, escapeArtist: 4, fly: 12, knowledgePlanes: 4, stealth: 4}, speeds: {land: 0, fly: 100}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Whirlwind, fr: Tourbillon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Air mastery, fr: Air mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f4
    - *f13
- name: {en: Small Earth Elemental, fr: Élémentaire de la Terre de taille P}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, elemental, extraplanar], size: small, abilities: {str: 16, dex: 8, con: 13, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 0, will: 3}, skills: {perception: 4, appraise: 4, climb: 4, knowledgeDungeoneering: 4, knowledgePlanes: 4, stealth: 4}, speeds: {land: 20, burrow: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - &f14 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Earth mastery, fr: Earth mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f6
    - *f3
- name: {en: Small Fire Elemental, fr: Élémentaire du Feu de taille P}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, fire], size: small, abilities: {dex: 13, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 4, acrobatics: 4, climb: 4, escapeArtist: 4, intimidate: 4, knowledgePlanes: 4}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: burn, amount: 1d4, dc: 11+@con}]}]}
    - {name: {en: Burn, fr: Combustion}, type: ability, traits: [{kind: retaliation, effects: [{kind: burn, amount: 1d4, dc: 11+@con}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f4
    - *f13
- name: {en: Small Water Elemental, fr: Élémentaire de l’Eau de taille P}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, water], size: small, abilities: {str: 14, con: 13, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 4, acrobatics: 4, escapeArtist: 4, knowledgePlanes: 4, stealth: 4, swim: 12}, speeds: {land: 20, swim: 90}, challenge: 1, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f14
    - {name: {en: Drench, fr: Drench}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Water mastery, fr: Water mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f3
- name: {en: Solar, fr: Solar}
  alignment: neutral good
  profile: {type: outsider, subtypes: [angel, extraplanar, good], size: large, abilities: {str: 28, dex: 20, con: 30, int: 23, wis: 27, cha: 25}, hitDice: 22, hitPoints: 143, baseAttack: 22, saves: {fort: 15, ref: 9, will: 15}, skills: {perception: 25, diplomacy: 25, fly: 29, knowledgeHistory: 25, knowledgeNature: 25, knowledgePlanes: 25, knowledgeReligion: 25, senseMotive: 25, spellcraft: 25, stealth: 20, survival: 23}, speeds: {land: 50, fly: 150}, reach: 10, challenge: 23, traits: [{kind: armor, category: light, bonus: 14, maxDex: 1}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 19, type: natural}, {kind: modifier, to: save, value: 4, when: [descriptor:poison]}, {kind: modifier, to: save, value: 4, when: [foe:alignment:evil]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: truesight}, {kind: regeneration, amount: 15, except: [[evil]]}, {kind: damageReduction, amount: 15, bypass: [[epic, evil]]}, {kind: spellResistance, amount: 34}, {kind: immunity, to: [acid]}, {kind: immunity, to: [cold]}, {kind: immunity, to: [petrification]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmd, value: -1}]}
  features:
    - {name: {en: +5 dancing greatsword, fr: +5 dancing greatsword}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 5, tags: [twoHanded, good], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse, epic, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: +5 composite longbow, fr: +5 composite longbow}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 5, tags: [bow, good], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, iterative: true}, effects: [{kind: damage, amount: "2d6+min(9,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +5 dancing greatsword, fr: +5 dancing greatsword}, activation: full, routine: [{feature: 5DancingGreatsword}, {feature: 5DancingGreatsword, bonus: -5}, {feature: 5DancingGreatsword, bonus: -10}, {feature: 5DancingGreatsword, bonus: -15}]}, {id: use2, name: {en: +5 composite longbow, fr: +5 composite longbow}, activation: full, routine: [{feature: 5CompositeLongbow}, {feature: 5CompositeLongbow, bonus: -5}, {feature: 5CompositeLongbow, bonus: -10}, {feature: 5CompositeLongbow, bonus: -15}]}]}
    - &f24 {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Detect evil, fr: Detect evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Detect snares and pits, fr: Detect snares and pits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Protective aura, fr: Protective aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Slaying Arrow, fr: Slaying Arrow}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f7
    - {name: {en: Deadly Aim, fr: Viser}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f8
    - *f4
    - *f15
    - *f2
    - *f5
    - *f16
    - *f3
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect snares and pits, fr: Detect snares and pits}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Discern lies, fr: Discern lies}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha, constant: true}], actions: [{nature: spell}]}
    - {name: {en: True seeing, fr: True seeing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Aid, fr: Aid}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Animate objects, fr: Animate objects}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Commune, fr: Commune}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Continual flame, fr: Continual flame}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Dimensional anchor, fr: Dimensional anchor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Greater dispel magic, fr: Greater dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Holy smite, fr: Holy smite}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Imprisonment, fr: Imprisonment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 19+@cha}], actions: [{nature: spell}]}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Lesser restoration, fr: Lesser restoration}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Remove curse, fr: Remove curse}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Remove disease, fr: Remove disease}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Remove fear, fr: Remove fear}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Resist energy, fr: Resist energy}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Summon monster VII, fr: Summon monster VII}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Speak with dead, fr: Speak with dead}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Waves of fatigue, fr: Waves of fatigue}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Blade barrier, fr: Blade barrier}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 16+@cha}], actions: [{nature: spell}]}
    - {name: {en: Earthquake, fr: Earthquake}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 18+@cha}], actions: [{nature: spell}]}
    - {name: {en: Heal, fr: Premiers secours}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Mass charm monster, fr: Mass charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 18+@cha}], actions: [{nature: spell}]}
    - {name: {en: Permanency, fr: Permanency}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Resurrection, fr: Resurrection}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Waves of exhaustion, fr: Waves of exhaustion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Greater restoration, fr: Greater restoration}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Power word blind, fr: Power word blind}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Power word kill, fr: Power word kill}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Power word stun, fr: Power word stun}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Prismatic spray, fr: Prismatic spray}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Wish, fr: Wish}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 20, slots: [[4, 5, 5, 5, 5, 5, 4, 4, 4, 4]]}]}
    - {name: {en: Etherealness, fr: Etherealness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 9, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Mass heal, fr: Mass heal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 9, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Miracle, fr: Miracle}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 9, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Storm of vengeance, fr: Storm of vengeance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 9, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Fire storm, fr: Fire storm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Holy aura, fr: Holy aura}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Mass cure critical wounds, fr: Mass cure critical wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Destruction, fr: Destruction}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Dictum, fr: Dictum}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Ethereal jaunt, fr: Ethereal jaunt}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Holy word, fr: Holy word}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Regenerate, fr: Regenerate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Banishment, fr: Banishment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Heroes' feast, fr: Heroes' feast}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Mass cure moderate wounds, fr: Mass cure moderate wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Undeath to death, fr: Undeath to death}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Word of recall, fr: Word of recall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Break enchantment, fr: Break enchantment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Breath of life, fr: Breath of life}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Dispel evil, fr: Dispel evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Righteous might, fr: Righteous might}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Symbol of sleep, fr: Symbol of sleep}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Cure critical wounds, fr: Cure critical wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 3, actions: [{nature: spell}]}
    - {name: {en: Death ward, fr: Death ward}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Dismissal, fr: Dismissal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Neutralize poison, fr: Neutralize poison}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Cure serious wounds, fr: Cure serious wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Daylight, fr: Daylight}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Invisibility purge, fr: Invisibility purge}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Magic circle against evil, fr: Magic circle against evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Prayer, fr: Prayer}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Protection from energy, fr: Protection from energy}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Wind wall, fr: Wind wall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Align weapon, fr: Align weapon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Bear's endurance, fr: Bear's endurance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Bull's strength, fr: Bull's strength}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Consecrate, fr: Consecrate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Cure moderate wounds, fr: Cure moderate wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Eagle's splendor, fr: Eagle's splendor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Bless, fr: Bless}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Cure light wounds, fr: Cure light wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 3, actions: [{nature: spell}]}
    - {name: {en: Divine favor, fr: Divine favor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Entropic shield, fr: Entropic shield}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Shield of faith, fr: Shield of faith}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Purify food and drink, fr: Purify food and drink}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Stabilize, fr: Stabilize}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Virtue, fr: Virtue}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
- name: {en: Spectre, fr: Spectre}
  alignment: lawful evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 16, con: null, int: 14, wis: 16, cha: 15}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 2, will: 6}, skills: {perception: 14, fly: 8, intimidate: 11, knowledgeHistory: 8, knowledgeReligion: 11, stealth: 11, survival: 8}, speeds: {land: 0, fly: 80}, challenge: 7, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: channelResistance, amount: 2}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmb, value: -3}]}
  features:
    - {name: {en: Incorporeal touch, fr: Incorporeal touch}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: untyped}, {kind: negativeLevels, amount: 2, dc: 14+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - *f17
    - {name: {en: Energy drain, fr: Energy drain}, type: ability}
    - {name: {en: Unnatural Aura, fr: Unnatural Aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Resurrection Vulnerability, fr: Resurrection Vulnerability}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f18
    - *f11
    - *f4
    - *f1
    - {name: {en: Weapon Focus (touch), fr: Weapon Focus (touch)}, type: feat}
- name: {en: Sphinx (Gynosphinx), fr: Gynosphinx}
  alignment: neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 22, dex: 13, con: 16, int: 18, wis: 19, cha: 19}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 8, will: 6}, skills: {perception: 17, bluff: 10, diplomacy: 10, fly: 8, intimidate: 10, senseMotive: 15, spellcraft: 8}, speeds: {land: 40, fly: 60}, challenge: 8, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f19
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1}]}]}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f20
    - {name: {en: Hover, fr: Vol stationnaire}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Critical (claw), fr: Improved Critical (claw)}, type: feat}
    - *f4
    - *f2
- name: {en: Spider Swarm, fr: Nuée d’araignées}
  alignment: neutral
  profile: {type: vermin, subtypes: [swarm], size: diminutive, abilities: {str: 1, dex: 17, int: null, cha: 2}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {perception: 4, climb: 16}, speeds: {land: 20, climb: 20}, reach: 0, challenge: 1, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 30}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [weapons]}]}
  features:
    - {name: {en: Swarm, fr: Swarm}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 11+@con, every: 1 round, times: 2, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}, {kind: save, type: fort, dc: 11+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability}
    - {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
- name: {en: Spirit Naga, fr: Naga corrupteur}
  alignment: chaotic evil
  profile: {type: aberration, size: large, abilities: {str: 18, dex: 20, con: 21, int: 12, wis: 17, cha: 17}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 3, ref: 5, will: 7}, skills: {perception: 19, bluff: 10, escapeArtist: 8, intimidate: 6, knowledgeArcana: 13, spellcraft: 10, stealth: 14, swim: 8}, speeds: {land: 40, swim: 20}, challenge: 9, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 15+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Charming Gaze, fr: Charming Gaze}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Poison, fr: Poison}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Ability Focus (charming gaze), fr: Ability Focus (charming gaze)}, type: feat}
    - *f20
    - {name: {en: Eschew Materials, fr: Dispense de composantes matérielles}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f5
    - *f1
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[7, 6, 6, 4]]}]}
    - {name: {en: Displacement, fr: Displacement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Fireball, fr: Fireball}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Cat's grace, fr: Cat's grace}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Summon swarm, fr: Summon swarm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Charm person, fr: Charm person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Cure light wounds, fr: Cure light wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Divine favor, fr: Divine favor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Magic missile, fr: Magic missile}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Shield of faith, fr: Shield of faith}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Bleed, fr: Saignement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Daze, fr: Daze}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Mage hand, fr: Mage hand}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Open/close, fr: Open/close}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Ray of frost, fr: Ray of frost}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
- name: {en: Squid, fr: Calmar}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], abilities: {str: 15, dex: 15, con: 11, int: 2, wis: 12, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 5, will: 1}, skills: {perception: 6, swim: 8}, speeds: {land: 240, swim: 60}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tentacle, fr: Tentacle}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tentacles", fr: "Bite, tentacles"}, activation: full, routine: [{feature: bite}, {feature: tentacle}]}]}
    - {name: {en: Ink Cloud, fr: Ink Cloud}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Jet, fr: Jet}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f4
    - *f5
    - *f21
- name: {en: Stegosaurus, fr: Stégosaure}
  alignment: neutral
  profile: {type: animal, size: huge, abilities: {str: 27, dex: 14, con: 17, int: 2, wis: 13}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 10, ref: 8, will: 4}, skills: {perception: 15}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tail, fr: Tail}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}, {kind: trip}]}]}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability}
    - *f7
    - *f8
    - *f4
    - {name: {en: Improved Overrun, fr: Science du renversement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f3
    - {name: {en: Weapon Focus (tail), fr: Weapon Focus (tail)}, type: feat}
- name: {en: Stirge, fr: Strige}
  alignment: neutral
  profile: {type: magicalBeast, size: tiny, abilities: {str: 3, dex: 19, int: 1, wis: 12, cha: 6}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 0, fly: 0, stealth: 4}, speeds: {land: 10, fly: 40}, reach: 0, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Touch, fr: Touch}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: attach}]}]}
    - {name: {en: Blood Drain, fr: Blood Drain}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: whileHolding, effects: [{kind: abilityDamage, ability: con, amount: "1"}]}]}
    - {name: {en: Diseased, fr: Diseased}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Attach, fr: Attach}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f13
- name: {en: Stone Giant, fr: Géant de pierre}
  alignment: neutral
  profile: {subtypes: [giant], size: large, abilities: {str: 27, dex: 15, con: 19, wis: 12}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 8, ref: 4, will: 6}, skills: {perception: 11, climb: 4, intimidate: 12, stealth: 6}, speeds: {land: 40}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rock}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 900, increment: 180}, attack: {ranged: true, bonus: 1, iterative: true}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatclub, fr: Massue}, activation: full, routine: [{feature: greatclub}, {feature: greatclub, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use3, name: {en: Rock, fr: Rock}, activation: full, routine: [{feature: rock}, {feature: rock, bonus: -5}]}]}
    - {name: {en: Rock throwing, fr: Rock throwing}, type: ability}
    - {name: {en: Improved Rock Catching, fr: Improved Rock Catching}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f2
    - {name: {en: Martial Weapon Proficiency (greatclub), fr: Maniement d’une arme de guerre (massue)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Point-Blank Shot, fr: Tir à bout portant}, type: feat, traits: [{kind: modifier, to: attack, value: 1, when: [ranged, pointBlank]}, {kind: modifier, to: damage, value: 1, when: [ranged, pointBlank]}]}
    - *f3
    - {name: {en: Precise Shot, fr: Tir de précision}, type: feat, traits: [{kind: quality, id: preciseShot}]}
    - {name: {en: Quick Draw, fr: Arme en main}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Stone Golem, fr: Golem de pierre}
  alignment: neutral
  profile: {type: construct, size: large, abilities: {str: 28, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 14, hitPoints: 107, baseAttack: 14, saves: {fort: 4, ref: 4, will: 4}, skills: {perception: 0}, speeds: {land: 20}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[adamantine]]}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - *f22
    - {name: {en: Slow, fr: Slow}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, range: {type: personal}, area: {shape: burst, feet: 10}, save: {type: will, dc: 17+@con}, recharge: 2 rounds, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 7 rounds}]}]}
    - {name: {en: Immunity to Magic, fr: Immunity to Magic}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
- name: {en: Storm Giant, fr: Géant des tempêtes}
  alignment: chaotic good
  profile: {subtypes: [giant], size: huge, abilities: {str: 39, dex: 14, con: 23, int: 16, wis: 20, cha: 15}, hitDice: 19, hitPoints: 85, baseAttack: 14, saves: {fort: 11, ref: 6, will: 8}, skills: {perception: 22, acrobatics: 16, climb: 3, intimidate: 18, performSing: 10, senseMotive: 19, swim: 8}, speeds: {land: 50, swim: 40}, reach: 15, challenge: 13, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: lowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - {name: {en: Mwk greatsword, fr: Mwk greatsword}, type: weapon, tags: [masterwork, twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {threat: 17, iterative: true}, effects: [{kind: damage, amount: 4d6, type: slashing, strength: 1.5}]}]}
    - *f23
    - {name: {en: Mwk composite longbow, fr: Mwk composite longbow}, type: weapon, tags: [masterwork, bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "3d6+min(14,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Mwk greatsword, fr: Mwk greatsword}, activation: full, routine: [{feature: mwkGreatsword}, {feature: mwkGreatsword, bonus: -5}, {feature: mwkGreatsword, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use3, name: {en: Mwk composite longbow, fr: Mwk composite longbow}, activation: full, routine: [{feature: mwkCompositeLongbow}, {feature: mwkCompositeLongbow, bonus: -5}, {feature: mwkCompositeLongbow, bonus: -10}]}]}
    - {name: {en: Militant, fr: Militant}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Water Breathing, fr: Water Breathing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Rock catching, fr: Rock catching}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Awesome Blow, fr: Coup fabuleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f7
    - *f12
    - *f6
    - {name: {en: Improved Critical (greatsword), fr: Science du critique (épée à deux mains)}, type: feat}
    - *f15
    - {name: {en: Improved Vital Strike, fr: Science de la frappe décisive}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f2
    - *f3
    - {name: {en: Vital Strike, fr: Frappe décisive}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Freedom of movement, fr: Freedom of movement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Control weather, fr: Control weather}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 2}], actions: [{nature: spell}]}
    - {name: {en: Levitate, fr: Levitate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 2}], actions: [{nature: spell}]}
    - {name: {en: Call lightning, fr: Call lightning}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Chain lightning, fr: Chain lightning}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1, dc: 16+@cha}], actions: [{nature: spell}]}
- name: {en: Succubus, fr: Succube}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], abilities: {str: 13, dex: 17, con: 20, int: 18, wis: 14, cha: 27}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 2, ref: 6, will: 8}, skills: {perception: 19, bluff: 19, diplomacy: 11, disguise: 11, escapeArtist: 8, fly: 11, intimidate: 8, knowledgeLocal: 11, senseMotive: 11, stealth: 11}, speeds: {land: 30, fly: 50}, challenge: 7, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [good]]}, {kind: spellResistance, amount: 18}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: modifier, to: cmb, value: 2}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f19
    - {name: {en: Energy Drain, fr: Energy Drain}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Profane Gift, fr: Profane Gift}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f24
    - {name: {en: Detect good, fr: Detect good}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Agile Maneuvers, fr: Manœuvres agiles}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f12
    - *f2
    - *f13
    - {name: {en: Detect good, fr: Detect good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Tongues, fr: Tongues}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Ethereal jaunt, fr: Ethereal jaunt}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Vampiric touch, fr: Vampiric touch}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Dominate person, fr: Dominate person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Svirfneblin, fr: Svirfneblin (Gnome des profondeur)}
  alignment: neutral
  profile: {subtypes: [gnome], size: small, abilities: {str: 13, dex: 15, con: 14, cha: 8}, hitDice: 1, hitPoints: 13, baseAttack: 1, saves: {fort: 4, ref: 4, will: 2}, skills: {perception: 6, craftAlchemy: 6, heal: 4, knowledgeDungeoneering: 4, stealth: 6, survival: 4}, speeds: {land: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: dodge}, {kind: quality, id: track}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 12}]}
  features:
    - {name: {en: Heavy pick, fr: Pic de guerre lourd}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 4}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}]}]}
    - {name: {en: Favored enemy, fr: Favored enemy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: +1 to attack vs. dwarven and reptilian humanoids, fr: +1 to attack vs. dwarven and reptilian humanoids}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Stonecunning, fr: Stonecunning}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Wild empathy, fr: Wild empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {name: {en: Nondetection, fr: Nondetection}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 1, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Blindness/deafness, fr: Blindness/deafness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Blur, fr: Blur}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Disguise self, fr: Disguise self}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}], actions: [{nature: spell}]}
