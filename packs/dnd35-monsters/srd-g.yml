# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Gargoyle, fr: Gargouille}
  alignment: Usually chaotic evil
  profile: {type: monstrousHumanoid, subtypes: [earth], abilities: {str: 15, dex: 14, con: 18, int: 6, wis: 11, cha: 7}, hitDice: 4, hitPoints: 21, baseAttack: 4, saves: {fort: 1, ref: 4, will: 4}, skills: {hide: 5, listen: 4, spot: 4}, speeds: {land: 40, fly: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite, gore", fr: "2 griffes, morsure, corne"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}, {feature: gore}]}]}
    - {name: {en: Freeze, fr: Immobilité}, type: ability, notes: {en: Standing still it passes for a statue., fr: "Immobile, passe pour une statue."}, automated: false, nature: ex}
    - &f2 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Gelatinous Cube, fr: Cube gélatineux}
  alignment: Always neutral
  profile: {type: ooze, size: huge, abilities: {dex: 1, con: 26, int: null, wis: 1, cha: 1}, hitDice: 4, hitPoints: 22, baseAttack: 3, saves: {fort: 1, ref: 1, will: 1}, speeds: {land: 15}, reach: 10, challenge: 3, traits: [{kind: sense, sense: blindsight, feet: 60}, {kind: immunity, to: [electricity]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: acid}, {kind: save, type: fort, dc: 12+@con, effects: [{kind: condition, id: paralyzed, duration: 3d6 rounds}]}]}]}
    - {name: {en: Acid, fr: Acide}, type: ability, notes: {en: Metal and stone are safe from it., fr: Le métal et la pierre ne le craignent pas.}, nature: ex}
    - {name: {en: Engulf, fr: Enveloppement}, type: ability, notes: {en: "It rolls over Large or smaller foes, who choose an attack of opportunity or a DC 13 Reflex save. The engulfed are held, and meet its acid and paralysis.", fr: "Roule sur les cibles de taille G ou moins, qui choisissent entre une attaque d’opportunité et un jet de Réflexes DD 13. Les enveloppés sont agrippés, et subissent son acide et sa paralysie."}, automated: false, nature: ex}
    - &f1 {name: {en: Paralysis, fr: Paralysie}, type: ability, nature: ex}
    - &f19 {name: {en: Transparent, fr: Transparence}, type: ability, notes: {en: DC 15 to notice it. One who does not walks into it., fr: DD 15 pour la remarquer. Qui échoue marche droit dedans.}, automated: false, nature: ex}
- name: {en: Ghaele, fr: Ghaele}
  alignment: Always chaotic good
  profile: {type: outsider, subtypes: [chaotic, extraplanar, good], abilities: {str: 25, dex: 12, con: 15, int: 16, wis: 17, cha: 16}, hitDice: 10, hitPoints: 45, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {concentration: 13, diplomacy: 2, escapeArtist: 13, handleAnimal: 13, hide: 13, listen: 13, moveSilently: 13, ride: 15, senseMotive: 13, spot: 13, useRope: 0}, speeds: {land: 50, fly: 150}, challenge: 13, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: damageReduction, amount: 10, bypass: [[evil, coldIron]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, petrification]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 28}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +4 holy greatsword, fr: Épée à deux mains sainte +4}, type: weapon, enhancement: 4, tags: [good, twoHanded, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}, {kind: damage, amount: 2d6, type: untyped, tags: [good], when: [foe:alignment:evil]}]}]}
    - {name: {en: Light ray, fr: Rayon de lumière}, type: weapon, tags: [natural, finesse, chaotic, good], actions: [{activation: attack, range: {type: fixed, feet: 300}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 2d12, type: untyped}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +4 holy greatsword, fr: Épée à deux mains sainte +4}, activation: full, routine: [{feature: 4HolyGreatsword}, {feature: 4HolyGreatsword, bonus: -5}]}, {id: use2, name: {en: 2 light rays, fr: 2 rayons de lumière}, activation: full, routine: [{feature: lightRay}, {feature: lightRay}]}]}
    - {name: {en: Gaze, fr: Regard}, type: ability, nature: su, traits: [{kind: gaze, when: ["!self:running:alternateForm"]}], actions: [{nature: su, activation: attack, descriptors: [gaze, mindAffecting, fear], range: {type: fixed, feet: 60}, maxTargets: 1, save: {type: will, dc: 15+@cha, onSuccess: partial}, effects: [{kind: death, when: ["!saved", foe:alignment:evil, "@foe.level<=5"]}, {kind: condition, id: panicked, duration: 2d10 rounds, when: ["!saved|foe:alignment:evil", "!saved|@foe.level<=5"]}]}]}
    - {name: {en: Alternate Form, fr: Transformation}, type: ability, nature: su, traits: [{kind: modifier, to: speed.fly, value: -150, when: ["!self:running:alternateForm"]}, {kind: forbids, actions: [feature:lightRay], when: ["!self:running:alternateForm"]}, {kind: forbids, actions: [attack, kind:weapon, "!tag:natural"], when: [self:running:alternateForm]}, {kind: forbids, actions: [kind:spell|descriptor:gaze], when: [self:running:alternateForm]}], actions: [{nature: su, range: {type: personal}, variants: [{id: other, name: {en: Globe form, fr: Forme de globe}, effects: [{kind: ownForm, name: {en: Globe form, fr: Forme de globe}, bodiless: true, traits: [{kind: condition, id: incorporeal}, {kind: modifier, to: ac, value: "max(1,@cha)", type: deflection}]}]}, {id: humanoid, name: {en: Humanoid form, fr: Forme humanoïde}, effects: [{kind: ownForm}]}]}]}
    - {name: {en: Protective Aura, fr: Aura de protection}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, nature: su, traits: [{kind: aura, feet: 20, traits: [{kind: modifier, to: ac, value: 4, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 4, type: resistance, when: [foe:alignment:evil]}, {kind: spellWard, level: 3}]}]}
    - {name: {en: Tongues, fr: Don des langues}, type: ability, notes: {en: It speaks with anything that has a language., fr: Parle avec toute créature douée d’un langage.}, automated: false, nature: su}
    - {name: {en: Light Ray, fr: Rayon de lumière}, type: ability, nature: ex, traits: [{kind: passesReduction, when: [ranged, touch]}]}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Improved Disarm, fr: Science du désarmement}, type: feat, traits: [{kind: quality, id: improvedDisarm}, {kind: modifier, to: disarm, value: 4}]}
    - &f18 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Improved Trip, fr: Science du croc-en-jambe}, type: feat, traits: [{kind: quality, id: improvedTrip}, {kind: modifier, to: trip, value: 4}]}
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}]}
    - {from: spell.colorSpray, traits: [{kind: spellLike, casterLevel: 12, dc: 11+@cha}]}
    - {from: spell.comprehendLanguages, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.cureLightWounds, traits: [{kind: spellLike, casterLevel: 12, dc: 11+@cha}]}
    - {from: spell.dancingLights, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}]}
    - {from: spell.disguiseSelf, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.holdMonster, traits: [{kind: spellLike, casterLevel: 12, dc: 15+@cha}]}
    - {from: spell.greaterInvisibility, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {from: spell.majorImage, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {from: spell.chainLightning, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 16+@cha}]}
    - {from: spell.prismaticSpray, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 17+@cha}]}
    - {from: spell.wallOfForce, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 14, slots: [[6, 6, 6, 5, 5, 4, 4, 3]]}]}
    - {from: spell.cureMinorWounds, classId: innate, prepared: 1}
    - &f13 {from: spell.detectMagic, classId: innate, prepared: 1}
    - {from: spell.guidance, classId: innate, prepared: 1}
    - {from: spell.light, classId: innate, prepared: 1}
    - {from: spell.resistance, classId: innate, prepared: 1}
    - {from: spell.virtue, classId: innate, prepared: 1}
    - {from: spell.bless, classId: innate, prepared: 1}
    - {from: spell.calmAnimals, classId: innate, prepared: 1}
    - {from: spell.command, classId: innate, prepared: 1}
    - {from: spell.divineFavor, classId: innate, prepared: 1}
    - {from: spell.obscuringMist, classId: innate, prepared: 1}
    - {from: spell.sanctuary, classId: innate, prepared: 1}
    - {from: spell.shieldOfFaith, classId: innate, prepared: 1}
    - {from: spell.aid, classId: innate, prepared: 1, key: aid2}
    - {from: spell.alignWeapon, classId: innate, prepared: 1}
    - &f14 {from: spell.bearsEndurance, classId: innate, prepared: 1}
    - {from: spell.holdAnimal, classId: innate, prepared: 1}
    - &f15 {from: spell.lesserRestoration, classId: innate, prepared: 1}
    - {from: spell.removeParalysis, classId: innate, prepared: 1}
    - {from: spell.zoneOfTruth, classId: innate, prepared: 1}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - {from: spell.gaseousForm, classId: innate, prepared: 1}
    - {from: spell.prayer, classId: innate, prepared: 1}
    - &f16 {from: spell.removeCurse, level: 3, classId: innate, prepared: 1}
    - {from: spell.searingLight, classId: innate, prepared: 1}
    - {from: spell.waterBreathing, classId: innate, prepared: 1}
    - {from: spell.deathWard, classId: innate, prepared: 1}
    - &f17 {from: spell.dismissal, level: 4, classId: innate, prepared: 1}
    - {from: spell.divinePower, classId: innate, prepared: 1}
    - {from: spell.restoration, classId: innate, prepared: 1}
    - {from: spell.summonNaturesAllyIv, automated: false, classId: innate, prepared: 1, notes: {en: Animals only., fr: Animaux seulement.}}
    - {from: spell.controlWinds, classId: innate, prepared: 1}
    - {from: spell.flameStrike, classId: innate, prepared: 1}
    - {from: spell.raiseDead, classId: innate, prepared: 1}
    - {from: spell.trueSeeing, level: 5, classId: innate, prepared: 1}
    - {from: spell.banishment, level: 6, classId: innate, prepared: 1}
    - {from: spell.bladeBarrier, classId: innate, prepared: 1}
    - {from: spell.chainLightning, classId: innate, prepared: 1, key: chainLightning2}
    - {from: spell.heal, classId: innate, prepared: 1}
    - {from: spell.animalShapes, level: 7, classId: innate, prepared: 1}
    - {from: spell.holyWord, classId: innate, prepared: 1}
    - {from: spell.summonMonsterVii, classId: innate, prepared: 1}
