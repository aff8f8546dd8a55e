# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Babau, fr: Babau}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], abilities: {str: 21, dex: 13, con: 20, int: 14, wis: 13, cha: 16}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 5, ref: 5, will: 4}, skills: {perception: 18, acrobatics: 10, climb: 7, disableDevice: 10, escapeArtist: 10, senseMotive: 10, sleightOfHand: 10, stealth: 21}, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sneakAttack, dice: 2}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: seeInvisibility}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [good]]}, {kind: spellResistance, amount: 17}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}, {id: use2, name: {en: Bite (1d6+2), fr: Morsure (1d6+2)}, activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Longspear, fr: Pique}, type: weapon, tags: [twoHanded, hafted, reach, chaotic, evil], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}, {id: use2, name: {en: "Longspear, bite", fr: "Pique, morsure"}, activation: full, routine: [{feature: longspear}, {feature: longspear, bonus: -5}, {feature: bite, action: use2}]}]}
    - {name: {en: Protective Slime, fr: Mucus protecteur}, type: ability, notes: {en: A held weapon takes the acid in its wielder’s place., fr: Une arme tenue subit l’acide à la place de son porteur.}, automated: false, nature: su, traits: [{kind: backlash, effects: [{kind: save, type: ref, dc: 18, effects: [{kind: damage, amount: 1d8, type: acid}]}], when: [tag:natural|tag:unarmed]}]}
    - &f1 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f3 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 7, constant: true}, {kind: sense, sense: seeInvisibility, nature: sp}]}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 7}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 7}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 7}], actions: [{range: {type: personal}}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: babau, count: "1"}], duration: 1 hour, when: ["@roll<=40"]}]}]}]}
