# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Pegasus, fr: Pégase}
  alignment: chaotic good
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 15, con: 16, wis: 13, cha: 13}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 3}, skills: {perception: 10, fly: 5, senseMotive: 6}, speeds: {land: 60, fly: 120}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 hooves", fr: "Bite, 2 hooves"}, activation: full, routine: [{feature: bite}, {feature: hoof}, {feature: hoof}]}]}
    - &f7 {name: {en: Detect evil, fr: Detect evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Detect good, fr: Detect good}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f1 {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f3 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 4, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect good, fr: Detect good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 4, constant: true}], actions: [{nature: spell}]}
- name: {en: Phase Spider, fr: Araignée de phase}
  alignment: neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 20, dex: 17, con: 16, int: 7, wis: 13}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 5, climb: 13, stealth: 8}, speeds: {land: 40, climb: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 15+@con, every: 1 round, times: 8, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: 1d2}]}, {kind: grab}]}]}
    - {name: {en: Ethereal Ambush, fr: Ethereal Ambush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Ethereal Jaunt, fr: Ethereal Jaunt}, type: ability, nature: su, traits: [{kind: quality, id: phasing}]}
    - &f4 {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Ability Focus (poison), fr: Attaque spéciale renforcée (poison)}, type: feat}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
- name: {en: Phoenix, fr: Phœnix}
  alignment: neutral good
  profile: {type: magicalBeast, subtypes: [fire], size: gargantuan, abilities: {str: 27, dex: 25, con: 20, int: 23, wis: 22, cha: 22}, hitDice: 20, hitPoints: 110, baseAttack: 20, saves: {fort: 12, ref: 12, will: 8}, skills: {perception: 31, acrobatics: 23, diplomacy: 20, fly: 27, intimidate: 20, knowledgeNature: 20, senseMotive: 20}, speeds: {land: 30, fly: 90}, reach: 20, challenge: 15, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: seeInvisibility}, {kind: vulnerability, type: cold}, {kind: regeneration, amount: 10, except: [[cold], [evil]]}, {kind: damageReduction, amount: 15, bypass: [[evil]]}, {kind: spellResistance, amount: 26}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 talons, bite", fr: "2 talons, bite"}, activation: full, routine: [{feature: talon}, {feature: talon}, {feature: bite}]}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Detect poison, fr: Detect poison}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Shroud of Flame, fr: Shroud of Flame}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, traits: [{kind: aura, feet: 20, affects: others, effects: [{kind: damage, amount: 4d6, type: fire}, {kind: damage, amount: 4d6, type: fire, when: ["!saved"]}], trigger: turn, descriptors: [fire], save: ref, dc: 20+@con, onSave: partial, nature: su}]}
    - {name: {en: Self-Resurrection, fr: Self-Resurrection}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Blinding Critical, fr: Critique aveuglant}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - &f11 {name: {en: Critical Focus, fr: Don pour les critiques}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f1
    - {name: {en: Improved Critical (talon), fr: Improved Critical (talon)}, type: feat}
    - *f2
    - *f3
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {name: {en: Quicken Spell-Like Ability (wall of fire), fr: Quicken Spell-Like Ability (wall of fire)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect poison, fr: Detect poison}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, constant: true}], actions: [{nature: spell}]}
    - {name: {en: See invisibility, fr: See invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Continual flame, fr: Continual flame}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Cure critical wounds, fr: Cure critical wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - &f5 {name: {en: Greater dispel magic, fr: Greater dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Remove curse, fr: Remove curse}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - &f6 {name: {en: Wall of fire, fr: Wall of fire}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Fire storm, fr: Fire storm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 3, dc: 18+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater restoration, fr: Greater restoration}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Heal, fr: Premiers secours}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Mass cure critical wounds, fr: Mass cure critical wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Wall of fire, fr: Wall of fire}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 3}, {kind: withMetamagic, changes: [quicken]}], actions: [{nature: spell}], key: wallOfFire2}
