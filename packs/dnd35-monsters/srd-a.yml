# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: "Aasimar, 1st-Level Warrior", fr: "Aasimar, homme d’armes de niveau 1"}
  alignment: Usually good (any)
  profile: {type: outsider, subtypes: [native], abilities: {str: 13, dex: 11, con: 12, wis: 11}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {heal: 4, knowledgeReligion: 1, listen: 3, ride: 1, spot: 3}, speeds: {land: 20}, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: acid, amount: 5}, {kind: energyResistance, type: cold, amount: 5}, {kind: energyResistance, type: electricity, amount: 5}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - {name: {en: Scale mail, fr: Armure d’écailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - {name: {en: Heavy shield, fr: Écu}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: shield}]}
    - {name: {en: Daylight, fr: Daylight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - &f5 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
- name: {en: Aboleth, fr: Aboleth}
  alignment: Usually lawful evil
  profile: {type: aberration, subtypes: [aquatic], size: huge, abilities: {str: 26, dex: 12, con: 20, int: 15, wis: 17, cha: 17}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 2, will: 8}, skills: {concentration: 11, listen: 13, spot: 13, swim: 0}, speeds: {land: 10, swim: 60}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Tentacle, fr: Tentacle}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: save, type: fort, dc: 14+@con, effects: [{kind: damage, amount: 1d12, type: untyped}]}]}]}
    - &f1 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 tentacles, fr: 4 tentacles}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}]}]}
    - {name: {en: Enslave, fr: Enslave}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [mindAffecting, compulsion], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 14+@cha}, usesPerDay: 3, recharge: 24 hours, effects: [{kind: condition, id: dominated, duration: 16 days}]}]}
    - &f2 {name: {en: Slime, fr: Slime}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f3 {name: {en: Mucus Cloud, fr: Mucus Cloud}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f4 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - &f14 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f6 {name: {en: Hypnotic pattern, fr: Hypnotic pattern}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 16, dc: 15}], actions: [{nature: power}]}
    - &f7 {name: {en: Illusory wall, fr: Illusory wall}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 16, dc: 17}], actions: [{nature: power}]}
    - &f8 {name: {en: Mirage arcana, fr: Mirage arcana}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 16, dc: 18}], actions: [{nature: power}]}
    - &f9 {name: {en: Persistent image, fr: Persistent image}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 16, dc: 18}], actions: [{nature: power}]}
    - &f10 {name: {en: Programmed image, fr: Programmed image}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 16, dc: 19}], actions: [{nature: power}]}
    - &f11 {name: {en: Project image, fr: Project image}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 16, dc: 20}], actions: [{nature: power}]}
    - &f12 {name: {en: Veil, fr: Veil}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 16, dc: 19}], actions: [{nature: power}]}
- name: {en: "Aboleth Mage, 10th-Level Wizard", fr: "Aboleth Mage, 10th-Level Wizard"}
  alignment: Usually lawful evil
  profile: {type: aberration, subtypes: [aquatic], size: huge, abilities: {str: 28, dex: 16, con: 24, int: 20, wis: 16, cha: 14}, hitDice: 18, hitPoints: 51, baseAttack: 11, saves: {fort: 8, ref: 7, will: 12}, skills: {bluff: 11, concentration: 18, decipherScript: 10, diplomacy: 4, disguise: 0, intimidate: 2, knowledgeArcana: 10, knowledgeDungeoneering: 20, knowledgeHistory: 10, knowledgePlanes: 10, listen: 12, search: 5, senseMotive: 12, spellcraft: 15, spot: 14, survival: 0, swim: -1}, speeds: {land: 10, swim: 60}, reach: 10, challenge: 17, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tentacle, fr: Tentacle}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: save, type: fort, dc: 12+@con, effects: [{kind: damage, amount: 1d12, type: untyped}]}]}]}
    - *f1
    - {name: {en: Enslave, fr: Enslave}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [mindAffecting, compulsion], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 15+@cha}, usesPerDay: 3, recharge: 24 hours, effects: [{kind: condition, id: dominated, duration: 16 days}]}]}
    - *f2
    - *f3
    - {name: {en: Summon familiar, fr: Summon familiar}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f4
    - {name: {en: Empower Spell, fr: Extension d’effet}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Eschew Materials, fr: Dispense de composantes matérielles}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f13 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f5
    - &f15 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {name: {en: Scribe Scroll, fr: Écriture de parchemins}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Spell Focus (illusion), fr: Spell Focus (illusion)}, type: feat}
    - {name: {en: Spell Focus (enchantment), fr: Spell Focus (enchantment)}, type: feat}
    - {from: feat.spellPenetration}
    - *f6
    - *f7
    - *f8
    - *f9
    - *f10
    - *f11
    - *f12
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: int, innateLevel: 10, slots: [[4, 4, 4, 3, 3, 2]]}]}
    - {from: spell.daze, classId: innate, prepared: 1}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 2, actions: [{nature: spell}]}
    - {from: spell.resistance, classId: innate, prepared: 1}
    - {name: {en: Alarm, fr: Alarm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.charmPerson, classId: innate, prepared: 1}
    - {name: {en: Color spray, fr: Color spray}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.mageArmor, classId: innate, prepared: 1}
    - {from: spell.magicMissile, classId: innate, prepared: 2}
    - {from: spell.blur, classId: innate, prepared: 1}
    - &f83 {from: spell.bullsStrength, classId: innate, prepared: 1}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.foxsCunning, classId: innate, prepared: 1}
    - {name: {en: See invisibilty, fr: See invisibilty}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.dispelMagic, classId: innate, prepared: 1}
    - {from: spell.displacement, classId: innate, prepared: 1}
    - {name: {en: Fly, fr: Vol}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.lightningBolt, classId: innate, prepared: 1}
    - {from: spell.greaterInvisibility, classId: innate, prepared: 1}
    - {name: {en: Phantasmal killer, fr: Phantasmal killer}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Scrying, fr: Scrying}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Stoneskin, fr: Stoneskin}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Hold monster, fr: Hold monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.lightningBolt, classId: innate, prepared: 1, traits: [{kind: withMetamagic, changes: [empower]}], key: lightningBolt2}
    - {name: {en: Wall of force, fr: Wall of force}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
- name: {en: Abyssal Greater Basilisk, fr: Abyssal Greater Basilisk}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [augmented, extraplanar], size: large, abilities: {str: 24, dex: 8, con: 21, int: 3, cha: 15}, hitDice: 18, hitPoints: 99, baseAttack: 18, saves: {fort: 13, ref: 13, will: 8}, skills: {hide: 5, listen: 10, spot: 10}, speeds: {land: 20}, challenge: 12, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 23}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: damage, amount: "18", type: untyped, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Petrifying Gaze, fr: Petrifying Gaze}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 11+@cha}, effects: [{kind: condition, id: petrified}]}]}
    - {name: {en: Smite Good, fr: Smite Good}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f38 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f13
    - *f14
    - {name: {en: Improved Natural Attack (bite), fr: Improved Natural Attack (bite)}, type: feat}
    - *f15
    - &f125 {name: {en: Weapon Focus (bite), fr: Weapon Focus (bite)}, type: feat}
- name: {en: Achaierai, fr: Achaïeraï}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], size: large, abilities: {str: 19, dex: 13, con: 14, int: 11, wis: 14, cha: 16}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {balance: 9, climb: 9, diplomacy: 2, hide: 9, jump: 17, listen: 9, moveSilently: 9, senseMotive: 9, spot: 9}, speeds: {land: 50}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 19}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - &f121 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Black Cloud, fr: Black Cloud}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, descriptors: [mindAffecting, compulsion], range: {type: personal}, area: {shape: burst, feet: 10}, save: {type: fort, dc: 13+@con, onSuccess: partial}, usesPerDay: 3, effects: [{kind: damage, amount: 2d6, type: untyped}, {kind: condition, id: confused, duration: 3 hours, when: ["!saved"]}]}]}
    - {from: feat.dodge, active: null, traits: null}
    - &f40 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - &f42 {name: {en: Spring Attack, fr: Attaque éclair}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Adult Arrowhawk, fr: Arrawak adulte}
  alignment: Always neutral
  profile: {type: outsider, subtypes: [air, extraplanar], abilities: {str: 14, dex: 21, con: 12, wis: 13, cha: 13}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {diplomacy: 2, escapeArtist: 10, knowledgePlanes: 10, listen: 10, moveSilently: 10, search: 10, senseMotive: 10, spot: 10, survival: 10, useRope: 0}, speeds: {land: 0, fly: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid, electricity, poison]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Electricity ray, fr: Electricity ray}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 50}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 2d8, type: electricity}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Electricity Ray, fr: Electricity Ray}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {from: feat.dodge, active: null, traits: null}
    - &f39 {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f43 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Adult Black Dragon, fr: Adult Black Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: large, abilities: {str: 23, con: 19, int: 12, wis: 13, cha: 12}, hitDice: 19, hitPoints: 123, baseAttack: 19, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 22, search: 22, spot: 22}, speeds: {land: 60, fly: 150, swim: 60}, challenge: 11, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 18}]}
  features:
    - &f18 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f19 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f20 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - &f21 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - &f16 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Bite, 2 claws, 2 wings, tail slap"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 80}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d4, type: acid}]}]}
    - &f22 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 180, affects: enemies}, save: {type: will, dc: 19+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f17 {name: {en: Chosen feats, fr: Chosen feats}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f29 {name: {en: Water breathing, fr: Water breathing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f50 {name: {en: Corrupt water, fr: Corrupt water}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 3, halfLevel: false, slots: [[6, 5]]}]}
- name: {en: Adult Blue Dragon, fr: Adult Blue Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: huge, abilities: {str: 27, con: 21, int: 16, wis: 17, cha: 16}, hitDice: 21, hitPoints: 136, baseAttack: 21, saves: {fort: 12, ref: 12, will: 12}, skills: {listen: 24, search: 24, spot: 24}, speeds: {land: 40, burrow: 20, fly: 150}, reach: 10, challenge: 14, traits: [{kind: modifier, to: ac, value: 20, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 21}]}
  features:
    - &f23 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f24 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f25 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - &f26 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 100}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d8, type: electricity}]}]}
    - &f27 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 180, affects: enemies}, save: {type: will, dc: 20+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f28 {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 20+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f17
    - &f51 {name: {en: Create/destroy water, fr: Create/destroy water}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f52 {name: {en: Sound imitation, fr: Sound imitation}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Ventriloquism, fr: Ventriloquism}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}], actions: [{nature: spell}]}
    - &f33 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 5, halfLevel: false, slots: [[6, 6, 4]]}]}
