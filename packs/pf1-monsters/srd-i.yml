# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Ice Devil (Gelugon), fr: Diable des glaces (Gelugon)}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], size: large, abilities: {str: 23, dex: 21, con: 22, int: 25, wis: 22, cha: 20}, hitDice: 14, hitPoints: 77, baseAttack: 14, saves: {fort: 9, ref: 9, will: 6}, skills: {perception: 21, acrobatics: 17, bluff: 17, diplomacy: 17, fly: 10, intimidate: 14, knowledgePlanes: 17, senseMotive: 21, spellcraft: 14, stealth: 17, survival: 17}, speeds: {land: 40, fly: 60}, reach: 10, challenge: 13, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}, {kind: regeneration, amount: 5, except: [[good]]}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: spellResistance, amount: 24}, {kind: immunity, to: [fire]}, {kind: immunity, to: [cold]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +1 frost spear, fr: Lance de froid +1}, type: weapon, enhancement: 1, tags: [twoHanded, hafted, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1.5}, {kind: damage, amount: 1d6, type: cold}, {kind: save, type: fort, dc: 17+@con, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6 rounds}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 0.5}, {kind: save, type: fort, dc: 17+@con, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6 rounds}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 frost spear, bite, tail", fr: "Lance de froid +1, morsure, queue"}, activation: full, routine: [{feature: 1FrostSpear}, {feature: 1FrostSpear, bonus: -5}, {feature: 1FrostSpear, bonus: -10}, {feature: bite}, {feature: tail}]}]}
    - {name: {en: Fear, fr: Terreur}, type: ability, traits: [{kind: aura, feet: 10, affects: enemies, effects: [{kind: condition, id: panicked, duration: "@level rounds"}], descriptors: [fear, mindAffecting], save: will, dc: 17+@cha, nature: su}]}
    - {name: {en: Slow, fr: Lenteur}, type: ability, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - &f1 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f4 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f3 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Weapon Focus (spear), fr: Arme de prédilection (lance)}, type: feat}
    - {from: spell.fly, traits: [{kind: spellLike, casterLevel: 13, constant: true}, {kind: grantedSpeed, mode: fly, feet: 60, nature: sp}]}
    - {from: spell.coneOfCold, traits: [{kind: spellLike, casterLevel: 13, dc: 15+@cha}]}
    - {from: spell.iceStorm, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 13}], actions: [{range: {type: personal}}]}
    - {from: spell.persistentImage, traits: [{kind: spellLike, casterLevel: 13, dc: 15+@cha}]}
    - {from: spell.wallOfIce, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: boneDevilOsyluth, count: "2"}], duration: 1 hour, when: ["@roll<=50"]}]}]}]}
- name: {en: Ice Golem, fr: Golem de glace}
  alignment: neutral
  profile: {type: construct, subtypes: [cold], abilities: {str: 16, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 6, hitPoints: 53, baseAttack: 6, saves: {fort: 2, ref: 2, will: 2}, skills: {perception: 0}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 5, bypass: [[adamantine]]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: cold}]}]}
    - &f6 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 20}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 3d6, type: cold}]}]}
    - {name: {en: Cold, fr: Froid}, type: ability, nature: ex, traits: [{kind: backlash, effects: [{kind: damage, amount: 1d6, type: cold}], when: [tag:natural|tag:unarmed]}]}
    - {name: {en: Icy Destruction, fr: Destruction glaciale}, type: ability, notes: {en: Use it as the creature falls., fr: À utiliser au moment où la créature tombe.}, automated: false, nature: ex, actions: [{nature: ex, descriptors: [cold], range: {type: personal}, area: {shape: burst, feet: 10}, save: {type: ref, dc: 13+@con, onSuccess: half}, effects: [{kind: damage, amount: 3d6, type: slashing}, {kind: damage, amount: 2d6, type: cold}]}]}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: "A few spells slow, harm or heal it all the same.", fr: "Quelques sorts le ralentissent, le blessent ou le soignent malgré tout."}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
