# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Babau, fr: Babau}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], abilities: {str: 21, dex: 12, con: 20, int: 14, wis: 13, cha: 16}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {climb: 10, disableDevice: 10, disguise: 10, escapeArtist: 10, hide: 18, listen: 18, moveSilently: 18, openLock: 10, search: 18, sleightOfHand: 10, survival: 0, useRope: 0}, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 14}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - &f1 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Sneak Attack, fr: Attaque sournoise}, type: ability, nature: ex, traits: [{kind: sneakAttack, dice: 2}]}
    - {name: {en: Summon Demon, fr: Convocation de démons}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: babau, count: "1"}], duration: 1 hour, when: ["@roll<=40"]}]}]}]}
    - {name: {en: Protective Slime, fr: Mucus protecteur}, type: ability, notes: {en: A held weapon takes the acid in its wielder’s place., fr: Une arme tenue subit l’acide à la place de son porteur.}, automated: false, nature: su, traits: [{kind: backlash, effects: [{kind: save, type: ref, dc: 13+@con, effects: [{kind: damage, amount: 1d8, type: acid}]}], when: [tag:natural|tag:unarmed]}]}
    - &f2 {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {from: feat.cleave}
    - &f15 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - &f3 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 7}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 7}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 7}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 7}], actions: [{range: {type: personal}}]}
