# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Gargoyle, fr: Gargouille}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, subtypes: [earth], abilities: {str: 15, dex: 14, con: 16, int: 6, wis: 11, cha: 7}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 1, ref: 4, will: 4}, skills: {perception: 5, fly: 10, stealth: 9}, speeds: {land: 40, fly: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite, gore", fr: "2 griffes, morsure, corne"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}, {feature: gore}]}]}
    - {name: {en: Freeze, fr: Immobilité}, type: ability, notes: {en: Standing still it passes for a statue., fr: "Immobile, passe pour une statue."}, automated: false, nature: ex}
    - {from: feat.hover}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Skill Focus (Fly), fr: Talent (Vol)}, type: feat}
- name: {en: Gelatinous Cube, fr: Cube gélatineux}
  alignment: neutral
  profile: {type: ooze, size: large, abilities: {dex: 1, con: 26, int: null, wis: 1, cha: 1}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 1, will: 1}, skills: {perception: 0}, speeds: {land: 15}, challenge: 3, traits: [{kind: sense, sense: blindsight, feet: 60}, {kind: immunity, to: [electricity]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: acid}, {kind: save, type: fort, dc: 12+@con, effects: [{kind: condition, id: paralyzed, duration: 3d6 rounds}]}]}]}
    - {name: {en: Engulf, fr: Enveloppement}, type: ability, notes: {en: "It rolls over Large or smaller foes, who choose an attack of opportunity or a DC 12 Reflex save. The engulfed are held, and meet its acid and paralysis.", fr: "Roule sur les cibles de taille G ou moins, qui choisissent entre une attaque d’opportunité et un jet de Réflexes DD 12. Les enveloppés sont agrippés, et subissent son acide et sa paralysie."}, automated: false, nature: ex}
    - {name: {en: Paralysis, fr: Paralysie}, type: ability, nature: ex}
    - &f20 {name: {en: Transparent, fr: Transparence}, type: ability, notes: {en: DC 15 to notice it. One who does not walks into it., fr: DD 15 pour la remarquer. Qui échoue marche droit dedans.}, automated: false, nature: ex}
    - {name: {en: Acid, fr: Acide}, type: ability, notes: {en: Metal and stone are safe from it., fr: Le métal et la pierre ne le craignent pas.}, nature: ex}
- name: {en: Ghaele, fr: Ghaéle}
  alignment: chaotic good
  profile: {type: outsider, subtypes: [azata, chaotic, extraplanar, good, shapechanger], abilities: {str: 25, dex: 12, con: 20, int: 16, wis: 19, cha: 17}, hitDice: 13, hitPoints: 71, baseAttack: 13, saves: {fort: 12, ref: 10, will: 12}, skills: {perception: 16, diplomacy: 16, escapeArtist: 16, fly: 24, handleAnimal: 16, knowledgeNature: 13, knowledgePlanes: 16, senseMotive: 16, stealth: 16}, speeds: {land: 50, fly: 150}, challenge: 13, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: seeInvisibility}, {kind: damageReduction, amount: 10, bypass: [[coldIron, evil]]}, {kind: spellResistance, amount: 25}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [petrification]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmd, value: -5}]}
  features:
    - {name: {en: +2 holy greatsword, fr: Épée à deux mains sainte +2}, type: weapon, enhancement: 2, tags: [good, twoHanded, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}, {kind: damage, amount: 2d6, type: untyped, tags: [good], when: [foe:alignment:evil]}]}]}
    - {name: {en: Light ray, fr: Rayon de lumière}, type: weapon, tags: [natural, finesse, chaotic, good], actions: [{activation: attack, range: {type: fixed, feet: 300}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 2d12, type: untyped}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +2 holy greatsword, fr: Épée à deux mains sainte +2}, activation: full, routine: [{feature: 2HolyGreatsword}, {feature: 2HolyGreatsword, bonus: -5}, {feature: 2HolyGreatsword, bonus: -10}]}, {id: use2, name: {en: 2 light rays, fr: 2 rayons de lumière}, activation: full, routine: [{feature: lightRay}, {feature: lightRay}]}]}
    - {name: {en: Gaze, fr: Regard}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze, mindAffecting, fear], range: {type: fixed, feet: 60}, maxTargets: 1, save: {type: will, dc: 15+@cha, onSuccess: partial}, effects: [{kind: death, when: ["!saved", foe:alignment:evil, "@foe.level<=5"]}, {kind: condition, id: shaken, duration: 2d10 rounds, when: ["!saved|foe:alignment:evil", "!saved|@foe.level<=5"]}]}]}
    - {name: {en: Light Form, fr: Forme de lumière}, type: ability, notes: {en: "As a standard action it becomes flying, incorporeal light, with only its rays and spell-like abilities.", fr: "Par une action simple, devient une lumière volante et intangible, avec ses seuls rayons et pouvoirs magiques."}, automated: false, nature: su}
    - {name: {en: Light Ray, fr: Rayon de lumière}, type: ability, nature: ex, traits: [{kind: passesReduction, when: [ranged, touch]}]}
    - &f23 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - &f29 {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.improvedDisarm}
    - *f1
    - {from: feat.improvedTrip}
    - &f2 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 13, constant: true}]}
    - {from: spell.holyAura, traits: [{kind: spellLike, casterLevel: 13, dc: 18+@cha, constant: true}, {kind: spellResistance, amount: 25, when: [foe:alignment:evil|descriptor:evil], nature: sp}, {kind: immunity, to: [charmed, dominated], when: [foe:alignment:evil], nature: sp}, {kind: backlash, effects: [{kind: save, type: fort, dc: "@dc", effects: [{kind: condition, id: blinded}]}], when: [foe:alignment:evil], nature: sp}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 13, constant: true}, {kind: sense, sense: seeInvisibility, nature: sp}]}
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.cureLightWounds, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.dancingLights, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 13, dc: 12+@cha}]}
    - {from: spell.disguiseSelf, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.holdMonster, traits: [{kind: spellLike, casterLevel: 13, dc: 15+@cha}]}
    - {from: spell.greaterInvisibility, traits: [{kind: spellLike, casterLevel: 13}], actions: [{range: {type: personal}}]}
    - {from: spell.majorImage, traits: [{kind: spellLike, casterLevel: 13, dc: 13+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 13}], actions: [{range: {type: personal}}]}
    - {from: spell.globeOfInvulnerability, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.chainLightning, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1, dc: 16+@cha}]}
    - {from: spell.prismaticSpray, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1, dc: 17+@cha}]}
    - {from: spell.wallOfForce, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 13, slots: [[4, 4, 4, 4, 4, 3, 2, 1]]}]}
    - {from: spell.holyWord, classId: innate, prepared: 1}
    - {from: spell.banishment, level: 6, classId: innate, prepared: 1}
    - {from: spell.heal, classId: innate, prepared: 1}
    - {from: spell.flameStrike, classId: innate, prepared: 1}
    - {from: spell.raiseDead, classId: innate, prepared: 1}
    - {from: spell.trueSeeing, level: 5, classId: innate, prepared: 1}
    - {from: spell.deathWard, classId: innate, prepared: 1}
    - {from: spell.dismissal, level: 4, classId: innate, prepared: 2}
    - {from: spell.divinePower, classId: innate, prepared: 1}
    - {from: spell.restoration, classId: innate, prepared: 1}
    - {from: spell.cureSeriousWounds, classId: innate, prepared: 3}
    - {from: spell.searingLight, classId: innate, prepared: 2}
    - {from: spell.aid, classId: innate, prepared: 1, key: aid2}
    - {from: spell.alignWeapon, classId: innate, prepared: 1}
    - {from: spell.bearsEndurance, classId: innate, prepared: 1}
    - {from: spell.lesserRestoration, classId: innate, prepared: 2}
    - {from: spell.bless, classId: innate, prepared: 1}
    - {from: spell.command, classId: innate, prepared: 1}
    - {from: spell.divineFavor, classId: innate, prepared: 1}
    - {from: spell.obscuringMist, classId: innate, prepared: 1}
    - {from: spell.shieldOfFaith, classId: innate, prepared: 1}
    - {from: spell.detectMagic, classId: innate, prepared: 1}
    - {from: spell.purifyFoodAndDrink, classId: innate, prepared: 1}
    - {from: spell.stabilize, classId: innate, prepared: 1}
    - {from: spell.virtue, classId: innate, prepared: 1}
