# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Gargoyle, fr: Gargouille}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, subtypes: [earth], abilities: {str: 15, dex: 14, con: 16, int: 6, wis: 11, cha: 7}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 1, ref: 4, will: 4}, skills: {perception: 5, fly: 10, stealth: 9}, speeds: {land: 40, fly: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite, gore", fr: "2 claws, bite, gore"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}, {feature: gore}]}]}
    - {name: {en: Freeze, fr: Freeze}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Hover, fr: Vol stationnaire}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Skill Focus (Fly), fr: Talent (Vol)}, type: feat}
- name: {en: Gelatinous Cube, fr: Cube gélatineux}
  alignment: neutral
  profile: {type: ooze, size: large, abilities: {dex: 1, con: 26, int: null, wis: 1, cha: 1}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 1, will: 1}, skills: {perception: 0}, speeds: {land: 15}, challenge: 3, traits: [{kind: sense, sense: blindsight, feet: 60}, {kind: immunity, to: [electricity]}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: acid}]}]}
    - &f5 {name: {en: Engulf, fr: Engulf}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Paralysis, fr: Paralysie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f24 {name: {en: Transparent, fr: Transparent}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f23 {name: {en: Acid, fr: Acid}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
- name: {en: Ghaele, fr: Ghaéle}
  alignment: chaotic good
  profile: {type: outsider, subtypes: [azata, chaotic, extraplanar, good, shapechanger], abilities: {str: 25, dex: 12, con: 20, int: 16, wis: 19, cha: 17}, hitDice: 13, hitPoints: 71, baseAttack: 13, saves: {fort: 12, ref: 10, will: 12}, skills: {perception: 16, diplomacy: 16, escapeArtist: 16, fly: 24, handleAnimal: 16, knowledgeNature: 13, knowledgePlanes: 16, senseMotive: 16, stealth: 16}, speeds: {land: 50, fly: 150}, challenge: 13, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: seeInvisibility}, {kind: damageReduction, amount: 10, bypass: [[coldIron, evil]]}, {kind: spellResistance, amount: 25}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [petrification]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmd, value: -5}]}
  features:
    - {name: {en: +2 holy greatsword, fr: +2 holy greatsword}, type: weapon, enhancement: 2, tags: [good, twoHanded, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}, {kind: damage, amount: 2d6, type: untyped, tags: [good], when: [foe:alignment:evil]}]}]}
    - {name: {en: Light ray, fr: Light ray}, type: weapon, tags: [natural, finesse, chaotic, good], actions: [{activation: attack, range: {type: fixed, feet: 300}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 2d12, type: untyped}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +2 holy greatsword, fr: +2 holy greatsword}, activation: full, routine: [{feature: 2HolyGreatsword}, {feature: 2HolyGreatsword, bonus: -5}, {feature: 2HolyGreatsword, bonus: -10}]}, {id: use2, name: {en: 2 light rays, fr: 2 light rays}, activation: full, routine: [{feature: lightRay}, {feature: lightRay}]}]}
    - {name: {en: Gaze, fr: Gaze}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, traits: [{kind: gaze, immunity: 24 hours}], actions: [{nature: su, activation: attack, descriptors: [gaze, mindAffecting, fear], range: {type: fixed, feet: 60}, maxTargets: 1, save: {type: will, dc: 15+@cha}, effects: [{kind: condition, id: shaken, duration: 2d10 rounds}]}]}
    - {name: {en: Light Form, fr: Light Form}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Detect evil, fr: Detect evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Holy aura, fr: Holy aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Light Ray, fr: Light Ray}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f28 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - &f36 {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Improved Disarm, fr: Science du désarmement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - &f37 {name: {en: Improved Trip, fr: Science du croc-en-jambe}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f2 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Holy aura, fr: Holy aura}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, dc: 18+@cha, constant: true}], actions: [{nature: spell}]}
    - {name: {en: See invisibility, fr: See invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Aid, fr: Aid}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13}], actions: [{nature: spell}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Continual flame, fr: Continual flame}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13}], actions: [{nature: spell}]}
    - {name: {en: Cure light wounds, fr: Cure light wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13}], actions: [{nature: spell}]}
    - {name: {en: Dancing lights, fr: Dancing lights}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13}], actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Disguise self, fr: Disguise self}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13}], actions: [{nature: spell}]}
    - {name: {en: Dispel magic, fr: Dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13}], actions: [{nature: spell}]}
    - {name: {en: Hold monster, fr: Hold monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater invisibility, fr: Greater invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13}], actions: [{nature: spell}]}
    - {name: {en: Major image, fr: Major image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13}], actions: [{nature: spell}]}
    - {name: {en: Globe of invulnerability, fr: Globe of invulnerability}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Chain lightning, fr: Chain lightning}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1, dc: 16+@cha}], actions: [{nature: spell}]}
    - {name: {en: Prismatic spray, fr: Prismatic spray}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Wall of force, fr: Wall of force}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 13, slots: [[4, 4, 4, 4, 4, 3, 2, 1]]}]}
    - {name: {en: Holy word, fr: Holy word}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Banishment, fr: Banishment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Heal, fr: Premiers secours}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Flame strike, fr: Flame strike}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Raise dead, fr: Raise dead}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: True seeing, fr: True seeing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Death ward, fr: Death ward}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Dismissal, fr: Dismissal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Divine power, fr: Divine power}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Restoration, fr: Restoration}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Cure serious wounds, fr: Cure serious wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 3, actions: [{nature: spell}]}
    - {name: {en: Searing light, fr: Searing light}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Aid, fr: Aid}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}], key: aid2}
    - {name: {en: Align weapon, fr: Align weapon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Bear's endurance, fr: Bear's endurance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Lesser restoration, fr: Lesser restoration}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Bless, fr: Bless}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Command, fr: Command}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Divine favor, fr: Divine favor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Obscuring mist, fr: Obscuring mist}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Shield of faith, fr: Shield of faith}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Purify food and drink, fr: Purify food and drink}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Stabilize, fr: Stabilize}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Virtue, fr: Virtue}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
