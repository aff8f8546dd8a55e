# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Gargoyle, fr: Gargouille}
  alignment: Usually chaotic evil
  profile: {type: monstrousHumanoid, subtypes: [earth], abilities: {str: 15, dex: 14, con: 18, int: 6, wis: 11, cha: 7}, hitDice: 4, hitPoints: 21, baseAttack: 4, saves: {fort: 1, ref: 4, will: 4}, skills: {hide: 5, listen: 4, spot: 4}, speeds: {land: 40, fly: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite, gore", fr: "2 claws, bite, gore"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}, {feature: gore}]}]}
    - {name: {en: Freeze, fr: Freeze}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f1 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Gelatinous Cube, fr: Cube gélatineux}
  alignment: Always neutral
  profile: {type: ooze, size: huge, abilities: {dex: 1, con: 26, int: null, wis: 1, cha: 1}, hitDice: 4, hitPoints: 22, baseAttack: 3, saves: {fort: 1, ref: 1, will: 1}, speeds: {land: 15}, reach: 10, challenge: 3, traits: [{kind: sense, sense: blindsight, feet: 60}, {kind: immunity, to: [electricity]}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: acid}]}]}
    - &f18 {name: {en: Acid, fr: Acid}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f6 {name: {en: Engulf, fr: Engulf}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Paralysis, fr: Paralysie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f19 {name: {en: Transparent, fr: Transparent}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
- name: {en: Ghaele, fr: Ghaele}
  alignment: Always chaotic good
  profile: {type: outsider, subtypes: [chaotic, extraplanar, good], abilities: {str: 25, dex: 12, con: 15, int: 16, wis: 17, cha: 16}, hitDice: 10, hitPoints: 45, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {concentration: 13, diplomacy: 2, escapeArtist: 13, handleAnimal: 13, hide: 13, listen: 13, moveSilently: 13, ride: 15, senseMotive: 13, spot: 13, useRope: 0}, speeds: {land: 50, fly: 150}, challenge: 13, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: damageReduction, amount: 10, bypass: [[evil, coldIron]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, petrification]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 28}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +4 holy greatsword, fr: +4 holy greatsword}, type: weapon, enhancement: 4, tags: [good, twoHanded, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}, {kind: damage, amount: 2d6, type: untyped, tags: [good], when: [foe:alignment:evil]}]}]}
    - {name: {en: Light ray, fr: Light ray}, type: weapon, tags: [natural, finesse, chaotic, good], actions: [{activation: attack, range: {type: fixed, feet: 300}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 2d12, type: untyped}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +4 holy greatsword, fr: +4 holy greatsword}, activation: full, routine: [{feature: 4HolyGreatsword}, {feature: 4HolyGreatsword, bonus: -5}]}, {id: use2, name: {en: 2 light rays, fr: 2 light rays}, activation: full, routine: [{feature: lightRay}, {feature: lightRay}]}]}
    - {name: {en: Gaze, fr: Gaze}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Alternate Form, fr: Alternate Form}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Protective Aura, fr: Protective Aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Tongues, fr: Tongues}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Light Ray, fr: Light Ray}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Improved Disarm, fr: Science du désarmement}, type: feat, traits: [{kind: quality, id: improvedDisarm}, {kind: modifier, to: disarm, value: 4}]}
    - &f17 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Improved Trip, fr: Science du croc-en-jambe}, type: feat, traits: [{kind: quality, id: improvedTrip}, {kind: modifier, to: trip, value: 4}]}
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 12}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Color spray, fr: Color spray}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Comprehend languages, fr: Comprehend languages}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.cureLightWounds, traits: [{kind: spellLike, casterLevel: 12, dc: 11+@cha}]}
    - {name: {en: Dancing lights, fr: Dancing lights}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Disguise self, fr: Disguise self}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 12}]}
    - {name: {en: Hold monster, fr: Hold monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 15+@cha}], actions: [{nature: spell}]}
    - {from: spell.greaterInvisibility, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {name: {en: Major image, fr: Major image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}], actions: [{nature: spell}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 12}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {name: {en: Chain lightning, fr: Chain lightning}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 16+@cha}], actions: [{nature: spell}]}
    - {name: {en: Prismatic spray, fr: Prismatic spray}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Wall of force, fr: Wall of force}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 14, slots: [[6, 6, 6, 5, 5, 4, 4, 3]]}]}
    - {name: {en: Cure minor wounds, fr: Cure minor wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - &f12 {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Guidance, fr: Guidance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.light, classId: innate, prepared: 1}
    - {from: spell.resistance, classId: innate, prepared: 1}
    - {from: spell.virtue, classId: innate, prepared: 1}
    - {from: spell.bless, classId: innate, prepared: 1}
    - {name: {en: Calm animals, fr: Calm animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Command, fr: Command}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.divineFavor, classId: innate, prepared: 1}
    - {name: {en: Obscuring mist, fr: Obscuring mist}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Sanctuary, fr: Sanctuary}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.shieldOfFaith, classId: innate, prepared: 1}
    - {from: spell.aid, classId: innate, prepared: 1, key: aid2}
    - {name: {en: Align weapon, fr: Align weapon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - &f13 {from: spell.bearsEndurance, classId: innate, prepared: 1}
    - {name: {en: Hold animal, fr: Hold animal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - &f14 {from: spell.lesserRestoration, classId: innate, prepared: 1}
    - {from: spell.removeParalysis, classId: innate, prepared: 1}
    - {name: {en: Zone of truth, fr: Zone of truth}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - {from: spell.gaseousForm, classId: innate, prepared: 1}
    - {name: {en: Prayer, fr: Prayer}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - &f15 {name: {en: Remove curse, fr: Remove curse}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Searing light, fr: Searing light}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Water breathing, fr: Water breathing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.deathWard, classId: innate, prepared: 1}
    - &f16 {name: {en: Dismissal, fr: Dismissal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Divine power, fr: Divine power}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.restoration, classId: innate, prepared: 1}
    - {name: {en: Summon nature’s ally IV, fr: Summon nature’s ally IV}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Control winds, fr: Control winds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Flame strike, fr: Flame strike}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.raiseDead, classId: innate, prepared: 1}
    - {from: spell.trueSeeing, level: 5, classId: innate, prepared: 1}
    - {name: {en: Banishment, fr: Banishment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Blade barrier, fr: Blade barrier}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Chain lightning, fr: Chain lightning}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}], key: chainLightning2}
    - {name: {en: Heal, fr: Premiers secours}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Animal shapes, fr: Animal shapes}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Holy word, fr: Holy word}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Summon monster VII, fr: Summon monster VII}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
