# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Sahuagin, fr: Sahuagin}
  alignment: lawful evil
  profile: {type: monstrousHumanoid, subtypes: [aquatic], abilities: {str: 14, dex: 13, con: 14, int: 14, wis: 13, cha: 9}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 2, ref: 3, will: 3}, skills: {perception: 5, handleAnimal: 2, ride: 5, stealth: 5, survival: 5, swim: 13}, speeds: {land: 30, swim: 60}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: blindsense, feet: 30}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Trident, fr: Trident}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}, {id: use2, name: {en: Bite (1d4+2), fr: Morsure (1d4+2)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Heavy crossbow, fr: Arbalète lourde}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 120}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d10, type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Trident, bite", fr: "Trident, morsure"}, activation: full, routine: [{feature: trident}, {feature: bite}]}, {id: use2, name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite, action: use2}]}]}
    - {name: {en: Blood Frenzy, fr: Frénésie sanglante}, type: ability, nature: ex, traits: [{kind: berserk, optional: true}], actions: [{when: [self:running:provoked], nature: ex, activation: free, range: {type: personal}, usesPerDay: 1, effects: [{kind: rage, traits: [{kind: modifier, to: con, value: 2}, {kind: modifier, to: str, value: 2}, {kind: modifier, to: ac, value: -2}], duration: 1 minute}]}]}
    - {name: {en: Light blindness, fr: Aveuglé par la lumière}, type: ability, traits: [{kind: sunWeakness, level: blindness}]}
    - {name: {en: Speak with Sharks, fr: Communication avec les requins}, type: ability, notes: {en: It gives sharks within 150 ft. simple orders by thought., fr: Donne par la pensée des ordres simples aux requins à 45 m.}, automated: false, nature: su}
    - &f6 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
- name: {en: Salamander, fr: Salamandre}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [extraplanar, fire], abilities: {str: 16, dex: 13, con: 18, int: 14, wis: 15, cha: 13}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {perception: 14, acrobatics: 11, bluff: 11, craftWeaponsmithing: 15, intimidate: 11, knowledgePlanes: 11, senseMotive: 11, stealth: 11}, speeds: {land: 20}, challenge: 6, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 10, bypass: [[magic]]}]}
  features:
    - {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: damage, amount: 1d6, type: fire}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Spear, tail slap", fr: "Lance, coup de queue"}, activation: full, routine: [{feature: spear}, {feature: spear, bonus: -5}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 1d6, type: fire}]}]}]}
    - {name: {en: Heat, fr: Chaleur}, type: ability, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.cleave}
    - &f2 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f3 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - &f1 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Satyr, fr: Satyre}
  alignment: chaotic neutral
  profile: {type: fey, abilities: {str: 14, dex: 15, con: 15, int: 12, wis: 14, cha: 19}, hitDice: 8, hitPoints: 28, baseAttack: 4, saves: {fort: 2, ref: 6, will: 6}, skills: {perception: 16, bluff: 11, diplomacy: 11, disguise: 5, intimidate: 5, knowledgeNature: 9, performWindInstruments: 15, stealth: 15, survival: 5}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 5, bypass: [[coldIron]]}, {kind: modifier, to: cmd, value: -1}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Horn, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5}]}]}
    - {name: {en: Short bow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Dagger, horns", fr: "Dague, cornes"}, activation: full, routine: [{feature: dagger}, {feature: horn}]}]}
    - {name: {en: Pipes, fr: Flûte de Pan}, type: ability, notes: {en: Everyone within 60 ft. saves against the chosen tune’s spell; one who saves is safe from these pipes for a day., fr: "Tous, à 18 m, résistent au sort de l’air choisi ; qui réussit est à l’abri de cette flûte pour un jour."}, automated: false}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f13 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - *f1
    - &f11 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {from: spell.charmPerson, traits: [{kind: spellLike, casterLevel: 8, dc: 11+@cha}]}
    - {from: spell.dancingLights, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.ghostSound, traits: [{kind: spellLike, casterLevel: 8, dc: 10+@cha}]}
    - {from: spell.sleep, traits: [{kind: spellLike, casterLevel: 8, dc: 11+@cha}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 8, dc: 13+@cha}]}
    - {from: spell.fear, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.summonNaturesAllyIii, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {from: spell.charmPerson, traits: [{kind: spellLike, casterLevel: 8, dc: 14+@cha}], key: charmPerson2}
    - {from: spell.sleep, traits: [{kind: spellLike, casterLevel: 8, dc: 14+@cha}], key: sleep2}
    - {from: spell.fear, traits: [{kind: spellLike, casterLevel: 8, dc: 14+@cha}], key: fear2}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 8, dc: 14+@cha}], key: suggestion2}
- name: {en: Sea Hag, fr: Guenaude marine}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, subtypes: [aquatic], abilities: {str: 19, dex: 16, con: 18, int: 12, wis: 13, cha: 15}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 1, ref: 4, will: 4}, skills: {perception: 10, bluff: 7, stealth: 7, swim: 15}, speeds: {land: 30, swim: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 15}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f15 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Evil Eye, fr: Mauvais œil}, type: ability, notes: {en: "A second time on the same victim: a DC 14 Fortitude save or three days of coma, with a save against death each day.", fr: "Une seconde fois sur la même victime : jet de Vigueur DD 14 ou trois jours de coma, avec un jet contre la mort chaque jour."}, automated: false, nature: su, actions: [{nature: su, descriptors: [mindAffecting, fear], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 12+@cha}, usesPerDay: 3, effects: [{kind: condition, id: staggered}]}]}
    - &f8 {name: {en: Amphibious, fr: Amphibie}, type: ability, notes: {en: It lives as well on land as in water., fr: Vit aussi bien sur terre que dans l’eau.}, automated: false}
    - {name: {en: Horrific Appearance, fr: Apparence horrible}, type: ability, nature: su, traits: [{kind: onSight}], actions: [{nature: su, activation: free, descriptors: [mindAffecting], range: {type: fixed, feet: 60}, save: {type: fort, dc: 12+@cha}, immunity: 24 hours, effects: [{kind: abilityDamage, ability: str, amount: 1d6}]}]}
    - {name: {en: "Skill Focus (Bluff, Perception)", fr: "Talent (Bluff, Perception)"}, type: feat}