- name: {en: Balor, fr: Balor}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], size: large, abilities: {str: 35, dex: 25, con: 36, int: 24, wis: 24, cha: 27}, hitDice: 20, hitPoints: 110, baseAttack: 20, saves: {fort: 16, ref: 10, will: 18}, skills: {perception: 31, acrobatics: 20, bluff: 23, diplomacy: 23, fly: 27, intimidate: 23, knowledgeHistory: 20, knowledgeNobility: 20, knowledgePlanes: 23, knowledgeReligion: 20, senseMotive: 23, stealth: 23, useMagicDevice: 23}, speeds: {land: 40, fly: 90}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: truesight}, {kind: damageReduction, amount: 15, bypass: [[coldIron, good]]}, {kind: spellResistance, amount: 31}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +1 vorpal unholy longsword, fr: Épée longue maudite vorpale +1}, type: weapon, enhancement: 1, tags: [evil, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -1, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1}, {kind: damage, amount: 2d6, type: untyped, tags: [evil], when: [foe:alignment:good]}, {kind: behead}]}]}
    - {name: {en: +1 vorpal flaming whip, fr: Fouet de feu vorpal +1}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 1, tags: [finesse, trip, disarm2, chaotic, evil], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {bonus: -2, iterative: true}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 0.5}, {kind: damage, amount: 1d6, type: fire}, {kind: behead}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d10, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 vorpal unholy longsword, +1 vorpal flaming whip", fr: "Épée longue maudite vorpale +1, fouet de feu vorpal +1"}, activation: full, routine: [{feature: 1VorpalUnholyLongsword}, {feature: 1VorpalUnholyLongsword, bonus: -5}, {feature: 1VorpalUnholyLongsword, bonus: -10}, {feature: 1VorpalUnholyLongsword, bonus: -15}, {feature: 1VorpalFlamingWhip}, {feature: 1VorpalFlamingWhip, bonus: -5}, {feature: 1VorpalFlamingWhip, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Death Throes, fr: Dernier sursaut}, type: ability, notes: {en: Use it as the creature falls., fr: À utiliser au moment où la créature tombe.}, automated: false, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 100}, save: {type: ref, dc: 20+@con, onSuccess: half}, effects: [{kind: damage, amount: "100", type: untyped}]}]}
    - {name: {en: Vorpal Strike, fr: Frappe vorpale}, type: ability, notes: {en: Its sword and whip behead by themselves. Add that to any other slashing weapon that it takes up., fr: Son épée et son fouet décapitent d’eux-mêmes. Ajoutez cet effet à toute autre arme tranchante qu’il manie.}, automated: false, nature: su}
    - {name: {en: Whip Mastery, fr: Maîtrise du fouet}, type: ability, nature: ex}
    - {name: {en: Flaming Body, fr: Corps enflammé}, type: ability, notes: {en: Deal the 6d6 yourself to a foe that holds it., fr: Infligez vous-même les 6d6 à un adversaire qui le tient.}, automated: false, nature: su, traits: [{kind: backlash, effects: [{kind: damage, amount: 1d6, type: fire}], when: [tag:natural|tag:unarmed]}, {kind: whileHolding, effects: [{kind: damage, amount: 6d6, type: fire}]}]}
    - {name: {en: Entangle, fr: Enchevêtrement}, type: ability, notes: {en: A foe hit by its whip is hauled against its body if the balor wins a check to hold it., fr: Un adversaire touché par son fouet est tiré contre lui si le balor remporte un test pour le saisir.}, automated: false, nature: ex}
    - {from: feat.cleave}
    - *f1
    - {name: {en: Greater Two-Weapon Fighting, fr: Combat à deux armes supérieur}, type: feat}
    - *f2
    - {name: {en: Improved Two-Weapon Fighting, fr: Science du combat à deux armes}, type: feat}
    - *f3
    - &f4 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Quicken Spell-Like Ability (telekinesis), fr: Pouvoir magique rapide (télékinésie)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Two-Weapon Fighting, fr: Combat à deux armes}, type: feat}
    - {name: {en: Weapon Focus (longsword), fr: Arme de prédilection (épée longue)}, type: feat}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 20, constant: true}, {kind: sense, sense: truesight, feet: 120, nature: sp}]}
    - {from: spell.unholyAura, traits: [{kind: spellLike, casterLevel: 20, dc: 18+@cha, constant: true}, {kind: spellResistance, amount: 25, when: [foe:alignment:good|descriptor:good], nature: sp}, {kind: immunity, to: [charmed, dominated], when: [foe:alignment:good], nature: sp}, {kind: backlash, effects: [{kind: save, type: fort, dc: "@dc", effects: [{kind: abilityDamage, ability: str, amount: 1d6}]}], when: [foe:alignment:good], nature: sp}]}
    - {from: spell.dominateMonster, traits: [{kind: spellLike, casterLevel: 20, dc: 19+@cha}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 20}], actions: [{range: {type: personal}}]}
    - {from: spell.powerWordStun, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.telekinesis, traits: [{kind: spellLike, casterLevel: 20, dc: 15+@cha}]}
    - {from: spell.telekinesis, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 15+@cha}, {kind: withMetamagic, changes: [quicken]}], key: telekinesis2}
    - {from: spell.blasphemy, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 17+@cha}]}
    - {from: spell.fireStorm, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 18+@cha}]}
    - {from: spell.implosion, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 19+@cha}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: marilith, name: {en: Marilith, fr: Marilith}, effects: [{kind: summon, creatures: [{key: marilith, count: "1"}], duration: 1 hour}]}, {id: nalfeshnee, name: {en: Nalfeshnee, fr: Nalfeshnie}, effects: [{kind: summon, creatures: [{key: nalfeshnee, count: "1"}], duration: 1 hour}]}, {id: glabrezu, name: {en: Glabrezu, fr: Glabrezu}, effects: [{kind: summon, creatures: [{key: glabrezu, count: "1"}], duration: 1 hour}]}, {id: hezrou, name: {en: Hezrou, fr: Hezrou}, effects: [{kind: summon, creatures: [{key: hezrou, count: "1"}], duration: 1 hour}]}, {id: vrock, name: {en: Vrock, fr: Vrock}, effects: [{kind: summon, creatures: [{key: vrock, count: "1"}], duration: 1 hour}]}]}]}