- name: {en: Ghast, fr: Ghast}
  alignment: Always chaotic evil
  profile: {type: undead, abilities: {str: 17, dex: 17, con: null, int: 13, wis: 14, cha: 16}, hitDice: 4, hitPoints: 29, baseAttack: 2, saves: {fort: 1, ref: 1, will: 4}, skills: {balance: 4, climb: 6, hide: 5, jump: 6, moveSilently: 5, spot: 6}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: turnResistance, amount: 2}, {kind: modifier, to: ac, value: 1, type: worn}, {kind: modifier, to: ac, value: -1}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: save, type: fort, dc: 12+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4+1 rounds}]}, {kind: disease, name: {en: Ghoul Fever, fr: Ghoul Fever}, dc: 12+@cha, incubation: 1 day, effects: [{kind: abilityDamage, ability: con, amount: 1d3}, {kind: abilityDamage, ability: dex, amount: 1d3}]}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}, {kind: save, type: fort, dc: 12+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4+1 rounds}]}]}]}
    - &f2 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Ghoul Fever, fr: Ghoul Fever}, type: ability, nature: su}
    - {name: {en: Paralyis, fr: Paralyis}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Stench, fr: Stench}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: quality, id: overpoweringSmell}, {kind: aura, feet: 10, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: sickened, duration: 1d6+4 minutes}], immunity: 24 hours, descriptors: [poison], save: fort, dc: 12+@cha, nature: ex}]}
    - &f3 {name: {en: Paralysis, fr: Paralysie}, type: ability, nature: ex}
    - *f1
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Ghoul, fr: Goule}
  alignment: Always chaotic evil
  profile: {type: undead, abilities: {str: 13, dex: 15, con: null, int: 13, wis: 14, cha: 12}, hitDice: 2, hitPoints: 13, baseAttack: 1, saves: {fort: 0, ref: 0, will: 3}, skills: {balance: 4, climb: 4, hide: 4, jump: 4, moveSilently: 4, spot: 5}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: turnResistance, amount: 2}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: save, type: fort, dc: 11+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4+1 rounds}], when: ["!foe:subtype:elf"]}, {kind: disease, name: {en: Ghoul Fever, fr: Ghoul Fever}, dc: 11+@cha, incubation: 1 day, effects: [{kind: abilityDamage, ability: con, amount: 1d3}, {kind: abilityDamage, ability: dex, amount: 1d3}]}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 0.5}, {kind: save, type: fort, dc: 11+@cha, effects: [{kind: condition, id: paralyzed, duration: 1d4+1 rounds}], when: ["!foe:subtype:elf"]}]}]}
    - *f2
    - {name: {en: Ghoul Fever, fr: Ghoul Fever}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f3
    - *f1
- name: {en: "Giant Ant, Queen", fr: "Fourmi géante, reine"}
  profile: {type: vermin, size: large, abilities: {str: 16, dex: 9, con: 13, int: null, wis: 13, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - &f4 {name: {en: Improved Grab, fr: Improved Grab}, type: ability, nature: ex}
    - &f5 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
- name: {en: "Giant Ant, Soldier", fr: "Fourmi géante, soldat"}
  profile: {type: vermin, abilities: {str: 14, con: 13, int: null, wis: 13, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {climb: 8}, speeds: {land: 50, climb: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - *f4
    - {name: {en: Acid Sting, fr: Acid Sting}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f5
- name: {en: "Giant Ant, Worker", fr: "Fourmi géante, ouvrière"}
  profile: {type: vermin, abilities: {int: null, wis: 11, cha: 9}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {climb: 8}, speeds: {land: 50, climb: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - *f4
    - *f5
- name: {en: Giant Bee, fr: Abeille géante}
  profile: {type: vermin, abilities: {str: 11, dex: 14, con: 11, int: null, wis: 12, cha: 9}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {spot: 4, survival: 0}, speeds: {land: 20, fly: 80}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Sting, fr: Sting}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 11+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d4}], secondary: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Poison, fr: Poison}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
- name: {en: Giant Bombardier Beetle, fr: Scarabée géant}
  profile: {type: vermin, abilities: {str: 13, con: 14, int: null, cha: 9}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, challenge: 2, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Acid Spray, fr: Acid Spray}, type: ability, nature: ex, actions: [{nature: ex, descriptors: [acid], area: {shape: cone, feet: 10}, save: {type: fort, dc: 11+@con}, effects: [{kind: damage, amount: 1d4+2, type: acid}]}]}
- name: {en: Giant Fire Beetle, fr: Punaise de feu géante}
  profile: {type: vermin, size: small, abilities: {dex: 11, con: 11, int: null, cha: 7}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 0, will: 0}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
- name: {en: Giant Praying Mantis, fr: Mante religieuse géante}
  profile: {type: vermin, size: large, abilities: {str: 19, dex: 8, con: 15, int: null, wis: 14, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {hide: 4, spot: 4}, speeds: {land: 20, fly: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Claws, bite", fr: "Claws, bite"}, activation: full, routine: [{feature: claw}, {feature: bite}]}]}
    - *f4
- name: {en: Giant Stag Beetle, fr: Charançon géant}
  alignment: Always neutral
  profile: {type: vermin, size: large, abilities: {str: 23, con: 17, int: null, cha: 9}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 2, will: 2}, speeds: {land: 20}, challenge: 4, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 13+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 0.5}]}]}
- name: {en: Giant Wasp, fr: Guêpe géante}
  profile: {type: vermin, size: large, abilities: {str: 18, dex: 12, con: 14, int: null, wis: 13, cha: 11}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {spot: 8, survival: 0}, speeds: {land: 20, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, strength: 1.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 12+@con, initial: [{kind: abilityDamage, ability: dex, amount: 1d6}], secondary: [{kind: abilityDamage, ability: dex, amount: 1d6}]}]}]}
    - &f53 {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
- name: {en: Gibbering Mouther, fr: Babélien}
  alignment: Usually neutral
  profile: {type: aberration, abilities: {dex: 13, con: 22, int: 4, wis: 13, cha: 13}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 3, will: 4}, skills: {listen: 3, spot: 8, swim: 8}, speeds: {land: 10, swim: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: "1", type: piercing, tags: [bludgeoning, slashing]}, {kind: grab}]}]}
    - {name: {en: Spittle, fr: Spittle}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 30}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 1d4, type: acid}, {kind: damage, amount: 1d4, type: acid}, {kind: save, type: fort, dc: 12+@con, descriptors: [acid], effects: [{kind: condition, id: blinded, duration: 1d4 rounds}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "6 bites, spittle", fr: "6 bites, spittle"}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: spittle}]}]}
    - {name: {en: Gibbering, fr: Gibbering}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, descriptors: [mindAffecting, compulsion, sonic], range: {type: personal}, area: {shape: spread, feet: 60}, save: {type: will, dc: 12+@cha}, immunity: 24 hours, effects: [{kind: condition, id: confused, duration: 1d2 rounds}]}]}
    - {name: {en: Spittle, fr: Spittle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f4
    - {name: {en: Blood Drain, fr: Blood Drain}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: free, maxTargets: 1, effects: [{kind: abilityDamage, ability: con, amount: "1"}]}]}
    - *f6
    - {name: {en: Ground Manipulation, fr: Ground Manipulation}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Amorphous, fr: Amorphous}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [critical]}]}
    - &f11 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - &f52 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Girallon, fr: Girallon}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 22, dex: 17, con: 14, int: 2, wis: 12, cha: 7}, hitDice: 7, hitPoints: 44, baseAttack: 7, saves: {fort: 5, ref: 5, will: 4}, skills: {climb: 8, moveSilently: 5, spot: 5}, speeds: {land: 40, climb: 40}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: ac, value: -2, type: dodge}, {kind: modifier, to: ac, value: 2}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}, {kind: afterHits, effects: [{kind: damage, amount: 2d4, type: slashing, strength: 1.5}]}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "4 claws, bite", fr: "4 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}, {feature: bite}]}]}
    - &f20 {name: {en: Rend, fr: Éventration}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f10 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: Toughness (2), fr: Robustesse (2)}, type: feat}