- name: {en: Baboon, fr: Babouin}
  profile: {type: animal, abilities: {str: 15, dex: 14, con: 12, int: 2, wis: 12, cha: 4}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {climb: 8, listen: 4, spot: 4}, speeds: {land: 40, climb: 30}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
- name: {en: Badger, fr: Blaireau}
  profile: {type: animal, size: small, abilities: {str: 8, dex: 17, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {escapeArtist: 4, listen: 2, spot: 2}, speeds: {land: 30, burrow: 10}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f1
    - {name: {en: Rage, fr: Rage}, type: ability, nature: ex, traits: [{kind: berserk}], actions: [{when: [self:running:provoked], nature: ex, activation: free, range: {type: personal}, effects: [{kind: rage, traits: [{kind: modifier, to: str, value: 4}, {kind: modifier, to: con, value: 4}, {kind: modifier, to: ac, value: -2}]}]}]}
    - &f5 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
    - &f16 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Baleen Whale, fr: Baleine}
  profile: {type: animal, size: gargantuan, abilities: {str: 35, dex: 13, con: 22, int: 2, wis: 12, cha: 6}, hitDice: 12, hitPoints: 60, baseAttack: 9, saves: {fort: 8, ref: 8, will: 4}, skills: {listen: 14, spot: 13, swim: 8}, speeds: {land: 0, swim: 40}, reach: 15, challenge: 6, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, notes: {en: Take it away under a silence spell., fr: Retirez-la sous un sort de silence.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 120, bySound: true}]}
    - {name: {en: Hold Breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.diehard}
    - {from: feat.endurance}
    - {name: {en: Toughness (2), fr: Robustesse (2)}, type: feat}
- name: {en: Balor, fr: Balor}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], size: large, abilities: {str: 35, dex: 25, con: 31, int: 24, wis: 24, cha: 26}, hitDice: 20, hitPoints: 90, baseAttack: 20, saves: {fort: 12, ref: 12, will: 12}, skills: {bluff: 23, concentration: 23, diplomacy: 27, disguise: 0, hide: 23, intimidate: 25, listen: 31, moveSilently: 23, search: 23, senseMotive: 23, spellcraft: 23, spot: 31, survival: 0, useMagicDevice: 23}, speeds: {land: 40, fly: 90}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: damageReduction, amount: 15, bypass: [[coldIron, good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, fire, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: spellResistance, amount: 28}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +1 vorpal longsword, fr: Épée longue vorpale +1}, type: weapon, enhancement: 1, tags: [chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19, iterative: true}, effects: [{kind: damage, amount: 2d6+1, type: slashing, strength: 0.5}, {kind: behead}]}]}
    - {name: {en: +1 flaming whip, fr: Fouet de feu +1}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 1, tags: [finesse, trip, disarm2, chaotic, evil], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {bonus: -2, iterative: true}, effects: [{kind: damage, amount: 1d4-3, type: slashing, strength: 0.5}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d10+1, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 vorpal longsword, +1 flaming whip", fr: "Épée longue vorpale +1, fouet de feu +1"}, activation: full, routine: [{feature: 1VorpalLongsword, bonus: -2}, {feature: 1VorpalLongsword, bonus: -7}, {feature: 1VorpalLongsword, bonus: -12}, {feature: 1VorpalLongsword, bonus: -17}, {feature: 1FlamingWhip}, {feature: 1FlamingWhip, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Death Throes, fr: Dernier sursaut}, type: ability, notes: {en: Use it as the creature falls., fr: À utiliser au moment où la créature tombe.}, automated: false, nature: ex, actions: [{nature: ex, range: {type: personal}, area: {shape: burst, feet: 100}, save: {type: ref, dc: 20+@con, onSuccess: half}, effects: [{kind: damage, amount: "100", type: untyped}]}]}
    - {name: {en: Entangle, fr: Enchevêtrement}, type: ability, notes: {en: A foe hit by its whip is hauled against its body if the balor wins a check to hold it., fr: Un adversaire touché par son fouet est tiré contre lui si le balor remporte un test pour le saisir.}, automated: false, nature: ex}
    - {name: {en: Summon Demon, fr: Convocation de démons}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: dretch, name: {en: Dretch, fr: Dretch}, effects: [{kind: summon, creatures: [{key: dretch, count: 4d10}], duration: 1 hour}]}, {id: hezrou, name: {en: Hezrou, fr: Hezrou}, effects: [{kind: summon, creatures: [{key: hezrou, count: 1d4}], duration: 1 hour}]}, {id: nalfeshnee, name: {en: Nalfeshnee, fr: Nalfeshnie}, effects: [{kind: summon, creatures: [{key: nalfeshnee, count: "1"}], duration: 1 hour}]}, {id: glabrezu, name: {en: Glabrezu, fr: Glabrezu}, effects: [{kind: summon, creatures: [{key: glabrezu, count: "1"}], duration: 1 hour}]}, {id: marilith, name: {en: Marilith, fr: Marilith}, effects: [{kind: summon, creatures: [{key: marilith, count: "1"}], duration: 1 hour}]}, {id: balor, name: {en: Balor, fr: Balor}, effects: [{kind: summon, creatures: [{key: balor, count: "1"}], duration: 1 hour}]}]}]}
    - {name: {en: Vorpal Sword, fr: Épée vorpale}, type: ability, nature: su}
    - {name: {en: Flaming Body, fr: Corps enflammé}, type: ability, notes: {en: Anyone in a grapple with it takes 6d6 fire each round., fr: Quiconque lutte avec lui subit 6d6 points de feu par round.}, automated: false, nature: su}
    - *f2
    - {name: {en: True Seeing, fr: Vision lucide}, type: ability, nature: su, traits: [{kind: sense, sense: truesight}]}
    - {from: feat.cleave}
    - &f4 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Improved Two-Weapon Fighting, fr: Science du combat à deux armes}, type: feat}
    - *f3
    - {name: {en: Quicken Spell-Like Ability (telekinesis), fr: Pouvoir magique rapide (télékinésie)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Two-Weapon Fighting, fr: Combat à deux armes}, type: feat}
    - {name: {en: Weapon Focus (longsword), fr: Arme de prédilection (épée longue)}, type: feat}
    - {from: spell.blasphemy, traits: [{kind: spellLike, casterLevel: 20, dc: 17+@cha}]}
    - {from: spell.dominateMonster, traits: [{kind: spellLike, casterLevel: 20, dc: 19+@cha}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 20}], actions: [{range: {type: personal}}]}
    - {from: spell.insanity, traits: [{kind: spellLike, casterLevel: 20, dc: 17+@cha}]}
    - {from: spell.powerWordStun, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.telekinesis, traits: [{kind: spellLike, casterLevel: 20, dc: 15+@cha}]}
    - {from: spell.unholyAura, traits: [{kind: spellLike, casterLevel: 20, dc: 18+@cha}]}
    - {from: spell.fireStorm, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 18+@cha}]}
    - {from: spell.implosion, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 19+@cha}]}