- name: {en: Sea Serpent, fr: Serpent de mer}
  alignment: neutral
  profile: {type: magicalBeast, subtypes: [aquatic], size: gargantuan, abilities: {str: 34, dex: 14, con: 25, int: 2, wis: 11, cha: 11}, hitDice: 15, hitPoints: 82, baseAttack: 15, saves: {fort: 9, ref: 11, will: 7}, skills: {perception: 8, stealth: 23, swim: 8}, speeds: {land: 20, swim: 60}, reach: 20, challenge: 12, traits: [{kind: modifier, to: ac, value: 17, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: immunity, to: [cold]}, {kind: energyResistance, type: fire, amount: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 4d8+4, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tail slap", fr: "Morsure, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: tailSlap}]}]}
    - {name: {en: Capsize, fr: Retournement de navires}, type: ability, notes: {en: "It can overturn a boat by coming up beneath it, the larger the less easily.", fr: "Peut renverser un bateau en surgissant dessous, d’autant moins aisément qu’il est grand."}, automated: false, nature: ex}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Swallow whole, fr: Engloutissement}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 4d8+18, type: bludgeoning}], ac: 18, hitPoints: 18}]}]}
    - {name: {en: Elusive, fr: Insaisissable}, type: ability, notes: {en: "In water it can run leaving no trail, at +40 Stealth. Out of combat no divination finds it.", fr: "Dans l’eau, peut filer sans laisser de trace, à +40 en Discrétion. Hors combat, aucune divination ne le trouve."}, automated: false, nature: su}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.improvedBullRush}
    - {name: {en: Improved Critical (bite), fr: Science du critique (morsure)}, type: feat}
    - &f4 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - *f2
    - &f5 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f3
    - &f7 {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
- name: {en: Shadow, fr: Ombre}
  alignment: chaotic evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 14, con: null, int: 6, wis: 12, cha: 15}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 1, will: 3}, skills: {perception: 7, fly: 9, stealth: 6}, speeds: {land: 0, fly: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: sense, sense: darkvision, feet: 60}, {kind: channelResistance, amount: 2}]}
  features:
    - {name: {en: Incorporeal touch, fr: Contact intangible}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: abilityDamage, ability: str, amount: 1d6, fatal: true, descriptors: [negative], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - &f14 {name: {en: Create Spawn, fr: Création de rejetons}, type: ability, notes: {en: "A humanoid that it kills rises as one of its kind, under its orders, in 1d4 rounds.", fr: "Un humanoïde qu’il tue se relève en 1d4 rounds, semblable à lui et à ses ordres."}, automated: false, nature: su}
    - {name: {en: Strength Damage, fr: Affaiblissement de Force}, type: ability, nature: su}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f1
- name: {en: Shadow Demon, fr: Démon des ombres}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar, incorporeal], abilities: {str: null, dex: 18, con: 17, int: 14, wis: 14, cha: 19}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 2, ref: 7, will: 5}, skills: {perception: 18, acrobatics: 10, bluff: 10, fly: 18, knowledgeLocal: 10, knowledgePlanes: 10, senseMotive: 10, stealth: 10}, speeds: {land: 0, fly: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [good]]}, {kind: spellResistance, amount: 17}, {kind: immunity, to: [cold]}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: untyped}, {kind: damage, amount: 1d6, type: cold}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: untyped}, {kind: damage, amount: 1d6, type: cold}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Sprint, fr: Sprint}, type: ability, notes: {en: Now and then it has a round of great speed., fr: "De temps à autre, dispose d’un round de grande vitesse."}, automated: false, nature: ex}
    - {name: {en: Shadow Blend, fr: Fusion dans les ombres}, type: ability, nature: su, actions: [{nature: su, activation: move, range: {type: personal}, effects: [{kind: condition, id: invisible, traits: [{kind: shadowBlend}]}]}]}
    - {name: {en: Sunlight Powerlessness, fr: Impuissance au soleil}, type: ability, notes: {en: "Sunlight applies by itself. Left to you: any bright light does the same, and a host shelters it unless sunbeam or sunburst drives it out.", fr: "Le soleil agit de lui-même. À vous : toute lumière vive fait de même, et un hôte l’abrite, sauf si rayon de soleil ou explosion de lumière l’en chasse."}, automated: false, nature: ex, traits: [{kind: sunWeakness, level: powerlessness}]}
    - &f9 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f10 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f4
    - *f5
    - {from: spell.deeperDarkness, traits: [{kind: spellLike, casterLevel: 10}]}
    - {from: spell.fear, traits: [{kind: spellLike, casterLevel: 10, dc: 14+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 10}], actions: [{range: {type: personal}}]}
    - {from: spell.telekinesis, traits: [{kind: spellLike, casterLevel: 10, dc: 15+@cha}]}
    - {from: spell.shadowConjuration, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.shadowEvocation, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 3, dc: 15+@cha}]}
    - {from: spell.magicJar, traits: [{kind: spellLike, casterLevel: 10, usesPerDay: 1, dc: 15+@cha}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: shadowDemon, count: "1"}], duration: 1 hour, when: ["@roll<=50"]}]}]}]}
