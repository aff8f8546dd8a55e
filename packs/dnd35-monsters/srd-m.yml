# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: "Maenad, 1st-Level Warrior", fr: "Ménade, homme d’armes de niveau 1"}
  alignment: Usually neutral
  profile: {subtypes: [maenad, psionic], abilities: {str: 13, dex: 11, con: 12, wis: 9, cha: 8}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {climb: 2, jump: 2}, challenge: 0.5}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Studded leather, fr: Armure de cuir cloutée}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - {name: {en: Light shield, fr: Rondache}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Outburst, fr: Emportement}, type: ability, nature: ex, actions: [{nature: ex, range: {type: personal}, activation: free, usesPerDay: 1, effects: [{kind: buff, traits: [{kind: modifier, to: str, value: 2}, {kind: modifier, to: int, value: -2}, {kind: modifier, to: wis, value: -2}], duration: 4 rounds}]}]}
    - &f2 {name: {en: Weapon Focus (longsword), fr: Arme de prédilection (épée longue)}, type: feat}
    - {from: power.energyRay, traits: [{kind: psiLike, casterLevel: "max(1,floor(@level/2))", usesPerDay: 1}], actions: [{variants: [{id: sonic, name: {en: Sonic, fr: Son}, descriptors: [sonic], effects: [{kind: damage, amount: (1+@extra)d6-1-@extra, type: sonic}]}]}]}
- name: {en: Magma Mephit, fr: Méphite magmatique}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [fire, extraplanar], size: small, abilities: {dex: 13, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, listen: 6, diplomacy: 2, disguise: 0, moveSilently: 6, spot: 6, useRope: 0}, speeds: {land: 30, fly: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}, {kind: damage, amount: 1d4, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "It can breathe every 1d4 rounds, as a standard action. Take the area, save and harm from your book.", fr: "Peut souffler tous les 1d4 rounds, par une action simple. Prenez la zone, la sauvegarde et l’effet dans votre livre."}, automated: false, nature: su}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Add those of its kind from your book. Their DC is 12 + the spell’s level., fr: Ajoutez ceux de son espèce d’après votre livre. Leur DD est de 12 + le niveau du sort.}, automated: false}
    - {name: {en: Summon Mephit, fr: Convocation de méphite}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: magmaMephit, count: "1"}], duration: 1 hour, when: ["@roll<=25"]}]}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, notes: {en: Only in or near its own element., fr: Seulement dans son élément ou à son contact.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - {from: feat.dodge}
    - &f24 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
- name: {en: Magmin, fr: Magmatique}
  alignment: Always chaotic neutral
  profile: {type: elemental, subtypes: [fire, extraplanar], size: small, abilities: {str: 15, dex: 11, con: 13, int: 8}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 2, ref: 3, will: 0}, skills: {climb: 2, spot: 3}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - {name: {en: Burning touch, fr: Contact brûlant}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: damage, amount: 1d8, type: fire}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Combustion, fr: Combustion}, type: ability, notes: {en: Its touch also lights what can burn., fr: Son contact allume aussi ce qui peut brûler.}, nature: ex, traits: [{kind: attackEffects, when: [feature:burningTouch|feature:slam], effects: [{kind: save, type: ref, dc: 11+@con, descriptors: [fire], effects: [{kind: damage, amount: 1d8, type: fire}, {kind: buff, name: {en: Combustion, fr: Combustion}, duration: 1d4+2 rounds, traits: [{kind: everyRound, effects: [{kind: damage, amount: 1d8, type: fire}]}], when: ["!foe:running:combustion"]}]}, {kind: buff, name: {en: Combustion, fr: Combustion}, duration: 1d4+2 rounds, traits: [{kind: everyRound, effects: [{kind: damage, amount: 1d8, type: fire}]}], replaces: true, when: [foe:running:combustion]}]}]}
    - {name: {en: Fiery Aura, fr: Aura ardente}, type: ability, nature: ex, traits: [{kind: aura, feet: 20, affects: others, effects: [{kind: damage, amount: 1d6, type: fire}], trigger: turn, descriptors: [fire], save: fort, dc: 11+@con, nature: ex}]}
    - {name: {en: Melt Weapons, fr: Fusion des armes}, type: ability, notes: {en: A metal weapon that hits it melts unless it makes a DC 12 Fortitude save., fr: "Une arme de métal qui le frappe fond, sauf jet de Vigueur DD 12."}, automated: false, nature: ex}
    - &f3 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
- name: {en: Manta Ray, fr: Raie manta}
  profile: {type: animal, subtypes: [aquatic], size: large, abilities: {str: 15, dex: 11, int: 1, wis: 12, cha: 2}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {listen: 6, spot: 5, swim: 8}, speeds: {land: 0, swim: 30}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Ram, fr: Coup de bélier}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
- name: {en: Manticore, fr: Manticore}
  alignment: Usually lawful evil
  profile: {type: magicalBeast, size: large, abilities: {str: 20, dex: 15, con: 19, int: 7, wis: 12, cha: 9}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {listen: 4, spot: 8, survival: 0}, speeds: {land: 30, fly: 50}, challenge: 5, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Spike, fr: Piquant}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 180}, attack: {ranged: true, bonus: 1, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 0.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}, {id: use2, name: {en: 6 spikes, fr: 6 piquants}, activation: full, routine: [{feature: spike}, {feature: spike}, {feature: spike}, {feature: spike}, {feature: spike}, {feature: spike}]}]}
    - {name: {en: Spikes, fr: Piquants}, type: ability, notes: {en: "Count them: it has 24 a day.", fr: "Comptez-les : en a 24 par jour."}, automated: false, nature: ex}
    - {from: feat.flybyAttack}
    - &f1 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - &f21 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
    - {name: {en: Weapon Focus (spikes), fr: Arme de prédilection (piquants)}, type: feat}