- name: {en: Adult Brass Dragon, fr: Adult Brass Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 23, con: 19, int: 14, wis: 15, cha: 14}, hitDice: 19, hitPoints: 123, baseAttack: 19, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 22, search: 22, spot: 22}, speeds: {land: 60, burrow: 30, fly: 200}, challenge: 12, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 20}]}
  features:
    - *f18
    - *f19
    - *f20
    - *f21
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 80}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: fire}]}]}
    - &f53 {name: {en: Sleep breath, fr: Sleep breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f22
    - *f17
    - &f30 {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7}], actions: [{nature: spell}]}
    - {name: {en: Endure elements, fr: Endure elements}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}], actions: [{nature: spell}]}
    - &f31 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 7, halfLevel: false, slots: [[6, 6, 6, 4]]}]}
- name: {en: Adult Bronze Dragon, fr: Adult Bronze Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: huge, abilities: {str: 27, con: 21, int: 20, wis: 21, cha: 20}, hitDice: 21, hitPoints: 136, baseAttack: 21, saves: {fort: 12, ref: 12, will: 12}, skills: {listen: 24, search: 24, spot: 24}, speeds: {land: 40, fly: 150, swim: 60}, reach: 10, challenge: 15, traits: [{kind: modifier, to: ac, value: 20, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 22}]}
  features:
    - *f23
    - *f24
    - *f25
    - *f26
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 100}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d6, type: electricity}]}]}
    - &f60 {name: {en: Repulsion breath, fr: Repulsion breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f27
    - *f28
    - *f17
    - *f29
    - &f32 {name: {en: Alternate form, fr: Alternate form}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f30
    - {name: {en: Create food and water, fr: Create food and water}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}], actions: [{nature: spell}]}
    - &f37 {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}], actions: [{nature: spell}]}
    - *f31
- name: {en: Adult Copper Dragon, fr: Adult Copper Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: large, abilities: {str: 23, con: 19, int: 16, wis: 17, cha: 16}, hitDice: 20, hitPoints: 130, baseAttack: 20, saves: {fort: 12, ref: 12, will: 12}, skills: {listen: 23, search: 23, spot: 23}, speeds: {land: 40, fly: 150}, challenge: 14, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 21}]}
  features:
    - *f18
    - *f19
    - *f20
    - *f21
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 80}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d4, type: acid}]}]}
    - &f66 {name: {en: Slow breath, fr: Slow breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f27
    - *f17
    - &f67 {name: {en: Spider climb, fr: Spider climb}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Stone shape, fr: Stone shape}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 2}], actions: [{nature: spell}]}
    - *f31
- name: {en: Adult Gold Dragon, fr: Adult Gold Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 33, con: 21, int: 20, wis: 21, cha: 20}, hitDice: 23, hitPoints: 149, baseAttack: 23, saves: {fort: 13, ref: 13, will: 13}, skills: {listen: 26, search: 26, spot: 26}, speeds: {land: 60, fly: 200, swim: 60}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 22, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 23}]}
  features:
    - *f23
    - *f24
    - *f25
    - *f26
    - *f16
    - &f34 {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 50}, save: {type: ref, dc: 21+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d10, type: fire}]}]}
    - &f68 {name: {en: Weakening breath, fr: Weakening breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f35 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 180, affects: enemies}, save: {type: will, dc: 21+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f36 {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 21+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f17
    - *f32
    - *f29
    - &f69 {name: {en: Luck bonus, fr: Luck bonus}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - *f31
- name: {en: Adult Green Dragon, fr: Adult Green Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: huge, abilities: {str: 27, con: 21, int: 16, wis: 17, cha: 16}, hitDice: 20, hitPoints: 130, baseAttack: 20, saves: {fort: 12, ref: 12, will: 12}, skills: {listen: 23, search: 23, spot: 23}, speeds: {land: 40, fly: 150, swim: 40}, reach: 10, challenge: 13, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 21}]}
  features:
    - *f23
    - *f24
    - *f25
    - *f26
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 50}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d6, type: acid}]}]}
    - *f27
    - *f28
    - *f17
    - *f29
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}], actions: [{nature: spell}]}
    - *f33