- name: {en: Barbed Devil (Hamatula), fr: Diable barbelé (Hamatula)}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], abilities: {str: 23, dex: 23, con: 22, int: 12, wis: 15, cha: 18}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 8, will: 6}, skills: {perception: 19, acrobatics: 9, diplomacy: 9, intimidate: 15, knowledgePlanes: 15, senseMotive: 19, spellcraft: 11, stealth: 7, survival: 12}, challenge: 11, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: spellResistance, amount: 22}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}, {kind: save, type: will, dc: 16+@cha, descriptors: [fear, mindAffecting], effects: [{kind: condition, id: frightened, duration: 1d4 rounds}], when: ["!self:antimagic", "!foe:antimagic"]}, {kind: grab, largest: medium}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Fear, fr: Terreur}, type: ability, nature: su}
    - {name: {en: Impale, fr: Empalement}, type: ability, nature: ex, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 3d8, type: piercing, strength: 1.5}]}]}]}
    - {name: {en: Barbed Defense, fr: Défense barbelée}, type: ability, nature: su, traits: [{kind: backlash, effects: [{kind: damage, amount: 1d8+6, type: piercing}], when: ["!tag:reach"]}]}
    - &f11 {name: {en: Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - *f1
    - &f9 {name: {en: Improved Critical (claws), fr: Science du critique (griffes)}, type: feat}
    - *f3
    - *f4
    - &f7 {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {from: spell.holdPerson, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - &f13 {from: spell.majorImage, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - {from: spell.produceFlame, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.pyrotechnics, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}]}
    - {from: spell.scorchingRay, automated: false, traits: [{kind: spellLike, casterLevel: 12}], notes: {en: Two rays only., fr: Deux rayons seulement.}}
    - {from: spell.ordersWrath, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 14+@cha}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: barbedDevilHamatula, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 14+@cha}]}
- name: {en: Barghest, fr: Barghest}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful, shapechanger], abilities: {str: 19, dex: 15, con: 15, int: 14, wis: 14, cha: 14}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 4, ref: 5, will: 5}, skills: {perception: 9, acrobatics: 9, bluff: 9, diplomacy: 9, intimidate: 9, senseMotive: 9, stealth: 9, survival: 9}, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f8 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Feed, fr: Ingestion de cadavres}, type: ability, notes: {en: "It grows by eating humanoid corpses, which are then hard to bring back to life.", fr: "Grandit en dévorant des cadavres humanoïdes, qu’il devient difficile de ramener à la vie."}, automated: false, nature: su}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: "It can be a goblin (weapons, no natural attacks) or a wolf (bite only).", fr: "Peut devenir gobelin (armes, sans attaque naturelle) ou loup (morsure seule)."}, automated: false}
    - *f1
    - *f2
    - &f5 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {from: spell.blink, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.levitate, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.misdirection, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.crushingDespair, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.dimensionDoor, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
- name: {en: Basidirond, fr: Basidirond}
  alignment: neutral
  profile: {type: plant, abilities: {str: 20, dex: 13, con: 16, int: null, wis: 11, cha: 1}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 2, will: 2}, skills: {perception: 0}, speeds: {land: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: tremorsense, feet: 30}, {kind: immunity, to: [cold]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}, {kind: affliction, name: {en: Basidirond Spores, fr: Spores de basidirond}, type: disease, dc: 13+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: con, amount: 1d2}]}]}]}
    - {name: {en: Hallucination Cloud, fr: Nuage hallucinatoire}, type: ability, notes: {en: The cloud stays 5 rounds. Each round a victim acts on a random delusion., fr: "Le nuage dure 5 rounds. À chaque round, une victime agit selon un délire aléatoire."}, automated: false, nature: ex, actions: [{nature: ex, range: {type: personal}, area: {shape: burst, feet: 20}, save: {type: fort, dc: 13+@con}, recharge: 1 minute, effects: [{kind: condition, id: confused, duration: 1d4 rounds}]}]}
    - {name: {en: Spores, fr: Spores}, type: ability, nature: ex}
    - {name: {en: Cold Lethargy, fr: Léthargie par le froid}, type: ability, notes: {en: "Cold slows it for 1d4 rounds, and stops its cloud and spores.", fr: "Le froid le ralentit 1d4 rounds, et le prive de son nuage et de ses spores."}, automated: false, nature: ex}
