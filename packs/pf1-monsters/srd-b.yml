# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Babau, fr: Babau}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], abilities: {str: 21, dex: 13, con: 20, int: 14, wis: 13, cha: 16}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 5, ref: 5, will: 4}, skills: {perception: 18, acrobatics: 10, climb: 7, disableDevice: 10, escapeArtist: 10, senseMotive: 10, sleightOfHand: 10, stealth: 21}, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sneakAttack, dice: 2}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: seeInvisibility}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [good]]}, {kind: spellResistance, amount: 17}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}, {id: use2, name: {en: Bite (1d6+2), fr: Bite (1d6+2)}, activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Longspear, fr: Pique}, type: weapon, tags: [twoHanded, hafted, reach, chaotic, evil], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}, {id: use2, name: {en: "Longspear, bite", fr: "Longspear, bite"}, activation: full, routine: [{feature: longspear}, {feature: longspear, bonus: -5}, {feature: bite, action: use2}]}]}
    - {name: {en: Protective Slime, fr: Protective Slime}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, traits: [{kind: backlash, effects: [{kind: damage, amount: 1d8, type: acid, when: ["!self:antimagic", "!foe:antimagic"]}, {kind: save, type: ref, dc: 13+@con, descriptors: [acid], effects: [{kind: damage, amount: 1d8, type: acid}], when: ["!self:antimagic", "!foe:antimagic"]}], when: ["!tag:reach"]}]}
    - &f1 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f3 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - {name: {en: See invisibility, fr: See invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7}], actions: [{nature: spell}]}
    - {name: {en: Dispel magic, fr: Dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Balor, fr: Balor}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], size: large, abilities: {str: 35, dex: 25, con: 36, int: 24, wis: 24, cha: 27}, hitDice: 20, hitPoints: 110, baseAttack: 20, saves: {fort: 16, ref: 10, will: 18}, skills: {perception: 31, acrobatics: 20, bluff: 23, diplomacy: 23, fly: 27, intimidate: 23, knowledgeHistory: 20, knowledgeNobility: 20, knowledgePlanes: 23, knowledgeReligion: 20, senseMotive: 23, stealth: 23, useMagicDevice: 23}, speeds: {land: 40, fly: 90}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: truesight}, {kind: damageReduction, amount: 15, bypass: [[coldIron, good]]}, {kind: spellResistance, amount: 31}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +1 vorpal unholy longsword, fr: +1 vorpal unholy longsword}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 1, tags: [evil, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -1, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1}, {kind: damage, amount: 2d6, type: untyped, tags: [evil], when: [foe:alignment:good]}]}]}
    - {name: {en: +1 vorpal flaming whip, fr: +1 vorpal flaming whip}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, enhancement: 1, tags: [finesse, trip, disarm2, chaotic, evil], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {bonus: -2, iterative: true}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 0.5}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d10, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 vorpal unholy longsword, +1 vorpal flaming whip", fr: "+1 vorpal unholy longsword, +1 vorpal flaming whip"}, activation: full, routine: [{feature: 1VorpalUnholyLongsword}, {feature: 1VorpalUnholyLongsword, bonus: -5}, {feature: 1VorpalUnholyLongsword, bonus: -10}, {feature: 1VorpalUnholyLongsword, bonus: -15}, {feature: 1VorpalFlamingWhip}, {feature: 1VorpalFlamingWhip, bonus: -5}, {feature: 1VorpalFlamingWhip, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Death Throes, fr: Death Throes}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Vorpal Strike, fr: Vorpal Strike}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Whip Mastery, fr: Whip Mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Flaming Body, fr: Flaming Body}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Unholy aura, fr: Unholy aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Entangle, fr: Entangle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f4 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - {name: {en: Greater Two-Weapon Fighting, fr: Combat à deux armes supérieur}, type: feat}
    - *f2
    - {name: {en: Improved Two-Weapon Fighting, fr: Science du combat à deux armes}, type: feat}
    - *f3
    - &f5 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Quicken Spell-Like Ability (telekinesis), fr: Quicken Spell-Like Ability (telekinesis)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Two-Weapon Fighting, fr: Combat à deux armes}, type: feat}
    - {name: {en: Weapon Focus (longsword), fr: Arme de prédilection (épée longue)}, type: feat}
    - {name: {en: True seeing, fr: True seeing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Unholy aura, fr: Unholy aura}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 18+@cha, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Dominate monster, fr: Dominate monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 19+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater dispel magic, fr: Greater dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Power word stun, fr: Power word stun}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Telekinesis, fr: Telekinesis}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Telekinesis, fr: Telekinesis}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 15+@cha}, {kind: withMetamagic, changes: [quicken]}], actions: [{nature: spell}], key: telekinesis2}
    - {name: {en: Blasphemy, fr: Blasphemy}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Fire storm, fr: Fire storm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 18+@cha}], actions: [{nature: spell}]}
    - {name: {en: Implosion, fr: Implosion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 19+@cha}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Barbed Devil (Hamatula), fr: Diable barbelé (Hamatula)}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], abilities: {str: 23, dex: 23, con: 22, int: 12, wis: 15, cha: 18}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 8, will: 6}, skills: {perception: 19, acrobatics: 9, diplomacy: 9, intimidate: 15, knowledgePlanes: 15, senseMotive: 19, spellcraft: 11, stealth: 7, survival: 12}, challenge: 11, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: spellResistance, amount: 22}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}, {kind: save, type: will, dc: 16+@cha, descriptors: [fear, mindAffecting], effects: [{kind: condition, id: frightened, duration: 1d4 rounds}], when: ["!self:antimagic", "!foe:antimagic"]}, {kind: grab, largest: medium}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Fear, fr: Terreur}, type: ability, nature: su}
    - {name: {en: Impale, fr: Impale}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Barbed Defense, fr: Barbed Defense}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, traits: [{kind: backlash, effects: [{kind: damage, amount: 1d8+6, type: piercing, when: ["!self:antimagic", "!foe:antimagic"]}], when: ["!tag:reach"]}]}
    - &f13 {name: {en: Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f4
    - *f1
    - &f11 {name: {en: Improved Critical (claws), fr: Improved Critical (claws)}, type: feat}
    - *f3
    - *f5
    - &f8 {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Hold person, fr: Hold person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}], actions: [{nature: spell}]}
    - &f14 {name: {en: Major image, fr: Major image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Produce flame, fr: Produce flame}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Pyrotechnics, fr: Pyrotechnics}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Scorching ray, fr: Scorching ray}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Order's wrath, fr: Order's wrath}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
    - &f9 {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Unholy blight, fr: Unholy blight}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