- name: {en: Adult Red Dragon, fr: Adult Red Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 33, con: 21, int: 16, wis: 19, cha: 16}, hitDice: 22, hitPoints: 143, baseAttack: 22, saves: {fort: 13, ref: 13, will: 13}, skills: {listen: 25, search: 25, spot: 25}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 15, traits: [{kind: modifier, to: ac, value: 21, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 21}]}
  features:
    - *f23
    - *f24
    - *f25
    - *f26
    - *f16
    - *f34
    - *f35
    - *f36
    - *f17
    - &f75 {name: {en: Locate object, fr: Locate object}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f31
- name: {en: Adult Silver Dragon, fr: Adult Silver Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: huge, abilities: {str: 27, con: 21, int: 20, wis: 21, cha: 20}, hitDice: 22, hitPoints: 143, baseAttack: 22, saves: {fort: 13, ref: 13, will: 13}, skills: {listen: 25, search: 25, spot: 25}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 15, traits: [{kind: modifier, to: ac, value: 21, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 22}]}
  features:
    - *f23
    - *f24
    - *f25
    - *f26
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 50}, save: {type: ref, dc: 21+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d8, type: cold}]}]}
    - &f76 {name: {en: Paralyzing breath, fr: Paralyzing breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f35
    - *f36
    - *f17
    - *f32
    - &f77 {name: {en: Cloudwalking, fr: Cloudwalking}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f37
    - {name: {en: Feather fall, fr: Feather fall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 2}], actions: [{nature: spell}]}
    - *f31
- name: {en: Adult Tojanida, fr: Adult Tojanida}
  alignment: Always neutral
  profile: {type: outsider, subtypes: [extraplanar, water], abilities: {str: 16, dex: 13, con: 15, wis: 12, cha: 9}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {diplomacy: 2, escapeArtist: 10, hide: 10, knowledgePlanes: 6, listen: 10, search: 14, senseMotive: 10, spot: 14, survival: 0, swim: 8, useRope: 0}, speeds: {land: 10, swim: 90}, challenge: 5, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab, largest: medium}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}, {kind: grab, largest: medium}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - &f120 {name: {en: Improved Grab, fr: Improved Grab}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Ink Cloud, fr: Ink Cloud}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, activation: free, range: {type: fixed, feet: 30}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 11+@con}, recharge: 1 minute, effects: [{kind: condition, id: blinded, duration: 1 round}]}]}
    - {name: {en: All-Around Vision, fr: All-Around Vision}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: Immunity to acid and cold, fr: Immunity to acid and cold}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: immunity, to: [acid, cold, electricity]}]}
    - *f38
    - {from: feat.dodge, active: null, traits: null}
    - &f41 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Adult White Dragon, fr: Adult White Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: large, abilities: {str: 23, con: 19, wis: 11, cha: 12}, hitDice: 18, hitPoints: 117, baseAttack: 18, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 21, search: 21, spot: 21}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, challenge: 10, traits: [{kind: modifier, to: ac, value: 17, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 18}]}
  features:
    - *f18
    - *f19
    - *f20
    - *f21
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 40}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: cold}]}]}
    - *f22
    - *f17
    - &f80 {name: {en: Icewalking, fr: Icewalking}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Gust of wind, fr: Gust of wind}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 1, halfLevel: false, slots: [[5, 3]]}]}