- name: {en: Ghast, fr: Blême}
  alignment: Always chaotic evil
  profile: {type: undead, abilities: {str: 17, dex: 17, con: null, int: 13, wis: 14, cha: 16}, hitDice: 4, hitPoints: 29, baseAttack: 2, saves: {fort: 1, ref: 1, will: 4}, skills: {balance: 4, climb: 6, hide: 5, jump: 6, moveSilently: 5, spot: 6}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: turnResistance, amount: 2}, {kind: modifier, to: ac, value: 1, type: worn}, {kind: modifier, to: ac, value: -1}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: save, type: fort, dc: 12+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4+1 rounds}]}, {kind: disease, name: {en: Ghoul Fever, fr: Fièvre des goules}, dc: 12+@cha, incubation: 1 day, effects: [{kind: abilityDamage, ability: con, amount: 1d3}, {kind: abilityDamage, ability: dex, amount: 1d3}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}, {kind: save, type: fort, dc: 12+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4+1 rounds}]}]}]}
    - &f3 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - &f4 {name: {en: Ghoul Fever, fr: Fièvre des goules}, type: ability, nature: su}
    - &f5 {name: {en: Ghoul spawn, fr: Rejetons de goule}, type: ability, notes: {en: "A humanoid who dies of its fever rises at midnight as a ghoul, or a ghast from 4 Hit Dice.", fr: "Un humanoïde mort de sa fièvre se relève à minuit en goule, ou en blême à partir de 4 DV."}, automated: false}
    - {name: {en: Stench, fr: Puanteur}, type: ability, nature: ex, traits: [{kind: quality, id: overpoweringSmell}, {kind: aura, feet: 10, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: sickened, duration: 1d6+4 minutes}], immunity: 24 hours, descriptors: [poison], save: fort, dc: 12+@cha, nature: ex}]}
    - *f1
    - *f2
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Ghoul, fr: Goule}
  alignment: Always chaotic evil
  profile: {type: undead, abilities: {str: 13, dex: 15, con: null, int: 13, wis: 14, cha: 12}, hitDice: 2, hitPoints: 13, baseAttack: 1, saves: {fort: 0, ref: 0, will: 3}, skills: {balance: 4, climb: 4, hide: 4, jump: 4, moveSilently: 4, spot: 5}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: turnResistance, amount: 2}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: save, type: fort, dc: 11+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4+1 rounds}], when: ["!foe:subtype:elf"]}, {kind: disease, name: {en: Ghoul Fever, fr: Fièvre des goules}, dc: 11+@cha, incubation: 1 day, effects: [{kind: abilityDamage, ability: con, amount: 1d3}, {kind: abilityDamage, ability: dex, amount: 1d3}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 0.5}, {kind: save, type: fort, dc: 11+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4+1 rounds}], when: ["!foe:subtype:elf"]}]}]}
    - *f3
    - *f4
    - *f5
    - *f1
    - *f2