- name: {en: Barbed Devil (Hamatula), fr: Diable barbelé (hamatula)}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], abilities: {str: 23, dex: 23, con: 23, int: 12, wis: 14, cha: 18}, hitDice: 12, hitPoints: 54, baseAttack: 12, saves: {fort: 8, ref: 8, will: 10}, skills: {concentration: 15, diplomacy: 2, hide: 15, intimidate: 15, listen: 17, moveSilently: 15, search: 15, senseMotive: 15, spot: 17, survival: 0}, challenge: 11, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: spellResistance, amount: 23}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}, {kind: onceIn, time: 24 hours, effects: [{kind: save, type: will, dc: 16+@cha, descriptors: [fear, mindAffecting], effects: [{kind: condition, id: panicked, duration: 9 rounds}], onSuccess: [{kind: condition, id: shaken, duration: 1 round}]}], when: ["!self:antimagic", "!foe:antimagic"]}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Fear, fr: Terreur}, type: ability, nature: su}
    - &f7 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Impale, fr: Empalement}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 3d8, type: piercing, strength: 1.5}]}]}]}
    - {name: {en: Summon Devil, fr: Convocation de diables}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: beardedDevilBarbazu, name: {en: Bearded Devil Barbazu, fr: Diable barbu (barbazu)}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: beardedDevilBarbazu, count: 1d6}], duration: 1 hour, when: ["@roll<=35"]}]}]}, {id: barbedDevilHamatula, name: {en: Barbed Devil Hamatula, fr: Diable barbelé (hamatula)}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: barbedDevilHamatula, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}]}
    - {name: {en: Barbed Defense, fr: Défense barbelée}, type: ability, nature: su, traits: [{kind: backlash, effects: [{kind: damage, amount: 1d8+6, type: piercing}], when: ["!tag:reach"]}]}
    - &f10 {name: {en: See in Darkness, fr: Vision dans les ténèbres}, type: ability, nature: su, traits: [{kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}]}
    - *f2
    - &f11 {name: {en: Devil Traits, fr: Traits des diables}, type: ability}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - &f14 {name: {en: Improved Grapple, fr: Science de la lutte}, type: feat, traits: [{kind: quality, id: improvedGrapple}, {kind: modifier, to: grapple, value: 4}]}
    - &f17 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f3
    - &f12 {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {from: spell.holdPerson, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}]}
    - &f20 {from: spell.majorImage, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - {from: spell.scorchingRay, automated: false, traits: [{kind: spellLike, casterLevel: 12}], notes: {en: Two rays only., fr: Deux rayons seulement.}}
    - {from: spell.ordersWrath, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 14+@cha}]}