- name: {en: Shaitan, fr: Shaitan}
  alignment: lawful neutral
  profile: {type: outsider, subtypes: [earth, extraplanar], size: large, abilities: {str: 20, dex: 13, con: 19, int: 14, wis: 14, cha: 15}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 3, will: 6}, skills: {perception: 12, appraise: 12, bluff: 12, climb: 20, craftGemcutting: 12, knowledgeEngineering: 12, senseMotive: 12, spellcraft: 12}, speeds: {land: 20, burrow: 60, climb: 20}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: immunity, to: [electricity]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f20 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Mwk scimitar, fr: Cimeterre de maître}, type: weapon, tags: [masterwork], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, iterative: true}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use2, name: {en: Mwk scimitar, fr: Cimeterre de maître}, activation: full, routine: [{feature: mwkScimitar}, {feature: mwkScimitar, bonus: -5}]}]}
    - {name: {en: Earth Mastery, fr: Maîtrise de la terre}, type: ability, notes: {en: +1 to hit and damage when it and its foe are on the ground; −4 against one in air or water., fr: +1 à l’attaque et aux dégâts si lui et son adversaire sont au sol ; −4 contre une cible en vol ou dans l’eau.}, automated: false, nature: ex}
    - {name: {en: Metalmorph, fr: Métamorphose du métal}, type: ability, notes: {en: It turns 10 lb. of one metal into another for a day., fr: Change 5 kg d’un métal en un autre pour un jour.}, automated: false, nature: su}
    - {name: {en: Stone Curse, fr: Malédiction de pierre}, type: ability, notes: {en: "One that it rushes into stone by 5 or more is sunk in it (Reflex DC 19), until a DC 19 Fortitude save.", fr: "Celui qu’il bouscule de 5 ou plus contre la pierre s’y enfonce (Réflexes DD 19), jusqu’à un jet de Vigueur DD 19."}, automated: false, nature: su}
    - {name: {en: Stone Glide, fr: Nage dans la pierre}, type: ability, notes: {en: "It swims through earth, stone, crystal and metal.", fr: "Nage dans la terre, la pierre, le cristal et le métal."}, automated: false, nature: su}
    - &f16 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - {from: feat.greaterBullRush}
    - {from: feat.improvedBullRush}
    - *f4
    - *f3
    - {name: {en: Quicken Spell-Like Ability (glitterdust), fr: Pouvoir magique rapide (poussière scintillante)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.meldIntoStone, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 9}], notes: {en: "Only the willing, and only to the Material, Astral or an elemental plane.", fr: "Seulement des cibles consentantes, vers le plan Matériel, Astral ou un plan élémentaire."}}
    - {from: spell.softenEarthAndStone, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.stoneShape, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.veil, traits: [{kind: spellLike, casterLevel: 9}], actions: [{range: {type: personal}}]}
    - {from: spell.glitterdust, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 12+@cha}, {kind: withMetamagic, changes: [quicken]}]}
    - {from: spell.stoneskin, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.rustingGrasp, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.stoneTell, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.wallOfStone, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {name: {en: Trans. mud to rock, fr: Transmutation de la boue en pierre}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Trans. rock to mud, fr: Transmutation de la pierre en boue}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Shambling Mound, fr: Tertre errant}
  alignment: neutral
  profile: {type: plant, size: large, abilities: {str: 21, con: 17, int: 7, cha: 9}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 6, ref: 5, will: 5}, skills: {perception: 11, stealth: 12, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [electricity]}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - &f19 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Electric Fortitude, fr: Vigueur électrique}, type: ability, notes: {en: "Each electric attack gives it 1d4 Constitution, which fades by 1 an hour.", fr: "Chaque attaque électrique lui donne 1d4 en Constitution, qui s’estompe de 1 par heure."}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.cleave}
    - *f2
    - *f5
    - *f3
    - {name: {en: Weapon Focus (slam), fr: Arme de prédilection (coup)}, type: feat}
- name: {en: Shark, fr: Requin}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], size: large, abilities: {str: 17, dex: 12, con: 13, int: 1, wis: 12, cha: 2}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 6, ref: 4, will: 1}, skills: {perception: 7, swim: 8}, speeds: {land: 0, swim: 60}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: blindsense, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Keen Scent, fr: Odorat surdéveloppé}, type: ability, nature: ex, traits: [{kind: sense, sense: scent, feet: 180}]}
    - *f6
    - *f4
- name: {en: Shocker Lizard, fr: Lézard voltaïque}
  alignment: neutral
  profile: {type: magicalBeast, size: small, abilities: {dex: 15, con: 13, int: 2, wis: 13, cha: 6}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 7, climb: 8, stealth: 11, swim: 8}, speeds: {land: 40, climb: 20, swim: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [electricity]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Shock, fr: Décharge}, type: ability, notes: {en: "Several together shock all within 20 ft. every 1d4 rounds: 2d8 each, to 12d8; Reflex DC 10 + their number halves.", fr: "À plusieurs, ils foudroient tout à 6 m tous les 1d4 rounds : 2d8 chacun, jusqu’à 12d8 ; Réflexes DD 10 + leur nombre pour moitié."}, automated: false, nature: su, actions: [{nature: su, descriptors: [electricity], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: ref, dc: 11+@con, onSuccess: half}, effects: [{kind: damage, amount: 1d8, type: electricity, nonlethal: true}]}]}
    - {name: {en: Electricity Sense, fr: Perception de l’électricité}, type: ability, notes: {en: It senses any discharge within 100 ft., fr: Perçoit toute décharge à 30 m.}, automated: false, nature: ex}
    - *f4
    - *f7
- name: {en: Shoggoth, fr: Shoggoth}
  alignment: chaotic neutral
  profile: {type: ooze, subtypes: [aquatic], size: huge, abilities: {str: 40, dex: 24, con: 31, int: 5, wis: 22, cha: 13}, hitDice: 23, hitPoints: 103, baseAttack: 17, saves: {fort: 9, ref: 7, will: 9}, skills: {perception: 27, climb: 8, swim: 8}, speeds: {land: 50, climb: 30, swim: 50}, reach: 30, challenge: 19, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: sense, sense: tremorsense, feet: 60}, {kind: fastHealing, amount: 10}, {kind: damageReduction, amount: 10}, {kind: spellResistance, amount: 30}, {kind: immunity, to: [blinded]}, {kind: immunity, to: [charm]}, {kind: immunity, to: [cold]}, {kind: immunity, to: [deafened]}, {kind: immunity, to: [sonic]}, {kind: energyResistance, type: acid, amount: 20}, {kind: energyResistance, type: electricity, amount: 20}, {kind: energyResistance, type: fire, amount: 20}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 slams, fr: 4 coups}, activation: full, routine: [{feature: slam}, {feature: slam}, {feature: slam}, {feature: slam}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Maddening Cacophony, fr: Cacophonie démente}, type: ability, nature: su, actions: [{nature: su, activation: free, descriptors: [sonic, mindAffecting], immunity: 24 hours, range: {type: personal}, area: {shape: burst, feet: 60}, save: {type: will, dc: 21+@cha}, effects: [{kind: condition, id: confused, duration: 1d6 rounds, traits: [{kind: everyRound, effects: [{kind: abilityDamage, ability: wis, amount: 1d6}]}]}]}]}
    - {name: {en: Engulf, fr: Enveloppement}, type: ability, nature: ex, actions: [{nature: ex, when: [self:grappled], range: {type: reach}, maxTargets: 1, effects: [{kind: swallow, ac: 19, hitPoints: 33, effects: [{kind: damage, amount: 4d6+22, type: bludgeoning}, {kind: damage, amount: 8d6, type: acid}]}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 21+@str, onSuccess: half}, effects: [{kind: damage, amount: 4d8, type: bludgeoning, strength: 1}]}]}
    - *f8
    - {name: {en: All-Around Vision, fr: Vision à 360°}, type: ability, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f9
    - {from: feat.cleave}
    - *f10
    - {from: feat.criticalFocus}
    - {from: feat.greatCleave}
    - *f6
    - {name: {en: Improved Critical (slam), fr: Science du critique (coup)}, type: feat}
    - *f4
    - {from: feat.improvedSunder}
    - *f2
    - *f3
    - {from: feat.staggeringCritical}
- name: {en: Skum (Ulat-Kini), fr: Skum (ulat-kini)}
  alignment: lawful evil
  profile: {type: monstrousHumanoid, subtypes: [aquatic], abilities: {str: 15, dex: 13, con: 17, cha: 6}, hitDice: 2, hitPoints: 14, baseAttack: 2, saves: {fort: 0, ref: 3, will: 3}, skills: {perception: 5, intimidate: 5, stealth: 5, swim: 13}, speeds: {land: 20, swim: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: cold, amount: 10}]}
  features:
    - {name: {en: Trident, fr: Trident}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}, {id: use2, name: {en: Trident (1d8+2), fr: Trident (1d8+2)}, activation: attack, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Trident, claw, bite", fr: "Trident, griffe, morsure"}, activation: full, routine: [{feature: trident}, {feature: claw}, {feature: bite}]}]}
    - *f8
    - &f18 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Small Air Elemental, fr: Élémentaire de l’Air de taille P}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], size: small, abilities: {str: 12, dex: 17, con: 12, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 4, acrobatics: 4, escapeArtist: 4, fly: 12, knowledgePlanes: 4, stealth: 4}, speeds: {land: 0, fly: 100}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Whirlwind, fr: Cyclone}, type: ability, notes: {en: "It whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two DC 12 Reflex saves: against its slam’s damage, and against being lifted.", fr: "Tourbillonne 1 round par 2 DV. Les créatures plus petites qu’il rencontre font deux jets de Réflexes DD 12 : contre les dégâts de son coup, et pour ne pas être soulevées."}, automated: false}
    - {name: {en: Air mastery, fr: Maîtrise de l’air}, type: ability, notes: {en: Flying foes are at −1 to hit and damage it., fr: Les adversaires en vol ont −1 à l’attaque et aux dégâts contre lui.}, automated: false}
    - {from: feat.flybyAttack}
    - *f4
    - *f11
