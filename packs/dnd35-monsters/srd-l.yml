# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Lamia, fr: Lamie}
  alignment: Usually chaotic evil
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 15, con: 12, int: 13, wis: 15, cha: 12}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 5}, skills: {bluff: 13, concentration: 9, diplomacy: 2, disguise: 0, hide: 13, intimidate: 2, spot: 9}, speeds: {land: 60}, challenge: 6, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Touch, fr: Contact}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: abilityDrain, ability: wis, amount: 1d4, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}, {id: use2, name: {en: Claw (1d4+2), fr: Griffe (1d4+2)}, activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Dagger, 2 claws", fr: "Dague, 2 griffes"}, activation: full, routine: [{feature: dagger}, {feature: dagger, bonus: -5}, {feature: claw, action: use2}, {feature: claw, action: use2}]}]}
    - {name: {en: Wisdom Drain, fr: Diminution de Sagesse}, type: ability, nature: su}
    - {from: feat.dodge}
    - &f1 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f4 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {from: feat.springAttack}
    - {from: spell.disguiseSelf, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.ventriloquism, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.majorImage, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 13+@cha}]}
    - {from: spell.mirrorImage, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 13+@cha}]}
    - {from: spell.deepSlumber, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 13+@cha}]}
- name: {en: Lammasu, fr: Lammasu}
  alignment: Always lawful good
  profile: {type: magicalBeast, size: large, abilities: {str: 23, dex: 12, con: 17, int: 16, wis: 17, cha: 14}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 5, ref: 7, will: 4}, skills: {concentration: 10, diplomacy: 2, knowledgeArcana: 10, listen: 10, senseMotive: 10, spot: 12}, speeds: {land: 30, fly: 60}, challenge: 8, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f2 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - &f3 {name: {en: Pounce, fr: Bond}, type: ability, nature: ex, traits: [{kind: quality, id: pounce}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - {name: {en: Magic Circle against Evil, fr: Cercle magique contre le Mal}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, nature: su, traits: [{kind: aura, feet: 20, traits: [{kind: modifier, to: ac, value: 2, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 2, type: resistance, when: [foe:alignment:evil]}]}]}
    - {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f1
    - &f6 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 7, slots: [[6, 5, 4, 3, 2]]}]}
    - {from: spell.detectMagic, classId: innate, prepared: 1}
    - {from: spell.guidance, classId: innate, prepared: 2}
    - {from: spell.light, classId: innate, prepared: 1}
    - {from: spell.readMagic, classId: innate, prepared: 1}
    - {from: spell.resistance, classId: innate, prepared: 1}
    - {from: spell.bless, classId: innate, prepared: 2}
    - {from: spell.detectEvil, classId: innate, prepared: 1}
    - {from: spell.divineFavor, classId: innate, prepared: 1}
    - {from: spell.entropicShield, classId: innate, prepared: 1}
    - {from: spell.protectionFromEvil, classId: innate, prepared: 1}
    - {from: spell.aid, classId: innate, prepared: 1}
    - {from: spell.bearsEndurance, classId: innate, prepared: 1}
    - {from: spell.bullsStrength, classId: innate, prepared: 1}
    - {from: spell.lesserRestoration, classId: innate, prepared: 1}
    - {from: spell.resistEnergy, classId: innate, prepared: 1}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - {from: spell.dispelMagic, classId: innate, prepared: 1}
    - {from: spell.magicCircleAgainstEvil, classId: innate, prepared: 1}
    - {from: spell.removeCurse, level: 3, classId: innate, prepared: 1}
    - {from: spell.holySmite, classId: innate, prepared: 1}
    - {from: spell.neutralizePoison, classId: innate, prepared: 1}
    - {from: spell.greaterInvisibility, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 2}], actions: [{range: {type: personal}}]}
    - {from: spell.dimensionDoor, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}]}
- name: {en: Lemure, fr: Lémure}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], abilities: {int: null, wis: 11, cha: 5}, hitDice: 2, hitPoints: 9, baseAttack: 2, saves: {fort: 3, ref: 3, will: 3}, speeds: {land: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5, bypass: [[good], [silver]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f2
    - {name: {en: Mindless, fr: Dénué d’intelligence}, type: ability, nature: ex}
- name: {en: Leonal, fr: Léonal}
  alignment: Always neutral good
  profile: {type: outsider, subtypes: [extraplanar, good], abilities: {str: 27, dex: 17, con: 20, int: 14, wis: 14, cha: 15}, hitDice: 12, hitPoints: 54, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {balance: 19, concentration: 7, diplomacy: 2, hide: 19, intimidate: 8, jump: 27, listen: 15, moveSilently: 19, senseMotive: 15, spot: 15, survival: 15}, speeds: {land: 60}, challenge: 12, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 10, bypass: [[evil, silver]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, petrification]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: sonic, amount: 10}, {kind: spellResistance, amount: 28}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, good], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - &f7 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Roar, fr: Rugissement}, type: ability, notes: {en: The cone also works as holy word., fr: Le cône agit aussi comme une parole sacrée.}, automated: false, nature: su, actions: [{nature: su, descriptors: [sonic], area: {shape: cone, feet: 60}, save: {type: fort, dc: 18+@cha}, usesPerDay: 3, effects: [{kind: damage, amount: 2d6, type: sonic}]}]}
    - *f3
    - &f5 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - {name: {en: Lay on Hands, fr: Imposition des mains}, type: ability, notes: {en: It can heal its own maximum hit points each day., fr: Peut soigner chaque jour l’équivalent de son maximum de pv.}, automated: false, nature: su}
    - {name: {en: Protective Aura, fr: Aura de protection}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, nature: su, traits: [{kind: aura, feet: 20, traits: [{kind: modifier, to: ac, value: 4, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 4, type: resistance, when: [foe:alignment:evil]}, {kind: spellWard, level: 3}]}]}
    - {name: {en: Speak with Animals, fr: Communication avec les animaux}, type: ability, notes: {en: "It talks with animals, silently and as a free action.", fr: "Parle aux animaux, en silence et par une action libre."}, automated: false, nature: su}
    - {name: {en: Ability Focus (roar), fr: Attaque spéciale renforcée (rugissement)}, type: feat}
    - {from: feat.dodge}
    - *f4
    - {from: feat.springAttack}
    - {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 10}]}
    - {from: spell.fireball, traits: [{kind: spellLike, casterLevel: 10, dc: 13+@cha}]}
    - {from: spell.holdMonster, traits: [{kind: spellLike, casterLevel: 10, dc: 15+@cha}]}
    - {from: spell.polymorph, traits: [{kind: spellLike, casterLevel: 10}]}
    - {from: spell.wallOfForce, traits: [{kind: spellLike, casterLevel: 10}]}
    - {from: spell.cureCriticalWounds, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.neutralizePoison, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3}]}
    - {from: spell.removeDisease, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3}]}
    - {from: spell.heal, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 1, dc: 16+@cha}]}