- name: {en: Barghest, fr: Barghest}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful, shapechanger], abilities: {str: 17, dex: 15, con: 13, int: 14, wis: 14, cha: 14}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {bluff: 9, diplomacy: 4, disguise: 0, hide: 9, intimidate: 11, jump: 9, listen: 9, moveSilently: 8, search: 9, senseMotive: 9, spot: 9, survival: 9}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f13 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Feed, fr: Ingestion de cadavres}, type: ability, notes: {en: "It grows by eating humanoid corpses, which are then hard to bring back to life.", fr: "Grandit en dévorant des cadavres humanoïdes, qu’il devient difficile de ramener à la vie."}, automated: false, nature: su}
    - {name: {en: Change Shape, fr: Changement de forme}, type: ability, notes: {en: "It can be a goblin (weapons, no natural attacks) or a wolf (bite only).", fr: "Peut devenir gobelin (armes, sans attaque naturelle) ou loup (morsure seule)."}, automated: false, nature: su}
    - {name: {en: Pass Without Trace, fr: Passage sans trace}, type: ability, notes: {en: As a wolf it leaves no trail., fr: "En loup, ne laisse aucune piste."}, automated: false, nature: ex}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f4
    - *f5
    - {from: spell.blink, traits: [{kind: spellLike}]}
    - {from: spell.levitate, traits: [{kind: spellLike}]}
    - {from: spell.misdirection, traits: [{kind: spellLike, dc: 12+@cha}]}
    - {from: spell.rage, traits: [{kind: spellLike, dc: 13+@cha}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.crushingDespair, traits: [{kind: spellLike, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.dimensionDoor, traits: [{kind: spellLike, usesPerDay: 1}]}
- name: {en: Basilisk, fr: Basilic}
  alignment: Always neutral
  profile: {type: magicalBeast, abilities: {str: 15, dex: 8, con: 15, int: 2, wis: 12, cha: 11}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 7, ref: 5, will: 2}, skills: {hide: 1, listen: 6, spot: 6}, speeds: {land: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Petrifying Gaze, fr: Regard pétrifiant}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 13+@cha}, effects: [{kind: condition, id: petrified}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f21 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
- name: {en: Bat, fr: Chauve-souris}
  profile: {type: animal, size: diminutive, abilities: {str: 1, dex: 15, int: 2, wis: 14, cha: 4}, hitDice: 0.25, hitPoints: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {hide: 0, listen: 6, moveSilently: 4, spot: 6}, speeds: {land: 5, fly: 40}, reach: 0, challenge: 0.1, traits: [{kind: sense, sense: lowLight}]}
  features:
    - &f6 {name: {en: Blindsense, fr: Perception aveugle}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsense, feet: 20}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
- name: {en: Bat Swarm, fr: Nuée de chauves-souris}
  alignment: Always neutral
  profile: {type: animal, subtypes: [swarm], size: diminutive, abilities: {str: 3, dex: 15, int: 2, wis: 14, cha: 4}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 5, will: 1}, skills: {listen: 9, spot: 9}, speeds: {land: 5, fly: 40}, reach: 0, challenge: 2, traits: [{kind: halfDamage, tags: [slashing]}, {kind: halfDamage, tags: [piercing]}, {kind: sense, sense: lowLight}, {kind: modifier, to: ac, value: 2, type: worn}, {kind: modifier, to: ac, value: 2, type: dodge}, {kind: modifier, to: ac, value: -4}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing]}]}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability, nature: ex, traits: [{kind: aura, feet: 0, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: nauseated, duration: 1 round}], trigger: turn, save: fort, dc: 11+@con, nature: ex}]}
    - {name: {en: Wounding, fr: Hémorragie}, type: ability, notes: {en: The wound bleeds 1 a round until a DC 10 Heal check or any cure., fr: La plaie saigne de 1 par round jusqu’à un test de Premiers secours DD 10 ou un soin.}, automated: false, nature: ex}
    - *f6
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
- name: {en: "Bear, Black", fr: Ours noir}
  profile: {type: animal, abilities: {str: 19, dex: 13, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {climb: 0, listen: 3, spot: 3, swim: 4}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f1
    - {from: feat.endurance}
    - {from: feat.run}
- name: {en: "Bear, Brown", fr: Ours brun}
  profile: {type: animal, size: large, abilities: {str: 27, dex: 13, con: 19, int: 2, wis: 12, cha: 6}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 5, will: 2}, skills: {listen: 3, spot: 6, swim: 4}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f8 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - &f9 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f1
    - *f7
    - {from: feat.endurance}
    - {from: feat.run}
    - *f5
- name: {en: "Bear, Polar", fr: Ours polaire}
  profile: {type: animal, size: large, abilities: {str: 27, dex: 13, con: 19, int: 2, wis: 12, cha: 6}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 6, ref: 6, will: 2}, skills: {hide: 1, listen: 4, spot: 6, swim: 8}, speeds: {land: 40, swim: 30}, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f8
    - *f9
    - *f1
    - *f7
    - {from: feat.endurance}
    - {from: feat.run}
    - *f5
- name: {en: Bearded Devil (Barbazu), fr: Diable barbu (barbazu)}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], abilities: {str: 15, dex: 15, con: 17, int: 6}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {climb: 9, diplomacy: 2, hide: 9, listen: 9, moveSilently: 7, senseMotive: 9, spot: 9}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: damageReduction, amount: 5, bypass: [[silver], [good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: spellResistance, amount: 17}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Glaive, fr: Coutille}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [twoHanded, hafted, reach, evil, lawful], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 1d10, type: slashing, strength: 1.5}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Glaive, fr: Coutille}, activation: full, routine: [{feature: glaive}, {feature: glaive, bonus: -5}]}, {id: use2, name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Infernal Wound, fr: Blessure infernale}, type: ability, notes: {en: The wound bleeds 2 a round. Stopping it takes a DC 16 Heal or caster level check., fr: La plaie saigne de 2 par round. L’arrêter demande un test de Premiers secours ou de NLS DD 16.}, automated: false, nature: su}
    - {name: {en: Beard, fr: Barbe}, type: ability, nature: ex, traits: [{kind: attackEffects, when: [feature:claw], effects: [{kind: afterHits, effects: [{kind: damage, amount: 1d8+2, type: piercing}, {kind: disease, name: {en: Devil chills, fr: Diantrespasme}, dc: 13+@con, incubation: 1d4 days, savesToCure: 3, effects: [{kind: abilityDamage, ability: str, amount: 1d4}]}]}]}]}
    - {name: {en: Battle Frenzy, fr: Frénésie guerrière}, type: ability, nature: ex, actions: [{nature: ex, range: {type: personal}, activation: free, usesPerDay: 2, effects: [{kind: buff, traits: [{kind: modifier, to: str, value: 4}, {kind: modifier, to: con, value: 4}, {kind: modifier, to: save.will, value: 2, type: morale}, {kind: modifier, to: ac, value: -2}], duration: 6 rounds}]}]}
    - {name: {en: Summon Devil, fr: Convocation de diables}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: lemure, name: {en: Lemure, fr: Lémure}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: lemure, count: 2d10}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: beardedDevilBarbazu, name: {en: Bearded Devil Barbazu, fr: Diable barbu (barbazu)}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: beardedDevilBarbazu, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}]}
    - *f10
    - *f2
    - *f11
    - *f4
    - *f3
    - {name: {en: Weapon Focus (glaive), fr: Arme de prédilection (coutille)}, type: feat}
    - *f12