- name: {en: "Giant Ant, Queen", fr: "Fourmi géante, reine"}
  profile: {type: vermin, size: large, abilities: {str: 16, dex: 9, con: 13, int: null, wis: 13, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - &f6 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - &f7 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
- name: {en: "Giant Ant, Soldier", fr: "Fourmi géante, soldat"}
  profile: {type: vermin, abilities: {str: 14, con: 13, int: null, wis: 13, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {climb: 8}, speeds: {land: 50, climb: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - *f6
    - {name: {en: Acid Sting, fr: Dard acide}, type: ability, nature: ex, actions: [{nature: ex, activation: free, when: [self:grappling], range: {type: reach}, maxTargets: 1, effects: [{kind: damage, amount: 1d4+1, type: piercing}, {kind: damage, amount: 1d4, type: acid}], attack: {total: 3}}]}
    - *f7
- name: {en: "Giant Ant, Worker", fr: "Fourmi géante, ouvrière"}
  profile: {type: vermin, abilities: {int: null, wis: 11, cha: 9}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {climb: 8}, speeds: {land: 50, climb: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - *f6
    - *f7
- name: {en: Giant Bee, fr: Abeille géante}
  profile: {type: vermin, abilities: {str: 11, dex: 14, con: 11, int: null, wis: 12, cha: 9}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {spot: 4, survival: 0}, speeds: {land: 20, fly: 80}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 11+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d4}], secondary: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex, traits: [{kind: attackEffects, when: [feature:sting], effects: [{kind: destroy, outright: true, onSelf: true}]}]}
- name: {en: Giant Bombardier Beetle, fr: Scarabée géant}
  profile: {type: vermin, abilities: {str: 13, con: 14, int: null, cha: 9}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, challenge: 2, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Acid Spray, fr: Jet d’acide}, type: ability, nature: ex, actions: [{nature: ex, descriptors: [acid], area: {shape: cone, feet: 10}, save: {type: fort, dc: 11+@con}, effects: [{kind: damage, amount: 1d4+2, type: acid}]}]}
- name: {en: Giant Fire Beetle, fr: Punaise de feu géante}
  profile: {type: vermin, size: small, abilities: {dex: 11, con: 11, int: null, cha: 7}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 0, will: 0}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
- name: {en: Giant Praying Mantis, fr: Mante religieuse géante}
  profile: {type: vermin, size: large, abilities: {str: 19, dex: 8, con: 15, int: null, wis: 14, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {hide: 4, spot: 4}, speeds: {land: 20, fly: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Claws, bite", fr: "Griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: bite}]}]}
    - *f6
- name: {en: Giant Stag Beetle, fr: Charançon géant}
  alignment: Always neutral
  profile: {type: vermin, size: large, abilities: {str: 23, con: 17, int: null, cha: 9}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 2, will: 2}, speeds: {land: 20}, challenge: 4, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 13+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 0.5}]}]}
- name: {en: Giant Wasp, fr: Guêpe géante}
  profile: {type: vermin, size: large, abilities: {str: 18, dex: 12, con: 14, int: null, wis: 13, cha: 11}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {spot: 8, survival: 0}, speeds: {land: 20, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, strength: 1.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 12+@con, initial: [{kind: abilityDamage, ability: dex, amount: 1d6}], secondary: [{kind: abilityDamage, ability: dex, amount: 1d6}]}]}]}
    - &f50 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
- name: {en: Gibbering Mouther, fr: Babélien}
  alignment: Usually neutral
  profile: {type: aberration, abilities: {dex: 13, con: 22, int: 4, wis: 13, cha: 13}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 3, will: 4}, skills: {listen: 3, spot: 8, swim: 8}, speeds: {land: 10, swim: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: "1", type: piercing, tags: [bludgeoning, slashing]}, {kind: grab}]}]}
    - {name: {en: Spittle, fr: Postillons}, type: weapon, tags: [natural, finesse], actions: [{nature: ex, activation: free, range: {type: fixed, feet: 30}, maxTargets: 1, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 1d4, type: acid}, {kind: save, type: fort, dc: 18, effects: [{kind: condition, id: blinded, duration: 1d4 rounds}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "6 bites, spittle", fr: "6 morsures, postillons"}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: spittle}]}]}
    - {name: {en: Gibbering, fr: Charabia}, type: ability, nature: su, actions: [{nature: su, activation: free, descriptors: [sonic, mindAffecting, compulsion], range: {type: personal}, area: {shape: spread, feet: 60, affects: enemies}, save: {type: will, dc: 12+@cha}, immunity: 24 hours, effects: [{kind: condition, id: confused, duration: 1d2 rounds}]}]}
    - {name: {en: Spittle, fr: Postillons}, type: ability, nature: ex, actions: [{nature: ex, activation: free, range: {type: fixed, feet: 30}, maxTargets: 1, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 1d4, type: acid}, {kind: save, type: fort, dc: 12+@con, effects: [{kind: condition, id: blinded, duration: 1d4 rounds}]}]}]}
    - *f6
    - {name: {en: Blood Drain, fr: Absorption de sang}, type: ability, notes: {en: A mouth is torn off with a DC 12 Strength check., fr: Une bouche s’arrache sur un test de Force DD 12.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: free, maxTargets: 1, effects: [{kind: abilityDamage, ability: con, amount: "1"}]}]}
    - {name: {en: Engulf, fr: Enveloppement}, type: ability, notes: {en: "A Medium or smaller foe held by three mouths (Reflex DC 14) is covered, and bitten twelve times at +4.", fr: "Une cible de taille M ou moins tenue par trois bouches (Réflexes DD 14) est recouverte, et mordue douze fois à +4."}, automated: false, nature: ex}
    - {name: {en: Ground Manipulation, fr: Manipulation du sol}, type: ability, notes: {en: As a standard action it turns the ground around it to mire., fr: "Par une action simple, change en bourbier le sol qui l’entoure."}, automated: false, nature: su}
    - {name: {en: Amorphous, fr: Corps informe}, type: ability, nature: ex, traits: [{kind: immunity, to: [critical, flanking]}]}
    - &f12 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - &f49 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Girallon, fr: Girallon}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 22, dex: 17, con: 14, int: 2, wis: 12, cha: 7}, hitDice: 7, hitPoints: 44, baseAttack: 7, saves: {fort: 5, ref: 5, will: 4}, skills: {climb: 8, moveSilently: 5, spot: 5}, speeds: {land: 40, climb: 40}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: ac, value: -2, type: dodge}, {kind: modifier, to: ac, value: 2}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}, {kind: afterHits, effects: [{kind: damage, amount: 2d4, type: slashing, strength: 1.5}]}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "4 claws, bite", fr: "4 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, nature: ex}
    - &f11 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: Toughness (2), fr: Robustesse (2)}, type: feat}
- name: {en: Glabrezu, fr: Glabrezu}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], size: huge, abilities: {str: 31, con: 31, int: 16, wis: 16, cha: 20}, hitDice: 12, hitPoints: 54, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {bluff: 17, concentration: 15, diplomacy: 4, disguise: 0, intimidate: 19, listen: 23, moveSilently: 18, search: 15, senseMotive: 15, spellcraft: 15, spot: 23, survival: 0}, speeds: {land: 40}, reach: 15, challenge: 13, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 21}]}
  features:
    - {name: {en: Pincer, fr: Pince}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab, largest: medium}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 pincers, 2 claws, bite", fr: "2 pinces, 2 griffes, morsure"}, activation: full, routine: [{feature: pincer}, {feature: pincer}, {feature: claw}, {feature: claw}, {feature: bite}]}]}
    - *f6
    - {name: {en: Summon Demon, fr: Convocation de démons}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: dretch, name: {en: Dretch, fr: Dretch}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: dretch, count: 4d10}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: vrock, name: {en: Vrock, fr: Vrock}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: vrock, count: 1d2}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: glabrezu, name: {en: Glabrezu, fr: Glabrezu}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: glabrezu, count: "1"}], duration: 1 hour, when: ["@roll<=20"]}]}]}]}]}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {name: {en: True Seeing, fr: Vision lucide}, type: ability, nature: su, traits: [{kind: sense, sense: truesight}]}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f2
    - {name: {en: Persuasive, fr: Persuasion}, type: feat}
    - &f8 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {from: spell.chaosHammer, traits: [{kind: spellLike, casterLevel: 14, dc: 14+@cha}]}
    - {from: spell.confusion, traits: [{kind: spellLike, casterLevel: 14, dc: 14+@cha}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.mirrorImage, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.reverseGravity, traits: [{kind: spellLike, casterLevel: 14, dc: 17+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 14}], actions: [{range: {type: personal}}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 14, dc: 14+@cha}]}
    - {from: spell.powerWordStun, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}]}
    - {from: spell.wish, traits: [{kind: spellLike, casterLevel: 14, every: 30 days}], notes: {en: Only to grant the wish of a mortal humanoid., fr: Seulement pour exaucer un humanoïde mortel.}}