- name: {en: Marilith, fr: Marilith}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], size: large, abilities: {str: 29, dex: 19, con: 29, int: 18, wis: 18, cha: 24}, hitDice: 16, hitPoints: 72, baseAttack: 16, saves: {fort: 10, ref: 10, will: 10}, skills: {bluff: 19, concentration: 19, diplomacy: 23, disguise: 0, hide: 19, intimidate: 21, listen: 27, moveSilently: 19, search: 19, senseMotive: 19, spellcraft: 19, spot: 27, survival: 0, useMagicDevice: 19}, speeds: {land: 40}, reach: 10, challenge: 17, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good, coldIron]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 25}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, tags: [chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1}]}, {id: use2, name: {en: Longsword (2d6+4), fr: Épée longue (2d6+4)}, activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 0.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1}, {kind: grab}]}, {id: use2, name: {en: Tail slap (4d6+4), fr: Coup de queue (4d6+4)}, activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Longsword, 5 longswords, tail slap", fr: "Épée longue, 5 épées longues, coup de queue"}, activation: full, routine: [{feature: longsword}, {feature: longsword, bonus: -5}, {feature: longsword, bonus: -10}, {feature: longsword, bonus: -15}, {feature: longsword, action: use2}, {feature: longsword, action: use2}, {feature: longsword, action: use2}, {feature: longsword, action: use2}, {feature: longsword, action: use2}, {feature: tailSlap, action: use2}]}, {id: use2, name: {en: "6 slams, tail slap", fr: "6 coups, coup de queue"}, activation: full, routine: [{feature: slam}, {feature: slam}, {feature: slam}, {feature: slam}, {feature: slam}, {feature: slam}, {feature: tailSlap, action: use2}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, notes: {en: Keep the victim unconscious while it is held; the 2d4 rounds count from its release., fr: Gardez la victime inconsciente tant qu’elle est enserrée ; les 2d4 rounds comptent à partir de sa libération.}, automated: false, nature: ex, actions: [{nature: ex, activation: attack, when: [self:grappling], range: {type: reach}, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 4d6+13, type: bludgeoning}, {kind: save, type: fort, dc: 18+@str, effects: [{kind: condition, id: unconscious, duration: 2d4 rounds}]}]}]}]}
    - &f23 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Summon Demon, fr: Convocation de démons}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: dretch, name: {en: Dretch, fr: Dretch}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: dretch, count: 4d10}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: hezrou, name: {en: Hezrou, fr: Hezrou}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: hezrou, count: 1d4}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: nalfeshnee, name: {en: Nalfeshnee, fr: Nalfeshnie}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: nalfeshnee, count: "1"}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: glabrezu, name: {en: Glabrezu, fr: Glabrezu}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: glabrezu, count: "1"}], duration: 1 hour, when: ["@roll<=20"]}]}]}, {id: marilith, name: {en: Marilith, fr: Marilith}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: marilith, count: "1"}], duration: 1 hour, when: ["@roll<=20"]}]}]}]}]}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {name: {en: True Seeing, fr: Vision lucide}, type: ability, nature: su, traits: [{kind: sense, sense: truesight}]}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f1
    - {name: {en: Multiweapon Fighting, fr: Combat à plusieurs armes}, type: feat}
    - &f4 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - *f2
    - {from: spell.alignWeapon, traits: [{kind: spellLike, casterLevel: 16}]}
    - {from: spell.bladeBarrier, traits: [{kind: spellLike, casterLevel: 16, dc: 16+@cha}]}
    - {from: spell.magicWeapon, traits: [{kind: spellLike, casterLevel: 16}]}
    - {from: spell.projectImage, traits: [{kind: spellLike, casterLevel: 16, dc: 16+@cha}]}
    - {from: spell.polymorph, traits: [{kind: spellLike, casterLevel: 16}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 16}]}
    - {from: spell.telekinesis, traits: [{kind: spellLike, casterLevel: 16, dc: 15+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 16}], actions: [{range: {type: personal}}]}
    - {from: spell.unholyAura, traits: [{kind: spellLike, casterLevel: 16, dc: 18+@cha}]}
- name: {en: Marut, fr: Marut}
  alignment: Always lawful neutral
  profile: {type: construct, subtypes: [extraplanar, lawful], size: large, abilities: {str: 35, dex: 13, con: null, int: 12, wis: 17, cha: 18}, hitDice: 15, hitPoints: 112, baseAttack: 11, saves: {fort: 7, ref: 5, will: 5}, skills: {concentration: 13, diplomacy: 2, knowledgeReligion: 9, listen: 13, search: 9, senseMotive: 9, spot: 13, survival: 0}, reach: 10, challenge: 15, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: damageReduction, amount: 15, bypass: [[chaotic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: fastHealing, amount: 10}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 25}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 3d6, type: sonic}, {kind: damage, amount: 3d6, type: electricity}]}]}
    - &f22 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Full plate armor, fr: Harnois}, type: armor, traits: [{kind: modifier, to: ac, value: 8, type: armor}]}
    - {name: {en: Fists of Thunder and Lightning, fr: Poings de tonnerre et de foudre}, type: ability, notes: {en: Thunder deafens and lightning blinds for 2d6 rounds (Fortitude DC 31)., fr: Le tonnerre assourdit et la foudre aveugle pour 2d6 rounds (Vigueur DD 31).}, automated: false, nature: su}
    - {name: {en: Ability Focus (fists), fr: Attaque spéciale renforcée (poings)}, type: feat}
    - {from: feat.awesomeBlow}
    - &f35 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - *f3
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - *f4
    - {from: spell.airWalk, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.dimensionDoor, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.fear, traits: [{kind: spellLike, casterLevel: 14, dc: 14+@cha}]}
    - {from: spell.greaterCommand, traits: [{kind: spellLike, casterLevel: 14, dc: 15+@cha}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.massInflictLightWounds, traits: [{kind: spellLike, casterLevel: 14, dc: 15+@cha}]}
    - {from: spell.locateCreature, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.chainLightning, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1, dc: 16+@cha}]}
    - {from: spell.circleOfDeath, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1, dc: 16+@cha}]}
    - {from: spell.markOfJustice, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}]}
    - {from: spell.wallOfForce, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}]}
    - {from: spell.earthquake, traits: [{kind: spellLike, casterLevel: 14, every: 1 week, dc: 18+@cha}]}
    - {from: spell.geasQuest, traits: [{kind: spellLike, casterLevel: 14, every: 1 week}]}
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 14, every: 1 week, dc: 17+@cha}]}
- name: {en: Mature Adult Black Dragon, fr: "Dragon noir, âge mûr"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: huge, abilities: {str: 27, con: 21, int: 14, wis: 15, cha: 14}, hitDice: 22, hitPoints: 143, baseAttack: 22, saves: {fort: 13, ref: 13, will: 13}, skills: {listen: 25, search: 25, spot: 25}, speeds: {land: 60, fly: 150, swim: 60}, reach: 10, challenge: 14, traits: [{kind: modifier, to: ac, value: 21, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 21}]}
  features:
    - &f5 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f6 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f7 {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - &f8 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - &f9 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Morsure, 2 griffes, 2 ailes, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 100}, save: {type: ref, dc: 21+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 14d4, type: acid}]}]}
    - &f11 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 210, affects: enemies}, save: {type: will, dc: 21+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f12 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 21+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - &f10 {name: {en: Chosen feats, fr: Dons au choix}, type: ability, notes: {en: "It has one feat and one more for every 3 Hit Dice, and skills besides these three: add those that you want.", fr: "A un don, plus un par tranche de 3 DV, et d’autres compétences que ces trois-là : ajoutez ceux que vous voulez."}, automated: false}
    - &f15 {name: {en: Water breathing, fr: Respiration aquatique}, type: ability, notes: {en: "It breathes water, and all its powers work there.", fr: "Respire sous l’eau, où tous ses pouvoirs fonctionnent."}, automated: false}
    - {name: {en: Corrupt water, fr: Corruption de l’eau}, type: ability, notes: {en: Once a day it fouls 10 cubic feet of water; potions get a Will save at its presence’s DC., fr: "Une fois par jour, corrompt 300 litres d’eau ; les potions ont droit à un jet de Volonté au DD de sa présence."}, automated: false}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 5, halfLevel: false, slots: [[6, 6, 4]]}]}