- name: {en: Glabrezu, fr: Glabrezu}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], size: huge, abilities: {str: 31, con: 31, int: 16, wis: 16, cha: 20}, hitDice: 12, hitPoints: 54, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {bluff: 17, concentration: 15, diplomacy: 4, disguise: 0, intimidate: 19, listen: 23, moveSilently: 18, search: 15, senseMotive: 15, spellcraft: 15, spot: 23, survival: 0}, speeds: {land: 40}, reach: 15, challenge: 13, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 21}]}
  features:
    - {name: {en: Pincer, fr: Pincer}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab, largest: medium}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 pincers, 2 claws, bite", fr: "2 pincers, 2 claws, bite"}, activation: full, routine: [{feature: pincer}, {feature: pincer}, {feature: claw}, {feature: claw}, {feature: bite}]}]}
    - *f4
    - {name: {en: Summon Demon, fr: Summon Demon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: True Seeing, fr: True Seeing}, type: ability, nature: su, traits: [{kind: sense, sense: truesight}]}
    - &f21 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - {name: {en: Persuasive, fr: Persuasion}, type: feat}
    - &f7 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Chaos hammer, fr: Chaos hammer}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, dc: 14+@cha}], actions: [{nature: spell}]}
    - {from: spell.confusion, traits: [{kind: spellLike, casterLevel: 14, dc: 14+@cha}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 14}]}
    - {name: {en: Mirror image, fr: Mirror image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14}], actions: [{nature: spell}]}
    - {name: {en: Reverse gravity, fr: Reverse gravity}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14}], actions: [{nature: spell}]}
    - {name: {en: Unholy blight, fr: Unholy blight}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Power word stun, fr: Power word stun}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Gnoll, fr: Gnoll}
  alignment: Usually chaotic evil
  profile: {subtypes: [gnoll], abilities: {str: 15, con: 13, int: 8, wis: 11, cha: 8}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {listen: 2, spot: 3}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Battleaxe, fr: Hache d’armes}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Shortbow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - &f8 {name: {en: Leather armor, fr: Leather armor}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: armor}]}
    - {name: {en: Heavy steel shield, fr: Écu en acier}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: shield}]}
    - *f7