- name: {en: Bebilith, fr: Bébilith}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], size: huge, abilities: {str: 28, dex: 12, con: 26, int: 11, wis: 13, cha: 13}, hitDice: 12, hitPoints: 54, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {climb: 15, diplomacy: 2, hide: 23, jump: 19, listen: 15, moveSilently: 15, search: 15, senseMotive: 15, spot: 15, survival: 0}, speeds: {land: 40, climb: 20}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: grapple, value: -4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 16+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d6}], secondary: [{kind: abilityDamage, ability: con, amount: 2d6}]}]}]}
    - {name: {en: Web, fr: Toile}, type: weapon, notes: {en: "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", fr: "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."}, automated: false, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: fixed, feet: 30, increment: 10}, attack: {ranged: true}}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 0.5}, {kind: afterHits, effects: [{kind: damage, amount: 4d6+18, type: slashing}]}]}]}
    - *f13
    - &f19 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Rend Armor, fr: Arrachage d’armure}, type: ability, notes: {en: "When both claws hit, the victim’s armour takes 4d6+18.", fr: "Si ses deux griffes touchent, l’armure de la victime subit 4d6+18."}, automated: false, nature: ex}
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", fr: "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."}, automated: false, nature: ex, actions: [{nature: ex, affects: ["@foe.size<=3"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true}, usesPerDay: 4, effects: [{kind: condition, id: entangled, traits: [{kind: escapable, figures: [skill.escapeArtist], dc: 16+@con}]}]}]}
    - *f2
    - {from: feat.cleave}
    - *f4
    - *f14
    - *f3
    - *f5
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
- name: {en: Behir, fr: Béhir}
  alignment: Often neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 26, dex: 13, con: 21, int: 7, wis: 14, cha: 12}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 3}, skills: {climb: 8, hide: 12, listen: 2, spot: 2, survival: 0}, speeds: {land: 40, climb: 15}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab, largest: colossal}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 20}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 10 rounds, effects: [{kind: damage, amount: 7d6, type: electricity}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}]}
    - *f7
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 6, attack: {ability: str}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 0.5}]}]}
    - {name: {en: Swallow Whole, fr: Engloutissement}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d8+8, type: bludgeoning}, {kind: damage, amount: "8", type: acid}], ac: 15, hitPoints: 25, largest: medium, room: [{size: medium, count: 2}, {size: small, count: 8}, {size: tiny, count: 32}, {size: diminutive, count: 128}]}]}]}
    - {name: {en: Cleaving swallow, fr: Engloutissement enchaîné}, type: ability, notes: {en: "Having swallowed a foe, it can bite and grab another with Cleave.", fr: "Après avoir avalé un adversaire, peut en mordre et saisir un autre par Enchaînement."}, automated: false}
    - {name: {en: Can’t be tripped, fr: Insensible au croc-en-jambe}, type: ability, notes: {en: "It is played as never prone: lift that when something other than a trip fells it.", fr: "Joué comme n’étant jamais à terre : passez outre si autre chose qu’un croc-en-jambe le renverse."}, automated: false, traits: [{kind: immunity, to: [prone]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - *f3
    - *f5
- name: {en: Belker, fr: Fumigon}
  alignment: Usually neutral evil
  profile: {type: elemental, subtypes: [air, extraplanar], size: large, abilities: {str: 14, dex: 21, con: 13, int: 6, wis: 11, cha: 11}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 2, ref: 5, will: 2}, skills: {listen: 7, moveSilently: 4, spot: 7}, speeds: {land: 30, fly: 50}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 wings, bite, 2 claws", fr: "2 ailes, morsure, 2 griffes"}, activation: full, routine: [{feature: wing}, {feature: wing}, {feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Smoke Claws, fr: Griffes de fumée}, type: ability, notes: {en: "As smoke it enters a Medium foe’s lungs (Fortitude DC 14): 3d4 a round until a new save.", fr: "En fumée, entre dans les poumons d’une cible de taille M (Vigueur DD 14) : 3d4 par round jusqu’à un nouveau jet réussi."}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f15
    - *f16
    - {from: spell.gaseousForm, traits: [{kind: spellLike, casterLevel: 7}], actions: [{range: {type: personal}}]}
- name: {en: Bison, fr: Bison}
  profile: {type: animal, size: large, abilities: {str: 22, con: 16, int: 2, wis: 11, cha: 4}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {listen: 7, spot: 5}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f18 {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Stampede, fr: Débandade}, type: ability, notes: {en: "A herd that runs together tramples all in its way, more fiercely than one alone.", fr: "Un troupeau qui court ensemble piétine tout sur son passage, plus durement qu’une bête seule."}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
- name: {en: Black Pudding, fr: Pouding noir}
  alignment: Always neutral
  profile: {type: ooze, size: huge, abilities: {str: 17, dex: 1, con: 22, int: null, wis: 1, cha: 1}, hitDice: 10, hitPoints: 55, baseAttack: 7, saves: {fort: 3, ref: 3, will: 3}, skills: {climb: 8}, speeds: {land: 20, climb: 20}, reach: 10, challenge: 7, traits: [{kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 2d6, type: acid}, {kind: grab}]}]}
    - {name: {en: Acid, fr: Acide}, type: ability, notes: {en: "Its acid also eats wood, cloth and metal: the armour of one it hits, and a weapon that hits it, need a DC 21 Reflex save.", fr: "Son acide ronge aussi bois, étoffe et métal : l’armure de qui il touche, comme l’arme qui le frappe, demande un jet de Réflexes DD 21."}, automated: false, nature: ex}
    - {name: {en: Constrict, fr: Constriction}, type: ability, notes: {en: "Roll for the victim’s clothes and armour yourself, at −4 against the acid.", fr: "Faites vous-même le jet des vêtements et de l’armure de la victime, à −4 contre l’acide."}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 2d6, type: acid}]}]}]}
    - *f7
    - {name: {en: Split, fr: Division}, type: ability, notes: {en: "A slashing or piercing blow splits it into two, each with half its hit points, while it has over 10.", fr: "Un coup tranchant ou perforant la divise en deux, chacune avec la moitié de ses pv, tant qu’elle en a plus de 10."}, automated: false, nature: ex, traits: [{kind: immunity, to: [slashing, piercing]}]}