- name: {en: Mature Adult Blue Dragon, fr: "Dragon bleu, âge mûr"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: huge, abilities: {str: 29, con: 21, int: 16, wis: 17, cha: 16}, hitDice: 24, hitPoints: 156, baseAttack: 24, saves: {fort: 14, ref: 14, will: 14}, skills: {listen: 27, search: 27, spot: 27}, speeds: {land: 40, burrow: 20, fly: 150}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 23, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 22}]}
  features:
    - *f5
    - *f6
    - *f7
    - *f8
    - *f9
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 100}, save: {type: ref, dc: 22+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 14d8, type: electricity}]}]}
    - &f13 {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 210, affects: enemies}, save: {type: will, dc: 22+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f14 {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 22+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f10
    - {name: {en: Create/destroy water, fr: Création ou destruction d’eau}, type: ability, notes: {en: It can destroy water instead; potions get a Will save., fr: Peut aussi détruire l’eau ; les potions ont droit à un jet de Volonté.}, automated: false}
    - {name: {en: Sound imitation, fr: Imitation des sons}, type: ability, notes: {en: It copies any voice or sound that it has heard., fr: Reproduit toute voix ou tout son déjà entendu.}, automated: false}
    - {from: spell.ventriloquism, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - {from: spell.createWater, traits: [{kind: spellLike, usesPerDay: 3}]}
    - &f19 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 7, halfLevel: false, slots: [[6, 6, 6, 4]]}]}
- name: {en: Mature Adult Brass Dragon, fr: "Dragon d’airain, âge mûr"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 27, con: 21, int: 16, wis: 17, cha: 16}, hitDice: 22, hitPoints: 143, baseAttack: 22, saves: {fort: 13, ref: 13, will: 13}, skills: {listen: 25, search: 25, spot: 25}, speeds: {land: 60, burrow: 30, fly: 200}, reach: 10, challenge: 15, traits: [{kind: modifier, to: ac, value: 21, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 22}]}
  features:
    - *f5
    - *f6
    - *f7
    - *f8
    - *f9
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 100}, save: {type: ref, dc: 21+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 21+@con, onSuccess: half}, area: {shape: line, feet: 100}, effects: [{kind: damage, amount: 7d6, type: fire}]}, {id: sleepBreath, name: {en: Sleep breath, fr: Souffle de sommeil}, descriptors: [breath, sleep], save: {type: will, dc: 21+@con}, area: {shape: cone, feet: 50}, effects: [{kind: condition, id: asleep, duration: 1d6+7 rounds}]}], effects: [{kind: damage, amount: 7d6, type: fire}]}]}
    - {name: {en: Sleep breath, fr: Souffle de sommeil}, type: ability, nature: su}
    - *f11
    - *f12
    - *f10
    - &f16 {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.endureElements, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - &f17 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 9, halfLevel: false, slots: [[6, 6, 6, 6, 4]]}]}
- name: {en: Mature Adult Bronze Dragon, fr: "Dragon de bronze, âge mûr"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: huge, abilities: {str: 29, con: 21, int: 20, wis: 21, cha: 20}, hitDice: 24, hitPoints: 156, baseAttack: 24, saves: {fort: 14, ref: 14, will: 14}, skills: {listen: 27, search: 27, spot: 27}, speeds: {land: 40, fly: 150, swim: 60}, reach: 10, challenge: 17, traits: [{kind: modifier, to: ac, value: 23, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 23}]}
  features:
    - *f5
    - *f6
    - *f7
    - *f8
    - *f9
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 100}, save: {type: ref, dc: 22+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, electricity], save: {type: ref, dc: 22+@con, onSuccess: half}, area: {shape: line, feet: 100}, effects: [{kind: damage, amount: 14d6, type: electricity}]}, {id: repulsionBreath, name: {en: Repulsion breath, fr: Souffle de répulsion}, descriptors: [breath, mindAffecting, compulsion], save: {type: will, dc: 22+@con}, area: {shape: cone, feet: 50}, effects: [{kind: buff, traits: [{kind: repelled}], duration: 1d6+7 rounds}]}], effects: [{kind: damage, amount: 14d6, type: electricity}]}]}
    - {name: {en: Repulsion breath, fr: Souffle de répulsion}, type: ability, nature: su}
    - *f13
    - *f14
    - *f10
    - *f15
    - &f18 {name: {en: Alternate form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, usesPerDay: 3, effects: [{kind: changeShape, types: [animal, humanoid], largest: 0, maxHitDice: "min(@level,9)"}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - *f16
    - {from: spell.createFoodAndWater, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - &f20 {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - *f17
- name: {en: Mature Adult Copper Dragon, fr: "Dragon de cuivre, âge mûr"}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: huge, abilities: {str: 27, con: 21, int: 18, wis: 19, cha: 18}, hitDice: 23, hitPoints: 149, baseAttack: 23, saves: {fort: 13, ref: 13, will: 13}, skills: {listen: 26, search: 26, spot: 26}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 22, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 23}]}
  features:
    - *f5
    - *f6
    - *f7
    - *f8
    - *f9
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 100}, save: {type: ref, dc: 21+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, acid], save: {type: ref, dc: 21+@con, onSuccess: half}, area: {shape: line, feet: 100}, effects: [{kind: damage, amount: 14d4, type: acid}]}, {id: slowBreath, name: {en: Slow breath, fr: Souffle de lenteur}, descriptors: [breath], save: {type: fort, dc: 21+@con}, area: {shape: cone, feet: 50}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6+7 rounds}]}], effects: [{kind: damage, amount: 14d4, type: acid}]}]}
    - {name: {en: Slow breath, fr: Souffle de lenteur}, type: ability, nature: su}
    - *f11
    - *f12
    - *f10
    - {name: {en: Spider climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: grantedSpeed, mode: climb, feet: 20}]}
    - {from: spell.stoneShape, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 2}]}
    - *f17