- name: {en: Ghost, fr: Fantôme}
  alignment: chaotic evil
  profile: {type: undead, subtypes: [augmented, incorporeal], abilities: {str: null, dex: 12, con: null, wis: 11, cha: 20}, hitDice: 7, hitPoints: 38, baseAttack: 5, saves: {fort: 2, ref: 4, will: 7}, skills: {perception: 18, fly: 8, knowledgeHistory: 10, knowledgeNobility: 10, senseMotive: 10, stealth: 8}, speeds: {land: 0, fly: 30}, challenge: 7, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 5, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: channelResistance, amount: 4}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmb, value: -1}]}
  features:
    - {name: {en: Corrupting touch, fr: Toucher corrupteur}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, save: {type: fort, dc: 18, onSuccess: half}, effects: [{kind: damage, amount: 7d6, type: untyped}]}]}
    - {name: {en: Frightful moan, fr: Gémissement effroyable}, type: ability, notes: {en: "Its moan terrifies (DC 18). Take the area, condition and duration from your book.", fr: "Son gémissement terrifie (DD 18). Prenez la zone, l’état et la durée dans votre livre."}, automated: false}
    - {name: {en: Rejuvenation, fr: Reconstruction}, type: ability, notes: {en: "Destroyed, it returns within days, until what binds it is undone.", fr: "Détruit, il revient en quelques jours, tant que ce qui le retient demeure."}, automated: false}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f1
    - &f10 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f2
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Ghoul, fr: Goule}
  alignment: chaotic evil
  profile: {type: undead, abilities: {str: 13, dex: 15, con: null, int: 13, wis: 14, cha: 14}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 0, ref: 0, will: 3}, skills: {perception: 5, acrobatics: 2, climb: 5, stealth: 5, swim: 2}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: channelResistance, amount: 2}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Ghoul Fever, fr: Fièvre des goules}, type: disease, dc: 11+@cha, onset: 1 day, every: 1 day, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: 1d3}, {kind: abilityDamage, ability: dex, amount: 1d3}], when: ["!self:antimagic", "!foe:antimagic"]}, {kind: save, type: fort, dc: 11+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4+1 rounds}], when: ["!foe:subtype:elf"]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: save, type: fort, dc: 11+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4+1 rounds}], when: ["!foe:subtype:elf"]}]}]}
    - &f22 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Paralysis, fr: Paralysie}, type: ability}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: su}
    - {name: {en: Ghoul spawn, fr: Rejetons de goule}, type: ability, notes: {en: "A humanoid who dies of its fever rises at midnight as a ghoul, or a ghast from 4 Hit Dice.", fr: "Un humanoïde mort de sa fièvre se relève à minuit en goule, ou en blême à partir de 4 DV."}, automated: false}
    - &f4 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Giant Ant, fr: Fourmi géante}
  alignment: neutral
  profile: {type: vermin, abilities: {str: 14, con: 17, int: null, wis: 13, cha: 11}, hitDice: 2, hitPoints: 12, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {perception: 4, climb: 8, survival: 4}, speeds: {land: 50, climb: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - &f6 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 11+@con, every: 1 round, times: 4, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, sting", fr: "Morsure, dard"}, activation: full, routine: [{feature: bite}, {feature: sting}]}]}
    - &f3 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Giant Centipede, fr: Mille-pattes géant}
  alignment: neutral
  profile: {type: vermin, abilities: {str: 9, dex: 15, con: 12, int: null, cha: 2}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 4, climb: 11, stealth: 8}, speeds: {land: 40, climb: 40}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 12+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}]}]}]}
    - *f3
    - *f4