- name: {en: Ice Linnorm, fr: Linnorm des glaces}
  alignment: chaotic evil
  profile: {type: dragon, size: colossal, abilities: {str: 38, dex: 22, con: 29, int: 5, wis: 20, cha: 23}, hitDice: 18, hitPoints: 117, baseAttack: 18, saves: {fort: 11, ref: 13, will: 11}, skills: {perception: 21, climb: 29, fly: 21, swim: 8}, speeds: {land: 40, climb: 40, fly: 100, swim: 40}, reach: 30, challenge: 17, traits: [{kind: modifier, to: ac, value: 24, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: regeneration, amount: 10, except: [[coldIron]]}, {kind: damageReduction, amount: 15, bypass: [[coldIron]]}, {kind: spellResistance, amount: 28}, {kind: immunity, to: [cold]}, {kind: immunity, to: [curse]}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [poison]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 3d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 19+@con, every: 1 round, times: 10, cure: 3, effects: [{kind: damage, amount: 4d6, type: cold}, {kind: abilityDrain, ability: con, amount: 1d6}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, tail", fr: "Morsure, 2 griffes, queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: tail}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "Left to you: a helper frees a victim in 1d4 rounds, as does 20 fire damage; a frozen flier falls, and a swimmer rises 60 ft. a round.", fr: "À vous : un aide libère la victime en 1d4 rounds, comme 20 points de feu ; gelé en vol on tombe, et à la nage on remonte de 18 m par round."}, automated: false, nature: su, actions: [{nature: su, recharge: 1d4 rounds, descriptors: [breath, cold], area: {shape: cone, feet: 60}, save: {type: ref, dc: 19+@con, onSuccess: half}, effects: [{kind: damage, amount: 18d8, type: cold}, {kind: delayed, time: 1 round, when: ["!foe:subtype:fire"], effects: [{kind: buff, name: {en: Frozen in place, fr: Pris dans la glace}, duration: 2d4 rounds, traits: [{kind: quality, id: immobile}, {kind: escapable, figures: [check.str, skill.escapeArtist, cmb], dc: 25}, {kind: everyRound, effects: [{kind: damage, amount: 1d6, type: cold}]}]}]}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Death Curse, fr: Malédiction mortelle}, type: ability, notes: {en: Its slayer (Will DC 25) becomes vulnerable to its element., fr: Qui le tue (Volonté DD 25) devient vulnérable à son élément.}, automated: false, nature: su}
    - {name: {en: True Seeing, fr: Vision lucide}, type: ability, nature: ex, traits: [{kind: sense, sense: truesight}]}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: su}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f1
    - {from: feat.improvedBullRush}
    - {name: {en: Improved Critical (bite), fr: Science du critique (morsure)}, type: feat}
    - *f2
    - {from: feat.improvedVitalStrike}
    - &f7 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f3
    - {from: feat.vitalStrike}
    - {from: spell.freedomOfMovement, traits: [{kind: spellLike, constant: true}, {kind: immunity, to: [paralysis, hindering, entangled, pinned, grappled], nature: sp}]}
- name: {en: Imp, fr: Diablotin}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], size: tiny, abilities: {dex: 17, int: 13, wis: 12, cha: 14}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 1, ref: 3, will: 3}, skills: {perception: 6, acrobatics: 6, bluff: 6, fly: 14, knowledgeArcana: 6, knowledgePlanes: 6, spellcraft: 6}, speeds: {land: 20, fly: 50}, reach: 0, challenge: 2, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}, {kind: fastHealing, amount: 2}, {kind: damageReduction, amount: 5, bypass: [[good], [silver]]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: modifier, to: cmb, value: -3}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: dex, amount: 1d2}]}]}]}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: "As a standard action it takes another shape, keeping its scores and trading its natural attacks for the shape’s. True seeing shows it.", fr: "Par une action simple, prend une autre forme, en gardant ses caractéristiques et en troquant ses attaques naturelles contre celles de la forme. La vision lucide la révèle."}, automated: false}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f5 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 6, constant: true}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 6, constant: true}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 6}], actions: [{range: {type: personal}}]}
    - {from: spell.augury, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 13+@cha}]}
    - {from: spell.commune, traits: [{kind: spellLike, casterLevel: 12, every: 1 week}], notes: {en: Six questions., fr: Six questions.}}