- name: {en: Pit Fiend, fr: Diantrefosse}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], size: large, abilities: {str: 37, dex: 29, con: 35, int: 26, wis: 30, cha: 26}, hitDice: 20, hitPoints: 110, baseAttack: 20, saves: {fort: 12, ref: 12, will: 8}, skills: {perception: 23, appraise: 9, bluff: 23, diplomacy: 23, disguise: 19, fly: 23, intimidate: 23, knowledgeArcana: 20, knowledgePlanes: 23, knowledgeReligion: 23, senseMotive: 23, spellcraft: 23, stealth: 23, survival: 12, useMagicDevice: 20}, speeds: {land: 40, fly: 60}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 20, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: regeneration, amount: 5, except: [[good]]}, {kind: damageReduction, amount: 15, bypass: [[good, silver]]}, {kind: spellResistance, amount: 31}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Wing, fr: Wing}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 20+@con, every: 1 round, times: 10, cure: 3, effects: [{kind: abilityDamage, ability: con, amount: 1d6}]}, {kind: affliction, name: {en: Devil Chills, fr: Devil Chills}, type: disease, dc: 20+@con, every: 1 day, cure: 3, effects: [{kind: abilityDamage, ability: str, amount: 1d4}]}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, 2 wings, bite, tail slap", fr: "2 claws, 2 wings, bite, tail slap"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: bite}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Devil Shaping, fr: Devil Shaping}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Fear, fr: Terreur}, type: ability, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: condition, id: panicked, duration: "@level rounds"}], descriptors: [fear, mindAffecting], save: will, dc: 15+@cha, nature: su}]}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: su}
    - *f4
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - &f8 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f2
    - {name: {en: Improved Iron Will, fr: Science de la volonté de fer}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Vital Strike, fr: Science de la frappe décisive}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f3
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - &f9 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Quicken Spell-Like Ability (fireball), fr: Quicken Spell-Like Ability (fireball)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Vital Strike, fr: Frappe décisive}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Blasphemy, fr: Blasphemy}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Create undead, fr: Create undead}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Fireball, fr: Fireball}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 13+@cha}], actions: [{nature: spell}]}
    - *f5
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Greater scrying, fr: Greater scrying}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Magic circle against good, fr: Magic circle against good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Mass hold monster, fr: Mass hold monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 19+@cha}], actions: [{nature: spell}]}
    - {name: {en: Persistent image, fr: Persistent image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Power word stun, fr: Power word stun}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Scorching ray, fr: Scorching ray}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Trap the soul, fr: Trap the soul}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 18+@cha}], actions: [{nature: spell}]}
    - {name: {en: Unholy aura, fr: Unholy aura}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 18+@cha}], actions: [{nature: spell}]}
    - *f6
    - {name: {en: Fireball, fr: Fireball}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 3, dc: 13+@cha}, {kind: withMetamagic, changes: [quicken]}], actions: [{nature: spell}], key: fireball2}
    - {name: {en: Meteor swarm, fr: Meteor swarm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Wish, fr: Wish}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Pixie, fr: Pixie}
  alignment: neutral good
  profile: {type: fey, size: small, abilities: {str: 7, dex: 21, con: 12, int: 16, wis: 15, cha: 16}, hitDice: 4, hitPoints: 14, baseAttack: 2, saves: {fort: 1, ref: 4, will: 4}, skills: {perception: 7, acrobatics: 7, bluff: 7, escapeArtist: 7, fly: 11, knowledgeNature: 7, senseMotive: 7, stealth: 7, useMagicDevice: 7}, speeds: {land: 20, fly: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[coldIron]]}, {kind: spellResistance, amount: 15}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - {name: {en: Special Arrows, fr: Special Arrows}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Invisibility, fr: Invisibility}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Charm, fr: Charm}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Memory Loss, fr: Memory Loss}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Sleep, fr: Sleep}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - &f10 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {name: {en: Detect chaos, fr: Detect chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect good, fr: Detect good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect law, fr: Detect law}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Dancing lights, fr: Dancing lights}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Dispel magic, fr: Dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Entangle, fr: Entangle}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Lesser confusion, fr: Lesser confusion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Permanent image, fr: Permanent image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 16+@cha}], actions: [{nature: spell}]}
    - {name: {en: Shield, fr: Shield}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Planetar, fr: Planétar}
  alignment: neutral good
  profile: {type: outsider, subtypes: [angel, extraplanar, good], size: large, abilities: {str: 27, dex: 19, con: 24, int: 22, wis: 25, cha: 24}, hitDice: 17, hitPoints: 110, baseAttack: 17, saves: {fort: 12, ref: 7, will: 12}, skills: {perception: 20, acrobatics: 20, diplomacy: 20, fly: 24, heal: 17, intimidate: 20, knowledgeHistory: 17, knowledgePlanes: 20, knowledgeReligion: 20, senseMotive: 20, stealth: 20}, speeds: {land: 30, fly: 90}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: modifier, to: save, value: 4, when: [descriptor:poison]}, {kind: modifier, to: save, value: 4, when: [foe:alignment:evil]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: truesight}, {kind: regeneration, amount: 10, except: [[evil]]}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: spellResistance, amount: 27}, {kind: immunity, to: [acid]}, {kind: immunity, to: [cold]}, {kind: immunity, to: [petrification]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +3 holy greatsword, fr: +3 holy greatsword}, type: weapon, enhancement: 3, tags: [good, twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}, {kind: damage, amount: 2d6, type: untyped, tags: [good], when: [foe:alignment:evil]}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse, good], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +3 holy greatsword, fr: +3 holy greatsword}, activation: full, routine: [{feature: 3HolyGreatsword}, {feature: 3HolyGreatsword, bonus: -5}, {feature: 3HolyGreatsword, bonus: -10}]}]}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f7
    - {name: {en: Detect snares and pits, fr: Detect snares and pits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Protective aura, fr: Protective aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f8
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f2
    - {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f3
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - *f9
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect snares and pits, fr: Detect snares and pits}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Discern lies, fr: Discern lies}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, dc: 13+@cha, constant: true}], actions: [{nature: spell}]}
    - {name: {en: True seeing, fr: True seeing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Continual flame, fr: Continual flame}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16}], actions: [{nature: spell}]}
    - {name: {en: Dispel magic, fr: Dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16}], actions: [{nature: spell}]}
    - {name: {en: Holy smite, fr: Holy smite}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16}], actions: [{nature: spell}]}
    - {name: {en: Lesser restoration, fr: Lesser restoration}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16}], actions: [{nature: spell}]}
    - {name: {en: Remove curse, fr: Remove curse}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16}], actions: [{nature: spell}]}
    - {name: {en: Remove disease, fr: Remove disease}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16}], actions: [{nature: spell}]}
    - {name: {en: Remove fear, fr: Remove fear}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Speak with dead, fr: Speak with dead}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Blade barrier, fr: Blade barrier}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Flame strike, fr: Flame strike}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Power word stun, fr: Power word stun}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Raise dead, fr: Raise dead}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Waves of fatigue, fr: Waves of fatigue}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Earthquake, fr: Earthquake}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 1, dc: 18+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater restoration, fr: Greater restoration}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Mass charm monster, fr: Mass charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 1, dc: 18+@cha}], actions: [{nature: spell}]}
    - {name: {en: Waves of exhaustion, fr: Waves of exhaustion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 1}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 16, slots: [[4, 5, 5, 4, 3, 4, 3, 2, 2]]}]}
    - {name: {en: Earthquake, fr: Earthquake}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, prepared: 1, actions: [{nature: spell}], key: earthquake2}
    - {name: {en: Fire storm, fr: Fire storm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 8, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Holy word, fr: Holy word}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Regenerate, fr: Regenerate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Banishment, fr: Banishment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Greater dispel magic, fr: Greater dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Heal, fr: Premiers secours}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Mass cure moderate wounds, fr: Mass cure moderate wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Break enchantment, fr: Break enchantment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Dispel evil, fr: Dispel evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Righteous might, fr: Righteous might}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Death ward, fr: Death ward}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Dismissal, fr: Dismissal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Neutralize poison, fr: Neutralize poison}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Summon monster IV, fr: Summon monster IV}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Cure serious wounds, fr: Cure serious wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Daylight, fr: Daylight}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Invisibility purge, fr: Invisibility purge}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Summon monster III, fr: Summon monster III}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Wind wall, fr: Wind wall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Align weapon, fr: Align weapon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Bear's endurance, fr: Bear's endurance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Cure moderate wounds, fr: Cure moderate wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Eagle's splendor, fr: Eagle's splendor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Bless, fr: Bless}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Cure light wounds, fr: Cure light wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 4, actions: [{nature: spell}]}
    - {name: {en: Shield of faith, fr: Shield of faith}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Purify food and drink, fr: Purify food and drink}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Stabilize, fr: Stabilize}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Virtue, fr: Virtue}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