- name: {en: Basilisk, fr: Basilic}
  alignment: neutral
  profile: {type: magicalBeast, abilities: {str: 16, dex: 8, con: 15, int: 2, wis: 13, cha: 11}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 7, ref: 5, will: 4}, skills: {perception: 9, stealth: 11}, speeds: {land: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Gaze, fr: Regard}, type: ability, nature: ex, traits: [{kind: gaze}], actions: [{nature: ex, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 13+@con}, effects: [{kind: condition, id: petrified}]}]}
    - {name: {en: Basilisk blood, fr: Sang de basilic}, type: ability, notes: {en: "Within an hour of its death, its blood turns 1d3 of its victims back to flesh.", fr: "Dans l’heure qui suit sa mort, son sang rend leur chair à 1d3 de ses victimes."}, automated: false}
    - &f14 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f5
    - *f3
    - &f6 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Bat, fr: Chauve-souris}
  alignment: neutral
  profile: {type: animal, size: diminutive, abilities: {str: 1, dex: 15, con: 6, int: 2, wis: 14, cha: 5}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 4, fly: 8}, speeds: {land: 5, fly: 40}, reach: 0, challenge: 0.125, traits: [{kind: sense, sense: blindsense, feet: 20}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Bat Swarm, fr: Nuée de chauves-souris}
  alignment: neutral
  profile: {type: animal, subtypes: [swarm], size: diminutive, abilities: {str: 3, dex: 15, con: 11, int: 2, wis: 14, cha: 4}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 5, will: 1}, skills: {perception: 13, fly: 4}, speeds: {land: 5, fly: 40}, reach: 0, challenge: 2, traits: [{kind: sense, sense: blindsense, feet: 20}, {kind: sense, sense: lowLight}, {kind: immunity, to: [weapons]}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: save, type: fort, dc: 11+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}, {kind: bleed, amount: "1"}]}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability}
    - {name: {en: Wounding, fr: Hémorragie}, type: ability, notes: {en: The wound bleeds 1 a round until a DC 10 Heal check or any cure., fr: La plaie saigne de 1 par round jusqu’à un test de Premiers secours DD 10 ou un soin.}, automated: false, nature: ex}
    - &f10 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f6