- name: {en: Giant Crab, fr: Crabe géant}
  alignment: neutral
  profile: {type: vermin, subtypes: [aquatic], abilities: {str: 15, dex: 13, con: 14, int: null, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {perception: 4, swim: 8}, speeds: {land: 30, swim: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - &f7 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Water Dependency, fr: Besoin d’eau}, type: ability, notes: {en: It lasts an hour out of water for each point of Constitution., fr: Tient hors de l’eau une heure par point de Constitution.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
- name: {en: Giant Eagle, fr: Aigle géant}
  alignment: neutral good
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 17, con: 12, wis: 15, cha: 11}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 13, fly: 7, senseMotive: 2}, speeds: {land: 10, fly: 80}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: quality, id: evasion}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f18 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f28 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.flybyAttack}
- name: {en: Giant Flytrap, fr: Attrape-mouches géant}
  alignment: neutral
  profile: {type: plant, size: huge, abilities: {str: 25, dex: 18, con: 25, int: 1, wis: 12, cha: 6}, hitDice: 13, hitPoints: 58, baseAttack: 9, saves: {fort: 10, ref: 4, will: 4}, skills: {perception: 9, stealth: 13}, speeds: {land: 10}, reach: 15, challenge: 10, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: tremorsense, feet: 60}, {kind: energyResistance, type: acid, amount: 20}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 bites, fr: 4 morsures}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Engulf, fr: Enveloppement}, type: ability, notes: {en: "The victim escapes as from a pin, and may suffocate.", fr: "La victime s’échappe comme d’une immobilisation, et peut suffoquer."}, automated: false, nature: ex, actions: [{nature: ex, when: [self:grappled], affects: ["@foe.size<=@size-2"], range: {type: reach}, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 1d8+7, type: piercing}, {kind: damage, amount: 2d6, type: acid}]}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.cleave}
    - &f5 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f1
    - &f19 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - &f8 {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - {from: feat.vitalStrike}
    - &f9 {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
- name: {en: Giant Frilled Lizard, fr: Lézard à collerette géant}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 21, dex: 13, con: 19, int: 2, wis: 14}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 7, ref: 7, will: 2}, skills: {perception: 9, climb: 8, stealth: 11}, speeds: {land: 30, climb: 30}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f13 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tail", fr: "Morsure, queue"}, activation: full, routine: [{feature: bite}, {feature: tail}]}]}
    - {name: {en: Intimidating Charge, fr: Charge intimidante}, type: ability, notes: {en: Its speed is 50 ft. for the charge., fr: Sa vitesse est de 15 m pour la charge.}, automated: false, nature: ex, traits: [{kind: attackEffects, effects: [{kind: save, type: will, dc: 13+@cha, descriptors: [mindAffecting, fear], effects: [{kind: condition, id: shaken, duration: 1d6 rounds}], when: [charge]}]}]}
    - *f5
    - *f1
    - *f2
    - &f17 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Giant Frog, fr: Grenouille géante}
  alignment: neutral
  profile: {type: animal, abilities: {str: 15, dex: 13, con: 16, int: 1, wis: 8, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 5, will: 0}, skills: {perception: 4, acrobatics: 8, stealth: 4, swim: 8}, speeds: {land: 30, swim: 30}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f6
    - {name: {en: Tongue, fr: Langue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {touch: true}, effects: [{kind: grab}, {kind: shove, pull: true}]}]}
    - {name: {en: Pull, fr: Attraction}, type: ability}
    - {name: {en: Swallow whole, fr: Engloutissement}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 1d4, type: bludgeoning}], ac: 10, hitPoints: 1}]}]}
    - {name: {en: Tongue, fr: Langue}, type: ability, notes: {en: It is not grappled itself when its tongue holds., fr: N’est pas agrippée elle-même quand sa langue retient.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f2
- name: {en: Giant Leech, fr: Sangsue géante}
  alignment: neutral
  profile: {type: vermin, subtypes: [aquatic], abilities: {str: 11, dex: 12, con: 14, int: null, cha: 1}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {perception: 0, stealth: 0, swim: 8}, speeds: {land: 5, swim: 20}, challenge: 2, traits: [{kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: attach}]}]}
    - {name: {en: Blood Drain, fr: Absorption de sang}, type: ability, nature: ex, traits: [{kind: whileHolding, effects: [{kind: abilityDamage, ability: str, amount: "1"}, {kind: abilityDamage, ability: con, amount: "1"}]}]}
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, notes: {en: It lives as well on land as in water., fr: Vit aussi bien sur terre que dans l’eau.}, automated: false}
    - &f12 {name: {en: Susceptible to Salt, fr: Sensibilité au sel}, type: ability, notes: {en: A handful of salt deals it 1d6., fr: Une poignée de sel lui inflige 1d6.}, automated: false, nature: ex}
    - {name: {en: Attach, fr: Fixation}, type: ability, notes: {en: "It clings on after a hit, losing its Dexterity bonus to AC, until it is wrestled off.", fr: "Reste accroché après avoir touché, sans bonus de Dextérité à la CA, jusqu’à ce qu’on l’arrache en lutte."}, automated: false, nature: ex}
