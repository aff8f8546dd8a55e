# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Pegasus, fr: Pégase}
  alignment: chaotic good
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 15, con: 16, wis: 13, cha: 13}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 3}, skills: {perception: 10, fly: 5, senseMotive: 6}, speeds: {land: 60, fly: 120}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 hooves", fr: "Morsure, 2 sabots"}, activation: full, routine: [{feature: bite}, {feature: hoof}, {feature: hoof}]}]}
    - {from: feat.flybyAttack}
    - &f2 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 4, constant: true}], notes: {en: Its radius is 60 ft., fr: Son rayon est de 18 m.}}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 4, constant: true}], notes: {en: Its radius is 60 ft., fr: Son rayon est de 18 m.}}
- name: {en: Phase Spider, fr: Araignée de phase}
  alignment: neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 20, dex: 17, con: 16, int: 7, wis: 13}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 5, climb: 13, stealth: 8}, speeds: {land: 40, climb: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 15+@con, every: 1 round, times: 8, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: 1d2}]}, {kind: grab}]}]}
    - {name: {en: Ethereal Ambush, fr: Embuscade éthérée}, type: ability, notes: {en: "Coming out of the Ethereal Plane by surprise, it has a full round.", fr: "Surgissant du plan Éthéré par surprise, dispose d’un round complet."}, automated: false, nature: ex}
    - {name: {en: Ethereal Jaunt, fr: Forme éthérée}, type: ability, nature: su, traits: [{kind: quality, id: phasing}]}
    - &f3 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Ability Focus (poison), fr: Attaque spéciale renforcée (poison)}, type: feat}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
- name: {en: Phoenix, fr: Phœnix}
  alignment: neutral good
  profile: {type: magicalBeast, subtypes: [fire], size: gargantuan, abilities: {str: 27, dex: 25, con: 20, int: 23, wis: 22, cha: 22}, hitDice: 20, hitPoints: 110, baseAttack: 20, saves: {fort: 12, ref: 12, will: 8}, skills: {perception: 31, acrobatics: 23, diplomacy: 20, fly: 27, intimidate: 20, knowledgeNature: 20, senseMotive: 20}, speeds: {land: 30, fly: 90}, reach: 20, challenge: 15, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: seeInvisibility}, {kind: vulnerability, type: cold}, {kind: regeneration, amount: 10, except: [[cold], [evil]]}, {kind: damageReduction, amount: 15, bypass: [[evil]]}, {kind: spellResistance, amount: 26}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 talons, bite", fr: "2 serres, morsure"}, activation: full, routine: [{feature: talon}, {feature: talon}, {feature: bite}]}]}
    - {name: {en: Shroud of Flame, fr: Linceul de flammes}, type: ability, nature: su, traits: [{kind: aura, feet: 20, affects: others, trigger: turn, save: ref, dc: 20+@con, descriptors: [fire], effects: [{kind: damage, amount: 4d6, type: fire}]}, {kind: backlash, effects: [{kind: damage, amount: 1d6, type: fire}], when: ["!tag:reach"]}]}
    - {name: {en: Self-Resurrection, fr: Autorésurrection}, type: ability, notes: {en: "Once a year it rises whole 1d4 rounds after death, with a negative level, unless its body is gone.", fr: "Une fois l’an, renaît indemne 1d4 rounds après sa mort, avec un niveau négatif, sauf si son corps a disparu."}, automated: false, nature: su}
    - {from: feat.blindingCritical}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {from: feat.criticalFocus}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.flybyAttack}
    - {name: {en: Improved Critical (talon), fr: Science du critique (serre)}, type: feat}
    - *f1
    - *f2
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {name: {en: Quicken Spell-Like Ability (wall of fire), fr: Pouvoir magique rapide (mur de feu)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 18, constant: true}]}
    - {from: spell.detectPoison, traits: [{kind: spellLike, casterLevel: 18, constant: true}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 18, constant: true}, {kind: sense, sense: seeInvisibility, nature: sp}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.cureCriticalWounds, traits: [{kind: spellLike, casterLevel: 18}]}
    - &f4 {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.removeCurse, traits: [{kind: spellLike, casterLevel: 18}]}
    - &f5 {from: spell.wallOfFire, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.fireStorm, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 3, dc: 18+@cha}]}
    - {from: spell.greaterRestoration, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 3}]}
    - {from: spell.heal, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 3}]}
    - {from: spell.massCureCriticalWounds, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 3}]}
    - {from: spell.wallOfFire, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 3}, {kind: withMetamagic, changes: [quicken]}], key: wallOfFire2}