- name: {en: Small Earth Elemental, fr: Élémentaire de la Terre de taille P}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, elemental, extraplanar], size: small, abilities: {str: 16, dex: 8, con: 13, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 0, will: 3}, skills: {perception: 4, appraise: 4, climb: 4, knowledgeDungeoneering: 4, knowledgePlanes: 4, stealth: 4}, speeds: {land: 20, burrow: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - &f12 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Earth mastery, fr: Maîtrise de la terre}, type: ability, notes: {en: "It fights better on the ground, and worse against foes off it. Take its figures from your book.", fr: "Combat mieux au sol, et moins bien contre qui ne le touche pas. Prenez ses valeurs dans votre livre."}, automated: false}
    - {from: feat.improvedBullRush}
    - *f3
- name: {en: Small Fire Elemental, fr: Élémentaire du Feu de taille P}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, fire], size: small, abilities: {dex: 13, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 4, acrobatics: 4, climb: 4, escapeArtist: 4, intimidate: 4, knowledgePlanes: 4}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: burn, amount: 1d4, dc: 11+@con}]}]}
    - {name: {en: Burn, fr: Combustion}, type: ability, traits: [{kind: retaliation, effects: [{kind: burn, amount: 1d4, dc: 11+@con}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f4
    - *f11
- name: {en: Small Water Elemental, fr: Élémentaire de l’Eau de taille P}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, water], size: small, abilities: {str: 14, con: 13, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 4, acrobatics: 4, escapeArtist: 4, knowledgePlanes: 4, stealth: 4, swim: 12}, speeds: {land: 20, swim: 90}, challenge: 1, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f12
    - {name: {en: Drench, fr: Extinction des feux}, type: ability, notes: {en: "Its touch puts out fires up to Large, and dispels magical ones with its Hit Dice as caster level.", fr: "Son contact éteint les feux jusqu’à la taille G, et dissipe les feux magiques avec ses DV pour NLS."}, automated: false}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Under water it becomes a whirlpool (DC 13). Take its figures from your book., fr: "Sous l’eau, devient un tourbillon (DD 13). Prenez ses valeurs dans votre livre."}, automated: false}
    - {name: {en: Water mastery, fr: Maîtrise de l’eau}, type: ability, notes: {en: "It fights better in water, and worse out of it. Take its figures from your book.", fr: "Combat mieux dans l’eau, et moins bien au-dehors. Prenez ses valeurs dans votre livre."}, automated: false}
    - *f3
- name: {en: Solar, fr: Solar}
  alignment: neutral good
  profile: {type: outsider, subtypes: [angel, extraplanar, good], size: large, abilities: {str: 28, dex: 20, con: 30, int: 23, wis: 27, cha: 25}, hitDice: 22, hitPoints: 143, baseAttack: 22, saves: {fort: 15, ref: 9, will: 15}, skills: {perception: 25, diplomacy: 25, fly: 29, knowledgeHistory: 25, knowledgeNature: 25, knowledgePlanes: 25, knowledgeReligion: 25, senseMotive: 25, spellcraft: 25, stealth: 20, survival: 23}, speeds: {land: 50, fly: 150}, reach: 10, challenge: 23, traits: [{kind: armor, category: light, bonus: 14, maxDex: 1}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 19, type: natural}, {kind: modifier, to: save, value: 4, when: [descriptor:poison]}, {kind: modifier, to: save, value: 4, when: [foe:alignment:evil]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: truesight}, {kind: regeneration, amount: 15, except: [[evil]]}, {kind: damageReduction, amount: 15, bypass: [[epic, evil]]}, {kind: spellResistance, amount: 34}, {kind: immunity, to: [acid]}, {kind: immunity, to: [cold]}, {kind: immunity, to: [petrification]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmd, value: -1}]}
  features:
    - {name: {en: +5 dancing greatsword, fr: Épée à deux mains dansante +5}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 5, tags: [twoHanded, good], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, epic, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: +5 composite longbow, fr: Arc long composite +5}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 5, tags: [bow, good], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, iterative: true}, effects: [{kind: damage, amount: "2d6+min(9,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +5 dancing greatsword, fr: Épée à deux mains dansante +5}, activation: full, routine: [{feature: 5DancingGreatsword}, {feature: 5DancingGreatsword, bonus: -5}, {feature: 5DancingGreatsword, bonus: -10}, {feature: 5DancingGreatsword, bonus: -15}]}, {id: use2, name: {en: +5 composite longbow, fr: Arc long composite +5}, activation: full, routine: [{feature: 5CompositeLongbow}, {feature: 5CompositeLongbow, bonus: -5}, {feature: 5CompositeLongbow, bonus: -10}, {feature: 5CompositeLongbow, bonus: -15}]}]}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, actions: [{nature: su, range: {type: personal}, effects: [{kind: assumeForm, types: [humanoid], smallest: 0, largest: 0, upTo: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent}, {kind: grantedSpeed, mode: swim, feet: 30}]}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - {name: {en: Protective aura, fr: Aura de protection}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, traits: [{kind: aura, feet: 20, traits: [{kind: modifier, to: ac, value: 4, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 4, type: resistance, when: [foe:alignment:evil]}, {kind: spellWard, level: 3}]}]}
    - {name: {en: Slaying Arrow, fr: Flèche tueuse}, type: ability, notes: {en: Each arrow is a slaying arrow of the kind that it chooses., fr: Chaque flèche est une flèche tueuse du type de son choix.}, automated: false, nature: su}
    - {from: feat.cleave}
    - {from: feat.deadlyAim}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f6
    - *f4
    - {from: feat.improvedSunder}
    - *f2
    - *f5
    - *f13
    - *f3
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 20, constant: true}]}
    - {from: spell.detectSnaresAndPits, traits: [{kind: spellLike, casterLevel: 20, constant: true}]}
    - {from: spell.discernLies, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha, constant: true}]}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 20, constant: true}, {kind: sense, sense: truesight, feet: 120, nature: sp}]}
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.animateObjects, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.commune, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.dimensionalAnchor, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.holySmite, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}]}
    - {from: spell.imprisonment, traits: [{kind: spellLike, casterLevel: 20, dc: 19+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 20}], actions: [{range: {type: personal}}]}
    - {from: spell.lesserRestoration, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.removeCurse, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.removeDisease, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.removeFear, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.resistEnergy, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.summonMonsterVii, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.speakWithDead, traits: [{kind: spellLike, casterLevel: 20, dc: 13+@cha}]}
    - {from: spell.wavesOfFatigue, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.bladeBarrier, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 16+@cha}]}
    - {from: spell.earthquake, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 18+@cha}]}
    - {from: spell.heal, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}]}
    - {from: spell.massCharmMonster, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 18+@cha}]}
    - {from: spell.permanency, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}]}
    - {from: spell.resurrection, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}]}
    - {from: spell.wavesOfExhaustion, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}]}
    - {from: spell.greaterRestoration, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {from: spell.powerWordBlind, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {from: spell.powerWordKill, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {from: spell.powerWordStun, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {from: spell.prismaticSpray, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 17+@cha}]}
    - {from: spell.wish, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 20, slots: [[4, 5, 5, 5, 5, 5, 4, 4, 4, 4]]}]}
    - {from: spell.etherealness, classId: innate, prepared: 1}
    - {from: spell.massHeal, classId: innate, prepared: 1}
    - {from: spell.miracle, classId: innate, prepared: 1}
    - {from: spell.stormOfVengeance, classId: innate, prepared: 1}
    - {from: spell.fireStorm, classId: innate, prepared: 1}
    - {from: spell.holyAura, classId: innate, prepared: 2}
    - {from: spell.massCureCriticalWounds, classId: innate, prepared: 2}
    - {from: spell.destruction, classId: innate, prepared: 1}
    - {from: spell.dictum, classId: innate, prepared: 1}
    - {from: spell.etherealJaunt, classId: innate, prepared: 1}
    - {from: spell.holyWord, classId: innate, prepared: 1}
    - {from: spell.regenerate, classId: innate, prepared: 1}
    - {from: spell.banishment, level: 6, classId: innate, prepared: 1}
    - {from: spell.heroesFeast, classId: innate, prepared: 1}
    - {from: spell.massCureModerateWounds, classId: innate, prepared: 1}
    - {from: spell.undeathToDeath, classId: innate, prepared: 1}
    - {from: spell.wordOfRecall, classId: innate, prepared: 1}
    - {from: spell.breakEnchantment, classId: innate, prepared: 1}
    - {from: spell.breathOfLife, classId: innate, prepared: 1}
    - {from: spell.dispelEvil, classId: innate, prepared: 1}
    - {from: spell.planeShift, level: 5, classId: innate, prepared: 1}
    - {from: spell.righteousMight, classId: innate, prepared: 1}
    - {from: spell.symbolOfSleep, classId: innate, prepared: 1}
    - {from: spell.cureCriticalWounds, classId: innate, prepared: 3}
    - {from: spell.deathWard, classId: innate, prepared: 1}
    - {from: spell.dismissal, level: 4, classId: innate, prepared: 1}
    - {from: spell.neutralizePoison, classId: innate, prepared: 2}
    - {from: spell.cureSeriousWounds, classId: innate, prepared: 1}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - {from: spell.invisibilityPurge, classId: innate, prepared: 1}
    - {from: spell.magicCircleAgainstEvil, classId: innate, prepared: 1}
    - {from: spell.prayer, classId: innate, prepared: 1}
    - {from: spell.protectionFromEnergy, classId: innate, prepared: 1}
    - {from: spell.windWall, classId: innate, prepared: 1}
    - {from: spell.alignWeapon, classId: innate, prepared: 1}
    - {from: spell.bearsEndurance, classId: innate, prepared: 1}
    - {from: spell.bullsStrength, classId: innate, prepared: 1}
    - {from: spell.consecrate, classId: innate, prepared: 1}
    - {from: spell.cureModerateWounds, classId: innate, prepared: 2}
    - {from: spell.eaglesSplendor, classId: innate, prepared: 1}
    - {from: spell.bless, classId: innate, prepared: 1}
    - {from: spell.cureLightWounds, classId: innate, prepared: 3}
    - {from: spell.divineFavor, classId: innate, prepared: 1}
    - {from: spell.entropicShield, classId: innate, prepared: 1}
    - {from: spell.shieldOfFaith, classId: innate, prepared: 1}
    - {from: spell.detectMagic, classId: innate, prepared: 1}
    - {from: spell.purifyFoodAndDrink, classId: innate, prepared: 1}
    - {from: spell.stabilize, classId: innate, prepared: 1}
    - {from: spell.virtue, classId: innate, prepared: 1}