- name: {en: Giant Mantis, fr: Mante géante}
  alignment: neutral
  profile: {type: vermin, size: large, abilities: {str: 16, dex: 13, con: 16, int: null, wis: 14, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {perception: 4, climb: 8, fly: -4, stealth: 4}, speeds: {land: 30, climb: 30, fly: 40}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - &f11 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - *f7
    - {name: {en: Lunge, fr: Fente}, type: ability, notes: {en: "As a full attack, one claw at double reach and +4.", fr: "En attaque à outrance, une seule griffe, à double allonge et à +4."}, automated: false, nature: ex}
    - {name: {en: Mandibles, fr: Mandibules}, type: ability, nature: ex, actions: [{nature: ex, activation: free, when: [self:grappled], range: {type: reach}, maxTargets: 1, effects: [{kind: damage, amount: 1d6+1, type: piercing}], attack: {total: 0}}]}
    - {name: {en: Sudden Strike, fr: Frappe soudaine}, type: ability, notes: {en: It has a full round in a surprise round., fr: Dispose d’un round complet lors d’un round de surprise.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
- name: {en: Giant Moray Eel, fr: Murène géante}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], size: large, abilities: {str: 22, dex: 14, con: 16, int: 1, wis: 12, cha: 8}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 7, will: 2}, skills: {perception: 6, escapeArtist: 8, stealth: 10, swim: 8}, speeds: {land: 0, swim: 30}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Gnaw, fr: Rongement}, type: ability, notes: {en: Use it as each of its turns starts with a foe held., fr: À utiliser au début de chacun de ses tours où elle tient un adversaire.}, automated: false, nature: ex, actions: [{nature: ex, activation: free, when: [self:grappled], range: {type: reach}, maxTargets: 1, effects: [{kind: damage, amount: 2d6+9, type: piercing}]}, {id: jaws, name: {en: Second jaws, fr: Secondes mâchoires}, nature: ex, activation: free, when: [self:grappled], range: {type: reach}, maxTargets: 1, effects: [{kind: damage, amount: 1d6+3, type: piercing}], attack: {total: 11}}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f1
    - *f2
    - *f8
    - *f9
- name: {en: Giant Octopus, fr: Pieuvre géante}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], size: large, abilities: {str: 20, dex: 15, con: 17, int: 2, wis: 12, cha: 3}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 8, ref: 10, will: 6}, skills: {perception: 7, escapeArtist: 16, stealth: 20, swim: 8}, speeds: {land: 20, swim: 30}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 16+@con, every: 1 round, times: 6, cure: 2, effects: [{kind: abilityDamage, ability: str, amount: 1d3}]}]}]}
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 8 tentacles", fr: "Morsure, 8 tentacules"}, activation: full, routine: [{feature: bite}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}]}
    - &f14 {name: {en: Ink cloud, fr: Nuage d’encre}, type: ability, notes: {en: "Once a minute, as a free action, it clouds the water around it: total concealment.", fr: "Une fois par minute, par une action libre, trouble l’eau autour de lui : camouflage total."}, automated: false}
    - *f3
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - &f15 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f1
    - *f10
    - *f2
    - &f16 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - *f8
    - {name: {en: Stealthy, fr: Discret}, type: feat}
- name: {en: Giant Scorpion, fr: Scorpion géant}
  alignment: neutral
  profile: {type: vermin, size: large, abilities: {str: 19, con: 16, int: null, cha: 2}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {perception: 4, climb: 4, stealth: 4}, speeds: {land: 50}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 7, type: armor}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - *f11
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 14+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, sting", fr: "2 griffes, dard"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: sting}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}]}
    - *f3
    - {name: {en: Grab, fr: Étreinte}, type: ability}
- name: {en: Giant Slug, fr: Limace géante}
  alignment: neutral
  profile: {type: vermin, size: huge, abilities: {str: 27, dex: 2, con: 18, int: null, cha: 1}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 8, ref: 4, will: 4}, skills: {perception: 0}, speeds: {land: 20}, reach: 15, challenge: 8, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: blindsight, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[slashing], [piercing]]}, {kind: immunity, to: [acid, mindAffecting]}]}
  features:
    - {name: {en: Tongue, fr: Langue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 2d8, type: acid}]}]}
    - {name: {en: Spit acid, fr: Crachat d’acide}, type: weapon, tags: [natural, finesse], actions: [{nature: ex, descriptors: [acid], range: {type: fixed, feet: 60}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 10d6, type: acid}]}]}
    - {name: {en: Malleable, fr: Malléable}, type: ability, notes: {en: It squeezes as if one size smaller., fr: Se faufile comme s’il avait une taille de moins.}, automated: false, nature: ex}
    - *f12
    - {name: {en: Spit Acid, fr: Crachat d’acide}, type: ability, nature: ex, actions: [{nature: ex, descriptors: [acid], range: {type: fixed, feet: 60}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 10d6, type: acid}]}]}
- name: {en: Giant Spider, fr: Araignée géante}
  alignment: neutral
  profile: {type: vermin, abilities: {str: 11, dex: 17, con: 12, int: null, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {perception: 4, climb: 16, stealth: 4}, speeds: {land: 30, climb: 30}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13+@con, every: 1 round, times: 4, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}]}]}
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "Bursting it by Strength is at −4. It can be cut: each square has as many hit points as its maker has Hit Dice, and DR 5/—.", fr: "La rompre par la Force se fait à −4. On peut la trancher : chaque case a autant de pv que son auteur a de DV, et une RD 5/—."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size+1"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 5}, usesPerDay: 8, effects: [{kind: snare, dc: 11+@con}]}]}
    - *f3
