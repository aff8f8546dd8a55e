# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Dark Creeper, fr: Fureteur obscur}
  alignment: chaotic neutral
  profile: {subtypes: [darkFolk], size: small, abilities: {str: 11, dex: 17, con: 14, int: 9, cha: 8}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 3, will: 1}, skills: {perception: 4, climb: 8, sleightOfHand: 4, stealth: 5}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: sneakAttack, dice: 1}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 15, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}]}]}
    - {name: {en: Death Throes, fr: Dernier sursaut}, type: ability, notes: {en: Use it as the creature falls., fr: À utiliser au moment où la créature tombe.}, automated: false, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 10}, save: {type: fort, dc: 11+@con}, effects: [{kind: condition, id: blinded, duration: 1d6 rounds}]}]}
    - &f2 {name: {en: Poison Use, fr: Utilisation du poison}, type: ability, notes: {en: It never poisons itself by accident., fr: Ne s’empoisonne jamais par accident.}, nature: ex}
    - {name: {en: Rag Armor, fr: Armure de haillons}, type: ability, nature: ex}
    - &f3 {name: {en: See in Darkness, fr: Vision dans les ténèbres}, type: ability, nature: su, traits: [{kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}]}
    - &f4 {name: {en: Light blindness, fr: Aveuglé par la lumière}, type: ability, traits: [{kind: sunWeakness, level: blindness}]}
    - &f1 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Skill Focus (Sleight of Hand), fr: Talent (Escamotage)}, type: feat}
    - &f5 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - &f7 {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 3}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 3}]}
- name: {en: Dark Naga, fr: Naga ténébreux}
  alignment: lawful evil
  profile: {type: aberration, size: large, abilities: {str: 14, dex: 21, con: 18, int: 16, wis: 15, cha: 17}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 3, ref: 5, will: 7}, skills: {perception: 17, bluff: 10, diplomacy: 6, disguise: 6, escapeArtist: 8, intimidate: 9, knowledgeArcana: 10, senseMotive: 8, spellcraft: 9, stealth: 17}, speeds: {land: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 7, type: natural}, {kind: modifier, to: save.will, value: 2, when: [descriptor:charm]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison]}]}
  features:
    - &f18 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 15+@con, every: 1 round, times: 1, cure: 1, effects: [{kind: condition, id: asleep, duration: 2d4 minutes}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, sting", fr: "Morsure, dard"}, activation: full, routine: [{feature: bite}, {feature: sting}]}]}
    - {name: {en: Guarded Thoughts, fr: Pensées protégées}, type: ability, notes: {en: Its mind cannot be read., fr: On ne peut lire dans son esprit.}, automated: false, nature: ex}
    - *f1
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f8 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.eschewMaterials}
    - &f15 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[7, 6, 6, 4]]}]}
    - {from: spell.displacement, classId: innate}
    - {from: spell.lightningBolt, classId: innate}
    - {from: spell.catsGrace, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.scorchingRay, classId: innate}
    - {from: spell.expeditiousRetreat, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.rayOfEnfeeblement, classId: innate}
    - {from: spell.shield, classId: innate}
    - {from: spell.silentImage, classId: innate}
    - {from: spell.daze, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.openClose, classId: innate}
    - {from: spell.rayOfFrost, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.detectThoughts, traits: [{kind: spellLike}]}
- name: {en: Dark Stalker, fr: Traqueur obscur}
  alignment: chaotic neutral
  profile: {subtypes: [darkFolk], abilities: {str: 14, dex: 18, con: 14, int: 9, wis: 11, cha: 13}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 2, ref: 5, will: 2}, skills: {perception: 8, climb: 8, sleightOfHand: 1, stealth: 4}, challenge: 4, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 2, type: natural}, {kind: sneakAttack, dice: 3}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 15, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 short swords, fr: 2 épées courtes}, activation: full, routine: [{feature: shortSword}, {feature: shortSword}]}]}
    - {name: {en: Death Throes, fr: Dernier sursaut}, type: ability, notes: {en: Use it as the creature falls., fr: À utiliser au moment où la créature tombe.}, automated: false, nature: su, actions: [{nature: su, descriptors: [fire], range: {type: personal}, area: {shape: burst, feet: 20}, save: {type: ref, dc: 13+@con, onSuccess: half}, effects: [{kind: damage, amount: 3d6, type: fire}]}]}
    - *f2
    - *f3
    - *f4
    - *f1
    - {name: {en: Double Slice, fr: Double frappe}, type: feat}
    - {name: {en: Two-Weapon Fighting, fr: Combat à deux armes}, type: feat}
    - *f5
    - {from: spell.deeperDarkness, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 6}]}