- name: {en: Gnoll, fr: Gnoll}
  alignment: Usually chaotic evil
  profile: {subtypes: [gnoll], abilities: {str: 15, con: 13, int: 8, wis: 11, cha: 8}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {listen: 2, spot: 3}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Battleaxe, fr: Hache d’armes}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Shortbow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - &f9 {name: {en: Leather armor, fr: Armure de cuir}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: armor}]}
    - {name: {en: Heavy steel shield, fr: Écu en acier}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: shield}]}
    - *f8
- name: {en: "Gnome, 1st-Level Warrior", fr: "Gnome, homme d’armes de niveau 1"}
  alignment: Usually neutral good
  profile: {subtypes: [gnome], size: small, abilities: {str: 11, dex: 11, con: 14, wis: 9, cha: 8}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {hide: -1, listen: 2, spot: 2}, speeds: {land: 20}, challenge: 0.5}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, bonus: 1, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}]}]}
    - {name: {en: Chain shirt, fr: Chemise de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - &f10 {name: {en: Light shield, fr: Rondache}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Gnome Traits, fr: Traits des gnomes}, type: ability, nature: ex, traits: [{kind: sense, sense: lowLight}, {kind: modifier, to: save, value: 2, type: racial, when: [school:illusion]}, {kind: modifier, to: attack, value: 1, type: racial, when: [foe:subtype:reptilian|foe:subtype:goblinoid]}, {kind: modifier, to: ac, value: 4, type: dodge, when: [foe:type:giant]}]}
    - {name: {en: Weapon Focus (light crossbow), fr: Arme de prédilection (arbalète légère)}, type: feat}
    - {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}], actions: [{duration: {time: 1 minute}}], notes: {en: "Burrowing mammals only, for a minute.", fr: "Mammifères fouisseurs seulement, pour une minute."}}
- name: {en: "Goblin, 1st-Level Warrior", fr: "Gobelin, homme d’armes de niveau 1"}
  alignment: Usually neutral evil
  profile: {subtypes: [goblinoid], size: small, abilities: {str: 11, dex: 13, con: 12, wis: 9, cha: 6}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {hide: 0, listen: 3, moveSilently: 4, ride: 3, spot: 3}, challenge: 0.3333333333333333, traits: [{kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, tags: [piercing], strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - *f9
    - *f10
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
- name: {en: Golden Protector (Celestial Half-Dragon Lammasu), fr: Protecteur doré (lammasu demi-dragon céleste)}
  alignment: Always lawful good
  profile: {type: dragon, size: large, abilities: {str: 28, dex: 17, con: 22, int: 18, wis: 20, cha: 18}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 9, will: 5}, skills: {concentration: 13, diplomacy: 15, knowledgeArcana: 13, knowledgePlanes: 13, listen: 13, search: 13, senseMotive: 13, spellcraft: 15, spot: 15, survival: 13}, speeds: {land: 30, fly: 60}, challenge: 13, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: modifier, to: ac, value: 1, type: deflection}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire, sleep, paralysis]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: electricity, amount: 10}, {kind: spellResistance, amount: 15}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Claw, bite", fr: "Griffe, morsure"}, activation: full, routine: [{feature: claw}, {feature: bite}]}]}
    - {name: {en: Bracers of armor +2, fr: Bracelets d’armure +2}, type: gear, tags: [force], traits: [{kind: modifier, to: ac, value: 2, type: armor}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 30}, save: {type: ref, dc: 21, onSuccess: half}, usesPerDay: 1, effects: [{kind: damage, amount: 6d8, type: fire}]}]}
    - &f48 {name: {en: Pounce, fr: Bond}, type: ability, nature: ex, traits: [{kind: quality, id: pounce}]}
    - {name: {en: Smite Evil, fr: Châtiment du Mal}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, activation: free, usesPerDay: 1, effects: [{kind: nextAttack, on: [melee], traits: [{kind: modifier, to: damage, value: 10, when: [foe:alignment:evil]}]}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: 1}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - {name: {en: Magic Circle against Evil, fr: Cercle magique contre le Mal}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, nature: su, traits: [{kind: aura, feet: 20, traits: [{kind: modifier, to: ac, value: 2, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 2, type: resistance, when: [foe:alignment:evil]}]}]}
    - &f46 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f11
    - *f12
    - {name: {en: Weapon Focus (claw), fr: Arme de prédilection (griffe)}, type: feat}
    - {from: spell.greaterInvisibility, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 2}], actions: [{range: {type: personal}}]}
    - {from: spell.dimensionDoor, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 7, slots: [[6, 5, 4, 3, 2]]}]}
    - *f13
    - {from: spell.guidance, classId: innate, prepared: 2}
    - {from: spell.light, classId: innate, prepared: 1}
    - {from: spell.readMagic, classId: innate, prepared: 1}
    - {from: spell.resistance, classId: innate, prepared: 1}
    - {from: spell.bless, classId: innate, prepared: 2}
    - {from: spell.detectEvil, classId: innate, prepared: 1}
    - {from: spell.divineFavor, classId: innate, prepared: 2}
    - {from: spell.entropicShield, classId: innate, prepared: 1}
    - {from: spell.protectionFromEvil, classId: innate, prepared: 1}
    - {from: spell.aid, classId: innate, prepared: 1}
    - *f14
    - {from: spell.bullsStrength, classId: innate, prepared: 1}
    - *f15
    - {from: spell.resistEnergy, classId: innate, prepared: 1}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - {from: spell.dispelMagic, classId: innate, prepared: 1}
    - {from: spell.magicCircleAgainstEvil, classId: innate, prepared: 1}
    - *f16
    - *f17
    - {from: spell.holySmite, classId: innate, prepared: 1}
    - {from: spell.neutralizePoison, classId: innate, prepared: 1}
- name: {en: Gorgon, fr: Gorgone}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 21, con: 21, int: 2, wis: 12, cha: 9}, hitDice: 8, hitPoints: 45, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {listen: 8, spot: 7}, challenge: 8, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, descriptors: [breath], area: {shape: cone, feet: 60}, save: {type: fort, dc: 14+@con}, usesPerDay: 5, recharge: 1d4 rounds, effects: [{kind: condition, id: petrified}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 14+@str, onSuccess: half}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f18
    - *f11
- name: {en: Gray Glutton, fr: Glouton gris}
  alignment: Always neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 27, dex: 9, con: 19, int: 2, wis: 15, cha: 20}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 5}, skills: {jump: 6, listen: 5, spot: 1}, speeds: {land: 40}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 20, psionic: true}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f3
    - {name: {en: Null Psionic Exhalation, fr: Exhalaison antipsionique}, type: ability, notes: {en: "A minute later, a second save or 3d4 points more.", fr: "Une minute plus tard, un second jet ou 3d4 points de plus."}, automated: false, nature: su, actions: [{nature: su, activation: free, recharge: 4 rounds, range: {type: fixed, feet: 10}, save: {type: fort, dc: 14+@con}, effects: [{kind: drainPoints, amount: 1d4}]}]}
    - {from: feat.closedMind}
    - {from: feat.hostileMind}
    - *f11
    - {from: feat.psionicHole}
    - *f7