- name: {en: Giant Squid, fr: Calmar géant}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], size: huge, abilities: {str: 25, dex: 17, con: 19, int: 2, wis: 12, cha: 2}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 10, ref: 10, will: 4}, skills: {perception: 21, swim: 8}, speeds: {land: 260, swim: 60}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f13
    - {name: {en: Arm, fr: Bras}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 15}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 15}, attack: {bonus: -2, threat: 19}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 arms, tentacles", fr: "Morsure, 2 bras, tentacules"}, activation: full, routine: [{feature: bite}, {feature: arm}, {feature: arm}, {feature: tentacle}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}]}
    - *f14
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f15
    - *f5
    - {name: {en: Improved Critical (tentacle), fr: Science du critique (tentacule)}, type: feat}
    - *f1
    - *f2
    - *f16
    - *f17
- name: {en: Giant Stag Beetle, fr: Charançon géant}
  alignment: neutral
  profile: {type: vermin, size: large, abilities: {str: 19, con: 15, int: null, cha: 9}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 2, will: 2}, skills: {perception: 0, fly: -4}, speeds: {land: 20, fly: 20}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 13+@str, onSuccess: half}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
- name: {en: Giant Wasp, fr: Guêpe géante}
  alignment: neutral
  profile: {type: vermin, size: large, abilities: {str: 18, dex: 12, con: 18, int: null, wis: 13, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {perception: 8, fly: 4}, speeds: {land: 20, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 14+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: dex, amount: 1d2}]}]}]}
    - *f3
- name: {en: Gibbering Mouther, fr: Babélien}
  alignment: neutral
  profile: {type: aberration, abilities: {dex: 17, con: 24, int: 4, wis: 13, cha: 12}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 1, will: 4}, skills: {perception: 11, swim: 8}, speeds: {land: 10, swim: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: immunity, to: [critical]}, {kind: immunity, to: [precision]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 6 bites, fr: 6 morsures}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Blood Drain, fr: Absorption de sang}, type: ability, nature: ex, traits: [{kind: whileHolding, effects: [{kind: damage, amount: 1d4, type: piercing}, {kind: abilityDamage, ability: con, amount: 1}]}]}
    - {name: {en: Engulf, fr: Enveloppement}, type: ability, nature: ex, actions: [{nature: ex, when: [self:grappled], range: {type: reach}, maxTargets: 1, effects: [{kind: swallow, ac: 13, hitPoints: 4, effects: [{kind: damage, amount: 6d4, type: piercing}, {kind: abilityDamage, ability: con, amount: 2}]}]}]}
    - {name: {en: Gibbering, fr: Charabia}, type: ability, nature: su, actions: [{nature: su, activation: free, descriptors: [sonic, mindAffecting, compulsion], range: {type: personal}, area: {shape: spread, feet: 60, affects: enemies}, save: {type: will, dc: 6+@con}, immunity: 24 hours, effects: [{kind: condition, id: confused, duration: 1 round}]}]}
    - {name: {en: Ground Manipulation, fr: Manipulation du sol}, type: ability, notes: {en: As a standard action it turns the ground around it to mire., fr: "Par une action simple, change en bourbier le sol qui l’entoure."}, automated: false, nature: su}
    - {name: {en: Spittle, fr: Postillons}, type: ability, nature: ex, actions: [{nature: ex, activation: free, range: {type: fixed, feet: 30}, maxTargets: 1, attack: {ranged: true, touch: true}, effects: [{kind: save, type: fort, dc: 11+@con, effects: [{kind: condition, id: blinded, duration: 1d4 rounds}]}]}]}
    - {name: {en: All-Around Vision, fr: Vision à 360°}, type: ability, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: Amorphous, fr: Corps informe}, type: ability, notes: {en: "It passes through a quarter of its space freely, and an eighth by squeezing.", fr: "Passe librement par le quart de son espace, et par le huitième en se serrant."}, automated: false, nature: ex, traits: [{kind: immunity, to: [critical, precision]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f4
    - *f9
- name: {en: Girallon, fr: Girallon}
  alignment: neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 17, con: 18, int: 2, wis: 12, cha: 7}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 4}, skills: {perception: 10, climb: 8, stealth: 6}, speeds: {land: 40, climb: 40}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f18
    - &f27 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 4 claws", fr: "Morsure, 4 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, traits: [{kind: rend, hits: 4, feature: claw, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 1.5}]}]}
    - *f1
    - *f10
    - *f17
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Glabrezu, fr: Glabrezu}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], size: huge, abilities: {str: 31, dex: 11, con: 31, int: 16, wis: 16, cha: 20}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 4, will: 8}, skills: {perception: 23, bluff: 23, diplomacy: 17, intimidate: 17, knowledgeHistory: 15, knowledgeLocal: 15, senseMotive: 15, stealth: 15, useMagicDevice: 12}, speeds: {land: 40}, reach: 15, challenge: 13, traits: [{kind: modifier, to: ac, value: 20, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: truesight}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: spellResistance, amount: 24}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Pincer, fr: Pince}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 pincers, 2 claws, bite", fr: "2 pinces, 2 griffes, morsure"}, activation: full, routine: [{feature: pincer}, {feature: pincer}, {feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, traits: [{kind: rend, feature: pincer, effects: [{kind: damage, amount: 2d8, type: slashing, strength: 1.5}]}]}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - {name: {en: Improved Critical (pincer), fr: Science du critique (pince)}, type: feat}
    - {name: {en: Persuasive, fr: Persuasion}, type: feat}
    - *f19
    - {from: feat.vitalStrike}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 14, constant: true}, {kind: sense, sense: truesight, feet: 120, nature: sp}]}
    - {from: spell.chaosHammer, traits: [{kind: spellLike, casterLevel: 14, dc: 14+@cha}]}
    - {from: spell.confusion, traits: [{kind: spellLike, casterLevel: 14, dc: 14+@cha}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.mirrorImage, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.reverseGravity, traits: [{kind: spellLike, casterLevel: 14, dc: 17+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 14}], actions: [{range: {type: personal}}]}
    - {from: spell.veil, traits: [{kind: spellLike, casterLevel: 14}], actions: [{range: {type: personal}}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.powerWordStun, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: glabrezu, name: {en: Glabrezu, fr: Glabrezu}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: glabrezu, count: "1"}], duration: 1 hour, when: ["@roll<=20"]}]}]}, {id: vrock, name: {en: Vrock, fr: Vrock}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: vrock, count: 1d2}], duration: 1 hour, when: ["@roll<=50"]}]}]}]}]}
    - {from: spell.wish, traits: [{kind: spellLike, casterLevel: 14, every: 30 days}], notes: {en: Only to grant the wish of a mortal humanoid., fr: Seulement pour exaucer un humanoïde mortel.}}
