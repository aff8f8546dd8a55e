# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Half-Celestial Unicorn, fr: Licorne demi-céleste}
  alignment: chaotic good
  profile: {type: outsider, subtypes: [native], size: large, abilities: {str: 22, dex: 19, con: 20, int: 13, wis: 25, cha: 26}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 7, acrobatics: 7, fly: 11, knowledgePlanes: 4, senseMotive: 7, stealth: 11, survival: 7}, speeds: {land: 60, fly: 120}, challenge: 4, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: modifier, to: save, value: 4, when: [descriptor:poison]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 15}, {kind: immunity, to: [charm]}, {kind: immunity, to: [compulsion]}, {kind: immunity, to: [disease]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: electricity, amount: 10}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1, when: ["!charge"]}, {kind: damage, amount: 2d8+12, type: piercing, when: [charge]}]}]}
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Gore, 2 hooves", fr: "Gore, 2 hooves"}, activation: full, routine: [{feature: gore}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Smite evil, fr: Smite evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f1 {name: {en: Powerful charge, fr: Powerful charge}, type: ability}
    - {name: {en: Magical strike, fr: Magical strike}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Wild empathy, fr: Wild empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Darkvison, fr: Darkvison}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f9 {name: {en: Magic circle against evil, fr: Magic circle against evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f7 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Weapon Focus (horn), fr: Weapon Focus (horn)}, type: feat}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Light, fr: Light}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Cure light wounds, fr: Cure light wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Protection from evil, fr: Protection from evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Aid, fr: Aid}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Bless, fr: Bless}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Cure moderate wounds, fr: Cure moderate wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Neutralize poison, fr: Neutralize poison}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Half-Fiend Minotaur, fr: Minotaure demi-fiélon}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [native], size: large, abilities: {str: 23, dex: 14, con: 19, int: 9, wis: 12}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 4, ref: 5, will: 5}, skills: {perception: 13, fly: 0, intimidate: 9, stealth: 9, survival: 13}, speeds: {land: 30, fly: 60}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 17}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5, when: ["!charge"]}, {kind: damage, amount: 2d6+9, type: piercing, when: [charge]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Greataxe, bite, gore", fr: "Greataxe, bite, gore"}, activation: full, routine: [{feature: greataxe}, {feature: greataxe, bonus: -5}, {feature: bite}, {feature: gore}]}]}
    - {name: {en: Smite good, fr: Smite good}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - {name: {en: Natural cunning, fr: Natural cunning}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f2 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - &f6 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f4 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Desecrate, fr: Desecrate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Unholy blight, fr: Unholy blight}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
- name: {en: Harpy, fr: Harpie}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, abilities: {str: 12, dex: 15, int: 7, wis: 12, cha: 17}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 4, ref: 5, will: 5}, skills: {perception: 6, bluff: 4, fly: 10, intimidate: 4, performSong: 2}, speeds: {land: 20, fly: 80}, challenge: 4, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, tags: [piercing], strength: 1}]}]}
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Morningstar, 2 talons", fr: "Morningstar, 2 talons"}, activation: full, routine: [{feature: morningstar}, {feature: morningstar, bonus: -5}, {feature: talon}, {feature: talon}]}]}
    - {name: {en: Captivating Song, fr: Captivating Song}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [sonic, mindAffecting, charm], range: {type: fixed, feet: 5}, area: {shape: spread, feet: 300}, save: {type: will, dc: 13+@cha}, immunity: 24 hours, effects: [{kind: condition, id: fascinated}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f11 {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f2
    - {name: {en: Skill Focus (Bluff), fr: Talent (Bluff)}, type: feat}
- name: {en: Hawk, fr: Faucon}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 6, dex: 17, con: 11, int: 2, wis: 14, cha: 7}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 12, fly: 0}, speeds: {land: 10, fly: 60}, reach: 0, challenge: 0.3333333333333333, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 talons, fr: 2 talons}, activation: full, routine: [{feature: talon}, {feature: talon}]}]}
    - &f12 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Hell Hound, fr: Molosse infernal}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, fire, lawful], abilities: {str: 13, dex: 13, con: 15, int: 6, cha: 6}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 7, acrobatics: 7, stealth: 12, survival: 7}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 10}, save: {type: ref, dc: 12+@con, onSuccess: half}, recharge: 2d4 rounds, effects: [{kind: damage, amount: 2d6, type: fire}]}]}
    - &f3 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f8 {name: {en: Run, fr: Course}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Hezrou, fr: Hezrou}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [aquatic, chaotic, demon, evil, extraplanar], size: large, abilities: {str: 27, dex: 11, con: 29, int: 14, wis: 14, cha: 18}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 3, will: 7}, skills: {perception: 21, climb: 13, escapeArtist: 10, intimidate: 10, knowledgeArcana: 13, spellcraft: 13, stealth: 13, swim: 21}, speeds: {land: 30, swim: 30}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: spellResistance, amount: 22}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Nausea, fr: Nausea}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Amphibious, fr: Amphibious}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Stench, fr: Stench}, type: ability, traits: [{kind: quality, id: overpoweringSmell}, {kind: aura, feet: 30, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: sickened, duration: 10 rounds}], immunity: 24 hours, descriptors: [poison], save: fort, dc: 15+@con, nature: ex}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f5 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f17 {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f3
    - *f4
    - {name: {en: Chaos hammer, fr: Chaos hammer}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13}], actions: [{nature: spell}]}
    - {name: {en: Unholy blight, fr: Unholy blight}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Gaseous form, fr: Gaseous form}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Blasphemy, fr: Blasphemy}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Hill Giant, fr: Géant des collines}
  alignment: chaotic evil
  profile: {subtypes: [giant], size: large, abilities: {str: 25, dex: 8, con: 19, int: 6, cha: 7}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 7, ref: 3, will: 3}, skills: {perception: 6, climb: 3, intimidate: 14}, speeds: {land: 40}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rock}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatclub, fr: Massue}, activation: full, routine: [{feature: greatclub}, {feature: greatclub, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Rock throwing, fr: Rock throwing}, type: ability}
    - {name: {en: Rock catching, fr: Rock catching}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f5
    - {name: {en: Intimidating Prowess, fr: Force intimidante}, type: feat}
    - {name: {en: Martial Weapon Proficiency (greatclub), fr: Maniement d’une arme de guerre (massue)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f4
    - {name: {en: Weapon Focus (greatclub), fr: Arme de prédilection (massue)}, type: feat}
- name: {en: Hobgoblin, fr: Hobgobelin}
  alignment: lawful evil
  profile: {subtypes: [goblinoid], abilities: {str: 15, dex: 15, con: 16, wis: 12, cha: 8}, hitDice: 1, hitPoints: 14, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 1, stealth: 3}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 3, type: armor}, {kind: modifier, to: ac, value: 1, type: shield}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {name: {en: Weapon Focus (longsword), fr: Arme de prédilection (épée longue)}, type: feat}
- name: {en: Homunculus, fr: Homoncule}
  profile: {type: construct, size: tiny, abilities: {str: 8, dex: 15, con: null, wis: 12, cha: 7}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 0, ref: 2, will: 0}, skills: {perception: 2, fly: 4, stealth: 2}, speeds: {land: 20, fly: 50}, reach: 0, challenge: 1, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13+@con, every: 1 minute, times: 60, cure: 1, effects: [{kind: condition, id: asleep, duration: 1 minute}]}]}]}
    - {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
    - {name: {en: Telepathic Link, fr: Telepathic Link}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f18 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
- name: {en: Horned Devil (Cornugon), fr: "Diable, Diable cornu (ou Cornugon)"}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], size: large, abilities: {str: 31, dex: 27, con: 28, int: 14, wis: 22, cha: 23}, hitDice: 15, hitPoints: 82, baseAttack: 15, saves: {fort: 9, ref: 9, will: 7}, skills: {perception: 18, bluff: 18, diplomacy: 15, fly: 9, intimidate: 18, knowledgePlanes: 18, senseMotive: 15, spellcraft: 18, stealth: 18}, speeds: {land: 30, fly: 50}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: regeneration, amount: 5, except: [[good]]}, {kind: damageReduction, amount: 10, bypass: [[good, silver]]}, {kind: spellResistance, amount: 27}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}]}
  features:
    - {name: {en: +1 unholy spiked chain, fr: +1 unholy spiked chain}, type: weapon, enhancement: 1, tags: [evil, twoHanded, finesse, trip, disarm2, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1}, {kind: save, type: fort, dc: 17+@str, effects: [{kind: condition, id: stunned, duration: 1d4 rounds}], when: ["!self:antimagic", "!foe:antimagic"]}, {kind: damage, amount: 2d6, type: untyped, tags: [evil], when: [foe:alignment:good]}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}, {id: use2, name: {en: Bite (2d8+10), fr: Bite (2d8+10)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tail, fr: Tail}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: bleed, amount: 2d6, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 unholy spiked chain, bite, tail", fr: "+1 unholy spiked chain, bite, tail"}, activation: full, routine: [{feature: 1UnholySpikedChain}, {feature: 1UnholySpikedChain, bonus: -5}, {feature: 1UnholySpikedChain, bonus: -10}, {feature: bite}, {feature: tail}]}, {id: use2, name: {en: "2 claws, bite, tail", fr: "2 claws, bite, tail"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite, action: use2}, {feature: tail}]}]}
    - {name: {en: Fear aura, fr: Fear aura}, type: ability, traits: [{kind: aura, feet: 5, affects: enemies, effects: [{kind: condition, id: panicked, duration: "@level rounds"}], descriptors: [fear, mindAffecting], save: will, dc: 17+@cha, nature: su}]}
    - {name: {en: Infernal Wound, fr: Infernal Wound}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Stun, fr: Stun}, type: ability, nature: su}
    - *f6
    - {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Vital Strike, fr: Science de la frappe décisive}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f10 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f7
    - *f4
    - {name: {en: Vital Strike, fr: Frappe décisive}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Weapon Focus (spiked chain), fr: Arme de prédilection (chaîne cloutée)}, type: feat}
    - {name: {en: Dispel chaos, fr: Dispel chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Dispel good, fr: Dispel good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Magic circle against good, fr: Magic circle against good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16}], actions: [{nature: spell}]}
    - {name: {en: Persistent image, fr: Persistent image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Fireball, fr: Fireball}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Lightning bolt, fr: Lightning bolt}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Horse, fr: Cheval}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 16, dex: 14, con: 17, int: 2, wis: 13, cha: 7}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 5}, speeds: {land: 50}, challenge: 1, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 hooves, fr: 2 hooves}, activation: full, routine: [{feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Docile, fr: Docile}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f8
- name: {en: Hound Archon, fr: Archon canin}
  alignment: lawful good
  profile: {type: outsider, subtypes: [archon, extraplanar, good, lawful], abilities: {str: 15, con: 13, wis: 13, cha: 12}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 4}, skills: {perception: 9, acrobatics: 9, intimidate: 9, senseMotive: 9, stealth: 13, survival: 13}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: modifier, to: save, value: 4, when: [descriptor:poison]}, {kind: modifier, to: save, value: 2, when: [foe:alignment:evil]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: spellResistance, amount: 15}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [petrification]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}, {id: use2, name: {en: Bite (1d8+2), fr: Bite (1d8+2)}, activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Mwk greatsword, fr: Mwk greatsword}, type: weapon, tags: [masterwork, twoHanded, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, slam", fr: "Bite, slam"}, activation: full, routine: [{feature: bite}, {feature: slam}]}, {id: use2, name: {en: "Mwk greatsword, bite", fr: "Mwk greatsword, bite"}, activation: full, routine: [{feature: mwkGreatsword}, {feature: mwkGreatsword, bonus: -5}, {feature: bite, action: use2}]}]}
    - {name: {en: Change Shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Detect evil, fr: Detect evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Aura of menace, fr: Aura of menace}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: ac, value: -2}, {kind: modifier, to: save, value: -2}], duration: 24 hours}], trigger: enter, immunity: 24 hours, save: will, dc: 15+@cha}]}
    - *f9
    - *f3
    - *f10
    - *f4
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Magic circle against evil, fr: Magic circle against evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Aid, fr: Aid}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Continual flame, fr: Continual flame}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Message, fr: Message}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
- name: {en: Huge Air Elemental, fr: Élémentaire de l’Air de taille TG}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], size: huge, abilities: {str: 22, dex: 29, con: 18, int: 6, wis: 11, cha: 11}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 5}, skills: {perception: 13, acrobatics: 9, escapeArtist: 9, fly: 18, knowledgePlanes: 9, stealth: 8}, speeds: {land: 0, fly: 100}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f16 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - &f13 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Whirlwind, fr: Tourbillon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Air mastery, fr: Air mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f14 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f11
    - *f3
    - *f10
    - &f15 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - *f12