- name: {en: Pit Fiend, fr: Diantrefosse}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], size: large, abilities: {str: 37, dex: 29, con: 35, int: 26, wis: 30, cha: 26}, hitDice: 20, hitPoints: 110, baseAttack: 20, saves: {fort: 12, ref: 12, will: 8}, skills: {perception: 23, appraise: 9, bluff: 23, diplomacy: 23, disguise: 19, fly: 23, intimidate: 23, knowledgeArcana: 20, knowledgePlanes: 23, knowledgeReligion: 23, senseMotive: 23, spellcraft: 23, stealth: 23, survival: 12, useMagicDevice: 20}, speeds: {land: 40, fly: 60}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 20, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}, {kind: regeneration, amount: 5, except: [[good]]}, {kind: damageReduction, amount: 15, bypass: [[good, silver]]}, {kind: spellResistance, amount: 31}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 20+@con, every: 1 round, times: 10, cure: 3, effects: [{kind: abilityDamage, ability: con, amount: 1d6}]}, {kind: affliction, name: {en: Devil Chills, fr: Diantrespasme}, type: disease, dc: 20+@con, every: 1 day, cure: 3, effects: [{kind: abilityDamage, ability: str, amount: 1d4}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, 2 wings, bite, tail slap", fr: "2 griffes, 2 ailes, morsure, coup de queue"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: bite}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Devil Shaping, fr: Façonnage de diables}, type: ability, notes: {en: "Three times a day it kneads lemures within 50 ft. into lesser devils, one Hit Die for each.", fr: "Trois fois par jour, pétrit des lémures à 15 m en diables inférieurs, à raison d’un DV chacun."}, automated: false, nature: su}
    - {name: {en: Fear, fr: Terreur}, type: ability, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: condition, id: panicked, duration: "@level rounds"}], descriptors: [fear, mindAffecting], save: will, dc: 15+@cha, nature: su}]}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: su}
    - *f3
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f1
    - {from: feat.improvedIronWill}
    - {from: feat.improvedVitalStrike}
    - *f2
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - &f6 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Quicken Spell-Like Ability (fireball), fr: Pouvoir magique rapide (boule de feu)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: feat.vitalStrike}
    - {from: spell.blasphemy, traits: [{kind: spellLike, casterLevel: 18, dc: 17+@cha}]}
    - {from: spell.createUndead, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.fireball, traits: [{kind: spellLike, casterLevel: 18, dc: 13+@cha}]}
    - *f4
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 18}], actions: [{range: {type: personal}}]}
    - {from: spell.greaterScrying, traits: [{kind: spellLike, casterLevel: 18, dc: 17+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.magicCircleAgainstGood, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.massHoldMonster, traits: [{kind: spellLike, casterLevel: 18, dc: 19+@cha}]}
    - {from: spell.persistentImage, traits: [{kind: spellLike, casterLevel: 18, dc: 15+@cha}]}
    - {from: spell.powerWordStun, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.scorchingRay, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.trapTheSoul, traits: [{kind: spellLike, casterLevel: 18, dc: 18+@cha}]}
    - {from: spell.unholyAura, traits: [{kind: spellLike, casterLevel: 18, dc: 18+@cha}]}
    - *f5
    - {from: spell.fireball, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 3, dc: 13+@cha}, {kind: withMetamagic, changes: [quicken]}], key: fireball2}
    - {from: spell.meteorSwarm, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 1}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: hornedDevilCornugon, name: {en: Horned Devil Cornugon, fr: "Diable, Diable cornu (ou Cornugon)"}, effects: [{kind: summon, creatures: [{key: hornedDevilCornugon, count: "1"}], duration: 1 hour}]}, {id: iceDevilGelugon, name: {en: Ice Devil Gelugon, fr: Diable des glaces (Gelugon)}, effects: [{kind: summon, creatures: [{key: iceDevilGelugon, count: "1"}], duration: 1 hour}]}, {id: barbedDevilHamatula, name: {en: Barbed Devil Hamatula, fr: Diable barbelé (Hamatula)}, effects: [{kind: summon, creatures: [{key: barbedDevilHamatula, count: "1"}], duration: 1 hour}]}, {id: boneDevilOsyluth, name: {en: Bone Devil Osyluth, fr: Diable osseux (Osyluth)}, effects: [{kind: summon, creatures: [{key: boneDevilOsyluth, count: "1"}], duration: 1 hour}]}]}]}
    - {from: spell.wish, traits: [{kind: spellLike, casterLevel: 18, every: 365 days}]}
