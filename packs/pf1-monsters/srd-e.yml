# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Eagle, fr: Aigle}
  alignment: neutral
  profile: {type: animal, size: small, abilities: {dex: 15, con: 12, int: 2, wis: 15, cha: 7}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 8, fly: 4}, speeds: {land: 10, fly: 80}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 talons, bite", fr: "2 talons, bite"}, activation: full, routine: [{feature: talon}, {feature: talon}, {feature: bite}]}]}
    - &f5 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Efreeti, fr: Efrit}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [extraplanar, fire], size: large, abilities: {str: 23, dex: 17, con: 18, int: 12, wis: 14, cha: 15}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 3, ref: 7, will: 7}, skills: {perception: 13, bluff: 17, disguise: 8, fly: 12, intimidate: 13, senseMotive: 13, spellcraft: 13, stealth: 9}, speeds: {land: 20, fly: 40}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Mwk falchion, fr: Mwk falchion}, type: weapon, tags: [masterwork, twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use2, name: {en: Mwk falchion, fr: Mwk falchion}, activation: full, routine: [{feature: mwkFalchion}, {feature: mwkFalchion, bonus: -5}]}]}
    - {name: {en: Change Size, fr: Change Size}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Heat, fr: Heat}, type: ability, nature: ex}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Detect magic, fr: Detect magic}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - &f1 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Deceitful, fr: Fourberie}, type: feat}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Quicken Spell-Like Ability (scorching ray), fr: Quicken Spell-Like Ability (scorching ray)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Elasmosaurus, fr: Élasmosaure}
  alignment: neutral
  profile: {type: animal, size: huge, abilities: {str: 26, dex: 15, con: 20, int: 2, wis: 13, cha: 9}, hitDice: 10, hitPoints: 55, baseAttack: 7, saves: {fort: 9, ref: 7, will: 5}, skills: {perception: 13, swim: 8}, speeds: {land: 20, swim: 50}, reach: 20, challenge: 7, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f14 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - &f3 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f4 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Elder Air Elemental, fr: Seigneur élémentaire de l’Air}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], size: huge, abilities: {str: 28, dex: 33, con: 18, wis: 11, cha: 11}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 10, ref: 10, will: 7}, skills: {perception: 19, acrobatics: 19, escapeArtist: 19, fly: 27, knowledgePlanes: 19, stealth: 19}, speeds: {land: 0, fly: 100}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - &f6 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Whirlwind, fr: Tourbillon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Air mastery, fr: Air mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f9 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f7 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f2
    - *f3
    - *f4
    - &f8 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - *f5
- name: {en: Elder Earth Elemental, fr: Seigneur élémentaire de la Terre}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, elemental, extraplanar], size: huge, abilities: {str: 34, dex: 8, con: 21, wis: 11, cha: 11}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 10, ref: 5, will: 10}, skills: {perception: 19, appraise: 19, climb: 19, knowledgeDungeoneering: 19, knowledgePlanes: 19, stealth: 19}, speeds: {land: 20, burrow: 20}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: damageReduction, amount: 10}]}
  features:
    - &f10 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - *f6
    - {name: {en: Earth mastery, fr: Earth mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Awesome Blow, fr: Coup fabuleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f7
    - {name: {en: Greater Bull Rush, fr: Bousculade supérieure}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Greater Overrun, fr: Renversement supérieur}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f11 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f12 {name: {en: Improved Critical (slam), fr: Improved Critical (slam)}, type: feat}
    - &f15 {name: {en: Improved Overrun, fr: Science du renversement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f13 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f8
- name: {en: Elder Fire Elemental, fr: Seigneur élémentaire du Feu}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, fire], size: huge, abilities: {str: 26, dex: 29, con: 18, wis: 11, cha: 11}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 10, ref: 10, will: 7}, skills: {perception: 19, acrobatics: 19, climb: 19, escapeArtist: 19, intimidate: 19, knowledgePlanes: 19}, speeds: {land: 60}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: burn, amount: 2d10, dc: 18+@con}]}]}
    - *f6
    - {name: {en: Burn, fr: Combustion}, type: ability, traits: [{kind: retaliation, effects: [{kind: burn, amount: 2d10, dc: 18+@con}]}]}
    - {name: {en: Immune elemental traits, fr: Immune elemental traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f9
    - *f1
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f2
    - *f3
    - {name: {en: Lightning Stance, fr: Comme l’éclair}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f4
    - {name: {en: Spring Attack, fr: Attaque éclair}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f5
    - {name: {en: Wind Stance, fr: Comme le vent}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Elder Water Elemental, fr: Seigneur élémentaire de l’Eau}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, water], size: huge, abilities: {str: 30, dex: 22, con: 19, wis: 11, cha: 11}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 10, ref: 12, will: 5}, skills: {perception: 19, acrobatics: 19, escapeArtist: 19, knowledgePlanes: 19, stealth: 19, swim: 27}, speeds: {land: 20, swim: 90}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10}]}
  features:
    - *f10
    - *f6
    - {name: {en: Drench, fr: Drench}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Water mastery, fr: Water mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f7
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f11
    - *f12
    - *f13
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f8
- name: {en: Electric Eel, fr: Anguille électrique}
  alignment: neutral
  profile: {type: animal, size: small, abilities: {str: 13, dex: 14, con: 19, int: 1, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 4, escapeArtist: 8, stealth: 4, swim: 8}, speeds: {land: 5, swim: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tail, fr: Tail}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true, bonus: -5}, effects: [{kind: damage, amount: 1d6, type: electricity}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tail", fr: "Bite, tail"}, activation: full, routine: [{feature: bite}, {feature: tail}]}]}
    - {name: {en: Electricity, fr: Electricity}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: energyResistance, type: electricity, amount: 10}]}
    - *f2