- name: {en: Ghost, fr: Fantôme}
  alignment: chaotic evil
  profile: {type: undead, subtypes: [augmented, incorporeal], abilities: {str: null, dex: 12, con: null, wis: 11, cha: 20}, hitDice: 7, hitPoints: 38, baseAttack: 5, saves: {fort: 2, ref: 4, will: 7}, skills: {perception: 18, fly: 8, knowledgeHistory: 10, knowledgeNobility: 10, senseMotive: 10, stealth: 8}, speeds: {land: 0, fly: 30}, challenge: 7, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 5, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: channelResistance, amount: 4}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmb, value: -1}]}
  features:
    - {name: {en: Corrupting touch, fr: Corrupting touch}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, save: {type: fort, dc: 18, onSuccess: half}, effects: [{kind: damage, amount: 7d6, type: untyped}]}]}
    - {name: {en: Frightful moan, fr: Frightful moan}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Rejuvenation, fr: Rejuvenation}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f1
    - &f11 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f2
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Ghoul, fr: Goule}
  alignment: chaotic evil
  profile: {type: undead, abilities: {str: 13, dex: 15, con: null, int: 13, wis: 14, cha: 14}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 0, ref: 0, will: 3}, skills: {perception: 5, acrobatics: 2, climb: 5, stealth: 5, swim: 2}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: channelResistance, amount: 2}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Disease, fr: Maladie}, type: disease, dc: 11+@cha, onset: 1 day, every: 1 day, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: 1d3}, {kind: abilityDamage, ability: dex, amount: 1d3}]}, {kind: save, type: fort, dc: 11+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4+1 rounds}], when: ["!foe:subtype:elf"]}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: save, type: fort, dc: 11+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4+1 rounds}], when: ["!foe:subtype:elf"]}]}]}
    - &f27 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Paralysis, fr: Paralysie}, type: ability}
    - {name: {en: Disease, fr: Maladie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f4 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Giant Ant, fr: Fourmi géante}
  alignment: neutral
  profile: {type: vermin, abilities: {str: 14, con: 17, int: null, wis: 13, cha: 11}, hitDice: 2, hitPoints: 12, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {perception: 4, climb: 8, survival: 4}, speeds: {land: 50, climb: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - &f7 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 11+@con, every: 1 round, times: 4, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, sting", fr: "Bite, sting"}, activation: full, routine: [{feature: bite}, {feature: sting}]}]}
    - &f3 {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Giant Centipede, fr: Mille-pattes géant}
  alignment: neutral
  profile: {type: vermin, abilities: {str: 9, dex: 15, con: 12, int: null, cha: 2}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 4, climb: 11, stealth: 8}, speeds: {land: 40, climb: 40}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 12+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}]}]}]}
    - *f3
    - *f4