- name: {en: Darkmantle, fr: Mante obscure}
  alignment: neutral
  profile: {type: magicalBeast, size: small, abilities: {str: 11, dex: 15, con: 14, int: 2, wis: 11}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 1, will: 0}, skills: {perception: 4, fly: 1, stealth: 4}, speeds: {land: 20, fly: 30}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: blindsight, feet: 90}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: grab, largest: colossal}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4+4, type: bludgeoning}]}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - &f6 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 1}]}
- name: {en: Deinonychus, fr: Déinonychus}
  alignment: neutral
  profile: {type: animal, abilities: {str: 15, dex: 15, con: 19, int: 2, wis: 12, cha: 14}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 13, acrobatics: 8, stealth: 13}, speeds: {land: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f9 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Foreclaw, fr: Griffe avant}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 talons, bite, foreclaws", fr: "2 serres, morsure, griffes avant"}, activation: full, routine: [{feature: talon}, {feature: talon}, {feature: bite}, {feature: foreclaw}]}]}
    - *f6
    - {from: feat.run}
- name: {en: Derro, fr: Derro}
  alignment: chaotic evil
  profile: {subtypes: [derro], size: small, abilities: {str: 11, dex: 15, con: 18, wis: 5, cha: 16}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 1, will: 9}, skills: {perception: 3, stealth: 3}, speeds: {land: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 2, type: natural}, {kind: sneakAttack, dice: 1}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 14}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Akly, fr: Aklys}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 2}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}, {id: use2, name: {en: Akly (1d6), fr: Aklys (1d6)}, activation: attack, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Repeating light crossbow, fr: Arbalète légère à répétition}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 14, every: 1 round, times: 4, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}]}]}
    - {name: {en: Madness, fr: Folie}, type: ability, nature: ex, traits: [{kind: immunity, to: [confused]}]}
    - *f2
    - {name: {en: Vulnerability to Sunlight, fr: Vulnérabilité au soleil}, type: ability, notes: {en: Each hour in the sun costs it 1 Constitution., fr: Chaque heure au soleil lui coûte 1 point de Constitution.}, automated: false, nature: ex}
    - *f1
    - *f6
    - *f5
    - *f7
    - {from: spell.ghostSound, traits: [{kind: spellLike, casterLevel: 3, dc: 10+@cha}]}
    - {from: spell.daze, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1, dc: 10+@cha}]}
    - {from: spell.soundBurst, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1, dc: 12+@cha}]}
- name: {en: Devourer, fr: Dévoreur}
  alignment: neutral evil
  profile: {type: undead, subtypes: [extraplanar], size: large, abilities: {str: 28, dex: 16, con: null, int: 19, wis: 16, cha: 21}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 4, ref: 4, will: 9}, skills: {perception: 17, bluff: 14, diplomacy: 9, fly: 18, intimidate: 14, knowledgeArcana: 17, knowledgePlanes: 14, senseMotive: 14, spellcraft: 17, stealth: 7}, speeds: {land: 30, fly: 20}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 22}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: negativeLevels, amount: 1, dc: 15+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - &f20 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Devour Soul, fr: Dévorement d’âme}, type: ability, notes: {en: "The soul of one so killed is held, and fuels its spells: 5 points a Hit Die.", fr: "L’âme de qui meurt ainsi reste captive, et alimente ses sorts : 5 points par DV."}, automated: false, nature: su, actions: [{nature: su, descriptors: [death], range: {type: reach}, maxTargets: 1, attack: {touch: true}, save: {type: fort, dc: 17+@cha, onSuccess: partial}, effects: [{kind: damage, amount: 12d6+18, type: untyped, when: ["!saved"]}, {kind: damage, amount: 3d6+18, type: untyped, when: [saved]}]}]}
    - {name: {en: Energy drain, fr: Absorption d’énergie}, type: ability}
    - {name: {en: Spell Deflection, fr: Détournement de sorts}, type: ability, notes: {en: "Spells aimed at the mind or soul strike the soul that it holds instead, and may free it.", fr: "Les sorts qui visent l’esprit ou l’âme frappent à sa place l’âme captive, et peuvent la libérer."}, automated: false, nature: su}
    - &f24 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {from: feat.cleave}
    - *f8
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - *f6
    - {from: feat.improvedSunder}
    - &f25 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {from: spell.animateDead, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.bestowCurse, traits: [{kind: spellLike, casterLevel: 18, dc: 14+@cha}]}
    - {from: spell.confusion, traits: [{kind: spellLike, casterLevel: 18, dc: 14+@cha}]}
    - {from: spell.controlUndead, traits: [{kind: spellLike, casterLevel: 18, dc: 17+@cha}]}
    - {from: spell.deathKnell, traits: [{kind: spellLike, casterLevel: 18, dc: 12+@cha}]}
    - {from: spell.ghoulTouch, traits: [{kind: spellLike, casterLevel: 18, dc: 12+@cha}]}
    - {from: spell.inflictSeriousWounds, traits: [{kind: spellLike, casterLevel: 18, dc: 13+@cha}]}
    - {from: spell.lesserPlanarAlly, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.rayOfEnfeeblement, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.spectralHand, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 18, dc: 13+@cha}]}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.vampiricTouch, traits: [{kind: spellLike, casterLevel: 18, dc: 13+@cha}]}
