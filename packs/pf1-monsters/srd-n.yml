# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Nabasu, fr: Nabasu}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, native], abilities: {str: 22, dex: 17, con: 22, int: 15, wis: 16, cha: 19}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 3, ref: 6, will: 6}, skills: {perception: 20, acrobatics: 12, fly: 12, knowledgeArcana: 12, knowledgePlanes: 12, senseMotive: 12, stealth: 12, survival: 12}, speeds: {land: 30, fly: 60}, challenge: 8, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sneakAttack, dice: 2}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [good]]}, {kind: spellResistance, amount: 19}, {kind: immunity, to: [death]}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f5 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Consume Life, fr: Consommation de vie}, type: ability, notes: {en: Each ghoul that its gaze makes gives it +1 on rolls and 10 hit points for good., fr: Chaque goule créée par son regard lui donne pour toujours +1 aux jets et 10 pv.}, automated: false, nature: su}
    - {name: {en: Death-Stealing Gaze, fr: Regard voleur de mort}, type: ability, nature: su, actions: [{nature: su, activation: free, usesPerDay: 1, descriptors: [gaze], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: fort, dc: 14+@cha}, effects: [{kind: negativeLevels, amount: 1}]}]}
    - {name: {en: Nabasu spawn, fr: Rejetons de nabasu}, type: ability, notes: {en: One humanoid a round who dies of its gaze becomes its ghoul., fr: Un humanoïde par round tué par son regard devient sa goule.}, automated: false}
    - {from: feat.cleave}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f2 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {from: spell.deeperDarkness, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 8}], actions: [{range: {type: personal}}]}
    - {from: spell.telekinesis, traits: [{kind: spellLike, casterLevel: 8, dc: 15+@cha}]}
    - {from: spell.enervation, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}]}
    - {from: spell.silence, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3, dc: 12+@cha}]}
    - {from: spell.vampiricTouch, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}]}
    - {from: spell.massHoldPerson, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 17+@cha}]}
    - {from: spell.regenerate, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: nabasu, name: {en: Nabasu, fr: Nabasu}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: nabasu, count: "1"}], duration: 1 hour, when: ["@roll<=30"]}]}]}, {id: babau, name: {en: Babau, fr: Babau}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: babau, count: 1d4}], duration: 1 hour, when: ["@roll<=30"]}]}]}]}]}
- name: {en: Nalfeshnee, fr: Nalfeshnie}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], size: huge, abilities: {str: 32, dex: 13, con: 29, int: 23, wis: 22, cha: 20}, hitDice: 14, hitPoints: 77, baseAttack: 14, saves: {fort: 13, ref: 8, will: 15}, skills: {perception: 25, bluff: 17, diplomacy: 17, fly: 13, intimidate: 14, knowledgeArcana: 17, knowledgePlanes: 17, senseMotive: 17, spellcraft: 17, stealth: 17, useMagicDevice: 17}, speeds: {land: 30, fly: 40}, reach: 15, challenge: 14, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: truesight}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: spellResistance, amount: 25}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 3d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Unholy Nimbus, fr: Halo impie}, type: ability, notes: {en: It bursts one round after it is begun., fr: Éclate un round après son déclenchement.}, automated: false, nature: su, actions: [{nature: su, activation: free, range: {type: personal}, area: {shape: burst, feet: 60, affects: enemies}, save: {type: will, dc: 17+@cha}, usesPerDay: 3, effects: [{kind: condition, id: dazed, duration: 1d10 rounds}]}]}
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - {from: feat.improvedBullRush}
    - &f4 {name: {en: Improved Critical (bite), fr: Science du critique (morsure)}, type: feat}
    - *f1
    - &f3 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f2
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 12, constant: true}, {kind: sense, sense: truesight, feet: 120, nature: sp}]}
    - {from: spell.unholyAura, traits: [{kind: spellLike, casterLevel: 12, dc: 18+@cha, constant: true}, {kind: spellResistance, amount: 25, when: [foe:alignment:good|descriptor:good], nature: sp}, {kind: immunity, to: [charmed, dominated], when: [foe:alignment:good], nature: sp}, {kind: backlash, effects: [{kind: save, type: fort, dc: "@dc", effects: [{kind: abilityDamage, ability: str, amount: 1d6}]}], when: [foe:alignment:good], nature: sp}]}
    - {from: spell.callLightning, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - {from: spell.feeblemind, traits: [{kind: spellLike, casterLevel: 12, dc: 15+@cha}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.slow, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: nalfeshnee, name: {en: Nalfeshnee, fr: Nalfeshnie}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: nalfeshnee, count: "1"}], duration: 1 hour, when: ["@roll<=20"]}]}]}, {id: hezrou, name: {en: Hezrou, fr: Hezrou}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: hezrou, count: 1d4}], duration: 1 hour, when: ["@roll<=40"]}]}]}, {id: vrock, name: {en: Vrock, fr: Vrock}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: vrock, count: 1d4}], duration: 1 hour, when: ["@roll<=50"]}]}]}]}]}
