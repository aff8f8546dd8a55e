# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: "Aasimar, 1st-Level Warrior", fr: "Aasimar, homme d’armes de niveau 1"}
  alignment: Usually good (any)
  profile: {type: outsider, subtypes: [native], abilities: {str: 13, dex: 11, con: 12, wis: 11}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {heal: 4, knowledgeReligion: 1, listen: 3, ride: 1, spot: 3}, speeds: {land: 20}, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: acid, amount: 5}, {kind: energyResistance, type: cold, amount: 5}, {kind: energyResistance, type: electricity, amount: 5}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - {name: {en: Scale mail, fr: Armure d’écailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - {name: {en: Heavy shield, fr: Écu}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: shield}]}
    - &f6 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {from: spell.daylight, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
- name: {en: Aboleth, fr: Aboleth}
  alignment: Usually lawful evil
  profile: {type: aberration, subtypes: [aquatic], size: huge, abilities: {str: 26, dex: 12, con: 20, int: 15, wis: 17, cha: 17}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 2, will: 8}, skills: {concentration: 11, listen: 13, spot: 13, swim: 0}, speeds: {land: 10, swim: 60}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f1 {name: {en: Tentacle, fr: Tentacule}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - &f2 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 tentacles, fr: 4 tentacules}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}]}]}
    - {name: {en: Enslave, fr: Asservissement}, type: ability, nature: su, actions: [{nature: su, usesPerDay: 3, casterLevel: 16, descriptors: [mindAffecting, compulsion, curse], range: {type: fixed, feet: 30}, maxTargets: 1, affects: [foe:state:living], save: {type: will, dc: 10+floor(@level/2)+@cha}, effects: [{kind: condition, id: dominated, duration: 16 days, traits: [{kind: dailySave}, {kind: tether, feet: 5280}]}]}]}
    - &f3 {name: {en: Slime, fr: Mucus}, type: ability, notes: {en: "One hit by a tentacle (Fortitude DC 19) grows a clear skin, and takes 1d12 every 10 minutes unless kept wet. Remove disease cures it.", fr: "Qui est touché par un tentacule (Vigueur DD 19) voit sa peau devenir translucide, et subit 1d12 toutes les 10 minutes s’il n’est pas mouillé. Guérison des maladies le soigne."}, automated: false, nature: ex}
    - &f4 {name: {en: Mucus Cloud, fr: Nuage de mucus}, type: ability, notes: {en: "In water, one next to it who fails a DC 19 Fortitude save cannot breathe air for 3 hours.", fr: "Dans l’eau, qui le côtoie et rate un jet de Vigueur DD 19 ne peut plus respirer d’air pendant 3 heures."}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f5 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - &f15 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f7 {from: spell.hypnoticPattern, type: power, traits: [{kind: psiLike, casterLevel: 16, dc: 15}]}
    - &f8 {from: spell.illusoryWall, type: power, traits: [{kind: psiLike, casterLevel: 16, dc: 17}]}
    - &f9 {from: spell.mirageArcana, type: power, traits: [{kind: psiLike, casterLevel: 16, dc: 18}]}
    - &f10 {from: spell.persistentImage, type: power, traits: [{kind: psiLike, casterLevel: 16, dc: 18}]}
    - &f11 {from: spell.programmedImage, type: power, traits: [{kind: psiLike, casterLevel: 16, dc: 19}]}
    - &f12 {from: spell.projectImage, type: power, traits: [{kind: psiLike, casterLevel: 16, dc: 20}]}
    - &f13 {from: spell.veil, type: power, traits: [{kind: psiLike, casterLevel: 16, dc: 19}]}
- name: {en: "Aboleth Mage, 10th-Level Wizard", fr: "Aboleth mage, magicien de niveau 10"}
  alignment: Usually lawful evil
  profile: {type: aberration, subtypes: [aquatic], size: huge, abilities: {str: 28, dex: 16, con: 24, int: 20, wis: 16, cha: 14}, hitDice: 18, hitPoints: 51, baseAttack: 11, saves: {fort: 8, ref: 7, will: 12}, skills: {bluff: 11, concentration: 18, decipherScript: 10, diplomacy: 4, disguise: 0, intimidate: 2, knowledgeArcana: 10, knowledgeDungeoneering: 20, knowledgeHistory: 10, knowledgePlanes: 10, listen: 12, search: 5, senseMotive: 12, spellcraft: 15, spot: 14, survival: 0, swim: -1}, speeds: {land: 10, swim: 60}, reach: 10, challenge: 17, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f1
    - *f2
    - {name: {en: Enslave, fr: Asservissement}, type: ability, nature: su, actions: [{nature: su, usesPerDay: 3, casterLevel: 16, descriptors: [mindAffecting, compulsion, curse], range: {type: fixed, feet: 30}, maxTargets: 1, affects: [foe:state:living], save: {type: will, dc: 15+@cha}, effects: [{kind: condition, id: dominated, duration: 16 days, traits: [{kind: dailySave}, {kind: tether, feet: 5280}]}]}]}
    - *f3
    - *f4
    - {name: {en: Summon familiar, fr: Appel de familier}, type: ability, notes: {en: It may have a familiar., fr: Peut avoir un familier.}, automated: false}
    - *f5
    - {from: feat.empowerSpell}
    - {from: feat.eschewMaterials}
    - &f14 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f6
    - &f16 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {from: feat.scribeScroll}
    - {name: {en: Spell Focus (illusion), fr: École renforcée (illusion)}, type: feat}
    - {name: {en: Spell Focus (enchantment), fr: École renforcée (enchantement)}, type: feat}
    - {from: feat.spellPenetration}
    - *f7
    - *f8
    - *f9
    - *f10
    - *f11
    - *f12
    - *f13
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: int, innateLevel: 10, slots: [[4, 4, 4, 3, 3, 2]]}]}
    - {from: spell.daze, classId: innate, prepared: 1}
    - {from: spell.detectMagic, classId: innate, prepared: 2}
    - {from: spell.resistance, classId: innate, prepared: 1}
    - {from: spell.alarm, classId: innate, prepared: 1}
    - {from: spell.charmPerson, classId: innate, prepared: 1}
    - {from: spell.colorSpray, classId: innate, prepared: 1}
    - {from: spell.mageArmor, classId: innate, prepared: 1}
    - {from: spell.magicMissile, classId: innate, prepared: 2}
    - {from: spell.blur, classId: innate, prepared: 1}
    - &f80 {from: spell.bullsStrength, classId: innate, prepared: 1}
    - {from: spell.darkness, classId: innate, prepared: 1}
    - {from: spell.foxsCunning, classId: innate, prepared: 1}
    - {name: {en: See invisibilty, fr: Détection de l’invisibilité}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.dispelMagic, classId: innate, prepared: 1}
    - {from: spell.displacement, classId: innate, prepared: 1}
    - {from: spell.fly, classId: innate, prepared: 1}
    - {from: spell.lightningBolt, classId: innate, prepared: 1}
    - {from: spell.greaterInvisibility, classId: innate, prepared: 1}
    - {from: spell.phantasmalKiller, classId: innate, prepared: 1}
    - {from: spell.scrying, classId: innate, prepared: 1}
    - {from: spell.stoneskin, classId: innate, prepared: 1}
    - {from: spell.holdMonster, classId: innate, prepared: 1}
    - {from: spell.lightningBolt, classId: innate, prepared: 1, traits: [{kind: withMetamagic, changes: [empower]}], key: lightningBolt2}
    - {from: spell.wallOfForce, classId: innate, prepared: 1}
- name: {en: Abyssal Greater Basilisk, fr: Basilic noble abyssal}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [augmented, extraplanar], size: large, abilities: {str: 24, dex: 8, con: 21, int: 3, cha: 15}, hitDice: 18, hitPoints: 99, baseAttack: 18, saves: {fort: 13, ref: 13, will: 8}, skills: {hide: 5, listen: 10, spot: 10}, speeds: {land: 20}, challenge: 12, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 23}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Petrifying Gaze, fr: Regard pétrifiant}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 19+@cha}, effects: [{kind: condition, id: petrified}]}]}
    - {name: {en: Smite Good, fr: Châtiment du Bien}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, activation: free, usesPerDay: 1, effects: [{kind: nextAttack, on: [melee], traits: [{kind: modifier, to: damage, value: 18, when: [foe:alignment:good]}]}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f38 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f14
    - *f15
    - {name: {en: Improved Natural Attack (bite), fr: Arme naturelle supérieure (morsure)}, type: feat}
    - *f16
    - &f110 {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
- name: {en: Achaierai, fr: Achaïeraï}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], size: large, abilities: {str: 19, dex: 13, con: 14, int: 11, wis: 14, cha: 16}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {balance: 9, climb: 9, diplomacy: 2, hide: 9, jump: 17, listen: 9, moveSilently: 9, senseMotive: 9, spot: 9}, speeds: {land: 50}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 19}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - &f106 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Black Cloud, fr: Nuage noir}, type: ability, nature: ex, actions: [{nature: ex, range: {type: personal}, area: {shape: burst, feet: 10, affects: enemies}, save: {type: fort, dc: 13+@con, onSuccess: partial}, usesPerDay: 3, effects: [{kind: damage, amount: 2d6, type: untyped}, {kind: condition, id: confused, duration: 3 hours, when: ["!saved"]}]}]}
    - {from: feat.dodge}
    - &f39 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {from: feat.springAttack}
