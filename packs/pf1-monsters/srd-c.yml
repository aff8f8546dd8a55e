# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Cat, fr: Chat}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, con: 8, int: 2, wis: 12, cha: 7}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 4, climb: 10, stealth: 4}, reach: 0, challenge: 0.25, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - &f3 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Cauchemar, fr: Cauchemar}
  alignment: neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], size: huge, abilities: {str: 31, dex: 15, con: 21, int: 16, wis: 12, cha: 12}, hitDice: 14, hitPoints: 77, baseAttack: 14, saves: {fort: 9, ref: 9, will: 6}, skills: {perception: 21, acrobatics: 17, bluff: 17, fly: 21, intimidate: 17, knowledgeArcana: 17, knowledgePlanes: 17, senseMotive: 21, stealth: 17}, speeds: {land: 40, fly: 90}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 hooves", fr: "Bite, 2 hooves"}, activation: full, routine: [{feature: bite}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Smoke, fr: Smoke}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f8 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f9 {name: {en: Improved Overrun, fr: Science du renversement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f4 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f10 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - &f2 {name: {en: Run, fr: Course}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Ethereal jaunt, fr: Ethereal jaunt}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Cave Fisher, fr: Pêcheur des grottes}
  alignment: neutral
  profile: {type: vermin, abilities: {str: 17, dex: 12, con: 17, int: null, cha: 4}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {perception: 0, climb: 8}, speeds: {land: 20, climb: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Filament, fr: Filament}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 60}, attack: {ranged: true}, effects: [{kind: shove, feet: 10, pull: true}]}]}
    - &f5 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Pull, fr: Pull}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Filament, fr: Filament}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Drag, fr: Entraînement}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Centaur, fr: Centaure}
  alignment: neutral
  profile: {type: monstrousHumanoid, size: large, abilities: {str: 15, dex: 14, con: 15, int: 11, wis: 14, cha: 12}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 1, ref: 4, will: 4}, skills: {perception: 5, diplomacy: 4, intimidate: 5, knowledgeNature: 4, survival: 7}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: ac, value: 1, type: natural}, {kind: modifier, to: ac, value: 2, type: shield}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: fixed, feet: 100, increment: 20}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Longsword, 2 hooves", fr: "Longsword, 2 hooves"}, activation: full, routine: [{feature: longsword}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Undersized Weapons, fr: Undersized Weapons}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f1
    - *f2
- name: {en: Centipede Swarm, fr: Nuée de mille-pattes}
  alignment: neutral
  profile: {type: vermin, subtypes: [swarm], size: diminutive, abilities: {str: 1, dex: 19, con: 8, int: null, cha: 2}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 6, ref: 3, will: 3}, skills: {perception: 4, climb: 17}, speeds: {land: 30, climb: 30}, reach: 0, challenge: 4, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 30}, {kind: immunity, to: [weapons]}]}
  features:
    - {name: {en: Swarm, fr: Swarm}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 14+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: dex, amount: 1d4}]}, {kind: save, type: fort, dc: 14+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - &f12 {name: {en: Distraction, fr: Distraction}, type: ability}
    - &f11 {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
    - *f3
- name: {en: Cheetah, fr: Guépard}
  alignment: neutral
  profile: {type: animal, abilities: {str: 17, dex: 19, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 4, acrobatics: 4, stealth: 4}, speeds: {land: 50}, challenge: 2, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: trip}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - &f17 {name: {en: Sprint, fr: Sprint}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability}
    - *f1
    - *f3
- name: {en: Chimera, fr: Chimère}
  alignment: chaotic evil
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 12, con: 17, int: 4, wis: 13}, hitDice: 9, hitPoints: 58, baseAttack: 9, saves: {fort: 6, ref: 6, will: 5}, skills: {perception: 9, fly: 3, stealth: 7}, speeds: {land: 30, fly: 50}, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}, {id: use2, name: {en: Bite (1d8+4), fr: Bite (1d8+4)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, bite, gore, 2 claws", fr: "Bite, bite, gore, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: bite, action: use2}, {feature: gore}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [breath], save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d8, type: untyped}]}]}
    - {name: {en: Hover, fr: Vol stationnaire}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - *f4
    - &f7 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Choker, fr: Étrangleur}
  alignment: chaotic evil
  profile: {type: aberration, size: small, abilities: {str: 16, dex: 14, con: 13, int: 4, wis: 13, cha: 7}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 1, will: 3}, skills: {perception: 0, climb: 13, stealth: 7}, speeds: {land: 20, climb: 10}, reach: 10, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tentacle, fr: Tentacle}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 tentacles, fr: 2 tentacles}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Strangle, fr: Strangle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Quickness, fr: Quickness}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f1
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
- name: {en: Chuul, fr: Chuul}
  alignment: chaotic evil
  profile: {type: aberration, subtypes: [aquatic], size: large, abilities: {str: 25, dex: 16, con: 18, wis: 14, cha: 5}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 3, ref: 3, will: 7}, skills: {perception: 17, knowledgeNature: 8, senseMotive: 7, stealth: 10, swim: 21}, speeds: {land: 30, swim: 20}, challenge: 7, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - *f5
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Paralytic Tentacles, fr: Paralytic Tentacles}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Amphibious, fr: Amphibious}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f13 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f6 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f1
    - {name: {en: Weapon Focus (claw), fr: Weapon Focus (claw)}, type: feat}