- name: {en: Barghest, fr: Barghest}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful, shapechanger], abilities: {str: 19, dex: 15, con: 15, int: 14, wis: 14, cha: 14}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 4, ref: 5, will: 5}, skills: {perception: 9, acrobatics: 9, bluff: 9, diplomacy: 9, intimidate: 9, senseMotive: 9, stealth: 9, survival: 9}, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f10 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Feed, fr: Feed}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - *f2
    - &f6 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {name: {en: Blink, fr: Blink}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Levitate, fr: Levitate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Misdirection, fr: Misdirection}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Crushing despair, fr: Crushing despair}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Dimension door, fr: Dimension door}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Basidirond, fr: Basidirond}
  alignment: neutral
  profile: {type: plant, abilities: {str: 20, dex: 13, con: 16, int: null, wis: 11, cha: 1}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 2, will: 2}, skills: {perception: 0}, speeds: {land: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: tremorsense, feet: 30}, {kind: immunity, to: [cold]}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}, {kind: affliction, name: {en: Spores, fr: Spores}, dc: 13+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: con, amount: 1d2}]}]}]}
    - {name: {en: Hallucination Cloud, fr: Hallucination Cloud}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Spores, fr: Spores}, type: ability, nature: ex}
    - {name: {en: Cold Lethargy, fr: Cold Lethargy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
- name: {en: Basilisk, fr: Basilic}
  alignment: neutral
  profile: {type: magicalBeast, abilities: {str: 16, dex: 8, con: 15, int: 2, wis: 13, cha: 11}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 7, ref: 5, will: 4}, skills: {perception: 9, stealth: 11}, speeds: {land: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Gaze, fr: Gaze}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: gaze}], actions: [{nature: ex, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 13+@con}, effects: [{kind: condition, id: petrified}]}]}
    - &f17 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f6
    - *f3
    - &f7 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Bat, fr: Chauve-souris}
  alignment: neutral
  profile: {type: animal, size: diminutive, abilities: {str: 1, dex: 15, con: 6, int: 2, wis: 14, cha: 5}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 4, fly: 8}, speeds: {land: 5, fly: 40}, reach: 0, challenge: 0.125, traits: [{kind: sense, sense: blindsense, feet: 20}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Bat Swarm, fr: Nuée de chauves-souris}
  alignment: neutral
  profile: {type: animal, subtypes: [swarm], size: diminutive, abilities: {str: 3, dex: 15, con: 11, int: 2, wis: 14, cha: 4}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 5, will: 1}, skills: {perception: 13, fly: 4}, speeds: {land: 5, fly: 40}, reach: 0, challenge: 2, traits: [{kind: sense, sense: blindsense, feet: 20}, {kind: sense, sense: lowLight}, {kind: immunity, to: [weapons]}]}
  features:
    - {name: {en: Swarm, fr: Swarm}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: save, type: fort, dc: 11+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability}
    - {name: {en: Wounding, fr: Wounding}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f12 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f7
- name: {en: Bearded Devil (Barbazu), fr: Diable barbu (Barbazu)}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], abilities: {str: 19, dex: 15, con: 19, int: 6, wis: 12}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 9, climb: 9, intimidate: 7, senseMotive: 5, stealth: 9}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: damageReduction, amount: 5, bypass: [[good], [silver]]}, {kind: spellResistance, amount: 16}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Glaive, fr: Coutille}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [twoHanded, hafted, reach, evil, lawful], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 1d10, type: slashing, strength: 1.5}, {kind: bleed, amount: "2", when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: affliction, name: {en: Devil Chills, fr: Devil Chills}, type: disease, dc: 13+@con, onset: 1d4 days, every: 1 day, cure: 3, effects: [{kind: abilityDamage, ability: str, amount: 1d4}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Glaive, fr: Coutille}, activation: full, routine: [{feature: glaive}, {feature: glaive, bonus: -5}]}, {id: use2, name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Beard, fr: Beard}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Infernal Wound, fr: Infernal Wound}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f2
    - *f5
    - {name: {en: Weapon Focus (glaive), fr: Arme de prédilection (coutille)}, type: feat}
    - *f8
    - *f9