- name: {en: Advanced Megaraptor Skeleton, fr: Advanced Megaraptor Skeleton}
  alignment: Always neutral evil
  profile: {type: undead, size: huge, abilities: {str: 21, dex: 17, con: null, int: null, cha: 1}, hitDice: 12, hitPoints: 78, baseAttack: 6, saves: {fort: 4, ref: 4, will: 8}, speeds: {land: 60}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Talons, 2 claws, bite", fr: "Talons, 2 claws, bite"}, activation: full, routine: [{feature: talon}, {feature: claw}, {feature: claw}, {feature: bite}]}]}
    - *f5
- name: {en: "Air Elemental, Elder", fr: "Air Elemental, Elder"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], size: huge, abilities: {str: 22, dex: 33, con: 18, wis: 11, cha: 11}, hitDice: 24, hitPoints: 108, baseAttack: 18, saves: {fort: 8, ref: 14, will: 10}, skills: {listen: 29, spot: 29}, speeds: {land: 0, fly: 100}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f44 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - &f45 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - &f46 {name: {en: Air Mastery, fr: Air Mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f47 {name: {en: Whirlwind, fr: Tourbillon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f48 {name: {en: Blind-fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f82 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f49 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f39
    - *f5
    - *f14
    - *f40
    - *f41
    - *f42
    - *f43
- name: {en: "Air Elemental, Greater", fr: "Élémentaire de l’Air, noble"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], size: huge, abilities: {str: 20, dex: 31, con: 18, int: 8, wis: 11, cha: 11}, hitDice: 21, hitPoints: 94, baseAttack: 15, saves: {fort: 7, ref: 12, will: 9}, skills: {listen: 14, spot: 14}, speeds: {land: 0, fly: 100}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f44
    - *f45
    - *f46
    - *f47
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f48
    - *f49
    - *f39
    - *f5
    - *f14
    - *f40
    - *f41
    - *f42
    - *f43
- name: {en: "Air Elemental, Huge", fr: "Élémentaire de l’Air, taille TG"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], size: huge, abilities: {str: 18, dex: 29, con: 18, int: 6, wis: 11, cha: 11}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 5, ref: 10, will: 5}, skills: {listen: 11, spot: 12}, speeds: {land: 0, fly: 100}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f44
    - *f45
    - *f46
    - *f47
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f49
    - {from: feat.dodge, active: null, traits: null}
    - *f39
    - *f5
    - *f40
    - *f42
    - *f43
- name: {en: "Air Elemental, Large", fr: "Élémentaire de l’Air, taille G"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], size: large, abilities: {str: 14, dex: 25, con: 16, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 6, will: 2}, skills: {listen: 5, spot: 6}, speeds: {land: 0, fly: 100}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - *f45
    - *f46
    - *f47
    - *f49
    - {from: feat.dodge, active: null, traits: null}
    - *f39
    - *f5
    - *f43
- name: {en: "Air Elemental, Medium", fr: "Élémentaire de l’Air, taille M"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], abilities: {str: 12, dex: 21, con: 14, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 4, will: 1}, skills: {listen: 3, spot: 4}, speeds: {land: 0, fly: 100}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f118 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - *f46
    - *f47
    - {from: feat.dodge, active: null, traits: null}
    - *f39
    - *f5
    - *f43
- name: {en: "Air Elemental, Small", fr: "Élémentaire de l’Air, taille P"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], size: small, abilities: {dex: 17, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 0, ref: 3, will: 0}, skills: {listen: 2, spot: 3}, speeds: {land: 0, fly: 100}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f119 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - *f46
    - *f47
    - *f39
    - *f5
    - *f43
- name: {en: Air Mephit, fr: Air Mephit}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [air, extraplanar], size: small, abilities: {dex: 17, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, diplomacy: 2, disguise: 0, intimidate: 2, listen: 6, moveSilently: 6, spot: 6, useRope: 0}, speeds: {land: 30, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f81 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Summon Mephit, fr: Summon Mephit}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Fast Healing, fr: Fast Healing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - {from: feat.dodge, active: null, traits: null}
    - *f5
- name: {en: Allip, fr: Allip}
  alignment: Always neutral evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 12, con: null, int: 11, wis: 11, cha: 18}, hitDice: 4, hitPoints: 26, baseAttack: 2, saves: {fort: 1, ref: 3, will: 4}, skills: {hide: 7, intimidate: 3, listen: 7, search: 4, spot: 7, survival: 0}, speeds: {land: 0, fly: 30}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: turnResistance, amount: 2}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Incorporeal touch, fr: Incorporeal touch}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: abilityDamage, ability: wis, amount: 1d4, when: ["!self:antimagic", "!foe:antimagic"]}, {kind: abilityDrain, ability: wis, amount: 1d4, when: ["!self:antimagic", "!foe:antimagic"]}, {kind: tempHp, amount: 5, duration: 1 hour, when: ["!self:antimagic", "!foe:antimagic"], onSelf: true}]}]}
    - {name: {en: Babble, fr: Babble}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [mindAffecting, compulsion, sonic], range: {type: personal}, area: {shape: burst, feet: 60}, save: {type: will, dc: 12+@cha}, immunity: 24 hours, effects: [{kind: condition, id: fascinated, duration: 2d4 rounds}]}]}
    - {name: {en: Madness, fr: Madness}, type: ability, nature: su}
    - {name: {en: Wisdom Drain, fr: Wisdom Drain}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f5
    - *f15
- name: {en: Ancient Black Dragon, fr: Ancient Black Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: huge, abilities: {str: 33, con: 23, int: 16, wis: 17, cha: 16}, hitDice: 31, hitPoints: 201, baseAttack: 31, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 34, search: 34, spot: 34}, speeds: {land: 60, fly: 150, swim: 60}, reach: 10, challenge: 19, traits: [{kind: modifier, to: ac, value: 30, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 25}]}
  features:
    - *f23
    - *f24
    - *f25
    - *f26
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 100}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 20d4, type: acid}]}]}
    - &f54 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 300, affects: enemies}, save: {type: will, dc: 25+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f55 {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 25+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f17
    - *f29
    - *f50
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Insect plague, fr: Insect plague}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Plant growth, fr: Plant growth}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 11, halfLevel: false, slots: [[6, 6, 6, 6, 6, 4]]}]}
- name: {en: Ancient Blue Dragon, fr: Ancient Blue Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: gargantuan, abilities: {str: 35, con: 25, int: 20, wis: 21, cha: 20}, hitDice: 33, hitPoints: 214, baseAttack: 33, saves: {fort: 18, ref: 18, will: 18}, skills: {listen: 36, search: 36, spot: 36}, speeds: {land: 40, burrow: 20, fly: 200}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 32, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 27}]}
  features:
    - &f56 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f57 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f58 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - &f59 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 120}, save: {type: ref, dc: 26+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 20d8, type: electricity}]}]}
    - &f61 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 300, affects: enemies}, save: {type: will, dc: 26+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f62 {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 26+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f63 {name: {en: Tail sweep, fr: Tail sweep}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 26+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f17
    - *f51
    - *f52
    - {name: {en: Ventriloquism, fr: Ventriloquism}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Hallucinatory terrain, fr: Hallucinatory terrain}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Veil, fr: Veil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}], actions: [{nature: spell}]}
    - &f70 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 13, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Ancient Brass Dragon, fr: Ancient Brass Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 33, con: 23, int: 18, wis: 19, cha: 18}, hitDice: 31, hitPoints: 201, baseAttack: 31, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 34, search: 34, spot: 34}, speeds: {land: 60, burrow: 30, fly: 200}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 30, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 27}]}
  features:
    - *f23
    - *f24
    - *f25
    - *f26
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 100}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d6, type: fire}]}]}
    - *f53
    - *f54
    - *f55
    - *f17
    - &f64 {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15}], actions: [{nature: spell}]}
    - {name: {en: Endure elements, fr: Endure elements}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Control winds, fr: Control winds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - &f79 {name: {en: Control weather, fr: Control weather}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - &f65 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 15, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Ancient Bronze Dragon, fr: Ancient Bronze Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: gargantuan, abilities: {str: 35, con: 25, int: 24, wis: 25, cha: 24}, hitDice: 33, hitPoints: 214, baseAttack: 33, saves: {fort: 18, ref: 18, will: 18}, skills: {listen: 36, search: 36, spot: 36}, speeds: {land: 40, fly: 200, swim: 60}, reach: 15, challenge: 22, traits: [{kind: modifier, to: ac, value: 32, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - *f56
    - *f57
    - *f58
    - *f59
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 120}, save: {type: ref, dc: 26+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 20d6, type: electricity}]}]}
    - *f60
    - *f61
    - *f62
    - *f63
    - *f17
    - *f29
    - *f32
    - *f64
    - {name: {en: Create food and water, fr: Create food and water}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - &f78 {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Control water, fr: Control water}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - *f65
- name: {en: Ancient Copper Dragon, fr: Ancient Copper Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: huge, abilities: {str: 33, con: 23, int: 20, wis: 21, cha: 20}, hitDice: 32, hitPoints: 208, baseAttack: 32, saves: {fort: 18, ref: 18, will: 18}, skills: {listen: 35, search: 35, spot: 35}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 22, traits: [{kind: modifier, to: ac, value: 31, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - *f23
    - *f24
    - *f25
    - *f26
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 100}, save: {type: ref, dc: 26+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 20d4, type: acid}]}]}
    - *f66
    - *f61
    - {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 26+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f17
    - *f67
    - {name: {en: Stone shape, fr: Stone shape}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 2}], actions: [{nature: spell}]}
    - {name: {en: Transmute rock to mud, fr: Transmute rock to mud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Transmute mud to rock, fr: Transmute mud to rock}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Wall of stone, fr: Wall of stone}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f65
- name: {en: Ancient Gold Dragon, fr: Ancient Gold Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 43, con: 29, int: 28, wis: 29, cha: 28}, hitDice: 35, hitPoints: 227, baseAttack: 35, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 38, search: 38, spot: 38}, speeds: {land: 60, fly: 250, swim: 60}, reach: 15, challenge: 24, traits: [{kind: modifier, to: ac, value: 34, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 30}]}
  features:
    - *f56
    - *f57
    - *f58
    - *f59
    - *f16
    - &f71 {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 60}, save: {type: ref, dc: 27+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 20d10, type: fire}]}]}
    - *f68
    - &f72 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 300, affects: enemies}, save: {type: will, dc: 27+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f73 {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 27+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f74 {name: {en: Tail sweep, fr: Tail sweep}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 27+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f17
    - *f32
    - *f29
    - *f69
    - {name: {en: Detect gems, fr: Detect gems}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {name: {en: Geas/quest, fr: Geas/quest}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Sunburst, fr: Sunburst}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f65
- name: {en: Ancient Green Dragon, fr: Ancient Green Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: gargantuan, abilities: {str: 35, con: 25, int: 20, wis: 21, cha: 20}, hitDice: 32, hitPoints: 208, baseAttack: 32, saves: {fort: 18, ref: 18, will: 18}, skills: {listen: 35, search: 35, spot: 35}, speeds: {land: 40, fly: 200, swim: 40}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 31, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 27}]}
  features:
    - *f56
    - *f57
    - *f58
    - *f59
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 60}, save: {type: ref, dc: 26+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 20d6, type: acid}]}]}
    - *f61
    - *f62
    - *f63
    - *f17
    - *f29
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - {from: spell.dominatePerson, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {name: {en: Plant growth, fr: Plant growth}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f70
- name: {en: Ancient Red Dragon, fr: Ancient Red Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 39, con: 29, int: 24, wis: 25, cha: 24}, hitDice: 34, hitPoints: 221, baseAttack: 34, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 37, search: 37, spot: 37}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 23, traits: [{kind: modifier, to: ac, value: 33, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - *f56
    - *f57
    - *f58
    - *f59
    - *f16
    - *f71
    - *f72
    - *f73
    - *f74
    - *f17
    - *f75
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Find the path, fr: Find the path}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f65
- name: {en: Ancient Silver Dragon, fr: Ancient Silver Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: gargantuan, abilities: {str: 35, con: 25, int: 26, wis: 27, cha: 26}, hitDice: 34, hitPoints: 221, baseAttack: 34, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 37, search: 37, spot: 37}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 23, traits: [{kind: modifier, to: ac, value: 33, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 29}]}
  features:
    - *f56
    - *f57
    - *f58
    - *f59
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 60}, save: {type: ref, dc: 27+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 20d8, type: cold}]}]}
    - *f76
    - *f72
    - *f73
    - *f74
    - *f17
    - *f32
    - *f77
    - *f78
    - {name: {en: Control winds, fr: Control winds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Feather fall, fr: Feather fall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 2}], actions: [{nature: spell}]}
    - *f79
    - *f65