- name: {en: Adult Arrowhawk, fr: Arrawak adulte}
  alignment: Always neutral
  profile: {type: outsider, subtypes: [air, extraplanar], abilities: {str: 14, dex: 21, con: 12, wis: 13, cha: 13}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {diplomacy: 2, escapeArtist: 10, knowledgePlanes: 10, listen: 10, moveSilently: 10, search: 10, senseMotive: 10, spot: 10, survival: 10, useRope: 0}, speeds: {land: 0, fly: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid, electricity, poison]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Electricity ray, fr: Rayon électrique}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 50}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 2d8, type: electricity}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Electricity Ray, fr: Rayon électrique}, type: ability, nature: su}
    - {from: feat.dodge}
    - {from: feat.flybyAttack}
    - &f41 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Adult Black Dragon, fr: "Dragon noir, adulte"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: large, abilities: {str: 23, con: 19, int: 12, wis: 13, cha: 12}, hitDice: 19, hitPoints: 123, baseAttack: 19, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 22, search: 22, spot: 22}, speeds: {land: 60, fly: 150, swim: 60}, challenge: 11, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 18}]}
  features:
    - &f19 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f20 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f21 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - &f22 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - &f17 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Morsure, 2 griffes, 2 ailes, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 80}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d4, type: acid}]}]}
    - &f23 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 180, affects: enemies}, save: {type: will, dc: 19+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f18 {name: {en: Chosen feats, fr: Dons au choix}, type: ability, notes: {en: "It has one feat and one more for every 3 Hit Dice, and skills besides these three: add those that you want.", fr: "A un don, plus un par tranche de 3 DV, et d’autres compétences que ces trois-là : ajoutez ceux que vous voulez."}, automated: false}
    - &f30 {name: {en: Water breathing, fr: Respiration aquatique}, type: ability, notes: {en: "It breathes water, and all its powers work there.", fr: "Respire sous l’eau, où tous ses pouvoirs fonctionnent."}, automated: false}
    - &f48 {name: {en: Corrupt water, fr: Corruption de l’eau}, type: ability, notes: {en: Once a day it fouls 10 cubic feet of water; potions get a Will save at its presence’s DC., fr: "Une fois par jour, corrompt 300 litres d’eau ; les potions ont droit à un jet de Volonté au DD de sa présence."}, automated: false}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 3, halfLevel: false, slots: [[6, 5]]}]}
- name: {en: Adult Blue Dragon, fr: "Dragon bleu, adulte"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: huge, abilities: {str: 27, con: 21, int: 16, wis: 17, cha: 16}, hitDice: 21, hitPoints: 136, baseAttack: 21, saves: {fort: 12, ref: 12, will: 12}, skills: {listen: 24, search: 24, spot: 24}, speeds: {land: 40, burrow: 20, fly: 150}, reach: 10, challenge: 14, traits: [{kind: modifier, to: ac, value: 20, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 21}]}
  features:
    - &f24 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f25 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f26 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - &f27 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 100}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d8, type: electricity}]}]}
    - &f28 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 180, affects: enemies}, save: {type: will, dc: 20+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f29 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 20+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f18
    - &f49 {name: {en: Create/destroy water, fr: Création ou destruction d’eau}, type: ability, notes: {en: It can destroy water instead; potions get a Will save., fr: Peut aussi détruire l’eau ; les potions ont droit à un jet de Volonté.}, automated: false}
    - &f50 {name: {en: Sound imitation, fr: Imitation des sons}, type: ability, notes: {en: It copies any voice or sound that it has heard., fr: Reproduit toute voix ou tout son déjà entendu.}, automated: false}
    - {from: spell.ventriloquism, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}]}
    - &f51 {from: spell.createWater, traits: [{kind: spellLike, usesPerDay: 3}]}
    - &f34 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 5, halfLevel: false, slots: [[6, 6, 4]]}]}
- name: {en: Adult Brass Dragon, fr: "Dragon d’airain, adulte"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: large, abilities: {str: 23, con: 19, int: 14, wis: 15, cha: 14}, hitDice: 19, hitPoints: 123, baseAttack: 19, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 22, search: 22, spot: 22}, speeds: {land: 60, burrow: 30, fly: 200}, challenge: 12, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 20}]}
  features:
    - *f19
    - *f20
    - *f21
    - *f22
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 80}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 19+@con, onSuccess: half}, area: {shape: line, feet: 80}, effects: [{kind: damage, amount: 6d6, type: fire}]}, {id: sleepBreath, name: {en: Sleep breath, fr: Souffle de sommeil}, descriptors: [breath, sleep], save: {type: will, dc: 19+@con}, area: {shape: cone, feet: 40}, effects: [{kind: condition, id: asleep, duration: 1d6+6 rounds}]}], effects: [{kind: damage, amount: 6d6, type: fire}]}]}
    - &f52 {name: {en: Sleep breath, fr: Souffle de sommeil}, type: ability, nature: su}
    - *f23
    - *f18
    - &f31 {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 7}]}
    - {from: spell.endureElements, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}]}
    - &f32 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 7, halfLevel: false, slots: [[6, 6, 6, 4]]}]}
- name: {en: Adult Bronze Dragon, fr: "Dragon de bronze, adulte"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: huge, abilities: {str: 27, con: 21, int: 20, wis: 21, cha: 20}, hitDice: 21, hitPoints: 136, baseAttack: 21, saves: {fort: 12, ref: 12, will: 12}, skills: {listen: 24, search: 24, spot: 24}, speeds: {land: 40, fly: 150, swim: 60}, reach: 10, challenge: 15, traits: [{kind: modifier, to: ac, value: 20, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 22}]}
  features:
    - *f24
    - *f25
    - *f26
    - *f27
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 100}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, electricity], save: {type: ref, dc: 20+@con, onSuccess: half}, area: {shape: line, feet: 100}, effects: [{kind: damage, amount: 12d6, type: electricity}]}, {id: repulsionBreath, name: {en: Repulsion breath, fr: Souffle de répulsion}, descriptors: [breath, mindAffecting, compulsion], save: {type: will, dc: 20+@con}, area: {shape: cone, feet: 50}, effects: [{kind: buff, traits: [{kind: repelled}], duration: 1d6+6 rounds}]}], effects: [{kind: damage, amount: 12d6, type: electricity}]}]}
    - &f59 {name: {en: Repulsion breath, fr: Souffle de répulsion}, type: ability, nature: su}
    - *f28
    - *f29
    - *f18
    - *f30
    - &f33 {name: {en: Alternate form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, usesPerDay: 3, effects: [{kind: changeShape, types: [animal, humanoid], largest: 0, maxHitDice: "min(@level,7)"}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - *f31
    - {from: spell.createFoodAndWater, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - &f37 {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - *f32
- name: {en: Adult Copper Dragon, fr: "Dragon de cuivre, adulte"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: large, abilities: {str: 23, con: 19, int: 16, wis: 17, cha: 16}, hitDice: 20, hitPoints: 130, baseAttack: 20, saves: {fort: 12, ref: 12, will: 12}, skills: {listen: 23, search: 23, spot: 23}, speeds: {land: 40, fly: 150}, challenge: 14, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 21}]}
  features:
    - *f19
    - *f20
    - *f21
    - *f22
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 80}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 20+@con, onSuccess: half}, area: {shape: line, feet: 80}, effects: [{kind: damage, amount: 12d4, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], save: {type: fort, dc: 20+@con}, area: {shape: cone, feet: 40}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+6 rounds}]}], effects: [{kind: damage, amount: 12d4, type: acid}]}]}
    - &f65 {name: {en: Slow breath, fr: Souffle de lenteur}, type: ability, nature: su}
    - *f28
    - *f18
    - &f66 {name: {en: Spider climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: grantedSpeed, mode: climb, feet: 20}]}
    - {from: spell.stoneShape, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 2}]}
    - *f32
- name: {en: Adult Gold Dragon, fr: "Dragon d’or, adulte"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 33, con: 21, int: 20, wis: 21, cha: 20}, hitDice: 23, hitPoints: 149, baseAttack: 23, saves: {fort: 13, ref: 13, will: 13}, skills: {listen: 26, search: 26, spot: 26}, speeds: {land: 60, fly: 200, swim: 60}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 22, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 23}]}
  features:
    - *f24
    - *f25
    - *f26
    - *f27
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 50}, save: {type: ref, dc: 21+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 21+@con, onSuccess: half}, area: {shape: cone, feet: 50}, effects: [{kind: damage, amount: 12d10, type: fire}]}, {id: weakeningBreath, name: {en: Weakening breath, fr: Souffle affaiblissant}, descriptors: [breath], save: {type: fort, dc: 21+@con}, area: {shape: cone, feet: 50}, effects: [{kind: abilityDamage, ability: str, amount: "6"}]}], effects: [{kind: damage, amount: 12d10, type: fire}]}]}
    - &f67 {name: {en: Weakening breath, fr: Souffle affaiblissant}, type: ability, nature: su}
    - &f35 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 180, affects: enemies}, save: {type: will, dc: 21+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f36 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 21+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f18
    - *f33
    - *f30
    - &f69 {name: {en: Luck bonus, fr: Bonus de chance}, type: ability, notes: {en: "Once a day it charms a gem for 1d3 hours + 3 per age category. Give a +1 luck bonus on saves to its bearer and, if that is the dragon, to the good within 10 ft. per age category.", fr: "Une fois par jour, enchante une gemme pour 1d3 heures + 3 par catégorie d’âge. Donnez un bonus de chance de +1 aux sauvegardes à son porteur et, si c’est le dragon, aux êtres bons à 3 m par catégorie d’âge."}, automated: false}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - *f32
- name: {en: Adult Green Dragon, fr: "Dragon vert, adulte"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: huge, abilities: {str: 27, con: 21, int: 16, wis: 17, cha: 16}, hitDice: 20, hitPoints: 130, baseAttack: 20, saves: {fort: 12, ref: 12, will: 12}, skills: {listen: 23, search: 23, spot: 23}, speeds: {land: 40, fly: 150, swim: 40}, reach: 10, challenge: 13, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 21}]}
  features:
    - *f24
    - *f25
    - *f26
    - *f27
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 50}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d6, type: acid}]}]}
    - *f28
    - *f29
    - *f18
    - *f30
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}]}
    - *f34