- name: {en: Clay Golem, fr: Golem d’argile}
  alignment: neutral
  profile: {type: construct, size: large, abilities: {str: 24, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 13, hitPoints: 101, baseAttack: 13, saves: {fort: 4, ref: 4, will: 4}, skills: {perception: 0}, speeds: {land: 20}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[adamantine, bludgeoning]]}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Berserk, fr: Berserk}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Haste, fr: Haste}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Immunity to Magic, fr: Immunity to Magic}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
    - {name: {en: Cursed Wound, fr: Cursed Wound}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
- name: {en: Cloaker, fr: Manteleur}
  alignment: chaotic neutral
  profile: {type: aberration, size: large, abilities: {str: 21, dex: 16, con: 19, int: 14, wis: 15, cha: 14}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 2, ref: 2, will: 5}, skills: {perception: 12, disguise: 6, fly: 9, knowledgeReligion: 9, senseMotive: 6, stealth: 9}, speeds: {land: 10, fly: 40}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 5}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - &f16 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tail slap", fr: "Bite, tail slap"}, activation: full, routine: [{feature: bite}, {feature: tailSlap}]}]}
    - {name: {en: Engulf, fr: Engulf}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Moan, fr: Moan}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Shadow Shift, fr: Shadow Shift}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Fear, fr: Terreur}, type: ability, actions: [{nature: ex, descriptors: [fear, mindAffecting], range: {type: personal}, area: {shape: spread, feet: 30}, save: {type: will, dc: 13+@cha}, effects: [{kind: condition, id: panicked, duration: 2 rounds}]}]}
    - {name: {en: Nausea, fr: Nausea}, type: ability, actions: [{nature: ex, area: {shape: cone, feet: 30}, save: {type: fort, dc: 13+@con}, effects: [{kind: condition, id: prone}, {kind: condition, id: nauseated, duration: 1d4+1 rounds}]}]}
    - {name: {en: Stupor, fr: Stupor}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Unnerve, fr: Unnerve}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f6
    - *f1
    - *f7
- name: {en: Cloud Giant, fr: Géant des nuages}
  profile: {subtypes: [giant], size: huge, abilities: {str: 35, dex: 13, con: 23, int: 12, wis: 16, cha: 12}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 10, ref: 5, will: 7}, skills: {perception: 14, climb: 7, diplomacy: 8, intimidate: 25, performStringInstruments: 7}, speeds: {land: 50}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, tags: [piercing], strength: 1.5}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rock}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 700, increment: 140}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Morningstar, fr: Morgenstern}, activation: full, routine: [{feature: morningstar}, {feature: morningstar, bonus: -5}, {feature: morningstar, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Rock throwing, fr: Rock throwing}, type: ability}
    - {name: {en: Oversized Weapon, fr: Oversized Weapon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Rock catching, fr: Rock catching}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Awesome Blow, fr: Coup fabuleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f8
    - &f18 {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f14 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f9
    - {name: {en: Intimidating Prowess, fr: Force intimidante}, type: feat}
    - *f4
    - *f10
    - {name: {en: Levitate, fr: Levitate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16}], actions: [{nature: spell}]}
    - {name: {en: Obscuring mist, fr: Obscuring mist}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16}], actions: [{nature: spell}]}
    - {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Cockatrice, fr: Cockatrice}
  alignment: neutral
  profile: {type: magicalBeast, size: small, abilities: {str: 6, dex: 17, con: 11, int: 2, wis: 13, cha: 8}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 9, fly: 1}, speeds: {land: 20, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: save, type: fort, dc: 12+@con, effects: [{kind: abilityDamage, ability: dex, amount: 1d4}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Petrification, fr: Petrification}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f7
    - *f3
- name: {en: Constrictor Snake, fr: Serpent constricteur}
  alignment: neutral
  profile: {type: animal, abilities: {str: 17, dex: 17, con: 12, int: 1, wis: 12, cha: 2}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 11, acrobatics: 12, climb: 8, stealth: 8, swim: 8}, speeds: {land: 20, climb: 20, swim: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f7
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Couatl, fr: Couatl}
  alignment: lawful good
  profile: {type: outsider, subtypes: [native], size: large, abilities: {str: 20, dex: 16, con: 20, int: 17, wis: 19, cha: 17}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 4, ref: 10, will: 10}, skills: {perception: 19, acrobatics: 15, bluff: 6, diplomacy: 15, fly: 19, knowledgeArcana: 6, knowledgeReligion: 9, senseMotive: 11, spellcraft: 12, survival: 12, useMagicDevice: 15}, speeds: {land: 20, fly: 60}, challenge: 10, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 11+@con, every: 1 minute, times: 10, cure: 2, effects: [{kind: abilityDamage, ability: str, amount: 1d4}]}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Detect chaos/evil/good/law, fr: Detect chaos/evil/good/law}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f11
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Empower Spell, fr: Extension d’effet}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Eschew Materials, fr: Dispense de composantes matérielles}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - *f4
    - &f15 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {name: {en: Detect chaos, fr: Detect chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect good, fr: Detect good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect law, fr: Detect law}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Ethereal jaunt, fr: Ethereal jaunt}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16}], actions: [{nature: spell}]}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, dc: 17+@cha}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 9, slots: [[7, 6, 6, 6, 4]]}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, actions: [{nature: spell}]}
    - {name: {en: Freedom of movement, fr: Freedom of movement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, actions: [{nature: spell}]}
    - {name: {en: Gaseous form, fr: Gaseous form}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Magic circle against evil, fr: Magic circle against evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Summon monster III, fr: Summon monster III}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Cure moderate wounds, fr: Cure moderate wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Eagle's splendor, fr: Eagle's splendor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Scorching ray, fr: Scorching ray}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Silence, fr: Silence}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Endure elements, fr: Endure elements}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Mage armor, fr: Mage armor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Obscuring mist, fr: Obscuring mist}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Protection from chaos, fr: Protection from chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: True strike, fr: True strike}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Daze, fr: Daze}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Disrupt undead, fr: Disrupt undead}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Light, fr: Light}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Ray of frost, fr: Ray of frost}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Resistance, fr: Résistance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Stabilize, fr: Stabilize}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
