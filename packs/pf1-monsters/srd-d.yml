# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Dark Creeper, fr: Fureteur obscur}
  alignment: chaotic neutral
  profile: {subtypes: [darkFolk], size: small, abilities: {str: 11, dex: 17, con: 14, int: 9, cha: 8}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 3, will: 1}, skills: {perception: 4, climb: 8, sleightOfHand: 4, stealth: 5}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: sneakAttack, dice: 1}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [slashing], strength: 1}]}]}
    - &f1 {name: {en: Death Throes, fr: Death Throes}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f2 {name: {en: Poison Use, fr: Poison Use}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Rag Armor, fr: Rag Armor}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f3 {name: {en: See in Darkness, fr: See in Darkness}, type: ability, nature: su, traits: [{kind: sense, sense: darkvision}]}
    - &f4 {name: {en: Light blindness, fr: Light blindness}, type: ability, traits: [{kind: sunWeakness, level: blindness}]}
    - &f5 {name: {en: Poison, fr: Poison}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Skill Focus (Sleight of Hand), fr: Talent (Escamotage)}, type: feat}
    - &f6 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - &f8 {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
- name: {en: Dark Naga, fr: Naga ténébreux}
  alignment: lawful evil
  profile: {type: aberration, size: large, abilities: {str: 14, dex: 21, con: 18, int: 16, wis: 15, cha: 17}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 3, ref: 5, will: 7}, skills: {perception: 17, bluff: 10, diplomacy: 6, disguise: 6, escapeArtist: 8, intimidate: 9, knowledgeArcana: 10, senseMotive: 8, spellcraft: 9, stealth: 17}, speeds: {land: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 7, type: natural}, {kind: modifier, to: save.will, value: 2, when: [descriptor:charm]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison]}]}
  features:
    - &f20 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Sting, fr: Sting}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 15+@con, every: 1 round, times: 1, cure: 1, effects: [{kind: condition, id: asleep, duration: 2d4 minutes}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, sting", fr: "Bite, sting"}, activation: full, routine: [{feature: bite}, {feature: sting}]}]}
    - {name: {en: Detect Thoughts, fr: Detect Thoughts}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Guarded Thoughts, fr: Guarded Thoughts}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f29 {name: {en: Poison, fr: Poison}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f9 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Eschew Materials, fr: Dispense de composantes matérielles}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f17 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[7, 6, 6, 4]]}]}
    - {name: {en: Displacement, fr: Displacement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - &f30 {name: {en: Lightning bolt, fr: Lightning bolt}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Cat's grace, fr: Cat's grace}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - &f31 {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Scorching ray, fr: Scorching ray}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Expeditious retreat, fr: Expeditious retreat}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - &f32 {name: {en: Magic missile, fr: Magic missile}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - &f33 {name: {en: Ray of enfeeblement, fr: Ray of enfeeblement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Shield, fr: Shield}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - &f34 {name: {en: Silent image, fr: Silent image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - &f35 {name: {en: Daze, fr: Daze}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Light, fr: Light}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - &f36 {name: {en: Mage hand, fr: Mage hand}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Open/close, fr: Open/close}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - &f37 {name: {en: Ray of frost, fr: Ray of frost}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - &f38 {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
- name: {en: Dark Stalker, fr: Traqueur obscur}
  alignment: chaotic neutral
  profile: {subtypes: [darkFolk], abilities: {str: 14, dex: 18, con: 14, int: 9, wis: 11, cha: 13}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 2, ref: 5, will: 2}, skills: {perception: 8, climb: 8, sleightOfHand: 1, stealth: 4}, challenge: 4, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 2, type: natural}, {kind: sneakAttack, dice: 3}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 short swords, fr: 2 épées courtes}, activation: full, routine: [{feature: shortSword}, {feature: shortSword}]}]}
    - *f1
    - *f2
    - *f3
    - *f4
    - *f5
    - {name: {en: Double Slice, fr: Double frappe}, type: feat}
    - {name: {en: Two-Weapon Fighting, fr: Combat à deux armes}, type: feat}
    - *f6
    - {name: {en: Deeper darkness, fr: Deeper darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
- name: {en: Darkmantle, fr: Mante obscure}
  alignment: neutral
  profile: {type: magicalBeast, size: small, abilities: {str: 11, dex: 15, con: 14, int: 2, wis: 11}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 1, will: 0}, skills: {perception: 4, fly: 1, stealth: 4}, speeds: {land: 20, fly: 30}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: blindsight, feet: 90}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: grab, largest: colossal}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4+4, type: bludgeoning}]}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - &f7 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Deinonychus, fr: Déinonychus}
  alignment: neutral
  profile: {type: animal, abilities: {str: 15, dex: 15, con: 19, int: 2, wis: 12, cha: 14}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 13, acrobatics: 8, stealth: 13}, speeds: {land: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f10 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Foreclaw, fr: Foreclaw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 talons, bite, foreclaws", fr: "2 talons, bite, foreclaws"}, activation: full, routine: [{feature: talon}, {feature: talon}, {feature: bite}, {feature: foreclaw}]}]}
    - *f7
    - &f12 {name: {en: Run, fr: Course}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Derro, fr: Derro}
  alignment: chaotic evil
  profile: {subtypes: [derro], size: small, abilities: {str: 11, dex: 15, con: 18, wis: 5, cha: 16}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 1, will: 9}, skills: {perception: 3, stealth: 3}, speeds: {land: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 2, type: natural}, {kind: sneakAttack, dice: 1}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 14}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Akly, fr: Akly}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 2}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}, {id: use2, name: {en: Akly (1d6), fr: Akly (1d6)}, activation: attack, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Repeating light crossbow, fr: Arbalète légère à répétition}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}]}]}
    - {name: {en: Madness, fr: Madness}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f2
    - {name: {en: Vulnerability to Sunlight, fr: Vulnerability to Sunlight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f5
    - *f7
    - *f6
    - *f8
    - {name: {en: Ghost sound, fr: Ghost sound}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3, dc: 10+@cha}], actions: [{nature: spell}]}
    - {name: {en: Daze, fr: Daze}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1, dc: 10+@cha}], actions: [{nature: spell}]}
    - {name: {en: Sound burst, fr: Sound burst}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1, dc: 12+@cha}], actions: [{nature: spell}]}