- name: {en: "Gnome, 1st-Level Warrior", fr: "Gnome, homme d’armes de niveau 1"}
  alignment: Usually neutral good
  profile: {subtypes: [gnome], size: small, abilities: {str: 11, dex: 11, con: 14, wis: 9, cha: 8}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {hide: -1, listen: 2, spot: 2}, speeds: {land: 20}, challenge: 0.5}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, bonus: 1, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}]}]}
    - {name: {en: Chain shirt, fr: Chemise de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - &f9 {name: {en: Light shield, fr: Rondache}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Gnome Traits, fr: Gnome Traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Weapon Familiarity, fr: Weapon Familiarity}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Automatic Languages, fr: Automatic Languages}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Favored Class, fr: Favored Class}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Weapon Focus (light crossbow), fr: Arme de prédilection (arbalète légère)}, type: feat}
    - {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: "Goblin, 1st-Level Warrior", fr: "Gobelin, homme d’armes de niveau 1"}
  alignment: Usually neutral evil
  profile: {subtypes: [goblinoid], size: small, abilities: {str: 11, dex: 13, con: 12, wis: 9, cha: 6}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {hide: 0, listen: 3, moveSilently: 4, ride: 3, spot: 3}, challenge: 0.3333333333333333, traits: [{kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, tags: [piercing], strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - *f8
    - *f9
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
- name: {en: Golden Protector (Celestial Half-Dragon Lammasu), fr: Golden Protector (Celestial Half-Dragon Lammasu)}
  alignment: Always lawful good
  profile: {type: dragon, size: large, abilities: {str: 28, dex: 17, con: 22, int: 18, wis: 20, cha: 18}, hitDice: 10, hitPoints: 65, baseAttack: 10, saves: {fort: 7, ref: 9, will: 5}, skills: {concentration: 13, diplomacy: 15, knowledgeArcana: 13, knowledgePlanes: 13, listen: 13, search: 13, senseMotive: 13, spellcraft: 15, spot: 15, survival: 13}, speeds: {land: 30, fly: 60}, challenge: 13, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: modifier, to: ac, value: 1, type: deflection}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire, sleep, paralysis]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: electricity, amount: 10}, {kind: spellResistance, amount: 15}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: damage, amount: "10", type: untyped, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: damage, amount: "10", type: untyped, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Claw, bite", fr: "Claw, bite"}, activation: full, routine: [{feature: claw}, {feature: bite}]}]}
    - {name: {en: Bracers of armor +2, fr: Bracers of armor +2}, type: gear, tags: [force], traits: [{kind: modifier, to: ac, value: 2, type: armor}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 30}, save: {type: ref, dc: 21, onSuccess: half}, usesPerDay: 1, effects: [{kind: damage, amount: 6d8, type: fire}]}]}
    - &f51 {name: {en: Pounce, fr: Bond}, type: ability, nature: ex, traits: [{kind: quality, id: pounce}]}
    - {name: {en: Smite Evil, fr: Smite Evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: 1}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - {name: {en: Magic Circle against Evil, fr: Magic Circle against Evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f49 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f10
    - *f11
    - {name: {en: Weapon Focus (claw), fr: Weapon Focus (claw)}, type: feat}
    - {from: spell.greaterInvisibility, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 2}], actions: [{range: {type: personal}}]}
    - {name: {en: Dimension door, fr: Dimension door}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 7, slots: [[6, 5, 4, 3, 2]]}]}
    - *f12
    - {name: {en: Guidance, fr: Guidance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 2, actions: [{nature: spell}]}
    - {from: spell.light, classId: innate, prepared: 1}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.resistance, classId: innate, prepared: 1}
    - {from: spell.bless, classId: innate, prepared: 2}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.divineFavor, classId: innate, prepared: 2}
    - {name: {en: Entropic shield, fr: Entropic shield}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Protection from evil, fr: Protection from evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.aid, classId: innate, prepared: 1}
    - *f13
    - {from: spell.bullsStrength, classId: innate, prepared: 1}
    - *f14
    - {from: spell.resistEnergy, classId: innate, prepared: 1}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - {from: spell.dispelMagic, classId: innate, prepared: 1}
    - {name: {en: Magic circle against evil, fr: Magic circle against evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - *f15
    - *f16
    - {name: {en: Holy smite, fr: Holy smite}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.neutralizePoison, classId: innate, prepared: 1}
- name: {en: Gorgon, fr: Gorgone}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 21, con: 21, int: 2, wis: 12, cha: 9}, hitDice: 8, hitPoints: 45, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {listen: 8, spot: 7}, challenge: 8, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [breath], area: {shape: cone, feet: 60}, save: {type: fort, dc: 14+@con}, usesPerDay: 5, recharge: 1d4 rounds, effects: [{kind: condition, id: petrified}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 14+@str, onSuccess: half}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f17
    - *f10
- name: {en: Gray Glutton, fr: Gray Glutton}
  alignment: Always neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 27, dex: 9, con: 19, int: 2, wis: 15, cha: 20}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 5}, skills: {jump: 6, listen: 5, spot: 1}, speeds: {land: 40}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 20, psionic: true}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f2
    - {name: {en: Null Psionic Exhalation, fr: Null Psionic Exhalation}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {from: feat.closedMind}
    - {name: {en: Hostile Mind, fr: Hostile Mind}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f10
    - {from: feat.psionicHole}
    - *f5
- name: {en: Gray Ooze, fr: Vase grise}
  alignment: Always neutral
  profile: {type: ooze, abilities: {str: 12, dex: 1, con: 21, int: null, wis: 1, cha: 1}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 1, ref: 1, will: 1}, speeds: {land: 10}, challenge: 4, traits: [{kind: immunity, to: [cold, fire]}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: acid}, {kind: grab}]}]}
    - *f18
    - {name: {en: Constrict, fr: Constrict}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: acid}]}]}]}
    - *f4
    - {name: {en: Blindsight, fr: Blindsight}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 60}]}
    - *f19