- name: {en: Ancient White Dragon, fr: Ancient White Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: huge, abilities: {str: 33, con: 23, int: 14, wis: 15, cha: 14}, hitDice: 30, hitPoints: 195, baseAttack: 30, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 33, search: 33, spot: 33}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, reach: 10, challenge: 18, traits: [{kind: modifier, to: ac, value: 29, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 24}]}
  features:
    - *f23
    - *f24
    - *f25
    - *f26
    - *f16
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 50}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d6, type: cold}]}]}
    - *f54
    - *f55
    - *f17
    - *f80
    - {name: {en: Freezing fog, fr: Freezing fog}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Gust of wind, fr: Gust of wind}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Wall of ice, fr: Wall of ice}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 9, halfLevel: false, slots: [[6, 6, 6, 6, 4]]}]}
- name: {en: Androsphinx, fr: Androsphinx}
  alignment: Always chaotic good
  profile: {type: magicalBeast, size: large, abilities: {str: 25, con: 19, int: 16, wis: 17, cha: 17}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 8, will: 4}, skills: {intimidate: 14, listen: 15, spot: 15, survival: 15}, speeds: {land: 50, fly: 80}, challenge: 9, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f81
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 2d4, type: slashing, strength: 0.5}]}]}
    - {name: {en: Roar, fr: Roar}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 500}, save: {type: will, dc: 16+@cha, onSuccess: partial}, usesPerDay: 3, effects: [{kind: condition, id: panicked, duration: 2d6 rounds, when: ["!saved"]}, {kind: condition, id: shaken, duration: 1 round, when: [saved]}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f82
    - &f91 {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f39
    - *f41
    - &f93 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 6, slots: [[5, 4, 4, 3]]}]}
    - {name: {en: Cure minor wounds, fr: Cure minor wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - &f87 {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - &f88 {name: {en: Guidance, fr: Guidance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.light, classId: innate, prepared: 1}
    - {from: spell.resistance, classId: innate, prepared: 1}
    - {from: spell.divineFavor, classId: innate, prepared: 1}
    - {name: {en: Protection from evil, fr: Protection from evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - &f89 {from: spell.shieldOfFaith, classId: innate, prepared: 1}
    - {from: spell.removeFear, classId: innate, prepared: 1}
    - {name: {en: Summon monster I, fr: Summon monster I}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - *f83
    - {from: spell.removeParalysis, classId: innate, prepared: 1}
    - {from: spell.resistEnergy, classId: innate, prepared: 1}
    - {name: {en: Shield other, fr: Shield other}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Summon monster II, fr: Summon monster II}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.cureSeriousWounds, classId: innate, prepared: 1}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - &f90 {name: {en: Invisibility purge, fr: Invisibility purge}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Searing light, fr: Searing light}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
- name: {en: "Angel, Astral Deva", fr: "Ange, déva astral"}
  alignment: Always good (any)
  profile: {type: outsider, subtypes: [angel, extraplanar, good], abilities: {str: 22, dex: 18, con: 18, int: 18, wis: 18, cha: 20}, hitDice: 12, hitPoints: 54, baseAttack: 12, saves: {fort: 10, ref: 8, will: 8}, skills: {concentration: 15, diplomacy: 17, escapeArtist: 15, hide: 15, intimidate: 15, listen: 19, moveSilently: 15, senseMotive: 15, spot: 19, useRope: 0}, speeds: {land: 50, fly: 100}, challenge: 14, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [acid, cold, petrification]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 30}, {kind: modifier, to: ac, value: 4, type: dodge}, {kind: modifier, to: ac, value: -4}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +3 heavy mace of disruption, fr: +3 heavy mace of disruption}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 3, tags: [hafted, good], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}, {kind: afterHits, effects: [{kind: save, type: fort, dc: 16+@str, effects: [{kind: condition, id: stunned, duration: 1d6 rounds}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +3 heavy mace of disruption, fr: +3 heavy mace of disruption}, activation: full, routine: [{feature: 3HeavyMaceOfDisruption}, {feature: 3HeavyMaceOfDisruption, bonus: -5}, {feature: 3HeavyMaceOfDisruption, bonus: -10}]}]}
    - {name: {en: Stun, fr: Stun}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f84 {name: {en: Protective Aura, fr: Protective Aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f85 {name: {en: Tongues, fr: Tongues}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Uncanny Dodge, fr: Esquive instinctive}, type: ability, nature: ex, traits: [{kind: quality, id: uncannyDodge}]}
    - &f86 {name: {en: Angel Traits, fr: Angel Traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f82
    - *f13
    - *f5
    - *f41
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 12}]}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Discern lies, fr: Discern lies}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Dispel evil, fr: Dispel evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 15+@cha}], actions: [{nature: spell}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 12}]}
    - {name: {en: Holy aura, fr: Holy aura}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 18+@cha}], actions: [{nature: spell}]}
    - {name: {en: Holy smite, fr: Holy smite}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Holy word, fr: Holy word}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 17+@cha}], actions: [{nature: spell}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 17+@cha}], actions: [{nature: spell}]}
    - {from: spell.polymorph, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {name: {en: Remove curse, fr: Remove curse}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}], actions: [{nature: spell}]}
    - {from: spell.removeDisease, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - {from: spell.removeFear, traits: [{kind: spellLike, casterLevel: 12, dc: 11+@cha}]}
    - {from: spell.cureLightWounds, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 7, dc: 11+@cha}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 7}]}
    - {name: {en: Blade barrier, fr: Blade barrier}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 16+@cha}], actions: [{nature: spell}]}
    - {name: {en: Heal, fr: Premiers secours}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 16+@cha}], actions: [{nature: spell}]}