- name: {en: Gnoll, fr: Gnoll}
  alignment: chaotic evil
  profile: {subtypes: [gnoll], abilities: {str: 15, con: 13, int: 8, wis: 11, cha: 8}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {perception: 2}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 1, type: natural}, {kind: modifier, to: ac, value: 2, type: shield}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}, {id: use2, name: {en: Spear (1d8+2), fr: Lance (1d8+2)}, activation: attack, range: {type: fixed, feet: 100, increment: 20}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - *f19
- name: {en: Goblin, fr: Gobelin}
  alignment: neutral evil
  profile: {subtypes: [goblinoid], size: small, abilities: {str: 11, dex: 15, con: 12, wis: 9, cha: 6}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 0, ride: 8, stealth: 4, swim: 4}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 1, type: shield}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Short bow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d4+min(0,@str)", type: piercing}]}]}
    - *f1
- name: {en: Goblin Dog, fr: Chien gobelin}
  alignment: neutral
  profile: {type: animal, abilities: {str: 15, dex: 14, con: 15, int: 2, wis: 12, cha: 8}, hitDice: 1, hitPoints: 7, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 0, stealth: 4}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [disease]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Allergic Reaction, fr: Réaction allergique}, type: ability, notes: {en: It also strikes those who touch it. Magical healing ends it., fr: Frappe aussi ceux qui le touchent. Un soin magique y met fin.}, automated: false, nature: ex, traits: [{kind: attackEffects, effects: [{kind: save, type: fort, dc: 10+@con, descriptors: [disease], effects: [{kind: buff, traits: [{kind: modifier, to: dex, value: -2}, {kind: modifier, to: cha, value: -2}], duration: 1 day}], when: ["!foe:subtype:goblinoid"]}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Gorgon, fr: Gorgone}
  alignment: neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 24, con: 24, int: 2, wis: 16, cha: 9}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {perception: 14}, challenge: 8, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 1}]}]}
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Gore, 2 hooves", fr: "Corne, 2 sabots"}, activation: full, routine: [{feature: gore}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath], recharge: 1d4+1 rounds, area: {shape: cone, feet: 60}, save: {type: fort, dc: 14+@con}, effects: [{kind: noSave, when: [foe:petrified]}, {kind: perpetuate, id: petrified}, {kind: condition, id: petrified, traits: [{kind: repeatedSave}], when: ["!foe:petrified"]}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 14+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f1
    - *f10
    - *f19
    - *f17
- name: {en: Gorilla, fr: Gorille}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 15, dex: 15, con: 14, int: 2, wis: 12, cha: 7}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 5, ref: 3, will: 1}, skills: {perception: 7, acrobatics: 4, climb: 12}, speeds: {land: 30, climb: 30}, reach: 10, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - &f21 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - *f5
    - *f17
- name: {en: Gray Ooze, fr: Vase grise}
  alignment: neutral
  profile: {type: ooze, abilities: {str: 16, dex: 1, con: 26, int: null, wis: 1, cha: 1}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 1, will: 1}, skills: {perception: 0}, speeds: {land: 10}, challenge: 4, traits: [{kind: sense, sense: blindsight, feet: 60}, {kind: immunity, to: [cold]}, {kind: immunity, to: [fire]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 1d6, type: acid}, {kind: grab}]}]}
    - {name: {en: Acid, fr: Acide}, type: ability, notes: {en: "Its acid also eats wood, cloth and metal: the armour of one it holds, and a weapon that hits it, need a DC 20 Reflex save.", fr: "Son acide ronge aussi bois, étoffe et métal : l’armure de qui il tient, comme l’arme qui le frappe, demande un jet de Réflexes DD 20."}, automated: false, nature: ex}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}, {kind: damage, amount: 1d6, type: acid}]}]}]}
    - *f20
    - {name: {en: Grab, fr: Étreinte}, type: ability}