- name: {en: Mature Adult Gold Dragon, fr: "Dragon d’or, âge mûr"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 35, con: 23, int: 20, wis: 21, cha: 20}, hitDice: 26, hitPoints: 169, baseAttack: 26, saves: {fort: 15, ref: 15, will: 15}, skills: {listen: 29, search: 29, spot: 29}, speeds: {land: 60, fly: 200, swim: 60}, reach: 10, challenge: 19, traits: [{kind: modifier, to: ac, value: 25, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 25}]}
  features:
    - *f5
    - *f6
    - *f7
    - *f8
    - *f9
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 50}, save: {type: ref, dc: 23+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, fire], save: {type: ref, dc: 23+@con, onSuccess: half}, area: {shape: cone, feet: 50}, effects: [{kind: damage, amount: 14d10, type: fire}]}, {id: weakeningBreath, name: {en: Weakening breath, fr: Souffle affaiblissant}, descriptors: [breath], save: {type: fort, dc: 23+@con}, area: {shape: cone, feet: 50}, effects: [{kind: abilityDamage, ability: str, amount: "7"}]}], effects: [{kind: damage, amount: 14d10, type: fire}]}]}
    - {name: {en: Weakening breath, fr: Souffle affaiblissant}, type: ability, nature: su}
    - {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 210, affects: enemies}, save: {type: will, dc: 23+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 23+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f10
    - *f18
    - *f15
    - {name: {en: Luck bonus, fr: Bonus de chance}, type: ability, notes: {en: "Once a day it charms a gem for 1d3 hours + 3 per age category. Give a +1 luck bonus on saves to its bearer and, if that is the dragon, to the good within 10 ft. per age category.", fr: "Une fois par jour, enchante une gemme pour 1d3 heures + 3 par catégorie d’âge. Donnez un bonus de chance de +1 aux sauvegardes à son porteur et, si c’est le dragon, aux êtres bons à 3 m par catégorie d’âge."}, automated: false}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - *f17
- name: {en: Mature Adult Green Dragon, fr: "Dragon vert, âge mûr"}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: huge, abilities: {str: 29, con: 21, int: 16, wis: 17, cha: 16}, hitDice: 23, hitPoints: 149, baseAttack: 23, saves: {fort: 13, ref: 13, will: 13}, skills: {listen: 26, search: 26, spot: 26}, speeds: {land: 40, fly: 150, swim: 40}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 22, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 22}]}
  features:
    - *f5
    - *f6
    - *f7
    - *f8
    - *f9
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 50}, save: {type: ref, dc: 21+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 14d6, type: acid}]}]}
    - *f11
    - *f12
    - *f10
    - *f15
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - *f19
- name: {en: Mature Adult Red Dragon, fr: "Dragon rouge, âge mûr"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: huge, abilities: {str: 33, con: 23, int: 18, wis: 19, cha: 18}, hitDice: 25, hitPoints: 162, baseAttack: 25, saves: {fort: 14, ref: 14, will: 14}, skills: {listen: 28, search: 28, spot: 28}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 18, traits: [{kind: modifier, to: ac, value: 24, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 23}]}
  features:
    - *f5
    - *f6
    - *f7
    - *f8
    - *f9
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 50}, save: {type: ref, dc: 22+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 14d10, type: fire}]}]}
    - *f13
    - *f14
    - *f10
    - {from: spell.locateObject, traits: [{kind: spellLike, usesPerDay: 7}]}
    - *f17
- name: {en: Mature Adult Silver Dragon, fr: "Dragon d’argent, âge mûr"}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: huge, abilities: {str: 29, con: 21, int: 20, wis: 21, cha: 20}, hitDice: 25, hitPoints: 162, baseAttack: 25, saves: {fort: 14, ref: 14, will: 14}, skills: {listen: 28, search: 28, spot: 28}, speeds: {land: 40, fly: 150}, reach: 10, challenge: 18, traits: [{kind: modifier, to: ac, value: 24, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 24}]}
  features:
    - *f5
    - *f6
    - *f7
    - *f8
    - *f9
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 50}, save: {type: ref, dc: 22+@con, onSuccess: half}, recharge: 1d4 rounds, variants: [{id: breathWeapon, name: {en: Breath weapon, fr: Souffle}, descriptors: [breath, cold], save: {type: ref, dc: 22+@con, onSuccess: half}, area: {shape: cone, feet: 50}, effects: [{kind: damage, amount: 14d8, type: cold}]}, {id: paralyzingBreath, name: {en: Paralyzing breath, fr: Souffle paralysant}, descriptors: [breath], save: {type: fort, dc: 22+@con}, area: {shape: cone, feet: 50}, effects: [{kind: condition, id: paralyzed, duration: 1d6+7 rounds}]}], effects: [{kind: damage, amount: 14d8, type: cold}]}]}
    - {name: {en: Paralyzing breath, fr: Souffle paralysant}, type: ability, nature: su}
    - *f13
    - *f14
    - *f10
    - *f18
    - {name: {en: Cloudwalking, fr: Marche sur les nuages}, type: ability, notes: {en: It can stand on cloud and fog., fr: Peut marcher sur les nuages et la brume.}, automated: false}
    - *f20
    - {from: spell.featherFall, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 2}]}
    - *f17