- name: {en: Dire Ape (Gigantopithecus), fr: Gorille sanguinaire}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 19, dex: 15, con: 16, int: 2, wis: 12, cha: 7}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 3}, skills: {perception: 7, acrobatics: 4, climb: 12, stealth: 4}, speeds: {land: 30, climb: 30}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f9
    - &f23 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f13 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, traits: [{kind: rend, feature: claw, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 1.5}]}]}
    - &f10 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f11 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Dire Bat, fr: Chauve-souris sanguinaire}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 17, dex: 15, con: 13, int: 2, wis: 14, cha: 6}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 10, fly: 9, stealth: 6}, speeds: {land: 20, fly: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: blindsense, feet: 40}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
- name: {en: Dire Bear (Cave Bear), fr: Ours sanguinaire (Ours des cavernes)}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 25, dex: 13, con: 21, int: 2, wis: 12}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 7, ref: 7, will: 3}, skills: {perception: 11, swim: 12}, speeds: {land: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - &f22 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f16 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.endurance}
    - *f6
    - *f10
    - {from: feat.run}
    - *f11
- name: {en: Dire Boar (Daeodon), fr: Sanglier sanguinaire (Dæodon)}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 23, con: 17, int: 2, wis: 13, cha: 8}, hitDice: 5, hitPoints: 27, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 11}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: quality, id: ferocity}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1.5}]}]}
    - *f6
    - *f11
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Dire Crocodile, fr: Crocodile sanguinaire}
  alignment: neutral
  profile: {type: animal, size: gargantuan, abilities: {str: 37, con: 25, int: 1, wis: 14, cha: 2}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 8, ref: 8, will: 6}, skills: {perception: 12, stealth: 12, swim: 8}, speeds: {land: 20, swim: 30}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 3d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tail slap", fr: "Morsure, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: tailSlap}]}]}
    - {name: {en: Death roll, fr: Roulade mortelle}, type: ability, notes: {en: Use it after a won grapple check., fr: À utiliser après un test de lutte réussi.}, automated: false, actions: [{nature: ex, activation: free, when: [self:grappled], affects: ["@foe.size<=@size"], range: {type: reach}, maxTargets: 1, effects: [{kind: damage, amount: 3d6+19, type: piercing}, {kind: condition, id: prone}]}]}
    - {name: {en: Swallow whole, fr: Engloutissement}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 3d6+13, type: bludgeoning}], ac: 16, hitPoints: 13}]}]}
    - {name: {en: Hold breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - &f14 {name: {en: Improved Critical (bite), fr: Science du critique (morsure)}, type: feat}
    - *f6
    - *f10
    - {from: feat.run}
    - &f12 {name: {en: "Skill Focus (Perception, Stealth)", fr: "Talent (Perception, Discrétion)"}, type: feat}
- name: {en: Dire Hyena (Hyaenodon), fr: Hyène sanguinaire (Hyænodon)}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 18, dex: 15, con: 15, int: 2, wis: 13, cha: 6}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 7, stealth: 9}, speeds: {land: 50}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - &f17 {name: {en: Trip, fr: Croc-en-jambe}, type: ability}
    - *f12