- name: {en: Giant Crab, fr: Crabe géant}
  alignment: neutral
  profile: {type: vermin, subtypes: [aquatic], abilities: {str: 15, dex: 13, con: 14, int: null, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {perception: 4, swim: 8}, speeds: {land: 30, swim: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - &f8 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Water Dependency, fr: Water Dependency}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
- name: {en: Giant Eagle, fr: Aigle géant}
  alignment: neutral good
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 17, con: 12, wis: 15, cha: 11}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 13, fly: 7, senseMotive: 2}, speeds: {land: 10, fly: 80}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: quality, id: evasion}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f19 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f35 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f26 {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Giant Flytrap, fr: Attrape-mouches géant}
  alignment: neutral
  profile: {type: plant, size: huge, abilities: {str: 25, dex: 18, con: 25, int: 1, wis: 12, cha: 6}, hitDice: 13, hitPoints: 58, baseAttack: 9, saves: {fort: 10, ref: 4, will: 4}, skills: {perception: 9, stealth: 13}, speeds: {land: 10}, reach: 15, challenge: 10, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: tremorsense, feet: 60}, {kind: energyResistance, type: acid, amount: 20}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 bites, fr: 4 bites}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - *f5
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - &f20 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f6 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f1
    - &f21 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - &f9 {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - &f22 {name: {en: Vital Strike, fr: Frappe décisive}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f10 {name: {en: Weapon Focus (bite), fr: Weapon Focus (bite)}, type: feat}
- name: {en: Giant Frilled Lizard, fr: Lézard à collerette géant}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 21, dex: 13, con: 19, int: 2, wis: 14}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 7, ref: 7, will: 2}, skills: {perception: 9, climb: 8, stealth: 11}, speeds: {land: 30, climb: 30}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f14 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tail, fr: Tail}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tail", fr: "Bite, tail"}, activation: full, routine: [{feature: bite}, {feature: tail}]}]}
    - {name: {en: Intimidating Charge, fr: Intimidating Charge}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f6
    - *f1
    - *f2
    - &f18 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Giant Frog, fr: Grenouille géante}
  alignment: neutral
  profile: {type: animal, abilities: {str: 15, dex: 13, con: 16, int: 1, wis: 8, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 5, will: 0}, skills: {perception: 4, acrobatics: 8, stealth: 4, swim: 8}, speeds: {land: 30, swim: 30}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f7
    - {name: {en: Tongue, fr: Tongue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {touch: true}, effects: [{kind: grab}, {kind: shove, pull: true}]}]}
    - {name: {en: Pull, fr: Pull}, type: ability}
    - {name: {en: Swallow whole, fr: Swallow whole}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 1d4, type: bludgeoning}], ac: 10, hitPoints: 1}]}]}
    - {name: {en: Tongue, fr: Tongue}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f2
- name: {en: Giant Leech, fr: Sangsue géante}
  alignment: neutral
  profile: {type: vermin, subtypes: [aquatic], abilities: {str: 11, dex: 12, con: 14, int: null, cha: 1}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {perception: 0, stealth: 0, swim: 8}, speeds: {land: 5, swim: 20}, challenge: 2, traits: [{kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: attach}]}]}
    - {name: {en: Blood Drain, fr: Blood Drain}, type: ability, nature: ex, traits: [{kind: whileHolding, effects: [{kind: abilityDamage, ability: str, amount: "1"}]}]}
    - {name: {en: Amphibious, fr: Amphibious}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f13 {name: {en: Susceptible to Salt, fr: Susceptible to Salt}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Attach, fr: Attach}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
- name: {en: Giant Mantis, fr: Mante géante}
  alignment: neutral
  profile: {type: vermin, size: large, abilities: {str: 16, dex: 13, con: 16, int: null, wis: 14, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {perception: 4, climb: 8, fly: -4, stealth: 4}, speeds: {land: 30, climb: 30, fly: 40}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - &f12 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - *f8
    - {name: {en: Lunge, fr: Fente}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Mandibles, fr: Mandibles}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Sudden Strike, fr: Sudden Strike}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
- name: {en: Giant Moray Eel, fr: Murène géante}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], size: large, abilities: {str: 22, dex: 14, con: 16, int: 1, wis: 12, cha: 8}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 7, will: 2}, skills: {perception: 6, escapeArtist: 8, stealth: 10, swim: 8}, speeds: {land: 0, swim: 30}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}, {kind: damage, amount: 2d6+9, type: untyped}]}]}
    - {name: {en: Gnaw, fr: Gnaw}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f1
    - *f2
    - *f9
    - *f10
- name: {en: Giant Octopus, fr: Pieuvre géante}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], size: large, abilities: {str: 20, dex: 15, con: 17, int: 2, wis: 12, cha: 3}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 8, ref: 10, will: 6}, skills: {perception: 7, escapeArtist: 16, stealth: 20, swim: 8}, speeds: {land: 20, swim: 30}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 16+@con, every: 1 round, times: 6, cure: 2, effects: [{kind: abilityDamage, ability: str, amount: 1d3}]}]}]}
    - {name: {en: Tentacle, fr: Tentacle}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 8 tentacles", fr: "Bite, 8 tentacles"}, activation: full, routine: [{feature: bite}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}]}
    - &f15 {name: {en: Ink cloud, fr: Ink cloud}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f3
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - &f16 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f1
    - *f11
    - *f2
    - &f17 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - *f9
    - {name: {en: Stealthy, fr: Discret}, type: feat}
- name: {en: Giant Scorpion, fr: Scorpion géant}
  alignment: neutral
  profile: {type: vermin, size: large, abilities: {str: 19, con: 16, int: null, cha: 2}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {perception: 4, climb: 4, stealth: 4}, speeds: {land: 50}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 7, type: armor}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - *f12
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 14+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, sting", fr: "2 claws, sting"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: sting}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}]}
    - *f3
    - {name: {en: Grab, fr: Étreinte}, type: ability}
- name: {en: Giant Slug, fr: Limace géante}
  alignment: neutral
  profile: {type: vermin, size: huge, abilities: {str: 27, dex: 2, con: 18, int: null, cha: 1}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 8, ref: 4, will: 4}, skills: {perception: 0}, speeds: {land: 20}, reach: 15, challenge: 8, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: blindsight, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[slashing], [piercing]]}, {kind: immunity, to: [acid, mindAffecting]}]}
  features:
    - {name: {en: Tongue, fr: Tongue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 2d8, type: acid}]}]}
    - {name: {en: Spit acid, fr: Spit acid}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 60}, attack: {ranged: true}, effects: [{kind: damage, amount: 10d6, type: acid}]}]}
    - {name: {en: Malleable, fr: Malleable}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f13
    - {name: {en: Spit Acid, fr: Spit Acid}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
- name: {en: Giant Spider, fr: Araignée géante}
  alignment: neutral
  profile: {type: vermin, abilities: {str: 11, dex: 17, con: 12, int: null, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {perception: 4, climb: 16, stealth: 4}, speeds: {land: 30, climb: 30}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13+@con, every: 1 round, times: 4, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}]}]}
    - {name: {en: Web, fr: Web}, type: ability, actions: [{nature: ex, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 5}, usesPerDay: 8, effects: [{kind: snare, dc: 11+@con}]}]}
    - *f3