- name: {en: Blink Dog, fr: Chien esquiveur}
  alignment: Usually lawful good
  profile: {type: magicalBeast, abilities: {dex: 17, wis: 13, cha: 11}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 3}, skills: {hide: 0, listen: 4, senseMotive: 2, spot: 4, survival: 3}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Dimension door, fr: Porte dimensionnelle}, type: ability, notes: {en: "It is a free action, and the dog can act afterwards.", fr: "C’est une action libre, et le chien peut agir ensuite."}, automated: false}
    - *f17
    - {from: feat.run}
    - *f5
    - {from: spell.blink, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.dimensionDoor, traits: [{kind: spellLike, casterLevel: 8}]}
- name: {en: Boar, fr: Sanglier}
  profile: {type: animal, abilities: {str: 15, con: 17, int: 2, wis: 13, cha: 4}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {listen: 6, spot: 4}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f18
    - {name: {en: Ferocity, fr: Férocité}, type: ability, nature: ex, traits: [{kind: quality, id: ferocity}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Bodak, fr: Bodak}
  alignment: Always chaotic evil
  profile: {type: undead, subtypes: [extraplanar], abilities: {str: 13, dex: 15, con: null, int: 6, wis: 12, cha: 12}, hitDice: 9, hitPoints: 58, baseAttack: 4, saves: {fort: 3, ref: 3, will: 6}, skills: {listen: 10, moveSilently: 8, spot: 10}, speeds: {land: 20}, challenge: 8, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10, bypass: [[coldIron]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Death Gaze, fr: Regard mortel}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze, death], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 14+@cha}, effects: [{kind: death}]}]}
    - {name: {en: Bodak spawn, fr: Rejetons de bodak}, type: ability, notes: {en: A humanoid killed by its gaze is a bodak a day later., fr: Un humanoïde tué par son regard devient un bodak un jour plus tard.}, automated: false}
    - {name: {en: Vulnerability to Sunlight, fr: Vulnérabilité au soleil}, type: ability, notes: {en: Each round in the sun costs it 1 hit point., fr: Chaque round au soleil lui coûte 1 pv.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge}
    - *f4
    - {name: {en: Weapon Focus (slam), fr: Arme de prédilection (coup)}, type: feat}
- name: {en: Bone Devil (Osyluth), fr: Diable osseux (osyluth)}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], size: large, abilities: {str: 21, dex: 21, con: 21, int: 14, wis: 14, cha: 14}, hitDice: 10, hitPoints: 45, baseAttack: 10, saves: {fort: 7, ref: 7, will: 9}, skills: {bluff: 13, concentration: 13, diplomacy: 4, disguise: 0, hide: 13, intimidate: 15, listen: 15, moveSilently: 13, search: 13, senseMotive: 13, spot: 15, survival: 0}, speeds: {land: 40}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: spellResistance, amount: 21}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 3d4, type: piercing, strength: 0.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 15+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 2d6}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, sting", fr: "Morsure, 2 griffes, dard"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: sting}]}]}
    - {name: {en: Fear Aura, fr: Aura de terreur}, type: ability, nature: su, traits: [{kind: aura, feet: 5, affects: enemies, effects: [{kind: condition, id: panicked, duration: 7 rounds, when: ["!saved"]}, {kind: condition, id: shaken, duration: 1 round, when: [saved]}], immunity: 24 hours, descriptors: [fear, mindAffecting], save: will, dc: 15+@cha, onSave: partial, nature: su}]}
    - *f19
    - {name: {en: Summon Devil, fr: Convocation de diables}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: lemure, name: {en: Lemure, fr: Lémure}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: lemure, count: 2d10}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: boneDevilOsyluth, name: {en: Bone Devil Osyluth, fr: Diable osseux (osyluth)}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: boneDevilOsyluth, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}]}
    - *f10
    - *f2
    - *f11
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f4
    - *f17
    - *f15
    - *f12
    - {from: spell.dimensionalAnchor, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.fly, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - *f20
    - {from: spell.wallOfIce, traits: [{kind: spellLike, casterLevel: 12}]}
- name: {en: Brain Mole, fr: Taupe cérébrale}
  alignment: Always neutral
  profile: {type: magicalBeast, subtypes: [psionic], size: tiny, abilities: {str: 2, dex: 14, con: 7, int: 2, wis: 14, cha: 11}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {hide: 5, moveSilently: 5, listen: 4, spot: 0}, speeds: {land: 15, burrow: 15}, reach: 0, challenge: 0.5, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Cascade Flu, fr: Grippe en cascade}, type: ability, notes: {en: "A bite (Fortitude DC 9) infects in a day: each power then needs a DC 16 Concentration check, or sets off others at random.", fr: "Une morsure (Vigueur DD 9) infecte en un jour : chaque faculté demande alors un test de Concentration DD 16, ou en déclenche d’autres au hasard."}, automated: false, nature: ex}
    - {name: {en: Power Conversion, fr: Conversion d’énergie psi}, type: ability, notes: {en: Each power point that it leeches heals it 1 hit point., fr: Chaque point psi qu’elle absorbe lui rend 1 pv.}, automated: false, nature: su}
    - {name: {en: Hide Mind, fr: Esprit dissimulé}, type: ability, notes: {en: No divination shows it to be psionic., fr: Aucune divination ne le révèle psionique.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f16
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 1}]}
    - {from: power.powerLeech, traits: [{kind: psiLike, casterLevel: 5, dc: 14}]}
    - {from: power.aversion, traits: [{kind: psiLike, casterLevel: 1, usesPerDay: 3, dc: 12}]}
    - {from: power.mindThrust, traits: [{kind: psiLike, casterLevel: 1, usesPerDay: 3, dc: 11}]}