- name: {en: Elephant, fr: Éléphant}
  alignment: neutral
  profile: {type: animal, size: huge, abilities: {str: 30, con: 19, int: 2, wis: 13, cha: 7}, hitDice: 11, hitPoints: 49, baseAttack: 8, saves: {fort: 9, ref: 7, will: 5}, skills: {perception: 20}, speeds: {land: 40}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 1}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Gore, slam", fr: "Gore, slam"}, activation: full, routine: [{feature: gore}, {feature: slam}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 15+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f14
    - *f11
    - *f3
    - *f8
    - {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Erinyes, fr: Érinye}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], abilities: {str: 20, dex: 23, con: 21, int: 14, wis: 18, cha: 21}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 3}, skills: {perception: 12, acrobatics: 12, bluff: 12, diplomacy: 9, escapeArtist: 6, fly: 13, intimidate: 12, knowledgePlanes: 6, knowledgeReligion: 6, senseMotive: 6, stealth: 9}, speeds: {land: 30, fly: 50}, challenge: 8, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: sense, sense: truesight}, {kind: damageReduction, amount: 5, bypass: [[good]]}, {kind: spellResistance, amount: 19}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}]}
  features:
    - {name: {en: +1 longsword, fr: +1 longsword}, type: weapon, enhancement: 1, tags: [evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1.5}]}]}
    - {name: {en: +1 flaming composite longbow, fr: +1 flaming composite longbow}, type: weapon, enhancement: 1, tags: [bow, evil, lawful], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, bonus: -2, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(5,@str)", type: piercing}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Rope, fr: Rope}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [evil, lawful], actions: [{activation: attack, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true}}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +1 longsword, fr: +1 longsword}, activation: full, routine: [{feature: 1Longsword}, {feature: 1Longsword, bonus: -5}]}, {id: use2, name: {en: +1 flaming composite longbow, fr: +1 flaming composite longbow}, activation: full, routine: [{feature: 1FlamingCompositeLongbow}, {feature: 1FlamingCompositeLongbow}, {feature: 1FlamingCompositeLongbow, bonus: -5}]}]}
    - {name: {en: Entangle, fr: Entangle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f1
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f4
    - {name: {en: Point-Blank Shot, fr: Tir à bout portant}, type: feat, traits: [{kind: modifier, to: attack, value: 1, when: [ranged, pointBlank]}, {kind: modifier, to: damage, value: 1, when: [ranged, pointBlank]}]}
    - {name: {en: Precise Shot, fr: Tir de précision}, type: feat, traits: [{kind: quality, id: preciseShot}]}
    - {name: {en: Rapid Shot, fr: Tir rapide}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Shot on the Run, fr: Tir en mouvement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: True seeing, fr: True seeing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Fear, fr: Terreur}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Minor image, fr: Minor image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Unholy blight, fr: Unholy blight}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Ettercap, fr: Ettercap}
  alignment: neutral evil
  profile: {type: aberration, abilities: {str: 14, dex: 17, con: 17, int: 6, wis: 15, cha: 8}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 3, ref: 1, will: 4}, skills: {perception: 7, climb: 12, craftTrapmaking: 10, stealth: 4}, speeds: {land: 30, climb: 30}, challenge: 3, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 12+@con, every: 1 round, times: 10, cure: 2, effects: [{kind: abilityDamage, ability: dex, amount: 1d2}]}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Traps, fr: Traps}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Web, fr: Web}, type: ability, actions: [{nature: ex, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 6}, usesPerDay: 8, effects: [{kind: snare, dc: 12+@con}]}]}
    - {name: {en: Spider Empathy, fr: Spider Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
    - {name: {en: Ettercap Deadfall, fr: Ettercap Deadfall}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Ettercap Noose, fr: Ettercap Noose}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Ettercap Spear Trap, fr: Ettercap Spear Trap}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f14
    - *f2
- name: {en: Ettin, fr: Ettin}
  alignment: chaotic evil
  profile: {subtypes: [giant], size: large, abilities: {str: 23, dex: 8, con: 15, int: 6, cha: 11}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 7, ref: 3, will: 5}, skills: {perception: 12, handleAnimal: 8}, speeds: {land: 40}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Flail, fr: Fléau d’armes léger}, type: weapon, tags: [hafted, trip, disarm2], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 flails, fr: 2 fléaus d’armes léger}, activation: full, routine: [{feature: flail}, {feature: flail, bonus: -5}, {feature: flail}, {feature: flail, bonus: -5}]}, {id: use2, name: {en: 2 javelins, fr: 2 javelines}, activation: full, routine: [{feature: javelin}, {feature: javelin}]}]}
    - {name: {en: Superior Two-Weapon Fighting, fr: Superior Two-Weapon Fighting}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f7
    - *f2
    - *f15
    - *f3
    - *f8