- name: {en: Dire Lion (Spotted Lion), fr: Lion sanguinaire}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 25, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 6, ref: 6, will: 2}, skills: {perception: 10, acrobatics: 9, stealth: 9}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f13
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: 1}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f6
    - {from: feat.run}
    - *f11
    - {name: {en: Weapon Focus (claw), fr: Arme de prédilection (griffe)}, type: feat}
- name: {en: Dire Rat, fr: Rat sanguinaire}
  alignment: neutral
  profile: {type: animal, size: small, abilities: {dex: 17, con: 13, int: 2, wis: 13, cha: 4}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 3, climb: 11, stealth: 4, swim: 11}, speeds: {land: 40, climb: 20, swim: 20}, challenge: 0.3333333333333333, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Filth fever, fr: Fièvre des marais}, type: disease, dc: 10+@con, onset: 1d3 days, every: 1 day, cure: 2, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: ex}
    - *f11
- name: {en: Dire Shark (Megalodon), fr: Requin sanguinaire (Mégalodon)}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], size: gargantuan, abilities: {str: 30, dex: 15, con: 17, int: 1, wis: 12}, hitDice: 15, hitPoints: 67, baseAttack: 11, saves: {fort: 11, ref: 11, will: 7}, skills: {perception: 24, swim: 8}, speeds: {land: 0, swim: 60}, reach: 20, challenge: 9, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: blindsense, feet: 30}, {kind: sense, sense: scent, feet: 180}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 4d10, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Swallow whole, fr: Engloutissement}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d6+15, type: bludgeoning}], ac: 17, hitPoints: 11}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.bleedingCritical}
    - {from: feat.criticalFocus}
    - &f21 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f14
    - *f6
    - *f10
    - *f15
    - *f11