- name: {en: Leopard, fr: Léopard}
  profile: {type: animal, abilities: {str: 16, dex: 19, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {balance: 8, climb: 8, hide: 4, jump: 8, listen: 5, moveSilently: 4, spot: 5}, speeds: {land: 40, climb: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - *f5
    - *f3
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: 1}, effects: [{kind: damage, amount: 1d3, type: slashing, strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f8 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Lillend, fr: Lilende}
  alignment: Always chaotic good
  profile: {type: outsider, subtypes: [chaotic, extraplanar, good], size: large, abilities: {str: 20, dex: 17, con: 15, int: 14, wis: 16, cha: 18}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 5, ref: 7, will: 5}, skills: {appraise: 10, concentration: 10, diplomacy: 12, knowledgeArcana: 10, listen: 10, senseMotive: 10, spellcraft: 12, spot: 10, survival: 14}, speeds: {land: 20, fly: 70}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse, chaotic, good], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, chaotic, good], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Short sword, tail slap", fr: "Épée courte, coup de queue"}, activation: full, routine: [{feature: shortSword}, {feature: shortSword, bonus: -5}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, notes: {en: Allow it no move action meanwhile., fr: Ne lui accordez aucune action de mouvement entre-temps.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}]}
    - *f5
    - {name: {en: Bardic Music, fr: Musique de barde}, type: ability, notes: {en: Add the songs of a 6th-level bard., fr: Ajoutez les chants d’un barde de niveau 6.}, automated: false, nature: su}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {from: feat.extendSpell}
    - *f6
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 6, slots: [[3, 3, 2]]}]}
    - {from: spell.dancingLights, classId: innate}
    - {from: spell.daze, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.lullaby, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.charmPerson, classId: innate}
    - {from: spell.cureLightWounds, classId: innate}
    - {from: spell.identify, classId: innate}
    - {from: spell.sleep, classId: innate}
    - {from: spell.holdPerson, level: 2, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.soundBurst, classId: innate}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3}]}
    - {from: spell.hallucinatoryTerrain, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.knock, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3}]}
    - {from: spell.light, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3}]}
    - {from: spell.charmPerson, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 1, dc: 11+@cha}], key: charmPerson2}
    - {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 1}]}
    - {from: spell.speakWithPlants, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 1}]}
- name: {en: Lion, fr: Lion}
  profile: {type: animal, size: large, abilities: {str: 21, dex: 17, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {balance: 4, hide: 4, listen: 4, moveSilently: 8, spot: 4}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f9 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - *f7
    - *f3
    - *f5
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.run}
- name: {en: Lizard, fr: Lézard}
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, int: 1, wis: 12, cha: 2}, hitDice: 0.5, hitPoints: 2, saves: {fort: 2, ref: 2, will: 0}, skills: {balance: 8, climb: 16, hide: 0, listen: 2, spot: 2}, speeds: {land: 20, climb: 20}, reach: 0, challenge: 0.16666666666666666, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f8
- name: {en: "Lizard, Monitor", fr: Lézard carnivore (varan)}
  profile: {type: animal, abilities: {str: 17, dex: 15, con: 17, int: 1, wis: 12, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 5, ref: 3, will: 1}, skills: {climb: 4, hide: 4, listen: 3, moveSilently: 4, spot: 3, swim: 8}, speeds: {land: 30, swim: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
- name: {en: Lizardfolk, fr: Homme-lézard}
  alignment: Usually neutral
  profile: {subtypes: [reptilian], abilities: {str: 13, con: 13, int: 9}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 0, ref: 3, will: 0}, skills: {balance: 4, jump: 4, swim: 1}, challenge: 1, traits: [{kind: modifier, to: ac, value: 5, type: natural}]}
  features:
    - *f9
    - {name: {en: Club, fr: Gourdin}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}, {id: use2, name: {en: "Club, bite", fr: "Gourdin, morsure"}, activation: full, routine: [{feature: club}, {feature: bite}]}]}
    - {name: {en: Hold Breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
- name: {en: Locust Swarm, fr: Nuée de criquets}
  alignment: Always neutral
  profile: {type: vermin, subtypes: [swarm], size: diminutive, abilities: {str: 1, dex: 19, con: 8, int: null, cha: 2}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 2, will: 2}, skills: {listen: 4, spot: 4}, speeds: {land: 10, fly: 30}, reach: 0, challenge: 3, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [weapons]}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing]}]}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability, nature: ex, traits: [{kind: aura, feet: 0, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: nauseated, duration: 1 round}], trigger: turn, save: fort, dc: 13+@con, nature: ex}]}