- name: {en: Bebilith, fr: Bébilith}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, evil, extraplanar], size: huge, abilities: {str: 28, dex: 12, con: 24, int: 11, wis: 13, cha: 13}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 10, will: 6}, skills: {perception: 15, acrobatics: 15, climb: 23, senseMotive: 15, stealth: 23, survival: 15}, speeds: {land: 40, climb: 20}, reach: 15, challenge: 10, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, chaotic, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: save, type: fort, dc: 16+@con, effects: [{kind: abilityDamage, ability: con, amount: "2"}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, magic], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f10
    - {name: {en: Dismantle Armor, fr: Dismantle Armor}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Penetrating Strike, fr: Frappe puissante}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Web, fr: Web}, type: ability, actions: [{nature: ex, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 11}, usesPerDay: 8, effects: [{kind: snare, dc: 16+@con}]}]}
    - {name: {en: Rot, fr: Rot}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f4
    - *f11
    - *f2
    - *f3
    - *f12
    - *f5
    - {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
- name: {en: Behir, fr: Béhir}
  alignment: neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 23, dex: 12, con: 21, int: 7, wis: 14, cha: 12}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 3}, skills: {perception: 6, climb: 8, stealth: 12}, speeds: {land: 40, climb: 20}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [electricity]}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab, largest: colossal}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 20}, save: {type: ref, dc: 15+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 7d6, type: electricity}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 6, attack: {ability: str}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 1}]}]}
    - {name: {en: Swallow whole, fr: Swallow whole}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d8+9, type: bludgeoning}], ac: 16, hitPoints: 10}]}]}
    - *f13
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f4
    - &f15 {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f5
    - &f18 {name: {en: Weapon Focus (bite), fr: Weapon Focus (bite)}, type: feat}
- name: {en: Bison, fr: Bison}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 27, con: 19, int: 2, wis: 11, cha: 4}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 8}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1.5}]}]}
    - {name: {en: Stampede, fr: Stampede}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 12+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f16 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f5
- name: {en: Black Pudding, fr: Pouding noir}
  alignment: neutral
  profile: {type: ooze, size: huge, abilities: {str: 16, dex: 1, con: 22, int: null, wis: 1, cha: 1}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 3, ref: 3, will: 3}, skills: {perception: 0, climb: 8}, speeds: {land: 20, climb: 20}, reach: 10, challenge: 7, traits: [{kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 2d6, type: acid}, {kind: grab}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability}
    - {name: {en: Corrosion, fr: Corrosion}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Suction, fr: Suction}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Split, fr: Split}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Acid, fr: Acid}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