- name: {en: Bearded Devil (Barbazu), fr: Diable barbu (Barbazu)}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], abilities: {str: 19, dex: 15, con: 19, int: 6, wis: 12}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 9, climb: 9, intimidate: 7, senseMotive: 5, stealth: 9}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}, {kind: damageReduction, amount: 5, bypass: [[good], [silver]]}, {kind: spellResistance, amount: 16}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Glaive, fr: Coutille}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [twoHanded, hafted, reach, evil, lawful], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 1d10, type: slashing, strength: 1.5}, {kind: bleed, amount: "2", when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - &f12 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Glaive, fr: Coutille}, activation: full, routine: [{feature: glaive}, {feature: glaive, bonus: -5}]}, {id: use2, name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Beard, fr: Barbe}, type: ability, nature: ex, traits: [{kind: attackEffects, when: [feature:claw], effects: [{kind: afterHits, effects: [{kind: damage, amount: 1d8+2, type: piercing}, {kind: affliction, name: {en: Devil chills, fr: Diantrespasme}, type: disease, dc: 13+@con, onset: 1d4 days, every: 1 day, cure: 3, effects: [{kind: abilityDamage, ability: str, amount: 1d4}]}]}]}]}
    - {name: {en: Infernal Wound, fr: Blessure infernale}, type: ability, notes: {en: "Stopping the bleeding takes a DC 17 Heal check, or a DC 16 caster level check.", fr: "Arrêter le saignement demande un test de Premiers secours DD 17, ou de NLS DD 16."}, automated: false, nature: su}
    - *f2
    - *f4
    - {name: {en: Weapon Focus (glaive), fr: Arme de prédilection (coutille)}, type: feat}
    - *f7
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: beardedDevilBarbazu, name: {en: Bearded Devil Barbazu, fr: Diable barbu (Barbazu)}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: beardedDevilBarbazu, count: "1"}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: lemure, name: {en: Lemure, fr: Lémure}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: lemure, count: "6"}], duration: 1 hour, when: ["@roll<=50"]}]}]}]}]}
- name: {en: Bebilith, fr: Bébilith}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, evil, extraplanar], size: huge, abilities: {str: 28, dex: 12, con: 24, int: 11, wis: 13, cha: 13}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 10, will: 6}, skills: {perception: 15, acrobatics: 15, climb: 23, senseMotive: 15, stealth: 23, survival: 15}, speeds: {land: 40, climb: 20}, reach: 15, challenge: 10, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Rot, fr: Putréfaction}, dc: 16+@con, every: 1 round, times: 4, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: "2"}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, magic], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f8
    - {name: {en: Dismantle Armor, fr: Arrachage d’armure}, type: ability, notes: {en: "When both claws hit, a manoeuvre check tears off armour and shield, broken on a failed DC 25 Reflex save.", fr: "Si ses deux griffes touchent, un test de manœuvre arrache armure et bouclier, brisés sur un jet de Réflexes DD 25 raté."}, automated: false, nature: ex}
    - {name: {en: Penetrating Strike, fr: Coup pénétrant}, type: ability, nature: su, traits: [{kind: strikesAs, tags: [magic, chaotic]}, {kind: strikesAs, tags: [coldIron, good], when: [foe:subtype:demon]}]}
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "Bursting it by Strength is at −4. It can be cut: each square has as many hit points as its maker has Hit Dice, and DR 5/—.", fr: "La rompre par la Force se fait à −4. On peut la trancher : chaque case a autant de pv que son auteur a de DV, et une RD 5/—."}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size+1"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 11}, usesPerDay: 8, effects: [{kind: snare, dc: 16+@con}]}]}
    - {name: {en: Rot, fr: Putréfaction}, type: ability, nature: su}
    - {from: feat.cleave}
    - *f9
    - *f2
    - *f3
    - *f10
    - *f4
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 12}], notes: {en: Itself only., fr: Lui-même seulement.}}
- name: {en: Behir, fr: Béhir}
  alignment: neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 23, dex: 12, con: 21, int: 7, wis: 14, cha: 12}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 3}, skills: {perception: 6, climb: 8, stealth: 12}, speeds: {land: 40, climb: 20}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab, largest: colossal}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 20}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 7d6, type: electricity}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 6, attack: {ability: str}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 1}]}]}
    - {name: {en: Swallow whole, fr: Engloutissement}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d8+9, type: bludgeoning}], ac: 16, hitPoints: 10}]}]}
    - *f11
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f4
    - &f15 {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
- name: {en: Bison, fr: Bison}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 27, con: 19, int: 2, wis: 11, cha: 4}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 8}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1.5}]}]}
    - {name: {en: Stampede, fr: Débandade}, type: ability, notes: {en: "A herd that runs together tramples all in its way, more fiercely than one alone.", fr: "Un troupeau qui court ensemble piétine tout sur son passage, plus durement qu’une bête seule."}, automated: false}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 12+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - {from: feat.endurance}
    - {from: feat.improvedBullRush}
    - *f4