- name: {en: Giant Squid, fr: Calmar géant}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], size: huge, abilities: {str: 25, dex: 17, con: 19, int: 2, wis: 12, cha: 2}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 10, ref: 10, will: 4}, skills: {perception: 21, swim: 8}, speeds: {land: 260, swim: 60}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f14
    - {name: {en: Arm, fr: Arm}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 15}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Tentacle, fr: Tentacle}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 15}, attack: {bonus: -2, threat: 19}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 arms, tentacles", fr: "Bite, 2 arms, tentacles"}, activation: full, routine: [{feature: bite}, {feature: arm}, {feature: arm}, {feature: tentacle}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}]}
    - *f15
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f16
    - *f6
    - {name: {en: Improved Critical (tentacle), fr: Improved Critical (tentacle)}, type: feat}
    - *f1
    - *f2
    - *f17
    - *f18
- name: {en: Giant Stag Beetle, fr: Charançon géant}
  alignment: neutral
  profile: {type: vermin, size: large, abilities: {str: 19, con: 15, int: null, cha: 9}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 2, will: 2}, skills: {perception: 0, fly: -4}, speeds: {land: 20, fly: 20}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 13+@str, onSuccess: half}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
- name: {en: Giant Wasp, fr: Guêpe géante}
  alignment: neutral
  profile: {type: vermin, size: large, abilities: {str: 18, dex: 12, con: 18, int: null, wis: 13, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {perception: 8, fly: 4}, speeds: {land: 20, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 14+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: dex, amount: 1d2}]}]}]}
    - *f3