- name: {en: "Angel, Planetar", fr: "Ange, planétar"}
  alignment: Always good (any)
  profile: {type: outsider, subtypes: [angel, extraplanar, good], size: large, abilities: {str: 25, dex: 19, con: 20, int: 22, wis: 23, cha: 22}, hitDice: 14, hitPoints: 63, baseAttack: 14, saves: {fort: 9, ref: 9, will: 9}, skills: {concentration: 17, diplomacy: 19, escapeArtist: 17, hide: 17, intimidate: 17, listen: 17, moveSilently: 17, senseMotive: 17, search: 17, spot: 17, useRope: 0}, speeds: {land: 30, fly: 90}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [acid, cold, petrification]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +3 greatsword, fr: +3 greatsword}, type: weapon, enhancement: 3, tags: [twoHanded, good], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +3 greatsword, fr: +3 greatsword}, activation: full, routine: [{feature: 3Greatsword}, {feature: 3Greatsword, bonus: -5}, {feature: 3Greatsword, bonus: -10}]}]}
    - *f84
    - {name: {en: Regeneration, fr: Regeneration}, type: ability, traits: [{kind: regeneration, amount: 10, except: [[evil]]}]}
    - *f85
    - *f86
    - *f38
    - *f82
    - *f5
    - &f92 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, traits: [{kind: quality, id: improvedSunder}, {kind: modifier, to: sunder, value: 4}]}
    - *f41
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 17}]}
    - {name: {en: Holy smite, fr: Holy smite}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, dc: 14+@cha}], actions: [{nature: spell}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 17}], actions: [{range: {type: personal}}]}
    - {from: spell.lesserRestoration, traits: [{kind: spellLike, casterLevel: 17, dc: 12+@cha}]}
    - {name: {en: Remove curse, fr: Remove curse}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, dc: 13+@cha}], actions: [{nature: spell}]}
    - {from: spell.removeDisease, traits: [{kind: spellLike, casterLevel: 17, dc: 13+@cha}]}
    - {from: spell.removeFear, traits: [{kind: spellLike, casterLevel: 17, dc: 11+@cha}]}
    - {name: {en: Speak with dead, fr: Speak with dead}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Blade barrier, fr: Blade barrier}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3, dc: 16+@cha}], actions: [{nature: spell}]}
    - {name: {en: Flame strike, fr: Flame strike}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3, dc: 15+@cha}], actions: [{nature: spell}]}
    - {from: spell.polymorph, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}], actions: [{range: {type: personal}}]}
    - {name: {en: Power word stun, fr: Power word stun}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}], actions: [{nature: spell}]}
    - {from: spell.raiseDead, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.wavesOfFatigue, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {name: {en: Earthquake, fr: Earthquake}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1, dc: 18+@cha}], actions: [{nature: spell}]}
    - {from: spell.greaterRestoration, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1, dc: 17+@cha}]}
    - {name: {en: Mass charm monster, fr: Mass charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1, dc: 18+@cha}], actions: [{nature: spell}]}
    - {from: spell.wavesOfExhaustion, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 17, slots: [[6, 6, 6, 6, 6, 5, 5, 4, 3, 2]]}]}
    - &f94 {name: {en: Create water, fr: Create water}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - *f87
    - *f88
    - {from: spell.resistance, classId: innate, prepared: 2}
    - {from: spell.virtue, classId: innate, prepared: 1}
    - {from: spell.bless, classId: innate, prepared: 2}
    - {from: spell.causeFear, classId: innate, prepared: 1}
    - &f95 {from: spell.divineFavor, classId: innate, prepared: 2}
    - &f96 {name: {en: Entropic shield, fr: Entropic shield}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.inflictLightWounds, classId: innate, prepared: 1}
    - *f89
    - {from: spell.aid, classId: innate, prepared: 1}
    - &f97 {name: {en: Align weapon, fr: Align weapon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.bearsEndurance, classId: innate, prepared: 1}
    - &f98 {from: spell.bullsStrength, classId: innate, prepared: 2}
    - &f99 {name: {en: Consecrate, fr: Consecrate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - &f100 {from: spell.eaglesSplendor, classId: innate, prepared: 1}
    - {name: {en: Hold person, fr: Hold person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Contagion, fr: Contagion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - *f90
    - &f101 {name: {en: Prayer, fr: Prayer}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Summon monster III, fr: Summon monster III}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - &f102 {name: {en: Wind wall, fr: Wind wall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.deathWard, classId: innate, prepared: 1}
    - {name: {en: Dismissal, fr: Dismissal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.inflictCriticalWounds, classId: innate, prepared: 1}
    - &f103 {from: spell.neutralizePoison, classId: innate, prepared: 2}
    - {name: {en: Summon monster IV, fr: Summon monster IV}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - &f104 {name: {en: Break enchantment, fr: Break enchantment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Circle of doom, fr: Circle of doom}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - &f105 {name: {en: Dispel evil, fr: Dispel evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Mark of justice, fr: Mark of justice}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - &f106 {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Righteous might, fr: Righteous might}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - &f107 {name: {en: Banishment, fr: Banishment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.greaterDispelMagic, classId: innate, prepared: 1}
    - {name: {en: Harm, fr: Harm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Heal, fr: Premiers secours}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - &f108 {name: {en: Heroes’ feast, fr: Heroes’ feast}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - &f109 {name: {en: Mass cure moderate wounds, fr: Mass cure moderate wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - &f110 {name: {en: Dictum, fr: Dictum}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Disintegrate, fr: Disintegrate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - &f111 {name: {en: Holy word, fr: Holy word}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - &f112 {name: {en: Regenerate, fr: Regenerate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - &f113 {name: {en: Holy aura, fr: Holy aura}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Mass cure critical wounds, fr: Mass cure critical wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Shield of law, fr: Shield of law}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Implosion, fr: Implosion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 9, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Summon monster IX, fr: Summon monster IX}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 9, prepared: 1, actions: [{nature: spell}]}
- name: {en: "Angel, Solar", fr: "Ange, solar"}
  alignment: Always good (any)
  profile: {type: outsider, subtypes: [angel, extraplanar, good], size: large, abilities: {str: 28, dex: 20, con: 20, int: 23, wis: 25, cha: 25}, hitDice: 22, hitPoints: 99, baseAttack: 22, saves: {fort: 13, ref: 13, will: 13}, skills: {concentration: 25, diplomacy: 27, escapeArtist: 25, hide: 25, listen: 25, moveSilently: 25, search: 25, senseMotive: 25, spellcraft: 25, spot: 25, survival: 0, useRope: 0}, speeds: {land: 50, fly: 150}, reach: 10, challenge: 23, traits: [{kind: modifier, to: ac, value: 21, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 15, bypass: [[epic, evil]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [acid, cold, petrification]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 32}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +5 dancing greatsword, fr: +5 dancing greatsword}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 5, tags: [twoHanded, good, epic], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: +2 composite longbow, fr: +2 composite longbow}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 2, tags: [bow, good, epic], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "2d6+min(5,@str)", type: piercing}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse, epic, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +5 dancing greatsword, fr: +5 dancing greatsword}, activation: full, routine: [{feature: 5DancingGreatsword}, {feature: 5DancingGreatsword, bonus: -5}, {feature: 5DancingGreatsword, bonus: -10}, {feature: 5DancingGreatsword, bonus: -15}]}, {id: use2, name: {en: +2 composite longbow, fr: +2 composite longbow}, activation: full, routine: [{feature: 2CompositeLongbow}, {feature: 2CompositeLongbow, bonus: -5}, {feature: 2CompositeLongbow, bonus: -10}, {feature: 2CompositeLongbow, bonus: -15}]}]}
    - *f84
    - {name: {en: Regeneration, fr: Regeneration}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 15, except: [[epic, evil], [evil, untyped]]}]}
    - *f85
    - *f86
    - {name: {en: Slaying, fr: Slaying}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f82
    - {from: feat.dodge, active: null, traits: null}
    - *f91
    - *f5
    - *f92
    - *f40
    - *f41
    - *f93
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 20}]}
    - {name: {en: Animate objects, fr: Animate objects}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Commune, fr: Commune}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 20}]}
    - {name: {en: Dimensional anchor, fr: Dimensional anchor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 20}]}
    - {name: {en: Holy smite, fr: Holy smite}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Imprisonment, fr: Imprisonment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 19+@cha}], actions: [{nature: spell}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 20}], actions: [{range: {type: personal}}]}
    - {from: spell.lesserRestoration, traits: [{kind: spellLike, casterLevel: 20, dc: 12+@cha}]}
    - {from: spell.polymorph, traits: [{kind: spellLike, casterLevel: 20}], actions: [{range: {type: personal}}]}
    - {name: {en: Remove curse, fr: Remove curse}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 13+@cha}], actions: [{nature: spell}]}
    - {from: spell.removeDisease, traits: [{kind: spellLike, casterLevel: 20, dc: 13+@cha}]}
    - {from: spell.removeFear, traits: [{kind: spellLike, casterLevel: 20, dc: 11+@cha}]}
    - {from: spell.resistEnergy, traits: [{kind: spellLike, casterLevel: 20}]}
    - {name: {en: Summon monster VII, fr: Summon monster VII}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Speak with dead, fr: Speak with dead}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 13+@cha}], actions: [{nature: spell}]}
    - {from: spell.wavesOfFatigue, traits: [{kind: spellLike, casterLevel: 20}]}
    - {name: {en: Blade barrier, fr: Blade barrier}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 16+@cha}], actions: [{nature: spell}]}
    - {name: {en: Earthquake, fr: Earthquake}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 18+@cha}], actions: [{nature: spell}]}
    - {name: {en: Heal, fr: Premiers secours}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 16+@cha}], actions: [{nature: spell}]}
    - {name: {en: Mass charm monster, fr: Mass charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 18+@cha}], actions: [{nature: spell}]}
    - {name: {en: Permanency, fr: Permanency}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}], actions: [{nature: spell}]}
    - {from: spell.resurrection, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}]}
    - {from: spell.wavesOfExhaustion, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}]}
    - {from: spell.greaterRestoration, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 17+@cha}]}
    - {name: {en: Power word blind, fr: Power word blind}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Power word kill, fr: Power word kill}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Power word stun, fr: Power word stun}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Prismatic spray, fr: Prismatic spray}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Wish, fr: Wish}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 20, slots: [[6, 6, 6, 6, 6, 6, 5, 5, 5, 5]]}]}
    - *f94
    - *f87
    - {name: {en: Guidance, fr: Guidance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 2, actions: [{nature: spell}]}
    - {from: spell.resistance, classId: innate, prepared: 2}
    - {from: spell.bless, classId: innate, prepared: 2}
    - {from: spell.causeFear, classId: innate, prepared: 1}
    - *f95
    - *f96
    - {name: {en: Obscuring mist, fr: Obscuring mist}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - *f89
    - *f97
    - {from: spell.bearsEndurance, classId: innate, prepared: 2}
    - *f98
    - *f99
    - *f100
    - {name: {en: Spiritual weapon, fr: Spiritual weapon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - *f90
    - {name: {en: Magic circle against evil, fr: Magic circle against evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Magic vestment, fr: Magic vestment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - *f101
    - {name: {en: Protection from energy, fr: Protection from energy}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - *f102
    - {from: spell.deathWard, classId: innate, prepared: 2}
    - {name: {en: Dismissal, fr: Dismissal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Divine power, fr: Divine power}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - *f103
    - *f104
    - {name: {en: Control winds, fr: Control winds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - *f105
    - *f106
    - {name: {en: Righteous might, fr: Righteous might}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Symbol of pain, fr: Symbol of pain}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - *f107
    - {name: {en: Chain lightning, fr: Chain lightning}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - *f108
    - *f109
    - {name: {en: Undeath to death, fr: Undeath to death}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Word of recall, fr: Word of recall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Control weather, fr: Control weather}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.destruction, classId: innate, prepared: 1}
    - *f110
    - {from: spell.etherealJaunt, classId: innate, prepared: 1}
    - *f111
    - *f112
    - {name: {en: Fire storm, fr: Fire storm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, prepared: 1, actions: [{nature: spell}]}
    - *f113
    - {name: {en: Mass cure critical wounds, fr: Mass cure critical wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Whirlwind, fr: Tourbillon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Etherealness, fr: Etherealness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 9, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Elemental swarm, fr: Elemental swarm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 9, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Mass heal, fr: Mass heal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 9, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Miracle, fr: Miracle}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 9, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Storm of vengeance, fr: Storm of vengeance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 9, prepared: 1, actions: [{nature: spell}]}
- name: {en: "Animated Object, Colossal", fr: "Objet animé, taille C"}
  alignment: Always neutral
  profile: {type: construct, size: colossal, abilities: {str: 28, dex: 4, con: null, int: null, wis: 1, cha: 1}, hitDice: 32, hitPoints: 256, baseAttack: 24, saves: {fort: 10, ref: 10, will: 10}, speeds: {land: 10}, reach: 20, challenge: 10, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f114 {name: {en: Blind, fr: Blind}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f115 {name: {en: Constrict, fr: Constrict}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict}]}]}
    - &f116 {name: {en: Hardness, fr: Hardness}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f117 {name: {en: Improved Speed, fr: Improved Speed}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
- name: {en: "Animated Object, Gargantuan", fr: "Objet animé, taille Gig"}
  alignment: Always neutral
  profile: {type: construct, size: gargantuan, abilities: {str: 24, dex: 6, con: null, int: null, wis: 1, cha: 1}, hitDice: 16, hitPoints: 148, baseAttack: 12, saves: {fort: 5, ref: 5, will: 5}, speeds: {land: 10}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f114
    - *f115
    - *f116
    - *f117
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
- name: {en: "Animated Object, Huge", fr: "Objet animé, taille TG"}
  alignment: Always neutral
  profile: {type: construct, size: huge, abilities: {str: 20, dex: 8, con: null, int: null, wis: 1, cha: 1}, hitDice: 8, hitPoints: 84, baseAttack: 6, saves: {fort: 2, ref: 2, will: 2}, speeds: {land: 20}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f114
    - *f115
    - *f116
    - *f117
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
- name: {en: "Animated Object, Large", fr: "Objet animé, taille G"}
  alignment: Always neutral
  profile: {type: construct, size: large, abilities: {str: 16, con: null, int: null, wis: 1, cha: 1}, hitDice: 4, hitPoints: 52, baseAttack: 3, saves: {fort: 1, ref: 1, will: 1}, speeds: {land: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f114
    - *f115
    - *f116
    - *f117
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
- name: {en: "Animated Object, Medium", fr: "Objet animé, taille M"}
  alignment: Always neutral
  profile: {type: construct, abilities: {str: 12, con: null, int: null, wis: 1, cha: 1}, hitDice: 2, hitPoints: 31, baseAttack: 1, saves: {fort: 0, ref: 0, will: 0}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - *f118
    - *f114
    - *f115
    - *f116
    - *f117
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
- name: {en: "Animated Object, Small", fr: "Objet animé, taille P"}
  alignment: Always neutral
  profile: {type: construct, size: small, abilities: {dex: 12, con: null, int: null, wis: 1, cha: 1}, hitDice: 1, hitPoints: 15, saves: {fort: 0, ref: 0, will: 0}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - *f119
    - *f114
    - *f115
    - *f116
    - *f117
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5}]}]}
- name: {en: "Animated Object, Tiny", fr: "Objet animé, taille TP"}
  alignment: Always neutral
  profile: {type: construct, size: tiny, abilities: {str: 8, dex: 14, con: null, int: null, wis: 1, cha: 1}, hitDice: 0.5, hitPoints: 2, saves: {fort: 0, ref: 0, will: 0}, speeds: {land: 40}, reach: 0, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1}]}]}
    - *f114
    - *f115
    - *f116
    - *f117
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1.5}]}]}
- name: {en: Ankheg, fr: Ankheg}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 21, con: 17, int: 1, wis: 13, cha: 6}, hitDice: 3, hitPoints: 19, baseAttack: 3, saves: {fort: 3, ref: 3, will: 1}, skills: {climb: 3, listen: 5, spot: 2}, speeds: {land: 30, burrow: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: damage, amount: 1d4, type: acid}, {kind: grab}]}]}
    - *f120
    - {name: {en: Spit Acid, fr: Spit Acid}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, descriptors: [acid], area: {shape: line, feet: 30}, save: {type: ref, dc: 11+@con, onSuccess: half}, recharge: 6 hours, effects: [{kind: damage, amount: 4d4, type: acid}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Annis, fr: Annis}
  alignment: Usually chaotic evil
  profile: {type: monstrousHumanoid, size: large, abilities: {str: 25, dex: 12, con: 14, int: 13, wis: 13}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 4, ref: 5, will: 5}, skills: {bluff: 8, diplomacy: 2, disguise: 0, hide: 8, intimidate: 2, listen: 9, spot: 9}, speeds: {land: 40}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: damageReduction, amount: 2, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 19}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab, largest: large}, {kind: afterHits, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}]}
    - &f122 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f121
    - &f123 {name: {en: Improved Grab, fr: Improved Grab}, type: ability, nature: ex}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f38
    - *f13
    - {name: {en: Disguise self, fr: Disguise self}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}], actions: [{nature: spell}]}