- name: {en: Pixie, fr: Pixie}
  alignment: neutral good
  profile: {type: fey, size: small, abilities: {str: 7, dex: 21, con: 12, int: 16, wis: 15, cha: 16}, hitDice: 4, hitPoints: 14, baseAttack: 2, saves: {fort: 1, ref: 4, will: 4}, skills: {perception: 7, acrobatics: 7, bluff: 7, escapeArtist: 7, fly: 11, knowledgeNature: 7, senseMotive: 7, stealth: 7, useMagicDevice: 7}, speeds: {land: 20, fly: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[coldIron]]}, {kind: spellResistance, amount: 15}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - {name: {en: Special Arrows, fr: Flèches spéciales}, type: ability, notes: {en: "Each kind has its own entry, and deals no damage. Count them: 16 a day in all.", fr: "Chaque sorte a sa propre entrée, et n’inflige aucun dégât. Comptez-les : 16 par jour en tout."}, automated: false, nature: su}
    - {name: {en: Invisibility, fr: Invisibilité}, type: ability, nature: su, traits: [{kind: condition, id: invisible}], actions: [{name: {en: Show itself, fr: Se montrer}, nature: su, activation: free, range: {type: personal}, when: ["!running"], effects: [{kind: buff, traits: [{kind: revealed}]}]}, {id: resume, name: {en: Vanish again, fr: Disparaître de nouveau}, nature: su, activation: free, range: {type: personal}, when: [self:has:revealed], effects: [{kind: end, names: [invisibility]}]}]}
    - {name: {en: Charm, fr: Charme}, type: ability, actions: [{nature: su, descriptors: [charm, mindAffecting], range: {type: fixed, feet: 500}, maxTargets: 1, attack: {ranged: true}, save: {type: will, dc: 15}, effects: [{kind: condition, id: charmed, duration: 10 minutes}]}]}
    - {name: {en: Memory Loss, fr: Perte de mémoire}, type: ability, notes: {en: The arrow’s victim forgets unless it makes a DC 15 Will save., fr: "La victime de la flèche oublie, sauf jet de Volonté DD 15."}, automated: false}
    - {name: {en: Sleep, fr: Sommeil}, type: ability, actions: [{nature: su, descriptors: [sleep, mindAffecting], range: {type: fixed, feet: 500}, maxTargets: 1, attack: {ranged: true}, save: {type: will, dc: 15}, effects: [{kind: condition, id: asleep, duration: 5 minutes}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f7 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {from: spell.detectChaos, traits: [{kind: spellLike, casterLevel: 8, constant: true}]}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 8, constant: true}]}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 8, constant: true}]}
    - {from: spell.detectLaw, traits: [{kind: spellLike, casterLevel: 8, constant: true}]}
    - {from: spell.dancingLights, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 12+@cha}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {from: spell.entangle, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 11+@cha}]}
    - {from: spell.lesserConfusion, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 11+@cha}]}
    - {from: spell.permanentImage, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 16+@cha}], notes: {en: Sight and sound only., fr: Image et son seulement.}}
    - {from: spell.shield, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
- name: {en: Planetar, fr: Planétar}
  alignment: neutral good
  profile: {type: outsider, subtypes: [angel, extraplanar, good], size: large, abilities: {str: 27, dex: 19, con: 24, int: 22, wis: 25, cha: 24}, hitDice: 17, hitPoints: 110, baseAttack: 17, saves: {fort: 12, ref: 7, will: 12}, skills: {perception: 20, acrobatics: 20, diplomacy: 20, fly: 24, heal: 17, intimidate: 20, knowledgeHistory: 17, knowledgePlanes: 20, knowledgeReligion: 20, senseMotive: 20, stealth: 20}, speeds: {land: 30, fly: 90}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: modifier, to: save, value: 4, when: [descriptor:poison]}, {kind: modifier, to: save, value: 4, when: [foe:alignment:evil]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: truesight}, {kind: regeneration, amount: 10, except: [[evil]]}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: spellResistance, amount: 27}, {kind: immunity, to: [acid]}, {kind: immunity, to: [cold]}, {kind: immunity, to: [petrification]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +3 holy greatsword, fr: Épée à deux mains sainte +3}, type: weapon, enhancement: 3, tags: [good, twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}, {kind: damage, amount: 2d6, type: untyped, tags: [good], when: [foe:alignment:evil]}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +3 holy greatsword, fr: Épée à deux mains sainte +3}, activation: full, routine: [{feature: 3HolyGreatsword}, {feature: 3HolyGreatsword, bonus: -5}, {feature: 3HolyGreatsword, bonus: -10}]}]}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, actions: [{nature: su, range: {type: personal}, effects: [{kind: assumeForm, types: [humanoid], smallest: 0, largest: 0, upTo: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent}, {kind: grantedSpeed, mode: swim, feet: 30}]}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - {name: {en: Protective aura, fr: Aura de protection}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, traits: [{kind: aura, feet: 20, traits: [{kind: modifier, to: ac, value: 4, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 4, type: resistance, when: [foe:alignment:evil]}, {kind: spellWard, level: 3}]}]}
    - {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {from: feat.cleave}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f1
    - {from: feat.improvedSunder}
    - *f2
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f6
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 16, constant: true}]}
    - {from: spell.detectSnaresAndPits, traits: [{kind: spellLike, casterLevel: 16, constant: true}]}
    - {from: spell.discernLies, traits: [{kind: spellLike, casterLevel: 16, dc: 13+@cha, constant: true}]}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 16, constant: true}, {kind: sense, sense: truesight, feet: 120, nature: sp}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 16}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 16}]}
    - {from: spell.holySmite, traits: [{kind: spellLike, casterLevel: 16, dc: 14+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 16}], actions: [{range: {type: personal}}]}
    - {from: spell.lesserRestoration, traits: [{kind: spellLike, casterLevel: 16}]}
    - {from: spell.removeCurse, traits: [{kind: spellLike, casterLevel: 16}]}
    - {from: spell.removeDisease, traits: [{kind: spellLike, casterLevel: 16}]}
    - {from: spell.removeFear, traits: [{kind: spellLike, casterLevel: 16, dc: 11+@cha}]}
    - {from: spell.speakWithDead, traits: [{kind: spellLike, casterLevel: 16, dc: 13+@cha}]}
    - {from: spell.bladeBarrier, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.flameStrike, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3, dc: 15+@cha}]}
    - {from: spell.powerWordStun, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3}]}
    - {from: spell.raiseDead, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3}]}
    - {from: spell.wavesOfFatigue, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3}]}
    - {from: spell.earthquake, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 1, dc: 18+@cha}]}
    - {from: spell.greaterRestoration, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 1}]}
    - {from: spell.massCharmMonster, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 1, dc: 18+@cha}]}
    - {from: spell.wavesOfExhaustion, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 1}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 16, slots: [[4, 5, 5, 4, 3, 4, 3, 2, 2]]}]}
    - {from: spell.earthquake, classId: innate, prepared: 1, key: earthquake2}
    - {from: spell.fireStorm, classId: innate, prepared: 1}
    - {from: spell.holyWord, classId: innate, prepared: 1}
    - {from: spell.regenerate, classId: innate, prepared: 2}
    - {from: spell.banishment, level: 6, classId: innate, prepared: 1}
    - {from: spell.greaterDispelMagic, classId: innate, prepared: 1}
    - {from: spell.heal, classId: innate, prepared: 1}
    - {from: spell.massCureModerateWounds, classId: innate, prepared: 1}
    - {from: spell.breakEnchantment, classId: innate, prepared: 1}
    - {from: spell.dispelEvil, classId: innate, prepared: 2}
    - {from: spell.planeShift, level: 5, classId: innate, prepared: 1}
    - {from: spell.righteousMight, classId: innate, prepared: 1}
    - {from: spell.deathWard, classId: innate, prepared: 1}
    - {from: spell.dismissal, level: 4, classId: innate, prepared: 1}
    - {from: spell.neutralizePoison, classId: innate, prepared: 1}
    - {from: spell.summonMonsterIv, classId: innate, prepared: 1}
    - {from: spell.cureSeriousWounds, classId: innate, prepared: 2}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - {from: spell.invisibilityPurge, classId: innate, prepared: 1}
    - {from: spell.summonMonsterIii, classId: innate, prepared: 1}
    - {from: spell.windWall, classId: innate, prepared: 1}
    - {from: spell.alignWeapon, classId: innate, prepared: 2}
    - {from: spell.bearsEndurance, classId: innate, prepared: 2}
    - {from: spell.cureModerateWounds, classId: innate, prepared: 2}
    - {from: spell.eaglesSplendor, classId: innate, prepared: 1}
    - {from: spell.bless, classId: innate, prepared: 2}
    - {from: spell.cureLightWounds, classId: innate, prepared: 4}
    - {from: spell.shieldOfFaith, classId: innate, prepared: 1}
    - {from: spell.detectMagic, classId: innate, prepared: 1}
    - {from: spell.purifyFoodAndDrink, classId: innate, prepared: 1}
    - {from: spell.stabilize, classId: innate, prepared: 1}
    - {from: spell.virtue, classId: innate, prepared: 1}