- name: {en: Boar, fr: Sanglier}
  alignment: neutral
  profile: {type: animal, abilities: {str: 17, con: 17, int: 2, wis: 13, cha: 4}, hitDice: 2, hitPoints: 12, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 5}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Ferocity, fr: Ferocity}, type: ability, traits: [{kind: quality, id: ferocity}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Boggard, fr: Bourbiérin}
  alignment: chaotic evil
  profile: {subtypes: [boggard], abilities: {str: 15, dex: 9, con: 14, int: 8, wis: 11}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {perception: 4, acrobatics: 3, stealth: 0, swim: 8}, speeds: {land: 20, swim: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, tags: [piercing], strength: 1.5}]}]}
    - {name: {en: Tongue, fr: Tongue}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true, bonus: -5}}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Morningstar, tongue", fr: "Morningstar, tongue"}, activation: full, routine: [{feature: morningstar}, {feature: tongue}]}]}
    - {name: {en: Terrifying Croak, fr: Terrifying Croak}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: will, dc: 13+@cha}, recharge: 1 hour, immunity: 24 hours, effects: [{kind: condition, id: shaken, duration: 1d4 rounds}]}]}
    - {name: {en: Hold Breath, fr: Hold Breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Swamp Stride, fr: Swamp Stride}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Sticky Tongue, fr: Sticky Tongue}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {name: {en: Weapon Focus (morningstar), fr: Arme de prédilection (morgenstern)}, type: feat}