- name: {en: Dire Tiger (Smilodon), fr: Tigre sanguinaire (Smilodon)}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 27, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 9, ref: 9, will: 4}, skills: {perception: 11, acrobatics: 4, stealth: 17, swim: 5}, speeds: {land: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - *f16
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: 1}, effects: [{kind: damage, amount: 2d4, type: slashing, strength: 1}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f14
    - *f6
    - {from: feat.run}
    - *f11
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - {name: {en: "Weapon Focus (bite, claw)", fr: "Arme de prédilection (morsure, griffe)"}, type: feat}
- name: {en: Dire Wolf, fr: Loup sanguinaire}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 19, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 9, stealth: 5, survival: 0}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - *f17
    - {from: feat.run}
    - *f11
    - {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
- name: {en: Dire Wolverine, fr: Glouton sanguinaire (Palaeonictis)}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 19, dex: 17, con: 17, int: 2, wis: 12}, hitDice: 5, hitPoints: 27, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 11, climb: 8}, speeds: {land: 30, climb: 10}, challenge: 4, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f19 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f9
    - *f16
    - {name: {en: Rage, fr: Rage}, type: ability, nature: ex, traits: [{kind: berserk}], actions: [{when: [self:running:provoked], nature: ex, activation: free, range: {type: personal}, effects: [{kind: rage, traits: [{kind: modifier, to: str, value: 4}, {kind: modifier, to: con, value: 4}, {kind: modifier, to: ac, value: -2}]}]}]}
    - *f6
    - *f11
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Djinni, fr: Djinn}
  alignment: chaotic good
  profile: {type: outsider, subtypes: [air, extraplanar], size: large, abilities: {str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 15}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 2, ref: 5, will: 5}, skills: {perception: 10, appraise: 10, fly: 18, knowledgePlanes: 10, senseMotive: 10, spellcraft: 10, stealth: 10}, speeds: {land: 20, fly: 60}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Mwk scimitar, fr: Cimeterre de maître}, type: weapon, tags: [masterwork], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, iterative: true}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use2, name: {en: Mwk scimitar, fr: Cimeterre de maître}, activation: full, routine: [{feature: mwkScimitar}, {feature: mwkScimitar, bonus: -5}]}]}
    - {name: {en: Air Mastery, fr: Maîtrise de l’air}, type: ability, notes: {en: Flying foes are at −1 to hit and damage it., fr: Les adversaires en vol ont −1 à l’attaque et aux dégâts contre lui.}, automated: false, nature: ex}
    - {name: {en: Whirlwind, fr: Cyclone}, type: ability, notes: {en: "Every 10 minutes it whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two Reflex saves: against its slam’s damage, and against being lifted.", fr: "Toutes les 10 minutes, tourbillonne 1 round par 2 DV. Les créatures plus petites qu’il rencontre font deux jets de Réflexes : contre les dégâts de son coup, et pour ne pas être soulevées."}, automated: false}
    - *f8
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f6
    - {from: feat.windStance}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 9}], actions: [{range: {type: personal}}]}
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 9}], notes: {en: "Only the willing, and only to the Material, Astral or an elemental plane.", fr: "Seulement des cibles consentantes, vers le plan Matériel, Astral ou un plan élémentaire."}}
    - {from: spell.createFoodAndWater, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {name: {en: Create wine, fr: Création de vin}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {from: spell.gaseousForm, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{duration: {time: 1 hour, dismissible: true}}]}
    - {from: spell.majorCreation, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], notes: {en: Plant matter that it makes lasts for good., fr: La matière végétale créée dure toujours.}}
    - {from: spell.persistentImage, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 15+@cha}]}
    - {from: spell.windWalk, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
- name: {en: Dog, fr: Chien}
  alignment: neutral
  profile: {type: animal, size: small, abilities: {str: 13, dex: 13, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 7, acrobatics: 0, survival: 0}, speeds: {land: 40}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f18
    - *f11
- name: {en: Dolphin, fr: Dauphin}
  alignment: neutral
  profile: {type: animal, abilities: {str: 12, dex: 15, con: 13, int: 2, wis: 13, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 8, swim: 12}, speeds: {land: 0, swim: 80}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: blindsight, feet: 120}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Hold Breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false, nature: ex}
    - *f5
- name: {en: Doppelganger, fr: Doppelganger}
  alignment: neutral
  profile: {type: monstrousHumanoid, subtypes: [shapechanger], abilities: {str: 18, dex: 13, con: 12, int: 13, wis: 14, cha: 13}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 3, ref: 4, will: 4}, skills: {perception: 7, bluff: 8, diplomacy: 3, disguise: 8, senseMotive: 4, stealth: 4}, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [charm]}, {kind: immunity, to: [sleep]}]}
  features:
    - *f19
    - *f20
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, actions: [{nature: su, range: {type: personal}, effects: [{kind: assumeForm, types: [humanoid], smallest: -1, largest: 0, upTo: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent}, {kind: grantedSpeed, mode: swim, feet: 30}]}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - {name: {en: Mimicry, fr: Imitation}, type: ability, notes: {en: "It can use any weapon, armour, wand or scroll.", fr: "Sait se servir de toute arme, armure, baguette ou parchemin."}, automated: false, nature: ex}
    - {name: {en: Perfect Copy, fr: Copie parfaite}, type: ability, notes: {en: Its shapes can be those of real people., fr: Ses formes peuvent être celles de personnes réelles.}, automated: false, nature: su}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f21
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 18, dc: 12+@cha}]}
- name: {en: Dracolisk, fr: Dracolisque}
  alignment: neutral
  profile: {type: dragon, abilities: {str: 24, dex: 8, con: 21, int: 4, wis: 13, cha: 13}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 7, ref: 5, will: 4}, skills: {perception: 13, fly: 10, stealth: 14}, speeds: {land: 20, fly: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [acid]}, {kind: immunity, to: [sleep]}, {kind: immunity, to: [paralysis]}]}
  features:
    - *f22
    - *f23
    - *f13
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 60}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 7d6, type: acid}]}]}
    - {name: {en: Gaze, fr: Regard}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 17+@cha}, effects: [{kind: condition, id: petrified}]}]}
    - {name: {en: Basilisk blood, fr: Sang de basilic}, type: ability, notes: {en: "Within an hour of its death, its blood turns 1d3 of its victims back to flesh.", fr: "Dans l’heure qui suit sa mort, son sang rend leur chair à 1d3 de ses victimes."}, automated: false}
    - *f24
    - *f21
    - *f10
    - *f11