- name: {en: Gray Ooze, fr: Vase grise}
  alignment: Always neutral
  profile: {type: ooze, abilities: {str: 12, dex: 1, con: 21, int: null, wis: 1, cha: 1}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 1, ref: 1, will: 1}, speeds: {land: 10}, challenge: 4, traits: [{kind: immunity, to: [cold, fire]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: acid}, {kind: grab}]}]}
    - {name: {en: Acid, fr: Acide}, type: ability, notes: {en: "Its acid also eats wood, cloth and metal: the armour of one it hits, and a weapon that hits it, need a DC 16 Reflex save.", fr: "Son acide ronge aussi bois, étoffe et métal : l’armure de qui il touche, comme l’arme qui le frappe, demande un jet de Réflexes DD 16."}, automated: false, nature: ex}
    - {name: {en: Constrict, fr: Constriction}, type: ability, notes: {en: "Roll for the victim’s clothes and armour yourself, at −4 against the acid.", fr: "Faites vous-même le jet des vêtements et de l’armure de la victime, à −4 contre l’acide."}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: acid}]}]}]}
    - *f6
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 60}]}
    - *f19
- name: {en: Gray Render, fr: Ravageur gris}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 23, con: 24, int: 3, wis: 12, cha: 8}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 3}, skills: {hide: 6, spot: 9, survival: 2}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f3
    - *f6
    - {name: {en: Rend, fr: Éventration}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {from: feat.cleave}
    - *f8
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - *f7
- name: {en: Gray Render Zombie, fr: Zombi ravageur gris}
  alignment: Always neutral evil
  profile: {type: undead, size: large, abilities: {str: 25, dex: 8, con: null, int: null, cha: 1}, hitDice: 20, hitPoints: 133, baseAttack: 10, saves: {fort: 6, ref: 6, will: 12}, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: quality, id: singleAction}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Great Wyrm Black Dragon, fr: "Dragon noir, grand dracosire"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: gargantuan, abilities: {str: 37, con: 27, int: 20, wis: 21, cha: 20}, hitDice: 37, hitPoints: 240, baseAttack: 37, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 40, search: 40, spot: 40}, speeds: {land: 60, fly: 200, swim: 60}, reach: 15, challenge: 22, traits: [{kind: modifier, to: ac, value: 36, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - &f20 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f21 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f22 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - &f23 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - &f24 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Morsure, 2 griffes, 2 ailes, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 120}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 24d4, type: acid}]}]}
    - &f26 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 360, affects: enemies}, save: {type: will, dc: 28+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f27 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 28+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f28 {name: {en: Tail sweep, fr: Balayage de queue}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: halfCircle, feet: 30}, save: {type: ref, dc: 28+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - &f25 {name: {en: Chosen feats, fr: Dons au choix}, type: ability, notes: {en: "It has one feat and one more for every 3 Hit Dice, and skills besides these three: add those that you want.", fr: "A un don, plus un par tranche de 3 DV, et d’autres compétences que ces trois-là : ajoutez ceux que vous voulez."}, automated: false}
    - &f32 {name: {en: Water breathing, fr: Respiration aquatique}, type: ability, notes: {en: "It breathes water, and all its powers work there.", fr: "Respire sous l’eau, où tous ses pouvoirs fonctionnent."}, automated: false}
    - {name: {en: Corrupt water, fr: Corruption de l’eau}, type: ability, notes: {en: Once a day it fouls 10 cubic feet of water; potions get a Will save at its presence’s DC., fr: "Une fois par jour, corrompt 300 litres d’eau ; les potions ont droit à un jet de Volonté au DD de sa présence."}, automated: false}
    - {name: {en: Charm reptiles, fr: Charme des reptiles}, type: ability, notes: {en: "Aim its mass charm only at animals that are reptiles, which no sheet shows. It can talk with them.", fr: "Ne visez de son charme de groupe que des animaux reptiliens, ce qu’aucune fiche n’indique. Peut leur parler."}, automated: false}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {from: spell.insectPlague, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {from: spell.plantGrowth, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {from: spell.massCharmMonster, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 11+@cha}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 15, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Great Wyrm Blue Dragon, fr: "Dragon bleu, grand dracosire"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: gargantuan, abilities: {str: 39, con: 27, int: 22, wis: 23, cha: 22}, hitDice: 39, hitPoints: 253, baseAttack: 39, saves: {fort: 21, ref: 21, will: 21}, skills: {listen: 42, search: 42, spot: 42}, speeds: {land: 40, burrow: 20, fly: 200}, reach: 15, challenge: 25, traits: [{kind: modifier, to: ac, value: 38, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 31}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - *f24
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 120}, save: {type: ref, dc: 29+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 24d8, type: electricity}]}]}
    - &f29 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 360, affects: enemies}, save: {type: will, dc: 29+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f30 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 29+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f31 {name: {en: Tail sweep, fr: Balayage de queue}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: halfCircle, feet: 30}, save: {type: ref, dc: 29+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f25
    - {name: {en: Create/destroy water, fr: Création ou destruction d’eau}, type: ability, notes: {en: It can destroy water instead; potions get a Will save., fr: Peut aussi détruire l’eau ; les potions ont droit à un jet de Volonté.}, automated: false}
    - {name: {en: Sound imitation, fr: Imitation des sons}, type: ability, notes: {en: It copies any voice or sound that it has heard., fr: Reproduit toute voix ou tout son déjà entendu.}, automated: false}
    - {from: spell.ventriloquism, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.hallucinatoryTerrain, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - {from: spell.veil, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - {from: spell.mirageArcana, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - {from: spell.createWater, traits: [{kind: spellLike, usesPerDay: 3}]}
    - &f37 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 17, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Great Wyrm Brass Dragon, fr: "Dragon d’airain, grand dracosire"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 37, con: 27, int: 20, wis: 21, cha: 20}, hitDice: 37, hitPoints: 240, baseAttack: 37, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 40, search: 40, spot: 40}, speeds: {land: 60, burrow: 30, fly: 250}, reach: 15, challenge: 23, traits: [{kind: modifier, to: ac, value: 36, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 30}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - *f24
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 120}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 28+@con, onSuccess: half}, area: {shape: line, feet: 120}, effects: [{kind: damage, amount: 12d6, type: fire}]}, {id: sleepBreath, name: {en: Sleep breath, fr: Souffle de sommeil}, descriptors: [breath, sleep], save: {type: will, dc: 28+@con}, area: {shape: cone, feet: 60}, effects: [{kind: condition, id: asleep, duration: 1d6+12 rounds}]}], effects: [{kind: damage, amount: 12d6, type: fire}]}]}
    - {name: {en: Sleep breath, fr: Souffle de sommeil}, type: ability, nature: su}
    - *f26
    - *f27
    - *f28
    - *f25
    - {name: {en: Summon djinni, fr: Convocation de djinn}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: summon, creatures: [{key: djinni, count: "1"}], duration: 1 hour}]}]}
    - &f33 {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 19}]}
    - {from: spell.endureElements, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - {from: spell.controlWinds, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - &f34 {from: spell.controlWeather, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - &f35 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 19, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Great Wyrm Bronze Dragon, fr: "Dragon de bronze, grand dracosire"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: gargantuan, abilities: {str: 39, con: 27, int: 26, wis: 27, cha: 26}, hitDice: 39, hitPoints: 253, baseAttack: 39, saves: {fort: 21, ref: 21, will: 21}, skills: {listen: 42, search: 42, spot: 42}, speeds: {land: 40, fly: 200, swim: 60}, reach: 15, challenge: 25, traits: [{kind: modifier, to: ac, value: 38, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 31}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - *f24
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 120}, save: {type: ref, dc: 29+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, electricity], save: {type: ref, dc: 29+@con, onSuccess: half}, area: {shape: line, feet: 120}, effects: [{kind: damage, amount: 24d6, type: electricity}]}, {id: repulsionBreath, name: {en: Repulsion breath, fr: Souffle de répulsion}, descriptors: [breath, mindAffecting, compulsion], save: {type: will, dc: 29+@con}, area: {shape: cone, feet: 60}, effects: [{kind: buff, traits: [{kind: repelled}], duration: 1d6+12 rounds}]}], effects: [{kind: damage, amount: 24d6, type: electricity}]}]}
    - {name: {en: Repulsion breath, fr: Souffle de répulsion}, type: ability, nature: su}
    - *f29
    - *f30
    - *f31
    - *f25
    - *f32
    - &f36 {name: {en: Alternate form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, usesPerDay: 3, effects: [{kind: changeShape, types: [animal, humanoid], largest: 0, maxHitDice: "min(@level,15)"}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - *f33
    - {from: spell.createFoodAndWater, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}]}
    - &f45 {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}]}
    - {from: spell.controlWater, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}]}
    - *f34
    - *f35