- name: {en: Ape, fr: Gorille}
  profile: {type: animal, size: large, abilities: {str: 21, dex: 15, con: 14, int: 2, wis: 12, cha: 7}, hitDice: 4, hitPoints: 21, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {climb: 9, listen: 5, spot: 5}, speeds: {land: 30, climb: 30}, reach: 10, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f122
    - *f121
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Aranea, fr: Arachnéa}
  alignment: Usually neutral
  profile: {type: magicalBeast, subtypes: [shapechanger], abilities: {str: 11, dex: 15, con: 14, int: 14, wis: 13, cha: 14}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {climb: 14, concentration: 6, escapeArtist: 3, jump: 13, listen: 5, spot: 5}, speeds: {land: 50, climb: 25}, challenge: 4, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 11+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 2d6}]}]}]}
    - {name: {en: Web, fr: Web}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true}}]}
    - &f124 {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
    - {name: {en: Web, fr: Web}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true}, usesPerDay: 6, effects: [{kind: condition, id: entangled, traits: [{kind: escapable, figures: [skill.escapeArtist], dc: 11+@con}]}]}]}
    - {name: {en: Change Shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f5
    - *f14
    - *f43
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 3, slots: [[6, 5]]}]}
    - {from: spell.daze, classId: innate}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Ghost sound, fr: Ghost sound}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.light, classId: innate}
    - {from: spell.resistance, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {name: {en: Silent image, fr: Silent image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Sleep, fr: Sleep}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
- name: {en: Assassin Vine, fr: Liane chasseresse}
  alignment: Always neutral
  profile: {type: plant, size: large, abilities: {str: 20, con: 16, int: null, wis: 13, cha: 9}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, speeds: {land: 5}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: immunity, to: [electricity]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Entangle, fr: Entangle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f123
    - {name: {en: Blindsight, fr: Blindsight}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 30}]}
    - {name: {en: Camouflage, fr: Camouflage}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
- name: {en: Athach, fr: Ath-atch}
  alignment: Often chaotic evil
  profile: {type: aberration, size: huge, abilities: {str: 26, dex: 13, con: 21, int: 7, wis: 12, cha: 6}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 4, ref: 4, will: 9}, skills: {climb: 1, jump: 10, listen: 6, spot: 6}, speeds: {land: 35}, reach: 15, challenge: 8, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, tags: [piercing], strength: 1}]}, {id: use2, name: {en: Morningstar (3d6+4), fr: Morgenstern (3d6+4)}, activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Rock, fr: Rock}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}, {id: use2, name: {en: Rock (2d6+4), fr: Rock (2d6+4)}, activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: -4}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 17+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 2d6}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Morningstar, 2 morningstars, bite", fr: "Morningstar, 2 morningstars, bite"}, activation: full, routine: [{feature: morningstar, bonus: -4}, {feature: morningstar, bonus: -9}, {feature: morningstar, action: use2}, {feature: morningstar, action: use2}, {feature: bite}]}, {id: use2, name: {en: "Rock, 2 rocks", fr: "Rock, 2 rocks"}, activation: full, routine: [{feature: rock, bonus: -4}, {feature: rock, action: use2}, {feature: rock, action: use2}]}]}
    - {name: {en: Hide armor, fr: Hide armor}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - *f124
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f82
    - {name: {en: Multiweapon Fighting, fr: Combat à plusieurs armes}, type: feat}
    - *f41
    - *f125
- name: {en: Average Salamander, fr: Salamandre commune}
  alignment: Usually evil (any)
  profile: {type: outsider, subtypes: [extraplanar, fire], abilities: {str: 14, dex: 13, con: 14, int: 14, wis: 15, cha: 13}, hitDice: 9, hitPoints: 40, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {bluff: 10, craftBlacksmithing: 17, diplomacy: 2, disguise: 0, hide: 10, intimidate: 2, listen: 6, moveSilently: 10, search: 10, spot: 6}, speeds: {land: 20}, challenge: 6, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: damage, amount: 1d6, type: fire}, {kind: grab, largest: large}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Spear, tail slap", fr: "Spear, tail slap"}, activation: full, routine: [{feature: spear}, {feature: spear, bonus: -5}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Heat, fr: Heat}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f123
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - *f41
    - {from: spell.burningHands, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 12+@cha}]}
    - {from: spell.fireball, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 14+@cha}]}
    - {name: {en: Flaming sphere, fr: Flaming sphere}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Wall of fire, fr: Wall of fire}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 15+@cha}], actions: [{nature: spell}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {name: {en: Summon monster VII, fr: Summon monster VII}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Avoral, fr: Avoral}
  alignment: Always neutral good
  profile: {type: outsider, subtypes: [extraplanar, good], abilities: {str: 15, dex: 23, con: 20, int: 15, wis: 16, cha: 16}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {bluff: 10, concentration: 10, diplomacy: 4, disguise: 0, handleAnimal: 10, hide: 10, intimidate: 2, listen: 10, moveSilently: 10, ride: 2, senseMotive: 10, spellcraft: 10, spot: 18}, speeds: {land: 40, fly: 90}, challenge: 9, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 10, bypass: [[evil], [silver]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, petrification]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}, {kind: spellResistance, amount: 25}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}, {id: use2, name: {en: 2 wings, fr: 2 wings}, activation: full, routine: [{feature: wing}, {feature: wing}]}]}
    - {name: {en: Fear Aura, fr: Fear Aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, descriptors: [fear, mindAffecting], range: {type: personal}, area: {shape: burst, feet: 20}, usesPerDay: 1, effects: [{kind: condition, id: panicked, duration: 8 rounds}, {kind: condition, id: shaken, duration: 1 round, when: [saved]}]}]}
    - {name: {en: Lay on Hands, fr: Lay on Hands}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Speak with Animals, fr: Speak with Animals}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: True Seeing, fr: True Seeing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, traits: [{kind: sense, sense: truesight}]}
    - {name: {en: Empower Spell-Like Ability (magic missile), fr: Empower Spell-Like Ability (magic missile)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f39
    - *f43
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.blur, traits: [{kind: spellLike, casterLevel: 8}], actions: [{range: {type: personal}}]}
    - {name: {en: Command, fr: Command}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - {name: {en: Dimension door, fr: Dimension door}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 8}]}
    - {name: {en: Gust of wind, fr: Gust of wind}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Hold person, fr: Hold person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, dc: 13+@cha}], actions: [{nature: spell}]}
    - {from: spell.light, traits: [{kind: spellLike, casterLevel: 8}]}
    - {name: {en: Magic circle against evil, fr: Magic circle against evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8}], actions: [{nature: spell}]}
    - {from: spell.magicMissile, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.lightningBolt, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3, dc: 13+@cha}]}