- name: {en: Adult Red Dragon, fr: "Dragon rouge, adulte"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 33, con: 21, int: 16, wis: 19, cha: 16}, hitDice: 22, hitPoints: 143, baseAttack: 22, saves: {fort: 13, ref: 13, will: 13}, skills: {listen: 25, search: 25, spot: 25}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 15, traits: [{kind: modifier, to: ac, value: 21, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 21}]}
  features:
    - *f24
    - *f25
    - *f26
    - *f27
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 50}, save: {type: ref, dc: 21+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d10, type: fire}]}]}
    - *f35
    - *f36
    - *f18
    - {from: spell.locateObject, traits: [{kind: spellLike, usesPerDay: 6}]}
    - *f32
- name: {en: Adult Silver Dragon, fr: "Dragon d’argent, adulte"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: huge, abilities: {str: 27, con: 21, int: 20, wis: 21, cha: 20}, hitDice: 22, hitPoints: 143, baseAttack: 22, saves: {fort: 13, ref: 13, will: 13}, skills: {listen: 25, search: 25, spot: 25}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 15, traits: [{kind: modifier, to: ac, value: 21, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 22}]}
  features:
    - *f24
    - *f25
    - *f26
    - *f27
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 50}, save: {type: ref, dc: 21+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, cold], save: {type: ref, dc: 21+@con, onSuccess: half}, area: {shape: cone, feet: 50}, effects: [{kind: damage, amount: 12d8, type: cold}]}, {id: paralyzingBreath, name: {en: Paralyzing breath, fr: Souffle paralysant}, descriptors: [breath], save: {type: fort, dc: 21+@con}, area: {shape: cone, feet: 50}, effects: [{kind: condition, id: paralyzed, duration: 1d6+6 rounds}]}], effects: [{kind: damage, amount: 12d8, type: cold}]}]}
    - &f74 {name: {en: Paralyzing breath, fr: Souffle paralysant}, type: ability, nature: su}
    - *f35
    - *f36
    - *f18
    - *f33
    - &f75 {name: {en: Cloudwalking, fr: Marche sur les nuages}, type: ability, notes: {en: It can stand on cloud and fog., fr: Peut marcher sur les nuages et la brume.}, automated: false}
    - *f37
    - {from: spell.featherFall, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 2}]}
    - *f32
- name: {en: Adult Tojanida, fr: Tojanida adulte}
  alignment: Always neutral
  profile: {type: outsider, subtypes: [extraplanar, water], abilities: {str: 16, dex: 13, con: 15, wis: 12, cha: 9}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {diplomacy: 2, escapeArtist: 10, hide: 10, knowledgePlanes: 6, listen: 10, search: 14, senseMotive: 10, spot: 14, survival: 0, swim: 8, useRope: 0}, speeds: {land: 10, swim: 90}, challenge: 5, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid, cold]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, notes: {en: "Move its victim yourself: under water it tows one no larger than itself at its swim speed.", fr: "Déplacez vous-même sa victime : sous l’eau, en remorque une de sa taille au plus à sa vitesse de nage."}, automated: false, nature: ex}
    - {name: {en: Ink Cloud, fr: Nuage d’encre}, type: ability, notes: {en: "The action is its jet, out of water. Under water, place a fog cloud of 30 ft. radius yourself.", fr: "L’action est son jet, hors de l’eau. Sous l’eau, placez vous-même une nappe de brouillard de 9 m de rayon."}, automated: false, nature: ex, actions: [{nature: ex, activation: free, range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: ref, dc: 13+@con}, recharge: 1 minute, effects: [{kind: condition, id: blinded, duration: 1 round}]}]}
    - {name: {en: All-Around Vision, fr: Vision à 360°}, type: ability, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - *f38
    - {from: feat.dodge}
    - &f40 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Adult White Dragon, fr: "Dragon blanc, adulte"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: large, abilities: {str: 23, con: 19, wis: 11, cha: 12}, hitDice: 18, hitPoints: 117, baseAttack: 18, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 21, search: 21, spot: 21}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, challenge: 10, traits: [{kind: modifier, to: ac, value: 17, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 18}]}
  features:
    - *f19
    - *f20
    - *f21
    - *f22
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 40}, save: {type: ref, dc: 19+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: cold}]}]}
    - *f23
    - *f18
    - &f78 {name: {en: Icewalking, fr: Marche sur la glace}, type: ability, notes: {en: It walks and climbs on ice as if by spider climb., fr: Marche et grimpe sur la glace comme par pattes d’araignée.}, automated: false}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}]}
    - {from: spell.gustOfWind, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 1, halfLevel: false, slots: [[5, 3]]}]}
- name: {en: Advanced Megaraptor Skeleton, fr: Squelette de mégaraptor évolué}
  alignment: Always neutral evil
  profile: {type: undead, size: huge, abilities: {str: 21, dex: 17, con: null, int: null, cha: 1}, hitDice: 12, hitPoints: 78, baseAttack: 6, saves: {fort: 4, ref: 4, will: 8}, speeds: {land: 60}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Talons, 2 claws, bite", fr: "Serres, 2 griffes, morsure"}, activation: full, routine: [{feature: talon}, {feature: claw}, {feature: claw}, {feature: bite}]}]}
    - *f6
- name: {en: "Air Elemental, Elder", fr: "Élémentaire de l’Air, seigneur"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], size: huge, abilities: {str: 22, dex: 33, con: 18, wis: 11, cha: 11}, hitDice: 24, hitPoints: 108, baseAttack: 18, saves: {fort: 8, ref: 14, will: 10}, skills: {listen: 29, spot: 29}, speeds: {land: 0, fly: 100}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f42 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - &f43 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - &f44 {name: {en: Air Mastery, fr: Maîtrise de l’air}, type: ability, notes: {en: Flying foes are at −1 to hit and damage it., fr: Les adversaires en vol ont −1 à l’attaque et aux dégâts contre lui.}, automated: false, nature: ex}
    - &f45 {name: {en: Whirlwind, fr: Cyclone}, type: ability, notes: {en: "Every 10 minutes it whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two Reflex saves: against its slam’s damage, and against being lifted.", fr: "Toutes les 10 minutes, tourbillonne 1 round par 2 DV. Les créatures plus petites qu’il rencontre font deux jets de Réflexes : contre les dégâts de son coup, et pour ne pas être soulevées."}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f46 {name: {en: Blind-fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {from: feat.cleave}
    - &f47 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {from: feat.flybyAttack}
    - *f6
    - *f15
    - *f39
    - *f40
    - {from: feat.springAttack}
    - *f41
- name: {en: "Air Elemental, Greater", fr: "Élémentaire de l’Air, noble"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], size: huge, abilities: {str: 20, dex: 31, con: 18, int: 8, wis: 11, cha: 11}, hitDice: 21, hitPoints: 94, baseAttack: 15, saves: {fort: 7, ref: 12, will: 9}, skills: {listen: 14, spot: 14}, speeds: {land: 0, fly: 100}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f42
    - *f43
    - *f44
    - *f45
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f46
    - *f47
    - {from: feat.flybyAttack}
    - *f6
    - *f15
    - *f39
    - *f40
    - {from: feat.springAttack}
    - *f41
- name: {en: "Air Elemental, Huge", fr: "Élémentaire de l’Air, taille TG"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], size: huge, abilities: {str: 18, dex: 29, con: 18, int: 6, wis: 11, cha: 11}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 5, ref: 10, will: 5}, skills: {listen: 11, spot: 12}, speeds: {land: 0, fly: 100}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f42
    - *f43
    - *f44
    - *f45
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f47
    - {from: feat.dodge}
    - {from: feat.flybyAttack}
    - *f6
    - *f39
    - {from: feat.springAttack}
    - *f41
- name: {en: "Air Elemental, Large", fr: "Élémentaire de l’Air, taille G"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], size: large, abilities: {str: 14, dex: 25, con: 16, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 6, will: 2}, skills: {listen: 5, spot: 6}, speeds: {land: 0, fly: 100}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - *f43
    - *f44
    - *f45
    - *f47
    - {from: feat.dodge}
    - {from: feat.flybyAttack}
    - *f6
    - *f41
- name: {en: "Air Elemental, Medium", fr: "Élémentaire de l’Air, taille M"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], abilities: {str: 12, dex: 21, con: 14, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 4, will: 1}, skills: {listen: 3, spot: 4}, speeds: {land: 0, fly: 100}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f104 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - *f44
    - *f45
    - {from: feat.dodge}
    - {from: feat.flybyAttack}
    - *f6
    - *f41
- name: {en: "Air Elemental, Small", fr: "Élémentaire de l’Air, taille P"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], size: small, abilities: {dex: 17, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 0, ref: 3, will: 0}, skills: {listen: 2, spot: 3}, speeds: {land: 0, fly: 100}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f105 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - *f44
    - *f45
    - {from: feat.flybyAttack}
    - *f6
    - *f41
- name: {en: Air Mephit, fr: Méphite aérien}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [air, extraplanar], size: small, abilities: {dex: 17, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, diplomacy: 2, disguise: 0, intimidate: 2, listen: 6, moveSilently: 6, spot: 6, useRope: 0}, speeds: {land: 30, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f79 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "It can breathe every 1d4 rounds, as a standard action. Take the area, save and harm from your book.", fr: "Peut souffler tous les 1d4 rounds, par une action simple. Prenez la zone, la sauvegarde et l’effet dans votre livre."}, automated: false, nature: su}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Add those of its kind from your book. Their DC is 12 + the spell’s level., fr: Ajoutez ceux de son espèce d’après votre livre. Leur DD est de 12 + le niveau du sort.}, automated: false}
    - {name: {en: Summon Mephit, fr: Convocation de méphite}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: airMephit, count: "1"}], duration: 1 hour, when: ["@roll<=25"]}]}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, notes: {en: Only in or near its own element., fr: Seulement dans son élément ou à son contact.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - {from: feat.dodge}
    - *f6
- name: {en: Allip, fr: Allip}
  alignment: Always neutral evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 12, con: null, int: 11, wis: 11, cha: 18}, hitDice: 4, hitPoints: 26, baseAttack: 2, saves: {fort: 1, ref: 3, will: 4}, skills: {hide: 7, intimidate: 3, listen: 7, search: 4, spot: 7, survival: 0}, speeds: {land: 0, fly: 30}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: turnResistance, amount: 2}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Incorporeal touch, fr: Contact intangible}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: abilityDrain, ability: wis, amount: 1d4, when: ["!self:antimagic", "!foe:antimagic"]}, {kind: tempHp, amount: 5, duration: 1 hour, when: ["!self:antimagic", "!foe:antimagic"], onSelf: true}]}]}
    - {name: {en: Babble, fr: Babil}, type: ability, notes: {en: Spare the insane yourself., fr: Épargnez vous-même les fous.}, automated: false, nature: su, traits: [{kind: aura, feet: 60, affects: others, trigger: enter, save: will, dc: 12+@cha, immunity: 24 hours, descriptors: [sonic, mindAffecting, compulsion], effects: [{kind: condition, id: fascinated, duration: 2d4 rounds}]}], actions: [{nature: su, descriptors: [sonic, mindAffecting, compulsion], range: {type: personal}, area: {shape: burst, feet: 60}, save: {type: will, dc: 12+@cha}, immunity: 24 hours, effects: [{kind: condition, id: fascinated, duration: 2d4 rounds}]}]}
    - {name: {en: Madness, fr: Folie}, type: ability, notes: {en: Deal 1d4 Wisdom damage to one who reads or controls its mind., fr: Infligez 1d4 points de Sagesse à qui lit ou contrôle son esprit.}, automated: false, nature: su}
    - {name: {en: Wisdom Drain, fr: Diminution de Sagesse}, type: ability, nature: su}
    - *f6
    - *f16