- name: {en: Great Wyrm Copper Dragon, fr: "Dragon de cuivre, grand dracosire"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: gargantuan, abilities: {str: 37, con: 27, int: 22, wis: 23, cha: 22}, hitDice: 38, hitPoints: 247, baseAttack: 38, saves: {fort: 21, ref: 21, will: 21}, skills: {listen: 41, search: 41, spot: 41}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 25, traits: [{kind: modifier, to: ac, value: 37, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 31}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - *f24
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 120}, save: {type: ref, dc: 29+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 29+@con, onSuccess: half}, area: {shape: line, feet: 120}, effects: [{kind: damage, amount: 24d4, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], save: {type: fort, dc: 29+@con}, area: {shape: cone, feet: 60}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+12 rounds}]}], effects: [{kind: damage, amount: 24d4, type: acid}]}]}
    - {name: {en: Slow breath, fr: Souffle de lenteur}, type: ability, nature: su}
    - *f29
    - *f30
    - *f31
    - *f25
    - {name: {en: Spider climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: grantedSpeed, mode: climb, feet: 20}]}
    - {from: spell.stoneShape, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 2}]}
    - {from: spell.transmuteRockToMud, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - {from: spell.transmuteMudToRock, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - {from: spell.wallOfStone, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - {from: spell.moveEarth, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - *f35
- name: {en: Great Wyrm Gold Dragon, fr: "Dragon d’or, grand dracosire"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: colossal, abilities: {str: 47, con: 33, int: 32, wis: 33, cha: 32}, hitDice: 41, hitPoints: 266, baseAttack: 41, saves: {fort: 22, ref: 22, will: 22}, skills: {listen: 44, search: 44, spot: 44}, speeds: {land: 60, fly: 250, swim: 60}, reach: 20, challenge: 27, traits: [{kind: modifier, to: ac, value: 40, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 33}]}
  features:
    - &f38 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {}, effects: [{kind: damage, amount: 4d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f39 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f40 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 0.5}]}]}
    - &f41 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - *f24
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 70}, save: {type: ref, dc: 30+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 30+@con, onSuccess: half}, area: {shape: cone, feet: 70}, effects: [{kind: damage, amount: 24d10, type: fire}]}, {id: weakeningBreath, name: {en: Weakening breath, fr: Souffle affaiblissant}, descriptors: [breath], save: {type: fort, dc: 30+@con}, area: {shape: cone, feet: 70}, effects: [{kind: abilityDamage, ability: str, amount: "12"}]}], effects: [{kind: damage, amount: 24d10, type: fire}]}]}
    - {name: {en: Weakening breath, fr: Souffle affaiblissant}, type: ability, nature: su}
    - &f42 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 360, affects: enemies}, save: {type: will, dc: 30+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f43 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 30+@con}, effects: [{kind: damage, amount: 4d8, type: bludgeoning, strength: 1.5}]}]}
    - &f44 {name: {en: Tail sweep, fr: Balayage de queue}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: halfCircle, feet: 40}, save: {type: ref, dc: 30+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f25
    - *f36
    - *f32
    - {name: {en: Luck bonus, fr: Bonus de chance}, type: ability, notes: {en: "Once a day it charms a gem for 1d3 hours + 3 per age category. Give a +1 luck bonus on saves to its bearer and, if that is the dragon, to the good within 10 ft. per age category.", fr: "Une fois par jour, enchante une gemme pour 1d3 heures + 3 par catégorie d’âge. Donnez un bonus de chance de +1 aux sauvegardes à son porteur et, si c’est le dragon, aux êtres bons à 3 m par catégorie d’âge."}, automated: false}
    - {name: {en: Detect gems, fr: Détection des gemmes}, type: ability, notes: {en: "Three times a day it senses gems nearby: their number, then their place and worth.", fr: "Trois fois par jour, perçoit les gemmes proches : leur nombre, puis leur place et leur valeur."}, automated: false}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}]}
    - {from: spell.geasQuest, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - {from: spell.sunburst, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - {from: spell.foresight, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - *f35
- name: {en: Great Wyrm Green Dragon, fr: "Dragon vert, grand dracosire"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: gargantuan, abilities: {str: 39, con: 27, int: 22, wis: 23, cha: 22}, hitDice: 38, hitPoints: 247, baseAttack: 38, saves: {fort: 21, ref: 21, will: 21}, skills: {listen: 41, search: 41, spot: 41}, speeds: {land: 40, fly: 200, swim: 40}, reach: 15, challenge: 24, traits: [{kind: modifier, to: ac, value: 37, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 30}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - *f24
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 60}, save: {type: ref, dc: 29+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 24d6, type: acid}]}]}
    - *f29
    - *f30
    - *f31
    - *f25
    - *f32
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.dominatePerson, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.plantGrowth, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - {from: spell.commandPlants, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}]}
    - *f37