- name: {en: Gray Render, fr: Ravageur gris}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 23, con: 24, int: 3, wis: 12, cha: 8}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 3}, skills: {hide: 6, spot: 9, survival: 2}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}, {kind: afterHits, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f2
    - *f4
    - *f20
    - *f21
    - *f7
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - *f5
- name: {en: Gray Render Zombie, fr: Zombi ravageur gris}
  alignment: Always neutral evil
  profile: {type: undead, size: large, abilities: {str: 25, dex: 8, con: null, int: null, cha: 1}, hitDice: 20, hitPoints: 133, baseAttack: 10, saves: {fort: 6, ref: 6, will: 12}, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: quality, id: singleAction}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Great Wyrm Black Dragon, fr: Great Wyrm Black Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [water], size: gargantuan, abilities: {str: 37, con: 27, int: 20, wis: 21, cha: 20}, hitDice: 37, hitPoints: 240, baseAttack: 37, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 40, search: 40, spot: 40}, speeds: {land: 60, fly: 200, swim: 60}, reach: 15, challenge: 22, traits: [{kind: modifier, to: ac, value: 36, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 28}]}
  features:
    - &f22 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f23 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f24 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - &f25 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - &f26 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 wings, tail slap", fr: "Bite, 2 claws, 2 wings, tail slap"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: tailSlap}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 120}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 24d4, type: acid}]}]}
    - &f28 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 360, affects: enemies}, save: {type: will, dc: 28+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f29 {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 28+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f30 {name: {en: Tail sweep, fr: Tail sweep}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 28+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - &f27 {name: {en: Chosen feats, fr: Chosen feats}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f34 {name: {en: Water breathing, fr: Water breathing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Corrupt water, fr: Corrupt water}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Charm reptiles, fr: Charm reptiles}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Insect plague, fr: Insect plague}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Plant growth, fr: Plant growth}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 15, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Great Wyrm Blue Dragon, fr: Great Wyrm Blue Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [earth], size: gargantuan, abilities: {str: 39, con: 27, int: 22, wis: 23, cha: 22}, hitDice: 39, hitPoints: 253, baseAttack: 39, saves: {fort: 21, ref: 21, will: 21}, skills: {listen: 42, search: 42, spot: 42}, speeds: {land: 40, burrow: 20, fly: 200}, reach: 15, challenge: 25, traits: [{kind: modifier, to: ac, value: 38, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 31}]}
  features:
    - *f22
    - *f23
    - *f24
    - *f25
    - *f26
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 120}, save: {type: ref, dc: 29+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 24d8, type: electricity}]}]}
    - &f31 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 360, affects: enemies}, save: {type: will, dc: 29+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f32 {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 29+@con}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - &f33 {name: {en: Tail sweep, fr: Tail sweep}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 29+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f27
    - {name: {en: Create/destroy water, fr: Create/destroy water}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Sound imitation, fr: Sound imitation}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Ventriloquism, fr: Ventriloquism}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Hallucinatory terrain, fr: Hallucinatory terrain}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Veil, fr: Veil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Mirage arcana, fr: Mirage arcana}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - &f39 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 17, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Great Wyrm Brass Dragon, fr: Great Wyrm Brass Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [fire], size: gargantuan, abilities: {str: 37, con: 27, int: 20, wis: 21, cha: 20}, hitDice: 37, hitPoints: 240, baseAttack: 37, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 40, search: 40, spot: 40}, speeds: {land: 60, burrow: 30, fly: 250}, reach: 15, challenge: 23, traits: [{kind: modifier, to: ac, value: 36, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 30}]}
  features:
    - *f22
    - *f23
    - *f24
    - *f25
    - *f26
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 120}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d6, type: fire}]}]}
    - {name: {en: Sleep breath, fr: Sleep breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f28
    - *f29
    - *f30
    - *f27
    - {name: {en: Summon djinni, fr: Summon djinni}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f35 {name: {en: Speak with animals, fr: Speak with animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19}], actions: [{nature: spell}]}
    - {name: {en: Endure elements, fr: Endure elements}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Control winds, fr: Control winds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - &f36 {name: {en: Control weather, fr: Control weather}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - &f37 {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 19, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Great Wyrm Bronze Dragon, fr: Great Wyrm Bronze Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [water], size: gargantuan, abilities: {str: 39, con: 27, int: 26, wis: 27, cha: 26}, hitDice: 39, hitPoints: 253, baseAttack: 39, saves: {fort: 21, ref: 21, will: 21}, skills: {listen: 42, search: 42, spot: 42}, speeds: {land: 40, fly: 200, swim: 60}, reach: 15, challenge: 25, traits: [{kind: modifier, to: ac, value: 38, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [electricity]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 31}]}
  features:
    - *f22
    - *f23
    - *f24
    - *f25
    - *f26
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, electricity], area: {shape: line, feet: 120}, save: {type: ref, dc: 29+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 24d6, type: electricity}]}]}
    - {name: {en: Repulsion breath, fr: Repulsion breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f31
    - *f32
    - *f33
    - *f27
    - *f34
    - &f38 {name: {en: Alternate form, fr: Alternate form}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f35
    - {name: {en: Create food and water, fr: Create food and water}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}], actions: [{nature: spell}]}
    - &f48 {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Control water, fr: Control water}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}], actions: [{nature: spell}]}
    - *f36
    - *f37