- name: {en: Ancient Black Dragon, fr: "Dragon noir, vénérable"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: huge, abilities: {str: 33, con: 23, int: 16, wis: 17, cha: 16}, hitDice: 31, hitPoints: 201, baseAttack: 31, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 34, search: 34, spot: 34}, speeds: {land: 60, fly: 150, swim: 60}, reach: 10, challenge: 19, traits: [{kind: modifier, to: ac, value: 30, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 25}]}
  features:
    - *f24
    - *f25
    - *f26
    - *f27
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 100}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 20d4, type: acid}]}]}
    - &f53 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 300, affects: enemies}, save: {type: will, dc: 25+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f54 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 25+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f18
    - *f30
    - *f48
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - {from: spell.insectPlague, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 3}]}
    - {from: spell.plantGrowth, traits: [{kind: spellLike, casterLevel: 11, usesPerDay: 1}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 11, halfLevel: false, slots: [[6, 6, 6, 6, 6, 4]]}]}
- name: {en: Ancient Blue Dragon, fr: "Dragon bleu, vénérable"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: gargantuan, abilities: {str: 35, con: 25, int: 20, wis: 21, cha: 20}, hitDice: 33, hitPoints: 214, baseAttack: 33, saves: {fort: 18, ref: 18, will: 18}, skills: {listen: 36, search: 36, spot: 36}, speeds: {land: 40, burrow: 20, fly: 200}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 32, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 27}]}
  features:
    - &f55 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f56 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f57 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - &f58 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 120}, save: {type: ref, dc: 26+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 20d8, type: electricity}]}]}
    - &f60 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 300, affects: enemies}, save: {type: will, dc: 26+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f61 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 26+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f62 {name: {en: Tail sweep, fr: Balayage de queue}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: halfCircle, feet: 30}, save: {type: ref, dc: 26+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f18
    - *f49
    - *f50
    - {from: spell.ventriloquism, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.hallucinatoryTerrain, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}]}
    - {from: spell.veil, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}]}
    - *f51
    - &f70 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 13, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Ancient Brass Dragon, fr: "Dragon d’airain, vénérable"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 33, con: 23, int: 18, wis: 19, cha: 18}, hitDice: 31, hitPoints: 201, baseAttack: 31, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 34, search: 34, spot: 34}, speeds: {land: 60, burrow: 30, fly: 200}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 30, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 27}]}
  features:
    - *f24
    - *f25
    - *f26
    - *f27
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 100}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 25+@con, onSuccess: half}, area: {shape: line, feet: 100}, effects: [{kind: damage, amount: 10d6, type: fire}]}, {id: sleepBreath, name: {en: Sleep breath, fr: Souffle de sommeil}, descriptors: [breath, sleep], save: {type: will, dc: 25+@con}, area: {shape: cone, feet: 50}, effects: [{kind: condition, id: asleep, duration: 1d6+10 rounds}]}], effects: [{kind: damage, amount: 10d6, type: fire}]}]}
    - *f52
    - *f53
    - *f54
    - *f18
    - &f63 {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 15}]}
    - {from: spell.endureElements, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {from: spell.controlWinds, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - &f77 {from: spell.controlWeather, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - &f64 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 15, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Ancient Bronze Dragon, fr: "Dragon de bronze, vénérable"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: gargantuan, abilities: {str: 35, con: 25, int: 24, wis: 25, cha: 24}, hitDice: 33, hitPoints: 214, baseAttack: 33, saves: {fort: 18, ref: 18, will: 18}, skills: {listen: 36, search: 36, spot: 36}, speeds: {land: 40, fly: 200, swim: 60}, reach: 15, challenge: 22, traits: [{kind: modifier, to: ac, value: 32, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - *f55
    - *f56
    - *f57
    - *f58
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 120}, save: {type: ref, dc: 26+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, electricity], save: {type: ref, dc: 26+@con, onSuccess: half}, area: {shape: line, feet: 120}, effects: [{kind: damage, amount: 20d6, type: electricity}]}, {id: repulsionBreath, name: {en: Repulsion breath, fr: Souffle de répulsion}, descriptors: [breath, mindAffecting, compulsion], save: {type: will, dc: 26+@con}, area: {shape: cone, feet: 60}, effects: [{kind: buff, traits: [{kind: repelled}], duration: 1d6+10 rounds}]}], effects: [{kind: damage, amount: 20d6, type: electricity}]}]}
    - *f59
    - *f60
    - *f61
    - *f62
    - *f18
    - *f30
    - &f68 {name: {en: Alternate form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, usesPerDay: 3, effects: [{kind: changeShape, types: [animal, humanoid], largest: 0, maxHitDice: "min(@level,15)"}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - *f63
    - {from: spell.createFoodAndWater, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - &f76 {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {from: spell.controlWater, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - *f64
- name: {en: Ancient Copper Dragon, fr: "Dragon de cuivre, vénérable"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: huge, abilities: {str: 33, con: 23, int: 20, wis: 21, cha: 20}, hitDice: 32, hitPoints: 208, baseAttack: 32, saves: {fort: 18, ref: 18, will: 18}, skills: {listen: 35, search: 35, spot: 35}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 22, traits: [{kind: modifier, to: ac, value: 31, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - *f24
    - *f25
    - *f26
    - *f27
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 100}, save: {type: ref, dc: 26+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 26+@con, onSuccess: half}, area: {shape: line, feet: 100}, effects: [{kind: damage, amount: 20d4, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], save: {type: fort, dc: 26+@con}, area: {shape: cone, feet: 50}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+10 rounds}]}], effects: [{kind: damage, amount: 20d4, type: acid}]}]}
    - *f65
    - *f60
    - {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 26+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f18
    - *f66
    - {from: spell.stoneShape, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 2}]}
    - {from: spell.transmuteRockToMud, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {from: spell.transmuteMudToRock, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {from: spell.wallOfStone, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - *f64
- name: {en: Ancient Gold Dragon, fr: "Dragon d’or, vénérable"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 43, con: 29, int: 28, wis: 29, cha: 28}, hitDice: 35, hitPoints: 227, baseAttack: 35, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 38, search: 38, spot: 38}, speeds: {land: 60, fly: 250, swim: 60}, reach: 15, challenge: 24, traits: [{kind: modifier, to: ac, value: 34, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 30}]}
  features:
    - *f55
    - *f56
    - *f57
    - *f58
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 60}, save: {type: ref, dc: 27+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 27+@con, onSuccess: half}, area: {shape: cone, feet: 60}, effects: [{kind: damage, amount: 20d10, type: fire}]}, {id: weakeningBreath, name: {en: Weakening breath, fr: Souffle affaiblissant}, descriptors: [breath], save: {type: fort, dc: 27+@con}, area: {shape: cone, feet: 60}, effects: [{kind: abilityDamage, ability: str, amount: "10"}]}], effects: [{kind: damage, amount: 20d10, type: fire}]}]}
    - *f67
    - &f71 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 300, affects: enemies}, save: {type: will, dc: 27+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f72 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 27+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f73 {name: {en: Tail sweep, fr: Balayage de queue}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: halfCircle, feet: 30}, save: {type: ref, dc: 27+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f18
    - *f68
    - *f30
    - *f69
    - {name: {en: Detect gems, fr: Détection des gemmes}, type: ability, notes: {en: "Three times a day it senses gems nearby: their number, then their place and worth.", fr: "Trois fois par jour, perçoit les gemmes proches : leur nombre, puis leur place et leur valeur."}, automated: false}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {from: spell.geasQuest, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {from: spell.sunburst, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - *f64
- name: {en: Ancient Green Dragon, fr: "Dragon vert, vénérable"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: gargantuan, abilities: {str: 35, con: 25, int: 20, wis: 21, cha: 20}, hitDice: 32, hitPoints: 208, baseAttack: 32, saves: {fort: 18, ref: 18, will: 18}, skills: {listen: 35, search: 35, spot: 35}, speeds: {land: 40, fly: 200, swim: 40}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 31, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 27}]}
  features:
    - *f55
    - *f56
    - *f57
    - *f58
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 60}, save: {type: ref, dc: 26+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 20d6, type: acid}]}]}
    - *f60
    - *f61
    - *f62
    - *f18
    - *f30
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.dominatePerson, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.plantGrowth, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}]}
    - *f70