- name: {en: Intellect Devourer, fr: Dévoreur d’intellect}
  alignment: chaotic evil
  profile: {type: aberration, size: small, abilities: {str: 12, dex: 23, con: 21, int: 16, cha: 17}, hitDice: 8, hitPoints: 44, baseAttack: 6, saves: {fort: 2, ref: 2, will: 8}, skills: {perception: 19, bluff: 16, disguise: 8, knowledgeLocal: 11, senseMotive: 8, stealth: 19, useMagicDevice: 8}, speeds: {land: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: blindsight, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[adamantine, magic]]}, {kind: spellResistance, amount: 23}, {kind: immunity, to: [fire]}, {kind: immunity, to: [mindAffecting]}, {kind: energyResistance, type: cold, amount: 20}, {kind: energyResistance, type: electricity, amount: 20}, {kind: energyResistance, type: sonic, amount: 20}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 claws, fr: 4 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Body Thief, fr: Voleur de corps}, type: ability, notes: {en: "As a full-round action it eats the brain of a helpless or dead creature, and wears the body as its own.", fr: "Par une action complexe, dévore le cerveau d’une créature morte ou sans défense, et se sert du corps comme du sien."}, automated: false, nature: su}
    - {name: {en: Sneak attack, fr: Attaque sournoise}, type: ability, traits: [{kind: sneakAttack, dice: 3}]}
    - {name: {en: Vulnerability to protection from evil, fr: Vulnérabilité à la protection contre le Mal}, type: ability, notes: {en: That spell holds it off as it does a summoned creature., fr: Ce sort le repousse comme une créature convoquée.}, automated: false}
    - *f2
    - *f4
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f5
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 8, constant: true}]}
    - {from: spell.confusion, traits: [{kind: spellLike, casterLevel: 8, dc: 14+@cha}]}
    - {from: spell.dazeMonster, traits: [{kind: spellLike, casterLevel: 8, dc: 12+@cha}]}
    - {from: spell.inflictSeriousWounds, traits: [{kind: spellLike, casterLevel: 8, dc: 13+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.reducePerson, traits: [{kind: spellLike, casterLevel: 8}], actions: [{range: {type: personal}}]}
    - {from: spell.cureModerateWounds, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}]}
    - {from: spell.globeOfInvulnerability, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 3}]}
- name: {en: Invisible Stalker, fr: Traqueur invisible}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], abilities: {str: 18, dex: 19, con: 22, int: 14, wis: 15, cha: 11}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 5, ref: 7, will: 2}, skills: {perception: 10, acrobatics: 10, bluff: 10, fly: 18, knowledgePlanes: 10, senseMotive: 10, stealth: 10, survival: 10}, speeds: {land: 30, fly: 30}, challenge: 7, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - *f6
    - {name: {en: Improved Tracking, fr: Pistage supérieur}, type: ability, notes: {en: It follows tracks better than others., fr: Suit une piste mieux que les autres.}, automated: false, nature: ex}
    - {name: {en: Natural Invisibility, fr: Invisibilité naturelle}, type: ability, nature: ex, traits: [{kind: condition, id: invisible}, {kind: innateInvisibility}]}
    - *f1
    - *f2
    - *f7
    - {name: {en: Weapon Focus (slam), fr: Arme de prédilection (coup)}, type: feat}
- name: {en: Iron Cobra, fr: Cobra de fer}
  alignment: neutral
  profile: {type: construct, size: small, abilities: {str: 12, dex: 15, con: null, int: null, wis: 11, cha: 1}, hitDice: 1, hitPoints: 15, baseAttack: 1, saves: {fort: 0, ref: 0, will: 0}, skills: {perception: 0, stealth: 6}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 5}, {kind: spellResistance, amount: 13}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Find Target, fr: Localisation de cible}, type: ability, notes: {en: "Given a quarry, it finds it as if by discern location.", fr: Trouve la proie qu’on lui désigne comme par localisation suprême.}, automated: false, nature: su}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex, traits: [{kind: attackEffects, when: [feature:bite], effects: [{kind: doses, id: venom, count: 3, effects: [{kind: affliction, name: {en: Black adder venom, fr: Venin de vipère à tête noire}, dc: 11, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: con, amount: 1d2}]}]}]}], actions: [{name: {en: Refill the reservoir, fr: Remplir le réservoir}, nature: ex, activation: long, time: 5 rounds, provokes: true, range: {type: personal}, effects: [{kind: refillDoses, id: venom}]}]}
- name: {en: Iron Golem, fr: Golem de fer}
  alignment: neutral
  profile: {type: construct, size: large, abilities: {str: 32, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 18, hitPoints: 129, baseAttack: 18, saves: {fort: 6, ref: 6, will: 6}, skills: {perception: 0}, speeds: {land: 20}, reach: 10, challenge: 13, traits: [{kind: modifier, to: ac, value: 20, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 15, bypass: [[adamantine]]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1.5}]}]}
    - *f6
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, activation: free, descriptors: [breath, poison, inhaled], range: {type: personal}, area: {shape: spread, feet: 5}, recharge: 1d4+1 rounds, effects: [{kind: affliction, name: {en: Breath Weapon, fr: Souffle}, dc: 19+@con, every: 1 round, times: 4, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Powerful Blows, fr: Coups puissants}, type: ability, nature: ex}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: "Even so: electricity slows it 3 rounds; fire ends that and heals it 1 for 3; rust affects it.", fr: "Toutefois : l’électricité le ralentit 3 rounds ; le feu y met fin et le soigne de 1 pour 3 ; la rouille l’affecte."}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