- name: {en: Great Wyrm Copper Dragon, fr: Great Wyrm Copper Dragon}
  alignment: Always chaotic good
  profile: {type: dragon, subtypes: [earth], size: gargantuan, abilities: {str: 37, con: 27, int: 22, wis: 23, cha: 22}, hitDice: 38, hitPoints: 247, baseAttack: 38, saves: {fort: 21, ref: 21, will: 21}, skills: {listen: 41, search: 41, spot: 41}, speeds: {land: 40, fly: 200}, reach: 15, challenge: 25, traits: [{kind: modifier, to: ac, value: 37, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 31}]}
  features:
    - *f22
    - *f23
    - *f24
    - *f25
    - *f26
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 120}, save: {type: ref, dc: 29+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 24d4, type: acid}]}]}
    - {name: {en: Slow breath, fr: Slow breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f31
    - *f32
    - *f33
    - *f27
    - {name: {en: Spider climb, fr: Spider climb}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Stone shape, fr: Stone shape}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 2}], actions: [{nature: spell}]}
    - {name: {en: Transmute rock to mud, fr: Transmute rock to mud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Transmute mud to rock, fr: Transmute mud to rock}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Wall of stone, fr: Wall of stone}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Move earth, fr: Move earth}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f37
- name: {en: Great Wyrm Gold Dragon, fr: Great Wyrm Gold Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [fire], size: colossal, abilities: {str: 47, con: 33, int: 32, wis: 33, cha: 32}, hitDice: 41, hitPoints: 266, baseAttack: 41, saves: {fort: 22, ref: 22, will: 22}, skills: {listen: 44, search: 44, spot: 44}, speeds: {land: 60, fly: 250, swim: 60}, reach: 20, challenge: 27, traits: [{kind: modifier, to: ac, value: 40, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 33}]}
  features:
    - &f40 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {}, effects: [{kind: damage, amount: 4d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f41 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f42 {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 0.5}]}]}
    - &f43 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - *f26
    - &f44 {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 70}, save: {type: ref, dc: 30+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 24d10, type: fire}]}]}
    - {name: {en: Weakening breath, fr: Weakening breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f45 {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 360, affects: enemies}, save: {type: will, dc: 30+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 4d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 4d6 rounds, when: ["@foe.level>=5"]}]}]}
    - &f46 {name: {en: Crush, fr: Crush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, affects: ["@foe.size<=@size-3"], save: {type: ref, dc: 30+@con}, effects: [{kind: damage, amount: 4d8, type: bludgeoning, strength: 1.5}]}]}
    - &f47 {name: {en: Tail sweep, fr: Tail sweep}, type: ability, actions: [{nature: ex, affects: ["@foe.size<=@size-4"], range: {type: personal}, area: {shape: burst, feet: 40}, save: {type: ref, dc: 30+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - *f27
    - *f38
    - *f34
    - {name: {en: Luck bonus, fr: Luck bonus}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Detect gems, fr: Detect gems}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}]}
    - {name: {en: Geas/quest, fr: Geas/quest}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Sunburst, fr: Sunburst}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Foresight, fr: Foresight}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f37
- name: {en: Great Wyrm Green Dragon, fr: Great Wyrm Green Dragon}
  alignment: Always lawful evil
  profile: {type: dragon, subtypes: [air], size: gargantuan, abilities: {str: 39, con: 27, int: 22, wis: 23, cha: 22}, hitDice: 38, hitPoints: 247, baseAttack: 38, saves: {fort: 21, ref: 21, will: 21}, skills: {listen: 41, search: 41, spot: 41}, speeds: {land: 40, fly: 200, swim: 40}, reach: 15, challenge: 24, traits: [{kind: modifier, to: ac, value: 37, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid]}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 30}]}
  features:
    - *f22
    - *f23
    - *f24
    - *f25
    - *f26
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 60}, save: {type: ref, dc: 29+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 24d6, type: acid}]}]}
    - *f31
    - *f32
    - *f33
    - *f27
    - *f34
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}], actions: [{nature: spell}]}
    - {from: spell.dominatePerson, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {name: {en: Plant growth, fr: Plant growth}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Command plants, fr: Command plants}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f39
- name: {en: Great Wyrm Red Dragon, fr: Great Wyrm Red Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [fire], size: colossal, abilities: {str: 45, con: 31, int: 26, wis: 27, cha: 26}, hitDice: 40, hitPoints: 260, baseAttack: 40, saves: {fort: 22, ref: 22, will: 22}, skills: {listen: 43, search: 43, spot: 43}, speeds: {land: 40, fly: 200}, reach: 20, challenge: 26, traits: [{kind: modifier, to: ac, value: 39, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 32}]}
  features:
    - *f40
    - *f41
    - *f42
    - *f43
    - *f26
    - *f44
    - *f45
    - *f46
    - *f47
    - *f27
    - {name: {en: Locate object, fr: Locate object}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Find the path, fr: Find the path}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Discern location, fr: Discern location}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f37
- name: {en: Great Wyrm Silver Dragon, fr: Great Wyrm Silver Dragon}
  alignment: Always lawful good
  profile: {type: dragon, subtypes: [cold], size: colossal, abilities: {str: 43, con: 31, int: 30, wis: 31, cha: 30}, hitDice: 40, hitPoints: 260, baseAttack: 40, saves: {fort: 22, ref: 22, will: 22}, skills: {listen: 43, search: 43, spot: 43}, speeds: {land: 40, fly: 200}, reach: 20, challenge: 26, traits: [{kind: modifier, to: ac, value: 39, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [acid, cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 32}]}
  features:
    - *f40
    - *f41
    - *f42
    - *f43
    - *f26
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 70}, save: {type: ref, dc: 30+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 24d8, type: cold}]}]}
    - {name: {en: Paralyzing breath, fr: Paralyzing breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f45
    - *f46
    - *f47
    - *f27
    - *f38
    - {name: {en: Cloudwalking, fr: Cloudwalking}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f48
    - {name: {en: Control winds, fr: Control winds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Feather fall, fr: Feather fall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 2}], actions: [{nature: spell}]}
    - *f36
    - {name: {en: Reverse gravity, fr: Reverse gravity}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 19, usesPerDay: 1}], actions: [{nature: spell}]}
    - *f37