- name: {en: Devourer, fr: Dévoreur}
  alignment: neutral evil
  profile: {type: undead, subtypes: [extraplanar], size: large, abilities: {str: 28, dex: 16, con: null, int: 19, wis: 16, cha: 21}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 4, ref: 4, will: 9}, skills: {perception: 17, bluff: 14, diplomacy: 9, fly: 18, intimidate: 14, knowledgeArcana: 17, knowledgePlanes: 14, senseMotive: 14, spellcraft: 17, stealth: 7}, speeds: {land: 30, fly: 20}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 22}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: negativeLevels, amount: 1, dc: 15+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - &f22 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Devour Soul, fr: Devour Soul}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, range: {type: reach}, maxTargets: 1, attack: {touch: true}, save: {type: fort, dc: 17+@cha}, effects: [{kind: damage, amount: 12d6+18, type: untyped}]}]}
    - {name: {en: Energy drain, fr: Energy drain}, type: ability}
    - {name: {en: Spell Deflection, fr: Spell Deflection}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f26 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f27 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f9
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - *f7
    - {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f28 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Animate dead, fr: Animate dead}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Bestow curse, fr: Bestow curse}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Confusion, fr: Confusion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Control undead, fr: Control undead}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 17+@cha}], actions: [{nature: spell}]}
    - {name: {en: Death knell, fr: Death knell}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Ghoul touch, fr: Ghoul touch}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 12+@cha}], actions: [{nature: spell}]}
    - {name: {en: Inflict serious wounds, fr: Inflict serious wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Lesser planar ally, fr: Lesser planar ally}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Ray of enfeeblement, fr: Ray of enfeeblement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Spectral hand, fr: Spectral hand}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: True seeing, fr: True seeing}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18}], actions: [{nature: spell}]}
    - {name: {en: Vampiric touch, fr: Vampiric touch}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 13+@cha}], actions: [{nature: spell}]}
- name: {en: Dire Ape (Gigantopithecus), fr: Gorille sanguinaire}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 19, dex: 15, con: 16, int: 2, wis: 12, cha: 7}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 3}, skills: {perception: 7, acrobatics: 4, climb: 12, stealth: 4}, speeds: {land: 30, climb: 30}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f10
    - &f25 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f15 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, traits: [{kind: rend, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 1.5}]}]}
    - &f11 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f13 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Dire Bat, fr: Chauve-souris sanguinaire}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 17, dex: 15, con: 13, int: 2, wis: 14, cha: 6}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 10, fly: 9, stealth: 6}, speeds: {land: 20, fly: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: blindsense, feet: 40}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