- name: {en: Huge Earth Elemental, fr: Élémentaire de la Terre de taille TG}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, elemental, extraplanar], size: huge, abilities: {str: 28, dex: 8, con: 19, int: 6, wis: 11, cha: 11}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 3, will: 7}, skills: {perception: 13, appraise: 8, climb: 9, knowledgeDungeoneering: 6, knowledgePlanes: 9, stealth: 13}, speeds: {land: 20, burrow: 20}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: damageReduction, amount: 5}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - *f13
    - {name: {en: Earth mastery, fr: Earth mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Awesome Blow, fr: Coup fabuleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f5
    - {name: {en: Greater Bull Rush, fr: Bousculade supérieure}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f6
    - {name: {en: Improved Overrun, fr: Science du renversement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f4
- name: {en: Huge Fire Elemental, fr: Élémentaire du Feu de taille TG}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, fire], size: huge, abilities: {str: 18, dex: 25, con: 16, int: 6, wis: 11, cha: 11}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 5}, skills: {perception: 13, acrobatics: 9, climb: 9, escapeArtist: 9, intimidate: 9, knowledgePlanes: 9}, speeds: {land: 60}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}, {kind: burn, amount: 2d6, dc: 15+@con}]}]}
    - *f13
    - {name: {en: Burn, fr: Combustion}, type: ability, traits: [{kind: retaliation, effects: [{kind: burn, amount: 2d6, dc: 15+@con}]}]}
    - {name: {en: Immune elemental traits, fr: Immune elemental traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f14
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f3
    - *f10
    - *f15
    - {name: {en: Spring Attack, fr: Attaque éclair}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f12
- name: {en: Huge Water Elemental, fr: Élémentaire de l’Eau de taille TG}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, water], size: huge, abilities: {str: 24, dex: 18, con: 19, int: 6, wis: 11, cha: 11}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 3}, skills: {perception: 13, acrobatics: 7, escapeArtist: 11, knowledgePlanes: 9, stealth: 7, swim: 19}, speeds: {land: 20, swim: 90}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5}]}
  features:
    - *f16
    - *f13
    - {name: {en: Drench, fr: Drench}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Water mastery, fr: Water mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f5
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f17
    - *f6
    - *f4
- name: {en: Human Skeleton, fr: Squelette humain}
  alignment: neutral evil
  profile: {type: undead, abilities: {str: 15, dex: 14, con: null, int: null}, hitDice: 1, hitPoints: 4, saves: {fort: 0, ref: 0, will: 2}, skills: {perception: 0}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: immunity, to: [cold]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Broken scimitar, fr: Broken scimitar}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}, {id: use2, name: {en: Claw (1d4+2), fr: Claw (1d4+2)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Broken scimitar, claw", fr: "Broken scimitar, claw"}, activation: full, routine: [{feature: brokenScimitar}, {feature: claw}]}, {id: use2, name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw, action: use2}, {feature: claw, action: use2}]}]}
    - *f3
- name: {en: Human Zombie, fr: Zombi humain}
  alignment: neutral evil
  profile: {type: undead, abilities: {str: 17, con: null, int: null}, hitDice: 2, hitPoints: 12, baseAttack: 1, saves: {fort: 0, ref: 0, will: 3}, skills: {perception: 0}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Staggered, fr: Chancelant}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Hydra, fr: Hydre}
  alignment: neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 17, dex: 12, con: 18, int: 2, wis: 11, cha: 9}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 4, ref: 6, will: 3}, skills: {perception: 10, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 5 bites, fr: 5 bites}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Hydra Traits, fr: Hydra Traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Regenerate Head, fr: Regenerate Head}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, descriptors: [acid], range: {type: reach}, maxTargets: 1, attack: {touch: true}, effects: [{kind: damage, amount: "5", type: acid}]}]}
    - {name: {en: Fast Healing, fr: Fast Healing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 5}]}
    - *f14
    - *f10
    - *f18
- name: {en: Hyena, fr: Hyène}
  alignment: neutral
  profile: {type: animal, abilities: {str: 14, dex: 15, con: 15, int: 2, wis: 13, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 7, stealth: 4}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability}
    - {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