- name: {en: Great Wyrm Red Dragon, fr: "Dragon rouge, grand dracosire"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: colossal, abilities: {str: 45, con: 31, int: 26, wis: 27, cha: 26}, hitDice: 40, hitPoints: 260, baseAttack: 40, saves: {fort: 22, ref: 22, will: 22}, skills: {listen: 43, search: 43, spot: 43}, speeds: {land: 40, fly: 200}, reach: 20, challenge: 26, traits: [{kind: modifier, to: ac, value: 39, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 32}]}
  features:
    - *f38
    - *f39
    - *f40
    - *f41
    - *f24
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 70}, save: {type: ref, dc: 30+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 24d10, type: fire}]}]}
    - *f42
    - *f43
    - *f44
    - *f25
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}]}
    - {from: spell.findThePath, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - {from: spell.discernLocation, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - {from: spell.locateObject, traits: [{kind: spellLike, usesPerDay: 12}]}
    - *f35
- name: {en: Great Wyrm Silver Dragon, fr: "Dragon d’argent, grand dracosire"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: colossal, abilities: {str: 43, con: 31, int: 30, wis: 31, cha: 30}, hitDice: 40, hitPoints: 260, baseAttack: 40, saves: {fort: 22, ref: 22, will: 22}, skills: {listen: 43, search: 43, spot: 43}, speeds: {land: 40, fly: 200}, reach: 20, challenge: 26, traits: [{kind: modifier, to: ac, value: 39, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 32}]}
  features:
    - *f38
    - *f39
    - *f40
    - *f41
    - *f24
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 70}, save: {type: ref, dc: 30+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, cold], save: {type: ref, dc: 30+@con, onSuccess: half}, area: {shape: cone, feet: 70}, effects: [{kind: damage, amount: 24d8, type: cold}]}, {id: paralyzingBreath, name: {en: Paralyzing breath, fr: Souffle paralysant}, descriptors: [breath], save: {type: fort, dc: 30+@con}, area: {shape: cone, feet: 70}, effects: [{kind: condition, id: paralyzed, duration: 1d6+12 rounds}]}], effects: [{kind: damage, amount: 24d8, type: cold}]}]}
    - {name: {en: Paralyzing breath, fr: Souffle paralysant}, type: ability, nature: su}
    - *f42
    - *f43
    - *f44
    - *f25
    - *f36
    - {name: {en: Cloudwalking, fr: Marche sur les nuages}, type: ability, notes: {en: It can stand on cloud and fog., fr: Peut marcher sur les nuages et la brume.}, automated: false}
    - *f45
    - {from: spell.controlWinds, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}]}
    - {from: spell.featherFall, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 2}]}
    - *f34
    - {from: spell.reverseGravity, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}]}
    - *f35
- name: {en: Great Wyrm White Dragon, fr: "Dragon blanc, grand dracosire"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: gargantuan, abilities: {str: 37, con: 27, int: 18, wis: 19, cha: 18}, hitDice: 36, hitPoints: 234, baseAttack: 36, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 39, search: 39, spot: 39}, speeds: {land: 60, burrow: 30, fly: 250, swim: 60}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 35, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 27}]}
  features:
    - *f20
    - *f21
    - *f22
    - *f23
    - *f24
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 60}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d6, type: cold}]}]}
    - *f26
    - *f27
    - *f28
    - *f25
    - {name: {en: Icewalking, fr: Marche sur la glace}, type: ability, notes: {en: It walks and climbs on ice as if by spider climb., fr: Marche et grimpe sur la glace comme par pattes d’araignée.}, automated: false}
    - {name: {en: Freezing fog, fr: Brouillard givrant}, type: ability, notes: {en: The ground under it is as slippery as grease., fr: Le sol y devient aussi glissant que sous un sort de graisse.}, automated: false}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.gustOfWind, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.wallOfIce, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.controlWeather, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}]}
    - {from: spell.solidFog, traits: [{kind: spellLike, usesPerDay: 3}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 13, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Greater Barghest, fr: Barghest noble}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful, shapechanger], size: large, abilities: {str: 20, dex: 15, con: 16, int: 18, wis: 18, cha: 18}, hitDice: 9, hitPoints: 40, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {bluff: 12, climb: 12, concentration: 12, diplomacy: 4, disguise: 0, hide: 12, intimidate: 14, jump: 16, listen: 12, moveSilently: 12, senseMotive: 12, spot: 12, survival: 12, tumble: 14}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f3
    - {name: {en: Feed, fr: Ingestion de cadavres}, type: ability, notes: {en: "It grows by eating humanoid corpses, which are then hard to bring back to life.", fr: "Grandit en dévorant des cadavres humanoïdes, qu’il devient difficile de ramener à la vie."}, automated: false, nature: su}
    - {name: {en: Change Shape, fr: Changement de forme}, type: ability, notes: {en: "It can be a goblin (weapons, no natural attacks) or a wolf (bite only).", fr: "Peut devenir gobelin (armes, sans attaque naturelle) ou loup (morsure seule)."}, automated: false, nature: su}
    - {name: {en: Pass Without Trace, fr: Passage sans trace}, type: ability, notes: {en: As a wolf it leaves no trail., fr: "En loup, ne laisse aucune piste."}, automated: false, nature: ex}
    - &f47 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f18
    - *f7
    - {from: spell.blink, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.invisibilitySphere, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.levitate, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.misdirection, traits: [{kind: spellLike, casterLevel: 9, dc: 12+@cha}]}
    - {from: spell.rage, traits: [{kind: spellLike, casterLevel: 9, dc: 13+@cha}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.crushingDespair, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.dimensionDoor, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.massBullsStrength, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.massEnlargePerson, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
- name: {en: Greater Shadow, fr: "Ombre, Ombre supérieure"}
  alignment: Always chaotic evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 15, con: null, int: 6, wis: 12, cha: 14}, hitDice: 9, hitPoints: 58, baseAttack: 4, saves: {fort: 3, ref: 3, will: 6}, skills: {hide: 12, listen: 8, search: 8, spot: 8}, speeds: {land: 0, fly: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: turnResistance, amount: 2}]}
  features:
    - {name: {en: Incorporeal touch, fr: Contact intangible}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: abilityDamage, ability: str, amount: 1d8, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Create Spawn, fr: Création de rejetons}, type: ability, notes: {en: "A humanoid that it kills rises as one of its kind, under its orders, in 1d4 rounds.", fr: "Un humanoïde qu’il tue se relève en 1d4 rounds, semblable à lui et à ses ordres."}, automated: false, nature: su}
    - {name: {en: Strength Damage, fr: Affaiblissement de Force}, type: ability, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge}
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {from: feat.springAttack}
- name: {en: Greater Stone Golem, fr: Golem de pierre monumental}
  alignment: Always neutral
  profile: {type: construct, size: huge, abilities: {str: 37, dex: 7, con: null, int: null, wis: 11, cha: 1}, hitDice: 42, hitPoints: 271, baseAttack: 31, saves: {fort: 14, ref: 14, will: 14}, speeds: {land: 20}, reach: 15, challenge: 16, traits: [{kind: modifier, to: ac, value: 21, type: natural}, {kind: damageReduction, amount: 10, bypass: [[adamantine]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Slow, fr: Lenteur}, type: ability, nature: su, actions: [{nature: su, activation: free, range: {type: personal}, area: {shape: burst, feet: 10}, save: {type: will, dc: 31+@con}, recharge: 2 rounds, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 7 rounds}]}]}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: "Even so: rock to mud slows it 2d6 rounds; mud to rock heals it fully; stone to flesh lifts its reduction and immunity for 1 round.", fr: "Toutefois : la transmutation de la pierre en boue le ralentit 2d6 rounds ; l’inverse le guérit ; celle de la pierre en chair lève sa RD et son immunité 1 round."}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