- name: {en: Ancient Red Dragon, fr: "Dragon rouge, vénérable"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 39, con: 29, int: 24, wis: 25, cha: 24}, hitDice: 34, hitPoints: 221, baseAttack: 34, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 37, search: 37, spot: 37}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 23, traits: [{kind: modifier, to: ac, value: 33, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - *f55
    - *f56
    - *f57
    - *f58
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 60}, save: {type: ref, dc: 27+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 20d10, type: fire}]}]}
    - *f71
    - *f72
    - *f73
    - *f18
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {from: spell.findThePath, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {from: spell.locateObject, traits: [{kind: spellLike, usesPerDay: 10}]}
    - *f64
- name: {en: Ancient Silver Dragon, fr: "Dragon d’argent, vénérable"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: gargantuan, abilities: {str: 35, con: 25, int: 26, wis: 27, cha: 26}, hitDice: 34, hitPoints: 221, baseAttack: 34, saves: {fort: 19, ref: 19, will: 19}, skills: {listen: 37, search: 37, spot: 37}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 23, traits: [{kind: modifier, to: ac, value: 33, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 29}]}
  features:
    - *f55
    - *f56
    - *f57
    - *f58
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 60}, save: {type: ref, dc: 27+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, cold], save: {type: ref, dc: 27+@con, onSuccess: half}, area: {shape: cone, feet: 60}, effects: [{kind: damage, amount: 20d8, type: cold}]}, {id: paralyzingBreath, name: {en: Paralyzing breath, fr: Souffle paralysant}, descriptors: [breath], save: {type: fort, dc: 27+@con}, area: {shape: cone, feet: 60}, effects: [{kind: condition, id: paralyzed, duration: 1d6+10 rounds}]}], effects: [{kind: damage, amount: 20d8, type: cold}]}]}
    - *f74
    - *f71
    - *f72
    - *f73
    - *f18
    - *f68
    - *f75
    - *f76
    - {from: spell.controlWinds, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {from: spell.featherFall, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 2}]}
    - *f77
    - *f64
- name: {en: Ancient White Dragon, fr: "Dragon blanc, vénérable"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: huge, abilities: {str: 33, con: 23, int: 14, wis: 15, cha: 14}, hitDice: 30, hitPoints: 195, baseAttack: 30, saves: {fort: 17, ref: 17, will: 17}, skills: {listen: 33, search: 33, spot: 33}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, reach: 10, challenge: 18, traits: [{kind: modifier, to: ac, value: 29, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: spellResistance, amount: 24}]}
  features:
    - *f24
    - *f25
    - *f26
    - *f27
    - *f17
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 50}, save: {type: ref, dc: 25+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 10d6, type: cold}]}]}
    - *f53
    - *f54
    - *f18
    - *f78
    - {name: {en: Freezing fog, fr: Brouillard givrant}, type: ability, notes: {en: The ground under it is as slippery as grease., fr: Le sol y devient aussi glissant que sous un sort de graisse.}, automated: false}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3}]}
    - {from: spell.gustOfWind, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3}]}
    - {from: spell.wallOfIce, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3}]}
    - {from: spell.solidFog, traits: [{kind: spellLike, usesPerDay: 3}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 9, halfLevel: false, slots: [[6, 6, 6, 6, 4]]}]}
- name: {en: Androsphinx, fr: Androsphinx}
  alignment: Always chaotic good
  profile: {type: magicalBeast, size: large, abilities: {str: 25, con: 19, int: 16, wis: 17, cha: 17}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 8, will: 4}, skills: {intimidate: 14, listen: 15, spot: 15, survival: 15}, speeds: {land: 50, fly: 80}, challenge: 9, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f79
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 2d4, type: slashing, strength: 0.5}]}]}
    - {name: {en: Roar, fr: Rugissement}, type: ability, notes: {en: Use them in order within one fight. The third also floors Medium creatures within 90 ft. for 2d8., fr: "À utiliser dans l’ordre au cours d’un combat. Le troisième jette aussi à terre, pour 2d8, les créatures de taille M à 27 m."}, automated: false, nature: su, actions: [{nature: su, usesPerDay: 3, descriptors: [sonic], range: {type: personal}, variants: [{id: first, name: {en: First, fr: Premier}, area: {shape: burst, feet: 500}, save: {type: will, dc: 16+@cha}, effects: [{kind: condition, id: panicked, duration: 2d6 rounds}]}, {id: second, name: {en: Second, fr: Deuxième}, area: {shape: burst, feet: 250}, save: {type: fort, dc: 16+@cha}, effects: [{kind: condition, id: paralyzed, duration: 1d4 rounds}]}, {id: third, name: {en: Third, fr: Troisième}, area: {shape: burst, feet: 250}, save: {type: fort, dc: 16+@cha}, effects: [{kind: abilityDamage, ability: str, amount: 2d4}]}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - {from: feat.flybyAttack}
    - *f40
    - &f87 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 6, slots: [[5, 4, 4, 3]]}]}
    - {from: spell.cureMinorWounds, classId: innate, prepared: 1}
    - &f83 {from: spell.detectMagic, classId: innate, prepared: 1}
    - {from: spell.guidance, classId: innate, prepared: 1}
    - {from: spell.light, classId: innate, prepared: 1}
    - {from: spell.resistance, classId: innate, prepared: 1}
    - {from: spell.divineFavor, classId: innate, prepared: 1}
    - {from: spell.protectionFromEvil, classId: innate, prepared: 1}
    - &f84 {from: spell.shieldOfFaith, classId: innate, prepared: 1}
    - {from: spell.removeFear, classId: innate, prepared: 1}
    - {from: spell.summonMonsterI, classId: innate, prepared: 1}
    - *f80
    - {from: spell.removeParalysis, classId: innate, prepared: 1}
    - {from: spell.resistEnergy, classId: innate, prepared: 1}
    - {from: spell.shieldOther, classId: innate, prepared: 1}
    - {from: spell.summonMonsterIi, classId: innate, prepared: 1}
    - {from: spell.cureSeriousWounds, classId: innate, prepared: 1}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - &f85 {from: spell.invisibilityPurge, classId: innate, prepared: 1}
    - {from: spell.searingLight, classId: innate, prepared: 1}
- name: {en: "Angel, Astral Deva", fr: "Ange, déva astral"}
  alignment: Always good (any)
  profile: {type: outsider, subtypes: [angel, extraplanar, good], abilities: {str: 22, dex: 18, con: 18, int: 18, wis: 18, cha: 20}, hitDice: 12, hitPoints: 54, baseAttack: 12, saves: {fort: 10, ref: 8, will: 8}, skills: {concentration: 15, diplomacy: 17, escapeArtist: 15, hide: 15, intimidate: 15, listen: 19, moveSilently: 15, senseMotive: 15, spot: 19, useRope: 0}, speeds: {land: 50, fly: 100}, challenge: 14, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [acid, cold, petrification]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 30}, {kind: modifier, to: ac, value: 4, type: dodge}, {kind: modifier, to: ac, value: -4}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +3 heavy mace of disruption, fr: Masse d’armes lourde de destruction +3}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 3, tags: [hafted, good], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}, {kind: afterHits, effects: [{kind: save, type: fort, dc: 16+@str, effects: [{kind: condition, id: stunned, duration: 1d6 rounds}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +3 heavy mace of disruption, fr: Masse d’armes lourde de destruction +3}, activation: full, routine: [{feature: 3HeavyMaceOfDisruption}, {feature: 3HeavyMaceOfDisruption, bonus: -5}, {feature: 3HeavyMaceOfDisruption, bonus: -10}]}]}
    - {name: {en: Stun, fr: Étourdissement}, type: ability, nature: su}
    - &f81 {name: {en: Protective Aura, fr: Aura de protection}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, nature: su, traits: [{kind: aura, feet: 20, traits: [{kind: modifier, to: ac, value: 4, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 4, type: resistance, when: [foe:alignment:evil]}, {kind: spellWard, level: 3}]}]}
    - &f82 {name: {en: Tongues, fr: Don des langues}, type: ability, notes: {en: It speaks with anything that has a language., fr: Parle avec toute créature douée d’un langage.}, automated: false, nature: su}
    - {name: {en: Uncanny Dodge, fr: Esquive instinctive}, type: ability, nature: ex, traits: [{kind: quality, id: uncannyDodge}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - *f14
    - *f6
    - *f40
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.discernLies, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}]}
    - {from: spell.dispelEvil, traits: [{kind: spellLike, casterLevel: 12, dc: 15+@cha}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.holyAura, traits: [{kind: spellLike, casterLevel: 12, dc: 18+@cha}]}
    - {from: spell.holySmite, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}]}
    - {from: spell.holyWord, traits: [{kind: spellLike, casterLevel: 12, dc: 17+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 12, dc: 17+@cha}]}
    - {from: spell.polymorph, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {from: spell.removeCurse, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - {from: spell.removeDisease, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - {from: spell.removeFear, traits: [{kind: spellLike, casterLevel: 12, dc: 11+@cha}]}
    - {from: spell.cureLightWounds, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 7, dc: 11+@cha}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 7}]}
    - {from: spell.bladeBarrier, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 16+@cha}]}
    - {from: spell.heal, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 16+@cha}]}