- name: {en: Black Pudding, fr: Pouding noir}
  alignment: neutral
  profile: {type: ooze, size: huge, abilities: {str: 16, dex: 1, con: 22, int: null, wis: 1, cha: 1}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 3, ref: 3, will: 3}, skills: {perception: 0, climb: 8}, speeds: {land: 20, climb: 20}, reach: 10, challenge: 7, traits: [{kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 2d6, type: acid}, {kind: grab}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 2d6, type: acid}]}]}]}
    - {name: {en: Corrosion, fr: Corrosion}, type: ability, notes: {en: The gear of one that it constricts saves at −4 against its acid., fr: L’équipement de celui qu’elle enserre a −4 contre son acide.}, automated: false, nature: ex}
    - {name: {en: Suction, fr: Succion}, type: ability, notes: {en: "At half speed it clings anywhere, with +10 against being moved.", fr: "À demi-vitesse, adhère partout, avec +10 contre les déplacements forcés."}, automated: false, nature: ex}
    - {name: {en: Split, fr: Division}, type: ability, notes: {en: "A slashing or piercing blow splits it into two, each with half its hit points, while it has over 10.", fr: "Un coup tranchant ou perforant la divise en deux, chacune avec la moitié de ses pv, tant qu’elle en a plus de 10."}, automated: false, nature: ex, traits: [{kind: immunity, to: [slashing, piercing]}]}
    - {name: {en: Acid, fr: Acide}, type: ability, notes: {en: "Its acid also eats wood, cloth and metal: the armour of one it hits, and a weapon that hits it, need a DC 21 Reflex save.", fr: "Son acide ronge aussi bois, étoffe et métal : l’armure de qui il touche, comme l’arme qui le frappe, demande un jet de Réflexes DD 21."}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
- name: {en: Boar, fr: Sanglier}
  alignment: neutral
  profile: {type: animal, abilities: {str: 17, con: 17, int: 2, wis: 13, cha: 4}, hitDice: 2, hitPoints: 12, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 5}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: quality, id: ferocity}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Boggard, fr: Bourbiérin}
  alignment: chaotic evil
  profile: {subtypes: [boggard], abilities: {str: 15, dex: 9, con: 14, int: 8, wis: 11}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {perception: 4, acrobatics: 3, stealth: 0, swim: 8}, speeds: {land: 20, swim: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, tags: [piercing], strength: 1.5}]}]}
    - {name: {en: Tongue, fr: Langue}, type: weapon, notes: {en: It is not grappled itself when its tongue holds., fr: N’est pas agrippée elle-même quand sa langue retient.}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true, bonus: -5}}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Morningstar, tongue", fr: "Morgenstern, langue"}, activation: full, routine: [{feature: morningstar}, {feature: tongue}]}]}
    - {name: {en: Terrifying Croak, fr: Coassement terrifiant}, type: ability, nature: su, actions: [{nature: su, descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 30, affects: enemies}, save: {type: will, dc: 13+@cha}, recharge: 1 hour, immunity: 24 hours, effects: [{kind: condition, id: shaken, duration: 1d4 rounds}]}]}
    - {name: {en: Hold Breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false, nature: ex}
    - {name: {en: Swamp Stride, fr: Marche des marais}, type: ability, notes: {en: Natural swamp does not slow it., fr: Les marais naturels ne le ralentissent pas.}, automated: false, nature: ex}
    - {name: {en: Sticky Tongue, fr: Langue collante}, type: ability, notes: {en: "One hit is tethered within 10 ft., at −2 AC, until it wins a Strength contest or deals 2 slashing to the tongue (AC 11).", fr: "Qui est touché reste attaché à 3 m, à −2 en CA, jusqu’à remporter un test de Force opposé ou infliger 2 points tranchants à la langue (CA 11)."}, automated: false, nature: ex}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {name: {en: Weapon Focus (morningstar), fr: Arme de prédilection (morgenstern)}, type: feat}
- name: {en: Bone Devil (Osyluth), fr: Diable osseux (Osyluth)}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], size: large, abilities: {str: 21, dex: 21, con: 20, int: 16, wis: 15, cha: 18}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 5}, skills: {perception: 17, bluff: 13, diplomacy: 13, fly: 18, intimidate: 13, knowledgePlanes: 13, senseMotive: 17, spellcraft: 13, stealth: 13}, speeds: {land: 40, fly: 60}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: spellResistance, amount: 20}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f12
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 3d4, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 15+@con, every: 1 round, times: 6, cure: 2, effects: [{kind: abilityDamage, ability: str, amount: 1d3}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, sting", fr: "Morsure, 2 griffes, dard"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: sting}]}]}
    - {name: {en: Fear aura, fr: Aura de terreur}, type: ability, traits: [{kind: aura, feet: 5, affects: enemies, effects: [{kind: condition, id: panicked, duration: 1d6 rounds}], descriptors: [fear, mindAffecting], save: will, dc: 15+@cha, nature: su}]}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
    - *f2
    - *f3
    - {name: {en: Quicken Spell-Like Ability (invisibility), fr: Pouvoir magique rapide (invisibilité)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.fly, traits: [{kind: spellLike, casterLevel: 12, constant: true}, {kind: grantedSpeed, mode: fly, feet: 60, nature: sp}]}
    - {from: spell.dimensionalAnchor, traits: [{kind: spellLike, casterLevel: 12}]}
    - *f7
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - *f13
    - {from: spell.wallOfIce, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 3}, {kind: withMetamagic, changes: [quicken]}], actions: [{range: {type: personal}}], key: invisibility2}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: boneDevilOsyluth, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}