- name: {en: Bralani, fr: Bralani}
  alignment: Always chaotic good
  profile: {type: outsider, subtypes: [chaotic, extraplanar, good], abilities: {str: 18, dex: 18, con: 17, int: 13, wis: 14, cha: 14}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {concentration: 9, diplomacy: 2, escapeArtist: 9, handleAnimal: 9, hide: 9, jump: 6, listen: 11, moveSilently: 9, ride: 2, senseMotive: 9, spot: 11, tumble: 9, useRope: 0}, speeds: {land: 40, fly: 100}, challenge: 6, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [evil]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, petrification]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 17}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +1 holy scimitar, fr: Cimeterre saint +1}, type: weapon, enhancement: 1, tags: [good, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, iterative: true}, effects: [{kind: damage, amount: 1d6+1, type: slashing, strength: 0.5}, {kind: damage, amount: 2d6, type: untyped, tags: [good], when: [foe:alignment:evil]}]}]}
    - {name: {en: +1 holy composite longbow, fr: Arc long composite saint +1}, type: weapon, enhancement: 1, tags: [good, bow, chaotic], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(4,@str)", type: piercing}, {kind: damage, amount: 2d6, type: untyped, tags: [good], when: [foe:alignment:evil]}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, chaotic, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +1 holy scimitar, fr: Cimeterre saint +1}, activation: full, routine: [{feature: 1HolyScimitar}, {feature: 1HolyScimitar, bonus: -5}]}, {id: use2, name: {en: +1 holy composite longbow, fr: Arc long composite saint +1}, activation: full, routine: [{feature: 1HolyCompositeLongbow}, {feature: 1HolyCompositeLongbow, bonus: -5}]}]}
    - {name: {en: Whirlwind Blast, fr: Souffle tourbillonnant}, type: ability, nature: su, actions: [{nature: su, area: {shape: line, feet: 20}, save: {type: ref, dc: 13+@con, onSuccess: half}, effects: [{kind: damage, amount: 3d6, type: untyped}]}]}
    - {name: {en: Alternate Form, fr: Transformation}, type: ability, nature: su, traits: [{kind: modifier, to: speed.fly, value: -100, when: ["!self:running:alternateForm"]}, {kind: forbids, actions: [feature:slam|feature:whirlwindBlast], when: ["!self:running:alternateForm"]}, {kind: forbids, actions: [attack, kind:weapon, "!tag:natural"], when: [self:running:alternateForm]}], actions: [{nature: su, range: {type: personal}, variants: [{id: other, name: {en: Whirlwind form, fr: Forme de cyclone}, effects: [{kind: ownForm, name: {en: Whirlwind form, fr: Forme de cyclone}}]}, {id: humanoid, name: {en: Humanoid form, fr: Forme humanoïde}, effects: [{kind: ownForm}]}]}]}
    - {name: {en: Tongues, fr: Don des langues}, type: ability, notes: {en: It speaks with anything that has a language., fr: Parle avec toute créature douée d’un langage.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f21
    - *f4
    - {from: spell.blur, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.charmPerson, traits: [{kind: spellLike, casterLevel: 6, dc: 11+@cha}]}
    - {from: spell.gustOfWind, traits: [{kind: spellLike, casterLevel: 6, dc: 12+@cha}]}
    - {from: spell.mirrorImage, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.windWall, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.lightningBolt, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 2, dc: 13+@cha}]}
    - {from: spell.cureSeriousWounds, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 2, dc: 13+@cha}]}