- name: {en: Dragon Turtle, fr: Dragon-tortue}
  alignment: neutral
  profile: {type: dragon, subtypes: [aquatic], size: huge, abilities: {str: 27, con: 19, int: 12, wis: 13, cha: 12}, hitDice: 12, hitPoints: 78, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {perception: 15, diplomacy: 15, intimidate: 15, senseMotive: 15, stealth: 15, survival: 15, swim: 23}, speeds: {land: 20, swim: 30}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [fire]}, {kind: immunity, to: [sleep]}, {kind: immunity, to: [paralysis]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 3d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f13
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 50, width: 25, height: 20}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d6, type: fire}]}]}
    - {name: {en: Capsize, fr: Retournement de navires}, type: ability, notes: {en: "It can overturn a boat by coming up beneath it, the larger the less easily.", fr: "Peut renverser un bateau en surgissant dessous, d’autant moins aisément qu’il est grand."}, automated: false, nature: ex}
    - {from: feat.awesomeBlow}
    - *f24
    - {from: feat.cleave}
    - {from: feat.improvedBullRush}
    - *f6
    - *f25
- name: {en: Dretch, fr: Dretch}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], size: small, abilities: {str: 12, con: 14, int: 5, wis: 11, cha: 11}, hitDice: 2, hitPoints: 14, baseAttack: 2, saves: {fort: 3, ref: 0, will: 3}, skills: {perception: 5, escapeArtist: 5, stealth: 5}, speeds: {land: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5, bypass: [[coldIron], [good]]}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f16
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {from: spell.causeFear, traits: [{kind: spellLike, casterLevel: 2, usesPerDay: 1, dc: 11+@cha}]}
    - {from: spell.stinkingCloud, traits: [{kind: spellLike, casterLevel: 2, usesPerDay: 1, dc: 13+@cha}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: dretch, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}
- name: {en: Drider, fr: Drider}
  alignment: chaotic evil
  profile: {type: aberration, size: large, abilities: {str: 15, dex: 15, con: 18, int: 15, wis: 16, cha: 16}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 3, ref: 3, will: 6}, skills: {perception: 12, climb: 20, intimidate: 12, knowledgeArcana: 12, spellcraft: 12, stealth: 16}, speeds: {land: 30, climb: 20}, challenge: 7, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellResistance, amount: 18}, {kind: immunity, to: [sleep]}, {kind: modifier, to: cmd, value: -1}]}
  features:
    - {name: {en: Mwk heavy mace, fr: Masse d’armes lourde de maître}, type: weapon, tags: [masterwork, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 14+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}]}]}
    - {name: {en: Mwk composite longbow, fr: Arc long composite de maître}, type: weapon, tags: [masterwork, bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(2,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Mwk heavy mace, bite", fr: "Masse d’armes lourde de maître, morsure"}, activation: full, routine: [{feature: mwkHeavyMace}, {feature: mwkHeavyMace, bonus: -5}, {feature: bite}]}, {id: use2, name: {en: Mwk composite longbow, fr: Arc long composite de maître}, activation: full, routine: [{feature: mwkCompositeLongbow}, {feature: mwkCompositeLongbow, bonus: -5}]}]}
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "Bursting it by Strength is at −4. It can be cut: each square has as many hit points as its maker has Hit Dice, and DR 5/—.", fr: "La rompre par la Force se fait à −4. On peut la trancher : chaque case a autant de pv que son auteur a de DV, et une RD 5/—."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size+1"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 7}, usesPerDay: 8, effects: [{kind: snare, dc: 14+@con}]}]}
    - {name: {en: Undersized Weapons, fr: Armes sous-dimensionnées}, type: ability, nature: ex}
    - *f1
    - *f24
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f8
    - {name: {en: "Weapon Focus (bite, mace)", fr: "Arme de prédilection (morsure, masse d’armes)"}, type: feat}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 9, constant: true}]}
    - {from: spell.detectLaw, traits: [{kind: spellLike, casterLevel: 9, constant: true}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 9, constant: true}]}
    - {from: spell.dancingLights, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.faerieFire, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.clairaudienceClairvoyance, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.deeperDarkness, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.levitate, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 13+@cha}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, prepares: false, innateLevel: 6, slots: [[7, 6, 5, 3]]}]}
    - {from: spell.lightningBolt, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.web, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.rayOfEnfeeblement, classId: innate}
    - {from: spell.silentImage, classId: innate}
    - {from: spell.bleed, classId: innate}
    - {from: spell.daze, classId: innate}
    - {from: spell.ghostSound, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.rayOfFrost, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.resistance, classId: innate}