- name: {en: Spectre, fr: Spectre}
  alignment: lawful evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 16, con: null, int: 14, wis: 16, cha: 15}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 2, will: 6}, skills: {perception: 14, fly: 8, intimidate: 11, knowledgeHistory: 8, knowledgeReligion: 11, stealth: 11, survival: 8}, speeds: {land: 0, fly: 80}, challenge: 7, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: channelResistance, amount: 2}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmb, value: -3}]}
  features:
    - {name: {en: Incorporeal touch, fr: Contact intangible}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: untyped}, {kind: negativeLevels, amount: 2, dc: 14+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - *f14
    - {name: {en: Energy drain, fr: Absorption d’énergie}, type: ability}
    - {name: {en: Unnatural Aura, fr: Aura surnaturelle}, type: ability, notes: {en: "Its master keeps an animal calm with a DC 25 Handle Animal, Ride or wild empathy check.", fr: "Son maître garde un animal calme par un test de Dressage, d’Équitation ou d’empathie sauvage DD 25."}, automated: false, nature: su, traits: [{kind: aura, feet: 30, affects: others, whom: [self:type:animal], conditions: [panicked], nature: su}]}
    - {name: {en: Resurrection Vulnerability, fr: Vulnérabilité à la résurrection}, type: ability, notes: {en: Raise dead destroys it (Will negates)., fr: Rappel à la vie le détruit (Volonté annule).}, automated: false, nature: su}
    - {name: {en: Sunlight Powerlessness, fr: Impuissance au soleil}, type: ability, nature: ex, traits: [{kind: sunWeakness, level: powerlessness}]}
    - *f9
    - *f4
    - *f1
    - {name: {en: Weapon Focus (touch), fr: Arme de prédilection (contact)}, type: feat}
- name: {en: Sphinx (Gynosphinx), fr: Gynosphinx}
  alignment: neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 22, dex: 13, con: 16, int: 18, wis: 19, cha: 19}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 8, will: 6}, skills: {perception: 17, bluff: 10, diplomacy: 10, fly: 8, intimidate: 10, senseMotive: 15, spellcraft: 8}, speeds: {land: 40, fly: 60}, challenge: 8, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f15
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f16
    - {from: feat.hover}
    - {name: {en: Improved Critical (claw), fr: Science du critique (griffe)}, type: feat}
    - *f4
    - *f2
    - {from: spell.comprehendLanguages, traits: [{kind: spellLike, casterLevel: 12, constant: true}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 12, constant: true}]}
    - {from: spell.readMagic, traits: [{kind: spellLike, casterLevel: 12, constant: true}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 12, constant: true}, {kind: sense, sense: seeInvisibility, nature: sp}]}
    - {from: spell.clairaudienceClairvoyance, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 3}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}]}
    - {from: spell.locateObject, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}]}
    - {from: spell.removeCurse, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}]}
    - {from: spell.legendLore, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}]}
    - {from: spell.symbolOfFear, traits: [{kind: spellLike, casterLevel: 12, every: 1 week, group: anyOne, dc: 16+@cha}], actions: [{duration: {permanent: true, time: 1 week}}]}
    - {from: spell.symbolOfPain, traits: [{kind: spellLike, casterLevel: 12, every: 1 week, group: anyOne, dc: 15+@cha}], actions: [{duration: {permanent: true, time: 1 week}}]}
    - {from: spell.symbolOfPersuasion, traits: [{kind: spellLike, casterLevel: 12, every: 1 week, group: anyOne, dc: 16+@cha}], actions: [{duration: {permanent: true, time: 1 week}}]}
    - {from: spell.symbolOfSleep, traits: [{kind: spellLike, casterLevel: 12, every: 1 week, group: anyOne, dc: 15+@cha}], actions: [{duration: {permanent: true, time: 1 week}}]}
    - {from: spell.symbolOfStunning, traits: [{kind: spellLike, casterLevel: 12, every: 1 week, group: anyOne, dc: 17+@cha}], actions: [{duration: {permanent: true, time: 1 week}}]}
