# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Nabasu, fr: Nabasu}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, native], abilities: {str: 22, dex: 17, con: 22, int: 15, wis: 16, cha: 19}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 3, ref: 6, will: 6}, skills: {perception: 20, acrobatics: 12, fly: 12, knowledgeArcana: 12, knowledgePlanes: 12, senseMotive: 12, stealth: 12, survival: 12}, speeds: {land: 30, fly: 60}, challenge: 8, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sneakAttack, dice: 2}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [good]]}, {kind: spellResistance, amount: 19}, {kind: immunity, to: [death]}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f7 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Consume Life, fr: Consume Life}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Death-Stealing Gaze, fr: Death-Stealing Gaze}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 14+@cha}, usesPerDay: 1, effects: [{kind: negativeLevels, amount: "1"}]}]}
    - &f1 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f3 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Deeper darkness, fr: Deeper darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - {name: {en: Telekinesis, fr: Telekinesis}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Enervation, fr: Enervation}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Silence, fr: Silence}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Vampiric touch, fr: Vampiric touch}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Mass hold person, fr: Mass hold person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Regenerate, fr: Regenerate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Nalfeshnee, fr: Nalfeshnie}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], size: huge, abilities: {str: 32, dex: 13, con: 29, int: 23, wis: 22, cha: 20}, hitDice: 14, hitPoints: 77, baseAttack: 14, saves: {fort: 13, ref: 8, will: 15}, skills: {perception: 25, bluff: 17, diplomacy: 17, fly: 13, intimidate: 14, knowledgeArcana: 17, knowledgePlanes: 17, senseMotive: 17, spellcraft: 17, stealth: 17, useMagicDevice: 17}, speeds: {land: 30, fly: 40}, reach: 15, challenge: 14, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: truesight}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: spellResistance, amount: 25}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 3d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Unholy Nimbus, fr: Unholy Nimbus}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, range: {type: personal}, area: {shape: burst, feet: 60}, save: {type: will, dc: 17+@cha}, usesPerDay: 3, effects: [{kind: condition, id: dazed, duration: 1d10 rounds}]}]}
    - {name: {en: Unholy aura, fr: Unholy aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Awesome Blow, fr: Coup fabuleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - &f4 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f6 {name: {en: Improved Critical (bite), fr: Improved Critical (bite)}, type: feat}
    - *f2
    - &f5 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f3
    - {name: {en: True seeing, fr: True seeing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Unholy aura, fr: Unholy aura}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 18+@cha, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Call lightning, fr: Call lightning}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Feeblemind, fr: Feeblemind}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater dispel magic, fr: Greater dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Slow, fr: Slow}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Neothelid, fr: Néothélide}
  alignment: chaotic evil
  profile: {type: aberration, size: gargantuan, abilities: {str: 30, dex: 7, con: 24, int: 16, wis: 15, cha: 21}, hitDice: 20, hitPoints: 90, baseAttack: 15, saves: {fort: 8, ref: 6, will: 14}, skills: {perception: 23, bluff: 20, climb: 23, diplomacy: 20, fly: 4, intimidate: 23, knowledgeArcana: 23, spellcraft: 23}, speeds: {land: 30, fly: 60}, reach: 20, challenge: 15, traits: [{kind: modifier, to: ac, value: 26, type: natural}, {kind: sense, sense: blindsight, feet: 100}, {kind: damageReduction, amount: 10, bypass: [[coldIron]]}, {kind: spellResistance, amount: 26}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tongue, fr: Tongue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 tongues, fr: 4 tongues}, activation: full, routine: [{feature: tongue}, {feature: tongue}, {feature: tongue}, {feature: tongue}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 50}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 14d10, type: acid}]}]}
    - {name: {en: Mind Thrust, fr: Mind Thrust}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [mindAffecting], range: {type: fixed, feet: 60}, maxTargets: 1, save: {type: will, dc: 20+@cha}, usesPerDay: 3, effects: [{kind: damage, amount: 15d10, type: untyped}]}]}
    - {name: {en: Psychic Crush, fr: Psychic Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 20+@cha}, effects: [{kind: damage, amount: 6d6, type: bludgeoning}]}]}
    - {name: {en: Swallow whole, fr: Swallow whole}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d6+10, type: bludgeoning}, {kind: damage, amount: 2d6, type: acid}], ac: 23, hitPoints: 23}]}]}
    - {name: {en: Trace Teleport, fr: Trace Teleport}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f1
    - {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f4
    - {name: {en: Improved Critical (tongue), fr: Improved Critical (tongue)}, type: feat}
    - *f2
    - {name: {en: Improved Overrun, fr: Science du renversement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f5
    - *f3
    - {name: {en: Quicken Spell-Like Ability (suggestion), fr: Pouvoir magique rapide (suggestion)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Fly, fr: Vol}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Clairvoyance/clairaudience, fr: Clairvoyance/clairaudience}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Telekinesis, fr: Telekinesis}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Teleport, fr: Teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Poison, fr: Poison}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 13+@cha}, {kind: withMetamagic, changes: [quicken]}], actions: [{nature: spell}], key: suggestion2}