- name: {en: Drow, fr: Drow}
  alignment: chaotic evil
  profile: {subtypes: [elf], abilities: {str: 11, dex: 15, wis: 9}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 3, stealth: 0}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 1, type: shield}, {kind: modifier, to: save, value: 2, when: [school:enchantment]}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellResistance, amount: 7}, {kind: immunity, to: [sleep]}]}
  features:
    - {name: {en: Rapier, fr: Rapière}, type: weapon, tags: [finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -1, threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - &f26 {name: {en: Hand crossbow, fr: Arbalète de poing}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 30}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13, every: 1 minute, times: 2, cure: 1, effects: [{kind: condition, id: unconscious, duration: 1 minute}], secondary: [{kind: condition, id: unconscious, duration: 2d4 hours}]}]}]}
    - *f2
    - *f4
    - *f1
    - *f5
    - {from: spell.dancingLights, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
    - {from: spell.faerieFire, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
- name: {en: Drow Noble, fr: Drow noble}
  alignment: chaotic evil
  profile: {subtypes: [elf], abilities: {str: 12, dex: 17, con: 12, wis: 17, cha: 12}, hitDice: 3, hitPoints: 17, baseAttack: 2, saves: {fort: 3, ref: 1, will: 3}, skills: {perception: 2, knowledgeReligion: 6, senseMotive: 6, spellcraft: 6}, speeds: {land: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: ac, value: 2, type: shield}, {kind: modifier, to: save, value: 2, when: [school:enchantment]}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellResistance, amount: 14}, {kind: immunity, to: [sleep]}]}
  features:
    - {name: {en: Mwk rapier, fr: Rapière de maître}, type: weapon, tags: [masterwork, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2, threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - *f26
    - {name: {en: Bleeding touch, fr: Toucher sanglant}, type: ability, actions: [{nature: sp, usesPerDay: 6, range: {type: reach}, maxTargets: 1, attack: {touch: true}, affects: [foe:state:living], effects: [{kind: buff, duration: 1 round, endsOn: [healing], traits: [{kind: everyRound, effects: [{kind: damage, amount: 1d6, type: untyped}]}]}]}]}
    - {name: {en: Channel negative energy, fr: Canalisation d’énergie négative}, type: ability, actions: [{nature: su, descriptors: [channel, negative], range: {type: personal}, area: {shape: burst, feet: 30}, usesPerDay: 4, variants: [{id: heal, name: {en: Heal, fr: Soigner}, effects: [{kind: heal, amount: 2d6, when: [foe:type:undead]}]}, {id: harm, name: {en: Harm, fr: Blesser}, save: {type: will, dc: 11+@cha, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: untyped, when: ["!foe:type:undead", "!foe:type:construct"]}]}]}]}
    - {name: {en: Touch of chaos, fr: Toucher du Chaos}, type: ability, notes: {en: "Six times a day, a touch makes its victim roll each d20 twice for a round and keep the worse.", fr: "Six fois par jour, un contact force sa victime à lancer deux fois chaque d20 pendant un round et à garder le pire."}, automated: false}
    - *f1
    - *f4
    - {from: feat.channelSmite}
    - *f5
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 3, constant: true}]}
    - {from: spell.dancingLights, traits: [{kind: spellLike, casterLevel: 3}]}
    - {from: spell.deeperDarkness, traits: [{kind: spellLike, casterLevel: 3}]}
    - {from: spell.faerieFire, traits: [{kind: spellLike, casterLevel: 3}]}
    - {from: spell.featherFall, traits: [{kind: spellLike, casterLevel: 3}]}
    - {from: spell.levitate, traits: [{kind: spellLike, casterLevel: 3}]}
    - {from: spell.divineFavor, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1, dc: 13+@cha}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 3, slots: [[4, 3, 2]]}]}
    - {from: spell.deathKnell, classId: innate, prepared: 1}
    - {from: spell.holdPerson, level: 2, classId: innate, prepared: 1}
    - {from: spell.silence, classId: innate, prepared: 1}
    - {from: spell.bless, classId: innate, prepared: 1}
    - {from: spell.causeFear, classId: innate, prepared: 1}
    - {from: spell.cureLightWounds, classId: innate, prepared: 1}
    - {from: spell.protectionFromLaw, classId: innate, prepared: 1}
    - {from: spell.bleed, classId: innate, prepared: 1}
    - {from: spell.detectPoison, classId: innate, prepared: 1}
    - {from: spell.readMagic, classId: innate, prepared: 1}
    - {from: spell.resistance, classId: innate, prepared: 1}