- name: {en: Neothelid, fr: Néothélide}
  alignment: chaotic evil
  profile: {type: aberration, size: gargantuan, abilities: {str: 30, dex: 7, con: 24, int: 16, wis: 15, cha: 21}, hitDice: 20, hitPoints: 90, baseAttack: 15, saves: {fort: 8, ref: 6, will: 14}, skills: {perception: 23, bluff: 20, climb: 23, diplomacy: 20, fly: 4, intimidate: 23, knowledgeArcana: 23, spellcraft: 23}, speeds: {land: 30, fly: 60}, reach: 20, challenge: 15, traits: [{kind: modifier, to: ac, value: 26, type: natural}, {kind: sense, sense: blindsight, feet: 100}, {kind: damageReduction, amount: 10, bypass: [[coldIron]]}, {kind: spellResistance, amount: 26}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tongue, fr: Langue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 tongues, fr: 4 don des langues}, activation: full, routine: [{feature: tongue}, {feature: tongue}, {feature: tongue}, {feature: tongue}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 50}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 14d10, type: acid}]}]}
    - {name: {en: Mind Thrust, fr: Assaut mental}, type: ability, nature: su, actions: [{nature: su, descriptors: [mindAffecting], range: {type: fixed, feet: 60}, maxTargets: 1, save: {type: will, dc: 20+@cha}, usesPerDay: 3, effects: [{kind: damage, amount: 15d10, type: untyped}]}]}
    - {name: {en: Psychic Crush, fr: Broyage psychique}, type: ability, nature: su, actions: [{nature: su, usesPerDay: 3, descriptors: [mindAffecting], range: {type: fixed, feet: 60}, maxTargets: 1, save: {type: will, dc: 20+@cha, onSuccess: partial}, effects: [{kind: collapse, hitPoints: -1, when: ["!saved"]}, {kind: damage, amount: 6d6, type: untyped, when: [saved]}, {kind: condition, id: sickened, duration: 1 round, when: [saved]}]}]}
    - {name: {en: Swallow whole, fr: Engloutissement}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d6+10, type: bludgeoning}, {kind: damage, amount: 2d6, type: acid}], ac: 23, hitPoints: 23}]}]}
    - {name: {en: Trace Teleport, fr: Pistage des téléportations}, type: ability, notes: {en: It knows where those within 60 ft. teleport to., fr: Sait où se téléportent ceux qui sont à 18 m.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {from: feat.improvedBullRush}
    - {name: {en: Improved Critical (tongue), fr: Science du critique (langue)}, type: feat}
    - *f1
    - {from: feat.improvedOverrun}
    - *f3
    - *f2
    - {name: {en: Quicken Spell-Like Ability (suggestion), fr: Pouvoir magique rapide (suggestion)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.fly, traits: [{kind: spellLike, casterLevel: 20, constant: true}, {kind: grantedSpeed, mode: fly, feet: 60, nature: sp}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 20, dc: 12+@cha}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}]}
    - {name: {en: Clairvoyance/clairaudience, fr: Clairaudience/clairvoyance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 20, dc: 13+@cha}]}
    - {from: spell.telekinesis, traits: [{kind: spellLike, casterLevel: 20, dc: 15+@cha}]}
    - {from: spell.teleport, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.poison, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 13+@cha}, {kind: withMetamagic, changes: [quicken]}], key: suggestion2}