- name: {en: Mature Adult White Dragon, fr: "Dragon blanc, âge mûr"}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: huge, abilities: {str: 27, con: 21, int: 12, wis: 13, cha: 12}, hitDice: 21, hitPoints: 136, baseAttack: 21, saves: {fort: 12, ref: 12, will: 12}, skills: {listen: 24, search: 24, spot: 24}, speeds: {land: 60, burrow: 30, fly: 200, swim: 60}, reach: 10, challenge: 12, traits: [{kind: modifier, to: ac, value: 20, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: spellResistance, amount: 20}]}
  features:
    - *f5
    - *f6
    - *f7
    - *f8
    - *f9
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 50}, save: {type: ref, dc: 20+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 7d6, type: cold}]}]}
    - {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1", "!foe:type:dragon"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 210, affects: enemies}, save: {type: will, dc: 20+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Crush, fr: Écrasement}, type: ability, notes: {en: "Those who fail are pinned, and take the damage again each round that they stay under it.", fr: "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 20+@con}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f10
    - {name: {en: Icewalking, fr: Marche sur la glace}, type: ability, notes: {en: It walks and climbs on ice as if by spider climb., fr: Marche et grimpe sur la glace comme par pattes d’araignée.}, automated: false}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - {from: spell.gustOfWind, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 3, halfLevel: false, slots: [[6, 5]]}]}
- name: {en: Medusa, fr: Méduse}
  alignment: Usually lawful evil
  profile: {type: monstrousHumanoid, abilities: {dex: 15, con: 12, int: 12, wis: 13, cha: 15}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 2, ref: 5, will: 5}, skills: {bluff: 7, diplomacy: 2, disguise: 7, intimidate: 2, moveSilently: 6, spot: 7}, challenge: 7, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Shortbow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Snake, fr: Serpent}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 2d6}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Shortbow, fr: Arc court}, activation: full, routine: [{feature: shortbow}, {feature: shortbow, bonus: -5}]}, {id: use2, name: {en: "Dagger, snakes", fr: "Dague, serpents"}, activation: full, routine: [{feature: dagger}, {feature: dagger, bonus: -5}, {feature: snake, bonus: -5}]}]}
    - {name: {en: Petrifying Gaze, fr: Regard pétrifiant}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 13+@cha}, effects: [{kind: condition, id: petrified}]}]}
    - &f28 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Point Blank Shot, fr: Tir à bout portant}, type: feat, traits: [{kind: modifier, to: attack, value: 1, when: [ranged, pointBlank]}, {kind: modifier, to: damage, value: 1, when: [ranged, pointBlank]}]}
    - {name: {en: Precise Shot, fr: Tir de précision}, type: feat, traits: [{kind: quality, id: preciseShot}]}
    - &f26 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Megaraptor, fr: Mégaraptor}
  alignment: Always neutral
  profile: {type: animal, size: huge, abilities: {str: 21, dex: 15, con: 21, int: 2, wis: 15}, hitDice: 8, hitPoints: 39, baseAttack: 6, saves: {fort: 5, ref: 6, will: 2}, skills: {hide: 11, jump: 22, listen: 10, spot: 10, survival: 10}, speeds: {land: 60}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Foreclaw, fr: Griffe avant}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Talons, 2 foreclaws, bite", fr: "Serres, 2 griffes avant, morsure"}, activation: full, routine: [{feature: talon}, {feature: foreclaw}, {feature: foreclaw}, {feature: bite}]}]}
    - {name: {en: Pounce, fr: Bond}, type: ability, nature: ex, traits: [{kind: quality, id: pounce}]}
    - {from: feat.run}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f21
- name: {en: "Merfolk, 1st-Level Warrior", fr: "Homme-poisson, hommes d’armes de niveau 1"}
  alignment: Usually neutral
  profile: {subtypes: [aquatic], abilities: {str: 13, dex: 13, con: 14, wis: 9}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {listen: 4, spot: 4, swim: 8}, speeds: {land: 5, swim: 50}, challenge: 0.5, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Trident, fr: Trident}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Heavy crossbow, fr: Arbalète lourde}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 120}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d10, type: piercing}]}]}
    - {name: {en: Leather, fr: Armure de cuir}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: armor}]}
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, notes: {en: It lives as well on land as in water., fr: Vit aussi bien sur terre que dans l’eau.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
- name: {en: Mimic, fr: Mimique}
  alignment: Usually neutral
  profile: {type: aberration, subtypes: [shapechanger], size: large, abilities: {str: 19, dex: 12, con: 17, wis: 13}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 2, ref: 4, will: 5}, skills: {climb: 5, disguise: 13, listen: 7, spot: 7}, speeds: {land: 10}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid]}, {kind: modifier, to: ac, value: -1, type: dodge}, {kind: modifier, to: ac, value: 1}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - *f22
    - {name: {en: Adhesive, fr: Adhésif}, type: ability, notes: {en: "Its slam holds with no check until strong alcohol dissolves the glue. A weapon that hits it sticks (Reflex DC 16 avoids, Strength DC 16 frees).", fr: "Son coup agrippe sans test, tant qu’un alcool fort n’a pas dissous la colle. L’arme qui le frappe reste collée (Réflexes DD 16 pour l’éviter, Force DD 16 pour la dégager)."}, automated: false, nature: ex}
    - {name: {en: Crush, fr: Écrasement}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Mimic Shape, fr: Imitation d’objet}, type: ability, notes: {en: "It passes for any object of its bulk: Spot against its Disguise.", fr: "Passe pour tout objet de son volume : Détection contre son Déguisement."}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f25 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - &f36 {name: {en: Weapon Focus (slam), fr: Arme de prédilection (coup)}, type: feat}
