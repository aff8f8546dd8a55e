# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Lamia, fr: Lamie}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, size: large, abilities: {str: 18, dex: 16, con: 14, int: 13, wis: 17, cha: 13}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 5, ref: 6, will: 8}, skills: {perception: 12, bluff: 8, diplomacy: 3, disguise: 5, intimidate: 9, knowledgeReligion: 3, stealth: 16, survival: 9}, speeds: {land: 60}, challenge: 6, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: +1 dagger, fr: +1 dagger}, type: weapon, enhancement: 1, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 1d4+1, type: piercing, tags: [slashing], strength: 0.5}]}]}
    - {name: {en: Touch, fr: Touch}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true, bonus: -5}, effects: [{kind: abilityDrain, ability: wis, amount: 1d4, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 dagger, touch, 2 claws", fr: "+1 dagger, touch, 2 claws"}, activation: full, routine: [{feature: 1Dagger}, {feature: 1Dagger, bonus: -5}, {feature: touch}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Wisdom Drain, fr: Wisdom Drain}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Undersized Weapons, fr: Undersized Weapons}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - &f4 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f2 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - &f5 {name: {en: Spring Attack, fr: Attaque éclair}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Disguise self, fr: Disguise self}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Ventriloquism, fr: Ventriloquism}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Major image, fr: Major image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Mirror image, fr: Mirror image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Deep slumber, fr: Deep slumber}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 13+@cha}], actions: [{nature: spell}]}
- name: {en: Lantern Archon, fr: Archon lumineux}
  alignment: lawful good
  profile: {type: outsider, subtypes: [archon, extraplanar, good, lawful], size: small, abilities: {str: 1, dex: 11, con: 12, int: 6, wis: 11}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 4, diplomacy: 5, fly: 12, knowledgePlanes: 5, senseMotive: 5}, speeds: {land: 0, fly: 60}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: modifier, to: save, value: 4, when: [descriptor:poison]}, {kind: modifier, to: save, value: 2, when: [foe:alignment:evil]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [petrification]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Light ray, fr: Light ray}, type: weapon, tags: [natural, finesse, good, lawful], actions: [{activation: attack, range: {type: fixed, feet: 30}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 1d6, type: untyped}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 light rays, fr: 2 light rays}, activation: full, routine: [{feature: lightRay}, {feature: lightRay}]}]}
    - {name: {en: Gestalt, fr: Gestalt}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Aura of menace, fr: Aura of menace}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: ac, value: -2}, {kind: modifier, to: save, value: -2}], duration: 24 hours}], trigger: enter, immunity: 24 hours, save: will, dc: 13+@cha}]}
    - {name: {en: Light Ray, fr: Light Ray}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Aid, fr: Aid}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
    - {name: {en: Continual flame, fr: Continual flame}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
- name: {en: Large Air Elemental, fr: Élémentaire de l’Air de taille G}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], size: large, abilities: {str: 18, dex: 25, con: 16, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 2}, skills: {perception: 11, acrobatics: 8, escapeArtist: 8, fly: 16, knowledgePlanes: 7, stealth: 8}, speeds: {land: 0, fly: 100}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f7 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - &f3 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Whirlwind, fr: Tourbillon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Air mastery, fr: Air mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - *f2
    - &f6 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Large Earth Elemental, fr: Élémentaire de la Terre de taille G}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, elemental, extraplanar], size: large, abilities: {str: 24, dex: 8, con: 17, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 2, will: 6}, skills: {perception: 11, appraise: 8, climb: 8, knowledgeDungeoneering: 5, knowledgePlanes: 8, stealth: 10}, speeds: {land: 20, burrow: 20}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: damageReduction, amount: 5}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - *f3
    - {name: {en: Earth mastery, fr: Earth mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f8 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Greater Bull Rush, fr: Bousculade supérieure}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Overrun, fr: Science du renversement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f9 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Large Fire Elemental, fr: Élémentaire du Feu de taille G}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, fire], size: large, abilities: {str: 14, dex: 21, con: 14, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {perception: 11, acrobatics: 9, climb: 7, escapeArtist: 7, intimidate: 9, knowledgePlanes: 7}, speeds: {land: 50}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}, {kind: burn, amount: 1d8, dc: 14+@con}]}]}
    - *f3
    - {name: {en: Burn, fr: Combustion}, type: ability, traits: [{kind: retaliation, effects: [{kind: burn, amount: 1d8, dc: 14+@con}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f1
    - *f4
    - *f2
    - *f5
    - *f6
- name: {en: Large Water Elemental, fr: Élémentaire de l’Eau de taille G}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, water], size: large, abilities: {str: 20, dex: 14, con: 17, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 2}, skills: {perception: 9, acrobatics: 7, escapeArtist: 9, knowledgePlanes: 7, stealth: 7, swim: 19}, speeds: {land: 20, swim: 90}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5}]}
  features:
    - *f7
    - *f3
    - {name: {en: Drench, fr: Drench}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Water mastery, fr: Water mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f8
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f9
- name: {en: Leech Swarm, fr: Nuée de sangsue}
  alignment: neutral
  profile: {type: vermin, subtypes: [aquatic, swarm], size: diminutive, abilities: {str: 1, dex: 18, con: 15, int: null, cha: 2}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 2, will: 2}, skills: {perception: 0, stealth: 0, swim: 17}, speeds: {land: 5, swim: 30}, reach: 0, challenge: 4, traits: [{kind: sense, sense: blindsight, feet: 30}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [weapons]}]}
  features:
    - {name: {en: Swarm, fr: Swarm}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13+@con, every: 1 round, times: 2, cure: 1, effects: [{kind: abilityDrain, ability: dex, amount: 1d4}]}, {kind: save, type: fort, dc: 13+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - {name: {en: Blood Drain, fr: Blood Drain}, type: ability, nature: ex, traits: [{kind: whileHolding, effects: [{kind: abilityDamage, ability: str, amount: 1d3}]}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability}
    - {name: {en: Susceptible to salt, fr: Susceptible to salt}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
- name: {en: Lemure, fr: Lémure}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], abilities: {str: 11, con: 12, int: null, wis: 11, cha: 5}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 0}, speeds: {land: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: damageReduction, amount: 5, bypass: [[good], [silver]]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
- name: {en: Leopard, fr: Léopard}
  alignment: neutral
  profile: {type: animal, abilities: {str: 16, dex: 19, con: 15, int: 2, wis: 13, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 4, acrobatics: 4, climb: 8, stealth: 7}, speeds: {land: 30, climb: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f11 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: 1}, effects: [{kind: damage, amount: 1d3, type: slashing, strength: 1}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - *f6
- name: {en: Lich, fr: Liche}
  alignment: neutral evil
  profile: {type: undead, subtypes: [augmented], abilities: {dex: 14, con: null, int: 22, wis: 14, cha: 16}, hitDice: 11, hitPoints: 78, baseAttack: 5, saves: {fort: 3, ref: 5, will: 9}, skills: {perception: 22, craftAlchemy: 14, intimidate: 14, knowledgeArcana: 14, knowledgePlanes: 14, linguistics: 14, senseMotive: 22, spellcraft: 14, stealth: 22}, challenge: 12, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 2, type: deflection}, {kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: blindsight, feet: 60}, {kind: channelResistance, amount: 4}, {kind: damageReduction, amount: 15, bypass: [[bludgeoning, magic]]}, {kind: immunity, to: [cold]}, {kind: immunity, to: [electricity]}, {kind: modifier, to: cmd, value: 6}]}
  features:
    - {name: {en: Touch, fr: Touch}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: damage, amount: 1d8+5, type: untyped}]}]}
    - {name: {en: Grave touch, fr: Grave touch}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Paralyzing touch, fr: Paralyzing touch}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Power over undead, fr: Power over undead}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Fear, fr: Terreur}, type: ability, traits: [{kind: aura, feet: 60, affects: enemies, effects: [{kind: condition, id: panicked, duration: "@level rounds"}], descriptors: [fear, mindAffecting], save: will, dc: 15+@cha, nature: su}]}
    - {name: {en: Craft Wondrous Item, fr: Création d’objets merveilleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Defensive Combat Training, fr: Maîtrise du combat défensif}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Extend Spell, fr: Extension de durée}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Lightning Reflexes, fr: Science des réflexes surhumains}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f4
    - &f10 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {name: {en: Maximize Spell, fr: Quintessence des sorts}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Quicken Spell, fr: Incantation rapide}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Scribe Scroll, fr: Écriture de parchemins}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, innateLevel: 11, slots: [[4, 6, 6, 5, 5, 4, 3]]}]}
    - {name: {en: Circle of death, fr: Circle of death}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, traits: [{kind: spellLike, dc: 19+@cha, casts: true}], actions: [{nature: spell}]}
    - {name: {en: Globe of invulnerability, fr: Globe of invulnerability}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Fireball, fr: Fireball}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, traits: [{kind: withMetamagic, changes: [maximize]}], actions: [{nature: spell}]}
    - {name: {en: Cloudkill, fr: Cloudkill}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, traits: [{kind: spellLike, dc: 18+@cha, casts: true}], actions: [{nature: spell}]}
    - {name: {en: Cone of cold, fr: Cone of cold}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, traits: [{kind: spellLike, dc: 18+@cha, casts: true}], actions: [{nature: spell}]}
    - {name: {en: Magic missile, fr: Magic missile}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, traits: [{kind: withMetamagic, changes: [quicken]}], actions: [{nature: spell}]}
    - {name: {en: Waves of fatigue, fr: Waves of fatigue}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Dimension door, fr: Dimension door}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Enervation, fr: Enervation}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Fire shield, fr: Fire shield}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Wall of ice, fr: Wall of ice}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Dispel magic, fr: Dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Fireball, fr: Fireball}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, traits: [{kind: spellLike, dc: 16+@cha, casts: true}], actions: [{nature: spell}], key: fireball2}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, traits: [{kind: spellLike, dc: 16+@cha, casts: true}], actions: [{nature: spell}]}
    - {name: {en: Vampiric touch, fr: Vampiric touch}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Mage armor, fr: Mage armor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, traits: [{kind: withMetamagic, changes: [extend]}], actions: [{nature: spell}]}
    - {name: {en: False life, fr: False life}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Scorching ray, fr: Scorching ray}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: See invisibility, fr: See invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Spectral hand, fr: Spectral hand}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Magic missile, fr: Magic missile}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 3, actions: [{nature: spell}], key: magicMissile2}
    - {name: {en: Ray of enfeeblement, fr: Ray of enfeeblement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Shield, fr: Shield}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Bleed, fr: Saignement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, traits: [{kind: spellLike, dc: 13+@cha, casts: true}], actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Ray of frost, fr: Ray of frost}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