- name: {en: Spider Swarm, fr: Nuée d’araignées}
  alignment: neutral
  profile: {type: vermin, subtypes: [swarm], size: diminutive, abilities: {str: 1, dex: 17, int: null, cha: 2}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {perception: 4, climb: 16}, speeds: {land: 20, climb: 20}, reach: 0, challenge: 1, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 30}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [weapons]}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 11+@con, every: 1 round, times: 2, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}, {kind: save, type: fort, dc: 11+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability}
    - &f17 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
- name: {en: Spirit Naga, fr: Naga corrupteur}
  alignment: chaotic evil
  profile: {type: aberration, size: large, abilities: {str: 18, dex: 20, con: 21, int: 12, wis: 17, cha: 17}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 3, ref: 5, will: 7}, skills: {perception: 19, bluff: 10, escapeArtist: 8, intimidate: 6, knowledgeArcana: 13, spellcraft: 10, stealth: 14, swim: 8}, speeds: {land: 40, swim: 20}, challenge: 9, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 15+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Charming Gaze, fr: Regard charmeur}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, affects: [foe:type:humanoid], descriptors: [gaze, mindAffecting, charm], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 17+@cha}, effects: [{kind: condition, id: charmed, duration: 10 hours}]}]}
    - *f17
    - {name: {en: Ability Focus (charming gaze), fr: Attaque spéciale renforcée (regard charmeur)}, type: feat}
    - *f16
    - {from: feat.eschewMaterials}
    - *f5
    - *f1
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[7, 6, 6, 4]]}]}
    - {from: spell.displacement, classId: innate}
    - {from: spell.fireball, classId: innate}
    - {from: spell.catsGrace, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.summonSwarm, classId: innate}
    - {from: spell.charmPerson, classId: innate}
    - {from: spell.cureLightWounds, classId: innate}
    - {from: spell.divineFavor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.shieldOfFaith, classId: innate}
    - {from: spell.bleed, classId: innate}
    - {from: spell.daze, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.openClose, classId: innate}
    - {from: spell.rayOfFrost, classId: innate}
    - {from: spell.readMagic, classId: innate}