- name: {en: Greater Air Elemental, fr: Élémentaire de l’Air noble}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], size: huge, abilities: {str: 24, dex: 31, con: 18, int: 8, wis: 11, cha: 11}, hitDice: 13, hitPoints: 71, baseAttack: 13, saves: {fort: 8, ref: 8, will: 6}, skills: {perception: 16, acrobatics: 15, escapeArtist: 13, fly: 21, knowledgePlanes: 13, stealth: 13}, speeds: {land: 0, fly: 100}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f26 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - *f21
    - {name: {en: Whirlwind, fr: Cyclone}, type: ability, notes: {en: "It whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two DC 23 Reflex saves: against its slam’s damage, and against being lifted.", fr: "Tourbillonne 1 round par 2 DV. Les créatures plus petites qu’il rencontre font deux jets de Réflexes DD 23 : contre les dégâts de son coup, et pour ne pas être soulevées."}, automated: false}
    - {name: {en: Air mastery, fr: Maîtrise de l’air}, type: ability, notes: {en: Flying foes are at −1 to hit and damage it., fr: Les adversaires en vol ont −1 à l’attaque et aux dégâts contre lui.}, automated: false}
    - &f24 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f15
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.flybyAttack}
    - *f1
    - *f10
    - &f25 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - *f19
    - *f4
- name: {en: Greater Barghest, fr: Barghest noble}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful, shapechanger], size: large, abilities: {str: 23, dex: 15, con: 19, int: 18, wis: 18, cha: 18}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 5, ref: 8, will: 6}, skills: {perception: 12, acrobatics: 12, bluff: 12, climb: 9, diplomacy: 12, intimidate: 12, senseMotive: 12, stealth: 12, survival: 12, swim: 9}, speeds: {land: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f22
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: "It can be a goblin (weapons, no natural attacks) or a wolf (bite only).", fr: "Peut devenir gobelin (armes, sans attaque naturelle) ou loup (morsure seule)."}, automated: false}
    - *f23
    - *f15
    - *f1
    - *f5
    - *f2
    - {from: spell.blink, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.invisibilitySphere, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.levitate, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.misdirection, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.crushingDespair, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.dimensionDoor, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.massBullsStrength, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {name: {en: Mass enlarge, fr: Agrandissement de groupe}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Greater Earth Elemental, fr: Élémentaire de la Terre noble}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, elemental, extraplanar], size: huge, abilities: {str: 30, dex: 8, con: 21, int: 8, wis: 11, cha: 11}, hitDice: 13, hitPoints: 71, baseAttack: 13, saves: {fort: 8, ref: 4, will: 8}, skills: {perception: 16, appraise: 11, climb: 15, knowledgeDungeoneering: 11, knowledgePlanes: 14, stealth: 16}, speeds: {land: 20, burrow: 20}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: damageReduction, amount: 10}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - *f21
    - {name: {en: Earth mastery, fr: Maîtrise de la terre}, type: ability, notes: {en: "It fights better on the ground, and worse against foes off it. Take its figures from your book.", fr: "Combat mieux au sol, et moins bien contre qui ne le touche pas. Prenez ses valeurs dans votre livre."}, automated: false}
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - {from: feat.greaterBullRush}
    - {from: feat.greaterOverrun}
    - {from: feat.improvedBullRush}
    - {from: feat.improvedOverrun}
    - {from: feat.improvedSunder}
    - *f19
- name: {en: Greater Fire Elemental, fr: Élémentaire du Feu noble}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, fire], size: huge, abilities: {str: 24, dex: 27, con: 18, int: 8, wis: 11, cha: 11}, hitDice: 13, hitPoints: 71, baseAttack: 13, saves: {fort: 8, ref: 8, will: 6}, skills: {perception: 16, acrobatics: 15, climb: 13, escapeArtist: 13, intimidate: 15, knowledgePlanes: 11}, speeds: {land: 60}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: burn, amount: 2d8, dc: 16+@con}]}]}
    - *f21
    - {name: {en: Burn, fr: Combustion}, type: ability, traits: [{kind: retaliation, effects: [{kind: burn, amount: 2d8, dc: 16+@con}]}]}
    - {name: {en: Immune elemental traits, fr: Traits des élémentaires}, type: ability, traits: [{kind: immunity, to: [poison, sleep, paralysis, stun, bleed, critical, flanking]}]}
    - *f24
    - *f15
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f1
    - *f10
    - *f25
    - {from: feat.springAttack}
    - *f4
    - {from: feat.windStance}
- name: {en: Greater Shadow, fr: Ombre supérieure}
  alignment: chaotic evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 20, con: null, int: 6, wis: 12, cha: 15}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 3, ref: 3, will: 6}, skills: {perception: 12, fly: 10, stealth: 15}, speeds: {land: 0, fly: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: sense, sense: darkvision, feet: 60}, {kind: channelResistance, amount: 2}]}
  features:
    - {name: {en: Incorporeal touch, fr: Contact intangible}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: abilityDamage, ability: str, amount: 1d8, fatal: true, descriptors: [negative], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Create spawn, fr: Création de rejetons}, type: ability, notes: {en: "A humanoid that it kills rises as one of its kind, under its orders, in 1d4 rounds.", fr: "Un humanoïde qu’il tue se relève en 1d4 rounds, semblable à lui et à ses ordres."}, automated: false}
    - {name: {en: Strength Damage, fr: Affaiblissement de Force}, type: ability, nature: su}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.flybyAttack}
    - *f25
    - {name: {en: "Skill Focus (Perception, Stealth)", fr: "Talent (Perception, Discrétion)"}, type: feat}