- name: {en: Gibbering Mouther, fr: Babélien}
  alignment: neutral
  profile: {type: aberration, abilities: {dex: 17, con: 24, int: 4, wis: 13, cha: 12}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 1, will: 4}, skills: {perception: 11, swim: 8}, speeds: {land: 10, swim: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: immunity, to: [critical]}, {kind: immunity, to: [precision]}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 6 bites, fr: 6 bites}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Blood Drain, fr: Blood Drain}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: whileHolding, effects: [{kind: abilityDamage, ability: con, amount: "1"}]}]}
    - *f5
    - {name: {en: Gibbering, fr: Gibbering}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, descriptors: [mindAffecting, compulsion], range: {type: personal}, area: {shape: burst, feet: 60}, save: {type: will, dc: 6+@con}, immunity: 24 hours, effects: [{kind: condition, id: confused, duration: 1 round}]}]}
    - {name: {en: Ground Manipulation, fr: Ground Manipulation}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Spittle, fr: Spittle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, activation: free, range: {type: fixed, feet: 30}, maxTargets: 1, attack: {ranged: true, touch: true}, save: {type: fort, dc: 11+@con}, effects: [{kind: condition, id: blinded, duration: 1d4 rounds}]}]}
    - {name: {en: All-Around Vision, fr: All-Around Vision}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: Amorphous, fr: Amorphous}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [critical]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f4
    - *f10
- name: {en: Girallon, fr: Girallon}
  alignment: neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 17, con: 18, int: 2, wis: 12, cha: 7}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 4}, skills: {perception: 10, climb: 8, stealth: 6}, speeds: {land: 40, climb: 40}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f19
    - {name: {en: Claw, fr: Claw}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 4 claws", fr: "Bite, 4 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, traits: [{kind: rend, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 1.5}]}]}
    - *f1
    - *f11
    - *f18
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Glabrezu, fr: Glabrezu}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], size: huge, abilities: {str: 31, dex: 11, con: 31, int: 16, wis: 16, cha: 20}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 8, ref: 4, will: 8}, skills: {perception: 23, bluff: 23, diplomacy: 17, intimidate: 17, knowledgeHistory: 15, knowledgeLocal: 15, senseMotive: 15, stealth: 15, useMagicDevice: 12}, speeds: {land: 40}, reach: 15, challenge: 13, traits: [{kind: modifier, to: ac, value: 20, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: truesight}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: spellResistance, amount: 24}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Pincer, fr: Pincer}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 pincers, 2 claws, bite", fr: "2 pincers, 2 claws, bite"}, activation: full, routine: [{feature: pincer}, {feature: pincer}, {feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, traits: [{kind: rend, effects: [{kind: damage, amount: 2d8, type: slashing, strength: 1.5}]}]}
    - *f20
    - &f32 {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Critical (pincer), fr: Improved Critical (pincer)}, type: feat}
    - {name: {en: Persuasive, fr: Persuasion}, type: feat}
    - *f21
    - *f22
    - {name: {en: True seeing, fr: True seeing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Chaos hammer, fr: Chaos hammer}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Confusion, fr: Confusion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Dispel magic, fr: Dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14}], actions: [{nature: spell}]}
    - {name: {en: Mirror image, fr: Mirror image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14}], actions: [{nature: spell}]}
    - {name: {en: Reverse gravity, fr: Reverse gravity}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14}], actions: [{nature: spell}]}
    - {name: {en: Veil, fr: Veil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14}], actions: [{nature: spell}]}
    - {name: {en: Unholy blight, fr: Unholy blight}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14}], actions: [{nature: spell}]}
    - {name: {en: Power word stun, fr: Power word stun}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Wish, fr: Wish}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Gnoll, fr: Gnoll}
  alignment: chaotic evil
  profile: {subtypes: [gnoll], abilities: {str: 15, con: 13, int: 8, wis: 11, cha: 8}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {perception: 2}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 1, type: natural}, {kind: modifier, to: ac, value: 2, type: shield}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}, {id: use2, name: {en: Spear (1d8+2), fr: Lance (1d8+2)}, activation: attack, range: {type: fixed, feet: 100, increment: 20}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - *f21
- name: {en: Goblin, fr: Gobelin}
  alignment: neutral evil
  profile: {subtypes: [goblinoid], size: small, abilities: {str: 11, dex: 15, con: 12, wis: 9, cha: 6}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 0, ride: 8, stealth: 4, swim: 4}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 1, type: shield}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Short bow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d4+min(0,@str)", type: piercing}]}]}
    - *f1