- name: {en: Bone Devil (Osyluth), fr: Diable osseux (Osyluth)}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], size: large, abilities: {str: 21, dex: 21, con: 20, int: 16, wis: 15, cha: 18}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 5}, skills: {perception: 17, bluff: 13, diplomacy: 13, fly: 18, intimidate: 13, knowledgePlanes: 13, senseMotive: 17, spellcraft: 13, stealth: 13}, speeds: {land: 40, fly: 60}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: spellResistance, amount: 20}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 3d4, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 15+@con, every: 1 round, times: 6, cure: 2, effects: [{kind: abilityDamage, ability: str, amount: 1d3}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, sting", fr: "Bite, 2 claws, sting"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: sting}]}]}
    - {name: {en: Fear aura, fr: Fear aura}, type: ability, traits: [{kind: aura, feet: 5, affects: enemies, effects: [{kind: condition, id: panicked, duration: 1d6 rounds}], descriptors: [fear, mindAffecting], save: will, dc: 15+@cha, nature: su}]}
    - {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
    - *f2
    - *f3
    - {name: {en: Quicken Spell-Like Ability (invisibility), fr: Quicken Spell-Like Ability (invisibility)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Fly, fr: Vol}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Dimensional anchor, fr: Dimensional anchor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - *f8
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - *f14
    - {name: {en: Wall of ice, fr: Wall of ice}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 3}, {kind: withMetamagic, changes: [quicken]}], actions: [{nature: spell}], key: invisibility2}
    - *f9
- name: {en: Brachiosaurus, fr: Brachiosaure}
  alignment: neutral
  profile: {type: animal, size: gargantuan, abilities: {str: 37, con: 21, int: 2, wis: 13}, hitDice: 18, hitPoints: 81, baseAttack: 13, saves: {fort: 13, ref: 11, will: 8}, skills: {perception: 27}, reach: 20, challenge: 10, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Tail, fr: Tail}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 19+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f4
    - *f15
    - *f6
    - {name: {en: Greater Overrun, fr: Renversement supérieur}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f16
    - *f3
    - *f5
    - *f7
    - {name: {en: Weapon Focus (tail), fr: Weapon Focus (tail)}, type: feat}
- name: {en: Bralani, fr: Bralani}
  alignment: chaotic good
  profile: {type: outsider, subtypes: [azata, chaotic, extraplanar, good, shapechanger], abilities: {str: 20, dex: 18, con: 19, int: 13, wis: 14, cha: 15}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 5, ref: 5, will: 4}, skills: {perception: 13, bluff: 10, fly: 18, handleAnimal: 10, ride: 10, senseMotive: 10, stealth: 10}, speeds: {land: 40, fly: 100}, challenge: 6, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [evil]]}, {kind: spellResistance, amount: 17}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [petrification]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +1 scimitar, fr: +1 scimitar}, type: weapon, enhancement: 1, tags: [chaotic, good], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, iterative: true}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse, chaotic, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: +1 composite longbow, fr: +1 composite longbow}, type: weapon, enhancement: 1, tags: [bow, chaotic, good], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(5,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +1 scimitar, fr: +1 scimitar}, activation: full, routine: [{feature: 1Scimitar}, {feature: 1Scimitar, bonus: -5}]}, {id: use2, name: {en: +1 composite longbow, fr: +1 composite longbow}, activation: full, routine: [{feature: 1CompositeLongbow}, {feature: 1CompositeLongbow, bonus: -5}]}]}
    - {name: {en: Whirlwind Blast, fr: Whirlwind Blast}, type: ability, nature: su, actions: [{nature: su, area: {shape: line, feet: 20}, save: {type: ref, dc: 13+@con, onSuccess: half}, effects: [{kind: damage, amount: 3d6, type: untyped}]}]}
    - {name: {en: Wind Form, fr: Wind Form}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f17
    - *f2
    - *f3
    - *f7
    - {name: {en: Blur, fr: Blur}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Charm person, fr: Charm person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Gust of wind, fr: Gust of wind}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Mirror image, fr: Mirror image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Wind wall, fr: Wind wall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Lightning bolt, fr: Lightning bolt}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 2, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Cure serious wounds, fr: Cure serious wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 2}], actions: [{nature: spell}]}
- name: {en: Bugbear, fr: Gobelours}
  alignment: chaotic evil
  profile: {subtypes: [goblinoid], abilities: {str: 16, dex: 13, con: 13, cha: 9}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 3, will: 1}, skills: {perception: 8, intimidate: 8, stealth: 9}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 3, type: natural}, {kind: modifier, to: ac, value: 1, type: shield}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, tags: [piercing], strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Stalker, fr: Stalker}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Intimidating Prowess, fr: Force intimidante}, type: feat}
    - *f7
- name: {en: Bulette, fr: Bulette}
  alignment: neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 23, dex: 15, con: 20, int: 2, wis: 13, cha: 6}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {perception: 10, acrobatics: 7}, speeds: {land: 40, burrow: 20}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: sense, sense: tremorsense, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f10
    - {name: {en: Leap, fr: Leap}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Savage Bite, fr: Savage Bite}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f2
    - *f3
    - *f7
    - *f18