- name: {en: Dire Bear (Cave Bear), fr: Ours sanguinaire (Ours des cavernes)}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 25, dex: 13, con: 21, int: 2, wis: 12}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 7, ref: 7, will: 3}, skills: {perception: 11, swim: 12}, speeds: {land: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - &f24 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f18 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f7
    - *f11
    - *f12
    - *f13
- name: {en: Dire Boar (Daeodon), fr: Sanglier sanguinaire (Dæodon)}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 23, con: 17, int: 2, wis: 13, cha: 8}, hitDice: 5, hitPoints: 27, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 11}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1.5}]}]}
    - {name: {en: Ferocity, fr: Ferocity}, type: ability, traits: [{kind: quality, id: ferocity}]}
    - *f7
    - *f13
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Dire Crocodile, fr: Crocodile sanguinaire}
  alignment: neutral
  profile: {type: animal, size: gargantuan, abilities: {str: 37, con: 25, int: 1, wis: 14, cha: 2}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 8, ref: 8, will: 6}, skills: {perception: 12, stealth: 12, swim: 8}, speeds: {land: 20, swim: 30}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 3d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 4d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tail slap", fr: "Bite, tail slap"}, activation: full, routine: [{feature: bite}, {feature: tailSlap}]}]}
    - {name: {en: Death roll, fr: Death roll}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Swallow whole, fr: Swallow whole}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 3d6+13, type: bludgeoning}], ac: 16, hitPoints: 13}]}]}
    - {name: {en: Hold breath, fr: Hold breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - &f16 {name: {en: Improved Critical (bite), fr: Improved Critical (bite)}, type: feat}
    - *f7
    - *f11
    - *f12
    - &f14 {name: {en: "Skill Focus (Perception, Stealth)", fr: "Talent (Perception, Discrétion)"}, type: feat}
- name: {en: Dire Hyena (Hyaenodon), fr: Hyène sanguinaire (Hyænodon)}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 18, dex: 15, con: 15, int: 2, wis: 13, cha: 6}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 7, stealth: 9}, speeds: {land: 50}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - &f19 {name: {en: Trip, fr: Croc-en-jambe}, type: ability}
    - *f14
- name: {en: Dire Lion (Spotted Lion), fr: Lion sanguinaire}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 25, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 6, ref: 6, will: 2}, skills: {perception: 10, acrobatics: 9, stealth: 9}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f15
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: 1}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f7
    - *f12
    - *f13
    - {name: {en: Weapon Focus (claw), fr: Weapon Focus (claw)}, type: feat}
- name: {en: Dire Rat, fr: Rat sanguinaire}
  alignment: neutral
  profile: {type: animal, size: small, abilities: {dex: 17, con: 13, int: 2, wis: 13, cha: 4}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 3, climb: 11, stealth: 4, swim: 11}, speeds: {land: 40, climb: 20, swim: 20}, challenge: 0.3333333333333333, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Disease, fr: Maladie}, type: disease, dc: 10+@con, onset: 1d3 days, every: 1 day, cure: 2, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: ex}
    - *f13
- name: {en: Dire Shark (Megalodon), fr: Requin sanguinaire (Mégalodon)}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], size: gargantuan, abilities: {str: 30, dex: 15, con: 17, int: 1, wis: 12}, hitDice: 15, hitPoints: 67, baseAttack: 11, saves: {fort: 11, ref: 11, will: 7}, skills: {perception: 24, swim: 8}, speeds: {land: 0, swim: 60}, reach: 20, challenge: 9, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: blindsense, feet: 30}, {kind: sense, sense: scent, feet: 180}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 4d10, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Swallow whole, fr: Swallow whole}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d6+15, type: bludgeoning}], ac: 17, hitPoints: 11}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Bleeding Critical, fr: Critique sanglant}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Critical Focus, fr: Don pour les critiques}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f23 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f16
    - *f7
    - *f11
    - *f17
    - *f13
- name: {en: Dire Tiger (Smilodon), fr: Tigre sanguinaire (Smilodon)}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 27, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 9, ref: 9, will: 4}, skills: {perception: 11, acrobatics: 4, stealth: 17, swim: 5}, speeds: {land: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - *f18
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: 1}, effects: [{kind: damage, amount: 2d4, type: slashing, strength: 1}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f16
    - *f7
    - *f12
    - *f13
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - {name: {en: "Weapon Focus (bite, claw)", fr: "Weapon Focus (bite, claw)"}, type: feat}
- name: {en: Dire Wolf, fr: Loup sanguinaire}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 19, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 9, stealth: 5, survival: 0}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - *f19
    - *f12
    - *f13
    - {name: {en: Weapon Focus (bite), fr: Weapon Focus (bite)}, type: feat}