- name: {en: Lillend, fr: Lillende}
  alignment: chaotic good
  profile: {type: outsider, subtypes: [azata, chaotic, extraplanar, good], size: large, abilities: {str: 20, dex: 17, con: 21, int: 14, wis: 16, cha: 19}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 2, ref: 7, will: 7}, skills: {perception: 10, bluff: 10, diplomacy: 10, fly: 10, knowledgeNature: 7, performStringedInstruments: 12, senseMotive: 10, survival: 11}, speeds: {land: 30, fly: 70}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [petrification]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: +1 longsword, fr: +1 longsword}, type: weapon, enhancement: 1, tags: [chaotic, good], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, chaotic, good], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 longsword, tail slap", fr: "+1 longsword, tail slap"}, activation: full, routine: [{feature: 1Longsword}, {feature: 1Longsword, bonus: -5}, {feature: tailSlap}]}]}
    - {name: {en: Bardic performance, fr: Représentation bardique}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - {name: {en: Hover, fr: Vol stationnaire}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f4
    - *f10
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Hallucinatory terrain, fr: Hallucinatory terrain}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Knock, fr: Knock}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Light, fr: Light}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Charm person, fr: Charm person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Speak with plants, fr: Speak with plants}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[6, 4, 3, 1]]}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Cure serious wounds, fr: Cure serious wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Hold person, fr: Hold person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Sound burst, fr: Sound burst}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Charm person, fr: Charm person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}], key: charmPerson2}
    - {name: {en: Cure light wounds, fr: Cure light wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Identify, fr: Identify}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Sleep, fr: Sleep}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Dancing lights, fr: Dancing lights}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Daze, fr: Daze}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Lullaby, fr: Lullaby}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Mage hand, fr: Mage hand}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