- name: {en: "Angel, Planetar", fr: "Ange, planétar"}
  alignment: Always good (any)
  profile: {type: outsider, subtypes: [angel, extraplanar, good], size: large, abilities: {str: 25, dex: 19, con: 20, int: 22, wis: 23, cha: 22}, hitDice: 14, hitPoints: 63, baseAttack: 14, saves: {fort: 9, ref: 9, will: 9}, skills: {concentration: 17, diplomacy: 19, escapeArtist: 17, hide: 17, intimidate: 17, listen: 17, moveSilently: 17, senseMotive: 17, search: 17, spot: 17, useRope: 0}, speeds: {land: 30, fly: 90}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [acid, cold, petrification]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +3 greatsword, fr: Épée à deux mains +3}, type: weapon, enhancement: 3, tags: [twoHanded, good], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +3 greatsword, fr: Épée à deux mains +3}, activation: full, routine: [{feature: 3Greatsword}, {feature: 3Greatsword, bonus: -5}, {feature: 3Greatsword, bonus: -10}]}]}
    - *f81
    - {name: {en: Regeneration, fr: Régénération}, type: ability, traits: [{kind: regeneration, amount: 10, except: [[evil]]}]}
    - *f82
    - *f38
    - {from: feat.cleave}
    - *f6
    - &f86 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, traits: [{kind: quality, id: improvedSunder}, {kind: modifier, to: sunder, value: 4}]}
    - *f40
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.holySmite, traits: [{kind: spellLike, casterLevel: 17, dc: 14+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 17}], actions: [{range: {type: personal}}]}
    - {from: spell.lesserRestoration, traits: [{kind: spellLike, casterLevel: 17, dc: 12+@cha}]}
    - {from: spell.removeCurse, traits: [{kind: spellLike, casterLevel: 17, dc: 13+@cha}]}
    - {from: spell.removeDisease, traits: [{kind: spellLike, casterLevel: 17, dc: 13+@cha}]}
    - {from: spell.removeFear, traits: [{kind: spellLike, casterLevel: 17, dc: 11+@cha}]}
    - {from: spell.speakWithDead, traits: [{kind: spellLike, casterLevel: 17, dc: 13+@cha}]}
    - {from: spell.bladeBarrier, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3, dc: 16+@cha}]}
    - {from: spell.flameStrike, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3, dc: 15+@cha}]}
    - {from: spell.polymorph, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}], actions: [{range: {type: personal}}]}
    - {from: spell.powerWordStun, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.raiseDead, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.wavesOfFatigue, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.earthquake, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1, dc: 18+@cha}]}
    - {from: spell.greaterRestoration, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1, dc: 17+@cha}]}
    - {from: spell.massCharmMonster, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1, dc: 18+@cha}]}
    - {from: spell.wavesOfExhaustion, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 17, slots: [[6, 6, 6, 6, 6, 5, 5, 4, 3, 2]]}]}
    - &f88 {from: spell.createWater, classId: innate, prepared: 1}
    - *f83
    - {from: spell.guidance, classId: innate, prepared: 1}
    - {from: spell.resistance, classId: innate, prepared: 2}
    - {from: spell.virtue, classId: innate, prepared: 1}
    - {from: spell.bless, classId: innate, prepared: 2}
    - {from: spell.causeFear, classId: innate, prepared: 1}
    - &f89 {from: spell.divineFavor, classId: innate, prepared: 2}
    - &f90 {from: spell.entropicShield, classId: innate, prepared: 1}
    - {from: spell.inflictLightWounds, classId: innate, prepared: 1}
    - *f84
    - {from: spell.aid, classId: innate, prepared: 1}
    - &f91 {from: spell.alignWeapon, classId: innate, prepared: 1}
    - {from: spell.bearsEndurance, classId: innate, prepared: 1}
    - &f92 {from: spell.bullsStrength, classId: innate, prepared: 2}
    - {from: spell.consecrate, classId: innate, prepared: 1}
    - &f93 {from: spell.eaglesSplendor, classId: innate, prepared: 1}
    - {from: spell.holdPerson, level: 2, classId: innate, prepared: 1}
    - {from: spell.contagion, level: 3, classId: innate, prepared: 1}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - *f85
    - {from: spell.prayer, classId: innate, prepared: 2}
    - {from: spell.summonMonsterIii, classId: innate, prepared: 1}
    - {from: spell.windWall, classId: innate, prepared: 1}
    - {from: spell.deathWard, classId: innate, prepared: 1}
    - {from: spell.dismissal, level: 4, classId: innate, prepared: 1}
    - {from: spell.inflictCriticalWounds, classId: innate, prepared: 1}
    - &f94 {from: spell.neutralizePoison, classId: innate, prepared: 2}
    - {from: spell.summonMonsterIv, classId: innate, prepared: 1}
    - &f95 {from: spell.breakEnchantment, classId: innate, prepared: 1}
    - {name: {en: Circle of doom, fr: Cercle de douleur}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.dispelEvil, classId: innate, prepared: 1}
    - {from: spell.markOfJustice, classId: innate, prepared: 1}
    - &f96 {from: spell.planeShift, level: 5, classId: innate, prepared: 1}
    - {from: spell.righteousMight, classId: innate, prepared: 1}
    - &f97 {from: spell.banishment, level: 6, classId: innate, prepared: 1}
    - {from: spell.greaterDispelMagic, classId: innate, prepared: 1}
    - {from: spell.harm, classId: innate, prepared: 1}
    - {from: spell.heal, classId: innate, prepared: 1}
    - &f98 {from: spell.heroesFeast, classId: innate, prepared: 1}
    - &f99 {from: spell.massCureModerateWounds, classId: innate, prepared: 1}
    - {from: spell.dictum, classId: innate, prepared: 1}
    - {from: spell.disintegrate, level: 7, classId: innate, prepared: 1}
    - {from: spell.holyWord, classId: innate, prepared: 1}
    - {from: spell.regenerate, classId: innate, prepared: 1}
    - {from: spell.holyAura, classId: innate, prepared: 1}
    - {from: spell.massCureCriticalWounds, classId: innate, prepared: 1}
    - {from: spell.shieldOfLaw, classId: innate, prepared: 1}
    - {from: spell.implosion, classId: innate, prepared: 1}
    - {from: spell.summonMonsterIx, automated: false, classId: innate, prepared: 1, notes: {en: Good ones only., fr: Ceux du Bien seulement.}}
- name: {en: "Angel, Solar", fr: "Ange, solar"}
  alignment: Always good (any)
  profile: {type: outsider, subtypes: [angel, extraplanar, good], size: large, abilities: {str: 28, dex: 20, con: 20, int: 23, wis: 25, cha: 25}, hitDice: 22, hitPoints: 99, baseAttack: 22, saves: {fort: 13, ref: 13, will: 13}, skills: {concentration: 25, diplomacy: 27, escapeArtist: 25, hide: 25, listen: 25, moveSilently: 25, search: 25, senseMotive: 25, spellcraft: 25, spot: 25, survival: 0, useRope: 0}, speeds: {land: 50, fly: 150}, reach: 10, challenge: 23, traits: [{kind: modifier, to: ac, value: 21, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 15, bypass: [[epic, evil]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [acid, cold, petrification]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 32}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +5 dancing greatsword, fr: Épée à deux mains dansante +5}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 5, tags: [twoHanded, good, epic], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: +2 composite longbow, fr: Arc long composite +2}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 2, tags: [bow, good, epic], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "2d6+min(5,@str)", type: piercing}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, epic, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +5 dancing greatsword, fr: Épée à deux mains dansante +5}, activation: full, routine: [{feature: 5DancingGreatsword}, {feature: 5DancingGreatsword, bonus: -5}, {feature: 5DancingGreatsword, bonus: -10}, {feature: 5DancingGreatsword, bonus: -15}]}, {id: use2, name: {en: +2 composite longbow, fr: Arc long composite +2}, activation: full, routine: [{feature: 2CompositeLongbow}, {feature: 2CompositeLongbow, bonus: -5}, {feature: 2CompositeLongbow, bonus: -10}, {feature: 2CompositeLongbow, bonus: -15}]}]}
    - *f81
    - {name: {en: Regeneration, fr: Régénération}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 15, except: [[epic, evil], [evil, untyped]]}]}
    - *f82
    - {name: {en: Slaying, fr: Flèche tueuse}, type: ability, notes: {en: Each arrow is a slaying arrow of the kind that it chooses., fr: Chaque flèche est une flèche tueuse du type de son choix.}, automated: false}
    - {from: feat.cleave}
    - {from: feat.dodge}
    - {from: feat.greatCleave}
    - *f6
    - *f86
    - *f39
    - *f40
    - *f87
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.animateObjects, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.commune, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.dimensionalAnchor, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.holySmite, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}]}
    - {from: spell.imprisonment, traits: [{kind: spellLike, casterLevel: 20, dc: 19+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 20}], actions: [{range: {type: personal}}]}
    - {from: spell.lesserRestoration, traits: [{kind: spellLike, casterLevel: 20, dc: 12+@cha}]}
    - {from: spell.polymorph, traits: [{kind: spellLike, casterLevel: 20}], actions: [{range: {type: personal}}]}
    - {from: spell.removeCurse, traits: [{kind: spellLike, casterLevel: 20, dc: 13+@cha}]}
    - {from: spell.removeDisease, traits: [{kind: spellLike, casterLevel: 20, dc: 13+@cha}]}
    - {from: spell.removeFear, traits: [{kind: spellLike, casterLevel: 20, dc: 11+@cha}]}
    - {from: spell.resistEnergy, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.summonMonsterVii, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.speakWithDead, traits: [{kind: spellLike, casterLevel: 20, dc: 13+@cha}]}
    - {from: spell.wavesOfFatigue, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.bladeBarrier, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 16+@cha}]}
    - {from: spell.earthquake, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 18+@cha}]}
    - {from: spell.heal, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 16+@cha}]}
    - {from: spell.massCharmMonster, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 18+@cha}]}
    - {from: spell.permanency, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}]}
    - {from: spell.resurrection, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}]}
    - {from: spell.wavesOfExhaustion, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}]}
    - {from: spell.greaterRestoration, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 17+@cha}]}
    - {from: spell.powerWordBlind, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {from: spell.powerWordKill, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {from: spell.powerWordStun, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {from: spell.prismaticSpray, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 17+@cha}]}
    - {from: spell.wish, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 20, slots: [[6, 6, 6, 6, 6, 6, 5, 5, 5, 5]]}]}
    - *f88
    - *f83
    - {from: spell.guidance, classId: innate, prepared: 2}
    - {from: spell.resistance, classId: innate, prepared: 2}
    - {from: spell.bless, classId: innate, prepared: 2}
    - {from: spell.causeFear, classId: innate, prepared: 1}
    - *f89
    - *f90
    - {from: spell.obscuringMist, classId: innate, prepared: 1}
    - *f84
    - *f91
    - {from: spell.bearsEndurance, classId: innate, prepared: 2}
    - *f92
    - {from: spell.consecrate, classId: innate, prepared: 1}
    - *f93
    - {from: spell.spiritualWeapon, classId: innate, prepared: 1}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - *f85
    - {from: spell.magicCircleAgainstEvil, classId: innate, prepared: 1}
    - {from: spell.magicVestment, classId: innate, prepared: 1}
    - {from: spell.prayer, classId: innate, prepared: 2}
    - {from: spell.protectionFromEnergy, classId: innate, prepared: 1}
    - {from: spell.windWall, classId: innate, prepared: 1}
    - {from: spell.deathWard, classId: innate, prepared: 2}
    - {from: spell.dismissal, level: 4, classId: innate, prepared: 2}
    - {from: spell.divinePower, classId: innate, prepared: 1}
    - *f94
    - *f95
    - {from: spell.controlWinds, classId: innate, prepared: 1}
    - {from: spell.dispelEvil, classId: innate, prepared: 1}
    - *f96
    - {from: spell.righteousMight, classId: innate, prepared: 2}
    - {from: spell.symbolOfPain, classId: innate, prepared: 1}
    - *f97
    - {from: spell.chainLightning, classId: innate, prepared: 1}
    - *f98
    - *f99
    - {from: spell.undeathToDeath, classId: innate, prepared: 1}
    - {from: spell.wordOfRecall, classId: innate, prepared: 1}
    - {from: spell.controlWeather, classId: innate, prepared: 1}
    - {from: spell.destruction, classId: innate, prepared: 1}
    - {from: spell.dictum, classId: innate, prepared: 1}
    - {from: spell.etherealJaunt, classId: innate, prepared: 1}
    - {from: spell.holyWord, classId: innate, prepared: 1}
    - {from: spell.regenerate, classId: innate, prepared: 1}
    - {from: spell.fireStorm, classId: innate, prepared: 1}
    - {from: spell.holyAura, classId: innate, prepared: 1}
    - {from: spell.massCureCriticalWounds, classId: innate, prepared: 2}
    - {from: spell.whirlwind, classId: innate, prepared: 1}
    - {from: spell.etherealness, classId: innate, prepared: 1}
    - {from: spell.elementalSwarm, classId: innate, prepared: 1, notes: {en: Air elementals only., fr: Élémentaires de l’Air seulement.}}
    - {from: spell.massHeal, classId: innate, prepared: 1}
    - {from: spell.miracle, classId: innate, prepared: 1}
    - {from: spell.stormOfVengeance, classId: innate, prepared: 1}