- name: {en: Greater Water Elemental, fr: Élémentaire de l’Eau noble}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, water], size: huge, abilities: {str: 28, dex: 20, con: 19, int: 8, wis: 11, cha: 11}, hitDice: 13, hitPoints: 71, baseAttack: 13, saves: {fort: 8, ref: 10, will: 4}, skills: {perception: 16, acrobatics: 13, escapeArtist: 15, knowledgePlanes: 13, stealth: 13, swim: 21}, speeds: {land: 20, swim: 90}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10}]}
  features:
    - *f26
    - *f21
    - {name: {en: Drench, fr: Extinction des feux}, type: ability, notes: {en: "Its touch puts out fires up to Large, and dispels magical ones with its Hit Dice as caster level.", fr: "Son contact éteint les feux jusqu’à la taille G, et dissipe les feux magiques avec ses DV pour NLS."}, automated: false}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Under water it becomes a whirlpool (DC 25). Take its figures from your book., fr: "Sous l’eau, devient un tourbillon (DD 25). Prenez ses valeurs dans votre livre."}, automated: false}
    - {name: {en: Water mastery, fr: Maîtrise de l’eau}, type: ability, notes: {en: "It fights better in water, and worse out of it. Take its figures from your book.", fr: "Combat mieux dans l’eau, et moins bien au-dehors. Prenez ses valeurs dans votre livre."}, automated: false}
    - {from: feat.cleave}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.greatCleave}
    - {from: feat.improvedBullRush}
    - {from: feat.improvedSunder}
    - *f2
    - *f19
- name: {en: Green Hag, fr: Guenaude verte}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, abilities: {str: 19, dex: 12, con: 12, int: 15, wis: 13, cha: 14}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 5, ref: 6, will: 6}, skills: {perception: 14, bluff: 11, disguise: 11, knowledgeArcana: 9, senseMotive: 8, stealth: 12, swim: 14}, speeds: {land: 30, swim: 30}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 90}, {kind: spellResistance, amount: 16}]}
  features:
    - *f27
    - *f7
    - {name: {en: Mimicry, fr: Imitation}, type: ability, notes: {en: It imitates animal calls., fr: Imite les cris d’animaux.}, automated: false, nature: ex}
    - {name: {en: Weakness, fr: Faiblesse}, type: ability, nature: su, traits: [{kind: attackEffects, when: [feature:claw], effects: [{kind: save, type: fort, dc: 14+@cha, effects: [{kind: abilityDamage, ability: str, amount: 2}]}]}], actions: [{nature: su, range: {type: reach}, maxTargets: 1, attack: {touch: true}, save: {type: fort, dc: 14+@cha}, effects: [{kind: abilityDamage, ability: str, amount: 2d4}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f24
    - *f23
    - {name: {en: Deceitful, fr: Fourberie}, type: feat}
    - *f5
    - {from: spell.passWithoutTrace, traits: [{kind: spellLike, casterLevel: 9, constant: true}]}
    - {from: spell.tongues, traits: [{kind: spellLike, casterLevel: 9, constant: true}]}
    - {from: spell.waterBreathing, traits: [{kind: spellLike, casterLevel: 9, constant: true}, {kind: spared, hazard: withoutAir, nature: sp}]}
    - {from: spell.alterSelf, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.dancingLights, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.ghostSound, traits: [{kind: spellLike, casterLevel: 9, dc: 10+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.pyrotechnics, traits: [{kind: spellLike, casterLevel: 9, dc: 12+@cha}]}
    - {from: spell.treeShape, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.whisperingWind, traits: [{kind: spellLike, casterLevel: 9}]}
- name: {en: Griffon, fr: Griffon}
  alignment: neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 16, dex: 15, con: 16, int: 5, wis: 13, cha: 8}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 4, ref: 4, will: 3}, skills: {perception: 11, acrobatics: 8, fly: 6}, speeds: {land: 30, fly: 80}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 talons", fr: "Morsure, 2 serres"}, activation: full, routine: [{feature: bite}, {feature: talon}, {feature: talon}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 1}]}]}
    - *f10
    - *f17
    - *f9
- name: {en: Grizzly Bear, fr: Grizzly}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 21, dex: 13, con: 19, int: 2, wis: 12, cha: 6}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 5, survival: 4, swim: 9}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f11
    - *f18
    - *f28
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.endurance}
    - {from: feat.run}
    - {name: {en: Skill Focus (Survival), fr: Talent (Survie)}, type: feat}
- name: {en: Guardian Naga, fr: Naga gardien}
  alignment: lawful good
  profile: {type: aberration, size: large, abilities: {str: 21, dex: 23, con: 20, int: 16, wis: 19, cha: 18}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 4, ref: 6, will: 8}, skills: {perception: 19, bluff: 12, diplomacy: 12, knowledgeArcana: 15, senseMotive: 16, spellcraft: 15, stealth: 15}, speeds: {land: 40}, challenge: 10, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 16+@con, every: 1 round, times: 6, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Spit, fr: Crachat}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 30}, attack: {ranged: true, touch: true}, effects: [{kind: affliction, name: {en: Poison, fr: Poison}, dc: 16+@con, every: 1 round, times: 6, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - *f3
    - {name: {en: Spit, fr: Crachat}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f24
    - *f23
    - *f29
    - {from: feat.eschewMaterials}
    - {from: feat.improvedTrip}
    - *f2
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 9, slots: [[8, 6, 6, 6, 4]]}]}
    - {from: spell.divinePower, classId: innate}
    - {from: spell.greaterInvisibility, classId: innate}
    - {from: spell.cureSeriousWounds, classId: innate}
    - {from: spell.dispelMagic, classId: innate}
    - {from: spell.lightningBolt, classId: innate}
    - {from: spell.detectThoughts, classId: innate}
    - {from: spell.lesserRestoration, classId: innate}
    - {from: spell.seeInvisibility, classId: innate}
    - {from: spell.scorchingRay, classId: innate}
    - {from: spell.cureLightWounds, classId: innate}
    - {from: spell.divineFavor, classId: innate}
    - {from: spell.expeditiousRetreat, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.daze, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.openClose, classId: innate}
    - {from: spell.rayOfFrost, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.stabilize, classId: innate}