- name: {en: Nessian Warhound, fr: Molosse nessien}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, fire, lawful], size: large, abilities: {str: 27, dex: 15, con: 21, int: 4, wis: 12, cha: 6}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 8, will: 4}, skills: {perception: 11, acrobatics: 14, stealth: 23, survival: 17}, speeds: {land: 40}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: damage, amount: 2d6, type: fire}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 30}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d6, type: fire}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f6
    - *f2
    - {name: {en: "Skill Focus (Stealth, Survival)", fr: "Talent (Discrétion, Survie)"}, type: feat}
    - {name: {en: Weapon Focus (bite), fr: Weapon Focus (bite)}, type: feat}
- name: {en: Night Hag, fr: Guenaude noire}
  alignment: neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], abilities: {str: 21, dex: 19, con: 22, int: 18, wis: 16, cha: 17}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 8, ref: 4, will: 8}, skills: {perception: 13, bluff: 13, diplomacy: 8, disguise: 13, intimidate: 11, knowledgeArcana: 8, knowledgePlanes: 11, ride: 11, senseMotive: 13, spellcraft: 11}, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[coldIron, magic]]}, {kind: spellResistance, amount: 24}, {kind: immunity, to: [charm]}, {kind: immunity, to: [cold]}, {kind: immunity, to: [fear]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [sleep]}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, magic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Disease, fr: Maladie}, type: disease, dc: 14+@con, every: 1 day, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: 1d6}]}]}]}
    - *f7
    - {name: {en: Dream Haunting, fr: Dream Haunting}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Heartstone, fr: Heartstone}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Disease, fr: Maladie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f8 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - {name: {en: Deceitful, fr: Fourberie}, type: feat}
    - {name: {en: Mounted Combat, fr: Combat monté}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Detect chaos, fr: Detect chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect good, fr: Detect good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect law, fr: Detect law}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Deep slumber, fr: Deep slumber}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - {name: {en: Magic missile, fr: Magic missile}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - {name: {en: Ray of enfeeblement, fr: Ray of enfeeblement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Etherealness, fr: Etherealness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - {name: {en: Soul bind, fr: Soul bind}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
- name: {en: Nightmare, fr: Destrier noir}
  alignment: neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], size: large, abilities: {str: 18, dex: 15, con: 16, int: 13, wis: 13, cha: 12}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 11, fly: 13, intimidate: 9, knowledgePlanes: 9, senseMotive: 11, stealth: 9, survival: 9}, speeds: {land: 40, fly: 90}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}, {kind: damage, amount: 1d4, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 hooves", fr: "Bite, 2 hooves"}, activation: full, routine: [{feature: bite}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Smoke, fr: Smoke}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, area: {shape: cone, feet: 15}, save: {type: fort, dc: 13+@con}, effects: [{kind: condition, id: sickened, duration: 1d6 minutes}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f2
    - {name: {en: Run, fr: Course}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Nymph, fr: Nymphe}
  alignment: chaotic good
  profile: {type: fey, abilities: {dex: 21, con: 18, int: 16, wis: 17, cha: 25}, hitDice: 8, hitPoints: 28, baseAttack: 4, saves: {fort: 9, ref: 13, will: 13}, skills: {perception: 11, diplomacy: 11, escapeArtist: 11, handleAnimal: 8, heal: 8, knowledgeNature: 11, senseMotive: 11, stealth: 11, swim: 19}, speeds: {land: 30, swim: 20}, challenge: 7, traits: [{kind: modifier, to: ac, value: 7, type: deflection}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[coldIron]]}, {kind: modifier, to: cmb, value: 5}]}
  features:
    - {name: {en: Mwk dagger, fr: Mwk dagger}, type: weapon, tags: [masterwork, light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Stunning Glance, fr: Stunning Glance}, type: ability, nature: su, actions: [{nature: su, range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 14+@cha}, effects: [{kind: condition, id: stunned, duration: 2d4 rounds}]}]}
    - {name: {en: Inspiration, fr: Inspiration}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Unearthly Grace, fr: Unearthly Grace}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Wild Empathy, fr: Wild Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Blinding Beauty, fr: Blinding Beauty}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, traits: [{kind: aura, feet: 30, affects: others, effects: [{kind: condition, id: blinded}], save: fort, dc: 14+@cha, nature: su}]}
    - {name: {en: Agile Maneuvers, fr: Manœuvres agiles}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f8
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {name: {en: Dimension door, fr: Dimension door}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 7, slots: [[4, 4, 3, 2, 1]]}]}
    - {name: {en: Summon nature's ally IV, fr: Summon nature's ally IV}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Call lightning, fr: Call lightning}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Cure moderate wounds, fr: Cure moderate wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Water breathing, fr: Water breathing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Barkskin, fr: Barkskin}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Flame blade, fr: Flame blade}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Resist energy, fr: Resist energy}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Tree shape, fr: Tree shape}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Charm animal, fr: Charm animal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Endure elements, fr: Endure elements}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Entangle, fr: Entangle}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Obscuring mist, fr: Obscuring mist}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Produce flame, fr: Produce flame}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Guidance, fr: Guidance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Light, fr: Light}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Stabilize, fr: Stabilize}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