- name: {en: "Animated Object, Colossal", fr: "Objet animé, taille C"}
  alignment: Always neutral
  profile: {type: construct, size: colossal, abilities: {str: 28, dex: 4, con: null, int: null, wis: 1, cha: 1}, hitDice: 32, hitPoints: 256, baseAttack: 24, saves: {fort: 10, ref: 10, will: 10}, speeds: {land: 10}, reach: 20, challenge: 10, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f100 {name: {en: Blind, fr: Aveuglement}, type: ability, notes: {en: A rug or the like that wins a grapple blinds a foe up to three sizes larger., fr: Un tapis ou un objet semblable qui remporte une lutte aveugle une cible ayant jusqu’à trois tailles de plus.}, automated: false, nature: ex}
    - &f101 {name: {en: Constrict, fr: Constriction}, type: ability, notes: {en: "Only for a rope, a rug or the like. From Large, it can crush several that are two sizes smaller.", fr: "Seulement pour une corde, un tapis ou un objet semblable. Dès la taille G, en enserre plusieurs ayant deux tailles de moins."}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict}]}]}
    - &f102 {name: {en: Hardness, fr: Solidité}, type: ability, notes: {en: It keeps the hardness of its material., fr: Garde la solidité de son matériau.}, automated: false, nature: ex}
    - &f103 {name: {en: Improved Speed, fr: Vitesse supérieure}, type: ability, notes: {en: "Add 10 ft. for two legs, 20 for more, 40 for wheels. Its shape may let it swim, climb or fly.", fr: "Ajoutez 3 m pour deux jambes, 6 pour davantage, 12 pour des roues. Sa forme peut lui permettre de nager, grimper ou voler."}, automated: false, nature: ex}
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: "Only if it is Large or more, with hardness 10, on foes two sizes smaller: its slam’s damage, Reflex (10 + half its Hit Dice + Strength) half.", fr: "Seulement dès la taille G et la solidité 10, contre des cibles de deux tailles de moins : dégâts de son coup, Réflexes (10 + la moitié des DV + Force) pour moitié."}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
- name: {en: "Animated Object, Gargantuan", fr: "Objet animé, taille Gig"}
  alignment: Always neutral
  profile: {type: construct, size: gargantuan, abilities: {str: 24, dex: 6, con: null, int: null, wis: 1, cha: 1}, hitDice: 16, hitPoints: 148, baseAttack: 12, saves: {fort: 5, ref: 5, will: 5}, speeds: {land: 10}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f100
    - *f101
    - *f102
    - *f103
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: "Only if it is Large or more, with hardness 10, on foes two sizes smaller: its slam’s damage, Reflex (10 + half its Hit Dice + Strength) half.", fr: "Seulement dès la taille G et la solidité 10, contre des cibles de deux tailles de moins : dégâts de son coup, Réflexes (10 + la moitié des DV + Force) pour moitié."}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
- name: {en: "Animated Object, Huge", fr: "Objet animé, taille TG"}
  alignment: Always neutral
  profile: {type: construct, size: huge, abilities: {str: 20, dex: 8, con: null, int: null, wis: 1, cha: 1}, hitDice: 8, hitPoints: 84, baseAttack: 6, saves: {fort: 2, ref: 2, will: 2}, speeds: {land: 20}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f100
    - *f101
    - *f102
    - *f103
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: "Only if it is Large or more, with hardness 10, on foes two sizes smaller: its slam’s damage, Reflex (10 + half its Hit Dice + Strength) half.", fr: "Seulement dès la taille G et la solidité 10, contre des cibles de deux tailles de moins : dégâts de son coup, Réflexes (10 + la moitié des DV + Force) pour moitié."}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
- name: {en: "Animated Object, Large", fr: "Objet animé, taille G"}
  alignment: Always neutral
  profile: {type: construct, size: large, abilities: {str: 16, con: null, int: null, wis: 1, cha: 1}, hitDice: 4, hitPoints: 52, baseAttack: 3, saves: {fort: 1, ref: 1, will: 1}, speeds: {land: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f100
    - *f101
    - *f102
    - *f103
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: "Only if it is Large or more, with hardness 10, on foes two sizes smaller: its slam’s damage, Reflex (10 + half its Hit Dice + Strength) half.", fr: "Seulement dès la taille G et la solidité 10, contre des cibles de deux tailles de moins : dégâts de son coup, Réflexes (10 + la moitié des DV + Force) pour moitié."}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
- name: {en: "Animated Object, Medium", fr: "Objet animé, taille M"}
  alignment: Always neutral
  profile: {type: construct, abilities: {str: 12, con: null, int: null, wis: 1, cha: 1}, hitDice: 2, hitPoints: 31, baseAttack: 1, saves: {fort: 0, ref: 0, will: 0}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - *f104
    - *f100
    - *f101
    - *f102
    - *f103
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: "Only if it is Large or more, with hardness 10, on foes two sizes smaller: its slam’s damage, Reflex (10 + half its Hit Dice + Strength) half.", fr: "Seulement dès la taille G et la solidité 10, contre des cibles de deux tailles de moins : dégâts de son coup, Réflexes (10 + la moitié des DV + Force) pour moitié."}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
- name: {en: "Animated Object, Small", fr: "Objet animé, taille P"}
  alignment: Always neutral
  profile: {type: construct, size: small, abilities: {dex: 12, con: null, int: null, wis: 1, cha: 1}, hitDice: 1, hitPoints: 15, saves: {fort: 0, ref: 0, will: 0}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - *f105
    - *f100
    - *f101
    - *f102
    - *f103
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: "Only if it is Large or more, with hardness 10, on foes two sizes smaller: its slam’s damage, Reflex (10 + half its Hit Dice + Strength) half.", fr: "Seulement dès la taille G et la solidité 10, contre des cibles de deux tailles de moins : dégâts de son coup, Réflexes (10 + la moitié des DV + Force) pour moitié."}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5}]}]}
- name: {en: "Animated Object, Tiny", fr: "Objet animé, taille TP"}
  alignment: Always neutral
  profile: {type: construct, size: tiny, abilities: {str: 8, dex: 14, con: null, int: null, wis: 1, cha: 1}, hitDice: 0.5, hitPoints: 2, saves: {fort: 0, ref: 0, will: 0}, speeds: {land: 40}, reach: 0, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1}]}]}
    - *f100
    - *f101
    - *f102
    - *f103
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: "Only if it is Large or more, with hardness 10, on foes two sizes smaller: its slam’s damage, Reflex (10 + half its Hit Dice + Strength) half.", fr: "Seulement dès la taille G et la solidité 10, contre des cibles de deux tailles de moins : dégâts de son coup, Réflexes (10 + la moitié des DV + Force) pour moitié."}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=1"], save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1.5}]}]}
- name: {en: Ankheg, fr: Ankheg}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 21, con: 17, int: 1, wis: 13, cha: 6}, hitDice: 3, hitPoints: 19, baseAttack: 3, saves: {fort: 3, ref: 3, will: 1}, skills: {climb: 3, listen: 5, spot: 2}, speeds: {land: 30, burrow: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: damage, amount: 1d4, type: acid}, {kind: grab}]}]}
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, notes: {en: "Hurt while it holds, it drags its prey down its tunnel at its land speed: move them yourself.", fr: "Blessé alors qu’il tient sa proie, la traîne dans son tunnel à sa vitesse au sol : déplacez-les vous-même."}, automated: false, nature: ex}
    - {name: {en: Spit Acid, fr: Crachat d’acide}, type: ability, notes: {en: Its bite has no acid until this is ready again., fr: Sa morsure est sans acide tant que ce pouvoir n’est pas rechargé.}, automated: false, nature: ex, actions: [{nature: ex, descriptors: [acid], area: {shape: line, feet: 30}, save: {type: ref, dc: 11+@con, onSuccess: half}, recharge: 6 hours, effects: [{kind: damage, amount: 4d4, type: acid}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Annis, fr: Annis}
  alignment: Usually chaotic evil
  profile: {type: monstrousHumanoid, size: large, abilities: {str: 25, dex: 12, con: 14, int: 13, wis: 13}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 4, ref: 5, will: 5}, skills: {bluff: 8, diplomacy: 2, disguise: 0, hide: 8, intimidate: 2, listen: 9, spot: 9}, speeds: {land: 40}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: damageReduction, amount: 2, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 19}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab, largest: large}, {kind: afterHits, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}]}
    - &f107 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f106
    - &f108 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f38
    - *f14
    - {from: spell.disguiseSelf, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}]}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}]}