- name: {en: Minor Xorn, fr: Petit xorn}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [extraplanar, earth], size: small, abilities: {str: 15, con: 15, wis: 11}, hitDice: 3, hitPoints: 16, saves: {fort: 3, ref: 3, will: 3}, skills: {hide: 6, intimidate: 3, knowledgeDungeoneering: 6, listen: 6, moveSilently: 3, search: 6, spot: 8, survival: 6}, speeds: {land: 20, burrow: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold, fire]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 3}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 3 claws", fr: "Morsure, 3 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: All-Around Vision, fr: Vision à 360°}, type: ability, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: Earth Glide, fr: Nage dans la terre}, type: ability, notes: {en: It swims through earth and stone and leaves no tunnel. Move earth throws it 30 ft. and stuns it 1 round (Fortitude DC 15)., fr: Nage dans la terre et la pierre sans laisser de tunnel. Glissement de terrain le rejette de 9 m et l’étourdit 1 round (Vigueur DD 15).}, automated: false, nature: ex}
    - *f1
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Minotaur, fr: Minotaure}
  alignment: Usually chaotic Evil
  profile: {type: monstrousHumanoid, size: large, abilities: {str: 19, con: 15, int: 7, cha: 8}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 4, ref: 5, will: 5}, skills: {intimidate: 3, listen: 7, search: 4, spot: 7}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1, when: ["!charge"]}, {kind: damage, amount: 4d6+6, type: piercing, when: [charge]}]}, {id: use2, name: {en: Gore (1d8+2), fr: Corne (1d8+2)}, activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 0.5, when: ["!charge"]}, {kind: damage, amount: 4d6+6, type: piercing, when: [charge]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Greataxe, gore", fr: "Grande hache, corne"}, activation: full, routine: [{feature: greataxe}, {feature: greataxe, bonus: -5}, {feature: gore, action: use2}]}]}
    - {name: {en: Powerful Charge, fr: Charge puissante}, type: ability, nature: ex}
    - {name: {en: Natural Cunning, fr: Ruse naturelle}, type: ability, notes: {en: It never gets lost. Spare it the maze spell yourself., fr: Ne se perd jamais. Épargnez-lui vous-même le sort dédale.}, automated: false, nature: ex, traits: [{kind: immunity, to: [flatFooted]}]}
    - *f3
    - *f4
    - *f21
- name: {en: Minotaur Zombie, fr: Zombi minotaure}
  alignment: Always neutral evil
  profile: {type: undead, size: large, abilities: {str: 21, dex: 8, con: null, int: null, cha: 1}, hitDice: 12, hitPoints: 81, baseAttack: 6, saves: {fort: 4, ref: 4, will: 8}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: quality, id: singleAction}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Mohrg, fr: Mohrg}
  alignment: Always chaotic evil
  profile: {type: undead, abilities: {str: 21, dex: 19, con: null, int: 11}, hitDice: 14, hitPoints: 91, baseAttack: 7, saves: {fort: 4, ref: 6, will: 9}, skills: {climb: 8, hide: 17, listen: 11, moveSilently: 17, spot: 15, swim: 4}, challenge: 8, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: ac, value: 5, type: dodge}, {kind: modifier, to: ac, value: -5}, {kind: modifier, to: initiative, value: 5}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}, {kind: grab, largest: medium}]}]}
    - {name: {en: Tongue, fr: Langue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: save, type: fort, dc: 17+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4 minutes}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Slam, tongue", fr: "Coup, langue"}, activation: full, routine: [{feature: slam}, {feature: tongue}]}]}
    - *f23
    - {name: {en: Paralyzing Touch, fr: Toucher paralysant}, type: ability, nature: su}
    - {name: {en: Create Spawn, fr: Création de rejetons}, type: ability, notes: {en: Those that it kills rise as its undead servants., fr: Ceux qu’il tue se relèvent en serviteurs morts-vivants.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge}
    - *f24
    - *f25
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
- name: {en: Monkey, fr: Singe}
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, int: 2, wis: 12, cha: 5}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {balance: 8, climb: 14, hide: 0, listen: 2, spot: 2}, speeds: {land: 30, climb: 30}, reach: 0, challenge: 0.16666666666666666, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f26
- name: {en: "Monstrous Centipede, Colossal", fr: "Mille-pattes monstrueux, colossal"}
  profile: {type: vermin, size: colossal, abilities: {str: 27, dex: 13, con: 12, int: null, cha: 2}, hitDice: 24, hitPoints: 108, baseAttack: 18, saves: {fort: 14, ref: 8, will: 8}, skills: {climb: 8, hide: 8, spot: 4}, speeds: {land: 40, climb: 40}, reach: 20, challenge: 9, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: ac, value: 1, type: dodge}]}
  features:
    - &f30 {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - &f27 {name: {en: Poison, fr: Venin}, type: ability, notes: {en: Its poison depends on its size. Take the DC and the ability damage from your book., fr: Son venin dépend de sa taille. Prenez le DD et l’affaiblissement dans votre livre.}, automated: false, nature: ex}
- name: {en: "Monstrous Centipede, Gargantuan", fr: "Mille-pattes monstrueux, gigantesque"}
  profile: {type: vermin, size: gargantuan, abilities: {str: 23, dex: 15, con: 12, int: null, cha: 2}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 8, ref: 4, will: 4}, skills: {climb: 8, hide: 8, spot: 4}, speeds: {land: 40, climb: 40}, reach: 15, challenge: 6, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f31 {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f27
- name: {en: "Monstrous Centipede, Huge", fr: "Mille-pattes monstrueux, très grand"}
  profile: {type: vermin, size: huge, abilities: {str: 17, dex: 15, con: 12, int: null, cha: 2}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 2, will: 2}, skills: {climb: 8, hide: 8, spot: 4}, speeds: {land: 40, climb: 40}, reach: 10, challenge: 2, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f27
- name: {en: "Monstrous Centipede, Large", fr: "Mille-pattes monstrueux, grand"}
  profile: {type: vermin, size: large, abilities: {str: 13, dex: 15, int: null, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {climb: 9, hide: 8, spot: 4}, speeds: {land: 40, climb: 40}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f27
    - *f26
- name: {en: "Monstrous Centipede, Medium", fr: "Mille-pattes monstrueux, moyen"}
  profile: {type: vermin, abilities: {str: 9, dex: 15, int: null, cha: 2}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 0, will: 0}, skills: {climb: 11, hide: 8, spot: 4}, speeds: {land: 40, climb: 40}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f27
    - *f26
- name: {en: "Monstrous Centipede, Small", fr: "Mille-pattes monstrueux, petit"}
  profile: {type: vermin, size: small, abilities: {str: 5, dex: 15, int: null, cha: 2}, hitDice: 0.5, hitPoints: 2, saves: {fort: 2, ref: 0, will: 0}, skills: {climb: 13, hide: 8, spot: 4}, speeds: {land: 30, climb: 30}, challenge: 0.25, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 10+@con, initial: [{kind: abilityDamage, ability: dex, amount: 1d2}], secondary: [{kind: abilityDamage, ability: dex, amount: 1d2}]}]}]}
    - *f28
    - *f26