- name: {en: Bugbear, fr: Gobelours}
  alignment: Usually chaotic evil
  profile: {subtypes: [goblinoid], abilities: {str: 15, dex: 12, con: 13, cha: 9}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 3, will: 1}, skills: {climb: 1, hide: 3, listen: 4, moveSilently: 5, spot: 4}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, tags: [piercing], strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Leather armor, fr: Armure de cuir}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: armor}]}
    - &f22 {name: {en: Light wooden shield, fr: Rondache en bois}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Weapon Focus (morningstar), fr: Arme de prédilection (morgenstern)}, type: feat}
- name: {en: Bugbear Zombie, fr: Zombi gobelours}
  alignment: Always neutral evil
  profile: {type: undead, abilities: {str: 17, con: null, int: null, cha: 1}, hitDice: 6, hitPoints: 42, baseAttack: 3, saves: {fort: 2, ref: 2, will: 5}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: quality, id: singleAction}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, tags: [piercing], strength: 1}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6+1, type: piercing, strength: 0.5}]}]}
    - *f22
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Bulette, fr: Bulette}
  alignment: Always neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 27, dex: 15, con: 20, int: 2, wis: 13, cha: 6}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 5}, skills: {jump: 10, listen: 8, spot: 2}, speeds: {land: 40, burrow: 10}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f13
    - {name: {en: Leap, fr: Bondissement}, type: ability, notes: {en: "Leaping, it strikes with four claws and no bite.", fr: "En bondissant, frappe de quatre griffes, sans morsure."}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f17
    - *f5
    - {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