- name: {en: Goblin Dog, fr: Chien gobelin}
  alignment: neutral
  profile: {type: animal, abilities: {str: 15, dex: 14, con: 15, int: 2, wis: 12, cha: 8}, hitDice: 1, hitPoints: 7, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 0, stealth: 4}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [disease]}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Allergic Reaction, fr: Allergic Reaction}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Gorgon, fr: Gorgone}
  alignment: neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 24, con: 24, int: 2, wis: 16, cha: 9}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {perception: 14}, challenge: 8, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 1}]}]}
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Gore, 2 hooves", fr: "Gore, 2 hooves"}, activation: full, routine: [{feature: gore}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: su, descriptors: [breath], area: {shape: cone, feet: 60}, save: {type: fort, dc: 14+@con}, recharge: 1d4+1 rounds, effects: [{kind: condition, id: petrified}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 14+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f1
    - *f11
    - *f21
    - *f18
- name: {en: Gorilla, fr: Gorille}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 15, dex: 15, con: 14, int: 2, wis: 12, cha: 7}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 5, ref: 3, will: 1}, skills: {perception: 7, acrobatics: 4, climb: 12}, speeds: {land: 30, climb: 30}, reach: 10, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - &f25 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - *f6
    - *f18
- name: {en: Gray Ooze, fr: Vase grise}
  alignment: neutral
  profile: {type: ooze, abilities: {str: 16, dex: 1, con: 26, int: null, wis: 1, cha: 1}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 1, will: 1}, skills: {perception: 0}, speeds: {land: 10}, challenge: 4, traits: [{kind: sense, sense: blindsight, feet: 60}, {kind: immunity, to: [cold]}, {kind: immunity, to: [fire]}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 1d6, type: acid}, {kind: grab}, {kind: damage, amount: 1d6, type: acid}, {kind: save, type: ref, dc: 12+@con, descriptors: [acid], effects: [{kind: damage, amount: 1d6, type: acid}]}]}]}
    - *f23
    - {name: {en: Constrict, fr: Constrict}, type: ability}
    - *f24
    - {name: {en: Grab, fr: Étreinte}, type: ability}