- name: {en: Great Wyrm White Dragon, fr: Great Wyrm White Dragon}
  alignment: Always chaotic evil
  profile: {type: dragon, subtypes: [cold], size: gargantuan, abilities: {str: 37, con: 27, int: 18, wis: 19, cha: 18}, hitDice: 36, hitPoints: 234, baseAttack: 36, saves: {fort: 20, ref: 20, will: 20}, skills: {listen: 39, search: 39, spot: 39}, speeds: {land: 60, burrow: 30, fly: 250, swim: 60}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 35, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: superiorLowLight}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 20, bypass: [[magic]]}, {kind: spellResistance, amount: 27}]}
  features:
    - *f22
    - *f23
    - *f24
    - *f25
    - *f26
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 60}, save: {type: ref, dc: 28+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d6, type: cold}]}]}
    - *f28
    - *f29
    - *f30
    - *f27
    - {name: {en: Icewalking, fr: Icewalking}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Freezing fog, fr: Freezing fog}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Gust of wind, fr: Gust of wind}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Wall of ice, fr: Wall of ice}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Control weather, fr: Control weather}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Sorcerer spells, fr: Sorts d’ensorceleur}, type: ability, notes: {en: Drop the spells that it knows on its sheet., fr: Déposez sur sa fiche les sorts qu’il connaît.}, traits: [{kind: spellcasting, classId: sorcerer, ability: cha, prepares: false, arcane: true, innateLevel: 13, halfLevel: false, slots: [[6, 6, 6, 6, 6, 6, 4]]}]}
- name: {en: Greater Barghest, fr: Barghest noble}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful, shapechanger], size: large, abilities: {str: 20, dex: 15, con: 16, int: 18, wis: 18, cha: 18}, hitDice: 9, hitPoints: 40, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {bluff: 12, climb: 12, concentration: 12, diplomacy: 4, disguise: 0, hide: 12, intimidate: 14, jump: 16, listen: 12, moveSilently: 12, senseMotive: 12, spot: 12, survival: 12, tumble: 14}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f2
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Feed, fr: Feed}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Change Shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Pass Without Trace, fr: Pass Without Trace}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f50 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f17
    - *f5
- name: {en: Greater Shadow, fr: "Ombre, Ombre supérieure"}
  alignment: Always chaotic evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 15, con: null, int: 6, wis: 12, cha: 14}, hitDice: 9, hitPoints: 58, baseAttack: 4, saves: {fort: 3, ref: 3, will: 6}, skills: {hide: 12, listen: 8, search: 8, spot: 8}, speeds: {land: 0, fly: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: turnResistance, amount: 2}]}
  features:
    - {name: {en: Incorporeal touch, fr: Incorporeal touch}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: abilityDamage, ability: str, amount: 1d8, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Create Spawn, fr: Create Spawn}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Strength Damage, fr: Strength Damage}, type: ability, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge, active: null, traits: null}
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {name: {en: Spring Attack, fr: Attaque éclair}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Greater Stone Golem, fr: Greater Stone Golem}
  alignment: Always neutral
  profile: {type: construct, size: huge, abilities: {str: 37, dex: 7, con: null, int: null, wis: 11, cha: 1}, hitDice: 42, hitPoints: 271, baseAttack: 31, saves: {fort: 14, ref: 14, will: 14}, speeds: {land: 20}, reach: 15, challenge: 16, traits: [{kind: modifier, to: ac, value: 21, type: natural}, {kind: damageReduction, amount: 10, bypass: [[adamantine]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Slow, fr: Slow}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, range: {type: personal}, area: {shape: burst, feet: 10}, save: {type: will, dc: 17+@con}, recharge: 2 rounds, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 7 rounds}]}]}
    - {name: {en: Immunity to Magic, fr: Immunity to Magic}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
- name: {en: Green Hag, fr: Guenaude verte}
  alignment: Usually chaotic evil
  profile: {type: monstrousHumanoid, abilities: {str: 19, dex: 12, con: 12, int: 13, wis: 13, cha: 14}, hitDice: 9, hitPoints: 40, baseAttack: 9, saves: {fort: 5, ref: 6, will: 6}, skills: {concentration: 6, hide: 8, listen: 10, spot: 10, swim: 8}, speeds: {land: 30, swim: 30}, challenge: 5, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 90}, {kind: spellResistance, amount: 18}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f54 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Weakness, fr: Weakness}, type: ability, nature: su, actions: [{nature: su, range: {type: reach}, maxTargets: 1, attack: {touch: true}, save: {type: fort, dc: 14+@cha}, effects: [{kind: abilityDamage, ability: str, amount: 2d4}]}]}
    - {name: {en: Mimicry, fr: Mimicry}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f49
    - *f50
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {name: {en: Dancing lights, fr: Dancing lights}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Disguise self, fr: Disguise self}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Ghost sound, fr: Ghost sound}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, dc: 10+@cha}], actions: [{nature: spell}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 9}]}
    - {name: {en: Pass without trace, fr: Pass without trace}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Tongues, fr: Tongues}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Water breathing, fr: Water breathing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