- name: {en: Squid, fr: Calmar}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], abilities: {str: 15, dex: 15, con: 11, int: 2, wis: 12, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 5, will: 1}, skills: {perception: 6, swim: 8}, speeds: {land: 240, swim: 60}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tentacles", fr: "Morsure, tentacules"}, activation: full, routine: [{feature: bite}, {feature: tentacle}]}]}
    - {name: {en: Ink Cloud, fr: Nuage d’encre}, type: ability, notes: {en: "Once a minute, as a free action, it clouds the water around it: total concealment.", fr: "Une fois par minute, par une action libre, trouble l’eau autour de lui : camouflage total."}, automated: false, nature: ex}
    - {name: {en: Jet, fr: Propulsion}, type: ability, notes: {en: As a full-round action it shoots backwards in a straight line without provoking., fr: "Par une action complexe, file en arrière en ligne droite sans provoquer d’attaque."}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f4
    - *f5
    - *f18
- name: {en: Stegosaurus, fr: Stégosaure}
  alignment: neutral
  profile: {type: animal, size: huge, abilities: {str: 27, dex: 14, con: 17, int: 2, wis: 13}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 10, ref: 8, will: 4}, skills: {perception: 15}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}, {kind: trip}]}]}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability}
    - {from: feat.cleave}
    - *f6
    - *f4
    - {from: feat.improvedOverrun}
    - *f3
    - {name: {en: Weapon Focus (tail), fr: Arme de prédilection (queue)}, type: feat}
- name: {en: Stirge, fr: Strige}
  alignment: neutral
  profile: {type: magicalBeast, size: tiny, abilities: {str: 3, dex: 19, int: 1, wis: 12, cha: 6}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 0, fly: 0, stealth: 4}, speeds: {land: 10, fly: 40}, reach: 0, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Touch, fr: Contact}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: attach}]}]}
    - {name: {en: Blood Drain, fr: Absorption de sang}, type: ability, notes: {en: It lets go once it has taken 4 Constitution., fr: Lâche prise après avoir pris 4 points de Constitution.}, automated: false, nature: ex, traits: [{kind: whileHolding, effects: [{kind: abilityDamage, ability: con, amount: "1"}]}]}
    - {name: {en: Diseased, fr: Porteur de maladie}, type: ability, nature: ex, traits: [{kind: whileHolding, effects: [{kind: doses, id: germs, count: 1, perTarget: true, effects: [{kind: roll, amount: 1d100, table: true, secret: true, effects: [{kind: affliction, name: {en: Filth fever, fr: Fièvre des marais}, type: disease, dc: 12, onset: 1d3 days, every: 1 day, cure: 2, when: ["@roll<=10"], effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}]}]}
    - {name: {en: Attach, fr: Fixation}, type: ability, notes: {en: "It clings on after a hit, losing its Dexterity bonus to AC, until it is wrestled off.", fr: "Reste accroché après avoir touché, sans bonus de Dextérité à la CA, jusqu’à ce qu’on l’arrache en lutte."}, automated: false, nature: ex}
    - *f11
- name: {en: Stone Giant, fr: Géant de pierre}
  alignment: neutral
  profile: {subtypes: [giant], size: large, abilities: {str: 27, dex: 15, con: 19, wis: 12}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 8, ref: 4, will: 6}, skills: {perception: 11, climb: 4, intimidate: 12, stealth: 6}, speeds: {land: 40}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 900, increment: 180}, attack: {ranged: true, bonus: 1, iterative: true}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatclub, fr: Massue}, activation: full, routine: [{feature: greatclub}, {feature: greatclub, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use3, name: {en: Rock, fr: Rocher}, activation: full, routine: [{feature: rock}, {feature: rock, bonus: -5}]}]}
    - {name: {en: Rock throwing, fr: Jet de rochers}, type: ability}
    - {name: {en: Improved Rock Catching, fr: Réception de rochers supérieure}, type: ability, notes: {en: +4 to catch a rock., fr: +4 pour attraper un rocher.}, automated: false, nature: ex}
    - *f2
    - {name: {en: Martial Weapon Proficiency (greatclub), fr: Maniement d’une arme de guerre (massue)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Point-Blank Shot, fr: Tir à bout portant}, type: feat, traits: [{kind: modifier, to: attack, value: 1, when: [ranged, pointBlank]}, {kind: modifier, to: damage, value: 1, when: [ranged, pointBlank]}]}
    - *f3
    - {name: {en: Precise Shot, fr: Tir de précision}, type: feat, traits: [{kind: quality, id: preciseShot}]}
    - {from: feat.quickDraw}
- name: {en: Stone Golem, fr: Golem de pierre}
  alignment: neutral
  profile: {type: construct, size: large, abilities: {str: 28, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 14, hitPoints: 107, baseAttack: 14, saves: {fort: 4, ref: 4, will: 4}, skills: {perception: 0}, speeds: {land: 20}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[adamantine]]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - *f19
    - {name: {en: Slow, fr: Lenteur}, type: ability, nature: su, actions: [{nature: su, activation: free, range: {type: personal}, area: {shape: burst, feet: 10}, save: {type: will, dc: 17+@con}, recharge: 2 rounds, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 7 rounds}]}]}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: "Even so: rock to mud slows it 2d6 rounds; mud to rock heals it fully; stone to flesh lifts its reduction and immunity for 1 round.", fr: "Toutefois : la transmutation de la pierre en boue le ralentit 2d6 rounds ; l’inverse le guérit ; celle de la pierre en chair lève sa RD et son immunité 1 round."}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