- name: {en: Brachiosaurus, fr: Brachiosaure}
  alignment: neutral
  profile: {type: animal, size: gargantuan, abilities: {str: 37, con: 21, int: 2, wis: 13}, hitDice: 18, hitPoints: 81, baseAttack: 13, saves: {fort: 13, ref: 11, will: 8}, skills: {perception: 27}, reach: 20, challenge: 10, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 19+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f5
    - {from: feat.greaterOverrun}
    - {from: feat.improvedBullRush}
    - *f3
    - *f4
    - *f6
    - {name: {en: Weapon Focus (tail), fr: Arme de prédilection (queue)}, type: feat}
- name: {en: Bralani, fr: Bralani}
  alignment: chaotic good
  profile: {type: outsider, subtypes: [azata, chaotic, extraplanar, good, shapechanger], abilities: {str: 20, dex: 18, con: 19, int: 13, wis: 14, cha: 15}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 5, ref: 5, will: 4}, skills: {perception: 13, bluff: 10, fly: 18, handleAnimal: 10, ride: 10, senseMotive: 10, stealth: 10}, speeds: {land: 40, fly: 100}, challenge: 6, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [evil]]}, {kind: spellResistance, amount: 17}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [petrification]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +1 scimitar, fr: Cimeterre +1}, type: weapon, enhancement: 1, tags: [chaotic, good], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, iterative: true}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, chaotic, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: +1 composite longbow, fr: Arc long composite +1}, type: weapon, enhancement: 1, tags: [bow, chaotic, good], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(5,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +1 scimitar, fr: Cimeterre +1}, activation: full, routine: [{feature: 1Scimitar}, {feature: 1Scimitar, bonus: -5}]}, {id: use2, name: {en: +1 composite longbow, fr: Arc long composite +1}, activation: full, routine: [{feature: 1CompositeLongbow}, {feature: 1CompositeLongbow, bonus: -5}]}]}
    - {name: {en: Whirlwind Blast, fr: Souffle tourbillonnant}, type: ability, notes: {en: Use it only in wind form., fr: À n’utiliser que sous forme de vent.}, automated: false, nature: su, actions: [{nature: su, area: {shape: line, feet: 20}, save: {type: ref, dc: 13+@con, onSuccess: half}, effects: [{kind: damage, amount: 3d6, type: untyped}]}]}
    - {name: {en: Wind Form, fr: Forme de vent}, type: ability, notes: {en: "As a standard action it becomes wind: it flies and can use its blast, but no weapon.", fr: "Par une action simple, devient vent : il vole et peut user de son souffle, mais d’aucune arme."}, automated: false, nature: su}
    - *f14
    - *f2
    - *f3
    - *f6
    - {from: spell.blur, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.charmPerson, traits: [{kind: spellLike, casterLevel: 6, dc: 11+@cha}]}
    - {from: spell.gustOfWind, traits: [{kind: spellLike, casterLevel: 6, dc: 12+@cha}]}
    - {from: spell.mirrorImage, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.windWall, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.lightningBolt, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 2, dc: 13+@cha}]}
    - {from: spell.cureSeriousWounds, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 2}]}
- name: {en: Bugbear, fr: Gobelours}
  alignment: chaotic evil
  profile: {subtypes: [goblinoid], abilities: {str: 16, dex: 13, con: 13, cha: 9}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 3, will: 1}, skills: {perception: 8, intimidate: 8, stealth: 9}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 3, type: natural}, {kind: modifier, to: ac, value: 1, type: shield}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, tags: [piercing], strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Stalker, fr: Traqueur}, type: ability, nature: ex}
    - {name: {en: Intimidating Prowess, fr: Force intimidante}, type: feat}
    - *f6
- name: {en: Bulette, fr: Bulette}
  alignment: neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 23, dex: 15, con: 20, int: 2, wis: 13, cha: 6}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {perception: 10, acrobatics: 7}, speeds: {land: 40, burrow: 20}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: sense, sense: tremorsense, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f8
    - {name: {en: Leap, fr: Bondissement}, type: ability, notes: {en: "Leaping, it strikes with four claws and no bite.", fr: "En bondissant, frappe de quatre griffes, sans morsure."}, automated: false, nature: ex}
    - {name: {en: Savage Bite, fr: Morsure sauvage}, type: ability, nature: ex}
    - *f2
    - *f3
    - *f6
    - *f15