- name: {en: Grick, fr: Grick}
  alignment: Usually neutral
  profile: {type: aberration, abilities: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 0, ref: 0, will: 3}, skills: {climb: 8, hide: 1, listen: 4, spot: 4}, speeds: {land: 30, climb: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Tentacle, fr: Tentacle}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "4 tentacles, bite", fr: "4 tentacles, bite"}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: bite}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f5
- name: {en: Griffon, fr: Griffon}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 15, con: 16, int: 5, wis: 13, cha: 8}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 5, ref: 5, will: 4}, skills: {jump: 4, listen: 5, spot: 9}, speeds: {land: 30, fly: 80}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f2
    - *f51
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - *f10
    - *f1
    - {name: {en: Weapon Focus (bite), fr: Weapon Focus (bite)}, type: feat}
- name: {en: Grig, fr: Grig}
  alignment: Always neutral good
  profile: {type: fey, size: tiny, abilities: {str: 5, dex: 18, con: 13, wis: 13, cha: 14}, hitDice: 0.5, hitPoints: 1, saves: {fort: 0, ref: 2, will: 2}, skills: {escapeArtist: 4, hide: 4, jump: 6, listen: 2, moveSilently: 4, performStringInstruments: 4, search: 2, spot: 2}, speeds: {land: 20, fly: 40}, reach: 0, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: damageReduction, amount: 5, bypass: [[coldIron]]}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 17}, {kind: modifier, to: ac, value: -2, type: dodge}, {kind: modifier, to: ac, value: 2}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d3, type: piercing, strength: 1}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d4+min(0,@str)", type: piercing}]}]}
    - {name: {en: Fiddle, fr: Fiddle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {from: feat.dodge, active: null, traits: null}
    - *f52
    - {name: {en: Disguise self, fr: Disguise self}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Entangle, fr: Entangle}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 11+@cha}], actions: [{nature: spell}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{range: {type: personal}}]}
    - {name: {en: Pyrotechnics, fr: Pyrotechnics}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Ventriloquism, fr: Ventriloquism}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 11+@cha}], actions: [{nature: spell}]}
- name: {en: Grimlock, fr: Torve}
  alignment: Often neutral evil
  profile: {type: monstrousHumanoid, abilities: {str: 15, dex: 13, con: 13, wis: 8, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 2, saves: {fort: 0, ref: 3, will: 3}, skills: {climb: 2, hide: 2, listen: 6, spot: 4}, challenge: 1, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Battleaxe, fr: Hache d’armes}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1.5}]}]}
    - {name: {en: Blindsight, fr: Blindsight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 40}]}
    - {name: {en: Immunities, fr: Immunities}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f5
- name: {en: Guardian Naga, fr: Naga gardien}
  alignment: Usually lawful good
  profile: {type: aberration, size: large, abilities: {str: 21, dex: 14, con: 19, int: 16, wis: 19, cha: 18}, hitDice: 11, hitPoints: 49, baseAttack: 8, saves: {fort: 3, ref: 5, will: 7}, skills: {bluff: 14, concentration: 15, listen: 9, diplomacy: 4, disguise: 0, intimidate: 2, senseMotive: 14, spellcraft: 14, spot: 9}, speeds: {land: 40}, challenge: 10, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 15+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d10}], secondary: [{kind: abilityDamage, ability: con, amount: 1d10}]}]}]}
    - {name: {en: Spit, fr: Spit}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 30}, attack: {ranged: true, touch: true}, effects: [{kind: poison, name: {en: Poison, fr: Poison}, dc: 15+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d10}], secondary: [{kind: abilityDamage, ability: con, amount: 1d10}]}]}]}
    - *f53
    - {name: {en: Spit, fr: Spit}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f50
    - {from: feat.dodge, active: null, traits: null}
    - {name: {en: Eschew Materials, fr: Dispense de composantes matérielles}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f11
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 9, slots: [[6, 6, 6, 6, 4]]}]}
    - {name: {en: Cure minor wounds, fr: Cure minor wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.daze, classId: innate}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.light, classId: innate}
    - {name: {en: Mage hand, fr: Mage hand}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Open/close, fr: Open/close}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.rayOfFrost, classId: innate}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.cureLightWounds, classId: innate}
    - {from: spell.divineFavor, classId: innate}
    - {from: spell.expeditiousRetreat, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {from: spell.lesserRestoration, classId: innate}
    - {from: spell.seeInvisibility, classId: innate}
    - {from: spell.scorchingRay, classId: innate}
    - {from: spell.cureSeriousWounds, classId: innate}
    - {from: spell.dispelMagic, classId: innate}
    - {from: spell.lightningBolt, classId: innate}
    - {name: {en: Divine power, fr: Divine power}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, actions: [{nature: spell}]}
    - {from: spell.greaterInvisibility, classId: innate}
- name: {en: Gynosphinx, fr: Sphinge}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 12, con: 13, int: 18, wis: 19, cha: 19}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {bluff: 11, concentration: 11, diplomacy: 4, disguise: 0, intimidate: 9, listen: 13, senseMotive: 11, spot: 13}, speeds: {land: 40, fly: 60}, challenge: 8, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f54
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - *f50
    - *f17
    - *f10
    - {name: {en: Clairaudience/clairvoyance, fr: Clairaudience/clairvoyance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 3}], actions: [{nature: spell}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 3}]}
    - {name: {en: Comprehend languages, fr: Comprehend languages}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Locate object, fr: Locate object}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}], actions: [{nature: spell}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}]}
    - {name: {en: Remove curse, fr: Remove curse}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Legend lore, fr: Legend lore}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, usesPerDay: 1}], actions: [{nature: spell}]}