- name: {en: Dryad, fr: Dryade}
  alignment: chaotic good
  profile: {type: fey, abilities: {dex: 19, con: 13, int: 14, wis: 15, cha: 18}, hitDice: 6, hitPoints: 21, baseAttack: 3, saves: {fort: 4, ref: 5, will: 5}, skills: {perception: 9, climb: 9, craftSculpture: 9, escapeArtist: 11, handleAnimal: 6, knowledgeNature: 9, stealth: 11, survival: 6}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 5, bypass: [[coldIron]]}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Masterwork longbow, fr: Arc long de maître}, type: weapon, tags: [masterwork, bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Tree Meld, fr: Fusion dans l’arbre}, type: ability, notes: {en: It can merge with any tree for as long as it likes., fr: Peut se fondre dans tout arbre aussi longtemps qu’elle veut.}, automated: false, nature: su}
    - {name: {en: Wild Empathy, fr: Empathie sauvage}, type: ability, notes: {en: It sways animals as a druid does., fr: Influence les animaux comme un druide.}, automated: false, nature: su}
    - {name: {en: Woodcraft, fr: Travail du bois}, type: ability, notes: {en: "+6 to Craft with wood, needing no tools.", fr: "+6 en Artisanat du bois, sans outils."}, automated: false, nature: ex}
    - {name: {en: Tree Dependent, fr: Symbiose}, type: ability, notes: {en: "More than 300 yards from its tree, it sickens and dies.", fr: "À plus de 270 m de son arbre, dépérit et meurt."}, automated: false, nature: su}
    - *f21
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - *f5
    - {from: spell.speakWithPlants, traits: [{kind: spellLike, casterLevel: 6, constant: true}]}
    - {from: spell.entangle, traits: [{kind: spellLike, casterLevel: 6, dc: 11+@cha}]}
    - {from: spell.treeShape, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.woodShape, traits: [{kind: spellLike, casterLevel: 6}], notes: {en: 1 lb. at most., fr: 500 g au plus.}}
    - {from: spell.charmPerson, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3, dc: 11+@cha}]}
    - {from: spell.deepSlumber, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3, dc: 13+@cha}]}
    - {from: spell.treeStride, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 13+@cha}]}
- name: {en: Duergar, fr: Duergar (ou Nain Gris)}
  alignment: lawful evil
  profile: {subtypes: [dwarf], abilities: {str: 12, dex: 9, con: 15, wis: 13, cha: 4}, hitDice: 1, hitPoints: 6, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 0, intimidate: 4, stealth: -2}, speeds: {land: 20}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: ac, value: 2, type: shield}, {kind: modifier, to: save, value: 2, when: [kind:spell|kind:sp]}, {kind: sense, sense: darkvision, feet: 120}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [phantasm]}, {kind: immunity, to: [poison]}]}
  features:
    - {name: {en: Warhammer, fr: Marteau de guerre}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - {name: {en: Slow and steady, fr: Lent et sûr}, type: ability, traits: [{kind: quality, id: steadySpeed}]}
    - {name: {en: Stability, fr: Stabilité}, type: ability, traits: [{kind: modifier, to: cmd.trip, value: 4}, {kind: modifier, to: cmd.bullRush, value: 4}]}
    - {name: {en: Light sensitivity, fr: Sensibilité à la lumière}, type: ability, traits: [{kind: sunWeakness, level: sensitivity}]}
    - {name: {en: Weapon Focus (warhammer), fr: Arme de prédilection (marteau de guerre)}, type: feat}
    - {from: spell.enlargePerson, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1}], actions: [{range: {type: personal}}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1}], actions: [{range: {type: personal}}]}