- name: {en: Green Hag, fr: Guenaude verte}
  alignment: Usually chaotic evil
  profile: {type: monstrousHumanoid, abilities: {str: 19, dex: 12, con: 12, int: 13, wis: 13, cha: 14}, hitDice: 9, hitPoints: 40, baseAttack: 9, saves: {fort: 5, ref: 6, will: 6}, skills: {concentration: 6, hide: 8, listen: 10, spot: 10, swim: 8}, speeds: {land: 30, swim: 30}, challenge: 5, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 90}, {kind: spellResistance, amount: 18}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f51 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Weakness, fr: Faiblesse}, type: ability, nature: su, actions: [{nature: su, range: {type: reach}, maxTargets: 1, attack: {touch: true}, save: {type: fort, dc: 14+@cha}, effects: [{kind: abilityDamage, ability: str, amount: 2d4}]}]}
    - {name: {en: Mimicry, fr: Imitation}, type: ability, notes: {en: It imitates animal calls., fr: Imite les cris d’animaux.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f46
    - *f47
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {from: spell.dancingLights, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.disguiseSelf, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.ghostSound, traits: [{kind: spellLike, casterLevel: 9, dc: 10+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.passWithoutTrace, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.tongues, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.waterBreathing, traits: [{kind: spellLike, casterLevel: 9}]}
- name: {en: Grick, fr: Grick}
  alignment: Usually neutral
  profile: {type: aberration, abilities: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 0, ref: 0, will: 3}, skills: {climb: 8, hide: 1, listen: 4, spot: 4}, speeds: {land: 30, climb: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "4 tentacles, bite", fr: "4 tentacules, morsure"}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: bite}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f7
- name: {en: Griffon, fr: Griffon}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 15, con: 16, int: 5, wis: 13, cha: 8}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 5, ref: 5, will: 4}, skills: {jump: 4, listen: 5, spot: 9}, speeds: {land: 30, fly: 80}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f3
    - *f48
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - *f11
    - *f2
    - {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
- name: {en: Grig, fr: Grig}
  alignment: Always neutral good
  profile: {type: fey, size: tiny, abilities: {str: 5, dex: 18, con: 13, wis: 13, cha: 14}, hitDice: 0.5, hitPoints: 1, saves: {fort: 0, ref: 2, will: 2}, skills: {escapeArtist: 4, hide: 4, jump: 6, listen: 2, moveSilently: 4, performStringInstruments: 4, search: 2, spot: 2}, speeds: {land: 20, fly: 40}, reach: 0, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: damageReduction, amount: 5, bypass: [[coldIron]]}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 17}, {kind: modifier, to: ac, value: -2, type: dodge}, {kind: modifier, to: ac, value: 2}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d3, type: piercing, strength: 1}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d4+min(0,@str)", type: piercing}]}]}
    - {name: {en: Fiddle, fr: Violon}, type: ability, notes: {en: Those within 30 ft. who fail a DC 12 Will save must dance while it plays., fr: "Ceux qui, à 9 m, ratent un jet de Volonté DD 12 doivent danser tant qu’il joue."}, automated: false, nature: su}
    - {from: feat.dodge}
    - *f49
    - {from: spell.disguiseSelf, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.entangle, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 11+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{range: {type: personal}}]}
    - {from: spell.pyrotechnics, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 12+@cha}]}
    - {from: spell.ventriloquism, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 11+@cha}]}
- name: {en: Grimlock, fr: Torve}
  alignment: Often neutral evil
  profile: {type: monstrousHumanoid, abilities: {str: 15, dex: 13, con: 13, wis: 8, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 2, saves: {fort: 0, ref: 3, will: 3}, skills: {climb: 2, hide: 2, listen: 6, spot: 4}, challenge: 1, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Battleaxe, fr: Hache d’armes}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1.5}]}]}
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, notes: {en: "Without smell or hearing, treat it as Blind-Fight; without both, it is blind.", fr: "Sans odorat ou sans ouïe, traitez-la comme Combat en aveugle ; sans les deux, il est aveugle."}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 40}]}
    - {name: {en: Immunities, fr: Immunités}, type: ability, traits: [{kind: immunity, to: [gaze, illusion, blinded]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f7
- name: {en: Guardian Naga, fr: Naga gardien}
  alignment: Usually lawful good
  profile: {type: aberration, size: large, abilities: {str: 21, dex: 14, con: 19, int: 16, wis: 19, cha: 18}, hitDice: 11, hitPoints: 49, baseAttack: 8, saves: {fort: 3, ref: 5, will: 7}, skills: {bluff: 14, concentration: 15, listen: 9, diplomacy: 4, disguise: 0, intimidate: 2, senseMotive: 14, spellcraft: 14, spot: 9}, speeds: {land: 40}, challenge: 10, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 15+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d10}], secondary: [{kind: abilityDamage, ability: con, amount: 1d10}]}]}]}
    - {name: {en: Spit, fr: Crachat}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 30}, attack: {ranged: true, touch: true}, effects: [{kind: poison, name: {en: Poison, fr: Poison}, dc: 15+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d10}], secondary: [{kind: abilityDamage, ability: con, amount: 1d10}]}]}]}
    - *f50
    - {name: {en: Spit, fr: Crachat}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f47
    - {from: feat.dodge}
    - {from: feat.eschewMaterials}
    - *f12
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 9, slots: [[6, 6, 6, 6, 4]]}]}
    - {from: spell.cureMinorWounds, classId: innate}
    - {from: spell.daze, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.openClose, classId: innate}
    - {from: spell.rayOfFrost, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.cureLightWounds, classId: innate}
    - {from: spell.divineFavor, classId: innate}
    - {from: spell.expeditiousRetreat, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.detectThoughts, classId: innate}
    - {from: spell.lesserRestoration, classId: innate}
    - {from: spell.seeInvisibility, classId: innate}
    - {from: spell.scorchingRay, classId: innate}
    - {from: spell.cureSeriousWounds, classId: innate}
    - {from: spell.dispelMagic, classId: innate}
    - {from: spell.lightningBolt, classId: innate}
    - {from: spell.divinePower, classId: innate}
    - {from: spell.greaterInvisibility, classId: innate}
- name: {en: Gynosphinx, fr: Sphinge}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 12, con: 13, int: 18, wis: 19, cha: 19}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {bluff: 11, concentration: 11, diplomacy: 4, disguise: 0, intimidate: 9, listen: 13, senseMotive: 11, spot: 13}, speeds: {land: 40, fly: 60}, challenge: 8, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f51
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - *f47
    - *f18
    - *f11
    - {from: spell.clairaudienceClairvoyance, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 3}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 3}]}
    - {from: spell.readMagic, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 3}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 3}]}
    - {from: spell.comprehendLanguages, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}]}
    - {from: spell.locateObject, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}]}
    - {from: spell.removeCurse, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.legendLore, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}]}
    - {from: spell.symbolOfDeath, traits: [{kind: spellLike, casterLevel: 18, every: 1 week, dc: 18+@cha}], actions: [{duration: {permanent: true, time: 1 week}}]}
    - {from: spell.symbolOfFear, traits: [{kind: spellLike, casterLevel: 18, every: 1 week, dc: 18+@cha}], actions: [{duration: {permanent: true, time: 1 week}}]}
    - {from: spell.symbolOfInsanity, traits: [{kind: spellLike, casterLevel: 18, every: 1 week, dc: 18+@cha}], actions: [{duration: {permanent: true, time: 1 week}}]}
    - {from: spell.symbolOfPain, traits: [{kind: spellLike, casterLevel: 18, every: 1 week, dc: 18+@cha}], actions: [{duration: {permanent: true, time: 1 week}}]}
    - {from: spell.symbolOfPersuasion, traits: [{kind: spellLike, casterLevel: 18, every: 1 week, dc: 18+@cha}], actions: [{duration: {permanent: true, time: 1 week}}]}
    - {from: spell.symbolOfSleep, traits: [{kind: spellLike, casterLevel: 18, every: 1 week, dc: 18+@cha}], actions: [{duration: {permanent: true, time: 1 week}}]}
    - {from: spell.symbolOfStunning, traits: [{kind: spellLike, casterLevel: 18, every: 1 week, dc: 18+@cha}], actions: [{duration: {permanent: true, time: 1 week}}]}