- name: {en: "Monstrous Centipede, Tiny", fr: "Mille-pattes monstrueux, très petit"}
  profile: {type: vermin, size: tiny, abilities: {str: 1, dex: 15, int: null, cha: 2}, hitDice: 0.25, hitPoints: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {climb: 15, hide: 8, spot: 4}, speeds: {land: 20, climb: 20}, reach: 0, challenge: 0.125, traits: [{kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f33 {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f27
    - *f26
- name: {en: "Monstrous Scorpion, Colossal", fr: "Scorpion monstrueux, colossal"}
  profile: {type: vermin, size: colossal, abilities: {str: 35, dex: 8, con: 16, int: null, cha: 2}, hitDice: 40, hitPoints: 180, baseAttack: 30, saves: {fort: 22, ref: 13, will: 13}, skills: {climb: 4, hide: 5, spot: 4}, speeds: {land: 50}, reach: 30, challenge: 12, traits: [{kind: modifier, to: ac, value: 25, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 0.5}]}]}
    - &f29 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, sting", fr: "2 griffes, dard"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: sting}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}]}
    - *f23
    - *f27
- name: {en: "Monstrous Scorpion, Gargantuan", fr: "Scorpion monstrueux, gigantesque"}
  profile: {type: vermin, size: gargantuan, abilities: {str: 31, con: 16, int: null, cha: 2}, hitDice: 20, hitPoints: 90, baseAttack: 15, saves: {fort: 12, ref: 6, will: 6}, skills: {climb: 4, hide: 4, spot: 4}, speeds: {land: 50}, reach: 15, challenge: 10, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 0.5}]}]}
    - *f29
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}]}
    - *f23
    - *f27
- name: {en: "Monstrous Scorpion, Huge", fr: "Scorpion monstrueux, très grand"}
  profile: {type: vermin, size: huge, abilities: {str: 23, con: 16, int: null, cha: 2}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 7, ref: 3, will: 3}, skills: {climb: 4, hide: 4, spot: 4}, speeds: {land: 50}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 0.5}]}]}
    - *f29
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}]}
    - *f23
    - *f27
- name: {en: "Monstrous Scorpion, Large", fr: "Scorpion monstrueux, grand"}
  profile: {type: vermin, size: large, abilities: {str: 19, con: 14, int: null, cha: 2}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {climb: 4, hide: 4, spot: 4}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 12+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d4}], secondary: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - *f29
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}]}
    - *f23
    - *f28
- name: {en: "Monstrous Scorpion, Medium", fr: "Scorpion monstrueux, moyen"}
  alignment: Always neutral
  profile: {type: vermin, abilities: {str: 13, con: 14, int: null, cha: 2}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {climb: 4, hide: 4, spot: 4}, speeds: {land: 40}, challenge: 1, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 0.5}]}]}
    - *f29
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}]}
    - *f23
    - *f27
- name: {en: "Monstrous Scorpion, Small", fr: "Scorpion monstrueux, petit"}
  alignment: Always neutral
  profile: {type: vermin, size: small, abilities: {str: 9, con: 14, int: null, cha: 2}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 0, will: 0}, skills: {climb: 4, hide: 4, spot: 4}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: modifier, to: grapple, value: 1}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, strength: 0.5}]}]}
    - *f29
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d3-1, type: bludgeoning}]}]}]}
    - *f23
    - *f27
    - *f26
- name: {en: "Monstrous Scorpion, Tiny", fr: "Scorpion monstrueux, très petit"}
  alignment: Always neutral
  profile: {type: vermin, size: tiny, abilities: {str: 3, con: 14, int: null, cha: 2}, hitDice: 0.5, hitPoints: 2, saves: {fort: 2, ref: 0, will: 0}, skills: {climb: 4, hide: 4, spot: 4}, speeds: {land: 20}, reach: 0, challenge: 0.25, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: modifier, to: grapple, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d2, type: piercing, strength: 0.5}]}]}
    - *f29
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d2-4, type: bludgeoning}]}]}]}
    - *f23
    - *f27
    - *f26
- name: {en: "Monstrous Spider, Colossal", fr: "Araignée monstrueuse, colossale"}
  profile: {type: vermin, size: colossal, abilities: {str: 31, dex: 15, con: 14, int: null, cha: 2}, hitDice: 32, hitPoints: 144, baseAttack: 24, saves: {fort: 18, ref: 10, will: 10}, skills: {climb: 6, hide: 4, jump: 0, spot: 7}, speeds: {land: 30, climb: 20}, reach: 30, challenge: 11, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f30
    - *f27
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", fr: "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."}, automated: false, nature: ex, actions: [{nature: ex, affects: ["@foe.size<=4"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 5}, usesPerDay: 8, effects: [{kind: condition, id: entangled, traits: [{kind: escapable, figures: [skill.escapeArtist], dc: 26+@con}]}]}]}
    - &f32 {name: {en: Tremorsense, fr: Perception des vibrations}, type: ability, nature: ex, traits: [{kind: sense, sense: tremorsense, feet: 60}]}
- name: {en: "Monstrous Spider, Gargantuan", fr: "Araignée monstrueuse, gigantesque"}
  profile: {type: vermin, size: gargantuan, abilities: {str: 25, dex: 17, con: 14, int: null, cha: 2}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 10, ref: 5, will: 5}, skills: {climb: 7, hide: 4, jump: 0, spot: 4}, speeds: {land: 30, climb: 20}, reach: 15, challenge: 8, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f31
    - *f27
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", fr: "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."}, automated: false, nature: ex, actions: [{nature: ex, affects: ["@foe.size<=4"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 5}, usesPerDay: 8, effects: [{kind: condition, id: entangled, traits: [{kind: escapable, figures: [skill.escapeArtist], dc: 18+@con}]}]}]}
    - *f32
- name: {en: "Monstrous Spider, Huge", fr: "Araignée monstrueuse, très grande"}
  profile: {type: vermin, size: huge, abilities: {str: 19, dex: 17, con: 14, int: null, cha: 2}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 6, ref: 2, will: 2}, skills: {climb: 8, hide: 4, jump: 0, spot: 4}, speeds: {land: 30, climb: 20}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f27
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", fr: "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."}, automated: false, nature: ex, actions: [{nature: ex, affects: ["@foe.size<=3"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 5}, usesPerDay: 8, effects: [{kind: condition, id: entangled, traits: [{kind: escapable, figures: [skill.escapeArtist], dc: 14+@con}]}]}]}
    - *f32
- name: {en: "Monstrous Spider, Large", fr: "Araignée monstrueuse, grande"}
  profile: {type: vermin, size: large, abilities: {str: 15, dex: 17, con: 12, int: null, cha: 2}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {climb: 9, hide: 4, jump: 0, spot: 4}, speeds: {land: 30, climb: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f27
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", fr: "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."}, automated: false, nature: ex, actions: [{nature: ex, affects: ["@foe.size<=2"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 5}, usesPerDay: 8, effects: [{kind: condition, id: entangled, traits: [{kind: escapable, figures: [skill.escapeArtist], dc: 12+@con}]}]}]}
    - *f32
- name: {en: "Monstrous Spider, Medium", fr: "Araignée monstrueuse, moyenne"}
  profile: {type: vermin, abilities: {str: 11, dex: 17, con: 12, int: null, cha: 2}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {climb: 11, hide: 4, jump: 0, spot: 4}, speeds: {land: 30, climb: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 11+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d4}], secondary: [{kind: abilityDamage, ability: str, amount: 1d4}]}]}]}
    - *f28
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", fr: "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."}, automated: false, nature: ex, actions: [{nature: ex, affects: ["@foe.size<=1"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 5}, usesPerDay: 8, effects: [{kind: condition, id: entangled, traits: [{kind: escapable, figures: [skill.escapeArtist], dc: 11+@con}]}]}]}
    - *f32
    - *f26