- name: {en: Poison Frog, fr: Grenouille venimeuse}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 2, dex: 12, con: 11, int: 1, wis: 9}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 4, acrobatics: 4, stealth: 4, swim: 13}, speeds: {land: 10, swim: 20}, reach: 0, challenge: 0.5, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: "1", type: piercing, tags: [bludgeoning, slashing]}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 10+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: con, amount: 1d2}]}]}]}
    - *f3
    - *f7
- name: {en: Pony, fr: Poney}
  alignment: neutral
  profile: {type: animal, abilities: {str: 13, dex: 13, con: 14, int: 2, wis: 11, cha: 4}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 5}, speeds: {land: 40}, challenge: 0.5, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 hooves, fr: 2 sabots}, activation: full, routine: [{feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Docile, fr: Docile}, type: ability}
    - {from: feat.endurance}
    - {from: feat.run}
- name: {en: Pseudodragon, fr: Pseudo-dragon}
  alignment: neutral good
  profile: {type: dragon, size: tiny, abilities: {str: 7, dex: 15, con: 13, wis: 12}, hitDice: 2, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 3}, skills: {perception: 5, diplomacy: 5, fly: 9, senseMotive: 5, stealth: 9, survival: 5}, speeds: {land: 15, fly: 60}, reach: 0, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 12}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13+@con, every: 1 minute, times: 10, cure: 1, effects: [{kind: condition, id: asleep, duration: 1 minute}]}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, bite", fr: "Dard, morsure"}, activation: full, routine: [{feature: sting}, {feature: bite}]}]}
    - *f3
    - *f7