- name: {en: Crab Swarm, fr: Nuée de crabes}
  alignment: neutral
  profile: {type: vermin, subtypes: [aquatic, swarm], size: diminutive, abilities: {str: 1, dex: 14, con: 13, int: null, cha: 2}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 2, will: 2}, skills: {perception: 0, swim: 15}, speeds: {land: 30, swim: 20}, reach: 0, challenge: 4, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [weapons]}]}
  features:
    - {name: {en: Swarm, fr: Swarm}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: save, type: fort, dc: 13+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - *f12
- name: {en: Crag Linnorm, fr: Linnorm des falaises}
  alignment: chaotic evil
  profile: {type: dragon, size: gargantuan, abilities: {str: 34, dex: 18, con: 25, int: 5, wis: 18, cha: 21}, hitDice: 15, hitPoints: 97, baseAttack: 15, saves: {fort: 9, ref: 11, will: 9}, skills: {perception: 18, fly: 18, swim: 26}, speeds: {land: 40, fly: 100, swim: 60}, reach: 20, challenge: 14, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: regeneration, amount: 10, except: [[coldIron]]}, {kind: damageReduction, amount: 15, bypass: [[coldIron]]}, {kind: spellResistance, amount: 25}, {kind: immunity, to: [curse]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [poison]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 17+@con, every: 1 round, times: 10, cure: 2, effects: [{kind: damage, amount: 2d6, type: fire}, {kind: abilityDrain, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Tail, fr: Tail}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, tail", fr: "Bite, 2 claws, tail"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: tail}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 120}, save: {type: ref, dc: 17+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 15d8, type: fire}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Death Curse, fr: Death Curse}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: True Seeing, fr: True Seeing}, type: ability, nature: ex, traits: [{kind: sense, sense: truesight}]}
    - {name: {en: Freedom of Movement, fr: Freedom of Movement}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Poison, fr: Poison}, type: ability, nature: su}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f13
    - *f8
    - *f6
    - *f14
    - {name: {en: Improved Critical (bite), fr: Improved Critical (bite)}, type: feat}
    - *f1
    - *f15
    - *f10
- name: {en: Crocodile, fr: Crocodile}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 19, dex: 12, con: 17, int: 1, wis: 12, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 7, stealth: 8, swim: 8}, speeds: {land: 20, swim: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d12, type: bludgeoning, strength: 0.5}]}]}
    - *f16
    - {name: {en: Death Roll, fr: Death Roll}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Hold Breath, fr: Hold Breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f17
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: "Skill Focus (Perception, Stealth)", fr: "Talent (Perception, Discrétion)"}, type: feat}
- name: {en: Cyclops, fr: Cyclope}
  alignment: neutral evil
  profile: {subtypes: [giant], size: large, abilities: {str: 21, dex: 8, con: 15, wis: 13, cha: 8}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 7, ref: 3, will: 3}, skills: {perception: 10, intimidate: 10, professionSoothsayer: 9, senseMotive: 4, survival: 5}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Heavy crossbow, fr: Arbalète lourde}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 120}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 2d8, type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greataxe, fr: Grande hache}, activation: full, routine: [{feature: greataxe}, {feature: greataxe, bonus: -5}]}]}
    - {name: {en: Flash of Insight, fr: Flash of Insight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Ferocity, fr: Ferocity}, type: ability, traits: [{kind: quality, id: ferocity}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f8
    - *f18
    - *f14
    - *f10