- name: {en: Dire Wolverine, fr: Glouton sanguinaire (Palaeonictis)}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 19, dex: 17, con: 17, int: 2, wis: 12}, hitDice: 5, hitPoints: 27, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 11, climb: 8}, speeds: {land: 30, climb: 10}, challenge: 4, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f21 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f10
    - *f18
    - {name: {en: Rage, fr: Rage de berserker}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f7
    - *f13
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Djinni, fr: Djinn}
  alignment: chaotic good
  profile: {type: outsider, subtypes: [air, extraplanar], size: large, abilities: {str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 15}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 2, ref: 5, will: 5}, skills: {perception: 10, appraise: 10, fly: 18, knowledgePlanes: 10, senseMotive: 10, spellcraft: 10, stealth: 10}, speeds: {land: 20, fly: 60}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Mwk scimitar, fr: Mwk scimitar}, type: weapon, tags: [masterwork], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, iterative: true}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use2, name: {en: Mwk scimitar, fr: Mwk scimitar}, activation: full, routine: [{feature: mwkScimitar}, {feature: mwkScimitar, bonus: -5}]}]}
    - {name: {en: Air Mastery, fr: Air Mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Whirlwind, fr: Tourbillon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f9
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f7
    - {name: {en: Wind Stance, fr: Comme le vent}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Create food and water, fr: Create food and water}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Create wine, fr: Create wine}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Gaseous form, fr: Gaseous form}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Major creation, fr: Major creation}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Persistent image, fr: Persistent image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Wind walk, fr: Wind walk}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Dog, fr: Chien}
  alignment: neutral
  profile: {type: animal, size: small, abilities: {str: 13, dex: 13, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 7, acrobatics: 0, survival: 0}, speeds: {land: 40}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f20
    - *f13
- name: {en: Dolphin, fr: Dauphin}
  alignment: neutral
  profile: {type: animal, abilities: {str: 12, dex: 15, con: 13, int: 2, wis: 13, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 8, swim: 12}, speeds: {land: 0, swim: 80}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: blindsight, feet: 120}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Hold Breath, fr: Hold Breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f6
- name: {en: Doppelganger, fr: Doppelganger}
  alignment: neutral
  profile: {type: monstrousHumanoid, subtypes: [shapechanger], abilities: {str: 18, dex: 13, con: 12, int: 13, wis: 14, cha: 13}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 3, ref: 4, will: 4}, skills: {perception: 7, bluff: 8, diplomacy: 3, disguise: 8, senseMotive: 4, stealth: 4}, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [charm]}, {kind: immunity, to: [sleep]}]}
  features:
    - *f21
    - *f22
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Mimicry, fr: Mimicry}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Perfect Copy, fr: Perfect Copy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f23
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 18, dc: 12+@cha}], actions: [{nature: spell}]}
- name: {en: Dracolisk, fr: Dracolisque}
  alignment: neutral
  profile: {type: dragon, abilities: {str: 24, dex: 8, con: 21, int: 4, wis: 13, cha: 13}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 7, ref: 5, will: 4}, skills: {perception: 13, fly: 10, stealth: 14}, speeds: {land: 20, fly: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: immunity, to: [acid]}, {kind: immunity, to: [sleep]}, {kind: immunity, to: [paralysis]}]}
  features:
    - *f24
    - *f25
    - *f15
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 60}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 7d6, type: acid}]}]}
    - {name: {en: Gaze, fr: Gaze}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f26
    - *f23
    - *f11
    - *f13
- name: {en: Dragon Turtle, fr: Dragon-tortue}
  alignment: neutral
  profile: {type: dragon, subtypes: [aquatic], size: huge, abilities: {str: 27, con: 19, int: 12, wis: 13, cha: 12}, hitDice: 12, hitPoints: 78, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {perception: 15, diplomacy: 15, intimidate: 15, senseMotive: 15, stealth: 15, survival: 15, swim: 23}, speeds: {land: 20, swim: 30}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [fire]}, {kind: immunity, to: [sleep]}, {kind: immunity, to: [paralysis]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 3d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f15
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Capsize, fr: Capsize}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Awesome Blow, fr: Coup fabuleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f26
    - *f27
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f7
    - *f28
- name: {en: Dretch, fr: Dretch}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], size: small, abilities: {str: 12, con: 14, int: 5, wis: 11, cha: 11}, hitDice: 2, hitPoints: 14, baseAttack: 2, saves: {fort: 3, ref: 0, will: 3}, skills: {perception: 5, escapeArtist: 5, stealth: 5}, speeds: {land: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5, bypass: [[coldIron], [good]]}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f18
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {name: {en: Cause fear, fr: Cause fear}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 2, usesPerDay: 1, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Stinking cloud, fr: Stinking cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 2, usesPerDay: 1, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Summon, fr: Summon}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 2, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Drider, fr: Drider}
  alignment: chaotic evil
  profile: {type: aberration, size: large, abilities: {str: 15, dex: 15, con: 18, int: 15, wis: 16, cha: 16}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 3, ref: 3, will: 6}, skills: {perception: 12, climb: 20, intimidate: 12, knowledgeArcana: 12, spellcraft: 12, stealth: 16}, speeds: {land: 30, climb: 20}, challenge: 7, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellResistance, amount: 18}, {kind: immunity, to: [sleep]}, {kind: modifier, to: cmd, value: -1}]}
  features:
    - {name: {en: Mwk heavy mace, fr: Mwk heavy mace}, type: weapon, tags: [masterwork, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 14+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: 1d2}]}]}]}
    - {name: {en: Mwk composite longbow, fr: Mwk composite longbow}, type: weapon, tags: [masterwork, bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(2,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Mwk heavy mace, bite", fr: "Mwk heavy mace, bite"}, activation: full, routine: [{feature: mwkHeavyMace}, {feature: mwkHeavyMace, bonus: -5}, {feature: bite}]}, {id: use2, name: {en: Mwk composite longbow, fr: Mwk composite longbow}, activation: full, routine: [{feature: mwkCompositeLongbow}, {feature: mwkCompositeLongbow, bonus: -5}]}]}
    - {name: {en: Web, fr: Web}, type: ability, actions: [{nature: ex, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 7}, usesPerDay: 8, effects: [{kind: snare, dc: 14+@con}]}]}
    - {name: {en: Undersized Weapons, fr: Undersized Weapons}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Detect good, fr: Detect good}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Detect law, fr: Detect law}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Detect magic, fr: Detect magic}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f29
    - *f26
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f9
    - {name: {en: "Weapon Focus (bite, mace)", fr: "Weapon Focus (bite, mace)"}, type: feat}
    - {name: {en: Detect good, fr: Detect good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect law, fr: Detect law}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Dancing lights, fr: Dancing lights}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Faerie fire, fr: Faerie fire}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Clairaudience/clairvoyance, fr: Clairaudience/clairvoyance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Deeper darkness, fr: Deeper darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Dispel magic, fr: Dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Levitate, fr: Levitate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 13+@cha}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 6, slots: [[7, 6, 5, 3]]}]}
    - *f30
    - *f31
    - {name: {en: Web, fr: Web}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {name: {en: Mage armor, fr: Mage armor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - *f32
    - *f33
    - *f34
    - {name: {en: Bleed, fr: Saignement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - *f35
    - {name: {en: Ghost sound, fr: Ghost sound}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - *f36
    - *f37
    - *f38
    - {name: {en: Resistance, fr: Résistance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
- name: {en: Drow, fr: Drow}
  alignment: chaotic evil
  profile: {subtypes: [elf], abilities: {str: 11, dex: 15, wis: 9}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 3, stealth: 0}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 1, type: shield}, {kind: modifier, to: save, value: 2, when: [school:enchantment]}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellResistance, amount: 7}, {kind: immunity, to: [sleep]}]}
  features:
    - {name: {en: Rapier, fr: Rapière}, type: weapon, tags: [finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -1, threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - &f39 {name: {en: Hand crossbow, fr: Arbalète de poing}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 30}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing}]}]}
    - *f2
    - *f4
    - *f5
    - *f6
    - {name: {en: Dancing lights, fr: Dancing lights}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Faerie fire, fr: Faerie fire}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Drow Noble, fr: Drow noble}
  alignment: chaotic evil
  profile: {subtypes: [elf], abilities: {str: 12, dex: 17, con: 12, wis: 17, cha: 12}, hitDice: 3, hitPoints: 17, baseAttack: 2, saves: {fort: 3, ref: 1, will: 3}, skills: {perception: 2, knowledgeReligion: 6, senseMotive: 6, spellcraft: 6}, speeds: {land: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: ac, value: 2, type: shield}, {kind: modifier, to: save, value: 2, when: [school:enchantment]}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellResistance, amount: 14}, {kind: immunity, to: [sleep]}]}
  features:
    - {name: {en: Mwk rapier, fr: Mwk rapier}, type: weapon, tags: [masterwork, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2, threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - *f39
    - {name: {en: Bleeding touch, fr: Bleeding touch}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Channel negative energy, fr: Channel negative energy}, type: ability, actions: [{nature: su, descriptors: [channel, negative], range: {type: personal}, area: {shape: burst, feet: 30}, usesPerDay: 4, variants: [{id: heal, name: {en: Heal, fr: Soigner}, effects: [{kind: heal, amount: 2d6, when: [foe:type:undead]}]}, {id: harm, name: {en: Harm, fr: Blesser}, save: {type: will, dc: 11+@cha, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: untyped, when: ["!foe:type:undead", "!foe:type:construct"]}]}]}]}
    - {name: {en: Touch of chaos, fr: Touch of chaos}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Poison use, fr: Poison use}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f4
    - *f5
    - {name: {en: Channel Smite, fr: Châtiment canalisé}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f6
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Dancing lights, fr: Dancing lights}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
    - {name: {en: Deeper darkness, fr: Deeper darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
    - {name: {en: Faerie fire, fr: Faerie fire}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
    - {name: {en: Feather fall, fr: Feather fall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
    - {name: {en: Levitate, fr: Levitate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
    - {name: {en: Divine favor, fr: Divine favor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Dispel magic, fr: Dispel magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1, dc: 13+@cha}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 3, slots: [[4, 3, 2]]}]}
    - {name: {en: Death knell, fr: Death knell}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Hold person, fr: Hold person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Silence, fr: Silence}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Bless, fr: Bless}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Cause fear, fr: Cause fear}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Cure light wounds, fr: Cure light wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Protection from law, fr: Protection from law}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Bleed, fr: Saignement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Detect poison, fr: Detect poison}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Resistance, fr: Résistance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
- name: {en: Dryad, fr: Dryade}
  alignment: chaotic good
  profile: {type: fey, abilities: {dex: 19, con: 13, int: 14, wis: 15, cha: 18}, hitDice: 6, hitPoints: 21, baseAttack: 3, saves: {fort: 4, ref: 5, will: 5}, skills: {perception: 9, climb: 9, craftSculpture: 9, escapeArtist: 11, handleAnimal: 6, knowledgeNature: 9, stealth: 11, survival: 6}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 5, bypass: [[coldIron]]}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Masterwork longbow, fr: Masterwork longbow}, type: weapon, tags: [masterwork, bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Tree Meld, fr: Tree Meld}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Wild Empathy, fr: Wild Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Woodcraft, fr: Woodcraft}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Tree Dependent, fr: Tree Dependent}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f23
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - *f6
    - {name: {en: Speak with plants, fr: Speak with plants}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Entangle, fr: Entangle}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Tree shape, fr: Tree shape}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Wood shape, fr: Wood shape}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Charm person, fr: Charm person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3, dc: 11+@cha}], actions: [{nature: spell}]}
    - {name: {en: Deep slumber, fr: Deep slumber}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Tree stride, fr: Tree stride}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 13+@cha}], actions: [{nature: spell}]}
- name: {en: Duergar, fr: Duergar (ou Nain Gris)}
  alignment: lawful evil
  profile: {subtypes: [dwarf], abilities: {str: 12, dex: 9, con: 15, wis: 13, cha: 4}, hitDice: 1, hitPoints: 6, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 0, intimidate: 4, stealth: -2}, speeds: {land: 20}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: ac, value: 2, type: shield}, {kind: modifier, to: save, value: 2, when: [kind:spell|kind:sp]}, {kind: sense, sense: darkvision, feet: 120}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [phantasm]}, {kind: immunity, to: [poison]}]}
  features:
    - {name: {en: Warhammer, fr: Marteau de guerre}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - {name: {en: Slow and steady, fr: Slow and steady}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Stability, fr: Stability}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Light sensitivity, fr: Light sensitivity}, type: ability, traits: [{kind: sunWeakness, level: sensitivity}]}
    - {name: {en: Weapon Focus (warhammer), fr: Arme de prédilection (marteau de guerre)}, type: feat}
    - {name: {en: Enlarge person, fr: Enlarge person}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1}], actions: [{nature: spell}]}