- name: {en: "Monstrous Spider, Small", fr: "Araignée monstrueuse, petite"}
  profile: {type: vermin, size: small, abilities: {str: 7, dex: 17, int: null, cha: 2}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 0, will: 0}, skills: {climb: 13, hide: 4, jump: 0, spot: 4}, speeds: {land: 30, climb: 20}, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f27
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", fr: "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."}, automated: false, nature: ex, actions: [{nature: ex, affects: ["@foe.size<=0"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 5}, usesPerDay: 8, effects: [{kind: condition, id: entangled, traits: [{kind: escapable, figures: [skill.escapeArtist], dc: 10+@con}]}]}]}
    - *f32
    - *f26
- name: {en: "Monstrous Spider, Tiny", fr: "Araignée monstrueuse, très petite"}
  profile: {type: vermin, size: tiny, abilities: {str: 3, dex: 17, int: null, cha: 2}, hitDice: 0.5, hitPoints: 2, saves: {fort: 2, ref: 0, will: 0}, skills: {climb: 15, hide: 4, jump: 0, spot: 4}, speeds: {land: 20, climb: 10}, reach: 0, challenge: 0.25, traits: [{kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f33
    - *f27
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", fr: "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."}, automated: false, nature: ex, actions: [{nature: ex, affects: ["@foe.size<=-1"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 5}, usesPerDay: 8, effects: [{kind: condition, id: entangled, traits: [{kind: escapable, figures: [skill.escapeArtist], dc: 10+@con}]}]}]}
    - *f32
    - *f26
- name: {en: Mule, fr: Mulet}
  profile: {type: animal, size: large, abilities: {str: 16, dex: 13, con: 17, int: 2, wis: 11, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {listen: 6, spot: 6}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 hooves, fr: 2 sabots}, activation: full, routine: [{feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
- name: {en: Mummy, fr: Momie}
  alignment: Usually lawful evil
  profile: {type: undead, abilities: {str: 24, con: null, int: 6, wis: 14, cha: 15}, hitDice: 8, hitPoints: 55, baseAttack: 4, saves: {fort: 4, ref: 2, will: 6}, skills: {hide: 7, listen: 6, moveSilently: 7, spot: 6}, speeds: {land: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: fire}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}, {kind: disease, name: {en: Mummy Rot, fr: Putréfaction de momie}, dc: 14+@cha, incubation: 1 minute, savesToCure: 0, effects: [{kind: abilityDamage, ability: con, amount: 1d6}, {kind: abilityDamage, ability: cha, amount: 1d6}], when: ["!self:antimagic", "!foe:antimagic"]}, {kind: accursed, dc: 20, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Despair, fr: Désespoir}, type: ability, nature: su, traits: [{kind: onSight}], actions: [{nature: su, activation: free, descriptors: [mindAffecting, fear], save: {type: will, dc: 14+@cha}, immunity: 24 hours, effects: [{kind: condition, id: paralyzed, duration: 1d4 rounds}]}]}
    - &f34 {name: {en: Mummy Rot, fr: Putréfaction de momie}, type: ability, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f3
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: "Mummy Lord, 10th-Level Cleric", fr: "Seigneur momie, prêtre de niveau 10"}
  alignment: Usually lawful evil
  profile: {type: undead, abilities: {str: 26, dex: 12, con: null, int: 8, wis: 20, cha: 17}, hitDice: 18, hitPoints: 97, baseAttack: 11, saves: {fort: 13, ref: 7, will: 15}, skills: {concentration: 8, knowledgeReligion: 5, listen: 13, moveSilently: 4, spot: 13}, speeds: {land: 15}, challenge: 15, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: fire, amount: 10}, {kind: vulnerability, type: fire}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}, {kind: disease, name: {en: Mummy Rot, fr: Putréfaction de momie}, dc: 17, incubation: 1 minute, savesToCure: 0, effects: [{kind: abilityDamage, ability: con, amount: 1d6}, {kind: abilityDamage, ability: cha, amount: 1d6}], when: ["!self:antimagic", "!foe:antimagic"]}, {kind: accursed, dc: 20, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: +2 half-plate armor, fr: Armure à plaques +2}, type: armor, traits: [{kind: modifier, to: ac, value: 9, type: armor}]}
    - {name: {en: Despair, fr: Désespoir}, type: ability, nature: su, traits: [{kind: onSight}], actions: [{nature: su, activation: free, descriptors: [mindAffecting, fear], save: {type: will, dc: 17}, immunity: 24 hours, effects: [{kind: condition, id: paralyzed, duration: 1d4 rounds}]}]}
    - *f34
    - {name: {en: Rebuke undead, fr: Intimidation des morts-vivants}, type: ability, traits: [{kind: turning, level: 10}], actions: [{nature: su, descriptors: [negative], range: {type: personal}, area: {shape: burst, feet: 60}, effects: [{kind: turn, mode: rebuke}]}]}
    - {name: {en: Spells, fr: Sorts}, type: ability}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f35
    - *f3
    - {name: {en: Improved Critical (slam), fr: Science du critique (coup)}, type: feat}
    - *f24
    - *f36