- name: {en: Storm Giant, fr: Géant des tempêtes}
  alignment: chaotic good
  profile: {subtypes: [giant], size: huge, abilities: {str: 39, dex: 14, con: 23, int: 16, wis: 20, cha: 15}, hitDice: 19, hitPoints: 85, baseAttack: 14, saves: {fort: 11, ref: 6, will: 8}, skills: {perception: 22, acrobatics: 16, climb: 3, intimidate: 18, performSing: 10, senseMotive: 19, swim: 8}, speeds: {land: 50, swim: 40}, reach: 15, challenge: 13, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: lowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - {name: {en: Mwk greatsword, fr: Épée à deux mains de maître}, type: weapon, tags: [masterwork, twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {threat: 17, iterative: true}, effects: [{kind: damage, amount: 4d6, type: slashing, strength: 1.5}]}]}
    - *f20
    - {name: {en: Mwk composite longbow, fr: Arc long composite de maître}, type: weapon, tags: [masterwork, bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "3d6+min(14,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Mwk greatsword, fr: Épée à deux mains de maître}, activation: full, routine: [{feature: mwkGreatsword}, {feature: mwkGreatsword, bonus: -5}, {feature: mwkGreatsword, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use3, name: {en: Mwk composite longbow, fr: Arc long composite de maître}, activation: full, routine: [{feature: mwkCompositeLongbow}, {feature: mwkCompositeLongbow, bonus: -5}, {feature: mwkCompositeLongbow, bonus: -10}]}]}
    - {name: {en: Militant, fr: Aguerri}, type: ability, nature: ex}
    - {name: {en: Water Breathing, fr: Respiration aquatique}, type: ability, notes: {en: "It breathes water, and all its powers work there.", fr: "Respire sous l’eau, où tous ses pouvoirs fonctionnent."}, automated: false, nature: ex}
    - {name: {en: Rock catching, fr: Réception de rochers}, type: ability, notes: {en: "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", fr: "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."}, automated: false}
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - *f10
    - {from: feat.improvedBullRush}
    - {name: {en: Improved Critical (greatsword), fr: Science du critique (épée à deux mains)}, type: feat}
    - {from: feat.improvedSunder}
    - {from: feat.improvedVitalStrike}
    - *f2
    - *f3
    - {from: feat.vitalStrike}
    - {from: spell.freedomOfMovement, traits: [{kind: spellLike, casterLevel: 15, constant: true}, {kind: immunity, to: [paralysis, hindering, entangled, pinned, grappled], nature: sp}]}
    - {from: spell.controlWeather, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 2}]}
    - {from: spell.levitate, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 2}]}
    - {from: spell.callLightning, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1, dc: 13+@cha}]}
    - {from: spell.chainLightning, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1, dc: 16+@cha}]}
- name: {en: Succubus, fr: Succube}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], abilities: {str: 13, dex: 17, con: 20, int: 18, wis: 14, cha: 27}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 2, ref: 6, will: 8}, skills: {perception: 19, bluff: 19, diplomacy: 11, disguise: 11, escapeArtist: 8, fly: 11, intimidate: 8, knowledgeLocal: 11, senseMotive: 11, stealth: 11}, speeds: {land: 30, fly: 50}, challenge: 7, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [good]]}, {kind: spellResistance, amount: 18}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: modifier, to: cmb, value: 2}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f15
    - {name: {en: Energy Drain, fr: Absorption d’énergie}, type: ability, nature: su, actions: [{nature: su, range: {type: reach}, maxTargets: 1, affects: [foe:grappled|foe:helpless|foe:running:anotherKiss], effects: [{kind: end, names: [anotherKiss], when: [foe:running:anotherKiss]}, {kind: negativeLevels, amount: 1, dc: 14+@cha}, {kind: save, type: will, dc: 14+@cha, descriptors: [mindAffecting, compulsion], effects: [{kind: buff, name: {en: Another kiss, fr: Un autre baiser}, traits: [], duration: "@level hours"}]}]}, {id: lured, name: {en: Kiss a willing victim, fr: Embrasser une victime consentante}, nature: su, range: {type: reach}, maxTargets: 1, willing: true, effects: [{kind: end, names: [anotherKiss], when: [foe:running:anotherKiss]}, {kind: negativeLevels, amount: 1, dc: 14+@cha}, {kind: save, type: will, dc: 14+@cha, descriptors: [mindAffecting, compulsion], effects: [{kind: buff, name: {en: Another kiss, fr: Un autre baiser}, traits: [], duration: "@level hours"}]}]}]}
    - {name: {en: Profane Gift, fr: Don impie}, type: ability, notes: {en: Once a day it gives a willing humanoid +2 to one score and a link to its mind. Taking that back drains 2d6 Charisma., fr: "Une fois par jour, donne à un humanoïde consentant +2 à une caractéristique et un lien mental. Le reprendre ôte 2d6 en Charisme."}, automated: false, nature: su}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, actions: [{nature: su, range: {type: personal}, effects: [{kind: assumeForm, types: [humanoid], smallest: -1, largest: 0, upTo: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent}, {kind: grantedSpeed, mode: swim, feet: 30}]}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - {from: feat.agileManeuvers}
    - *f10
    - *f2
    - *f11
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 12, constant: true}]}
    - {from: spell.tongues, traits: [{kind: spellLike, casterLevel: 12, constant: true}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}]}
    - {from: spell.etherealJaunt, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {from: spell.vampiricTouch, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.dominatePerson, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 15+@cha}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: babau, count: "1"}], duration: 1 hour, when: ["@roll<=50"]}]}]}]}
- name: {en: Svirfneblin, fr: Svirfneblin (Gnome des profondeur)}
  alignment: neutral
  profile: {subtypes: [gnome], size: small, abilities: {str: 13, dex: 15, con: 14, cha: 8}, hitDice: 1, hitPoints: 13, baseAttack: 1, saves: {fort: 4, ref: 4, will: 2}, skills: {perception: 6, craftAlchemy: 6, heal: 4, knowledgeDungeoneering: 4, stealth: 6, survival: 4}, speeds: {land: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: dodge}, {kind: quality, id: track}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 12}]}
  features:
    - {name: {en: Heavy pick, fr: Pic de guerre lourd}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 4}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}]}]}
    - {name: {en: Favored enemy, fr: Ennemi juré}, type: ability, traits: [{kind: modifier, to: attack, value: 2, when: [foe:subtype:dwarf]}, {kind: modifier, to: damage, value: 2, when: [foe:subtype:dwarf]}]}
    - {name: {en: +1 to attack vs. dwarven and reptilian humanoids, fr: Haine}, type: ability, traits: [{kind: modifier, to: attack, value: 1, when: [foe:subtype:dwarf|foe:subtype:reptilian]}]}
    - {name: {en: Stonecunning, fr: Connaissance de la pierre}, type: ability, notes: {en: "+2 to notice odd stonework, which it checks for just by passing.", fr: "+2 pour remarquer une maçonnerie insolite, qu’il repère rien qu’en passant."}, automated: false}
    - {name: {en: Wild empathy, fr: Empathie sauvage}, type: ability, notes: {en: It sways animals as a druid does., fr: Influence les animaux comme un druide.}, automated: false}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {from: spell.nondetection, traits: [{kind: spellLike, casterLevel: 1, constant: true}]}
    - {from: spell.blindnessDeafness, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1, dc: 13+@cha}]}
    - {from: spell.blur, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
    - {from: spell.disguiseSelf, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