- name: {en: Greater Air Elemental, fr: Élémentaire de l’Air noble}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], size: huge, abilities: {str: 24, dex: 31, con: 18, int: 8, wis: 11, cha: 11}, hitDice: 13, hitPoints: 71, baseAttack: 13, saves: {fort: 8, ref: 8, will: 6}, skills: {perception: 16, acrobatics: 15, escapeArtist: 13, fly: 21, knowledgePlanes: 13, stealth: 13}, speeds: {land: 0, fly: 100}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f31 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - *f25
    - {name: {en: Whirlwind, fr: Tourbillon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Air mastery, fr: Air mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f29 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f16
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f26
    - *f1
    - *f11
    - &f30 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - *f21
    - *f4
- name: {en: Greater Barghest, fr: Barghest noble}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful, shapechanger], size: large, abilities: {str: 23, dex: 15, con: 19, int: 18, wis: 18, cha: 18}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 5, ref: 8, will: 6}, skills: {perception: 12, acrobatics: 12, bluff: 12, climb: 9, diplomacy: 12, intimidate: 12, senseMotive: 12, stealth: 12, survival: 12, swim: 9}, speeds: {land: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f27
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f28
    - *f16
    - *f1
    - *f6
    - *f2
    - {name: {en: Blink, fr: Blink}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Invisibility sphere, fr: Invisibility sphere}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Levitate, fr: Levitate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Misdirection, fr: Misdirection}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Crushing despair, fr: Crushing despair}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Dimension door, fr: Dimension door}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Mass bull's strength, fr: Mass bull's strength}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Mass enlarge, fr: Mass enlarge}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Greater Earth Elemental, fr: Élémentaire de la Terre noble}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, elemental, extraplanar], size: huge, abilities: {str: 30, dex: 8, con: 21, int: 8, wis: 11, cha: 11}, hitDice: 13, hitPoints: 71, baseAttack: 13, saves: {fort: 8, ref: 4, will: 8}, skills: {perception: 16, appraise: 11, climb: 15, knowledgeDungeoneering: 11, knowledgePlanes: 14, stealth: 16}, speeds: {land: 20, burrow: 20}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: damageReduction, amount: 10}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - *f25
    - {name: {en: Earth mastery, fr: Earth mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Awesome Blow, fr: Coup fabuleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f20
    - {name: {en: Greater Bull Rush, fr: Bousculade supérieure}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Greater Overrun, fr: Renversement supérieur}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f33 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Overrun, fr: Science du renversement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f34 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f21
- name: {en: Greater Fire Elemental, fr: Élémentaire du Feu noble}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, fire], size: huge, abilities: {str: 24, dex: 27, con: 18, int: 8, wis: 11, cha: 11}, hitDice: 13, hitPoints: 71, baseAttack: 13, saves: {fort: 8, ref: 8, will: 6}, skills: {perception: 16, acrobatics: 15, climb: 13, escapeArtist: 13, intimidate: 15, knowledgePlanes: 11}, speeds: {land: 60}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}, {kind: burn, amount: 2d8, dc: 16+@con}]}]}
    - *f25
    - {name: {en: Burn, fr: Combustion}, type: ability, traits: [{kind: retaliation, effects: [{kind: burn, amount: 2d8, dc: 16+@con}]}]}
    - {name: {en: Immune elemental traits, fr: Immune elemental traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f29
    - *f16
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f1
    - *f11
    - *f30
    - {name: {en: Spring Attack, fr: Attaque éclair}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f4
    - {name: {en: Wind Stance, fr: Comme le vent}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Greater Shadow, fr: Ombre supérieure}
  alignment: chaotic evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 20, con: null, int: 6, wis: 12, cha: 15}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 3, ref: 3, will: 6}, skills: {perception: 12, fly: 10, stealth: 15}, speeds: {land: 0, fly: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: sense, sense: darkvision, feet: 60}, {kind: channelResistance, amount: 2}]}
  features:
    - {name: {en: Incorporeal touch, fr: Incorporeal touch}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: abilityDamage, ability: str, amount: 1d8, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Create spawn, fr: Create spawn}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Strength Damage, fr: Strength Damage}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f26
    - *f30
    - {name: {en: "Skill Focus (Perception, Stealth)", fr: "Talent (Perception, Discrétion)"}, type: feat}