- name: {en: Nessian Warhound, fr: Molosse nessien}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, fire, lawful], size: large, abilities: {str: 27, dex: 15, con: 21, int: 4, wis: 12, cha: 6}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 8, will: 4}, skills: {perception: 11, acrobatics: 14, stealth: 23, survival: 17}, speeds: {land: 40}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: damage, amount: 2d6, type: fire}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 30}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d6, type: fire}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f4
    - *f1
    - {name: {en: "Skill Focus (Stealth, Survival)", fr: "Talent (Discrétion, Survie)"}, type: feat}
    - {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
- name: {en: Night Hag, fr: Guenaude noire}
  alignment: neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], abilities: {str: 21, dex: 19, con: 22, int: 18, wis: 16, cha: 17}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 8, ref: 4, will: 8}, skills: {perception: 13, bluff: 13, diplomacy: 8, disguise: 13, intimidate: 11, knowledgeArcana: 8, knowledgePlanes: 11, ride: 11, senseMotive: 13, spellcraft: 11}, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[coldIron, magic]]}, {kind: spellResistance, amount: 24}, {kind: immunity, to: [charm]}, {kind: immunity, to: [cold]}, {kind: immunity, to: [fear]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [sleep]}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f5
    - {name: {en: Dream Haunting, fr: Hantise des rêves}, type: ability, notes: {en: "From the Ethereal Plane it rides a chaotic or evil sleeper, who wakes with 1 Constitution drained.", fr: "Depuis le plan Éthéré, chevauche un dormeur chaotique ou mauvais, qui s’éveille avec 1 point de Constitution en moins."}, automated: false, nature: su}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, actions: [{nature: su, range: {type: personal}, effects: [{kind: assumeForm, types: [humanoid], smallest: -1, largest: 0, upTo: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent}, {kind: grantedSpeed, mode: swim, feet: 30}]}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - {name: {en: Heartstone, fr: Cardioline}, type: ability, notes: {en: "Its gem cures disease. Without it, it has −2 on saves and cannot go ethereal.", fr: "Sa gemme guérit les maladies. Sans elle, subit −2 aux sauvegardes et ne peut devenir éthérée."}, automated: false, nature: su}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: su, traits: [{kind: attackEffects, when: [feature:bite], effects: [{kind: affliction, name: {en: Demon fever, fr: Peste infernale}, type: disease, dc: 14+@con, every: 1 day, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: 1d6-1}, {kind: save, type: fort, dc: 20, descriptors: [disease], effects: [{kind: abilityDrain, ability: con, amount: 1}], onSuccess: [{kind: abilityDamage, ability: con, amount: 1}]}]}], nature: su}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f6 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - {name: {en: Deceitful, fr: Fourberie}, type: feat}
    - {from: feat.mountedCombat}
    - {from: spell.detectChaos, traits: [{kind: spellLike, casterLevel: 8, constant: true}]}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 8, constant: true}]}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 8, constant: true}]}
    - {from: spell.detectLaw, traits: [{kind: spellLike, casterLevel: 8, constant: true}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 8, constant: true}]}
    - {from: spell.deepSlumber, traits: [{kind: spellLike, casterLevel: 8, dc: 13+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.magicMissile, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.rayOfEnfeeblement, traits: [{kind: spellLike, casterLevel: 8, dc: 11+@cha}]}
    - {from: spell.etherealness, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.soulBind, traits: [{kind: spellLike, casterLevel: 8}]}
- name: {en: Nightmare, fr: Destrier noir}
  alignment: neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], size: large, abilities: {str: 18, dex: 15, con: 16, int: 13, wis: 13, cha: 12}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 11, fly: 13, intimidate: 9, knowledgePlanes: 9, senseMotive: 11, stealth: 9, survival: 9}, speeds: {land: 40, fly: 90}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}, {kind: damage, amount: 1d4, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 hooves", fr: "Morsure, 2 sabots"}, activation: full, routine: [{feature: bite}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Smoke, fr: Fumée}, type: ability, notes: {en: The smoke also conceals it., fr: La fumée lui donne aussi un camouflage.}, automated: false, nature: su, actions: [{nature: su, activation: free, area: {shape: cone, feet: 15}, save: {type: fort, dc: 13+@con}, effects: [{kind: condition, id: sickened, duration: 1d6 minutes}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
    - {from: feat.run}
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
- name: {en: Nymph, fr: Nymphe}
  alignment: chaotic good
  profile: {type: fey, abilities: {dex: 21, con: 18, int: 16, wis: 17, cha: 25}, hitDice: 8, hitPoints: 28, baseAttack: 4, saves: {fort: 9, ref: 13, will: 13}, skills: {perception: 11, diplomacy: 11, escapeArtist: 11, handleAnimal: 8, heal: 8, knowledgeNature: 11, senseMotive: 11, stealth: 11, swim: 19}, speeds: {land: 30, swim: 20}, challenge: 7, traits: [{kind: modifier, to: ac, value: 7, type: deflection}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[coldIron]]}, {kind: modifier, to: cmb, value: 5}]}
  features:
    - {name: {en: Mwk dagger, fr: Dague de maître}, type: weapon, tags: [masterwork, light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Stunning Glance, fr: Regard étourdissant}, type: ability, nature: su, actions: [{nature: su, range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 14+@cha}, effects: [{kind: condition, id: stunned, duration: 2d4 rounds}]}]}
    - {name: {en: Inspiration, fr: Inspiration}, type: ability, notes: {en: "One who carries its token has +4 on Will saves, Craft and Perform.", fr: "Qui porte son gage a +4 en Volonté, Artisanat et Représentation."}, automated: false, nature: su}
    - {name: {en: Unearthly Grace, fr: Grâce surnaturelle}, type: ability, nature: su}
    - {name: {en: Wild Empathy, fr: Empathie sauvage}, type: ability, notes: {en: It sways animals as a druid does., fr: Influence les animaux comme un druide.}, automated: false, nature: su}
    - {name: {en: Blinding Beauty, fr: Beauté aveuglante}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, affects: [foe:type:humanoid], save: {type: fort}, effects: [{kind: condition, id: blinded}]}]}
    - {from: feat.agileManeuvers}
    - *f6
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {from: spell.dimensionDoor, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 7, slots: [[4, 4, 3, 2, 1]]}]}
    - {from: spell.summonNaturesAllyIv, classId: innate, prepared: 1}
    - {from: spell.callLightning, classId: innate, prepared: 1}
    - {from: spell.cureModerateWounds, level: 3, classId: innate, prepared: 1}
    - {from: spell.waterBreathing, classId: innate, prepared: 1}
    - {from: spell.barkskin, classId: innate, prepared: 1}
    - {from: spell.flameBlade, classId: innate, prepared: 1}
    - {from: spell.resistEnergy, classId: innate, prepared: 1}
    - {from: spell.treeShape, classId: innate, prepared: 1}
    - {from: spell.charmAnimal, classId: innate, prepared: 1}
    - {from: spell.endureElements, classId: innate, prepared: 1}
    - {from: spell.entangle, classId: innate, prepared: 1}
    - {from: spell.obscuringMist, classId: innate, prepared: 1}
    - {from: spell.produceFlame, classId: innate, prepared: 1}
    - {from: spell.detectMagic, classId: innate, prepared: 1}
    - {from: spell.guidance, classId: innate, prepared: 1}
    - {from: spell.light, classId: innate, prepared: 1}
    - {from: spell.stabilize, classId: innate, prepared: 1}