- name: {en: Poison Frog, fr: Grenouille venimeuse}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 2, dex: 12, con: 11, int: 1, wis: 9}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 4, acrobatics: 4, stealth: 4, swim: 13}, speeds: {land: 10, swim: 20}, reach: 0, challenge: 0.5, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: "1", type: piercing, tags: [bludgeoning, slashing]}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 10+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: con, amount: 1d2}]}]}]}
    - *f4
    - *f10
- name: {en: Pony, fr: Poney}
  alignment: neutral
  profile: {type: animal, abilities: {str: 13, dex: 13, con: 14, int: 2, wis: 11, cha: 4}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 5}, speeds: {land: 40}, challenge: 0.5, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 hooves, fr: 2 hooves}, activation: full, routine: [{feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Docile, fr: Docile}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Run, fr: Course}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Pseudodragon, fr: Pseudo-dragon}
  alignment: neutral good
  profile: {type: dragon, size: tiny, abilities: {str: 7, dex: 15, con: 13, wis: 12}, hitDice: 2, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 3}, skills: {perception: 5, diplomacy: 5, fly: 9, senseMotive: 5, stealth: 9, survival: 5}, speeds: {land: 15, fly: 60}, reach: 0, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: blindsense, feet: 60}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 12}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [sleep]}]}
  features:
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13+@con, every: 1 minute, times: 10, cure: 1, effects: [{kind: condition, id: asleep, duration: 1 minute}]}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, bite", fr: "Sting, bite"}, activation: full, routine: [{feature: sting}, {feature: bite}]}]}
    - *f4
    - *f10