- name: {en: Pteranodon, fr: Ptéranodon}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 16, dex: 19, con: 15, int: 2, wis: 15, cha: 12}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 9, fly: -3}, speeds: {land: 10, fly: 50}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmd, value: -1}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f1
    - {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Purple Worm, fr: Ver pourpre}
  alignment: neutral
  profile: {type: magicalBeast, size: gargantuan, abilities: {str: 35, dex: 6, con: 25, int: 1, wis: 8, cha: 8}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 10, ref: 10, will: 5}, skills: {perception: 19, swim: 8}, speeds: {land: 20, burrow: 20, swim: 10}, reach: 15, challenge: 12, traits: [{kind: modifier, to: ac, value: 22, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 4d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 18+@con, every: 1 round, times: 6, cure: 3, effects: [{kind: abilityDamage, ability: str, amount: 1d4}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, sting", fr: "Morsure, dard"}, activation: full, routine: [{feature: bite}, {feature: sting}]}]}
    - {name: {en: Swallow whole, fr: Engloutissement}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 4d8+18, type: bludgeoning}], ac: 21, hitPoints: 20}]}]}
    - *f3
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.awesomeBlow}
    - {from: feat.criticalFocus}
    - {from: feat.improvedBullRush}
    - {name: {en: Improved Critical (bite), fr: Science du critique (morsure)}, type: feat}
    - *f6
    - {from: feat.staggeringCritical}
    - {name: {en: "Weapon Focus (bite, sting)", fr: "Arme de prédilection (morsure, dard)"}, type: feat}