- name: {en: Greater Water Elemental, fr: Élémentaire de l’Eau noble}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, water], size: huge, abilities: {str: 28, dex: 20, con: 19, int: 8, wis: 11, cha: 11}, hitDice: 13, hitPoints: 71, baseAttack: 13, saves: {fort: 8, ref: 10, will: 4}, skills: {perception: 16, acrobatics: 13, escapeArtist: 15, knowledgePlanes: 13, stealth: 13, swim: 21}, speeds: {land: 20, swim: 90}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10}]}
  features:
    - *f31
    - *f25
    - {name: {en: Drench, fr: Drench}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Water mastery, fr: Water mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f20
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f32
    - *f33
    - *f34
    - *f2
    - *f21
- name: {en: Green Hag, fr: Guenaude verte}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, abilities: {str: 19, dex: 12, con: 12, int: 15, wis: 13, cha: 14}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 5, ref: 6, will: 6}, skills: {perception: 14, bluff: 11, disguise: 11, knowledgeArcana: 9, senseMotive: 8, stealth: 12, swim: 14}, speeds: {land: 30, swim: 30}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 90}, {kind: spellResistance, amount: 16}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}, {kind: save, type: fort, dc: 14+@cha, effects: [{kind: abilityDamage, ability: str, amount: "2"}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - *f8
    - {name: {en: Mimicry, fr: Mimicry}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Weakness, fr: Weakness}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f29
    - *f28
    - {name: {en: Deceitful, fr: Fourberie}, type: feat}
    - *f6
    - {name: {en: Pass without trace, fr: Pass without trace}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Tongues, fr: Tongues}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Water breathing, fr: Water breathing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Alter self, fr: Alter self}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Dancing lights, fr: Dancing lights}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Ghost sound, fr: Ghost sound}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, dc: 10+@cha}], actions: [{nature: spell}]}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Pyrotechnics, fr: Pyrotechnics}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Tree shape, fr: Tree shape}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Whispering wind, fr: Whispering wind}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
- name: {en: Griffon, fr: Griffon}
  alignment: neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 16, dex: 15, con: 16, int: 5, wis: 13, cha: 8}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 4, ref: 4, will: 3}, skills: {perception: 11, acrobatics: 8, fly: 6}, speeds: {land: 30, fly: 80}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 talons", fr: "Bite, 2 talons"}, activation: full, routine: [{feature: bite}, {feature: talon}, {feature: talon}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 1}]}]}
    - *f11
    - *f18
    - *f10
- name: {en: Grizzly Bear, fr: Grizzly}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 21, dex: 13, con: 19, int: 2, wis: 12, cha: 6}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 5, survival: 4, swim: 9}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f12
    - *f19
    - *f35
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Run, fr: Course}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Skill Focus (Survival), fr: Talent (Survie)}, type: feat}
- name: {en: Guardian Naga, fr: Naga gardien}
  alignment: lawful good
  profile: {type: aberration, size: large, abilities: {str: 21, dex: 23, con: 20, int: 16, wis: 19, cha: 18}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 4, ref: 6, will: 8}, skills: {perception: 19, bluff: 12, diplomacy: 12, knowledgeArcana: 15, senseMotive: 16, spellcraft: 15, stealth: 15}, speeds: {land: 40}, challenge: 10, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 16+@con, every: 1 round, times: 6, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Spit, fr: Spit}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 30}, attack: {ranged: true, touch: true}, effects: [{kind: affliction, name: {en: Poison, fr: Poison}, dc: 16+@con, every: 1 round, times: 6, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Poison, fr: Poison}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Spit, fr: Spit}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f29
    - *f28
    - *f36
    - {name: {en: Eschew Materials, fr: Dispense de composantes matérielles}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f37
    - *f2
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 9, slots: [[8, 6, 6, 6, 4]]}]}
    - {name: {en: Divine power, fr: Divine power}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, actions: [{nature: spell}]}
    - {name: {en: Greater invisibility, fr: Greater invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, actions: [{nature: spell}]}
    - {name: {en: Cure serious wounds, fr: Cure serious wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Dispel magic, fr: Dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Lightning bolt, fr: Lightning bolt}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Lesser restoration, fr: Lesser restoration}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: See invisibility, fr: See invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Scorching ray, fr: Scorching ray}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Cure light wounds, fr: Cure light wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Divine favor, fr: Divine favor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Expeditious retreat, fr: Expeditious retreat}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Mage armor, fr: Mage armor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Magic missile, fr: Magic missile}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Daze, fr: Daze}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Light, fr: Light}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Mage hand, fr: Mage hand}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Open/close, fr: Open/close}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Ray of frost, fr: Ray of frost}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Stabilize, fr: Stabilize}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