- name: {en: Pteranodon, fr: Ptéranodon}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 16, dex: 19, con: 15, int: 2, wis: 15, cha: 12}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 9, fly: -3}, speeds: {land: 10, fly: 50}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmd, value: -1}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f2
    - {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Purple Worm, fr: Ver pourpre}
  alignment: neutral
  profile: {type: magicalBeast, size: gargantuan, abilities: {str: 35, dex: 6, con: 25, int: 1, wis: 8, cha: 8}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 10, ref: 10, will: 5}, skills: {perception: 19, swim: 8}, speeds: {land: 20, burrow: 20, swim: 10}, reach: 15, challenge: 12, traits: [{kind: modifier, to: ac, value: 22, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 4d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 18+@con, every: 1 round, times: 6, cure: 3, effects: [{kind: abilityDamage, ability: str, amount: 1d4}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, sting", fr: "Bite, sting"}, activation: full, routine: [{feature: bite}, {feature: sting}]}]}
    - {name: {en: Swallow whole, fr: Swallow whole}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 4d8+18, type: bludgeoning}], ac: 21, hitPoints: 20}]}]}
    - *f4
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Awesome Blow, fr: Coup fabuleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f11
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Critical (bite), fr: Improved Critical (bite)}, type: feat}
    - *f9
    - {name: {en: Staggering Critical, fr: Critique ralentissant}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: "Weapon Focus (bite, sting)", fr: "Weapon Focus (bite, sting)"}, type: feat}