- name: {en: Ape, fr: Gorille}
  profile: {type: animal, size: large, abilities: {str: 21, dex: 15, con: 14, int: 2, wis: 12, cha: 7}, hitDice: 4, hitPoints: 21, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {climb: 9, listen: 5, spot: 5}, speeds: {land: 30, climb: 30}, reach: 10, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f107
    - *f106
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Aranea, fr: Arachnéa}
  alignment: Usually neutral
  profile: {type: magicalBeast, subtypes: [shapechanger], abilities: {str: 11, dex: 15, con: 14, int: 14, wis: 13, cha: 14}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {climb: 14, concentration: 6, escapeArtist: 3, jump: 13, listen: 5, spot: 5}, speeds: {land: 50, climb: 25}, challenge: 4, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 11+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 2d6}]}]}]}
    - {name: {en: Web, fr: Toile}, type: weapon, notes: {en: "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", fr: "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true}}]}
    - &f109 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", fr: "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."}, automated: false, nature: ex, actions: [{nature: ex, affects: ["@foe.size<=1"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true}, usesPerDay: 6, effects: [{kind: condition, id: entangled, traits: [{kind: escapable, figures: [skill.escapeArtist], dc: 11+@con}]}]}]}
    - {name: {en: Change Shape, fr: Changement de forme}, type: ability, notes: {en: "It can be one humanoid of its own (no bite, web or poison), or a hybrid that keeps them and wields weapons.", fr: "Peut devenir un humanoïde qui lui est propre (sans morsure, toile ni venin), ou un hybride qui les garde et manie des armes."}, automated: false, nature: su}
    - *f6
    - *f15
    - *f41
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 3, slots: [[6, 5]]}]}
    - {from: spell.daze, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.ghostSound, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.resistance, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.silentImage, classId: innate}
    - {from: spell.sleep, classId: innate}
- name: {en: Assassin Vine, fr: Liane chasseresse}
  alignment: Always neutral
  profile: {type: plant, size: large, abilities: {str: 20, con: 16, int: null, wis: 13, cha: 9}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, speeds: {land: 5}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: immunity, to: [electricity]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}]}
    - *f108
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 30}]}
    - {name: {en: Camouflage, fr: Camouflage}, type: ability, notes: {en: "At rest it passes for a plant: DC 20 to notice, with Survival or Knowledge (nature) too.", fr: "Au repos, passe pour une plante : DD 20 pour la remarquer, y compris par Survie ou Connaissances (nature)."}, automated: false, nature: ex}
    - {from: spell.entangle, traits: [{kind: spellLike, casterLevel: 4, dc: 14+@cha}]}
- name: {en: Athach, fr: Ath-atch}
  alignment: Often chaotic evil
  profile: {type: aberration, size: huge, abilities: {str: 26, dex: 13, con: 21, int: 7, wis: 12, cha: 6}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 4, ref: 4, will: 9}, skills: {climb: 1, jump: 10, listen: 6, spot: 6}, speeds: {land: 35}, reach: 15, challenge: 8, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, tags: [piercing], strength: 1}]}, {id: use2, name: {en: Morningstar (3d6+4), fr: Morgenstern (3d6+4)}, activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}, {id: use2, name: {en: Rock (2d6+4), fr: Rocher (2d6+4)}, activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: -4}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 17+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 2d6}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Morningstar, 2 morningstars, bite", fr: "Morgenstern, 2 morgensterns, morsure"}, activation: full, routine: [{feature: morningstar, bonus: -4}, {feature: morningstar, bonus: -9}, {feature: morningstar, action: use2}, {feature: morningstar, action: use2}, {feature: bite}]}, {id: use2, name: {en: "Rock, 2 rocks", fr: "Rocher, 2 rochers"}, activation: full, routine: [{feature: rock, bonus: -4}, {feature: rock, action: use2}, {feature: rock, action: use2}]}]}
    - {name: {en: Hide armor, fr: Armure de peau}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - *f109
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {name: {en: Multiweapon Fighting, fr: Combat à plusieurs armes}, type: feat}
    - *f40
    - *f110
- name: {en: Average Salamander, fr: Salamandre commune}
  alignment: Usually evil (any)
  profile: {type: outsider, subtypes: [extraplanar, fire], abilities: {str: 14, dex: 13, con: 14, int: 14, wis: 15, cha: 13}, hitDice: 9, hitPoints: 40, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {bluff: 10, craftBlacksmithing: 17, diplomacy: 2, disguise: 0, hide: 10, intimidate: 2, listen: 6, moveSilently: 10, search: 10, spot: 6}, speeds: {land: 20}, challenge: 6, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: damage, amount: 1d6, type: fire}, {kind: grab, largest: large}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Spear, tail slap", fr: "Lance, coup de queue"}, activation: full, routine: [{feature: spear}, {feature: spear, bonus: -5}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{nature: ex, activation: attack, when: [self:grappling], maxTargets: 1, effects: [{kind: constrict}]}]}
    - {name: {en: Heat, fr: Chaleur}, type: ability, nature: ex}
    - *f108
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - *f40
    - {from: spell.burningHands, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 12+@cha}]}
    - {from: spell.fireball, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.flamingSphere, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 13+@cha}]}
    - {from: spell.wallOfFire, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 15+@cha}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {from: spell.summonMonsterVii, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], notes: {en: A Huge fire elemental only., fr: Un élémentaire du Feu de taille TG seulement.}}
- name: {en: Avoral, fr: Avoral}
  alignment: Always neutral good
  profile: {type: outsider, subtypes: [extraplanar, good], abilities: {str: 15, dex: 23, con: 20, int: 15, wis: 16, cha: 16}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {bluff: 10, concentration: 10, diplomacy: 4, disguise: 0, handleAnimal: 10, hide: 10, intimidate: 2, listen: 10, moveSilently: 10, ride: 2, senseMotive: 10, spellcraft: 10, spot: 18}, speeds: {land: 40, fly: 90}, challenge: 9, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 10, bypass: [[evil], [silver]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, petrification]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}, {kind: spellResistance, amount: 25}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}, {id: use2, name: {en: 2 wings, fr: 2 ailes}, activation: full, routine: [{feature: wing}, {feature: wing}]}]}
    - {name: {en: Fear Aura, fr: Aura de terreur}, type: ability, nature: su, actions: [{nature: su, activation: free, descriptors: [fear, mindAffecting], range: {type: personal}, area: {shape: burst, feet: 20}, save: {type: will, dc: 14+@cha, onSuccess: partial}, usesPerDay: 1, effects: [{kind: condition, id: panicked, duration: 8 rounds, when: ["!saved"]}, {kind: condition, id: shaken, duration: 1 round, when: [saved]}]}]}
    - {name: {en: Lay on Hands, fr: Imposition des mains}, type: ability, notes: {en: It can heal its own maximum hit points each day., fr: Peut soigner chaque jour l’équivalent de son maximum de pv.}, automated: false, nature: su}
    - {name: {en: Speak with Animals, fr: Communication avec les animaux}, type: ability, notes: {en: "It talks with animals, silently and as a free action.", fr: "Parle aux animaux, en silence et par une action libre."}, automated: false, nature: su}
    - {name: {en: True Seeing, fr: Vision lucide}, type: ability, notes: {en: "Allow it only after a full round of concentration, and while that lasts.", fr: "Ne l’accordez qu’après un round entier de concentration, et tant qu’elle dure."}, automated: false, nature: su, traits: [{kind: sense, sense: truesight}]}
    - {name: {en: Empower Spell-Like Ability (magic missile), fr: Extension de pouvoir magique (projectile magique)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: feat.flybyAttack}
    - *f41
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.blur, traits: [{kind: spellLike, casterLevel: 8}], actions: [{range: {type: personal}}]}
    - {from: spell.command, traits: [{kind: spellLike, casterLevel: 8, dc: 11+@cha}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.dimensionDoor, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.gustOfWind, traits: [{kind: spellLike, casterLevel: 8, dc: 12+@cha}]}
    - {from: spell.holdPerson, traits: [{kind: spellLike, casterLevel: 8, dc: 13+@cha}]}
    - {from: spell.light, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.magicCircleAgainstEvil, traits: [{kind: spellLike, casterLevel: 8}], actions: [{range: {type: personal}}]}
    - {from: spell.magicMissile, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.lightningBolt, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3, dc: 13+@cha}]}