- name: {en: Lion, fr: Lion}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 21, dex: 17, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 8, acrobatics: 8, stealth: 9}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - &f12 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f11
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 1}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f1
    - {name: {en: Run, fr: Course}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Lizard, fr: Lézard}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, con: 8, int: 1, wis: 12, cha: 2}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 0, acrobatics: 8, climb: 14, stealth: 4}, speeds: {land: 20, climb: 20}, reach: 0, challenge: 0.16666666666666666, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f6
- name: {en: Lizardfolk, fr: Homme-lézard}
  alignment: neutral
  profile: {subtypes: [reptilian], abilities: {str: 13, con: 13, int: 9}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {perception: 1, acrobatics: 2, swim: 7}, speeds: {land: 30, swim: 15}, challenge: 1, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: modifier, to: ac, value: 2, type: shield}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}, {id: use2, name: {en: Bite (1d4+1), fr: Bite (1d4+1)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f12
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Morningstar, bite", fr: "Morningstar, bite"}, activation: full, routine: [{feature: morningstar}, {feature: bite}]}, {id: use2, name: {en: "Claw, bite", fr: "Claw, bite"}, activation: full, routine: [{feature: claw}, {feature: bite, action: use2}]}]}
    - {name: {en: Hold Breath, fr: Hold Breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
